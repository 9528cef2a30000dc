//! The evidence for a failure, and what would mend it.

use super::mismatch::{expected_verdict, failure};
use super::repair::{Repair, repairs};
use crate::base::diagnostic::{Diagnostic, Fix};
use crate::engine::Engine;
use crate::engine::outcome::{Limits, Outcome};
use crate::engine::same_answer::is_answer_of;
use crate::family::Legend;
use crate::family::{Puzzle, Verdict};
use crate::logic::program::World;
use crate::solve::Deadline;
use crate::tools::clues;
use crate::tools::lint::wording::{plain, quoted};

/// With more rows than this, two worlds are compared only where they differ.
const MAX_ROWS: usize = 12;

/// Why a puzzle fails. [`report::findings::message`](crate::report::findings::message) makes one message of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// What is wrong. For a contradictory puzzle, a note lists the statements and rules that conflict.
    pub error: Diagnostic,
    /// For an ambiguous puzzle, two worlds with different answers, row by row.
    pub worlds: Vec<Comparison>,
    /// Up to three changes, each of which makes the puzzle valid.
    pub repairs: Vec<Repair>,
}

/// One row of two worlds, side by side.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comparison {
    /// What the row is about. It is empty for a row of a grid.
    pub heading: String,
    /// The row in the first world.
    pub first: String,
    /// The row in the second world.
    pub second: String,
}

/// Looks into a failure, at the cost of many more searches.
///
/// None if the outcome is as expected, or is unreadable or undecided, which its own messages report.
pub fn diagnose(engine: &Engine, puzzle: &Puzzle, outcome: &Outcome, limits: &Limits) -> Option<Diagnosis> {
    let mut diagnosis = diagnose_without_repairs(puzzle, outcome, limits)?;
    if matches!(outcome.verdict(), Verdict::Ambiguous | Verdict::Contradictory)
        && expected_verdict(puzzle) == Verdict::Unique
    {
        diagnosis.repairs = repairs(engine, puzzle, limits);
    }
    Some(diagnosis)
}

pub(super) fn diagnose_without_repairs(puzzle: &Puzzle, outcome: &Outcome, limits: &Limits) -> Option<Diagnosis> {
    if outcome.is_expected(puzzle, false) {
        return None;
    }
    let mut diagnosis = Diagnosis { error: failure(puzzle, outcome)?, worlds: Vec::new(), repairs: Vec::new() };
    let legend = outcome.legend()?;
    match outcome.verdict() {
        Verdict::Ambiguous => {
            diagnosis.worlds = disagreement(puzzle, outcome, legend);
            if expected_verdict(puzzle) == Verdict::Unique {
                note_answers(&mut diagnosis.error, puzzle, outcome, legend);
            }
        }
        Verdict::Contradictory => note_conflict(&mut diagnosis.error, outcome, legend, limits),
        _ => {}
    }
    Some(diagnosis)
}

fn has_expected_answer(puzzle: &Puzzle, legend: &dyn Legend, world: &World) -> bool {
    puzzle.answer.as_ref().is_some_and(|expected| is_answer_of(expected, world, legend))
}

/// Says what the likely answer of an ambiguous puzzle is, and whether the expected one fits at all.
fn note_answers(error: &mut Diagnostic, puzzle: &Puzzle, outcome: &Outcome, legend: &dyn Legend) {
    if let Some((world, _)) = outcome.likely_world() {
        error.notes.push(format!("if the puzzle can be solved, {}", legend.answer_clause(world)));
        if puzzle.answer.is_none() || has_expected_answer(puzzle, legend, world) {
            error.fixes.push(Fix::AssumeSolvable);
        }
    }
    if let Some(expected) = &puzzle.answer
        && outcome.lists_every_answer()
        && !outcome.answer_worlds().iter().any(|world| has_expected_answer(puzzle, legend, world))
    {
        error.notes.push(format!("the expected answer, {}, does not fit at all", plain(expected)));
    }
}

/// Lists statements and rules that cannot all hold, unless the time runs out first.
fn note_conflict(error: &mut Diagnostic, outcome: &Outcome, legend: &dyn Legend, limits: &Limits) {
    let Some(grounded) = outcome.grounded() else { return };
    let conflict = clues::conflict(&grounded.program, Deadline::after(limits.timeout)).unwrap_or_default();
    let heading = match conflict.len() {
        0 => return,
        1 => "this cannot hold:",
        _ => "these cannot all hold:",
    };
    let lines: Vec<_> = conflict.iter().map(|&label| format!("  {}", quoted(legend, label))).collect();
    error.notes.push(format!("{heading}\n{}", lines.join("\n")));
}

/// Compares the first world with one that has the expected answer, or else with the second.
fn disagreement(puzzle: &Puzzle, outcome: &Outcome, legend: &dyn Legend) -> Vec<Comparison> {
    let [first, others @ ..] = outcome.answer_worlds() else { return Vec::new() };
    let expected = others.iter().find(|world| has_expected_answer(puzzle, legend, world));
    let Some(second) = expected.or(others.first()) else { return Vec::new() };
    let picture = |world| legend.picture(std::slice::from_ref(world));
    match (picture(first), picture(second)) {
        (Some(first), Some(second)) => compare_pictures(&first, &second),
        _ => compare_in_table(legend, first, second),
    }
}

fn compare_pictures(first: &str, second: &str) -> Vec<Comparison> {
    let rows = grid(first).lines().zip(grid(second).lines());
    rows.map(|(first, second)| Comparison { heading: String::new(), first: first.into(), second: second.into() })
        .collect()
}

/// The last paragraph of a picture. What stands above it, such as totals, is the same in every world.
fn grid(picture: &str) -> &str {
    picture.rsplit_once("\n\n").map_or(picture, |(_, grid)| grid)
}

fn compare_in_table(legend: &dyn Legend, first: &World, second: &World) -> Vec<Comparison> {
    let (headings, cells) = legend.table(&[first.clone(), second.clone()]);
    let shows_all = headings.len() <= MAX_ROWS;
    let mut rows = Vec::new();
    for (heading, (first, second)) in headings.into_iter().zip(cells[0].iter().zip(&cells[1])) {
        if shows_all || first != second {
            rows.push(Comparison { heading, first: first.clone(), second: second.clone() });
        }
    }
    rows
}
