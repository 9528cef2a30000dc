//! Lays an argument out as numbered steps, merging the moves that a player would make in one breath.

use std::collections::{BTreeMap, BTreeSet};

use super::logic::Logic;
use super::proof_graph::Kind;
use super::trail::{Line, Move, Refutation};
use super::wording::Wording;
use super::{Citation, Cited, Step};
use crate::logic::program::{Label, Literal};

/// A step, with the facts that it shows.
#[derive(Default)]
pub(super) struct Written {
    pub step: Step,
    pub facts: Vec<Literal>,
    /// The facts that it takes from each earlier step.
    taken: BTreeMap<usize, BTreeSet<Literal>>,
    /// The statement, clue or rule that it turns to first.
    pub first_label: Option<Label>,
    /// The statement that it spoke of last, which the next sentence may call "it".
    pub topic: Option<usize>,
}

pub(super) struct Writer<'w, 'g> {
    pub wording: &'w Wording<'g>,
    pub logic: &'w mut Logic<'g>,
    /// The last is the one being written.
    pub steps: Vec<Written>,
    /// The step that shows or supposes each fact.
    pub shown_in: BTreeMap<Literal, usize>,
    /// Notes and rules that have been spelt out once.
    pub said: BTreeSet<String>,
    supposing: Vec<usize>,
    depth: usize,
}

pub(super) fn write<'g>(
    wording: &Wording<'g>,
    logic: &mut Logic<'g>,
    assumed: &[Literal],
    lines: &[Line],
) -> Vec<Written> {
    let (shown_in, said) = Default::default();
    let mut writer = Writer { wording, logic, steps: Vec::new(), shown_in, said, supposing: Vec::new(), depth: 0 };
    if !assumed.is_empty() {
        writer.suppose(assumed, None);
    }
    writer.lines(lines, false);
    for Written { step, facts, taken, .. } in &mut writer.steps {
        step.concludes = facts.iter().map(|&fact| wording.claim(fact)).collect();
        step.because.extend(taken.iter().map(|(&number, facts)| Citation {
            kind: Cited::Step,
            number,
            name: wording.steps(&[number]),
            text: wording.facts(&facts.iter().copied().collect::<Vec<_>>()),
        }));
        step.because.sort();
        step.because.dedup();
    }
    writer.steps
}

impl Writer<'_, '_> {
    pub fn current(&mut self) -> &mut Written {
        self.steps.last_mut().expect("a step has been started")
    }

    fn start(&mut self) {
        let step = Step {
            number: self.steps.len() + 1,
            supposing: self.supposing.clone(),
            depth: self.depth,
            ..Step::default()
        };
        self.steps.push(Written { step, ..Written::default() });
    }

    fn append(&mut self, sentences: &str) {
        let text = &mut self.current().step.text;
        *text += if text.is_empty() { "" } else { " " };
        *text += sentences;
    }

    fn suppose(&mut self, facts: &[Literal], topic: Option<usize>) {
        let wording = self.wording;
        self.supposing.push(self.steps.len() + 1);
        self.start();
        let supposed = match topic {
            Some(statement) => {
                let value = wording.value(facts[0] == wording.graph.truth(statement));
                wording.say("statement_is", &[("statement", &wording.statement(statement)), ("value", &value)])
            }
            None => wording.facts(facts),
        };
        self.append(&wording.say("suppose", &[("facts", &supposed)]));
        self.shown_in.extend(facts.iter().map(|&fact| (fact, self.steps.len())));
        self.current().step.supposes = facts.iter().map(|&fact| wording.claim(fact)).collect();
        self.current().topic = topic;
    }

    /// With `joins`, the first line goes on in the current step.
    fn lines(&mut self, lines: &[Line], mut joins: bool) {
        let mut follows_move = false;
        for line in lines {
            match line {
                Line::Refuted(refutation) => self.refutation(refutation),
                Line::Direct(step) => {
                    if !joins && !self.goes_on(step, follows_move) {
                        self.start();
                    }
                    self.direct(step);
                }
            }
            (joins, follows_move) = (false, matches!(line, Line::Direct(_)));
        }
    }

    /// Whether a move only finishes the thought of the current step.
    fn goes_on(&self, step: &Move, follows_move: bool) -> bool {
        let Some(last) = self.steps.last().filter(|last| step.givens.iter().any(|given| last.facts.contains(given)))
        else {
            return false;
        };
        let is_same_statement = last.topic.is_some() && last.topic == self.statement(step);
        match step.source {
            // The answer itself is not tucked into the end of a supposition.
            None => follows_move || self.wording.graph.program.shown.len() > 1,
            Some(_) => follows_move && is_same_statement && last.facts.len() == 1,
        }
    }

    fn statement(&self, step: &Move) -> Option<usize> {
        let Kind::Statement(statement) = self.wording.graph.sources[step.source?].kind else { return None };
        Some(statement)
    }

    /// A move that says all that a clue shows of a value, and not just the part that later steps need.
    fn rounded(&mut self, step: &Move) -> Move {
        let (wording, mut rounded) = (self.wording, step.clone());
        if let Some(source) = step
            .source
            .map(|source| &wording.graph.sources[source])
            .filter(|_| wording.graph.program.statements.is_empty())
        {
            let premises: Vec<_> = source.parts.iter().map(|part| part.1).chain(step.givens.iter().copied()).collect();
            if let Ok(Some(pool)) = self.logic.entailed(&premises, &source.facts) {
                rounded.facts = wording.rounded(&step.facts, &wording.graph.strongest(&pool));
            }
        }
        rounded
    }

    fn direct(&mut self, step: &Move) {
        let (wording, number) = (self.wording, self.steps.len());
        let (needed, step) = (step.facts.len(), &self.rounded(step));
        let sentences = self.sentences(step);
        self.append(&sentences);
        let parts = step.source.iter().flat_map(|&source| &wording.graph.sources[source].parts);
        let labels: BTreeSet<Label> = parts.chain(&step.ties).map(|part| part.0).collect();
        let first_label = &mut self.current().first_label;
        *first_label = first_label.or(labels.first().copied());
        self.current().step.because.extend(labels.into_iter().map(|label| wording.citation(label)));
        for &given in &step.givens {
            let from = self.shown_in[&given];
            if from != number {
                self.current().taken.entry(from).or_default().insert(given);
            }
        }
        self.show(&step.facts[..needed]);
        self.current().facts.extend(&step.facts[needed..]);
        self.current().topic = self.statement(step);
        if step.facts.is_empty() {
            self.current().facts.clear();
        }
    }

    fn show(&mut self, facts: &[Literal]) {
        self.shown_in.extend(facts.iter().map(|&fact| (fact, self.steps.len())));
        self.current().facts.extend(facts);
    }

    fn refutation(&mut self, refutation: &Refutation) {
        let (wording, Refutation { supposed, lines, .. }) = (self.wording, refutation);
        let first = match &lines[0] {
            Line::Direct(step) if step.givens.contains(supposed) => Some(step),
            _ => None,
        };
        let topic = wording
            .graph
            .statement_of(*supposed)
            .filter(|&own| first.and_then(|step| self.statement(step)) == Some(own));
        self.suppose(&[*supposed], topic);
        let opened = self.steps.len();
        self.depth += 1;
        match &lines[..] {
            // A supposition that fails at once is told in one step.
            [Line::Direct(step), Line::Direct(clash)] if topic.is_some() && step.givens.len() == 1 => {
                self.direct(step);
                self.direct(clash);
            }
            _ => self.lines(lines, first.is_some()),
        }
        self.depth -= 1;
        self.supposing.pop();
        let is_single = opened == self.steps.len();
        let fillers = [("steps", &*wording.steps(&[opened])), ("facts", &wording.fact(!*supposed))];
        self.append(&wording.say(if is_single { "so" } else { "supposition_fails" }, &fillers));
        self.show(&[!*supposed]);
        let supposing = self.supposing.clone();
        let last = self.current();
        (last.step.supposing, last.topic) = (supposing, None);
        if !is_single {
            last.taken.entry(opened).or_default().insert(*supposed);
        }
    }
}
