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
        let mut introduction = String::new();
        let mut quote = wording.quote(statement.label());
        let template = if !self.is_evidence_said(statement) {
            // To deny a statement is easier once it has been put plainly.
            let is_put_plainly = !value && wording.subject(statement) == Subject::Prize;
            introduction = if is_put_plainly {
                self.introduce_in_full(statement, notes)
            } else {
                self.quotation(statement, notes) + &self.evidence(statement, None)
            };
            match value {
                true if self.reasons.needs_last_rewriting(statement) => "last_rewriting",
                true if is_new && self.are_fresh(grounds) => "and_so",
                true => "since",
                false if !is_new && self.are_fresh(grounds) => "since_wrong",
                false => "so_claim_is_wrong",
            }
        } else if is_new {
            self.quoted.insert(statement.label());
            quote += &self.aside(notes);
            match (value, self.are_fresh(grounds)) {
                (true, true) if wording.is_word_for_word(statement.label(), follows) => "word_for_word",
                (true, true) => "says_thus",
                (true, false) if self.are_the_supposition(grounds) => "also_says_thus",
                (true, false) => "known_says_thus",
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
        ];
        joined_up(introduction.trim_end(), &wording.say(template, &fillers))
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
            (true, false) if self.is_all_that_is_fresh(&[!wording.graph.program.truth(statement)]) => "that_is",
            (true, false) => "not_as_said",
            (false, true) if self.is_supposed(grounds[0]) => "also_as_said",
            (false, true) if wording.has_bare_name(statement) => "since_as_it_says",
            (false, true) => "since_as_said",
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
        let introduction = self.introduce(statement, self.notes_on(statement, inference));
        let known = if !inference.ties.is_empty() {
            let known = wording.are(vec![self.claim_in_view(statement)], value);
            let fillers = [("known", &*known), ("rules", &self.aside(self.tie_rules(inference)))];
            self.fill("known_on_grounds", &self.unless_just_said(grounds), inference, &fillers)
        } else if is_out_of_mind {
            wording.say("use_again", &[("claim", &wording.claim_of(statement)), ("value", &wording.value(value))])
        } else if is_known {
            String::new()
        } else {
            wording.say("known", &[("known", &self.restated(grounds))])
        };
        let others: Vec<_> = applied.others.iter().copied().filter(|other| !grounds.contains(other)).collect();
        introduction + &known + &self.fill("that_means", &others, inference, &[("facts", follows)])
    }
}
