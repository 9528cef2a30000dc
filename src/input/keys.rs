//! The keys of a record, however they are spelled: `blue`, `Blue box`, `BLUE_2`, or a heading that settings name.

use unicode_normalization::UnicodeNormalization;

use super::Options;
use crate::base::diagnostic::{Diagnostic, Fix, Text, nearest};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    /// A box, by its place in the row.
    Box(usize),
    Id,
    Answer,
    Verdict,
    Skip,
    Allow,
    Undead,
    Grid,
    /// How many ghosts, vampires or zombies there are.
    Total(usize),
    Clues,
    Guess,
    Placed,
    Misplaced,
    Says,
    Symbols,
    Repeats,
    Code,
    Scene,
    Text,
}

/// A key and the number after it, as in `blue 2`; 0 if it has none.
pub(super) type Numbered = (Key, u32);

const NAMES: [(&str, Key); 28] = [
    ("id", Key::Id),
    ("answer", Key::Answer),
    ("solution", Key::Answer),
    ("expected", Key::Answer),
    ("expected answer", Key::Answer),
    ("verdict", Key::Verdict),
    ("expected verdict", Key::Verdict),
    ("skip", Key::Skip),
    ("allow", Key::Allow),
    ("undead", Key::Undead),
    ("grid", Key::Grid),
    ("maze", Key::Grid),
    ("ghosts", Key::Total(0)),
    ("vampires", Key::Total(1)),
    ("draculas", Key::Total(1)),
    ("zombies", Key::Total(2)),
    ("clues", Key::Clues),
    ("clue", Key::Clues),
    ("guess", Key::Guess),
    ("placed", Key::Placed),
    ("misplaced", Key::Misplaced),
    ("says", Key::Says),
    ("symbols", Key::Symbols),
    ("repeats", Key::Repeats),
    ("code", Key::Code),
    ("scene", Key::Scene),
    ("text", Key::Text),
    ("story", Key::Text),
];

impl Key {
    /// Whether it holds the puzzle itself, and so tells its family.
    pub fn is_body(self) -> bool {
        matches!(self, Self::Box(_) | Self::Undead | Self::Grid | Self::Clues | Self::Guess | Self::Text)
    }

    /// Whether it may stand in a record of any family.
    pub fn is_common(self) -> bool {
        matches!(self, Self::Id | Self::Answer | Self::Verdict | Self::Skip | Self::Allow)
    }

    pub fn name(self, options: &Options) -> &str {
        match self {
            Self::Box(index) => &options.boxes[index],
            _ => NAMES.iter().find(|(_, key)| *key == self).map_or("", |(name, _)| name),
        }
    }
}

impl Options {
    pub(super) fn key(&self, name: &str) -> Option<Numbered> {
        const LONGEST_NAME: usize = 100;
        if self.columns.is_empty() {
            let exact = self.exact_key(name);
            if exact.is_some()
                || (name.bytes().all(|byte| byte.is_ascii_lowercase()) && !name.ends_with(&self.container))
            {
                return exact.map(|key| (key, 0));
            }
        }
        if name.len() > LONGEST_NAME {
            return None;
        }
        let mut words = words_of(name);
        if let Some((_, key)) = self.columns.iter().find(|(heading, _)| words_of(heading) == words) {
            words = words_of(key);
        }
        if let Some(key) = self.exact_key(&words.join(" ")) {
            return Some((key, 0));
        }
        let number = words.last().and_then(|last| last.parse().ok());
        words.truncate(words.len() - usize::from(number.is_some()));
        let key = match self.exact_key(&words.join(" ")) {
            Some(key @ (Key::Clues | Key::Guess | Key::Placed | Key::Misplaced | Key::Says)) => key,
            _ => Key::Box(self.box_named(&words)?),
        };
        Some((key, number.unwrap_or(0)))
    }

    fn exact_key(&self, name: &str) -> Option<Key> {
        let known = || NAMES.iter().find(|(known, _)| *known == name).map(|&(_, key)| key);
        self.boxes.iter().position(|known| known == name).map(Key::Box).or_else(known)
    }

    /// The box that words such as "the blue box's statement" name.
    fn box_named(&self, words: &[String]) -> Option<usize> {
        const FILLERS: [&str; 9] =
            ["the", "s", "on", "statement", "statements", "text", "says", "reads", "inscription"];
        let container = words_of(&self.container);
        let bare = |words: &[String]| -> String {
            let kept = words.iter().filter(|word| !FILLERS.contains(&word.as_str()) && !container.contains(word));
            kept.map(String::as_str).collect()
        };
        let name = bare(words);
        let name = name.strip_suffix(&self.container).unwrap_or(&name);
        self.boxes.iter().position(|known| !name.is_empty() && bare(&words_of(known)) == name)
    }

    /// A warning if a name that is no key looks like a slip for one of those that `matter`.
    pub(super) fn near_miss(&self, name: &Text, matter: impl Fn(Key) -> bool) -> Option<Diagnostic> {
        let mut words = words_of(name.text.get(..name.text.len().min(100))?);
        words.retain(|word| *word != self.container && word.parse::<u32>().is_err());
        let word = words.join(" ");
        let boxes = self.boxes.iter().enumerate().map(|(index, name)| (name.as_str(), Key::Box(index)));
        let shares_an_end = |known: &str| {
            known.bytes().next() == word.bytes().next() || known.bytes().next_back() == word.bytes().next_back()
        };
        let known = boxes.chain(NAMES).filter(|&(known, key)| known.len() > 2 && matter(key) && shares_an_end(known));
        let near = nearest(&word, known.map(|(known, _)| known))?;
        let warning = Diagnostic::warning("unknown-key", format!("\"{}\" is taken for a note of your own", name.text));
        Some(warning.at(&name.place).fix(Fix::Replace(near.into())))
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
