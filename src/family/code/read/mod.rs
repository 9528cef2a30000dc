//! How a code is written: its keys, and how it is recognised in plain text.

pub(super) mod clues;
mod guess;
mod text;

use super::Locks;
use crate::base::diagnostic::Text;
use crate::input::Options;
use crate::input::keys::{Holds, Key, Keys};
use crate::input::syntax::{Stray, Syntax, Vocabulary};
use crate::input::text::{Evidence, Found, Line};
use crate::input::words::WORDS;

pub(super) const CLUES: Key = Key { is_numbered: true, may_be_list: true, ..Key::new("clues", Holds::Body) };
pub(super) const GUESS: Key = Key { is_numbered: true, ..Key::new("guess", Holds::Body) };
const PLACED: Key = Key { is_numbered: true, ..Key::new("placed", Holds::Setting) };
const MISPLACED: Key = Key { is_numbered: true, ..Key::new("misplaced", Holds::Setting) };
const SAYS: Key = Key { is_numbered: true, ..Key::new("says", Holds::Setting) };
const SYMBOLS: Key = Key { may_be_list: true, ..Key::new("symbols", Holds::Setting) };
const REPEATS: Key = Key::new("repeats", Holds::Setting);
const CODE: Key = Key::new("code", Holds::Setting);

impl Syntax for Locks {
    fn keys<'a>(&self, _: &'a Options) -> Vec<(&'a str, Key)> {
        let mut names = vec![("clues", CLUES), ("clue", CLUES)];
        names.extend([GUESS, PLACED, MISPLACED, SAYS, SYMBOLS, REPEATS, CODE].map(|key| (key.name, key)));
        names
    }

    fn find(&self, _: Evidence, lines: &[Line], keys: &Keys) -> Option<Found> {
        text::find(lines, keys)
    }

    fn stray(&self, sentence: &Text, found: &Found, keys: &Keys) -> Stray {
        text::stray(sentence, found, keys)
    }

    fn vocabulary(&self) -> Option<Vocabulary> {
        let words = &WORDS.locks;
        Some(Vocabulary {
            questions: &words.questions,
            bearing: &words.bearing,
            overturning: &words.overturning,
            clue_key: Some(CLUES),
        })
    }

    /// Digits with words beside them are talk about the answer.
    fn is_answer(&self, value: &str, _: &Keys) -> bool {
        let has_word = value.split_whitespace().any(|word| word.len() > 1 && word.starts_with(char::is_alphabetic));
        let is_talk = has_word && value.contains(char::is_numeric);
        !is_talk && !value.contains(['.', '?', '!', '\n'])
    }
}
