//! Caches of recent parses. A set of puzzles says the same few sentences again and again, or brings new names to the
//! same few [outlines](super::outline).

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::chart::{Chart, Forest, Scope};
use super::outline::Outline;
use super::reading::{Parse, Unread};
use super::tokens::Tokens;
use super::words::Lexicon;
use super::{KindId, Phrasebook, SENTENCE};
use crate::base::bounded::Bounded;
use crate::language::meaning::{Datum, Meaning, Surroundings};

/// About how large each cache may grow.
const MAX_DATA_BYTES: usize = 1 << 20;
const MAX_FOREST_BYTES: usize = 4 << 20;
const MAX_MEANING_BYTES: usize = 8 << 20;

type Data = Result<Arc<[Datum]>, Unread>;

/// What a sentence gave when it was last read, and as which kind.
struct KnownData {
    kind: KindId,
    data: Data,
}

/// All that the meaning of a statement depends on, unless it quotes its own words.
#[derive(PartialEq, Eq, Hash)]
struct MeaningKey {
    outline: Outline,
    /// The index of each named reading's value.
    chosen: Vec<u8>,
}

pub(crate) struct Recent {
    data: Bounded<FxHashMap<Box<str>, KnownData>>,
    forests: Bounded<FxHashMap<Outline, Forest>>,
    meanings: Bounded<FxHashMap<MeaningKey, Meaning>>,
}

impl Default for Recent {
    fn default() -> Self {
        Self {
            data: Bounded::new(MAX_DATA_BYTES),
            forests: Bounded::new(MAX_FOREST_BYTES),
            meanings: Bounded::new(MAX_MEANING_BYTES),
        }
    }
}

impl Phrasebook {
    /// As [`Phrasebook::read`], but a statement with one meaning may come without its tree.
    pub fn read_briefly(&self, text: &str, lexicon: &Lexicon, chosen: &[u8]) -> Result<Vec<Parse>, Unread> {
        let tokens = self.tokens(text, SENTENCE)?;
        let key = MeaningKey { outline: Outline::new(self, lexicon, text, &tokens, SENTENCE), chosen: chosen.to_vec() };
        if let Some(meaning) = self.recent.meanings.read().get(&key) {
            return Ok(vec![Parse::without_tree(meaning.clone())]);
        }
        let chart = Chart::empty(self, lexicon, text, &tokens, SENTENCE).filled(&key.outline, Scope::Parses);
        let parses = self.meanings(&chart, chosen, &Surroundings::default(), None)?;
        if let [Parse { meaning, .. }] = &parses[..]
            && !chart.forest().quotes_the_text()
        {
            let bytes = 256 + size_of_val(&key.outline.leaves[..]) + 160 * meaning.nodes.len();
            self.recent.meanings.keep(bytes, |meanings| {
                meanings.insert(key, meaning.clone());
            });
        }
        Ok(parses)
    }

    /// A chart on which only `parses` and `tree` may be used, since it may come from the cache.
    pub(super) fn cached_chart<'a>(
        &'a self,
        lexicon: &'a Lexicon,
        text: &'a str,
        tokens: &'a Tokens,
        goal: KindId,
    ) -> Chart<'a> {
        let outline = Outline::new(self, lexicon, text, tokens, goal);
        let chart = Chart::empty(self, lexicon, text, tokens, goal);
        if let Some(forest) = self.recent.forests.read().get(&outline) {
            return chart.with_forest(forest.clone());
        }
        let chart = chart.filled(&outline, Scope::Parses);
        let forest = chart.forest();
        let bytes = 256 + size_of_val(&outline.leaves[..]) + 2 * size_of_val(&forest.items[..]);
        self.recent.forests.keep(bytes, |forests| {
            forests.insert(outline, forest);
        });
        chart
    }

    /// The different meanings of a sentence of a kind whose type is `data`, with the scene's own cast and roles.
    pub fn data(&self, text: &str, kind: KindId) -> Data {
        let read = || Ok(self.read_data(text, &self.lexicon, kind)?.into_iter().map(|parse| parse.meaning).collect());
        // A sentence that quotes someone seldom comes twice, so it is not worth keeping.
        if text.contains(['"', '“']) {
            return read();
        }
        if let Some(known) = self.recent.data.read().get(text)
            && known.kind == kind
        {
            return known.data.clone();
        }
        let data: Data = read();
        let bytes = 128 + 8 * text.len() * data.as_ref().map_or(1, |data| data.len());
        self.recent.data.keep(bytes, |recent| {
            recent.insert(text.into(), KnownData { kind, data: data.clone() });
        });
        data
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::phrasebooks::Phrasebooks;
    use crate::language::setup::Setup;

    #[test]
    fn what_is_cached_by_outline_is_what_is_read_afresh_whatever_the_names() {
        let phrasebooks = Phrasebooks::new(&Setup::default()).unwrap();
        let book = phrasebooks.built_in("knights");
        let (scene, story) = (book.scene.as_ref().unwrap(), book.kind("story").unwrap());
        let examples = book.phrases.iter().flat_map(|phrase| &phrase.examples);
        let examples: Vec<_> = examples.filter(|example| example.text.contains("Ann")).collect();
        assert!(examples.len() > 50);
        let mut outlines = Vec::new();
        // Names of other lengths, in other places, of two words, and that are words of the phrasebook.
        for [ann, bob, cast @ ..] in [
            ["Ann", "Bob", "Ann", "Bob", "Cy"],
            ["Wilhelmina", "Jo", "Wilhelmina", "Jo", "Cy"],
            ["Ann", "Bob", "Cy", "Bob", "Ann"],
            ["Ann", "Ann", "Ann", "Bob", "Cy"],
            ["Mary Lou", "A", "Mary Lou", "A", "Cy"],
        ] {
            let lexicon = scene.lexicon_with(&cast.map(String::from), &book.words, &book.spellings);
            for (example, goal) in examples.iter().flat_map(|example| [(example, SENTENCE), (example, story)]) {
                let text = example.text.replace("Ann", ann).replace("Bob", bob);
                let tokens = Tokens::of_sentence(&text, &book.spellings);
                let trees = |chart: Chart| -> Vec<_> {
                    chart.parses().into_iter().map(|item| format!("{} {:?}", item.penalty, chart.tree(item))).collect()
                };
                let fresh = trees(Chart::new(book, &lexicon, &text, &tokens, goal, &[]));
                assert_eq!(trees(book.cached_chart(&lexicon, &text, &tokens, goal)), fresh, "{text}");
                let meanings = |parses: Vec<Parse>| parses.into_iter().map(|parse| parse.meaning).collect::<Vec<_>>();
                let [brief, full] =
                    [Phrasebook::read_briefly, Phrasebook::read].map(|read| read(book, &text, &lexicon, &[]).ok());
                assert_eq!(brief.map(meanings), full.map(meanings), "{text}");
            }
            outlines.push(book.recent.forests.read().len());
        }
        assert_eq!(outlines[0], outlines[1], "new names alone make no new outline");
    }
}
