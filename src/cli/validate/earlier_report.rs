//! Tells a report that `validate` wrote from a file of the user's own.
//!
//! A file counts as a report only if it has a report's shape. That it holds no puzzle is not enough: a broken set or a
//! page of notes holds none either.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use parlor::records::{Options, Reader, Reason, Record, Row};
use parlor::report::findings::{Junit, Sheet};
use regex::Regex;
use serde::Deserialize;
use serde::de::IgnoredAny;

/// A puzzle's result in JSON, and nothing else: a record that also has the puzzle is the user's own.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "only which keys there are matters")]
struct JsonResult {
    id: IgnoredAny,
    family: IgnoredAny,
    verdict: IgnoredAny,
    answer: IgnoredAny,
    candidates: IgnoredAny,
    likely: IgnoredAny,
    ok: IgnoredAny,
    complete: IgnoredAny,
    world_count: IgnoredAny,
    worlds: IgnoredAny,
    diagnostics: IgnoredAny,
    #[serde(default)]
    worlds_left_out: IgnoredAny,
    #[serde(default)]
    difficulty: IgnoredAny,
    #[serde(default)]
    question: IgnoredAny,
    #[serde(default)]
    understood: IgnoredAny,
    #[serde(default)]
    set_aside: IgnoredAny,
}

/// An empty file counts as a report: it is the GitHub report of a run with no findings.
pub(super) fn is_report(path: &Path) -> bool {
    has_shape_of_report(path).unwrap_or(false)
}

fn has_shape_of_report(path: &Path) -> io::Result<bool> {
    let open = || File::open(path).map(BufReader::new);
    let mut file = open()?;
    let start = file.fill_buf()?;
    if start.is_empty() || start.starts_with(Junit::OPENING.as_bytes()) {
        return Ok(true);
    }
    if start.starts_with(b"PK") {
        return Ok(is_workbook(file));
    }
    let separator =
        b",;\t|".iter().find(|&&mark| start.windows(10).any(|part| part[0] == mark && &part[1..] == b"parlor_ok"));
    let separator = separator.copied().unwrap_or(b',');
    if start.starts_with(b"::") {
        let is_annotation =
            |line: String| ["::error ", "::warning ", "::notice "].iter().any(|level| line.starts_with(level));
        return Ok(file.lines().all(|line| line.is_ok_and(is_annotation)));
    }
    Ok(is_json(open()?) || is_json_lines(open()?) || is_sheet(open()?, separator) || is_text(open()?)?)
}

fn is_json(file: impl BufRead) -> bool {
    serde_json::from_reader::<_, Vec<JsonResult>>(file).is_ok()
}

fn is_json_lines(file: impl BufRead) -> bool {
    serde_json::Deserializer::from_reader(file).into_iter::<JsonResult>().all(|result| result.is_ok())
}

/// It has our columns, and a result in every row. A row without one is a puzzle that the user has added since.
fn is_sheet(file: impl BufRead, separator: u8) -> bool {
    let mut sheet = csv::ReaderBuilder::new().delimiter(separator).from_reader(file);
    let Ok(headings) = sheet.headers() else { return false };
    let column = |name: &&str| headings.iter().position(|heading| heading == *name);
    let Some(ours) = Sheet::RESULT_COLUMNS.iter().map(column).collect::<Option<Vec<_>>>() else { return false };
    sheet.records().all(|row| row.is_ok_and(|cells| ours.iter().any(|&column| !cells[column].is_empty())))
}

/// The same holds of each row of each sheet.
fn is_workbook(file: impl BufRead) -> bool {
    let has_result = |row: &Row| {
        let verdict = row.headings.iter().position(|heading| heading == Sheet::RESULT_COLUMNS[0]);
        verdict.and_then(|column| row.cells.get(column)).is_some_and(|cell| !cell.is_empty())
    };
    let is_result = |record: Record| {
        let has_other_sheet = record.account.set_aside.iter().any(|aside| aside.reason == Reason::Sheet);
        !has_other_sheet && record.row.as_ref().is_some_and(has_result)
    };
    Reader::new("report.xlsx", file, &Options::default()).all(is_result)
}

/// It starts with a finding, a rating or the summary, and ends with the summary.
fn is_text(file: impl BufRead) -> io::Result<bool> {
    let regex = |pattern| Regex::new(pattern).expect("a fixed pattern");
    let opening = regex(r"^(error: |not read: |warning\[|[0-9]+ puzzles?: )|\(score [0-9]+\)$");
    let ending = regex(r"^[0-9]+ passed, [0-9]+ failed.* compared$");
    let mut lines = file.lines();
    if !opening.is_match(&lines.next().transpose()?.unwrap_or_default()) {
        return Ok(false);
    }
    let mut last = String::new();
    for line in lines {
        last = line?;
    }
    Ok(ending.is_match(&last))
}
