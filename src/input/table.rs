//! CSV and TSV: finds the row of headings, and makes a record of each row below it.

mod rows;

use std::io::BufRead;
use std::sync::Arc;

use self::rows::{Cells, Rows};
use super::decode::Decoded;
use super::fields::Fields;
use super::format::is_fence;
use super::keys::{Key, Keys, Numbered};
use super::{FORMULA_SIGNS, Item, Row};
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::base::yaml::{Node, Style, Value};

/// How many rows of titles may stand above the headings.
const MAX_TITLE_ROWS: usize = 50;

/// The character between cells, if one of the first lines holds headings and at least `min_keys` of them are keys.
pub(super) fn separator(head: &str, min_keys: usize, keys: &Keys) -> Option<char> {
    let mut best: Option<(usize, char)> = None;
    for line in head.lines().take(MAX_TITLE_ROWS) {
        // In a file that may be text, a labelled line or a comment may list keys too.
        if min_keys > 1 && (line.contains(':') || line.starts_with("# ")) {
            continue;
        }
        for separator in ['|', '\t', ';', ','] {
            let found: Vec<_> = line.split(separator).filter_map(|heading| keys.key(heading)).collect();
            let is_heading = found.len() >= min_keys && found.iter().any(|key| key.is_body());
            if is_heading && best.is_none_or(|(most, _)| found.len() >= most) {
                best = Some((found.len(), separator));
            }
        }
    }
    best.map(|(_, separator)| separator)
}

/// The records of a sheet, one a row.
pub(super) struct Table<R> {
    rows: Rows<R>,
    headings: Arc<[String]>,
    /// The key of each column; none for a column of the user's own.
    columns: Vec<Option<Numbered>>,
    /// What there is to say of the headings, which the first record carries.
    warnings: Vec<Diagnostic>,
}

impl<R: BufRead> Table<R> {
    pub fn new(input: Decoded<R>, separator: char, file: Place, keys: Keys) -> Result<Self, Diagnostic> {
        let mut rows = Rows::new(input, separator, file);
        // The fullest row so far is most likely the one that was meant for the headings.
        let mut fullest: Option<(usize, Option<Place>)> = None;
        while (rows.row as usize) < MAX_TITLE_ROWS {
            let Some(row) = rows.next_row() else { break };
            let mut names = Vec::new();
            for (column, (line, text)) in row.unwrap_or_default().into_iter().enumerate() {
                names.push(Text { text: text.trim().into(), place: rows.place(line, column) });
            }
            // Excel does not count the line that tells it the separator.
            if rows.line == 1 && names.first().is_some_and(|name| name.text.starts_with("sep=")) {
                rows.row -= 1;
            }
            let found: Vec<_> = names.iter().filter_map(|name| keys.key(&name.text)).collect();
            if are_headings(&found, names.len()) {
                return Self::with_headings(rows, names, &found, &keys);
            }
            let filled = names.iter().filter(|name| !name.text.is_empty()).count();
            if fullest.as_ref().is_none_or(|(most, _)| filled > *most) {
                fullest = Some((filled, names.first().map(|name| name.place.clone())));
            }
        }
        let place = fullest.and_then(|(_, place)| place).unwrap_or_default();
        let error = Diagnostic::error("csv", "no row of this sheet holds the headings of a puzzle");
        Err(error.at(&place).help(headings_help(&keys)))
    }

    fn with_headings(rows: Rows<R>, names: Vec<Text>, found: &[Key], keys: &Keys) -> Result<Self, Diagnostic> {
        let columns: Vec<_> = names.iter().map(|name| keys.find(&name.text)).collect();
        let has_only_sentences = !found.iter().any(|&key| is_other_body(key));
        let is_relevant = |key: Key| key.is_common() || key.holds_sentences() || !has_only_sentences;
        let unknown = names.iter().zip(&columns).filter(|(_, key)| key.is_none());
        let warnings = unknown.filter_map(|(name, _)| keys.near_miss(name, is_relevant)).collect();
        let headings: Arc<[String]> = names.into_iter().map(|name| name.text).collect();

        // Without this, every row would get the same error.
        if has_only_sentences && let Some((missing, _)) = keys.speakers().find(|(_, key)| !found.contains(key)) {
            let message = format!("this sheet has no column for the {missing} {}", keys.options.container);
            return Err(Diagnostic::error("missing-box", message)
                .at(&rows.place(rows.line, 0))
                .note(format!("its headings are {}", headings.join(", ")))
                .help(headings_help(keys)));
        }
        Ok(Self { rows, headings, columns, warnings })
    }

    /// Empty rows, rules, fences, and the headings again, as in files joined end to end.
    fn is_filler(&self, cells: &Cells) -> bool {
        let texts = || cells.iter().map(|(_, text)| text.trim());
        texts().all(|text| text.chars().all(|mark| mark == '-' || mark == ':'))
            || (cells.len() == 1 && texts().all(is_fence))
            || texts().eq(self.headings.iter().map(String::as_str))
    }

    fn fields(&mut self, cells: Cells) -> Fields {
        let mut fields = Fields::new(self.rows.place(cells[0].0, 0));
        fields.diagnostics = std::mem::take(&mut self.warnings);
        // A short row may be a damaged one, and must not pass for a placeholder.
        fields.is_placeholder = cells.len() >= self.columns.len();
        for (column, (line, text)) in cells.iter().enumerate() {
            let place = self.rows.place(*line, column);
            let is_filled = !text.trim().is_empty();
            match self.columns.get(column) {
                Some(&Some((key, number))) => {
                    if is_filled && (key.is_body() || key == Key::ANSWER || key == Key::VERDICT) {
                        fields.is_placeholder = false;
                    }
                    // An apostrophe keeps a spreadsheet from taking a sign for the start of a formula.
                    let text = text.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_SIGNS)).unwrap_or(text);
                    fields
                        .set((key, number), Node { place, value: Value::Scalar(text.to_owned()), style: Style::Block });
                }
                None if is_filled => {
                    fields.is_placeholder = false;
                    let message =
                        format!("this row has {} cells, and there are {} headings", cells.len(), self.columns.len());
                    let help = format!("put double quotes around a cell that holds {:?}", self.rows.separator);
                    fields.diagnostics.push(Diagnostic::error("csv", message).at(&place).help(help));
                    break;
                }
                _ => {}
            }
        }
        let cells = cells.into_iter().map(|(_, text)| text).collect();
        fields.row = Some(Row { headings: self.headings.clone(), cells });
        fields
    }
}

fn is_other_body(key: Key) -> bool {
    key.is_body() && !key.holds_sentences()
}

/// A title or a group heading may happen to be a key, but a row of headings has more than that.
fn are_headings(found: &[Key], cell_count: usize) -> bool {
    if found.iter().filter(|key| key.holds_sentences()).count() > 1 {
        return true;
    }
    let is_whole_puzzle = matches!(found, [only] if only.starts_puzzle);
    found.iter().any(|&key| is_other_body(key)) && (found.len() > 1 || is_whole_puzzle || cell_count == 1)
}

fn headings_help(keys: &Keys) -> String {
    format!("head the columns {}, or give your own headings under `columns` in parlor.yaml", keys.speaker_names())
}

impl<R: BufRead> Iterator for Table<R> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        loop {
            match self.rows.next_row()? {
                Ok(cells) if self.is_filler(&cells) => {}
                Ok(cells) => return Some(Item::Fields(self.fields(cells))),
                Err(error) => return Some(Item::Broken(error)),
            }
        }
    }
}
