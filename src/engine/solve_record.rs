//! Outcomes that carry messages from before and after the search.

use std::sync::OnceLock;

use super::Engine;
use super::outcome::{Limits, Outcome};
use super::records::Record;
use crate::base::diagnostic::Diagnostic;
use crate::solve::Extent;

impl Engine {
    /// Solves a record's puzzle, and puts the reader's messages first among the outcome's.
    ///
    /// A record that the reader refused is unreadable, like a puzzle that the phrasebook refuses.
    pub fn solve_record(&self, record: &Record, limits: &Limits) -> Outcome {
        self.solve_record_to(Extent::Worlds(limits.max_worlds), record, limits)
    }

    pub(crate) fn solve_record_to(&self, extent: Extent, record: &Record, limits: &Limits) -> Outcome {
        let mut outcome = if record.is_broken() {
            Outcome::unreadable(self.family(&record.puzzle), Vec::new())
        } else {
            self.solve_to(extent, &record.puzzle, limits)
        };
        if !record.diagnostics.is_empty() {
            outcome.diagnostics.splice(..0, record.diagnostics.iter().cloned());
        }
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
