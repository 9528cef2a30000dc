//! Words the finding that some known facts make a statement true, or false.

use super::clash::Cause;
use crate::family::evidence::{Bearer, Observation, Unit};
use crate::logic::program::{Literal, StatementId};
use crate::tools::explain::proof::Inference;
use crate::tools::explain::prose::Writer;
use crate::tools::explain::reasons::{Reason, ReasonKind};
use crate::tools::explain::wording::{Mood, Use};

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
        let kind_just_found = reason.as_ref().and_then(|reason| self.kind_just_found(reason));
        let is_seen = by_witness.is_some();
        let mut because = by_witness.unwrap_or_else(|| self.because(statement, givens));
        // The words that are about to be quoted say just what the step has found.
        let is_its_meaning = verdict.value
            && givens == [wording.graph.program.statements[statement].meaning]
            && self.is_in_step(givens[0])
            && wording.is_word_for_word(statement.label(), &wording.in_mood(Mood::Plain, || wording.facts(givens)));
        if is_its_meaning && !self.quoted.contains(&statement.label()) {
            because.clear();
        } else if because.is_empty() && !self.is_all_that_is_fresh(givens) && verdict.is_clash {
            because = self.restated(givens);
        }
        // A note on how a count is read stands beside the count.
        if !verdict.value && reason.is_some_and(|reason| reason.kind == ReasonKind::TruthCount) {
            because += &self.aside(wording.notes(statement, Use::Miscounted));
        }
        if verdict.is_clash && !verdict.value && verdict.ending.is_empty() {
            if let Some(kind) = kind_just_found {
                return self.truth_contradicted(statement, &Cause::Kind(&kind), notes);
            }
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
            value => wording.value_after(&name, value),
        };
        let mut ending = verdict.ending.as_str();
        if ending.starts_with(',') && template.ends_with("_as") {
            because += std::mem::take(&mut ending);
        }
        let fillers = [("because", &*because), ("name", &name), ("value", &value), ("ending", ending)];
        wording.say(&template, &fillers)
    }

    /// What the witness is like, if the last sentence has just found both its truth and whether it has the prize.
    fn kind_just_found(&self, reason: &Reason) -> Option<String> {
        let graph = self.wording.graph;
        let (Some(Bearer::Speaker(witness)), &[.., truth, place]) = (reason.witness, &self.just_said[..]) else {
            return None;
        };
        let is_of_witness = graph.statement_of(truth).is_some_and(|id| graph.program.statements[id].speaker == witness)
            && graph.is_an_answer(!place)
            && graph.holder(place) == witness;
        (is_of_witness && reason.kind == ReasonKind::Described).then(|| reason.things.clone())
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
            if self.are_the_supposition(givens) && self.is_just_supposed() && self.just_said.len() == 1 {
                return Some(wording.say("is_its_neighbour", &[("who", &wording.bearer(witness))]));
            }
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
        // It is not known which of the box's statements is at fault, so the claim must cover them all.
        let fact = wording.graph.fact(given);
        let speaker = fact.landmark.filter(|_| !fact.holds).map(|_| wording.speaker_of(given))?;
        let statements = &wording.graph.program.statements;
        let mut counts = counts.clone();
        counts.retain(|count| matches!(count.0, Bearer::Statement(id) if statements[id].speaker == speaker));
        if counts.is_empty() {
            return None;
        }
        let numbers = wording.list(counts.iter().map(|(_, count)| count.to_string()));
        let fillers = [
            ("who", &*wording.speaker(speaker)),
            ("numbers", &numbers),
            ("value", &wording.value(fact.first().value == 0)),
        ];
        Some(wording.say("covered_by_counts", &fillers))
    }

    /// Whether it says just that some facts all hold, or that they do not.
    pub(super) fn lists_facts(&self, statement: StatementId) -> bool {
        let graph = self.wording.graph;
        let meaning = graph.program.statements[statement].meaning;
        [meaning, !meaning].into_iter().any(|said| graph.as_facts(said).is_some())
    }

    /// A reason that the givens do not make plain, as they do a witness that they name.
    pub(super) fn reason_to_add(&mut self, statement: StatementId, givens: &[Literal]) -> Option<Reason> {
        let wording = self.wording;
        let mut reason = self.reasons.why(statement, givens)?;
        // What is known of the prize tells which of two boxes is the witness.
        if reason.kind == ReasonKind::Described && reason.witness.is_none() {
            let is_of_prize = |&fact: &Literal| wording.graph.is_about(fact, &wording.graph.program.shown);
            let known: Vec<_> = self.shown_in.keys().copied().filter(is_of_prize).chain(givens.to_vec()).collect();
            reason = self.reasons.why(statement, &known).unwrap_or(reason);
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
            Some(reason) if restated.is_empty() => reason.text,
            Some(reason) if !self.wording.has_moods() && givens.iter().any(|&given| self.is_supposed(given)) => {
                reason.text
            }
            Some(reason) if self.supposed.is_some() && givens.iter().any(|&given| self.is_in_step(given)) => {
                let mut older = givens.to_vec();
                older.retain(|&given| !self.is_in_step(given) && !self.is_taken_in_step(given));
                let aside = self.wording.say("recalled", &[("givens", &self.restated(&older))]);
                if older.is_empty() { reason.text } else { reason.text + &aside }
            }
            Some(reason) => self.wording.say("givens_so", &[("givens", &restated), ("reason", &reason.text)]),
            None => restated,
        }
    }
}
