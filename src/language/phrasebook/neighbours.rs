//! Which kinds of phrase can start after which words, so that a chart need not build what no parse could use.

use super::outline::Outline;
use super::runs::Hit;
use super::{Element, Kinds, Phrase, Phrasebook};

impl Phrasebook {
    /// Works out each kind's `opens_with`, and each kind's and run's `precedes`, once the phrases are settled.
    pub(super) fn find_neighbours(&mut self) {
        let sets = |book: &Self| book.kinds.iter().map(|kind| (kind.opens_with, kind.precedes)).collect::<Vec<_>>();
        for kind in self.kinds.ids() {
            self.kinds[kind].opens_with = Kinds::only(kind);
        }
        let phrases = std::mem::take(&mut self.phrases);
        let mut before = Vec::new();
        // The sets only grow, so repeating until nothing changes must end.
        while before != sets(self) {
            before = sets(self);
            for phrase in &phrases {
                self.add_neighbours(phrase);
            }
        }
        self.phrases = phrases;
    }

    fn add_neighbours(&mut self, phrase: &Phrase) {
        // Going backwards through the phrase: the kinds that can start after the element at hand.
        let mut next = self.kinds[phrase.kind].precedes;
        for element in phrase.elements.iter().rev() {
            match *element {
                Element::Slot(slot) => {
                    let kind = &mut self.kinds[phrase.slots[slot].kind];
                    kind.precedes |= next;
                    next = kind.opens_with;
                }
                Element::Run(run) => {
                    let run = &mut self.runs.list[run];
                    run.precedes |= next;
                    if !run.optional {
                        next = Kinds::NONE;
                    }
                }
            }
        }
        // Some element is required, so what is left is what the phrase can start with.
        self.kinds[phrase.kind].opens_with |= next;
    }

    /// For each token, the kinds that a parse of the whole could have there. `hits` gives the runs that start at a
    /// token.
    pub(super) fn expected<'h>(&self, outline: &Outline, hits: impl Fn(usize) -> &'h [Hit]) -> Vec<Kinds> {
        let mut expected = vec![Kinds::NONE; outline.words.len() + 1];
        expected[0] = self.kinds[outline.goal].opens_with;
        let mut leaves = outline.leaves.iter().peekable();
        for start in 0..outline.words.len() {
            for hit in hits(start) {
                expected[hit.end] |= self.runs.list[hit.run].precedes;
            }
            while let Some(leaf) = leaves.next_if(|leaf| leaf.span.start == start) {
                if expected[start].has(leaf.kind) {
                    expected[leaf.span.end] |= self.kinds[leaf.kind].precedes;
                }
            }
        }
        expected
    }
}

#[cfg(test)]
mod tests {
    use crate::language::phrasebook::chart::{Chart, Scope};
    use crate::language::phrasebook::files::STORED_BOOKS;
    use crate::language::phrasebook::outline::Outline;
    use crate::language::phrasebook::tokens::Tokens;
    use crate::language::phrasebooks::Phrasebooks;
    use crate::language::setup::Setup;

    #[test]
    fn leaving_out_what_the_words_before_rule_out_keeps_every_parse() {
        let phrasebooks = Phrasebooks::new(&Setup::default()).unwrap();
        let (mut all, mut kept) = (0, 0);
        for book in STORED_BOOKS.map(|name| phrasebooks.built_in(name)) {
            for phrase in &book.phrases {
                let (goal, lexicon) = (book.whole_kind(phrase.kind), &book.lexicon);
                for text in phrase.examples.iter().map(|example| &example.text) {
                    let tokens = Tokens::of_sentence(text, &book.spellings);
                    let outline = Outline::new(book, lexicon, text, &tokens, goal);
                    let [whole, pruned] = [Scope::Everything(&[]), Scope::Parses]
                        .map(|scope| Chart::empty(book, lexicon, text, &tokens, goal).filled(&outline, scope));
                    let terms = |chart: &Chart| -> Vec<_> {
                        chart.parses().into_iter().map(|item| (item.penalty, chart.tree(item).term)).collect()
                    };
                    assert_eq!(terms(&pruned), terms(&whole), "{text}");
                    (all, kept) = (all + whole.items.len(), kept + pruned.items.len());
                }
            }
        }
        assert!(kept < all * 3 / 4, "{kept} of {all}");
    }
}
