//! Lays out the parts of a proof that suppose something.

use std::collections::BTreeMap;

use super::{Layout, Writer};
use crate::logic::program::Literal;
use crate::tools::explain::proof::{Case, Inference, Line, Reasoning, Split};
use crate::tools::explain::proof_graph::{Kind, Link, Pair};
use crate::tools::explain::wording::{Mood, Use};

/// A case is told as one step if no more than so many of its inferences need other facts than the one supposed.
const MAX_FURTHER_LINES_IN_ONE_STEP: usize = 2;
/// The same where every statement goes by the name of its box, so that sentences are short.
const MAX_FURTHER_SHORT_LINES: usize = 3;
/// The most links that are told ahead of a split, so that its cases start from all of their truths.
const MAX_LINKS_SUPPOSED: usize = 2;

impl Writer<'_, '_> {
    /// Tells the line at `index`, and any after it that try further answers. It returns how many it has told.
    pub(super) fn cases(&mut self, lines: &[Line], index: usize) -> usize {
        let tried: Vec<_> = lines[index..].iter().map_while(tried_answer).collect();
        match &lines[index] {
            Line::Split(split) => self.split(split),
            _ if tried.len() > 1 => {
                let template = if self.wording.is_answer_a_speaker() { "try_each_speaker" } else { "try_each" };
                self.evidence_steps(&tried);
                let mut heading = self.blank_first(true) + &self.wording.say(template, &[]);
                for case in &tried {
                    self.refutation(case, &std::mem::take(&mut heading), false);
                }
                return tried.len();
            }
            line => {
                let case = &line.cases()[0];
                self.evidence_steps(&[case]);
                if let Some(&pair) = self.links(case).first().filter(|_| self.wording.has_moods()) {
                    return self.linked_refutation(case, pair, 1, lines.get(index + 1));
                }
                if let Some(pair) = self.link_through_a_fact(case) {
                    return self.linked_refutation(case, pair, 2, None);
                }
                let preamble = self.preamble(case);
                self.refutation(case, &preamble, true);
            }
        }
        1
    }

    /// Tells how two statements are linked, as the first `linked` lines of a case show, and supposes the two truths at once.
    /// It returns how many lines it has told, which is two if the `next` only settles the other statement.
    fn linked_refutation(&mut self, case: &Case, pair: Pair, linked: usize, next: Option<&Line>) -> usize {
        let wording = self.wording;
        let link = self.of_pair(pair);
        self.remark(&link, &[pair.first, pair.second]);
        let (opening_step, _) = wording.in_mood(Mood::Would, || self.case(case, "", "suppose", linked));
        let mut found = vec![!case.supposed];
        let other = match next {
            Some(line @ Line::Direct(other)) if self.link(line) == Some(pair) && other.givens == found => Some(other),
            _ => None,
        };
        found.extend(other.iter().flat_map(|other| &other.facts));
        // The link has been told, so the other statement goes with it even where no line says so.
        if other.is_none() && pair.stands_together() {
            found.extend(inferences(case).take(linked).last().map(|link| !link.facts[0]));
        }
        let template = if self.ends_plainly(case) { "so" } else { "contradiction_so" };
        // After a longer case, "both" would be too far from their names, which are said again if they are short.
        let facts = if case.path.lines.len() > 2 && !wording.has_several {
            wording.facts(&found)
        } else {
            wording.pair_of_facts(&found)
        };
        self.append(&wording.say(template, &[("facts", &facts)]));
        self.close(case, opening_step);
        if let Some(other) = other {
            self.record("", &[other]);
        }
        self.note_progress();
        1 + usize::from(other.is_some())
    }

    /// Brings in the statement that a case supposes true or false, if the case draws on it or its name tells little.
    fn preamble(&mut self, case: &Case) -> String {
        let Some(supposed) = self.wording.graph.statement_of(case.supposed) else { return String::new() };
        let counts = self.one_or_two(case);
        match inferences(case).next() {
            Some(first) if !counts.is_empty() || self.statement(first) == Some(supposed) => {
                counts + &self.introduce(supposed, self.notes_on(supposed, first))
            }
            _ if self.wording.has_several => self.introduce(supposed, self.wording.notes(supposed, Use::Other)),
            _ => String::new(),
        }
    }

    /// Which counts the rules allow, once, ahead of a case that starts from a wrong count.
    fn one_or_two(&mut self, case: &Case) -> String {
        let wording = self.wording;
        let source = inferences(case).next().and_then(|first| first.source);
        let is_counting = source.is_some_and(|source| matches!(wording.graph.sources[source].kind, Kind::Counting(..)));
        if !is_counting || !wording.graph.allows_one_or_two() {
            return String::new();
        }
        if !self.said.insert(wording.say("one_or_two", &[])) {
            return String::new();
        }
        let counted =
            wording.graph.statement_of(case.supposed).and_then(|statement| self.reasons.counted_truth(statement));
        wording.say("one_or_two", &[("value", &wording.value(counted.unwrap_or(true)))])
    }

    /// Tells a case under its supposition. Its first `linked` lines have been told already, as links between statements.
    ///
    /// It returns the number of the step that opens it, and of the step that shows each fact within it.
    fn case(&mut self, case: &Case, preamble: &str, opening: &str, linked: usize) -> (usize, BTreeMap<Literal, usize>) {
        let graph = self.wording.graph;
        let (links, lines) = case.path.lines.split_at(linked);
        // What is found under a supposition must not be cited outside it.
        let outside = self.shown_in.clone();
        let supposed_outside = self.supposed;
        let with: Vec<_> =
            links.iter().flat_map(Line::facts).filter(|&fact| graph.statement_of(fact).is_some()).collect();
        self.suppose(preamble, opening, &[case.supposed], &with);
        self.record("", &inferences(case).take(linked).collect::<Vec<_>>());
        self.topic = graph.statement_of(case.supposed).filter(|_| linked == 0);
        let opening_step = self.number();
        // A step of a maze has a picture of its one line of sight.
        let can_share = graph.has_statements() || graph.has_presences();
        // Statements that are marked straight from what is supposed share one sentence.
        let sentences = inferences(case).skip(linked).filter(|inference| inference.givens != [case.supposed]);
        let wording = self.wording;
        let most = if wording.has_moods() && !wording.has_several {
            MAX_FURTHER_SHORT_LINES
        } else {
            MAX_FURTHER_LINES_IN_ONE_STEP
        };
        // That no box is left to be true, or false, takes only a few words more.
        let is_brief = |inference: &&Inference| {
            wording.has_moods() && inference.is_clash() && inference.reasoning == Reasoning::Plain
        };
        let is_short = sentences.filter(|inference| !is_brief(inference)).count() <= most
            && lines.iter().all(|line| line.cases().is_empty());
        self.depth += 1;
        self.lines(lines, if is_short && can_share { Layout::OneStep } else { Layout::FirstContinues });
        self.flush();
        self.depth -= 1;
        self.supposing.pop();
        self.supposed = supposed_outside;
        (opening_step, std::mem::replace(&mut self.shown_in, outside))
    }

    /// With `says_so`, it ends by saying that what was supposed is wrong. Where each answer is tried, that is plain.
    fn refutation(&mut self, case: &Case, preamble: &str, says_so: bool) {
        let wording = self.wording;
        let (opening_step, _) = wording.in_mood(Mood::Would, || self.case(case, preamble, "suppose", 0));
        let took_one_step = opening_step == self.number();
        let is_plain = self.ends_plainly(case);
        if says_so || !took_one_step {
            let template = if is_plain { "so" } else { "contradiction_so" };
            let found = self.ruling_out(!case.supposed).unwrap_or_else(|| wording.fact(!case.supposed));
            self.append(&wording.say(template, &[("facts", &found)]));
        } else if !is_plain {
            self.append(&wording.say("contradiction", &[]));
        }
        self.close(case, opening_step);
        self.note_progress();
    }

    /// A broken rule or a paradox is plainly the end of a case. A statement with two truths is called what it is.
    fn ends_plainly(&self, case: &Case) -> bool {
        let has_two_truths =
            |clash: &Inference| matches!(clash.reasoning, Reasoning::Applied(_)) && self.statement(clash).is_some();
        self.clash_named_in == Some(self.number()) || !inferences(case).last().is_some_and(has_two_truths)
    }

    /// Concludes that what a failing case supposed is not so.
    fn close(&mut self, case: &Case, opening_step: usize) {
        self.just_said.clear();
        self.last_found.clear();
        self.topic = None;
        self.conclude(&[!case.supposed]);
        self.current().step.supposing = self.supposing.clone();
        if opening_step != self.number() {
            self.current().taken.entry(opening_step).or_default().insert(case.supposed);
        }
    }

    /// The pairs whose links the first lines of a case follow.
    fn links(&self, case: &Case) -> Vec<Pair> {
        case.path.lines.iter().map_while(|line| self.link(line)).collect()
    }

    /// The pair, if a case starts by going from one statement to a fact, and from that to another that says the same.
    fn link_through_a_fact(&self, case: &Case) -> Option<Pair> {
        let graph = self.wording.graph;
        let [Line::Direct(first), Line::Direct(second), _, ..] = &case.path.lines[..] else { return None };
        let ends = [graph.statement_of(case.supposed)?, self.statement(second)?];
        let is_chain =
            self.statement(first) == Some(ends[0]) && first.givens == [case.supposed] && second.givens == first.facts;
        let joins = |pair: &Pair| pair.link == Link::Same && ends.contains(&pair.first) && ends.contains(&pair.second);
        graph.extended.pairs.iter().copied().find(joins).filter(|_| is_chain && self.wording.has_moods())
    }

    /// The pair whose link a line follows, from one statement's truth to the other's.
    fn link(&self, line: &Line) -> Option<Pair> {
        let Line::Direct(inference) = line else { return None };
        self.wording.graph.link_followed(inference)
    }

    /// How many statements have this truth, given the truth of one that counts them.
    fn count_given(&mut self, supposed: Literal, truth: bool) -> Option<usize> {
        let program = self.wording.graph.program;
        let world = self.prover.witness(&[program.required(), vec![supposed]].concat()).ok()??;
        Some(program.statements.iter().filter(|statement| (world[statement.truth] == 1) == truth).count())
    }

    /// Statements that are linked to the one that is split on are told first, so that each case starts from them all.
    fn split(&mut self, split: &Split) {
        let [links, other_links] = [0, 1].map(|index| self.links(&split.cases[index]));
        // Two statements about the one that is split on are marked straight from it.
        let supposed = self.wording.graph.statement_of(split.cases[0].supposed);
        let are_about_it = links.len() > 1 && links.iter().all(|pair| Some(pair.second) == supposed);
        let shared =
            if links == other_links && links.len() <= MAX_LINKS_SUPPOSED && !are_about_it { &links[..] } else { &[] };
        self.evidence_steps(&[&split.cases[0], &split.cases[1]]);
        let wording = self.wording;
        let mut counted = None;
        match (shared, wording.graph.statement_of(split.cases[0].supposed)) {
            ([_, ..], _) => {
                for &pair in shared {
                    let link = self.of_pair(pair);
                    self.remark(&link, &[pair.first, pair.second]);
                }
            }
            ([], Some(statement)) => {
                let (preamble, counts) = (self.preamble(&split.cases[0]), self.one_or_two(&split.cases[1]));
                counted = self.reasons.counted_truth(statement).filter(|_| !counts.is_empty());
                let template = if counted.is_none() { "try_both" } else { "try_both_counts" };
                let heading = wording.say(template, &[("name", &wording.name(statement))]);
                self.remark(&(preamble + &counts + &heading), &[statement]);
            }
            ([], None) => {}
        }
        let mut taken = Vec::new();
        for (case, opening) in split.cases.iter().zip(["suppose", "second_case"]) {
            let preamble = self.preamble(case);
            self.last_found.clear();
            self.case_count = counted.and_then(|truth| self.count_given(case.supposed, truth));
            let (_, shown_in) = self.case(case, &preamble, opening, shared.len());
            self.case_count = None;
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
pub(super) fn inferences(case: &Case) -> impl Iterator<Item = &Inference> {
    case.path.lines.iter().filter_map(|line| if let Line::Direct(inference) = line { Some(inference) } else { None })
}
