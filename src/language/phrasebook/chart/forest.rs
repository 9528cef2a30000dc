//! A chart cut down to its parses, which another sentence with the same outline can use.

use super::{Chart, Column, Crowded, Item, Origin};

/// The parses of a chart, without the text.
#[derive(Clone)]
pub(crate) struct Forest {
    pub items: Vec<Item>,
    children: Vec<usize>,
    crowded: Option<Crowded>,
}

impl Forest {
    /// Whether some parse takes words of the sentence as its own text.
    pub fn quotes_the_text(&self) -> bool {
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
        // An item comes after its children, so one pass backwards finds all that the parses use.
        let mut is_used: Vec<_> = self.items.iter().map(|item| self.is_parse(item)).collect();
        for (index, item) in self.items.iter().enumerate().rev() {
            if is_used[index] {
                for &child in &self.children[slots(item)] {
                    is_used[child] = true;
                }
            }
        }
        let mut forest = Forest { items: Vec::new(), children: Vec::new(), crowded: self.crowded.clone() };
        let mut new_indices = Vec::with_capacity(self.items.len());
        for (item, is_used) in self.items.iter().zip(is_used) {
            new_indices.push(forest.items.len());
            if is_used {
                let mut kept = item.clone();
                if let Origin::Phrase { children, .. } = &mut kept.origin {
                    *children = forest.children.len();
                }
                forest.children.extend(self.children[slots(item)].iter().map(|&child| new_indices[child]));
                forest.items.push(kept);
            }
        }
        forest
    }

    /// Takes the forest of a sentence with the same outline. Only `parses` and `tree` work on the result.
    pub fn with_forest(self, Forest { items, children, crowded }: Forest) -> Self {
        Self { columns: vec![Column { items: 0..items.len(), ..Column::EMPTY }], items, children, crowded, ..self }
    }
}
