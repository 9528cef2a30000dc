//! What a phrasebook says of single words, and the names that a puzzle brings with it.

use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::Open;
use super::tokens::{Spellings, Tokens, pieces};
use crate::base::id::IdVec;
use crate::logic::program::SpeakerId;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Words {
    /// For each word in a class, such as "number": the class, and the first of the words that mean the same.
    pub classes: FxHashMap<String, (String, String)>,
    /// In the order to try them.
    pub(super) plurals: Vec<Ending>,
    /// Groups of words that a repair may put in each other's place.
    pub swaps: Vec<Vec<String>>,
    /// How reports word things, by name.
    pub wording: FxHashMap<String, String>,
    /// The words of each entry of `wording`, in lower case, for those that are used as lists.
    #[serde(skip)]
    lists: OnceLock<FxHashMap<String, FxHashSet<String>>>,
}

/// How some nouns end in the singular and in the plural.
#[derive(Serialize, Deserialize)]
pub(super) struct Ending {
    pub one: String,
    pub many: String,
}

impl Words {
    pub fn wording(&self, name: &str) -> &str {
        self.wording.get(name).map_or("", String::as_str)
    }

    /// Whether a word is in one of the lists under `wording`. The phrasebook must be wholly loaded.
    pub fn is_listed(&self, list: &str, word: &str) -> bool {
        self.list(list)(word)
    }

    /// The same, for a list that is asked about many words.
    pub fn list(&self, name: &str) -> impl Fn(&str) -> bool + use<'_> {
        let lists = self.lists.get_or_init(|| {
            let words = |list: &str| list.split_whitespace().map(str::to_ascii_lowercase).collect();
            self.wording.iter().map(|(name, list)| (name.clone(), words(list))).collect()
        });
        let list = lists.get(name);
        move |word| match list {
            None => false,
            Some(list) if word.bytes().any(|byte| byte.is_ascii_uppercase()) => {
                list.contains(&word.to_ascii_lowercase())
            }
            Some(list) => list.contains(word),
        }
    }

    /// The first of the words that mean the same as this one, such as "one" for "1".
    pub fn first_alike<'a>(&'a self, word: &'a str) -> &'a str {
        self.classes.get(word).map_or(word, |(_, first)| first)
    }

    pub fn is_plural(&self, word: &str) -> bool {
        self.singulars(word).any(|singular| self.plural(&singular) == word)
    }

    /// A wording with its `{name}`s filled. Braces in what fills them are left alone.
    pub fn fill(&self, template: &str, fillers: &[(&str, &str)]) -> String {
        let mut parts = template.split('{');
        let mut filled = parts.next().unwrap_or("").to_owned();
        for part in parts {
            let (name, after) = part.split_once('}').unwrap_or(("", part));
            let filler = fillers.iter().find(|(known, _)| *known == name).map_or("", |(_, words)| words);
            self.push_words(&mut filled, filler);
            filled.push_str(after);
        }
        filled
    }

    /// Appends words, and turns an "a" just before them into "an" if they start with a vowel.
    pub fn push_words(&self, text: &mut String, words: &str) {
        let before_vowel = words.starts_with(|first: char| self.wording("vowels").contains(first.to_ascii_lowercase()));
        if before_vowel
            && text.trim_end().rsplit(' ').next().is_some_and(|last| last.eq_ignore_ascii_case(self.wording("article")))
        {
            text.insert_str(text.trim_end().len(), self.wording("article_ending_before_vowel"));
        }
        text.push_str(words);
    }

    /// Built-in wording with some words, and their plurals, replaced. A verb after one is made to agree.
    pub fn reword(&self, wording: &str, replacements: &[(String, String)]) -> String {
        let mut reworded = String::new();
        let mut at = 0;
        // Whether the last word was a plural and has been replaced by a singular, as "gems" by "crown".
        let mut became_singular = false;
        for (_, range) in pieces(wording, false) {
            reworded.push_str(&wording[at..range.start]);
            at = range.end;
            let written = &wording[range];
            let (base, ending) = written.split_at(written.find('\'').unwrap_or(written.len()));
            let lower = base.to_lowercase();
            let agreeing = if became_singular { self.wording.get(&format!("singular_{lower}")).cloned() } else { None };
            let is_blank_name = reworded.ends_with('{');
            let replacement = if is_blank_name { None } else { self.replacement(&lower, replacements) };
            became_singular = replacement.as_ref().is_some_and(|new| self.is_plural(&lower) && !self.is_plural(new));
            match replacement.or(agreeing) {
                Some(new) if base.starts_with(char::is_uppercase) => self.push_words(&mut reworded, &capitalised(&new)),
                Some(new) => self.push_words(&mut reworded, &new),
                None => reworded.push_str(base),
            }
            reworded.push_str(ending);
        }
        reworded + &wording[at..]
    }

    fn replacement(&self, word: &str, replacements: &[(String, String)]) -> Option<String> {
        for (old, new) in replacements {
            if old == word {
                return Some(new.clone());
            }
            if self.plural(old) == word {
                return Some(self.plural(new));
            }
        }
        None
    }

    pub fn plural(&self, singular: &str) -> String {
        for Ending { one, many } in &self.plurals {
            if let Some(stem) = singular.strip_suffix(one.as_str()) {
                return format!("{stem}{many}");
            }
        }
        singular.to_owned()
    }

    /// What a word may be the plural of, likeliest first.
    pub fn singulars(&self, plural: &str) -> impl Iterator<Item = String> {
        self.plurals
            .iter()
            .filter_map(move |Ending { one, many }| Some(format!("{}{one}", plural.strip_suffix(many.as_str())?)))
    }
}

/// What some words of a [`Lexicon`] name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Known {
    Member(SpeakerId),
    Role {
        value: String,
        plural: bool,
    },
    /// Any other word of the scene, with the kind that it fills.
    Word {
        kind: Open,
        name: String,
        plural: bool,
    },
}

/// The words that fill the kinds in [`Open::NAMED`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Lexicon {
    /// The cast's names, in order.
    pub cast: IdVec<SpeakerId, String>,
    by_words: FxHashMap<String, Vec<Known>>,
    /// The most tokens in any entry.
    pub(super) longest: usize,
}

impl Lexicon {
    pub fn add_member(&mut self, name: &str, spellings: &Spellings) {
        let speaker = self.cast.push(name.to_owned());
        self.add(name, Known::Member(speaker), spellings);
    }

    pub fn add_role(&mut self, word: &str, value: &str, plural: bool, spellings: &Spellings) {
        self.add(word, Known::Role { value: value.to_owned(), plural }, spellings);
    }

    pub fn add_word(&mut self, written: &str, kind: Open, name: &str, plural: bool, spellings: &Spellings) {
        self.add(written, Known::Word { kind, name: name.to_owned(), plural }, spellings);
    }

    /// What some written words name.
    /// Those of the cast whom a text names, in its order.
    pub fn members_in(&self, text: &str, spellings: &Spellings) -> Vec<SpeakerId> {
        let tokens = Tokens::of_sentence(text, spellings);
        let mut named = Vec::new();
        let mut start = 0;
        while start < tokens.list.len() {
            let member_until = |end: usize| {
                // Someone called A is not named by "a knight".
                let is_article = &text[tokens.written(start..end)] == "a";
                self.known(tokens.words(start..end)).iter().find_map(|known| match known {
                    Known::Member(member) if !is_article => Some((*member, end)),
                    _ => None,
                })
            };
            let longest = (start + 1..=tokens.list.len().min(start + self.longest)).rev().find_map(member_until);
            named.extend(longest.map(|(member, _)| member));
            start = longest.map_or(start + 1, |(_, end)| end);
        }
        named
    }

    pub fn find(&self, written: &str, spellings: &Spellings) -> &[Known] {
        self.known(&spellings.respelled(written))
    }

    pub(super) fn known(&self, respelled: &str) -> &[Known] {
        self.by_words.get(respelled).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = (&str, &Known)> {
        self.by_words.iter().flat_map(|(words, entries)| entries.iter().map(move |known| (words.as_str(), known)))
    }

    fn add(&mut self, written: &str, known: Known, spellings: &Spellings) {
        let tokens = Tokens::of_fragment(written, spellings);
        self.longest = self.longest.max(tokens.list.len());
        let entries = self.by_words.entry(tokens.words(0..tokens.list.len()).to_owned()).or_default();
        if !entries.contains(&known) {
            entries.push(known);
        }
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
