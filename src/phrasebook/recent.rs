//! Remembers the sentences of stories and the clues of codes, since a set says the same few again and again.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Phrasebook;
use super::reading::Unread;
use crate::bounded::Bounded;
use crate::meaning::Datum;

/// About the most bytes that a phrasebook remembers.
const CAPACITY: usize = 1 << 20;

type Data = Result<Arc<[Datum]>, Unread>;

/// Each sentence with the kind that it was last read as.
pub(crate) struct Recent(Bounded<FxHashMap<Box<str>, (usize, Data)>>);

impl Default for Recent {
    fn default() -> Self {
        Self(Bounded::new(CAPACITY))
    }
}

impl Phrasebook {
    /// The different meanings of a sentence of a kind whose type is `data`, with the scene's own cast and roles.
    pub fn data(&self, text: &str, kind: usize) -> Data {
        if let Some((_, known)) = self.recent.0.read().get(text).filter(|known| known.0 == kind) {
            return known.clone();
        }
        let parses = self.read_data(text, &self.lexicon, kind);
        let data: Data = parses.map(|parses| parses.into_iter().map(|parse| parse.meaning).collect());
        let bytes = 128 + 8 * text.len() * data.as_ref().map_or(1, |data| data.len());
        self.recent.0.keep(bytes, |recent| _ = recent.insert(text.into(), (kind, data.clone())));
        data
    }
}
