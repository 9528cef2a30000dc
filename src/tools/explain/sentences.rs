//! Words one inference. Its source decides which template fits.

mod applied;
mod clash;
mod counting;
mod demand;
mod drawn;
mod evaluated;
mod fixed;
mod introduction;
mod marked;
mod pair;
mod self_reference;
mod shortcuts;
mod statement;

use super::proof::Inference;
use super::proof_graph::Kind;
use super::prose::Writer;
use super::wording::Mood;
use crate::base::sorting::CompactSort;
use crate::logic::program::{Label, Literal, SpeakerId};

/// Earlier facts that take more bytes than this to restate are cited by their steps alone.
const MAX_RESTATED_LENGTH: usize = 160;
/// A fact from no more than so many steps back is still in view, and needs no step number.
pub(super) const STEPS_IN_VIEW: usize = 5;

impl Writer<'_, '_> {
    pub fn sentences(&mut self, inference: &Inference) -> String {
        let Some(source) = inference.source else { return self.of_elimination(inference) };
        match self.wording.graph.sources[source].kind {
            Kind::Statement(statement) => self.of_statement(statement, inference),
            Kind::Counting(statement, label) => self.of_counting(statement, label, inference),
            Kind::Given(label) => self.of_given(label, inference),
            Kind::Twins(pair) => self.of_twins(pair, inference),
            Kind::Linked(pair) => self.of_linked(pair, inference),
            Kind::Paired(pair, label) if self.is_told_alike(pair) && self.is_under_discussion(pair.first) => {
                self.of_given(label, inference)
            }
            Kind::Paired(pair, label) => format!("{} {}", self.of_pair(pair), self.of_given(label, inference)),
            Kind::Placing if inference.is_clash() => self.fill("no_room", &inference.givens, inference, &[]),
            Kind::Placing => self.fill("what_is_left", &self.unless_just_said(&inference.givens), inference, &[]),
        }
    }

    fn of_elimination(&self, inference: &Inference) -> String {
        let wording = self.wording;
        let is_in_view = self.distant_steps(&inference.givens).is_empty();
        if (is_in_view || wording.is_answer_a_box()) && wording.graph.is_an_answer(inference.facts[0]) {
            let facts = wording.facts(&inference.facts);
            let is_just_said = self.unless_just_said(&inference.givens).is_empty();
            if wording.is_answer_a_box() && is_just_said && !self.is_just_supposed() {
                return wording.say("and_likewise", &[("facts", &facts)]);
            }
            if !wording.is_answer_a_box() || self.are_fresh(&inference.givens) || self.is_after_tries(&inference.givens)
            {
                return wording.say("so", &[("facts", &facts)]);
            }
            let holder = |&given: &Literal| wording.graph.holder(given);
            let names = wording.speakers(&inference.givens.iter().map(holder).collect::<Vec<_>>());
            return wording.say("ruled_out", &[("names", &names), ("facts", &facts)]);
        }
        let earlier: Vec<_> = inference.givens.iter().copied().filter(|fact| !self.just_said.contains(fact)).collect();
        // Restated together, these would already be the conclusion.
        let givens = wording.list(earlier.iter().map(|&given| self.restated(&[given])));
        let template = match earlier.len() {
            0 => "what_is_left_alone",
            _ if givens.len() > MAX_RESTATED_LENGTH => "what_is_left_briefly",
            _ => "what_is_left",
        };
        let steps = wording.steps(&self.earlier_steps(&earlier));
        wording.say(template, &[("givens", &givens), ("steps", &steps), ("facts", &wording.facts(&inference.facts))])
    }

    /// Whether each of the facts is what one of the last steps found, by supposing its opposite.
    fn is_after_tries(&self, facts: &[Literal]) -> bool {
        let steps = self.earlier_steps(facts);
        let is_a_try =
            |&step: &usize| step + facts.len() >= self.number() && !self.steps[step - 1].step.supposes.is_empty();
        steps.len() == facts.len() && steps.iter().all(is_a_try)
    }

    fn are_of_last_step(&self, facts: &[Literal]) -> bool {
        self.earlier_steps(facts) == [self.number() - 1]
    }

    fn of_given(&mut self, label: Label, inference: &Inference) -> String {
        let wording = self.wording;
        if let Some(truth) = wording.graph.asks_someone_to_be(label).filter(|_| wording.is_answer_a_box()) {
            return self.of_demand(truth, inference);
        }
        let mut notes = Vec::new();
        let (kind, opening) = if let Some(rule) = wording.standing_rule(label) {
            notes.extend(self.mixed_note(inference));
            notes.extend(self.blank_note());
            notes.extend(wording.particulars());
            ("rule", wording.say("by_the_rules", &[("rule", &rule)]))
        } else if let Some(introduction) = wording.introduction(label) {
            ("clue", introduction.to_owned())
        } else if let Some(rule) = wording.retold_premise(label) {
            ("rule", wording.say("by_the_story", &[("rule", &rule)]))
        } else if wording.graph.has_statements() {
            // A premise has no name to call it by, so it is quoted each time.
            let template = if wording.legend.is_assumed(label) { "assumed_premise" } else { "premise" };
            ("rule", wording.say(template, &[("quote", &wording.quote(label))]))
        } else if self.quoted.insert(label) {
            (
                "clue",
                wording.say("says", &[("who", &wording.legend.label_name(label)), ("quote", &wording.quote(label))]),
            )
        } else {
            ("known_clue", wording.legend.brief_name(label))
        };
        notes.extend(wording.legend.reminder(label).map(String::from));
        let note = self.aside(notes);

        let givens = self.unless_just_said(&inference.givens);
        let earlier_steps = self.earlier_steps(&givens);
        let is_long = !earlier_steps.is_empty() && self.restated(&givens).len() > MAX_RESTATED_LENGTH;
        let template = match (inference.is_clash(), is_long) {
            (false, false) => kind.to_owned(),
            (true, false) => format!("{kind}_clash"),
            (false, true) => "given_briefly".into(),
            (true, true) => "given_clash_briefly".into(),
        };
        let opening =
            if is_long && kind == "known_clue" { wording.say("recall", &[("name", &opening)]) } else { opening };
        let fillers = [("opening", &*opening), ("steps", &wording.steps(&earlier_steps)), ("note", &note)];
        self.fill(&template, &givens, inference, &fillers)
    }

    /// A template, or its `_alone` form if there are no givens. A filler for `facts` replaces the inference's own.
    fn fill(&self, template: &str, givens: &[Literal], inference: &Inference, fillers: &[(&str, &str)]) -> String {
        let template = if givens.is_empty() { format!("{template}_alone") } else { template.to_owned() };
        let givens = self.restated(givens);
        let facts = self.wording.facts(&inference.facts);
        self.wording.say(&template, &[fillers, &[("givens", &givens), ("facts", &facts)]].concat())
    }

    /// All the facts, or none if the last sentence ended with them all. To leave out only some would hide their part.
    pub fn unless_just_said(&self, facts: &[Literal]) -> Vec<Literal> {
        if facts.iter().all(|fact| self.just_said.contains(fact)) { Vec::new() } else { facts.to_vec() }
    }

    /// Whether the facts are what the open case supposes, or were found in it.
    fn are_in_case(&self, facts: &[Literal]) -> bool {
        self.supposed.is_some_and(|(_, step)| facts.iter().all(|fact| self.shown_in.get(fact) >= Some(&step)))
    }

    /// Whether the facts are just what the open case supposes, in whichever step it was opened.
    fn are_the_supposition(&self, facts: &[Literal]) -> bool {
        self.supposed.is_some_and(|(supposed, _)| facts == [supposed])
    }

    /// Whether the current step has opened a case with this fact.
    fn is_supposed(&self, fact: Literal) -> bool {
        self.supposed == Some((fact, self.number()))
    }

    /// The numbers of the steps before the current one that the facts come from.
    fn earlier_steps(&self, facts: &[Literal]) -> Vec<usize> {
        let mut numbers: Vec<_> = facts.iter().filter_map(|fact| self.shown_in.get(fact)).copied().collect();
        numbers.retain(|&number| number != self.number());
        numbers.compact_sort();
        numbers.dedup();
        numbers
    }

    /// Those of them that are no longer in view.
    fn distant_steps(&self, facts: &[Literal]) -> Vec<usize> {
        let mut numbers = self.earlier_steps(facts);
        numbers.retain(|&number| number + STEPS_IN_VIEW < self.number());
        numbers
    }

    /// Earlier facts in words, with their steps if some are no longer in view.
    fn restated(&self, givens: &[Literal]) -> String {
        let wording = self.wording;
        if wording.mood() == Mood::Plain {
            return self.with_distant_steps(wording.facts(givens), givens);
        }
        // A statement's own truth may be only implied, by what is supposed of its box.
        let is_supposed = |&&given: &&Literal| self.are_in_case(&[given]) || !self.shown_in.contains_key(&given);
        let (mut supposed, known): (Vec<_>, Vec<_>) = givens.iter().partition(is_supposed);
        if self.is_just_supposed() && !known.is_empty() {
            supposed.retain(|&fact| !self.is_supposed(fact));
        }
        let clauses = [wording.in_mood(Mood::Plain, || wording.clauses(&known)), wording.clauses(&supposed)];
        self.with_distant_steps(wording.list(clauses.concat()), givens)
    }

    /// Facts are plainly so, unless some rest on the open supposition.
    fn mood_of(&self, facts: &[Literal]) -> Mood {
        if facts.iter().any(|&fact| self.are_in_case(&[fact])) { self.wording.mood() } else { Mood::Plain }
    }

    fn in_mood_of<T>(&self, facts: &[Literal], word: impl FnOnce() -> T) -> T {
        self.wording.in_mood(self.mood_of(facts), word)
    }

    /// Some words for the givens, and their steps if some are no longer in view.
    fn with_distant_steps(&self, words: String, givens: &[Literal]) -> String {
        if self.distant_steps(givens).is_empty() {
            return words;
        }
        self.wording.say("cited", &[("words", &words), ("steps", &self.wording.steps(&self.earlier_steps(givens)))])
    }

    /// That a mixed speaker is neither true nor false, if a given is about just one of a speaker's statements.
    fn mixed_note(&self, inference: &Inference) -> Option<String> {
        let graph = self.wording.graph;
        let is_one_of_several =
            |&fact: &Literal| graph.fact(fact).landmark.is_none() && graph.statement_of(fact).is_some();
        let is_relevant = graph.has_landmarks()
            && !self.wording.is_person(SpeakerId::new(0))
            && inference.givens.iter().any(is_one_of_several);
        is_relevant.then(|| self.wording.say("mixed", &[]))
    }

    /// Those of the notes that have not been said yet. They count as said from now on.
    pub fn unsaid(&mut self, mut notes: Vec<String>) -> Vec<String> {
        notes.retain(|note| self.said.insert(note.clone()));
        notes
    }

    /// The same, in brackets.
    pub fn aside(&mut self, notes: Vec<String>) -> String {
        let new = self.unsaid(notes);
        if new.is_empty() { String::new() } else { self.wording.say("aside", &[("notes", &new.join("; "))]) }
    }
}
