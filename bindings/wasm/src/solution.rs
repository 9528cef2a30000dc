//! A puzzle's verdict, answer and worlds.

use std::time::Duration;

use parlor::report::solution as report;
use parlor::{Engine, Limits, Outcome, Verdict, clues};
use serde::Serialize;
use serde_json::Value;

use super::draft::Draft;
use super::message::{Message, messages};

/// Longer than the command line's, since the page can cancel a search.
pub(super) const LIMITS: Limits = Limits { max_worlds: 100, timeout: Duration::from_secs(120) };

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Solution {
    result: Found,
    headline: String,
    likely: Option<String>,
    /// Each statement or clue, by its number.
    clues: Vec<Clue>,
    table: Option<Table>,
    messages: Vec<Message>,
}

/// The part of `solve --format json` that the page uses.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Found {
    family: String,
    #[cfg_attr(test, ts(type = "Verdict"))]
    verdict: Verdict,
    #[cfg_attr(test, ts(type = "Answer | null"))]
    answer: Option<Value>,
    #[cfg_attr(test, ts(type = "Answer[]"))]
    candidates: Vec<Value>,
    complete: bool,
    world_count: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Clue {
    name: String,
    text: String,
    /// The counts that a code's clue was read as.
    reading: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Table {
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
}

pub(super) fn solve(engine: &Engine, draft: &Draft) -> Solution {
    let outcome = match draft.puzzle() {
        Ok(puzzle) => engine.solve(&puzzle, &LIMITS),
        Err(reasons) => Outcome::refused(reasons),
    };
    let clues = clues::list(&outcome).into_iter();
    Solution {
        result: Found {
            family: outcome.family().into(),
            verdict: outcome.verdict(),
            answer: outcome.answer(),
            candidates: outcome.candidates(),
            complete: outcome.is_complete(),
            world_count: outcome.world_count(),
        },
        headline: report::headline(&outcome),
        likely: report::likely_answer(&outcome).map(|answer| format!("If the puzzle can be solved, {answer}.")),
        clues: clues.map(|clue| Clue { name: clue.name, text: clue.text, reading: clue.reading }).collect(),
        table: report::table(&outcome).map(|table| Table { headings: table.headings, rows: table.rows }),
        messages: messages(outcome.full_diagnostics()),
    }
}
