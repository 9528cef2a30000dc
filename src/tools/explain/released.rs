//! The methods of [`Engine`] whose diagnostics have their fixes in words.

use std::time::Duration;

use super::{Explanation, Question};
use crate::engine::Engine;
use crate::engine::outcome::{Limits, Outcome};
use crate::engine::released::diagnostic::{Diagnostic, converted};
use crate::family::Puzzle;

impl Engine {
    /// Explains a puzzle, given what [`Engine::solve`] made of it. Fails if it is unreadable or the question is.
    pub fn explain(
        &self,
        puzzle: &Puzzle,
        outcome: &Outcome,
        question: &Question,
        timeout: Duration,
    ) -> Result<Explanation, Vec<Diagnostic>> {
        super::explain(self, puzzle, outcome, question, timeout).map_err(converted)
    }

    /// Solves a puzzle in just the worlds where the assumptions hold. They are those of [`Question::Assuming`].
    pub fn solve_assuming(
        &self,
        puzzle: &Puzzle,
        assumptions: &[String],
        limits: &Limits,
    ) -> Result<Outcome, Diagnostic> {
        super::solve_assuming(self, puzzle, assumptions, limits).map_err(Diagnostic::from)
    }
}
