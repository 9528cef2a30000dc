//! Words an inference from a statement that is known to be true or false.

use crate::logic::program::{Literal, SpeakerId, StatementId};
use crate::tools::explain::proof::Inference;
use crate::tools::explain::proof_graph::literals_of;
use crate::tools::explain::prose::Writer;
use crate::tools::explain::reasons::{Gist, ReasonKind};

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
            let follows = wording.say("by_halves", &[("givens", &self.restated(&applied.others)), ("half", &half)]);
            return self.draw(&applied, &follows, false);
        }
        let gist = self.reasons.gist(statement, value);
        let is_the_gist =
            |gist: &Gist| gist.text == facts || inference.facts.iter().all(|fact| gist.facts.contains(fact));
        let needs_only_itself = applied.others.iter().all(|&other| other == truth);
        let is_taken_at_its_word = value && self.is_just_supposed() && needs_only_itself;
        let gist = match gist {
            Some(gist) if is_the_gist(&gist) => return self.draw(&applied, &facts, true),
            Some(gist) if !is_taken_at_its_word && (value || !gist.is_count) => gist,
            _ => {
                let finding = self.with_count(&applied, facts);
                let others: Vec<_> = applied.others.iter().copied().filter(|&other| other != truth).collect();
                let follows = self.fill("given_that", &others, inference, &[("facts", &finding)]);
                return self.draw(&applied, &follows, false);
            }
        };
        let first = self.draw(&applied, &gist.text, false);
        let is_in_step = applied.others.iter().all(|other| self.shown_in.get(other) == Some(&self.number()));
        let holder = match inference.facts[..] {
            [fact] if gist.describes_holder && wording.graph.is_an_answer(fact) => {
                Some(wording.speaker_in_full(SpeakerId::new(wording.graph.fact(fact).first().value)))
            }
            _ => None,
        };
        let second = match (holder, self.counted_by(&applied)) {
            (Some(who), _) if is_in_step => wording.say("can_only_be", &[("who", &who)]),
            (Some(who), _) => self.fill("only_one_fits", &applied.others, inference, &[("who", &who)]),
            (None, Some(names)) if gist.is_count => {
                self.fill("counted", &applied.others, inference, &[("names", &names)])
            }
            _ if needs_only_itself => self.fill("that_means", &[], inference, &[]),
            _ => self.fill("that_means", &applied.others, inference, &[]),
        };
        match first.strip_suffix('.') {
            Some(first) if second.starts_with(',') => format!("{first}{second}"),
            _ => format!("{first} {second}"),
        }
    }

    /// A sentence that gives a statement's known truth and what `follows`. With `is_said`, that is all it says.
    pub(super) fn draw(&mut self, applied: &Applied, follows: &str, is_said: bool) -> String {
        let wording = self.wording;
        let &Applied { statement, value, inference, ref grounds, .. } = applied;
        let notes = self.notes_on(statement, inference);
        let is_plain = inference.ties.is_empty() && matches!(grounds[..], [ground] if wording.graph.fact(ground).holds);
        if !is_plain {
            let introduction = self.introduce(statement, notes);
            let rules = self.aside(self.tie_rules(inference));
            let known = wording.are(vec![self.reference(statement)], value);
            let fillers = [("known", &*known), ("rules", &rules), ("facts", follows)];
            return introduction + &self.fill("on_grounds", &self.unless_just_said(grounds), inference, &fillers);
        }

        let is_fresh = self.are_fresh(grounds);
        let is_about_prize =
            inference.facts.iter().all(|&fact| wording.graph.is_about(fact, &wording.graph.program.shown));
        let speaker = wording.speaker(wording.graph.program.statements[statement].speaker);
        let quote = wording.quote(statement.label());
        let is_word_for_word = quote.to_lowercase() == wording.quoted(follows).to_lowercase();
        let is_new = !self.quoted.contains(&statement.label());
        let (introduction, template) = if !self.is_evidence_said(statement) {
            (self.introduce(statement, notes), if is_fresh && value { "and_so" } else { "since" })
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
            let fillers =
                [("who", &*speaker), ("quote", &quote), ("known", &self.restated(grounds)), ("facts", follows)];
            return wording.say(template, &fillers);
        } else if self.can_go_on(grounds) {
            (String::new(), if self.is_just_supposed() { "if_then" } else { "which_means" })
        } else {
            let template = match (is_fresh, is_said && is_about_prize, value) {
                (true, true, true) => "as_said",
                (true, _, _) => "that_is",
                (false, true, true) => "since_as_said",
                (false, true, false) => "since_not_as_said",
                (false, false, _) => "since",
            };
            (String::new(), template)
        };
        let sentence =
            wording.say(template, &[("who", &speaker), ("known", &self.restated(grounds)), ("facts", follows)]);
        match introduction.strip_suffix(". ") {
            Some(introduction) if sentence.starts_with(',') => introduction.to_owned() + &sentence,
            _ => introduction + &sentence,
        }
    }

    /// The names of those who make up a count, if the facts that are found are all among them.
    fn counted_by(&mut self, &Applied { statement, inference, ref with_truth, .. }: &Applied) -> Option<String> {
        let wording = self.wording;
        let reason = self.reasons.why(statement, &[&with_truth[..], &inference.facts].concat())?;
        let is_counted = |&fact: &Literal| {
            let Some(found) = wording.graph.statement_of(fact) else { return false };
            reason.counted.iter().any(|&bearer| wording.bearer(bearer) == wording.name(found))
        };
        (reason.counted.len() > 1 && inference.facts.iter().all(is_counted)).then(|| wording.bearers(&reason.counted))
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
