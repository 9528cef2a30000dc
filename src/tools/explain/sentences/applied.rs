//! Words an inference from a statement that is known to be true or false.

use crate::logic::program::{Literal, SpeakerId, StatementId};
use crate::tools::explain::proof::Inference;
use crate::tools::explain::proof_graph::literals_of;
use crate::tools::explain::prose::{Writer, joined_up};
use crate::tools::explain::reasons::Gist;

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
            let is_in_step = others.iter().all(|&other| self.is_in_step(other));
            return self.fill("only_one_fits", if is_in_step { &[] } else { others }, inference, &[("who", &who)]);
        }
        match self.counted_by(applied, &[]).filter(|_| gist.is_count) {
            Some(count) => {
                let is_made_up = self.makes_up(&count, inference);
                let (template, others) = if is_made_up { ("counted", &others[..]) } else { ("counted_so", &[][..]) };
                self.fill(template, others, inference, &[("names", &wording.bearers(&count.counted))])
            }
            None => self.fill("that_means", if needs_only_itself { &[] } else { others }, inference, &[]),
        }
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
