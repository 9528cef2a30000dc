//! Words an inference from a statement, which may be true or false.

use crate::family::speech::Subject;
use crate::logic::program::{Constraint, Literal, StatementId};
use crate::tools::explain::proof::{Inference, Reasoning};
use crate::tools::explain::proof_graph::literals_of;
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
        let comments = [self.observations(statement), self.notes_on(statement, inference)].concat();
        inference.ties.is_empty()
            && comments.iter().all(|comment| self.said.contains(comment))
            && self.reason_to_add(statement, &inference.givens).is_none()
    }

    /// A reason that the givens do not make plain, as they do a witness.
    fn reason_to_add(&mut self, statement: StatementId, givens: &[Literal]) -> Option<String> {
        let reason = self.reasons.why(statement, givens)?;
        (reason.kind != ReasonKind::Witness).then_some(reason.text)
    }

    /// What the statement says is the same in every world.
    fn fixed(&mut self, statement: StatementId, value: bool, inference: &Inference) -> String {
        let reason = self.why_fixed(statement, value);
        let facts = self.finding_with_rules(value, inference);
        let introduction = self.introduce(statement, self.notes_on(statement, inference));
        introduction + &self.wording.say("fixed", &[("reason", &reason), ("facts", &facts)])
    }

    /// Why a statement has the same truth in every world.
    fn why_fixed(&mut self, statement: StatementId, value: bool) -> String {
        let wording = self.wording;
        let mut reasons = self.observations(statement);
        let notes = wording.notes(statement, Use::fixed(value));
        match (wording.subject(statement), &notes[..]) {
            // Where there is nothing to look up or to work out, the way that it is read is the whole reason.
            (Subject::Surroundings, [note]) if reasons.is_empty() => reasons.push(note.clone()),
            (Subject::Prize, _)
                if !wording.graph.program.statements[statement].meaning.is_constant() || reasons.is_empty() =>
            {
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
        let mut facts = self.finding_with_rules(value, inference);
        if let Some(reason) = reason {
            facts = wording.say("reason_and", &[("reason", &reason), ("facts", &facts)]);
        }
        let introduction = self.introduce(statement, self.notes_on(statement, inference));
        let givens = self.unless_just_said(&inference.givens);
        introduction + &self.fill("evaluated", &givens, inference, &[("facts", &facts)])
    }

    /// The statement is known to be true or false, and so tells something.
    fn applied(&mut self, statement: StatementId, value: bool, inference: &Inference) -> String {
        let wording = self.wording;
        let truth = wording.graph.program.truth(statement).negated_if(!value);
        let grounds = self.prover.blame(&[&literals_of(&inference.ties)[..], &[!truth]].concat(), &inference.givens);
        let others = self.other_givens(statement, value, &grounds, inference);
        let was_quoted = self.quoted.contains(&statement.label());
        let has_observations = self.observations(statement).iter().any(|seen| !self.said.contains(seen));
        let introduction = self.introduce(statement, self.notes_on(statement, inference));
        let is_topic = self.topic == Some(statement) && self.just_said.contains(&truth);

        let it =
            if was_quoted || has_observations { wording.what_is_said(statement) } else { wording.say("that", &[]) };
        let mut known = wording.are(vec![it], value);
        let is_plain = matches!(grounds[..], [ground] if wording.graph.fact(ground).holds);
        let has_grounds_to_give = !inference.ties.is_empty() || !is_plain;
        if has_grounds_to_give {
            let rules = self.aside(self.tie_rules(inference));
            let grounds = self.unless_just_said(&grounds);
            let template = if grounds.is_empty() { "known_on_grounds_alone" } else { "known_on_grounds" };
            known =
                wording.say(template, &[("givens", &self.restated(&grounds)), ("known", &known), ("rules", &rules)]);
        } else if let steps @ [_, ..] = &self.distant_steps(&grounds)[..] {
            known = wording.say("cited", &[("words", &known), ("steps", &wording.steps(steps))]);
        }
        let with_truth = [&others[..], &[truth]].concat();
        let others = if others == [truth] { Vec::new() } else { others };
        if inference.is_clash() {
            return introduction + &self.contradicted(statement, value, &known, &others, &with_truth);
        }

        let mut facts = wording.facts(&inference.facts);
        if let Some(half) = self.reasons.other_half(statement, &with_truth, value) {
            facts = wording.say("half_then", &[("half", &half), ("facts", &facts)]);
        } else if let [fact] = inference.facts[..]
            && let Some(reason) = self.reasons.why(statement, &[&with_truth[..], &[!fact]].concat())
            && reason.kind == ReasonKind::TruthCount
        {
            facts = wording.say("otherwise", &[("reason", &reason.text), ("facts", &facts)]);
        }
        let template = match (is_topic, has_grounds_to_give) {
            (true, _) if self.steps.last().is_some_and(|step| step.facts.is_empty()) => "supposed_tells",
            (true, _) => "found_tells",
            (false, false) => "applied",
            (false, true) => "applied_on_grounds",
        };
        let fillers = [("known", &*known), ("facts", &facts), ("value", &wording.value(value))];
        introduction + &self.fill(template, &others, inference, &fillers)
    }

    /// The statement is `known` to have one truth, and the `others` give what it says the opposite one.
    fn contradicted(
        &mut self,
        statement: StatementId,
        value: bool,
        known: &str,
        others: &[Literal],
        with_truth: &[Literal],
    ) -> String {
        let wording = self.wording;
        let meaning = wording.graph.program.statements[statement].meaning;
        let reason = match self.prover.value(&[], meaning) {
            Some(fixed) => Some(self.why_fixed(statement, fixed)),
            None => self.reasons.why(statement, with_truth).map(|reason| reason.text),
        };
        let template = match (others.is_empty(), &reason) {
            (false, Some(_)) => "contradicted_for",
            (false, None) => "contradicted",
            (true, Some(_)) => "contradicted_for_alone",
            (true, None) => "contradicts_itself",
        };
        let fillers = [
            ("known", known),
            ("givens", &self.restated(others)),
            ("reason", &reason.unwrap_or_default()),
            ("name", &wording.name(statement)),
            ("opposite", &wording.value(!value)),
        ];
        wording.say(template, &fillers)
    }

    /// The facts that a statement's meaning is applied to, once its truth is known on some `grounds`.
    ///
    /// A statement may speak of its own truth, or of those very grounds, which are then needed twice.
    fn other_givens(
        &mut self,
        statement: StatementId,
        value: bool,
        grounds: &[Literal],
        inference: &Inference,
    ) -> Vec<Literal> {
        let program = self.wording.graph.program;
        let truth = program.truth(statement).negated_if(!value);
        let said = program.statements[statement].meaning.negated_if(!value);
        let mut offered: Vec<_> = inference.givens.iter().copied().filter(|given| !grounds.contains(given)).collect();
        if inference.ties.is_empty() {
            offered.push(truth);
        }
        offered.extend(grounds.iter().filter(|&&ground| ground != truth));
        let fixed = if inference.ties.is_empty() { vec![said] } else { vec![said, truth] };
        let conclusions = if inference.is_clash() { &[Literal::FALSE][..] } else { &inference.facts };
        let mut needed = Vec::new();
        for &fact in conclusions {
            needed.extend(self.prover.blame(&[&fixed[..], &[!fact]].concat(), &offered));
        }
        offered.retain(|fact| needed.contains(fact));
        offered
    }

    /// What follows once a statement is found to have this value, with the rules about roles that have not been said.
    fn finding_with_rules(&mut self, value: bool, inference: &Inference) -> String {
        let wording = self.wording;
        let facts = wording.facts(&inference.facts);
        if inference.ties.is_empty() {
            return facts;
        }
        let rules = self.aside(self.tie_rules(inference));
        wording.say("role_found", &[("value", &wording.value(value)), ("facts", &facts), ("rules", &rules)])
    }

    pub(super) fn tie_rules(&self, inference: &Inference) -> Vec<String> {
        let wording = self.wording;
        let in_words = |tie: &Constraint| wording.standing_rule(tie.label).unwrap_or_else(|| wording.quote(tie.label));
        let mut rules: Vec<_> = inference.ties.iter().map(in_words).collect();
        rules.dedup();
        rules
    }
}
