//! Runs `rules/codes.rs` and `rules/conditions.rs` on a lock, and wires the result into a program.

use std::borrow::Cow;

use super::board::Board;
use super::{Clue, Lock, trace};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::family::{Grounded, Rivals};
use crate::language::phrasebook::Phrasebook;
use crate::logic::facts::Trace;
use crate::logic::program::{Builder, Literal, Wire, Wiring};
use crate::rules::codes::{Claim, Feeds, Gate, Required};
use crate::rules::conditions;

impl Lock {
    pub(crate) fn ground(&self, book: &Phrasebook) -> Result<Grounded, Vec<Diagnostic>> {
        self.ground_traced(book, &[], None)
    }

    /// What is `assumed` is read as more side conditions.
    pub(crate) fn ground_traced(
        &self,
        book: &Phrasebook,
        assumed: &[Text],
        trace: Option<&mut Trace>,
    ) -> Result<Grounded, Vec<Diagnostic>> {
        let mut lock = Cow::Borrowed(self);
        for sentence in assumed {
            lock.to_mut().clues.push(Clue {
                guess: Text::default(),
                placed: None,
                misplaced: None,
                says: Some(sentence.clone()),
            });
        }
        let (mut board, diagnostics) = Board::lay_out(&lock, book)?;
        board.assumed = assumed.len();
        let mut builder = Builder::new();
        for &unknown in &board.unknowns {
            builder.choice(board.value_count(unknown));
        }
        builder.program.shown = board.shown();
        let mut tracer = trace.map(|trace| trace::start(trace, &board, &builder.program));
        let (.., gates, feeds, required) = board.facts().run_traced(tracer.as_mut());
        let (mut condition_gates, mut condition_feeds) = Default::default();
        if !board.parts.is_empty() {
            let facts = board.parts.facts(&board.symbols);
            (_, _, condition_gates, condition_feeds) = facts.run_traced(tracer.as_mut());
        }
        let operators = gates.iter().map(|&Gate(claim, operator)| (claim, operator));
        let inputs = feeds.iter().map(|&Feeds(gate, input, weight)| (gate, input, weight));
        let mut wiring = Wiring::new(
            operators.chain(condition_gates.iter().map(|&conditions::Gate(claim, operator)| (claim, operator))),
            inputs
                .chain(condition_feeds.iter().map(|&conditions::Feeds(gate, input, weight)| (gate, input, weight)))
                .map(|(gate, input, weight)| Wire { gate, position: 0, input, weight }),
        );
        if let Some(tracer) = &mut tracer {
            trace::add_run(tracer, &gates, &feeds, &required);
            trace::add_conditions(tracer, &condition_gates, &condition_feeds);
            tracer.wire(&mut wiring, &mut builder);
        }
        let mut doubtful = Vec::new();
        for (guess, clue) in board.guesses.iter().zip(0..) {
            if let Some(refusal) = &guess.refusal {
                let fits_all = wiring.literal(Claim::FitsAll(clue), &mut builder);
                doubtful.push(DoubtfulClue { fits_all, refusal: refusal.clone() });
            }
        }
        crate::family::require(required.into_iter().map(|Required(label, claim)| (label, claim)), wiring, &mut builder);
        let rivals = rivals(doubtful, &mut builder);
        if let Some(tracer) = tracer {
            trace::add_clues(tracer.trace, &lock, &board, book, &builder.program);
        }
        Ok(Grounded { rivals, diagnostics, ..Grounded::new(builder.program, Box::new(board)) })
    }
}

/// A clue that has several senses.
struct DoubtfulClue {
    /// Holds where the clue is true in all of them.
    fits_all: Literal,
    refusal: Diagnostic,
}

/// For each such clue, the worlds in which its senses disagree.
///
/// The senses of a clue always differ on some code, so they are compared only in the worlds that the puzzle leaves.
/// Where they agree in all of those, the puzzle has the same worlds whichever sense was meant.
fn rivals(doubtful: Vec<DoubtfulClue>, builder: &mut Builder) -> Vec<Rivals> {
    if doubtful.is_empty() {
        return Vec::new();
    }
    let constraints: Vec<_> = builder.program.constraints.iter().map(|constraint| constraint.holds).collect();
    let is_world = builder.all(constraints);
    let mut rivals = Vec::new();
    for DoubtfulClue { fits_all, refusal } in doubtful {
        rivals.push(Rivals { differ: builder.all([is_world, !fits_all]), is_for_consistent: false, refusal });
    }
    rivals
}
