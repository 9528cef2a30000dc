//! Lines a new sentence up with the parse of a known one.

use std::cmp::Reverse;
use std::ops::Range;

use super::english::ENGLISH;
use crate::base::sorting::CompactSort;
use crate::language::meaning::Term;
use crate::language::phrasebook::chart::Tree;
use crate::language::phrasebook::tokens::{Shape, Tokens};
use crate::language::phrasebook::{KindId, Open, Phrasebook, SENTENCE};

/// One token of a sentence.
#[derive(Clone)]
pub(super) struct Word {
    /// As patterns see it.
    pub read: String,
    /// As a person would write it in a pattern.
    pub written: String,
    pub bytes: Range<usize>,
}

/// A part of a pattern, or of its `same_as`.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Piece {
    Word(String),
    /// By its index among the slots.
    Slot(usize),
}

/// A part that both sentences have.
#[derive(Clone)]
pub(super) struct Slot {
    pub name: String,
    pub kind: KindId,
    /// What fills it in the two sentences.
    pub words: String,
    /// Whether it takes just one named thing, and nothing like "every box".
    pub is_single: bool,
}

/// New words that stand where a phrase of the known sentence does.
#[derive(Clone)]
pub(super) struct Match {
    pub kind: KindId,
    pub new: Vec<Piece>,
    pub known: Vec<Piece>,
    pub slots: Vec<Slot>,
}

/// A phrase of the known sentence's parse.
struct Part {
    kind: KindId,
    span: Range<usize>,
    depth: usize,
    term: Term,
}

pub(super) struct Alignment<'a> {
    book: &'a Phrasebook,
    pub new: Vec<Word>,
    pub known: Vec<Word>,
    parts: Vec<Part>,
    /// How many words the two have in common at the start, and at the end. The two may overlap.
    prefix: usize,
    suffix: usize,
}

impl<'a> Alignment<'a> {
    pub fn new(book: &'a Phrasebook, new: &str, known: &str, parses: &[Tree]) -> Self {
        let (new_words, known) = (words_of(new, book), words_of(known, book));
        let mut alignment = Self { book, new: new_words, known, parts: Vec::new(), prefix: 0, suffix: 0 };
        for tree in parses {
            alignment.add_parts(tree, 0);
        }
        alignment.share_the_predicate(new);
        let (new, known) = (&alignment.new, &alignment.known);
        let is_shared = |(one, other): &(&Word, &Word)| is_same(one, other);
        alignment.prefix = new.iter().zip(known).take_while(is_shared).count();
        alignment.suffix = new.iter().rev().zip(known.iter().rev()).take_while(is_shared).count();
        alignment
    }

    /// "Is a knave" and "are knaves" are one predicate, so a new subject is learnt without the words after it.
    fn share_the_predicate(&mut self, text: &str) {
        let Some(kind) = self.book.kind("predicate") else { return };
        let last = self.parts.iter().filter(|part| part.kind == kind && part.span.end == self.known.len());
        let Some(part) = last.min_by_key(|part| part.span.start) else { return };
        let means_the_same = |&start: &usize| {
            let trees = self.book.trees(&text[self.new[start].bytes.start..], &self.book.lexicon, kind);
            trees.is_ok_and(|trees| trees.iter().any(|tree| tree.term == part.term))
        };
        if let Some(start) = (1..self.new.len()).find(means_the_same) {
            self.new.splice(start.., self.known[part.span.clone()].iter().cloned());
        }
    }

    /// Whether these known words, alone, can also be a phrase that they are not here: "right" can be "true".
    pub fn has_another_sense(&self, span: &Range<usize>) -> bool {
        let words = joined(self.known[span.clone()].iter().map(|word| word.written.as_str()));
        let is_meant = |tree: &Tree| {
            let mut is_found = false;
            tree.visit(&mut |inner| {
                is_found |= self.parts.iter().any(|part| part.span == *span && part.kind == inner.kind);
            });
            is_found
        };
        let mut kinds = ENGLISH.rival_kinds.iter().filter_map(|name| self.book.kind(name));
        kinds.any(|kind| !self.book.trees(&words, &self.book.lexicon, kind).unwrap_or_default().iter().all(is_meant))
    }

    /// The spans of the new sentence and of the known one that are left when all that they share at each end is taken.
    pub fn difference(&self) -> [Range<usize>; 2] {
        let suffix = self.suffix.min(self.new.len().min(self.known.len()) - self.prefix);
        // Words that only add to a joining word are taken with it: "and to boot".
        let is_added = self.prefix + suffix == self.known.len() && self.starts_a_later_sentence(self.prefix);
        let start = self.prefix - usize::from(is_added);
        [start..self.new.len() - suffix, start..self.known.len() - suffix]
    }

    /// The names of the kinds of the known sentence's phrases that have just these words.
    pub fn kinds_at(&self, span: &Range<usize>) -> Vec<&str> {
        self.parts
            .iter()
            .filter(|part| part.span == *span)
            .map(|part| self.book.kinds[part.kind].name.as_str())
            .collect()
    }

    /// Every way to take the new words for one phrase of the known sentence, those with fewest fixed words first.
    pub fn matches(&self) -> Vec<Match> {
        let mut found = Vec::new();
        for part in self.parts.iter().filter(|part| Open::of(part.kind).is_none()) {
            let after = self.known.len() - part.span.end;
            if part.span.start > self.prefix || after > self.suffix || part.span.start + after >= self.new.len() {
                continue;
            }
            let span = part.span.start..self.new.len() - after;
            let shared = self.shared(part, &span);
            // A part may be shared by chance, so there is also a match without each.
            let fewer = (0..shared.len()).map(|dropped| [&shared[..dropped], &shared[dropped + 1..]].concat());
            for slots in [shared.clone()].into_iter().chain(fewer) {
                let one = self.with_slots(part, &span, &slots);
                let fixed = one.new.iter().filter(|piece| matches!(piece, Piece::Word(_))).count();
                let adds_nothing = one.known.iter().all(|piece| matches!(piece, Piece::Slot(_)));
                if fixed > 0 && (!adds_nothing || self.can_be_idle(part, &one)) {
                    found.push(((fixed, part.span.len(), part.span.start, Reverse(part.depth)), one));
                }
            }
        }
        found.compact_sort_by_key(|(rank, _)| *rank);
        found.into_iter().map(|(_, one)| one).collect()
    }

    /// Whether new words can be taken to mean nothing wherever they stand beside this kind of phrase. An adverb can,
    /// but "outer" in "the outer left box" would not be idle before another noun.
    fn can_be_idle(&self, part: &Part, found: &Match) -> bool {
        let is_said_of = ["property", "predicate"].contains(&self.book.kinds[part.kind].name.as_str());
        part.depth == 0 || is_said_of && matches!(found.new[0], Piece::Word(_))
    }

    fn starts_a_later_sentence(&self, place: usize) -> bool {
        place > 0 && self.parts.iter().any(|part| part.kind == SENTENCE && part.span.start == place)
    }

    fn add_parts(&mut self, tree: &Tree, depth: usize) {
        let is_inside = |word: &Word| tree.written.start <= word.bytes.start && word.bytes.end <= tree.written.end;
        if let (Some(first), Some(last)) =
            (self.known.iter().position(is_inside), self.known.iter().rposition(is_inside))
        {
            let span = first..last + 1;
            if !self.parts.iter().any(|part| part.kind == tree.kind && part.span == span) {
                self.parts.push(Part { kind: tree.kind, span, depth, term: tree.term.clone() });
            }
        }
        for child in &tree.children {
            self.add_parts(child, depth + 1);
        }
    }

    /// The largest phrases inside `whole` whose words the new `span` has too, each with where it starts there.
    fn shared(&self, whole: &Part, span: &Range<usize>) -> Vec<(&Part, usize)> {
        // The whole may be shared too, if the new words only add to it.
        let is_inside = |part: &&Part| {
            whole.span.start <= part.span.start && part.span.end <= whole.span.end && part.depth >= whole.depth
        };
        let can_be_slot = |part: &&Part| ENGLISH.slot_kinds.contains(&self.book.kinds[part.kind].name);
        let mut inner: Vec<_> = self.parts.iter().filter(is_inside).filter(can_be_slot).collect();
        inner.compact_sort_by_key(|part| (Reverse(part.span.len()), part.depth));
        let overlap = |one: &Range<usize>, other: &Range<usize>| one.start < other.end && other.start < one.end;
        let mut shared: Vec<(&Part, usize)> = Vec::new();
        for part in inner {
            let (words, length) = (&self.known[part.span.clone()], part.span.len());
            let is_free = |&start: &usize| {
                let there = start..start + length;
                there.end <= span.end
                    && self.new[there.clone()].iter().zip(words).all(|(one, other)| is_same(one, other))
                    && shared.iter().all(|(other, at)| {
                        !overlap(&part.span, &other.span) && !overlap(&there, &(*at..at + other.span.len()))
                    })
            };
            if let Some(start) = span.clone().find(is_free) {
                shared.push((part, start));
            }
        }
        shared.compact_sort_by_key(|&(_, start)| start);
        shared
    }

    fn with_slots(&self, whole: &Part, span: &Range<usize>, shared: &[(&Part, usize)]) -> Match {
        let pieces = |words: &[Word], span: &Range<usize>, start_of: &dyn Fn(&(&Part, usize)) -> usize| {
            let mut pieces = Vec::new();
            let mut at = span.start;
            while at < span.end {
                let slot = shared.iter().position(|one| start_of(one) == at);
                pieces.push(slot.map_or_else(|| Piece::Word(words[at].written.clone()), Piece::Slot));
                at += slot.map_or(1, |slot| shared[slot].0.span.len());
            }
            pieces
        };
        let mut slots: Vec<Slot> = Vec::new();
        for (part, _) in shared {
            let initial = &self.book.kinds[part.kind].name[..1];
            let earlier = slots.iter().filter(|slot| slot.name.starts_with(initial)).count();
            let name = if earlier == 0 { initial.to_owned() } else { format!("{initial}{}", earlier + 1) };
            let words = joined(self.known[part.span.clone()].iter().map(|word| word.written.as_str()));
            slots.push(Slot { name, kind: part.kind, words, is_single: false });
        }
        let new = pieces(&self.new, span, &|&(_, start)| start);
        let known = pieces(&self.known, &whole.span, &|(part, _)| part.span.start);
        let mut found = Match { kind: whole.kind, new, known, slots };
        self.narrow_slots(&mut found);
        found
    }

    /// Keeps quantifiers out of the slots, unless their scope is sure to be the same in both wordings.
    fn narrow_slots(&self, found: &mut Match) {
        let is_quantified = |slot: &Slot| ENGLISH.quantified_kinds.contains(&self.book.kinds[slot.kind].name);
        let bears_on_scope = |piece: &&Piece| match piece {
            Piece::Word(word) => ENGLISH.scope_words.contains(&self.book.spellings.respelled(word)),
            Piece::Slot(slot) => is_quantified(&found.slots[*slot]),
        };
        if !found.new.iter().filter(bears_on_scope).eq(found.known.iter().filter(bears_on_scope)) {
            for slot in &mut found.slots {
                slot.is_single = is_quantified(slot);
            }
        }
    }
}

/// "A" and "an" are one word, which only follows the next.
fn is_same(one: &Word, other: &Word) -> bool {
    let is_quotation = one.read == "\"";
    if is_quotation {
        one.written == other.written
    } else {
        one.read == other.read || [one, other].iter().all(|word| ENGLISH.articles.contains(&word.read))
    }
}

fn words_of(text: &str, book: &Phrasebook) -> Vec<Word> {
    let tokens = Tokens::of_sentence(text, &book.spellings);
    let word = |index: usize| {
        let token = &tokens.list[index];
        let read = tokens.word(index).to_owned();
        // The words of a contraction have no writing of their own.
        let is_alone = tokens.list.iter().filter(|other| other.written == token.written).count() == 1;
        let typed = &text[token.written.clone()];
        let is_name = book.lexicon.cast.iter().any(|name| name == typed);
        let written = match token.shape {
            Shape::Quote => typed.to_owned(),
            Shape::Word if is_name => typed.to_owned(),
            Shape::Word if is_alone => typed.to_lowercase().replace('’', "'"),
            _ => read.clone(),
        };
        Word { read, written, bytes: token.written.clone() }
    };
    (0..tokens.list.len()).map(word).collect()
}

/// Words with a space between each two, but none before a mark or a possessive.
pub(super) fn joined<'w>(words: impl IntoIterator<Item = &'w str>) -> String {
    let mut text = String::new();
    for word in words {
        if !text.is_empty() && ![",", ";", ":", "'s"].contains(&word) {
            text.push(' ');
        }
        text.push_str(word);
    }
    text
}
