//! The phrases that lints and failures have in common.

use serde_json::Value;

use crate::base::words::joined;
use crate::engine::outcome::Outcome;
use crate::family::Legend;
use crate::family::Puzzle;
use crate::logic::program::Label;

/// The most answers that a message names.
const MAX_ANSWERS_NAMED: usize = 8;

/// What to call a puzzle at the start of a message.
pub(crate) fn name_of(puzzle: &Puzzle) -> String {
    match &puzzle.id {
        Some(id) => format!("puzzle \"{id}\""),
        None => "this puzzle".into(),
    }
}

/// A statement, clue or rule by its name and its words.
pub(crate) fn quoted(legend: &dyn Legend, label: Label) -> String {
    format!("{}: {}", legend.label_name(label), legend.label_text(label).text)
}

/// An answer on one line, with no JSON punctuation.
pub(crate) fn plain(answer: &Value) -> String {
    match answer {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join(" "),
        Value::Object(fields) => {
            fields.iter().map(|(name, value)| format!("{name}: {}", plain(value))).collect::<Vec<_>>().join(", ")
        }
        other => other.to_string(),
    }
}

/// "blue and white both fit". Where the answers are many, or each has many parts, it gives only their number.
pub(crate) fn answers_that_fit(outcome: &Outcome) -> String {
    let count = outcome.answer_worlds().len();
    if !outcome.lists_every_answer() {
        return format!("at least {count} answers fit");
    }
    if count <= MAX_ANSWERS_NAMED {
        let answers = outcome.candidates();
        if answers.first().is_some_and(Value::is_string) {
            let each = if count == 2 { "both" } else { "all" };
            return format!("{} {each} fit", joined(answers.iter().map(plain), "and"));
        }
    }
    format!("{count} answers fit")
}
