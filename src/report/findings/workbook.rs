//! Results as an `.xlsx` workbook: a sheet for each table that was read, with the columns of the CSV report.

use std::io::{self, Write};
use std::sync::Arc;

use rust_xlsxwriter::{Color, Format, FormatAlign, Worksheet, XlsxError};

use super::Sheet;
use crate::base::escape::escape_controls_in_lines;
use crate::tools::validate::Checked;

/// What Excel allows in one cell, and in a sheet's name.
const MAX_CELL_CHARACTERS: usize = 32_767;
const MAX_NAME_CHARACTERS: usize = 31;
/// The sheet of the puzzles that come from no workbook.
const OTHER_PUZZLES: &str = "Puzzles";
const MAX_COLUMN_PIXELS: u32 = 400;

/// A report that is held in memory until it is complete. Every cell of it is text, so none can run as a formula.
pub struct Workbook {
    boxes: Vec<String>,
    pages: Vec<Page>,
}

struct Page {
    /// The file and sheet that its puzzles come from, if that is a workbook, and the headings of their table.
    source: Option<String>,
    headings: Option<Arc<[String]>>,
    name: String,
    sheet: Sheet,
    spool: Vec<u8>,
    has_failed: Vec<bool>,
}

impl Workbook {
    /// An empty report. The names of the `boxes` head the columns of puzzles that come from no spreadsheet.
    pub fn new(boxes: &[String]) -> Self {
        Self { boxes: boxes.to_vec(), pages: Vec::new() }
    }

    /// Adds a row for a result.
    pub fn add(&mut self, checked: &Checked) -> io::Result<()> {
        let place = &checked.puzzle().place;
        let source = place.sheet().and(place.file.as_deref());
        let headings = checked.record.row.as_ref().map(|row| row.headings.clone());
        let is_its_page = |page: &Page| page.source.as_deref() == source && page.headings == headings;
        let index = self.pages.iter().rposition(is_its_page).unwrap_or(self.pages.len());
        if index == self.pages.len() {
            let name = self.new_name(place.sheet().unwrap_or(OTHER_PUZZLES));
            let sheet = Sheet::new(&self.boxes);
            self.pages.push(Page {
                source: source.map(String::from),
                headings,
                name,
                sheet,
                spool: Vec::new(),
                has_failed: Vec::new(),
            });
        }
        let page = &mut self.pages[index];
        page.has_failed.push(!checked.is_ok());
        page.sheet.add(checked, &mut page.spool)
    }

    /// Writes the whole report.
    pub fn finish(self, out: &mut impl Write) -> io::Result<()> {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        for page in &self.pages {
            let rows = page.sheet.rows(page.spool.as_slice()).collect::<io::Result<Vec<_>>>()?;
            page.write(&rows, workbook.add_worksheet()).map_err(io::Error::other)?;
        }
        out.write_all(&workbook.save_to_buffer().map_err(io::Error::other)?)
    }

    /// A name that Excel allows and that no sheet has yet.
    fn new_name(&self, wanted: &str) -> String {
        let wanted = wanted.replace(|mark: char| mark.is_control() || "*?:/\\'".contains(mark), " ");
        let wanted = if wanted.trim().is_empty() || wanted.eq_ignore_ascii_case("history") {
            OTHER_PUZZLES
        } else {
            wanted.trim()
        };
        let numbered = |number: usize| {
            let ending = if number == 1 { String::new() } else { format!(" ({number})") };
            wanted.chars().take(MAX_NAME_CHARACTERS - ending.len()).chain(ending.chars()).collect::<String>()
        };
        let is_new = |name: &String| self.pages.iter().all(|page| page.name.to_lowercase() != name.to_lowercase());
        (1..).map(numbered).find(is_new).unwrap_or_default()
    }
}

impl Page {
    fn write(&self, rows: &[Vec<String>], worksheet: &mut Worksheet) -> Result<(), XlsxError> {
        // `@` keeps a cell text when the user edits it too.
        let plain = Format::new().set_num_format("@").set_align(FormatAlign::Top).set_text_wrap();
        let heading = plain.clone().set_bold();
        let failure = plain.clone().set_background_color(Color::RGB(0xff_c7_ce)).set_font_color(Color::RGB(0x9c_00_06));
        worksheet.set_name(&self.name)?;
        for (index, cells) in rows.iter().enumerate() {
            let format = match index.checked_sub(1) {
                None => &heading,
                Some(result) if self.has_failed[result] => &failure,
                Some(_) => &plain,
            };
            for (column, cell) in (0..=u16::MAX).zip(cells) {
                let mut text = escape_controls_in_lines(cell);
                if let Some((end, _)) = text.char_indices().nth(MAX_CELL_CHARACTERS - 1) {
                    text.replace_range(end.., "…");
                }
                worksheet.write_string_with_format(index as u32, column, text, format)?;
            }
        }
        worksheet.set_freeze_panes(1, 0)?.set_autofit_max_width(MAX_COLUMN_PIXELS).autofit();
        worksheet.autofilter(0, 0, rows.len() as u32 - 1, rows[0].len() as u16 - 1)?;
        Ok(())
    }
}
