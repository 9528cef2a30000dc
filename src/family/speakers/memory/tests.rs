//! Results must not depend on what is remembered.

use super::CAPACITY;
use crate::{Body, Engine, Limits, Outcome, Puzzle, Setup, Text};

#[test]
fn results_are_equal_with_the_memory_cold_warm_and_evicting() {
    let ordinary = Engine::new(&Setup::default()).unwrap();
    let examples = ordinary
        .parlor()
        .phrases
        .iter()
        .filter(|phrase| ordinary.parlor().whole_kind(phrase.kind) == crate::phrasebook::SENTENCE);
    let (wordy, plain): (Vec<_>, Vec<_>) =
        examples.partition(|phrase| phrase.place.file.as_deref() == Some("phrasebooks/wording.yaml"));
    let (limits, mut random) = (Limits::default(), fastrand::Rng::with_seed(9));
    let shown = |outcome: Outcome| serde_json::to_string(&outcome.json(None, true)).unwrap();
    for _ in 0..12 {
        // A small pool, so that statements meet again in other company.
        let pool = [&wordy, &wordy, &plain, &plain]
            .map(|phrases| phrases[random.usize(..phrases.len())].examples[0].text.clone());
        let engines = [CAPACITY, 6_000].map(|capacity| ordinary.with_memory(capacity));
        let counts = [1, random.usize(0..3), 1];
        for _ in 0..20 {
            let boxes = counts.map(|count| (0..count).map(|_| Text::new(&pool[random.usize(..pool.len())])).collect());
            let puzzle = Puzzle::new(Body::Boxes(boxes.into()));
            let expected = shown(Outcome::search(ordinary.ground(&puzzle), "parlor", &limits));
            for engine in engines.iter().chain(&engines[..1]) {
                assert_eq!(shown(engine.solve(&puzzle, &limits)), expected, "{puzzle:?}");
            }
        }
    }
}
