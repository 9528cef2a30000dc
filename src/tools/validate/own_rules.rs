//! Runs a designer's own rules on each puzzle of a set.

use std::sync::Arc;

use super::{Checked, Validator};
use crate::base::diagnostic::{Diagnostic, Place, Severity};
use crate::engine::outcome::Limits;
use crate::engine::records::SetAside;
use crate::family::Verdict;
use crate::tools::facts::{Inspection, Options, UnknownNames, WORLDS_TO_QUERY};

#[derive(Default)]
pub(super) struct OwnRules {
    /// The file of the latest record, and that record's number in it.
    file: Option<Arc<str>>,
    number: usize,
    unknown: UnknownNames,
    /// Why the rules could not be run on some puzzle.
    fault: Option<Diagnostic>,
}

impl OwnRules {
    /// Counts the record that starts here.
    pub fn count(&mut self, place: &Place) {
        if self.file.as_deref() != place.path() {
            (self.file, self.number) = (place.path().map(Arc::from), 0);
        }
        self.number += 1;
    }

    pub fn check(&mut self, validator: &Validator, checked: &mut Checked) {
        self.count(&checked.record.puzzle.place);
        let labels = checked.record.account.set_aside.iter().filter_map(SetAside::label);
        checked.read_by_rules =
            labels.filter(|label| validator.options.rules.reads_field(label)).map(String::from).collect();
        let Some(outcome) = checked.outcome.as_mut().filter(|outcome| outcome.verdict() != Verdict::Unreadable) else {
            return;
        };
        let Validator { engine, options, .. } = validator;
        let limits = Limits { max_worlds: options.limits.max_worlds.max(WORLDS_TO_QUERY), ..options.limits };
        let options = Options::default().limits(limits).rules(options.rules.clone()).number(self.number);
        let messages = match Inspection::of_record(engine, &checked.record, options).map(|mut facts| facts.reports()) {
            Ok(Ok((messages, unknown))) => {
                self.unknown.narrow(unknown);
                messages
            }
            Ok(Err(fault)) => {
                self.fault = Some(fault);
                return;
            }
            Err(errors) => errors,
        };
        checked.breaks_rules = messages.iter().any(|message| message.severity == Severity::Error);
        messages.into_iter().for_each(|message| outcome.add_diagnostic(message));
    }

    pub fn faults(&self) -> Vec<Diagnostic> {
        self.fault.iter().cloned().chain(self.unknown.clone().into_diagnostics()).collect()
    }
}
