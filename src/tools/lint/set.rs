//! The lints that look across a whole set.

use std::collections::BTreeMap;
use std::fmt::Write;

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::wording::{name_of, plain};
use super::{Lint, Linter};
use crate::base::diagnostic::Diagnostic;
use crate::base::hash::StableHasher;
use crate::engine::outcome::Outcome;
use crate::family::Puzzle;
use crate::tools::fingerprint::logic_hash;

/// What [`SetLints`] needs to know of one puzzle. It is costly to work out, and any thread can do that.
pub(crate) struct Fingerprint {
    wording: u64,
    logic: Option<u64>,
    /// Whether to warn if the puzzle repeats an earlier one. Later ones are compared with it either way.
    must_be_new: bool,
    /// The boxes that are the answer, if the puzzle counts towards [`Lint::Lopsided`].
    answer: Vec<String>,
}

impl Fingerprint {
    pub fn new(linter: &Linter, puzzle: &Puzzle, outcome: &Outcome) -> Self {
        let is_counted = linter.is_on(Lint::Lopsided, puzzle) && puzzle.row().is_some();
        Self {
            wording: wording_hash(puzzle),
            logic: outcome.grounded().map(logic_hash),
            must_be_new: linter.is_on(Lint::Duplicate, puzzle),
            answer: match is_counted.then(|| outcome.answer()).flatten() {
                Some(Value::Array(boxes)) => boxes.iter().map(plain).collect(),
                answer => answer.iter().map(plain).collect(),
            },
        }
    }
}

/// The puzzles so far, as two hashes and a name each.
#[derive(Default)]
pub(crate) struct SetLints {
    /// For each hash, where in `names` the name of the first puzzle to have it starts.
    first_with_hash: FxHashMap<u64, usize>,
    /// The names, each ended by a NUL. For a huge set, one string takes far less memory than one for each.
    names: String,
    /// How often each box is the answer.
    answers: BTreeMap<String, usize>,
    /// How many puzzles those answers come from. With several prizes, each puzzle gives several.
    answered: usize,
}

impl SetLints {
    /// Takes in the next puzzle, and warns if it repeats an earlier one.
    pub fn add(&mut self, puzzle: &Puzzle, fingerprint: Fingerprint) -> Option<Diagnostic> {
        self.answered += usize::from(!fingerprint.answer.is_empty());
        for answer in fingerprint.answer {
            *self.answers.entry(answer).or_default() += 1;
        }
        let name_start = self.names.len();
        let (earlier, how) = if let Some(earlier) = self.earlier_with(fingerprint.wording, name_start) {
            (earlier, "word for word")
        } else {
            let id = puzzle.id.as_deref().unwrap_or("the one").replace('\0', "");
            write!(self.names, "{id} at {}\0", puzzle.place).expect("a string can be written to");
            let earlier = self.earlier_with(fingerprint.logic?, name_start)?;
            (earlier, if puzzle.row().is_some() { "in other words or in another order" } else { "in other words" })
        };
        if !fingerprint.must_be_new {
            return None;
        }
        let (earlier_name, _) = self.names[earlier..].split_once('\0')?;
        Some(Lint::Duplicate.warning(format!("{} repeats {earlier_name}, {how}", name_of(puzzle))).at(&puzzle.place))
    }

    /// Where the name of an earlier puzzle with this hash starts. If there is none, the hash is given `name_start`.
    fn earlier_with(&mut self, hash: u64, name_start: usize) -> Option<usize> {
        let first = *self.first_with_hash.entry(hash).or_insert(name_start);
        if first == name_start { None } else { Some(first) }
    }

    /// A warning if one of the `boxes` is the answer so often that always opening it pays.
    pub fn lopsided(&self, boxes: &[String]) -> Option<Diagnostic> {
        let (favourite, &count) = self.answers.iter().max_by_key(|&(_, count)| count)?;
        let total = self.answered;
        let prizes = self.answers.values().sum::<usize>() / total;
        if prizes >= boxes.len() {
            return None;
        }
        let fair_share = prizes as f64 / boxes.len() as f64;
        let excess = count as f64 / total as f64 - fair_share;
        // It is at least a third of the way from its fair share to all of the answers.
        let is_heavy = excess >= (1.0 - fair_share) / 3.0;
        // Three standard deviations, so that a small set is not blamed for chance.
        let is_beyond_chance = excess >= 3.0 * (fair_share * (1.0 - fair_share) / total as f64).sqrt();
        if !is_heavy || !is_beyond_chance {
            return None;
        }
        let counts: Vec<_> =
            boxes.iter().map(|name| format!("{name} {}", self.answers.get(name).unwrap_or(&0))).collect();
        let warning = Lint::Lopsided
            .warning(format!("the answer is {favourite} in {count} of {total} puzzles"))
            .note(format!("answers: {}", counts.join(", ")))
            .help("mirror or relabel some of them, so that guessing does not pay");
        Some(warning)
    }
}

fn wording_hash(puzzle: &Puzzle) -> u64 {
    let mut hasher = StableHasher::default();
    puzzle.body.family().hash_wording(&puzzle.body, &mut hasher);
    if let Some(rules) = puzzle.body.house_rules() {
        hasher.bytes(b"\0");
        rules.iter().for_each(|rule| hasher.words(&rule.text));
    }
    hasher.finish()
}
