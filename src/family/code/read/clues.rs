//! The clues of a code: maps with a `guess`, lines such as `682: one is right`, or numbered columns.

use std::collections::BTreeMap;

use super::{CLUES, CODE, GUESS, MISPLACED, PLACED, REPEATS, SAYS, SYMBOLS, guess};
use crate::base::diagnostic::{Diagnostic, Fix, Text, nearest};
use crate::base::yaml::{Node, Style, Value};
use crate::family::code::{Clue, Lock, condition};
use crate::input::fields::{Fields, count, invalid, scalar};
use crate::input::keys::{Key, Keys};
use crate::input::sentences::{lines, with_plain_letters, without_bullet};
use crate::input::words::WORDS;
use crate::input::yes_or_no::yes_or_no;
use crate::language::phrasebooks::CODE as BOOK;

/// The parts of one clue.
const CLUE_KEYS: [Key; 4] = [GUESS, PLACED, MISPLACED, SAYS];

pub(crate) fn lock(fields: &mut Fields, keys: &Keys) -> Result<Lock, Diagnostic> {
    restore_zeros(fields);
    let (mut clues, mut warnings) = (Vec::new(), Vec::new());
    for item in fields.filled(CLUES).flat_map(Node::items) {
        if let Value::Map(entries) = &item.value {
            clues.extend(from_map(item, entries, &mut warnings)?);
            continue;
        }
        for line in lines(&scalar(item, "clues")?, item.style).filter(|line| !line.text.is_empty()) {
            clues.push(from_line(&with_plain_letters(line), fields.has(SYMBOLS), keys));
        }
    }
    clues.extend(from_columns(fields)?);
    fields.diagnostics.extend(warnings);
    let conditions = clues.iter().filter_map(Clue::condition).map(|says| says.text.as_str());
    let stated = fields.account.understood.iter().map(|understood| understood.text.as_str());
    let is_settled = conditions
        .chain(stated)
        .any(|text| condition::parses(text, keys.book(BOOK)).iter().any(condition::speaks_of_repeats));
    if !is_settled && !fields.has(REPEATS) && !fields.has(CODE) {
        fields.account.assume(WORDS.locks.repeats_assumed.clone());
    }
    let symbols = fields.single(SYMBOLS)?.map_or(&[][..], Node::items);
    Ok(Lock {
        place: fields.place.clone(),
        symbols: symbols.iter().map(|symbol| scalar(symbol, "symbols")).collect::<Result<_, _>>()?,
        repeats: repeats(fields)?,
        code: fields.single(CODE)?.map(|code| symbols_of(code, "code")).transpose()?,
        clues,
    })
}

/// A workbook stores 042 as the number 42. It gets back as many zeros as make it as long as the longest row.
fn restore_zeros(fields: &mut Fields) {
    let is_row = |key: Key| [GUESS, CODE, Key::ANSWER].contains(&key);
    if !fields.values.iter().any(|((key, _), node)| is_row(*key) && node.style == Style::Number) {
        return;
    }
    let digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).count();
    let rows = fields.values.iter().filter(|((key, _), _)| is_row(*key)).filter_map(|(_, node)| node.as_str());
    let lines = fields.filled(CLUES).filter_map(Node::as_str).flat_map(str::lines);
    let guesses = lines.filter_map(|line| Some(&line[guess::of_digits(line, 0..line.len())?.guess]));
    let length = rows.chain(guesses).map(digits).max().unwrap_or(0);
    for (_, node) in fields.values.iter_mut().filter(|((key, _), node)| is_row(*key) && node.style == Style::Number) {
        if let Value::Scalar(number) = &mut node.value
            && digits(number) == number.len()
            && number.len() < length
        {
            let row = format!("{number:0>length$}");
            fields.account.assume(WORDS.locks.zeros_assumed.replace("{number}", number).replace("{row}", &row));
            // A report holds every cell as text, and must keep the zeros too.
            let column =
                node.place.cell.zip(fields.place.cell).map(|((_, column), (_, first))| (column - first) as usize);
            if let Some(cell) = column.and_then(|column| fields.row.as_mut()?.cells.get_mut(column)) {
                cell.clone_from(&row);
            }
            *number = row;
        }
    }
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
    let (guess, placed, misplaced, says) = (guess?, placed?, misplaced?, says?);
    let says = says.map(|node| scalar(node, "says").map(with_plain_letters)).transpose()?;
    let guess = match (guess, &says) {
        (Some(guess), _) => symbols_of(guess, "guess")?,
        (None, Some(says)) if placed.is_none() && misplaced.is_none() => {
            Text { text: String::new(), place: says.place.clone() }
        }
        (None, _) => return Err(invalid("this clue has no `guess`".into(), whole)),
    };
    let pegs = |node: Option<&Node>, name| {
        node.filter(|node| node.as_str() != Some("?")).map(|node| count(node, name)).transpose()
    };
    Ok(Clue { guess, placed: pegs(placed, "placed")?, misplaced: pegs(misplaced, "misplaced")?, says })
}

/// A guess and what is said of it, or a side condition.
fn from_line(line: &Text, has_symbols: bool, keys: &Keys) -> Clue {
    let all = 0..line.text.len();
    let in_digits = if has_symbols { None } else { guess::of_digits(&line.text, all.clone()) };
    if in_digits.is_none() {
        let words = line.slice(without_bullet(&line.text, all.clone()));
        let is_sentence = !has_symbols && !words.text.contains(':') && words.text.split(' ').count() > 3;
        if is_sentence || (!words.text.contains(':') && !condition::parses(&words.text, keys.book(BOOK)).is_empty()) {
            return with_words(words.slice(0..0), words);
        }
    }
    let split = in_digits.unwrap_or_else(|| guess::at_mark(&line.text, all));
    with_words(line.slice(split.guess), line.slice(split.says))
}

fn with_words(guess: Text, says: Text) -> Clue {
    match guess::counts(&says.text) {
        Some((placed, misplaced)) => Clue { guess, placed: Some(placed), misplaced: Some(misplaced), says: None },
        None => Clue {
            guess,
            placed: None,
            misplaced: None,
            says: Some(says).filter(|says| !matches!(&*says.text, "" | "?")),
        },
    }
}
