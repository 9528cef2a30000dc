//! Words the end of a case in which a statement is known to have one truth, and other facts give it the opposite one.

use super::applied::Applied;
use super::evaluated::Verdict;
use crate::logic::program::{Literal, StatementId};
use crate::tools::explain::prose::Writer;
use crate::tools::explain::reasons::{GistKind, Reason, ReasonKind};
use crate::tools::explain::wording::Mood;

impl Writer<'_, '_> {
    pub(super) fn contradicted(&mut self, applied: &Applied) -> String {
        let wording = self.wording;
        let &Applied { statement, value, inference, .. } = applied;
        let notes = self.notes_on(statement, inference);
        let truth = wording.graph.program.truth(statement).negated_if(!value);
        let is_known_outside = !self.are_in_case(&applied.grounds);
        let mood = self.mood_of(&applied.grounds);
        if is_known_outside
            && inference.ties.is_empty()
            && applied.others.iter().any(|&other| other != truth)
            && let Some(gist) = wording.in_mood(mood, || self.reasons.gist(statement, value))
            && (gist.kind == GistKind::Holder || !gist.facts.is_empty())
        {
            // What was settled before the case is a rule for it to break.
            let introduction = self.introduce(statement, notes);
            let is_fresh = applied.others.iter().all(|&other| self.is_in_step(other));
            let mut others = applied.others.clone();
            others.retain(|&other| other != truth && !(is_fresh && introduction.is_empty()));
            let fillers = [("known", &*self.restated(&applied.grounds)), ("gist", &gist.text)];
            return introduction + &self.fill("meaning_contradicted", &others, inference, &fillers);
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
        } else if inference.ties.is_empty() && applied.others == applied.grounds {
            // What gives it one truth is the very reason why it has the other.
            wording.say("after_all", &[])
        } else if inference.ties.is_empty() && applied.grounds.iter().any(is_whole) {
            let who = wording.speaker(wording.graph.program.statements[statement].speaker);
            wording.say("yet_whole", &[("who", &who), ("value", &wording.whole_value(value))])
        } else if applied.grounds != [truth] {
            let rules = self.aside(self.tie_rules(inference));
            let givens = self.restated(&applied.grounds);
            wording.say("yet_on_grounds", &[("value", &wording.value(value)), ("givens", &givens), ("rules", &rules)])
        } else if wording.has_moods() {
            if is_known_outside {
                self.clash_named_in = Some(self.number());
            }
            let template = if is_known_outside { "yet_known" } else { "after_all" };
            wording.say(template, &[("value", &wording.value(value))])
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
        // A count is easier to see with the statement itself among those counted.
        let is_counted = |reason: Reason| reason.kind == ReasonKind::TruthCount && reason.self_contained.is_none();
        let counts_itself = wording.has_moods() && self.reasons.why(statement, &applied.others).is_some_and(is_counted);
        let givens = if counts_itself { &applied.with_truth } else { &applied.others };
        self.verdict(statement, &Verdict { value: !value, givens, is_clash: true, ending }, notes)
    }

    /// The case has just taken the statement to be true, and what else it has found makes the statement false.
    pub(super) fn truth_contradicted(&mut self, statement: StatementId, cause: &Cause, notes: Vec<String>) -> String {
        let wording = self.wording;
        let is_first = self.is_just_supposed();
        let is_quoted = self.quoted.contains(&statement.label());
        self.clash_named_in = Some(self.number());
        let (template, because) = match *cause {
            Cause::Givens(givens, _) if !is_quoted => (
                if is_first { "cannot_be_right" } else { "but_cannot_be_right" },
                wording.in_mood(Mood::Plain, || self.restated(givens)),
            ),
            Cause::Seen(seen) if !is_quoted && is_first => ("says_yet", seen.to_owned()),
            Cause::Kind(kind) => ("kind_contradicts", kind.to_owned()),
            Cause::JustSaid => ("but_contradicts_alone", String::new()),
            Cause::Givens(_, words) | Cause::Seen(words) | Cause::WorkedOut(words) => {
                (if is_first { "if_contradicts" } else { "but_contradicts" }, words.to_owned())
            }
        };
        let name = if is_quoted { wording.claim_of(statement) } else { self.named_with(statement, notes) };
        let fillers = [
            ("because", &*because),
            ("name", &name),
            ("who", &wording.owner(statement)),
            ("quote", &wording.quote(statement.label())),
        ];
        wording.say(template, &fillers)
    }
}

/// Why a statement fails, in words for the open case.
pub(super) enum Cause<'c> {
    /// The last sentence ended with it.
    JustSaid,
    /// The last sentence found a box to be like this: "both false and empty".
    Kind(&'c str),
    /// These facts, with no more to say.
    Givens(&'c [Literal], &'c str),
    /// A witness, with what can be seen of it.
    Seen(&'c str),
    WorkedOut(&'c str),
}
