//! Finds whom "he" and "she" may stand for: those named before them and, after "says that", the speaker.

use std::ops::Range;

use super::Dialogue;
use super::reference::has_listed_word;
use crate::base::diagnostic::{Diagnostic, Text};
use crate::base::sorting::CompactSort;
use crate::language::meaning::Side;
use crate::language::phrasebook::chart::MAX_MEANINGS;
use crate::language::phrasebook::tokens::pieces;
use crate::language::phrasebook::words::Known;
use crate::logic::program::SpeakerId;

/// A pronoun, with the names of its lists under the phrasebook's `wording`.
struct Pronoun {
    /// What the phrasebook's `referent` calls it.
    name: &'static str,
    forms: &'static str,
    /// The first names that it cannot stand for.
    unsuited_names: &'static str,
}

const PRONOUNS: [Pronoun; 2] = [
    Pronoun { name: "he", forms: "forms_of_he", unsuited_names: "women" },
    Pronoun { name: "she", forms: "forms_of_she", unsuited_names: "men" },
];
const MAX_WORDS_IN_NAME: usize = 3;

/// Whom a line's pronouns may stand for.
pub(super) struct Referents {
    /// Each way pairs the name of every pronoun with one of the cast. An empty one leaves the pronouns to a
    /// quantifier, as in "everyone says that he is a knight".
    pub ways: Vec<Vec<(&'static str, SpeakerId)>>,
}

/// Whom one pronoun may stand for.
struct Candidates {
    people: Vec<SpeakerId>,
    /// It may instead stand for each person in turn.
    may_be_bound: bool,
    /// The bytes of its last use in the line.
    last_use: Range<usize>,
}

impl Dialogue {
    /// None when the line has no such pronoun.
    pub(super) fn referents(&self, line: usize) -> Result<Option<Referents>, Diagnostic> {
        let mut ways = vec![Vec::new()];
        let mut has_pronoun = false;
        let mut may_be_bound = false;
        for pronoun in &PRONOUNS {
            let Some(candidates) = self.candidates(line, pronoun)? else { continue };
            if candidates.people.len() * ways.len() > MAX_MEANINGS {
                return Err(unknown_person(self.line(line), candidates.last_use, "too many are named before this"));
            }
            has_pronoun = true;
            may_be_bound |= candidates.may_be_bound;
            let mut longer_ways = Vec::new();
            for way in &ways {
                for &person in &candidates.people {
                    longer_ways.push([&way[..], &[(pronoun.name, person)]].concat());
                }
            }
            ways = longer_ways;
        }
        if may_be_bound {
            ways.push(Vec::new());
        }
        Ok(if has_pronoun { Some(Referents { ways }) } else { None })
    }

    /// None when the line does not use the pronoun.
    fn candidates(&self, line: usize, pronoun: &Pronoun) -> Result<Option<Candidates>, Diagnostic> {
        let text = self.line(line);
        let lists = &self.book.words;
        if lists.wording(pronoun.forms).is_empty() {
            return Ok(None);
        }
        let is_form = lists.list(pronoun.forms);
        let is_use = |word: &Range<usize>| is_form(&text.text[word.clone()]);
        let uses: Vec<_> = words_of(&text.text).filter(is_use).collect();
        let Some(last_use) = uses.last().cloned() else { return Ok(None) };
        // All its uses get one referent, which is safe only if nobody is named between them.
        if !self.names(&text.text[uses[0].start..last_use.start]).is_empty() {
            return Err(unknown_person(text, last_use, "someone is named between this and the one before"));
        }
        let mut people = self.people_before(line, last_use.start);
        people.retain(|&person| {
            let first_name = self.cast()[person].split(' ').next().unwrap_or("");
            !lists.is_listed(pronoun.unsuited_names, first_name)
        });
        let may_be_bound = self.speaks_of_anyone(&text.text[..last_use.start]);
        if people.is_empty() && !may_be_bound {
            return Err(unknown_person(text, last_use, "nobody who fits is named before this"));
        }
        Ok(Some(Candidates { people, may_be_bound, last_use }))
    }

    /// Whether a text brings in someone without a name: "everyone", "if a person lies".
    fn speaks_of_anyone(&self, text: &str) -> bool {
        let mut starts_clause = true;
        for word in words_of(text).map(|word| &text[word]) {
            // "A" is not an article if one of the cast is called that.
            if starts_clause && self.book.words.is_listed("articles", word) && self.names(word).is_empty() {
                return true;
            }
            starts_clause = self.book.words.is_listed("clause_openers", word);
        }
        has_listed_word(&self.book, text, "quantifiers")
    }

    /// Tells one parse from another in a refusal: `"he" is Bob`.
    pub(super) fn describe_referents(&self, referents: &[(&str, SpeakerId)]) -> String {
        let describe =
            |&(pronoun, person): &(&str, SpeakerId)| format!("\"{pronoun}\" is {}", self.speaker_name(person));
        referents.iter().map(describe).collect::<Vec<_>>().join("; ")
    }

    /// The cast that a line names.
    pub(super) fn names_in(&self, line: usize) -> Vec<SpeakerId> {
        self.names(&self.line(line).text)
    }

    /// Those who are named in a speech before some byte of a line, and its speaker if the speech is reported.
    fn people_before(&self, line: usize, offset: usize) -> Vec<SpeakerId> {
        let mut people = self.names(&self.line(line).text[..offset]);
        if let Some(statement) = self.statements.id_at(line).filter(|statement| self.reported.contains(statement)) {
            people.push(self.speaker_of(statement));
        }
        let mut earlier = line;
        while self.speaker_goes_on(earlier, Side::Before) {
            earlier -= 1;
            people.extend(self.names_in(earlier));
        }
        people.compact_sort();
        people.dedup();
        people
    }

    /// Those of the cast whom a text names.
    fn names(&self, text: &str) -> Vec<SpeakerId> {
        let words: Vec<_> = words_of(text).collect();
        let mut named = Vec::new();
        for (index, first) in words.iter().enumerate() {
            // The article "a" is not the person called A.
            if !text[first.clone()].starts_with(char::is_uppercase) && first.len() == 1 {
                continue;
            }
            for last in words[index..].iter().take(MAX_WORDS_IN_NAME) {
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
