//! How far the generator goes in solving, rating and explaining one puzzle.
//!
//! Each limit is an amount of work and not a time, so that equal requests give equal bytes on every machine.

use crate::engine::Engine;
use crate::engine::outcome::{Limits, Outcome};
use crate::family::Puzzle;
use crate::family::generate::SEARCH_BUDGET;
use crate::logic::program::Program;
use crate::solve::{Deadline, WORK_PER_SECOND, forced_unknowables};
use crate::tools::explain::{Explanation, Level, Question, explain_until};

/// The most worlds that a record lists.
const MAX_WORLDS: usize = 1_000;
/// A proof that is not found within this is hard. An easier one takes a small part of it.
const RATING_BUDGET: Deadline = Deadline::after_work(2 * WORK_PER_SECOND);

pub(super) fn solve(engine: &Engine, puzzle: &Puzzle) -> Outcome {
    engine.solve_until(puzzle, &Limits { max_worlds: MAX_WORLDS, ..Limits::default() }, SEARCH_BUDGET)
}

pub(super) fn rate(outcome: &Outcome) -> Level {
    outcome.difficulty_until(RATING_BUDGET).map_or(Level::Hard, |difficulty| difficulty.level)
}

pub(super) fn explain(engine: &Engine, puzzle: &Puzzle, outcome: &Outcome) -> Explanation {
    explain_until(engine, puzzle, outcome, &Question::Answer, SEARCH_BUDGET).unwrap_or_default()
}

/// Whether a player must take some unknowable statement one particular way, or that could not be ruled out.
pub(super) fn rests_on_unknowable(program: &Program) -> bool {
    match forced_unknowables(program, SEARCH_BUDGET) {
        Ok(forced) => !forced.is_empty(),
        Err(_) => true,
    }
}
