//! Splits text, as it is written, into words, quotations, marks and sentences.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Word,
    /// Anything between a pair of quotation marks.
    Quote,
    Mark,
}

pub(super) const APOSTROPHES: [char; 5] = ['\'', '’', '‘', '`', '´'];
const DOUBLE_QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
/// The dashes that join the parts of a word.
const HYPHENS: [char; 3] = ['-', '‐', '‑'];
pub(super) const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '―'];

pub(crate) fn is_quotation_mark(mark: char) -> bool {
    APOSTROPHES.contains(&mark) || DOUBLE_QUOTES.contains(&mark)
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub(super) fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || !character.is_ascii() && unicode_normalization::char::is_combining_mark(character)
}

/// The pieces of a text as written. A word keeps its inner apostrophes and hyphens. With `quotations`, all that stands
/// between a pair of quotation marks is one piece.
pub(crate) fn pieces(text: &str, quotations: bool) -> impl Iterator<Item = (Shape, Range<usize>)> {
    let mut offset = 0;
    // Once a quotation mark is not closed, no later one of its sort can be. To search again would take quadratic time.
    let mut single_may_close = quotations;
    let mut double_may_close = quotations;
    std::iter::from_fn(move || {
        // A fast path for the usual case: one space, and then a word that starts in ASCII.
        if text.as_bytes().get(offset) == Some(&b' ') {
            offset += 1;
        }
        if text.as_bytes().get(offset).is_some_and(u8::is_ascii_alphanumeric) {
            let start = offset;
            offset += word_length(&text[start..]);
            return Some((Shape::Word, start..offset));
        }
        let start = offset + text[offset..].find(|next| !is_blank(next))?;
        let rest = &text[start..];
        let first = rest.chars().next()?;
        let may_close = if DOUBLE_QUOTES.contains(&first) { &mut double_may_close } else { &mut single_may_close };
        let mut quotation = None;
        if is_quotation_mark(first) && *may_close && !text[..start].ends_with(is_word_character) {
            quotation = quotation_length(rest, first);
            *may_close = quotation.is_some();
        }
        let (shape, length) = match quotation {
            Some(length) => (Shape::Quote, length),
            None if is_word_character(first) => (Shape::Word, word_length(rest)),
            None => (Shape::Mark, first.len_utf8()),
        };
        offset = start + length;
        Some((shape, start..offset))
    })
}

fn word_length(text: &str) -> usize {
    let plain = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let text = &text[plain..];
    if text.starts_with([' ', ',', '.']) {
        return plain;
    }
    let joins = |index: usize, mark: char| {
        (APOSTROPHES.contains(&mark) || HYPHENS.contains(&mark))
            && text[index + mark.len_utf8()..].starts_with(is_word_character)
    };
    let end = text.char_indices().find(|&(index, next)| !is_word_character(next) && !joins(index, next));
    plain + end.map_or(text.len(), |(end, _)| end)
}

fn quotation_length(text: &str, opening: char) -> Option<usize> {
    let mut rest = text.char_indices().skip(1).map(|(index, mark)| (index + mark.len_utf8(), mark));
    let closing = if DOUBLE_QUOTES.contains(&opening) {
        rest.find(|(_, mark)| DOUBLE_QUOTES.contains(mark))
    } else {
        rest.find(|&(end, mark)| APOSTROPHES.contains(&mark) && !text[end..].starts_with(is_word_character))
    };
    closing.map(|(end, _)| end)
}

/// The bytes of a quotation that lie between its marks.
pub(crate) fn unquoted(text: &str, quotation: Range<usize>) -> Range<usize> {
    let mut marks = text[quotation.clone()].chars().map(char::len_utf8);
    quotation.start + marks.next().unwrap_or(0)..quotation.end - marks.next_back().unwrap_or(0)
}

/// The words that statements about wording count and compare: as written, in lower case, quoted ones included.
pub(crate) fn written_words(text: &str) -> impl Iterator<Item = String> {
    let words = pieces(text, false).filter(|(shape, _)| *shape == Shape::Word);
    words.map(|(_, range)| {
        let word = text[range].to_lowercase();
        if word.contains(APOSTROPHES) { word.replace(APOSTROPHES, "'") } else { word }
    })
}

/// The sentences of a text. One ends at a full stop, "!" or "?", which may stand just inside a quotation.
pub(crate) fn sentences(text: &str) -> Vec<Range<usize>> {
    let ends_sentence = |piece: &str| piece.trim_end_matches(is_quotation_mark).ends_with(['.', '!', '?']);
    let mut sentences = Vec::new();
    let mut start = None;
    let mut pieces = pieces(text, true).peekable();
    while let Some((shape, range)) = pieces.next() {
        let begun = *start.get_or_insert(range.start);
        // In `"I lie!" said Ann` and `"I lie." - Ann`, the sentence goes on after the quotation.
        let goes_on = |(next, range): &(Shape, Range<usize>)| {
            *next == Shape::Mark || shape == Shape::Quote && text[range.clone()].starts_with(char::is_lowercase)
        };
        if pieces.peek().is_none_or(|next| ends_sentence(&text[range.clone()]) && !goes_on(next)) {
            sentences.push(begun..range.end);
            start = None;
        }
    }
    sentences
}
