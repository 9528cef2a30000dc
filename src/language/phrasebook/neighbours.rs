//! Which kinds of phrase can start after which words, and end before which, so that a chart need not build what no
//! parse could use.

use serde::{Deserialize, Serialize};

use super::outline::Outline;
use super::runs::Hit;
use super::{Element, Kinds, Phrase, Phrasebook};

/// A set of kinds for each side of some words.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Sides {
    pub left: Kinds,
    pub right: Kinds,
}

impl Phrasebook {
    /// Works out each kind's `edges`, and each kind's and run's `neighbours`, once the phrases are settled.
    pub(super) fn find_neighbours(&mut self) {
        let sets = |book: &Self| book.kinds.iter().map(|kind| (kind.edges, kind.neighbours)).collect::<Vec<_>>();
        for kind in self.kinds.ids() {
            self.kinds[kind].edges = Sides { left: Kinds::only(kind), right: Kinds::only(kind) };
        }
        let phrases = std::mem::take(&mut self.phrases);
        let mut before = Vec::new();
        // The sets only grow, so repeating until nothing changes must end.
        while before != sets(self) {
            before = sets(self);
            for phrase in &phrases {
                self.add_neighbours(phrase, phrase.elements.iter(), |sides| &mut sides.left, |sides| &mut sides.right);
                self.add_neighbours(
                    phrase,
                    phrase.elements.iter().rev(),
                    |sides| &mut sides.right,
                    |sides| &mut sides.left,
                );
            }
        }
        self.phrases = phrases;
    }

    /// Goes through a phrase from its `near` side to its `far` one.
    fn add_neighbours<'p>(
        &mut self,
        phrase: &Phrase,
        elements: impl Iterator<Item = &'p Element>,
        near: fn(&mut Sides) -> &mut Kinds,
        far: fn(&mut Sides) -> &mut Kinds,
    ) {
        // The kinds that can touch the element at hand on its near side.
        let mut touching = *near(&mut self.kinds[phrase.kind].neighbours);
        for element in elements {
            match *element {
                Element::Slot(slot) => {
                    let kind = &mut self.kinds[phrase.slots[slot].kind];
                    *near(&mut kind.neighbours) |= touching;
                    touching = *far(&mut kind.edges);
                }
                Element::Run(run) => {
                    let run = &mut self.runs.list[run];
                    *near(&mut run.neighbours) |= touching;
                    if !run.optional {
                        touching = Kinds::NONE;
                    }
                }
            }
        }
        // Some element is required, so what is left is inside the phrase, at its far edge.
        *far(&mut self.kinds[phrase.kind].edges) |= touching;
    }

    /// For each token, and one past the last: the kinds that a parse of the whole could have just before it, on the
    /// `left`, and starting at it, on the `right`. `hits` gives the runs that start at a token.
    pub(super) fn expected<'h>(&self, outline: &Outline, hits: impl Fn(usize) -> &'h [Hit]) -> Vec<Sides> {
        let length = outline.words.len();
        let mut expected = vec![Sides::default(); length + 1];
        let goal = self.kinds[outline.goal].edges;
        expected[0].right = goal.left;
        expected[length].left = goal.right;
        let mut leaves = outline.leaves.iter().peekable();
        for start in 0..length {
            for hit in hits(start) {
                let neighbours = self.runs.list[hit.run].neighbours;
                expected[start].left |= neighbours.left;
                expected[hit.end].right |= neighbours.right;
            }
            while let Some(leaf) = leaves.next_if(|leaf| leaf.span.start == start) {
                if expected[start].right.has(leaf.kind) {
                    let neighbours = self.kinds[leaf.kind].neighbours;
                    expected[start].left |= neighbours.left;
                    expected[leaf.span.end].right |= neighbours.right;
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
    fn leaving_out_what_the_words_on_either_side_rule_out_keeps_every_parse() {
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
