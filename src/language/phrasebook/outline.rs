//! All of a sentence that its chart depends on. Sentences that differ only in names or quotations share one.

use std::ops::Range;

use super::tokens::{Shape, Tokens};
use super::words::{Known, Lexicon};
use super::{Kinds, Open, PLURAL, Phrasebook, QUOTED};
use crate::language::meaning::Term;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Outline {
    pub goal: usize,
    /// Each token's place in the vocabulary.
    pub words: Vec<Option<u32>>,
    /// In the order of their starts.
    pub leaves: Vec<Leaf>,
    /// Each run that is not spelt out, with a span that it matches, in the order of their starts.
    pub matches: Vec<(usize, Range<usize>)>,
}

/// Words that fill an open kind.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Leaf {
    pub kind: usize,
    pub span: Range<usize>,
    pub features: u64,
    /// None where they fill it with their own text.
    pub value: Option<Term>,
}

impl Outline {
    pub fn new(book: &Phrasebook, lexicon: &Lexicon, text: &str, tokens: &Tokens, goal: usize) -> Self {
        let (length, wanted) = (tokens.list.len(), book.kinds[goal].contains);
        let words = (0..length).map(|index| book.runs.word(tokens.word(index))).collect();
        let matches = book.runs.compiled_matches(text, tokens, wanted);
        let mut outline = Self { goal, words, leaves: Vec::with_capacity(3 * length), matches };
        (0..length).for_each(|start| outline.add_leaves(lexicon, text, tokens, start, wanted));
        outline
    }

    fn add_leaves(&mut self, lexicon: &Lexicon, text: &str, tokens: &Tokens, start: usize, wanted: Kinds) {
        let is_wanted = |open: Open| wanted >> open as usize & 1 == 1;
        let mut add = |open: Open, end, features, value| {
            if is_wanted(open) {
                self.leaves.push(Leaf { kind: open as usize, span: start..end, features, value });
            }
        };
        let list = &tokens.list;
        let names = if is_wanted(Open::Member) || is_wanted(Open::Role) { lexicon.longest } else { 0 };
        for end in start + 1..=list.len().min(start + names) {
            for known in lexicon.known(tokens.words(start..end)) {
                let (open, features, term) = match known {
                    Known::Member(place) => (Open::Member, 0, Term::Member(*place)),
                    Known::Role { value, plural } => {
                        (Open::Role, if *plural { PLURAL } else { 0 }, Term::Text(value.as_str().into()))
                    }
                };
                add(open, end, features, Some(term));
            }
        }
        if let Ok(number) = tokens.word(start).parse::<u16>() {
            add(Open::Digits, start + 1, 0, Some(Term::Number(number.into())));
        }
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
        let mut end = start;
        for _ in (0..3).take_while(|_| is_wanted(Open::Name)) {
            if !list.get(end).is_some_and(|next| text[next.written.clone()].starts_with(char::is_uppercase)) {
                break;
            }
            end = word_end(end);
            add(Open::Name, end, 0, None);
        }
    }
}
