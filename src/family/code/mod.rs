//! Mastermind codes.

mod board;
mod english;
pub(super) mod generate;
mod ground;
mod legend;
mod sense;
mod symbols;
mod trace;
pub(super) mod write;

use crate::base::diagnostic::{Place, Text};

/// A secret code and the guesses made at it, as written. Grounding checks that they fit together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lock {
    /// Where the puzzle starts.
    pub place: Place,
    /// The symbols, one an item, or all in one item such as `ABCDEF`, `1-6` or `red, green, blue`. Empty for digits.
    pub symbols: Vec<Text>,
    /// Whether the code may use a symbol twice.
    pub repeats: bool,
    /// The code, when it is given. A list of symbols is joined with spaces.
    pub code: Option<Text>,
    /// The guesses.
    pub clues: Vec<Clue>,
}

/// A guess and what was said of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    /// The symbols guessed, with `?` for one to be found. A list of symbols is joined with spaces.
    pub guess: Text,
    /// How many are right and in the right place.
    pub placed: Option<u32>,
    /// How many are right but in the wrong place.
    pub misplaced: Option<u32>,
    /// The same in English.
    pub says: Option<Text>,
}
