//! What a family tells the readers about how its puzzles are written.

use super::Options;
use super::keys::{Key, Keys};
use super::text::{Evidence, Found, Line};
use super::words::Patterns;
use crate::base::diagnostic::{Diagnostic, Text};

/// How a family's puzzles are written. Its keys are enough for every format. With the other methods it recognises its
/// own puzzles in plain text, however they are laid out.
pub(crate) trait Syntax: Sync {
    /// Each name by which a record may give one of the family's keys.
    fn keys<'a>(&self, options: &'a Options) -> Vec<(&'a str, Key)>;

    /// A file format that only this family has.
    fn own_format(&self) -> Option<OwnFormat> {
        None
    }

    /// The puzzle whose first statement, clue or row is on the first of these lines.
    ///
    /// It is asked of nearly every line, so it must say no at once. By default a puzzle is the lines that start with
    /// the family's keys. One with less than the `least` evidence is of no use, so a family may give up on it early.
    fn find(&self, _least: Evidence, lines: &[Line], keys: &Keys) -> Option<Found> {
        let own = self.keys(keys.options);
        super::text::keyed_lines(lines, keys, |key| own.iter().any(|&(_, known)| known == key))
    }

    /// The puzzle in a passage in which no family has found one, if the family's need no labels.
    fn find_unlabelled(&self, _passage: &[Line], _keys: &Keys) -> Option<Found> {
        None
    }

    /// For a family that is written as prose, the puzzle of which these lines are the start. Any line could be prose,
    /// so this is asked only where a puzzle may begin.
    fn find_prose(&self, _lines: &[Line], _keys: &Keys) -> Option<Found> {
        None
    }

    /// Whether lines in which no family has found a puzzle have the words of such prose.
    fn is_like_prose(&self, _lines: &[Line]) -> bool {
        false
    }

    /// The keys that show a file to have such prose.
    fn prose_keys(&self) -> &'static [Key] {
        &[]
    }

    /// What a sentence is that stands near one of the family's puzzles, and that [`Syntax::find`] did not claim.
    fn stray(&self, _sentence: &Text, _found: &Found, _keys: &Keys) -> Stray {
        Stray::Unread
    }

    /// The patterns by which such a sentence is judged if it cannot be read.
    fn vocabulary(&self) -> Option<Vocabulary> {
        None
    }

    /// Whether some text could stand under one of the family's keys that hold sentences.
    fn reads(&self, _text: &str, _keys: &Keys) -> bool {
        false
    }

    /// Whether what follows `answer:` in plain text is meant as an answer, and is not talk about one.
    fn is_answer(&self, _value: &str, _keys: &Keys) -> bool {
        true
    }
}

/// A file format that only one family has.
pub(crate) struct OwnFormat {
    pub extension: &'static str,
    /// Whether a file of some other name starts as this format does.
    pub is_like: fn(&str) -> bool,
}

/// What a family makes of a sentence outside its puzzle.
pub(crate) enum Stray {
    /// It is a further clue, which goes under this key.
    Clue(Key),
    /// It says what holds of every such puzzle.
    Restatement,
    /// It reads as a part of the puzzle, but nothing shows where it belongs. Here is what to tell the user.
    Ownerless(Diagnostic),
    /// It cannot be true of the puzzle as that was read.
    Conflict(Diagnostic),
    Unread,
}

/// A family's part of `phrasebooks/layout.yaml`.
#[derive(Clone, Copy)]
pub(crate) struct Vocabulary {
    /// Questions whose reply is the puzzle's answer.
    pub questions: &'static Patterns,
    /// Words that could bear on the logic.
    pub bearing: &'static Patterns,
    /// Words that change the game, or ask for something else.
    pub overturning: &'static Patterns,
    /// Where a sentence under a label such as `Hint` goes, if any puzzle of the family may have further clues.
    pub clue_key: Option<Key>,
}
