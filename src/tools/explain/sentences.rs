//! Words one inference. Its source decides which template fits.

mod statement;

use std::collections::BTreeMap;

use super::proof_graph::Kind;
use super::prose::Writer;
use super::trail::Inference;
use crate::logic::program::{Label, Literal, StatementId};

/// Earlier facts that take more bytes than this to restate are cited by their steps alone.
const MAX_RESTATED_LENGTH: usize = 200;
/// The same for more than so many values that were ruled out.
const MAX_RESTATED_ELIMINATIONS: usize = 3;

impl Writer<'_, '_> {
    pub fn sentences(&mut self, inference: &Inference) -> String {
        let Some(source) = inference.source else { return self.of_elimination(inference) };
        let source = &self.wording.graph.sources[source];
        match source.kind {
            Kind::Statement(statement) => self.of_statement(statement, source, inference),
            Kind::Given(label) => self.of_given(label, inference),
            Kind::Twins(first, second) => self.of_twins(first, second, inference),
        }
    }

    fn of_elimination(&self, inference: &Inference) -> String {
        let wording = self.wording;
        let earlier = self.not_just_said(&inference.givens);
        let template = match earlier.len() {
            0 => "what_is_left_alone",
            1..=MAX_RESTATED_ELIMINATIONS => "what_is_left",
            _ => "what_is_left_briefly",
        };
        // Restated together, these would already be the conclusion.
        let givens = wording.list(earlier.iter().map(|&given| self.restated(&[given])));
        let steps = wording.steps(&self.earlier_steps(&earlier));
        wording.say(template, &[("givens", &givens), ("steps", &steps), ("facts", &wording.facts(&inference.facts))])
    }

    fn of_twins(&self, first: StatementId, second: StatementId, inference: &Inference) -> String {
        let wording = self.wording;
        let statements = &wording.graph.program.statements;
        let agree = statements[first].meaning == statements[second].meaning;
        let relation = wording.say(if agree { "the_same" } else { "the_opposite" }, &[]);
        let have_same_words = wording.quote(first.label()) == wording.quote(second.label());
        let first = if have_same_words { wording.legend.label_name(first.label()) } else { wording.statement(first) };
        let fillers = [("first", &*first), ("second", &wording.statement(second)), ("relation", &relation)];
        if inference.is_clash() {
            self.fill("twins_clash", &inference.givens, inference, &fillers)
        } else {
            self.fill("twins", &self.not_just_said(&inference.givens), inference, &fillers)
        }
    }

    fn of_given(&mut self, label: Label, inference: &Inference) -> String {
        let wording = self.wording;
        let standing_rule = wording.standing_rule(label);
        // `opening` starts a sentence. `name` stands inside one, and a clue that the family introduces has none.
        let (opening, name) = if let Some(rule) = &standing_rule {
            (wording.say("rule", &[("rule", rule)]), wording.say("the_rule_that", &[("rule", rule)]))
        } else if let Some(introduction) = wording.introduction(label) {
            (introduction.to_owned(), String::new())
        } else {
            let template = if wording.graph.has_statements() { "premise" } else { "says" };
            let fillers = [("who", &*wording.legend.label_name(label)), ("quote", &wording.quote(label))];
            (wording.say(template, &fillers), wording.named_and_quoted(label))
        };

        let mut notes = Vec::new();
        if standing_rule.is_some() {
            notes.extend(self.mixed_note(inference));
            let has_silent_speaker = wording.graph.program.landmarks.contains(&Literal::FALSE);
            if has_silent_speaker {
                notes.push(wording.say("blank", &[]));
            }
        }
        notes.extend(wording.legend.reminder(label).map(String::from));
        let note = self.aside(notes);

        let earlier_steps = self.earlier_steps(&inference.givens);
        let is_long = !earlier_steps.is_empty() && self.restated(&inference.givens).len() > MAX_RESTATED_LENGTH;
        let template = match (inference.is_clash(), is_long) {
            (false, false) if name.is_empty() => "introduced",
            (false, false) => "given",
            (false, true) => "given_briefly",
            (true, false) if name.is_empty() => "introduced_clash",
            (true, false) => "given_clash",
            (true, true) => "given_clash_briefly",
        };
        let givens =
            if inference.is_clash() { inference.givens.clone() } else { self.not_just_said(&inference.givens) };
        let steps = wording.steps(&earlier_steps);
        let fillers = [("opening", &*opening), ("name", &name), ("steps", &steps), ("note", &note)];
        self.fill(template, &givens, inference, &fillers)
    }

    /// A template, or its `_alone` form if there are no givens. A filler for `facts` replaces the inference's own.
    fn fill(&self, template: &str, givens: &[Literal], inference: &Inference, fillers: &[(&str, &str)]) -> String {
        let template = if givens.is_empty() { format!("{template}_alone") } else { template.to_owned() };
        let givens = self.restated(givens);
        let facts = self.wording.facts(&inference.facts);
        self.wording.say(&template, &[fillers, &[("givens", &givens), ("facts", &facts)]].concat())
    }

    /// Those of the facts that come from before the current step.
    fn not_just_said(&self, facts: &[Literal]) -> Vec<Literal> {
        facts.iter().copied().filter(|fact| self.shown_in[fact] != self.number()).collect()
    }

    /// The numbers of the steps before the current one that the facts come from.
    fn earlier_steps(&self, facts: &[Literal]) -> Vec<usize> {
        let mut numbers: Vec<_> = self.not_just_said(facts).iter().map(|fact| self.shown_in[fact]).collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    /// Words, with the steps that their facts come from.
    fn cited(&self, words: String, facts: &[Literal]) -> String {
        match &self.earlier_steps(facts)[..] {
            [] => words,
            numbers => self.wording.say("cited", &[("words", &words), ("steps", &self.wording.steps(numbers))]),
        }
    }

    /// Earlier facts with their steps: step by step, or all together where that takes fewer clauses.
    fn restated(&self, givens: &[Literal]) -> String {
        let wording = self.wording;
        let mut by_step = BTreeMap::<usize, Vec<Literal>>::new();
        for given in givens {
            by_step.entry(self.shown_in[given]).or_default().push(*given);
        }
        let mut step_by_step = Vec::new();
        let mut all_facts = Vec::new();
        for (number, facts) in &by_step {
            let rounded = wording.rounded_out(facts, &self.steps[number - 1].facts);
            let mut clauses = wording.clauses(&rounded);
            if let Some(last) = clauses.pop() {
                clauses.push(self.cited(last, facts));
            }
            step_by_step.extend(clauses);
            all_facts.extend(rounded);
        }
        let together = wording.clauses(&all_facts);
        if together.len() < step_by_step.len() {
            self.cited(wording.list(together), givens)
        } else {
            wording.list(step_by_step)
        }
    }

    /// That a mixed speaker is neither true nor false, if a given is about just one of a speaker's statements.
    fn mixed_note(&self, inference: &Inference) -> Option<String> {
        let graph = self.wording.graph;
        let is_one_of_several =
            |&fact: &Literal| graph.fact(fact).landmark.is_none() && graph.statement_of(fact).is_some();
        let is_relevant = graph.has_landmarks() && inference.givens.iter().any(is_one_of_several);
        is_relevant.then(|| self.wording.say("mixed", &[]))
    }

    /// Those of the notes that have not been said yet. They count as said from now on.
    fn unsaid(&mut self, mut notes: Vec<String>) -> Vec<String> {
        notes.retain(|note| self.said.insert(note.clone()));
        notes
    }

    /// The same, in brackets.
    fn aside(&mut self, notes: Vec<String>) -> String {
        let new = self.unsaid(notes);
        if new.is_empty() { String::new() } else { self.wording.say("aside", &[("notes", &new.join("; "))]) }
    }
}
