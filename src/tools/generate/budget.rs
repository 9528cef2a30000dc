//! How far the generator goes in solving, rating and explaining one puzzle.
//!
//! Each limit is an amount of work and not a time, so that equal requests give equal bytes on every machine. A timeout
//! cuts them short too, but whatever was not done by then is dropped.

use std::time::Duration;

use crate::engine::Engine;
use crate::engine::outcome::{Limits, Outcome};
use crate::family::Puzzle;
use crate::family::generate::SEARCH_BUDGET;
use crate::logic::program::Program;
use crate::solve::{Deadline, WORK_PER_SECOND, forced_unknowables};
use crate::tools::explain::{Difficulty, Explanation, Question, explain_until};

/// The most worlds that a record lists.
const MAX_WORLDS: usize = 1_000;
/// A proof that is not found within this is hard. An easier one takes a small part of it.
const RATING_BUDGET: Deadline = Deadline::after_work(2 * WORK_PER_SECOND);

#[derive(Clone, Copy)]
pub(super) struct Budget {
    /// The end of the whole run.
    clock: Deadline,
}

impl Budget {
    pub fn starting_now(timeout: Option<Duration>) -> Self {
        Self { clock: timeout.map_or(Deadline::Never, Deadline::after) }
    }

    pub fn is_out_of_time(self) -> bool {
        self.clock.has_passed(0)
    }

    /// For one search.
    pub fn deadline(self) -> Deadline {
        SEARCH_BUDGET.or_by(self.clock)
    }

    pub fn solve(self, engine: &Engine, puzzle: &Puzzle) -> Outcome {
        engine.solve_until(puzzle, &Limits { max_worlds: MAX_WORLDS, ..Limits::default() }, self.deadline())
    }

    pub fn rate(self, outcome: &Outcome) -> Option<Difficulty> {
        outcome.difficulty_until(RATING_BUDGET.or_by(self.clock))
    }

    pub fn explain(self, engine: &Engine, puzzle: &Puzzle, outcome: &Outcome) -> Explanation {
        explain_until(engine, puzzle, outcome, &Question::Answer, self.deadline()).unwrap_or_default()
    }

    /// Whether a player must take some unknowable statement one particular way, or that could not be ruled out.
    pub fn rests_on_unknowable(self, program: &Program) -> bool {
        match forced_unknowables(program, self.deadline()) {
            Ok(forced) => !forced.is_empty(),
            Err(_) => true,
        }
    }
}
