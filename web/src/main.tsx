import { render } from "preact";
import { App } from "./App";
import "./styles/base.css";
import "./styles/boxes.css";
import "./styles/families.css";
import "./styles/panels.css";

render(<App />, document.getElementById("app") ?? document.body);
