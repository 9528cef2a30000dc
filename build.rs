//! Loads the built-in phrasebooks with the library's own code, and stores each for `src/language/phrasebooks.rs` to take as it is.
//!
//! Loading one from its YAML takes several times as long as all the rest of a `parlor solve`.

#![allow(dead_code, unused_imports, reason = "only the loading of phrasebooks is used here")]

#[path = "src/base/mod.rs"]
mod base;
#[path = "src/language/mod.rs"]
mod language;
#[path = "src/logic"]
mod logic {
    pub mod program;
}

use std::error::Error;
use std::path::PathBuf;

use language::phrasebook::Phrasebook;
use language::phrasebook::fields::Faults;
use language::phrasebook::files::{BOOKS, File, Gatherer};

fn main() -> Result<(), Box<dyn Error>> {
    // The YAML is compiled into this script, so a change to it runs the script again too.
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-cfg=after_build_script");
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    for name in BOOKS {
        let (mut faults, mut gatherer) = (Faults::default(), Gatherer::new(None));
        if let Some(file) = File::built_in(name, &mut faults) {
            gatherer.add(file, &mut faults);
        }
        let book = faults.0.is_empty().then(|| Phrasebook::load(&gatherer.files, None, &mut faults));
        for base::diagnostic::Diagnostic { place, message, .. } in &faults.0 {
            let (file, message) = (place.file.as_deref().unwrap_or(name), message.replace('\n', " "));
            println!("cargo::error={file}:{}:{}: {message}", place.line, place.column);
        }
        if let Some(book) = book {
            std::fs::write(folder.join(name), language::stored::encode(&book)?)?;
        }
    }
    Ok(())
}
