//! Finds the puzzle in pasted text, as the command line would in a file.

use parlor::Verdict;
use parlor::records::{self, Reason};
use serde::Serialize;

use super::Reply;
use super::draft::Draft;
use super::game::Game;
use super::solution::{Account, LIMITS};

const NAME: &str = "the pasted text";

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Pasted {
    puzzle: Draft,
    account: Account,
    /// Whether the text holds more puzzles after this one.
    #[serde(rename = "hasMore")]
    has_more: bool,
}

pub(super) fn read(game: &Game, text: &str) -> Reply<Pasted> {
    let engine = &game.engine;
    let mut records = engine.reader(NAME, text.as_bytes(), &game.reader);
    let record = records.next().ok_or_else(|| vec![records::no_puzzle(NAME)])?;
    // The editors have no place for a sentence that was set aside, so whether it matters is settled here.
    if record.account.set_aside.iter().any(|aside| aside.reason == Reason::Doubtful) {
        let outcome = engine.solve_record(&record, &LIMITS);
        if outcome.verdict() == Verdict::Unreadable {
            return Err(outcome.full_diagnostics().to_vec());
        }
    }
    let account = Account::new(&record.account.understood, &record.account.set_aside);
    Ok(Pasted { puzzle: Draft::of(engine, &record.into_puzzle()?)?, account, has_more: records.next().is_some() })
}
