//! The part of checking that depends on the order of the records.

use super::diagnosis::{diagnose, diagnose_without_repairs};
use super::own_rules::OwnRules;
use super::{Checked, Validator};
use crate::base::diagnostic::{Diagnostic, Place};
use crate::tools::lint::set::SetLints;

/// Takes a validator's results in order, to find duplicates, run the user's rules and diagnose the first failures.
pub struct Set<'a> {
    validator: &'a Validator,
    lints: SetLints,
    rules: OwnRules,
    /// The failures so far that could have had a diagnosis.
    failures: usize,
}

impl<'a> Set<'a> {
    /// An empty set, for the results of this validator.
    pub fn new(validator: &'a Validator) -> Self {
        Self { validator, lints: SetLints::default(), rules: OwnRules::default(), failures: 0 }
    }

    /// Completes the next result: warns if it repeats an earlier puzzle, or diagnoses its failure.
    pub fn add(&mut self, checked: &mut Checked) {
        if let Some(fingerprint) = checked.fingerprint.take()
            && let Some(duplicate) = self.lints.add(checked.puzzle(), fingerprint)
        {
            checked.add_warning(duplicate);
        }
        if std::mem::take(&mut checked.awaits_rules) {
            self.rules.check(self.validator, checked);
        }
        if checked.awaits_diagnosis() && !self.validator.options.tally_only {
            self.failures += 1;
            if !self.is_past_max_diagnoses() {
                self.add_diagnosis(checked);
            }
        }
    }

    /// Counts a record that starts here and is not checked, so that later ones keep their `puzzle_number`.
    pub fn pass_over(&mut self, place: &Place) {
        self.rules.count(place);
    }

    /// What is wrong with the user's rules, going by the puzzles so far: a name that none has, or that one has taken.
    pub fn faults_in_rules(&self) -> Vec<Diagnostic> {
        [self.rules.faults(), self.validator.options.rules.mistyped_reports()].concat()
    }

    /// Whether some failure got no diagnosis because of [`Options::max_diagnoses`](super::Options::max_diagnoses).
    pub fn is_past_max_diagnoses(&self) -> bool {
        self.failures > self.validator.options.max_diagnoses
    }

    /// The warning of [`Lint::Lopsided`](crate::lint::Lint::Lopsided), if the puzzles so far deserve it.
    pub fn lopsided(&self) -> Option<Diagnostic> {
        self.lints.lopsided(self.validator.engine.boxes())
    }

    fn add_diagnosis(&self, checked: &mut Checked) {
        let Validator { engine, options, .. } = self.validator;
        let Some(outcome) = &mut checked.outcome else { return };
        let puzzle = &checked.record.puzzle;
        let diagnosis = if options.repairs {
            diagnose(engine, puzzle, outcome, &options.limits)
        } else {
            diagnose_without_repairs(puzzle, outcome, &options.limits)
        };
        let Some(diagnosis) = diagnosis else { return };
        // The check gave the same error without its notes.
        if let Some(brief) = outcome.diagnostics.iter_mut().rfind(|brief| brief.code == diagnosis.error.code) {
            *brief = diagnosis.error.clone();
        }
        checked.diagnosis = Some(Box::new(diagnosis));
    }
}
