//! What a designer is told: about the puzzle in hand, or about a whole file.

use parlor::lint::Linter;
use parlor::records;
use parlor::report::findings;
use parlor::validate::{Checked, Options, Repair, Set, Tally, Validator, diagnose};
use parlor::{Engine, Limits, Verdict};
use serde::Serialize;

use super::Reply;
use super::draft::Draft;
use super::message::{Message, messages};
use super::solution::LIMITS;

/// The most puzzles of a file that are listed, of those with findings and again of those without. All are counted.
const MAX_LISTED: usize = 200;
/// With up to this many worlds, the page's own table shows where the answers differ, and no message need do so.
const MAX_WORLDS_AT_A_GLANCE: usize = 12;

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Review {
    messages: Vec<Message>,
    repairs: Vec<Change>,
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
pub(super) fn review(engine: &Engine, draft: &Draft) -> Reply<Review> {
    let puzzle = draft.puzzle()?;
    let outcome = engine.solve(&puzzle, &LIMITS);
    if outcome.verdict() == Verdict::Unique {
        let warnings = Linter::new(engine, &[], &LIMITS).check(&puzzle, &outcome);
        return Ok(Review { messages: messages(&warnings), repairs: Vec::new() });
    }
    let Some(mut diagnosis) = diagnose(engine, &puzzle, &outcome, &LIMITS) else { return Ok(Review::default()) };
    // The repairs become buttons, so the message leaves them out.
    let repairs = diagnosis.repairs.drain(..).map(Change::from).collect();
    if outcome.verdict() == Verdict::Ambiguous && outcome.world_count() <= MAX_WORLDS_AT_A_GLANCE {
        return Ok(Review { messages: Vec::new(), repairs });
    }
    Ok(Review { messages: messages(&[findings::message(&diagnosis)]), repairs })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Validation {
    /// The lines that end `validate`'s report.
    summary: String,
    failed: usize,
    rows: Vec<Row>,
    unlisted: usize,
    /// About the set as a whole.
    messages: Vec<Message>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Row {
    id: Option<String>,
    line: u32,
    #[cfg_attr(test, ts(type = "Verdict | \"skipped\""))]
    verdict: &'static str,
    answer: Option<String>,
    ok: bool,
    messages: Vec<Message>,
    /// None if the record is too broken to edit.
    puzzle: Option<Draft>,
}

/// Checks and lints every puzzle of a file.
pub(super) fn validate(engine: &Engine, name: &str, bytes: &[u8]) -> Reply<Validation> {
    // Repairs are offered once a puzzle is opened in the editor.
    let options = Options::default()
        .limits(Limits { max_worlds: 0, ..LIMITS })
        .lint(true)
        .max_diagnoses(MAX_LISTED)
        .repairs(false);
    let validator = Validator::new(engine, options);
    let mut set = Set::new(&validator);
    let mut tally = Tally::default();
    let mut rows = Vec::new();
    let mut listed_with_findings = 0;
    let mut listed_without = 0;
    for record in engine.reader(name, bytes, &records::Options::default()) {
        let mut checked = validator.check(record);
        set.add(&mut checked);
        tally.count(&checked);
        let has_findings = checked.findings().next().is_some();
        let listed = if has_findings { &mut listed_with_findings } else { &mut listed_without };
        if *listed < MAX_LISTED {
            *listed += 1;
            rows.push(row(engine, &checked));
        }
    }
    if tally.results == 0 {
        return Err(vec![records::no_puzzle(name)]);
    }
    let warnings: Vec<_> = [set.lopsided(), tally.nothing_checked()].into_iter().flatten().collect();
    tally.warnings += warnings.len();
    Ok(Validation {
        summary: findings::summary(&tally),
        failed: tally.failed,
        unlisted: tally.results - rows.len(),
        rows,
        messages: messages(&warnings),
    })
}

fn row(engine: &Engine, checked: &Checked) -> Row {
    let puzzle = checked.puzzle();
    Row {
        id: puzzle.id.clone(),
        line: puzzle.place.line,
        verdict: findings::verdict(checked),
        answer: findings::answer(checked),
        ok: checked.is_ok(),
        messages: findings::messages(checked).map(|finding| Message::from(&*finding)).collect(),
        puzzle: if checked.is_broken() { None } else { Draft::of(engine, puzzle).ok() },
    }
}
