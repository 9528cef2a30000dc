//! How an outcome differs from what the puzzle's author expects.

use super::plain;
use crate::base::diagnostic::Diagnostic;
use crate::engine::outcome::Outcome;
use crate::engine::puzzle::{Puzzle, Verdict};

/// For an outcome that is not as expected: "expected blue, but the answer is white".
///
/// None if the puzzle expects nothing, or is unreadable or undecided, which the outcome's own messages report.
pub fn mismatch(puzzle: &Puzzle, outcome: &Outcome) -> Option<Diagnostic> {
    let verdict = outcome.verdict();
    if matches!(verdict, Verdict::Unreadable | Verdict::Undecided) {
        return None;
    }
    if let Some(expected) = puzzle.verdict.filter(|&expected| expected != verdict) {
        let message = format!("expected {}, but the puzzle is {}", expected.name(), verdict.name());
        return Some(Diagnostic::error("wrong-verdict", message).at(&puzzle.place));
    }
    let expected = plain(puzzle.answer.as_ref()?);
    let found = match (outcome.answer(), outcome.likely()) {
        (Some(answer), _) => format!("the answer is {}", plain(&answer)),
        (_, Some(likely)) if puzzle.verdict.is_some() => format!("the likely answer is {}", plain(&likely.answer)),
        _ => format!("the puzzle is {}", verdict.name()),
    };
    Some(Diagnostic::error("wrong-answer", format!("expected {expected}, but {found}")).at(&puzzle.place))
}
