//! What a designer is told about the puzzle in hand.

use parlor::Verdict;
use parlor::lint::Linter;
use parlor::report::findings;
use parlor::validate::{Repair, diagnose, mismatch};
use serde::Serialize;

use super::Reply;
use super::draft::Draft;
use super::game::Game;
use super::message::{Message, messages};
use super::solution::LIMITS;

/// With up to this many worlds, the page's own table shows where the answers differ, and no message need do so.
const MAX_WORLDS_AT_A_GLANCE: usize = 12;

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Review {
    messages: Vec<Message>,
    repairs: Vec<Change>,
    /// Lints are run only on a puzzle that has the one answer that is expected.
    linted: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Change {
    clue: usize,
    /// The statement after the change.
    text: String,
    summary: String,
}

impl From<Repair> for Change {
    fn from(repair: Repair) -> Self {
        let Repair { statement, statement_name, old, new, text, answer, .. } = repair;
        let summary = format!("Change “{old}” to “{new}” in {statement_name}, and {answer}.");
        Self { clue: statement, text, summary }
    }
}

/// The lints of a valid puzzle, or what is wrong with another and what would mend it.
pub(super) fn review(game: &Game, draft: &Draft) -> Reply<Review> {
    let (engine, puzzle) = (&game.engine, draft.puzzle(game)?);
    let outcome = engine.solve(&puzzle, &LIMITS);
    if outcome.verdict() == Verdict::Unique {
        if !outcome.is_expected(&puzzle, false)
            && let Some(error) = mismatch(&puzzle, &outcome)
        {
            return Ok(Review { messages: messages(&[error]), ..Review::default() });
        }
        let warnings = Linter::new(engine, &game.allowed, &LIMITS).check(&puzzle, &outcome);
        return Ok(Review { messages: messages(&warnings), repairs: Vec::new(), linted: true });
    }
    let Some(mut diagnosis) = diagnose(engine, &puzzle, &outcome, &LIMITS) else { return Ok(Review::default()) };
    // The repairs become buttons, so the message leaves them out.
    let repairs = diagnosis.repairs.drain(..).map(Change::from).collect();
    if outcome.verdict() == Verdict::Ambiguous && outcome.world_count() <= MAX_WORLDS_AT_A_GLANCE {
        return Ok(Review { messages: Vec::new(), repairs, linted: false });
    }
    Ok(Review { messages: messages(&[findings::message(&diagnosis)]), repairs, linted: false })
}
