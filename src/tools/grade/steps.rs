//! Checks the sentences of a reply against the puzzle's worlds.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::sentences::{Sentence, Suppositions};
use super::words::WORDS;
use crate::base::diagnostic::Text;
use crate::engine::Engine;
use crate::engine::outcome::is_settled;
use crate::family::Puzzle;
use crate::solve::{Deadline, Prover, WORK_PER_SECOND};

/// The most different claims of one reply that are looked at. The rest count as unread.
const MAX_CLAIMS: usize = 500;
/// A claim that is not settled within this counts as unread.
const BUDGET: Deadline = Deadline::after_work(WORK_PER_SECOND);

/// What was made of a reply's reasoning.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Steps {
    /// Each claim that could be read, in order.
    pub checked: Vec<Step>,
    /// The first of those that is false.
    pub first_false: Option<Step>,
    /// How many sentences were passed over because they quote someone, or stand in a case that may not hold.
    pub supposed: usize,
    /// How many other sentences had no claim that could be read.
    pub unread: usize,
}

/// A sentence of a reply, or a clause of one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// Its line in the reply, from 1.
    pub line: usize,
    /// The words that were read.
    pub text: String,
    /// What the puzzle's worlds make of it.
    pub truth: Truth,
}

/// What a puzzle's worlds make of a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Truth {
    /// It holds in all of them.
    True,
    /// It holds in none.
    False,
    /// It holds in some, so it does not follow.
    Open,
}

pub(super) fn check(sentences: &[Sentence], reply: &str, engine: &Engine, puzzle: &Puzzle) -> Steps {
    let mut checker = Checker { engine, puzzle, known: FxHashMap::default() };
    let mut steps = Steps::default();
    let mut suppositions = Suppositions::default();
    let (mut line, mut counted) = (1, 0);
    for sentence in sentences {
        line += reply[counted..sentence.range.start].matches('\n').count();
        counted = sentence.range.start;
        let text = reply[sentence.range.clone()].replace(['*', '_', '`', '$'], "");
        let text = text.trim_end_matches(['.', '!', ':', ' ']);
        if sentence.supposes || sentence.quotes || sentence.refutes || suppositions.are_open() {
            steps.supposed += 1;
        } else {
            let count_before = steps.checked.len();
            for claim in WORDS.clause_breaks.0.split(text).map(reworded) {
                if let Some(truth) = checker.truth(&claim) {
                    steps.checked.push(Step { line, text: claim, truth });
                }
            }
            steps.unread += usize::from(steps.checked.len() == count_before);
        }
        suppositions.pass(sentence, sentence.supposes && checker.supposition_holds(text));
    }
    steps.first_false = steps.checked.iter().find(|step| step.truth == Truth::False).cloned();
    steps
}

fn reworded(claim: &str) -> String {
    let mut claim = claim.trim().to_owned();
    for (pattern, new) in &WORDS.rewordings {
        claim = pattern.0.replace_all(&claim, new).into_owned();
    }
    claim
}

struct Checker<'a> {
    engine: &'a Engine,
    puzzle: &'a Puzzle,
    known: FxHashMap<String, Option<Truth>>,
}

impl Checker<'_> {
    /// Whether a sentence supposes what is true in fact. What follows from it must then be true as well.
    fn supposition_holds(&mut self, sentence: &str) -> bool {
        let Some(supposed) = WORDS.supposed.0.captures(sentence).and_then(|found| found.get(1)) else { return false };
        self.truth(supposed.as_str()) == Some(Truth::True)
    }

    /// None if the claim cannot be read.
    fn truth(&mut self, claim: &str) -> Option<Truth> {
        if !self.known.contains_key(claim) && self.known.len() < MAX_CLAIMS {
            self.known.insert(claim.to_owned(), self.prove(claim));
        }
        *self.known.get(claim)?
    }

    fn prove(&self, claim: &str) -> Option<Truth> {
        if !self.puzzle.body.family().reads_assumptions() || !claim.contains(' ') {
            return None;
        }
        let grounded = self.engine.assuming(vec![Text::new(claim)]).ground(self.puzzle).ok()?;
        if !is_settled(&grounded, BUDGET).ok()? {
            return None;
        }
        let (mut claimed, mut given) = (Vec::new(), Vec::new());
        for constraint in &grounded.program.constraints {
            let side = if grounded.legend.is_assumed(constraint.label) { &mut claimed } else { &mut given };
            side.push(constraint.holds);
        }
        // A remark that is the same in every candidate world says nothing of this puzzle's unknowns.
        if claimed.iter().all(|literal| literal.is_constant()) {
            return None;
        }
        let mut prover = Prover::new(&grounded.program, BUDGET);
        if prover.refutes(&[], &[&given[..], &claimed].concat()).ok()? {
            return Some(Truth::False);
        }
        let follows = prover.entailed(&given, &claimed).ok()??.len() == claimed.len();
        Some(if follows { Truth::True } else { Truth::Open })
    }
}
