//! Remembers the sentences of stories and the clues of codes, since a set says the same few again and again.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Phrasebook;
use super::chart::{Chart, Forest};
use super::outline::Outline;
use super::reading::Unread;
use super::tokens::Tokens;
use super::words::Lexicon;
use crate::bounded::Bounded;
use crate::meaning::Datum;

/// About the most bytes of each that a phrasebook remembers.
const DATA_CAPACITY: usize = 1 << 20;
const FOREST_CAPACITY: usize = 8 << 20;

type Data = Result<Arc<[Datum]>, Unread>;

pub(crate) struct Recent {
    /// Each sentence with the kind that it was last read as.
    data: Bounded<FxHashMap<Box<str>, (usize, Data)>>,
    forests: Bounded<FxHashMap<Outline, Forest>>,
}

impl Default for Recent {
    fn default() -> Self {
        Self { data: Bounded::new(DATA_CAPACITY), forests: Bounded::new(FOREST_CAPACITY) }
    }
}

impl Phrasebook {
    /// A chart that gives parses and their trees. Stories bring new names to the same few outlines.
    pub(super) fn recalled_chart<'a>(
        &'a self,
        lexicon: &'a Lexicon,
        text: &'a str,
        tokens: &'a Tokens,
        goal: usize,
    ) -> Chart<'a> {
        let (outline, chart) =
            (Outline::new(self, lexicon, text, tokens, goal), Chart::empty(self, lexicon, text, tokens, goal));
        if let Some(forest) = self.recent.forests.read().get(&outline) {
            return chart.with_forest(forest.clone());
        }
        let chart = chart.filled(&outline, &[]);
        let forest = chart.forest();
        let bytes = 256 + size_of_val(&outline.leaves[..]) + 2 * size_of_val(&forest.items[..]);
        self.recent.forests.keep(bytes, |forests| _ = forests.insert(outline.clone(), forest));
        chart
    }

    /// The different meanings of a sentence of a kind whose type is `data`, with the scene's own cast and roles.
    pub fn data(&self, text: &str, kind: usize) -> Data {
        let read = || Ok(self.read_data(text, &self.lexicon, kind)?.into_iter().map(|parse| parse.meaning).collect());
        // Speech seldom comes again with the same speaker.
        if text.contains(['"', '“']) {
            return read();
        }
        if let Some((_, known)) = self.recent.data.read().get(text).filter(|known| known.0 == kind) {
            return known.clone();
        }
        let data: Data = read();
        let bytes = 128 + 8 * text.len() * data.as_ref().map_or(1, |data| data.len());
        self.recent.data.keep(bytes, |recent| _ = recent.insert(text.into(), (kind, data.clone())));
        data
    }
}
