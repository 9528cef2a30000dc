//! Finds the puzzle in pasted text, as the command line would in a file.

use parlor::records::{self, Options, Reason};
use parlor::report::solution::account;
use parlor::{Engine, Verdict};
use serde::Serialize;

use super::Reply;
use super::draft::Draft;
use super::solution::LIMITS;

const NAME: &str = "the pasted text";

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Pasted {
    puzzle: Draft,
    /// What the user should check.
    note: Option<String>,
}

pub(super) fn read(engine: &Engine, text: &str) -> Reply<Pasted> {
    let options = Options::default();
    let mut records = engine.reader(NAME, text.as_bytes(), &options);
    let record = records.next().ok_or_else(|| vec![records::no_puzzle(NAME)])?;
    // The editors have no place for a sentence that was set aside, so whether it matters is settled here.
    if record.account.set_aside.iter().any(|aside| aside.reason == Reason::Doubtful) {
        let outcome = engine.solve_record(&record, &LIMITS);
        if outcome.verdict() == Verdict::Unreadable {
            return Err(outcome.full_diagnostics().to_vec());
        }
    }
    let mut note = account(&record.account.understood, &record.account.set_aside);
    if records.next().is_some() {
        note += "The text holds more than this puzzle, which is its first.";
    }
    let note = Some(note.trim_end().to_owned()).filter(|note| !note.is_empty());
    Ok(Pasted { puzzle: Draft::of(engine, &record.into_puzzle()?)?, note })
}
