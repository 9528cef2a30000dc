//! Writes the page's TypeScript types from the Rust ones, and fails while the committed file is out of date.

use std::collections::BTreeMap;
use std::path::Path;

use parlor::facts::Fold;
use parlor::{Argument, Severity, Verdict};
use serde::Serialize;
use serde_json::json;
use ts_rs::{Config, TS, TypeVisitor};

use super::{Question, Response};

const FILE: &str = "web/src/bridge.ts";
const UPDATE: &str = "UPDATE_TYPES=1 cargo test -p parlor-wasm";

/// The declaration of each type that is met, by its name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        // Lists, options and numbers need no declaration, and have no path.
        if T::output_path().is_some() && self.0.insert(T::ident(&config), T::decl(&config)).is_none() {
            T::visit_dependencies(self);
        }
    }
}

impl Declarations {
    /// Declares one of the library's enums, as the strings that it is serialised to.
    fn add_union(&mut self, name: &str, variants: &[impl Serialize]) {
        let strings: Vec<_> = variants.iter().map(|variant| json!(variant).to_string()).collect();
        self.0.insert(name.into(), format!("type {name} = {};", strings.join(" | ")));
    }
}

fn generated() -> String {
    let mut declarations = Declarations::default();
    declarations.visit::<Question>();
    declarations.visit::<Response>();
    declarations.add_union("Verdict", &Verdict::ALL);
    declarations.add_union("Severity", &[Severity::Error, Severity::Warning, Severity::Note]);
    declarations.add_union("Argument", &[Argument::Unknowable, Argument::Assignment, Argument::Symmetry]);
    declarations.add_union("Fold", &[Fold::Above, Fold::Aside]);
    // The library gives an answer as JSON, in the shape of its family.
    declarations.0.insert("Answer".into(), "type Answer = string | string[] | Record<string, string>;".into());
    let mut text = format!("// Generated from bindings/wasm by `{UPDATE}`. Do not edit.\n");
    for declaration in declarations.0.values() {
        text += &format!("\nexport {}\n", declaration.replace(" \n", "\n"));
    }
    text
}

#[test]
fn the_page_has_the_types_of_the_bridge() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(FILE);
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(&path, generated()).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == generated(), "{FILE} is out of date: run `{UPDATE}`");
}
