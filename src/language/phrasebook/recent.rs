//! Remembers the sentences of stories and the clues of codes, since a set says the same few again and again, or
//! brings new names to the same few [outlines](super::outline).

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::chart::{Chart, Forest, Scope};
use super::outline::Outline;
use super::reading::{Parse, Unread};
use super::tokens::Tokens;
use super::words::Lexicon;
use super::{Phrasebook, SENTENCE};
use crate::base::bounded::Bounded;
use crate::language::meaning::{Datum, Meaning, Surroundings};

/// About the most bytes of each that a phrasebook remembers.
const DATA_CAPACITY: usize = 1 << 20;
const FOREST_CAPACITY: usize = 4 << 20;
const MEANING_CAPACITY: usize = 8 << 20;

type Data = Result<Arc<[Datum]>, Unread>;

pub(crate) struct Recent {
    /// Each sentence with the kind that it was last read as.
    data: Bounded<FxHashMap<Box<str>, (usize, Data)>>,
    forests: Bounded<FxHashMap<Outline, Forest>>,
    /// By outline and readings.
    meanings: Bounded<FxHashMap<(Outline, Vec<u8>), Meaning>>,
}

impl Default for Recent {
    fn default() -> Self {
        Self {
            data: Bounded::new(DATA_CAPACITY),
            forests: Bounded::new(FOREST_CAPACITY),
            meanings: Bounded::new(MEANING_CAPACITY),
        }
    }
}

impl Phrasebook {
    /// As [`Phrasebook::read`], but a statement with one meaning may come without its tree.
    pub fn read_briefly(&self, text: &str, lexicon: &Lexicon, chosen: &[u8]) -> Result<Vec<Parse>, Unread> {
        let tokens = self.tokens(text, SENTENCE)?;
        let key = (Outline::new(self, lexicon, text, &tokens, SENTENCE), chosen.to_vec());
        if let Some(meaning) = self.recent.meanings.read().get(&key) {
            return Ok(vec![Parse::without_tree(meaning.clone())]);
        }
        let chart = Chart::empty(self, lexicon, text, &tokens, SENTENCE).filled(&key.0, Scope::Parses);
        let parses = self.meanings(&chart, chosen, &Surroundings::default(), None)?;
        if let [Parse { meaning, .. }] = &parses[..]
            && !chart.forest().quotes()
        {
            let bytes = 256 + size_of_val(&key.0.leaves[..]) + 160 * meaning.nodes.len();
            self.recent.meanings.keep(bytes, |meanings| _ = meanings.insert(key.clone(), meaning.clone()));
        }
        Ok(parses)
    }

    /// A chart that gives parses and their trees, and no more.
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
        let chart = chart.filled(&outline, Scope::Parses);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Engine, Setup};

    #[test]
    fn what_is_recalled_by_outline_is_what_is_read_afresh_whatever_the_names() {
        let engine = Engine::load(&Setup::default()).unwrap();
        let book = engine.phrasebooks.built_in("knights");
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
                assert_eq!(trees(book.recalled_chart(&lexicon, &text, &tokens, goal)), fresh, "{text}");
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
