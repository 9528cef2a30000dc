//! Words an inference from the rule that some box is wholly true, or that some box is wholly false.

use crate::logic::program::{Literal, SpeakerId};
use crate::tools::explain::proof::Inference;
use crate::tools::explain::proof_graph::{Kind, Link};
use crate::tools::explain::prose::Writer;

impl Writer<'_, '_> {
    pub(super) fn of_demand(&mut self, truth: bool, inference: &Inference) -> String {
        let wording = self.wording;
        let is_of_pair = self.is_of_supporting_pair(truth, inference);
        let last_one = match inference.facts[..] {
            [fact] if wording.graph.fact(fact).holds && wording.graph.fact(fact).landmark.is_some() => {
                Some(wording.speaker_of(fact))
            }
            _ => None,
        };
        let is_fresh =
            |given: &&Literal| self.shown_in.get(given) == Some(&self.number()) || self.just_said.contains(given);
        let (fresh, older): (Vec<_>, Vec<_>) = inference.givens.iter().partition(is_fresh);
        // Straight after some of the givens, only the others need be recalled.
        let (template, givens) = match last_one {
            _ if inference.is_clash() && fresh.is_empty() => ("none_left", &inference.givens),
            _ if inference.is_clash() => ("none_left_now", &older),
            _ if is_of_pair => ("both_left", &inference.givens),
            Some(_) if !fresh.is_empty() => ("one_left_now", &older),
            Some(_) => ("one_left", &inference.givens),
            None => ("some_left", &inference.givens),
        };
        let mut recalled = givens.clone();
        if !fresh.is_empty() && inference.is_clash() || template == "one_left_now" {
            recalled.retain(|&given| !fresh.iter().any(|&new| wording.speaker_of(new) == wording.speaker_of(given)));
        }
        let is_summed_up = !is_of_pair && (inference.is_clash() || last_one.is_some());
        let restated = if is_summed_up { self.ruled_out_by(&recalled, truth) } else { self.restated(&recalled) };
        let fillers = [
            ("givens", &*restated),
            ("value", &wording.whole_value(truth)),
            ("truth", &wording.value(truth)),
            ("opposite", &wording.value(!truth)),
            ("note", &self.aside(self.blank_note().into_iter().collect())),
            ("who", &last_one.map(|speaker| wording.speaker(speaker)).unwrap_or_default()),
        ];
        self.fill(template, &recalled, inference, &fillers)
    }

    /// Why some speakers cannot be the one with this truth: "white and black each have a false statement".
    fn ruled_out_by(&self, givens: &[Literal], truth: bool) -> String {
        let wording = self.wording;
        let rules_out = |&given: &Literal| {
            let fact = wording.graph.fact(given);
            fact.holds == (fact.first().value != usize::from(truth))
        };
        if givens.is_empty() || !wording.has_several || !givens.iter().all(rules_out) {
            return self.restated(givens);
        }
        let mut speakers: Vec<_> = givens.iter().map(|&given| wording.speaker_of(given)).collect();
        speakers.sort();
        speakers.dedup();
        self.with_distant_steps(wording.each_has_one(&speakers, !truth), givens)
    }

    /// Whether it finds that two statements which stand or fall together both have this truth.
    fn is_of_supporting_pair(&self, truth: bool, inference: &Inference) -> bool {
        let graph = self.wording.graph;
        let Some(Kind::Paired(pair, _)) = inference.source.map(|source| graph.sources[source].kind) else {
            return false;
        };
        let truths = [pair.first, pair.second].map(|id| graph.program.truth(id).negated_if(!truth));
        matches!(pair.link, Link::Same | Link::Vouches) && truths.iter().all(|fact| inference.facts.contains(fact))
    }

    pub(super) fn blank_note(&self) -> Option<String> {
        let landmarks = &self.wording.graph.program.landmarks;
        let blank = landmarks.iter().position(|&landmark| landmark == Literal::FALSE)?;
        Some(self.wording.say("blank", &[("who", &self.wording.speaker(SpeakerId::new(blank / 2)))]))
    }
}
