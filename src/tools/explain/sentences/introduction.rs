//! Brings a statement in: its words, how they are read, and what can be seen that bears on it. Each is said once.

use crate::family::evidence::{Bearer, Observation, Unit};
use crate::family::speech::Subject;
use crate::logic::program::{Literal, StatementId};
use crate::tools::explain::proof::{Inference, Reasoning};
use crate::tools::explain::prose::{Writer, Written};
use crate::tools::explain::reasons::Reason;
use crate::tools::explain::wording::{Mood, Use};

/// Words that two statements share are quoted for each, if they take no more bytes than this.
const MAX_REQUOTED_LENGTH: usize = 30;

impl Writer<'_, '_> {
    /// The sentences that have not been said yet, with a space after each.
    pub fn introduce(&mut self, statement: StatementId, notes: Vec<String>) -> String {
        // A rewritten sentence is hard to see through, so what it comes to is always said.
        let is_rewritten = |seen: &Observation| matches!(seen, Observation::Rewritten { .. });
        if self.reasons.observations(statement).iter().any(is_rewritten) {
            return self.introduce_in_full(statement, notes);
        }
        self.quotation(statement, notes) + &self.evidence(statement, None)
    }

    /// The same, with what the evidence makes of the statement, for a step that will not say so itself.
    pub fn introduce_in_full(&mut self, statement: StatementId, notes: Vec<String>) -> String {
        let is_wanted = !self.quoted.contains(&statement.label()) || !self.is_evidence_said(statement);
        let wording = self.wording;
        let claim = if is_wanted { wording.in_mood(Mood::Plain, || self.claim(statement)) } else { None };
        // Of two statements that speak of each other as their match, the second needs no quotation.
        if let ([Observation::Twins(twins)], Some(gist)) = (self.reasons.observations(statement), &claim)
            && let [twin] = twins[..]
            && self.quoted.contains(&twin.label())
            && self.quoted.insert(statement.label())
        {
            self.said.extend(self.observations(statement));
            self.just_said.clear();
            let fillers = [("name", &*wording.name(statement)), ("other", &wording.name(twin)), ("gist", gist)];
            return wording.say("claims_in_turn", &fillers);
        }
        self.quotation(statement, notes) + &self.evidence(statement, claim)
    }

    /// `Blue says "…". `, the first time.
    pub fn quotation(&mut self, statement: StatementId, notes: Vec<String>) -> String {
        let Some(says) = self.says(statement, notes) else { return String::new() };
        self.wording.say("introduction", &[("says", &says)])
    }

    /// The same as a clause. None if it has been quoted.
    pub(super) fn says(&mut self, statement: StatementId, notes: Vec<String>) -> Option<String> {
        let wording = self.wording;
        if !self.quoted.insert(statement.label()) {
            return None;
        }
        let has_same_words = |&other: &StatementId| {
            other != statement
                && wording.quote(other.label()).len() > MAX_REQUOTED_LENGTH
                && self.quoted.contains(&other.label())
                && !matches!(self.reasons.observations(statement), [Observation::Twins(_)])
                && wording.quote(other.label()) == wording.quote(statement.label())
        };
        let says = match wording.graph.program.statements.ids().find(has_same_words) {
            Some(other) => {
                wording.say("has_same_words", &[("name", &wording.name(statement)), ("other", &wording.name(other))])
            }
            None => wording.says(statement),
        };
        self.just_said.clear();
        self.in_view = Some(statement);
        Some(says + &self.aside(notes))
    }

    /// What can be seen that bears on a statement, and the `claim` that this makes of it.
    pub fn evidence(&mut self, statement: StatementId, claim: Option<String>) -> String {
        let all = self.observations(statement);
        let mut observations = self.unsaid(all.clone()).join("; ");
        if claim.is_some()
            && !observations.is_empty()
            && let Some(counted) = self.counted_words(statement)
        {
            observations = counted;
        }
        // What was seen for another statement is said again, unless that was a moment ago.
        let has_it = |written: &Written| {
            all.first().is_some_and(|seen| written.step.text.to_lowercase().contains(&seen.to_lowercase()))
        };
        if observations.is_empty() && claim.is_some() && !self.steps.iter().rev().take(2).any(has_it) {
            observations = all.join("; ");
        }
        let template = match (observations.is_empty(), &claim) {
            (true, None) => return String::new(),
            (true, Some(_)) => "claims",
            (false, None) => "observed",
            (false, Some(_)) => "observed_so",
        };
        let wording = self.wording;
        let is_in_view = self.in_view.take() == Some(statement);
        let says =
            wording.say(if is_in_view { "claim_is" } else { "is_saying" }, &[("who", &wording.sayer(statement))]);
        self.just_said.clear();
        let fillers = [("observations", &*observations), ("says", &says), ("gist", &claim.unwrap_or_default())];
        wording.say(template, &fillers)
    }

    /// What a statement comes to, once its evidence has been seen. None if it has no evidence.
    fn claim(&mut self, statement: StatementId) -> Option<String> {
        let wording = self.wording;
        let observations = self.reasons.observations(statement);
        let gist = self.reasons.gist(statement, true).filter(|_| !observations.is_empty())?;
        let about: Vec<_> = gist.facts.iter().filter_map(|&fact| wording.graph.statement_of(fact)).collect();
        let lists_them = |seen: &Observation| matches!(seen, Observation::Occurs { found, .. } if *found == about);
        let truth = gist.facts.first().is_some_and(|&fact| wording.graph.fact(fact).first().value == 1);
        let is_listed = observations.iter().any(lists_them) || self.counted_words(statement).is_some();
        if about.len() > 2 && is_listed && gist.text == wording.statements_are(&about, truth) {
            return Some(wording.say("all_of_those", &[("value", &wording.value(truth))]));
        }
        (!wording.is_word_for_word(statement.label(), &gist.text)).then_some(gist.text)
    }

    /// For a claim about the statements of some lengths, just those statements, each with its count of words.
    fn counted_words(&mut self, statement: StatementId) -> Option<String> {
        let wording = self.wording;
        let [Observation::Counts { unit: Unit::Words, counts }] = self.reasons.observations(statement) else {
            return None;
        };
        let counted = |&fact: &Literal| {
            let covered = wording.graph.statement_of(fact)?;
            let &(_, count) = counts.iter().find(|(bearer, _)| *bearer == Bearer::Statement(covered))?;
            let amount = wording.say_for(count, "words", &[]);
            Some(wording.name(covered) + &wording.say("aside", &[("notes", &amount)]))
        };
        let covered: Vec<_> = self.reasons.gist(statement, true)?.facts.iter().map(counted).collect::<Option<_>>()?;
        (!covered.is_empty()).then(|| wording.say("covers", &[("names", &wording.list(covered))]))
    }

    /// That a witness has the word which a statement asks about, if that is all the evidence there is.
    pub(super) fn evidence_of(&self, statement: StatementId, reason: Option<&Reason>) -> Option<String> {
        let [observation] = self.reasons.observations(statement) else { return None };
        self.wording.witness_has(statement, observation, reason?.witness?)
    }

    /// How to speak of a statement: by a name that is short, or else as the one whose words are just above.
    pub(super) fn reference(&self, statement: StatementId) -> String {
        if self.in_view == Some(statement) && !self.wording.has_bare_name(statement) {
            return self.wording.say("it", &[]);
        }
        self.wording.what_is_said(statement)
    }

    /// The same, in a sentence where "it" could be taken for something else.
    pub(super) fn claim_in_view(&self, statement: StatementId) -> String {
        if self.in_view == Some(statement) && !self.wording.has_bare_name(statement) && !self.wording.has_several {
            return self.wording.say("that_claim", &[]);
        }
        self.wording.what_is_said(statement)
    }

    /// Introduces those of the statements that have evidence to be seen, ahead of an argument about them.
    pub fn evidence_first(&mut self, statements: impl IntoIterator<Item = StatementId>) -> String {
        let mut sentences = String::new();
        for statement in statements {
            if !self.needs_no_introduction(statement) {
                sentences += &self.introduce_in_full(statement, self.wording.notes(statement, Use::Other));
            }
        }
        sentences
    }

    /// A statement's name, with its words if they have not been quoted yet: `blue ("…")`.
    pub(super) fn named(&mut self, statement: StatementId) -> String {
        let wording = self.wording;
        if !self.quoted.insert(statement.label()) {
            return wording.name(statement);
        }
        let quote = wording.quote(statement.label());
        if wording.has_several && wording.is_answer_a_box() {
            let speaker = wording.speaker(wording.graph.program.statements[statement].speaker);
            return wording.say("named_by_words", &[("who", &speaker), ("quote", &quote)]);
        }
        wording.say("named", &[("name", &wording.name(statement)), ("quote", &quote)])
    }

    /// The same where its truth is found: `blue's claim "…"`. Any notes on its words follow the step.
    pub(super) fn named_with(&mut self, statement: StatementId, notes: Vec<String>) -> String {
        let wording = self.wording;
        self.notes_due.extend(notes);
        if !wording.has_bare_name(statement) || !self.quoted.insert(statement.label()) {
            return self.named(statement);
        }
        wording
            .say("statement", &[("name", &wording.claim_of(statement)), ("quote", &wording.quote(statement.label()))])
    }

    pub(super) fn observations(&self, statement: StatementId) -> Vec<String> {
        let (wording, observations) = (self.wording, self.reasons.observations(statement));
        wording.in_mood(Mood::Plain, || observations.iter().map(|seen| wording.observation(statement, seen)).collect())
    }

    /// Whether its evidence can be cut down to one witness, and given in the middle of an argument.
    pub fn has_brief_evidence(&self, statement: StatementId) -> bool {
        let is_brief = |seen: &Observation| match seen {
            Observation::Neighbours(..) | Observation::Claimants(_) => true,
            Observation::Occurs { unit: Unit::Word(_), .. } => !self.wording.has_several,
            _ => false,
        };
        self.wording.subject(statement) != Subject::Prize && self.reasons.observations(statement).iter().all(is_brief)
    }

    pub fn is_evidence_said(&self, statement: StatementId) -> bool {
        self.observations(statement).iter().all(|seen| self.said.contains(seen))
    }

    /// Whether it can be named with its words in passing, with nothing to be said of it first.
    pub(super) fn needs_no_introduction(&self, statement: StatementId) -> bool {
        let is_known = self.quoted.contains(&statement.label()) || self.observations(statement).is_empty();
        is_known && self.is_evidence_said(statement)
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
