//! What the command line cannot show: the drafts behind the sentences, and what a guesser would see.

use std::collections::{BTreeMap, BTreeSet};

use super::grammar::{Grammar, Phrases};
use super::guess_heuristics::{Guess, Guesses, Tally};
use super::writing::WRITING;
use super::{SpeakerOptions, SpeakerProposer, draft};
use crate::base::diagnostic::Text;
use crate::family::Context;
use crate::family::generate::{ProposerContext, Purpose, Rng, SEARCH_BUDGET};
use crate::family::registry::Caches;
use crate::language::phrasebooks::Phrasebooks;
use crate::language::setup::Setup;
use crate::logic::program::SpeakerId;

fn proposer(scene: &str) -> SpeakerProposer {
    let phrasebooks = Phrasebooks::new(&Setup::default()).unwrap();
    let caches = Caches::new(0);
    let context = ProposerContext {
        engine: Context { phrasebooks: &phrasebooks, settled: &[], caches: &caches, assumed: &[], is_terse: false },
        seed: 0,
        is_balanced: false,
        budget: SEARCH_BUDGET,
    };
    SpeakerProposer::new(&SpeakerOptions::for_scene(scene), &context).unwrap()
}

/// A change to the phrasebook that stops a wording from reading back would otherwise only make it vanish.
#[test]
fn nearly_every_draft_reads_back_and_the_parlors_are_varied() {
    for frame in &WRITING.scenes {
        let context = proposer(&frame.name).context;
        let grammar = Grammar::new(&context.book, frame, Phrases::ForBenchmark);
        let mut rng = Rng::new(1, Purpose::Sentence, 0);
        let drafts = (0..8_000).filter_map(|_| draft::write(&grammar, &context, &mut |weights| rng.weighted(weights)));
        let drafts: BTreeMap<_, _> = drafts.map(|draft| (draft.text, draft.term)).collect();
        let mut lost = Vec::new();
        let mut meanings = BTreeSet::new();
        for (text, term) in &drafts {
            if let Some(meaning) = context.meaning_of(term)
                && context.read_back(text, &meaning).is_some()
            {
                meanings.insert(format!("{meaning:?}"));
            } else {
                lost.push(text);
            }
        }
        assert!(lost.len() * 50 <= drafts.len(), "{} loses {} of {}: {lost:#?}", frame.name, lost.len(), drafts.len());
        assert!(frame.name != "parlor" || meanings.len() >= 300, "only {} meanings", meanings.len());
    }
}

#[test]
fn the_guess_heuristics_see_names_claims_and_denials() {
    let context = proposer("parlor").context;
    let texts = ["The gems are in this box", "The blue box is true", "The white box is empty"];
    let sentences = texts.map(|text| context.read_given(&Text::new(text)).unwrap());
    let statements: Vec<_> = sentences.iter().map(|sentence| vec![sentence]).collect();
    let right = |tied| Guess { tied, has_answer: true };
    let wrong = |tied| Guess { tied, has_answer: false };
    let mut tally = Tally::default();
    tally.count(&statements);
    assert_eq!(
        tally.guesses(SpeakerId::new(0)),
        Guesses { most_named: right(2), self_claimed: right(1), most_claimed: right(1), most_denied: wrong(1) }
    );
    assert_eq!(
        tally.guesses(SpeakerId::new(1)),
        Guesses { most_named: right(2), self_claimed: wrong(1), most_claimed: wrong(1), most_denied: right(1) }
    );
}
