//! Goes through the lines of a row of boxes, and finds each label and the words under it.

use std::ops::Range;

use super::labels::{self, Ending, Label, Strictness};
use super::table::{self, Table};
use crate::family::speakers::boxes::statements::is_unfinished;
use crate::input::account::SetAside;
use crate::input::keys::{Key, Keys};
use crate::input::sentences::{trimmed, without_bullet};
use crate::input::text::{
    Kind, Line, Span, is_certain_puzzle, is_ornament, is_short_label, is_working_heading, labelled,
};
use crate::input::words::{WORDS, bare};

/// The scan gives up after this many lines with no label. No box within the limits has more.
const MAX_LINES_UNDER_LABEL: usize = 200;
/// The same for paragraphs, once every box has a label.
const MAX_LAST_PARAGRAPHS: usize = 16;
/// Loose labels are talk if there are more than this for each box so far: its own, and one for each statement.
const MAX_LABELS_PER_BOX: usize = 17;

/// A label, of a box or of one statement, and the words under it.
pub(super) struct Entry {
    pub index: usize,
    pub number: u32,
    pub label: Span,
    pub fragments: Vec<Fragment>,
}

/// Some words on one line.
#[derive(Clone)]
pub(super) struct Fragment {
    pub span: Span,
    /// It has a bullet.
    pub starts_item: bool,
    pub follows_gap: bool,
}

pub(super) struct Scan<'a> {
    pub strictness: Strictness,
    pub entries: Vec<Entry>,
    /// The line on which the last of the boxes got its label.
    pub completed_at: Option<usize>,
    /// A label gave a place and no name.
    pub is_by_place: bool,
    /// A label whose name and place disagree.
    pub misplaced: Option<Span>,
    /// Headings and other bytes that are read and are no statement.
    pub frame: Vec<Span>,
    /// The cells of a table's other columns.
    pub notes: Vec<SetAside>,
    pub table: Option<Table>,
    pub lines: &'a [Line],
    pub keys: &'a Keys<'a>,
    first_label: Option<Label>,
    /// Which boxes have an entry.
    is_labelled: Vec<bool>,
    /// The next words belong to the last entry.
    pub is_open: bool,
    pub follows_gap: bool,
    /// A key such as `answer` has come since the last label.
    pub has_footer: bool,
}

impl<'a> Scan<'a> {
    /// None unless the line at `start` has a label or heads a table.
    pub fn of(lines: &'a [Line], start: usize, strictness: Strictness, keys: &'a Keys<'a>) -> Option<Self> {
        let mut scan = Self {
            strictness,
            entries: Vec::new(),
            completed_at: None,
            is_by_place: false,
            misplaced: None,
            frame: Vec::new(),
            notes: Vec::new(),
            table: None,
            lines,
            keys,
            first_label: None,
            is_labelled: vec![false; keys.options.boxes.len()],
            is_open: false,
            follows_gap: false,
            has_footer: false,
        };
        if lines.get(start).is_none_or(Line::is_gap)
            || !scan.line(start)
            || (scan.entries.is_empty() && scan.table.is_none())
        {
            return None;
        }
        let (mut follows_rule, mut last_paragraphs) = (false, 0);
        for (index, line) in lines.iter().enumerate().skip(start + 1) {
            let last_label = scan.entries.last().map_or(start, |entry| entry.label.line);
            let is_only_talk = strictness != Strictness::Plain
                && scan.completed_at.is_none()
                && (index - start > MAX_LINES_UNDER_LABEL
                    || scan.entries.len() > MAX_LABELS_PER_BOX * scan.box_count());
            if line.kind == Kind::Title || index - last_label > MAX_LINES_UNDER_LABEL || is_only_talk {
                break;
            }
            if line.is_gap() || (line.is_ornament() && !scan.stands_for_statement(line.text())) {
                scan.follows_gap |= !(line.is_ornament() && scan.table.is_some());
                follows_rule |= line.kind == Kind::Rule && !scan.awaits_statement();
                continue;
            }
            if scan.follows_gap {
                let is_complete = scan.completed_at.is_some();
                last_paragraphs += usize::from(is_complete);
                if (is_complete && follows_rule)
                    || last_paragraphs > MAX_LAST_PARAGRAPHS
                    || scan.is_other_puzzle(index, follows_rule)
                {
                    break;
                }
            }
            if !scan.line(index) {
                break;
            }
            follows_rule &= scan.follows_gap;
        }
        Some(scan).filter(|scan| !scan.entries.is_empty())
    }

    pub fn box_count(&self) -> usize {
        (0..self.keys.options.boxes.len()).filter(|&index| self.has_box(index)).count()
    }

    fn has_box(&self, index: usize) -> bool {
        self.is_labelled[index]
    }

    fn awaits_statement(&self) -> bool {
        let is_heading = |label: &Label| label.ending == Ending::Nothing;
        self.is_open && self.first_label.as_ref().is_some_and(is_heading) && self.last_words().is_none()
    }

    /// Whether some marks, such as `???`, stand in for a statement that the writer does not know. That box is not blank.
    fn stands_for_statement(&self, marks: &str) -> bool {
        self.is_open && self.last_words().is_none() && (marks.contains(['?', '…']) || marks.contains("..."))
    }

    /// The last words under the last label.
    fn last_words(&self) -> Option<&str> {
        let Span { line, range } = &self.entries.last()?.fragments.last()?.span;
        Some(&self.lines[*line].text()[range.clone()])
    }

    /// Whether the paragraph that starts here belongs to the next puzzle, since it labels a box again.
    fn is_other_puzzle(&self, start: usize, follows_rule: bool) -> bool {
        let paragraph = self.lines[start..].iter().take_while(|line| !line.is_gap() && line.kind != Kind::Title);
        let mut labels = Vec::new();
        let mut above = "";
        for line in paragraph.take(MAX_LINES_UNDER_LABEL) {
            let is_wrapped = is_unfinished(std::mem::replace(&mut above, line.text()));
            let like_first =
                |label: &Label| label.strictness() == Strictness::Plain || (self.is_like_first(label) && !is_wrapped);
            match self.leading_label(line).filter(like_first) {
                Some(label) => labels.push(label),
                None if line.field(self.keys).is_some_and(|((key, _), _)| key.starts_puzzle) => return true,
                None => labels.extend(table::label_of_row(line, self.keys)),
            }
        }
        let first = &self.lines[start];
        if labels.is_empty() {
            return (self.completed_at.is_some() && !self.is_open)
                || is_certain_puzzle(&self.lines[start..], self.keys);
        }
        let heads_further_row = self.leading_label(first).is_none()
            && labels::of_statement(first.text(), first.all())
                .is_some_and(|(number, end)| number > 1 && end >= first.all().end);
        let last = self.entries.last().map(|entry| entry.index);
        // Double-spaced lines give one more statement for the same box.
        let is_same_box = !self.has_footer && !follows_rule && labels.iter().all(|label| Some(label.index) == last);
        let is_new = |label: &Label| {
            let has_number =
                self.entries.iter().any(|entry| (entry.index, entry.number) == (label.index, label.number));
            !self.has_box(label.index) || label.is_further || (label.number > 1 && !has_number)
        };
        !heads_further_row && !is_same_box && !labels.iter().all(is_new)
    }

    pub(super) fn is_like_first(&self, label: &Label) -> bool {
        let has_same_article = |first: &Label| first.has_article == label.has_article || label.ending == Ending::Verb;
        self.first_label.as_ref().is_none_or(|first| {
            first.ending == label.ending && first.is_by_place == label.is_by_place && has_same_article(first)
        })
    }

    fn leading_label(&self, line: &Line) -> Option<Label> {
        let label = labels::at(line.text(), content(line), self.keys)?;
        // `## Blue: …` may be a heading, and so may `# Blue` alone. `# blue: …` is always a comment.
        let is_heading = line.text().trim_start().starts_with("##") || label.end >= line.all().end;
        let needs = match line.kind {
            Kind::Comment if is_heading && !line.text().trim_start().starts_with('/') => Strictness::Marked,
            Kind::Words => Strictness::Plain,
            _ => return None,
        };
        Some(label).filter(|label| label.strictness().max(needs) <= self.strictness)
    }

    /// Takes in one line, and says whether the puzzle may go on after it.
    fn line(&mut self, index: usize) -> bool {
        let line = &self.lines[index];
        let (text, content) = (line.text(), content(line));
        if line.kind == Kind::Words && table::row(self, index) {
            (self.is_open, self.follows_gap) = (false, false);
            return true;
        }
        let label = self.leading_label(line);
        if let Some(label) = label.filter(|label| line.kind == Kind::Comment || self.accepts(label, false)) {
            let end = label.end;
            self.open(label, Span { line: index, range: 0..end });
            self.words(index, end..content.end, false);
            return true;
        }
        if !self.entries.is_empty() && is_working_heading(line) && !self.is_unfinished() {
            self.is_open = false;
            return self.completed_at.is_none();
        }
        let key = line.field(self.keys).map(|((key, _), _)| key);
        // `text: …` under a whole statement is a note, as it is in any other format.
        let is_note = key.is_some() && self.last_words().is_some() && text.starts_with(char::is_lowercase);
        let may_number = self.is_open && !is_note && (line.kind == Kind::Words || line.is_numbered_with_hash());
        if may_number && let Some((number, end)) = labels::of_statement(text, line.all()) {
            self.open_statement(number, Span { line: index, range: 0..end });
            self.words(index, end..content.end, false);
            return true;
        }
        if line.kind != Kind::Words {
            return true;
        }
        match labelled(text, line.all()) {
            Some((label, value)) if key.is_some() || is_key(&text[label.clone()]) => {
                return self.keyed_line(index, key, value.is_empty());
            }
            _ if self.trailing_label(index, content.clone()) => {}
            _ => {
                let has_bullet = content.start > line.all().start && !text.trim_start().starts_with('>');
                self.words(index, content, has_bullet);
            }
        }
        true
    }

    /// Takes in a line that starts with a key or a note, which ends the words of the box above it.
    fn keyed_line(&mut self, index: usize, key: Option<Key>, is_empty: bool) -> bool {
        self.has_footer |= key.is_some();
        (self.is_open, self.follows_gap) = (false, false);
        // `Sam: Blue: …`, where a post has its writer's name before it.
        if key.is_none() && self.entries.is_empty() {
            self.words(index, content(&self.lines[index]), false);
        }
        let is_above_label = self.lines.get(index + 1).is_some_and(|next| self.leading_label(next).is_some());
        let heads_more = is_empty || (key == Some(Key::ID) && is_above_label);
        self.completed_at.is_none() || !heads_more
    }

    /// Whether the last words end in one such as "the", so that the next line is more of them.
    fn is_unfinished(&self) -> bool {
        self.is_open && self.last_words().is_some_and(is_unfinished)
    }

    /// Whether a label at the start of a line or sentence is one where it stands, and no part of a statement.
    /// `follows_words` tells that there are words before it that are not yet taken in.
    pub(super) fn accepts(&self, label: &Label, follows_words: bool) -> bool {
        if matches!(label.ending, Ending::Colon | Ending::Dash) || self.entries.is_empty() {
            return true;
        }
        let is_same_box = self.entries.last().is_some_and(|entry| entry.index == label.index);
        let is_new = !self.has_box(label.index) || label.is_further || label.number > 1;
        let is_first_statement = self.is_open && !follows_words && self.last_words().is_none();
        match label.ending {
            Ending::Verb => (is_new || (is_same_box && self.is_like_first(label))) && !is_first_statement,
            Ending::Nothing => {
                is_new
                    && !self.is_unfinished()
                    && (self.is_like_first(label) || !(label.has_article || label.is_by_place))
            }
            _ => (is_new || self.is_like_first(label)) && !self.is_unfinished(),
        }
    }

    pub(super) fn open(&mut self, label: Label, span: Span) {
        self.is_by_place |= label.is_by_place;
        if label.is_misplaced {
            self.misplaced.get_or_insert(span.clone());
        }
        let last_number =
            || self.entries.iter().rfind(|entry| entry.index == label.index).map_or(0, |entry| entry.number);
        let number = if label.is_further { label.number.max(last_number()) } else { label.number };
        self.is_labelled[label.index] = true;
        let line = span.line;
        self.entries.push(Entry { index: label.index, number, label: span, fragments: Vec::new() });
        if self.completed_at.is_none() && self.box_count() == self.keys.options.boxes.len() {
            self.completed_at = Some(line);
        }
        self.first_label.get_or_insert(label);
        (self.is_open, self.follows_gap, self.has_footer) = (true, false, false);
    }

    /// Has the next words go to the last entry.
    pub(super) fn reopen(&mut self) {
        (self.is_open, self.follows_gap) = (true, false);
    }

    pub(super) fn open_statement(&mut self, number: u32, label: Span) {
        let Some(last) = self.entries.last() else { return };
        let number = if number == 0 { last.number } else { number };
        self.entries.push(Entry { index: last.index, number, label, fragments: Vec::new() });
        self.follows_gap = false;
    }

    pub(super) fn add(&mut self, line: usize, range: Range<usize>, starts_item: bool) {
        let text = self.lines[line].text();
        let range = trimmed(text, range);
        let has_words = !is_ornament(&text[range.clone()]) || self.stands_for_statement(&text[range.clone()]);
        if let Some(entry) = self.entries.last_mut().filter(|_| self.is_open && has_words) {
            entry.fragments.push(Fragment { span: Span { line, range }, starts_item, follows_gap: self.follows_gap });
        }
        self.follows_gap = false;
    }
}

/// A line without its bullet, or the marks of a heading or a quotation.
pub(super) fn content(line: &Line) -> Range<usize> {
    let all = line.all();
    let rest = line.text()[all.clone()].trim_start_matches(['#', '>', ' ']);
    without_bullet(line.text(), all.end - rest.len()..all.end)
}

/// Whether what stands before a colon is a key or a label, and not the start of a statement.
fn is_key(label: &str) -> bool {
    let is_listed = || WORDS.clue_labels.has(&bare(label)) || WORDS.working_headings.find(&bare(label));
    !label.contains(labels::OPENING_QUOTES) && (is_short_label(label) || is_listed())
}
