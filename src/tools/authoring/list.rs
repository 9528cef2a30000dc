//! Lists and searches the phrases.

use serde::Serialize;

use super::kind_named;
use crate::base::diagnostic::Diagnostic;
use crate::base::escape::escape_controls;
use crate::language::phrasebook::tokens::Tokens;
use crate::language::phrasebook::{Element, Phrase, Phrasebook};

#[derive(Serialize)]
pub(crate) struct Listed<'a> {
    id: &'a str,
    kind: &'a str,
    #[serde(rename = "match")]
    pattern: &'a str,
    same_as: Option<&'a str>,
    examples: Vec<String>,
    tags: &'a [String],
    file: Option<&'a str>,
    line: u32,
    built_in: bool,
}

/// The phrases that have every one of the search terms, by kind and id.
pub(crate) fn list<'a>(
    book: &'a Phrasebook,
    terms: &[String],
    kind: Option<&str>,
) -> Result<Vec<Listed<'a>>, Diagnostic> {
    let kind = kind.map(|name| kind_named(book, name)).transpose()?;
    let wanted = |phrase: &&Phrase| {
        kind.is_none_or(|kind| kind == phrase.kind) && terms.iter().all(|term| has_term(book, phrase, term))
    };
    let listed = book.phrases.iter().filter(wanted).map(|phrase| Listed {
        id: &phrase.id,
        kind: &book.kinds[phrase.kind].name,
        pattern: &phrase.pattern.text,
        same_as: phrase.same_as.as_ref().map(|text| text.text.as_str()),
        examples: phrase.examples.iter().map(|example| book.themed(&example.text)).collect(),
        tags: &phrase.tags,
        file: phrase.place.file.as_deref(),
        line: phrase.place.line,
        built_in: phrase.built_in,
    });
    let mut listed: Vec<_> = listed.collect();
    listed.sort_by_key(|phrase| (phrase.kind, phrase.id));
    Ok(listed)
}

/// A pattern's text hides some of its words in fragments and regex, so the wordings that it accepts are searched too.
fn has_term(book: &Phrasebook, phrase: &Phrase, term: &str) -> bool {
    let tokens = Tokens::of_fragment(term, &book.spellings);
    let words: Option<Vec<_>> = (0..tokens.list.len()).map(|index| book.runs.word(tokens.word(index))).collect();
    let accepts = |words: Vec<u32>| {
        let runs = phrase.elements.iter().filter_map(|element| match element {
            Element::Run(run) => Some(&book.runs.list[*run]),
            Element::Slot(_) => None,
        });
        runs.flat_map(|run| &run.wordings).any(|wording| wording.windows(words.len()).any(|part| part == words))
    };
    let file = phrase.place.file.as_deref().filter(|_| !phrase.built_in);
    let texts = [phrase.id.as_str(), &phrase.pattern.text]
        .into_iter()
        .chain(file)
        .chain(phrase.tags.iter().map(String::as_str));
    let mut texts = texts.chain(phrase.same_as.iter().map(|text| text.text.as_str()));
    texts.any(|text| text.to_lowercase().contains(&term.to_lowercase()))
        || words.filter(|words| !words.is_empty()).is_some_and(accepts)
}

impl Listed<'_> {
    pub fn text(&self) -> String {
        let mut lines = vec![format!("{} ({})  {}:{}", self.id, self.kind, self.file.unwrap_or(""), self.line)];
        lines.push(format!("  match:    {}", self.pattern));
        lines.extend(self.same_as.map(|same_as| format!("  same_as:  {same_as}")));
        lines.extend(self.examples.first().map(|example| format!("  example:  {example}")));
        lines.iter().map(|line| format!("{}\n", escape_controls(line))).collect()
    }
}
