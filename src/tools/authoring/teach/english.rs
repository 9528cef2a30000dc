//! `phrasebooks/teaching.yaml`, and the forms of verbs and nouns that follow from it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::base::sorting::CompactSort;
use crate::base::yaml;
use crate::language::phrasebook::words::Words;

pub(super) static ENGLISH: LazyLock<English> =
    LazyLock::new(|| yaml::built_in(include_str!("../../../../phrasebooks/teaching.yaml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct English {
    pub slot_kinds: Vec<String>,
    pub quantified_kinds: Vec<String>,
    pub scope_words: Vec<String>,
    pub one_named_thing: String,
    pub spelt_kinds: Vec<String>,
    pub rival_kinds: Vec<String>,
    pub articles: Vec<String>,
    pub determiners: Vec<String>,
    prepositions: Vec<String>,
    pub adverbs: Vec<String>,
    modals: Vec<String>,
    verbs: BTreeMap<String, String>,
    verb_endings: BTreeMap<String, Vec<String>>,
    pub copulas: Vec<String>,
    auxiliaries: Vec<String>,
    participle_endings: Vec<String>,
    pub possessives: Vec<String>,
    pub any_possessive: String,
    pub plural_possessive: String,
    pub denial: Denial,
    pub frames: BTreeMap<String, Vec<[String; 2]>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Denial {
    #[serde(rename = "match")]
    pub pattern: String,
    pub say: String,
    pub say_singular: String,
    pub of_copula: String,
    pub same_as: String,
}

impl English {
    /// A verb's singular, and then what its plural may be, likeliest first. None for one that does not change.
    pub fn verb_forms(&self, verb: &str, words: &Words) -> Option<Vec<String>> {
        if let Some((one, many)) = self
            .verbs
            .get_key_value(verb)
            .or(self.verbs.iter().rfind(|(one, many)| *many == verb && one.ends_with('s')))
        {
            return Some(vec![one.clone(), many.clone()]);
        }
        if self.modals.iter().any(|modal| modal == verb) || !verb.chars().all(char::is_alphabetic) {
            return None;
        }
        for (ending, others) in &self.verb_endings {
            if let Some(stem) = verb.strip_suffix(ending) {
                return Some(
                    [verb.to_owned()].into_iter().chain(others.iter().map(|other| format!("{stem}{other}"))).collect(),
                );
            }
        }
        // A verb's singular is spelt as a noun's plural is.
        let stems = singulars(verb, words);
        Some(if stems.is_empty() {
            vec![words.plural(verb), verb.to_owned()]
        } else {
            [vec![verb.to_owned()], stems].concat()
        })
    }

    /// Whether "not" follows this verb, with no "do" before it.
    pub fn takes_not(&self, verb: &String, next: &str) -> bool {
        let is_participle = self.participle_endings.iter().any(|ending| next.ends_with(ending));
        self.copulas.contains(verb) || self.modals.contains(verb) || self.auxiliaries.contains(verb) && is_participle
    }

    /// The place of the word that takes the plural.
    pub fn head_of_noun(&self, noun: &[&str]) -> usize {
        let end = noun.iter().position(|word| self.prepositions.iter().any(|known| known == word));
        end.unwrap_or(noun.len()).max(1) - 1
    }
}

/// What a word may be the plural of, likeliest first. Spelling alone cannot tell "lies" from "flies".
pub(super) fn singulars(word: &str, words: &Words) -> Vec<String> {
    let mut found: Vec<_> =
        words.singulars(word).filter(|one| words.plural(one) == word && !word.ends_with("ss")).collect();
    // Taking off more than an "s" leaves too little of a short word.
    found.compact_sort_by_key(|one| one.len() < 3);
    found.dedup();
    found
}
