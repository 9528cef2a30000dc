import { render } from "preact";
import { App } from "./App";
import { migrate } from "./migration";
import "./styles/base.css";
import "./styles/boxes.css";
import "./styles/families.css";
import "./styles/panels.css";
import "./styles/dialogs.css";

migrate();
render(<App />, document.getElementById("app") ?? document.body);
