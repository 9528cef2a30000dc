//! The result of checking one record.

use super::Diagnosis;
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::engine::outcome::Outcome;
use crate::engine::records::Record;
use crate::family::{Puzzle, Verdict};
use crate::tools::explain::Difficulty;
use crate::tools::lint::set::Fingerprint;

/// A record and what came of checking it.
pub struct Checked {
    pub(crate) record: Record,
    pub(super) outcome: Option<Outcome>,
    /// The family of a draft, which has no outcome to give it. Empty for any other puzzle.
    pub(super) draft_family: String,
    pub(super) is_expected: bool,
    /// Whether a set has yet to run the user's rules on it.
    pub(super) awaits_rules: bool,
    /// The labels of the columns and keys that those have read.
    pub(super) read_by_rules: Vec<String>,
    /// Whether they derived an error.
    pub(super) breaks_rules: bool,
    pub(super) denies_warnings: bool,
    /// Whether a difficulty was asked for.
    pub(crate) is_rated: bool,
    pub(super) difficulty: Option<Difficulty>,
    /// Kept until a set takes it.
    pub(super) fingerprint: Option<Fingerprint>,
    pub(super) diagnosis: Option<Box<Diagnosis>>,
}

impl Checked {
    /// The puzzle, as far as it could be read.
    pub fn puzzle(&self) -> &Puzzle {
        &self.record.puzzle
    }

    /// Whether the reader found an error, so that the puzzle's body is not to be trusted.
    pub fn is_broken(&self) -> bool {
        self.record.is_broken()
    }

    /// What solving the puzzle gave, with every message about it. None for a draft.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Whether the puzzle passes: it is a draft, or it is as its author expects, with no error from the user's rules
    /// and no warning that is denied.
    pub fn is_ok(&self) -> bool {
        self.is_expected && !self.breaks_rules && !(self.denies_warnings && self.warnings().next().is_some())
    }

    /// How hard the puzzle is, if that was asked for and its one answer was proved in time.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    /// The evidence for a failure and what would mend it, once a [`Set`](super::Set) has added that.
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.diagnosis.as_deref()
    }

    /// The messages worth a person's time: no notes, and no errors that the author expects.
    pub fn findings(&self) -> impl Iterator<Item = &Diagnostic> {
        let is_ok = self.is_ok();
        self.diagnostics().iter().filter(move |diagnostic| match diagnostic.severity {
            Severity::Error => !is_ok,
            Severity::Warning => true,
            Severity::Note => false,
        })
    }

    /// Whether a [`Set`](super::Set) has yet to compare this puzzle with the others, or to run the user's rules on it.
    ///
    /// A result that awaits neither this nor a diagnosis need not go through the set, so its thread can finish it.
    pub fn awaits_set_lints(&self) -> bool {
        self.fingerprint.is_some() || self.awaits_rules
    }

    /// Whether this is a failure that a [`Set`](super::Set) would diagnose, until it reaches its limit.
    pub fn awaits_diagnosis(&self) -> bool {
        let verdict = self.outcome().map(Outcome::verdict);
        !self.is_expected
            && self.diagnosis.is_none()
            && matches!(verdict, Some(Verdict::Ambiguous | Verdict::Contradictory))
    }

    pub(crate) fn family(&self) -> &str {
        self.outcome().map_or(&self.draft_family, Outcome::family)
    }

    pub(crate) fn diagnostics(&self) -> &[Diagnostic] {
        self.outcome().map_or(&[], Outcome::full_diagnostics)
    }

    pub(super) fn warnings(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics().iter().filter(|diagnostic| diagnostic.severity == Severity::Warning)
    }

    /// A draft gets no warnings.
    pub(crate) fn add_warning(&mut self, warning: Diagnostic) {
        if let Some(outcome) = &mut self.outcome {
            outcome.diagnostics.push(warning);
        }
    }
}
