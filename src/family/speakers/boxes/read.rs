//! How a row of boxes is written: a key for each box, with its statements under it.

use serde_json::Value as Json;

use super::Boxes;
use crate::base::diagnostic::{Diagnostic, Text};
use crate::base::yaml::{Node, Style, Value};
use crate::family::speakers::MAX_STATEMENTS;
use crate::input::Options;
use crate::input::fields::{Fields, check_written, invalid, scalar};
use crate::input::keys::{Holds, Key, Keys};
use crate::input::lines::Line;
use crate::input::sentences::{self, is_blank_mark, is_blank_word, sentence_length, trimmed, unquoted, without_bullet};
use crate::input::syntax::{Evidence, FileStart, Gap, Syntax};

/// The most words in one statement.
const MAX_WORDS: usize = 200;

const BOX: Key = Key::new("box", Holds::Sentences);

/// The key of the box at this place in the row.
fn box_key(index: usize) -> Key {
    Key { index, ..BOX }
}

pub(super) fn is_box(key: Key) -> bool {
    key == box_key(key.index)
}

fn box_keys(options: &Options) -> impl Iterator<Item = Key> {
    (0..options.boxes.len()).map(box_key)
}

impl Syntax for Boxes {
    fn keys<'a>(&self, options: &'a Options) -> Vec<(&'a str, Key)> {
        options.boxes.iter().map(String::as_str).zip(box_keys(options)).collect()
    }

    fn evidence_in_file(&self, file: &FileStart, options: &Options) -> Evidence {
        // Fewer labels may be the speakers of a story.
        if box_keys(options).all(|key| file.labels.contains(&key)) { Evidence::Complete } else { Evidence::None }
    }

    fn continues(&self, gap: &Gap, options: &Options) -> bool {
        let has_every_box = box_keys(options).all(|key| gap.has_before(key));
        if has_every_box && gap.is_before_title() {
            return false;
        }
        gap.next_keys().all(|key| {
            if key == gap.last_body {
                // Double-spaced lines give one more statement for the same box.
                gap.follows_body() && gap.next_keys().all(|other| other == key)
            } else if is_box(key) {
                !gap.has_before(key)
            } else {
                gap.is_footer(key)
            }
        })
    }

    fn evidence_in_lines(&self, lines: &[Line]) -> Evidence {
        if lines.iter().filter_map(Line::key).any(is_box) { Evidence::Complete } else { Evidence::None }
    }
}

/// Moves a box's statements out of the fields, so that a clean one is never copied.
pub(super) fn take_box(fields: &mut Fields, index: usize, options: &Options) -> Result<Vec<Text>, Diagnostic> {
    let (name, container) = (&options.boxes[index], &options.container);
    let mut statements = Vec::new();
    let mut is_given = false;
    for (_, node) in fields.values.iter_mut().filter(|((key, _), _)| *key == box_key(index)) {
        is_given = true;
        let items = match &mut node.value {
            // YAML makes a list of `[nothing]`.
            Value::List(items) if items.len() == 1 && items[0].as_str().is_some_and(is_blank_word) => continue,
            Value::List(items) => &mut items[..],
            _ => std::slice::from_mut(node),
        };
        for item in items.iter_mut().filter(|item| !matches!(item.value, Value::Null)) {
            check_written(item, name)?;
            if let Value::Scalar(text) = &mut item.value {
                let text = Text { text: std::mem::take(text), place: std::mem::take(&mut item.place) };
                add_statements(text, item.style, &mut statements);
            }
        }
    }
    if !is_given {
        let help = format!("if it is blank, say so: `{name}: [nothing]`");
        let error = Diagnostic::error("missing-box", format!("the {name} {container} is missing"));
        return Err(error.at(&fields.place).help(help));
    }
    if let Some(extra) = statements.get(MAX_STATEMENTS) {
        let message = format!("the {name} {container} is past the limit of {MAX_STATEMENTS} statements");
        return Err(Diagnostic::error("limit", message).at(&extra.place));
    }
    statements.iter().try_for_each(check_length)?;
    Ok(statements)
}

/// Adds a statement for each line and each sentence. It stops once the box is past the limit.
fn add_statements(text: Text, style: Style, statements: &mut Vec<Text>) {
    if is_one_bare_sentence(&text.text) {
        return statements.push(text);
    }
    for line in sentences::lines(&text, style) {
        let mut rest = unquoted(&line.text, without_bullet(&line.text, 0..line.text.len()));
        while !rest.is_empty() && statements.len() <= MAX_STATEMENTS {
            let end = rest.start + sentence_length(&line.text[rest.clone()]);
            let sentence = unquoted(&line.text, trimmed(&line.text, rest.start..end));
            if !is_blank_mark(&line.text[sentence.clone()]) {
                statements.push(line.slice(sentence));
            }
            rest = without_bullet(&line.text, end..rest.end);
        }
    }
}

/// The common case, which needs no copy.
fn is_one_bare_sentence(text: &str) -> bool {
    let [first, inner @ .., last] = text.as_bytes() else { return false };
    // `fold` lets the compiler test many bytes at once, which `any` does not.
    let has_stop = inner.iter().fold(false, |found, byte| found | matches!(byte, b'.' | b'!' | b'?' | b'\n'));
    first.is_ascii_alphabetic() && last.is_ascii_graphic() && !has_stop
}

fn check_length(statement: &Text) -> Result<(), Diagnostic> {
    // A word and its space take two bytes at least, so most statements need no counting.
    if statement.text.len() <= 2 * MAX_WORDS {
        return Ok(());
    }
    let words = statement.text.split_whitespace().count();
    if words > MAX_WORDS {
        let message = format!("this statement has {words} words, which is past the limit of {MAX_WORDS}");
        return Err(Diagnostic::error("limit", message).at(&statement.place));
    }
    Ok(())
}

/// The name of the box that an expected answer names.
pub(super) fn answer(node: &Node, keys: &Keys) -> Result<Json, Diagnostic> {
    let word = scalar(node, "answer")?.text;
    match keys.key(&word) {
        Some(key) if is_box(key) => Ok(keys.name(key).into()),
        _ => {
            let message = format!("the expected answer, \"{word}\", names no {}", keys.options.container);
            Err(invalid(message, node).help(format!("write one of {}", keys.options.boxes.join(", "))))
        }
    }
}
