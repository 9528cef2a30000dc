//! Brings a statement in: its words, how they are read, and what can be seen that bears on it. Each is said once.

use crate::family::evidence::Observation;
use crate::logic::program::StatementId;
use crate::tools::explain::proof::{Inference, Reasoning};
use crate::tools::explain::prose::Writer;
use crate::tools::explain::wording::Use;

/// Words that two statements share are quoted for each, if they take no more bytes than this.
const MAX_REQUOTED_LENGTH: usize = 30;

impl Writer<'_, '_> {
    /// The sentences that have not been said yet, with a space after each.
    pub fn introduce(&mut self, statement: StatementId, notes: Vec<String>) -> String {
        let wording = self.wording;
        let mut sentences = String::new();
        let is_first_use = self.quoted.insert(statement.label());
        if is_first_use {
            let note = self.aside(notes);
            let has_same_words = |&other: &StatementId| {
                other != statement
                    && wording.quote(other.label()).len() > MAX_REQUOTED_LENGTH
                    && self.quoted.contains(&other.label())
                    && wording.quote(other.label()) == wording.quote(statement.label())
            };
            let says = match wording.graph.program.statements.ids().find(has_same_words) {
                Some(other) => wording
                    .say("has_same_words", &[("name", &wording.name(statement)), ("other", &wording.name(other))]),
                None => wording.says(statement),
            };
            sentences += &wording.say("introduction", &[("says", &says), ("note", &note)]);
        }
        let observations = self.unsaid(self.observations(statement));
        if !observations.is_empty() {
            sentences += &wording.say("observed", &[("observations", &observations.join("; "))]);
        }
        // A rewritten sentence is hard to see through, so what it comes to is always said.
        if is_first_use
            && self.reasons.observations(statement).iter().any(|seen| matches!(seen, Observation::Rewritten { .. }))
        {
            sentences += &self.in_effect(statement);
        }
        if !sentences.is_empty() {
            self.just_said.clear();
        }
        sentences
    }

    /// The same, and then what a statement about words comes to, for a step that will not say so itself.
    pub fn introduce_in_full(&mut self, statement: StatementId, notes: Vec<String>) -> String {
        let is_about_words = |seen: &Observation| !matches!(seen, Observation::Neighbours(..) | Observation::Silent(_));
        let is_wanted = !self.quoted.contains(&statement.label())
            && self.reasons.observations(statement).iter().any(is_about_words);
        let introduction = self.introduce(statement, notes);
        if is_wanted { introduction + &self.in_effect(statement) } else { introduction }
    }

    fn in_effect(&mut self, statement: StatementId) -> String {
        let wording = self.wording;
        let Some(gist) = self.reasons.gist(statement, true) else { return String::new() };
        self.unsaid(vec![wording.say("in_effect", &[("name", &wording.name(statement)), ("gist", &gist.text)])])
            .concat()
    }

    /// Introduces those of the statements that have evidence to be seen, ahead of an argument about them.
    pub fn evidence_first(&mut self, statements: impl IntoIterator<Item = StatementId>) -> String {
        let mut sentences = String::new();
        for statement in statements {
            if !self.quoted.contains(&statement.label()) && !self.observations(statement).is_empty() {
                sentences += &self.introduce_in_full(statement, self.wording.notes(statement, Use::Other));
            }
        }
        sentences
    }

    /// A statement's name, with its words if they have not been quoted yet.
    pub(super) fn named(&mut self, statement: StatementId) -> String {
        let wording = self.wording;
        if !self.quoted.insert(statement.label()) {
            return wording.name(statement);
        }
        wording.say("named", &[("name", &wording.name(statement)), ("quote", &wording.quote(statement.label()))])
    }

    pub(super) fn observations(&self, statement: StatementId) -> Vec<String> {
        self.reasons.observations(statement).iter().map(|seen| self.wording.observation(seen)).collect()
    }

    /// Whether it can be named with its words in passing, with nothing to be said of it first.
    pub(super) fn needs_no_introduction(&self, statement: StatementId, inference: &Inference) -> bool {
        let observations = self.observations(statement);
        let is_known = self.quoted.contains(&statement.label()) || observations.is_empty();
        is_known && observations.iter().chain(&self.notes_on(statement, inference)).all(|said| self.said.contains(said))
    }

    /// The notes on this use of a statement.
    pub fn notes_on(&self, statement: StatementId, inference: &Inference) -> Vec<String> {
        let truth = self.wording.graph.program.truth(statement);
        let used = match inference.reasoning {
            Reasoning::Fixed(value) => Use::fixed(value),
            Reasoning::Evaluated(value) => Use::found(value),
            Reasoning::Applied(value) => Use::taken(value),
            Reasoning::SelfReferring if inference.ties.is_empty() => Use::found(inference.facts == [truth]),
            _ => Use::Other,
        };
        let mut notes = self.wording.notes(statement, used);
        if self.speaks_of_whole_speakers(statement) {
            notes.extend(self.mixed_note(inference));
        }
        notes
    }

    /// Whether it calls a speaker with several statements true or false, and does not speak of statements.
    fn speaks_of_whole_speakers(&self, statement: StatementId) -> bool {
        let wording = self.wording;
        let program = wording.graph.program;
        let reached = program.reachable([program.statements[statement].meaning]);
        let is_of_several = |landmark| wording.graph.facts.get(landmark).is_some_and(|fact| fact.single().is_none());
        program.landmarks.iter().any(|landmark| reached[landmark.atom()] && is_of_several(landmark))
            && !wording.quote(statement.label()).to_lowercase().contains(&wording.say("statement_word", &[]))
    }
}
