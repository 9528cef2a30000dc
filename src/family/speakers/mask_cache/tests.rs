//! Results must not depend on what is remembered.

use fastrand::Rng;

use super::CAPACITY;
use super::dependencies::Dependencies;
use crate::language::phrasebook::SENTENCE;
use crate::logic::facts::Trace;
use crate::{Body, Engine, Limits, Outcome, Puzzle, Setup, SourceFile, Text};

/// At least one for each kind of view, grain and detail.
const SEEING: [&str; 18] = [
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

const SEEN: [&str; 12] = [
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

/// Solves each puzzle by the ordinary route, and with a mask_cache that is cold, warm and evicting.
fn assert_alike<'a>(ordinary: &Engine, puzzles: impl IntoIterator<Item = [Vec<&'a str>; 3]>) {
    let shown = |outcome: Outcome| serde_json::to_string(&outcome.json(None, true)).unwrap();
    let (limits, engines) = (Limits::default(), [CAPACITY, 8_000].map(|capacity| ordinary.with_mask_cache(capacity)));
    for boxes in puzzles {
        let puzzle = Puzzle::new(Body::Boxes(boxes.map(|own| own.into_iter().map(Text::new).collect()).into()));
        let expected = shown(Outcome::search(ordinary.ground(&puzzle), "parlor", &limits));
        // A sentence is kept when it comes again, what it sees is learnt the time after, and then it is recalled.
        for engine in [0, 0, 0, 0, 1].map(|index| &engines[index]) {
            assert_eq!(shown(engine.solve(&puzzle, &limits)), expected, "{puzzle:?}");
        }
    }
}

fn compare(ordinary: &Engine, pool: &[&str], puzzles: usize, random: &mut Rng) {
    let counts = [1, random.usize(0..3), 1];
    let mut draw = |count| (0..count).map(|_| pool[random.usize(..pool.len())]).collect();
    assert_alike(ordinary, (0..puzzles).map(|_| counts.map(&mut draw)));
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
fn results_are_equal_with_the_memory_cold_warm_and_evicting() {
    let (engine, mut random) = (Engine::load(&Setup::default()).unwrap(), Rng::with_seed(9));
    let book = engine.parlor();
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
    let (engine, mut random) = (Engine::load(&Setup::default()).unwrap(), Rng::with_seed(9));
    let book = engine.parlor();
    for sentence in SEEING {
        let parses = book.read(sentence, &book.lexicon, &[]).expect(sentence);
        let meanings: Vec<_> = parses.into_iter().map(|parse| parse.meaning).collect();
        assert!(
            Dependencies::of(&meanings, 0).is_some_and(|dependencies| !dependencies.views.is_empty()),
            "{sentence}"
        );

        let pool = [&[sentence; 6][..], &SEEN, &[SEEING[random.usize(..SEEING.len())]]].concat();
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
fn more_marks_than_can_be_numbered_take_the_ordinary_route() {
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
    let puzzle = Puzzle::new(Body::Boxes(boxes.clone().map(|own| own.into_iter().map(Text::new).collect()).into()));
    assert_eq!(engine.solve(&puzzle, &Limits::default()).diagnostics()[0].code, "limit");
    assert_alike(&engine, [boxes]);
}

#[test]
fn remembered_standing_rules_give_the_program_that_a_whole_run_does() {
    let (engine, mut random) = (Engine::load(&Setup::default()).unwrap(), Rng::with_seed(9));
    let names = ["Ann", "Bob", "Cy"];
    for _ in 0..30 {
        let cast = &names[..random.usize(2..4)];
        let mut lines = vec![Text::new(format!("You meet {} and {}.", cast[1..].join(", "), cast[0]))];
        for _ in 0..random.usize(1..3) {
            let [who, whom] = [(); 2].map(|()| cast[random.usize(..cast.len())]);
            lines.push(Text::new(format!("{who} says, \"{whom} is a knave.\"")));
        }
        lines.extend(random.bool().then(|| Text::new("Ann is a knight.")));
        let dialogue = engine.dialogue(&Puzzle::new(Body::Story { scene: Some(Text::new("knights")), lines })).unwrap();
        let remembered = dialogue.clone().ground(&[]).unwrap().program;
        let mut whole = dialogue.ground_traced(&[], Some(&mut Trace::new())).unwrap().program;
        // A trace goes on to wire the gates that no constraint needs.
        whole.atoms.truncate(remembered.atoms.len());
        assert_eq!(remembered, whole);
    }
}
