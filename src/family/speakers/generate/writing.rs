//! `phrasebooks/writing.yaml`: the English of generated boxes and stories. Its comments explain each key.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

use crate::base::words::joined;
use crate::base::yaml;
use crate::language::phrasebook::Phrasebook;

pub(super) static WRITING: LazyLock<Writing> =
    LazyLock::new(|| yaml::built_in(include_str!("../../../../phrasebooks/writing.yaml")));

/// Each pattern of `recastings`, and what takes its place.
pub(super) static RECASTINGS: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
    let whole = |pattern| Regex::new(&format!("^(?:{pattern})$")).expect("a built-in pattern");
    WRITING.recastings.iter().map(|(pattern, new)| (whole(pattern), new.as_str())).collect()
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Writing {
    pub agreeing_kinds: Vec<String>,
    singular_endings: Vec<String>,
    pub verb_endings: Vec<String>,
    pub words: Vec<String>,
    pub letters: Vec<String>,
    numbers: Vec<String>,
    conjunction: String,
    pub tags: BTreeMap<String, Vec<String>>,
    pub grammars: BTreeMap<String, Vec<Entry>>,
    pub scenes: Vec<Frame>,
    pub other_scenes: OtherScenes,
    /// For boxes that a project's settings have changed.
    pub house_prompt: HousePrompt,
    pub conventions: Conventions,
    pub rewordings: Vec<(String, String)>,
    recastings: Vec<(String, String)>,
    pub reworded_whole: String,
}

/// One way to write a built-in phrase.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    pub id: String,
    pub say: Forms,
    #[serde(rename = "use")]
    pub uses: Option<String>,
    pub weight: Option<u32>,
    pub number: Option<Number>,
    #[serde(default)]
    pub several: bool,
    /// The id of a phrase without which this entry is passed over.
    pub when: Option<String>,
    /// The id of one with which it is.
    pub unless: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub(super) enum Forms {
    One(String),
    Several(Vec<String>),
}

/// What a verb or noun agrees with. The first three index a phrase's forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Number {
    Singular,
    Plural,
    First,
    /// To be told from the wording, which a theme may change.
    Own,
}

/// How the puzzles of a scene are put together: the phrases, the names, and the lines around the statements.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Frame {
    pub name: String,
    /// The id of a phrase. A scene of the user's that has this phrase is taken to be like this one.
    sign: String,
    pub grammars: Vec<String>,
    #[serde(default)]
    pub benchmark_grammars: Vec<String>,
    /// See [`Proposer::balance_effort`](crate::family::generate::Proposer::balance_effort).
    pub balance_effort: Option<u32>,
    pub cast: Vec<String>,
    #[serde(default)]
    pub shuffled: bool,
    /// Its phrases have two senses that mostly agree, as one does that presumes that a list has a third statement. A puzzle in
    /// which those disagree is refused when it is solved.
    #[serde(default)]
    pub has_two_senses: bool,
    #[serde(default)]
    pub opening: Vec<String>,
    /// The wording, and then that of a twin.
    pub speech: Vec<String>,
    #[serde(default)]
    pub premises: Vec<String>,
    /// A story tells one of these about each of its cast.
    #[serde(default)]
    pub descriptions: Vec<String>,
    pub closing: Option<String>,
    #[serde(default)]
    pub rewordings: Vec<(String, String)>,
    pub prompt: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct OtherScenes {
    pub speech: String,
    pub prompt: String,
    pub prompt_with_setting: String,
    pub pick: String,
    pub role: String,
    pub several: String,
    pub pick_anyone: String,
    pub several_of_anyone: String,
    pub whole: String,
    pub forms: AnswerForms,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AnswerForms {
    pub pick: String,
    pub several: String,
    pub role: String,
    pub whole: String,
    pub yes_or_no: String,
    pub truths: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Conventions {
    pub readings: Vec<ReadingInWords>,
    pub other_reading: String,
    pub words: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ReadingInWords {
    pub name: String,
    /// A sentence for each value.
    pub values: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct HousePrompt {
    pub one_prize: String,
    pub several_prizes: String,
}

impl Forms {
    pub fn all(&self) -> &[String] {
        match self {
            Self::One(form) => std::slice::from_ref(form),
            Self::Several(forms) => forms,
        }
    }
}

impl Writing {
    /// The scene's own frame, or else that of a built-in scene with similar phrases, or else the last.
    pub fn frame(&self, scene: &str, book: &Phrasebook) -> &Frame {
        // A scene of the user's may have the name of a built-in one, and none of its phrases.
        let mut similar = self.scenes.iter().filter(|frame| book.phrases.iter().any(|phrase| phrase.id == frame.sign));
        let own = similar.clone().find(|frame| frame.name == scene);
        own.or(similar.next()).unwrap_or(&self.scenes[self.scenes.len() - 1])
    }

    pub fn number(&self, number: usize) -> String {
        self.numbers.get(number).cloned().unwrap_or_else(|| number.to_string())
    }

    pub fn list(&self, items: &[String]) -> String {
        joined(items.iter().cloned(), &self.conjunction)
    }

    /// Whether the last of some words is a plural.
    pub fn ends_in_plural(&self, words: &str, book: &Phrasebook) -> bool {
        let last = words.split_whitespace().next_back().unwrap_or("");
        book.words.is_plural(last) && !self.singular_endings.iter().any(|ending| last.ends_with(ending))
    }
}

#[cfg(test)]
mod tests {
    use super::WRITING;
    use crate::language::phrasebooks::{PARLOR, Phrasebooks};
    use crate::language::setup::Setup;

    #[test]
    fn every_id_is_that_of_a_phrase_and_every_slot_is_said() {
        let phrasebooks = Phrasebooks::new(&Setup::default()).unwrap();
        let houses = crate::language::phrasebooks::with_every_house_part();
        for frame in &WRITING.scenes {
            let books = houses.each_ref().map(|phrasebooks| phrasebooks.built_in(PARLOR));
            let book = phrasebooks.built_in(&frame.name);
            assert!(book.phrases.iter().any(|phrase| phrase.id == frame.sign));
            for entry in frame.grammars.iter().chain(&frame.benchmark_grammars).flat_map(|name| &WRITING.grammars[name])
            {
                let is_of_house = WRITING.grammars["house"].iter().any(|other| std::ptr::eq(other, entry));
                let books = if is_of_house { &books[..] } else { std::slice::from_ref(&book) };
                let phrase = books.iter().flat_map(|book| &book.phrases).rfind(|phrase| phrase.id == entry.id);
                let phrase = phrase.unwrap_or_else(|| panic!("{} has no phrase `{}`", frame.name, entry.id));
                for form in entry.say.all() {
                    let mut said: Vec<_> =
                        form.split('{').skip(1).map(|rest| rest.split([':', '}']).next().unwrap()).collect();
                    let mut slots: Vec<_> = phrase.slots.iter().map(|slot| slot.name.as_str()).collect();
                    said.sort_unstable();
                    slots.sort_unstable();
                    assert_eq!(said, slots, "{}", entry.id);
                }
            }
        }
        for id in WRITING.tags.values().flatten() {
            let mut phrases = houses.iter().flat_map(|house| &house.built_in(PARLOR).phrases);
            assert!(phrases.any(|phrase| phrase.id == *id), "no phrase `{id}`");
        }
    }
}
