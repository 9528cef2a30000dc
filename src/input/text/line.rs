//! A line of plain text, with its markup removed and its places kept. It knows nothing of any family.

use std::ops::Range;

use super::markup::{self, Plain};
use crate::base::diagnostic::{Place, Text};
use crate::input::format::{is_fence, is_remark};
use crate::input::keys::{Keys, Numbered};
use crate::input::sentences::{Quotes, trimmed, unquoted, without_bullet};
use crate::input::words::WORDS;

pub(crate) struct Line {
    pub kind: Kind,
    /// As it was written. Empty where markup has cut a line of the file in several, for all but the first.
    pub raw: Text,
    /// A comment at its end, and anything that is struck out.
    pub(super) asides: Vec<Text>,
    plain: Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Nothing, or only markup.
    Blank,
    /// `---`.
    Rule,
    /// It starts with `#` or `//`, as a heading of Markdown also does.
    Comment,
    /// `Puzzle 3`, which starts a puzzle and names it.
    Title,
    Words,
}

/// Some bytes of a line's plain text. The line is counted from the first that a family was given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub line: usize,
    pub range: Range<usize>,
}

impl Line {
    /// Adds the lines that one line of a file comes to.
    pub(super) fn read(raw: Text, into: &mut Vec<Self>) {
        let content = raw.text.trim();
        let kind = kind_of(content);
        let end = if kind == Kind::Words { comment_start(&raw.text) } else { raw.text.len() };
        let mut stripped = markup::strip(if kind == Kind::Blank { "" } else { &raw.text[..end] });
        if end < raw.text.len() {
            stripped.asides.push(trimmed(&raw.text, end..raw.text.len()));
        }
        let mut asides: Vec<_> = stripped.asides.into_iter().take(100).map(|range| raw.slice(range)).collect();
        let Text { mut text, place } = raw;
        // Each message of a chat is a paragraph.
        if stripped.starts_message {
            Self::read(Text { text: String::new(), place: place.clone() }, into);
        }
        for plain in stripped.lines {
            let kind = match kind {
                _ if is_title(&plain.text) => Kind::Title,
                Kind::Words if plain.text.trim_matches([' ', '\t', '>']).is_empty() => Kind::Blank,
                _ => kind,
            };
            let raw = Text { text: std::mem::take(&mut text), place: place.clone() };
            into.push(Self { kind, raw, asides: std::mem::take(&mut asides), plain });
        }
    }

    /// The text without markup, which spans refer to.
    pub fn text(&self) -> &str {
        &self.plain.text
    }

    /// All of that but the spaces around it.
    pub fn all(&self) -> Range<usize> {
        trimmed(self.text(), 0..self.text().len())
    }

    /// The line as it was written, without the spaces around it or a comment at its end.
    pub fn written(&self) -> Text {
        self.raw.slice(trimmed(&self.raw.text, 0..comment_start(&self.raw.text)))
    }

    pub fn slice(&self, range: Range<usize>) -> Text {
        let place = Place { column: self.plain.column(range.start), ..self.raw.place.clone() };
        Text { text: self.text()[range].to_owned(), place }
    }

    /// Whether it starts as `#2 …` does, which may number a statement or a clue.
    pub fn is_numbered_with_hash(&self) -> bool {
        self.text().trim_start().strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_numeric))
    }

    /// Whether it parts two paragraphs.
    pub fn is_gap(&self) -> bool {
        matches!(self.kind, Kind::Blank | Kind::Rule)
    }

    /// Whether it is only the frame of a table, or some other ornament.
    pub fn is_ornament(&self) -> bool {
        self.kind == Kind::Words && is_ornament(self.text())
    }

    /// The key that it starts with before a colon, and where the value lies.
    pub fn field(&self, keys: &Keys) -> Option<(Numbered, Range<usize>)> {
        if self.kind != Kind::Words {
            return None;
        }
        let (label, value) = labelled(self.text(), self.all())?;
        Some((keys.find(&self.text()[label])?, unquoted(self.text(), value)))
    }

    /// The cells of a row of a table, empty ones included. None if it has only one.
    pub fn cells(&self) -> Option<Vec<Range<usize>>> {
        let text = self.text();
        let separator = ['|', '\t'].into_iter().find(|&separator| text.contains(separator))?;
        let mut inside = if separator == '|' { self.all() } else { 0..text.len() };
        inside.start += usize::from(text[inside.clone()].starts_with('|'));
        inside.end -= usize::from(text[inside.clone()].ends_with('|'));
        let mut start = inside.start;
        let cells = text[inside].split(separator).map(|cell| {
            start += cell.len() + 1;
            trimmed(text, start - cell.len() - 1..start - 1)
        });
        Some(cells.collect::<Vec<_>>()).filter(|cells| cells.len() > 1)
    }
}

/// Where the label and the value lie in text such as `- notes: too easy`.
pub(crate) fn labelled(text: &str, range: Range<usize>) -> Option<(Range<usize>, Range<usize>)> {
    const MAX_LABEL_BYTES: usize = 200;
    let range = without_bullet(text, range);
    let colon = range.start + text[range.clone()].bytes().take(MAX_LABEL_BYTES).position(|byte| byte == b':')?;
    Some((trimmed(text, range.start..colon), trimmed(text, colon + 1..range.end)))
}

/// Whether a label could be a key. A colon after more words is part of a sentence.
pub(crate) fn is_short_label(label: &str) -> bool {
    label.split(' ').count() <= 2
}

/// Whether text has nothing but punctuation and the lines of a frame.
pub(crate) fn is_ornament(text: &str) -> bool {
    let is_mark =
        |mark: char| mark.is_ascii_punctuation() || matches!(mark, '‐'..='‧' | '─'..='◿' | '←'..='⇿' | '·' | '«' | '»');
    text.chars().all(|character| character.is_whitespace() || is_mark(character))
}

fn kind_of(content: &str) -> Kind {
    let is_all = |mark: char| content.chars().all(|other| other == mark);
    if content.is_empty() || is_fence(content) {
        Kind::Blank
    } else if content.len() > 2 && ['-', '=', '*'].into_iter().any(is_all) {
        Kind::Rule
    } else if is_remark(content) {
        Kind::Comment
    } else {
        Kind::Words
    }
}

/// The name in `Puzzle 3:` or `## Level 2`.
pub(super) fn title_in(text: &str) -> &str {
    text.trim_matches(|character: char| character.is_whitespace() || "#*=-:.[]".contains(character))
}

fn is_title(text: &str) -> bool {
    let Some((word, number)) = title_in(text).split_once(' ') else { return false };
    number.trim_start_matches('#').parse::<u32>().is_ok() && WORDS.titles.has(word)
}

/// Where a ` # comment` starts; `#3` is no comment.
fn comment_start(text: &str) -> usize {
    if !text.contains("# ") {
        return text.len();
    }
    let mut quotes = Quotes::default();
    for (offset, character) in text.char_indices() {
        quotes.pass(text, offset, character);
        let Some(rest) = text[offset + character.len_utf8()..].strip_prefix("# ") else { continue };
        // In `Clue # 2: …` the sign stands for "number".
        let is_number_sign = rest.trim_start_matches(|next: char| next.is_ascii_digit()).starts_with(':');
        if character.is_whitespace() && !quotes.is_open() && !is_number_sign {
            return offset;
        }
    }
    text.len()
}
