//! Results as CSV: the user's own columns, and then ours.

use std::io::{self, BufRead, Write};

use serde::{Deserialize, Serialize};

use super::{answer, verdict};
use crate::base::escape::{escape_controls, escape_controls_in_lines};
use crate::engine::records::{FORMULA_SIGNS, Row};
use crate::family::Puzzle;
use crate::tools::lint::wording::plain;
use crate::tools::validate::Checked;

/// The columns that follow [`Sheet::RESULT_COLUMNS`] when puzzles are rated.
const DIFFICULTY_COLUMNS: &[&str] = &["parlor_difficulty", "parlor_score"];

/// A CSV report, with a row for each puzzle.
///
/// Any puzzle may bring a new column, so the rows first go to a buffer or a temporary file, called the spool.
/// [`Sheet::finish`] reads them back.
pub struct Sheet {
    boxes: Vec<String>,
    /// The user's columns in all the rows so far.
    headings: Vec<String>,
    has_difficulty: bool,
}

/// A row as the spool holds it, on one line of JSON.
#[derive(Serialize, Deserialize)]
struct SpooledRow {
    /// A cell for each of the headings that were known when it was added.
    users_cells: Vec<Option<String>>,
    result_cells: Vec<String>,
}

struct Cell {
    heading: String,
    text: String,
}

impl Sheet {
    /// The columns that a report adds. None of them is a key of a puzzle, so a report can be validated in its turn.
    pub const RESULT_COLUMNS: &[&str] =
        &["parlor_verdict", "parlor_answer", "parlor_ok", "parlor_findings", "parlor_place"];

    /// An empty report. The names of the `boxes` head the columns of puzzles that come from no spreadsheet.
    pub fn new(boxes: &[String]) -> Self {
        Self { boxes: boxes.to_vec(), headings: Vec::new(), has_difficulty: false }
    }

    /// Adds a row for a result.
    pub fn add(&mut self, checked: &Checked, spool: &mut impl Write) -> io::Result<()> {
        self.has_difficulty |= checked.is_rated;
        let cells = match &checked.record.row {
            Some(row) => cells_of_row(row),
            None => cells_of_puzzle(checked.puzzle(), &self.boxes),
        };
        let row = SpooledRow { users_cells: self.under_headings(cells), result_cells: result_cells(checked) };
        serde_json::to_writer(&mut *spool, &row)?;
        spool.write_all(b"\n")
    }

    /// Writes the whole report, given all that was written to the spool.
    pub fn finish(self, spool: impl BufRead, out: &mut impl Write) -> io::Result<()> {
        let mut result_columns = Self::RESULT_COLUMNS.to_vec();
        if self.has_difficulty {
            result_columns.extend(DIFFICULTY_COLUMNS);
        }
        let mut writer = csv::Writer::from_writer(out);
        let headings = self.headings.iter().map(String::as_str).chain(result_columns.iter().copied());
        writer.write_record(headings.map(csv_cell))?;
        for line in spool.lines() {
            let mut row: SpooledRow = serde_json::from_str(&line?)?;
            row.users_cells.resize(self.headings.len(), None);
            row.result_cells.resize(result_columns.len(), String::new());
            let cells = row.users_cells.into_iter().map(Option::unwrap_or_default).chain(row.result_cells);
            writer.write_record(cells.map(|cell| csv_cell(&cell)))?;
        }
        writer.flush()
    }

    /// Puts cells in the order of the headings, and adds any heading that is new. Two columns of one name stay two.
    fn under_headings(&mut self, cells: Vec<Cell>) -> Vec<Option<String>> {
        let mut row = vec![None; self.headings.len()];
        for (index, cell) in cells.into_iter().enumerate() {
            // Most rows have the columns of the row before, so the search starts at the cell's own position.
            let start = index.min(row.len());
            let mut columns = (start..row.len()).chain(0..start);
            match columns.find(|&column| row[column].is_none() && self.headings[column] == cell.heading) {
                Some(column) => row[column] = Some(cell.text),
                None => {
                    self.headings.push(cell.heading);
                    row.push(Some(cell.text));
                }
            }
        }
        row
    }
}

/// The cells of a spreadsheet's row, without the results of an earlier report.
fn cells_of_row(row: &Row) -> Vec<Cell> {
    let mut cells = Vec::new();
    for column in 0..row.headings.len().max(row.cells.len()) {
        let heading = row.headings.get(column).map_or("", String::as_str);
        if !Sheet::RESULT_COLUMNS.contains(&heading) && !DIFFICULTY_COLUMNS.contains(&heading) {
            cells.push(Cell { heading: heading.into(), text: row.cells.get(column).cloned().unwrap_or_default() });
        }
    }
    cells
}

/// The id, boxes and expected answer of a puzzle that comes from no spreadsheet.
fn cells_of_puzzle(puzzle: &Puzzle, boxes: &[String]) -> Vec<Cell> {
    let mut cells = vec![Cell { heading: "id".into(), text: puzzle.id.clone().unwrap_or_default() }];
    for (name, statements) in boxes.iter().zip(puzzle.row().unwrap_or_default()) {
        let lines: Vec<_> = statements.iter().map(|statement| statement.text.as_str()).collect();
        cells.push(Cell { heading: name.clone(), text: lines.join("\n") });
    }
    if let Some(answer) = &puzzle.answer {
        cells.push(Cell { heading: "answer".into(), text: plain(answer) });
    }
    cells
}

/// A cell for each of [`Sheet::RESULT_COLUMNS`] and, if the puzzle has a rating, of [`DIFFICULTY_COLUMNS`].
fn result_cells(checked: &Checked) -> Vec<String> {
    let messages: Vec<_> = checked.findings().map(|finding| escape_controls(&finding.message)).collect();
    let place = checked.findings().next().map_or(&checked.puzzle().place, |finding| &finding.place);
    let mut cells = vec![
        verdict(checked).into(),
        answer(checked).unwrap_or_default(),
        checked.is_ok().to_string(),
        messages.join("\n"),
        place.to_string(),
    ];
    if let Some(difficulty) = checked.difficulty() {
        cells.push(difficulty.level.name().into());
        cells.push(difficulty.score.to_string());
    }
    cells
}

/// Text that a spreadsheet will show and not run: what looks like a formula gets an apostrophe before it.
pub fn csv_cell(text: &str) -> String {
    let text = escape_controls_in_lines(text);
    let is_formula = text.trim_start().starts_with(FORMULA_SIGNS) && text.parse::<f64>().is_err();
    if is_formula { format!("'{text}") } else { text }
}
