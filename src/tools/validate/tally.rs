//! The counts at the end of a run.

use std::ops::AddAssign;

use super::{Checked, Unread};
use crate::base::diagnostic::Diagnostic;
use crate::family::Verdict;
use crate::tools::explain::Level;

/// Counts of results. Those of the parts of a set can be added together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Every result, drafts and broken files included.
    pub results: usize,
    /// The results that could be told to be puzzles.
    pub puzzles: usize,
    /// The results that did not pass.
    pub failed: usize,
    /// The drafts.
    pub skipped: usize,
    /// The warnings of all the results.
    pub warnings: usize,
    /// The puzzles that had an expected answer, and one of their own to compare it with.
    pub compared: usize,
    /// What was set aside.
    pub unread: Unread,
    /// In the order of [`Verdict::ALL`].
    verdicts: [usize; Verdict::ALL.len()],
    /// In the order of [`Level::ALL`].
    levels: [usize; Level::ALL.len()],
}

impl Tally {
    /// Counts a result to which nothing more will be added.
    pub fn count(&mut self, checked: &Checked) {
        let is_ok = checked.is_ok();
        self.results += 1;
        for aside in &checked.record.account.set_aside {
            if !checked.read_by_rules.iter().any(|label| aside.label() == Some(label)) {
                self.unread.add(aside);
            }
        }
        self.puzzles += usize::from(checked.record.holds_puzzle);
        self.failed += usize::from(!is_ok);
        let Some(outcome) = checked.outcome() else {
            self.skipped += 1;
            return;
        };
        if checked.puzzle().answer.is_some() {
            let has_answer = outcome.verdict() == Verdict::Unique || (is_ok && outcome.likely_world().is_some());
            self.compared += usize::from(has_answer);
        }
        self.warnings += checked.warnings().count();
        self.verdicts[outcome.verdict() as usize] += 1;
        if let Some(difficulty) = checked.difficulty() {
            self.levels[difficulty.level as usize] += 1;
        }
    }

    /// How many puzzles were checked and passed.
    pub fn passed(&self) -> usize {
        self.results - self.failed - self.skipped
    }

    /// How many puzzles have this verdict.
    pub fn with_verdict(&self, verdict: Verdict) -> usize {
        self.verdicts[verdict as usize]
    }

    /// How many puzzles were rated at this level.
    pub fn with_level(&self, level: Level) -> usize {
        self.levels[level as usize]
    }

    /// A warning if every puzzle was a draft, since such a run passes whatever the puzzles are.
    pub fn nothing_checked(&self) -> Option<Diagnostic> {
        if self.skipped == 0 || self.skipped < self.results {
            return None;
        }
        let warning = Diagnostic::warning("nothing-checked", "nothing was checked: every puzzle is marked as a draft");
        Some(warning.help("to have a puzzle checked, leave its `skip` empty, or write `no`"))
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.results += other.results;
        self.puzzles += other.puzzles;
        self.failed += other.failed;
        self.skipped += other.skipped;
        self.warnings += other.warnings;
        self.compared += other.compared;
        self.unread += other.unread;
        for (count, more) in self.verdicts.iter_mut().zip(other.verdicts) {
            *count += more;
        }
        for (count, more) in self.levels.iter_mut().zip(other.levels) {
            *count += more;
        }
    }
}
