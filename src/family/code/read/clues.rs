//! The clues of a code: maps with a `guess`, lines such as `682: one is right`, or numbered columns.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{CLUES, CODE, GUESS, MISPLACED, PLACED, REPEATS, SAYS, SYMBOLS};
use crate::base::diagnostic::{Diagnostic, Fix, Text, nearest};
use crate::base::yaml::{Node, Value};
use crate::family::code::{Clue, Lock};
use crate::input::fields::{Fields, count, invalid, scalar};
use crate::input::keys::Key;
use crate::input::sentences::{lines, trimmed, without_bullet};
use crate::input::yes_or_no::yes_or_no;

/// The parts of one clue.
const CLUE_KEYS: [Key; 4] = [GUESS, PLACED, MISPLACED, SAYS];

pub(crate) fn lock(fields: &mut Fields) -> Result<Lock, Diagnostic> {
    let (mut clues, mut warnings) = (Vec::new(), Vec::new());
    for item in fields.filled(CLUES).flat_map(Node::items) {
        if let Value::Map(entries) = &item.value {
            clues.extend(from_map(item, entries, &mut warnings)?);
            continue;
        }
        for line in lines(&scalar(item, "clues")?, item.style).filter(|line| !line.text.is_empty()) {
            clues.push(from_line(&line));
        }
    }
    clues.extend(from_columns(fields)?);
    fields.diagnostics.extend(warnings);
    let symbols = fields.single(SYMBOLS)?.map_or(&[][..], Node::items);
    Ok(Lock {
        place: fields.place.clone(),
        symbols: symbols.iter().map(|symbol| scalar(symbol, "symbols")).collect::<Result<_, _>>()?,
        repeats: repeats(fields)?,
        code: fields.single(CODE)?.map(|code| symbols_of(code, "code")).transpose()?,
        clues,
    })
}

fn repeats(fields: &Fields) -> Result<bool, Diagnostic> {
    let Some(word) = fields.text(REPEATS)? else { return Ok(true) };
    yes_or_no(&word.text).ok_or_else(|| {
        let message = format!("`repeats` needs true or false, and has \"{}\"", word.text);
        Diagnostic::error("record", message).at(&word.place)
    })
}

/// A guess or a code. A list of symbols is joined with spaces.
pub(crate) fn symbols_of(node: &Node, key: &str) -> Result<Text, Diagnostic> {
    let Value::List(items) = &node.value else { return scalar(node, key) };
    let symbols = items.iter().map(|item| Ok(scalar(item, key)?.text)).collect::<Result<Vec<_>, Diagnostic>>()?;
    Ok(Text { text: symbols.join(" "), place: node.place.clone() })
}

fn from_map(item: &Node, entries: &[(Node, Node)], warnings: &mut Vec<Diagnostic>) -> Result<Vec<Clue>, Diagnostic> {
    let (mut parts, mut unknown_keys) = (Vec::new(), Vec::new());
    for (name, value) in entries {
        let word = name.as_str().unwrap_or_default().trim();
        match CLUE_KEYS.iter().find(|key| word.eq_ignore_ascii_case(key.name)) {
            Some(&key) => parts.push((key, value)),
            None => unknown_keys.push((word, name)),
        }
    }
    if parts.is_empty() {
        // YAML makes a map of the line `682: one is right`.
        let clue = |(guess, says): &(Node, Node)| {
            let says = (says.value != Value::Null).then(|| scalar(says, "clues")).transpose()?;
            Ok(with_words(scalar(guess, "clues")?, says.unwrap_or_default()))
        };
        return entries.iter().map(clue).collect();
    }
    for (word, name) in unknown_keys {
        let hint = nearest(&word.to_lowercase(), CLUE_KEYS.map(|key| key.name));
        let warning = Diagnostic::warning("unknown-key", format!("\"{word}\" is taken for a note of your own"));
        warnings.extend(hint.map(|near| warning.at(&name.place).fix(Fix::Replace(near.into()))));
    }
    Ok(vec![from_parts(item, &parts)?])
}

/// `guess 1`, `says 1`, `guess 2` and so on.
fn from_columns(fields: &Fields) -> Result<Vec<Clue>, Diagnostic> {
    let mut clues: BTreeMap<u32, Vec<(Key, &Node)>> = BTreeMap::new();
    for key in CLUE_KEYS {
        for (number, node) in fields.numbered(key).filter(|(_, node)| is_given(node)) {
            clues.entry(number).or_default().push((key, node));
        }
    }
    clues.values().map(|parts| from_parts(parts[0].1, parts)).collect()
}

fn is_given(node: &Node) -> bool {
    node.value != Value::Null && node.as_str().is_none_or(|text| !text.trim().is_empty())
}

fn from_parts(whole: &Node, parts: &[(Key, &Node)]) -> Result<Clue, Diagnostic> {
    let [guess, placed, misplaced, says] = CLUE_KEYS.map(|key| {
        let mut found = parts.iter().filter(|(known, node)| *known == key && is_given(node)).map(|&(_, node)| node);
        match (found.next(), found.next()) {
            (_, Some(second)) => Err(invalid(format!("this clue has a second `{}`", key.name), second)
                .help("give each clue its own item of the list, or its own numbered columns")),
            (first, None) => Ok(first),
        }
    });
    let guess = guess?.ok_or_else(|| invalid("this clue has no `guess`".into(), whole))?;
    let pegs = |node: Option<&Node>, name| {
        node.filter(|node| node.as_str() != Some("?")).map(|node| count(node, name)).transpose()
    };
    Ok(Clue {
        guess: symbols_of(guess, "guess")?,
        placed: pegs(placed?, "placed")?,
        misplaced: pegs(misplaced?, "misplaced")?,
        says: says?.map(|node| scalar(node, "says")).transpose()?,
    })
}

/// Where the guess and the words lie in a line such as `682: one is right` or `6 8 2 - one is right`.
pub(super) fn split_line(line: &str) -> (Range<usize>, Range<usize>) {
    let all = without_bullet(line, 0..line.len());
    let text = &line[all.clone()];
    let marks = [":", " - ", "–", "—", "->", "→", "=", "\t", "|"];
    let marked = marks
        .iter()
        .filter_map(|mark| text.find(mark).map(|start| start..start + mark.len()))
        .min_by_key(|mark| mark.start);
    // Digits need no mark to set them off from the words.
    let words = text.find(char::is_alphabetic).filter(|&start| text[..start].ends_with(' '));
    let mark = match (marked, words) {
        (Some(mark), Some(words)) if words < mark.start => words..words,
        (Some(mark), _) => mark,
        (None, Some(words)) => words..words,
        (None, None) => text.len()..text.len(),
    };
    (trimmed(line, all.start..all.start + mark.start), trimmed(line, all.start + mark.end..all.end))
}

fn from_line(line: &Text) -> Clue {
    let (guess, says) = split_line(&line.text);
    with_words(line.slice(guess), line.slice(says))
}

/// Two bare numbers are the counts, placed and then misplaced.
fn with_words(guess: Text, says: Text) -> Clue {
    let mut parts = says.text.split([' ', ',', '/', '(', ')']).filter(|part| !part.is_empty()).map(str::parse::<u32>);
    match (parts.next(), parts.next(), parts.next()) {
        (Some(Ok(placed)), Some(Ok(misplaced)), None) => {
            Clue { guess, placed: Some(placed), misplaced: Some(misplaced), says: None }
        }
        _ => Clue {
            guess,
            placed: None,
            misplaced: None,
            says: Some(says).filter(|says| !matches!(&*says.text, "" | "?")),
        },
    }
}
