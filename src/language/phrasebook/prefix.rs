//! How far a sentence can be read from its start, and what could come next.

use std::collections::BTreeSet;

use super::chart::Chart;
use super::{Element, KindId, Kinds, Phrase};
use crate::base::sorting::CompactSort;

/// The first token that no phrase can take.
pub(crate) struct Frontier {
    pub token: usize,
    /// The words, by their place in the vocabulary, that could stand there.
    pub words: BTreeSet<u32>,
    /// The kinds of phrase that could start there.
    pub kinds: Kinds,
}

/// The kinds that a parse could have at each token, as an Earley parser predicts them.
struct Predictions {
    at_token: Vec<Kinds>,
    /// Those whose phrases have yet to be followed, each with its token.
    waiting: Vec<(KindId, usize)>,
}

impl Predictions {
    fn add(&mut self, kind: KindId, token: usize) {
        if !self.at_token[token].has(kind) {
            self.at_token[token].add(kind);
            self.waiting.push((kind, token));
        }
    }
}

impl Chart<'_> {
    /// Follows, from the start of the sentence, every phrase that could be part of a parse.
    pub(crate) fn frontier(&self) -> Frontier {
        let mut frontier = Frontier::at(0);
        let mut predictions = Predictions { at_token: vec![Kinds::NONE; self.words.len() + 1], waiting: Vec::new() };
        predictions.add(self.goal, 0);
        while let Some((kind, start)) = predictions.waiting.pop() {
            if frontier.reach(start) {
                frontier.kinds.add(kind);
            }
            for phrase in &self.book.phrases {
                if phrase.kind == kind && !phrase.templates.is_empty() && phrase.refuse.is_none() {
                    self.follow_phrase(phrase, start, &mut predictions, &mut frontier);
                }
            }
        }
        frontier
    }

    fn follow_phrase(&self, phrase: &Phrase, start: usize, predictions: &mut Predictions, frontier: &mut Frontier) {
        // The tokens at which the elements so far can end.
        let mut ends = vec![start];
        for element in &phrase.elements {
            for at in std::mem::take(&mut ends) {
                match *element {
                    Element::Run(run) => {
                        self.follow_wordings(run, at, frontier);
                        ends.extend(self.run_ends(run, at));
                    }
                    Element::Slot(slot) => {
                        let slot = &phrase.slots[slot];
                        predictions.add(slot.kind, at);
                        let items = self.items_at(at).iter();
                        let fillers = items.filter(|item| item.kind == slot.kind && slot.guard.admits(item.features));
                        ends.extend(fillers.map(|item| item.span.end));
                    }
                }
            }
            ends.compact_sort();
            ends.dedup();
        }
        for end in ends {
            frontier.reach(end);
        }
    }

    fn follow_wordings(&self, run: usize, at: usize, frontier: &mut Frontier) {
        for wording in self.book.runs.list[run].wordings() {
            let pairs = wording.iter().zip(&self.words[at..]);
            let shared = pairs.take_while(|(word, token)| Some(**word) == **token).count();
            if frontier.reach(at + shared)
                && let Some(&next_word) = wording.get(shared)
            {
                frontier.words.insert(next_word);
            }
        }
    }
}

impl Frontier {
    fn at(token: usize) -> Self {
        Self { token, words: BTreeSet::new(), kinds: Kinds::NONE }
    }

    /// Moves on to the token if it is further. Returns whether the frontier is now there.
    fn reach(&mut self, token: usize) -> bool {
        if token > self.token {
            *self = Self::at(token);
        }
        token == self.token
    }
}
