//! Boxes in a table, with a row or a column for each.

use std::ops::Range;

use super::labels::{self, Ending, Label, Strictness};
use super::scan::Scan;
use crate::family::speakers::boxes::statements;
use crate::input::account::{Reason, SetAside};
use crate::input::keys::Keys;
use crate::input::sentences::trimmed;
use crate::input::text::{Line, Span, is_ornament};
use crate::input::words::{WORDS, bare};

pub(super) enum Table {
    /// A row for each box. It has the headings, if any, and the label of the last row.
    Rows { headings: Vec<String>, last: Option<Label> },
    /// For each column, the label that heads it.
    Columns(Vec<Option<Label>>),
}

/// The label of a row that is one box's.
pub(super) fn label_of_row(line: &Line, keys: &Keys) -> Option<Label> {
    line.cells()?.into_iter().find_map(|cell| label_in(line, cell, keys))
}

fn label_in(line: &Line, cell: Range<usize>, keys: &Keys) -> Option<Label> {
    let label = labels::at(line.text(), cell.clone(), keys)?;
    Some(label).filter(|label| label.end >= cell.end && label.ending != Ending::Verb)
}

/// Takes in a line if it is a row of a table, and says whether it was.
pub(super) fn row(scan: &mut Scan, index: usize) -> bool {
    let line = &scan.lines[index];
    let has_columns = matches!(scan.table, Some(Table::Columns(_)));
    let by_spaces =
        || Some(aligned_cells(line)).filter(|cells| cells.len() > 1 && (has_columns || scan.entries.is_empty()));
    let (cells, is_ruled) = match line.cells() {
        Some(cells) => (cells, true),
        None => (by_spaces().unwrap_or_default(), false),
    };
    // `blue`, a tab and a statement is a plain label.
    if cells.is_empty() || (scan.strictness == Strictness::Plain && !(line.text().contains('|') || cells.len() > 2)) {
        scan.table = None;
        return false;
    }
    let labels: Vec<_> = cells.iter().map(|cell| label_in(line, cell.clone(), scan.keys)).collect();
    let box_count = scan.keys.options.boxes.len();
    let heads_columns = (0..box_count).all(|wanted| labels.iter().flatten().any(|label| label.index == wanted));
    match scan.table.take() {
        _ if heads_columns => {
            for (label, cell) in labels.iter().zip(&cells) {
                label.iter().for_each(|label| scan.open(label.clone(), Span { line: index, range: cell.clone() }));
            }
            scan.table = Some(Table::Columns(labels));
        }
        Some(Table::Columns(headings)) if cells.len() == headings.len() || is_ruled && cells.len() < headings.len() => {
            row_under_boxes(scan, index, &cells, &headings);
            scan.table = Some(Table::Columns(headings));
            return true;
        }
        Some(Table::Columns(_)) => return false,
        table if is_ruled => {
            let (headings, last) = match table {
                Some(Table::Rows { headings, last }) => (headings, last),
                _ => (Vec::new(), None),
            };
            let named = labels.iter().flatten().min_by_key(|label| label.is_by_place).cloned();
            let Some(mut label) = named.or(last.filter(|_| cells[0].is_empty())) else {
                return heads_rows(scan, index, &cells);
            };
            label.is_misplaced |= labels.iter().flatten().any(|other| other.index != label.index);
            let statements = cells.iter().zip(&labels).map(|(cell, label)| label.is_none().then(|| cell.clone()));
            row_of_box(scan, index, &label, statements.collect(), &headings);
            scan.table = Some(Table::Rows { headings, last: Some(label) });
            return true;
        }
        _ => return false,
    }
    scan.frame.push(Span { line: index, range: line.all() });
    true
}

/// Takes in the headings above a row for each box.
fn heads_rows(scan: &mut Scan, index: usize, cells: &[Range<usize>]) -> bool {
    let line = &scan.lines[index];
    let next_row = scan.lines[index + 1..].iter().take(2).find(|next| !next.is_ornament());
    let is_heading = |cell: &Range<usize>| line.text()[cell.clone()].split(' ').count() < 4;
    if !scan.entries.is_empty()
        || !cells.iter().all(is_heading)
        || next_row.and_then(|next| label_of_row(next, scan.keys)).is_none()
    {
        return false;
    }
    let headings = cells.iter().map(|cell| line.text()[cell.clone()].to_owned()).collect();
    scan.table = Some(Table::Rows { headings, last: None });
    scan.frame.push(Span { line: index, range: line.all() });
    true
}

/// `cells` has none for those that hold the label.
fn row_of_box(scan: &mut Scan, index: usize, label: &Label, cells: Vec<Option<Range<usize>>>, headings: &[String]) {
    let line = &scan.lines[index];
    let nowhere = Span { line: index, range: 0..0 };
    let first_cell = cells.iter().flatten().next().map_or(line.all().end, |cell| cell.start);
    scan.open(label.clone(), Span { line: index, range: if label.is_misplaced { line.all() } else { 0..first_cell } });
    let mut number = label.number;
    let mut read_to = 0;
    for (column, cell) in cells.into_iter().enumerate() {
        let Some(cell) = cell.filter(|cell| !is_ornament(&line.text()[cell.clone()])) else { continue };
        let heading = headings.get(column).map_or("", String::as_str);
        let text = &line.text()[cell.clone()];
        scan.frame.push(Span { line: index, range: read_to..cell.start });
        read_to = cell.end;
        if let Some(stated) = statement_label(text) {
            number = stated;
            scan.frame.push(Span { line: index, range: cell });
        } else if holds_statements(heading, text, scan.keys) {
            let number = statement_label(heading).filter(|&stated| stated > 0).unwrap_or(number);
            scan.open(Label { number, ..label.clone() }, nowhere.clone());
            scan.words(index, cell, true);
        } else {
            add_note(scan, heading, Span { line: index, range: cell });
        }
    }
    scan.frame.push(Span { line: index, range: read_to..line.text().len() });
}

fn row_under_boxes(scan: &mut Scan, index: usize, cells: &[Range<usize>], headings: &[Option<Label>]) {
    let line = &scan.lines[index];
    let own_cell = cells.iter().zip(headings).find(|(_, label)| label.is_none());
    let row_heading = own_cell.map_or("", |(cell, _)| &line.text()[cell.clone()]);
    for (cell, label) in cells.iter().zip(headings) {
        let span = Span { line: index, range: cell.clone() };
        match label {
            Some(label) if holds_statements(row_heading, &line.text()[cell.clone()], scan.keys) => {
                // The rows of one column may be the lines of one wrapped statement, so they share an entry.
                let entry = scan.entries.iter().rposition(|entry| entry.index == label.index);
                let entry = entry.map(|entry| scan.entries.remove(entry));
                scan.entries.extend(entry);
                scan.reopen();
                scan.add(index, cell.clone(), !row_heading.is_empty());
            }
            Some(_) => add_note(scan, row_heading, span),
            None if Some(cell) == own_cell.map(|(cell, _)| cell) => scan.frame.push(span),
            None => {}
        }
    }
}

fn add_note(scan: &mut Scan, heading: &str, span: Span) {
    let cell = scan.lines[span.line].slice(span.range.clone());
    scan.notes.push(SetAside::labelled(heading, &cell.text, cell.place, Reason::Column));
    scan.frame.push(span);
}

fn statement_label(text: &str) -> Option<u32> {
    WORDS.boxes.statement_label(bare(text).split(' ').filter(|word| !word.is_empty()))
}

/// Whether a cell is a statement, given the heading of its column or row.
fn holds_statements(heading: &str, cell: &str, keys: &Keys) -> bool {
    let words = bare(heading);
    if words.split(' ').any(|word| WORDS.boxes.note_words.has(word)) {
        return false;
    }
    let is_for_statements =
        |word: &str| [&WORDS.boxes.verbs, &WORDS.boxes.statement_words].iter().any(|list| list.has(word));
    words.is_empty()
        || statement_label(heading).is_some()
        || words.split(' ').any(is_for_statements)
        || statements::reads(cell, keys)
}

/// The parts of a line that runs of spaces set apart.
fn aligned_cells(line: &Line) -> Vec<Range<usize>> {
    let mut start = 0;
    let mut cells = Vec::new();
    for part in line.text().split("  ") {
        cells.push(trimmed(line.text(), start..start + part.len()));
        start += part.len() + 2;
    }
    cells.retain(|cell| !cell.is_empty());
    cells
}
