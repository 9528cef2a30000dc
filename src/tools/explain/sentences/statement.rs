//! Words an inference from a statement, which may be true or false.

use crate::family::evidence::Bearer;
use crate::family::speech::Subject;
use crate::logic::program::{Constraint, Literal, StatementId};
use crate::tools::explain::proof::{Inference, Reasoning};
use crate::tools::explain::prose::Writer;
use crate::tools::explain::reasons::Reason;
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
        let givens = self.unless_just_said(&run[0].givens);
        let follows_a_finding = givens.is_empty() && !self.is_just_supposed();
        let mut clauses = Vec::new();
        let first_is_true = run[0].reasoning == Reasoning::Evaluated(true);
        for truth in [first_is_true, !first_is_true] {
            let found = run.iter().filter(|inference| inference.reasoning == Reasoning::Evaluated(truth));
            let found: Vec<_> = found.filter_map(|&inference| Some((self.statement(inference)?, inference))).collect();
            let statements: Vec<_> = found.iter().map(|&(statement, _)| statement).collect();
            if statements.is_empty() {
                continue;
            }
            let names = if statements.iter().all(|statement| self.quoted.contains(&statement.label())) {
                wording.names(&statements)
            } else {
                let mut named =
                    |(statement, inference)| self.named_with(statement, self.notes_on(statement, inference));
                wording.list(found.into_iter().map(&mut named))
            };
            let fillers = [("names", &*names), ("value", &wording.value(truth))];
            clauses.push(if follows_a_finding {
                wording.say("made", &fillers)
            } else {
                wording.say_for(statements.len(), "are", &fillers)
            });
        }
        let template = if follows_a_finding { "makes" } else { "evaluated" };
        self.fill(template, &givens, run[0], &[("facts", &wording.list(clauses))])
    }

    /// Whether the last sentence was the open case's supposition.
    pub(super) fn is_just_supposed(&self) -> bool {
        self.supposed.is_some_and(|(fact, _)| self.just_said.contains(&fact))
    }

    fn needs_no_comment(&mut self, statement: StatementId, inference: &Inference) -> bool {
        inference.ties.is_empty()
            && self.needs_no_introduction(statement)
            && self.reason_to_add(statement, &inference.givens).is_none()
    }

    /// A reason that the givens do not make plain, as they do a witness that they name.
    pub(super) fn reason_to_add(&mut self, statement: StatementId, givens: &[Literal]) -> Option<Reason> {
        let wording = self.wording;
        let reason = self.reasons.why(statement, givens)?;
        let meaning = wording.graph.program.statements[statement].meaning;
        let lists_facts = [meaning, !meaning].into_iter().any(|said| wording.graph.as_facts(said).is_some());
        let is_named = |witness| wording.facts(givens).contains(&wording.bearer(witness));
        let is_plain = reason.witness.is_some_and(|witness| lists_facts || is_named(witness));
        (!is_plain).then_some(reason)
    }

    /// Why the givens settle what a statement says. Empty if that is just what the last sentence ended with.
    pub(super) fn because(&mut self, statement: StatementId, givens: &[Literal]) -> String {
        let restated = self.restated(&self.unless_just_said(givens));
        match self.reason_to_add(statement, givens) {
            Some(Reason { self_contained: Some(text), .. }) if self.distant_steps(givens).is_empty() => text,
            Some(reason) if restated.is_empty() => reason.text,
            Some(reason) => self.wording.say("givens_so", &[("givens", &restated), ("reason", &reason.text)]),
            None => restated,
        }
    }

    /// What the statement says is the same in every world.
    fn fixed(&mut self, statement: StatementId, value: bool, inference: &Inference) -> String {
        let reason = self.why_fixed(statement, value);
        let introduction = self.introduce(statement, self.notes_on(statement, inference));
        introduction + &self.found(statement, value, &reason, inference)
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
        let givens = &inference.givens;
        // Outside a case there is room to bring a statement in with a sentence of its own.
        let has_room = self.supposed.is_none() && !self.quoted.contains(&statement.label());
        if !has_room && inference.ties.is_empty() && self.needs_no_introduction(statement) {
            if self.reason_to_add(statement, givens).is_none() {
                return self.of_evaluations(&[inference]);
            }
            let template = if self.unless_just_said(givens).is_empty() { "then_makes" } else { "which_makes" };
            let because = self.because(statement, givens);
            let name = self.named_with(statement, self.notes_on(statement, inference));
            let fillers = [("because", &*because), ("name", &name), ("value", &wording.value(value))];
            return wording.say(template, &fillers);
        }
        let notes = self.notes_on(statement, inference);
        let reason = self.reasons.why(statement, givens);
        if let Some(seen) = self.evidence_of(statement, reason.as_ref()) {
            let quotation = self.quotation(statement, notes);
            let witness = reason.and_then(|reason| reason.witness);
            let because = match givens[..] {
                [given] if wording.graph.statement_of(given).map(Bearer::Statement) == witness => {
                    let value = wording.value(wording.graph.fact(given).first().value == 1);
                    wording.say("seen_and_is", &[("seen", &seen), ("value", &value)])
                }
                _ => wording.say("seen_and", &[("seen", &seen), ("givens", &self.restated(givens))]),
            };
            return quotation + &self.found(statement, value, &because, inference);
        }
        let introduction = self.introduce_in_full(statement, notes);
        let because = self.because(statement, givens);
        introduction + &self.found(statement, value, &because, inference)
    }

    /// That a statement has this value and why, and what follows for its speaker by the rules about roles.
    fn found(&mut self, statement: StatementId, value: bool, because: &str, inference: &Inference) -> String {
        let wording = self.wording;
        let template = match self.in_view == Some(statement) {
            true => "that_is_so",
            false if because.is_empty() => "found_alone",
            false => "found",
        };
        let fillers =
            [("because", because), ("name", &wording.what_is_said(statement)), ("value", &wording.value(value))];
        let found = wording.say(template, &fillers);
        if inference.ties.is_empty() {
            return found;
        }
        let rules = self.aside(self.tie_rules(inference));
        wording.say("role_found", &[("found", &found), ("facts", &wording.facts(&inference.facts)), ("rules", &rules)])
    }

    pub(super) fn tie_rules(&self, inference: &Inference) -> Vec<String> {
        let wording = self.wording;
        let in_words = |tie: &Constraint| wording.standing_rule(tie.label).unwrap_or_else(|| wording.quote(tie.label));
        let mut rules: Vec<_> = inference.ties.iter().map(in_words).collect();
        rules.dedup();
        rules
    }
}
