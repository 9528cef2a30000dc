//! Lays out the parts of a proof that suppose something.

use std::collections::BTreeMap;

use super::{Layout, Writer};
use crate::logic::program::Literal;
use crate::tools::explain::proof::{Case, Inference, Line, Reasoning, Split};
use crate::tools::explain::proof_graph::{Link, Pair};

/// A case of up to so many inferences is told as one step, if no more than so many of them take some thought.
const MAX_LINES_IN_ONE_STEP: usize = 6;
const MAX_THOUGHTS_IN_ONE_STEP: usize = 2;

impl Writer<'_, '_> {
    /// Tells the line at `index`, and any after it that try further answers. It returns how many it has told.
    pub(super) fn cases(&mut self, lines: &[Line], index: usize) -> usize {
        let tried: Vec<_> = lines[index..].iter().map_while(tried_answer).collect();
        match &lines[index] {
            Line::Split(split) => self.split(split),
            _ if tried.len() > 1 => {
                let template = if self.wording.is_answer_a_speaker() { "try_each_speaker" } else { "try_each" };
                let mut heading = self.wording.say(template, &[]);
                for case in &tried {
                    let preamble = std::mem::take(&mut heading) + &self.preamble(case);
                    self.refutation(case, &preamble, false);
                }
                return tried.len();
            }
            line => {
                let preamble = self.preamble(&line.cases()[0]);
                self.refutation(&line.cases()[0], &preamble, true);
            }
        }
        1
    }

    /// The evidence for a case, and then the statement that is supposed true or false, so that neither interrupts it.
    fn preamble(&mut self, case: &Case) -> String {
        let statements: Vec<_> = inferences(case).filter_map(|inference| self.statement(inference)).collect();
        let mut preamble = self.evidence_first(statements);
        if let Some(supposed) = self.wording.graph.statement_of(case.supposed)
            && let Some(first_use) = inferences(case).next().filter(|first| self.statement(first) == Some(supposed))
        {
            preamble += &self.introduce(supposed, self.notes_on(supposed, first_use));
        }
        preamble
    }

    /// Tells a case under its supposition. Its first `linked` lines have been told already, as links between statements.
    ///
    /// It returns the number of the step that opens it, and of the step that shows each fact within it.
    fn case(&mut self, case: &Case, preamble: &str, opening: &str, linked: usize) -> (usize, BTreeMap<Literal, usize>) {
        let graph = self.wording.graph;
        let (links, lines) = case.path.lines.split_at(linked);
        // What is found under a supposition must not be cited outside it.
        let outside = self.shown_in.clone();
        let with: Vec<_> = links.iter().flat_map(Line::facts).collect();
        self.suppose(preamble, opening, &[case.supposed], &with);
        self.record("", &inferences(case).take(linked).collect::<Vec<_>>());
        self.just_said.push(case.supposed);
        self.topic = graph.statement_of(case.supposed).filter(|_| linked == 0);
        let opening_step = self.number();
        // A step of a maze has a picture of its one line of sight.
        let can_share = graph.has_statements() || graph.has_presences();
        let thoughts =
            inferences(case).skip(linked).filter(|inference| !matches!(inference.reasoning, Reasoning::Evaluated(_)));
        let is_short = lines.iter().all(|line| line.cases().is_empty())
            && lines.len() <= MAX_LINES_IN_ONE_STEP
            && thoughts.count() <= MAX_THOUGHTS_IN_ONE_STEP;
        self.depth += 1;
        self.lines(lines, if is_short && can_share { Layout::OneStep } else { Layout::FirstContinues });
        self.depth -= 1;
        self.supposing.pop();
        (opening_step, std::mem::replace(&mut self.shown_in, outside))
    }

    /// With `says_so`, it ends by saying that what was supposed is wrong. Where each answer is tried, that is plain.
    fn refutation(&mut self, case: &Case, preamble: &str, says_so: bool) {
        let wording = self.wording;
        let (opening_step, _) = self.case(case, preamble, "suppose", 0);
        let took_one_step = opening_step == self.number();
        // A statement that fails is not yet seen to be a contradiction, as a broken rule or a paradox is.
        let is_plain = !inferences(case).last().is_some_and(|clash| matches!(clash.reasoning, Reasoning::Applied(_)));
        let template = match (says_so || !took_one_step, is_plain) {
            (true, true) => Some("so"),
            (true, false) => Some("contradiction_so"),
            (false, true) => None,
            (false, false) => Some("contradiction"),
        };
        if let Some(template) = template {
            self.append(&wording.say(template, &[("facts", &wording.fact(!case.supposed))]));
        }
        self.just_said.clear();
        self.topic = None;
        self.conclude(&[!case.supposed]);
        self.current().step.supposing = self.supposing.clone();
        if !took_one_step {
            self.current().taken.entry(opening_step).or_default().insert(case.supposed);
        }
    }

    /// The pairs whose links the first lines of a case follow, from one statement's truth to another's.
    fn links(&self, case: &Case) -> Vec<Pair> {
        let graph = self.wording.graph;
        let link = |line: &Line| {
            let Line::Direct(inference) = line else { return None };
            let (&[from], &[to], []) = (&inference.givens[..], &inference.facts[..], &inference.ties[..]) else {
                return None;
            };
            let ends = [graph.statement_of(from)?, graph.statement_of(to)?];
            let joins =
                |pair: &Pair| ends.contains(&pair.first) && ends.contains(&pair.second) && pair.link != Link::Rivals;
            graph.extended.pairs.iter().copied().find(joins)
        };
        case.path.lines.iter().map_while(link).collect()
    }

    /// Statements that are linked to the one that is split on are told first, so that each case starts from them all.
    fn split(&mut self, split: &Split) {
        let [links, other_links] = [0, 1].map(|index| self.links(&split.cases[index]));
        let shared: Vec<_> = links.into_iter().zip(other_links).take_while(|(one, other)| one == other).collect();
        let mut heading: String = shared.iter().map(|&(pair, _)| self.of_pair(pair) + " ").collect();
        let mut taken = Vec::new();
        for (case, opening) in split.cases.iter().zip(["first_case", "second_case"]) {
            let preamble = std::mem::take(&mut heading) + &self.preamble(case);
            let (_, shown_in) = self.case(case, &preamble, opening, shared.len());
            taken.extend(split.facts.iter().map(|&fact| (shown_in[&fact], fact)));
        }
        self.start_step();
        self.append(&self.wording.say("either_case", &[("facts", &self.wording.facts(&split.facts))]));
        for (number, fact) in taken {
            self.current().taken.entry(number).or_default().insert(fact);
        }
        self.conclude(&split.facts);
    }
}

fn tried_answer(line: &Line) -> Option<&Case> {
    match line {
        Line::Refuted(case) if case.is_an_answer => Some(case),
        _ => None,
    }
}

/// Those outside any further supposition.
fn inferences(case: &Case) -> impl Iterator<Item = &Inference> {
    case.path.lines.iter().filter_map(|line| if let Line::Direct(inference) = line { Some(inference) } else { None })
}
