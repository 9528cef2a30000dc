//! A chart cut down to its parses, which another sentence with the same outline can use.

use std::ops::Range;

use super::{Chart, Column, Item, Origin};

/// The parses of a chart, without the text.
#[derive(Clone)]
pub(crate) struct Forest {
    pub items: Vec<Item>,
    children: Vec<usize>,
    crowded: Option<(u8, Range<usize>)>,
}

impl Forest {
    /// Whether some parse takes words of the sentence as its own text.
    pub fn quotes(&self) -> bool {
        self.items.iter().any(|item| matches!(item.origin, Origin::Written))
    }
}

impl Chart<'_> {
    /// Just what the parses of the whole text are made of.
    pub fn forest(&self) -> Forest {
        let slots = |item: &Item| match item.origin {
            Origin::Phrase { phrase, children, .. } => children..children + self.book.phrases[phrase].slots.len(),
            _ => 0..0,
        };
        // An item comes after its children.
        let mut is_used: Vec<_> = self.items.iter().map(|item| self.is_parse(item)).collect();
        for (index, item) in self.items.iter().enumerate().rev() {
            if is_used[index] {
                self.children[slots(item)].iter().for_each(|&child| is_used[child] = true);
            }
        }
        let mut forest = Forest { items: Vec::new(), children: Vec::new(), crowded: self.crowded.clone() };
        let mut places = Vec::with_capacity(self.items.len());
        for (item, is_used) in self.items.iter().zip(is_used) {
            places.push(forest.items.len());
            if is_used {
                let mut kept = item.clone();
                if let Origin::Phrase { children, .. } = &mut kept.origin {
                    *children = forest.children.len();
                }
                forest.children.extend(self.children[slots(item)].iter().map(|&child| places[child]));
                forest.items.push(kept);
            }
        }
        forest
    }

    /// Takes the forest of a sentence with the same outline. It then gives parses and their trees, and no more.
    pub fn with_forest(self, Forest { items, children, crowded }: Forest) -> Self {
        Self { columns: vec![Column { items: 0..items.len(), ..Column::EMPTY }], items, children, crowded, ..self }
    }
}
