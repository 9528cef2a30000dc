//! The random search for one puzzle. It starts strict, and asks for less as its attempts fail.

use std::iter::StepBy;
use std::ops::Range;

use super::drawing::{Shape, Statements};
use super::guess_heuristics::{Guesses, Tally};
use super::{SpeakerProposer, arrangement};
use crate::family::generate::{Candidate, Rejection, Rng};
use crate::logic::program::SpeakerId;

/// How many candidates are solved in search of one puzzle.
const MAX_ATTEMPTS: usize = 1_500;
/// A box said to be empty seldom has the gems, so the heuristic of denials is held to chance only for so many attempts.
const ATTEMPTS_BALANCING_DENIALS: usize = 60;
/// The other heuristics are held to chance for so many.
const ATTEMPTS_BALANCING_GUESSES: usize = 500;
/// After so many, any answer will do, unless the user chose one.
const ATTEMPTS_AT_TARGET: usize = 1_000;
/// After so many, the numbers of statements are drawn again, in case these allow no puzzle.
const ATTEMPTS_PER_SHAPE: usize = 250;
/// The most attempts that one attempt at a short list counts for.
const MAX_STEP: u64 = 50;
/// How many draws may be passed over, unsolved, in one attempt.
const MAX_DRAWS: usize = 300;
/// How many attempts may draw nothing at all before the search ends.
const MAX_EMPTY_ATTEMPTS: usize = 20;

pub(super) struct Draws<'a> {
    proposer: &'a SpeakerProposer,
    rng: Rng,
    /// The speaker who is to be the answer. Choosing it first makes each speaker the answer as often.
    target: Option<SpeakerId>,
    names: Vec<String>,
    attempts: StepBy<Range<usize>>,
    empty_attempts: usize,
    /// Empty when it is to be drawn anew.
    shape: Shape,
    /// How the heuristics fared on the first draw of this shape. Later draws must match it.
    first_guesses: Option<Guesses>,
}

impl<'a> Draws<'a> {
    pub fn new(proposer: &'a SpeakerProposer, mut rng: Rng) -> Self {
        let mut target = proposer.answer;
        if target.is_none() && proposer.scene().answer_is_speaker() {
            target = Some(SpeakerId::new(rng.below(proposer.cast().len())));
        }
        let names = proposer.draw_names(&mut rng);
        // The arrangements of a short list are soon all seen, so each attempt at them counts for several.
        let step = match arrangement::count(proposer) {
            Some(count) => (MAX_ATTEMPTS as u64 / count.max(1)).clamp(1, MAX_STEP),
            None => 1,
        };
        let attempts = (0..MAX_ATTEMPTS).step_by(step as usize);
        Self { proposer, rng, target, names, attempts, empty_attempts: 0, shape: Shape::default(), first_guesses: None }
    }

    fn draw_shape(&mut self) {
        let shape = self.proposer.draw_shape(&mut self.rng);
        if shape != self.shape {
            self.shape = shape;
            self.first_guesses = None;
        }
    }

    /// Given an answer, only statements on which the heuristics fare as they did on the first draw.
    fn draw_balanced(&mut self, answer: Option<SpeakerId>, attempt: usize) -> Option<Statements<'a>> {
        let (mut statements, mut tally) = (Statements::new(), Tally::default());
        for _ in 0..MAX_DRAWS {
            if !self.proposer.draw_into(&mut statements, &self.shape, &mut self.rng) {
                continue;
            }
            let Some(answer) = answer else { return Some(statements) };
            tally.count(&statements);
            let first = self.first_guesses.get_or_insert_with(|| tally.guesses(answer));
            if tally.fares_as(first, answer, attempt < ATTEMPTS_BALANCING_DENIALS) {
                return Some(statements);
            }
        }
        None
    }

    fn candidate(&mut self, statements: Statements<'a>, attempt: usize) -> Candidate<'a> {
        let answer = if attempt < ATTEMPTS_AT_TARGET { self.target } else { self.proposer.answer };
        let script = self.proposer.draw_script(statements, self.names.clone(), &mut self.rng);
        self.proposer.candidate(script, answer)
    }
}

impl<'a> Iterator for Draws<'a> {
    type Item = Result<Candidate<'a>, Rejection>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.empty_attempts < MAX_EMPTY_ATTEMPTS {
            let attempt = self.attempts.next()?;
            if self.shape.is_empty() || attempt % ATTEMPTS_PER_SHAPE == 0 {
                self.draw_shape();
            }
            let balanced_answer = if attempt < ATTEMPTS_BALANCING_GUESSES { self.target } else { None };
            if let Some(statements) = self.draw_balanced(balanced_answer, attempt) {
                return Some(Ok(self.candidate(statements, attempt)));
            }
            // If this shape has had draws, and none was balanced, the next attempt may do better.
            let has_had_draws = balanced_answer.is_some() && self.first_guesses.is_some();
            if !has_had_draws {
                self.shape = Shape::default();
                self.empty_attempts += 1;
                return Some(Err(Rejection::NoDraw));
            }
        }
        None
    }
}
