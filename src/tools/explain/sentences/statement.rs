//! Words an inference from a statement, which may be true or false.

use crate::logic::program::StatementId;
use crate::tools::explain::proof::{Inference, Reasoning};
use crate::tools::explain::prose::Writer;

impl Writer<'_, '_> {
    pub(super) fn of_statement(&mut self, statement: StatementId, inference: &Inference) -> String {
        let sentences = match inference.reasoning {
            Reasoning::Fixed(value) => self.fixed(statement, value, inference),
            Reasoning::Evaluated(value) => self.evaluated(statement, value, inference),
            Reasoning::Applied(value) => self.applied(statement, value, inference),
            Reasoning::SelfReferring => self.self_referring(statement, inference),
            _ => self.either_way(statement, inference),
        };
        // A note that did not bear on the statement's first use comes after the use that it does bear on.
        self.notes_due.extend(self.notes_on(statement, inference));
        sentences
    }

    /// A sentence that gives a statement's truth, and then what follows for its speaker by the rules about roles.
    pub(super) fn with_role(&mut self, found: String, inference: &Inference) -> String {
        let wording = self.wording;
        if inference.ties.is_empty() {
            return found;
        }
        let rules = self.aside(self.tie_rules(inference));
        wording.say("role_found", &[("found", &found), ("facts", &wording.facts(&inference.facts)), ("rules", &rules)])
    }

    pub(super) fn tie_rules(&self, inference: &Inference) -> Vec<String> {
        let wording = self.wording;
        let mut rules: Vec<_> = inference.ties.iter().map(|tie| wording.rule_in_words(tie.label)).collect();
        rules.dedup();
        rules
    }
}
