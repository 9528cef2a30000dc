//! Mastermind codes.

mod board;
mod english;
mod legend;
mod symbols;

use self::board::Board;
use super::Grounded;
use crate::Engine;
use crate::diagnostic::{Diagnostic, Place, Text};
use crate::facts::Trace;
use crate::program::{Builder, Wiring};
use crate::rules::codes::{Feeds, Gate, Required};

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

impl Lock {
    pub(crate) fn ground(&self, engine: &Engine) -> Result<Grounded, Vec<Diagnostic>> {
        self.ground_traced(engine, None)
    }

    pub(crate) fn ground_traced(
        &self,
        engine: &Engine,
        mut trace: Option<&mut Trace>,
    ) -> Result<Grounded, Vec<Diagnostic>> {
        let (board, diagnostics) = Board::lay_out(self, engine)?;
        let mut builder = Builder::new();
        for &unknown in &board.unknowns {
            builder.choice(board.value_count(unknown));
        }
        builder.program.shown = board.shown();
        if let Some(trace) = &mut trace {
            trace.choices(&board, &builder.program);
            trace.symbols(&board.symbols.names);
        }
        let (.., gates, feeds, required) = board.facts(trace.is_some()).run(trace.as_deref_mut());
        let mut wiring = Wiring::new(
            gates.into_iter().map(|Gate(claim, operator)| (claim, operator)),
            feeds.into_iter().map(|Feeds(claim, input, weight)| (claim, 0, input, weight)),
        );
        if let Some(trace) = trace {
            trace.wire(&mut wiring, &mut builder);
        }
        super::require(required.into_iter().map(|Required(label, claim)| (label, claim)), wiring, &mut builder);
        Ok(Grounded { program: builder.program, legend: Box::new(board), rivals: Vec::new(), diagnostics })
    }
}
