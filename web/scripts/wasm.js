// Compiles the library and its bridge to WebAssembly, and writes it with its bindings to pkg/.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";
const web = fileURLToPath(new URL("..", import.meta.url));
const root = join(web, "..");
const [profile, folder] = process.argv.includes("--debug") ? ["dev", "debug"] : ["web", "web"];

/** @param {string} message */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(readFileSync(join(root, "Cargo.lock"), "utf8"))?.[1];
if (spawnSync("wasm-bindgen", ["--version"], { encoding: "utf8" }).stdout?.trim() !== `wasm-bindgen ${version}`) {
  fail(`the page needs wasm-bindgen ${version}: cargo install wasm-bindgen-cli --locked --version ${version}`);
}

const build = ["rustc", "--lib", "--package", "parlor-wasm", "--crate-type", "cdylib", "--target", TARGET];
// The smallest code keeps the download within its limit, and wasm-bindgen reads a section that stripping removes.
const smallest = [
  "parlor",
  "parlor-wasm",
  "annotate-snippets",
  "calamine",
  "csv",
  "csv-core",
  "encoding_rs",
  "petgraph",
  "quick-xml",
  "regex-syntax",
  "serde_json",
  "serde_yaml",
  "unicode-normalization",
  "unsafe-libyaml",
  "zip",
];
const overrides = [...smallest.map((name) => `${name}.opt-level="z"`), "parlor-wasm.strip=false"];
const settings = overrides.flatMap((setting) => ["--config", `profile.web.package.${setting}`]);
const options = ["--profile", profile, "--target-dir", join(web, "target"), ...settings];
if (spawnSync("cargo", [...build, ...options], { cwd: root, stdio: "inherit" }).status !== 0) {
  fail(`cargo could not build the library. If the target is missing: rustup target add ${TARGET}`);
}

const wasm = join(web, "target", TARGET, folder, "parlor_wasm.wasm");
const bindings = [
  "--target",
  "web",
  "--omit-default-module-path",
  "--out-name",
  "parlor",
  "--out-dir",
  join(web, "pkg"),
  wasm,
];
const removals = profile === "web" ? ["--remove-name-section", "--remove-producers-section"] : [];
if (spawnSync("wasm-bindgen", [...removals, ...bindings], { stdio: "inherit" }).status !== 0) {
  fail("wasm-bindgen could not write the bindings");
}

// Static hosts send gzip at best, and xz makes the download a quarter smaller than that. src/engine.ts unpacks it.
const level = profile === "web" ? "-6e" : "-0";
if (spawnSync("xz", ["--force", "--check=crc32", level, join(web, "pkg", "parlor_bg.wasm")]).status !== 0) {
  fail("the page needs xz to pack the engine: install the package xz-utils or xz");
}
