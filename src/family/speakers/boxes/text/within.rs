//! Labels that do not start their line: after another box's statement, after talk, or at the end.

use std::ops::Range;

use super::labels::{self, Ending, Label, Strictness};
use super::scan::Scan;
use crate::input::keys::Key;
use crate::input::sentences::{Quotes, word_ranges};
use crate::input::text::{Span, labelled};
use crate::input::words::WORDS;

/// The start of a word outside quotation marks, where a label could begin.
struct Opening<'a> {
    /// Where the words before it end, with their closing marks.
    cut: usize,
    /// The word before it; empty for the first word after a label or at the start of the line.
    before: &'a str,
    /// More than one space stands before it.
    follows_mark: bool,
    word: &'a str,
}

impl Scan<'_> {
    /// Takes in some words, among which there may be more labels.
    pub(super) fn words(&mut self, index: usize, mut rest: Range<usize>, mut starts_item: bool) {
        if !self.is_open && (self.strictness == Strictness::Plain || self.completed_at.is_some()) {
            return;
        }
        while let Some(end) = self.take_to_next_label(index, rest.clone(), starts_item) {
            (rest.start, starts_item) = (end, false);
        }
    }

    /// Takes in the words before the next label, and the label. It gives where that ends, or none at the end of the line.
    fn take_to_next_label(&mut self, index: usize, range: Range<usize>, starts_item: bool) -> Option<usize> {
        let text = self.lines[index].text();
        let is_plain = |mark: char| mark.is_ascii_alphabetic() || matches!(mark, ' ' | '.' | ',' | '\'');
        let may_have_label = self.strictness > Strictness::Plain || !text[range.clone()].chars().all(is_plain);
        let mut openings = openings(text, range.clone(), self.open_quotes()).take_while(|_| may_have_label);
        let found = openings.find_map(|opening| {
            let rest = opening.cut..range.end;
            let has_words = !opening.before.is_empty();
            if let Some(label) =
                self.label_within(text, rest.clone(), &opening).filter(|label| self.accepts(label, has_words))
            {
                Some((opening.cut, Next::Box(label)))
            } else if let Some((number, end)) = self.statement_label_within(text, rest.clone(), &opening) {
                Some((opening.cut, Next::Statement { number, end }))
            } else {
                let key = labelled(text, rest).filter(|_| has_words && opening.follows_mark && self.is_open);
                key.filter(|(key, _)| self.keys.key(&text[key.clone()]) == Some(Key::ANSWER))
                    .map(|_| (opening.cut, Next::Answer))
            }
        });
        self.add(index, range.start..found.as_ref().map_or(range.end, |(cut, _)| *cut), starts_item);
        match found? {
            (cut, Next::Box(label)) => {
                let end = label.end;
                self.open(label, Span { line: index, range: cut..end });
                Some(end)
            }
            (cut, Next::Statement { number, end }) => {
                self.open_statement(number, Span { line: index, range: cut..end });
                Some(end)
            }
            (_, Next::Answer) => {
                (self.is_open, self.has_footer) = (false, true);
                None
            }
        }
    }

    /// The quotation marks that a wrapped statement has left open on the lines above.
    fn open_quotes(&self) -> Quotes {
        let mut quotes = Quotes::default();
        let fragments =
            self.entries.last().filter(|_| self.is_open && !self.follows_gap).map_or(&[][..], |entry| &entry.fragments);
        for Span { line, range } in fragments.iter().map(|fragment| &fragment.span) {
            let words = &self.lines[*line].text()[range.clone()];
            words.char_indices().for_each(|(offset, character)| quotes.pass(words, offset, character));
        }
        quotes
    }

    fn label_within(&self, text: &str, range: Range<usize>, opening: &Opening) -> Option<Label> {
        if opening.before.is_empty() && self.is_open {
            return None;
        }
        let label = labels::at(text, range, self.keys).filter(|label| label.strictness() <= self.strictness)?;
        let is_boundary = opening.follows_mark || WORDS.boxes.label_openers.has(opening.word);
        let starts_with_name = self.keys.options.boxes.iter().any(|name| name.eq_ignore_ascii_case(opening.word));
        let fits = match label.ending {
            Ending::Nothing => false,
            Ending::Verb => is_boundary || !self.is_open,
            Ending::Colon if !is_boundary => starts_with_name && !WORDS.boxes.unfinished.has(opening.before),
            Ending::Colon | Ending::Dash => is_boundary,
            Ending::Mark => is_boundary && self.is_open && self.is_like_first(&label),
        };
        Some(label).filter(|_| fits)
    }

    fn statement_label_within(&self, text: &str, range: Range<usize>, opening: &Opening) -> Option<(u32, usize)> {
        let entry = self.entries.last().filter(|_| self.is_open)?;
        if opening.before.is_empty() || opening.follows_mark {
            return labels::of_statement(text, range);
        }
        // With only a space before it, it must go on from an earlier one: "Top: … Bottom: …".
        let label = if entry.number > 0 { labels::of_statement(text, range) } else { None };
        label.filter(|&(number, end)| number > 1 && text[..end].trim_end().ends_with([':', ')']))
    }

    /// Takes in a line such as `"It is here" - blue box`, and says whether it was one.
    pub(super) fn trailing_label(&mut self, index: usize, content: Range<usize>) -> bool {
        let text = self.lines[index].text();
        if self.strictness == Strictness::Plain || self.is_open {
            return false;
        }
        let end = content.start + text[content.clone()].trim_end_matches('.').len();
        for (at, mark) in text[content.start..end].rmatch_indices(['(', '[', '-', '–', '—', '"', '”', '~']).take(2)
        {
            let (cut, after) = (content.start + at, content.start + at + mark.len());
            let Some(label) = labels::at(text, after..end, self.keys).filter(|label| label.ending == Ending::Nothing)
            else {
                continue;
            };
            let cut = if matches!(mark, "\"" | "”") { after } else { cut };
            if text[content.start..cut].split_whitespace().count() > 2 {
                self.open(label, Span { line: index, range: cut..text.len() });
                self.add(index, content.start..cut, true);
                self.is_open = false;
                return true;
            }
        }
        false
    }
}

/// What ends the words under a label.
enum Next {
    Box(Label),
    Statement { number: u32, end: usize },
    Answer,
}

fn openings(text: &str, range: Range<usize>, mut quotes: Quotes) -> impl Iterator<Item = Opening<'_>> {
    let mut previous = range.start..range.start;
    word_ranges(text, range).filter_map(move |word| {
        let before = std::mem::replace(&mut previous, word.clone());
        for (offset, character) in text[before.start..word.start].char_indices() {
            quotes.pass(text, before.start + offset, character);
        }
        let gap = &text[before.end..word.start];
        let closing =
            gap.rfind(['.', '!', '?', '"', '”', '\'', '’', ')']).map_or(0, |last| gap.ceil_char_boundary(last + 1));
        let opening = Opening {
            cut: before.end + closing,
            before: &text[before],
            follows_mark: !matches!(gap, "" | " "),
            word: &text[word],
        };
        Some(opening).filter(|_| !quotes.is_open())
    })
}
