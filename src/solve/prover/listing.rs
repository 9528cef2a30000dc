//! Answers a prover's questions from masks, where the candidate worlds are few enough to list.

use rustc_hash::FxHashMap;

use super::{Premise, constraints_by_label, constraints_of};
use crate::logic::program::{Label, Literal, Program, World};
use crate::solve::{self, Judge, Space};

/// Past this many candidates, or this many words of masks for all atoms, the SAT solver is quicker however many
/// questions there are.
const MAX_CANDIDATES: usize = 1 << 21;
const MAX_WORDS: usize = 8_000_000;

/// The work of finding a mask, and of going through one word of it.
const WORK_PER_MASK: u64 = 20;
const WORK_PER_WORD: u64 = 1;

/// A word of a mask that is not zero. A list of them is a set of candidates that gets cheaper as it gets smaller.
#[derive(Clone, Copy)]
struct Word {
    index: usize,
    bits: u64,
}

/// The rules work out each mask when it is first needed.
pub(super) struct Listing<'p> {
    program: &'p Program,
    space: Space,
    atom_masks: FxHashMap<usize, Vec<u64>>,
    label_masks: FxHashMap<Label, Vec<u64>>,
    pub work: u64,
}

impl<'p> Listing<'p> {
    /// Starts with the masks of all labels, unless the rules would compute more than `max_cost` words for those.
    pub fn of_labels(program: &'p Program, max_cost: usize) -> Option<Self> {
        let space = Space::of(program)?;
        let constraints = constraints_by_label(program);
        let groups: Vec<_> = constraints.values().map(Vec::as_slice).collect();
        let judge = Judge::new(program, &groups);
        if judge.cost(&space) > max_cost {
            return None;
        }
        let label_masks = constraints.keys().copied().zip(judge.masks(&space)).collect();
        Some(Self { program, space, atom_masks: FxHashMap::default(), label_masks, work: 0 })
    }

    /// Starts with the masks of these literals, unless the program is too large.
    pub fn of_literals(program: &'p Program, literals: &[Literal]) -> Option<Self> {
        let space = Space::of(program)?;
        if space.candidates > MAX_CANDIDATES || space.words() * program.atoms.len() > MAX_WORDS {
            return None;
        }
        let mut listing =
            Self { program, space, atom_masks: FxHashMap::default(), label_masks: FxHashMap::default(), work: 0 };
        listing.add_masks(literals);
        Some(listing)
    }

    pub fn can_hold<P: Copy + Into<Premise>>(&mut self, premises: &[P]) -> bool {
        !self.fitting(premises).is_empty()
    }

    pub fn first_world(&mut self, premises: &[Premise]) -> Option<World> {
        let word = *self.fitting(premises).first()?;
        Some(self.space.world(word.index * 64 + word.bits.trailing_zeros() as usize))
    }

    pub fn entailed(&mut self, premises: &[Literal], conclusions: &[Literal]) -> Option<Vec<Literal>> {
        let fitting = self.fitting(premises);
        if fitting.is_empty() {
            return None;
        }
        self.add_masks(conclusions);
        Some(conclusions.iter().copied().filter(|&conclusion| self.holds_in_all(&fitting, conclusion)).collect())
    }

    pub fn shrink<F, P>(&mut self, fixed: &[F], optional: &mut Vec<P>) -> bool
    where
        F: Copy + Into<Premise>,
        P: Copy + Into<Premise>,
    {
        let mut fitting = self.fitting(fixed);
        self.add_masks(optional);
        let mut undecided = &optional[..];
        let mut needed = Vec::new();
        while !fitting.is_empty() {
            // The premise that takes the last candidate away is needed, and none after it is.
            let mut left = fitting.clone();
            let last = undecided.iter().position(|&premise| {
                self.narrow(&mut left, premise.into());
                left.is_empty()
            });
            let Some(last) = last else { return false };
            self.narrow(&mut fitting, undecided[last].into());
            needed.push(undecided[last]);
            undecided = &undecided[..last];
        }
        needed.reverse();
        *optional = needed;
        true
    }

    /// Works out the masks that are missing. Those of literals share one run of the rules.
    fn add_masks<P: Copy + Into<Premise>>(&mut self, premises: &[P]) {
        let mut new = Vec::new();
        for &premise in premises {
            match premise.into() {
                Premise::Literal(literal) if !self.atom_masks.contains_key(&literal.atom()) => {
                    new.push(Literal::of(literal.atom()));
                }
                Premise::Label(label) if !self.label_masks.contains_key(&label) => {
                    let judge = Judge::new(self.program, &[&constraints_of(self.program, label)]);
                    self.label_masks.insert(label, judge.masks(&self.space).swap_remove(0));
                }
                _ => {}
            }
        }
        if !new.is_empty() {
            new.sort_unstable();
            new.dedup();
            let masks = solve::masks(self.program, &self.space, &new);
            self.atom_masks.extend(new.into_iter().map(Literal::atom).zip(masks));
        }
    }

    /// A mask, and the bits to flip in each of its words: a negated literal shares the mask of its atom.
    fn mask(&self, premise: Premise) -> (&[u64], u64) {
        match premise {
            Premise::Literal(literal) if literal.is_negated() => (&self.atom_masks[&literal.atom()], u64::MAX),
            Premise::Literal(literal) => (&self.atom_masks[&literal.atom()], 0),
            Premise::Label(label) => (&self.label_masks[&label], 0),
        }
    }

    /// The candidates in which all the premises hold.
    fn fitting<P: Copy + Into<Premise>>(&mut self, premises: &[P]) -> Vec<Word> {
        self.add_masks(premises);
        let everything = self.space.everything().into_iter().enumerate();
        let mut left: Vec<_> = everything.map(|(index, bits)| Word { index, bits }).collect();
        self.count_pass(left.len());
        // Callers put the values of single choices last, and those empty whole words soonest.
        for &premise in premises.iter().rev() {
            self.narrow(&mut left, premise.into());
        }
        left
    }

    fn narrow(&mut self, candidates: &mut Vec<Word>, premise: Premise) {
        self.count_pass(candidates.len());
        let (mask, flip) = self.mask(premise);
        candidates.retain_mut(|word| {
            word.bits &= mask[word.index] ^ flip;
            word.bits != 0
        });
    }

    fn holds_in_all(&mut self, candidates: &[Word], literal: Literal) -> bool {
        let (mask, flip) = self.mask(literal.into());
        let exception = candidates.iter().position(|word| word.bits & !(mask[word.index] ^ flip) != 0);
        self.count_pass(exception.unwrap_or(candidates.len()));
        exception.is_none()
    }

    fn count_pass(&mut self, words: usize) {
        self.work += WORK_PER_MASK + WORK_PER_WORD * words as u64;
    }
}
