//! The keys of a record, however they are spelled: `blue`, `Blue box`, `BLUE_2`, or a heading that settings name.

use std::sync::{Arc, LazyLock};

use unicode_normalization::UnicodeNormalization;

use super::Options;
use super::syntax::Syntax;
use super::words::{self, WORDS};
use crate::base::diagnostic::{Diagnostic, Fix, Text, nearest};
use crate::base::sorting::CompactSort;
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebooks::{PARLOR, Phrasebooks};
use crate::language::scene::{House, Scene};
use crate::language::setup::Setup;

/// Anything longer is a sentence, and not worth comparing with the keys.
const MAX_NAME_BYTES: usize = 100;

/// What a reader consults when no engine has lent it its phrasebooks. Each is loaded only if it is needed.
static BUILT_IN: LazyLock<Phrasebooks> =
    LazyLock::new(|| Phrasebooks::new(&Setup::default()).expect("the built-in phrasebooks load"));

/// A key of a record. Families declare theirs as constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key {
    pub holds: Holds,
    /// Tells apart the keys that share a `name`, because it is the user's settings that name them.
    pub index: usize,
    /// A number may follow it, as in `guess 2`.
    pub is_numbered: bool,
    /// Its value may be a YAML list on the lines below it.
    pub may_be_list: bool,
    /// A puzzle has it once and near its top, so in plain text a second one starts another puzzle.
    pub starts_puzzle: bool,
    pub name: &'static str,
}

/// What stands under a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holds {
    /// What any puzzle may have, such as its `id` or `answer`.
    Common,
    /// A setting that only one family has.
    Setting,
    /// The puzzle itself, or a part of it, in one value.
    Body,
    /// What someone or something says. A sheet that has a column for one such key needs a column for each.
    Sentences,
}

/// A key and the number after it, as in `blue 2`; 0 if it has none.
pub(crate) type Numbered = (Key, u32);

impl Key {
    pub const ID: Self = Self { starts_puzzle: true, ..Self::new("id", Holds::Common) };
    pub const ANSWER: Self = Self { may_be_list: true, ..Self::new("answer", Holds::Common) };
    pub const VERDICT: Self = Self::new("verdict", Holds::Common);
    pub const SKIP: Self = Self::new("skip", Holds::Common);
    pub const ALLOW: Self = Self { may_be_list: true, ..Self::new("allow", Holds::Common) };
    /// A whole puzzle of any family, as a text file would have it.
    pub const PUZZLE_TEXT: Self = Self::new("puzzle_text", Holds::Body);
    pub const HOUSE_RULES: Self =
        Self { may_be_list: true, is_numbered: true, ..Self::new("house_rules", Holds::Common) };

    pub const fn new(name: &'static str, holds: Holds) -> Self {
        Self { holds, index: 0, is_numbered: false, may_be_list: false, starts_puzzle: false, name }
    }

    /// Whether it holds the puzzle itself, and so tells its family.
    pub fn is_body(self) -> bool {
        !matches!(self.holds, Holds::Common | Holds::Setting)
    }

    pub fn is_common(self) -> bool {
        self.holds == Holds::Common
    }

    pub fn holds_sentences(self) -> bool {
        self.holds == Holds::Sentences
    }
}

const COMMON: [(&str, Key); 14] = [
    ("id", Key::ID),
    ("answer", Key::ANSWER),
    ("solution", Key::ANSWER),
    ("expected", Key::ANSWER),
    ("expected answer", Key::ANSWER),
    ("verdict", Key::VERDICT),
    ("expected verdict", Key::VERDICT),
    ("skip", Key::SKIP),
    ("allow", Key::ALLOW),
    ("puzzle_text", Key::PUZZLE_TEXT),
    ("puzzle text", Key::PUZZLE_TEXT),
    ("house_rules", Key::HOUSE_RULES),
    ("house rules", Key::HOUSE_RULES),
    ("house rule", Key::HOUSE_RULES),
];

/// The keys of every family, under the names that some options give them.
#[derive(Clone)]
pub(crate) struct Keys<'a> {
    pub options: &'a Options,
    pub syntaxes: Vec<&'static dyn Syntax>,
    /// The phrasebooks by which a doubtful layout is settled.
    pub phrasebooks: Option<Arc<Phrasebooks>>,
    /// Whether prose needs no key: a scene is chosen, or a text has no other puzzle.
    pub expects_prose: bool,
    names: Vec<Name<'a>>,
}

#[derive(Clone, Copy)]
struct Name<'a> {
    text: &'a str,
    key: Key,
    /// An index into `syntaxes`; none for a common key.
    owner: Option<usize>,
}

impl<'a> Keys<'a> {
    pub fn new(options: &'a Options, syntaxes: Vec<&'static dyn Syntax>) -> Self {
        let mut names = Vec::from(COMMON.map(|(text, key)| Name { text, key, owner: None }));
        for (owner, syntax) in syntaxes.iter().enumerate() {
            names.extend(syntax.keys(options).into_iter().map(|(text, key)| Name { text, key, owner: Some(owner) }));
        }
        // A name that the user chose wins over a built-in one.
        names.compact_sort_by_key(|name| !name.key.holds_sentences());
        Self { options, syntaxes, phrasebooks: None, expects_prose: options.stories, names }
    }

    pub fn book(&self, name: &str) -> &Phrasebook {
        self.phrasebooks.as_deref().unwrap_or_else(|| &BUILT_IN).built_in(name)
    }

    /// The Parlor's scene, if a project's settings have changed it.
    pub fn changed_parlor(&self) -> Option<&Scene> {
        let (_, book) = self.phrasebooks.as_ref()?.extended().find(|(name, _)| *name == PARLOR)?;
        book.scene.as_ref()
    }

    /// Text as the patterns of `phrasebooks/layout.yaml` see it.
    pub fn normal(&self, text: &str) -> String {
        let prize = self.phrasebooks.as_ref().and_then(|books| books.theme.as_ref()).map(|theme| theme.prize.as_str());
        let is_form_of = |word: &str, noun: &str| matches!(word.strip_prefix(noun), Some("" | "s" | "es"));
        let normal = words::normal(text);
        let words = normal.split(' ').map(|word| {
            if self.speakers().any(|(name, _)| word.strip_suffix('s').unwrap_or(word) == name || word == name) {
                "boxname"
            } else if is_form_of(word, &self.options.container) || is_form_of(word, "box") {
                "box"
            } else if prize.is_some_and(|prize| is_form_of(word, prize)) {
                "gems"
            } else {
                word
            }
        });
        words.collect::<Vec<_>>().join(" ")
    }

    /// The speaker's name that is among the words of a name that is no key, unless another marks it as a note.
    pub fn speaker_in(&self, name: &str) -> Option<&'a str> {
        if name.len() > MAX_NAME_BYTES || name.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return None;
        }
        let has_name = |speaker: &str| {
            name.as_bytes().windows(speaker.len().max(1)).any(|part| part.eq_ignore_ascii_case(speaker.as_bytes()))
        };
        let (speaker, _) = self.speakers().find(|(speaker, _)| has_name(speaker))?;
        let words = words_of(name);
        let is_note = words.iter().any(|word| WORDS.boxes.note_words.has(word));
        Some(speaker).filter(|_| !is_note && words.iter().any(|word| word == speaker))
    }

    pub fn find(&self, name: &str) -> Option<Numbered> {
        // Nearly every name in a large set is exact or plainly no key, and those need no splitting into words.
        if self.options.columns.is_empty() {
            if let Some(key) = self.exact(name) {
                return Some((key, 0));
            }
            if name.bytes().all(|byte| byte.is_ascii_lowercase()) && !name.ends_with(&self.options.container) {
                return None;
            }
        }
        if name.len() > MAX_NAME_BYTES {
            return None;
        }
        let mut words = words_of(name);
        if let Some((_, key)) = self.options.columns.iter().find(|(heading, _)| words_of(heading) == words) {
            words = words_of(key);
        }
        if let Some(key) = self.exact(&words.join(" ")) {
            return Some((key, 0));
        }
        let number = words.last().and_then(|last| last.parse().ok());
        if number.is_some() {
            words.pop();
        }
        let numbered = self.exact(&words.join(" ")).filter(|key| key.is_numbered);
        match numbered.or_else(|| self.speaker_named(&words)) {
            Some(key) => Some((key, number.unwrap_or(0))),
            None if number.is_none() => self.statement_named(&words),
            None => None,
        }
    }

    /// The key and number that words such as "blue (2nd)" or "top of blue" name.
    fn statement_named(&self, words: &[String]) -> Option<Numbered> {
        let position = words.iter().position(|word| self.speakers().any(|(name, _)| name == word))?;
        // `words_of` cuts "2nd" in two. In "the second box, white", the number is the box's own.
        let (before, after) = (&words[..position], &words[position + 1..]);
        if before.contains(&self.options.container) {
            return None;
        }
        let is_filler = |word: &&str| *word == self.options.container || ["st", "nd", "rd", "th", "of"].contains(word);
        let others = before.iter().chain(after).map(String::as_str).filter(|word| !is_filler(word));
        let number = WORDS.boxes.statement_label(others).filter(|&number| number > 0)?;
        Some((self.exact(&words[position])?, number))
    }

    /// The key, without its number.
    pub fn key(&self, name: &str) -> Option<Key> {
        self.find(name).map(|(key, _)| key)
    }

    /// The name by which messages call a key.
    pub fn name(&self, key: Key) -> &'a str {
        self.names.iter().find(|name| name.key == key).map_or(key.name, |name| name.text)
    }

    /// The keys that hold sentences, with their names.
    pub fn speakers(&self) -> impl Iterator<Item = (&'a str, Key)> {
        self.names.iter().filter(|name| name.key.holds_sentences()).map(|name| (name.text, name.key))
    }

    /// The names of those keys, as messages list them for an example.
    pub fn speaker_names(&self) -> String {
        self.speakers().map(|(name, _)| name).collect::<Vec<_>>().join(", ")
    }

    /// The index of the syntax that declares a key; none for a common key.
    pub fn owner(&self, key: Key) -> Option<usize> {
        self.names.iter().find(|name| name.key == key)?.owner
    }

    fn exact(&self, text: &str) -> Option<Key> {
        self.names.iter().find(|name| name.text == text).map(|name| name.key)
    }

    /// The key that words such as "the blue box's statement" name.
    fn speaker_named(&self, words: &[String]) -> Option<Key> {
        const FILLERS: [&str; 9] =
            ["the", "s", "on", "statement", "statements", "text", "says", "reads", "inscription"];
        let container = words_of(&self.options.container);
        let bare = |words: &[String]| -> String {
            let kept = words.iter().filter(|word| !FILLERS.contains(&word.as_str()) && !container.contains(word));
            kept.map(String::as_str).collect()
        };
        let wanted = bare(words);
        let wanted = wanted.strip_suffix(&self.options.container).unwrap_or(&wanted);
        if wanted.is_empty() {
            return None;
        }
        self.speakers().find(|(name, _)| bare(&words_of(name)) == wanted).map(|(_, key)| key)
    }

    /// A warning if a name that is no key looks like a slip for one of the keys that are `relevant`.
    pub fn near_miss(&self, name: &Text, relevant: impl Fn(Key) -> bool) -> Option<Diagnostic> {
        let mut words = words_of(name.text.get(..name.text.len().min(MAX_NAME_BYTES))?);
        words.retain(|word| *word != self.options.container && word.parse::<u32>().is_err());
        let word = words.join(" ");
        let warning = || {
            Diagnostic::warning("unknown-key", format!("\"{}\" is taken for a note of your own", name.text))
                .at(&name.place)
        };
        if self.changed_parlor().is_some_and(|scene| scene.has_house) {
            if words.iter().any(|word| word == "rule" || word == "rules") {
                return Some(warning().fix(Fix::Replace(Key::HOUSE_RULES.name.into())));
            }
            if House::KEYS.contains(&word.as_str()) {
                return Some(warning().help("only `house_rules` can differ from one puzzle to the next"));
            }
        }
        let shares_an_end = |known: &str| {
            known.bytes().next() == word.bytes().next() || known.bytes().next_back() == word.bytes().next_back()
        };
        let known =
            self.names.iter().filter(|known| known.text.len() > 2 && shares_an_end(known.text) && relevant(known.key));
        let near = nearest(&word, known.map(|known| known.text))?;
        Some(warning().fix(Fix::Replace(near.into())))
    }
}

/// The runs of letters and of digits, in lower case.
fn words_of(name: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    for character in name.nfkc() {
        if character.is_alphanumeric() {
            let goes_on = previous.is_alphanumeric() && previous.is_numeric() == character.is_numeric();
            match words.last_mut() {
                Some(word) if goes_on => word.extend(character.to_lowercase()),
                _ => words.push(character.to_lowercase().collect()),
            }
        }
        previous = character;
    }
    words
}
