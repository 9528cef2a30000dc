//! The statements that puzzles are drawn from: written and read back, or given by the user.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};

use super::grammar::{Draft, Grammar};
use super::rng::{Purpose, Rng};
use super::writing::WRITING;
use crate::base::diagnostic::{Diagnostic, Text};
use crate::language::meaning::{Meaning, Term, Test};
use crate::language::phrasebook::reading::Parse;
use crate::language::phrasebook::tokens::written_words;
use crate::language::phrasebook::words::Lexicon;
use crate::language::phrasebook::{PhraseId, Phrasebook, SENTENCE};

/// How many sentences a run draws from. Likely ones come many times, which is what gives them their weight.
const POOL_SIZE: usize = 1 << 14;
/// How many drafts may fail before a place in the pool is left empty.
const MAX_DRAFTS: usize = 100;
/// How many drafts a phrasebook may have for all its sentences to be listed.
const MAX_LISTED: usize = 20_000;
/// The most words in a sentence of built-in phrases.
const LONGEST: usize = 16;
const WORDPLAY: &str = "wordplay";

pub(super) struct Sentence {
    pub text: String,
    pub meaning: Meaning,
    pub tags: BTreeSet<String>,
    /// The members of the cast that it names.
    pub named: Vec<usize>,
    /// A bit for each named reading that it depends on.
    pub readings: u64,
    /// It was written here, and so must prove worth saying where it stands.
    pub is_drafted: bool,
    /// It may be the same in every world, as a remark on the wording is.
    pub may_be_constant: bool,
    /// It makes sense only of boxes with several statements.
    pub several: bool,
    pub own_phrases: Vec<PhraseId>,
}

/// A phrasebook with a cast and the readings in force: all that is needed to read a statement.
pub(super) struct ParseContext {
    pub book: Arc<Phrasebook>,
    pub lexicon: Lexicon,
    pub chosen: Vec<u8>,
}

pub(super) enum SentencePool {
    Pool(Pool),
    List(Vec<Sentence>),
}

/// Each place is filled from its own seed when it is first drawn, so the order of drawing does not matter.
pub(super) struct Pool {
    grammar: Grammar,
    seed: u64,
    avoided: Vec<String>,
    places: Vec<OnceLock<Option<Arc<Sentence>>>>,
    /// What came of each draft so far, since reading one back costs far more than writing it.
    checked: Mutex<FxHashMap<Draft, Option<Arc<Sentence>>>>,
}

impl ParseContext {
    /// A statement of the user's.
    pub fn given(&self, text: &Text) -> Result<Sentence, Diagnostic> {
        match self.book.read(&text.text, &self.lexicon, &self.chosen) {
            Ok(mut parses) => Ok(self.sentence(text.text.clone(), parses.swap_remove(0))),
            Err(unread) => {
                Err(self.book.refusal(&unread, &text.text, &self.lexicon, SENTENCE).diagnostic(text, "this statement"))
            }
        }
    }

    /// The parse with this meaning, if it is the first that a reader finds.
    pub fn read_back(&self, text: &str, meaning: &Meaning) -> Option<Parse> {
        let parses = self.book.read(text, &self.lexicon, &self.chosen).ok()?;
        parses.into_iter().next().filter(|parse| parse.meaning.nodes == meaning.nodes)
    }

    /// The tags that statements can have.
    pub fn tags(&self) -> BTreeSet<&str> {
        let own = self.book.phrases.iter().flat_map(|phrase| &phrase.tags);
        WRITING.tags.keys().chain(own).map(String::as_str).collect()
    }

    /// The draft as a sentence, if it is short and reads back to the meaning that it was written from.
    fn check(&self, draft: Draft) -> Option<Sentence> {
        let has_own_phrase = !draft.own_phrases.is_empty();
        if !has_own_phrase && draft.text.split(' ').count() > LONGEST {
            return None;
        }
        let meanings = self.book.language.meanings(&draft.term, &self.chosen).ok()?;
        let [meaning] = &meanings[..] else { return None };
        let parse = self.read_back(&draft.text, meaning)?;
        let is_own_whole = draft.own_phrases.first().is_some_and(|&phrase| {
            self.book.phrases[phrase].kind == SENTENCE && self.book.phrases[phrase].slots.is_empty()
        });
        let is_about_worlds =
            meaning.tests().any(|test| matches!(test, Test::True | Test::False | Test::Holds(_) | Test::Role(_)));
        Some(Sentence {
            is_drafted: true,
            may_be_constant: is_own_whole || !is_about_worlds && (has_own_phrase || meaning.depends_on_wording()),
            several: draft.several,
            own_phrases: draft.own_phrases,
            ..self.sentence(draft.text, parse)
        })
    }

    fn sentence(&self, text: String, parse: Parse) -> Sentence {
        let (mut tags, mut named) = (BTreeSet::new(), Vec::new());
        parse.tree.visit(&mut |part| match (part.phrase, &part.term) {
            (Some((index, _)), _) => {
                let phrase = &self.book.phrases[index];
                let listed = WRITING.tags.iter().filter(|(_, ids)| ids.contains(&phrase.id)).map(|(tag, _)| tag);
                tags.extend(listed.chain(&phrase.tags).cloned());
            }
            (None, Term::Member(place)) => named.push(usize::from(*place)),
            (None, _) => {}
        });
        tags.extend(parse.meaning.depends_on_wording().then(|| WORDPLAY.to_owned()));
        let readings = self.book.sensitive_words(&parse.tree).iter().fold(0, |bits, (reading, _)| bits | 1 << reading);
        Sentence {
            text,
            meaning: parse.meaning,
            tags,
            named,
            readings,
            is_drafted: false,
            may_be_constant: true,
            several: false,
            own_phrases: Vec::new(),
        }
    }
}

impl Sentence {
    fn has_any(&self, tags: &[String]) -> bool {
        tags.iter().any(|tag| self.tags.contains(tag))
    }
}

impl SentencePool {
    pub fn pool(grammar: Grammar, seed: u64, avoided: &[String]) -> Self {
        let places = (0..POOL_SIZE).map(|_| OnceLock::new()).collect();
        Self::Pool(Pool { grammar, seed, avoided: avoided.to_vec(), places, checked: Mutex::default() })
    }

    /// Leaves out repeats, and the sentences with an avoided tag.
    pub fn list(mut sentences: Vec<Sentence>, avoided: &[String]) -> Self {
        let mut seen = FxHashSet::default();
        sentences.retain(|sentence| {
            !sentence.has_any(avoided) && seen.insert(written_words(&sentence.text).collect::<Vec<_>>())
        });
        Self::List(sentences)
    }

    /// Every sentence of a grammar, in the order of its phrases. None if they are too many.
    pub fn every_sentence(grammar: &Grammar, context: &ParseContext) -> Option<Vec<Sentence>> {
        // The choices of the draft under way, each with the number of its options. They turn like an odometer.
        let mut choices: Vec<(usize, usize)> = Vec::new();
        let mut sentences = Vec::new();
        for _ in 0..MAX_LISTED {
            let mut made = 0;
            let draft = grammar.write(&context.book, &context.lexicon.cast, &mut |weights| {
                let options: Vec<_> = (0..weights.len()).filter(|&index| weights[index] > 0).collect();
                if made == choices.len() {
                    choices.push((0, options.len()));
                }
                made += 1;
                options[choices[made - 1].0]
            });
            sentences.extend(
                draft.and_then(|draft| context.check(draft)).map(|sentence| Sentence { is_drafted: false, ..sentence }),
            );
            while choices.pop_if(|(choice, options)| *choice + 1 == *options).is_some() {}
            match choices.last_mut() {
                Some((choice, _)) => *choice += 1,
                None => return Some(sentences),
            }
        }
        None
    }

    pub fn size(&self) -> usize {
        match self {
            Self::Pool(pool) => pool.places.len(),
            Self::List(sentences) => sentences.len(),
        }
    }

    pub fn get(&self, index: usize, context: &ParseContext) -> Option<&Sentence> {
        match self {
            Self::List(sentences) => sentences.get(index),
            Self::Pool(pool) => pool.places[index].get_or_init(|| pool.fill(index, context)).as_deref(),
        }
    }
}

impl Pool {
    fn fill(&self, index: usize, context: &ParseContext) -> Option<Arc<Sentence>> {
        let mut rng = Rng::new(self.seed, Purpose::Sentence, index as u64);
        let checked = || self.checked.lock().unwrap_or_else(PoisonError::into_inner);
        (0..MAX_DRAFTS).find_map(|_| {
            let draft =
                self.grammar.write(&context.book, &context.lexicon.cast, &mut |weights| rng.weighted(weights))?;
            if let Some(known) = checked().get(&draft) {
                return known.clone();
            }
            let sentence =
                context.check(draft.clone()).filter(|sentence| !sentence.has_any(&self.avoided)).map(Arc::new);
            checked().insert(draft, sentence.clone());
            sentence
        })
    }
}
