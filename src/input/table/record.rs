//! Makes a record of a row of a table.

use std::collections::VecDeque;

use super::headings::Table;
use super::{Cell, SheetRow, place_of, record};
use crate::base::diagnostic::{Diagnostic, Place, Text, column_name};
use crate::base::yaml::{Node, Style, Value};
use crate::input::account::{Reason, SetAside};
use crate::input::fields::Fields;
use crate::input::keys::{Key, Keys};
use crate::input::{Dialect, FORMULA_SIGNS, Item, Part, Row};

/// The headings of the columns that a report adds start with this.
const REPORT_PREFIX: &str = "parlor_";

impl Table {
    /// Takes in a row, and says whether it holds a puzzle of this table.
    pub fn take(
        &mut self,
        row: &SheetRow,
        file: &Place,
        dialect: Option<Dialect>,
        keys: &Keys,
        ready: &mut VecDeque<Part>,
    ) -> bool {
        let start = self.first_column();
        let empty = Cell::default();
        let end = if self.is_last { row.cells.len() } else { row.cells.len().min(start + self.columns.len()) };
        let cells = row.cells.get(start..end).unwrap_or_default();
        let is_filled = |cell: &Cell| cell.is_uncomputed || !cell.text.trim().is_empty();
        if self.fault.is_some() || !cells.iter().any(is_filled) {
            return false;
        }
        let follows_gap = std::mem::take(&mut self.follows_gap);
        if std::mem::take(&mut self.is_new) {
            let texts: Vec<_> = cells.iter().map(|cell| cell.text.trim()).collect();
            if self.take_subheadings(&texts, keys) {
                return true;
            }
        }
        let holds_puzzle =
            |(cell, key): (&Cell, &Option<(Key, u32)>)| is_filled(cell) && key.is_some_and(|(key, _)| key.is_body());
        let is_alone = cells.iter().filter(|cell| is_filled(cell)).count() == 1;
        // One cell after a gap is the title of what follows, or a remark on what came before, unless it could be a puzzle.
        let is_title = is_alone
            && (follows_gap || dialect.is_none())
            && match cells.iter().zip(&self.columns).find(|&pair| holds_puzzle(pair)) {
                Some((cell, key)) => {
                    follows_gap
                        && key.is_some_and(|(key, _)| key.holds_sentences())
                        && !keys.syntaxes.iter().any(|syntax| syntax.reads(&cell.text, keys))
                }
                None => cells.len() < self.columns.len() && dialect.is_some() || cells.len() > self.columns.len(),
            };
        if is_title && let Some(column) = cells.iter().position(is_filled) {
            ready.extend(self.last.take().map(record));
            let text = Text { text: cells[column].text.trim().into(), place: place_of(row, start + column, file) };
            ready.push_back(Part::Aside(SetAside::new(text, Reason::Title)));
            self.follows_gap = true;
            return false;
        }

        let id = self.columns.iter().position(|key| key.is_some_and(|(key, _)| key == Key::ID));
        let goes_on = id.and_then(|id| cells.get(id)).is_some_and(|id| id.is_continued);
        let mut fields = match self.last.take() {
            Some(last) if goes_on => last,
            last => {
                ready.extend(last.map(record));
                self.new_record(row, cells, file, dialect)
            }
        };
        for column in 0..cells.len().max(if dialect.is_none() { self.columns.len() } else { 0 }) {
            let cell = cells.get(column).unwrap_or(&empty);
            if goes_on && cell.is_continued {
                continue;
            }
            if goes_on
                && let Some(whole) =
                    fields.row.as_mut().and_then(|row| row.cells.get_mut(column)).filter(|_| is_filled(cell))
            {
                *whole = format!("{whole}\n{}", cell.text);
            }
            let place = place_of(row, start + column, file);
            if let Some(Dialect { separator, .. }) = dialect.filter(|_| column >= self.columns.len() && is_filled(cell))
            {
                fields.is_placeholder = false;
                let message =
                    format!("this row has {} cells, and there are {} headings", cells.len(), self.columns.len());
                let help = format!("put double quotes around a cell that holds {separator:?}");
                fields.diagnostics.push(Diagnostic::error("csv", message).at(&place).help(help));
                break;
            }
            self.add_cell(column, cell, place, keys, &mut fields);
        }
        let is_puzzle = !fields.is_placeholder;
        self.last = Some(fields);
        is_puzzle
    }

    fn new_record(&mut self, row: &SheetRow, cells: &[Cell], file: &Place, dialect: Option<Dialect>) -> Fields {
        let mut fields = Fields::new(place_of(row, self.first_column(), file));
        fields.diagnostics = std::mem::take(&mut self.warnings);
        // A short row of CSV may be a damaged one, and must not pass for a placeholder.
        fields.is_placeholder = dialect.is_none() || cells.len() >= self.columns.len();
        fields.dialect = dialect;
        fields.row =
            Some(Row { headings: self.headings.clone(), cells: cells.iter().map(|cell| cell.text.clone()).collect() });
        fields
    }

    fn add_cell(&self, column: usize, cell: &Cell, place: Place, keys: &Keys, fields: &mut Fields) {
        let is_filled = !cell.text.trim().is_empty();
        // In a workbook the last box's merged heading leaves no cell to its right.
        let last_box = self
            .columns
            .last()
            .copied()
            .flatten()
            .filter(|(key, _)| key.holds_sentences() && column < self.columns.len() + 2);
        let Some((key, number)) = self.columns.get(column).copied().unwrap_or(last_box) else {
            let heading = self.headings.get(column).filter(|heading| !heading.is_empty());
            let heading = heading.cloned().unwrap_or_else(|| column_name((self.first_column() + column + 1) as u32));
            if is_filled && !heading.starts_with(REPORT_PREFIX) {
                fields.set_note_aside(&Text { text: heading, place }, cell.text.trim(), Reason::Column, keys);
            }
            return;
        };
        if cell.is_uncomputed {
            let error =
                Diagnostic::error("workbook", "this cell has a formula, and the workbook does not hold its result");
            fields.diagnostics.push(error.at(&place).help("open the workbook in a spreadsheet, and save it again"));
        }
        if (is_filled || cell.is_uncomputed) && (key.is_body() || key == Key::ANSWER || key == Key::VERDICT) {
            fields.is_placeholder = false;
        }
        // An apostrophe keeps a spreadsheet from taking a sign for the start of a formula.
        let text = cell.text.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_SIGNS)).unwrap_or(&cell.text);
        let style = match (cell.is_number, fields.dialect) {
            (true, _) => Style::Number,
            (false, Some(_)) => Style::Block,
            (false, None) => Style::Inline,
        };
        fields.set((key, number), Node { place, value: Value::Scalar(text.to_owned()), style });
    }

    /// What is still to be given of the table when it ends.
    pub fn finish(self) -> Option<Part> {
        self.fault.map(|fault| Part::Item(Item::Broken(fault))).or(self.last.map(record))
    }
}
