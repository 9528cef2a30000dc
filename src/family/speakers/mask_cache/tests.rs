//! Results must not depend on what is cached.

use fastrand::Rng;

use super::dependencies::Dependencies;
use super::key::Key;
use super::{KnownPuzzle, MaskCache, Shape};
use crate::engine::CACHE_BYTES;
use crate::family::speakers::Dialogue;
use crate::language::phrasebook::SENTENCE;
use crate::language::phrasebooks::PARLOR;
use crate::logic::facts::Trace;
use crate::logic::program::StatementId;
use crate::{Body, Engine, Limits, Outcome, Puzzle, Setup, SourceFile, Text};

/// Sentences that have views: at least one for each kind of view, grain and detail.
const WITH_VIEWS: [&str; 18] = [
    "Each statement that has the word \"empty\" is true",
    "This statement has more than six words and this box is empty",
    "The gems are in a box with the word \"true\"",
    "The letter \"e\" appears at least twice on a false box",
    "The box with the fewest words is empty",
    "The blue box has more words than the white box",
    "The blue box has an odd number of words",
    "There are words on a false box",
    "The longest word is on an empty box",
    "The shortest word is on this box",
    "The gems are in a box that displays a number that also appears on another box",
    "A box with a unique statement is true",
    "A box that claims to be empty is false",
    "A statement that claims to be true is false",
    "The white box claims that the black box is empty",
    "A statement claiming where the gems are is true",
    "A statement on another box would be true if you replaced the word \"empty\" with the word \"true\"",
    "Exactly two statements have the word \"box\"",
];

/// Sentences for those to look at.
const PLAIN: [&str; 12] = [
    "This box is empty",
    "THIS BOX IS EMPTY.",
    "This box is true",
    "This statement is true",
    "One box is true",
    "Exactly 1 box is false",
    "Two boxes are empty",
    "The black box is empty",
    "The black box is empty and this box is true",
    "The gems are in the leftmost box",
    "A box is false",
    "I am false",
];

type Boxes<'a> = [Vec<&'a str>; 3];

fn texts(boxes: &Boxes) -> Vec<Vec<Text>> {
    boxes.iter().map(|own| own.iter().copied().map(Text::new).collect()).collect()
}

/// Solves each puzzle with the cache off, and then with one that is cold, one that is warm and one that is too small.
fn assert_alike<'a>(engine: &Engine, puzzles: impl IntoIterator<Item = Boxes<'a>>) {
    let shown = |outcome: Outcome| serde_json::to_string(&outcome.json(None, true)).unwrap();
    let limits = Limits::default();
    let [off, roomy, cramped] = [0, CACHE_BYTES, 8_000].map(|capacity| engine.with_caches(capacity));
    for boxes in puzzles {
        let puzzle = Puzzle::new(Body::Boxes(texts(&boxes)));
        let expected = shown(off.solve(&puzzle, &limits));
        // A sentence is cached on the second run and its views on the third, so the fourth is a pure lookup.
        for engine in [&roomy, &roomy, &roomy, &roomy, &cramped] {
            assert_eq!(shown(engine.solve(&puzzle, &limits)), expected, "{puzzle:?}");
        }
    }
}

/// Does that for so many puzzles drawn from a pool of sentences.
fn compare(engine: &Engine, pool: &[&str], puzzles: usize, random: &mut Rng) {
    let counts = [1, random.usize(0..3), 1];
    let mut draw = |count| (0..count).map(|_| pool[random.usize(..pool.len())]).collect();
    assert_alike(engine, (0..puzzles).map(|_| counts.map(&mut draw)));
}

/// An engine that reads "odd N" as the nth meaning, and "say" before any word as true.
fn engine_with(meanings: &[String]) -> Engine {
    let odd = |(index, means)| format!("- {{id: odd{index}, match: 'odd {index}', means: '{means}'}}\n");
    let text =
        meanings.iter().enumerate().map(odd).collect::<String>() + "- {id: say, match: 'say {_w:word}', means: 'yes'}";
    let phrasebooks = vec![SourceFile { name: "odd.yaml".into(), text }];
    Engine::load(&Setup { phrasebooks, ..Setup::default() }).unwrap()
}

#[test]
fn a_cache_that_is_off_recalls_nothing() {
    let engine = Engine::load(&Setup::default()).unwrap();
    let boxes = texts(&[vec![PLAIN[0]], vec![PLAIN[2]], vec![PLAIN[4]]]);
    let mut dialogue = Dialogue::of_boxes(engine.phrasebooks.built_in(PARLOR), &boxes).unwrap();
    for (cache, is_on) in [(MaskCache::off(), false), (MaskCache::new(0), false), (MaskCache::new(CACHE_BYTES), true)] {
        for _ in 0..3 {
            assert_eq!(cache.recall(&mut dialogue, &[]).is_some(), is_on);
        }
    }
}

#[test]
fn the_worked_example_has_the_keys_that_it_gives() {
    let engine = Engine::load(&Setup::default()).unwrap();
    let cache = MaskCache::new(CACHE_BYTES);
    let key_of_blue = |black| {
        let boxes = [vec!["The gems are in a box with the word \"true\""], vec!["This box is true"], vec![black]];
        let mut dialogue = Dialogue::of_boxes(engine.phrasebooks.built_in(PARLOR), &texts(&boxes)).unwrap();
        for _ in 0..3 {
            cache.recall(&mut dialogue, &[]).unwrap();
        }
        let tables = cache.tables.read();
        let sentences = dialogue.statement_texts().map(|text| &*tables.sentences[text]).collect();
        let puzzle = KnownPuzzle::new(&dialogue, Shape::of(&dialogue), sentences).unwrap();
        let mut key = Key::for_lookup();
        assert!(tables.build_key(&puzzle, StatementId::new(0), &mut key).is_ok());
        assert!(tables.masks.contains_key(&key.parts[..]));
        key.parts
    };
    let key = key_of_blue("This box is empty");
    assert_eq!(key[3..], [1, 1, 0]);
    assert_eq!(key_of_blue("I am false"), key);
    assert_eq!(key_of_blue("This statement is true")[3..], [1, 1, 1]);
}

#[test]
fn every_sentence_with_views_is_recalled_without_running_the_rules() {
    let engine = Engine::load(&Setup::default()).unwrap();
    let cache = MaskCache::new(CACHE_BYTES);
    for sentence in WITH_VIEWS {
        let boxes = texts(&[vec![sentence], vec![PLAIN[0]], vec![PLAIN[4]]]);
        let mut dialogue = Dialogue::of_boxes(engine.phrasebooks.built_in(PARLOR), &boxes).unwrap();
        for _ in 0..3 {
            cache.recall(&mut dialogue, &[]);
        }
        let is_hit = cache.tables.read().look_up(&dialogue, Shape::of(&dialogue)).is_some();
        assert!(is_hit, "{sentence}");
    }
}

#[test]
fn results_are_equal_with_the_cache_off_cold_warm_and_too_small() {
    let engine = Engine::load(&Setup::default()).unwrap();
    let mut random = Rng::with_seed(9);
    let book = engine.phrasebooks.built_in(PARLOR);
    let (wordy, plain): (Vec<_>, Vec<_>) = (book.phrases.iter())
        .filter(|phrase| book.whole_kind(phrase.kind) == SENTENCE)
        .partition(|phrase| phrase.place.file.as_deref() == Some("phrasebooks/wording.yaml"));
    for _ in 0..12 {
        // A small pool, so that statements meet again in other company.
        let pool = [&wordy, &wordy, &plain, &plain]
            .map(|phrases| phrases[random.usize(..phrases.len())].examples[0].text.as_str());
        compare(&engine, &pool, 20, &mut random);
    }
}

#[test]
fn each_kind_of_view_has_a_key_that_tells_puzzles_apart() {
    let engine = Engine::load(&Setup::default()).unwrap();
    let mut random = Rng::with_seed(9);
    let book = engine.phrasebooks.built_in(PARLOR);
    for sentence in WITH_VIEWS {
        let parses = book.read(sentence, &book.lexicon, &[]).expect(sentence);
        let meanings: Vec<_> = parses.into_iter().map(|parse| parse.meaning).collect();
        assert!(
            Dependencies::of(&meanings, 0).is_some_and(|dependencies| !dependencies.views.is_empty()),
            "{sentence}"
        );

        let pool = [&[sentence; 6][..], &PLAIN, &[WITH_VIEWS[random.usize(..WITH_VIEWS.len())]]].concat();
        compare(&engine, &pool, 40, &mut random);
    }
}

#[test]
fn what_a_statement_claims_may_turn_on_what_a_third_one_says() {
    let place = "The gems are in the black box";
    let claim = "The box claiming that the blue box is true is empty";
    let locating = "Every statement claiming where the gems are is true";
    let orders = [[place, claim, locating], [place, locating, claim]];
    assert_alike(&Engine::load(&Setup::default()).unwrap(), orders.map(|order| order.map(|one| vec![one])));
}

#[test]
fn a_puzzle_with_more_marks_than_can_be_numbered_is_grounded_whole() {
    let letters = |name, other| format!("tally(and(letter, not(spelled(\"{other}\"))), {name})");
    let more = |other| format!("exceeds({}, {})", letters("b", other), letters("my_box", other));
    let engine =
        engine_with(&[format!("some(box)(b => and({}))", ('b'..='n').map(more).collect::<Vec<_>>().join(", "))]);
    let long = format!("say {}", "a".repeat(1_400));
    assert_alike(&engine, [[vec!["odd 0"], vec![&long], vec!["This box is true"]]]);
}

#[test]
fn a_puzzle_past_the_limit_on_facts_is_refused_however_often_it_comes() {
    let apart = "and(spelled(\"z\"), apart(s), apart(t), apart(u))";
    let engine = engine_with(&[format!(
        "some(statement)(s => some(statement)(t => some(statement)(u => some(letter)({apart}))))"
    )]);
    let long = format!("say {}", "a".repeat(120));
    let boxes = [vec![&*long; 4], vec![&*long; 4], vec![&*long, &long, &long, "odd 0"]];
    let puzzle = Puzzle::new(Body::Boxes(texts(&boxes)));
    assert_eq!(engine.solve(&puzzle, &Limits::default()).diagnostics()[0].code, "limit");
    assert_alike(&engine, [boxes]);
}

#[test]
fn cached_standing_rules_give_the_program_that_a_whole_run_does() {
    let engine = Engine::load(&Setup::default()).unwrap();
    let mut random = Rng::with_seed(9);
    let names = ["Ann", "Bob", "Cy"];
    for _ in 0..30 {
        let cast = &names[..random.usize(2..4)];
        let mut lines = vec![Text::new(format!("You meet {} and {}.", cast[1..].join(", "), cast[0]))];
        for _ in 0..random.usize(1..3) {
            let [who, whom] = [(); 2].map(|()| cast[random.usize(..cast.len())]);
            lines.push(Text::new(format!("{who} says, \"{whom} is a knave.\"")));
        }
        if random.bool() {
            lines.push(Text::new("Ann is a knight."));
        }
        let dialogue =
            Dialogue::of_story(engine.phrasebooks.scene("knights").unwrap(), &lines, &Default::default(), false)
                .unwrap();
        let cached = dialogue.clone().ground(&[]).unwrap().program;
        let mut whole = dialogue.ground_traced(&[], Some(&mut Trace::default())).unwrap().program;
        // A trace goes on to wire the gates that no constraint needs.
        whole.atoms.truncate(cached.atoms.len());
        assert_eq!(cached, whole);
    }
}
