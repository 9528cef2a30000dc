//! One-word changes that make a broken puzzle valid.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::base::sorting::CompactSort;
use crate::engine::Engine;
use crate::engine::outcome::Limits;
use crate::family::Grounded;
use crate::family::{Puzzle, Verdict};
use crate::logic::program::Label;
use crate::tools::fingerprint::logic_hash;

const MAX_REPAIRS: usize = 3;
/// A larger puzzle is too slow to solve again for every change.
const MAX_STATEMENTS: usize = 12;
/// The most changes that are tried in one puzzle. Its statements share them equally.
const MAX_TRIES: usize = 600;

/// A change to one statement that was found to give one answer: the expected one, if there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// Which statement changes, counting from 0 through the whole puzzle.
    pub statement: usize,
    /// That statement's name, such as "the blue box's statement".
    pub statement_name: String,
    /// The words that are taken out.
    pub old: String,
    /// The words that are put in their place.
    pub new: String,
    /// The statement after the change.
    pub text: String,
    /// The answer that it gives, as a clause: "the gems are in the white box".
    pub answer: String,
}

/// A statement, and the changes to it that are still to be tried.
struct Target {
    /// Its number in the whole puzzle.
    statement: usize,
    speaker: usize,
    /// Its number among the speaker's statements.
    line: usize,
    untried: std::vec::IntoIter<Change>,
}

struct Change {
    /// The bytes of the statement to replace.
    range: Range<usize>,
    new: String,
}

struct Search<'a> {
    engine: &'a Engine,
    puzzle: &'a Puzzle,
    limits: Limits,
    /// The logic of each repaired puzzle so far, so that "is not" and "isn't" count as one repair.
    seen: BTreeSet<u64>,
}

/// Up to three repairs, to different statements where that is possible.
pub(super) fn repairs(engine: &Engine, puzzle: &Puzzle, limits: &Limits) -> Vec<Repair> {
    let Some(boxes) = puzzle.row() else { return Vec::new() };
    let count: usize = boxes.iter().map(Vec::len).sum();
    if count > MAX_STATEMENTS {
        return Vec::new();
    }
    let swaps = puzzle.body.family().swaps(engine.context());
    let mut targets = Vec::new();
    for (speaker, statements) in boxes.iter().enumerate() {
        for (line, statement) in statements.iter().enumerate() {
            let mut changes = changes(&statement.text, &swaps);
            changes.truncate(MAX_TRIES / count);
            targets.push(Target { statement: targets.len(), speaker, line, untried: changes.into_iter() });
        }
    }

    let limits = Limits { max_worlds: 0, ..limits.clone() };
    let mut search = Search { engine, puzzle, limits, seen: BTreeSet::new() };
    let mut repairs = Vec::new();
    // Each round takes at most one repair from each statement.
    for _round in 0..MAX_REPAIRS {
        for target in &mut targets {
            if let Some(repair) = search.next_repair(target) {
                repairs.push(repair);
            }
            if repairs.len() == MAX_REPAIRS {
                return repairs;
            }
        }
    }
    repairs
}

impl Search<'_> {
    fn next_repair(&mut self, target: &mut Target) -> Option<Repair> {
        while let Some(change) = target.untried.next() {
            if let Some(repair) = self.try_change(target, change) {
                return Some(repair);
            }
        }
        None
    }

    /// The repair, if the change makes the puzzle valid in a way that no earlier one did.
    fn try_change(&mut self, target: &Target, change: Change) -> Option<Repair> {
        let mut changed = Puzzle::new(self.puzzle.body.clone());
        changed.answer = self.puzzle.answer.clone();
        let row = changed.body.family().row_mut(&mut changed.body)?;
        let statement = &mut row[target.speaker][target.line].text;
        let old = statement[change.range.clone()].to_owned();
        statement.replace_range(change.range, &change.new);
        let text = statement.clone();

        let outcome = self.engine.solve(&changed, &self.limits);
        if outcome.verdict() != Verdict::Unique || !outcome.is_expected(&changed, false) {
            return None;
        }
        let grounded @ Grounded { legend, .. } = outcome.grounded()?;
        if !self.seen.insert(logic_hash(grounded)) {
            return None;
        }
        Some(Repair {
            statement: target.statement,
            statement_name: legend.label_name(Label::Clue(target.statement)),
            old,
            new: change.new,
            text,
            answer: legend.answer_clause(&outcome.answer_worlds()[0]),
        })
    }
}

/// Words of a statement that are in a group of `swaps`.
struct Swappable<'a> {
    range: Range<usize>,
    group: &'a [String],
}

/// Each way to put one member of a group of `swaps` in place of another, from left to right.
fn changes(text: &str, swaps: &[Vec<String>]) -> Vec<Change> {
    let lower = text.to_ascii_lowercase();
    let found = swappable_words(&lower, swaps);
    let mut changes = Vec::new();
    for Swappable { range, group } in &found {
        // Where the text has "is not", the "is" in it is not changed on its own.
        let is_part_of_longer = found
            .iter()
            .any(|other| other.range != *range && other.range.start <= range.start && range.end <= other.range.end);
        if is_part_of_longer {
            continue;
        }
        for new in group.iter().filter(|new| **new != lower[range.clone()]) {
            changes.push(Change { range: range.clone(), new: in_case_of(text, range.start, new) });
        }
    }
    changes
}

fn swappable_words<'a>(lower: &str, swaps: &'a [Vec<String>]) -> Vec<Swappable<'a>> {
    let mut found = Vec::new();
    for group in swaps {
        for words in group {
            for (start, _) in lower.match_indices(words.as_str()) {
                let end = start + words.len();
                let is_inside_word =
                    lower[..start].ends_with(char::is_alphanumeric) || lower[end..].starts_with(char::is_alphanumeric);
                if !is_inside_word {
                    found.push(Swappable { range: start..end, group });
                }
            }
        }
    }
    found.compact_sort_by_key(|swappable| swappable.range.start);
    found
}

/// A word in the letter case that `text` has at `start`.
fn in_case_of(text: &str, start: usize, word: &str) -> String {
    if !text.contains(char::is_lowercase) {
        word.to_uppercase()
    } else if text[start..].starts_with(char::is_uppercase) {
        let (first, rest) = word.split_at(word.ceil_char_boundary(1));
        first.to_uppercase() + rest
    } else {
        word.to_owned()
    }
}
