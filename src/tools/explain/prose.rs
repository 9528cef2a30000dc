//! Lays a proof out as numbered steps, merging the inferences that a player would make in one breath.

mod cases;
mod flow;
mod plan;
mod remarks;

use std::collections::{BTreeMap, BTreeSet};

use super::proof::{Inference, Line, Reasoning};
use super::proof_graph::{Kind, Pair, literals_of};
use super::reasons::Reasons;
use super::sentences::STEPS_IN_VIEW;
use super::wording::Wording;
use super::{Citation, Cited, Step};
use crate::base::sorting::{CompactCollect, CompactSort};
use crate::logic::program::{Label, Literal, SpeakerId, StatementId};
use crate::solve::Prover;
use flow::Supposition;
pub(super) use flow::joined_up;
pub(super) use plan::Plan;

pub(super) struct Prose {
    pub steps: Vec<Written>,
    /// What can be seen about the statements that no step uses, for a proof that leaves several answers.
    pub unused_evidence: String,
}

/// A step, with what it is made of.
#[derive(Default)]
pub(super) struct Written {
    pub step: Step,
    /// The facts that it concludes.
    pub facts: Vec<Literal>,
    /// Every fact that it supposes or finds, even those that it goes on to reject.
    pub mentions: Vec<Literal>,
    /// The facts that it takes from each earlier step, by that step's number.
    taken: BTreeMap<usize, BTreeSet<Literal>>,
    /// The index of the proof's line that it starts to tell, or is in the middle of.
    pub line: usize,
}

pub(super) struct Writer<'w, 'g> {
    pub wording: &'w Wording<'w>,
    pub reasons: Reasons<'w>,
    pub prover: &'w mut Prover<'g>,
    /// The last is the one being written.
    pub steps: Vec<Written>,
    /// The number of the step that shows or supposes each fact.
    pub shown_in: BTreeMap<Literal, usize>,
    /// The facts that the last sentence ended with, which the next need not repeat.
    pub just_said: Vec<Literal>,
    /// The same, kept from one step to the next and past a quotation.
    last_found: Vec<Literal>,
    unwritten: Option<Supposition>,
    pub plan: Option<Plan>,
    /// Whether the proof supposes anything.
    pub has_cases: bool,
    /// The statement that the last sentence used.
    pub topic: Option<StatementId>,
    /// The statement whose words the current sentence follows, and which "that statement" can stand for.
    pub in_view: Option<StatementId>,
    /// What the innermost open case supposes, and the number of the step that opens it.
    pub supposed: Option<(Literal, usize)>,
    /// Each is quoted only once.
    pub quoted: BTreeSet<Label>,
    /// Notes, rules and observations that have been spelt out once.
    pub said: BTreeSet<String>,
    /// The pairs whose links have been told.
    pub told_pairs: Vec<Pair>,
    /// In a split on a count, the count that the open case stands for.
    pub case_count: Option<usize>,
    /// The box that has been said to leave the other two to be the true one and the false one.
    pub neither_box: Option<SpeakerId>,
    /// The last step that has said in so many words that it met a contradiction.
    pub clash_named_in: Option<usize>,
    /// Notes that would break up a sentence, and so wait for the end of its step.
    pub notes_due: Vec<String>,
    /// The numbers of the steps whose suppositions are open.
    supposing: Vec<usize>,
    depth: usize,
    line: usize,
}

/// Which part of an explanation some lines are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Proof,
    /// One that leaves several answers. Without all the evidence, a reader could not check that those do fit.
    OpenProof,
    /// One of the cases that come after that, which is told as a paragraph.
    Case,
}

/// What a reader has been told, by the parts of one explanation that came before.
#[derive(Default)]
pub(super) struct Told {
    quoted: BTreeSet<Label>,
    said: BTreeSet<String>,
    pairs: Vec<Pair>,
    /// What has been proved, and so holds in each of the cases that follow.
    pub facts: Vec<Literal>,
}

/// It adds to what has been `told`, and does not tell that again.
pub(super) fn write<'w>(
    wording: &'w Wording<'w>,
    reasons: Reasons<'w>,
    prover: &'w mut Prover,
    assumed: &[Literal],
    lines: &[Line],
    part: Part,
    told: &mut Told,
) -> Prose {
    let mut writer = Writer {
        wording,
        reasons,
        prover,
        steps: Vec::new(),
        shown_in: BTreeMap::new(),
        just_said: Vec::new(),
        last_found: Vec::new(),
        unwritten: None,
        plan: Plan::of(wording, lines).filter(|_| assumed.is_empty()),
        has_cases: lines.iter().any(|line| !line.cases().is_empty()),
        topic: None,
        in_view: None,
        supposed: None,
        quoted: std::mem::take(&mut told.quoted),
        said: std::mem::take(&mut told.said),
        told_pairs: std::mem::take(&mut told.pairs),
        case_count: None,
        neither_box: None,
        clash_named_in: None,
        notes_due: Vec::new(),
        supposing: Vec::new(),
        depth: 0,
        line: 0,
    };
    if !assumed.is_empty() {
        writer.suppose("", "suppose", assumed, &[]);
        writer.flush();
        // What a player assumes is argued from as if it were known.
        writer.supposed = None;
        writer.mark_shown(&told.facts);
    }
    writer.lines(lines, if part == Part::Case { Layout::FirstContinues } else { Layout::StepForEach });
    writer.end_step();
    for written in &mut writer.steps {
        written.finish(wording);
    }
    let mut unused_evidence = String::new();
    if part == Part::OpenProof {
        let statements = wording.graph.program.statements.ids();
        let unused: Vec<_> = statements.filter(|statement| !writer.quoted.contains(&statement.label())).collect();
        unused_evidence = writer.evidence_first(unused).trim_end().to_owned();
        told.facts = lines.iter().flat_map(Line::facts).collect();
    }
    (told.quoted, told.said, told.pairs) = (writer.quoted, writer.said, writer.told_pairs);
    Prose { steps: writer.steps, unused_evidence }
}

/// A few steps run together, unless they try several cases. More are a paragraph each, and keep their numbers, since
/// one may name another.
pub(super) fn paragraphs(steps: &[Written]) -> Vec<String> {
    let is_numbered = steps.len() > STEPS_IN_VIEW || steps.iter().any(|written| written.step.depth > 0);
    let text = |Written { step, .. }: &Written| {
        if is_numbered { format!("({}) {}", step.number, step.text) } else { step.text.clone() }
    };
    let texts: Vec<_> = steps.iter().map(text).collect();
    let case_count = steps.iter().filter(|written| !written.step.supposes.is_empty()).count();
    match texts.split_at_checked(2) {
        _ if is_numbered => texts,
        Some((opening, rest)) if case_count > 2 => [&[opening.join(" ")], rest].concat(),
        _ => vec![texts.join(" ")],
    }
}

/// How some lines are divided into steps.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    StepForEach,
    /// The same, but the first goes on in the current step.
    FirstContinues,
    /// All go on in the current step.
    OneStep,
}

impl Written {
    /// Fills in what the step concludes, and the earlier steps that it cites.
    fn finish(&mut self, wording: &Wording) {
        self.step.concludes = self.facts.iter().map(|&fact| wording.claim(fact)).collect();
        for (&number, facts) in &self.taken {
            let text = wording.list(facts.iter().map(|&fact| wording.claim(fact).text));
            self.step.because.push(Citation { kind: Cited::Step, number, name: wording.steps(&[number]), text });
        }
        self.step.because.compact_sort();
        self.step.because.dedup();
    }
}

impl Writer<'_, '_> {
    fn current(&mut self) -> &mut Written {
        self.steps.last_mut().expect("a step has been started")
    }

    /// The number of the step being written.
    pub fn number(&self) -> usize {
        self.steps.len()
    }

    fn start_step(&mut self) {
        self.end_step();
        let number = self.number() + 1;
        let step = Step { number, supposing: self.supposing.clone(), depth: self.depth, ..Step::default() };
        self.steps.push(Written { step, line: self.line, ..Written::default() });
        // A step can be read on its own, as a hint is.
        self.just_said.clear();
        self.topic = None;
    }

    /// Starts a step that supposes the facts, after any `preamble`. It names those that go `with` them too.
    fn suppose(&mut self, preamble: &str, template: &str, facts: &[Literal], with: &[Literal]) {
        let wording = self.wording;
        let introduced = self.in_view.filter(|&statement| !wording.has_bare_name(statement) && with.is_empty());
        self.supposing.push(self.number() + 1);
        self.start_step();
        self.append(preamble.trim_end());
        let mut supposed = wording.supposing(|| {
            if with.is_empty() { wording.facts(facts) } else { wording.pair_of_facts(&[facts, with].concat()) }
        });
        if let ([fact], []) = (facts, with)
            && let Some(statement) = wording.graph.statement_of(*fact)
        {
            let truth = *fact == wording.graph.program.truth(statement);
            if introduced == Some(statement) {
                supposed = wording.supposing(|| wording.are(vec![wording.say("it", &[])], truth));
            } else if template == "suppose" && !wording.has_several && self.follows_truth(truth) {
                supposed = wording.say("too", &[("facts", &supposed)]);
            }
        }
        if let Some(count) = self.case_count {
            supposed = wording.say("count_case", &[("count", &wording.number(count)), ("facts", &supposed)]);
        }
        self.unwritten = Some(Supposition {
            unfinished: wording.say("if_so", &[("facts", &supposed)]),
            whole: wording.say(template, &[("facts", &supposed)]),
        });
        self.mark_shown(facts);
        self.just_said = facts.to_vec();
        self.last_found = facts.to_vec();
        self.supposed = facts.first().map(|&fact| (fact, self.number()));
        self.current().step.supposes = facts.iter().map(|&fact| wording.claim(fact)).collect();
    }

    fn lines(&mut self, lines: &[Line], layout: Layout) {
        let mut index = 0;
        while let Some(line) = lines.get(index) {
            if self.depth == 0 {
                self.line = index;
            }
            let Line::Direct(inference) = line else {
                index += self.cases(lines, index);
                continue;
            };
            // An earlier step has said it in the same breath as what that step was for.
            let is_shown = |fact: &Literal| self.shown_in.contains_key(fact);
            if self.depth == 0
                && self.wording.has_moods()
                && !inference.is_clash()
                && inference.facts.iter().all(is_shown)
            {
                index += 1;
                continue;
            }
            let follows_inference = matches!(lines[..index].last(), Some(Line::Direct(_)));
            // The truth that gave a speaker's role has been said already.
            if let Some(Line::Direct(last)) = lines[..index].last()
                && matches!(inference.reasoning, Reasoning::Evaluated(_))
                && (last.source, last.reasoning) == (inference.source, inference.reasoning)
                && inference.ties.is_empty()
            {
                self.record("", &[inference]);
                index += 1;
                continue;
            }
            let continues = layout == Layout::OneStep
                || index == 0 && layout == Layout::FirstContinues
                || self.continues(inference, follows_inference);
            if !continues {
                self.link_first(inference);
                self.rewritings_first(inference);
                self.start_step();
            }
            let mut run = self.run_of_evaluations(&lines[index..]);
            let fixed = self.run_of_fixed(&lines[index..]);
            if fixed.len() > 1 {
                run = fixed;
                let sentence = self.of_fixed_run(&run);
                self.record(&sentence, &run);
            } else if run.len() > 1 {
                let sentence = self.of_evaluations(&run);
                self.record(&sentence, &run);
            } else {
                let rounded = self.rounded_out(inference);
                let sentences = self.sentences(&rounded);
                self.record(&sentences, &[&rounded]);
            }
            self.note_progress();
            index += run.len().max(1);
        }
    }

    /// Whether an inference only finishes the thought of the current step.
    fn continues(&self, inference: &Inference, follows_inference: bool) -> bool {
        if !inference.givens.iter().any(|given| self.just_said.contains(given) && self.last_found.contains(given)) {
            return false;
        }
        if inference.reasoning == Reasoning::Elimination {
            // The answer itself is not tucked into the end of a supposition.
            let graph = self.wording.graph;
            return follows_inference || graph.program.shown.len() > 1 && !graph.has_presences();
        }
        // New evidence starts a new thought.
        follows_inference
            && self.topic == self.statement(inference)
            && self.topic.is_some_and(|topic| self.is_evidence_said(topic))
    }

    /// The inferences at the start of some lines that each find a statement true or false by the same facts.
    fn run_of_evaluations<'l>(&mut self, lines: &'l [Line]) -> Vec<&'l Inference> {
        let mut run = Vec::new();
        let mut known = self.unless_just_said(&lines[0].needs());
        if known.is_empty() {
            known = self.just_said.clone();
        }
        for line in lines {
            match line {
                Line::Direct(inference) if self.is_evident(inference, &known) => run.push(inference),
                _ => break,
            }
        }
        run
    }

    /// The statement that an inference uses, if its source is one.
    pub fn statement(&self, inference: &Inference) -> Option<StatementId> {
        let Kind::Statement(statement) = self.wording.graph.sources[inference.source?].kind else { return None };
        Some(statement)
    }

    /// Adds what a player would note in the same breath, though no later step needs it: the truth of a pair's other
    /// statement, or the other values that a clue shows to be in the answer, or out of it.
    fn rounded_out(&mut self, inference: &Inference) -> Inference {
        let graph = self.wording.graph;
        let mut rounded = inference.clone();
        let Some(source) = inference.source else { return rounded };
        let premises = [&literals_of(&graph.sources[source].constraints)[..], &inference.givens].concat();
        let mut offered = Vec::new();
        if let Kind::Paired(pair, _) = graph.sources[source].kind {
            let truths = [pair.first, pair.second].map(|id| graph.program.truth(id));
            if inference.facts.iter().any(|fact| truths.iter().any(|truth| truth.atom() == fact.atom())) {
                offered.extend(truths.into_iter().flat_map(|truth| [truth, !truth]));
            }
        }
        if inference.facts.iter().any(|&fact| graph.fact(fact).is_presence) {
            let presences = graph.extended.presences.iter().flat_map(|&presence| [presence, !presence]);
            offered.extend(presences.filter(|&fact| {
                graph.is_drawn_from(fact, &graph.sources[source]) && !self.shown_in.contains_key(&fact)
            }));
        }
        for fact in offered {
            let is_new = !rounded.facts.contains(&fact) && !self.prover.entails(&inference.givens, fact);
            if is_new && self.prover.entails(&premises, fact) {
                rounded.facts.push(fact);
            }
        }
        rounded
    }

    /// Adds the sentences for some inferences, and notes what those lean on and show.
    fn record(&mut self, sentences: &str, inferences: &[&Inference]) {
        self.append(sentences);
        if !sentences.starts_with(',') && !sentences.is_empty() {
            self.just_said.clear();
        }
        if !sentences.is_empty() {
            self.last_found.clear();
        }
        for &inference in inferences {
            let wording = self.wording;
            let constraints = inference.source.iter().flat_map(|&source| &wording.graph.sources[source].constraints);
            let labels: BTreeSet<_> =
                constraints.chain(&inference.ties).map(|constraint| constraint.label).compact_collect();
            self.current().step.because.extend(labels.into_iter().map(|label| wording.citation(label)));
            self.take(&inference.givens);
            self.conclude(&inference.facts);
            self.topic = self.statement(inference);
            if inference.is_clash() {
                self.current().facts.clear();
            }
        }
    }

    /// Whether this step or the one before uses the statement.
    pub fn is_under_discussion(&self, statement: StatementId) -> bool {
        let cited = self.wording.citation(statement.label());
        // The step before a case may be another case.
        let in_view = if self.supposed.is_some() { 1 } else { 2 };
        self.steps.iter().rev().take(in_view).any(|written| written.step.because.contains(&cited))
    }

    /// Whether the current step has drawn on this fact of an earlier one already.
    pub fn is_taken_in_step(&self, fact: Literal) -> bool {
        self.steps.last().is_some_and(|written| written.taken.values().any(|facts| facts.contains(&fact)))
    }

    /// Cites the earlier steps that these facts come from.
    pub fn take(&mut self, facts: &[Literal]) {
        for &fact in facts {
            let from = self.shown_in[&fact];
            if from != self.number() {
                self.current().taken.entry(from).or_default().insert(fact);
            }
        }
    }

    fn conclude(&mut self, facts: &[Literal]) {
        self.mark_shown(facts);
        self.just_said.extend(facts);
        self.last_found.extend(facts);
        self.current().facts.extend(facts);
    }

    fn mark_shown(&mut self, facts: &[Literal]) {
        let number = self.number();
        self.shown_in.extend(facts.iter().map(|&fact| (fact, number)));
        self.current().mentions.extend(facts);
    }
}
