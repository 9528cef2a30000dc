//! The symbols that a code is made of, and rows of them as people write them.

use std::ops::Range;

use crate::base::diagnostic::{Diagnostic, Fix, Text, nearest};

const MAX_SYMBOLS: usize = 256;
const LONGEST_ROW: usize = 16;
/// What may stand between the symbols of a row, besides spaces.
const SEPARATORS: &str = ",;-–—|/[]()";

/// A symbol's number at each place, or none for `?`.
pub(super) type Written = Vec<Option<u8>>;

pub(super) struct Symbols {
    pub names: Vec<String>,
    /// Every name is one character, so that a row needs nothing between them.
    are_single: bool,
    are_default: bool,
}

impl Symbols {
    pub fn read(items: &[Text]) -> Result<Self, Diagnostic> {
        let help = "list them like this: `symbols: ABCDEF`, `symbols: 1-6` or `symbols: red, green, blue`";
        let refusal = |code, message: String, item: &Text| {
            Diagnostic::error(code, message).pointing(item, 0..item.text.len(), "").help(help)
        };
        let mut names = if items.is_empty() { spanned("digits").unwrap_or_default() } else { Vec::new() };
        for item in items {
            let text = item.text.replace('\u{fe0f}', "");
            let text = text.trim();
            let words: Vec<_> = text.split([',', ';', ' ', '\t', '\n']).filter(|word| !word.is_empty()).collect();
            let listed: Vec<String> = match (spanned(text), &words[..]) {
                (Some(span), _) => span,
                (None, [word]) if items.len() == 1 => word.chars().map(String::from).collect(),
                _ if items.len() > 1 => vec![words.join(" ")],
                _ => words.iter().flat_map(|&word| spanned(word).unwrap_or_else(|| vec![word.into()])).collect(),
            };
            for name in listed {
                if name.is_empty() || name.contains(|letter| letter == '?' || SEPARATORS.contains(letter)) {
                    return Err(refusal("code", format!("\"{name}\" cannot be a symbol"), item));
                } else if names.iter().any(|other| same(other, &name)) {
                    return Err(refusal("code", format!("the symbol \"{name}\" is listed twice"), item));
                } else if names.len() == MAX_SYMBOLS {
                    return Err(refusal("limit", format!("a code may have {MAX_SYMBOLS} symbols at most"), item));
                }
                names.push(name);
            }
        }
        if let Some(item) = items.first().filter(|_| names.len() < 2) {
            return Err(refusal("code", "a code needs two symbols or more to choose from".into(), item));
        }
        let are_single = names.iter().all(|name| name.chars().count() == 1);
        Ok(Self { names, are_single, are_default: items.is_empty() })
    }

    /// Reads a guess or a code.
    pub fn row(&self, text: &Text) -> Result<Written, Diagnostic> {
        let words = words(&text.text);
        let (mut row, mut rest) = (Vec::new(), &words[..]);
        while !rest.is_empty() && row.len() <= LONGEST_ROW {
            // A name may have spaces in it, so the longest run of words that is a name wins.
            let run = |length: usize| Some((length, self.number(&text.text[rest[0].start..rest[length - 1].end])?));
            if let Some((length, symbol)) = (1..=rest.len().min(3)).rev().filter(|_| !self.are_single).find_map(run) {
                row.push(Some(symbol));
                rest = &rest[length..];
            } else {
                row.extend(self.letters(text, rest[0].clone())?);
                rest = &rest[1..];
            }
        }
        let whole = 0..text.text.len();
        match row.len() {
            0 => Err(Diagnostic::error("code", "there are no symbols here").pointing(text, whole, "")),
            1..=LONGEST_ROW => Ok(row),
            _ => {
                let message = format!("a code may have {LONGEST_ROW} places at most");
                Err(Diagnostic::error("limit", message).pointing(text, whole, "this has more"))
            }
        }
    }

    pub fn spell(&self, row: impl Iterator<Item = Option<u8>>) -> String {
        let names: Vec<_> = row.map(|symbol| symbol.map_or("?", |symbol| &self.names[usize::from(symbol)])).collect();
        names.join(if self.are_single { "" } else { " " })
    }

    /// What one symbol is called.
    pub fn noun(&self) -> &'static str {
        let all = |test: fn(char) -> bool| self.are_single && self.names.iter().all(|name| name.chars().all(test));
        match (all(char::is_numeric), all(char::is_alphabetic)) {
            (true, _) => "digit",
            (_, true) => "letter",
            _ => "symbol",
        }
    }

    pub fn number(&self, word: &str) -> Option<u8> {
        self.names.iter().position(|name| same(name, word)).map(|number| number as u8)
    }

    /// Reads a word a character at a time: as symbols or, where no two names start alike, as their initials.
    fn letters(&self, text: &Text, word: Range<usize>) -> Result<Written, Diagnostic> {
        let start = word.start;
        let by_initial = |letter: &str| {
            let starts = |name: &String| name.get(..letter.len()).is_some_and(|initial| same(initial, letter));
            let mut named = (0..=u8::MAX).zip(&self.names).filter(|(_, name)| starts(name));
            named.next().filter(|_| named.next().is_none()).map(|(number, _)| number)
        };
        let read = |(at, letter): (usize, char)| {
            let range = start + at..start + at + letter.len_utf8();
            match letter {
                '?' => Ok(None),
                _ => by_initial(&text.text[range.clone()]).map(Some).ok_or(range),
            }
        };
        let letters = text.text[word.clone()].char_indices().filter(|(_, letter)| *letter != '\u{fe0f}');
        let row = letters.take(LONGEST_ROW + 1).map(read).collect::<Result<_, _>>();
        row.map_err(|letter| self.unknown(text, if self.are_single { letter } else { word }))
    }

    fn unknown(&self, text: &Text, range: Range<usize>) -> Diagnostic {
        let word = &text.text[range.clone()];
        let error =
            Diagnostic::error("code", format!("\"{word}\" is not one of the symbols")).pointing(text, range, "");
        let near = nearest(word, self.names.iter().map(String::as_str)).filter(|_| !self.are_single);
        match near {
            _ if self.are_default => error.note("the symbols are the digits, unless the puzzle lists others").help(
                "add a line such as `symbols: A-F` or `symbols: red, green, blue`; write ? for a symbol to be found",
            ),
            Some(near) => error.fix(Fix::Replace(near.into())),
            None => error.help(format!("use one of {}, or ? for a symbol to be found", self.names.join(", "))),
        }
    }
}

fn same(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other) || (!one.is_ascii() && one.to_lowercase() == other.to_lowercase())
}

/// The symbols of a range such as `1-6` or `A to F`, or of a named set.
fn spanned(text: &str) -> Option<Vec<String>> {
    let text = match text.to_ascii_lowercase().as_str() {
        "digits" | "numbers" => "0-9",
        "letters" => "A-Z",
        _ => text,
    };
    let (first, last) = ["-", "–", "...", "..", "…", " to "].iter().find_map(|dash| text.split_once(dash))?;
    let (first, last) = (first.trim(), last.trim());
    let span: Vec<_> = match (first.parse::<u32>(), last.parse::<u32>(), first.parse::<char>(), last.parse::<char>()) {
        (Ok(first), Ok(last), ..) => (first..=last).take(MAX_SYMBOLS + 1).map(|number| number.to_string()).collect(),
        (Err(_), Err(_), Ok(first), Ok(last)) if first.is_uppercase() == last.is_uppercase() => {
            (first..=last).take(MAX_SYMBOLS + 1).map(String::from).collect()
        }
        _ => return None,
    };
    (!span.is_empty()).then_some(span)
}

fn words(text: &str) -> Vec<Range<usize>> {
    let words = text.split(|letter: char| letter.is_whitespace() || SEPARATORS.contains(letter));
    let start = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    words.filter(|word| !word.is_empty()).map(|word| start(word)..start(word) + word.len()).collect()
}
