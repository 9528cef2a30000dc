//! Plain text: finds where each puzzle starts, and gives its lines their keys.

use std::collections::VecDeque;

use super::draft::Draft;
use super::keys::{Key, Numbered};
use super::lines::{self, Line};
use super::{MAX_RECORD_BYTES, Options, Record, record_too_long};
use crate::base::diagnostic::{Diagnostic, Fix, Place, Text};
use crate::base::yaml::{Node, Value};

/// No puzzle within the other limits has more.
const MAX_LINES: usize = 10_000;

/// Labels that are notes even among guesses in letters.
const NOTES: [&str; 10] =
    ["title", "name", "note", "notes", "comment", "author", "source", "date", "difficulty", "tags"];

/// The records of a text file.
pub(super) struct Puzzles<'a> {
    text: String,
    offset: usize,
    place: Place,
    options: &'a Options,
    is_story: bool,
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
    /// A rule stands before it.
    is_fresh: bool,
}

impl<'a> Puzzles<'a> {
    pub fn new(text: String, file: Place, options: &'a Options) -> Self {
        let labels = text.lines().take(MAX_LINES).filter_map(|line| options.key(line.split_once(':')?.0));
        let keys: Vec<_> = labels.map(|(key, _)| key).collect();
        let has_boxes = (0..options.boxes.len()).all(|index| keys.contains(&Key::Box(index)));
        let is_story = !has_boxes
            && (keys.contains(&Key::Scene)
                || keys.contains(&Key::Text)
                || (options.stories && !is_maze_or_code(&text, options)));
        let place = Place { column: 1, ..file };
        Self { text, offset: 0, place, options, is_story, ahead: VecDeque::new(), waiting: None, refusal: None }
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
            if self.is_story {
                return Some(lines::of_story(line, self.options));
            }
            let mut parts = Vec::new();
            lines::of_puzzle(line, self.options, &mut parts);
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
        while let Some(line) = self.line().filter(|_| paragraph.lines.len() <= MAX_LINES) {
            let is_single = matches!(line.key(), Some(Key::Id | Key::Undead | Key::Scene));
            let starts_another = matches!(line, Line::Rule | Line::Heading(_))
                || (is_single && paragraph.lines.iter().any(|earlier| earlier.key() == line.key()));
            match line {
                _ if starts_another && !paragraph.lines.is_empty() => {
                    self.ahead.push_front(line);
                    break;
                }
                Line::Blank if !paragraph.lines.is_empty() => break,
                Line::Blank | Line::Remark => {}
                Line::Rule => paragraph.is_fresh = true,
                Line::Heading(_) => paragraph = Paragraph { lines: vec![line], is_fresh: true },
                _ => paragraph.lines.push(line),
            }
        }
        (!paragraph.lines.is_empty()).then_some(paragraph)
    }

    /// Whether a paragraph is more of the puzzle so far. Gaps may stand within a puzzle as well as between two.
    fn continues(&self, so_far: &[Line], next: &Paragraph) -> bool {
        let has = |key| so_far.iter().any(|line| line.key() == Some(key));
        let keys: Vec<_> = next.lines.iter().filter_map(Line::key).collect();
        let last_body = so_far.iter().rev().filter_map(Line::key).find(|key| key.is_body());

        let Some(last_body) = last_body.or((guesses(so_far) > 1).then_some(Key::Clues)) else {
            // A rule under a title only underlines it.
            return !keys.iter().any(|&key| has(key));
        };
        let follows_last = so_far.iter().rev().find_map(Line::key) == Some(last_body);
        let awaits_value = matches!(so_far.last(), Some(Line::Field(_, value)) if value.text.is_empty());
        let is_complete =
            !matches!(last_body, Key::Box(_)) || (0..self.options.boxes.len()).all(|index| has(Key::Box(index)));
        let fits = |&key: &Key| match (key, last_body) {
            (Key::Id | Key::Scene, _) => false,
            (Key::Text, Key::Text) => follows_last,
            // Double-spaced lines: one more statement for the same box, or one more clue.
            (Key::Box(_) | Key::Clues, _) if key == last_body => {
                follows_last && keys.iter().all(|other| *other == key) && (key != Key::Clues || keys.len() == 1)
            }
            (Key::Grid, Key::Grid) => ![has_drawing, has_totals].iter().any(|has| has(so_far) && has(&next.lines)),
            (Key::Box(_), Key::Box(_)) => !has(key),
            _ => !key.is_body() && !has(key) && (key.is_common() || last_body == Key::Clues && keys.len() == 1),
        };
        let is_title = matches!(next.lines[0], Line::Bare(_)) && !awaits_value && is_complete;
        let is_another_lock = last_body == Key::Clues && guesses(&next.lines) > 1;
        !next.is_fresh && !is_title && !is_another_lock && keys.iter().all(fits)
    }

    fn record(&self, lines: Vec<Line>) -> Record {
        let has = |wanted: fn(Key) -> bool| lines.iter().filter_map(Line::key).any(wanted);
        let has_boxes = has(|key| matches!(key, Key::Box(_)));
        let is_number = |line: &Text| line.text.chars().all(|digit| digit.is_ascii_digit() || " ?".contains(digit));
        let has_maze = has(|key| key == Key::Undead)
            || lines.iter().any(|line| matches!(line, Line::Field((Key::Grid, _), text) if !is_number(text)));
        let has_digits = has(|key| key == Key::Clues) && !has(|key| key == Key::Symbols);

        let has_letters = has(|key| key == Key::Symbols) || (!has_digits && guesses(&lines) > 1);
        let is_lock = !has_boxes && !has_maze && !self.is_story && (has_digits || has_letters);

        let first = lines.iter().find_map(|line| match line {
            Line::Heading(text) | Line::Field(_, text) | Line::Labelled { line: text, .. } | Line::Bare(text) => {
                Some(text)
            }
            _ => None,
        });
        let first = first.cloned().unwrap_or_default();
        let has_body = has(Key::is_body) || is_lock;
        let mut draft = Draft::new(Place { column: 1, ..first.place.clone() }, self.options);
        let (mut title, mut open, mut has_started) = (None, None::<Numbered>, false);
        let mut box_order = Vec::new();
        for line in lines {
            let (key, text) = match (line, open) {
                (Line::Field((Key::Grid, _), text), Some(key @ (Key::Answer | Key::Box(_), _))) => (key, text),
                (Line::Field((Key::Clues, 0), text), Some(key @ (Key::Box(_), _)))
                    if text.text.starts_with(char::is_numeric) =>
                {
                    (key, text)
                }
                (Line::Field((Key::Grid, _), text), _) if is_lock => ((Key::Clues, 0), text),
                (Line::Field(key, text), _) => {
                    let takes_more = matches!(key.0, Key::Box(_) | Key::Clues) || text.text.is_empty();
                    open = takes_more.then_some(key);
                    (key, text)
                }
                (Line::Labelled { label, line }, _)
                    if is_lock && !is_note(&label) && (has_letters || label.text.contains(char::is_numeric)) =>
                {
                    ((Key::Clues, 0), line)
                }
                // A colon late in a sentence does not make a label of its start.
                (Line::Labelled { label, line }, Some(key @ (Key::Box(_), _))) if label.text.split(' ').count() > 2 => {
                    (key, line)
                }
                (Line::Labelled { label, .. }, _) => {
                    draft.stranger(label);
                    open = None;
                    continue;
                }
                (Line::Bare(text), Some(key)) if key.0 != Key::Clues => (key, text),
                (Line::Bare(text), _) if has_started || !has_body => {
                    draft.diagnostics.push(self.unlabelled(&text));
                    let mut record = draft.finish();
                    record.diagnostics.retain(|diagnostic| diagnostic.code == "unlabelled");
                    return record;
                }
                (Line::Bare(text), _) => {
                    draft.diagnostics.extend(doubtful_title(&text, has_boxes));
                    title = Some(text);
                    continue;
                }
                (Line::Heading(text), _) => {
                    title = Some(text);
                    continue;
                }
                (Line::Blank | Line::Rule | Line::Remark, _) => continue,
            };
            has_started |= key.0.is_body();
            if matches!(key, (Key::Box(_), 0)) && box_order.last().is_none_or(|(last, _)| *last != key.0) {
                box_order.push((key.0, text.place.clone()));
            }
            draft.set(key, Node::new(text.place, Value::Scalar(text.text)));
        }
        let count = self.options.boxes.len();
        if box_order.len() >= 2 * count {
            let warning = Diagnostic::warning(
                "run-together",
                "the labels start again here, and are read as more of the same puzzle",
            );
            draft.diagnostics.push(warning.at(&box_order[count].1).help("put a blank line between two puzzles"));
        }
        if let Some(title) = title.filter(|_| !draft.has(Key::Id)) {
            draft.set((Key::Id, 0), Node::new(title.place, Value::Scalar(title.text)));
        }
        draft.finish()
    }

    fn unlabelled(&self, line: &Text) -> Diagnostic {
        let example = self.options.boxes.first().map_or("", String::as_str);
        Diagnostic::error("unlabelled", "cannot tell what this line belongs to")
            .pointing(line, 0..line.text.len(), "it has no label")
            .help(format!(
                "start a statement with its {}, as in `{example}: …`, and a comment with `#`",
                self.options.container
            ))
            .fix(Fix::ChooseScene("knights".into()))
    }
}

/// Whether a file is plainly no story, although a scene is chosen.
fn is_maze_or_code(text: &str, options: &Options) -> bool {
    const SAMPLE_BYTES: usize = 1 << 12;
    let mut found = Vec::new();
    for line in text[..text.floor_char_boundary(SAMPLE_BYTES)].lines() {
        lines::of_puzzle(Text::new(line), options, &mut found);
    }
    let count = |wanted| found.iter().filter(|line| line.key() == Some(wanted)).count();
    count(Key::Undead) > 0 || count(Key::Grid) > 2 || count(Key::Clues) > 2
}

/// A warning if the line above a puzzle may be more than its title.
fn doubtful_title(line: &Text, has_boxes: bool) -> Option<Diagnostic> {
    let is_sentence = line.text.ends_with('.') || line.text.split_whitespace().count() > 5;
    (is_sentence || !has_boxes).then(|| {
        Diagnostic::warning("title", "this line is taken for a title, and is no part of the puzzle")
            .pointing(line, 0..line.text.len(), "")
            .help("start it with `#` or `id:` if that is right")
    })
}

fn is_note(label: &Text) -> bool {
    NOTES.iter().any(|note| label.text.eq_ignore_ascii_case(note))
}

/// How many lines look like guesses in letters: their labels are in capitals, or are several words.
fn guesses(lines: &[Line]) -> usize {
    let is_guess = |label: &Text| {
        !is_note(label) && (!label.text.contains(char::is_lowercase) || label.text.split([' ', ',']).count() > 2)
    };
    lines.iter().filter(|line| matches!(line, Line::Labelled { label, .. } if is_guess(label))).count()
}

fn grid_lines(lines: &[Line]) -> impl Iterator<Item = bool> {
    lines.iter().filter_map(|line| match line {
        Line::Field((Key::Grid, _), text) => Some(super::grid::totals(&text.text).is_some()),
        _ => None,
    })
}

fn has_drawing(lines: &[Line]) -> bool {
    grid_lines(lines).any(|is_totals| !is_totals)
}

fn has_totals(lines: &[Line]) -> bool {
    grid_lines(lines).any(|is_totals| is_totals)
}

impl Iterator for Puzzles<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        let mut lines = self.paragraph().map(|paragraph| paragraph.lines).unwrap_or_default();
        while let Some(next) = self.paragraph().filter(|_| lines.len() <= MAX_LINES) {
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
            return Some(Record::broken(refusal));
        }
        (!lines.is_empty()).then(|| self.record(lines))
    }
}
