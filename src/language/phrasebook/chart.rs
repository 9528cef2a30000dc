//! Finds every phrase that fits some span of a sentence.
//!
//! Tokens are taken from last to first, so all that can follow a phrase's first element is already known. A phrase
//! that starts with a slot is tried whenever an item of that kind appears, which also serves left-recursive ones.

mod forest;

use std::hash::{BuildHasher, Hash};
use std::ops::Range;

pub(super) use self::forest::Forest;
use super::outline::{Leaf, Outline};
use super::tokens::{Shape, Tokens, unquoted};
use super::words::Lexicon;
use super::{Element, Kinds, Openings, Phrasebook, Start};
use crate::language::meaning::{Guard, Term};

/// A span with more meanings of one kind than this is refused.
pub(crate) const MAX_MEANINGS: usize = 16;
/// A sentence that takes more steps to chart than this is refused.
const MAX_STEPS: usize = 20_000_000;

/// A span that stands for any phrase of a kind: a slot of a `same_as`, or words that no phrase reads yet.
pub(crate) struct Hole {
    pub span: Range<usize>,
    pub kind: usize,
    pub slot: usize,
    pub features: u64,
}

/// Which of the phrases that fit go into a chart.
#[derive(Clone, Copy)]
pub(super) enum Scope<'h> {
    /// All of them, which is what tells where a sentence goes wrong.
    Everything(&'h [Hole]),
    /// Only those that the words before them allow, which gives the same parses.
    Parses,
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
    /// The kinds to build in the column being filled.
    wanted: Kinds,
    steps: usize,
}

#[derive(Clone)]
struct Column {
    items: Range<usize>,
    hits: Range<usize>,
    kinds: Kinds,
    openings: Openings,
}

impl Column {
    const EMPTY: Self = Self { items: 0..0, hits: 0..0, kinds: 0, openings: Openings::END };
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
        let outline = Outline::new(book, lexicon, text, tokens, goal);
        Self::empty(book, lexicon, text, tokens, goal).filled(&outline, Scope::Everything(holes))
    }

    pub(super) fn empty(
        book: &'a Phrasebook,
        lexicon: &'a Lexicon,
        text: &'a str,
        tokens: &'a Tokens,
        goal: usize,
    ) -> Self {
        Self {
            book,
            lexicon,
            text,
            tokens,
            words: Vec::new(),
            items: Vec::new(),
            goal,
            crowded: None,
            columns: Vec::new(),
            hits: Vec::new(),
            children: Vec::new(),
            past_last_hit: Vec::new(),
            filled: Vec::new(),
            wanted: 0,
            steps: 0,
        }
    }

    /// This looks at the outline and never at the text.
    pub(super) fn filled(mut self, outline: &Outline, scope: Scope) -> Self {
        let (book, length, wanted) = (self.book, outline.words.len(), self.book.kinds[self.goal].contains);
        self.words = outline.words.clone();
        self.columns = vec![Column::EMPTY; length + 1];
        self.past_last_hit = vec![0; book.runs.list.len()];
        self.items.reserve(length * 12);
        self.hits.reserve(length * 16);
        self.children.reserve(length * 12);
        let mut matches = outline.matches.iter().peekable();
        for start in 0..length {
            let first = self.hits.len();
            book.runs.listed_matches(&outline.words, start, wanted, &mut self.hits);
            while let Some((run, span)) = matches.next_if(|(_, span)| span.start == start) {
                self.hits.push((*run, span.end));
            }
            self.columns[start].hits = first..self.hits.len();
            for &(run, _) in &self.hits[first..] {
                self.columns[start].openings = self.columns[start].openings.with_run(run);
                self.past_last_hit[run] = start as u16 + 1;
            }
        }
        let (holes, expected) = match scope {
            Scope::Everything(holes) => (holes, vec![Kinds::MAX; length]),
            Scope::Parses => (&[][..], book.expected(outline, |start| &self.hits[self.columns[start].hits.clone()])),
        };
        let mut leaves = &outline.leaves[..];
        for start in (0..length).rev() {
            let (earlier, own) = leaves.split_at(leaves.partition_point(|leaf| leaf.span.start < start));
            self.wanted = wanted & expected[start];
            self.fill_column(start, holes, own);
            leaves = earlier;
        }
        if self.steps > MAX_STEPS {
            self.crowded = Some((0, 0..length));
        }
        self
    }

    fn is_parse(&self, item: &Item) -> bool {
        item.kind == self.goal && item.span == (0..self.tokens.list.len())
    }

    /// The parses of the whole text, most preferred first.
    pub fn parses(&self) -> Vec<&Item> {
        let mut whole: Vec<_> = self.items_at(0).iter().filter(|item| self.is_parse(item)).collect();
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

    fn fill_column(&mut self, start: usize, holes: &[Hole], leaves: &[Leaf]) {
        let book = self.book;
        let first_item = self.items.len();
        self.columns[start].items = first_item..first_item;
        for hole in holes.iter().filter(|hole| hole.span.start == start) {
            self.add_leaf(hole.kind, hole.span.clone(), hole.features, Origin::Hole(hole.slot));
        }
        for Leaf { kind, span, features, value } in leaves {
            self.add_leaf(*kind, span.clone(), *features, value.clone().map_or(Origin::Written, Origin::Value));
        }
        for hit in self.columns[start].hits.clone() {
            let (run, end) = self.hits[hit];
            let next = self.columns[end].openings;
            for way in book.runs.list[run].starts.iter().filter(|way| way.followers.meets(next)) {
                if self.is_open(way, end) {
                    self.extend(way.phrase as usize, 1, start, end);
                }
            }
        }
        let mut index = first_item;
        while let Some(item) = self.items.get(index) {
            let (kind, end, next) = (item.kind, item.span.end, self.columns[item.span.end].openings);
            self.filled.push(index);
            for way in book.kinds[kind].starts.iter().filter(|way| way.followers.meets(next)) {
                if self.is_open(way, end) && self.admits(index, book.phrases[way.phrase as usize].slots[0].guard) {
                    self.extend(way.phrase as usize, way.next as usize, start, end);
                }
            }
            self.filled.pop();
            index += 1;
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
        self.wanted >> way.kind & 1 == 1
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
            _ if self.steps > MAX_STEPS => {}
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
            Some(&Element::Slot(slot)) if column.kinds >> phrase.slots[slot].kind & 1 == 1 => {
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
        let out_of_place = phrase.given.is_some_and(|run| self.past_last_hit[run] == 0)
            || phrase.unless.is_some_and(|run| self.past_last_hit[run] > 0);
        if out_of_place || !template.guards.iter().all(|&(slot, guard)| self.admits(self.filled[slot], guard)) {
            return;
        }
        let child = |slot: usize| &self.items[self.filled[slot]];
        let last = self.filled.last().map(|&item| &self.items[item]).filter(|item| item.span.end == span.end);
        let attaches_far = phrase.nearest && !self.filled.is_empty() && child(0).edge >> phrase.kind & 1 == 1;
        let penalty = template.penalty.saturating_add(u8::from(phrase.fallback) + u8::from(attaches_far));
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
        if preferred < MAX_MEANINGS {
            self.children.extend_from_slice(&self.filled);
            self.push(item);
        } else if self.crowded.as_ref().is_none_or(|crowded| crowded.0 > item.penalty) {
            self.crowded = Some((item.penalty, item.span));
        }
    }

    fn push(&mut self, item: Item) {
        let column = &mut self.columns[item.span.start];
        column.items.end += 1;
        column.kinds |= 1 << item.kind;
        column.openings = column.openings.with_kind(item.kind);
        self.items.push(item);
    }
}

fn hash(value: impl Hash) -> u64 {
    rustc_hash::FxBuildHasher.hash_one(value)
}
