//! Tells what each line of a text file is.

use std::ops::Range;

use super::format::is_remark;
use super::keys::{Key, Keys, Numbered};
use super::sentences::{Quotes, sentence_length, trimmed, unquoted, without_bullet};
use crate::base::diagnostic::Text;

pub(crate) enum Line {
    Blank,
    /// `---`, which always ends a puzzle.
    Rule,
    Remark,
    /// `Puzzle 3`, which starts a puzzle and names it.
    Heading(Text),
    Field(Numbered, Text),
    /// A label that is no key: a note of the user's, or a line that a family may adopt. It keeps the whole line.
    Labelled {
        label: Text,
        line: Text,
    },
    /// No label: a statement under one, or a title.
    Bare(Text),
}

impl Line {
    pub fn text(&self) -> Option<&Text> {
        match self {
            Self::Heading(text) | Self::Field(_, text) | Self::Labelled { line: text, .. } | Self::Bare(text) => {
                Some(text)
            }
            Self::Blank | Self::Rule | Self::Remark => None,
        }
    }

    pub fn key(&self) -> Option<Key> {
        if let Self::Field((key, _), _) = self { Some(*key) } else { None }
    }
}

/// Reads a line of prose. All of it goes under `prose_key`, but for that family's own keys and those such as `answer`.
pub(super) fn of_prose(line: Text, prose_key: Key, keys: &Keys) -> Line {
    if let Some(plain) = plain(line.text.trim()) {
        return plain;
    }
    let all = 0..line.text.len();
    match field(&line, all.clone(), keys) {
        Some(((key, number), value)) if key.is_common() || keys.owner(key) == keys.owner(prose_key) => {
            Line::Field((key, number), line.slice(unquoted(&line.text, value)))
        }
        _ => Line::Field((prose_key, 0), line.slice(trimmed(&line.text, all))),
    }
}

/// The line, if it has no content.
fn plain(content: &str) -> Option<Line> {
    let is_rule = content.len() > 2 && ['-', '=', '*'].iter().any(|&mark| content.chars().all(|other| other == mark));
    match content {
        "" => Some(Line::Blank),
        _ if is_rule => Some(Line::Rule),
        _ => is_remark(content).then_some(Line::Remark),
    }
}

/// Reads a line that is not prose. It may hold several labels.
pub(super) fn of_puzzle(mut line: Text, keys: &Keys, into: &mut Vec<Line>) {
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
    if let Some(key) = keys.syntaxes.iter().find_map(|syntax| syntax.unmistakable_line(content)) {
        return into.push(whole(key));
    }
    if let Some((mut key, mut value)) = field(&line, all.clone(), keys) {
        while key.0.holds_sentences()
            && let Some((start, next)) = next_label(&line, value.clone(), keys)
        {
            into.push(Line::Field(key, line.slice(value.start..start)));
            (key, value) = next;
        }
        // Each sentence may be in quotation marks of its own, which come off when the sentences are cut apart.
        let value = if key.0.holds_sentences() { value } else { unquoted(&line.text, value) };
        return into.push(Line::Field(key, line.slice(value)));
    }
    let claims = keys.syntaxes.iter().filter_map(|syntax| syntax.unlabelled_line(content));
    if let Some((_, key)) = claims.max_by_key(|&(evidence, _)| evidence) {
        return into.push(whole(key));
    }
    into.push(match label_of(content) {
        Some(label) => {
            let label = line.slice(without_bullet(&line.text, all.start..all.start + label.len()));
            Line::Labelled { label, line: line.slice(all) }
        }
        None => Line::Bare(line.slice(all)),
    });
}

/// What stands before a line's first colon, unless that is too long to be a label.
pub(crate) fn label_of(line: &str) -> Option<&str> {
    const MAX_BYTES: usize = 199;
    line.split_once(':').map(|(label, _)| label).filter(|label| label.len() <= MAX_BYTES)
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

/// The key that some text starts with, and where its value lies. A key that holds sentences needs no colon.
fn field(line: &Text, range: Range<usize>, keys: &Keys) -> Option<(Numbered, Range<usize>)> {
    const MAX_LABEL_BYTES: usize = 100;
    let range = without_bullet(&line.text, range);
    let text = &line.text[range.clone()];
    let start = &text[..text.floor_char_boundary(MAX_LABEL_BYTES)];
    let marks = [":", "：", " - ", "–", "—", "=", "\t"].map(|mark| start.find(mark).map(|start| (start, mark)));
    let (length, mark) = marks.into_iter().flatten().min().unwrap_or((text.len(), ""));
    let key = keys.find(&text[..length]).filter(|(key, _)| mark == ":" || key.holds_sentences())?;
    if mark.is_empty() && text.ends_with(['.', '"', '”']) {
        return None;
    }
    // In `**Blue:** text` the emphasis closes after the colon.
    let rest = &text[length + mark.len()..];
    let rest = if text.starts_with("**") { rest.trim_start_matches('*') } else { rest };
    Some((key, trimmed(&line.text, range.end - rest.len()..range.end)))
}

/// Where another label starts after a sentence, as in `Blue: It is here. White: It is not.`
fn next_label(line: &Text, mut rest: Range<usize>, keys: &Keys) -> Option<(usize, (Numbered, Range<usize>))> {
    const MAX_LINE_BYTES: usize = 1 << 16;
    while !rest.is_empty() && line.text.len() < MAX_LINE_BYTES {
        rest.start += sentence_length(&line.text[rest.clone()]);
        if let Some(next @ ((key, _), _)) = field(line, rest.clone(), keys)
            && (key.holds_sentences() || key == Key::ANSWER)
        {
            return Some((rest.start, next));
        }
    }
    None
}
