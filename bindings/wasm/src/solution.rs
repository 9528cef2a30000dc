//! A puzzle's verdict, answer and worlds.

use std::time::Duration;

use parlor::records::{Reason, SetAside, Understood};
use parlor::report::solution as report;
use parlor::{Argument, Limits, Outcome, Verdict, clues};
use serde::Serialize;
use serde_json::Value;

use super::draft::{Draft, Parts};
use super::game::Game;
use super::message::{Message, messages};

/// Longer than the command line's, since the page can cancel a search.
pub(super) const LIMITS: Limits = Limits { max_worlds: 100, timeout: Duration::from_secs(120) };

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Solution {
    result: Found,
    headline: String,
    likely: Option<Likely>,
    /// A story's question, and its reply if logic settles it.
    question: Option<(String, Option<String>)>,
    account: Account,
    /// Each statement or clue, by its number.
    clues: Vec<Clue>,
    table: Option<Table>,
    messages: Vec<Message>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Likely {
    #[cfg_attr(test, ts(type = "Answer"))]
    answer: Value,
    #[cfg_attr(test, ts(type = "Argument"))]
    argument: Argument,
}

/// What was taken to hold and what was not read, beside the statements and clues.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Account {
    stated: Vec<String>,
    assumed: Vec<String>,
    #[serde(rename = "setAside")]
    set_aside: Vec<String>,
}

impl Account {
    pub fn new(understood: &[Understood], set_aside: &[SetAside]) -> Self {
        let texts = |stated| understood.iter().filter(|own| own.stated == stated).map(|own| own.text.clone()).collect();
        let unread = set_aside.iter().filter(|aside| aside.reason != Reason::Comment);
        Self {
            stated: texts(true),
            assumed: texts(false),
            set_aside: unread.map(|aside| aside.text.text.clone()).collect(),
        }
    }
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
    /// Why a code's clue is not read.
    fault: Option<Message>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Table {
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
}

pub(super) fn solve(game: &Game, draft: &Draft) -> Solution {
    let outcome = outcome_of(game, draft, &LIMITS);
    let clues = match &draft.parts {
        Parts::Code(code) if outcome.verdict() == Verdict::Unreadable => {
            code.each_clue().map(|alone| clue_alone(game, &alone, &outcome)).collect()
        }
        _ => listed(&outcome).collect(),
    };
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
        likely: outcome.likely().map(|likely| Likely { answer: likely.answer, argument: likely.argument }),
        question: outcome.question().map(|question| (question.into(), report::reply_in_words(&outcome))),
        account: Account::new(outcome.understood(), outcome.set_aside()),
        clues,
        table: report::table(&outcome).map(|table| Table { headings: table.headings, rows: table.rows }),
        messages: messages(outcome.full_diagnostics()),
    }
}

fn outcome_of(game: &Game, draft: &Draft, limits: &Limits) -> Outcome {
    match draft.puzzle(game) {
        Ok(puzzle) => game.engine.solve_record(&puzzle.into(), limits),
        Err(reasons) => Outcome::refused(reasons),
    }
}

fn listed(outcome: &Outcome) -> impl Iterator<Item = Clue> {
    clues::list(outcome).into_iter().map(|clue| Clue {
        name: clue.name,
        text: clue.text,
        reading: clue.reading,
        fault: None,
    })
}

/// One clue of a code that cannot be read as a `whole`. Only a fault that the whole has too is the clue's own.
fn clue_alone(game: &Game, alone: &Draft, whole: &Outcome) -> Clue {
    let outcome = outcome_of(game, alone, &Limits { max_worlds: 0, timeout: Duration::ZERO });
    let mut faults = whole.full_diagnostics().iter();
    let fault = faults.find(|fault| {
        fault.excerpt.is_some() && outcome.full_diagnostics().iter().any(|own| own.excerpt == fault.excerpt)
    });
    let reading = listed(&outcome).next().and_then(|clue| clue.reading).filter(|_| fault.is_none());
    Clue { name: String::new(), text: String::new(), reading, fault: fault.map(Message::from) }
}
