//! Runs `rules/codes.rs` on a lock, and wires the result into a program.

use super::board::Board;
use crate::base::diagnostic::Diagnostic;
use crate::family::{Grounded, Rivals};
use crate::language::phrasebook::Phrasebook;
use crate::logic::facts::Trace;
use crate::logic::program::{Builder, Literal, Wiring};
use crate::rules::codes::{Claim, Feeds, Gate, Required};

use super::Lock;

impl Lock {
    pub(crate) fn ground(&self, book: &Phrasebook) -> Result<Grounded, Vec<Diagnostic>> {
        self.ground_traced(book, None)
    }

    pub(crate) fn ground_traced(
        &self,
        book: &Phrasebook,
        mut trace: Option<&mut Trace>,
    ) -> Result<Grounded, Vec<Diagnostic>> {
        let (board, diagnostics) = Board::lay_out(self, book)?;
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
        crate::family::require(required.into_iter().map(|Required(label, claim)| (label, claim)), wiring, &mut builder);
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
