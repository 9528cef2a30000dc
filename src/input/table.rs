//! CSV and TSV. Rows are split here and not by the csv crate, which cannot go on after a quote that never closes.

use std::collections::VecDeque;
use std::io::BufRead;
use std::sync::Arc;

use super::decode::{self, Decoded, Line};
use super::draft::Draft;
use super::format::is_fence;
use super::keys::{Key, Numbered};
use super::{FORMULA_SIGNS, MAX_RECORD_BYTES, Options, Record, Row, record_too_long, unreadable_file};
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::base::yaml::{Node, Style, Value};

/// How many rows of titles may stand above the headings.
const MAX_TITLE_ROWS: usize = 50;

/// The character between cells, if one of the first lines holds headings and at least `least` of them are keys.
pub(super) fn separator(head: &str, least: usize, options: &Options) -> Option<char> {
    let score = |line: &str, separator: char| {
        let keys: Vec<_> = line.split(separator).filter_map(|heading| options.key(heading)).collect();
        // In a file that may be text, a labelled line or a comment may list keys too.
        let is_label = least > 1 && (line.contains(':') || line.starts_with("# "));
        let is_heading = keys.len() >= least && keys.iter().any(|(key, _)| key.is_body()) && !is_label;
        is_heading.then_some((keys.len(), separator))
    };
    let scores = head.lines().take(MAX_TITLE_ROWS).flat_map(|line| ['|', '\t', ';', ','].map(|mark| score(line, mark)));
    scores.flatten().max_by_key(|&(keys, _)| keys).map(|(_, separator)| separator)
}

/// The cells of a row, each with the line that it starts on.
type Cells = Vec<(u32, String)>;

/// Splits lines into rows.
struct Rows<R> {
    input: Decoded<R>,
    separator: char,
    file: Place,
    /// Lines that were read in search of a closing quote, and turned out to be rows of their own.
    returned: VecDeque<String>,
    line: u32,
    row: u32,
    has_failed: bool,
}

impl<R: BufRead> Rows<R> {
    fn next_line(&mut self) -> Option<Result<String, Diagnostic>> {
        let mut bytes = Vec::new();
        let line = match self.returned.pop_front() {
            Some(line) => Ok(line),
            None if self.has_failed => return None,
            None => match self.input.line(&mut bytes, MAX_RECORD_BYTES) {
                Ok(Line::Read) => Ok(decode::text(&bytes).into_owned()),
                Ok(Line::TooLong) => Err(record_too_long("row")),
                Ok(Line::EndOfFile) => return None,
                Err(error) => {
                    self.has_failed = true;
                    Err(unreadable_file(error))
                }
            },
        };
        self.line = self.line.saturating_add(1);
        Some(line.map_err(|error| error.at(&Place { line: self.line, ..self.file.clone() })))
    }

    fn place(&self, line: u32, column: usize) -> Place {
        Place { line, cell: Some((self.row, column as u32 + 1)), ..self.file.clone() }
    }

    fn next_row(&mut self) -> Option<Result<Cells, Diagnostic>> {
        let line = self.next_line()?;
        self.row = self.row.saturating_add(1);
        Some(line.and_then(|line| self.split(line)))
    }

    fn split(&mut self, mut line: String) -> Result<Cells, Diagnostic> {
        let (mut cells, mut start, mut room) = (Cells::new(), 0, MAX_RECORD_BYTES);
        loop {
            let (number, rest) = (self.line, &line[start..]);
            let mut text = String::new();
            let quoted = rest.trim_start_matches(' ').strip_prefix('"');
            let end = match quoted.map(|inside| (inside.len(), self.close_quote(inside, &mut text))) {
                Some((length, Quote::Closes(end))) => line.len() - length + end,
                Some((_, Quote::StaysOpen)) => {
                    let end;
                    (line, end) = self.quote_over_lines(&mut text, &mut room).ok_or_else(|| {
                        Diagnostic::error("csv", "the quotation mark that opens this cell never closes")
                            .at(&self.place(number, cells.len()))
                            .help("put one at the end of the cell too, and double any inside it")
                    })?;
                    end
                }
                None | Some((_, Quote::IsText)) => {
                    let length = rest.find(self.separator).unwrap_or(rest.len());
                    rest[..length].clone_into(&mut text);
                    start + length
                }
            };
            cells.push((number, text));
            if end == line.len() {
                return Ok(cells);
            }
            start = end + 1;
        }
    }

    /// Adds to `text` the part of a quoted cell that lies on one line.
    fn close_quote(&self, line: &str, text: &mut String) -> Quote {
        let mut rest = line;
        while let Some((before, after)) = rest.split_once('"') {
            text.push_str(before);
            let Some(after) = after.strip_prefix('"') else {
                let after = after.trim_start_matches(' ');
                let ends_cell = after.is_empty() || after.starts_with(self.separator);
                return if ends_cell { Quote::Closes(line.len() - after.len()) } else { Quote::IsText };
            };
            text.push('"');
            rest = after;
        }
        text.push_str(rest);
        Quote::StaysOpen
    }

    /// Reads on to the line where a cell closes, and gives that line and the cell's end in it.
    fn quote_over_lines(&mut self, text: &mut String, room: &mut usize) -> Option<(String, usize)> {
        let mut passed = Vec::new();
        while let Some(Ok(line)) = self.next_line() {
            text.push('\n');
            *room = room.saturating_sub(line.len() + 1);
            match self.close_quote(&line, text) {
                Quote::Closes(end) => return Some((line, end)),
                Quote::StaysOpen if *room > 0 => passed.push(line),
                Quote::StaysOpen | Quote::IsText => {
                    passed.push(line);
                    break;
                }
            }
        }
        self.line -= passed.len() as u32;
        passed.into_iter().rev().for_each(|line| self.returned.push_front(line));
        None
    }
}

enum Quote {
    /// The cell ends at this offset.
    Closes(usize),
    StaysOpen,
    /// More follows the closing mark, so the marks quote a word and not the cell.
    IsText,
}

/// The records of a sheet, one a row.
pub(super) struct Table<'a, R> {
    rows: Rows<R>,
    headings: Arc<[String]>,
    keys: Vec<Option<Numbered>>,
    /// What there is to say of the headings, which the first record carries.
    warnings: Vec<Diagnostic>,
    options: &'a Options,
}

impl<'a, R: BufRead> Table<'a, R> {
    pub fn new(input: Decoded<R>, separator: char, file: Place, options: &'a Options) -> Result<Self, Diagnostic> {
        let mut rows = Rows { input, separator, file, returned: VecDeque::new(), line: 0, row: 0, has_failed: false };
        let mut best: Option<(usize, Vec<Text>)> = None;
        while (rows.row as usize) < MAX_TITLE_ROWS {
            let Some(row) = rows.next_row() else { break };
            let cells = row.unwrap_or_default().into_iter().enumerate();
            let names: Vec<_> = cells
                .map(|(column, (line, text))| Text { text: text.trim().into(), place: rows.place(line, column) })
                .collect();
            // Excel does not count the line that tells it the separator.
            rows.row -= u32::from(rows.line == 1 && names.first().is_some_and(|name| name.text.starts_with("sep=")));
            let keys: Vec<_> = names.iter().map(|name| options.key(&name.text)).collect();
            let known = || keys.iter().flatten().map(|&(key, _)| key);
            let boxes = known().filter(|key| matches!(key, Key::Box(_))).count();
            let has_other_body = known().any(|key| key.is_body() && !matches!(key, Key::Box(_)));
            // A title or a group heading may happen to be a key, but a row of headings has more than that.
            let is_sure = known().count() > 1 || known().eq([Key::Undead]) || names.len() == 1;
            if boxes > 1 || (has_other_body && is_sure) {
                let strangers = names.iter().zip(&keys).filter(|(_, key)| key.is_none());
                let matter = |key: Key| key.is_common() || has_other_body || matches!(key, Key::Box(_));
                let warnings = strangers.filter_map(|(name, _)| options.near_miss(name, matter)).collect();
                let headings = names.into_iter().map(|name| name.text).collect();
                let table = Self { rows, headings, keys, warnings, options };
                return if has_other_body { Ok(table) } else { table.with_every_box() };
            }
            let filled = names.iter().filter(|name| !name.text.is_empty()).count();
            if best.as_ref().is_none_or(|(most, _)| filled > *most) {
                best = Some((filled, names));
            }
        }
        let names = best.map(|(_, names)| names).unwrap_or_default();
        let error = Diagnostic::error("csv", "no row of this sheet holds the headings of a puzzle");
        let error = names.first().map_or(error.clone(), |name| error.at(&name.place));
        Err(error.help(headings_help(options)))
    }

    /// Without this, every row would get the same error.
    fn with_every_box(self) -> Result<Self, Diagnostic> {
        let is_missing = |&index: &usize| !self.keys.iter().flatten().any(|&(key, _)| key == Key::Box(index));
        let Some(missing) = (0..self.options.boxes.len()).find(is_missing) else { return Ok(self) };
        let message =
            format!("this sheet has no column for the {} {}", self.options.boxes[missing], self.options.container);
        Err(Diagnostic::error("missing-box", message)
            .at(&self.rows.place(self.rows.line, 0))
            .note(format!("its headings are {}", self.headings.join(", ")))
            .help(headings_help(self.options)))
    }

    /// Empty rows, rules, fences, and the headings again, as in files joined end to end.
    fn is_filler(&self, cells: &Cells) -> bool {
        let texts = || cells.iter().map(|(_, text)| text.trim());
        texts().all(|text| text.chars().all(|mark| mark == '-' || mark == ':'))
            || (cells.len() == 1 && texts().all(is_fence))
            || texts().eq(self.headings.iter().map(String::as_str))
    }

    fn record(&mut self, cells: Cells) -> Record {
        let mut draft = Draft::new(self.rows.place(cells[0].0, 0), self.options);
        draft.diagnostics = std::mem::take(&mut self.warnings);
        let mut is_placeholder = true;
        for (column, (line, text)) in cells.iter().enumerate() {
            let (place, is_filled) = (self.rows.place(*line, column), !text.trim().is_empty());
            match self.keys.get(column) {
                Some(&Some(key)) => {
                    is_placeholder &= !(is_filled && (key.0.is_body() || matches!(key.0, Key::Answer | Key::Verdict)));
                    // An apostrophe keeps a spreadsheet from taking a sign for the start of a formula.
                    let text = text.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_SIGNS)).unwrap_or(text);
                    draft.set(key, Node { place, value: Value::Scalar(text.to_owned()), style: Style::Block });
                }
                None if is_filled => {
                    is_placeholder = false;
                    let message =
                        format!("this row has {} cells, and there are {} headings", cells.len(), self.keys.len());
                    let help = format!("put double quotes around a cell that holds {:?}", self.rows.separator);
                    draft.diagnostics.push(Diagnostic::error("csv", message).at(&place).help(help));
                    break;
                }
                _ => {}
            }
        }
        let mut record = draft.finish();
        // A section's title, or a puzzle that has only a name so far. A short row may be a damaged one.
        record.puzzle.skip |= is_placeholder && cells.len() >= self.keys.len();
        let cells = cells.into_iter().map(|(_, text)| text).collect();
        Record { row: Some(Row { headings: self.headings.clone(), cells }), ..record }
    }
}

fn headings_help(options: &Options) -> String {
    format!("head the columns {}, or give your own headings under `columns` in parlor.yaml", options.boxes.join(", "))
}

impl<R: BufRead> Iterator for Table<'_, R> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        loop {
            match self.rows.next_row()? {
                Ok(cells) if self.is_filler(&cells) => {}
                Ok(cells) => return Some(self.record(cells)),
                Err(error) => return Some(Record::broken(error)),
            }
        }
    }
}
