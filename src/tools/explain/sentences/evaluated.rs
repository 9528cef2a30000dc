//! Words the finding that some known facts make a statement true, or false.

use std::collections::BTreeSet;

use super::clash::Cause;
use crate::family::evidence::{Bearer, Observation, Unit};
use crate::logic::program::{Literal, StatementId};
use crate::tools::explain::proof::{Inference, Reasoning};
use crate::tools::explain::prose::Writer;
use crate::tools::explain::reasons::{Reason, ReasonKind};
use crate::tools::explain::wording::Use;

/// What a finding comes to, and how its sentence starts and ends.
pub(super) struct Verdict<'g> {
    pub value: bool,
    pub givens: &'g [Literal],
    /// Whether the statement was known to have the other truth.
    pub is_clash: bool,
    /// " too", " after all".
    pub ending: String,
}

impl Writer<'_, '_> {
    pub(super) fn evaluated(&mut self, statement: StatementId, value: bool, inference: &Inference) -> String {
        if self.is_evident(inference, &inference.givens) {
            return self.of_evaluations(&[inference]);
        }
        let is_another = inference.ties.is_empty() && self.follows_truth(value) && self.are_fresh(&inference.givens);
        let ending = if is_another { self.wording.say("too", &[("facts", "")]) } else { String::new() };
        let verdict = Verdict { value, givens: &inference.givens, is_clash: false, ending };
        let found = self.verdict(statement, &verdict, self.notes_on(statement, inference));
        self.with_role(found, inference)
    }

    /// `White says "…", and black is true, so white is true too.`
    pub(super) fn verdict(&mut self, statement: StatementId, verdict: &Verdict, mut notes: Vec<String>) -> String {
        let wording = self.wording;
        let &Verdict { value, givens, is_clash, .. } = verdict;
        let reason = self.reasons.why(statement, givens);
        if !value && reason.as_ref().is_some_and(|reason| reason.kind == ReasonKind::TruthCount) {
            notes.extend(wording.notes(statement, Use::Miscounted));
        }
        let is_just_supposed = self.is_just_supposed();
        let mut by_witness = reason.and_then(|reason| self.by_witness(statement, givens, &reason));
        if by_witness.is_none() && !value {
            by_witness = self.by_word_counts(statement, givens);
        }
        let needs_no_evidence = by_witness.is_some() || self.observations(statement).is_empty();
        if self.supposed.is_some() && wording.has_moods() && (needs_no_evidence || self.is_evidence_said(statement)) {
            return self.verdict_in_case(statement, verdict, by_witness, notes);
        }
        let mut introduction = String::new();
        let mut says = None;
        if needs_no_evidence {
            says = self.says(statement, notes);
        } else {
            introduction = self.introduce_in_full(statement, notes);
        }
        let meaning = wording.graph.program.statements[statement].meaning;
        let repeats_givens = says.is_some() && self.are_fresh(givens) && givens == [meaning] && value;
        let because = match by_witness {
            Some(because) => because,
            None if repeats_givens => String::new(),
            None => self.because(statement, givens),
        };
        let template = match (says.is_some(), is_clash && !is_just_supposed) {
            (true, true) => "but_says_so",
            (true, false) if value || because.is_empty() => "says_so",
            (true, false) => "says_but_so",
            (false, true) => "but_makes",
            (false, false) if self.is_just_supposed() && self.can_go_on(givens) => "if_makes",
            (false, false) => "found",
        };
        let is_named_apart = wording.has_bare_name(statement) || says.is_none();
        let template = match because.is_empty() {
            true if !is_named_apart => if is_clash { "but_says_which" } else { "says_which" }.to_owned(),
            true => format!("{template}_alone"),
            false => template.to_owned(),
        };
        // After the name of another statement, "that statement" would be taken for it.
        let is_named_apart = is_named_apart || because.contains(&wording.say("statement_word", &[]));
        let name = if is_named_apart { wording.what_is_said(statement) } else { wording.say("that_claim", &[]) };
        let fillers = [
            ("says", &*says.unwrap_or_default()),
            ("because", &because),
            ("name", &name),
            ("value", &wording.value(value)),
            ("ending", &verdict.ending),
        ];
        introduction + &wording.say(&template, &fillers)
    }

    /// Under a supposition a statement is named in passing, so that the chain from one fact to the next is not broken.
    fn verdict_in_case(
        &mut self,
        statement: StatementId,
        verdict: &Verdict,
        by_witness: Option<String>,
        notes: Vec<String>,
    ) -> String {
        let wording = self.wording;
        let givens = verdict.givens;
        let reason = if by_witness.is_none() { self.reason_to_add(statement, givens) } else { None };
        let is_worked_out = reason.is_some();
        let is_seen = by_witness.is_some();
        let mut because = by_witness.unwrap_or_else(|| self.because(statement, givens));
        if because.is_empty() && !self.is_all_that_is_fresh(givens) && verdict.is_clash {
            because = self.restated(givens);
        }
        // A note on how a count is read stands beside the count.
        if !verdict.value && reason.is_some_and(|reason| reason.kind == ReasonKind::TruthCount) {
            because += &self.aside(wording.notes(statement, Use::Miscounted));
        }
        if verdict.is_clash && !verdict.value && verdict.ending.is_empty() {
            let cause = match &*because {
                "" => Cause::JustSaid,
                words if is_seen => Cause::Seen(words),
                words if is_worked_out => Cause::WorkedOut(words),
                words => Cause::Givens(givens, words),
            };
            return self.truth_contradicted(statement, &cause, notes);
        }
        let start = match (self.is_just_supposed(), verdict.is_clash) {
            (true, _) => "if_makes",
            (false, true) => "but_makes",
            (false, false) => "then_makes",
        };
        let template = match because.is_empty() {
            true => format!("{start}_alone"),
            false if is_worked_out => start.to_owned(),
            false => format!("{start}_as"),
        };
        let is_quoted = self.quoted.contains(&statement.label());
        let name =
            if is_quoted && verdict.is_clash { wording.claim_of(statement) } else { self.named_with(statement, notes) };
        // Beside the truth that it was taken to have, what it says is "right" or "wrong".
        let value = match verdict.value {
            true if verdict.is_clash => wording.say("value_right", &[]),
            false if verdict.is_clash => wording.say("value_wrong", &[]),
            value => wording.value(value),
        };
        let mut ending = verdict.ending.as_str();
        if ending.starts_with(',') && template.ends_with("_as") {
            because += std::mem::take(&mut ending);
        }
        let fillers = [("because", &*because), ("name", &name), ("value", &value), ("ending", ending)];
        wording.say(&template, &fillers)
    }

    /// The one box or statement that settles the matter, with just the evidence that bears on it.
    fn by_witness(&self, statement: StatementId, givens: &[Literal], reason: &Reason) -> Option<String> {
        let wording = self.wording;
        let witness = reason.witness?;
        let is_witness = |given: Literal| {
            let Some(other) = wording.graph.statement_of(given) else { return false };
            let speaker = wording.graph.program.statements[other].speaker;
            witness == Bearer::Statement(other) || witness == Bearer::Speaker(speaker) && !wording.has_several
        };
        let truth = givens.iter().find(|&&given| is_witness(given));
        let value = truth.map(|&truth| wording.value(wording.graph.fact(truth).first().value == 1));
        if let ([Observation::Neighbours(of, _)], Some(value), [_]) =
            (self.reasons.observations(statement), &value, givens)
            && *of == wording.graph.program.statements[statement].speaker
        {
            let who = wording.say("its_neighbour", &[("who", &wording.bearer(witness))]);
            return Some(self.in_mood_of(givens, || wording.say("are_one", &[("names", &who), ("value", value)])));
        }
        match (self.evidence_of(statement, Some(reason)), value) {
            (Some(seen), _) if self.are_the_supposition(givens) => Some(seen),
            (Some(seen), Some(value)) if givens.len() == 1 => {
                Some(self.in_mood_of(givens, || wording.say("seen_and_is", &[("seen", &seen), ("value", &value)])))
            }
            (Some(seen), _) => Some(wording.say("seen_and", &[("seen", &seen), ("givens", &self.restated(givens))])),
            _ => None,
        }
    }

    /// Where one box settles a claim about the statements of some lengths, just that box's counts of words.
    fn by_word_counts(&self, statement: StatementId, givens: &[Literal]) -> Option<String> {
        let wording = self.wording;
        let ([Observation::Counts { unit: Unit::Words, counts }], &[given]) =
            (self.reasons.observations(statement), givens)
        else {
            return None;
        };
        let speaker = wording.graph.fact(given).landmark.map(|_| wording.speaker_of(given))?;
        let statements = &wording.graph.program.statements;
        let mut counts = counts.clone();
        counts.retain(|count| matches!(count.0, Bearer::Statement(id) if statements[id].speaker == speaker));
        if counts.is_empty() {
            return None;
        }
        let seen = wording.observation(statement, &Observation::Counts { unit: Unit::Words, counts });
        Some(wording.say("seen_and", &[("seen", &seen), ("givens", &self.restated(givens))]))
    }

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
            speakers.map(|statement| wording.graph.program.statements[statement].speaker).collect();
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
                let fillers =
                    [("names", &*self.names_in_passing(&found, run.len() == 1)), ("value", &wording.value(truth))];
                clauses.push(wording.say_for(found.len(), clause, &fillers));
            }
        }
        wording.say(template, &[("givens", &self.restated(givens)), ("facts", &wording.list(clauses))])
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

    /// Whether it says just that some facts all hold, or that they do not.
    pub(super) fn lists_facts(&self, statement: StatementId) -> bool {
        let graph = self.wording.graph;
        let meaning = graph.program.statements[statement].meaning;
        [meaning, !meaning].into_iter().any(|said| graph.as_facts(said).is_some())
    }

    /// A reason that the givens do not make plain, as they do a witness that they name.
    fn reason_to_add(&mut self, statement: StatementId, givens: &[Literal]) -> Option<Reason> {
        let wording = self.wording;
        let mut reason = self.reasons.why(statement, givens)?;
        // Where the prize is supposed to be tells which of two boxes is the witness.
        if let Some((supposed, _)) = self.supposed
            && reason.kind == ReasonKind::Described
            && reason.witness.is_none()
            && wording.graph.is_an_answer(supposed)
        {
            reason = self.reasons.why(statement, &[givens, &[supposed]].concat()).unwrap_or(reason);
        }
        let is_named = |witness| wording.facts(givens).contains(&wording.bearer(witness));
        let is_plain = reason.kind != ReasonKind::Described && reason.witness.is_some_and(is_named);
        (!is_plain).then_some(reason)
    }

    /// Why the givens settle what a statement says. Empty if that is just what the last sentence ended with.
    fn because(&mut self, statement: StatementId, givens: &[Literal]) -> String {
        let restated = self.restated(&self.unless_just_said(givens));
        let graph = self.wording.graph;
        let is_of_whole_speaker =
            matches!(*givens, [given] if graph.fact(given).holds && graph.fact(given).single().is_none());
        match self.reason_to_add(statement, givens) {
            // "Black is entirely true" says more plainly how many true statements it has.
            Some(Reason { kind: ReasonKind::TruthCount, .. }) if is_of_whole_speaker => restated,
            Some(Reason { self_contained: Some(text), .. }) if self.distant_steps(givens).is_empty() => text,
            Some(reason @ Reason { kind: ReasonKind::Described, .. }) if self.distant_steps(givens).is_empty() => {
                reason.text
            }
            Some(reason) if restated.is_empty() || givens.iter().any(|&given| self.is_supposed(given)) => reason.text,
            Some(reason) => self.wording.say("givens_so", &[("givens", &restated), ("reason", &reason.text)]),
            None => restated,
        }
    }
}
