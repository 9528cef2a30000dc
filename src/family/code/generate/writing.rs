//! `phrasebooks/code-writing.yaml`: the English of generated codes.

use std::sync::LazyLock;

use serde::Deserialize;

use super::MAX_PLACES;
use crate::base::yaml;
use crate::language::phrasebook::words::{Words, capitalised};

pub(super) static WRITING: LazyLock<Writing> =
    LazyLock::new(|| yaml::built_in(include_str!("../../../../phrasebooks/code-writing.yaml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Writing {
    numbers: [String; MAX_PLACES + 1],
    nouns: Nouns,
    pub clues: ClueWording,
    pub twin_clues: ClueWording,
    pub without_repeats: String,
    pub with_repeats: String,
    pub prompt: String,
}

/// The singular, and then the plural.
type Forms = [String; 2];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Nouns {
    digits: Forms,
    letters: Forms,
    others: Forms,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ClueWording {
    nothing: String,
    placed: Forms,
    misplaced: Forms,
    /// Joins `placed` and `also_misplaced`.
    both: String,
    also_misplaced: Forms,
}

impl Writing {
    /// A number of places, in words.
    pub fn number(&self, number: usize) -> &str {
        &self.numbers[number]
    }

    /// What one of these symbols is called.
    pub fn noun_for(&self, symbols: &[String]) -> &Forms {
        let all_are =
            |test: fn(&u8) -> bool| symbols.iter().all(|name| matches!(name.as_bytes(), [byte] if test(byte)));
        if all_are(u8::is_ascii_digit) {
            &self.nouns.digits
        } else if all_are(u8::is_ascii_alphabetic) {
            &self.nouns.letters
        } else {
            &self.nouns.others
        }
    }
}

impl ClueWording {
    pub fn say(&self, placed: u32, misplaced: u32, [noun, nouns]: &Forms, words: &Words) -> String {
        let fill = |template: &str, count: u32| {
            words.fill(template, &[("count", WRITING.number(count as usize)), ("noun", noun), ("nouns", nouns)])
        };
        let so_many = |[singular, plural]: &Forms, count: u32| fill(if count == 1 { singular } else { plural }, count);
        let clause = match (placed, misplaced) {
            (0, 0) => fill(&self.nothing, 0),
            (_, 0) => so_many(&self.placed, placed),
            (0, _) => so_many(&self.misplaced, misplaced),
            _ => {
                let placed = so_many(&self.placed, placed);
                let misplaced = so_many(&self.also_misplaced, misplaced);
                words.fill(&self.both, &[("placed", &placed), ("misplaced", &misplaced)])
            }
        };
        capitalised(&clause)
    }
}
