//! Makes a record of keys and values: finds their family, has it read the puzzle, and reads the keys that all share.

use super::Record;
use crate::base::diagnostic::{Diagnostic, Fix, Text, nearest};
use crate::base::yaml::Node;
use crate::family::registry::FAMILIES;
use crate::family::{Body, Family, Holding, Puzzle, Verdict};
use crate::input::account::{Reason, SetAside};
use crate::input::fields::{Fields, outline, scalar};
use crate::input::house_rules::house_rules;
use crate::input::keys::{Key, Keys};
use crate::input::puzzle_text;
use crate::input::yes_or_no::yes_or_no;

pub(super) fn record(mut fields: Fields, keys: &Keys) -> Record {
    if let Err(error) = puzzle_text::unpack(&mut fields, keys) {
        fields.stopped_by = Some(error.into());
    }
    fields.sort_by_number();
    let mut puzzle = Puzzle::new(Body::empty());
    if let Err(error) = read_common(&fields, &mut puzzle) {
        fields.diagnostics.push(error);
    }
    puzzle.skip |= fields.is_placeholder;

    let found = family_of(&fields, keys);
    let is_relevant = |key: Key| match found {
        Ok(family) => key.is_common() || keys.owner(key) == Some(family),
        Err(_) => true,
    };
    for name in &fields.unknown_keys {
        fields.diagnostics.extend(keys.near_miss(name, is_relevant));
    }
    // A key of another family, such as `grid` beside three boxes, heads a note of the user's.
    let reason = if fields.row.is_some() { Reason::Column } else { Reason::Key };
    for ((key, _), node) in fields.values.iter().filter(|((key, _), _)| !key.holds_sentences() && !is_relevant(*key)) {
        let note = outline(node);
        if !note.is_empty() {
            fields.account.set_aside.push(SetAside::labelled(keys.name(*key), &note, node.place.clone(), reason));
        }
    }
    let holds_puzzle = !matches!(&found, Err(error) if error.code == "no-puzzle");
    if let Err(error) = found.and_then(|family| read_body(FAMILIES[family], &mut fields, keys, &mut puzzle)) {
        fields.diagnostics.push(error);
    }

    puzzle.place = fields.place;
    let diagnostics = match fields.stopped_by {
        Some(error) => vec![*error],
        None => fields.diagnostics,
    };
    Record {
        puzzle,
        diagnostics,
        row: fields.row,
        holds_puzzle,
        account: fields.account.into(),
        dialect: fields.dialect,
    }
}

fn read_common(fields: &Fields, puzzle: &mut Puzzle) -> Result<(), Diagnostic> {
    puzzle.id = fields.text(Key::ID)?.map(|id| id.text);
    // Any word but a plain no marks a draft, so that `skip: needs a rewrite` does.
    puzzle.skip = fields.filled(Key::SKIP).any(|node| node.as_str().and_then(yes_or_no) != Some(false));
    for item in fields.filled(Key::ALLOW).flat_map(Node::items) {
        let names = scalar(item, "allow")?.text.to_lowercase();
        puzzle.allow.extend(names.split([',', ';', ' ', '\n']).filter(|name| !name.is_empty()).map(String::from));
    }
    if let Some(word) = fields.text(Key::VERDICT)? {
        puzzle.verdict = Some(verdict(&word)?);
    }
    Ok(())
}

fn read_body(family: &dyn Family, fields: &mut Fields, keys: &Keys, puzzle: &mut Puzzle) -> Result<(), Diagnostic> {
    puzzle.body = family.read(fields, keys)?;
    if let Some(rules) = house_rules(fields)? {
        let body = std::mem::replace(&mut puzzle.body, Body::empty());
        puzzle.body = body.with_house_rules(rules).ok_or_else(|| {
            let error = Diagnostic::error("record", "house rules are for boxes and stories, and this is neither");
            error.at(&fields.place).help("drop `house_rules`, or write each as a clue")
        })?;
    }
    if let Some(node) = fields.single(Key::ANSWER)? {
        puzzle.answer = Some(family.read_answer(node, keys)?);
    }
    Ok(())
}

/// The index in [`FAMILIES`] of the one whose puzzle the fields hold.
fn family_of(fields: &Fields, keys: &Keys) -> Result<usize, Diagnostic> {
    let (mut found, mut incomplete, mut perhaps) = (None, None, None);
    for (index, family) in FAMILIES.iter().enumerate() {
        match family.holds(fields, keys.options) {
            Holding::Yes if found.is_some() => {
                let error = Diagnostic::error("record", "this record holds two kinds of puzzle");
                return Err(error.at(&fields.place).help("give each a record of its own"));
            }
            Holding::Yes => found = Some(index),
            Holding::Incomplete(error) => incomplete = Some(error),
            Holding::Perhaps => perhaps = Some(index),
            Holding::No => {}
        }
    }
    match (found, incomplete, perhaps) {
        (Some(index), _, _) | (None, None, Some(index)) => Ok(index),
        (None, Some(error), _) => Err(error),
        (None, None, None) => {
            let known: Vec<_> = FAMILIES.iter().map(|family| family.keys_in_words(keys.options)).collect();
            let error = Diagnostic::error("no-puzzle", "this is not a puzzle: it has none of the keys that hold one");
            Err(error.at(&fields.place).help(format!("a puzzle has the keys {}", known.join("; or "))))
        }
    }
}

fn verdict(word: &Text) -> Result<Verdict, Diagnostic> {
    let lower = word.text.to_lowercase();
    if let Some(verdict) = Verdict::ALL.into_iter().find(|verdict| verdict.name() == lower) {
        return Ok(verdict);
    }
    let names = Verdict::ALL.map(Verdict::name);
    let error = Diagnostic::error("record", format!("\"{}\" is not a verdict", word.text)).at(&word.place);
    Err(match nearest(&lower, names) {
        Some(near) => error.fix(Fix::Replace(near.into())),
        None => error.help(format!("write one of {}", names.join(", "))),
    })
}
