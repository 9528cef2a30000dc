//! Respells the [pieces](super::pieces) of a text as the tokens that patterns expect.

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::pieces::{APOSTROPHES, DASHES, is_word_character};
pub(crate) use super::pieces::{Shape, is_quotation_mark, pieces, sentences, unquoted, written_words};
use crate::base::sorting::CompactSort;

/// Words that are read as other words: contractions, listed slips, and a theme's own.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Spellings {
    /// By their first word. Longer spellings come first, and then those that were added later.
    by_first: FxHashMap<String, Vec<Spelling>>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Spelling {
    /// The written words after the first.
    further: Vec<String>,
    read_as: String,
}

impl Spellings {
    pub fn add(&mut self, written: &str, read_as: &str) {
        let mut words = written_words(written);
        let Some(first) = words.next() else { return };
        let entries = self.by_first.entry(first).or_default();
        entries.insert(0, Spelling { further: words.collect(), read_as: read_as.to_lowercase() });
        entries.compact_sort_by_key(|entry| std::cmp::Reverse(entry.further.len()));
    }

    /// A name or other fragment as patterns see it.
    pub fn respelled(&self, written: &str) -> String {
        let lower = written.to_ascii_lowercase();
        if self.leaves_alone(&lower) { lower } else { Tokens::of_fragment(written, self).respelled }
    }

    /// Each single word that is read as others, with the first of those: `color` and `colour`, `that's` and `that`.
    pub fn variants(&self) -> impl Iterator<Item = (&str, &str)> {
        self.by_first.iter().filter_map(|(written, entries)| {
            let alone = entries.iter().find(|entry| entry.further.is_empty())?;
            Some((written.as_str(), alone.read_as.split([' ', '-']).next()?))
        })
    }

    fn leaves_alone(&self, word: &str) -> bool {
        word.bytes().all(|byte| byte.is_ascii_alphanumeric()) && !self.by_first.contains_key(word)
    }

    /// Whether how a word is read may depend on the words after it.
    pub fn looks_past(&self, word: &str) -> bool {
        written_words(word).any(|word| self.by_first.get(&word).is_some_and(|entries| !entries[0].further.is_empty()))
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
        let tokens = Self::without_end_marks(text, 0..text.len(), spellings);
        match &tokens.list[..] {
            [Token { shape: Shape::Quote, written, .. }] => {
                Self::without_end_marks(text, unquoted(text, written.clone()), spellings)
            }
            _ => tokens,
        }
    }

    /// The start of a sentence, which may so far be only a quotation.
    pub fn of_start(text: &str, spellings: &Spellings) -> Self {
        Self::without_end_marks(text, 0..text.len(), spellings)
    }

    fn without_end_marks(text: &str, range: Range<usize>, spellings: &Spellings) -> Self {
        let mut tokens = Self::default();
        tokens.push_text(text, range, spellings);
        while !tokens.list.is_empty() && matches!(tokens.word(tokens.list.len() - 1), "." | "!" | "…") {
            tokens.list.pop();
        }
        tokens
    }

    /// A part of a pattern, or a name. Quotation marks around a slot are no part of either.
    pub fn of_fragment(text: &str, spellings: &Spellings) -> Self {
        let mut tokens = Self::default();
        let mut text = text.trim();
        // In the pattern `{who:subject}'s box`, the run starts with the ending of the slot's last word.
        if let Some(rest) = text.strip_prefix(APOSTROPHES)
            && let Some(rest) = rest.strip_prefix('s')
            && !rest.starts_with(is_word_character)
        {
            tokens.push("'s", Shape::Word, 0..0);
            text = rest;
        }
        let text = text.trim_matches(is_quotation_mark);
        tokens.push_text(text, 0..text.len(), spellings);
        tokens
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

    fn push_text(&mut self, text: &str, range: Range<usize>, spellings: &Spellings) {
        let shift = |(shape, piece): (Shape, Range<usize>)| (shape, range.start + piece.start..range.start + piece.end);
        let mut found = Vec::with_capacity(range.len() / 3 + 1);
        found.extend(pieces(&text[range.clone()], true).map(shift));
        let pieces = found;
        let mut word = String::with_capacity(32);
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
                // The possessive in "the boxes' statements".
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
        // A possessive is the word for its owner and then `'s`, unless a spelling covers it, as one does "it's".
        let owner = word.strip_suffix("'s").filter(|_| !spellings.by_first.contains_key(word));
        let base = owner.unwrap_or(word);
        let ending_of = |piece: &Range<usize>| {
            text[piece.clone()].rfind(APOSTROPHES).map_or(piece.end, |at| piece.start + at)..piece.end
        };
        let mut ending = if owner.is_some() { Some(ending_of(&written)) } else { None };
        let mut end = written.end;
        let mut taken = 0;
        let mut read_as = base;
        for spelling in spellings.by_first.get(base).into_iter().flatten() {
            let Some(pieces) = following.get(..spelling.further.len()) else { continue };
            if let Some((_, last)) = pieces.last() {
                // A spelling of several words can have `'s` only after the last of them.
                if owner.is_some() || pieces.iter().any(|(shape, _)| *shape != Shape::Word) {
                    continue;
                }
                let words: Vec<_> = pieces.iter().flat_map(|(_, piece)| written_words(&text[piece.clone()])).collect();
                let words = words.join(" ");
                if words.strip_suffix("'s").unwrap_or(&words) != spelling.further.join(" ") {
                    continue;
                }
                if words.ends_with("'s") {
                    ending = Some(ending_of(last));
                }
                end = last.end;
            }
            taken = pieces.len();
            read_as = &spelling.read_as;
            break;
        }
        if let Some(ending) = &ending {
            end = ending.start;
        }
        for part in read_as.split([' ', '-']) {
            self.push(part, Shape::Word, written.start..end);
        }
        if let Some(ending) = ending {
            self.push("'s", Shape::Word, ending);
        }
        taken
    }
}
