//! Words the end of a case in which a statement is known to have one truth, and other facts give it the opposite one.

use super::applied::Applied;
use crate::tools::explain::prose::Writer;

impl Writer<'_, '_> {
    pub(super) fn contradicted(&mut self, applied: &Applied) -> String {
        let wording = self.wording;
        let &Applied { statement, value, inference, .. } = applied;
        let notes = self.notes_on(statement, inference);
        let truth = wording.graph.program.truth(statement).negated_if(!value);
        let is_known_outside = !self.are_in_case(&applied.grounds);
        if is_known_outside
            && applied.others != [truth]
            && !applied.others.is_empty()
            && let Some(gist) = self.reasons.gist(statement, value)
        {
            // What was settled before the case is a rule for it to break.
            let introduction = self.introduce(statement, notes);
            let is_fresh = applied.others.iter().all(|other| self.shown_in.get(other) == Some(&self.number()));
            let others = if is_fresh && introduction.is_empty() { &[][..] } else { &applied.others };
            let opening = self.opening(applied);
            let fillers =
                [("meaning", &*self.open(&opening, &gist.text)), ("known", &opening.known), ("gist", &gist.text)];
            return introduction + &self.fill("meaning_contradicted", others, inference, &fillers);
        }

        let fixed = self.prover.value(&[], wording.graph.program.statements[statement].meaning);
        let fixed = fixed.map(|fixed| self.why_fixed(statement, fixed));
        let is_in_passing = inference.ties.is_empty() && self.needs_no_introduction(statement);
        let introduction = if is_in_passing { String::new() } else { self.introduce_in_full(statement, notes.clone()) };
        let name = if is_in_passing { self.named_with(statement, notes) } else { self.reference(statement) };
        let because = fixed.unwrap_or_else(|| self.because(statement, &applied.others));
        let yet = if applied.grounds != [truth] {
            let rules = self.aside(self.tie_rules(inference));
            wording.say("yet_on_grounds", &[("givens", &self.restated(&applied.grounds)), ("rules", &rules)])
        } else if is_known_outside || self.shown_in.get(&truth) != Some(&self.number()) {
            wording.say("yet_found", &[("value", &wording.value(value))])
        } else {
            wording.say("after_all", &[])
        };
        let template = if because.is_empty() { "contradicted_alone" } else { "contradicted" };
        let fillers = [("because", &*because), ("name", &name), ("opposite", &wording.value(!value)), ("yet", &yet)];
        introduction + &wording.say(template, &fillers)
    }
}
