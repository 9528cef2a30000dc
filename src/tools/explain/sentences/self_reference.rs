//! Words an inference from a statement that bears on its own truth, by saying what goes wrong in each case.

use crate::family::evidence::Observation;
use crate::logic::program::{Literal, StatementId};
use crate::tools::explain::proof::Inference;
use crate::tools::explain::prose::Writer;
use crate::tools::explain::reasons::ReasonKind;
use crate::tools::explain::wording::Mood;

impl Writer<'_, '_> {
    /// Only one truth fits the statement, or only some roles its speaker.
    pub(super) fn self_referring(&mut self, statement: StatementId, inference: &Inference) -> String {
        let wording = self.wording;
        let truth = wording.graph.program.truth(statement);
        let [fact] = inference.facts[..] else { return self.either_way(statement, inference) };
        if !inference.ties.is_empty() || fact.atom() != truth.atom() {
            return self.either_way(statement, inference);
        }
        let value = fact == truth;
        let reason =
            wording.in_mood(Mood::Plain, || self.reasons.why(statement, &[&inference.givens[..], &[!fact]].concat()));
        let notes = self.notes_on(statement, inference);
        // A box's neighbours are soon listed in full.
        let is_of_neighbours = matches!(self.reasons.observations(statement), [Observation::Neighbours(..)]);
        let seen = self.evidence_of(statement, reason.as_ref()).filter(|_| !is_of_neighbours);
        let introduction =
            if seen.is_some() { self.quotation(statement, notes) } else { self.introduce(statement, notes) };
        let is_of_truths = inference.givens.iter().all(|&given| wording.graph.statement_of(given).is_some());
        let is_counted = is_of_truths
            && reason
                .as_ref()
                .is_some_and(|reason| reason.kind == ReasonKind::TruthCount && reason.self_contained.is_some());
        let scope = &wording.graph.sources[inference.source.unwrap_or_default()].scope;
        let is_of_prize =
            wording.has_moods() && inference.givens.is_empty() && scope.contains(&wording.graph.program.shown[0]);
        let template = match &reason {
            _ if is_counted && value => "counts_itself_true",
            _ if is_counted => "miscounts",
            Some(reason) if reason.kind != ReasonKind::OwnWitness => "refutes_itself",
            _ if value && seen.is_some() => "true_if_false_seen",
            _ if seen.is_some() => "calls_itself_false_seen",
            Some(_) if value => "fits_itself",
            _ if value => "true_if_false",
            None if is_of_prize && !self.lists_facts(statement) => "false_anywhere",
            _ if self.in_view == Some(statement) && inference.givens.is_empty() => "that_calls_itself_false",
            _ => "calls_itself_false",
        };
        // After the name of another statement, "it" would be taken for that one.
        let is_after_others = !is_counted && !inference.givens.is_empty();
        let name = if is_after_others { wording.what_is_said(statement) } else { self.reference(statement) };
        let fillers = [
            ("name", &*name),
            ("reason", reason.as_ref().map_or("", |reason| &reason.text)),
            ("things", reason.as_ref().map_or("", |reason| &reason.things)),
            ("seen", &seen.unwrap_or_default()),
            ("names", &reason.as_ref().map(|reason| wording.bearers(&reason.counted)).unwrap_or_default()),
            ("value", &wording.value(value)),
            ("opposite", &wording.value(!value)),
            ("is", &wording.say("is", &[])),
        ];
        // Those who make up a count are named, and need not be restated too.
        let is_just_found = template == "refutes_itself" && wording.has_moods() && self.are_fresh(&inference.givens);
        let givens = if is_counted || is_just_found { Vec::new() } else { self.unless_just_said(&inference.givens) };
        introduction + &self.fill(template, &givens, inference, &fillers)
    }

    /// Something follows, or a contradiction does, whether the statement is true or false.
    pub(super) fn either_way(&mut self, statement: StatementId, inference: &Inference) -> String {
        let wording = self.wording;
        let is_in_passing = self.supposed.is_some() && wording.has_moods() && self.is_evidence_said(statement);
        let introduction =
            if is_in_passing { String::new() } else { self.introduce(statement, self.notes_on(statement, inference)) };
        let givens = self.unless_just_said(&inference.givens);
        let own_choices = &wording.graph.sources[inference.source.unwrap_or_default()].own_choices;
        // What is being ruled out. If it is about the statement's own speaker, the cases themselves say it.
        let denied: Vec<_> = inference.facts.iter().map(|&fact| !fact).collect();
        let is_own = denied.iter().all(|&fact| wording.graph.is_only_about(fact, own_choices));
        let hypothesis = if is_own || denied.len() > 1 { &[] } else { &denied[..] };
        let known = [&inference.givens[..], hypothesis].concat();

        if let Some(sentences) = self.likeness(statement, inference) {
            return introduction + &self.quotation(statement, Vec::new()) + &sentences;
        }
        let trouble = if inference.ties.is_empty() {
            self.paradox(statement, &known)
        } else {
            self.unsayable(statement, inference, &known, if is_own { &denied } else { &[] })
        };
        // A count that comes out wrong both ways needs no reminder of the truths that were found just before it.
        let is_counted = inference.ties.is_empty() && self.reasons.counts_truths(statement);
        let is_supposed = inference.ties.is_empty() && givens.iter().any(|&given| self.is_supposed(given));
        let is_recalled = |&given: &Literal| !(is_counted || is_supposed) || !self.is_in_step(given);
        let givens: Vec<_> = givens.into_iter().filter(is_recalled).collect();
        let template = match denied[..] {
            [] => "trouble",
            _ if is_own => "trouble_so",
            [_] => "trouble_if",
            _ => "trouble_otherwise",
        };
        let fillers = [("trouble", &*trouble), ("opposite", &wording.supposing(|| wording.facts(hypothesis)))];
        introduction + &self.fill(template, &givens, inference, &fillers)
    }

    /// Where a statement says only that it has the same truth as another, or a different one, both cases are told.
    fn likeness(&mut self, statement: StatementId, inference: &Inference) -> Option<String> {
        let wording = self.wording;
        let ([fact], [], []) = (&inference.facts[..], &inference.givens[..], &inference.ties[..]) else { return None };
        let other = wording.graph.statement_of(*fact)?;
        let truth = wording.graph.program.truth(statement);
        self.reasons.why(statement, &[truth, *fact]).filter(|reason| reason.kind == ReasonKind::Likeness)?;
        let template = if *fact == wording.graph.program.truth(other) { "claims_to_match" } else { "claims_to_differ" };
        Some(wording.say(template, &[("name", &wording.name(statement)), ("other", &wording.name(other))]))
    }

    /// Why the statement can be neither true nor false, given the known facts.
    fn paradox(&mut self, statement: StatementId, known: &[Literal]) -> String {
        let wording = self.wording;
        let truth = wording.graph.program.truth(statement);
        let is_quoted = self.quoted.contains(&statement.label());
        let name = if is_quoted { self.claim_in_view(statement) } else { self.named_with(statement, Vec::new()) };
        let claim = if is_quoted { wording.claim_of(statement) } else { name.clone() };
        let reasons = [truth, !truth].map(|truth| self.reasons.why(statement, &[known, &[truth]].concat()));
        // Two cases fail in the same way if the counts are the same, whoever makes them up.
        let counts = reasons.iter().flatten().map(|reason| reason.text.clone());
        if !self.said.insert([wording.name(statement)].into_iter().chain(counts).collect()) {
            return wording.say("same_paradox", &[("name", &name)]);
        }
        let mut reasons = reasons.map(|reason| reason.map(|reason| reason.self_contained.unwrap_or(reason.text)));
        // One way there may be no witness to point at, since all are as it says.
        if let Some(missing) = reasons.iter().position(Option::is_none).filter(|&side| reasons[1 - side].is_some()) {
            reasons[missing] = self.reasons.gist(statement, missing == 1).map(|gist| gist.text);
        }
        match reasons {
            [Some(if_true), Some(if_false)] => {
                wording.say("fails_both_ways", &[("name", &name), ("if_true", &if_true), ("if_false", &if_false)])
            }
            _ => wording.say("paradox", &[("claim", &claim)]),
        }
    }

    /// Why a speaker cannot have said it in any of the `roles` or, if none are given, in any role that is left.
    fn unsayable(
        &mut self,
        statement: StatementId,
        inference: &Inference,
        known: &[Literal],
        roles: &[Literal],
    ) -> String {
        let wording = self.wording;
        let (graph, program) = (wording.graph, wording.graph.program);
        let source = &graph.sources[inference.source.unwrap_or_default()];
        let role = *source.own_choices.last().expect("a statement has a truth");
        let mut cases = Vec::new();
        for &value in &program.choices[role].values {
            let supposed = [known, &[value]].concat();
            let is_ruled_out_now = roles.is_empty() || roles.iter().any(|&role| self.prover.entails(&[value], role));
            if !is_ruled_out_now || self.prover.entails(known, !value) {
                continue;
            }
            let Some(truth) = self.prover.value(&supposed, program.statements[statement].meaning) else {
                cases.clear();
                break;
            };
            let reason = self.reasons.why(statement, &supposed).map(|reason| reason.text);
            let reason = reason.map(|reason| wording.say("aside", &[("notes", &reason)])).unwrap_or_default();
            let fillers = [("role", &*wording.fact(value)), ("value", &wording.value(truth)), ("reason", &reason)];
            cases.push(wording.say("in_role", &fillers));
        }
        let who = wording.speaker(program.statements[statement].speaker);
        let fillers = [
            ("cases", &*wording.list(cases.clone())),
            ("rules", &wording.list(self.tie_rules(inference))),
            ("who", &who),
            ("name", &self.claim_in_view(statement)),
        ];
        wording.say(if cases.is_empty() { "unsayable" } else { "unsayable_in_roles" }, &fillers)
    }
}
