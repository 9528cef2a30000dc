//! The form of record that every family shares. Each value is text or a number, as a data frame needs.

use serde_json::Value;

use super::record::{Record, as_text};
use crate::family::AnswerForm;
use crate::family::generate::{Field, Written};
use crate::input::keys::Key;
use crate::report::solution::plain;
use crate::tools::generate::Generated;

pub(super) fn record(generated: &Generated, mut notes: Vec<Field>) -> Record {
    let settings = generated.written.settings.iter().map(|setting| format!("{}: {}", setting.key, as_text(setting)));
    let lines: Vec<_> = settings.chain(generated.lines().iter().cloned()).collect();
    let puzzle = Written { content: vec![Field::new(Key::PUZZLE_TEXT.name, lines.join("\n"))], ..Written::default() };
    for note in notes.iter_mut().filter(|note| note.value.is_array()) {
        note.value = as_text(note).into();
    }
    Record { id: String::new(), puzzle, answer: answer(generated).into(), notes }
}

/// Never text that looks like a number, since pandas would turn `058` into 58.
fn answer(generated: &Generated) -> String {
    let answer = generated.puzzle.answer.as_ref().unwrap_or(&Value::Null);
    let form = generated.outcome.legend().map(|legend| legend.answer_form());
    match (form, answer) {
        (Some(AnswerForm::Set), Value::Array(members)) => {
            format!("[{}]", members.iter().map(plain).collect::<Vec<_>>().join(", "))
        }
        (Some(AnswerForm::Row), Value::String(row)) if !row.contains(' ') => {
            row.chars().map(String::from).collect::<Vec<_>>().join(" ")
        }
        _ => plain(answer),
    }
}
