//! One puzzle's result in each of `validate`'s formats.

use std::io::{self, Write};

use serde_json::json;

use super::summary::Tally;
use super::test_names::TestNames;
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::base::escape::escape_controls;
use crate::engine::outcome::Outcome;
use crate::engine::puzzle::Body;
use crate::engine::records::{FORMULA_SIGNS, Record};
use crate::report::message::{self, cell_name};
use crate::report::solution::plain;
use crate::tools::explain::Difficulty;

/// A record and what came of checking it.
pub(crate) struct Checked {
    pub record: Record,
    pub family: String,
    /// None for a draft. It holds every message about the puzzle, the reader's too.
    pub outcome: Option<Outcome>,
    pub ok: bool,
    /// None unless it was asked for; then none unless the puzzle has one answer, proved in time.
    pub difficulty: Option<Option<Difficulty>>,
}

/// The columns that CSV output adds. Their names are no keys, so that the result can be validated in its turn.
pub(crate) const OUR_COLUMNS: [&str; 5] =
    ["parlor_verdict", "parlor_answer", "parlor_ok", "parlor_findings", "parlor_place"];

/// The columns that `--difficulty` adds after those.
pub(crate) const DIFFICULTY_COLUMNS: [&str; 2] = ["parlor_difficulty", "parlor_score"];

impl Checked {
    fn diagnostics(&self) -> &[Diagnostic] {
        self.outcome.as_ref().map_or(&[], Outcome::full_diagnostics)
    }

    pub fn warnings(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics().iter().filter(|diagnostic| diagnostic.severity == Severity::Warning)
    }

    /// The messages worth a person's time: no notes, and no errors that the author expects.
    fn findings(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics().iter().filter(|diagnostic| match diagnostic.severity {
            Severity::Error => !self.ok,
            Severity::Warning => true,
            Severity::Note => false,
        })
    }

    fn verdict(&self) -> &'static str {
        self.outcome.as_ref().map_or("skipped", |outcome| outcome.verdict().name())
    }

    pub fn write_text(&self, styled: bool, out: &mut impl Write) -> io::Result<()> {
        if let Some(Difficulty { level, score, .. }) = self.difficulty.flatten() {
            let puzzle = &self.record.puzzle;
            let name = puzzle.id.clone().unwrap_or_else(|| puzzle.place.to_string());
            writeln!(out, "{}: {} (score {score})", escape_controls(&name), level.name())?;
        }
        for finding in self.findings() {
            let mut finding = finding.clone();
            if let Some(id) =
                self.record.puzzle.id.as_ref().filter(|id| !finding.message.contains(&format!("puzzle \"{id}\"")))
            {
                finding.notes.insert(0, format!("in puzzle \"{id}\""));
            }
            writeln!(out, "{}", message::render(&finding, styled))?;
        }
        Ok(())
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let id = self.record.puzzle.id.as_deref();
        match &self.outcome {
            Some(outcome) if self.difficulty.is_some() => {
                let mut record = json!(outcome.json(id, self.ok));
                record["difficulty"] = json!(self.difficulty);
                serde_json::to_writer(&mut *out, &record)?;
            }
            Some(outcome) => serde_json::to_writer(&mut *out, &outcome.json(id, self.ok))?,
            None => {
                let draft = json!({
                    "id": id, "family": self.family, "verdict": self.verdict(), "answer": null, "candidates": [],
                    "likely": null, "ok": true, "complete": false, "world_count": 0, "worlds": [], "diagnostics": [],
                });
                serde_json::to_writer(&mut *out, &draft)?;
            }
        }
        out.write_all(b"\n")
    }

    pub fn write_github(&self, out: &mut impl Write) -> io::Result<()> {
        self.findings().try_for_each(|finding| write_annotation(finding, out))
    }

    pub fn write_junit(&self, name: &str, out: &mut impl Write) -> io::Result<()> {
        let place = &self.record.puzzle.place;
        let file = xml(place.file.as_deref().unwrap_or("parlor"));
        write!(out, r#"    <testcase name="{}" classname="{file}" file="{file}" line="{}">"#, xml(name), place.line)?;
        if self.outcome.is_none() {
            write!(out, "<skipped/>")?;
        }
        end_junit_case(&self.findings().collect::<Vec<_>>(), self.ok, out)
    }

    /// The user's own headings and cells; for a puzzle from no spreadsheet, its id and its boxes.
    pub fn their_cells(&self, boxes: &[String]) -> Vec<(String, String)> {
        let puzzle = &self.record.puzzle;
        if let Some(row) = &self.record.row {
            let headings = row.headings.iter().cloned().chain(std::iter::repeat(String::new()));
            let cells = row.cells.iter().cloned().chain(std::iter::repeat(String::new()));
            let cells = headings.zip(cells).take(row.headings.len().max(row.cells.len()));
            return cells
                .filter(|(heading, _)| !OUR_COLUMNS.iter().chain(&DIFFICULTY_COLUMNS).any(|ours| ours == heading))
                .collect();
        }
        let mut cells = vec![("id".to_owned(), puzzle.id.clone().unwrap_or_default())];
        if let Body::Boxes(statements) = &puzzle.body {
            let lines = |texts: &Vec<crate::Text>| texts.iter().map(|text| &*text.text).collect::<Vec<_>>().join("\n");
            cells.extend(boxes.iter().cloned().zip(statements.iter().map(lines)));
        }
        cells.extend(puzzle.answer.iter().map(|answer| ("answer".to_owned(), plain(answer))));
        cells
    }

    /// A cell for each of [`OUR_COLUMNS`] and, if it was asked for, of [`DIFFICULTY_COLUMNS`].
    pub fn our_cells(&self) -> Vec<String> {
        let answer = self.outcome.as_ref().and_then(Outcome::answer).as_ref().map(plain).unwrap_or_default();
        let findings: Vec<_> = self.findings().map(|finding| escape_controls(&finding.message)).collect();
        let place = self.findings().next().map_or(&self.record.puzzle.place, |finding| &finding.place);
        let rating = self
            .difficulty
            .map(|rated| rated.map(|rated| [rated.level.name().into(), rated.score.to_string()]).unwrap_or_default());
        let cells = [self.verdict().into(), answer, self.ok.to_string(), findings.join("\n"), place.to_string()];
        cells.into_iter().chain(rating.into_iter().flatten()).collect()
    }
}

fn harmless_lines(text: &str) -> String {
    text.split('\n').map(escape_controls).collect::<Vec<_>>().join("\n")
}

/// Text that a spreadsheet will show and not run.
pub(crate) fn csv_cell(text: &str) -> String {
    let text = harmless_lines(text);
    let is_formula = text.trim_start().starts_with(FORMULA_SIGNS) && text.parse::<f64>().is_err();
    if is_formula { format!("'{text}") } else { text }
}

/// A GitHub Actions workflow command, which shows the message beside its line.
pub(crate) fn write_annotation(finding: &Diagnostic, out: &mut impl Write) -> io::Result<()> {
    let data = |text: &str| harmless_lines(text).replace('%', "%25").replace('\n', "%0A");
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let place = &finding.place;
    let mut properties = Vec::from_iter(place.file.as_ref().map(|file| format!("file={}", property(file))));
    let numbers = [("line", place.line), ("col", place.column)].into_iter().filter(|&(_, number)| number > 0);
    properties.extend(numbers.map(|(name, number)| format!("{name}={number}")));
    properties.push(format!("title={}", finding.code));
    let mut lines = vec![finding.message.clone()];
    lines.extend(place.cell.map(|cell| format!("in cell {}", cell_name(cell))));
    lines.extend(finding.notes.iter().map(|note| format!("note: {note}")));
    lines.extend(crate::Diagnostic::from(finding.clone()).help.iter().map(|help| format!("help: {help}")));
    let level = if finding.severity == Severity::Error { "error" } else { "warning" };
    writeln!(out, "::{level} {}::{}", properties.join(","), data(&lines.join("\n")))
}

fn xml(text: &str) -> String {
    harmless_lines(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A test case for a finding about the whole run.
pub(crate) fn write_junit_of_run(finding: &Diagnostic, ok: bool, out: &mut impl Write) -> io::Result<()> {
    write!(out, r#"    <testcase name="{}" classname="parlor">"#, finding.code)?;
    end_junit_case(&[finding], ok, out)
}

/// A test case for a fault that kept the run from checking something.
pub(crate) fn write_junit_error(fault: &Diagnostic, names: &mut TestNames, out: &mut impl Write) -> io::Result<()> {
    let (name, message) = (xml(&names.distinct("parlor", &fault.message)), xml(&fault.message));
    let text = xml(&message::render(fault, false));
    write!(out, r#"    <testcase name="{name}" classname="parlor">"#)?;
    writeln!(out, r#"<error message="{message}" type="{}">{text}</error></testcase>"#, fault.code)
}

fn end_junit_case(findings: &[&Diagnostic], ok: bool, out: &mut impl Write) -> io::Result<()> {
    let text = xml(&findings.iter().map(|finding| message::render(finding, false)).collect::<Vec<_>>().join("\n"));
    match findings.iter().min_by_key(|finding| finding.severity) {
        Some(worst) if !ok => {
            write!(out, r#"<failure message="{}" type="{}">{text}</failure>"#, xml(&worst.message), worst.code)?;
        }
        Some(_) => write!(out, "<system-out>{text}</system-out>")?,
        None => {}
    }
    writeln!(out, "</testcase>")
}

/// How every JUnit report starts.
pub(crate) const JUNIT_OPENING: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"parlor\"";

/// What stands before the test cases, and what stands after them. `errors` are cases beside those of the tally.
pub(crate) fn junit_frame(tally: &Tally, errors: usize) -> (String, &'static str) {
    let (tests, failures, skipped) = (tally.results + errors, tally.failed, tally.skipped);
    let counts = format!(r#"tests="{tests}" failures="{failures}" errors="{errors}" skipped="{skipped}""#);
    let start = format!("{JUNIT_OPENING} {counts}>\n  <testsuite name=\"parlor validate\" {counts}>\n");
    (start, "  </testsuite>\n</testsuites>\n")
}
