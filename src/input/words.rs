//! The word lists of `phrasebooks/layout.yaml`, which says what each is for.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use serde::Deserialize;

use crate::base::ascii_regex::{self, Regex};

/// Loaded on first use, so a file with nothing unusual in it never pays for them.
pub(crate) static WORDS: LazyLock<Words> =
    LazyLock::new(|| crate::base::yaml::built_in(include_str!("../../phrasebooks/layout.yaml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Words {
    pub titles: List,
    pub open_labels: List,
    pub clue_labels: List,
    pub clue_headings: Patterns,
    pub capital_clue_labels: List,
    pub no_answer: Patterns,
    pub working_headings: Patterns,
    pub opinions: Patterns,
    pub chatter: Patterns,
    pub hearsay: Patterns,
    pub reports: Patterns,
    pub leads: List,
    pub tails: List,
    pub clause_starts: List,
    pub hedges: Patterns,
    pub corrections: Patterns,
    pub outright_corrections: Patterns,
    pub closings: Patterns,
    pub templates: List,
    pub boxes: BoxWords,
    pub locks: LockWords,
    scenes: Vec<SceneSigns>,
    stories: Patterns,
    story_speech: Patterns,
    not_stories: Patterns,
}

/// What shows a story to be told in a scene.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SceneSigns {
    /// None for a text that no scene can take.
    scene: Option<String>,
    signs: Patterns,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BoxWords {
    pub label_words: List,
    pub label_openers: List,
    pub verbs: List,
    pub verbs_of_having: List,
    pub verb_helpers: List,
    pub further: List,
    pub names_in_short: BTreeMap<String, String>,
    pub first: List,
    pub middle: List,
    pub last: List,
    pub ordinals: BTreeMap<String, u32>,
    pub statement_numbers: BTreeMap<String, u32>,
    pub statement_words: List,
    pub joiners: List,
    pub unfinished: List,
    pub continuations: List,
    pub assumed: Assumed,
    pub blank: Patterns,
    pub blank_starts: List,
    pub openers: List,
    pub like_statements: Patterns,
    pub statement_nouns: List,
    pub note_words: List,
    pub standing_rules: Patterns,
    pub orders: Patterns,
    pub listed_in_order: Patterns,
    pub placings: Patterns,
    pub questions: Patterns,
    pub bearing: Patterns,
    pub overturning: Patterns,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Assumed {
    pub order: String,
    pub places: String,
    pub blank: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LockWords {
    pub label_words: List,
    pub reply_labels: List,
    pub connectors: List,
    pub pronouns: Patterns,
    pub placed: List,
    pub misplaced: List,
    pub other_counts: Patterns,
    pub idioms: Patterns,
    pub notes: List,
    pub repeats_assumed: String,
    pub zeros_assumed: String,
    pub clue_words: Patterns,
    pub length_nouns: List,
    pub place_nouns: List,
    pub numbers: BTreeMap<String, usize>,
    pub questions: Patterns,
    pub bearing: Patterns,
    pub overturning: Patterns,
}

impl Words {
    /// The scene in which a text is told, going by its words.
    pub fn scene_of<'a>(&self, lines: impl IntoIterator<Item = &'a str>) -> Option<&str> {
        let text = as_one_line(lines);
        self.scenes.iter().find(|scene| scene.signs.find(&text))?.scene.as_deref()
    }

    pub fn is_story<'a>(&self, lines: impl IntoIterator<Item = &'a str>) -> bool {
        let text = as_one_line(lines);
        !self.not_stories.find(&text)
            && ((self.stories.find(&text) && self.story_speech.find(&text))
                || self.scenes.iter().any(|scene| scene.signs.find(&text)))
    }

    /// Whether a sentence is the writer's own talk, and no part of any puzzle.
    pub fn is_talk(&self, normal: &str) -> bool {
        self.chatter.find(normal) || self.opinions.find(normal) || self.working_headings.find(normal)
    }
}

impl BoxWords {
    /// The number of a statement, if these words are a label for one: `Top`, `Statement 2`, `Also`. 0 if it has none.
    pub fn statement_label<'a>(&self, words: impl IntoIterator<Item = &'a str>) -> Option<u32> {
        let mut number = None;
        for word in words {
            let stated = self.statement_number(word);
            if stated.is_none()
                && ![&self.statement_words, &self.further, &self.verbs].iter().any(|list| list.has(word))
            {
                return None;
            }
            number = stated.or(number).or(Some(0));
        }
        number
    }

    pub fn statement_number(&self, word: &str) -> Option<u32> {
        let listed = self.ordinals.get(word).or_else(|| self.statement_numbers.get(word));
        listed.copied().or_else(|| word.strip_prefix('s').unwrap_or(word).parse().ok().filter(|&number| number < 100))
    }
}

/// Words, or runs of them, in normal form.
#[derive(Deserialize)]
pub(crate) struct List(Vec<String>);

impl List {
    pub fn has(&self, words: &str) -> bool {
        self.0.iter().any(|known| known.eq_ignore_ascii_case(words))
    }
}

/// Regexes over text in normal form, compiled together on first use.
#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct Patterns {
    sources: Vec<String>,
    #[serde(skip)]
    regex: OnceLock<Regex>,
}

impl Patterns {
    /// Whether one of them matches a run of whole words.
    pub fn find(&self, normal: &str) -> bool {
        let regex = self.regex.get_or_init(|| {
            let pattern = format!("(?:^| )(?:{})(?: |$)", self.sources.join("|"));
            ascii_regex::compile(&pattern, false).expect("a built-in pattern")
        });
        regex.is_match(normal.as_bytes())
    }
}

/// Text in lower case and without apostrophes, as words with one space between them. `?`, `:` and `"` are words too.
pub(crate) fn normal(text: &str) -> String {
    let mut normal = String::with_capacity(text.len());
    let mut is_in_word = false;
    for character in text.chars().filter(|character| !matches!(character, '\'' | '’' | '‘')) {
        let is_letter = character.is_alphanumeric();
        let mark = match character {
            '?' | ':' => Some(character),
            '"' | '“' | '”' => Some('"'),
            _ => None,
        };
        if (mark.is_some() || (is_letter && !is_in_word)) && !normal.is_empty() {
            normal.push(' ');
        }
        if is_letter {
            normal.extend(character.to_lowercase());
        }
        normal.extend(mark);
        is_in_word = is_letter;
    }
    normal
}

fn as_one_line<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    lines.into_iter().map(normal).filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The same without its marks.
pub(crate) fn bare(text: &str) -> String {
    let normal = normal(text);
    normal.split(' ').filter(|word| !matches!(*word, "?" | ":" | "\"")).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_list_of_patterns_compiles_and_matches_whole_words() {
        let Words { boxes, locks, .. } = &*WORDS;
        for (patterns, example) in [
            (&WORDS.no_answer, "No idea!"),
            (&WORDS.working_headings, "Here's my reasoning so far:"),
            (&WORDS.opinions, "I really think so"),
            (&WORDS.chatter, "Thanks in advance"),
            (&WORDS.hearsay, "We were told more"),
            (&WORDS.hedges, "Maybe"),
            (&WORDS.corrections, "That was a typo"),
            (&WORDS.closings, "Solved"),
            (&boxes.standing_rules, "At least one box is true."),
            (&boxes.orders, "From left to right"),
            (&WORDS.reports, "He told us that"),
            (&boxes.blank, "No text"),
            (&boxes.like_statements, "This box is odd"),
            (&boxes.questions, "Where are the gems?"),
            (&boxes.bearing, "It lies"),
            (&boxes.overturning, "A house rule"),
            (&locks.clue_words, "One is right"),
            (&locks.pronouns, "They are even"),
            (&locks.questions, "What's the code?"),
            (&locks.bearing, "It is odd"),
            (&locks.overturning, "One of the clues is false"),
        ] {
            assert!(patterns.find(&normal(example)), "{example}");
            assert!(!patterns.find(&normal("Thanksgiving oddities, unsolved")), "{example}");
        }
    }
}
