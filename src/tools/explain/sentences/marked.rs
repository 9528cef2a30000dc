//! Words the marking of statements whose truths are plain at a glance, several in one sentence.

use std::collections::BTreeSet;

use crate::base::sorting::CompactCollect;
use crate::logic::program::{Literal, SpeakerId};
use crate::tools::explain::proof::{Inference, Reasoning};
use crate::tools::explain::prose::Writer;

impl Writer<'_, '_> {
    /// Whether the `known` facts make a statement true or false, and nothing more need be said of it.
    pub fn is_evident(&mut self, inference: &Inference, known: &[Literal]) -> bool {
        let (Some(statement), Reasoning::Evaluated(_)) = (self.statement(inference), inference.reasoning) else {
            return false;
        };
        // Outside a case there is room to bring a statement in with a sentence of its own.
        let needs_no_quote = self.quoted.contains(&statement.label())
            || self.lists_facts(statement) && (self.supposed.is_some() || !self.wording.graph.has_landmarks());
        inference.givens.iter().all(|given| known.contains(given))
            && inference.ties.is_empty()
            && needs_no_quote
            && self.needs_no_introduction(statement)
            && self.reason_to_add(statement, &inference.givens).is_none()
    }

    /// `Then blue and white are false, and black is true.`
    pub fn of_evaluations(&mut self, run: &[&Inference]) -> String {
        let wording = self.wording;
        let givens = &run[0].givens;
        if self.is_just_supposed()
            && run.len() > 1
            && let Some(kinds) = self.kinds_of_boxes()
        {
            return wording.say("if_then", &[("facts", &kinds)]);
        }
        let first_is_true = run[0].reasoning == Reasoning::Evaluated(true);
        let is_alike = run.iter().all(|inference| inference.reasoning == run[0].reasoning);
        // The first says how the sentence goes, and the second how each clause does.
        let (template, clause) = match self.can_go_on(givens) {
            true if self.is_just_supposed() => ("if_then", "are"),
            true if is_alike && self.ends_with_truth(first_is_true) => ("and_likewise", "likewise"),
            true => ("which_makes", "made"),
            false if self.follows_other_finding(givens) => ("also", "are"),
            false if self.are_fresh(givens) || self.unless_just_said(givens).is_empty() => ("makes", "made"),
            false => ("evaluated", "are"),
        };
        let speakers = run.iter().filter_map(|inference| self.statement(inference));
        let speakers: BTreeSet<_> =
            speakers.map(|statement| wording.graph.program.statements[statement].speaker).compact_collect();
        let is_of_every_box = wording.has_several && 2 * speakers.len() == wording.graph.program.landmarks.len();
        let clause = if clause == "are" && is_alike && is_of_every_box && wording.is_answer_a_box() {
            "every_box_has"
        } else {
            clause
        };
        let mut clauses = Vec::new();
        for truth in [first_is_true, !first_is_true] {
            let found: Vec<_> =
                run.iter().copied().filter(|inference| inference.reasoning == Reasoning::Evaluated(truth)).collect();
            if !found.is_empty() {
                let names = self.names_in_passing(&found, run.len() == 1);
                let fillers = [("names", &*names), ("value", &wording.value_after(&names, truth))];
                clauses.push(wording.say_for(found.len(), clause, &fillers));
            }
        }
        wording.say(template, &[("givens", &self.restated(givens)), ("facts", &wording.list(clauses))])
    }

    /// Which boxes would be true, false and mixed, where the supposed place of the prize shows that at a glance.
    fn kinds_of_boxes(&mut self) -> Option<String> {
        let (wording, graph) = (self.wording, self.wording.graph);
        let (supposed, _) = self.supposed.filter(|&(fact, _)| graph.is_an_answer(fact))?;
        if !wording.has_several || !wording.has_moods() || !graph.asks_for_both() {
            return None;
        }
        let mut truths = Vec::new();
        for (id, statement) in graph.program.statements.with_ids() {
            let truth = graph.program.truth(id);
            let is_plain = self.lists_facts(id) && self.observations(id).is_empty();
            let value = match [truth, !truth].into_iter().find(|fact| self.shown_in.contains_key(fact)) {
                Some(known) => known == truth,
                None => self.prover.value(&[supposed], statement.meaning).filter(|_| is_plain)?,
            };
            truths.push(truth.negated_if(!value));
        }
        let mut kinds = [Vec::new(), Vec::new(), Vec::new()];
        for (speaker, landmarks) in graph.program.landmarks.chunks(2).enumerate() {
            if !landmarks[0].is_constant() {
                let kind = landmarks.iter().position(|&whole| self.prover.entails(&truths, whole));
                kinds[kind.unwrap_or(2)].push(SpeakerId::new(speaker));
            }
        }
        let values = [wording.whole_value(true), wording.whole_value(false), wording.say("value_mixed", &[])];
        let clause = |(speakers, value): (&Vec<SpeakerId>, &String)| {
            wording.say_for(speakers.len(), "are", &[("names", &wording.speakers(speakers)), ("value", value)])
        };
        truths.retain(|truth| self.shown_in.contains_key(truth));
        self.take(&truths);
        let clauses = wording.list(kinds.iter().zip(&values).filter(|(speakers, _)| !speakers.is_empty()).map(clause));
        let notes = if kinds[2].is_empty() { Vec::new() } else { vec![wording.say("mixed", &[])] };
        Some(clauses + &self.aside(notes))
    }

    /// Whether the last words are "… is true", or the like, so that "and so is …" can follow.
    fn ends_with_truth(&self, truth: bool) -> bool {
        let wording = self.wording;
        let sentence = self.last_sentence().trim_end_matches('.');
        let ending = |count| wording.say_for(count, "are", &[("names", ""), ("value", &wording.value(truth))]);
        self.follows_truth(truth) && [1, 2].into_iter().any(|count| sentence.ends_with(&ending(count)))
    }

    /// Whether the facts are what is supposed, and something else has been found from them since.
    fn follows_other_finding(&self, facts: &[Literal]) -> bool {
        matches!(*facts, [fact] if self.is_supposed(fact)) && !self.is_all_that_is_fresh(facts)
    }

    /// The statements of some inferences, with their words unless several are marked at once and each is plain.
    fn names_in_passing(&mut self, run: &[&Inference], is_alone: bool) -> String {
        let wording = self.wording;
        let program = wording.graph.program;
        let mut statements = Vec::new();
        let mut names = Vec::new();
        let mut has_quote = false;
        for &inference in run {
            let Some(statement) = self.statement(inference) else { continue };
            let notes = self.notes_on(statement, inference);
            // With one statement a box, "blue would be false" is checked at a glance if it only places the prize.
            let is_plain = wording.has_bare_name(statement)
                && wording.is_answer_a_box()
                && self.supposed.is_some()
                && !is_alone
                && notes.is_empty()
                && inference.givens.iter().all(|&given| wording.graph.is_about(given, &program.shown));
            has_quote |= !is_plain && !self.quoted.contains(&statement.label());
            names.push(if is_plain { wording.name(statement) } else { self.named_with(statement, notes) });
            statements.push(statement);
        }
        if has_quote {
            // In "white and black's claim", white would seem to share the claim.
            for (name, &statement) in names.iter_mut().zip(&statements) {
                if *name == wording.name(statement) {
                    *name = wording.claim_of(statement);
                }
            }
            wording.list(names)
        } else if !wording.has_several && statements.len() > 2 && statements.len() == program.statements.len() {
            wording.say("all_statements", &[("number", &wording.number(statements.len()))])
        } else {
            wording.names(&statements)
        }
    }
}
