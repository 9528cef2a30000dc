use fastrand::Rng;

use super::*;
use crate::language::phrasebook::{Phrase, PhraseId};

/// A text with each use of a phrase put in the words of its `same_as`. None if its first parse does not use it.
fn paraphrased(book: &Phrasebook, id: PhraseId, text: &str) -> Option<String> {
    let phrase = &book.phrases[id];
    let tree = book.trees(text, &book.lexicon, SENTENCE).ok()?.into_iter().next()?;
    let mut found = None;
    tree.visit(&mut |part| {
        if part.phrase_id() == Some(id) {
            let slots = phrase.slots.iter().zip(&part.children);
            let fillers: Vec<_> =
                slots.map(|(slot, child)| (slot.name.as_str(), &text[child.written.clone()])).collect();
            let words = book.words.fill(&phrase.same_as.as_ref().unwrap().text, &fillers);
            found = Some([&text[..part.written.start], &words, &text[part.written.end..]].concat());
        }
    });
    found
}

#[test]
fn a_built_in_phrase_that_is_taken_away_can_be_taught_back() {
    let engine = Engine::load(&Setup::default()).unwrap();
    let book = engine.phrasebook();
    let original = Reader { book, kind: SENTENCE };
    let is_plain = |phrase: &Phrase| phrase.same_as.is_some() && phrase.given.is_none() && phrase.unless.is_none();
    let mut candidates: Vec<_> = book.phrases.with_ids().filter(|(_, phrase)| is_plain(phrase)).collect();
    Rng::with_seed(20).shuffle(&mut candidates);

    let (mut taught, mut compared) = (0, 0);
    for (id, phrase) in candidates {
        let example = &phrase.examples[0].text;
        let Some(known) = paraphrased(book, id, example) else { continue };
        let removal = format!("- {{id: {}, replaces: true, match: zzz, same_as: this box is true}}\n", phrase.id);
        let mut file = SourceFile { name: "mine.yaml".into(), text: removal };
        let without = Engine::load(&with_file(&Setup::default(), &file)).unwrap();
        let without = Reader { book: without.phrasebook(), kind: SENTENCE };
        if without.trees(example).is_ok() || !original.mean_the_same(example, &known) {
            continue;
        }
        let teaching = Teaching { into: Some(file.clone()), ..Teaching::new(example, &known) };
        let lesson = teach(&Setup::default(), &teaching).unwrap_or_else(|errors| panic!("{example}: {}", errors[0]));
        file.text = lesson.file;
        let restored = Engine::load(&with_file(&Setup::default(), &file)).unwrap();

        // Not all the phrase's wordings come back from one example, but none may come back with another meaning.
        let mut others = crate::tools::authoring::sample(&engine, &phrase.id, 10, 1).unwrap();
        others.extend(lesson.samples.into_iter().map(|sample| sample.sentence));
        others.push(format!("If this box is true, then {example}"));
        for other in others.iter().filter(|other| without.trees(other).is_err()) {
            let meanings = |book: &Phrasebook, text: &str| {
                Some(
                    book.read_in_scene(text, &book.lexicon, &[]).ok()?.into_iter().map(|parse| parse.meaning).collect(),
                )
            };
            let learnt = || meanings(restored.phrasebook(), other);
            if learnt().is_some() && original.trees(other).is_ok() {
                // A lesson also takes on the rival readings of its English, which a built-in phrase may lack.
                let in_known_words = paraphrased(book, id, other).and_then(|known| meanings(book, &known));
                let is_right =
                    are_same_sets(learnt(), meanings(book, other)) || are_same_sets(learnt(), in_known_words);
                assert!(is_right, "{}: {other}", lesson.summary);
                compared += 1;
            }
        }
        taught += 1;
        if taught == 8 {
            break;
        }
    }
    assert!(taught == 8 && compared >= 24, "{taught} taught, {compared} compared");
}
