//! A puzzle's verdict, answer and worlds.

use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};

use super::draft::Draft;
use super::message::{Message, messages};
use crate::base::words::sentence;
use crate::engine::Engine;
use crate::engine::outcome::{Limits, Outcome};
use crate::engine::puzzle::Verdict;
use crate::family::Legend;
use crate::logic::program::{Label, World};
use crate::report::findings::answers_that_fit;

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
pub(super) struct Table {
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new(legend: &dyn Legend, worlds: &[World]) -> Option<Self> {
        let (headings, rows) = legend.table(worlds);
        (!rows.is_empty()).then_some(Self { headings, rows })
    }
}

pub(super) fn solve(engine: &Engine, draft: &Draft) -> Solution {
    let outcome = match draft.puzzle() {
        Ok(puzzle) => engine.solve(&puzzle, &LIMITS),
        Err(reasons) => Outcome::unreadable("", reasons),
    };
    let legend = outcome.grounded().map(|grounded| &*grounded.legend);
    let likely = legend.zip(outcome.likely_world()).map(|(legend, (world, _))| legend.answer_clause(world));
    Solution {
        result: json!(outcome.json(None, outcome.verdict() == Verdict::Unique)),
        headline: sentence(&headline(&outcome)),
        likely: likely.map(|answer| format!("If the puzzle can be solved, {answer}.")),
        clues: legend.map(clues).unwrap_or_default(),
        table: legend.and_then(|legend| Table::new(legend, &outcome.first_worlds())),
        messages: messages(outcome.full_diagnostics()),
    }
}

pub(super) fn headline(outcome: &Outcome) -> String {
    match (outcome.verdict(), outcome.grounded(), outcome.answer_worlds()) {
        (_, Some(grounded), worlds @ [world]) => match grounded.legend.picture(worlds) {
            Some(_) => "one way to fill the grid fits".into(),
            None => grounded.legend.answer_clause(world),
        },
        (Verdict::Ambiguous, ..) => answers_that_fit(outcome),
        (Verdict::Contradictory, ..) => "no world fits".into(),
        (Verdict::Undecided, ..) => "the time ran out".into(),
        _ => "the puzzle cannot be read".into(),
    }
}

fn clues(legend: &dyn Legend) -> Vec<Clue> {
    let clue = |clue| Clue {
        name: legend.label_name(Label::Clue(clue)),
        text: legend.label_text(Label::Clue(clue)).text,
        reading: legend.reading(clue),
    };
    (0..legend.clue_count()).map(clue).collect()
}
