//! How a story's lines make paragraphs: wrapped lines run on, and the items of a list stand apart.

use std::ops::Range;

use crate::base::diagnostic::Text;
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::tokens::{is_quotation_mark, sentences, written_words};

/// Lines that belong together because a sentence runs on from one to the next.
pub(super) struct Paragraph {
    pub joined: String,
    pub marker: Marker,
    /// A reader may drop blank lines, but their numbers are then missing.
    pub follows_gap: bool,
    /// Each line, after its offset in the joined text.
    lines: Vec<(usize, Text)>,
}

/// What starts an item of a list.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Marker {
    #[default]
    None,
    Bullet,
    Number,
}

impl Paragraph {
    pub fn slice(&self, range: Range<usize>) -> Text {
        let (offset, line) = &self.lines[self.lines.partition_point(|line| line.0 <= range.start) - 1];
        Text { place: line.place_at(range.start - offset), text: self.joined[range].to_owned() }
    }

    fn runs_on(&self, book: &Phrasebook, next: &str) -> bool {
        let text = self.joined.trim();
        if text.is_empty() || next.trim().is_empty() {
            return false;
        }
        let is_quoting = text.matches(['"', '“', '”']).count() % 2 == 1;
        let is_finished = text.trim_end_matches(is_quotation_mark).ends_with(['.', '!', '?'])
            || text.ends_with(':') && sentences(text).pop().is_some_and(|last| is_told_in_full(book, &text[last]));
        is_quoting || !is_finished && !starts_afresh(book, next)
    }
}

pub(super) fn paragraphs(book: &Phrasebook, lines: &[Text]) -> Vec<Paragraph> {
    let mut paragraphs: Vec<Paragraph> = Vec::new();
    for line in lines {
        let (marker, start) = marker(&line.text);
        match paragraphs.last_mut().filter(|last| marker == Marker::None && last.runs_on(book, &line.text)) {
            Some(last) => {
                last.lines.push((last.joined.len() + 1, line.clone()));
                last.joined.extend([" ", &line.text]);
            }
            None => {
                let previous = paragraphs.last().and_then(|last| last.lines.last()).map(|last| &last.1);
                let follows_gap =
                    previous.is_some_and(|last| last.text.trim().is_empty() || last.place.line + 1 < line.place.line);
                let line = line.slice(start..line.text.len());
                paragraphs.push(Paragraph { joined: line.text.clone(), marker, follows_gap, lines: vec![(0, line)] });
            }
        }
    }
    paragraphs
}

/// The line's marker, and the offset after it.
fn marker(line: &str) -> (Marker, usize) {
    let Some((first, rest)) = line.trim_start().split_once([' ', '\t']) else { return (Marker::None, 0) };
    let number = first.trim_start_matches('(').strip_suffix(['.', ')']);
    match first {
        "-" | "*" | "•" | "–" => (Marker::Bullet, line.len() - rest.len()),
        _ if number.is_some_and(|number| number.parse::<u8>().is_ok()) => (Marker::Number, line.len() - rest.len()),
        _ => (Marker::None, 0),
    }
}

fn is_told(book: &Phrasebook, sentence: &str) -> bool {
    book.kind("story").is_some_and(|kind| book.reads(sentence, &book.lexicon, kind))
}

/// An opening such as "On the island," takes any words, so it is what follows that must be told in full.
fn is_told_in_full(book: &Phrasebook, sentence: &str) -> bool {
    let mut rest = sentence.to_owned();
    for _ in 0..super::MAX_CLAUSES {
        let Some(Ok(parses)) = book.kind("story").map(|kind| book.read_data(&rest, &book.lexicon, kind)) else { break };
        match parses.iter().map(|parse| super::remainder(&parse.meaning)).min_by_key(|rest| rest.map(str::len)) {
            Some(Some(shorter)) => rest = shorter.to_owned(),
            _ => return true,
        }
    }
    false
}

/// Whether a line starts with a sentence of the story, or with a capital that no name accounts for.
fn starts_afresh(book: &Phrasebook, line: &str) -> bool {
    let opening = sentences(line).first().map_or("", |range| &line[range.clone()]);
    let is_capitalised =
        opening.starts_with(char::is_uppercase) && opening.chars().nth(1).is_some_and(char::is_lowercase);
    let is_opener = written_words(opening).next().is_some_and(|word| book.words.is_listed("openers", &word));
    let is_labelled = opening.split_once(':').is_some_and(|(label, _)| !label.contains(' '));
    is_capitalised && is_opener || (is_labelled || !opening.starts_with(char::is_lowercase)) && is_told(book, opening)
}
