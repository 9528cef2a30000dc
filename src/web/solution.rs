//! A puzzle's verdict, answer and worlds.

use std::time::Duration;

use parlor::report::solution as report;
use parlor::{Engine, Limits, Outcome, Verdict, clues};
use serde::Serialize;
use serde_json::{Value, json};

use super::draft::Draft;
use super::message::{Message, messages};

/// Longer than the command line's, since the page can cancel a search.
pub(super) const LIMITS: Limits = Limits { max_worlds: 100, timeout: Duration::from_secs(120) };

#[derive(Serialize)]
pub(super) struct Solution {
    /// What `solve --format json` prints.
    result: Value,
    headline: String,
    likely: Option<String>,
    /// Each statement or clue, by its number.
    clues: Vec<Clue>,
    table: Option<Table>,
    messages: Vec<Message>,
}

#[derive(Serialize)]
struct Clue {
    name: String,
    text: String,
    /// The counts that a code's clue was read as.
    reading: Option<String>,
}

#[derive(Serialize)]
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
        result: json!(outcome.json(None, outcome.verdict() == Verdict::Unique)),
        headline: report::headline(&outcome),
        likely: report::likely_answer(&outcome).map(|answer| format!("If the puzzle can be solved, {answer}.")),
        clues: clues.map(|clue| Clue { name: clue.name, text: clue.text, reading: clue.reading }).collect(),
        table: report::table(&outcome).map(|table| Table { headings: table.headings, rows: table.rows }),
        messages: messages(outcome.full_diagnostics()),
    }
}
