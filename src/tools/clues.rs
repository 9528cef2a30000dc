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
use crate::base::sorting::CompactSort;
use crate::engine::outcome::{Limits, Outcome};
use crate::family::{Grounded, Legend, Verdict};
use crate::logic::program::{Label, Program};
use crate::solve::{Deadline, Prover};

/// How far [`analyse`] goes.
#[derive(Clone, Debug)]
pub struct Options {
    max_sets: usize,
    timeout: Duration,
    premises: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { max_sets: 100, timeout: Limits::default().timeout, premises: false }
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

    /// Whether a story's premises are clues like any other, numbered on from its statements. They always are where
    /// nobody speaks; otherwise, by default, they apply as the rules do.
    pub fn premises(self, premises: bool) -> Self {
        Self { premises, ..self }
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
    /// The numbers of the clues, which [`list`] or [`Analysis::clues`] has in words.
    pub clues: Vec<usize>,
    /// The rules of the game, or premises of the story, that they break.
    pub rules: Vec<Clue>,
}

/// Which of a puzzle's clues matter. An ambiguous puzzle has neither minimal sets nor a conflict.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The clues that the numbers stand for.
    pub clues: Vec<Clue>,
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

/// The statements or clues of a solved puzzle, in order, or its premises if nobody speaks. An unreadable puzzle has none.
pub fn list(outcome: &Outcome) -> Vec<Clue> {
    let Some(Grounded { legend, .. }) = outcome.grounded() else { return Vec::new() };
    clues_of(&**legend, &counted_premises(&**legend, false))
}

fn counted_premises(legend: &dyn Legend, is_asked_for: bool) -> Vec<Label> {
    if is_asked_for || legend.clue_count() == 0 { legend.premises() } else { Vec::new() }
}

fn clues_of(legend: &dyn Legend, premises: &[Label]) -> Vec<Clue> {
    let labels = (0..legend.clue_count()).map(Label::Clue).chain(premises.iter().copied());
    labels.map(|label| Clue::of(legend, label)).collect()
}

/// Finds the minimal sets of clues that fix a puzzle's one answer, or a minimal set that leaves it no world.
pub fn analyse(outcome: &Outcome, options: &Options) -> Analysis {
    let Some(Grounded { program, legend, .. }) = outcome.grounded() else { return Analysis::default() };
    let premises = counted_premises(&**legend, options.premises);
    let mut analysis = Analysis { clues: clues_of(&**legend, &premises), ..Analysis::default() };
    let mut program = program.clone();
    for constraint in &mut program.constraints {
        if let Some(index) = premises.iter().position(|&premise| premise == constraint.label) {
            constraint.label = Label::Clue(legend.clue_count() + index);
        }
    }
    program.constraints.compact_sort_by_key(|constraint| constraint.label);

    let deadline = Deadline::after(options.timeout);
    if let [world] = outcome.answer_worlds() {
        analysis.minimal = Some(minimal::minimal_sets(&program, world, options.max_sets, deadline));
    } else if outcome.verdict() == Verdict::Contradictory {
        analysis.conflict = conflict_in_words(&program, &**legend, deadline);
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
    conflict_in_words(&grounded.program, &*grounded.legend, Deadline::after(timeout))
}

fn conflict_in_words(program: &Program, legend: &dyn Legend, deadline: Deadline) -> Option<Conflict> {
    let mut found = Conflict { clues: Vec::new(), rules: Vec::new() };
    for label in conflict(program, deadline)? {
        match label {
            Label::Clue(number) => found.clues.push(number),
            Label::ASSUMED => {}
            Label::Rule(_) => found.rules.push(Clue::of(legend, label)),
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
