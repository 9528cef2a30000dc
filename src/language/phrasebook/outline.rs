//! All of a sentence that its chart depends on. Sentences that differ only in names or quotations share one.

use std::ops::Range;

use super::compiled::Match;
use super::tokens::{Shape, Tokens};
use super::words::{Known, Lexicon};
use super::{KindId, Kinds, Open, PLURAL, Phrasebook, QUOTED};
use crate::language::meaning::Term;

/// The most capitalised words that fill the `name` kind.
const MAX_NAME_WORDS: usize = 3;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Outline {
    pub goal: KindId,
    /// Each token's place in the vocabulary.
    pub words: Vec<Option<u32>>,
    /// In the order of their starts.
    pub leaves: Vec<Leaf>,
    /// The matches of the runs that are not spelt out, in the order of their starts.
    pub matches: Vec<Match>,
}

/// Words that fill an open kind.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Leaf {
    pub kind: KindId,
    pub span: Range<usize>,
    pub features: u64,
    /// None where they fill it with their own text.
    pub term: Option<Term>,
}

impl Outline {
    pub fn new(book: &Phrasebook, lexicon: &Lexicon, text: &str, tokens: &Tokens, goal: KindId) -> Self {
        let length = tokens.list.len();
        let wanted = book.kinds[goal].contains;
        let words = (0..length).map(|index| book.runs.word(tokens.word(index))).collect();
        let matches = book.runs.compiled_matches(text, tokens, wanted);
        let mut outline = Self { goal, words, leaves: Vec::with_capacity(3 * length), matches };
        for start in 0..length {
            outline.add_leaves(lexicon, text, tokens, start, wanted);
        }
        outline
    }

    fn add_leaves(&mut self, lexicon: &Lexicon, text: &str, tokens: &Tokens, start: usize, wanted: Kinds) {
        let is_wanted = |open: Open| wanted.has(open.kind());
        let mut add = |open: Open, end, features, term| {
            if is_wanted(open) {
                self.leaves.push(Leaf { kind: open.kind(), span: start..end, features, term });
            }
        };
        let list = &tokens.list;
        let longest_entry = if Open::NAMED.into_iter().any(is_wanted) { lexicon.longest } else { 0 };
        for end in start + 1..=list.len().min(start + longest_entry) {
            for known in lexicon.known(tokens.words(start..end)) {
                match known {
                    Known::Member(place) => add(Open::Member, end, 0, Some(Term::Member(*place))),
                    Known::Role { value, plural } => {
                        let features = if *plural { PLURAL } else { 0 };
                        add(Open::Role, end, features, Some(Term::Text(value.as_str().into())));
                    }
                    Known::Word { kind, name, plural } => {
                        add(*kind, end, if *plural { PLURAL } else { 0 }, Some(Term::Text(name.as_str().into())));
                    }
                }
            }
        }
        if let Ok(number) = tokens.word(start).parse::<u16>() {
            add(Open::Digits, start + 1, 0, Some(Term::Number(number.into())));
        }
        // The other open kinds take text as it is written, so they cannot start inside a word such as "isn't".
        let token = &list[start];
        if token.written.is_empty() || start > 0 && list[start - 1].written == token.written {
            return;
        }
        let word_end =
            |from: usize| from + list[from..].iter().take_while(|next| next.written == list[from].written).count();
        let features = if token.shape == Shape::Quote { QUOTED } else { 0 };
        add(Open::Rest, list.len(), features, None);
        if token.shape == Shape::Mark {
            return;
        }
        add(Open::Word, word_end(start), features, None);
        if token.shape == Shape::Quote {
            add(Open::Quote, start + 1, features, None);
        }
        let mut letters = text[token.written.clone()].chars().filter(|letter| letter.is_alphanumeric());
        if is_wanted(Open::Letter) && letters.next().is_some_and(char::is_alphabetic) && letters.next().is_none() {
            add(Open::Letter, start + 1, features, None);
        }
        if !is_wanted(Open::Name) {
            return;
        }
        let mut end = start;
        for _ in 0..MAX_NAME_WORDS {
            if !list.get(end).is_some_and(|next| text[next.written.clone()].starts_with(char::is_uppercase)) {
                break;
            }
            end = word_end(end);
            add(Open::Name, end, 0, None);
        }
    }
}
