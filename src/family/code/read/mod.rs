//! How a code is written: its keys, and how its guesses are told from other lines of plain text.

pub(super) mod clues;

use super::Locks;
use crate::base::diagnostic::Text;
use crate::input::Options;
use crate::input::keys::{Holds, Key};
use crate::input::lines::{Line, label_of};
use crate::input::syntax::{Evidence, FileStart, Gap, Syntax};

pub(super) const CLUES: Key = Key { is_numbered: true, may_be_list: true, ..Key::new("clues", Holds::Items) };
pub(super) const GUESS: Key = Key { is_numbered: true, ..Key::new("guess", Holds::Body) };
const PLACED: Key = Key { is_numbered: true, ..Key::new("placed", Holds::Setting) };
const MISPLACED: Key = Key { is_numbered: true, ..Key::new("misplaced", Holds::Setting) };
const SAYS: Key = Key { is_numbered: true, ..Key::new("says", Holds::Setting) };
const SYMBOLS: Key = Key { may_be_list: true, ..Key::new("symbols", Holds::Setting) };
const REPEATS: Key = Key::new("repeats", Holds::Setting);
const CODE: Key = Key::new("code", Holds::Setting);

/// Labels that are notes even among guesses in letters.
const NOTES: [&str; 10] =
    ["title", "name", "note", "notes", "comment", "author", "source", "date", "difficulty", "tags"];

impl Syntax for Locks {
    fn keys<'a>(&self, _: &'a Options) -> Vec<(&'a str, Key)> {
        let mut names = vec![("clues", CLUES), ("clue", CLUES)];
        names.extend([GUESS, PLACED, MISPLACED, SAYS, SYMBOLS, REPEATS, CODE].map(|key| (key.name, key)));
        names
    }

    fn evidence_in_file(&self, file: &FileStart, _: &Options) -> Evidence {
        // A line or two of a story may start with a number.
        if file.count(CLUES) > 2 { Evidence::Likely } else { Evidence::None }
    }

    /// A guess in digits, with what was said of it.
    fn unlabelled_line(&self, line: &str) -> Option<(Evidence, Key)> {
        let (guess, says) = clues::split_line(line);
        let (guess, says) = (&line[guess], &line[says]);
        let is_digits = guess.contains(|digit: char| digit.is_ascii_digit()) && !guess.contains(char::is_alphabetic);
        // One digit is more likely to number a line than to be a guess, unless a colon follows it.
        if !is_digits || says.is_empty() || (guess.len() == 1 && label_of(line).is_none()) {
            return None;
        }
        let is_count = |count: &str| count.trim().parse::<u8>().is_ok();
        let has_counts =
            says.split_once(['/', ',']).is_some_and(|(placed, misplaced)| is_count(placed) && is_count(misplaced));
        Some((if has_counts { Evidence::Labelled } else { Evidence::Possible }, CLUES))
    }

    fn implied_key(&self, lines: &[Line]) -> Option<Key> {
        if guesses_in_letters(lines) > 1 { Some(CLUES) } else { None }
    }

    fn continues(&self, gap: &Gap, _: &Options) -> bool {
        if gap.is_before_title() {
            return false;
        }
        if gap.last_body != CLUES {
            return gap.next_keys().all(|key| gap.is_footer(key));
        }
        // Double-spaced lines give one more clue or setting. Several together are another lock.
        let is_one_line = gap.next_keys().count() == 1;
        let fits = |key| {
            if key == CLUES {
                is_one_line && gap.follows_body()
            } else {
                gap.is_footer(key) || (is_one_line && gap.adds_setting(key))
            }
        };
        guesses_in_letters(gap.after) <= 1 && gap.next_keys().all(fits)
    }

    fn evidence_in_lines(&self, lines: &[Line]) -> Evidence {
        if has(lines, CLUES) || is_in_letters(lines) { Evidence::Likely } else { Evidence::None }
    }

    fn adopted_keys(&self, lines: &[Line]) -> Vec<Option<Key>> {
        let is_in_letters = is_in_letters(lines);
        let is_clue = |line: &Line| match line {
            // Digits with nothing after them look like a row of a drawing.
            Line::Field((key, _), _) => key.holds == Holds::Drawing,
            Line::Labelled { label, .. } => !is_note(label) && (is_in_letters || label.text.contains(char::is_numeric)),
            _ => false,
        };
        lines.iter().map(|line| if is_clue(line) { Some(CLUES) } else { None }).collect()
    }
}

fn has(lines: &[Line], key: Key) -> bool {
    lines.iter().any(|line| line.key() == Some(key))
}

/// Whether the guesses may be letters or words, which look like labels.
fn is_in_letters(lines: &[Line]) -> bool {
    has(lines, SYMBOLS) || (!has(lines, CLUES) && guesses_in_letters(lines) > 1)
}

fn is_note(label: &Text) -> bool {
    NOTES.iter().any(|note| label.text.eq_ignore_ascii_case(note))
}

/// How many lines look like guesses in letters: their labels are in capitals, or are several words.
fn guesses_in_letters(lines: &[Line]) -> usize {
    let is_guess = |label: &Text| {
        !is_note(label) && (!label.text.contains(char::is_lowercase) || label.text.split([' ', ',']).count() > 2)
    };
    lines.iter().filter(|line| matches!(line, Line::Labelled { label, .. } if is_guess(label))).count()
}
