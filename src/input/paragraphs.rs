//! Plain text: finds where each puzzle starts and ends.

use std::collections::VecDeque;

use super::keys::{Key, Keys};
use super::lines::{self, Line};
use super::syntax::{Evidence, FileStart, Gap};
use super::{MAX_RECORD_BYTES, record_too_long};
use crate::base::diagnostic::{Diagnostic, Place, Text};

/// No puzzle within the other limits has more.
const MAX_LINES: usize = 10_000;
/// How much of a file the families look at, line by line, to tell whether it is prose.
const SAMPLE_BYTES: usize = 1 << 12;

/// The lines of each puzzle in a text file. After an error it gives no more.
pub(super) struct Puzzles<'a> {
    text: String,
    offset: usize,
    place: Place,
    keys: Keys<'a>,
    /// If the file is prose, the key that its lines go under.
    prose_key: Option<Key>,
    /// Lines that were read and belong to what follows.
    ahead: VecDeque<Line>,
    /// A paragraph that starts the next puzzle.
    waiting: Option<Paragraph>,
    refusal: Option<Diagnostic>,
}

/// Lines with no gap between them.
#[derive(Default)]
struct Paragraph {
    lines: Vec<Line>,
    /// A rule or a heading parts it from what came before.
    is_set_apart: bool,
}

impl<'a> Puzzles<'a> {
    pub fn new(text: String, file: Place, keys: Keys<'a>) -> Self {
        Self {
            prose_key: prose_key(&text, &keys),
            text,
            offset: 0,
            place: Place { column: 1, ..file },
            keys,
            ahead: VecDeque::new(),
            waiting: None,
            refusal: None,
        }
    }

    fn line(&mut self) -> Option<Line> {
        if self.ahead.is_empty() {
            let line = self.text[self.offset..].split_inclusive('\n').next()?;
            self.offset += line.len();
            self.place.line += 1;
            if line.len() > MAX_RECORD_BYTES {
                self.give_up(record_too_long("line"));
                return None;
            }
            let line =
                Text { text: line.trim_end().trim_start_matches('\u{feff}').to_owned(), place: self.place.clone() };
            if let Some(key) = self.prose_key {
                return Some(lines::of_prose(line, key, &self.keys));
            }
            let mut parts = Vec::new();
            lines::of_puzzle(line, &self.keys, &mut parts);
            self.ahead.extend(parts);
        }
        self.ahead.pop_front()
    }

    fn give_up(&mut self, error: Diagnostic) {
        self.refusal = Some(error.at(&self.place).note("the rest of the file was not read"));
        self.offset = self.text.len();
        self.ahead.clear();
    }

    fn paragraph(&mut self) -> Option<Paragraph> {
        if self.waiting.is_some() {
            return self.waiting.take();
        }
        let mut paragraph = Paragraph::default();
        while let Some(line) = self.line() {
            if paragraph.lines.len() > MAX_LINES {
                break;
            }
            let repeats_a_start = line.key().is_some_and(|key| key.starts_puzzle)
                && paragraph.lines.iter().any(|earlier| earlier.key() == line.key());
            let starts_another = matches!(line, Line::Rule | Line::Heading(_)) || repeats_a_start;
            if starts_another && !paragraph.lines.is_empty() {
                self.ahead.push_front(line);
                break;
            }
            match line {
                Line::Blank if !paragraph.lines.is_empty() => break,
                Line::Blank | Line::Remark => {}
                Line::Rule => paragraph.is_set_apart = true,
                Line::Heading(_) => paragraph = Paragraph { lines: vec![line], is_set_apart: true },
                _ => paragraph.lines.push(line),
            }
        }
        if paragraph.lines.is_empty() { None } else { Some(paragraph) }
    }

    /// Whether a paragraph is more of the puzzle so far. Gaps may stand within a puzzle as well as between two.
    fn continues(&self, before: &[Line], next: &Paragraph) -> bool {
        let syntaxes = &self.keys.syntaxes;
        let labelled = before.iter().rev().filter_map(Line::key).find(|key| key.is_body());
        let last_body = labelled.or_else(|| syntaxes.iter().find_map(|syntax| syntax.implied_key(before)));
        let Some((last_body, owner)) = last_body.and_then(|key| Some((key, self.keys.owner(key)?))) else {
            // The puzzle itself is still to come, even after a rule, which may only underline a title.
            let is_repeated = |key| before.iter().any(|line| line.key() == Some(key));
            return !next.lines.iter().filter_map(Line::key).any(is_repeated);
        };
        !next.is_set_apart
            && syntaxes[owner].continues(&Gap { before, after: &next.lines, last_body }, self.keys.options)
    }
}

/// The key that the lines of a file go under, if the family that is surest of it is written as prose.
fn prose_key(text: &str, keys: &Keys) -> Option<Key> {
    let labels = text.lines().take(MAX_LINES).filter_map(|line| keys.key(line.split_once(':')?.0));
    let mut start = FileStart { labels: labels.collect(), lines: Vec::new() };
    for line in text[..text.floor_char_boundary(SAMPLE_BYTES)].lines() {
        lines::of_puzzle(Text::new(line), keys, &mut start.lines);
    }
    let claims = keys.syntaxes.iter().map(|syntax| (syntax.evidence_in_file(&start, keys.options), syntax));
    let (_, surest) =
        claims.filter(|&(evidence, _)| evidence > Evidence::None).max_by_key(|&(evidence, _)| evidence)?;
    surest.prose_key()
}

impl Iterator for Puzzles<'_> {
    type Item = Result<Vec<Line>, Diagnostic>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut lines = self.paragraph().map(|paragraph| paragraph.lines).unwrap_or_default();
        while let Some(next) = self.paragraph() {
            if lines.len() > MAX_LINES {
                break;
            }
            if !self.continues(&lines, &next) {
                self.waiting = Some(next);
                break;
            }
            lines.extend(next.lines);
        }
        if lines.len() > MAX_LINES {
            self.give_up(Diagnostic::error("limit", format!("this puzzle is past the limit of {MAX_LINES} lines")));
        }
        // What was read before a refusal may be only part of a puzzle.
        if let Some(refusal) = self.refusal.take() {
            self.waiting = None;
            return Some(Err(refusal));
        }
        if lines.is_empty() { None } else { Some(Ok(lines)) }
    }
}
