//! The limits on a workbook. A small file can unpack to any size, and calamine would hold all of it.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{damaged, protected};
use crate::base::diagnostic::Diagnostic;

/// The most that a workbook may hold, packed or unpacked, and the most text that its cells may have.
pub(super) const MAX_BYTES: u64 = 64 << 20;
/// The most cells, counted from the left edge of a row to its last cell with something in it.
const MAX_CELLS: u64 = 2_000_000;
/// Pictures are never unpacked, so they do not count.
const PICTURES: [&str; 2] = ["xl/media/", "Pictures/"];

pub(super) enum Kind {
    Xlsx,
    /// calamine does not tell which of its cells are merged.
    Ods {
        merged: Vec<Merged>,
    },
}

/// A cell that is merged with some below it. Sheets, rows and columns count from 0.
pub(super) struct Merged {
    pub sheet: usize,
    pub start: (u32, u32),
    pub last_row: u32,
}

/// What the cells of a workbook have used so far.
#[derive(Default)]
pub(super) struct Budget {
    cells: u64,
    bytes: u64,
    last: Option<(u32, u32)>,
}

impl Budget {
    pub fn spend(&mut self, (row, column): (u32, u32), bytes: usize) -> Result<(), Diagnostic> {
        let counted =
            self.last.filter(|&(last_row, last)| last_row == row && last < column).map_or(0, |(_, last)| last + 1);
        self.cells += u64::from(column - counted) + 1;
        self.bytes += bytes as u64;
        self.last = Some((row, column));
        if self.cells > MAX_CELLS || self.bytes > MAX_BYTES || row == u32::MAX { Err(too_large()) } else { Ok(()) }
    }
}

/// Unpacks the archive to nowhere, since the sizes that it states may be false.
pub(super) fn check(bytes: &[u8]) -> Result<Kind, Diagnostic> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(too_large());
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = MAX_BYTES;
    for index in 0..archive.len() {
        if archive.by_index_raw(index).map_err(damaged)?.encrypted() {
            return Err(protected());
        }
        let part = archive.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        if name.ends_with(".xml") || !PICTURES.iter().any(|folder| name.starts_with(folder)) {
            let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
            room = room.checked_sub(size).ok_or_else(too_large)?;
        }
    }
    match archive.by_name("content.xml") {
        Ok(content) => Ok(Kind::Ods { merged: measure_ods(BufReader::new(content))? }),
        Err(_) => Ok(Kind::Xlsx),
    }
}

/// In this format one element may stand for a million rows, so its cells are counted before they are read.
fn measure_ods(content: impl BufRead) -> Result<Vec<Merged>, Diagnostic> {
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let (mut merged, mut buffer) = (Vec::new(), Vec::new());
    let (mut sheet, mut row, mut column) = (0, 0_u64, 0_u64);
    let (mut rows, mut columns, mut is_filled) = (1_u64, 1_u64, false);
    // The sheet's size so far, and what the sheets before it and all the text come to.
    let (mut height, mut width, mut earlier_cells, mut bytes) = (0_u64, 0_u64, 0_u64, 0_u64);
    loop {
        buffer.clear();
        let mut text = 0;
        // What is encrypted is no XML, and calamine will say that it has a password.
        match reader.read_event_into(&mut buffer).unwrap_or(Event::Eof) {
            Event::Eof => return Ok(merged),
            Event::Start(element) => match element.name().as_ref() {
                "table:table-row" => (rows, column) = (count(&element, "table:number-rows-repeated"), 0),
                "table:table-cell" | "table:covered-table-cell" => {
                    columns = count(&element, "table:number-columns-repeated");
                    is_filled = element.attributes().flatten().any(|attribute| {
                        attribute.key.as_ref().contains("value") || attribute.key.as_ref() == "table:formula"
                    });
                    text = if is_filled { element.len() as u64 } else { 0 };
                    let spanned = count(&element, "table:number-rows-spanned");
                    if spanned > 1 {
                        merged.push(Merged {
                            sheet,
                            start: (row as u32, column as u32),
                            last_row: (row + spanned - 1) as u32,
                        });
                    }
                }
                "text:s" => text = count(&element, "text:c"),
                _ => {}
            },
            Event::Text(words) => text = words.len() as u64,
            Event::CData(words) => text = words.len() as u64,
            Event::GeneralRef(_) => text = 1,
            Event::End(element) => match element.name().as_ref() {
                "table:table-row" => (row, rows) = (row + rows, 1),
                "table:table-cell" | "table:covered-table-cell" => {
                    column += std::mem::replace(&mut columns, 1);
                    if std::mem::take(&mut is_filled) {
                        (height, width) = (row + rows, width.max(column));
                    }
                }
                "table:table" => {
                    earlier_cells += height * width;
                    (sheet, row, height, width) = (sheet + 1, 0, 0, 0);
                }
                _ => {}
            },
            _ => {}
        }
        bytes = bytes.saturating_add(if is_filled { text.saturating_mul(rows * columns) } else { 0 });
        if bytes > MAX_BYTES || earlier_cells.saturating_add(height.saturating_mul(width)) > MAX_CELLS {
            return Err(too_large());
        }
    }
}

/// An attribute that says how many times something stands; 1 if there is none.
fn count(element: &BytesStart, name: &str) -> u64 {
    let attribute = element.try_get_attribute(name).ok().flatten();
    attribute.and_then(|attribute| attribute.value.parse::<u64>().ok()).map_or(1, |count| count.min(1 << 24))
}

fn too_large() -> Diagnostic {
    Diagnostic::error("limit", "this workbook is past the limit of 64 MB unpacked, or of two million cells")
        .help("split it, or save a large sheet as CSV, which has no limit")
}
