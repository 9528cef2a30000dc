//! Draws on some common kinds of statement as players do, where the general wording would be roundabout.

use super::applied::Applied;
use crate::tools::explain::prose::{Writer, joined_up};
use crate::tools::explain::reasons::GistKind;

impl Writer<'_, '_> {
    /// None if no shortcut fits.
    pub(super) fn by_shortcut(&mut self, applied: &Applied) -> Option<String> {
        if !self.wording.has_moods() {
            return None;
        }
        self.by_only_candidate(applied)
            .or_else(|| self.by_own_prize(applied))
            .or_else(|| self.by_not_both_false(applied))
            .or_else(|| self.by_the_only_box(applied))
    }

    /// Some box is of a kind, and only one is left that can be.
    fn by_only_candidate(&mut self, applied: &Applied) -> Option<String> {
        let wording = self.wording;
        let (kind, speaker) = self.reasons.only_candidate(applied.statement, applied.value, &applied.with_truth)?;
        let first = self.draw(applied, &wording.say("there_are_one", &[("things", &kind)]));
        let fillers = [("who", &*wording.speaker(speaker))];
        Some(joined_up(&first, &self.fill("only_candidate", &applied.others, applied.inference, &fillers)))
    }

    /// A box that has just been supposed true must hold the prize itself.
    fn by_own_prize(&mut self, applied: &Applied) -> Option<String> {
        let wording = self.wording;
        let &Applied { statement, value, inference, .. } = applied;
        let needs_only_itself = applied.with_truth.iter().all(|&fact| fact == wording.graph.program.truth(statement));
        let finds_prize = inference.facts.iter().any(|&fact| wording.graph.is_an_answer(fact));
        if !(value && needs_only_itself && finds_prize && self.is_just_supposed() && wording.has_bare_name(statement)) {
            return None;
        }
        let fillers =
            [("reason", &*self.reasons.why_own_prize(statement)?), ("facts", &wording.facts(&inference.facts))];
        Some(self.draw(applied, &wording.say("thus", &fillers)))
    }

    /// "They are not both false" is harder to take in than what would follow if they were.
    fn by_not_both_false(&self, applied: &Applied) -> Option<String> {
        let (wording, program) = (self.wording, self.wording.graph.program);
        let &Applied { statement, inference, .. } = applied;
        let [fact] = inference.facts[..] else { return None };
        let other = wording.graph.statement_of(fact).filter(|&other| fact == program.truth(other))?;
        let falsehood = [!program.truth(statement)];
        let is_just_found = self.is_all_that_is_fresh(&falsehood) && self.topic == Some(statement);
        let is_plain = self.observations(statement).is_empty() && self.lists_facts(statement);
        if !(is_just_found && is_plain && applied.others == falsehood) {
            return None;
        }
        let fillers =
            [("other", &*wording.name(other)), ("claim", &wording.claim_of(statement)), ("facts", &wording.fact(fact))];
        Some(wording.say("not_false_too", &fillers))
    }

    /// The prize is not in the only true box, or the only false one, and it is known which that is.
    fn by_the_only_box(&mut self, applied: &Applied) -> Option<String> {
        let wording = self.wording;
        let &Applied { statement, value, inference, .. } = applied;
        let [fact] = inference.facts[..] else { return None };
        let GistKind::NotTheOnly(truth) = self.reasons.gist(statement, value)?.kind else { return None };
        if !wording.graph.is_an_answer(!fact) {
            return None;
        }
        let introduction = self.introduce(statement, self.notes_on(statement, inference));
        let fillers = [
            ("who", &*wording.speaker(wording.graph.holder(fact))),
            ("value", &wording.whole_value(truth)),
            ("claim", &wording.claim_of(statement)),
            ("facts", &wording.fact(fact)),
        ];
        Some(introduction + &wording.say(if value { "is_the_only" } else { "is_the_only_yet" }, &fillers))
    }
}
