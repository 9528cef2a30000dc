//! Joins sentences, so that a proof reads as one argument and does not repeat what it has just found.

use super::Writer;
use crate::logic::program::Literal;

/// No clause is added to a sentence that already takes more bytes than this.
const MAX_LENGTH_TO_GO_ON: usize = 100;

/// A supposition whose words depend on what comes next.
pub(super) struct Supposition {
    /// "If blue were true", for a clause to finish.
    pub unfinished: String,
    /// "Suppose blue were true."
    pub whole: String,
}

/// Some sentences, and more words after them. Words that start with a comma go on with the last sentence.
pub(crate) fn joined_up(sentences: &str, words: &str) -> String {
    if words.starts_with(',') {
        format!("{}{words}", sentences.trim_end_matches('.'))
    } else if sentences.is_empty() {
        words.to_owned()
    } else {
        format!("{sentences} {words}")
    }
}

impl Writer<'_, '_> {
    /// Adds words to the current step, after any supposition that is waiting for them.
    pub(super) fn append(&mut self, words: &str) {
        self.in_view = None;
        if words.is_empty() {
            return;
        }
        let goes_on = words.starts_with(',');
        match self.unwritten.take() {
            Some(supposition) if goes_on => self.append(&supposition.unfinished),
            Some(supposition) => self.append(&supposition.whole),
            None => {}
        }
        let text = &mut self.current().step.text;
        *text = joined_up(text, words);
    }

    pub fn last_sentence(&self) -> &str {
        let text = self.steps.last().map_or("", |written| &written.step.text);
        text.rsplit(". ").next().unwrap_or(text)
    }

    /// Writes out a supposition that no clause has finished.
    pub(super) fn flush(&mut self) {
        if let Some(supposition) = self.unwritten.take() {
            self.append(&supposition.whole);
        }
    }

    pub(super) fn end_step(&mut self) {
        self.flush();
        let due = std::mem::take(&mut self.notes_due);
        let notes = self.unsaid(due);
        if !notes.is_empty() {
            self.append(&self.wording.say("afterthought", &[("notes", &notes.join("; "))]));
        }
    }

    /// Whether the last words are a supposition, which a clause may finish.
    pub fn is_just_supposed(&self) -> bool {
        self.unwritten.is_some() && !self.just_said.is_empty()
    }

    /// Whether a clause that rests on these facts can be added to the last sentence.
    pub fn can_go_on(&self, facts: &[Literal]) -> bool {
        !facts.is_empty()
            && self.unless_just_said(facts).is_empty()
            && (self.unwritten.is_some() || self.last_sentence().len() <= MAX_LENGTH_TO_GO_ON)
    }

    /// Whether the current step has found or supposed the fact.
    pub fn is_in_step(&self, fact: Literal) -> bool {
        self.shown_in.get(&fact) == Some(&self.number())
    }

    /// Whether the last sentence found or supposed all these facts, even if it was in the step before.
    pub fn are_fresh(&self, facts: &[Literal]) -> bool {
        !facts.is_empty() && facts.iter().all(|fact| self.last_found.contains(fact))
    }

    pub fn is_all_that_is_fresh(&self, facts: &[Literal]) -> bool {
        self.last_found == facts
    }

    /// Whether the last thing found was that a statement, or a speaker, has this truth.
    pub fn follows_truth(&self, truth: bool) -> bool {
        let graph = self.wording.graph;
        self.last_found.last().is_some_and(|&last| {
            graph.statement_of(last).is_some() && graph.fact(last).first().value == usize::from(truth)
        })
    }
}
