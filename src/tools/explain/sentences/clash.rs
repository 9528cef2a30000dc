//! Words the end of a case in which a statement is known to have one truth, and other facts give it the opposite one.

use super::applied::Applied;
use super::evaluated::Verdict;
use crate::logic::program::Literal;
use crate::tools::explain::prose::Writer;
use crate::tools::explain::reasons::GistKind;
use crate::tools::explain::wording::Mood;

impl Writer<'_, '_> {
    pub(super) fn contradicted(&mut self, applied: &Applied) -> String {
        let wording = self.wording;
        let &Applied { statement, value, inference, .. } = applied;
        let notes = self.notes_on(statement, inference);
        let truth = wording.graph.program.truth(statement).negated_if(!value);
        let is_known_outside = !self.are_in_case(&applied.grounds);
        if is_known_outside
            && inference.ties.is_empty()
            && applied.others.iter().any(|&other| other != truth)
            && let Some(gist) = wording.in_mood(Mood::Plain, || self.reasons.gist(statement, value))
            && (gist.kind == GistKind::Holder || !gist.facts.is_empty())
        {
            // What was settled before the case is a rule for it to break.
            let introduction = self.introduce(statement, notes);
            let is_fresh = applied.others.iter().all(|&other| self.is_in_step(other));
            let others = if is_fresh && introduction.is_empty() { &[][..] } else { &applied.others };
            let fillers = [("known", &*self.restated(&applied.grounds)), ("gist", &gist.text)];
            return introduction + &self.fill("meaning_contradicted", others, inference, &fillers);
        }

        let is_whole = |&ground: &Literal| {
            let fact = wording.graph.fact(ground);
            ground != truth && fact.holds && fact.landmark.is_some()
        };
        let is_in_step = applied.grounds.iter().all(|&ground| self.is_in_step(ground));
        let is_direct =
            inference.ties.is_empty() && (applied.grounds == [truth] || applied.grounds.iter().any(is_whole));
        let ending = if is_direct && is_in_step && !is_known_outside {
            if value && wording.has_moods() { String::new() } else { wording.say("after_all", &[]) }
        } else if inference.ties.is_empty() && applied.grounds.iter().any(is_whole) {
            let who = wording.speaker(wording.graph.program.statements[statement].speaker);
            wording.say("yet_whole", &[("who", &who), ("value", &wording.whole_value(value))])
        } else if applied.grounds != [truth] {
            let rules = self.aside(self.tie_rules(inference));
            let givens = self.restated(&applied.grounds);
            wording.say("yet_on_grounds", &[("value", &wording.value(value)), ("givens", &givens), ("rules", &rules)])
        } else {
            wording.say("yet_found", &[("name", &wording.what_is_said(statement)), ("value", &wording.value(value))])
        };
        if let Some(fixed) = self.prover.value(&[], wording.graph.program.statements[statement].meaning) {
            let because = self.why_fixed(statement, fixed);
            let fillers = [
                ("because", &*because),
                ("name", &self.named_with(statement, notes)),
                ("value", &wording.value(fixed)),
                ("ending", &ending),
            ];
            return wording.say("but_makes", &fillers);
        }
        self.verdict(statement, &Verdict { value: !value, givens: &applied.others, is_clash: true, ending }, notes)
    }
}
