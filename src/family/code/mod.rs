//! Mastermind codes.

mod board;
mod english;
mod legend;
mod sense;
mod symbols;

use self::board::Board;
use super::{Grounded, Rivals};
use crate::Engine;
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::logic::facts::Trace;
use crate::logic::program::{Builder, Literal, Wiring};
use crate::rules::codes::{Claim, Feeds, Gate, Required};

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
        let mut doubtful = Vec::new();
        for (guess, clue) in board.guesses.iter().zip(0..) {
            if let Some(refusal) = &guess.refusal {
                doubtful.push((wiring.literal(Claim::FitsAll(clue), &mut builder), refusal.clone()));
            }
        }
        super::require(required.into_iter().map(|Required(label, claim)| (label, claim)), wiring, &mut builder);
        let rivals = rivals(doubtful, &mut builder);
        Ok(Grounded { program: builder.program, legend: Box::new(board), rivals, diagnostics })
    }
}

/// Takes each clue of several senses, as the literal that says it is true in all of them and its refusal.
///
/// The senses of a clue always differ on some code, so they are compared only in the worlds that the puzzle leaves.
/// Where they agree in all of those, the puzzle has the same worlds whichever sense was meant.
fn rivals(doubtful: Vec<(Literal, Diagnostic)>, builder: &mut Builder) -> Vec<Rivals> {
    if doubtful.is_empty() {
        return Vec::new();
    }
    let constraints: Vec<_> = builder.program.constraints.iter().map(|constraint| constraint.holds).collect();
    let is_world = builder.all(constraints);
    let rivals = |(fits_all, refusal): (Literal, _)| Rivals { differ: builder.all([is_world, !fits_all]), refusal };
    doubtful.into_iter().map(rivals).collect()
}
