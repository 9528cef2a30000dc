//! Finds whom "he" and "she" may stand for: those named before them and, after "says that", the speaker.

use std::ops::Range;

use super::Dialogue;
use super::reference::has_listed_word;
use crate::base::diagnostic::{Diagnostic, Text};
use crate::language::meaning::Side;
use crate::language::phrasebook::chart::MAX_MEANINGS;
use crate::language::phrasebook::tokens::pieces;
use crate::language::phrasebook::words::Known;

/// For each pronoun: the name that `referent` knows it by, the list of its forms, and the list of names that it
/// cannot stand for.
const PRONOUNS: [(&str, &str, &str); 2] = [("he", "forms_of_he", "women"), ("she", "forms_of_she", "men")];
/// The most words in a name.
const LONGEST_NAME: usize = 3;

/// The ways to settle a line's pronouns. One with no entries leaves them to the grammar.
pub(super) struct Referents {
    pub ways: Vec<Vec<(&'static str, u16)>>,
}

impl Dialogue {
    /// None when the line has no such pronoun.
    pub(super) fn referents(&self, line: usize) -> Result<Option<Referents>, Diagnostic> {
        let (text, words) = (self.line(line), &self.book.words);
        let (mut ways, mut may_be_bound) = (vec![Vec::new()], None);
        for (pronoun, forms, unsuited) in PRONOUNS {
            if words.wording(forms).is_empty() {
                continue;
            }
            let uses: Vec<_> =
                words_of(&text.text).filter(|word| words.is_listed(forms, &text.text[word.clone()])).collect();
            let Some(last_use) = uses.last().cloned() else { continue };
            // All uses get one referent, which is sure only while nobody new is named between them.
            if !self.names(&text.text[uses[0].start..last_use.start]).is_empty() {
                return Err(unknown_person(text, last_use, "someone is named between this and the one before"));
            }
            let mut people = self.people_before(line, last_use.start);
            people.retain(|&person| {
                let first_name = self.cast()[usize::from(person)].split(' ').next().unwrap_or("");
                !words.is_listed(unsuited, first_name)
            });
            // In "everyone says that he is a knight", the pronoun may stand for each in turn.
            let is_bindable = self.speaks_of_anyone(&text.text[..last_use.start]);
            if people.is_empty() && !is_bindable {
                return Err(unknown_person(text, last_use, "nobody who fits is named before this"));
            }
            if people.len() * ways.len() > MAX_MEANINGS {
                return Err(unknown_person(text, last_use, "too many are named before this"));
            }
            may_be_bound = Some(is_bindable || may_be_bound == Some(true));
            let mut longer_ways = Vec::new();
            for way in &ways {
                longer_ways.extend(people.iter().map(|&person| [&way[..], &[(pronoun, person)]].concat()));
            }
            ways = longer_ways;
        }
        let Some(may_be_bound) = may_be_bound else { return Ok(None) };
        if may_be_bound {
            ways.push(Vec::new());
        }
        Ok(Some(Referents { ways }))
    }

    /// Whether a text brings in someone without a name.
    fn speaks_of_anyone(&self, text: &str) -> bool {
        let mut starts_clause = true;
        for word in words_of(text).map(|word| &text[word]) {
            // The person called A is no article.
            if starts_clause && self.book.words.is_listed("articles", word) && self.names(word).is_empty() {
                return true;
            }
            starts_clause = self.book.words.is_listed("clause_openers", word);
        }
        has_listed_word(&self.book, text, "quantifiers")
    }

    pub(super) fn describe_referents(&self, referents: &[(&str, u16)]) -> String {
        let describe =
            |&(pronoun, person): &(&str, u16)| format!("\"{pronoun}\" is {}", self.speaker_name(person.into()));
        referents.iter().map(describe).collect::<Vec<_>>().join("; ")
    }

    /// The cast that a line names.
    pub(super) fn names_in(&self, line: usize) -> Vec<u16> {
        self.names(&self.line(line).text)
    }

    fn people_before(&self, line: usize, offset: usize) -> Vec<u16> {
        let mut people = self.names(&self.line(line).text[..offset]);
        if self.reported.contains(&line) {
            people.push(self.statements[line].0 as u16);
        }
        let mut earlier = line;
        while self.speaker_goes_on(earlier, Side::Before) {
            earlier -= 1;
            people.extend(self.names_in(earlier));
        }
        people.sort_unstable();
        people.dedup();
        people
    }

    fn names(&self, text: &str) -> Vec<u16> {
        let words: Vec<_> = words_of(text).collect();
        let mut named = Vec::new();
        for (index, first) in words.iter().enumerate() {
            // The article "a" is not the person called A.
            if !text[first.clone()].starts_with(char::is_uppercase) && first.len() == 1 {
                continue;
            }
            for last in words[index..].iter().take(LONGEST_NAME) {
                for known in self.lexicon().find(&text[first.start..last.end], &self.book.spellings) {
                    if let Known::Member(place) = known {
                        named.push(*place);
                    }
                }
            }
        }
        named
    }
}

/// The bytes of each word, without an ending such as the "'s" of "she's" or "Ann's".
fn words_of(text: &str) -> impl Iterator<Item = Range<usize>> {
    pieces(text, false).map(|(_, word)| {
        let written = &text[word.clone()];
        let stem = ["'s", "’s", "'S", "’S"].iter().find_map(|ending| written.strip_suffix(ending));
        word.start..word.start + stem.unwrap_or(written).len()
    })
}

fn unknown_person(text: &Text, pronoun: Range<usize>, label: &str) -> Diagnostic {
    let error = Diagnostic::error("unreadable", format!("cannot tell who \"{}\" is", &text.text[pronoun.clone()]));
    error.pointing(text, pronoun, label).help("use the name")
}
