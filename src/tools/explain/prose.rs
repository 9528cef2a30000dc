//! Lays a proof out as numbered steps, merging the inferences that a player would make in one breath.

use std::collections::{BTreeMap, BTreeSet};

use super::proof_graph::{Kind, literals_of};
use super::reasoner::Reasoner;
use super::trail::{Inference, Line, Refutation};
use super::wording::Wording;
use super::{Citation, Cited, Step};
use crate::logic::program::{Label, Literal, StatementId};
use crate::solve::Prover;

/// A step, with the facts that it shows.
#[derive(Default)]
pub(super) struct Written {
    pub step: Step,
    pub facts: Vec<Literal>,
    /// The facts that it takes from each earlier step, by that step's number.
    taken: BTreeMap<usize, BTreeSet<Literal>>,
    /// The statement, clue or rule that it turns to first.
    pub first_label: Option<Label>,
    /// The statement that it spoke of last, which the next sentence need not name again.
    pub topic: Option<StatementId>,
}

pub(super) struct Writer<'w, 'g> {
    pub wording: &'w Wording<'g>,
    pub prover: &'w mut Prover<'g>,
    /// The last is the one being written.
    pub steps: Vec<Written>,
    /// The number of the step that shows or supposes each fact.
    pub shown_in: BTreeMap<Literal, usize>,
    /// Notes and rules that have been spelt out once.
    pub said: BTreeSet<String>,
    /// The numbers of the steps whose suppositions are open.
    supposing: Vec<usize>,
    depth: usize,
}

pub(super) fn write<'g>(
    wording: &Wording<'g>,
    reasoner: &mut Reasoner<'g>,
    assumed: &[Literal],
    lines: &[Line],
) -> Vec<Written> {
    let mut writer = Writer {
        wording,
        prover: &mut reasoner.prover,
        steps: Vec::new(),
        shown_in: BTreeMap::new(),
        said: BTreeSet::new(),
        supposing: Vec::new(),
        depth: 0,
    };
    if !assumed.is_empty() {
        writer.suppose(assumed, None);
    }
    writer.lines(lines, false);
    for written in &mut writer.steps {
        written.finish(wording);
    }
    writer.steps
}

impl Written {
    /// Fills in what the step concludes, and the earlier steps that it cites.
    fn finish(&mut self, wording: &Wording) {
        self.step.concludes = self.facts.iter().map(|&fact| wording.claim(fact)).collect();
        for (&number, facts) in &self.taken {
            let facts: Vec<_> = facts.iter().copied().collect();
            let name = wording.steps(&[number]);
            self.step.because.push(Citation { kind: Cited::Step, number, name, text: wording.facts(&facts) });
        }
        self.step.because.sort();
        self.step.because.dedup();
    }
}

impl Writer<'_, '_> {
    pub fn current(&mut self) -> &mut Written {
        self.steps.last_mut().expect("a step has been started")
    }

    /// The number of the step being written.
    pub fn number(&self) -> usize {
        self.steps.len()
    }

    fn start_step(&mut self) {
        let number = self.number() + 1;
        let step = Step { number, supposing: self.supposing.clone(), depth: self.depth, ..Step::default() };
        self.steps.push(Written { step, ..Written::default() });
    }

    fn append(&mut self, sentences: &str) {
        let text = &mut self.current().step.text;
        if !text.is_empty() {
            text.push(' ');
        }
        text.push_str(sentences);
    }

    /// Starts a step that supposes the facts. With a `topic`, the one fact is that statement's truth, and it is quoted.
    fn suppose(&mut self, facts: &[Literal], topic: Option<StatementId>) {
        let wording = self.wording;
        self.supposing.push(self.number() + 1);
        self.start_step();
        let supposed = match topic {
            Some(statement) => wording.statement_is(statement, facts[0] == wording.graph.program.truth(statement)),
            None => wording.facts(facts),
        };
        self.append(&wording.say("suppose", &[("facts", &supposed)]));
        self.mark_shown(facts);
        self.current().step.supposes = facts.iter().map(|&fact| wording.claim(fact)).collect();
        self.current().topic = topic;
    }

    /// With `first_continues`, the first line goes on in the current step.
    fn lines(&mut self, lines: &[Line], first_continues: bool) {
        for (index, line) in lines.iter().enumerate() {
            match line {
                Line::Refuted(refutation) => self.refutation(refutation),
                Line::Direct(inference) => {
                    let follows_inference = matches!(lines[..index].last(), Some(Line::Direct(_)));
                    let continues = index == 0 && first_continues || self.continues(inference, follows_inference);
                    if !continues {
                        self.start_step();
                    }
                    self.direct(inference);
                }
            }
        }
    }

    /// Whether an inference only finishes the thought of the current step.
    fn continues(&self, inference: &Inference, follows_inference: bool) -> bool {
        let Some(current) = self.steps.last() else { return false };
        if !inference.givens.iter().any(|given| current.facts.contains(given)) {
            return false;
        }
        if inference.source.is_none() {
            // The answer itself is not tucked into the end of a supposition.
            return follows_inference || self.wording.graph.program.shown.len() > 1;
        }
        let is_same_statement = current.topic.is_some() && current.topic == self.statement(inference);
        follows_inference && is_same_statement && current.facts.len() == 1
    }

    /// The statement that an inference uses, if its source is one.
    fn statement(&self, inference: &Inference) -> Option<StatementId> {
        let Kind::Statement(statement) = self.wording.graph.sources[inference.source?].kind else { return None };
        Some(statement)
    }

    /// Adds the rest of what a plain clue shows of a value, beyond the part that later steps need.
    fn rounded_out(&mut self, inference: &Inference) -> Inference {
        let graph = self.wording.graph;
        let mut rounded = inference.clone();
        if let Some(source) = inference.source
            && !graph.has_statements()
        {
            let source = &graph.sources[source];
            let premises = [&literals_of(&source.constraints)[..], &inference.givens].concat();
            if let Ok(Some(entailed)) = self.prover.entailed(&premises, &source.facts) {
                rounded.facts = self.wording.rounded_out(&inference.facts, &graph.strongest(&entailed));
            }
        }
        rounded
    }

    fn direct(&mut self, inference: &Inference) {
        let rounded = self.rounded_out(inference);
        let sentences = self.sentences(&rounded);
        self.append(&sentences);
        self.cite(inference);
        // Later steps cite this one only for the facts that the proof takes from it.
        self.mark_shown(&inference.facts);
        self.current().topic = self.statement(inference);
        if inference.is_clash() {
            self.current().facts.clear();
        } else {
            self.current().facts.extend(rounded.facts);
        }
    }

    /// Records the statements, clues, rules and earlier steps that an inference leans on.
    fn cite(&mut self, inference: &Inference) {
        let wording = self.wording;
        let constraints = inference.source.iter().flat_map(|&source| &wording.graph.sources[source].constraints);
        let labels: BTreeSet<_> = constraints.chain(&inference.ties).map(|constraint| constraint.label).collect();
        let current = self.current();
        current.first_label = current.first_label.or(labels.first().copied());
        current.step.because.extend(labels.into_iter().map(|label| wording.citation(label)));
        for &given in &inference.givens {
            let from = self.shown_in[&given];
            if from != self.number() {
                self.current().taken.entry(from).or_default().insert(given);
            }
        }
    }

    fn mark_shown(&mut self, facts: &[Literal]) {
        let number = self.number();
        self.shown_in.extend(facts.iter().map(|&fact| (fact, number)));
    }

    fn refutation(&mut self, refutation: &Refutation) {
        let supposed = refutation.supposed;
        let lines = &refutation.path.lines[..];
        let first_use = match lines.first() {
            Some(Line::Direct(inference)) if inference.givens.contains(&supposed) => Some(inference),
            _ => None,
        };
        // "Suppose this statement is true. Then …" needs the first line to use that very statement.
        let used_statement = first_use.and_then(|inference| self.statement(inference));
        let topic = used_statement.filter(|&used| self.wording.graph.statement_of(supposed) == Some(used));
        self.suppose(&[supposed], topic);
        let opening_step = self.number();
        self.depth += 1;
        match lines {
            // A supposition that fails at once is told in one step.
            [Line::Direct(inference), Line::Direct(clash)] if topic.is_some() && inference.givens.len() == 1 => {
                self.direct(inference);
                self.direct(clash);
            }
            _ => self.lines(lines, first_use.is_some()),
        }
        self.depth -= 1;
        self.supposing.pop();
        self.reject(supposed, opening_step);
    }

    /// Ends the current step by saying that what was supposed is wrong.
    fn reject(&mut self, supposed: Literal, opening_step: usize) {
        let wording = self.wording;
        let took_one_step = opening_step == self.number();
        let fillers = [("steps", &*wording.steps(&[opening_step])), ("facts", &wording.fact(!supposed))];
        self.append(&wording.say(if took_one_step { "so" } else { "supposition_fails" }, &fillers));
        self.mark_shown(&[!supposed]);
        let supposing = self.supposing.clone();
        let current = self.current();
        current.facts.push(!supposed);
        current.step.supposing = supposing;
        current.topic = None;
        if !took_one_step {
            current.taken.entry(opening_step).or_default().insert(supposed);
        }
    }
}
