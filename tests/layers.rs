//! Holds the invariants of `docs/architecture.md` that can be read off the source.

use std::fs;
use std::path::Path;

use regex::Regex;

/// Each may use only those before it.
const LAYERS: [&str; 11] =
    ["base", "logic", "language", "rules", "solve", "input", "family", "engine", "tools", "report", "cli"];

/// A file of the library, without its comments and unit tests.
struct Source {
    /// From `src/`, with the rules under `rules/`.
    path: String,
    code: String,
}

impl Source {
    fn new(path: &str, text: &str) -> Self {
        let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines = before_tests.lines().filter(|line| !line.trim_start().starts_with("//"));
        Self { path: path.into(), code: lines.collect::<Vec<_>>().join("\n") }
    }

    fn layer(&self) -> &str {
        self.path.split('/').next().unwrap()
    }

    fn is_under(&self, prefixes: &[&str]) -> bool {
        prefixes.iter().any(|prefix| self.path.starts_with(prefix))
    }

    /// The paths in it that reach a later layer, or could do so by way of the crate's root.
    fn wrong_imports(&self) -> Vec<String> {
        let position = LAYERS.iter().position(|layer| *layer == self.layer()).expect("a known layer");
        let depth = self.path.trim_end_matches("/mod.rs").split('/').count();
        let paths = Regex::new(r"\bcrate::(\w+|\{|\*)|\bparlor::|\b(?:super::)+").unwrap();
        let mut wrong = Vec::new();
        for found in paths.captures_iter(&self.code) {
            let is_allowed = match found.get(1).map(|layer| layer.as_str()) {
                Some(layer) if self.layer() == "cli" => layer == "cli",
                Some(layer) => LAYERS[..=position].contains(&layer),
                None if &found[0] == "parlor::" => self.layer() == "cli",
                None => found[0].matches("super").count() < depth,
            };
            if !is_allowed {
                wrong.push(format!("{}: {}", self.path, &found[0]));
            }
        }
        wrong
    }
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn sources() -> Vec<Source> {
    let mut sources = Vec::new();
    for entry in ["src", "rules"].iter().flat_map(|folder| walkdir::WalkDir::new(root().join(folder))) {
        let entry = entry.unwrap();
        let path = entry.path().strip_prefix(root()).unwrap().to_string_lossy().replace('\\', "/");
        let path = path.trim_start_matches("src/");
        if path.ends_with(".rs") && path.contains('/') && !path.ends_with("/tests.rs") && !path.contains("/tests/") {
            sources.push(Source::new(path, &fs::read_to_string(entry.path()).unwrap()));
        }
    }
    assert!(sources.len() > 100, "the sources were not found");
    sources
}

/// Fails if a pattern is found in any file but those under `allowed`, or in none of those.
#[track_caller]
fn assert_only_under(allowed: &[&str], pattern: &str) {
    let pattern = Regex::new(pattern).unwrap();
    let (mut wrong, mut is_used) = (Vec::new(), false);
    for source in sources() {
        let Some(found) = pattern.find(&source.code) else { continue };
        if source.is_under(allowed) {
            is_used = true;
        } else {
            wrong.push(format!("{}: {}", source.path, found.as_str()));
        }
    }
    assert_eq!(wrong, [""; 0]);
    assert!(is_used, "the pattern is out of date");
}

#[test]
fn src_holds_only_the_layers() {
    for entry in fs::read_dir(root().join("src")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(LAYERS.contains(&name.as_str()) || name == "lib.rs" || name == "main.rs", "src/{name} is in no layer");
    }
}

#[test]
fn each_layer_uses_only_those_before_it() {
    let wrong: Vec<_> = sources().iter().flat_map(Source::wrong_imports).collect();
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn an_import_that_runs_the_wrong_way_is_found() {
    let count = |path, code| Source::new(path, code).wrong_imports().len();
    assert_eq!(count("solve/sat.rs", "use crate::logic::program::Program;\nuse super::Found;"), 0);
    assert_eq!(count("solve/sat.rs", "use crate::engine::Engine;"), 1);
    assert_eq!(count("solve/sat.rs", "let text = crate::Text::new(word);"), 1);
    assert_eq!(count("solve/sat.rs", "use super::super::engine::Engine;"), 1);
    assert_eq!(count("solve/mod.rs", "use super::engine::Engine;"), 1);
    assert_eq!(count("cli/solve.rs", "use crate::engine::Engine;"), 1);
}

#[test]
fn a_family_is_named_only_in_its_folder_and_the_registry() {
    let families = [("speakers", "Boxes|Story"), ("maze", "Maze"), ("code", "Lock")];
    for (folder, bodies) in families {
        let pattern = format!(r"\b(family|super)::{folder}::|\bBody::({bodies})\b");
        assert_only_under(&[&format!("family/{folder}/"), "family/registry"], &pattern);
    }
}

#[test]
fn only_the_command_line_does_io_or_starts_threads() {
    assert_only_under(
        &["cli/"],
        r"\bstd::(fs|env|net|process|thread)\b|\bstd(in|out|err)\(\)|\be?print(ln)?!|\brayon\b",
    );
}

#[test]
fn the_core_names_no_flag() {
    assert_only_under(&["engine/released/", "report/", "cli/"], r#"[ "`(]--[a-z]{2,}"#);
}

#[test]
fn only_a_deadline_reads_the_clock() {
    assert_only_under(&["solve/deadline.rs", "cli/"], r"\b(Instant|SystemTime)::now\b");
}
