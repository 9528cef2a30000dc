//! Words an inference from a statement that is known to be true or false.

use crate::logic::program::{Literal, StatementId};
use crate::tools::explain::proof::Inference;
use crate::tools::explain::proof_graph::literals_of;
use crate::tools::explain::prose::{Writer, joined_up};
use crate::tools::explain::reasons::{Gist, GistKind, Reason, ReasonKind};
use crate::tools::explain::wording::Mood;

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
        if let Some(sentences) = self.by_shortcut(&applied) {
            return sentences;
        }
        let gist = self.reasons.gist(statement, value);
        // "Black is false, so black is empty" would hide that it is what is said of the prize which rules black out.
        let is_of_holder = gist.as_ref().is_some_and(|gist| gist.kind == GistKind::Holder);
        let facts = if is_of_holder { wording.ruled_out(&inference.facts).unwrap_or(facts) } else { facts };
        let is_put_so = self.quoted.contains(&statement.label()) && self.said.contains(&facts);
        let is_the_gist = |gist: &Gist| {
            is_put_so || gist.text == facts || inference.facts.iter().all(|fact| gist.facts.contains(fact))
        };
        let needs_only_itself = applied.others.iter().all(|&other| other == truth);
        let is_a_list = gist.as_ref().is_some_and(|gist| gist.kind != GistKind::Count && gist.kind != GistKind::Holder);
        let is_taken_at_its_word =
            value && needs_only_itself && (self.is_just_supposed() || is_a_list && !applied.others.is_empty());
        // A true statement that is about to be quoted need not be put in other words as well.
        let speaks_for_itself = value
            && !needs_only_itself
            && !self.quoted.contains(&statement.label())
            && self.observations(statement).is_empty()
            && gist.as_ref().is_some_and(|gist| gist.kind != GistKind::Count)
            && self.supposed.is_none();
        match gist {
            Some(gist) if is_the_gist(&gist) => self.draw(&applied, &facts),
            Some(gist) if !is_taken_at_its_word && !speaks_for_itself && (value || gist.kind != GistKind::Count) => {
                if gist.kind == GistKind::OneNeighbour {
                    self.said.extend(self.observations(statement));
                }
                let first = self.draw(&applied, &gist.text);
                joined_up(&first, &self.narrowed(&applied, &gist, needs_only_itself, &facts))
            }
            _ if is_taken_at_its_word => self.draw(&applied, &facts),
            _ => match self.or_else(&applied, gist.is_some()) {
                Some(sentences) => sentences,
                None if needs_only_itself => self.draw(&applied, &facts),
                None => self.draw_with_others(&applied, &facts),
            },
        }
    }

    /// Where a box wrongly says that just one has a truth, one other has it, and the third is found to have it too.
    fn not_the_only(&self, applied: &Applied, otherwise: &Reason) -> Option<String> {
        let wording = self.wording;
        // A count that is only a bound from above takes in boxes whose truths are not known.
        let ([only], Some(_)) = (&otherwise.counted[..], &otherwise.self_contained) else { return None };
        let only = *only;
        let found = wording.graph.statement_of(applied.inference.facts[0])?;
        if applied.value || !wording.has_moods() || wording.has_several || wording.bearer(only) == wording.name(found) {
            return None;
        }
        let value = wording.value(applied.inference.facts[0] == wording.graph.program.truth(found));
        Some(wording.say("not_the_only", &[("who", &wording.bearer(only)), ("value", &value)]))
    }

    /// Finds one fact by what the statement would come to without it: "If black were false, there would be …".
    fn or_else(&mut self, applied: &Applied, has_gist: bool) -> Option<String> {
        let wording = self.wording;
        let &Applied { statement, value, inference, .. } = applied;
        let [fact] = inference.facts[..] else { return None };
        let otherwise = [&applied.with_truth[..], &[!fact]].concat();
        let reason = wording.in_mood(Mood::Would, || self.reasons.why(statement, &otherwise))?;
        if reason.kind != ReasonKind::TruthCount && (has_gist || reason.kind != ReasonKind::Described) {
            return None;
        }
        if let Some(claim) = self.not_the_only(applied, &reason) {
            let too = wording.say("too", &[("facts", &wording.fact(fact))]);
            return Some(format!("{} {}", self.draw(applied, &claim), wording.say("so", &[("facts", &too)])));
        }
        let introduction = self.introduce(statement, self.notes_on(statement, inference));
        let rules = self.aside(self.tie_rules(inference));
        let known = if inference.ties.is_empty() {
            self.restated(&applied.grounds)
        } else {
            let known = wording.are(vec![wording.what_is_said(statement)], value);
            wording.say("givens_so", &[("givens", &self.restated(&applied.grounds)), ("reason", &known)]) + &rules
        };
        let recalled = self.unless_just_said(&applied.others);
        let givens = match &reason.self_contained {
            None if !recalled.is_empty() => wording.say("known", &[("known", &self.restated(&recalled))]),
            _ => String::new(),
        };
        let fillers = [
            ("opposite", &*wording.in_mood(Mood::Were, || wording.fact(!fact))),
            ("reason", reason.self_contained.as_ref().unwrap_or(&reason.text)),
            ("name", &wording.sayer(statement)),
            ("known", &known),
            ("facts", &wording.fact(fact)),
        ];
        Some(introduction + &givens + &wording.say(if value { "or_else" } else { "or_else_as_said" }, &fillers))
    }

    /// How the other facts narrow down what a statement comes to.
    fn narrowed(&mut self, applied: &Applied, gist: &Gist, needs_only_itself: bool, facts: &str) -> String {
        let wording = self.wording;
        let Applied { inference, others, .. } = applied;
        if let [fact] = inference.facts[..]
            && gist.kind == GistKind::Holder
            && wording.graph.is_an_answer(fact)
        {
            let who = wording.speaker_in_full(wording.graph.holder(fact));
            let is_in_step = others.iter().all(|&other| self.is_in_step(other));
            let fillers = [("who", &*who), ("name", &wording.speaker(wording.graph.holder(fact)))];
            return self.fill("only_one_fits", if is_in_step { &[] } else { others }, inference, &fillers);
        }
        if let [fact] = inference.facts[..]
            && needs_only_itself
            && (gist.kind == GistKind::Among || !gist.facts.is_empty() && wording.graph.is_an_answer(fact))
        {
            return wording.say("and_likewise", &[("facts", &wording.fact(fact))]);
        }
        if let [fact] = inference.facts[..]
            && gist.kind == GistKind::Another
            && wording.graph.is_an_answer(!fact)
            && !others.is_empty()
        {
            let who = wording.speaker(wording.graph.holder(fact));
            return self.fill("only_another_fits", others, inference, &[("who", &who)]);
        }
        match self.counted_by(applied, &[]).filter(|_| gist.kind == GistKind::Count) {
            Some(count) if self.makes_up(&count, inference) => {
                self.fill("counted", others, inference, &[("names", &wording.bearers(&count.counted))])
            }
            // The names of several statements on each box would be too long to take in.
            Some(count) if !wording.has_several => {
                self.fill("counted_so", &[], inference, &[("names", &wording.bearers(&count.counted))])
            }
            _ => {
                // "One of these" needs the one that is known, even if that is the statement itself.
                let is_recalled = matches!(gist.kind, GistKind::OneOf | GistKind::OneNeighbour)
                    && !others.iter().all(|&other| self.is_in_step(other));
                let others = if needs_only_itself && !is_recalled { &[][..] } else { others };
                self.fill("that_means", others, inference, &[("facts", facts)])
            }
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
