//! Steps that conclude nothing. They say what a later step will need, so that it is not interrupted.

use super::Writer;
use super::cases::inferences;
use crate::logic::program::StatementId;
use crate::tools::explain::proof::{Case, Inference, Reasoning};
use crate::tools::explain::proof_graph::Kind;

impl Writer<'_, '_> {
    /// Gives the evidence for some cases ahead of them, so that it does not interrupt: a step for each statement.
    pub(super) fn evidence_steps(&mut self, cases: &[&Case]) {
        for inference in cases.iter().flat_map(|case| inferences(case)) {
            self.link_first(inference);
            let Some(statement) = self.statement(inference) else { continue };
            if self.has_brief_evidence(statement) {
                continue;
            }
            let evidence = self.evidence_first([statement]);
            if !evidence.is_empty() {
                self.remark(evidence.trim_end(), &[statement]);
            }
        }
    }

    /// Gives a step of its own to the link between two statements that stand or fall together, if an inference needs it.
    pub(super) fn link_first(&mut self, inference: &Inference) {
        let kind = inference.source.map(|source| self.wording.graph.sources[source].kind);
        if let Some(Kind::Linked(pair) | Kind::Paired(pair, _)) = kind
            && pair.stands_together()
            && self.wording.has_moods()
            && self.supposed.is_none()
            && !self.is_told_alike(pair)
        {
            let link = self.of_pair(pair);
            self.remark(&link, &[pair.first, pair.second]);
        }
    }

    /// Gives a step of its own to the sentences that a true statement rewrites, which are much to take in.
    pub(super) fn rewritings_first(&mut self, inference: &Inference) {
        if let Some(statement) = self.statement(inference)
            && inference.reasoning == Reasoning::Applied(true)
            && self.reasons.needed_rewriting(statement).is_some()
            && !self.is_evidence_said(statement)
        {
            let evidence =
                self.quotation(statement, self.notes_on(statement, inference)) + &self.evidence(statement, None);
            self.remark(evidence.trim_end(), &[statement]);
        }
    }

    /// A step that only says something of some statements, and concludes no fact.
    pub(super) fn remark(&mut self, text: &str, statements: &[StatementId]) {
        self.start_step();
        self.append(text);
        let cited: Vec<_> = statements.iter().map(|statement| self.wording.citation(statement.label())).collect();
        self.current().step.because = cited;
    }
}
