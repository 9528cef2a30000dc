//! Splits text into words, quotations and marks, and respells it as patterns expect it.

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Word,
    /// Anything between a pair of quotation marks.
    Quote,
    Mark,
}

const APOSTROPHES: [char; 5] = ['\'', '’', '‘', '`', '´'];
const DOUBLE_QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '―'];

pub(crate) fn is_quotation_mark(mark: char) -> bool {
    APOSTROPHES.contains(&mark) || DOUBLE_QUOTES.contains(&mark)
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

fn is_wordy(character: char) -> bool {
    character.is_alphanumeric() || !character.is_ascii() && unicode_normalization::char::is_combining_mark(character)
}

/// The pieces of a text as written. A word keeps its inner apostrophes and hyphens.
pub(crate) fn pieces(text: &str, quotations: bool) -> impl Iterator<Item = (Shape, Range<usize>)> {
    let mut offset = 0;
    // A quotation mark that nothing closes shows that no later one of its sort is closed either.
    let mut unclosed = [!quotations; 2];
    std::iter::from_fn(move || {
        offset += usize::from(text.as_bytes().get(offset) == Some(&b' '));
        if text.as_bytes().get(offset).is_some_and(u8::is_ascii_alphanumeric) {
            let start = offset;
            offset += word_length(&text[start..]);
            return Some((Shape::Word, start..offset));
        }
        let start = offset + text[offset..].find(|next| !is_blank(next))?;
        let rest = &text[start..];
        let first = rest.chars().next()?;
        let double = usize::from(DOUBLE_QUOTES.contains(&first));
        let opens = is_quotation_mark(first) && !unclosed[double] && !text[..start].ends_with(is_wordy);
        let quotation = if opens { quotation_length(rest, first) } else { None };
        unclosed[double] |= opens && quotation.is_none();
        let (shape, length) = match quotation {
            Some(length) => (Shape::Quote, length),
            None if is_wordy(first) => (Shape::Word, word_length(rest)),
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
        (APOSTROPHES.contains(&mark) || DASHES[..3].contains(&mark))
            && text[index + mark.len_utf8()..].starts_with(is_wordy)
    };
    let end = text.char_indices().find(|&(index, next)| !is_wordy(next) && !joins(index, next));
    plain + end.map_or(text.len(), |end| end.0)
}

fn quotation_length(text: &str, opening: char) -> Option<usize> {
    let mut rest = text.char_indices().skip(1).map(|(index, mark)| (index + mark.len_utf8(), mark));
    let closing = if DOUBLE_QUOTES.contains(&opening) {
        rest.find(|(_, mark)| DOUBLE_QUOTES.contains(mark))
    } else {
        rest.find(|&(end, mark)| APOSTROPHES.contains(&mark) && !text[end..].starts_with(is_wordy))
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
    let words = pieces(text, false).filter(|piece| piece.0 == Shape::Word);
    words.map(|(_, range)| text[range].to_lowercase()).map(|word| match word.contains(APOSTROPHES) {
        true => word.replace(APOSTROPHES, "'"),
        false => word,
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

/// Words that are read as other words: contractions, listed slips, and a theme's own.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Spellings {
    /// By first word: the further words, and what all of them are read as.
    by_first: FxHashMap<String, Vec<(Vec<String>, String)>>,
}

impl Spellings {
    pub fn add(&mut self, written: &str, read_as: &str) {
        let mut words = written_words(written);
        let Some(first) = words.next() else { return };
        let entries = self.by_first.entry(first).or_default();
        entries.insert(0, (words.collect(), read_as.to_lowercase()));
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.0.len()));
    }

    /// A name or other fragment as patterns see it.
    pub fn respelled(&self, written: &str) -> String {
        let lower = written.to_ascii_lowercase();
        if self.leaves_alone(&lower) { lower } else { Tokens::of_fragment(written, self).respelled }
    }

    fn leaves_alone(&self, word: &str) -> bool {
        word.bytes().all(|byte| byte.is_ascii_alphanumeric()) && !self.by_first.contains_key(word)
    }

    /// Whether how a word is read may depend on the words after it.
    pub fn looks_past(&self, word: &str) -> bool {
        written_words(word).any(|word| self.by_first.get(&word).is_some_and(|entries| !entries[0].0.is_empty()))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub shape: Shape,
    /// Its bytes in the text as written. The tokens of one written word, such as "isn't", share them.
    pub written: Range<usize>,
    /// Its bytes in the respelled text.
    respelled: Range<usize>,
}

/// Text as patterns see it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tokens {
    pub list: Vec<Token>,
    /// The tokens in lower case, with a space between each two.
    respelled: String,
}

impl Tokens {
    /// A sentence, without the marks that end it or that quote all of it.
    pub fn of_sentence(text: &str, spellings: &Spellings) -> Self {
        let mut range = 0..text.len();
        let mut tokens = Self::default();
        for _ in 0..2 {
            tokens = Self::default();
            tokens.push_text(text, range.clone(), true, spellings);
            while tokens.list.len().checked_sub(1).is_some_and(|last| matches!(tokens.word(last), "." | "!" | "…")) {
                tokens.list.pop();
            }
            match &tokens.list[..] {
                [Token { shape: Shape::Quote, written, .. }] => range = unquoted(text, written.clone()),
                _ => break,
            }
        }
        tokens
    }

    /// A part of a pattern, or a name. Quotation marks around a slot are no part of either.
    pub fn of_fragment(text: &str, spellings: &Spellings) -> Self {
        let mut tokens = Self::default();
        tokens.push_fragment(text, spellings);
        tokens
    }

    fn push_fragment(&mut self, text: &str, spellings: &Spellings) {
        let mut text = text.trim();
        if let Some(rest) = text
            .strip_prefix(APOSTROPHES)
            .and_then(|rest| rest.strip_prefix('s'))
            .filter(|rest| !rest.starts_with(is_wordy))
        {
            self.push("'s", Shape::Word, 0..0);
            text = rest;
        }
        let text = text.trim_matches(is_quotation_mark);
        self.push_text(text, 0..text.len(), true, spellings);
    }

    fn push(&mut self, word: &str, shape: Shape, written: Range<usize>) {
        if !self.respelled.is_empty() {
            self.respelled.push(' ');
        }
        let start = self.respelled.len();
        self.respelled.push_str(word);
        self.list.push(Token { shape, written, respelled: start..self.respelled.len() });
    }

    pub fn word(&self, index: usize) -> &str {
        &self.respelled[self.list[index].respelled.clone()]
    }

    /// Some tokens, respelled.
    pub fn words(&self, span: Range<usize>) -> &str {
        if span.is_empty() {
            ""
        } else {
            &self.respelled[self.list[span.start].respelled.start..self.list[span.end - 1].respelled.end]
        }
    }

    /// The bytes of the written text that some tokens come from.
    pub fn written(&self, span: Range<usize>) -> Range<usize> {
        self.list[span.start].written.start..self.list[span.end - 1].written.end
    }

    fn push_text(&mut self, text: &str, range: Range<usize>, quotations: bool, spellings: &Spellings) {
        let shift = |(shape, piece): (Shape, Range<usize>)| (shape, range.start + piece.start..range.start + piece.end);
        let mut found = Vec::with_capacity(range.len() / 3 + 1);
        found.extend(pieces(&text[range.clone()], quotations).map(shift));
        let (pieces, mut word) = (found, String::with_capacity(32));
        self.list.reserve(pieces.len());
        self.respelled.reserve(range.len() + pieces.len());
        let mut next = 0;
        while let Some((shape, written)) = pieces.get(next).cloned() {
            next += 1;
            let piece = &text[written.clone()];
            match shape {
                Shape::Quote => self.push("\"", shape, written),
                Shape::Mark if piece.starts_with(DASHES) => {
                    // "--" is one dash.
                    if !text[..written.start].ends_with(DASHES) {
                        self.push("-", shape, written);
                    }
                }
                Shape::Mark
                    if piece.starts_with(APOSTROPHES) && text[..written.start].ends_with(['s', 'S', 'x', 'X']) =>
                {
                    self.push("'s", Shape::Word, written);
                }
                Shape::Mark => self.push(piece, shape, written),
                Shape::Word => {
                    word.clear();
                    if piece.bytes().all(|byte| byte.is_ascii() && byte != b'`') {
                        word.push_str(piece);
                        word.make_ascii_lowercase();
                    } else {
                        word.extend(written_words(piece).map(|lower| lower.replace(DASHES, "-")));
                    }
                    next += self.push_word(&word, written, text, &pieces[next..], spellings);
                }
            }
        }
    }

    /// Returns how many of the following pieces a spelling took with the word.
    fn push_word(
        &mut self,
        word: &str,
        written: Range<usize>,
        text: &str,
        following: &[(Shape, Range<usize>)],
        spellings: &Spellings,
    ) -> usize {
        if spellings.leaves_alone(word) {
            self.push(word, Shape::Word, written);
            return 0;
        }
        let owner = word.strip_suffix("'s").filter(|_| !spellings.by_first.contains_key(word));
        let base = owner.unwrap_or(word);
        let possessive = |piece: &Range<usize>| {
            text[piece.clone()].rfind(APOSTROPHES).map_or(piece.end, |at| piece.start + at)..piece.end
        };
        let mut ending = owner.map(|_| possessive(&written));
        let mut taken = 0;
        let mut read_as = base;
        for (further, replacement) in spellings.by_first.get(base).into_iter().flatten() {
            let Some(pieces) = following.get(..further.len()).filter(|_| further.is_empty() || owner.is_none()) else {
                continue;
            };
            let joined =
                pieces.iter().flat_map(|piece| written_words(&text[piece.1.clone()])).collect::<Vec<_>>().join(" ");
            let owned = joined.strip_suffix("'s");
            if owned.unwrap_or(&joined) == further.join(" ") && pieces.iter().all(|piece| piece.0 == Shape::Word) {
                ending = ending.or(pieces.last().filter(|_| owned.is_some()).map(|piece| possessive(&piece.1)));
                (taken, read_as) = (further.len(), replacement);
                break;
            }
        }
        let end = ending
            .as_ref()
            .map_or(following[..taken].last().map_or(written.end, |piece| piece.1.end), |ending| ending.start);
        for part in read_as.split([' ', '-']) {
            self.push(part, Shape::Word, written.start..end);
        }
        if let Some(ending) = ending {
            self.push("'s", Shape::Word, ending);
        }
        taken
    }
}
