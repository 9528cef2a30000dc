//! Lays out the parts of a proof that suppose something.

use std::collections::BTreeMap;

use super::{Layout, Writer};
use crate::logic::program::Literal;
use crate::tools::explain::proof::{Case, Inference, Line, Reasoning, Split};

/// A case of up to so many inferences is told as one step, if no more than so many of them take some thought.
const MAX_LINES_IN_ONE_STEP: usize = 6;
const MAX_THOUGHTS_IN_ONE_STEP: usize = 2;

impl Writer<'_, '_> {
    /// Tells the line at `index`, and any after it that try further answers. It returns how many it has told.
    pub(super) fn cases(&mut self, lines: &[Line], index: usize) -> usize {
        let tried: Vec<_> = lines[index..].iter().map_while(tried_answer).collect();
        let cases = if tried.len() > 1 { tried.clone() } else { lines[index].cases().iter().collect() };
        let preamble = self.preamble(&cases);
        match &lines[index] {
            Line::Split(split) => self.split(split, &preamble),
            _ if tried.len() > 1 => {
                self.refutation(tried[0], &preamble, self.wording.try_each(), false);
                for case in &tried[1..] {
                    self.refutation(case, "", "suppose", false);
                }
                return tried.len();
            }
            _ => self.refutation(cases[0], &preamble, "suppose", true),
        }
        1
    }

    /// The evidence for some cases, and then the statement that is supposed true or false, so that neither interrupts.
    fn preamble(&mut self, cases: &[&Case]) -> String {
        let inferences: Vec<_> = cases.iter().flat_map(|case| inferences(case)).collect();
        let statements: Vec<_> = inferences.iter().filter_map(|inference| self.statement(inference)).collect();
        let mut preamble = self.evidence_first(statements);
        if let Some(supposed) = self.wording.graph.statement_of(cases[0].supposed)
            && let Some(first_use) = inferences.iter().find(|inference| self.statement(inference) == Some(supposed))
        {
            preamble += &self.introduce(supposed, self.notes_on(supposed, first_use));
        }
        preamble
    }

    /// Tells a case under its supposition. It returns the number of the step that opens it, and of the step that shows
    /// each fact within it.
    fn case(&mut self, case: &Case, preamble: &str, opening: &str) -> (usize, BTreeMap<Literal, usize>) {
        let graph = self.wording.graph;
        let lines = &case.path.lines;
        // What is found under a supposition must not be cited outside it.
        let outside = self.shown_in.clone();
        self.suppose(preamble, opening, &[case.supposed]);
        self.topic = graph.statement_of(case.supposed);
        let opening_step = self.number();
        // A step of a maze has a picture of its one line of sight.
        let can_share = graph.has_statements() || graph.has_presences();
        let thoughts = inferences(case).filter(|inference| !matches!(inference.reasoning, Reasoning::Evaluated(_)));
        let is_short = inferences(case).count() == lines.len()
            && lines.len() <= MAX_LINES_IN_ONE_STEP
            && thoughts.count() <= MAX_THOUGHTS_IN_ONE_STEP;
        self.depth += 1;
        self.lines(lines, if is_short && can_share { Layout::OneStep } else { Layout::FirstContinues });
        self.depth -= 1;
        self.supposing.pop();
        (opening_step, std::mem::replace(&mut self.shown_in, outside))
    }

    /// With `says_so`, it ends by saying that what was supposed is wrong. Where each answer is tried, that is plain.
    fn refutation(&mut self, case: &Case, preamble: &str, opening: &str, says_so: bool) {
        let wording = self.wording;
        let (opening_step, _) = self.case(case, preamble, opening);
        let took_one_step = opening_step == self.number();
        if says_so || !took_one_step {
            let fillers = [("steps", &*wording.steps(&[opening_step])), ("facts", &wording.fact(!case.supposed))];
            self.append(&wording.say(if took_one_step { "so" } else { "supposition_fails" }, &fillers));
        }
        self.just_said.clear();
        self.topic = None;
        self.conclude(&[!case.supposed]);
        self.current().step.supposing = self.supposing.clone();
        if !took_one_step {
            self.current().taken.entry(opening_step).or_default().insert(case.supposed);
        }
    }

    fn split(&mut self, split: &Split, preamble: &str) {
        let mut taken = Vec::new();
        for (case, (preamble, opening)) in split.cases.iter().zip([(preamble, "first_case"), ("", "second_case")]) {
            let (_, shown_in) = self.case(case, preamble, opening);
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
