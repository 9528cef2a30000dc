//! Checks a whole file of puzzles.

use parlor::Limits;
use parlor::diagnostic::Diagnostic;
use parlor::records::{self, Record};
use parlor::report::findings::{self, Sheet};
use parlor::validate::{Checked, Options, Set, Tally, Validator};
use serde::{Deserialize, Serialize};

use super::draft::Draft;
use super::game::Game;
use super::message::{Message, messages};
use super::solution::LIMITS;
use super::{Reply, mends};

/// The most puzzles that are listed, of those that fail, those with warnings, and the rest. All are counted.
const MAX_LISTED: usize = 200;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SetFile {
    pub name: String,
    /// Each character is one byte, so that the reader tells the encoding.
    pub bytes: String,
    /// Puzzles to take in place of the file's own, each after its index there.
    pub mends: Vec<(usize, Draft)>,
}

impl SetFile {
    pub fn mend(&self, index: usize) -> Option<&Draft> {
        self.mends.iter().find(|(own, _)| *own == index).map(|(_, draft)| draft)
    }
}

pub(super) fn bytes_of(characters: &str) -> Vec<u8> {
    characters.chars().map(|byte| byte as u8).collect()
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
    index: usize,
    id: Option<String>,
    /// "line 4", or "Levels, cell A4".
    place: String,
    #[cfg_attr(test, ts(type = "Verdict | \"skipped\""))]
    verdict: &'static str,
    answer: Option<String>,
    ok: bool,
    messages: Vec<Message>,
    /// As the file has it. None if the record is too broken to edit.
    puzzle: Option<Draft>,
}

pub(super) fn validate(game: &Game, file: &SetFile) -> Reply<Validation> {
    let mut rows = Vec::new();
    let mut listed = [0; 3];
    let (mut tally, warnings) = check(game, file, &mut |index, as_filed, checked| {
        let group = if checked.is_ok() { 1 + usize::from(checked.findings().next().is_none()) } else { 0 };
        listed[group] += 1;
        if listed[group] <= MAX_LISTED || file.mend(index).is_some() {
            rows.push(row(game, index, as_filed, checked));
        }
    })?;
    tally.warnings += warnings.len();
    let unlisted = tally.results - rows.len();
    Ok(Validation {
        // The page has no flags.
        summary: findings::summary(&tally).replace(", which --format json lists", ""),
        failed: tally.failed,
        unlisted,
        rows,
        messages: messages(&warnings),
    })
}

pub(super) fn report(game: &Game, file: &SetFile) -> Reply<String> {
    let (mut sheet, mut spool, mut report) = (Sheet::new(game.engine.boxes()), Vec::new(), Vec::new());
    check(game, file, &mut |_, _, checked| sheet.add(checked, &mut spool).expect("it writes to memory"))?;
    sheet.finish(&spool[..], &mut report).expect("it writes to memory");
    Ok(String::from_utf8_lossy(&report).into_owned())
}

/// Gives `each` the index of every puzzle, its record as the file has it, and its result. Returns the set's own warnings.
fn check(
    game: &Game,
    file: &SetFile,
    each: &mut dyn FnMut(usize, &Record, &Checked),
) -> Reply<(Tally, Vec<Diagnostic>)> {
    // Repairs are offered once a puzzle is opened in the editor.
    let options =
        Options::default().limits(Limits { max_worlds: 0, ..LIMITS }).max_diagnoses(MAX_LISTED).repairs(false);
    let validator = Validator::new(&game.engine, options.lint(true).allow(game.allowed.iter().copied()));
    let mut set = Set::new(&validator);
    let mut tally = Tally::default();
    let bytes = bytes_of(&file.bytes);
    for (index, record) in game.engine.reader(&file.name, &bytes[..], &game.reader).enumerate() {
        let mended = file.mend(index).map_or_else(|| record.clone(), |draft| mends::mended(game, &record, draft));
        let mut checked = validator.check(mended);
        set.add(&mut checked);
        tally.count(&checked);
        each(index, &record, &checked);
    }
    if tally.results == 0 {
        return Err(vec![records::no_puzzle(&file.name)]);
    }
    let warnings = [set.lopsided(), tally.nothing_checked()].into_iter().flatten().collect();
    Ok((tally, warnings))
}

fn row(game: &Game, index: usize, as_filed: &Record, checked: &Checked) -> Row {
    let puzzle = &as_filed.puzzle;
    let place =
        puzzle.place.cell_name().map_or_else(|| format!("line {}", puzzle.place.line), |cell| format!("cell {cell}"));
    Row {
        index,
        id: puzzle.id.clone(),
        place: puzzle.place.sheet().map_or_else(|| place.clone(), |sheet| format!("{sheet}, {place}")),
        verdict: findings::verdict(checked),
        answer: findings::answer(checked),
        ok: checked.is_ok(),
        messages: findings::messages(checked).map(|finding| Message::from(&*finding)).collect(),
        puzzle: if as_filed.is_broken() { None } else { Draft::of(&game.engine, puzzle).ok() },
    }
}
