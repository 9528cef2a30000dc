//! Words an inference from a statement, which may be true or false.

use crate::family::speech::Subject;
use crate::logic::program::{Constraint, Literal, StatementId};
use crate::tools::explain::proof::{Inference, Reasoning};
use crate::tools::explain::prose::Writer;
use crate::tools::explain::reasons::ReasonKind;
use crate::tools::explain::wording::Use;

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
        match &self.unsaid(self.notes_on(statement, inference))[..] {
            [] => sentences,
            notes => sentences + &self.wording.say("afterthought", &[("notes", &notes.join("; "))]),
        }
    }

    /// Whether the `known` facts make a statement true or false, and nothing more need be said of it.
    pub fn is_evident(&mut self, inference: &Inference, known: &[Literal]) -> bool {
        let (Some(statement), Reasoning::Evaluated(_)) = (self.statement(inference), inference.reasoning) else {
            return false;
        };
        inference.givens.iter().all(|given| known.contains(given)) && self.needs_no_comment(statement, inference)
    }

    /// `Then blue ("…") and white ("…") are false, and black ("…") is true.`
    pub fn of_evaluations(&mut self, run: &[&Inference]) -> String {
        let wording = self.wording;
        let mut clauses = Vec::new();
        let first_is_true = run[0].reasoning == Reasoning::Evaluated(true);
        for truth in [first_is_true, !first_is_true] {
            let found = run.iter().filter(|inference| inference.reasoning == Reasoning::Evaluated(truth));
            let statements: Vec<_> = found.filter_map(|inference| self.statement(inference)).collect();
            if !statements.is_empty() {
                clauses
                    .push(wording.are(statements.into_iter().map(|statement| self.named(statement)).collect(), truth));
            }
        }
        let givens = self.unless_just_said(&run[0].givens);
        self.fill("evaluated", &givens, run[0], &[("facts", &wording.list(clauses))])
    }

    fn needs_no_comment(&mut self, statement: StatementId, inference: &Inference) -> bool {
        inference.ties.is_empty()
            && self.needs_no_introduction(statement, inference)
            && self.reason_to_add(statement, &inference.givens).is_none()
    }

    /// A reason that the givens do not make plain, as they do the witness of a statement that only lists facts.
    fn reason_to_add(&mut self, statement: StatementId, givens: &[Literal]) -> Option<String> {
        let reason = self.reasons.why(statement, givens)?;
        let meaning = self.wording.graph.program.statements[statement].meaning;
        let lists_facts = [meaning, !meaning].into_iter().any(|said| self.wording.graph.as_facts(said).is_some());
        let is_plain = lists_facts && matches!(reason.kind, ReasonKind::Witness | ReasonKind::OwnWitness);
        (!is_plain).then_some(reason.text)
    }

    /// What the statement says is the same in every world.
    fn fixed(&mut self, statement: StatementId, value: bool, inference: &Inference) -> String {
        let reason = self.why_fixed(statement, value);
        let facts = self.finding_with_rules(statement, value, inference);
        let introduction = self.introduce(statement, self.notes_on(statement, inference));
        introduction + &self.wording.say("fixed", &[("reason", &reason), ("facts", &facts)])
    }

    /// Why a statement has the same truth in every world.
    pub(super) fn why_fixed(&mut self, statement: StatementId, value: bool) -> String {
        let wording = self.wording;
        let mut reasons = self.observations(statement);
        let notes = wording.notes(statement, Use::fixed(value));
        match (wording.subject(statement), &notes[..]) {
            // Where there is nothing to look up or to work out, the way that it is read is the whole reason.
            (Subject::Surroundings, [note]) if reasons.is_empty() => reasons.push(note.clone()),
            (Subject::Prize, _) if !wording.graph.program.statements[statement].meaning.is_constant() => {
                reasons.push(wording.say("one_prize", &[]));
            }
            (Subject::BothTruths, _) if !value => reasons.push(wording.say("not_both_truths", &[])),
            _ if reasons.is_empty() => {
                reasons.push(wording.say(if value { "cannot_fail" } else { "cannot_hold" }, &[]))
            }
            _ => {}
        }
        self.said.extend(reasons.clone());
        wording.list(reasons)
    }

    /// The givens settle what the statement says.
    fn evaluated(&mut self, statement: StatementId, value: bool, inference: &Inference) -> String {
        let wording = self.wording;
        if self.needs_no_comment(statement, inference) {
            return self.of_evaluations(&[inference]);
        }
        let reason = self.reason_to_add(statement, &inference.givens);
        let mut facts = self.finding_with_rules(statement, value, inference);
        if let Some(reason) = reason {
            facts = wording.say("reason_and", &[("reason", &reason), ("facts", &facts)]);
        }
        let introduction = self.introduce_in_full(statement, self.notes_on(statement, inference));
        let givens = self.unless_just_said(&inference.givens);
        introduction + &self.fill("evaluated", &givens, inference, &[("facts", &facts)])
    }

    /// What follows once a statement is found to have this value, with the rules about roles that have not been said.
    fn finding_with_rules(&mut self, statement: StatementId, value: bool, inference: &Inference) -> String {
        let wording = self.wording;
        let facts = wording.facts(&inference.facts);
        if inference.ties.is_empty() {
            return facts;
        }
        let rules = self.aside(self.tie_rules(inference));
        let it = if self.quoted.contains(&statement.label()) {
            wording.what_is_said(statement)
        } else {
            wording.say("that", &[])
        };
        wording
            .say("role_found", &[("it", &it), ("value", &wording.value(value)), ("facts", &facts), ("rules", &rules)])
    }

    pub(super) fn tie_rules(&self, inference: &Inference) -> Vec<String> {
        let wording = self.wording;
        let in_words = |tie: &Constraint| wording.standing_rule(tie.label).unwrap_or_else(|| wording.quote(tie.label));
        let mut rules: Vec<_> = inference.ties.iter().map(in_words).collect();
        rules.dedup();
        rules
    }
}
