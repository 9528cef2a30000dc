//! Writes a generated lock, each of whose clues is in English.

use serde_json::json;

use super::Lock;
use crate::family::generate::{Field, Written};

pub(super) fn lock(lock: &Lock) -> Written {
    let mut written = Written::default();
    if let Some(symbols) = lock.symbols.first() {
        written.settings.push(Field::new("symbols", symbols.text.as_str()));
    }
    written.settings.push(Field::new("repeats", lock.repeats));
    let mut clues = Vec::new();
    for clue in &lock.clues {
        let Some(says) = &clue.says else { continue };
        clues.push(json!({ "guess": clue.guess.text, "says": says.text }));
        written.lines.push(format!("{}: {}", clue.guess.text, says.text));
    }
    written.content.push(Field { text: Some(written.lines.join("\n")), ..Field::new("clues", clues) });
    written
}
