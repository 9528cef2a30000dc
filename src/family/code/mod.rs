//! Mastermind codes.

mod board;
mod condition;
mod english;
pub(super) mod generate;
mod ground;
mod legend;
mod read;
mod sense;
mod symbols;
mod trace;
mod write;

use serde_json::Value;

use self::read::{CLUES, GUESS, clues};
use super::generate::Written;
use super::{Body, Context, Family, Grounded, Holding, Legend, Puzzle};
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::base::hash::StableHasher;
use crate::base::yaml::Node;
use crate::input::Options;
use crate::input::fields::Fields;
use crate::input::keys::Keys;
use crate::language::phrasebooks::CODE;
use crate::logic::facts::Trace;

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

/// A guess and what was said of it, or a side condition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    /// The symbols guessed, with `?` for one to be found. A list of symbols is joined with spaces. Empty for a
    /// side condition, which `says` something of the code itself.
    pub guess: Text,
    /// How many are right and in the right place.
    pub placed: Option<u32>,
    /// How many are right but in the wrong place.
    pub misplaced: Option<u32>,
    /// The same in English.
    pub says: Option<Text>,
}

impl Clue {
    /// Its words, if it is a side condition.
    fn condition(&self) -> Option<&Text> {
        let has_only_words = self.guess.text.is_empty() && self.placed.is_none() && self.misplaced.is_none();
        self.says.as_ref().filter(|_| has_only_words)
    }
}

/// The family of [`Body::Lock`].
pub(super) struct Locks;

fn lock_of(body: &Body) -> &Lock {
    let Body::Lock(lock) = body else { unreachable!("a family is given only its own puzzles") };
    lock
}

impl Family for Locks {
    fn name<'a>(&self, _: &'a Puzzle, _: Context<'a>) -> &'a str {
        CODE
    }

    fn keys_in_words(&self, _: &Options) -> String {
        "`clues`".into()
    }

    fn holds(&self, fields: &Fields, _: &Options) -> Holding {
        let has_clues = if fields.has_sentences() {
            // Plain text under `clue` is then a note of the user's. A map with a guess is not.
            fields.filled(CLUES).flat_map(Node::items).any(|item| item.as_str().is_none())
        } else {
            fields.has(CLUES) || fields.has(GUESS)
        };
        if has_clues { Holding::Yes } else { Holding::No }
    }

    fn read(&self, fields: &mut Fields, keys: &Keys) -> Result<Body, Diagnostic> {
        clues::lock(fields, keys).map(Body::Lock)
    }

    fn read_answer(&self, node: &Node, _: &Keys) -> Result<Value, Diagnostic> {
        Ok(clues::symbols_of(node, "answer")?.text.into())
    }

    fn reads_assumptions(&self) -> bool {
        true
    }

    fn ground(
        &self,
        puzzle: &Puzzle,
        context: Context,
        trace: Option<&mut Trace>,
    ) -> Result<Grounded, Vec<Diagnostic>> {
        lock_of(&puzzle.body).ground_traced(context.phrasebooks.built_in(CODE), context.assumed, trace)
    }

    fn write(&self, body: &Body, _: &dyn Legend, _: Context) -> Written {
        write::lock(lock_of(body))
    }

    fn hash_wording(&self, body: &Body, hasher: &mut StableHasher) {
        let lock = lock_of(body);
        for symbols in lock.symbols.iter().chain(&lock.code) {
            hasher.words(&symbols.text);
        }
        for clue in &lock.clues {
            hasher.words(&clue.guess.text);
            if let Some(says) = &clue.says {
                hasher.words(&says.text);
            }
            hasher.counts([clue.placed, clue.misplaced, Some(lock.repeats.into())]);
        }
    }
}
