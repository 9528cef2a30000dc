//! `parse` on every example. This is not left to `tests/every_command.rs`, where each would cost a process.

use super::parse::parse;
use crate::language::phrasebook::files::BOOKS;
use crate::{Engine, Setup};

#[test]
fn every_example_is_shown_in_each_format_scene_and_reading() {
    for scene in BOOKS {
        let usual = Engine::load(&Setup { scene: Some(scene.into()), ..Setup::default() }).unwrap();
        let book = usual.phrasebook();
        let mut read = 0;
        let examples: Vec<_> = book.phrases.iter().flat_map(|phrase| &phrase.examples).collect();
        for example in &examples {
            let sentence = book.themed(&example.text);
            let parsed = parse(&usual, &sentence, &[]);
            let json = serde_json::to_value(&parsed).unwrap();
            // A scene also holds phrases whose examples are about another cast.
            if !parsed.ok {
                assert!(parsed.diagnostics[0].to_string().starts_with("error: cannot read"), "{sentence}");
                continue;
            }
            read += 1;
            assert!(parsed.text().contains("\nplainly: "), "{sentence}");
            for choice in json["parses"][0]["readings"].as_array().unwrap() {
                let name = choice["name"].as_str().unwrap();
                for value in choice["others"].as_array().unwrap().iter().map(|value| value.as_str().unwrap()) {
                    let other = parse(&usual.with_reading(name, value), &sentence, &[]);
                    assert!(other.text().contains(&format!("follows {name}={value};")), "{sentence}: {name}={value}");
                }
            }
        }
        assert!(read * 3 > examples.len(), "{scene}: only {read} of {} examples were read", examples.len());
    }
}
