//! Sheets: finds each table by its row of headings, and makes a record of each row below that.

mod headings;
mod record;
mod rows;
mod sniff;

use std::collections::VecDeque;
use std::io::BufRead;

use self::headings::{Table, help};
pub(super) use self::sniff::{is_one_puzzle, separator};
use super::account::{Reason, SetAside};
use super::decode::Decoded;
use super::fields::Fields;
use super::format::is_fence;
use super::keys::Keys;
use super::{Dialect, Item, Part};
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::base::sorting::CompactSort;

/// How many rows of titles may stand above the first headings.
const MAX_TITLE_ROWS: usize = 50;

/// One row of a sheet.
pub(super) struct SheetRow {
    /// As a spreadsheet counts them, from 1.
    pub number: u32,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Default)]
pub(super) struct Cell {
    pub text: String,
    /// The line of the file on which it starts; in a workbook, its row.
    pub line: u32,
    pub is_number: bool,
    /// It is merged with the cell above it, and has that one's text.
    pub is_continued: bool,
    /// It has a formula, and the workbook does not hold its result.
    pub is_uncomputed: bool,
}

/// The records of a sheet.
pub(super) struct Sheet<'a, Rows> {
    rows: Rows,
    file: Place,
    /// None in a workbook.
    dialect: Option<Dialect>,
    keys: Keys<'a>,
    /// The tables that the next row may belong to, from left to right.
    tables: Vec<Table>,
    /// The last row with words that was in no table, which may hold the upper half of some headings.
    above: Option<SheetRow>,
    /// Before any table: how many rows there were, and the fullest, which was most likely meant for the headings.
    title_rows: usize,
    fullest: Option<(usize, Place)>,
    ready: VecDeque<Part>,
    has_ended: bool,
}

pub(super) fn of_csv<'a>(
    input: Decoded<impl BufRead>,
    separator: char,
    file: Place,
    keys: Keys<'a>,
) -> impl Iterator<Item = Part> {
    let dialect = Dialect { separator, has_byte_order_mark: input.has_byte_order_mark };
    Sheet::new(rows::Rows::new(input, separator, file.clone()), file, Some(dialect), keys)
}

impl<'a, Rows: Iterator<Item = Result<SheetRow, Diagnostic>>> Sheet<'a, Rows> {
    pub fn new(rows: Rows, file: Place, dialect: Option<Dialect>, keys: Keys<'a>) -> Self {
        let (tables, ready) = (Vec::new(), VecDeque::new());
        Self { rows, file, dialect, keys, tables, above: None, title_rows: 0, fullest: None, ready, has_ended: false }
    }

    fn take(&mut self, row: SheetRow) {
        let texts = || row.cells.iter().map(|cell| cell.text.trim());
        let is_rule = texts().all(|text| text.chars().all(|mark| mark == '-' || mark == ':'));
        if is_rule || (row.cells.len() == 1 && texts().all(is_fence)) {
            self.tables.iter_mut().for_each(|table| table.follows_gap = texts().all(str::is_empty));
            return;
        }
        let may_be_headings = self.tables.is_empty() || self.tables.iter().any(|table| table.may_end_at(&row));
        let new = if may_be_headings {
            headings::tables_in(&row, self.above.as_ref(), &self.tables, &self.file, &self.keys)
        } else {
            Vec::new()
        };
        for ended in self.tables.extract_if(.., |table| new.iter().any(|other| other.overlaps(table))) {
            self.ready.extend(ended.finish());
        }
        let mut is_in_table = !new.is_empty();
        for table in &mut self.tables {
            table.is_last &= new.iter().all(|other| other.first_column() < table.first_column());
            is_in_table |= table.take(&row, &self.file, self.dialect, &self.keys, &mut self.ready);
        }
        self.tables.extend(new);
        self.tables.compact_sort_by_key(Table::first_column);
        self.tables.iter_mut().rev().skip(1).for_each(|table| table.is_last = false);
        self.outside_tables(&row);
        if self.tables.is_empty() {
            self.title_rows += 1;
            let filled = texts().filter(|text| !text.is_empty()).count();
            if self.fullest.as_ref().is_none_or(|(most, _)| filled > *most) {
                self.fullest = Some((filled, place_of(&row, 0, &self.file)));
            }
        }
        self.above = Some(row).filter(|_| !is_in_table);
    }

    /// Sets aside the cells of a row that no table covers. In CSV one past the last heading is an error of its row.
    fn outside_tables(&mut self, row: &SheetRow) {
        let end = self.tables.last().filter(|_| self.dialect.is_some()).map_or(row.cells.len(), Table::first_column);
        for (column, cell) in row.cells.iter().enumerate().take(end) {
            if !cell.text.trim().is_empty() && !self.tables.iter().any(|table| table.covers(column)) {
                let text = Text { text: cell.text.trim().to_owned(), place: place_of(row, column, &self.file) };
                self.ready.push_back(Part::Aside(SetAside::new(text, Reason::Title)));
            }
        }
    }

    fn end(&mut self) {
        self.has_ended = true;
        if self.tables.is_empty() {
            let place = self.fullest.take().map_or_else(|| self.file.clone(), |(_, place)| place);
            let error = Diagnostic::error("csv", "no row of this sheet holds the headings of a puzzle");
            self.ready = VecDeque::from([Part::Item(Item::Broken(error.at(&place).help(help(&self.keys))))]);
        }
        self.ready.extend(self.tables.drain(..).flat_map(Table::finish));
    }
}

impl<Rows: Iterator<Item = Result<SheetRow, Diagnostic>>> Iterator for Sheet<'_, Rows> {
    type Item = Part;

    fn next(&mut self) -> Option<Part> {
        // Titles wait until it is known that the sheet has a table.
        while !self.has_ended && (self.ready.is_empty() || self.tables.is_empty()) {
            match self.rows.next().filter(|_| self.title_rows < MAX_TITLE_ROWS) {
                Some(Ok(row)) => self.take(row),
                Some(Err(_)) if self.tables.is_empty() => self.title_rows += 1,
                Some(Err(error)) => {
                    self.ready.extend(self.tables.iter_mut().filter_map(|table| table.last.take()).map(record));
                    self.ready.push_back(Part::Item(Item::Broken(error)));
                }
                None => self.end(),
            }
        }
        self.ready.pop_front()
    }
}

fn record(fields: Fields) -> Part {
    Part::Item(Item::Fields(fields))
}

fn place_of(row: &SheetRow, column: usize, file: &Place) -> Place {
    let line = row.cells.get(column).or(row.cells.last()).map_or(row.number, |cell| cell.line);
    Place { line, cell: Some((row.number, column as u32 + 1)), ..file.clone() }
}
