//! Finds lines, sentences, bullets and quotation marks in what people type.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use crate::base::diagnostic::Text;
use crate::base::yaml::Style;

/// The lines of a value, each with its place. `style` tells whether they are lines of the file too.
pub(crate) fn lines(text: &Text, style: Style) -> impl Iterator<Item = Text> {
    let mut place = text.place.clone();
    text.text.split('\n').map(move |line| {
        let next = Text { text: line.trim_end().to_owned(), place: place.clone() };
        if style == Style::Block {
            place.line += 1;
        } else if place.column > 0 {
            // The line end is written as `\n`.
            place.column += line.chars().count() as u32 + 2;
        }
        next
    })
}

/// What people write where nothing is said.
pub(crate) fn is_blank_mark(text: &str) -> bool {
    let inside = text.strip_prefix(['[', '(']).and_then(|rest| rest.strip_suffix([']', ')']));
    text.is_empty() || inside.is_some_and(|word| word.trim().is_empty() || is_blank_word(word))
}

pub(crate) fn is_blank_word(word: &str) -> bool {
    ["nothing", "blank", "no statement"].iter().any(|blank| word.trim().eq_ignore_ascii_case(blank))
}

pub(crate) fn trimmed(text: &str, range: Range<usize>) -> Range<usize> {
    let is_space = |character: char| character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}');
    let rest = text[range.clone()].trim_start_matches(is_space);
    let start = range.end - rest.len();
    start..start + rest.trim_end_matches(is_space).len()
}

/// Leaves out a list's mark: `-`, `•`, `2.`, `(2)`.
pub(crate) fn without_bullet(text: &str, range: Range<usize>) -> Range<usize> {
    let range = trimmed(text, range);
    let part = &text[range.clone()];
    let first = part.split(char::is_whitespace).next().unwrap_or_default();
    let number = first.trim_start_matches('(').strip_suffix(['.', ')']);
    let is_number = number.is_some_and(|number| number.len() <= 2 && number.parse::<u8>().is_ok());
    let rest = match first {
        "-" | "*" | "+" | "–" | "—" | ">" => &part[first.len()..],
        _ if is_number && first != part => &part[first.len()..],
        _ => part.trim_start_matches(['•', '◦', '▪', '‣', '·', '●']),
    };
    trimmed(text, range.end - rest.len()..range.end)
}

/// Leaves out quotation marks that stand around all of the text.
pub(crate) fn unquoted(text: &str, range: Range<usize>) -> Range<usize> {
    let part = &text[range.clone()];
    let mut quotes = Quotes::default();
    let Some(open) = part.chars().next().filter(|&open| "\"“„«'‘".contains(open)) else { return range };
    for (offset, character) in part.char_indices() {
        quotes.pass(part, offset, character);
        if !quotes.is_open() {
            let is_last = matches!(&part[offset + character.len_utf8()..], "" | ".");
            let inside = range.start + open.len_utf8()..range.start + offset;
            return if is_last && offset > 0 { trimmed(text, inside) } else { range };
        }
    }
    range
}

/// Follows quotation marks through a text.
#[derive(Default)]
pub(crate) struct Quotes {
    double: bool,
    single: bool,
}

impl Quotes {
    pub fn is_open(&self) -> bool {
        self.double || self.single
    }

    pub fn pass(&mut self, text: &str, offset: usize, character: char) {
        match character {
            '"' | '“' | '”' | '„' | '«' | '»' => self.double = !self.double,
            // A mark that touches a letter on its outer side is an apostrophe.
            '\'' | '‘' | '’' | '`' if self.single => {
                self.single = text[offset + character.len_utf8()..].starts_with(char::is_alphanumeric);
            }
            '\'' | '‘' | '`' => self.single = text[..offset].chars().next_back().is_none_or(char::is_whitespace),
            _ => {}
        }
    }
}

/// The length of the first sentence.
pub(crate) fn sentence_length(text: &str) -> usize {
    let mut quotes = Quotes::default();
    let mut previous = ' ';
    for (offset, character) in text.char_indices() {
        let was_open = quotes.is_open();
        quotes.pass(text, offset, character);
        let (sentence, rest) = text.split_at(offset + character.len_utf8());
        if !quotes.is_open() && rest.starts_with(char::is_whitespace) {
            let ends = match character {
                '.' => previous != '.' && !is_abbreviation(sentence, rest.trim_start()),
                '!' | '?' => true,
                // After a quoted sentence the outer one may go on, so only a clear new start ends it.
                _ => was_open && ".!?".contains(previous) && starts_afresh(rest.trim_start()),
            };
            if ends {
                return sentence.len();
            }
        }
        previous = character;
    }
    text.len()
}

fn is_abbreviation(sentence: &str, rest: &str) -> bool {
    let word = sentence.rsplit(char::is_whitespace).next().unwrap_or_default();
    ["e.g.", "i.e.", "mr.", "mrs.", "ms.", "dr.", "vs."].iter().any(|known| word.eq_ignore_ascii_case(known))
        || (word.eq_ignore_ascii_case("no.") && rest.starts_with(|first: char| first.is_ascii_digit()))
}

fn starts_afresh(rest: &str) -> bool {
    let mut characters = rest.chars();
    match (characters.next(), characters.next()) {
        (Some('"' | '“'), _) => true,
        (Some(first), Some(second)) => first.is_uppercase() && second.is_lowercase(),
        _ => false,
    }
}

/// Whether text ends as a sentence does, perhaps inside quotation marks or brackets.
pub(crate) fn ends_sentence(text: &str) -> bool {
    text.trim_end_matches(['"', '”', '\'', '’', '»', ')', ' ']).ends_with(['.', '!', '?', '…'])
}

/// The runs of letters and digits. An apostrophe inside a word is part of it.
pub(crate) fn word_ranges(text: &str, mut rest: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let start = rest.start + text[rest.clone()].find(char::is_alphanumeric)?;
        let is_in_word = |character: char| character.is_alphanumeric() || matches!(character, '\'' | '’');
        let run = text[start..rest.end].split(|character| !is_in_word(character)).next()?;
        rest.start = start + run.trim_end_matches(['\'', '’']).len();
        Some(start..rest.start)
    })
}

/// Leaves out the emoji and arrows around some words.
pub(crate) fn undecorated(text: &str, range: Range<usize>) -> Range<usize> {
    let is_picture = |character: char| character.is_whitespace() || (character >= '←' && !character.is_alphanumeric());
    let rest = text[range.clone()].trim_start_matches(is_picture);
    let start = range.end - rest.len();
    if rest.is_empty() { range } else { start..start + rest.trim_end_matches(is_picture).len() }
}

/// Adds a character as it is read: a ligature or a fancy letter as plain letters, and an invisible one not at all.
pub(crate) fn push_plain_letters(character: char, text: &mut String) {
    match character {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{20e3}' | '\u{fe0f}' | '\u{feff}' => {}
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => text.push(' '),
        'ﬀ'..='ﬆ' | '！'..='～' | '𝐀'..='𝟿' => text.extend(std::iter::once(character).nfkc()),
        _ => text.push(character),
    }
}

/// The same for all of a text.
pub(crate) fn with_plain_letters(mut text: Text) -> Text {
    if !text.text.is_ascii() {
        let written = std::mem::take(&mut text.text);
        written.chars().for_each(|character| push_plain_letters(character, &mut text.text));
    }
    text
}
