//! Properties that any right reading of English has, so that they need no labels.
//!
//! The sentences are every phrase's examples, and seeded ways of joining them.

mod common;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use parlor::{Body, Engine, Limits, Puzzle, Setup, Text, Verdict};

const FREE: &str = "This statement is true";
const BOXES: [&str; 3] = ["blue", "white", "black"];
const PEOPLE: [&str; 3] = ["Ann", "Bob", "Cy"];

/// Each world as the place of the gems or the roles, then the truths, with the speakers in a given order.
type Worlds = BTreeSet<String>;

struct Scene {
    engine: Engine,
    name: &'static str,
    cast: [&'static str; 3],
    /// The phrases' examples that are statements here.
    examples: Vec<String>,
}

static SCENES: LazyLock<[Scene; 2]> = LazyLock::new(|| [Scene::new("parlor", BOXES), Scene::new("knights", PEOPLE)]);

impl Scene {
    fn new(name: &'static str, cast: [&'static str; 3]) -> Self {
        let list = common::parlor(&["phrasebook", "list", "--scene", name, "--format", "json"], "").json();
        let mut examples = BTreeSet::new();
        for phrase in list.as_array().unwrap() {
            for example in phrase["examples"].as_array().unwrap().iter().map(|example| example.as_str().unwrap()) {
                let is_shared = phrase["file"].as_str().unwrap().starts_with("phrasebooks/english");
                if name == "parlor" || !is_shared {
                    examples.insert(example.to_owned());
                } else if !has_any(example, "gems empty word words next") {
                    examples.insert(about_people(example));
                }
            }
        }
        let mut scene = Self { engine: Engine::new(&Setup::default()).unwrap(), name, cast, examples: Vec::new() };
        scene.examples = examples.into_iter().filter(|text| scene.worlds(text, 0, cast).is_some()).collect();
        scene
    }

    /// The examples, and some sentences that join two of the shorter ones.
    fn sentences(&self) -> Vec<String> {
        let mut rng = fastrand::Rng::with_seed(14);
        let short: Vec<_> = self.examples.iter().filter(|text| !has_any(text, "and or if but unless")).collect();
        let mut sentences = self.examples.clone();
        for _ in 0..100 {
            let (a, b) = (rng.choice(&short).unwrap(), rng.choice(&short).unwrap());
            sentences.push(match rng.usize(..4) {
                0 => format!("{a} and {b}"),
                1 => format!("{a} or {b}"),
                2 => format!("If {a}, then {b}"),
                _ => format!("{a} unless {b}"),
            });
        }
        sentences
    }

    /// The worlds when one speaker says the sentence and all else that is said may go either way. None if it is
    /// refused, or speaks of wording, which any change to it would change.
    fn worlds(&self, sentence: &str, speaker: usize, order: [&str; 3]) -> Option<Worlds> {
        self.worlds_among(sentence, speaker, order, 1)
    }

    /// The same, where each of the other boxes has so many statements.
    fn worlds_among(&self, sentence: &str, speaker: usize, order: [&str; 3], fillers: usize) -> Option<Worlds> {
        let body = if self.name == "parlor" {
            let said = |index| if index == speaker { vec![sentence] } else { vec![FREE; fillers] };
            Body::Boxes((0..3).map(|index| said(index).into_iter().map(Text::new).collect()).collect())
        } else {
            let said = |index| if index == speaker { sentence } else { "I am a knight" };
            let speeches = (0..3).map(|index| format!("{} says, \"{}.\"", PEOPLE[index], said(index)));
            let lines = ["You meet Ann, Bob and Cy.".to_owned()].into_iter().chain(speeches);
            Body::Story { scene: Some(Text::new(self.name)), lines: lines.map(Text::new).collect() }
        };
        let outcome = self.engine.solve(&Puzzle::new(body), &Limits { max_worlds: 1000, ..Limits::default() });
        let is_wordy = outcome.diagnostics().iter().any(|note| note.code == "exact-wording");
        if outcome.verdict() == Verdict::Unreadable || is_wordy {
            return None;
        }
        let describe = |world: &serde_json::Value| {
            let of = |name: &str| {
                format!(
                    "{} {} {}",
                    world["gems"] == name || world["culprit"] == name,
                    world["role"][name],
                    world["truth"][name]
                )
            };
            order.map(of).join(", ")
        };
        Some(outcome.worlds().iter().map(describe).collect())
    }
}

/// An example that all scenes share, which speaks of boxes, as it would be said of people.
fn about_people(example: &str) -> String {
    let names = [("the blue box", "Bob"), ("the white box", "Cy"), ("the black box", "Ann"), ("boxes", "people")];
    let named = names.iter().fold(example.to_lowercase(), |text, (old, new)| text.replace(old, new));
    replace_words(&named, &[("box", "person"), ("blue", "Bob"), ("white", "Cy"), ("black", "Ann")])
}

fn words(sentence: &str) -> impl Iterator<Item = &str> {
    sentence.split_inclusive(|letter: char| !letter.is_alphanumeric())
}

fn stem(word: &str) -> String {
    word.trim_end_matches(|letter: char| !letter.is_alphanumeric()).to_lowercase()
}

fn has_any(sentence: &str, listed: &str) -> bool {
    words(sentence).any(|word| listed.split(' ').any(|known| known == stem(word)))
}

fn replace_word(word: &str, new: &str) -> String {
    format!("{new}{}", &word[stem(word).len()..])
}

fn replace_words(sentence: &str, pairs: &[(&str, &str)]) -> String {
    let replace = |word: &str| match pairs.iter().find(|pair| pair.0.to_lowercase() == stem(word)) {
        Some((_, new)) => replace_word(word, new),
        None => word.to_owned(),
    };
    words(sentence).map(replace).collect()
}

fn assert_holds(scene: &Scene, faults: &[String], tried: usize, at_least: usize) {
    assert!(faults.is_empty(), "in {}, {} of {tried}:\n{}", scene.name, faults.len(), faults.join("\n"));
    assert!(tried >= at_least, "only {tried} sentences were tried in {}", scene.name);
}

#[test]
fn a_denied_sentence_has_the_opposite_truth_in_every_candidate_world() {
    // What is unknowable goes either way, and a denial changes what a statement is said to claim. A puzzle has a culprit
    // or a treasure only if it speaks of one, and so has other candidates then.
    let exempt = "help puzzle solve says said claims claiming claim where guilty innocent culprit treasure";
    let is_exempt = |sentence: &str| has_any(sentence, exempt);
    for scene in &*SCENES {
        let (mut faults, mut tried) = (Vec::new(), 0);
        for (index, sentence) in scene.sentences().iter().enumerate().filter(|(_, text)| !is_exempt(text)) {
            let worlds = |text: &str| scene.worlds(text, index % 3, scene.cast);
            let (Some(said), Some(denied)) = (worlds(sentence), worlds(&format!("It is false that {sentence}"))) else {
                continue;
            };
            // A candidate gives the statement a truth, which is that of just one of the two.
            let candidates = worlds(if scene.name == "parlor" { FREE } else { "I am a knight" }).unwrap();
            tried += 1;
            if denied != &candidates - &said {
                faults.push(sentence.clone());
            }
        }
        assert_holds(scene, &faults, tried, 150);
    }
}

#[test]
fn swapping_two_names_swaps_the_result() {
    // Names can trade places only where places, sexes and the order of speaking play no part.
    let exempt = "left right leftmost rightmost middle centre first second third last next previous above below that this \
        beside between adjacent neighbour neighbours touches side sides end ends farthest after before ahead behind he she him her his we";
    for scene in &*SCENES {
        let (mut faults, mut tried) = (Vec::new(), 0);
        let mut rng = fastrand::Rng::with_seed(7);
        for sentence in scene.sentences() {
            let unnamed = sentence.to_lowercase().replace("this box", "").replace("that ", "");
            let (one, speaker) = (rng.usize(..3), rng.usize(..3));
            let Some(worlds) = scene.worlds(&sentence, speaker, scene.cast).filter(|_| !has_any(&unnamed, exempt))
            else {
                continue;
            };
            let other = (one + 1) % 3;
            let swapped =
                replace_words(&sentence, &[(scene.cast[one], scene.cast[other]), (scene.cast[other], scene.cast[one])]);
            let mut order = scene.cast;
            order.swap(one, other);
            let new_speaker = scene.cast.iter().position(|name| *name == order[speaker]).unwrap();
            tried += 1;
            if scene.worlds(&swapped, new_speaker, order) != Some(worlds) {
                faults.push(format!("{sentence} / {swapped}"));
            }
        }
        assert_holds(scene, &faults, tried, 200);
    }
}

#[test]
fn every_name_and_number_counts_for_something() {
    const NUMBERS: [&str; 3] = ["one", "two", "three"];
    for scene in &*SCENES {
        let (mut faults, mut tried) = (Vec::new(), 0);
        let everywhere = |text: &str| -> Vec<_> {
            let layouts = [(0, 1), (1, 1), (2, 1), (0, 2), (1, 2)];
            layouts.iter().map(|&(speaker, fillers)| scene.worlds_among(text, speaker, scene.cast, fillers)).collect()
        };
        let constants = ["One of us is me", "None of us is me"].map(everywhere);
        // "Whether or not" is meant to leave its clause idle.
        for sentence in scene.examples.iter().filter(|text| !has_any(text, "whether")) {
            let original = everywhere(sentence);
            // One that is always false here, such as "All three boxes are true", may stay so whatever is changed.
            if constants.contains(&original) {
                continue;
            }
            let parts: Vec<_> = words(sentence).collect();
            for (index, word) in parts.iter().enumerate() {
                let is_among = |choices: &[&str; 3]| choices.iter().any(|known| known.to_lowercase() == stem(word));
                let Some(choices) = [scene.cast, NUMBERS].into_iter().find(is_among) else { continue };
                let changed = choices.iter().filter(|new| new.to_lowercase() != stem(word)).map(|new| {
                    everywhere(
                        &[parts[..index].concat(), replace_word(word, new), parts[index + 1..].concat()].concat(),
                    )
                });
                tried += 1;
                if changed.into_iter().all(|worlds| worlds == original) {
                    faults.push(format!("\"{}\" in: {sentence}", stem(word)));
                }
            }
        }
        assert_holds(scene, &faults, tried, 150);
    }
}
