//! The headings of a table of guesses, which say what its numbers count.

use crate::base::diagnostic::{Diagnostic, Text};
use crate::base::yaml::{Node, Value};
use crate::family::code::read::guess;
use crate::input::text::{Kind, Line};
use crate::input::words::{WORDS, bare};

/// A cell with more words than this is no heading.
const MAX_HEADING_WORDS: usize = 5;

/// None unless the first line heads a table of guesses.
pub(super) fn headings(lines: &[Line]) -> Option<Headings> {
    let first = &lines[0];
    let Some(cells) = first.cells() else { return headings_between_spaces(first, lines.get(1)?) };
    let row = lines[1..].iter().take(2).find(|line| !line.is_ornament()).filter(|row| row.cells().is_some())?;
    let split = guess::of_digits(row.text(), row.all())?;
    let headings: Vec<_> = cells.into_iter().map(|cell| bare(&first.text()[cell])).collect();
    let is_long = |heading: &String| heading.split(' ').count() > MAX_HEADING_WORDS;
    if guess::of_digits(first.text(), first.all()).is_some() || headings.iter().any(is_long) {
        return None;
    }
    let [.., left, right] = &headings[..] else { return None };
    let (placed, misplaced) = (&WORDS.locks.placed, &WORDS.locks.misplaced);
    Some(if row.text()[split.says].contains(char::is_alphabetic) || (placed.has(left) && misplaced.has(right)) {
        Headings::Plain
    } else if misplaced.has(left) && placed.has(right) {
        Headings::MisplacedFirst
    } else {
        Headings::Unknown
    })
}

/// `Guess Cows Bulls`, above a row such as `682 0 1`.
fn headings_between_spaces(first: &Line, row: &Line) -> Option<Headings> {
    let split = guess::of_digits(row.text(), row.all())?;
    if first.kind != Kind::Words || !are_bare_counts(&row.text()[split.says]) {
        return None;
    }
    let words = bare(first.text());
    let (guess, counts) = words.split_once(' ')?;
    let is_misplaced_first = counts
        .match_indices(' ')
        .any(|(space, _)| WORDS.locks.misplaced.has(&counts[..space]) && WORDS.locks.placed.has(&counts[space + 1..]));
    (is_misplaced_first && WORDS.locks.label_words.has(guess)).then_some(Headings::MisplacedFirst)
}

/// Whether a clue is two numbers, with no word to say what they count.
pub(super) fn are_bare_counts(says: &str) -> bool {
    !says.contains(char::is_alphabetic) && guess::counts(says).is_some()
}

/// What the headings of a table say of its two columns of counts.
pub(super) enum Headings {
    /// They are as expected, or the table has words and no counts.
    Plain,
    MisplacedFirst,
    Unknown,
}

pub(super) fn swap_counts(clue: &mut Node) {
    if let Value::Map(entries) = &mut clue.value
        && let Some((misplaced, placed)) = entries[0].1.as_str().and_then(guess::counts)
    {
        entries[0].1.value = Value::Scalar(format!("{placed}, {misplaced}"));
    }
}

pub(super) fn unknown_counts(text: &Text) -> Diagnostic {
    Diagnostic::error("layout", "cannot tell what these columns count")
        .pointing(text, 0..text.text.len(), "")
        .note("the first count may be of the placed digits, or of all that are correct")
        .help("head the columns `placed` and `misplaced`, or write each clue in words")
}
