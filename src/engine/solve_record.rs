//! Outcomes that carry messages from before and after the search.

use std::sync::{Arc, OnceLock};

use super::Engine;
use super::outcome::{Limits, Outcome};
use super::records::{Reason, Record};
use crate::base::diagnostic::Diagnostic;
use crate::base::sorting::CompactSort;
use crate::family::{Legend, Verdict};
use crate::input::account::Account;
use crate::language::phrasebook::words::capitalised;
use crate::solve::Extent;

impl Engine {
    /// Solves a record's puzzle, and puts the reader's messages first among the outcome's.
    ///
    /// A record that the reader refused is unreadable, like a puzzle that the phrasebook refuses. So is one that has no
    /// single answer without some sentence that was set aside as [doubtful](Reason::Doubtful).
    pub fn solve_record(&self, record: &Record, limits: &Limits) -> Outcome {
        self.solve_record_to(Extent::Worlds(limits.max_worlds), record, limits)
    }

    /// The same, for an outcome that is only to be shown as [text](crate::report::solution).
    ///
    /// That draws an ambiguous maze once, so only enough of its answers are listed to mark every cell that can differ.
    pub fn solve_record_for_text(&self, record: &Record, limits: &Limits) -> Outcome {
        if record.puzzle.body.family().draws_answers() {
            self.solve_record_to(Extent::Differences, record, limits)
        } else {
            self.solve_record(record, limits)
        }
    }

    pub(crate) fn solve_record_to(&self, extent: Extent, record: &Record, limits: &Limits) -> Outcome {
        self.outcome_of_record(record, || self.solve_to(extent, &record.puzzle, limits))
    }

    /// The same, where `solve` solves the record's puzzle.
    pub(crate) fn outcome_of_record(&self, record: &Record, solve: impl FnOnce() -> Outcome) -> Outcome {
        let mut outcome =
            if record.is_broken() { Outcome::unreadable(self.family(&record.puzzle), Vec::new()) } else { solve() };
        let is_unsettled = matches!(outcome.verdict(), Verdict::Ambiguous | Verdict::Contradictory);
        let doubtful = record.account.set_aside.iter().filter(|aside| aside.reason == Reason::Doubtful);
        let refusals: Vec<_> =
            doubtful.filter(|_| is_unsettled && record.puzzle.verdict.is_none()).map(|aside| aside.refusal()).collect();
        let is_refused = |warning: &&Diagnostic| refusals.iter().any(|refusal| refusal.place == warning.place);
        let messages: Vec<_> = record.diagnostics.iter().filter(|warning| !is_refused(warning)).cloned().collect();
        if !refusals.is_empty() {
            outcome = Outcome::unreadable(self.family(&record.puzzle), refusals);
        }
        if !messages.is_empty() {
            outcome.diagnostics.splice(..0, messages);
        }
        let mut account = record.account.clone();
        for sentence in outcome.legend().map(Legend::house_setting).unwrap_or_default() {
            Arc::make_mut(&mut account).restate(capitalised(&sentence));
        }
        let of_story = outcome.legend().map(Legend::account).unwrap_or_default();
        if of_story != Account::default() {
            let account = Arc::make_mut(&mut account);
            account.understood.extend(of_story.understood);
            account.set_aside.extend(of_story.set_aside);
            account.set_aside.compact_sort_by_key(|aside| (aside.text.place.line, aside.text.place.column));
        }
        outcome.account = Some(account);
        outcome
    }
}

impl Outcome {
    /// The outcome of input that never became a puzzle: unreadable, and of no family.
    pub fn refused(reasons: Vec<Diagnostic>) -> Self {
        Self::unreadable("", reasons)
    }

    /// Adds a message after the outcome's own, so that its reports show it too.
    pub fn add_diagnostic(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
        self.worded_diagnostics = OnceLock::new();
    }
}
