//! Finds every phrase that fits some span of a sentence.
//!
//! Tokens are taken from last to first, so all that can follow a phrase's first element is already known. A phrase
//! that starts with a slot is tried whenever an item of that kind appears, which also serves left-recursive ones.

use std::hash::{BuildHasher, Hash};
use std::ops::Range;

use super::tokens::{Shape, Tokens, unquoted};
use super::words::{Known, Lexicon};
use super::{Element, Kinds, Open, Openings, PLURAL, Phrasebook, QUOTED, Start};
use crate::meaning::{Guard, Term};

/// A span with more meanings of one kind than this is refused.
pub(crate) const MOST_MEANINGS: usize = 16;
/// A sentence that takes more steps to chart than this is refused.
const MOST_STEPS: usize = 20_000_000;

/// A span that stands for any phrase of a kind: a slot of a `same_as`, or words that no phrase reads yet.
pub(crate) struct Hole {
    pub span: Range<usize>,
    pub kind: usize,
    pub slot: usize,
    pub features: u64,
}

/// A phrase that fits a span.
#[derive(Clone)]
pub(crate) struct Item {
    pub kind: usize,
    pub span: Range<usize>,
    pub features: u64,
    /// How often the parse goes against a preference.
    pub penalty: u8,
    origin: Origin,
    /// The kinds of the items inside it that end where it ends.
    edge: Kinds,
    fingerprint: u64,
}

#[derive(Clone)]
enum Origin {
    Phrase {
        phrase: usize,
        template: usize,
        children: usize,
    },
    /// Words that fill an open kind with their text.
    Written,
    Value(Term),
    Hole(usize),
}

/// One parse.
#[derive(Clone, Debug)]
pub(crate) struct Tree {
    /// The phrase and which of its templates; none for words that fill an open kind.
    pub phrase: Option<(usize, usize)>,
    pub kind: usize,
    /// Its bytes in the text.
    pub written: Range<usize>,
    pub term: Term,
    /// One for each slot.
    pub children: Vec<Tree>,
}

impl Tree {
    pub fn visit<'a>(&'a self, visitor: &mut impl FnMut(&'a Tree)) {
        visitor(self);
        self.children.iter().for_each(|child| child.visit(visitor));
    }
}

pub(crate) struct Chart<'a> {
    pub book: &'a Phrasebook,
    pub lexicon: &'a Lexicon,
    pub text: &'a str,
    pub tokens: &'a Tokens,
    /// Each token's place in the vocabulary.
    pub words: Vec<Option<u32>>,
    pub items: Vec<Item>,
    pub goal: usize,
    /// The least penalty of any meaning left out for want of room, and its span.
    pub crowded: Option<(u8, Range<usize>)>,
    /// For each token, and one past the last: what starts there.
    columns: Vec<Column>,
    /// Each run that matches, with the token after it.
    hits: Vec<(usize, usize)>,
    /// For each run, one more than the last token at which it matches; 0 if it matches nowhere.
    past_last_hit: Vec<u16>,
    children: Vec<usize>,
    filled: Vec<usize>,
    wanted: Kinds,
    steps: usize,
}

#[derive(Clone)]
struct Column {
    items: Range<usize>,
    hits: Range<usize>,
    openings: Openings,
}

impl<'a> Chart<'a> {
    pub fn new(
        book: &'a Phrasebook,
        lexicon: &'a Lexicon,
        text: &'a str,
        tokens: &'a Tokens,
        goal: usize,
        holes: &[Hole],
    ) -> Self {
        let length = tokens.list.len();
        let mut chart = Self {
            book,
            lexicon,
            text,
            tokens,
            words: (0..length).map(|index| book.runs.word(tokens.word(index))).collect(),
            items: Vec::with_capacity(length * 12),
            goal,
            crowded: None,
            columns: vec![Column { items: 0..0, hits: 0..0, openings: Openings::END }; length + 1],
            hits: Vec::with_capacity(length * 16),
            children: Vec::with_capacity(length * 12),
            past_last_hit: vec![0; book.runs.list.len()],
            filled: Vec::with_capacity(8),
            wanted: book.kinds[goal].contains,
            steps: 0,
        };
        for start in 0..length {
            let first = chart.hits.len();
            book.runs.matches(text, tokens, &chart.words, start, chart.wanted, |run, end| {
                chart.hits.push((run, end));
                chart.columns[start].openings.add_run(run);
                chart.past_last_hit[run] = start as u16 + 1;
            });
            chart.columns[start].hits = first..chart.hits.len();
        }
        for start in (0..length).rev() {
            chart.fill_column(start, holes);
        }
        if chart.steps > MOST_STEPS {
            chart.crowded = Some((0, 0..length));
        }
        chart
    }

    /// The parses of the whole text, most preferred first.
    pub fn parses(&self) -> Vec<&Item> {
        let mut whole: Vec<_> = self
            .items_at(0)
            .iter()
            .filter(|item| item.kind == self.goal && item.span.end == self.words.len())
            .collect();
        whole.sort_by_key(|item| item.penalty);
        whole
    }

    pub fn items_at(&self, start: usize) -> &[Item] {
        &self.items[self.columns[start].items.clone()]
    }

    /// The tokens at which a run that starts at this one can end.
    pub fn run_ends(&self, run: usize, start: usize) -> impl Iterator<Item = usize> {
        let hits = self.hits[self.columns[start].hits.clone()].iter().filter(move |hit| hit.0 == run);
        hits.map(|hit| hit.1).chain(self.book.runs.list[run].optional.then_some(start))
    }

    pub fn tree(&self, item: &Item) -> Tree {
        self.guarded_tree(item, Guard::default())
    }

    fn guarded_tree(&self, item: &Item, guard: Guard) -> Tree {
        let written = self.tokens.written(item.span.clone());
        let leaf = |term| Tree { phrase: None, kind: item.kind, written: written.clone(), term, children: Vec::new() };
        match &item.origin {
            Origin::Value(term) => leaf(term.clone()),
            Origin::Hole(slot) => leaf(Term::Slot(*slot, guard)),
            Origin::Written => {
                let quoted = item.span.len() == 1 && self.tokens.list[item.span.start].shape == Shape::Quote;
                let inner = if quoted { unquoted(self.text, written.clone()) } else { written.clone() };
                leaf(Term::Written(self.text[inner.clone()].into(), inner.start))
            }
            &Origin::Phrase { phrase: index, template, children } => {
                let phrase = &self.book.phrases[index];
                let subtree = |slot: usize| {
                    self.guarded_tree(&self.items[self.children[children + slot]], self.guard(index, template, slot))
                };
                let children: Vec<_> = (0..phrase.slots.len()).map(subtree).collect();
                let term = phrase.templates[template].term.fill(&|slot| children[slot].term.clone());
                Tree { phrase: Some((index, template)), kind: item.kind, written, term, children }
            }
        }
    }

    fn guard(&self, phrase: usize, template: usize, slot: usize) -> Guard {
        let phrase = &self.book.phrases[phrase];
        let further = phrase.templates[template].guards.iter().filter(|guard| guard.0 == slot);
        further.fold(phrase.slots[slot].guard, |all, (_, one)| Guard {
            needs: all.needs | one.needs,
            forbids: all.forbids | one.forbids,
        })
    }

    fn fill_column(&mut self, start: usize, holes: &[Hole]) {
        let book = self.book;
        let first_item = self.items.len();
        self.columns[start].items = first_item..first_item;
        for hole in holes.iter().filter(|hole| hole.span.start == start) {
            self.add_leaf(hole.kind, hole.span.clone(), hole.features, Origin::Hole(hole.slot));
        }
        self.add_open_items(start);
        for hit in self.columns[start].hits.clone() {
            let (run, end) = self.hits[hit];
            for way in &book.runs.list[run].starts {
                if self.is_open(way, end) {
                    self.extend(way.phrase as usize, 1, start, end);
                }
            }
        }
        let mut next = first_item;
        while let Some(item) = self.items.get(next) {
            let (kind, end) = (item.kind, item.span.end);
            self.filled.push(next);
            for way in &book.kinds[kind].starts {
                if self.is_open(way, end) && self.admits(next, book.phrases[way.phrase as usize].slots[0].guard) {
                    self.extend(way.phrase as usize, way.next as usize, start, end);
                }
            }
            self.filled.pop();
            next += 1;
        }
    }

    fn add_open_items(&mut self, start: usize) {
        let (tokens, lexicon) = (self.tokens, self.lexicon);
        let list = &tokens.list;
        for end in start + 1..=list.len().min(start + lexicon.longest) {
            for known in lexicon.known(tokens.words(start..end)) {
                let (open, features, term) = match known {
                    Known::Member(place) => (Open::Member, 0, Term::Member(*place)),
                    Known::Role { value, plural } => {
                        (Open::Role, if *plural { PLURAL } else { 0 }, Term::Text(value.as_str().into()))
                    }
                };
                self.add_leaf(open as usize, start..end, features, Origin::Value(term));
            }
        }
        if let Ok(number) = tokens.word(start).parse::<u16>() {
            self.add_leaf(Open::Digits as usize, start..start + 1, 0, Origin::Value(Term::Number(number.into())));
        }
        let token = &list[start];
        if token.written.is_empty() || start > 0 && list[start - 1].written == token.written {
            return;
        }
        let word_end =
            |from: usize| from + list[from..].iter().take_while(|next| next.written == list[from].written).count();
        let features = if token.shape == Shape::Quote { QUOTED } else { 0 };
        let mut add = |open: Open, end| self.add_leaf(open as usize, start..end, features, Origin::Written);
        add(Open::Rest, list.len());
        if token.shape == Shape::Mark {
            return;
        }
        add(Open::Word, word_end(start));
        if token.shape == Shape::Quote {
            add(Open::Quote, start + 1);
        }
        let text = self.text;
        let mut letters = text[token.written.clone()].chars().filter(|letter| letter.is_alphanumeric());
        if letters.next().is_some_and(char::is_alphabetic) && letters.next().is_none() {
            self.add_leaf(Open::Letter as usize, start..start + 1, features, Origin::Written);
        }
        let mut end = start;
        for _ in 0..3 {
            if list.get(end).is_some_and(|next| text[next.written.clone()].starts_with(char::is_uppercase)) {
                end = word_end(end);
                self.add_leaf(Open::Name as usize, start..end, 0, Origin::Written);
            }
        }
    }

    fn add_leaf(&mut self, kind: usize, span: Range<usize>, features: u64, origin: Origin) {
        if self.wanted >> kind & 1 == 0 {
            return;
        }
        let fingerprint = match &origin {
            Origin::Value(term) => term.fingerprint(&|_| 0),
            _ => hash((matches!(origin, Origin::Written), &span)),
        };
        self.push(Item { kind, span, features, penalty: 0, origin, edge: 0, fingerprint });
    }

    fn is_open(&self, way: &Start, at: usize) -> bool {
        way.followers.meets(&self.columns[at].openings)
            && self.wanted >> way.kind & 1 == 1
            && way.needs.is_none_or(|run| usize::from(self.past_last_hit[run as usize]) > at)
    }

    fn admits(&self, item: usize, guard: Guard) -> bool {
        let item = &self.items[item];
        guard.admits(item.features) || matches!(item.origin, Origin::Hole(_))
    }

    /// Matches a phrase's elements from the given one on, with the slots before it in `filled`.
    fn extend(&mut self, index: usize, element: usize, start: usize, at: usize) {
        let phrase = &self.book.phrases[index];
        let column = &self.columns[at];
        match phrase.elements.get(element) {
            _ if self.steps > MOST_STEPS => {}
            None => (0..phrase.templates.len()).for_each(|template| self.complete(index, template, start..at)),
            Some(&Element::Run(run)) => {
                for hit in column.hits.clone() {
                    if self.hits[hit].0 == run {
                        self.extend(index, element + 1, start, self.hits[hit].1);
                    }
                }
                if self.book.runs.list[run].optional {
                    self.extend(index, element + 1, start, at);
                }
            }
            Some(&Element::Slot(slot)) if column.openings.kinds >> phrase.slots[slot].kind & 1 == 1 => {
                let (slot, items) = (&phrase.slots[slot], column.items.clone());
                self.steps += items.len();
                for item in items {
                    if self.items[item].kind == slot.kind && self.admits(item, slot.guard) {
                        self.filled.push(item);
                        self.extend(index, element + 1, start, self.items[item].span.end);
                        self.filled.pop();
                    }
                }
            }
            Some(Element::Slot(_)) => {}
        }
    }

    fn complete(&mut self, index: usize, template_index: usize, span: Range<usize>) {
        let phrase = &self.book.phrases[index];
        let template = &phrase.templates[template_index];
        let out_of_place = phrase.given.is_some_and(|run| self.past_last_hit[run] == 0);
        if out_of_place || !template.guards.iter().all(|&(slot, guard)| self.admits(self.filled[slot], guard)) {
            return;
        }
        let child = |slot: usize| &self.items[self.filled[slot]];
        let last = self.filled.last().map(|&item| &self.items[item]).filter(|item| item.span.end == span.end);
        let attaches_far = phrase.nearest && !self.filled.is_empty() && child(0).edge >> phrase.kind & 1 == 1;
        let penalty = template.penalty + u8::from(phrase.fallback) + u8::from(attaches_far);
        let item = Item {
            kind: phrase.kind,
            features: phrase
                .like
                .iter()
                .fold(phrase.features | template.features, |features, &slot| features | child(slot).features),
            penalty: (0..self.filled.len()).fold(penalty, |sum, slot| sum.saturating_add(child(slot).penalty)),
            edge: last.map_or(0, |last| last.edge | 1 << last.kind),
            fingerprint: template.term.fingerprint(&|slot| match child(slot).origin {
                Origin::Hole(_) => hash((child(slot).fingerprint, self.guard(index, template_index, slot))),
                _ => child(slot).fingerprint,
            }),
            origin: Origin::Phrase { phrase: index, template: template_index, children: self.children.len() },
            span,
        };
        let known = self.items_at(item.span.start);
        let mut preferred = 0;
        for rival in known
            .iter()
            .filter(|rival| rival.kind == item.kind && rival.span == item.span && rival.penalty <= item.penalty)
        {
            if rival.fingerprint == item.fingerprint && rival.features == item.features {
                self.steps += known.len();
                return;
            }
            preferred += 1;
        }
        self.steps += known.len();
        if preferred < MOST_MEANINGS {
            self.children.extend_from_slice(&self.filled);
            self.push(item);
        } else if self.crowded.as_ref().is_none_or(|crowded| crowded.0 > item.penalty) {
            self.crowded = Some((item.penalty, item.span));
        }
    }

    fn push(&mut self, item: Item) {
        let column = &mut self.columns[item.span.start];
        column.items.end += 1;
        column.openings.kinds |= 1 << item.kind;
        self.items.push(item);
    }
}

fn hash(value: impl Hash) -> u64 {
    rustc_hash::FxBuildHasher.hash_one(value)
}
