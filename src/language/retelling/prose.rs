//! Normal form: words and marks with one space between them, in a letter case that shows what each word is.
//!
//! A word of the `closed` list is in lower case, any other with a capital keeps just that, and the rest are in capitals:
//! `Ann did not BREAK the WINDOW`. Patterns ignore case unless they ask for it, so they can take "any word of the story's
//! own" without listing what that is not.

use std::ops::Range;

use super::Rulebook;
use crate::language::phrasebook::tokens::{Shape, is_quotation_mark, pieces, written_words};
use crate::language::phrasebook::words::capitalised;

/// What stands for a quotation.
pub(crate) const QUOTATION: &str = "\"";
/// The marks that are kept. Any other, such as an emoji or the `*` of Markdown, is no part of the sentence.
const MARKS: &str = ".,;:!?()[]-=+><&%/";

/// A text in normal form, which knows where each of its words was written.
#[derive(Default)]
pub(crate) struct Prose {
    pub text: String,
    /// The offset of each word in `text`, and its bytes as written.
    words: Vec<(usize, Range<usize>)>,
}

impl Prose {
    /// The written bytes that some of the normal text comes from.
    pub fn written(&self, range: Range<usize>) -> Range<usize> {
        let at = |offset| &self.words[self.words.partition_point(|(start, _)| *start <= offset) - 1].1;
        at(range.start).start..at(range.end - 1).end
    }

    fn push(&mut self, word: &str, written: &Range<usize>) {
        if !self.text.is_empty() {
            self.text.push(' ');
        }
        self.words.push((self.text.len(), written.clone()));
        self.text.push_str(word);
    }
}

impl Rulebook {
    /// Each quotation becomes one [`QUOTATION`].
    pub fn prose(&self, text: &str) -> Prose {
        self.in_normal_form(text, true)
    }

    /// The words inside quotation marks are words like any other.
    pub fn normal(&self, text: &str) -> String {
        self.in_normal_form(text, false).text
    }

    fn in_normal_form(&self, text: &str, has_quotations: bool) -> Prose {
        let mut prose = Prose::default();
        // In "WHO ATE THE CAKE?" the capitals do not show names.
        let is_shouted = text.ends_with('?') && !text.contains(char::is_lowercase);
        for (shape, range) in pieces(text, has_quotations) {
            let piece = &text[range.clone()];
            match shape {
                Shape::Quote => prose.push(QUOTATION, &range),
                Shape::Word if is_shouted && piece.len() > 1 => {
                    self.push_word(&piece.to_lowercase(), &range, &mut prose)
                }
                Shape::Word => self.push_word(piece, &range, &mut prose),
                Shape::Mark if piece.starts_with(['‐', '‑', '–', '—', '―']) => prose.push("-", &range),
                Shape::Mark if matches!(piece, "…" | "⋮") => (0..3).for_each(|_| prose.push(".", &range)),
                // It parts the cells of a table as a colon would.
                Shape::Mark if piece == "|" => prose.push(":", &range),
                Shape::Mark if piece == "#" || MARKS.contains(piece) => prose.push(piece, &range),
                Shape::Mark if piece.starts_with(is_quotation_mark) && text[..range.start].ends_with('s') => {
                    if piece.starts_with(['\'', '’']) {
                        prose.push("'s", &range);
                    }
                }
                Shape::Mark => {}
            }
        }
        prose
    }

    fn push_word(&self, written: &str, range: &Range<usize>, prose: &mut Prose) {
        let lower: String = written_words(written).collect();
        if let Some(read_as) = self.spellings.get(&lower) {
            return read_as.split(' ').for_each(|word| prose.push(&self.cased(word, false), range));
        }
        let owner = lower.strip_suffix("'s");
        let is_hyphen = |mark| matches!(mark, '-' | '‐' | '‑');
        let capitals = written.split(is_hyphen).map(|part| part.starts_with(char::is_uppercase));
        for (part, has_capital) in owner.unwrap_or(&lower).split(is_hyphen).zip(capitals) {
            prose.push(&self.cased(part, has_capital), range);
        }
        if owner.is_some() {
            prose.push("'s", range);
        }
    }

    fn cased(&self, lower: &str, has_capital: bool) -> String {
        // Only the words around "A" or "Will" can show whether it is a name.
        if has_capital && (!self.closed.contains(lower) || self.is_listed("may_be_names", lower)) {
            capitalised(lower)
        } else if self.closed.contains(lower) || lower.len() == 1 || lower.starts_with(char::is_numeric) {
            lower.to_owned()
        } else {
            lower.to_ascii_uppercase()
        }
    }
}
