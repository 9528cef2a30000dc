//! Results as CSV: the user's own columns, and then ours.

use std::io::{self, BufRead, Write};

use serde::{Deserialize, Serialize};

use super::{answer, verdict};
use crate::base::escape::{escape_controls, escape_controls_in_lines};
use crate::engine::records::{FORMULA_SIGNS, Row};
use crate::family::Puzzle;
use crate::input::Dialect;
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
    /// That of the first CSV file, so that a spreadsheet opens the report as it does that.
    dialect: Option<Dialect>,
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
        Self { boxes: boxes.to_vec(), headings: Vec::new(), has_difficulty: false, dialect: None }
    }

    /// Adds a row for a result.
    pub fn add(&mut self, checked: &Checked, spool: &mut impl Write) -> io::Result<()> {
        self.has_difficulty |= checked.is_rated;
        let is_csv = |dialect: &Dialect| {
            dialect.separator == ';'
                || dialect.separator == ','
                || checked.puzzle().place.path().is_some_and(|path| path.ends_with(".csv"))
        };
        self.dialect = self.dialect.or(checked.record.dialect.filter(is_csv));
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
        let Dialect { separator, has_byte_order_mark } =
            self.dialect.unwrap_or(Dialect { separator: ',', has_byte_order_mark: false });
        if has_byte_order_mark {
            out.write_all("\u{feff}".as_bytes())?;
        }
        let mut writer = csv::WriterBuilder::new().delimiter(separator as u8).from_writer(out);
        for row in self.rows(spool) {
            writer.write_record(row?.iter().map(|cell| csv_cell(cell)))?;
        }
        writer.flush()
    }

    /// The headings, and then the cells of each result.
    pub(super) fn rows(&self, spool: impl BufRead) -> impl Iterator<Item = io::Result<Vec<String>>> {
        let mut headings = self.headings.clone();
        headings.extend(Self::RESULT_COLUMNS.iter().map(|&heading| heading.to_owned()));
        if self.has_difficulty {
            headings.extend(DIFFICULTY_COLUMNS.iter().map(|&heading| heading.to_owned()));
        }
        let width = headings.len();
        let rows = spool.lines().map(move |line| {
            let mut row: SpooledRow = serde_json::from_str(&line?)?;
            row.users_cells.resize(self.headings.len(), None);
            let mut cells: Vec<_> =
                row.users_cells.into_iter().map(Option::unwrap_or_default).chain(row.result_cells).collect();
            cells.resize(width, String::new());
            Ok(cells)
        });
        std::iter::once(Ok(headings)).chain(rows)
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

/// The id, boxes, house rules and expected answer of a puzzle that comes from no spreadsheet.
fn cells_of_puzzle(puzzle: &Puzzle, boxes: &[String]) -> Vec<Cell> {
    let mut cells = vec![Cell { heading: "id".into(), text: puzzle.id.clone().unwrap_or_default() }];
    for (name, statements) in boxes.iter().zip(puzzle.row().unwrap_or_default()) {
        let lines: Vec<_> = statements.iter().map(|statement| statement.text.as_str()).collect();
        cells.push(Cell { heading: name.clone(), text: lines.join("\n") });
    }
    if let Some(rules) = puzzle.body.house_rules() {
        let lines: Vec<_> = rules.iter().map(|rule| rule.text.as_str()).collect();
        // An empty cell would leave the project's rules in force.
        let text = if lines.is_empty() { "none".into() } else { lines.join("\n") };
        cells.push(Cell { heading: "house_rules".into(), text });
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
