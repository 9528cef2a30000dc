//! The minimal sets of clues that fix an answer, or that conflict. Clues are numbered from 0.
//!
//! ```
//! use parlor::clues::{Options, analyse};
//! use parlor::{Body, Engine, Limits, Puzzle, Setup, Text};
//!
//! let engine = Engine::load(&Setup::default()).unwrap();
//! let boxes = ["You are in the parlor", "This box is empty", "The blue box is true"];
//! let puzzle = Puzzle::new(Body::Boxes(boxes.map(|statement| vec![Text::new(statement)]).into()));
//! let outcome = engine.solve(&puzzle, &Limits::default());
//!
//! let minimal = analyse(&outcome, &Options::default().max_sets(10)).minimal.unwrap();
//! assert_eq!(minimal.sets, [[0, 1, 2]]);
//! ```

mod minimal;

use std::time::Duration;

pub use minimal::MinimalSets;

use crate::base::diagnostic::{Diagnostic, Fix};
use crate::engine::outcome::{Limits, Outcome};
use crate::family::Legend;
use crate::family::Verdict;
use crate::logic::program::{Label, Program};
use crate::solve::{Deadline, Prover};

/// How far [`analyse`] goes.
#[derive(Clone, Debug)]
pub struct Options {
    max_sets: usize,
    timeout: Duration,
}

impl Default for Options {
    fn default() -> Self {
        Self { max_sets: 100, timeout: Limits::default().timeout }
    }
}

impl Options {
    /// The most minimal sets to list, and at least one. The default is 100.
    pub fn max_sets(self, max_sets: usize) -> Self {
        Self { max_sets: max_sets.max(1), ..self }
    }

    /// How long the search may take. The default is that of [`Limits`].
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }
}

/// A statement, clue or rule in words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clue {
    /// "the blue box's second statement", "clue 3".
    pub name: String,
    /// Its own words.
    pub text: String,
    /// What the words were read as, for a clue that is simply true: "1 placed, 0 misplaced".
    pub reading: Option<String>,
}

impl Clue {
    fn of(legend: &dyn Legend, label: Label) -> Self {
        let reading = match label {
            Label::Clue(number) => legend.reading(number),
            Label::Rule(_) => None,
        };
        Self { name: legend.label_name(label), text: legend.label_text(label).text, reading }
    }
}

/// Clues and rules that cannot all hold, though any fewer can.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The numbers of the clues, which [`list`] has in words.
    pub clues: Vec<usize>,
    /// The rules of the game, or premises of the story, that they break.
    pub rules: Vec<Clue>,
}

/// Which of a puzzle's clues matter. An ambiguous puzzle has neither minimal sets nor a conflict.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// For a puzzle with one answer.
    pub minimal: Option<MinimalSets>,
    /// For a puzzle with no world, unless the time ran out.
    pub conflict: Option<Conflict>,
    /// Says that the time ran out before any set was found.
    pub timeout_error: Option<Diagnostic>,
}

impl Analysis {
    /// Whether it found some clues that fix the answer, or that conflict.
    pub fn has_set(&self) -> bool {
        self.conflict.is_some() || self.minimal.as_ref().is_some_and(|minimal| !minimal.sets.is_empty())
    }
}

/// The statements or clues of a solved puzzle, in order. An unreadable puzzle has none.
pub fn list(outcome: &Outcome) -> Vec<Clue> {
    let Some(grounded) = outcome.grounded() else { return Vec::new() };
    (0..grounded.legend.clue_count()).map(|number| Clue::of(&*grounded.legend, Label::Clue(number))).collect()
}

/// Finds the minimal sets of clues that fix a puzzle's one answer, or a minimal set that leaves it no world.
pub fn analyse(outcome: &Outcome, options: &Options) -> Analysis {
    let mut analysis = Analysis::default();
    if let (Some(grounded), [world]) = (outcome.grounded(), outcome.answer_worlds()) {
        let deadline = Deadline::after(options.timeout);
        analysis.minimal = Some(minimal::minimal_sets(&grounded.program, world, options.max_sets, deadline));
    } else if outcome.verdict() == Verdict::Contradictory {
        analysis.conflict = find_conflict(outcome, options.timeout);
    } else {
        return analysis;
    }
    if !analysis.has_set() {
        let error = Diagnostic::error("undecided", "the time ran out before a minimal set was found");
        analysis.timeout_error = Some(error.fix(Fix::AllowMoreTime));
    }
    analysis
}

/// Why a puzzle has no world. None unless it is contradictory, or if the time runs out.
pub fn find_conflict(outcome: &Outcome, timeout: Duration) -> Option<Conflict> {
    if outcome.verdict() != Verdict::Contradictory {
        return None;
    }
    let grounded = outcome.grounded()?;
    let mut found = Conflict { clues: Vec::new(), rules: Vec::new() };
    for label in conflict(&grounded.program, Deadline::after(timeout))? {
        match label {
            Label::Clue(number) => found.clues.push(number),
            Label::ASSUMED => {}
            Label::Rule(_) => found.rules.push(Clue::of(&*grounded.legend, label)),
        }
    }
    Some(found)
}

/// Clues that cannot all be true, and then the rules that they break; none can be dropped. None if the time ran out.
pub(crate) fn conflict(program: &Program, deadline: Deadline) -> Option<Vec<Label>> {
    let mut prover = Prover::new(program, deadline);
    let (clues, rules) = clues_and_rules(&prover);
    let clues = prover.minimal_conflict(&rules, &clues, &[])?;
    let rules = prover.minimal_conflict(&clues, &rules, &[])?;
    Some([clues, rules].concat())
}

/// The numbers of the clues among some labels.
fn numbers(labels: impl IntoIterator<Item = Label>) -> Vec<usize> {
    labels.into_iter().filter_map(|label| if let Label::Clue(clue) = label { Some(clue) } else { None }).collect()
}

fn clues_and_rules(prover: &Prover) -> (Vec<Label>, Vec<Label>) {
    prover.labels().partition(|label| matches!(label, Label::Clue(_)))
}
