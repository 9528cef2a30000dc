//! Answers questions about a puzzle whose candidate worlds are few enough to list.
//!
//! A proof asks about many facts under the same premises, so the candidates that fit those are found just once.

use rustc_hash::FxHashMap;

use crate::logic::program::{Literal, Program, World};
use crate::solve::{self, Space};

/// Past this many candidates, or this many words of masks for all atoms, the SAT solver is quicker.
const MAX_CANDIDATES: usize = 1 << 21;
const MAX_WORDS: usize = 8_000_000;

/// Some candidates, as the words of a mask that are not zero, each with its place.
pub(super) type Candidates = Vec<(usize, u64)>;

pub(super) struct Listing<'p> {
    program: &'p Program,
    space: Space,
    /// By atom.
    masks: FxHashMap<usize, Vec<u64>>,
}

impl<'p> Listing<'p> {
    /// Has the rules judge the expected literals in one run. None if the puzzle is too large.
    pub fn new(program: &'p Program, expected: &[Literal]) -> Option<Self> {
        let is_small =
            |space: &Space| space.candidates <= MAX_CANDIDATES && space.words() * program.atoms.len() <= MAX_WORDS;
        let mut listing = Self { program, space: Space::of(program).filter(is_small)?, masks: FxHashMap::default() };
        listing.judge(expected);
        Some(listing)
    }

    fn judge(&mut self, literals: &[Literal]) {
        let mut new: Vec<_> =
            literals.iter().map(|literal| literal.atom()).filter(|atom| !self.masks.contains_key(atom)).collect();
        new.sort_unstable();
        new.dedup();
        if !new.is_empty() {
            let masks =
                solve::masks(self.program, &self.space, &new.iter().map(|&atom| Literal::of(atom)).collect::<Vec<_>>());
            self.masks.extend(new.into_iter().zip(masks));
        }
    }

    /// A literal's mask is its atom's, with these bits flipped.
    fn mask(&mut self, literal: Literal) -> (&[u64], u64) {
        self.judge(&[literal]);
        (&self.masks[&literal.atom()], if literal.is_negated() { u64::MAX } else { 0 })
    }

    pub fn fitting(&mut self, literals: &[Literal]) -> Candidates {
        let mut left: Candidates = self.space.everything().into_iter().enumerate().collect();
        // Facts come last in a question, and empty whole words soonest.
        literals.iter().rev().for_each(|&literal| self.narrow(&mut left, literal));
        left
    }

    pub fn narrow(&mut self, left: &mut Candidates, literal: Literal) {
        let (mask, flip) = self.mask(literal);
        left.retain_mut(|(at, word)| {
            *word &= mask[*at] ^ flip;
            *word != 0
        });
    }

    pub fn holds_in_all(&mut self, candidates: &Candidates, literal: Literal) -> bool {
        let (mask, flip) = self.mask(literal);
        candidates.iter().all(|&(at, word)| word & !(mask[at] ^ flip) == 0)
    }

    pub fn first(&self, candidates: &Candidates) -> Option<World> {
        candidates.first().map(|&(at, word)| self.space.world(at * 64 + word.trailing_zeros() as usize))
    }

    /// As [`super::logic::Logic::blame`].
    pub fn blame(&mut self, fixed: &[Literal], mut optional: &[Literal]) -> Vec<Literal> {
        let (mut fitting, mut kept) = (self.fitting(fixed), Vec::new());
        while !fitting.is_empty() {
            // The literal that takes the last candidate away is needed, and none after it is.
            let mut left = fitting.clone();
            let last = optional.iter().position(|&literal| {
                self.narrow(&mut left, literal);
                left.is_empty()
            });
            let Some(last) = last else { break };
            self.narrow(&mut fitting, optional[last]);
            kept.insert(0, optional[last]);
            optional = &optional[..last];
        }
        kept
    }
}
