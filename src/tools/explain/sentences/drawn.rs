//! The sentence that gets from a statement's known truth to what follows. It leaves out what has only just been said.

use super::applied::Applied;
use crate::family::speech::Subject;
use crate::tools::explain::prose::{Writer, joined_up};

impl Writer<'_, '_> {
    pub(super) fn draw(&mut self, applied: &Applied, follows: &str) -> String {
        let wording = self.wording;
        let &Applied { statement, value, inference, ref grounds, .. } = applied;
        let notes = self.notes_on(statement, inference);
        let is_plain = inference.ties.is_empty() && matches!(grounds[..], [ground] if wording.graph.fact(ground).holds);
        if !is_plain {
            let introduction = self.introduce(statement, notes);
            let rules = self.aside(self.tie_rules(inference));
            let known = wording.are(vec![self.claim_in_view(statement)], value);
            let fillers = [("known", &*known), ("rules", &rules), ("facts", follows)];
            return introduction + &self.fill("on_grounds", &self.unless_just_said(grounds), inference, &fillers);
        }

        let is_new = !self.quoted.contains(&statement.label());
        let speaker = wording.owner(statement);
        let rewritten = self.reasons.needed_rewriting(statement);
        let mut introduction = String::new();
        let mut quote = wording.quote(statement.label());
        let template = if value && rewritten.is_some() && self.is_evidence_said(statement) {
            "last_rewriting"
        } else if !self.is_evidence_said(statement) {
            // To deny a statement is easier once it has been put plainly.
            let is_put_plainly = !value && wording.subject(statement) == Subject::Prize;
            introduction = if is_put_plainly {
                self.introduce_in_full(statement, notes)
            } else {
                self.quotation(statement, notes) + &self.evidence(statement, None)
            };
            match value {
                true if rewritten.is_some() => "last_rewriting",
                true if is_new && self.are_fresh(grounds) => "and_so",
                true => "since",
                false if !is_new && self.are_fresh(grounds) => "since_wrong",
                false => "so_claim_is_wrong",
            }
        } else if is_new && notes.is_empty() && self.only_places_prize_in_case(applied) {
            if value { "in_passing" } else { "denied_in_passing" }
        } else if is_new {
            self.quoted.insert(statement.label());
            quote += &self.aside(notes);
            match (value, self.are_fresh(grounds)) {
                (true, true) if wording.is_word_for_word(statement.label(), follows) => "word_for_word",
                (true, true) => "says_thus",
                (true, false) if self.are_the_supposition(grounds) => "also_says_thus",
                (true, false) if wording.has_moods() && wording.has_bare_name(statement) => "is_true_and_says",
                (true, false) => "known_says_thus",
                // Under a supposition, "therefore" would pass for a conclusion.
                (false, true) if self.supposed.is_some() => "claim_fails_then",
                (false, true) => "claim_fails",
                (false, false) => "known_claim_fails",
            }
        } else {
            self.template_for_quoted(applied)
        };
        let fillers = [
            ("who", &*speaker),
            ("sayer", &wording.sayer(statement)),
            ("claim", &wording.claim_of(statement)),
            ("quote", &quote),
            ("known", &self.restated(grounds)),
            ("facts", follows),
            ("rewritten", &rewritten.map(|other| wording.owner(other)).unwrap_or_default()),
        ];
        joined_up(introduction.trim_end(), &wording.say(template, &fillers))
    }

    /// Whether a case has just found the truth of a box that says only where the prize is, or is not. A quotation
    /// would break the chain, and tell no more than the fact that follows.
    fn only_places_prize_in_case(&self, &Applied { statement, inference, ref grounds, .. }: &Applied) -> bool {
        let (wording, graph) = (self.wording, self.wording.graph);
        let meaning = graph.program.statements[statement].meaning;
        self.supposed.is_some()
            && wording.has_moods()
            && wording.has_bare_name(statement)
            && !self.is_just_supposed()
            && self.is_all_that_is_fresh(grounds)
            && self.can_go_on(grounds)
            && matches!(inference.facts[..], [fact] if fact.atom() == meaning.atom())
            && graph.is_about(inference.facts[0], &graph.program.shown)
    }

    /// For a statement whose words and evidence have been given already.
    fn template_for_quoted(&self, &Applied { statement, value, ref grounds, .. }: &Applied) -> &'static str {
        let wording = self.wording;
        let is_sole_supposition = self.is_just_supposed() && self.just_said.len() == 1;
        if self.can_go_on(grounds) && (self.topic == Some(statement) || is_sole_supposition) {
            return if self.is_just_supposed() { "if_then" } else { "which_means" };
        }
        match (self.are_fresh(grounds), value) {
            (true, true) => "as_said",
            (true, false)
                if self.is_all_that_is_fresh(&[!wording.graph.program.truth(statement)])
                    && self.is_under_discussion(statement) =>
            {
                "that_is"
            }
            (true, false) if self.supposed.is_some() => "not_as_said_then",
            (true, false) => "not_as_said",
            (false, true) if self.is_supposed(grounds[0]) => "also_as_said",
            (false, true) if wording.has_bare_name(statement) => "since_as_it_says",
            (false, true) => "since_as_said",
            (false, false) if self.is_supposed(grounds[0]) => "also_not_as_said",
            (false, false) => "since_not_as_said",
        }
    }

    /// A statement's known truth, the other facts, and what `follows` from them together.
    pub(super) fn draw_with_others(&mut self, applied: &Applied, follows: &str) -> String {
        let wording = self.wording;
        let &Applied { statement, value, inference, ref grounds, .. } = applied;
        let is_in_mind = self.are_the_supposition(grounds) || self.are_fresh(grounds);
        let is_known = self.unless_just_said(grounds).is_empty() || value && is_in_mind;
        let is_out_of_mind = self.quoted.contains(&statement.label()) && self.topic != Some(statement);
        let mut introduction = self.introduce(statement, self.notes_on(statement, inference));
        let known = if !inference.ties.is_empty() {
            let known = wording.are(vec![self.claim_in_view(statement)], value);
            let fillers = [("known", &*known), ("rules", &self.aside(self.tie_rules(inference)))];
            self.fill("known_on_grounds", &self.unless_just_said(grounds), inference, &fillers)
        } else if is_out_of_mind {
            wording.say("use_again", &[("claim", &wording.claim_of(statement)), ("value", &wording.value(value))])
        } else if is_known {
            String::new()
        } else if wording.has_moods() && self.in_view == Some(statement) && wording.is_only_statement(statement) {
            let mood = self.mood_of(grounds);
            let clause = wording.in_mood(mood, || wording.say("which_is_known", &[("value", &wording.value(value))]));
            introduction = joined_up(introduction.trim_end(), &clause);
            String::new()
        } else {
            wording.say("known", &[("known", &self.restated(grounds))])
        };
        let others: Vec<_> = applied.others.iter().copied().filter(|other| !grounds.contains(other)).collect();
        introduction + &known + &self.fill("that_means", &others, inference, &[("facts", follows)])
    }
}
