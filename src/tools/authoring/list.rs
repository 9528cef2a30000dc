//! Lists and searches the phrases.

use crate::base::diagnostic::Diagnostic;
use crate::base::sorting::CompactSort;
use crate::engine::Engine;
use crate::language::phrasebook::fields::unknown;
use crate::language::phrasebook::tokens::Tokens;
use crate::language::phrasebook::{KindId, Phrase, Phrasebook};

/// A phrase, as [`list`] gives it.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct ListedPhrase {
    /// The name that its author gave it.
    pub id: String,
    /// The part that it plays in a sentence.
    pub kind: String,
    /// What its file has under `match`.
    #[serde(rename = "match")]
    pub pattern: String,
    /// The English that gives it its meaning, if a term does not.
    pub same_as: Option<String>,
    /// Whole sentences that use it, in the words of the scene or theme.
    pub examples: Vec<String>,
    /// Labels for the generator and for searches.
    pub tags: Vec<String>,
    /// The file that it is in.
    pub file: Option<String>,
    /// Its line there, from 1.
    pub line: u32,
    /// Whether that file is one of parlor's own.
    pub built_in: bool,
}

/// Wording that people read in more than one way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NamedReading {
    /// Its name in [`Setup::readings`](crate::Setup::readings).
    pub name: String,
    /// The first is the default.
    pub values: Vec<String>,
    /// What it decides, in words.
    pub about: String,
}

/// The readings that can be settled.
pub fn readings(engine: &Engine) -> Vec<NamedReading> {
    let readings = engine.readings().map(|(reading, _)| reading.clone());
    readings.map(|reading| NamedReading { name: reading.name, values: reading.values, about: reading.about }).collect()
}

/// The phrases that have every one of the search terms, sorted by kind and id.
///
/// A term is some words that the phrase accepts, or a part of its id, pattern, `same_as`, tags or file name. It is an
/// error if the phrasebook has no such `kind`.
///
/// ```
/// # let engine = parlor::Engine::load(&parlor::Setup::default()).unwrap();
/// let phrases = parlor::authoring::list(&engine, &["beside"], Some("property")).unwrap();
/// assert!(phrases.iter().any(|phrase| phrase.id == "next-to"));
/// ```
pub fn list(engine: &Engine, terms: &[&str], kind: Option<&str>) -> Result<Vec<ListedPhrase>, Diagnostic> {
    let book = engine.phrasebook();
    let kind = kind.map(|name| kind_named(book, name)).transpose()?;
    let mut listed = Vec::new();
    for phrase in &book.phrases {
        let has_term = |term: &&str| mentions(phrase, term) || accepts(book, phrase, term);
        if kind.is_none_or(|kind| kind == phrase.kind) && terms.iter().all(has_term) {
            listed.push(ListedPhrase {
                id: phrase.id.clone(),
                kind: book.kinds[phrase.kind].name.clone(),
                pattern: phrase.pattern.text.clone(),
                same_as: phrase.same_as.as_ref().map(|same_as| same_as.text.clone()),
                examples: phrase.examples.iter().map(|example| book.themed(&example.text)).collect(),
                tags: phrase.tags.clone(),
                file: phrase.place.file.as_deref().map(str::to_owned),
                line: phrase.place.line,
                built_in: phrase.built_in,
            });
        }
    }
    listed.compact_sort_by(|a, b| (&a.kind, &a.id).cmp(&(&b.kind, &b.id)));
    Ok(listed)
}

fn kind_named(book: &Phrasebook, name: &str) -> Result<KindId, Diagnostic> {
    let kinds = book.kinds.iter().map(|kind| kind.name.as_str());
    book.kind(name).ok_or_else(|| Diagnostic::error("usage", unknown("kind", name, kinds)))
}

/// Whether the term is in the phrase's entry as it is written, or in the name of a user's file.
fn mentions(phrase: &Phrase, term: &str) -> bool {
    let mut texts = vec![phrase.id.as_str(), &phrase.pattern.text];
    texts.extend(phrase.tags.iter().map(String::as_str));
    texts.extend(phrase.same_as.as_ref().map(|same_as| same_as.text.as_str()));
    if !phrase.built_in {
        texts.extend(phrase.place.file.as_deref());
    }
    let term = term.to_lowercase();
    texts.iter().any(|text| text.to_lowercase().contains(&term))
}

/// Whether the term is part of a wording that the phrase accepts. Fragments and regex hide those from [`mentions`].
fn accepts(book: &Phrasebook, phrase: &Phrase, term: &str) -> bool {
    let tokens = Tokens::of_fragment(term, &book.spellings);
    let words: Option<Vec<_>> = (0..tokens.list.len()).map(|index| book.runs.word(tokens.word(index))).collect();
    let Some(words) = words.filter(|words| !words.is_empty()) else { return false };
    let mut wordings = phrase.runs().flat_map(|run| book.runs.list[run].wordings());
    wordings.any(|wording| wording.windows(words.len()).any(|part| part == words))
}
