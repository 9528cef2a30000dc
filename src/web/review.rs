//! What a designer is told: about the puzzle in hand, or about a whole file.

use serde::Serialize;

use super::Reply;
use super::draft::Draft;
use super::message::{Message, messages};
use super::solution::LIMITS;
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::engine::Engine;
use crate::engine::outcome::{Limits, Outcome};
use crate::engine::puzzle::{Puzzle, Verdict};
use crate::engine::records::{self, Options, Reader, Record};
use crate::logic::program::Label;
use crate::report::findings::formats::Checked;
use crate::report::findings::summary::Tally;
use crate::report::findings::{add_details, failure};
use crate::report::solution::plain;
use crate::solve::Deadline;
use crate::tools::clues;
use crate::tools::lint::repair::{Repair, repairs};
use crate::tools::lint::{Linter, Set};

/// How many puzzles of a file are listed, of those with findings and again of those without. All are counted.
const MAX_LISTED: usize = 200;
const SMALL_TABLE: usize = 12;

#[derive(Default, Serialize)]
pub(super) struct Review {
    messages: Vec<Message>,
    repairs: Vec<Change>,
}

#[derive(Serialize)]
struct Change {
    clue: usize,
    /// The statement after the change.
    text: String,
    summary: String,
}

pub(super) fn review(engine: &Engine, draft: &Draft) -> Reply<Review> {
    let puzzle = draft.puzzle()?;
    let outcome = engine.solve(&puzzle, &LIMITS);
    let Some(legend) = outcome.grounded().map(|grounded| &grounded.legend) else { return Ok(Review::default()) };
    if outcome.verdict() == Verdict::Unique {
        let (warnings, _) = Linter::new(engine, Vec::new(), &LIMITS).check(&puzzle, &outcome);
        return Ok(Review { messages: messages(&warnings), repairs: Vec::new() });
    }
    let change = |Repair { statement, text, old, new, answer }| {
        let clue = (0..legend.clue_count()).find(|&clue| legend.label_name(Label::Clue(clue)) == statement)?;
        Some(Change { clue, text, summary: format!("Change “{old}” to “{new}” in {statement}, and {answer}.") })
    };
    // The table of worlds already shows where a small puzzle's answers differ.
    let is_shown = outcome.verdict() == Verdict::Ambiguous && outcome.world_count() <= SMALL_TABLE;
    Ok(Review {
        messages: messages(detailed_failure(&puzzle, &outcome).filter(|_| !is_shown).as_slice()),
        repairs: repairs(engine, &puzzle, &LIMITS).into_iter().filter_map(change).collect(),
    })
}

fn detailed_failure(puzzle: &Puzzle, outcome: &Outcome) -> Option<Diagnostic> {
    let mut error = failure(puzzle, outcome)?;
    let contradictory = outcome.grounded().filter(|_| outcome.verdict() == Verdict::Contradictory);
    let conflict = contradictory.and_then(|found| clues::conflict(&found.program, Deadline::after(LIMITS.timeout)));
    add_details(&mut error, puzzle, outcome, &conflict.unwrap_or_default(), &[]);
    Some(error)
}

#[derive(Serialize)]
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
struct Row {
    id: Option<String>,
    line: u32,
    verdict: &'static str,
    answer: Option<String>,
    ok: bool,
    messages: Vec<Message>,
    /// None if the record is too broken to edit.
    puzzle: Option<Draft>,
}

pub(super) fn validate(engine: &Engine, name: &str, bytes: &[u8]) -> Reply<Validation> {
    let (options, linter) = (Options::default(), Linter::new(engine, Vec::new(), &LIMITS));
    let (mut tally, mut set, mut rows, mut listed) = (Tally::default(), Set::default(), Vec::new(), [0; 2]);
    for record in Reader::new(name, bytes, &options) {
        let checked = check(engine, &linter, &mut set, record);
        tally.count(&checked);
        let listed = &mut listed[usize::from(checked.ok && checked.warnings().next().is_none())];
        if *listed < MAX_LISTED {
            *listed += 1;
            rows.push(row(engine, checked));
        }
    }
    if tally.results == 0 {
        return Err(vec![records::no_puzzle(name)]);
    }
    let warnings: Vec<_> = set.lean(engine).into_iter().chain(tally.nothing_checked()).collect();
    tally.warnings += warnings.len();
    let (summary, unlisted) = (tally.summary(), tally.results - rows.len());
    Ok(Validation { summary, failed: tally.failed, rows, unlisted, messages: messages(&warnings) })
}

fn check(engine: &Engine, linter: &Linter, set: &mut Set, record: Record) -> Checked {
    let (puzzle, family) = (&record.puzzle, String::new());
    if puzzle.skip {
        return Checked { record, family, outcome: None, ok: true, difficulty: None };
    }
    let mut outcome = if record.is_broken() {
        Outcome::unreadable(engine.family(puzzle), Vec::new())
    } else {
        engine.solve(puzzle, &Limits { max_worlds: 0, ..LIMITS })
    };
    let (ok, mut found) = (outcome.is_expected(puzzle, false), record.diagnostics.clone());
    if !ok {
        found.extend(detailed_failure(puzzle, &outcome));
    } else if outcome.grounded().is_some() {
        let (warnings, entry) = linter.check(puzzle, &outcome);
        found.extend(warnings.into_iter().chain(set.add(puzzle, entry)));
    }
    outcome.diagnostics.extend(found);
    Checked { record, family, outcome: Some(outcome), ok, difficulty: None }
}

fn row(engine: &Engine, Checked { record, outcome, ok, .. }: Checked) -> Row {
    let findings = outcome.iter().flat_map(Outcome::full_diagnostics).filter(|found| found.severity != Severity::Note);
    Row {
        line: record.puzzle.place.line,
        verdict: outcome.as_ref().map_or("skipped", |outcome| outcome.verdict().name()),
        answer: outcome.as_ref().and_then(Outcome::answer).map(|answer| plain(&answer)),
        ok,
        messages: findings.map(Message::from).collect(),
        puzzle: (!record.is_broken()).then(|| Draft::of(engine, &record.puzzle)),
        id: record.puzzle.id,
    }
}
