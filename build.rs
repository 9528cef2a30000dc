//! Prepares the rules and the built-in phrasebooks, so that neither is parsed when a puzzle is solved.

#![allow(dead_code, unused_imports, reason = "only a part of the library's code is used here")]

#[path = "src/base/mod.rs"]
mod base;
#[path = "src/language/mod.rs"]
mod language;
#[path = "src/logic/mod.rs"]
mod logic;
#[path = "build/rules/mod.rs"]
mod rules;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use language::phrasebook::Phrasebook;
use language::phrasebook::fields::Faults;
use language::phrasebook::files::{STORED_BOOKS, built_in_texts, with_includes};
use logic::facts::case::snake_case;

fn main() -> Result<(), Box<dyn Error>> {
    // The YAML is compiled into this script, so a change to it runs the script again without being listed here.
    println!("cargo::rerun-if-changed=rules");
    println!("cargo::rustc-cfg=after_build_script");
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    compile_rules(&folder.join("rules"))?;
    if std::env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        copy_without_comments(&folder)?;
    }
    store_phrasebooks(&folder)
}

/// Copies each built-in file with its lines of comment left blank, so that every phrase keeps its line number.
fn copy_without_comments(folder: &Path) -> Result<(), Box<dyn Error>> {
    for (path, text) in built_in_texts() {
        let lines: Vec<_> =
            text.lines().map(|line| if line.trim_start().starts_with('#') { "" } else { line }).collect();
        let bare = lines.join("\n") + "\n";
        if serde_yaml::from_str::<serde_yaml::Value>(&bare)? != serde_yaml::from_str::<serde_yaml::Value>(text)? {
            return Err(format!("{path}: a line inside a text starts with `#`; break the line elsewhere").into());
        }
        let copy = folder.join(path);
        fs::create_dir_all(copy.parent().unwrap_or(folder))?;
        fs::write(copy, bare)?;
    }
    Ok(())
}

/// For each program in `rules/`, writes the code that its `replayable!` includes.
fn compile_rules(folder: &Path) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(folder)?;
    for entry in fs::read_dir("rules")? {
        let path = entry?.path();
        let file = path.file_name().and_then(|name| name.to_str());
        let Some(name) = file.and_then(|file| file.strip_suffix(".rs")).filter(|name| !name.starts_with('.')) else {
            continue;
        };
        match rules::compile(name, &fs::read_to_string(&path)?) {
            Ok(Some(code)) => fs::write(folder.join(format!("{name}.rs")), code)?,
            Ok(None) => {}
            Err(message) => println!("cargo::error={message}"),
        }
    }
    Ok(())
}

/// Loads each built-in phrasebook with the library's own code, and stores it for the library to include.
fn store_phrasebooks(folder: &Path) -> Result<(), Box<dyn Error>> {
    for name in STORED_BOOKS {
        let mut faults = Faults::default();
        let files = with_includes(name, &mut faults);
        if faults.0.is_empty() {
            let book = Phrasebook::load(None, &files, None, None, &mut faults);
            let [whole, declarations] = language::stored::encode(&book, files)?;
            fs::write(folder.join(name), whole)?;
            fs::write(folder.join(format!("{name}.files")), declarations)?;
        }
        for base::diagnostic::Diagnostic { place, message, .. } in &faults.0 {
            let file = place.file.as_deref().unwrap_or(name);
            println!("cargo::error={file}:{}:{}: {}", place.line, place.column, message.replace('\n', " "));
        }
    }
    Ok(())
}
