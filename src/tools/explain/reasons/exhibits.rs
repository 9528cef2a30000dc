//! Gathers the evidence for every statement, and adds what takes some logic to see.

use super::Reasons;
use crate::base::words::joined;
use crate::family::evidence::{Evidence, Form, Observation};
use crate::family::speech::Speech;
use crate::logic::program::{Builder, Literal, Program, SpeakerId, StatementId};
use crate::solve::{Deadline, Prover};
use crate::tools::explain::wording::Wording;

/// The evidence, and a program that has its literals beside those of the proof.
pub(crate) struct Exhibits {
    pub(super) program: Program,
    pub(super) evidence: Vec<Evidence>,
}

impl Exhibits {
    pub fn new(wording: &Wording, speech: Option<&dyn Speech>, deadline: Deadline) -> Self {
        let Some(speech) = speech else { return Self { program: Program::default(), evidence: Vec::new() } };
        let mut builder = Builder::extending(wording.graph.program.clone());
        let mut evidence = speech.evidence(&mut builder);
        for seen in evidence.iter_mut().flat_map(|evidence| &mut evidence.observations) {
            // It may take the prize's one place to see that a new sentence always has the same truth.
            if let Observation::Rewritten { truth, holds, .. } = seen {
                *truth = Prover::expecting(&builder.program, &[], deadline).value(&[], *holds);
            }
        }
        let mut exhibits = Self { program: builder.program, evidence };
        if wording.has_moods() {
            exhibits.add_for_boxes(wording, deadline);
        }
        exhibits
    }

    /// For statements about the truth of some box or other.
    fn add_for_boxes(&mut self, wording: &Wording, deadline: Deadline) {
        let program = wording.graph.program;
        let mut reasons = Reasons::new(wording, self, deadline);
        let mut found = Vec::new();
        for (id, statement) in program.statements.with_ids() {
            let reached = program.reachable([statement.meaning]);
            let is_about_truths = program.statements.ids().any(|other| reached[program.truth(other).atom()]);
            if is_about_truths && speaks_of_any(&self.evidence[id.index()].outline.form) {
                found.push((id, reasons.place_by_place(id)));
            }
        }
        drop(reasons);
        for (id, by_place) in found {
            let observations = &mut self.evidence[id.index()].observations;
            // A blank box is simply not among the true ones or the false ones, as the proof says of the rules too.
            observations.retain(|seen| !matches!(seen, Observation::Silent(_)));
            observations.extend(by_place.map(Observation::Told));
        }
    }
}

/// Whether it asks if there are boxes or statements of some kind, or how many.
fn speaks_of_any(form: &Form) -> bool {
    match form {
        Form::Not(inner) => speaks_of_any(&inner.form),
        Form::Parts { parts, .. } => parts.iter().any(|part| speaks_of_any(&part.form)),
        form => matches!(form, Form::Some(_) | Form::Count(_)),
    }
}

impl Reasons<'_> {
    /// What a statement comes to for each place of the prize, if it has no gist: "the gems are next to a false box".
    fn place_by_place(&mut self, statement: StatementId) -> Option<String> {
        let wording = self.wording;
        let program = wording.graph.program;
        let said = program.statements[statement].meaning;
        let places = &program.choices[program.shown[0]].values;
        let reached = program.reachable([said]);
        let is_of_prize = places.iter().any(|place| reached[place.atom()]);
        let is_rewritten =
            self.observations(statement).iter().any(|seen| matches!(seen, Observation::Rewritten { .. }));
        if is_rewritten
            || wording.has_several
            || !self.is_always_held()
            || !is_of_prize
            || self.gist(statement, true).is_some()
        {
            return None;
        }
        let mut cases: Vec<(String, Vec<SpeakerId>)> = Vec::new();
        for (index, &place) in places.iter().enumerate() {
            let claim = self.claim_given(place, statement)?;
            match cases.iter_mut().find(|(other, _)| *other == claim) {
                Some((_, speakers)) => speakers.push(SpeakerId::new(index)),
                None => cases.push((claim, vec![SpeakerId::new(index)])),
            }
        }
        let clause = |(claim, speakers): (String, Vec<SpeakerId>)| {
            wording.say("with_prize_in", &[("names", &wording.any_speaker(speakers)), ("claim", &claim)])
        };
        Some(cases.into_iter().map(clause).collect::<Vec<_>>().join("; "))
    }

    /// None unless it then has one truth, or says that some truths all hold, or that one of them does.
    fn claim_given(&mut self, place: Literal, statement: StatementId) -> Option<String> {
        let wording = self.wording;
        let program = wording.graph.program;
        let said = program.statements[statement].meaning;
        if let Some(value) = self.value(&[place], said) {
            return Some(wording.are(vec![wording.claim_of(statement)], value));
        }
        for is_denied in [false, true] {
            let claim = said.negated_if(is_denied);
            let mut parts: Vec<_> =
                program.statements.ids().flat_map(|id| [program.truth(id), !program.truth(id)]).collect();
            parts.retain(|&part| self.prover().entails(&[place, claim], part));
            if !self.prover().entails(&[&parts[..], &[place]].concat(), claim) {
                continue;
            }
            let gist = if is_denied {
                joined(parts.iter().map(|&part| wording.fact(!part)), &wording.say("or", &[]))
            } else {
                wording.facts(&parts)
            };
            return Some(wording.say("is_saying_that", &[("who", &wording.sayer(statement)), ("gist", &gist)]));
        }
        None
    }
}
