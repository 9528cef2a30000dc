//! Reads what is said of a guess.

use super::board::Score;
use crate::Engine;
use crate::diagnostic::{Diagnostic, Text};

pub(super) fn read(says: &Text, _places: u32, _engine: &Engine) -> Result<Score, Diagnostic> {
    Err(Diagnostic::error("unreadable", "cannot read this clue").pointing(says, 0..says.text.len(), ""))
}
