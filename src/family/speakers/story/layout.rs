//! How a story's lines make paragraphs: wrapped lines run on, and the items of a list stand apart.
//!
//! It goes only by each line's words and place, so a story is laid out alike whatever kind of file it came from.

use std::ops::Range;

use super::MAX_CLAUSES;
use super::acts::remainder;
use crate::base::diagnostic::Text;
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::tokens::{is_quotation_mark, pieces, sentences, written_words};

const BULLETS: [&str; 4] = ["-", "*", "•", "–"];

/// Lines that belong together because a sentence runs on from one to the next.
pub(super) struct Paragraph {
    /// The lines without the marker, and with a space between them.
    pub joined: String,
    pub marker: Marker,
    pub follows_gap: bool,
    lines: Vec<Line>,
}

struct Line {
    /// Where it starts in its paragraph's joined text.
    offset: usize,
    text: Text,
}

/// What starts an item of a list.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Marker {
    #[default]
    None,
    Bullet,
    Number(u8),
}

pub(super) fn paragraphs(book: &Phrasebook, lines: &[Text]) -> Vec<Paragraph> {
    let mut paragraphs: Vec<Paragraph> = Vec::new();
    for line in lines {
        let (marker, rest) = split_marker(&line.text);
        if let Some(last) = paragraphs.last_mut()
            && marker == Marker::None
            && last.runs_on(book, &line.text)
        {
            last.push(line);
            continue;
        }
        let previous = paragraphs.last().and_then(|last| last.lines.last());
        let follows_gap = previous.is_some_and(|previous| is_gap_between(&previous.text, line));
        let text = line.slice(line.text.len() - rest.len()..line.text.len());
        paragraphs.push(Paragraph { marker, ..Paragraph::of_line(text, follows_gap) });
    }
    paragraphs
}

impl Paragraph {
    pub fn of_line(text: Text, follows_gap: bool) -> Self {
        Self { joined: text.text.clone(), marker: Marker::None, follows_gap, lines: vec![Line { offset: 0, text }] }
    }

    /// Some bytes of the joined text, placed in the line where they start.
    pub fn slice(&self, range: Range<usize>) -> Text {
        let line = &self.lines[self.lines.partition_point(|line| line.offset <= range.start) - 1];
        Text { place: line.text.place_at(range.start - line.offset), text: self.joined[range].to_owned() }
    }

    pub fn sentences(&self) -> Vec<Text> {
        self.sentence_ranges().into_iter().map(|range| self.slice(range)).collect()
    }

    pub fn has_open_quotation(&self) -> bool {
        self.joined.matches(['"', '“', '”', '«', '»']).count() % 2 == 1
    }

    /// A sentence in brackets is one like any other: "Who lies? (Exactly one does.)"
    pub fn sentence_ranges(&self) -> Vec<Range<usize>> {
        let text = &self.joined;
        let mut ranges = Vec::new();
        let mut start = 0;
        let mut add = |part: Range<usize>| {
            ranges.extend(
                sentences(&text[part.clone()]).iter().map(|range| part.start + range.start..part.start + range.end),
            );
        };
        // Quotations are one piece each, so no bracket is found inside one.
        let marks =
            pieces(text, true).map(|(_, range)| range).filter(|range| matches!(&text[range.clone()], "(" | ")"));
        let brackets: Vec<_> = if text.contains('(') { marks.map(|range| range.start).collect() } else { Vec::new() };
        for pair in
            brackets.windows(2).filter(|pair| text[pair[0]..].starts_with('(') && text[pair[1]..].starts_with(')'))
        {
            let (before, inside, after) =
                (text[..pair[0]].trim_end(), &text[pair[0] + 1..pair[1]], &text[pair[1] + 1..]);
            let ends = |text: &str| text.trim_end_matches(is_quotation_mark).ends_with(['.', '!', '?']);
            let stands_alone = (before.is_empty() || ends(before)) && (ends(inside) || after.trim().is_empty());
            // "(A)" and "(ii)" mark items.
            if stands_alone && inside.contains(' ') {
                add(start..pair[0]);
                add(pair[0] + 1..pair[1]);
                start = pair[1] + 1;
            }
        }
        add(start..text.len());
        ranges
    }

    pub fn push(&mut self, line: &Text) {
        self.joined.push(' ');
        self.lines.push(Line { offset: self.joined.len(), text: line.clone() });
        self.joined.push_str(&line.text);
    }

    /// Whether its last sentence goes on in the next line.
    fn runs_on(&self, book: &Phrasebook, next: &str) -> bool {
        let text = self.joined.trim();
        if text.is_empty() || next.trim().is_empty() {
            return false;
        }
        if self.has_open_quotation() {
            return true;
        }
        !ends_sentence(book, text) && !starts_sentence(book, next)
    }
}

/// A gap is a blank line, or a jump in the numbers of the lines.
pub(super) fn is_gap_between(previous: &Text, next: &Text) -> bool {
    previous.text.trim().is_empty() || previous.place.line.saturating_add(1) < next.place.line
}

/// A line's marker, and the rest of the line.
fn split_marker(line: &str) -> (Marker, &str) {
    let Some((first, rest)) = line.trim_start().split_once([' ', '\t']) else { return (Marker::None, line) };
    // "1.", "1)" or "(1)".
    let number = first.trim_start_matches('(').strip_suffix(['.', ')']);
    if BULLETS.contains(&first) {
        (Marker::Bullet, rest)
    } else if let Some(number) = number.and_then(|number| number.parse().ok()) {
        (Marker::Number(number), rest)
    } else {
        (Marker::None, line)
    }
}

fn ends_sentence(book: &Phrasebook, text: &str) -> bool {
    if text.trim_end_matches(is_quotation_mark).ends_with(['.', '!', '?']) {
        return true;
    }
    // A colon may end a heading, such as "Ann says:", or may stand in the middle of a sentence.
    text.ends_with(':') && sentences(text).pop().is_some_and(|last| is_all_narration(book, &text[last]))
}

/// Whether `story` phrases read all of a sentence. An opening such as "On the island," is read whatever follows it, so
/// what follows must be tried too.
fn is_all_narration(book: &Phrasebook, sentence: &str) -> bool {
    let Some(kind) = book.kind("story") else { return false };
    let mut rest = sentence.to_owned();
    for _ in 0..MAX_CLAUSES {
        let Ok(parses) = book.read_data(&rest, &book.lexicon, kind) else { return false };
        // This is None if any parse leaves nothing to be read.
        let remainders: Option<Vec<_>> = parses.iter().map(|parse| remainder(&parse.meaning)).collect();
        match remainders.into_iter().flatten().min_by_key(|words| words.len()) {
            Some(shortest) => rest = shortest.to_owned(),
            None => return true,
        }
    }
    false
}

/// Whether a line starts a sentence, though the line before it did not end one.
fn starts_sentence(book: &Phrasebook, line: &str) -> bool {
    let start = sentences(line).first().map_or("", |range| &line[range.clone()]);
    // A name has a capital anywhere, but a word such as "The" only at the start of a sentence.
    let is_capitalised = start.starts_with(char::is_uppercase) && start.chars().nth(1).is_some_and(char::is_lowercase);
    if is_capitalised && written_words(start).next().is_some_and(|word| book.words.is_listed("openers", &word)) {
        return true;
    }
    let has_label = start.split_once(':').is_some_and(|(label, _)| !label.contains(' '));
    let may_be_narration = has_label || !start.starts_with(char::is_lowercase);
    may_be_narration && book.kind("story").is_some_and(|kind| book.reads(start, &book.lexicon, kind))
}
