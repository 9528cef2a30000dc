//! The rows of a query as a table, as CSV or as JSON, written as they come.

use std::io::{self, Write};

use serde_json::json;

use super::findings::csv_cell;
use super::table;
use crate::base::sorting::CompactSort;
use crate::base::words::counted;
use crate::tools::facts::Answer;

/// The heading over the ids of a set's puzzles. No variable starts with a small letter.
const ID: &str = "id";
/// A longer cell does not widen its column.
const MAX_COLUMN_WIDTH: usize = 60;

/// How rows are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Aligned columns, and then how many rows there are.
    Table,
    /// CSV with headings.
    Csv,
    /// One object of `variables`, `rows`, `complete` and `notes`.
    Json,
}

/// Writes the answers of one puzzle, or of each puzzle of a set.
pub struct Rows {
    format: Format,
    headings: Vec<String>,
    /// The rows that are yet to be written.
    waiting: Vec<Vec<String>>,
    has_started: bool,
    count: usize,
    /// The widest cell so far of each column, which keeps a table's later rows in line.
    widths: Vec<usize>,
}

impl Rows {
    /// In a set, each row starts with its puzzle's id.
    pub fn new(format: Format, variables: Vec<String>, is_set: bool) -> Self {
        let headings = is_set.then(|| ID.to_owned()).into_iter().chain(variables).collect();
        Self { format, headings, waiting: Vec::new(), has_started: false, count: 0, widths: Vec::new() }
    }

    /// Takes the rows out of an answer. They wait until [`Rows::write`].
    pub fn add(&mut self, id: Option<&str>, answer: &mut Answer) {
        // A program compares strings as they are, so for it `w10` comes before `w2`.
        if self.format == Format::Json {
            answer.rows.compact_sort();
        }
        self.waiting.extend(answer.rows.drain(..).map(|row| id.map(String::from).into_iter().chain(row).collect()));
    }

    /// Writes the rows that wait.
    pub fn write(&mut self, out: &mut impl Write) -> io::Result<()> {
        let mut rows = std::mem::take(&mut self.waiting);
        let earlier = self.count;
        self.count += rows.len();
        // A table with no rows has no use for headings.
        if self.format == Format::Table && rows.is_empty() {
            return Ok(());
        }
        let is_first = !std::mem::replace(&mut self.has_started, true);
        if self.format == Format::Json {
            if is_first {
                write!(out, "{{\n  \"variables\": {},\n  \"rows\": [", json!(self.headings))?;
            }
            for (index, row) in rows.iter().enumerate() {
                write!(out, "{}\n    {}", if earlier + index == 0 { "" } else { "," }, json!(row))?;
            }
            return Ok(());
        }
        if self.headings.is_empty() {
            return Ok(());
        }
        if is_first {
            rows.insert(0, self.headings.clone());
        }
        if self.format == Format::Table {
            return out.write_all(table::aligned_to(&rows, &mut self.widths, MAX_COLUMN_WIDTH).concat().as_bytes());
        }
        let mut sheet = csv::Writer::from_writer(out);
        for row in rows {
            sheet.write_record(row.iter().map(|cell| csv_cell(cell)))?;
        }
        sheet.flush()
    }

    /// Writes the rest. `notes` say why rows may be missing, and there are none if the rows are complete.
    ///
    /// CSV has no room for them.
    pub fn finish(mut self, notes: &[String], out: &mut impl Write) -> io::Result<()> {
        self.write(out)?;
        let is_complete = notes.is_empty();
        let yes_or_no = match (self.count, is_complete) {
            (0, true) => "no",
            (0, false) => "not known",
            _ => "yes",
        };
        match self.format {
            Format::Json => {
                let end = if self.count == 0 { "" } else { "\n  " };
                writeln!(out, "{end}],\n  \"complete\": {is_complete},\n  \"notes\": {}\n}}", json!(notes))
            }
            Format::Csv if self.headings.is_empty() => writeln!(out, "holds\n{yes_or_no}"),
            Format::Csv => Ok(()),
            Format::Table => {
                if self.headings.is_empty() {
                    writeln!(out, "{yes_or_no}")?;
                } else {
                    let gap = if self.count == 0 { "" } else { "\n" };
                    let more = if is_complete { "" } else { ", and there may be more" };
                    writeln!(out, "{gap}{}{more}.", counted(self.count, "row"))?;
                }
                notes.iter().try_for_each(|note| writeln!(out, "{note}"))
            }
        }
    }
}
