//! The lints that look across a whole set.

use std::collections::BTreeMap;
use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::fingerprint::wording_hash;
use super::{Lint, logic_hash};
use crate::base::diagnostic::Diagnostic;
use crate::engine::outcome::Outcome;
use crate::engine::puzzle::{Body, Puzzle};
use crate::report::findings::name_of;
use crate::report::solution::plain;

/// What a [`Set`] needs to know of one puzzle.
pub(crate) struct Entry {
    wording: u64,
    logic: Option<u64>,
    must_be_new: bool,
    /// The box that holds the prize, if that counts towards the set's lean.
    answer: Option<String>,
}

impl Entry {
    pub(super) fn new(puzzle: &Puzzle, outcome: &Outcome, must_be_new: bool, counts_to_lean: bool) -> Self {
        let answer = outcome.answer().filter(|_| counts_to_lean && matches!(puzzle.body, Body::Boxes(_)));
        Self {
            wording: wording_hash(puzzle),
            logic: outcome.grounded().and_then(|grounded| logic_hash(&grounded.program)),
            must_be_new,
            answer: answer.as_ref().map(plain),
        }
    }
}

/// The puzzles so far, as two hashes and a name each.
#[derive(Default)]
pub(crate) struct Set {
    /// For each hash, where in `names` the first puzzle to have it is named.
    first: FxHashMap<u64, usize>,
    /// Each ends with a NUL.
    names: String,
    answers: BTreeMap<String, usize>,
}

impl Set {
    /// Takes in the next puzzle, and warns if it repeats an earlier one.
    pub fn add(&mut self, puzzle: &Puzzle, entry: Entry) -> Option<Diagnostic> {
        if let Some(answer) = entry.answer {
            *self.answers.entry(answer).or_default() += 1;
        }
        let new = self.names.len();
        let mut first_with = |hash| Some(*self.first.entry(hash).or_insert(new)).filter(|&first| first != new);
        let (first, how) = match first_with(entry.wording) {
            Some(first) => (Some(first), "word for word"),
            None => {
                let first = entry.logic.and_then(first_with);
                let id = puzzle.id.as_deref().unwrap_or("the one");
                write!(self.names, "{} at {}\0", id.replace('\0', ""), puzzle.place).ok()?;
                (
                    first,
                    if matches!(puzzle.body, Body::Boxes(_)) { "in other words or mirrored" } else { "in other words" },
                )
            }
        };
        let earlier = self.names[first.filter(|_| entry.must_be_new)?..].split('\0').next()?;
        Some(Lint::Duplicate.warning(format!("{} repeats {earlier}, {how}", name_of(puzzle))).at(&puzzle.place))
    }

    /// A warning if one box has so many of the answers that always opening it pays.
    pub fn lean(&self, engine: &crate::Engine) -> Option<Diagnostic> {
        let (favourite, &count) = self.answers.iter().max_by_key(|&(_, count)| count)?;
        let boxes = engine.boxes();
        let total: usize = self.answers.values().sum();
        let (share, fair) = (count as f64 / total as f64, 1.0 / boxes.len() as f64);
        let is_heavy = share - fair >= (1.0 - fair) / 3.0;
        // Three standard deviations, so that a small set is not blamed for chance.
        let is_beyond_chance = share - fair >= 3.0 * (fair * (1.0 - fair) / total as f64).sqrt();
        let counts: Vec<_> =
            boxes.iter().map(|name| format!("{name} {}", self.answers.get(name).unwrap_or(&0))).collect();
        (is_heavy && is_beyond_chance).then(|| {
            Lint::Lopsided
                .warning(format!("the answer is {favourite} in {count} of {total} puzzles"))
                .note(format!("answers: {}", counts.join(", ")))
                .help("mirror or relabel some of them, so that guessing does not pay")
        })
    }
}
