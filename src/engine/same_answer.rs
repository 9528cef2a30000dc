//! Compares an answer with the one that a puzzle's author expects, as people write them.

use std::borrow::Cow;

use serde_json::Value;

use crate::base::sorting::CompactSort;
use crate::base::words::list_items;
use crate::family::{AnswerForm, Legend};
use crate::logic::program::World;

/// Whether the answer of a world is the expected one: as a value, or in the words that `solve` gives it.
pub(crate) fn is_answer_of(expected: &Value, world: &World, legend: &dyn Legend) -> bool {
    same_answer(expected, &legend.answer(world), legend)
        || expected.as_str().is_some_and(|words| clauses(words) == clauses(&legend.answer_clause(world)))
}

pub(crate) fn same_answer(expected: &Value, answer: &Value, legend: &dyn Legend) -> bool {
    if legend.answer_form() != AnswerForm::Set {
        return same_value(expected, answer);
    }
    match (expected, answer) {
        // Whole items, so that "red oak, blue pine" is not "red pine, blue oak".
        (Value::Array(expected), Value::Array(answer)) if expected.len() == answer.len() => {
            answer.iter().all(|item| expected.iter().any(|expected| same_value(expected, item)))
        }
        _ => members(expected) == members(answer),
    }
}

/// In any case, a number as its digits, a list as its items in a row.
fn same_value(expected: &Value, answer: &Value) -> bool {
    let (Value::Object(expected), Value::Object(answer)) = (expected, answer) else {
        return expected == answer || letters(&flattened(expected)).eq(letters(&flattened(answer)));
    };
    expected.len() == answer.len()
        && answer.iter().all(|(name, value)| {
            expected.iter().any(|(other, expected)| letters(other).eq(letters(name)) && same_value(expected, value))
        })
}

fn flattened(value: &Value) -> Cow<'_, str> {
    match value {
        Value::String(text) => text.into(),
        Value::Array(items) => items.iter().map(flattened).collect::<String>().into(),
        Value::Object(fields) => {
            fields.iter().map(|(name, value)| format!("{name}:{}", flattened(value))).collect::<String>().into()
        }
        other => other.to_string().into(),
    }
}

fn letters(text: &str) -> impl Iterator<Item = char> + '_ {
    text.chars().filter(|letter| !letter.is_whitespace() && *letter != ',').flat_map(char::to_lowercase)
}

/// The words of a list's items, in order of the alphabet. Reports put only a space between two items.
fn members(value: &Value) -> Vec<String> {
    let mut words = Vec::new();
    match value {
        Value::Array(items) => words.extend(items.iter().flat_map(members)),
        other => words.extend(list_items(&flattened(other)).flat_map(str::split_whitespace).map(str::to_lowercase)),
    }
    words.compact_sort();
    words
}

/// The clauses of a sentence such as "Ann is a knave and Bo is a knight", in order of the alphabet.
fn clauses(sentence: &str) -> Vec<String> {
    let mut clauses: Vec<String> = list_items(sentence).map(|clause| letters(clause).collect()).collect();
    clauses.compact_sort();
    clauses
}
