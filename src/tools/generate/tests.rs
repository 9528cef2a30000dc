//! What the command line cannot show: the drafts behind the sentences, and the turns of a maze.

use std::collections::{BTreeMap, BTreeSet};

use super::grammar::Grammar;
use super::rng::{Purpose, Rng};
use super::writing::WRITING;
use super::{Generator, HAUNTED, Request, guess_heuristics, maze};
use crate::{Body, Engine, Limits, Puzzle, Setup, Verdict};

fn generator(family: &str) -> Generator {
    Generator::new(&Engine::load(&Setup::default()).unwrap(), Request { family: family.into(), ..Request::default() })
        .unwrap()
}

/// A change to the phrasebook that stops a wording from reading back would otherwise only make it vanish.
#[test]
fn nearly_every_draft_reads_back_and_the_parlors_are_varied() {
    for frame in &WRITING.scenes {
        let generator = generator(&frame.name);
        let context = &generator.speakers().unwrap().context;
        let (grammar, mut rng) = (Grammar::new(&context.book, frame, false), Rng::new(1, Purpose::Sentence, 0));
        let drafts = (0..8_000)
            .filter_map(|_| grammar.write(&context.book, &context.lexicon.cast, &mut |weights| rng.weighted(weights)));
        let drafts: BTreeMap<_, _> = drafts.map(|draft| (draft.text, draft.term)).collect();
        let (mut lost, mut meanings) = (Vec::new(), BTreeSet::new());
        for (text, term) in &drafts {
            let meant = context.book.language.meanings(term, &[]).unwrap_or_default();
            match &meant[..] {
                [meaning] if context.read_back(text, meaning).is_some() => _ = meanings.insert(format!("{meaning:?}")),
                _ => lost.push(text),
            }
        }
        assert!(lost.len() * 50 <= drafts.len(), "{} loses {} of {}: {lost:#?}", frame.name, lost.len(), drafts.len());
        assert!(frame.name != "parlor" || meanings.len() >= 300, "only {} meanings", meanings.len());
    }
}

#[test]
fn the_shallow_rules_see_names_claims_and_denials() {
    let generator = generator("parlor");
    let given = |text| generator.speakers().unwrap().context.given(&crate::Text::new(text)).unwrap();
    let sentences = ["The gems are in this box", "The blue box is true", "The white box is empty"].map(given);
    let statements: Vec<_> = sentences.iter().map(|sentence| vec![sentence]).collect();
    assert_eq!(guess_heuristics::luck(&statements, 0), [(2, true), (1, true), (1, true), (1, false)]);
    assert_eq!(guess_heuristics::luck(&statements, 1), [(2, true), (1, false), (1, false), (1, true)]);
}

#[test]
fn every_turn_of_a_maze_has_one_answer_and_the_same_logic() {
    let engine = Engine::load(&Setup::default()).unwrap();
    let request = Request { family: HAUNTED.into(), size: (4, 3), ..Request::default() };
    let generated = Generator::new(&engine, request).unwrap().puzzle(0).unwrap();
    let Body::Maze(original) = &generated.puzzle.body else { panic!("not a maze") };
    let images = maze::images(original);
    assert_eq!(images.last(), Some(original));
    assert_eq!(images.iter().map(maze::game_id).collect::<BTreeSet<_>>().len(), 8);
    for image in images {
        let puzzle = Puzzle::new(Body::Maze(image));
        let outcome = engine.solve(&puzzle, &Limits::default());
        assert_eq!(outcome.verdict(), Verdict::Unique);
        assert_eq!(super::logic_of(&puzzle, &outcome.grounded().unwrap().program), generated.logic);
    }
}
