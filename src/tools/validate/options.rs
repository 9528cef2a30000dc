//! What a validator checks, and how much it says.

use crate::engine::outcome::Limits;
use crate::tools::facts::Rules;
use crate::tools::lint::Lint;

/// What a [`Validator`](super::Validator) checks. By default it neither lints nor rates puzzles.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub struct Options {
    pub(super) limits: Limits,
    pub(super) assume_solvable: bool,
    pub(super) lint: bool,
    pub(super) allowed: Vec<Lint>,
    pub(super) deny_warnings: bool,
    pub(super) difficulty: bool,
    pub(super) max_diagnoses: usize,
    pub(super) repairs: bool,
    pub(super) tally_only: bool,
    pub(super) lists_candidates: bool,
    pub(super) rules: Rules,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            limits: Limits { max_worlds: 0, ..Limits::default() },
            assume_solvable: false,
            lint: false,
            allowed: Vec::new(),
            deny_warnings: false,
            difficulty: false,
            max_diagnoses: 100,
            repairs: true,
            tally_only: false,
            lists_candidates: true,
            rules: Rules::default(),
        }
    }
}

impl Options {
    /// How far each search goes. The default lists no worlds, and has the usual timeout.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Lets an ambiguous puzzle pass when its likely answer is the expected one.
    pub fn assume_solvable(self, assume_solvable: bool) -> Self {
        Self { assume_solvable, ..self }
    }

    /// Lints the puzzles that are as expected.
    pub fn lint(self, lint: bool) -> Self {
        Self { lint, ..self }
    }

    /// Turns some lints off, beside those already allowed.
    pub fn allow(mut self, lints: impl IntoIterator<Item = Lint>) -> Self {
        self.allowed.extend(lints);
        self
    }

    /// Has a [`Set`](super::Set) report each `warning` and `error` that these rules derive. An error fails its puzzle.
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Fails a puzzle that has any warning.
    pub fn deny_warnings(self, deny_warnings: bool) -> Self {
        Self { deny_warnings, ..self }
    }

    /// Rates each puzzle that has one answer.
    pub fn difficulty(self, difficulty: bool) -> Self {
        Self { difficulty, ..self }
    }

    /// How many failures of a [`Set`](super::Set) get a [`Diagnosis`](super::Diagnosis). The default is 100.
    pub fn max_diagnoses(self, max_diagnoses: usize) -> Self {
        Self { max_diagnoses, ..self }
    }

    /// Searches for the [`Repair`](super::Repair)s of each diagnosis, which is most of its cost. On by default.
    pub fn repairs(self, repairs: bool) -> Self {
        Self { repairs, ..self }
    }

    /// Whether [`Outcome::candidates`](crate::Outcome::candidates) will be shown, as it is in JSON. If not, only a few
    /// answers of an ambiguous maze are listed.
    pub fn lists_candidates(self, lists_candidates: bool) -> Self {
        Self { lists_candidates, ..self }
    }

    /// Does only the work that a [`Tally`](super::Tally) needs: failures get no message and no diagnosis, a
    /// sentence that cannot be read gets no advice, and a search may stop at its second answer.
    pub fn tally_only(self, tally_only: bool) -> Self {
        Self { tally_only, ..self }
    }
}
