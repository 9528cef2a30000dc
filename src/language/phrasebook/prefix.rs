//! How far a sentence can be read from its start, and what could come next.

use std::collections::BTreeSet;

use super::chart::Chart;
use super::{Element, Kinds};

/// The first token that no phrase can take.
pub(crate) struct Frontier {
    pub token: usize,
    /// The words, by their place in the vocabulary, that could stand there.
    pub words: BTreeSet<u32>,
    /// The kinds of phrase that could start there.
    pub kinds: Kinds,
}

impl Chart<'_> {
    /// Looks no further than the token `limit`.
    pub(crate) fn frontier(&self, limit: usize) -> Frontier {
        let mut frontier = Frontier { token: 0, words: BTreeSet::new(), kinds: 0 };
        let mut predicted: Vec<Kinds> = vec![0; self.words.len() + 1];
        predicted[0] = 1 << self.goal;
        let mut agenda = vec![(self.goal, 0)];
        while let Some((kind, start)) = agenda.pop() {
            if frontier.reach(start) {
                frontier.kinds |= 1 << kind;
            }
            for phrase in self
                .book
                .phrases
                .iter()
                .filter(|phrase| phrase.kind == kind && !phrase.templates.is_empty() && phrase.refuse.is_none())
            {
                let mut places = vec![start];
                for element in &phrase.elements {
                    let mut next = Vec::new();
                    for &at in &places {
                        match *element {
                            Element::Run(run) => {
                                self.follow_wordings(run, at, limit, &mut frontier);
                                next.extend(self.run_ends(run, at));
                            }
                            Element::Slot(slot) => {
                                let slot = &phrase.slots[slot];
                                if predicted[at] >> slot.kind & 1 == 0 {
                                    predicted[at] |= 1 << slot.kind;
                                    agenda.push((slot.kind, at));
                                }
                                let fillers = self
                                    .items_at(at)
                                    .iter()
                                    .filter(|item| item.kind == slot.kind && slot.guard.admits(item.features));
                                next.extend(fillers.map(|item| item.span.end));
                            }
                        }
                    }
                    next.retain(|&at| at <= limit);
                    next.sort_unstable();
                    next.dedup();
                    places = next;
                }
                places.into_iter().for_each(|end| _ = frontier.reach(end));
            }
        }
        frontier
    }

    fn follow_wordings(&self, run: usize, at: usize, limit: usize, frontier: &mut Frontier) {
        for wording in &self.book.runs.list[run].wordings {
            let shared =
                wording.iter().zip(&self.words[at..limit]).take_while(|(word, token)| Some(**word) == **token).count();
            if frontier.reach(at + shared) {
                frontier.words.extend(wording.get(shared));
            }
        }
    }
}

impl Frontier {
    /// Returns whether the token is the furthest yet.
    fn reach(&mut self, token: usize) -> bool {
        if token > self.token {
            *self = Self { token, words: BTreeSet::new(), kinds: 0 };
        }
        token == self.token
    }
}
