//! Grades replies in free text: finds the answer that each ends on, and checks its steps against the puzzle's worlds.
//!
//! A [`Grader`] grades one reply. [`Replies`] pairs a file of them with the records of a set, and a [`Summary`] counts
//! the grades. [`report::grades`](crate::report::grades) prints that.
//!
//! ```
//! use parlor::grade::Grader;
//! use parlor::records::{Options, Reader};
//! use parlor::{Engine, Setup};
//!
//! let engine = Engine::load(&Setup::default()).unwrap();
//! let text = "blue: No empty box is true\nwhite: The gems are in this box\nblack: Every box next to the white box is false";
//! let record = Reader::new("puzzle.txt", text.as_bytes(), &Options::default()).next().unwrap();
//!
//! let grade = Grader::new(&engine).grade(&record, Some("The black box is true.\nAnswer: blue")).unwrap();
//! assert!(grade.answer_right);
//! assert_eq!(grade.steps.first_false.unwrap().text, "The black box is true");
//! ```

// `tokens` and `sentences` take a reply apart, with the `terms` of its puzzle's answer. `claim` and `roles` read what
// some words say the answer is, and `find` chooses the words.

mod claim;
mod find;
mod replies;
mod roles;
mod sentences;
mod steps;
mod summary;
mod terms;
mod tokens;
mod words;

use serde::Serialize;
use serde_json::Value;

use self::claim::Claim;
pub use self::replies::Replies;
use self::sentences::sentences;
pub use self::steps::{Step, Steps, Truth};
pub use self::summary::{Group, Summary, Twins};
use self::terms::Terms;
use crate::base::diagnostic::Diagnostic;
use crate::base::words::list_items;
use crate::engine::Engine;
use crate::engine::outcome::{Limits, Outcome};
use crate::engine::records::Record;
use crate::family::{AnswerForm, Verdict};
use crate::input::{MAX_RECORD_BYTES, record_too_long};
use crate::tools::lint::wording::name_of;
use crate::tools::validate::mismatch;

/// What a reasoning model puts round its thinking.
const THINKING: [(&str, &str); 2] = [("<think>", "</think>"), ("<thinking>", "</thinking>")];

/// Grades replies. It can be shared between threads.
pub struct Grader {
    engine: Engine,
}

/// What one reply earned.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Grade {
    /// The record's id.
    pub id: Option<String>,
    /// From 0 to 1. For an answer with a role for each name, it is the share of roles that are right.
    pub score: f64,
    /// Whether all of the answer is right.
    pub answer_right: bool,
    /// Whether the reply has an answer and, if not, why.
    pub status: Status,
    /// The reply's answer, in the shape of the JSON `answer`.
    pub found: Option<Value>,
    /// The right one.
    pub answer: Value,
    /// What was made of the reasoning.
    pub steps: Steps,
    /// The record's, for the summary.
    pub difficulty: Option<String>,
    /// The record's.
    pub tags: Vec<String>,
    /// The id of the record whose twin this one is.
    pub twin_of: Option<String>,
}

/// Whether a reply has an answer and, if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// It commits to one answer, or to a part of one.
    Answered,
    /// It offers several, or says that it cannot choose.
    Hedged,
    /// No answer was found in it.
    Unanswered,
    /// It has no text.
    Empty,
    /// There is no reply.
    Missing,
}

impl Grader {
    /// A grader that solves each puzzle with this engine, under the `readings` that its record names.
    pub fn new(engine: &Engine) -> Self {
        Self { engine: engine.clone() }
    }

    /// Fails unless the puzzle has one answer, which is also the one that its record gives, if that gives any.
    pub fn grade(&self, record: &Record, reply: Option<&str>) -> Result<Grade, Vec<Diagnostic>> {
        if reply.is_some_and(|reply| reply.len() > MAX_RECORD_BYTES) {
            return Err(vec![record_too_long("reply")]);
        }
        let engine = self.engine_for(record);
        let outcome = engine.solve_record(record, &Limits { max_worlds: 0, ..Limits::default() });
        check_has_answer(record, &outcome)?;
        let (grounded, world) = (outcome.grounded().expect("a solved puzzle"), &outcome.answer_worlds()[0]);
        let mut grade = Grade {
            id: record.puzzle.id.clone(),
            score: 0.0,
            answer_right: false,
            status: Status::Missing,
            found: None,
            answer: grounded.legend.answer(world),
            steps: Steps::default(),
            difficulty: note(record, "difficulty").map(String::from),
            tags: note(record, "tags").into_iter().flat_map(list_items).map(String::from).collect(),
            twin_of: note(record, "twin_of").map(String::from),
        };
        let Some(reply) = reply else { return Ok(grade) };

        let terms = Terms::new(grounded, world);
        grade.steps = steps::check(&sentences(&terms.read(reply), reply), reply, &engine, &record.puzzle);
        let spoken = after_thinking(reply);
        grade.status = match find::final_answer(&sentences(&terms.read(spoken), spoken), &terms) {
            _ if reply.trim().is_empty() => Status::Empty,
            Claim::Nothing => Status::Unanswered,
            Claim::Hedge => Status::Hedged,
            Claim::Answer(values) => {
                let parts = grounded.program.shown.iter().zip(&values);
                let right = parts.filter(|&(&choice, &value)| value == Some(world[choice].into())).count();
                grade.answer_right = right == values.len();
                if grade.answer_right || terms.form == AnswerForm::Names {
                    grade.score = right as f64 / values.len() as f64;
                }
                grade.found = Some(terms.answer(&values, grounded, world));
                Status::Answered
            }
        };
        Ok(grade)
    }

    fn engine_for(&self, record: &Record) -> Engine {
        let mut engine = self.engine.clone();
        let context = self.engine.context();
        let written = note(record, "readings").into_iter().flat_map(list_items);
        for (name, value) in written.filter_map(|reading| reading.split_once('=')) {
            let mut known = self.engine.readings().map(|(known, _)| known).filter(|known| known.name == name);
            if known.any(|known| context.value_in_force(known) != value) {
                engine = engine.with_reading(name, value);
            }
        }
        engine
    }
}

/// What a reply says once it has stopped thinking. Empty if it never stops.
fn after_thinking(mut reply: &str) -> &str {
    for (start, end) in THINKING {
        reply = reply.rsplit(end).next().unwrap_or(reply);
        reply = reply.split(start).next().unwrap_or(reply);
    }
    reply
}

/// What a record has under a key that is no part of its puzzle.
fn note<'a>(record: &'a Record, key: &str) -> Option<&'a str> {
    let mut notes = record.account.set_aside.iter().filter_map(|aside| aside.note());
    notes.find(|(label, _)| *label == key).map(|(_, value)| value)
}

fn check_has_answer(record: &Record, outcome: &Outcome) -> Result<(), Vec<Diagnostic>> {
    let puzzle = &record.puzzle;
    let help = "grade with the settings and phrasebooks that the set was made with, or check it with `parlor validate`";
    let error = |cause: &str| {
        let message = format!("cannot grade {}: {cause}", name_of(puzzle));
        Diagnostic::error("cannot-grade", message).at(&puzzle.place).help(help)
    };
    match (outcome.verdict(), mismatch(puzzle, outcome)) {
        (Verdict::Unique, None) => Ok(()),
        (Verdict::Unique, Some(mismatch)) => Err(vec![error(&mismatch.message)]),
        (verdict, _) => Err([&[error(&format!("it is {}", verdict.name()))], outcome.full_diagnostics()].concat()),
    }
}
