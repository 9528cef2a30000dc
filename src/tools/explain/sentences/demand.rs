//! Words an inference from the rule that some box is wholly true, or that some box is wholly false.

use crate::base::sorting::CompactSort;
use crate::logic::program::{Literal, SpeakerId};
use crate::tools::explain::Cited;
use crate::tools::explain::proof::Inference;
use crate::tools::explain::proof_graph::{Kind, Pair};
use crate::tools::explain::prose::{Writer, Written};

impl Writer<'_, '_> {
    pub(super) fn of_demand(&mut self, truth: bool, inference: &Inference) -> String {
        let wording = self.wording;
        let pair = self.supporting_pair(truth, inference);
        let is_of_pair = pair.is_some();
        let last_one = match inference.facts[..] {
            [fact] if wording.graph.fact(fact).holds && wording.graph.fact(fact).landmark.is_some() => {
                Some(wording.speaker_of(fact))
            }
            _ => None,
        };
        let is_in_step = |&&given: &&Literal| self.are_in_case(&[given]) && self.is_in_step(given);
        let (fresh, mut older): (Vec<Literal>, Vec<Literal>) = inference.givens.iter().partition(is_in_step);
        older.retain(|&given| !fresh.iter().any(|&new| wording.speaker_of(new) == wording.speaker_of(given)));
        older.retain(|&given| fresh.is_empty() || !self.is_taken_in_step(given));
        older.retain(|&given| fresh.is_empty() || self.neither_box != Some(wording.speaker_of(given)));
        if inference.is_clash()
            && older.is_empty()
            && let Some(both) = self.left_for(&fresh)
        {
            return wording
                .say("had_to_be", &[("names", &wording.speakers(&both)), ("value", &wording.whole_value(truth))]);
        }
        let goes_on = fresh.iter().any(|&given| self.can_go_on(&[given]));
        let is_planned = self.plan.as_ref().is_some_and(|plan| inference.facts == [plan.found]);
        let is_in_view = !wording.has_several && self.distant_steps(&inference.givens).is_empty();
        // Straight after some of the givens, only the others need be recalled.
        let (template, recalled) = match last_one {
            _ if inference.is_clash() && fresh.is_empty() => ("none_left", &inference.givens[..]),
            // That the rules need such a box goes without saying, straight after the same has been said.
            _ if inference.is_clash() && older.is_empty() && self.follows_broken_rule() => ("none_left_again", &[][..]),
            _ if inference.is_clash() => ("none_left_now", &older[..]),
            _ if is_of_pair => ("both_left", &inference.givens[..]),
            Some(_) if is_planned && self.supposed.is_none() => ("one_left", &[][..]),
            Some(_) if goes_on && self.is_just_supposed() && self.are_of_last_step(&older) => ("if_one_left", &[][..]),
            Some(_) if goes_on && self.is_just_supposed() => ("if_one_left", &older[..]),
            Some(_) if self.supposed.is_some() && self.are_fresh(&inference.givens) => ("one_left_now", &[][..]),
            Some(_) if !fresh.is_empty() => ("one_left_now", &older[..]),
            Some(_) if is_in_view => ("one_left", &[][..]),
            Some(_) => ("one_left", &inference.givens[..]),
            None => ("some_left", &inference.givens[..]),
        };
        let is_summed_up = !is_of_pair && (inference.is_clash() || last_one.is_some());
        let restated = if is_summed_up { self.ruled_out_by(recalled, truth) } else { self.restated(recalled) };
        let value = wording.whole_value(truth);
        // Outside a case there is room for the note to be a sentence of its own.
        let before = if self.supposed.is_none() { self.blank_first(false) } else { String::new() };
        let note = self.aside(self.blank_note().into_iter().collect());
        let fillers = [
            ("givens", &*restated),
            ("value", &value),
            ("truth", &wording.value(truth)),
            ("note", &note),
            ("names", &pair.map(|pair| self.names_of(pair)).unwrap_or_default()),
            ("who", &last_one.map(|speaker| wording.speaker(speaker)).unwrap_or_default()),
        ];
        before + &self.fill(template, recalled, inference, &fillers)
    }

    /// Where one box is neither and a case supposes all of a second, those left, if the facts are about both.
    fn left_for(&self, facts: &[Literal]) -> Option<Vec<SpeakerId>> {
        let wording = self.wording;
        let (supposed, _) = self.supposed.filter(|&(supposed, _)| wording.graph.fact(supposed).landmark.is_some())?;
        let both = self.two_besides(self.neither_box?)?;
        let third = both.iter().copied().find(|&one| one != wording.speaker_of(supposed))?;
        let is_two_sided = facts.contains(&supposed) && wording.graph.fact(supposed).holds;
        (is_two_sided && facts.iter().any(|&fact| wording.speaker_of(fact) == third)).then_some(both)
    }

    /// Whether the step before tried another answer, which left no box to be true, or none to be false.
    fn follows_broken_rule(&self) -> bool {
        let [.., Written { step, .. }, _] = &self.steps[..] else { return false };
        !step.supposes.is_empty() && step.because.iter().any(|cited| cited.kind == Cited::Rule)
    }

    /// Why some speakers cannot be the one with this truth: "white and black each have a false statement".
    fn ruled_out_by(&self, givens: &[Literal], truth: bool) -> String {
        let wording = self.wording;
        let rules_out = |&given: &Literal| {
            let fact = wording.graph.fact(given);
            fact.holds == (fact.first().value != usize::from(truth))
        };
        let is_whole =
            |&given: &Literal| wording.graph.fact(given).holds && wording.graph.fact(given).landmark.is_some();
        if givens.iter().all(is_whole) || !wording.has_several || !givens.iter().all(rules_out) {
            return self.restated(givens);
        }
        // A box that is known to be the other one that the rules ask for is called that.
        let is_the_other = |given: &&Literal| is_whole(given) && wording.graph.statement_of(**given).is_none();
        let (whole, partial): (Vec<Literal>, Vec<Literal>) = givens.iter().partition(is_the_other);
        let mut speakers: Vec<_> = partial.iter().map(|&given| wording.speaker_of(given)).collect();
        speakers.compact_sort();
        speakers.dedup();
        let mut clauses = self.in_mood_of(&whole, || wording.clauses(&whole));
        clauses.push(self.in_mood_of(&partial, || wording.each_has_one(&speakers, !truth)));
        self.with_distant_steps(wording.list(clauses), givens)
    }

    /// The two statements that stand or fall together, if it finds that both have this truth.
    fn supporting_pair(&self, truth: bool, inference: &Inference) -> Option<Pair> {
        let graph = self.wording.graph;
        let Kind::Paired(pair, _) = graph.sources[inference.source?].kind else { return None };
        let truths = [pair.first, pair.second].map(|id| graph.program.truth(id).negated_if(!truth));
        let finds_both = truths.iter().all(|fact| inference.facts.contains(fact));
        (pair.stands_together() && finds_both).then_some(pair)
    }

    /// The note on a blank box as a sentence, unless it has been said. Ahead of some cases it names the boxes left.
    pub fn blank_first(&mut self, is_before_cases: bool) -> String {
        let wording = self.wording;
        let Some(note) = self.unsaid(self.blank_note().into_iter().collect()).pop() else { return String::new() };
        let blank = wording.graph.program.landmarks.iter().position(|&landmark| landmark == Literal::FALSE);
        let others = blank.and_then(|index| self.two_besides(SpeakerId::new(index / 2)));
        match others.filter(|_| is_before_cases) {
            Some(others) => wording.say("blank_of_three", &[("names", &wording.speakers(&others))]),
            None => wording.say("known", &[("known", &note)]),
        }
    }

    pub fn blank_note(&self) -> Option<String> {
        self.wording.graph.program.landmarks.contains(&Literal::FALSE).then(|| self.wording.say("blank", &[]))
    }
}
