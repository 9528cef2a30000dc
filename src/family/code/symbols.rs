//! The symbols that a code is made of, and rows of them as people write them.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::base::diagnostic::{Diagnostic, Fix, Text, nearest};
use crate::base::yaml;

const MAX_SYMBOLS: usize = 256;
pub(super) const MAX_PLACES: usize = 16;
const MAX_WORDS_IN_NAME: usize = 3;
/// What may stand between the symbols of a row, besides spaces.
const SEPARATORS: &str = ",;-–—|/[]()";
/// An invisible character that some keyboards put after an emoji.
const VARIATION_SELECTOR: char = '\u{fe0f}';

/// The contents of `phrasebooks/code-symbols.yaml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Shorthands {
    named_ranges: BTreeMap<String, String>,
    range_marks: Vec<String>,
}

static SHORTHANDS: LazyLock<Shorthands> =
    LazyLock::new(|| yaml::built_in(include_str!("../../../phrasebooks/code-symbols.yaml")));

/// A symbol's number at each place, or none for `?`.
pub(super) type WrittenRow = Vec<Option<u8>>;

/// The symbols of one puzzle. A symbol's number is its index in `names`.
pub(super) struct Symbols {
    pub names: Vec<String>,
    /// Every name is one character, so that a row needs nothing between them.
    are_single: bool,
    /// The puzzle lists no symbols, so they are the digits.
    are_default: bool,
}

/// What all the symbols of a puzzle are.
pub(super) enum Alphabet {
    Digits,
    Letters,
    Other,
}

impl Symbols {
    /// Reads the items of a puzzle's `symbols`.
    pub fn read(items: &[Text]) -> Result<Self, Diagnostic> {
        let Some(first_item) = items.first() else {
            return Ok(Self { names: ('0'..='9').map(String::from).collect(), are_single: true, are_default: true });
        };
        let help = "list them like this: `symbols: ABCDEF`, `symbols: 1-6` or `symbols: red, green, blue`";
        let refusal = |code, message: String, item: &Text| {
            Diagnostic::error(code, message).pointing(item, 0..item.text.len(), "").help(help)
        };
        let mut names = Vec::<String>::new();
        for item in items {
            for name in names_in_item(&item.text, items.len() == 1) {
                if name.is_empty() || name.contains(|letter| letter == '?' || SEPARATORS.contains(letter)) {
                    return Err(refusal("code", format!("\"{name}\" cannot be a symbol"), item));
                }
                if names.iter().any(|other| is_same_name(other, &name)) {
                    return Err(refusal("code", format!("the symbol \"{name}\" is listed twice"), item));
                }
                if names.len() == MAX_SYMBOLS {
                    return Err(refusal("limit", format!("a code may have {MAX_SYMBOLS} symbols at most"), item));
                }
                names.push(name);
            }
        }
        if names.len() < 2 {
            return Err(refusal("code", "a code needs two symbols or more to choose from".into(), first_item));
        }
        let are_single = names.iter().all(|name| name.chars().count() == 1);
        Ok(Self { names, are_single, are_default: false })
    }

    /// Reads a guess or a code.
    pub fn row(&self, text: &Text) -> Result<WrittenRow, Diagnostic> {
        let words = words(&text.text);
        let mut rest = &words[..];
        let mut row = Vec::new();
        while !rest.is_empty() && row.len() <= MAX_PLACES {
            if let Some((symbol, length)) = self.leading_name(&text.text, rest) {
                row.push(Some(symbol));
                rest = &rest[length..];
            } else {
                row.extend(self.read_by_character(text, rest[0].clone())?);
                rest = &rest[1..];
            }
        }
        let whole = 0..text.text.len();
        match row.len() {
            0 => Err(Diagnostic::error("code", "there are no symbols here").pointing(text, whole, "")),
            1..=MAX_PLACES => Ok(row),
            _ => {
                let message = format!("a code may have {MAX_PLACES} places at most");
                Err(Diagnostic::error("limit", message).pointing(text, whole, "this has more"))
            }
        }
    }

    /// A row as text, with `?` for an open place.
    pub fn spell(&self, row: impl Iterator<Item = Option<u8>>) -> String {
        let names: Vec<_> = row.map(|symbol| symbol.map_or("?", |symbol| self.name(symbol))).collect();
        names.join(if self.are_single { "" } else { " " })
    }

    pub fn alphabet(&self) -> Alphabet {
        let all = |test: fn(char) -> bool| self.are_single && self.names.iter().all(|name| name.chars().all(test));
        if all(char::is_numeric) {
            Alphabet::Digits
        } else if all(char::is_alphabetic) {
            Alphabet::Letters
        } else {
            Alphabet::Other
        }
    }

    /// Whether each symbol is a different number, so that they can be added and compared.
    pub fn are_numbers(&self) -> bool {
        self.names.iter().all(|name| name.parse::<u16>().is_ok_and(|number| number.to_string() == *name))
    }

    /// The number that each symbol stands for. Symbols that are no numbers get their own index.
    pub fn worths(&self) -> Vec<i32> {
        if self.are_numbers() {
            self.names.iter().filter_map(|name| name.parse().ok()).collect()
        } else {
            (0..self.names.len() as i32).collect()
        }
    }

    pub fn name(&self, symbol: u8) -> &str {
        &self.names[usize::from(symbol)]
    }

    /// The symbol that has a name, in any case.
    pub fn number(&self, word: &str) -> Option<u8> {
        self.names.iter().position(|name| is_same_name(name, word)).map(|number| number as u8)
    }

    /// The symbol whose name some words start with, and how many words that takes. "Light blue" wins over "light".
    fn leading_name(&self, text: &str, words: &[Range<usize>]) -> Option<(u8, usize)> {
        if self.are_single {
            return None;
        }
        for length in (1..=words.len().min(MAX_WORDS_IN_NAME)).rev() {
            if let Some(symbol) = self.number(&text[words[0].start..words[length - 1].end]) {
                return Some((symbol, length));
            }
        }
        None
    }

    /// Reads a word such as `682` or `RGB`, in which each character is a symbol or its initial.
    fn read_by_character(&self, text: &Text, word: Range<usize>) -> Result<WrittenRow, Diagnostic> {
        let characters = text.text[word.clone()].char_indices().filter(|(_, next)| *next != VARIATION_SELECTOR);
        let mut row = Vec::new();
        for (offset, character) in characters.take(MAX_PLACES + 1) {
            if character == '?' {
                row.push(None);
                continue;
            }
            let start = word.start + offset;
            let range = start..start + character.len_utf8();
            let Some(symbol) = self.by_initial(&text.text[range.clone()]) else {
                return Err(self.not_a_symbol(text, if self.are_single { range } else { word }));
            };
            row.push(Some(symbol));
        }
        Ok(row)
    }

    /// The symbol whose name starts with a character, if there is just one.
    fn by_initial(&self, initial: &str) -> Option<u8> {
        let has_initial = |name: &str| name.get(..initial.len()).is_some_and(|start| is_same_name(start, initial));
        let mut found = self.names.iter().enumerate().filter(|(_, name)| has_initial(name));
        match (found.next(), found.next()) {
            (Some((symbol, _)), None) => Some(symbol as u8),
            _ => None,
        }
    }

    fn not_a_symbol(&self, text: &Text, range: Range<usize>) -> Diagnostic {
        let word = &text.text[range.clone()];
        let error =
            Diagnostic::error("code", format!("\"{word}\" is not one of the symbols")).pointing(text, range, "");
        if self.are_default {
            return error.note("the symbols are the digits, unless the puzzle lists others").help(
                "add a line such as `symbols: A-F` or `symbols: red, green, blue`; write ? for a symbol to be found",
            );
        }
        if !self.are_single
            && let Some(near) = nearest(word, self.names.iter().map(String::as_str))
        {
            return error.fix(Fix::Replace(near.into()));
        }
        error.help(format!("use one of {}, or ? for a symbol to be found", self.names.join(", ")))
    }
}

fn is_same_name(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other) || (!one.is_ascii() && one.to_lowercase() == other.to_lowercase())
}

/// The names that one item of `symbols` lists. Among several items, each is one name or one range.
fn names_in_item(item: &str, is_only_item: bool) -> Vec<String> {
    let item = item.replace(VARIATION_SELECTOR, "");
    let item = item.trim();
    if let Some(names) = expand_range(item) {
        return names;
    }
    let words: Vec<_> = item.split([',', ';', ' ', '\t', '\n']).filter(|word| !word.is_empty()).collect();
    if !is_only_item {
        return vec![words.join(" ")];
    }
    if let [word] = words[..] {
        return word.chars().map(String::from).collect();
    }
    words.into_iter().flat_map(|word| expand_range(word).unwrap_or_else(|| vec![word.into()])).collect()
}

/// The symbols of a range such as `1-6`, `A to F` or `letters`. One past the limit is enough to have it refused.
fn expand_range(text: &str) -> Option<Vec<String>> {
    let text = SHORTHANDS.named_ranges.get(&text.to_ascii_lowercase()).map_or(text, String::as_str);
    let (first, last) = SHORTHANDS.range_marks.iter().find_map(|mark| text.split_once(mark.as_str()))?;
    let (first, last) = (first.trim(), last.trim());
    let names: Vec<_> = match (first.parse::<u32>(), last.parse::<u32>()) {
        (Ok(first), Ok(last)) => (first..=last).take(MAX_SYMBOLS + 1).map(|number| number.to_string()).collect(),
        (Err(_), Err(_)) => {
            let (first, last) = (first.parse::<char>().ok()?, last.parse::<char>().ok()?);
            if first.is_uppercase() != last.is_uppercase() {
                return None;
            }
            (first..=last).take(MAX_SYMBOLS + 1).map(String::from).collect()
        }
        _ => return None,
    };
    if names.is_empty() { None } else { Some(names) }
}

/// The bytes of each word of a row.
fn words(text: &str) -> Vec<Range<usize>> {
    let words = text.split(|letter: char| letter.is_whitespace() || SEPARATORS.contains(letter));
    let start = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    words.filter(|word| !word.is_empty()).map(|word| start(word)..start(word) + word.len()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_shorthands_load() {
        for (range, count) in [("Digits", 10), ("numbers", 10), ("letters", 26), ("A to F", 6), ("1...4", 4)] {
            assert_eq!(expand_range(range).map(|names| names.len()), Some(count), "{range}");
        }
    }
}
