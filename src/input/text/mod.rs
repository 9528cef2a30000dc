//! Plain text, as people post it.
//!
//! `line.rs` and `markup.rs` turn the file into lines. `search.rs` asks each family whether a puzzle of its own starts
//! at a line, and the family claims the bytes that it reads. `boundary.rs` shares out the lines between two puzzles.
//! Every byte that is left goes through `leftovers.rs`, where it is read, set aside or refused.

mod boundary;
mod clauses;
mod found;
mod leftovers;
mod line;
mod markup;
mod search;
mod sentence;

pub(crate) use self::found::{Evidence, Found};
pub(crate) use self::line::{Kind, Line, Span, is_ornament, is_short_label, labelled};
use self::search::{Located, Search};
pub(crate) use self::search::{is_certain_puzzle, is_working_heading, keyed_lines};
use super::keys::Keys;
use super::{Item, MAX_RECORD_BYTES, record_too_long};
use crate::base::diagnostic::{Diagnostic, Place, Text};

/// No puzzle within the other limits has more, even with the talk around it.
const MAX_LINES: usize = 10_000;
/// How many lines are kept ready: enough for one puzzle, and for the next, which shows where it ends.
const LINES_AHEAD: usize = 2 * MAX_LINES + 2;

/// The puzzles of a text file. After a limit is passed it gives no more.
pub(super) struct Puzzles<'a> {
    text: String,
    /// How much of `text` has been made into lines, and the place of the last of them.
    offset: usize,
    place: Place,
    lines: Vec<Line>,
    /// How many of `lines` belong to puzzles that are done.
    done: usize,
    /// The next puzzle, if the search for the end of the last one found it.
    next: Option<Located>,
    may_have_prose: bool,
    /// Why the lines stop before the end of the file.
    refusal: Option<Diagnostic>,
    keys: Keys<'a>,
}

impl<'a> Puzzles<'a> {
    pub fn new(text: String, file: Place, keys: Keys<'a>) -> Self {
        let is_prose_key = |key| keys.syntaxes.iter().any(|syntax| syntax.prose_keys().contains(&key));
        let labels = text.lines().filter_map(|line| line.split_once(':'));
        let may_have_prose = keys.expects_prose || labels.filter_map(|(label, _)| keys.key(label)).any(is_prose_key);
        let place = Place { column: 1, ..file };
        Self { text, offset: 0, place, lines: Vec::new(), done: 0, next: None, may_have_prose, refusal: None, keys }
    }

    fn read_ahead(&mut self) {
        if self.done > MAX_LINES {
            self.lines.drain(..self.done);
            self.done = 0;
        }
        while self.lines.len() - self.done < LINES_AHEAD {
            let Some(line) = self.text[self.offset..].split_inclusive('\n').next() else { return };
            self.offset += line.len();
            self.place.line += 1;
            if line.len() > MAX_RECORD_BYTES {
                self.refusal = Some(record_too_long("line").at(&self.place));
                self.offset = self.text.len();
                return;
            }
            let text = line.trim_end().trim_start_matches('\u{feff}').to_owned();
            // One blank line parts paragraphs as well as many, which would count towards the limit.
            if !text.is_empty() || self.lines.last().is_some_and(|last| !last.raw.text.is_empty()) {
                Line::read(Text { text, place: self.place.clone() }, &mut self.lines);
            }
        }
    }

    /// The first puzzle of the lines that are left. Any line could be prose, so that is the last thing to be tried.
    fn first(&mut self) -> Option<Located> {
        let lines = &self.lines[self.done..];
        let search = Search { keys: &self.keys, may_have_prose: self.may_have_prose };
        let found = search.first(lines);
        if !self.keys.expects_prose
            && found.as_ref().is_none_or(|puzzle| search.is_doubtful(puzzle))
            && self.keys.syntaxes.iter().any(|syntax| syntax.is_like_prose(lines))
        {
            (self.keys.expects_prose, self.may_have_prose) = (true, true);
            return self.first();
        }
        found
    }

    fn give_up(&mut self, error: Diagnostic) -> Item {
        (self.offset, self.done, self.next, self.refusal) = (self.text.len(), self.lines.len(), None, None);
        Item::Broken(error.note("the rest of the file was not read"))
    }
}

impl Iterator for Puzzles<'_> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        self.read_ahead();
        let this = self.next.take().or_else(|| self.first());
        let lines = &self.lines[self.done..];
        let search = Search { keys: &self.keys, may_have_prose: self.may_have_prose };
        let (this, end, next) = boundary::divide(lines, this, &search);
        if end > MAX_LINES {
            let error = Diagnostic::error("limit", format!("this puzzle is past the limit of {MAX_LINES} lines"));
            let error = error.at(&lines[MAX_LINES].raw.place);
            return Some(self.give_up(error));
        }
        // What was read just before a refusal may be only part of a puzzle.
        if end == lines.len()
            && let Some(refusal) = self.refusal.take()
        {
            return Some(self.give_up(refusal));
        }
        let runs_on = next.is_some() && lines.get(end).is_some_and(|line| line.kind != Kind::Rule);
        let stray = this.as_ref().filter(|_| runs_on);
        let stray = stray.and_then(|puzzle| boundary::stray_house_rules(&lines[..end], puzzle, &self.keys));
        let mut fields = leftovers::fields(&lines[..end], this, &self.keys);
        if let (Some(line), Some(fields)) = (stray, &mut fields) {
            let error = Diagnostic::error("layout", "cannot tell which puzzle these house rules are for");
            let help = "put them in one puzzle's paragraph; rules for every puzzle go in parlor.yaml";
            fields.diagnostics.push(error.at(&line.raw.place).help(help));
        }
        self.done += end;
        self.next = next;
        match fields {
            Some(fields) => Some(Item::Fields(fields)),
            None if end == 0 => None,
            None => self.next(),
        }
    }
}
