//! The sentences that a puzzle's statements are drawn from.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};

use super::draft::{self, Draft};
use super::grammar::Grammar;
use super::sentences::{ParseContext, Sentence};
use crate::family::generate::{Purpose, Rng};
use crate::language::phrasebook::tokens::written_words;

/// How many places a random pool has. A likely sentence fills many, which is what gives it its weight.
const RANDOM_POOL_SIZE: usize = 1 << 14;
/// How many drafts may fail before a place is left empty.
const MAX_DRAFTS_PER_PLACE: usize = 100;
/// How many drafts a grammar may have for all its sentences to be listed.
const MAX_LISTED_DRAFTS: usize = 20_000;

pub(super) enum SentencePool {
    /// Sentences written at random, which are only some of those that the phrasebook can say.
    Random(RandomPool),
    /// The user's sentences.
    List(Vec<Sentence>),
}

/// Each place is filled from its own seed when it is first drawn, so the order of drawing does not matter.
pub(super) struct RandomPool {
    grammar: Grammar,
    seed: u64,
    avoided_tags: Vec<String>,
    places: Vec<OnceLock<Option<Arc<Sentence>>>>,
    /// What came of each draft so far, since reading one back costs far more than writing it.
    checked: Mutex<FxHashMap<Draft, Option<Arc<Sentence>>>>,
}

impl SentencePool {
    pub fn random(grammar: Grammar, seed: u64, avoided_tags: &[String]) -> Self {
        let places = (0..RANDOM_POOL_SIZE).map(|_| OnceLock::new()).collect();
        Self::Random(RandomPool {
            grammar,
            seed,
            avoided_tags: avoided_tags.to_vec(),
            places,
            checked: Mutex::default(),
        })
    }

    /// Leaves out repeats, and the sentences with an avoided tag.
    pub fn list(mut sentences: Vec<Sentence>, avoided_tags: &[String]) -> Self {
        sentences.retain(|sentence| !sentence.has_any_tag(avoided_tags));
        let mut seen = FxHashSet::default();
        sentences.retain(|sentence| seen.insert(written_words(&sentence.text).collect::<Vec<_>>()));
        Self::List(sentences)
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Self::List(_))
    }

    pub fn size(&self) -> usize {
        match self {
            Self::Random(pool) => pool.places.len(),
            Self::List(sentences) => sentences.len(),
        }
    }

    /// None for a place that no sentence was found for.
    pub fn get(&self, index: usize, context: &ParseContext) -> Option<&Sentence> {
        match self {
            Self::Random(pool) => pool.places[index].get_or_init(|| pool.fill(index, context)).as_deref(),
            Self::List(sentences) => sentences.get(index),
        }
    }
}

impl RandomPool {
    fn fill(&self, index: usize, context: &ParseContext) -> Option<Arc<Sentence>> {
        let mut rng = Rng::new(self.seed, Purpose::Sentence, index as u64);
        (0..MAX_DRAFTS_PER_PLACE).find_map(|_| {
            let draft = draft::write(&self.grammar, context, &mut |weights| rng.weighted(weights))?;
            self.check(draft, context)
        })
    }

    fn check(&self, draft: Draft, context: &ParseContext) -> Option<Arc<Sentence>> {
        let checked = || self.checked.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = checked().get(&draft) {
            return known.clone();
        }
        let sentence = context.check_draft(draft.clone());
        let sentence = sentence.filter(|sentence| !sentence.has_any_tag(&self.avoided_tags)).map(Arc::new);
        checked().insert(draft, sentence.clone());
        sentence
    }
}

/// Every sentence of a grammar, in the order of its phrases. None if they are too many.
pub(super) fn every_sentence(grammar: &Grammar, context: &ParseContext) -> Option<Vec<Sentence>> {
    struct Choice {
        taken: usize,
        options: usize,
    }

    // The choices that lead to the current draft. They advance like an odometer.
    let mut choices: Vec<Choice> = Vec::new();
    let mut sentences = Vec::new();
    for _ in 0..MAX_LISTED_DRAFTS {
        let mut position = 0;
        let draft = draft::write(grammar, context, &mut |weights| {
            let options: Vec<_> = (0..weights.len()).filter(|&index| weights[index] > 0).collect();
            if position == choices.len() {
                choices.push(Choice { taken: 0, options: options.len() });
            }
            let taken = choices[position].taken;
            position += 1;
            options[taken]
        });
        if let Some(mut sentence) = draft.and_then(|draft| context.check_draft(draft)) {
            // These count as the user's own statements, which are used as they are.
            sentence.traits.must_be_informative = false;
            sentences.push(sentence);
        }
        while choices.last().is_some_and(|last| last.taken + 1 == last.options) {
            choices.pop();
        }
        match choices.last_mut() {
            Some(last) => last.taken += 1,
            None => return Some(sentences),
        }
    }
    None
}
