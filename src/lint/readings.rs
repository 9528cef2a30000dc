//! Whether a player who reads a wording another way still finds the answer.

use super::Linter;
use crate::diagnostic::Diagnostic;
use crate::engine::Engine;
use crate::outcome::Outcome;
use crate::puzzle::Puzzle;

pub(super) struct OtherReading;

pub(super) fn unsettled(_engine: &Engine) -> Vec<OtherReading> {
    Vec::new()
}

pub(super) fn check(_linter: &Linter, _puzzle: &Puzzle, _outcome: &Outcome) -> Vec<Diagnostic> {
    Vec::new()
}
