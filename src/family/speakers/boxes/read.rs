//! How a row of boxes is written: a key for each box, with its statements under it.

use serde_json::Value as Json;

use super::{Boxes, statements, text};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::base::words::list_items;
use crate::base::yaml::{Node, Value};
use crate::family::speakers::MAX_STATEMENTS;
use crate::input::Options;
use crate::input::fields::{Fields, check_written, invalid, scalar};
use crate::input::keys::{Holds, Key, Keys};
use crate::input::sentences::is_blank_word;
use crate::input::syntax::{Stray, Syntax, Vocabulary};
use crate::input::text::{Evidence, Found, Line};
use crate::input::words::WORDS;

/// The most words in one statement.
const MAX_WORDS: usize = 200;

const BOX: Key = Key::new("box", Holds::Sentences);

/// The key of the box at this place in the row.
pub(super) fn box_key(index: usize) -> Key {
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

    fn find(&self, least: Evidence, lines: &[Line], keys: &Keys) -> Option<Found> {
        text::find(least, lines, keys)
    }

    fn find_unlabelled(&self, passage: &[Line], keys: &Keys) -> Option<Found> {
        text::unlabelled::find(passage, keys)
    }

    fn stray(&self, sentence: &Text, found: &Found, keys: &Keys) -> Stray {
        text::stray(sentence, found, keys)
    }

    fn vocabulary(&self) -> Option<Vocabulary> {
        let words = &WORDS.boxes;
        Some(Vocabulary {
            questions: &words.questions,
            bearing: &words.bearing,
            overturning: &words.overturning,
            clue_key: None,
        })
    }

    fn reads(&self, text: &str, keys: &Keys) -> bool {
        text.lines().any(|line| statements::reads(line, keys))
    }

    /// A word or two that name no box are a slip, and get their error.
    fn is_answer(&self, value: &str, keys: &Keys) -> bool {
        let is_list = has_several_prizes(keys) && list_items(value).all(|name| keys.key(name).is_some());
        is_list || keys.key(value).is_some() || (value.split_whitespace().count() <= 2 && !value.contains([',', '(']))
    }
}

/// Refuses a statement under a key such as `blue (extra)`, which may or may not be meant as a part of the puzzle.
pub(super) fn check_notes(fields: &Fields, keys: &Keys) -> Result<(), Diagnostic> {
    for (name, value) in &fields.notes_on_speakers {
        if let Some(speaker) = keys.speaker_in(&name.text)
            && value.split(['\n', ';']).any(|line| statements::reads(line.trim_matches(['[', ']', ' ']), keys))
        {
            let container = &keys.options.container;
            let message = format!("\"{}\" names the {speaker} {container} and holds a statement", name.text);
            let help = format!("call it `{speaker} 2` to have it read, or `{speaker} notes` to have it set aside");
            return Err(Diagnostic::error("record", message).at(&name.place).help(help));
        }
    }
    Ok(())
}

/// Moves a box's statements out of the fields, so that a clean one is never copied.
pub(super) fn take_box(fields: &mut Fields, index: usize, keys: &Keys) -> Result<Vec<Text>, Diagnostic> {
    let (name, container) = (&keys.options.boxes[index], &keys.options.container);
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
                statements::add(text, item.style, keys, &mut statements)?;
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

/// The name of the box that an expected answer names. In a game with several prizes, a list of them.
pub(super) fn answer(node: &Node, keys: &Keys) -> Result<Json, Diagnostic> {
    let name_of = |word: &str| match keys.key(word) {
        Some(key) if is_box(key) => Ok(key),
        _ => {
            let message = format!("the expected answer, \"{word}\", names no {}", keys.options.container);
            Err(invalid(message, node).help(format!("write one of {}", keys.options.boxes.join(", "))))
        }
    };
    if !has_several_prizes(keys) {
        return Ok(keys.name(name_of(&scalar(node, "answer")?.text)?).into());
    }
    let mut boxes = Vec::new();
    for item in node.items() {
        let text = scalar(item, "answer")?.text;
        for words in list_items(&text) {
            // Reports put only a space between two names, and a name may have one too.
            match name_of(words) {
                Ok(key) => boxes.push(key),
                Err(error) => {
                    boxes.extend(words.split(' ').map(name_of).collect::<Result<Vec<_>, _>>().or(Err(error))?)
                }
            }
        }
    }
    boxes.sort_unstable_by_key(|key| key.index);
    Ok(boxes.into_iter().map(|key| keys.name(key)).collect())
}

fn has_several_prizes(keys: &Keys) -> bool {
    keys.changed_parlor().is_some_and(|scene| !scene.answer_is_speaker())
}

/// Refuses a post that repeats a rule of the Parlor, where that rule may not be in force.
pub(super) fn check_restated_rules(fields: &Fields, keys: &Keys) -> Result<(), Diagnostic> {
    let mut restated = fields.account.understood.iter().filter(|understood| understood.stated).peekable();
    if restated.peek().is_none() {
        return Ok(());
    }
    let has_house_rules = keys.changed_parlor().is_some_and(|scene| scene.house_rules.is_some());
    if !has_house_rules && !has_several_prizes(keys) && !fields.has(Key::HOUSE_RULES) {
        return Ok(());
    }
    let Some(rule) = restated.find(|rule| WORDS.boxes.standing_rules.find(&keys.normal(&rule.text))) else {
        return Ok(());
    };
    let message = format!("\"{}\" is a rule of the Parlor, and this game has rules of its own", rule.text);
    let help = "list it under `house_rules` if it holds here, or start its line with `#`";
    Err(Diagnostic::error("record", message).at(&fields.place).help(help))
}
