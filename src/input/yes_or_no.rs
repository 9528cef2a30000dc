//! The words for yes and no.

use std::sync::LazyLock;

#[derive(serde::Deserialize)]
struct Words {
    yes: Vec<String>,
    no: Vec<String>,
}

static WORDS: LazyLock<Words> =
    LazyLock::new(|| crate::base::yaml::built_in(include_str!("../../phrasebooks/yes-and-no.yaml")));

/// None for a word that is neither.
pub(crate) fn yes_or_no(word: &str) -> Option<bool> {
    let word = word.trim().to_lowercase();
    if WORDS.yes.contains(&word) {
        Some(true)
    } else if WORDS.no.contains(&word) {
        Some(false)
    } else {
        None
    }
}
