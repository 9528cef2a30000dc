//! How far the generator goes in solving, rating and explaining one puzzle.

use std::time::Duration;

use crate::engine::Engine;
use crate::engine::outcome::{Limits, Outcome};
use crate::engine::puzzle::Puzzle;
use crate::family::generate::search_budget;
use crate::logic::program::Program;
use crate::solve::{Proof, Prover};
use crate::tools::explain::{Explanation, Level, Question};

/// The most worlds that a record lists.
const MAX_WORLDS: usize = 1_000;

pub(super) fn solve(engine: &Engine, puzzle: &Puzzle) -> Outcome {
    engine.solve(puzzle, &Limits { max_worlds: MAX_WORLDS, ..Limits::default() })
}

/// A puzzle whose proof is not found within the budget is hard.
pub(super) fn rate(outcome: &Outcome) -> Level {
    outcome.difficulty(Duration::from_secs(2)).map_or(Level::Hard, |difficulty| difficulty.level)
}

pub(super) fn explain(engine: &Engine, puzzle: &Puzzle, outcome: &Outcome) -> Explanation {
    engine.explain(puzzle, outcome, &Question::Answer, Limits::default().timeout).unwrap_or_default()
}

/// Whether a player must take some unknowable statement one particular way, or that could not be ruled out.
pub(super) fn rests_on_unknowable(program: &Program) -> bool {
    let mut unknowable = program.statements.iter().filter(|statement| statement.unknowable);
    unknowable.any(|statement| {
        let mut prover = Prover::new(program, search_budget());
        let labels: Vec<_> = prover.labels().collect();
        let values = &program.choices[statement.truth].values;
        values.iter().any(|&value| !matches!(prover.ask(&labels, &[value]), Proof::World(_)))
    })
}
