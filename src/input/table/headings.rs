//! Tells a row of headings from a row of values, and what stands under each heading.

use std::ops::Range;
use std::sync::Arc;

use super::{SheetRow, place_of};
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::input::fields::Fields;
use crate::input::keys::{Key, Keys, Numbered};
use crate::input::words::{WORDS, bare};

/// A cell with more words than this is no heading of a column that holds a puzzle.
const MAX_HEADING_WORDS: usize = 4;

/// Some columns of a sheet, from their headings down to the next ones.
pub(super) struct Table {
    /// The index of its first column in the sheet.
    start: usize,
    pub headings: Arc<[String]>,
    /// The key of each column; none for a column of the user's own.
    pub columns: Vec<Option<Numbered>>,
    /// Which columns have no heading of their own, and go on from a box's.
    pub continued: Vec<bool>,
    /// No table stands to its right, so the rest of each row is its own.
    pub is_last: bool,
    /// What there is to say of the headings, which the first record carries.
    pub warnings: Vec<Diagnostic>,
    /// Why none of its rows can be read.
    pub fault: Option<Diagnostic>,
    /// The last record, which the next row may go on with. None before the first.
    pub last: Option<Fields>,
    pub is_new: bool,
    pub follows_gap: bool,
}

/// The tables that a row heads. Below the first headings of a sheet it takes more to be sure of that.
pub(super) fn tables_in(
    row: &SheetRow,
    above: Option<&SheetRow>,
    earlier: &[Table],
    file: &Place,
    keys: &Keys,
) -> Vec<Table> {
    let mut names: Vec<_> = (0..row.cells.len())
        .map(|column| Text { text: row.cells[column].text.trim().into(), place: place_of(row, column, file) })
        .collect();
    // `id` may be merged over two rows, beside a heading such as "Statements" over the boxes.
    for (name, cell) in
        names.iter_mut().zip(above.filter(|above| above.number + 1 == row.number).map_or(&[][..], |above| &above.cells))
    {
        if name.text.is_empty() && keys.key(&cell.text).is_some_and(Key::is_common) {
            name.text = cell.text.trim().into();
        }
    }
    let mut columns: Vec<_> = names.iter().map(|name| keys.find(&name.text)).collect();
    if let Some(above) = above.filter(|above| above.number + 1 == row.number) {
        mark_groups_of_notes(above, &mut names, &mut columns);
    }
    let mut tables = Vec::new();
    for group in groups(&names, &columns, earlier, keys) {
        let mut found: Vec<_> = Vec::new();
        for &(key, _) in columns[group.clone()].iter().flatten() {
            found.extend(Some(key).filter(|key| !found.contains(key)));
        }
        let is_sure = earlier.is_empty()
            || is_whole(&found, keys)
            || found.iter().filter(|key| key.holds_sentences()).count() > 1 && found.len() > 2;
        if is_sure && are_headings(&found, names.len()) {
            tables.push(Table::new(group, &names, &columns, &found, keys));
        }
    }
    if let Some(last) = tables.last_mut() {
        last.is_last = true;
    }
    tables
}

/// Where a box has several columns, takes those under a heading such as "Old wording" for the user's own.
fn mark_groups_of_notes(above: &SheetRow, names: &mut [Text], columns: &mut [Option<Numbered>]) {
    let (mut group, mut notes, mut statements) = (("", false), Vec::new(), Vec::new());
    for (column, key) in columns.iter().enumerate() {
        if let Some(heading) = above.cells.get(column).map(|cell| cell.text.trim()).filter(|text| !text.is_empty()) {
            group = (heading, bare(heading).split(' ').any(|word| WORDS.boxes.note_words.has(word)));
        }
        match (key.map(|(key, _)| key).filter(|key| key.holds_sentences()), group) {
            (Some(key), (heading, true)) => notes.push((column, key, heading)),
            (Some(key), _) if !statements.contains(&key) => statements.push(key),
            _ => {}
        }
    }
    for (column, _, heading) in notes.into_iter().filter(|(_, key, _)| statements.contains(key)) {
        names[column].text = format!("{heading} {}", names[column].text);
        columns[column] = None;
    }
}

/// Cuts a row of headings where a second table starts beside a whole one, or beside the rows of an earlier one.
fn groups(names: &[Text], columns: &[Option<Numbered>], earlier: &[Table], keys: &Keys) -> Vec<Range<usize>> {
    let keys_in = |range: Range<usize>| columns[range].iter().flatten().map(|&(key, _)| key).collect::<Vec<_>>();
    let first_key = columns.iter().position(Option::is_some).unwrap_or(0);
    // Headings that start far to the right may stand beside the rows of an earlier table.
    let mut start = names[..first_key]
        .iter()
        .rposition(|name| name.text.is_empty())
        .filter(|&gap| gap > 0)
        .map_or(0, |gap| gap + 1);
    let mut groups = Vec::new();
    for column in first_key + 1..names.len() {
        let follows_gap = names[column - 1].text.is_empty() && !names[column].text.is_empty();
        let is_second_id =
            columns[column].is_some_and(|(key, _)| key == Key::ID) && keys_in(start..column).contains(&Key::ID);
        let is_beside_earlier = earlier.iter().any(|table| table.start >= start && table.end() < column);
        if (follows_gap || is_second_id)
            && (is_beside_earlier || is_whole(&keys_in(start..column), keys))
            && is_whole(&keys_in(column..names.len().min(column + 64)), keys)
        {
            groups.push(start..column);
            start = column;
        }
    }
    groups.push(start..names.len());
    groups
}

fn is_other_body(key: Key) -> bool {
    key.is_body() && !key.holds_sentences()
}

/// Whether some keys are enough for a puzzle, and too many for chance.
fn is_whole(found: &[Key], keys: &Keys) -> bool {
    let is_other = found.iter().any(|&key| is_other_body(key))
        && found.len() > 1
        && !found.iter().any(|key| key.holds_sentences());
    is_other || keys.speakers().all(|(_, key)| found.contains(&key))
}

/// A title or a group heading may happen to be a key, but a row of headings has more than that.
fn are_headings(found: &[Key], cell_count: usize) -> bool {
    if found.iter().filter(|key| key.holds_sentences()).count() > 1 {
        return true;
    }
    let is_whole_puzzle = matches!(found, [only] if only.starts_puzzle || (only.is_numbered && !only.may_be_list));
    found.iter().any(|&key| is_other_body(key)) && (found.len() > 1 || is_whole_puzzle || cell_count == 1)
}

pub(super) fn help(keys: &Keys) -> String {
    format!("head the columns {}, or give your own headings under `columns` in parlor.yaml", keys.speaker_names())
}

impl Table {
    fn new(range: Range<usize>, names: &[Text], columns: &[Option<Numbered>], found: &[Key], keys: &Keys) -> Self {
        let (names, mut columns) = (&names[range.clone()], columns[range.clone()].to_vec());
        let has_only_sentences = !found.iter().any(|&key| is_other_body(key));
        let is_relevant = |key: Key| key.is_common() || key.holds_sentences() || !has_only_sentences;
        let unknown = names.iter().zip(&columns).filter(|(_, key)| key.is_none());
        let mut warnings: Vec<_> = unknown.filter_map(|(name, _)| keys.near_miss(name, is_relevant)).collect();
        warnings.extend(missing_own_headings(names, found, keys));
        let mut continued = vec![false; columns.len()];
        for column in 1..columns.len() {
            if names[column].text.is_empty() && columns[column - 1].is_some_and(|(key, _)| key.holds_sentences()) {
                (columns[column], continued[column]) = (columns[column - 1], true);
            }
        }
        let headings: Arc<[String]> = names.iter().map(|name| name.text.clone()).collect();
        let missing = keys.speakers().find(|(_, key)| !found.contains(key)).filter(|_| has_only_sentences);
        // Without this, every row would get the same error.
        let fault = missing.map(|(missing, _)| {
            let message = format!("this sheet has no column for the {missing} {}", keys.options.container);
            let error = Diagnostic::error("missing-box", message).at(&names[0].place);
            error.note(format!("its headings are {}", headings.join(", "))).help(help(keys))
        });
        let start = range.start;
        Self {
            start,
            headings,
            columns,
            continued,
            is_last: false,
            warnings,
            fault,
            last: None,
            is_new: true,
            follows_gap: false,
        }
    }

    pub fn first_column(&self) -> usize {
        self.start
    }

    fn end(&self) -> usize {
        self.start + self.columns.len()
    }

    pub fn covers(&self, column: usize) -> bool {
        column >= self.start && (self.is_last || column < self.end())
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.start < other.end() && other.start < self.end()
    }

    /// Whether a row is worth trying as new headings. Most rows have a sentence where the puzzle stands, and are not.
    pub fn may_end_at(&self, row: &SheetRow) -> bool {
        let cells = row.cells.get(self.start..).unwrap_or_default();
        let is_sentence = |text: &str| text.len() > 40 || text.split(' ').nth(MAX_HEADING_WORDS - 1).is_some();
        let mut body = cells.iter().zip(&self.columns).filter(|(_, key)| key.is_some_and(|(key, _)| key.is_body()));
        self.follows_gap || cells.len() > self.columns.len() || !body.any(|(cell, _)| is_sentence(&cell.text))
    }

    /// Takes in a second row of headings, such as "top" and "bottom" under each box, and says whether it was one.
    pub fn take_subheadings(&mut self, texts: &[&str], keys: &Keys) -> bool {
        let label = |text: &str| WORDS.boxes.statement_label(bare(text).split(' '));
        let is_box = |column: usize| self.columns[column].is_some_and(|(key, _)| key.holds_sentences());
        let under_boxes: Vec<_> = (0..self.columns.len()).filter(|&column| is_box(column)).collect();
        let text = |column: usize| texts.get(column).copied().unwrap_or_default();
        let is_short = |&column: &usize| {
            text(column).len() < 24
                && (self.continued[column] || text(column).is_empty() || label(text(column)).is_some())
        };
        let has_merged = self.continued.contains(&true) || self.headings.windows(2).any(|pair| pair[0] == pair[1]);
        let is_label = |&column: &usize| !self.continued[column] && !text(column).is_empty();
        if !has_merged || !under_boxes.iter().all(is_short) || !under_boxes.iter().any(is_label) {
            return false;
        }
        let mut headings = self.headings.to_vec();
        for column in (0..self.columns.len()).filter(|&column| !text(column).is_empty()) {
            let (own, name) = (keys.find(text(column)), text(column));
            match (self.columns[column], label(name)) {
                (Some((key, _)), Some(number)) if key.holds_sentences() => {
                    (self.columns[column], headings[column]) =
                        (Some((key, number)), format!("{} {name}", keys.name(key)));
                }
                (Some((key, _)), None) if key.holds_sentences() && own.is_none() => {
                    (self.columns[column], headings[column]) = (None, format!("{} {name}", keys.name(key)));
                }
                _ if headings[column].is_empty() || own.is_some() => {
                    (self.columns[column], headings[column]) = (own, name.into())
                }
                _ => {}
            }
        }
        self.headings = headings.into();
        true
    }
}

/// A warning for each key whose heading in the settings is nearly one of these, and which has no column.
fn missing_own_headings(names: &[Text], found: &[Key], keys: &Keys) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    for (heading, key) in &keys.options.columns {
        if keys.key(key).is_some_and(|key| key.is_common() && !found.contains(&key))
            && let Some(near) = names
                .iter()
                .find(|name| strsim::osa_distance(&bare(&name.text), &bare(heading)) <= 2 && heading.len() > 4)
        {
            let message = format!("\"{}\" is taken for a note of your own, and this sheet has no `{key}`", near.text);
            warnings.push(
                Diagnostic::warning("unknown-key", message)
                    .at(&near.place)
                    .help(format!("the settings call that column \"{heading}\"")),
            );
        }
    }
    warnings
}
