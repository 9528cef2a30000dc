//! Finds the guess in a line such as `682: one is right` or `Clue 1. Code (6, 8, 2) - one is right`.

use std::ops::Range;

use crate::input::sentences::{trimmed, undecorated, unquoted, without_bullet, word_ranges};
use crate::input::words::{WORDS, bare};

/// What may stand between two digits of a guess, if it stands between each two.
const BETWEEN_DIGITS: [&str; 16] =
    [" ", ",", ", ", "-", " - ", "–", " – ", "|", " | ", "][", "] [", ") (", ")(", ".", "  ", "\t"];
/// The guess starts within so many bytes.
const MAX_LABEL_BYTES: usize = 60;

/// Where the parts of a clue lie.
#[derive(Clone)]
pub(super) struct Split {
    pub guess: Range<usize>,
    pub says: Range<usize>,
    /// The clue's number in a list.
    pub number: Option<u32>,
}

/// Splits a line at its first colon or dash, whatever the symbols are.
pub(super) fn at_mark(line: &str, range: Range<usize>) -> Split {
    let all = without_bullet(line, range);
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
    Split {
        guess: trimmed(line, all.start..all.start + mark.start),
        says: trimmed(line, all.start + mark.end..all.end),
        number: None,
    }
}

/// Splits a line whose guess is in digits, after any label or number. None if it starts with no such guess.
pub(super) fn of_digits(line: &str, range: Range<usize>) -> Option<Split> {
    let head = &line[range.start..line.floor_char_boundary(range.end.min(range.start + MAX_LABEL_BYTES))];
    if !head.contains(|digit: char| digit.is_ascii_digit()) {
        return None;
    }
    let plain = at_mark(line, range.clone());
    let number = line[range.start..plain.guess.start].trim_matches(|mark: char| !mark.is_ascii_digit()).parse().ok();
    let plain = Split { number, ..plain };
    let is_row = line[plain.guess.clone()].chars().all(|mark| mark.is_ascii_digit() || " ?,".contains(mark));
    let has_colon = line[plain.guess.end..plain.says.start.max(plain.guess.end)].contains(':');
    if is_row && plain.guess.len() > 2 && has_colon && !line[plain.says.clone()].starts_with(char::is_numeric) {
        return Some(Split { says: words_after(line, plain.says.clone()), ..plain });
    }
    if is_row
        && !plain.guess.is_empty()
        && counts(&line[plain.says.clone()]).is_some()
        && (has_colon || plain.guess.len() > 1)
    {
        return Some(plain);
    }
    longest_row(line, range).or_else(|| Some(plain).filter(|plain| is_row && !plain.guess.is_empty() && has_colon))
}

fn longest_row(line: &str, range: Range<usize>) -> Option<Split> {
    let mut best: Option<(usize, Split)> = None;
    let mut number = None;
    for word in word_ranges(line, range.clone()).take_while(|word| word.start - range.start < MAX_LABEL_BYTES) {
        let text = &line[word.clone()];
        if !text.bytes().all(|byte| byte.is_ascii_digit()) {
            let is_label = WORDS.locks.label_words.has(text.trim_end_matches(|digit: char| digit.is_ascii_digit()));
            if !is_label || best.as_ref().is_some_and(|(places, _)| *places > 2) {
                break;
            }
            continue;
        }
        // In `#1 6 8 2`, the 1 numbers the clue.
        let is_number = text.len() < 3 && line[..word.start].ends_with('#');
        let (places, guess) = if is_number { (0, word.clone()) } else { row_from(line, word.start..range.end) };
        let says = words_after(line, guess.end..range.end);
        if places > 1 && best.as_ref().is_none_or(|(most, _)| places > *most) && starts_as_words(&line[says.clone()]) {
            best = Some((places, Split { guess, says, number }));
        }
        // Only the number of a list may stand before the guess.
        if text.len() > 2 || number.is_some() {
            break;
        }
        number = text.parse().ok();
    }
    best.map(|(_, split)| split)
}

/// The row of digits that some bytes start with, and how many places it has.
fn row_from(line: &str, range: Range<usize>) -> (usize, Range<usize>) {
    let is_place = |byte: &u8| byte.is_ascii_digit();
    let run = |start: usize| line.as_bytes()[start..range.end].iter().take_while(|byte| is_place(byte)).count();
    if run(range.start) > 1 {
        return (run(range.start), range.start..range.start + run(range.start));
    }
    let mut best = (1, range.start..range.start + 1);
    for between in BETWEEN_DIGITS {
        let (mut places, mut end) = (1, range.start + 1);
        while line[end..range.end].starts_with(between) && run(end + between.len()) == 1 {
            (places, end) = (places + 1, end + between.len() + 1);
        }
        if places > best.0 {
            best = (places, range.start..end);
        }
    }
    best
}

/// What is said of a guess, without the marks and any label such as `Result:` before it.
pub(super) fn words_after(line: &str, range: Range<usize>) -> Range<usize> {
    let rest = line[range.clone()]
        .trim_start_matches(|mark: char| mark.is_whitespace() || ":-–—=>→➡⇒➔➜►|)],.;*~…/•·".contains(mark));
    let mut range =
        range.end - rest.len()..range.end - rest.len() + rest.trim_end_matches(['|', ' ', '\t', ',', ';']).len();
    if let Some((label, _)) = line[range.clone()].split_once(':')
        && label.len() < 16
        && WORDS.locks.reply_labels.has(bare(label).trim_end_matches(|last: char| last.is_ascii_digit() || last == ' '))
    {
        range.start += label.len() + 1;
    }
    let range = trimmed(line, range);
    let range = if line[range.clone()].contains(char::is_alphabetic) { undecorated(line, range) } else { range };
    // A quotation mark that closes the guess.
    let is_stray_quote =
        line[range.clone()].starts_with(['"', '”']) && line[range.clone()].matches(['"', '“', '”']).count() % 2 == 1;
    if is_stray_quote && range.len() > 3 {
        return words_after(line, line.ceil_char_boundary(range.start + 1)..range.end);
    }
    unquoted(line, range)
}

/// The same without words such as "and is told that", if it starts with any.
pub(super) fn after_connectors(line: &str, says: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let connectors = word_ranges(line, says.clone()).take_while(|word| WORDS.locks.connectors.has(&line[word.clone()]));
    connectors.map(move |word| words_after(line, word.end..says.end))
}

/// Whether what follows a row is what is said of it, and not more of a guess in larger numbers.
fn starts_as_words(says: &str) -> bool {
    let after_count = says.strip_prefix(|digit: char| digit.is_ascii_digit()).unwrap_or(says);
    let is_words =
        after_count.trim_start().starts_with(|first: char| !first.is_ascii_digit() && !":-–".contains(first));
    says.is_empty() || is_words || counts(says).is_some()
}

/// The placed and then the misplaced count: two bare numbers, or `1A2B` as players of bulls and cows write them.
pub(super) fn counts(says: &str) -> Option<(u32, u32)> {
    if let &[placed @ b'0'..=b'9', b'A', misplaced @ b'0'..=b'9', b'B'] = says.as_bytes() {
        return Some(((placed - b'0').into(), (misplaced - b'0').into()));
    }
    let mut parts =
        says.split([' ', ',', '/', '(', ')', '|', '\t']).filter(|part| !part.is_empty()).map(str::parse::<u32>);
    match (parts.next(), parts.next(), parts.next()) {
        (Some(Ok(placed)), Some(Ok(misplaced)), None) => Some((placed, misplaced)),
        _ => None,
    }
}

/// A guess without the brackets or bars that stood between its digits.
pub(super) fn tidied(guess: String) -> String {
    let is_digits = !guess.contains(char::is_alphabetic) && guess.contains(['[', '(', '|', '.', '\t']);
    let digits = guess.split(|mark: char| !mark.is_ascii_digit()).filter(|digits| !digits.is_empty());
    if is_digits && !guess.contains('?') { digits.collect::<Vec<_>>().join(" ") } else { guess }
}
