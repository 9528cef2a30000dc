//! Tells what each line of a text file is.

use std::ops::Range;

use super::format::is_remark;
use super::keys::{Key, Numbered};
use super::statements::{Quotes, sentence_length, trimmed, unquoted, without_bullet};
use super::{Options, grid, lock, maze};
use crate::base::diagnostic::Text;

pub(super) enum Line {
    Blank,
    /// `---`, which always ends a puzzle.
    Rule,
    Remark,
    /// `Puzzle 3`, which starts a puzzle and names it.
    Heading(Text),
    Field(Numbered, Text),
    /// A label that is no key: a note of the user's, or a guess in letters. It keeps the whole line.
    Labelled {
        label: Text,
        line: Text,
    },
    /// No label: a statement under one, or a title.
    Bare(Text),
}

impl Line {
    pub fn key(&self) -> Option<Key> {
        if let Self::Field((key, _), _) = self { Some(*key) } else { None }
    }
}

/// Reads a line of a story. All of it is story but for keys such as `answer`.
pub(super) fn of_story(line: Text, options: &Options) -> Line {
    let content = line.text.trim();
    if let Some(plain) = plain(content) {
        return plain;
    }
    match field(&line, 0..line.text.len(), options) {
        Some((key, value)) if key.0.is_common() || matches!(key.0, Key::Scene | Key::Text) => {
            Line::Field(key, line.slice(unquoted(&line.text, value)))
        }
        _ => Line::Field((Key::Text, 0), line.slice(trimmed(&line.text, 0..line.text.len()))),
    }
}

fn plain(content: &str) -> Option<Line> {
    let is_rule = content.len() > 2 && ['-', '=', '*'].iter().any(|&mark| content.chars().all(|other| other == mark));
    match content {
        "" => Some(Line::Blank),
        _ if is_rule => Some(Line::Rule),
        _ => is_remark(content).then_some(Line::Remark),
    }
}

/// Reads a line of any other puzzle. It may hold several boxes.
pub(super) fn of_puzzle(mut line: Text, options: &Options, into: &mut Vec<Line>) {
    if let Some(name) = heading(&line) {
        return into.push(Line::Heading(name));
    }
    if let Some(plain) = plain(line.text.trim()) {
        return into.push(plain);
    }
    line.text.truncate(comment_start(&line.text));
    let all = trimmed(&line.text, 0..line.text.len());
    let content = &line.text[all.clone()];
    let whole = |key| Line::Field((key, 0), line.slice(all.clone()));
    if maze::is_game_id(content) {
        return into.push(whole(Key::Undead));
    }
    if grid::totals(content).is_some() {
        return into.push(whole(Key::Grid));
    }
    if let Some((mut key, mut value)) = field(&line, all.clone(), options) {
        while let Some((start, next)) = next_box(&line, value.clone(), options).filter(|_| matches!(key.0, Key::Box(_)))
        {
            into.push(Line::Field(key, line.slice(value.start..start)));
            (key, value) = next;
        }
        let value = if matches!(key.0, Key::Box(_)) { value } else { unquoted(&line.text, value) };
        return into.push(Line::Field(key, line.slice(value)));
    }
    let (guess, says) = lock::split_line(&line.text);
    let guess = &line.text[guess];
    let is_digits = guess.contains(|digit: char| digit.is_ascii_digit()) && !guess.contains(char::is_alphabetic);
    let has_counts = line.text[says.clone()]
        .split_once(['/', ','])
        .is_some_and(|(placed, misplaced)| [placed, misplaced].iter().all(|count| count.trim().parse::<u8>().is_ok()));
    let label = content.split_once(':').map(|(label, _)| label).filter(|label| label.len() < 200);
    into.push(match label {
        _ if grid::is_drawn(content) && !(is_digits && has_counts) => whole(Key::Grid),
        _ if is_digits && !says.is_empty() && (guess.len() > 1 || label.is_some()) => whole(Key::Clues),
        Some(label) => {
            let label = line.slice(without_bullet(&line.text, all.start..all.start + label.len()));
            Line::Labelled { label, line: line.slice(all) }
        }
        None => Line::Bare(line.slice(all)),
    });
}

/// Where a ` # comment` starts; `#3` is no comment.
fn comment_start(text: &str) -> usize {
    let mut quotes = Quotes::default();
    for (offset, character) in text.char_indices() {
        quotes.pass(text, offset, character);
        if character.is_whitespace() && !quotes.is_open() && text[offset + character.len_utf8()..].starts_with("# ") {
            return offset;
        }
    }
    text.len()
}

/// The name in `Puzzle 3:` or `## Level 2`.
fn heading(line: &Text) -> Option<Text> {
    let name = line.text.trim_matches(|character: char| character.is_whitespace() || "#*=-:.[]".contains(character));
    let (word, number) = name.split_once(' ')?;
    let is_heading = ["puzzle", "level"].iter().any(|known| word.eq_ignore_ascii_case(known))
        && number.trim_start_matches('#').parse::<u32>().is_ok();
    is_heading.then(|| Text { text: name.to_owned(), place: line.place.clone() })
}

/// The key that some text starts with, and where its value lies. A box needs no colon after its name.
fn field(line: &Text, range: Range<usize>, options: &Options) -> Option<(Numbered, Range<usize>)> {
    const LONGEST_LABEL: usize = 100;
    let range = without_bullet(&line.text, range);
    let text = &line.text[range.clone()];
    let start = &text[..text.floor_char_boundary(LONGEST_LABEL)];
    let marks = [":", "：", " - ", "–", "—", "=", "\t"].map(|mark| start.find(mark).map(|start| (start, mark)));
    let (length, mark) = marks.into_iter().flatten().min().unwrap_or((text.len(), ""));
    let key = options.key(&text[..length]).filter(|(key, _)| mark == ":" || matches!(key, Key::Box(_)))?;
    if mark.is_empty() && text.ends_with(['.', '"', '”']) {
        return None;
    }
    // In `**Blue:** text` the emphasis closes after the colon.
    let rest = &text[length + mark.len()..];
    let rest = if text.starts_with("**") { rest.trim_start_matches('*') } else { rest };
    Some((key, trimmed(&line.text, range.end - rest.len()..range.end)))
}

/// Where another box's label starts after a sentence, as in `Blue: It is here. White: It is not.`
fn next_box(line: &Text, mut rest: Range<usize>, options: &Options) -> Option<(usize, (Numbered, Range<usize>))> {
    const LONGEST_LINE: usize = 1 << 16;
    while !rest.is_empty() && line.text.len() < LONGEST_LINE {
        rest.start += sentence_length(&line.text[rest.clone()]);
        if let Some(next @ ((Key::Box(_) | Key::Answer, _), _)) = field(line, rest.clone(), options) {
            return Some((rest.start, next));
        }
    }
    None
}
