//! Words an inference from a statement that is known to be true or false.

use crate::logic::program::{Literal, SpeakerId, StatementId};
use crate::tools::explain::proof::Inference;
use crate::tools::explain::proof_graph::literals_of;
use crate::tools::explain::prose::{Writer, joined_up};
use crate::tools::explain::reasons::{Gist, Reason, ReasonKind};

/// A statement's known truth, and the facts that it is applied to.
pub(super) struct Applied<'i> {
    pub statement: StatementId,
    pub value: bool,
    pub inference: &'i Inference,
    /// The facts that give it that truth.
    pub grounds: Vec<Literal>,
    pub others: Vec<Literal>,
    /// Those, and the statement's own truth.
    pub with_truth: Vec<Literal>,
}

impl Writer<'_, '_> {
    pub(super) fn applied(&mut self, statement: StatementId, value: bool, inference: &Inference) -> String {
        let wording = self.wording;
        let truth = wording.graph.program.truth(statement).negated_if(!value);
        let grounds = self.prover.blame(&[&literals_of(&inference.ties)[..], &[!truth]].concat(), &inference.givens);
        let others = self.other_givens(statement, value, &grounds, inference);
        let with_truth = [&others[..], &[truth]].concat();
        let applied = Applied { statement, value, inference, grounds, others, with_truth };
        if inference.is_clash() {
            return self.contradicted(&applied);
        }

        let facts = wording.facts(&inference.facts);
        if let Some(half) = self.reasons.other_half(statement, &applied.with_truth, value, &facts) {
            return self.draw_with_others(&applied, &half);
        }
        let gist = self.reasons.gist(statement, value);
        let is_the_gist =
            |gist: &Gist| gist.text == facts || inference.facts.iter().all(|fact| gist.facts.contains(fact));
        let needs_only_itself = applied.others.iter().all(|&other| other == truth);
        let is_a_list = gist.as_ref().is_some_and(|gist| !gist.is_count && !gist.describes_holder);
        let is_taken_at_its_word =
            value && needs_only_itself && (self.is_just_supposed() || is_a_list && !applied.others.is_empty());
        // A true statement that is about to be quoted need not be put in other words as well.
        let speaks_for_itself = value
            && !needs_only_itself
            && !self.quoted.contains(&statement.label())
            && self.observations(statement).is_empty()
            && gist.as_ref().is_some_and(|gist| !gist.is_count)
            && self.supposed.is_none();
        match gist {
            Some(gist) if is_the_gist(&gist) => self.draw(&applied, &facts),
            Some(gist) if !is_taken_at_its_word && !speaks_for_itself && (value || !gist.is_count) => {
                let first = self.draw(&applied, &gist.text);
                joined_up(&first, &self.narrowed(&applied, &gist, needs_only_itself))
            }
            _ if is_taken_at_its_word => self.draw(&applied, &facts),
            _ => {
                let finding = self.with_count(&applied, facts);
                if needs_only_itself {
                    self.draw(&applied, &finding)
                } else {
                    self.draw_with_others(&applied, &finding)
                }
            }
        }
    }

    /// How the other facts narrow down what a statement comes to.
    fn narrowed(&mut self, applied: &Applied, gist: &Gist, needs_only_itself: bool) -> String {
        let wording = self.wording;
        let Applied { inference, others, .. } = applied;
        if let [fact] = inference.facts[..]
            && gist.describes_holder
            && wording.graph.is_an_answer(fact)
        {
            let who = wording.speaker_in_full(SpeakerId::new(wording.graph.fact(fact).first().value));
            let is_in_step = others.iter().all(|other| self.shown_in.get(other) == Some(&self.number()));
            return self.fill("only_one_fits", if is_in_step { &[] } else { others }, inference, &[("who", &who)]);
        }
        match self.counted_by(applied, &[]).filter(|_| gist.is_count) {
            Some(count) => {
                let is_made_up = self.makes_up(&count, inference);
                let others = if is_made_up { others } else { &[][..] };
                self.fill(
                    if is_made_up { "counted" } else { "counted_so" },
                    others,
                    inference,
                    &[("names", &wording.bearers(&count.counted))],
                )
            }
            None if others.is_empty() => wording.say("and_so", &[("facts", &wording.facts(&inference.facts))]),
            None => self.fill("that_means", if needs_only_itself { &[] } else { others }, inference, &[]),
        }
    }

    /// A statement's known truth, the other facts, and what `follows` from them together.
    fn draw_with_others(&mut self, applied: &Applied, follows: &str) -> String {
        let wording = self.wording;
        let &Applied { statement, value, inference, ref grounds, .. } = applied;
        let is_known = self.unless_just_said(grounds).is_empty() || value && self.are_fresh(grounds);
        let introduction = self.introduce(statement, self.notes_on(statement, inference));
        let known = if !inference.ties.is_empty() {
            let known = wording.are(vec![self.claim_in_view(statement)], value);
            let fillers = [("known", &*known), ("rules", &self.aside(self.tie_rules(inference)))];
            self.fill("known_on_grounds", &self.unless_just_said(grounds), inference, &fillers)
        } else if is_known {
            String::new()
        } else {
            wording.say("known", &[("known", &self.restated(grounds))])
        };
        let others: Vec<_> = applied.others.iter().copied().filter(|other| !grounds.contains(other)).collect();
        introduction + &known + &self.fill("that_means", &others, inference, &[("facts", follows)])
    }

    /// A sentence that gives a statement's known truth and what `follows`.
    pub(super) fn draw(&mut self, applied: &Applied, follows: &str) -> String {
        let wording = self.wording;
        let &Applied { statement, value, inference, ref grounds, .. } = applied;
        let notes = self.notes_on(statement, inference);
        let is_plain = inference.ties.is_empty() && matches!(grounds[..], [ground] if wording.graph.fact(ground).holds);
        if !is_plain {
            let introduction = self.introduce(statement, notes);
            let rules = self.aside(self.tie_rules(inference));
            let known = wording.are(vec![self.claim_in_view(statement)], value);
            let fillers = [("known", &*known), ("rules", &rules), ("facts", follows)];
            return introduction + &self.fill("on_grounds", &self.unless_just_said(grounds), inference, &fillers);
        }

        let is_fresh = self.are_fresh(grounds);
        let speaker = wording.speaker(wording.graph.program.statements[statement].speaker);
        let quote = wording.quote(statement.label());
        let is_word_for_word = quote.to_lowercase() == wording.quoted(follows).to_lowercase();
        let is_new = !self.quoted.contains(&statement.label());
        let (introduction, template) = if !self.is_evidence_said(statement) {
            (
                self.quotation(statement, notes) + &self.evidence(statement, None),
                if is_fresh && value { "and_so" } else { "since" },
            )
        } else if is_new {
            let template = match (value, is_fresh) {
                (true, true) if is_word_for_word => "as_said",
                (true, true) => "says_thus",
                (true, false) => "known_says_thus",
                (false, true) => "claim_fails",
                (false, false) => "known_claim_fails",
            };
            self.quoted.insert(statement.label());
            let quote = quote + &self.aside(notes);
            let fillers = [
                ("who", &*speaker),
                ("sayer", &speaker),
                ("quote", &quote),
                ("known", &self.restated(grounds)),
                ("facts", follows),
            ];
            return wording.say(template, &fillers);
        } else if self.can_go_on(grounds)
            && (self.topic == Some(statement) || self.just_said.len() == 1 && self.is_just_supposed())
        {
            (String::new(), if self.is_just_supposed() { "if_then" } else { "which_means" })
        } else {
            let template = match (is_fresh, value) {
                (true, true) => "as_said",
                (true, false) if self.is_all_that_is_fresh(&[!wording.graph.program.truth(statement)]) => "that_is",
                (true, false) => "not_as_said",
                (false, true) if self.supposed == Some((grounds[0], self.number())) => "also_as_said",
                (false, true) if wording.has_bare_name(statement) => "since_as_it_says",
                (false, true) => "since_as_said",
                (false, false) => "since_not_as_said",
            };
            (String::new(), template)
        };
        let fillers = [
            ("who", &*speaker),
            ("sayer", &wording.sayer(statement)),
            ("claim", &wording.claim_of(statement)),
            ("known", &self.restated(grounds)),
            ("facts", follows),
        ];
        joined_up(introduction.trim_end(), &wording.say(template, &fillers))
    }

    /// The count of truths that there must be, once a statement's truth and some `rules` are taken into account.
    pub(super) fn counted_by(&mut self, applied: &Applied, rules: &[Literal]) -> Option<Reason> {
        let said = self.wording.graph.program.statements[applied.statement].meaning.negated_if(!applied.value);
        let known = [&applied.with_truth[..], &applied.inference.facts, rules, &[said]].concat();
        self.reasons.why(applied.statement, &known).filter(|reason| !reason.counted.is_empty())
    }

    /// Whether an inference finds just that some statements are among those counted.
    pub(super) fn makes_up(&self, count: &Reason, inference: &Inference) -> bool {
        let wording = self.wording;
        inference.facts.iter().all(|&fact| {
            let Some(found) = wording.graph.statement_of(fact) else { return false };
            count.counted.len() > 1 && count.counted.iter().any(|&bearer| wording.bearer(bearer) == wording.name(found))
        })
    }

    /// The facts that are found, with the count that shows them if there is one.
    fn with_count(
        &mut self,
        &Applied { statement, value, inference, ref with_truth, .. }: &Applied,
        facts: String,
    ) -> String {
        if let [fact] = inference.facts[..]
            && let Some(reason) = self.reasons.why(statement, &[&with_truth[..], &[!fact]].concat())
            && reason.kind == ReasonKind::TruthCount
        {
            let template = if value { "or_else" } else { "or_else_as_said" };
            let fillers = [("name", &*self.wording.sayer(statement)), ("things", &reason.things), ("facts", &facts)];
            return self.wording.say(template, &fillers);
        }
        facts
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
}
