//! The word lists of `phrasebooks/grading.yaml`, which says what each is for.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

pub(super) static WORDS: LazyLock<Words> =
    LazyLock::new(|| crate::base::yaml::built_in(include_str!("../../../phrasebooks/grading.yaml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Words {
    pub markers: Patterns,
    pub assertions: Patterns,
    pub fillers: List,
    pub conclusions: Patterns,
    pub suppositions: Patterns,
    pub failures: Patterns,
    pub successes: Patterns,
    pub reports: Patterns,
    pub reasons: List,
    pub reasons_after_comma: List,
    pub corrections: Patterns,
    pub retractions: Patterns,
    pub hedges: Patterns,
    pub refusals: Patterns,
    pub negations: List,
    pub alternatives: List,
    pub joiners: List,
    pub links: List,
    pub pronouns: List,
    pub plural_pronouns: List,
    pub breaks: List,
    pub likewise: Patterns,
    pub sole: List,
    pub everyone: List,
    pub the_rest: List,
    pub exceptions: Patterns,
    pub nobody: List,
    pub synonyms: BTreeMap<String, Vec<String>>,
    pub row_of_three: [Vec<String>; 3],
    pub first_place: String,
    pub last_place: String,
    pub gaps: List,
    pub supposed: Pattern,
    pub clause_breaks: Pattern,
    pub rewordings: Vec<(Pattern, String)>,
}

#[derive(Deserialize)]
pub(super) struct List(Vec<String>);

/// A regex over text as it was written.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Pattern(pub Regex);

/// Regexes over words with a space between each two.
#[derive(Deserialize)]
#[serde(try_from = "Vec<String>")]
pub(super) struct Patterns(Regex);

impl List {
    pub fn has(&self, word: &str) -> bool {
        self.0.iter().any(|known| known == word)
    }
}

impl TryFrom<String> for Pattern {
    type Error = regex::Error;

    fn try_from(source: String) -> Result<Self, Self::Error> {
        Regex::new(&source).map(Self)
    }
}

impl TryFrom<Vec<String>> for Patterns {
    type Error = regex::Error;

    fn try_from(sources: Vec<String>) -> Result<Self, Self::Error> {
        // Unicode's classes would make these slow to compile, and the words around an answer are English.
        let any = sources.join("|").replace(r"\w", "[a-z0-9]").replace(r"\d", "[0-9]");
        Regex::new(&format!("(?:^| )({any})(?: |$)")).map(Self)
    }
}

impl Patterns {
    pub fn are_in(&self, words: &str) -> bool {
        self.0.is_match(words)
    }

    /// The places among the words of the last match.
    pub fn last_in(&self, words: &str) -> Option<Range<usize>> {
        let found = self.0.captures_iter(words).last()?.get(1)?;
        let spaces_before = |end: usize| words[..end].matches(' ').count();
        Some(spaces_before(found.start())..spaces_before(found.end()) + 1)
    }
}
