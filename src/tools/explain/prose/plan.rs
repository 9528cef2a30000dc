//! Where boxes have several statements, a proof often hunts for the box that is all true, or all false. It notes each
//! box that is ruled out.

use super::Writer;
use crate::logic::program::Literal;
use crate::tools::explain::proof::Line;
use crate::tools::explain::proof_graph::Kind;
use crate::tools::explain::wording::Wording;

pub(crate) struct Plan {
    /// The truth of the box that is looked for.
    pub truth: bool,
    /// The fact that ends the hunt.
    pub found: Literal,
    /// Those of the facts below that some other line needs too.
    used_again: Vec<Literal>,
    /// The facts that rule out the other boxes, less those that have been noted.
    ruling_out: Vec<Literal>,
}

impl Plan {
    /// None unless all that comes before the first use of a rule about whole boxes leads up to it.
    pub(super) fn of(wording: &Wording, lines: &[Line]) -> Option<Self> {
        if !wording.has_several || !wording.is_answer_a_box() {
            return None;
        }
        let graph = wording.graph;
        let (index, truth) = lines.iter().enumerate().find_map(|(index, line)| {
            let Line::Direct(inference) = line else { return None };
            let Kind::Given(label) = graph.sources[inference.source?].kind else { return None };
            Some((index, graph.asks_someone_to_be(label)?))
        })?;
        let [found] = lines[index].facts()[..] else { return None };
        let ruling_out = lines[index].needs();
        let is_one_box = graph.fact(found).holds && graph.fact(found).landmark.is_some();
        let starts_at_once = lines[0].facts().iter().any(|fact| ruling_out.contains(fact));
        let is_used = |earlier: usize| {
            let facts = lines[earlier].facts();
            lines[earlier + 1..=index].iter().flat_map(Line::needs).any(|needed| facts.contains(&needed))
        };
        let mut used_again: Vec<_> = lines[..index].iter().chain(&lines[index + 1..]).flat_map(Line::needs).collect();
        used_again.retain(|fact| ruling_out.contains(fact));
        let plan = Self { truth, found, used_again, ruling_out };
        (is_one_box && starts_at_once && (0..index).all(is_used)).then_some(plan)
    }

    pub fn awaits(&self, fact: Literal) -> bool {
        self.ruling_out.contains(&fact)
    }
}

impl Writer<'_, '_> {
    /// What a failed case shows, if it rules out a box. The fact itself is said too where a later step needs it.
    pub(super) fn ruling_out(&mut self, fact: Literal) -> Option<String> {
        let wording = self.wording;
        let plan = self.plan.as_ref().filter(|plan| self.supposed.is_none() && plan.awaits(fact))?;
        if wording.graph.statement_of(fact).is_some() {
            return None;
        }
        let fillers = [
            ("who", &*wording.speaker(wording.speaker_of(fact))),
            ("value", &wording.whole_value(plan.truth)),
            ("opposite", &wording.value(!plan.truth)),
        ];
        let template = if plan.used_again.contains(&fact) { "cannot_be_whole_and" } else { "cannot_be_whole" };
        self.forget_ruling_out(&[fact]);
        Some(wording.say(template, &fillers))
    }

    /// For facts whose own sentence says that they rule a box out.
    pub fn forget_ruling_out(&mut self, facts: &[Literal]) {
        if let Some(plan) = &mut self.plan {
            plan.ruling_out.retain(|fact| !facts.contains(fact));
        }
    }

    /// Says which boxes the facts that have just been found rule out.
    pub(super) fn note_progress(&mut self) {
        let wording = self.wording;
        let Some(plan) = self.plan.as_mut().filter(|_| self.supposed.is_none()) else { return };
        let found = plan.ruling_out.extract_if(.., |fact| self.last_found.contains(fact));
        let speakers: Vec<_> = found.map(|fact| wording.speaker_of(fact)).collect();
        // Beside a mixed box only two are in the running, and the next step names the other.
        if !speakers.is_empty() && self.neither_box.is_none() {
            let fillers = [("names", &*wording.speakers(&speakers)), ("value", &wording.whole_value(plan.truth))];
            self.append(&wording.say("rules_out", &fillers));
            self.just_said.clear();
            self.last_found.clear();
        }
    }
}
