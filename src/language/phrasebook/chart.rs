//! Finds every phrase that fits some span of a sentence.
//!
//! Tokens are taken from last to first, so all that can follow a phrase's first element is already known. A phrase
//! that starts with a slot is tried whenever an item of that kind appears, which also serves left-recursive ones.

mod forest;
mod tree;

use std::hash::{BuildHasher, Hash};
use std::ops::Range;

pub(super) use self::forest::Forest;
pub(crate) use self::tree::Tree;
use super::neighbours::Sides;
use super::outline::{Leaf, Outline};
use super::runs::Hit;
use super::starts::{Openings, Start};
use super::tokens::{Shape, Tokens, unquoted};
use super::words::Lexicon;
use super::{Element, KindId, Kinds, PhraseId, Phrasebook};
use crate::language::meaning::{Guard, Term};

/// A span with more meanings of one kind than this is refused.
pub(crate) const MAX_MEANINGS: usize = 16;
/// A sentence that takes more steps to chart than this is refused.
const MAX_STEPS: usize = 20_000_000;

/// A span that stands for any phrase of a kind: a slot of a `same_as`, or words that no phrase reads yet.
#[derive(Clone)]
pub(crate) struct Hole {
    pub span: Range<usize>,
    pub kind: KindId,
    pub slot: usize,
    pub features: u64,
}

/// Which of the phrases that fit go into a chart.
#[derive(Clone, Copy)]
pub(super) enum Scope<'h> {
    /// All of them, which is what tells where a sentence goes wrong.
    Everything(&'h [Hole]),
    /// Only those that the words on either side allow, which gives the same parses.
    Parses,
}

/// A phrase that fits a span.
#[derive(Clone)]
pub(crate) struct Item {
    pub kind: KindId,
    pub span: Range<usize>,
    pub features: u64,
    /// How many `fallback` or `nearest` preferences it goes against. Of the parses that make sense, the least wins.
    pub penalty: u8,
    origin: Origin,
    /// The kinds of the items inside it that end where it ends, which a `nearest` phrase could have attached to.
    right_edge: Kinds,
    /// A hash of its term. Two items that differ in nothing else are one.
    fingerprint: u64,
}

/// A span that had more meanings than there is room for.
#[derive(Clone)]
pub(crate) struct Crowded {
    /// The least penalty of any meaning that was left out.
    pub penalty: u8,
    pub span: Range<usize>,
}

#[derive(Clone)]
enum Origin {
    Phrase {
        phrase: PhraseId,
        template: usize,
        /// Where the items that fill its slots start in the chart's `children`.
        children: usize,
    },
    /// Words that fill an open kind with their text.
    Written,
    /// Words that fill an open kind with a number, a member or a role.
    Term(Term),
    /// By the index of its slot.
    Hole(usize),
}

pub(crate) struct Chart<'a> {
    pub book: &'a Phrasebook,
    pub lexicon: &'a Lexicon,
    pub text: &'a str,
    pub tokens: &'a Tokens,
    /// Each token's place in the vocabulary.
    pub words: Vec<Option<u32>>,
    pub items: Vec<Item>,
    pub goal: KindId,
    pub crowded: Option<Crowded>,
    /// For each token, and one past the last: what starts there.
    columns: Vec<Column>,
    /// Every match of a run, column by column.
    hits: Vec<Hit>,
    /// For each run, one more than the last token at which it matches; 0 if it matches nowhere.
    past_last_hit: Vec<u16>,
    /// The items that fill the slots of each item, as indices into `items`.
    children: Vec<usize>,
    /// The items that fill the slots, so far, of the phrase being matched.
    fillers: Vec<usize>,
    /// For each token, the kinds to build that end before it, and that start at it.
    expected: Vec<Sides>,
    /// The kinds to build in the column being filled.
    wanted: Kinds,
    /// The phrases that start with a slot and whose words are all in the sentence, by the kind of that slot. A kind's
    /// are found when it first has an item.
    ways: Vec<&'a Start>,
    ways_by_kind: Vec<Option<Range<usize>>>,
    steps: usize,
}

/// All that starts at one token.
#[derive(Clone)]
struct Column {
    items: Range<usize>,
    hits: Range<usize>,
    openings: Openings,
}

impl Column {
    const EMPTY: Self = Self { items: 0..0, hits: 0..0, openings: Openings::NONE };
}

impl<'a> Chart<'a> {
    /// A chart of every phrase that fits, whether or not a parse of the whole could use it.
    pub fn new(
        book: &'a Phrasebook,
        lexicon: &'a Lexicon,
        text: &'a str,
        tokens: &'a Tokens,
        goal: KindId,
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
        goal: KindId,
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
            fillers: Vec::new(),
            expected: Vec::new(),
            wanted: Kinds::NONE,
            ways: Vec::new(),
            ways_by_kind: Vec::new(),
            steps: 0,
        }
    }

    /// This looks at the outline and never at the text, so sentences with the same outline can share the result.
    pub(super) fn filled(mut self, outline: &Outline, scope: Scope) -> Self {
        let book = self.book;
        let length = outline.words.len();
        let wanted = book.kinds[self.goal].contains;
        self.words = outline.words.clone();
        self.columns = vec![Column::EMPTY; length + 1];
        self.items.reserve(length * 12);
        self.children.reserve(length * 12);
        self.find_hits(outline, wanted);
        self.ways.reserve(64);
        self.ways_by_kind = vec![None; book.kinds.len()];
        let holes;
        (holes, self.expected) = match scope {
            Scope::Everything(holes) => (holes, vec![Sides { left: Kinds::ALL, right: Kinds::ALL }; length + 1]),
            Scope::Parses => (&[][..], book.expected(outline, |start| self.hits_at(start))),
        };
        let mut leaves = &outline.leaves[..];
        for start in (0..length).rev() {
            let (earlier, own) = leaves.split_at(leaves.partition_point(|leaf| leaf.span.start < start));
            self.wanted = wanted & self.expected[start].right;
            if self.wanted != Kinds::NONE {
                self.fill_column(start, holes, own);
            }
            leaves = earlier;
        }
        if self.steps > MAX_STEPS {
            self.crowded = Some(Crowded { penalty: 0, span: 0..length });
        }
        self
    }

    fn find_hits(&mut self, outline: &Outline, wanted: Kinds) {
        self.past_last_hit = vec![0; self.book.runs.list.len()];
        self.hits.reserve(outline.words.len() * 16);
        let mut matches = outline.matches.iter().peekable();
        for start in 0..outline.words.len() {
            let first = self.hits.len();
            self.book.runs.listed_matches(&outline.words, start, wanted, &mut self.hits);
            while let Some(found) = matches.next_if(|found| found.span.start == start) {
                self.hits.push(Hit { run: found.run, end: found.span.end });
            }
            let column = &mut self.columns[start];
            column.hits = first..self.hits.len();
            for hit in &self.hits[first..] {
                column.openings.add_run(hit.run);
                self.past_last_hit[hit.run] = start as u16 + 1;
            }
        }
        let candidates = self.hits.iter().filter_map(|hit| self.book.implied.get(&hit.run)).flatten();
        let present: Vec<_> = candidates.filter(|(id, _)| self.has_words_of(*id)).collect();
        for &run in present.into_iter().flat_map(|(_, runs)| runs) {
            self.past_last_hit[run] = self.past_last_hit[run].max(1);
        }
    }

    /// Whether each run that a phrase needs matches somewhere.
    fn has_words_of(&self, id: PhraseId) -> bool {
        self.book.phrases[id].runs().all(|run| self.past_last_hit[run] > 0 || self.book.runs.list[run].optional)
    }

    /// The runs that match anywhere in some words, of those that a phrase of the `goal` kind can have.
    pub(super) fn runs_in(book: &'a Phrasebook, text: &'a str, tokens: &'a Tokens, goal: KindId) -> Vec<usize> {
        let outline = Outline::new(book, &book.lexicon, text, tokens, goal);
        let mut chart = Self::empty(book, &book.lexicon, text, tokens, goal);
        chart.columns = vec![Column::EMPTY; outline.words.len() + 1];
        chart.find_hits(&outline, book.kinds[goal].contains);
        (0..book.runs.list.len()).filter(|&run| chart.past_last_hit[run] > 0).collect()
    }

    fn hits_at(&self, start: usize) -> &[Hit] {
        &self.hits[self.columns[start].hits.clone()]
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
        let with_words = self.hits_at(start).iter().filter(move |hit| hit.run == run).map(|hit| hit.end);
        let without_words = if self.book.runs.list[run].optional { Some(start) } else { None };
        with_words.chain(without_words)
    }

    pub fn tree(&self, item: &Item) -> Tree {
        self.guarded_tree(item, Guard::default())
    }

    /// `guard` is what the item's parent asks of it, which a hole passes on to whatever will fill it.
    fn guarded_tree(&self, item: &Item, guard: Guard) -> Tree {
        let written = self.tokens.written(item.span.clone());
        let leaf = |term| Tree { phrase: None, kind: item.kind, written: written.clone(), term, children: Vec::new() };
        match &item.origin {
            Origin::Term(term) => leaf(term.clone()),
            Origin::Hole(slot) => leaf(Term::Slot(*slot, guard)),
            Origin::Written => {
                let quoted = item.span.len() == 1 && self.tokens.list[item.span.start].shape == Shape::Quote;
                let inner = if quoted { unquoted(self.text, written.clone()) } else { written.clone() };
                leaf(Term::Written(self.text[inner.clone()].into(), inner.start))
            }
            &Origin::Phrase { phrase: id, template, children } => {
                let phrase = &self.book.phrases[id];
                let subtree = |slot: usize| {
                    self.guarded_tree(&self.items[self.children[children + slot]], self.guard(id, template, slot))
                };
                let children: Vec<_> = (0..phrase.slots.len()).map(subtree).collect();
                let term = phrase.templates[template].term.fill(&|slot| children[slot].term.clone());
                Tree { phrase: Some((id, template)), kind: item.kind, written, term, children }
            }
        }
    }

    /// All that a phrase and one of its templates ask of a slot's filler.
    fn guard(&self, phrase: PhraseId, template: usize, slot: usize) -> Guard {
        let phrase = &self.book.phrases[phrase];
        let mut guard = phrase.slots[slot].guard;
        for further in phrase.templates[template].guards_of(slot) {
            guard.needs |= further.needs;
            guard.forbids |= further.forbids;
        }
        guard
    }

    fn fill_column(&mut self, start: usize, holes: &[Hole], leaves: &[Leaf]) {
        let book = self.book;
        let first_item = self.items.len();
        self.columns[start].items = first_item..first_item;
        for hole in holes.iter().filter(|hole| hole.span.start == start) {
            self.add_leaf(hole.kind, hole.span.clone(), hole.features, Origin::Hole(hole.slot));
        }
        for Leaf { kind, span, features, term } in leaves {
            self.add_leaf(*kind, span.clone(), *features, term.clone().map_or(Origin::Written, Origin::Term));
        }
        // The phrases that start with a run.
        for hit in self.columns[start].hits.clone() {
            let Hit { run, end } = self.hits[hit];
            for way in &book.runs.list[run].starts {
                if self.is_worth_trying(way, end) {
                    self.extend(way.phrase, 1, start, end);
                }
            }
        }
        // The phrases that start with a slot. Each item that they add is visited by this loop in its turn.
        let mut index = first_item;
        while let Some(item) = self.items.get(index) {
            let kind = item.kind;
            let end = item.span.end;
            self.fillers.push(index);
            for way in self.ways_of(kind) {
                let way = self.ways[way];
                if self.is_worth_trying(way, end) && self.admits(index, way.guard) {
                    self.extend(way.phrase, way.next as usize, start, end);
                }
            }
            self.fillers.pop();
            index += 1;
        }
    }

    /// A kind's part of `ways`.
    fn ways_of(&mut self, kind: KindId) -> Range<usize> {
        if let Some(known) = &self.ways_by_kind[kind.index()] {
            return known.clone();
        }
        let first = self.ways.len();
        for way in &self.book.kinds[kind].starts {
            if way.needs.is_none_or(|run| self.past_last_hit[run as usize] > 0 && self.has_words_of(way.phrase)) {
                self.ways.push(way);
            }
        }
        self.ways_by_kind[kind.index()].insert(first..self.ways.len()).clone()
    }

    fn add_leaf(&mut self, kind: KindId, span: Range<usize>, features: u64, origin: Origin) {
        if !self.wanted.has(kind) || !self.expected[span.end].left.has(kind) {
            return;
        }
        let fingerprint = match &origin {
            Origin::Term(term) => term.fingerprint(&|_| 0),
            _ => hash((matches!(origin, Origin::Written), &span)),
        };
        self.push(Item { kind, span, features, penalty: 0, origin, right_edge: Kinds::NONE, fingerprint });
    }

    /// Whether the phrase's kind is wanted here, it can go on or end at `at`, and the run that it needs matches
    /// somewhere from there on.
    #[inline]
    fn is_worth_trying(&self, way: &Start, at: usize) -> bool {
        self.wanted.overlaps(way.kind)
            && (way.followers.may_overlap(&self.columns[at].openings)
                || way.may_end && self.expected[at].left.overlaps(way.kind))
            && way.needs.is_none_or(|run| usize::from(self.past_last_hit[run as usize]) > at)
    }

    fn admits(&self, item: usize, guard: Guard) -> bool {
        let item = &self.items[item];
        guard.admits(item.features) || matches!(item.origin, Origin::Hole(_))
    }

    /// Matches a phrase's elements from the given one on, with the slots before it in `fillers`.
    fn extend(&mut self, id: PhraseId, element: usize, start: usize, at: usize) {
        let phrase = &self.book.phrases[id];
        let column = &self.columns[at];
        if self.steps > MAX_STEPS {
            return;
        }
        match phrase.elements.get(element) {
            None if !self.expected[at].left.has(phrase.kind) => {}
            None => {
                for template in 0..phrase.templates.len() {
                    self.complete(id, template, start..at);
                }
            }
            Some(&Element::Run(run)) => {
                let hits = if column.openings.may_have_run(run) { column.hits.clone() } else { 0..0 };
                for hit in hits {
                    if self.hits[hit].run == run {
                        self.extend(id, element + 1, start, self.hits[hit].end);
                    }
                }
                if self.book.runs.list[run].optional {
                    self.extend(id, element + 1, start, at);
                }
            }
            Some(&Element::Slot(slot)) if column.openings.kinds.has(phrase.slots[slot].kind) => {
                let slot = &phrase.slots[slot];
                let items = column.items.clone();
                self.steps += items.len();
                for item in items {
                    if self.items[item].kind == slot.kind && self.admits(item, slot.guard) {
                        self.fillers.push(item);
                        self.extend(id, element + 1, start, self.items[item].span.end);
                        self.fillers.pop();
                    }
                }
            }
            Some(Element::Slot(_)) => {}
        }
    }

    /// Makes an item of a phrase whose elements have all matched.
    fn complete(&mut self, id: PhraseId, template_index: usize, span: Range<usize>) {
        let phrase = &self.book.phrases[id];
        let template = &phrase.templates[template_index];
        let out_of_place = phrase.given.is_some_and(|run| self.past_last_hit[run] == 0)
            || phrase.unless.is_some_and(|run| self.past_last_hit[run] > 0);
        if out_of_place || !template.guards.iter().all(|&(slot, guard)| self.admits(self.fillers[slot], guard)) {
            return;
        }
        let child = |slot: usize| &self.items[self.fillers[slot]];

        let mut features = phrase.features | template.features;
        for &slot in &phrase.like {
            features |= child(slot).features;
        }
        let attaches_far = phrase.nearest && !self.fillers.is_empty() && child(0).right_edge.has(phrase.kind);
        let mut penalty = template.penalty.saturating_add(u8::from(phrase.fallback) + u8::from(attaches_far));
        for slot in 0..self.fillers.len() {
            penalty = penalty.saturating_add(child(slot).penalty);
        }
        let mut right_edge = Kinds::NONE;
        if let Some(last) = self.fillers.last().map(|&item| &self.items[item])
            && last.span.end == span.end
        {
            right_edge = last.right_edge;
            right_edge.add(last.kind);
        }
        let fingerprint = template.term.fingerprint(&|slot| match child(slot).origin {
            Origin::Hole(_) => hash((child(slot).fingerprint, self.guard(id, template_index, slot))),
            _ => child(slot).fingerprint,
        });
        let origin = Origin::Phrase { phrase: id, template: template_index, children: self.children.len() };
        self.add_if_new(Item { kind: phrase.kind, span, features, penalty, origin, right_edge, fingerprint });
    }

    /// Adds a phrase's item, unless its span already has that meaning, or has too many that are as good.
    fn add_if_new(&mut self, item: Item) {
        let known = &self.items[self.columns[item.span.start].items.clone()];
        self.steps += known.len();
        let mut rivals = 0;
        for rival in known {
            if rival.kind != item.kind || rival.span != item.span || rival.penalty > item.penalty {
                continue;
            }
            if rival.fingerprint == item.fingerprint && rival.features == item.features {
                return;
            }
            rivals += 1;
        }
        if rivals < MAX_MEANINGS {
            self.children.extend_from_slice(&self.fillers);
            self.push(item);
        } else if self.crowded.as_ref().is_none_or(|crowded| crowded.penalty > item.penalty) {
            self.crowded = Some(Crowded { penalty: item.penalty, span: item.span });
        }
    }

    fn push(&mut self, item: Item) {
        let column = &mut self.columns[item.span.start];
        column.items.end += 1;
        column.openings.kinds.add(item.kind);
        self.items.push(item);
    }
}

fn hash(value: impl Hash) -> u64 {
    rustc_hash::FxBuildHasher.hash_one(value)
}
