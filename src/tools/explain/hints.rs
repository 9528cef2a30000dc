//! The hints that lead up to an answer and stop short of it.
//!
//! Each move of the proof gets three: where to look, what to ask oneself, and the step.

use std::collections::BTreeSet;

use super::proof::{Line, Reasoning};
use super::proof_graph::{Kind, literals_of};
use super::prose::Written;
use super::search::Proof;
use super::wording::Wording;
use super::{Cited, Hint};
use crate::base::sorting::CompactCollect;
use crate::family::{Grounded, Verdict};
use crate::logic::program::{ChoiceId, Label, Literal, Program};
use crate::solve::Prover;

/// The reply to a story's question, which is as much a secret as the answer.
pub(super) struct Reply {
    parts: Vec<Literal>,
    /// That each of the other names is wrong, which gives it away as surely.
    ruled_out: Vec<Literal>,
}

impl Reply {
    pub fn of(grounded: &Grounded, program: &Program, prover: &mut Prover) -> Self {
        let options = grounded.question.iter().flat_map(|asked| &asked.parts).flat_map(|part| &part.options);
        let all: Vec<_> = options.clone().map(|&(_, holds)| holds).collect();
        let right = prover.entailed(&program.required(), &all).ok().flatten().unwrap_or_default();
        let parts = right.iter().flat_map(|holds| program.conjuncts(holds)).filter(|part| !part.is_constant());
        let wrong = options.filter(|(name, holds)| !name.is_empty() && !right.is_empty() && !right.contains(holds));
        Self { parts: parts.copied().collect(), ruled_out: wrong.map(|&(_, holds)| !holds).collect() }
    }
}

pub(super) fn hints(
    wording: &Wording,
    steps: &[Written],
    proof: &Proof,
    prover: &mut Prover,
    verdict: Verdict,
    reply: &Reply,
) -> Vec<Hint> {
    let mut hints = short_of_the_answer(wording, steps, proof, prover, verdict, reply);
    // To stop in the middle of a case would leave what is only supposed as the last word.
    let is_in_case = |hint: &Hint| hint.step.is_some_and(|number| !steps[number - 1].step.supposing.is_empty());
    while hints.last().is_some_and(is_in_case) {
        hints.pop();
    }
    hints
}

fn short_of_the_answer(
    wording: &Wording,
    steps: &[Written],
    proof: &Proof,
    prover: &mut Prover,
    verdict: Verdict,
    Reply { parts: reply, ruled_out }: &Reply,
) -> Vec<Hint> {
    let answer = proof.goal.as_deref().filter(|_| verdict == Verdict::Unique);
    let mut secret = Secret { wording, answer, reply, told: BTreeSet::new() };
    let mut known = rules_without_truths(wording);
    let mut hints = Vec::new();
    // A step may lean on any before it, so once one is held back, only what the later ones find is told.
    let mut gives_steps = true;
    for steps in steps.chunk_by(|one, next| one.line == next.line) {
        hints.extend(pointers(wording, &proof.lines[steps[0].line]));
        for written in steps {
            if written.step.supposing.is_empty() && !(known.is_empty() && ruled_out.is_empty()) {
                known.extend(&written.facts);
                let is_implied =
                    |secret: &[Literal]| !secret.is_empty() && secret.iter().all(|&part| prover.entails(&known, part));
                if [answer.unwrap_or_default(), reply, ruled_out].into_iter().any(is_implied) {
                    return hints;
                }
            }
            gives_steps = gives_steps && secret.allows_step(written);
            let step = &written.step;
            if gives_steps {
                hints.push(Hint { text: step.text.clone(), because: step.because.clone(), step: Some(step.number) });
            } else if step.supposing.is_empty() && !written.facts.is_empty() {
                if !secret.allows_facts(&written.facts) {
                    return hints;
                }
                hints.push(plain(wording.say("you_should_find", &[("facts", &wording.facts(&written.facts))])));
            }
        }
    }
    if hints.is_empty() && proof.is_complete && verdict == Verdict::Ambiguous {
        hints.push(plain(wording.say("nothing_to_start_from", &[])));
    }
    hints
}

/// Rules such as "there is one of each role", by which the last unknown follows at a glance from the others.
fn rules_without_truths(wording: &Wording) -> Vec<Literal> {
    let graph = wording.graph;
    let is_a_truth = |&choice: &ChoiceId| graph.program.statement_with_truth(choice).is_some();
    let rules = graph.sources.iter().filter(|source| graph.has_statements() && matches!(source.kind, Kind::Given(_)));
    rules
        .filter(|source| !source.scope.iter().any(is_a_truth))
        .flat_map(|source| literals_of(&source.constraints))
        .collect()
}

fn plain(text: String) -> Hint {
    Hint { text, because: Vec::new(), step: None }
}

/// Where to look, and what to ask oneself there.
fn pointers(wording: &Wording, line: &Line) -> Vec<Hint> {
    let graph = wording.graph;
    let question = match line {
        Line::Direct(inference) => {
            let is_rule = inference.source.is_some_and(|source| matches!(graph.sources[source].kind, Kind::Given(_)));
            let template = match inference.reasoning {
                Reasoning::Elimination => "ask_what_is_left",
                Reasoning::Plain if is_rule => "ask_of_given",
                Reasoning::Plain | Reasoning::Paired => "ask_of_pair",
                Reasoning::Fixed(_) => "ask_if_fixed",
                Reasoning::Evaluated(_) => "ask_if_settled",
                Reasoning::Applied(_) => "ask_what_it_tells",
                Reasoning::SelfReferring | Reasoning::EitherWay => "ask_both_ways",
            };
            wording.say(template, &[])
        }
        // To name the answer that fails might leave only the right one.
        Line::Refuted(case) if case.is_an_answer => wording.say("ask_of_each_answer", &[]),
        Line::Refuted(case) => wording.say("ask_what_breaks", &[("facts", &wording.fact(case.supposed))]),
        Line::Split(split) => wording.say("ask_of_cases", &[("facts", &wording.fact(split.cases[0].supposed))]),
    };
    let labels = first_labels(wording, line);
    let because: Vec<_> = labels.iter().map(|&label| wording.citation(label)).collect();
    let mut hints = Vec::new();
    if !labels.is_empty() {
        let what = wording.list(labels.into_iter().map(|label| pointed_at(wording, label)));
        hints.push(Hint { text: wording.say("look_at", &[("what", &what)]), because: because.clone(), step: None });
    }
    hints.push(Hint { text: question, because, step: None });
    hints
}

/// The statements, clues or rules that a line turns to first.
fn first_labels(wording: &Wording, line: &Line) -> Vec<Label> {
    if let Line::Refuted(case) = line {
        let marks = |line: &&Line| matches!(line, Line::Direct(inference) if case.settles_at_once(inference));
        let marked: Vec<_> =
            case.path.lines.iter().filter(marks).flat_map(|line| first_labels(wording, line)).collect();
        if !marked.is_empty() {
            return marked;
        }
    }
    let Line::Direct(inference) = line else {
        let mut inner = line.cases().iter().flat_map(|case| &case.path.lines).map(|line| first_labels(wording, line));
        return inner.find(|labels| !labels.is_empty()).unwrap_or_default();
    };
    let Some(source) = inference.source.map(|source| &wording.graph.sources[source]) else { return Vec::new() };
    let mut labels: BTreeSet<_> = source.constraints.iter().map(|constraint| constraint.label).compact_collect();
    if let Kind::Linked(pair) | Kind::Paired(pair, _) = source.kind {
        labels.insert(pair.second.label());
    }
    Vec::from_iter(labels)
}

/// A statement is not quoted, since its words may be those of the answer.
fn pointed_at(wording: &Wording, label: Label) -> String {
    match (wording.standing_rule(label).or_else(|| wording.retold_premise(label)), label) {
        (Some(rule), _) => wording.say("the_rule_that", &[("rule", &rule)]),
        (None, Label::Rule(_)) if wording.graph.has_statements() => wording.named_and_quoted(label),
        (None, _) => wording.legend.brief_name(label),
    }
}

/// Keeps the hints from giving the answer away.
struct Secret<'a> {
    wording: &'a Wording<'a>,
    /// The facts that make it up. None if the puzzle has no one answer.
    answer: Option<&'a [Literal]>,
    reply: &'a [Literal],
    /// Every fact that a hint has put into words, if only to suppose it.
    told: BTreeSet<Literal>,
}

impl Secret<'_> {
    fn allows_step(&mut self, written: &Written) -> bool {
        let program = self.wording.graph.program;
        let quoted = written.step.because.iter().filter(|cited| cited.kind == Cited::Statement);
        let mut said = quoted.filter_map(|cited| program.statement_with_label(Label::Clue(cited.number - 1)));
        let quotes_answer = said.any(|id| {
            let meaning = program.statements[id].meaning;
            program.conjuncts(&meaning).iter().any(|part| self.answer == Some(&[*part]))
        });
        let has_its_words = match self.answer {
            Some(&[only]) => written.step.text.to_lowercase().contains(&self.wording.fact(only).to_lowercase()),
            _ => false,
        };
        !quotes_answer && !has_its_words && self.allows_facts(&written.mentions)
    }

    /// If it does, they count as told.
    fn allows_facts(&mut self, facts: &[Literal]) -> bool {
        let (graph, program) = (self.wording.graph, self.wording.graph.program);
        let mut told = self.told.clone();
        told.extend(facts);
        // To give a statement's truth is to tell what it says, or the opposite.
        for (id, statement) in program.statements.with_ids() {
            for truth in
                [true, false].into_iter().filter(|&truth| facts.contains(&program.truth(id).negated_if(!truth)))
            {
                told.extend(program.conjuncts(&statement.meaning.negated_if(!truth)));
            }
        }
        let is_told = |part: &Literal| {
            let Some(fact) = graph.facts.get(part) else { return told.contains(part) };
            let values = &program.choices[fact.first().choice].values;
            told.contains(part) || values.iter().all(|value| value == part || told.contains(&!*value))
        };
        let gives_away = |secret: &[Literal]| !secret.is_empty() && secret.iter().all(is_told);
        if gives_away(self.answer.unwrap_or_default()) || gives_away(self.reply) {
            return false;
        }
        self.told = told;
        true
    }
}
