//! Words one move, by what it does with its statement, clue or rule.

use std::collections::BTreeMap;

use super::proof_graph::{Kind, Source};
use super::prose::Writer;
use super::trail::Move;
use super::wording::Use;
use crate::logic::program::{Label, Literal};

/// Earlier facts that take more characters than this to restate are cited by their steps alone.
const LONGEST_RESTATED: usize = 200;

impl Writer<'_, '_> {
    pub fn sentences(&mut self, step: &Move) -> String {
        let wording = self.wording;
        let Some(source) = step.source.map(|source| &wording.graph.sources[source]) else {
            // Restated together, these would already be the conclusion.
            let earlier = self.earlier(&step.givens);
            let template = if earlier.is_empty() {
                "what_is_left_alone"
            } else if earlier.len() > 3 {
                "what_is_left_briefly"
            } else {
                "what_is_left"
            };
            let givens = wording.list(earlier.iter().map(|&given| self.restated(&[given])));
            let steps = wording.steps(&self.numbers(&earlier));
            return wording
                .say(template, &[("givens", &givens), ("steps", &steps), ("facts", &wording.facts(&step.facts))]);
        };
        match source.kind {
            Kind::Statement(index) => self.of_statement(index, source, step),
            Kind::Given(label) => self.of_given(label, step),
            Kind::Twins(first, second) => {
                let meaning = |index: usize| wording.graph.program.statements[index].meaning;
                let relation =
                    wording.say(if meaning(first) == meaning(second) { "the_same" } else { "the_opposite" }, &[]);
                let is_copy = wording.quote(Label::Clue(first)) == wording.quote(Label::Clue(second));
                let first =
                    if is_copy { wording.legend.label_name(Label::Clue(first)) } else { wording.statement(first) };
                let second = wording.statement(second);
                let fillers = [("first", &*first), ("second", &second), ("relation", &relation)];
                if step.facts.is_empty() {
                    self.worded("twins_clash", &step.givens, step, &fillers)
                } else {
                    self.worded("twins", &self.earlier(&step.givens), step, &fillers)
                }
            }
        }
    }

    /// A template, or its `_alone` form if there are no givens.
    fn worded(&self, template: &str, givens: &[Literal], step: &Move, fillers: &[(&str, &str)]) -> String {
        let template = if givens.is_empty() { format!("{template}_alone") } else { template.to_owned() };
        let (givens, facts) = (self.restated(givens), self.wording.facts(&step.facts));
        self.wording.say(&template, &[fillers, &[("givens", &givens), ("facts", &facts)]].concat())
    }

    /// Those of the facts that the current step has not just stated.
    fn earlier(&self, facts: &[Literal]) -> Vec<Literal> {
        facts.iter().copied().filter(|fact| self.shown_in[fact] != self.steps.len()).collect()
    }

    fn numbers(&self, facts: &[Literal]) -> Vec<usize> {
        let mut numbers: Vec<_> = self.earlier(facts).iter().map(|fact| self.shown_in[fact]).collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    /// Words, with the steps that they come from.
    fn cited(&self, words: String, facts: &[Literal]) -> String {
        match &self.numbers(facts)[..] {
            [] => words,
            numbers => self.wording.say("cited", &[("words", &words), ("steps", &self.wording.steps(numbers))]),
        }
    }

    fn restated(&self, givens: &[Literal]) -> String {
        let wording = self.wording;
        let mut by_step = BTreeMap::<_, Vec<_>>::new();
        givens.iter().for_each(|given| by_step.entry(self.shown_in[given]).or_default().push(*given));
        let (mut apart, mut all) = (Vec::new(), Vec::new());
        for (number, facts) in &by_step {
            let rounded = wording.rounded(facts, &self.steps[number - 1].facts);
            let mut clauses = wording.clauses(&rounded);
            let last = clauses.pop().map(|last| self.cited(last, facts));
            apart.extend(clauses.into_iter().chain(last));
            all.extend(rounded);
        }
        let together = wording.clauses(&all);
        if together.len() < apart.len() { self.cited(wording.list(together), givens) } else { wording.list(apart) }
    }

    fn of_given(&mut self, label: Label, step: &Move) -> String {
        let (wording, program) = (self.wording, self.wording.graph.program);
        let (opening, name) = match (wording.standing_rule(label), wording.introduction(label)) {
            (Some(rule), _) => {
                (wording.say("rule", &[("rule", &rule)]), wording.say("the_rule_that", &[("rule", &rule)]))
            }
            (None, Some(introduction)) => (introduction.to_owned(), String::new()),
            (None, None) => {
                let (name, quote) = (wording.legend.label_name(label), wording.quote(label));
                let template = if program.statements.is_empty() { "says" } else { "premise" };
                (
                    wording.say(template, &[("who", &name), ("quote", &quote)]),
                    wording.say("statement", &[("name", &name), ("quote", &quote)]),
                )
            }
        };
        let is_about_boxes = wording.standing_rule(label).is_some();
        let blank = (is_about_boxes && program.landmarks.contains(&Literal::FALSE)).then(|| wording.say("blank", &[]));
        let notes = [self.mixed_note(is_about_boxes, step), blank, wording.legend.reminder(label).map(Into::into)];
        let note = self.aside(notes.into_iter().flatten());
        let steps = wording.steps(&self.numbers(&step.givens));
        let is_long = self.restated(&step.givens).len() > LONGEST_RESTATED && !self.numbers(&step.givens).is_empty();
        let template = match (step.facts.is_empty(), is_long) {
            (false, false) if name.is_empty() => "introduced",
            (false, false) => "given",
            (false, true) => "given_briefly",
            (true, false) if name.is_empty() => "introduced_clash",
            (true, false) => "given_clash",
            (true, true) => "given_clash_briefly",
        };
        let givens = if step.facts.is_empty() { step.givens.clone() } else { self.earlier(&step.givens) };
        self.worded(
            template,
            &givens,
            step,
            &[("opening", &opening), ("name", &name), ("steps", &steps), ("note", &note)],
        )
    }

    /// That a mixed box is neither true nor false, if a step turns on a box of several statements.
    fn mixed_note(&self, speaks_of_boxes: bool, step: &Move) -> Option<String> {
        let graph = self.wording.graph;
        let is_one_of_several =
            |&fact: &Literal| graph.fact(fact).landmark.is_none() && graph.statement_of(fact).is_some();
        let bears = speaks_of_boxes && !graph.program.landmarks.is_empty() && step.givens.iter().any(is_one_of_several);
        bears.then(|| self.wording.say("mixed", &[]))
    }

    /// The notes that have not been given yet, in brackets.
    fn aside(&mut self, notes: impl IntoIterator<Item = String>) -> String {
        let new: Vec<_> = notes.into_iter().filter(|note| self.said.insert(note.clone())).collect();
        if new.is_empty() { String::new() } else { self.wording.say("aside", &[("notes", &new.join("; "))]) }
    }

    /// The notes on a use of a statement.
    fn notes(&mut self, index: usize, used: Use, step: &Move) -> String {
        let graph = self.wording.graph;
        let program = graph.program;
        let reached = program.reachable([program.statements[index].meaning]);
        let speaks_of_boxes = program.landmarks.iter().any(|landmark| {
            reached[landmark.atom()] && graph.facts.get(landmark).is_some_and(|fact| fact.single().is_none())
        });
        let quote = self.wording.quote(Label::Clue(index)).to_lowercase();
        let mixed = self.mixed_note(speaks_of_boxes && !quote.contains(&self.wording.say("statement_word", &[])), step);
        self.aside(self.wording.notes(index, used).into_iter().chain(mixed))
    }

    fn ties(&self, step: &Move) -> Vec<String> {
        let worded = |&(label, _): &(Label, Literal)| {
            self.wording.standing_rule(label).unwrap_or_else(|| self.wording.quote(label))
        };
        step.ties.iter().map(worded).collect()
    }

    fn of_statement(&mut self, index: usize, source: &Source, step: &Move) -> String {
        let (wording, graph) = (self.wording, self.wording.graph);
        let (truth, meaning) = (graph.truth(index), graph.program.statements[index].meaning);
        let ties: Vec<_> = step.ties.iter().map(|tie| tie.1).collect();
        if let Some(value) = self.logic.value(&[&ties[..], &step.givens].concat(), truth)
            && step.facts != [truth.negated_if(!value)]
        {
            let own = self.logic.blame(&[&ties[..], &[truth.negated_if(value)]].concat(), &step.givens);
            return self.applied(index, value, &own, step);
        }
        let says = wording.says(index);
        if step.facts.is_empty() || source.goes_beyond(graph, &step.facts) {
            let note = self.notes(index, Use::Other, step);
            let (template, opposite) = match step.facts[..] {
                [] if step.ties.is_empty() => ("paradox", String::new()),
                [] => ("unsayable", String::new()),
                [fact] if step.ties.is_empty() => ("paradox_if", wording.fact(!fact)),
                [fact] => ("unsayable_if", wording.fact(!fact)),
                _ => ("either_way", String::new()),
            };
            let rules = wording.list(self.ties(step));
            return self.worded(
                template,
                &step.givens,
                step,
                &[("says", &says), ("note", &note), ("opposite", &opposite), ("rules", &rules)],
            );
        }
        if let Some(value) = self.logic.value(&step.givens, meaning) {
            return self.evaluated(index, value, step);
        }
        // The statement bears on itself: the other way round, it would say the opposite of what it is.
        let opposite = !step.facts[0];
        let value =
            self.logic.value(&[&step.givens[..], &[opposite]].concat(), meaning).filter(|_| step.facts.len() == 1);
        let note = self.notes(
            index,
            value.map_or(Use::Other, |value| if value { Use::FoundTrue } else { Use::FoundFalse }),
            step,
        );
        let (template, value) = match value {
            Some(value) if step.ties.is_empty() => (if value { "cannot_be_false" } else { "cannot_be_true" }, value),
            Some(value) => ("cannot_say", value),
            None => ("only_fit", true),
        };
        let (opposite, value, rules) = (wording.fact(opposite), wording.value(value), wording.list(self.ties(step)));
        let fillers =
            [("says", &*says), ("note", &note), ("opposite", &opposite), ("value", &value), ("rules", &rules)];
        self.worded(template, &step.givens, step, &[&fillers[..], &[("facts", &self.verdict_on(index, step))]].concat())
    }

    /// What a step concludes of its own statement, without naming again one that has just been named.
    fn verdict_on(&self, index: usize, step: &Move) -> String {
        let (wording, truth) = (self.wording, self.wording.graph.truth(index));
        match step.facts[..] {
            [fact] if fact.atom() == truth.atom() && !wording.is_only_statement(index) => {
                wording.say("this_is", &[("value", &wording.value(fact == truth))])
            }
            _ => wording.facts(&step.facts),
        }
    }

    /// What is known settles what the statement says.
    fn evaluated(&mut self, index: usize, value: bool, step: &Move) -> String {
        let (wording, meaning) = (self.wording, self.wording.graph.program.statements[index].meaning);
        let (says, used) = (wording.says(index), if value { Use::FoundTrue } else { Use::FoundFalse });
        let (mut facts, worded_value) = (self.verdict_on(index, step), wording.value(value));
        let is_plain = step.ties.is_empty();
        if !is_plain {
            let rules: Vec<_> = self.ties(step).into_iter().filter(|rule| self.said.insert(rule.clone())).collect();
            if !rules.is_empty() {
                facts = wording.say("since", &[("facts", &facts), ("rules", &wording.list(rules))]);
            }
        }
        if step.givens.is_empty() {
            let used = if value { Use::FixedTrue } else { Use::FixedFalse };
            let (why, notes) = (wording.why_fixed(index), wording.notes(index, used));
            // Where there is nothing to look up or to work out, the way that it is read is the whole reason.
            let (reason, note) = match &notes[..] {
                [note] if why == "by_sight" && !value => {
                    (wording.say("false_by_note", &[("note", note)]), String::new())
                }
                _ => (wording.say(&format!("{value}_{why}"), &[]), self.aside(notes)),
            };
            return wording.say("fixed", &[("says", &says), ("reason", &reason), ("note", &note), ("facts", &facts)]);
        }
        let note = self.notes(index, used, step);
        let steps = wording.steps(&self.numbers(&step.givens));
        let is_echo = step.givens == [meaning]
            && !self.numbers(&step.givens).is_empty()
            && wording.quote(Label::Clue(index)).to_lowercase().contains(&wording.fact(meaning).to_lowercase());
        let template = match (is_echo, is_plain) {
            _ if self.earlier(&step.givens).is_empty() => {
                if is_plain {
                    "evaluated_here"
                } else {
                    "evaluated_here_so"
                }
            }
            (true, _) => "echo",
            (false, true) => "evaluated",
            (false, false) => "evaluated_so",
        };
        self.worded(
            template,
            &step.givens,
            step,
            &[("says", &says), ("note", &note), ("steps", &steps), ("value", &worded_value), ("facts", &facts)],
        )
    }

    /// The statement is known, by the `own` givens, to be true or false, and so tells something.
    fn applied(&mut self, index: usize, value: bool, own: &[Literal], step: &Move) -> String {
        let (wording, truth) = (self.wording, self.wording.graph.truth(index));
        let mut others: Vec<_> = step.givens.iter().copied().filter(|given| !own.contains(given)).collect();
        // A statement may speak of the very fact that shows it to be true or false.
        let meaning = wording.graph.program.statements[index].meaning.negated_if(!value);
        let premises = [&others[..], &[meaning, truth.negated_if(!value)]].concat();
        let conclusions = if step.facts.is_empty() { &[Literal::FALSE][..] } else { &step.facts };
        if !step.ties.is_empty() && !conclusions.iter().all(|&fact| self.logic.entails(&premises, fact)) {
            others = step.givens.clone();
        }
        let note = self.notes(index, if value { Use::TakenTrue } else { Use::TakenFalse }, step);
        let is_topic = self.current().topic == Some(index);
        let is_direct = own.iter().all(|given| given.atom() == truth.atom()) && step.ties.is_empty();
        let worded_value = wording.value(value);
        let statement_is = match is_topic {
            true => wording.say("it_is", &[("value", &worded_value)]),
            false => wording.say("statement_is", &[("statement", &wording.statement(index)), ("value", &worded_value)]),
        };
        let known = if is_direct {
            self.cited(statement_is, own)
        } else {
            let rules = self.aside(self.ties(step));
            let template = if self.earlier(own).is_empty() && !own.is_empty() { "then_known" } else { "known" };
            wording
                .say(template, &[("givens", &self.restated(own)), ("statement_is", &statement_is), ("rules", &rules)])
        };
        let template = match (step.facts.is_empty(), is_topic && is_direct) {
            (true, _) if value => "true_clash",
            (true, _) => "false_clash",
            (false, true) => "then",
            (false, false) if is_direct => "applied",
            (false, false) => "applied_after",
        };
        self.worded(template, &others, step, &[("known", &known), ("note", &note)])
    }
}
