//! Splits lines into rows and cells. The csv crate is not used, since it cannot go on after a quote that never closes.

use std::collections::VecDeque;
use std::io::BufRead;

use super::{Cell, SheetRow};
use crate::base::diagnostic::{Diagnostic, Place};
use crate::input::decode::{self, Decoded, Line};
use crate::input::{MAX_RECORD_BYTES, record_too_long, unreadable_file};

/// Splits lines into rows.
pub(super) struct Rows<R> {
    input: Decoded<R>,
    separator: char,
    file: Place,
    /// Lines that were read in search of a closing quote, and turned out to be rows of their own.
    returned: VecDeque<String>,
    /// The last line that was read, from 1.
    line: u32,
    /// The last row that was read, as a spreadsheet counts them.
    row: u32,
    has_failed: bool,
}

impl<R: BufRead> Rows<R> {
    pub fn new(input: Decoded<R>, separator: char, file: Place) -> Self {
        Self { input, separator, file, returned: VecDeque::new(), line: 0, row: 0, has_failed: false }
    }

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

    fn split(&mut self, mut line: String) -> Result<Vec<Cell>, Diagnostic> {
        let (mut cells, mut start, mut room) = (Vec::new(), 0, MAX_RECORD_BYTES);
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
            cells.push(Cell { text, line: number, ..Cell::default() });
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

impl<R: BufRead> Iterator for Rows<R> {
    type Item = Result<SheetRow, Diagnostic>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.next_line()?;
        // Excel does not count the line that tells it the separator.
        if self.line == 1 && line.as_ref().is_ok_and(|line| line.starts_with("sep=")) {
            return self.next();
        }
        self.row = self.row.saturating_add(1);
        Some(line.and_then(|line| self.split(line)).map(|cells| SheetRow { number: self.row, cells }))
    }
}

enum Quote {
    /// The cell ends at this offset.
    Closes(usize),
    StaysOpen,
    /// More follows the closing mark, so the marks quote a word and not the cell.
    IsText,
}
