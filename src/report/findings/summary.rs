//! The counts at the end of a run.

use std::ops::AddAssign;

use super::formats::Checked;
use crate::base::diagnostic::Diagnostic;
use crate::base::words::counted;
use crate::engine::puzzle::Verdict;
use crate::tools::explain::Level;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    /// Every result, drafts and broken files included.
    pub results: usize,
    /// The results that could be told to be puzzles.
    pub puzzles: usize,
    pub failed: usize,
    pub skipped: usize,
    pub warnings: usize,
    /// How many had an expected answer, and one of their own to compare it with.
    compared: usize,
    /// In the order of [`Verdict::ALL`].
    verdicts: [usize; Verdict::ALL.len()],
    /// In the order of [`Level::ALL`].
    levels: [usize; Level::ALL.len()],
}

impl Tally {
    pub fn count(&mut self, checked: &Checked) {
        self.results += 1;
        self.puzzles += usize::from(checked.record.holds_puzzle);
        self.failed += usize::from(!checked.ok);
        let Some(outcome) = &checked.outcome else { return self.skipped += 1 };
        let has_answer = || outcome.verdict() == Verdict::Unique || (checked.ok && outcome.likely_world().is_some());
        self.compared += usize::from(checked.record.puzzle.answer.is_some() && has_answer());
        self.warnings += checked.warnings().count();
        self.verdicts[outcome.verdict() as usize] += 1;
        if let Some(difficulty) = checked.difficulty.flatten() {
            self.levels[difficulty.level as usize] += 1;
        }
    }

    /// A warning if every puzzle was a draft, since such a run passes whatever the puzzles are.
    pub fn nothing_checked(&self) -> Option<Diagnostic> {
        if self.skipped == 0 || self.skipped < self.results {
            return None;
        }
        let warning = Diagnostic::warning("nothing-checked", "nothing was checked: every puzzle is marked as a draft");
        Some(warning.help("to have a puzzle checked, leave its `skip` empty, or write `no`"))
    }

    /// Two lines: the verdicts, and then how the run went.
    pub fn summary(&self) -> String {
        let verdicts =
            self.verdicts.into_iter().zip(Verdict::ALL.map(Verdict::name)).chain([(self.skipped, "skipped")]);
        let verdicts: Vec<_> =
            verdicts.filter(|&(count, _)| count > 0).map(|(count, name)| format!("{count} {name}")).collect();
        let passed = self.results - self.failed - self.skipped;
        let warnings =
            if self.warnings > 0 { format!(", {}", counted(self.warnings, "warning")) } else { String::new() };
        let levels = self.levels.iter().zip(Level::ALL).map(|(count, level)| format!("{count} {}", level.name()));
        let levels =
            if self.levels == [0; 3] { String::new() } else { format!(" ({})", levels.collect::<Vec<_>>().join(", ")) };
        format!(
            "{}: {}{levels}\n{passed} passed, {} failed{warnings}; {} compared\n",
            counted(self.results, "puzzle"),
            verdicts.join(", "),
            self.failed,
            counted(self.compared, "expected answer"),
        )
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
        self.levels.iter_mut().zip(other.levels).for_each(|(count, more)| *count += more);
        self.verdicts.iter_mut().zip(other.verdicts).for_each(|(count, more)| *count += more);
    }
}
