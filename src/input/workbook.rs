//! Workbooks: `.xlsx` and `.ods`. calamine reads the cells, and each sheet is then taken as a table in CSV is.

mod limits;

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, Xlsx};

use self::limits::Budget;
use super::account::{Reason, SetAside};
use super::format::COMPOUND_FILE;
use super::keys::Keys;
use super::table::{Cell, Sheet, SheetRow};
use super::{Item, Part, unreadable_file};
use crate::base::diagnostic::{Diagnostic, Place};

/// The cells of a sheet that have something in them, by row and column from 0.
type Cells = BTreeMap<(u32, u32), Cell>;

/// The records of every sheet. A sheet with no table of puzzles is set aside, unless no sheet has one.
pub(super) fn parts<'a, R: Read>(
    input: R,
    file: &Place,
    keys: Keys<'a>,
) -> Result<impl Iterator<Item = Part> + use<'a, R>, Diagnostic> {
    let mut bytes = Vec::new();
    input.take(limits::MAX_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable_file)?;
    if bytes.starts_with(COMPOUND_FILE) {
        return Err(protected().note("a workbook in the old .xls format starts in the same way"));
    }
    let sheets = match limits::check(&bytes)? {
        limits::Kind::Xlsx => xlsx(&bytes),
        limits::Kind::Ods { merged } => ods(&bytes, &merged),
    }?;
    let mut tables = Vec::new();
    let mut first_fault = None;
    for (name, cells) in sheets {
        let Some((&(row, column), first)) = cells.first_key_value() else { continue };
        let name = name.replace(['[', ']'], "");
        let file = Place {
            file: Some(format!("{}[{name}]", file.file.as_deref().unwrap_or_default()).into()),
            ..file.clone()
        };
        let start = Place { line: row + 1, cell: Some((row + 1, column + 1)), ..file.clone() };
        let aside = SetAside::labelled(&name, first.text.trim(), start, Reason::Sheet);
        let mut sheet = Sheet::new(rows(cells), file, None, keys.clone()).peekable();
        match sheet.next_if(|part| matches!(part, Part::Item(Item::Broken(error)) if error.code == "csv")) {
            Some(Part::Item(Item::Broken(error))) => {
                first_fault.get_or_insert(error);
                tables.push((Some(Part::Aside(aside)), None));
            }
            _ => tables.push((None, Some(sheet))),
        }
    }
    if let Some(fault) = first_fault.filter(|_| tables.iter().all(|(_, sheet)| sheet.is_none())) {
        return Err(Diagnostic {
            code: "no-table",
            message: "no sheet of this workbook has the headings of a puzzle".into(),
            ..fault
        });
    }
    Ok(tables.into_iter().flat_map(|(aside, sheet)| aside.into_iter().chain(sheet.into_iter().flatten())))
}

/// The rows that have something in them, and one empty row for each gap between those.
fn rows(cells: Cells) -> impl Iterator<Item = Result<SheetRow, Diagnostic>> {
    let mut cells = cells.into_iter().peekable();
    let mut last = 0;
    std::iter::from_fn(move || {
        let number = cells.peek()?.0.0 + 1;
        let mut row = SheetRow { number, cells: Vec::new() };
        if std::mem::replace(&mut last, number) + 1 < number {
            return Some(Ok(row));
        }
        while let Some(((_, column), cell)) = cells.next_if(|((row, _), _)| row + 1 == number) {
            row.cells.resize(column as usize, Cell { line: number, ..Cell::default() });
            row.cells.push(Cell { line: number, ..cell });
        }
        Some(Ok(row))
    })
}

fn xlsx(bytes: &[u8]) -> Result<Vec<(String, Cells)>, Diagnostic> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut budget) = (Vec::new(), Budget::default());
    let names = workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    for name in names.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        let mut cells = Cells::new();
        // Cell by cell, since a whole range has room for every empty cell between its corners too.
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(read) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
            let value = Data::from(read.value);
            let is_uncomputed = read.formula.is_some() && value == Data::Empty;
            add(&mut cells, read.pos, Cell { is_uncomputed, ..cell(&value) }, &mut budget)?;
        }
        drop(reader);
        for merged in workbook.merge_cells_by_sheet_name(&name).map_err(damaged)? {
            merge_down(&mut cells, merged.start, merged.end.0, &mut budget)?;
        }
        sheets.push((name, cells));
    }
    Ok(sheets)
}

fn ods(bytes: &[u8], merged: &[limits::Merged]) -> Result<Vec<(String, Cells)>, Diagnostic> {
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(|error| match error {
        calamine::OdsError::Password => protected(),
        other => damaged(other),
    })?;
    let (mut sheets, mut budget) = (Vec::new(), Budget::default());
    for (index, name) in workbook.sheet_names().into_iter().enumerate() {
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut cells = Cells::new();
        for (row, column, value) in range.used_cells() {
            add(&mut cells, (top + row as u32, left + column as u32), cell(value), &mut budget)?;
        }
        for merged in merged.iter().filter(|merged| merged.sheet == index) {
            merge_down(&mut cells, merged.start, merged.last_row, &mut budget)?;
        }
        sheets.push((name, cells));
    }
    Ok(sheets)
}

fn cell(value: &Data) -> Cell {
    let text = match value {
        Data::DateTime(time) if time.is_datetime() => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => other.to_string().replace("\r\n", "\n"),
    };
    Cell { text, is_number: matches!(value, Data::Int(_) | Data::Float(_)), ..Cell::default() }
}

fn add(cells: &mut Cells, position: (u32, u32), cell: Cell, budget: &mut Budget) -> Result<(), Diagnostic> {
    if cell.text.is_empty() && !cell.is_uncomputed {
        return Ok(());
    }
    budget.spend(position, cell.text.len())?;
    cells.insert(position, cell);
    Ok(())
}

/// Gives the text of a merged cell to each further row that it covers.
fn merge_down(
    cells: &mut Cells,
    (row, column): (u32, u32),
    last_row: u32,
    budget: &mut Budget,
) -> Result<(), Diagnostic> {
    let Some(top) = cells.get(&(row, column)).cloned() else { return Ok(()) };
    (row + 1..=last_row)
        .try_for_each(|below| add(cells, (below, column), Cell { is_continued: true, ..top.clone() }, budget))
}

fn damaged(cause: impl std::fmt::Display) -> Diagnostic {
    let error =
        Diagnostic::error("workbook", "this workbook is damaged, or is some other archive").note(cause.to_string());
    error.help("open it in a spreadsheet, and save it again as .xlsx or .ods")
}

fn protected() -> Diagnostic {
    Diagnostic::error("workbook", "this workbook is protected by a password")
        .help("save a copy with no password, as .xlsx or .ods")
}
