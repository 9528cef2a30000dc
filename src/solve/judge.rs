//! Lays a program out as the facts of `rules/worlds.rs`, and runs those rules on blocks of candidates.

use bumpalo::Bump;
use rustc_hash::FxHashMap;

use super::space::Space;
use crate::logic::facts::table::Id;
use crate::logic::facts::{Trace, Tracer};
use crate::logic::mask::Mask;
use crate::logic::program::{Atom, ChoiceId, Literal, Program, World};
use crate::rules::worlds::{Adds, Both, CandidateNames, Counts, Holds, InputFacts, Proposed, Reaches};

/// The most words of candidates in one run. A wider block spreads the cost of a run, but outgrows the processor's cache.
const MAX_BLOCK_WORDS: usize = 512;

/// The facts that define some literals, ready to be run on any candidates.
#[derive(Default)]
pub(crate) struct Judge {
    /// The literals of each group that was asked about, with conjunctions taken apart.
    roots: Vec<Vec<Literal>>,
    leaves: Vec<Leaf>,
    both: Vec<Both>,
    counts: Vec<Counts>,
    adds: Vec<Adds>,
    reaches: Vec<Reaches>,
    /// The next free number for a sum, or for an inner node of a conjunction.
    next: u32,
}

/// An atom that the roots reach, and which says that a choice takes a value.
struct Leaf {
    atom: u32,
    choice: ChoiceId,
    value: usize,
}

impl Judge {
    /// A judge of whether all the literals of each group hold.
    pub fn new<'p>(program: &'p Program, groups: &[&'p [Literal]]) -> Self {
        let conjuncts = |literal| program.conjuncts(literal);
        let roots = groups.iter().map(|group| group.iter().flat_map(conjuncts).copied().collect()).collect();
        let mut judge = Self { roots, next: program.atoms.len() as u32, ..Self::default() };
        let reached = program.reachable(judge.roots.iter().flatten().copied());
        let mut sums = FxHashMap::default();
        for (atom, index) in program.atoms.iter().zip(0..) {
            if !reached[index as usize] {
                continue;
            }
            match atom {
                Atom::True => {}
                Atom::Takes { choice, value } => {
                    judge.leaves.push(Leaf { atom: index, choice: *choice, value: *value })
                }
                Atom::All(inputs) => judge.join(index, inputs),
                Atom::AtLeast(bound, inputs) => {
                    let sum = judge.sum(inputs, &mut sums);
                    judge.reaches.push(Reaches(index, sum, *bound as u32));
                }
                Atom::Doubt(_) => judge.join(index, &[Literal::FALSE]),
            }
        }
        judge
    }

    /// About how many words the rules compute to list the space.
    pub fn cost(&self, space: &Space) -> usize {
        // A sum takes several masks, one for each binary digit.
        let masks = 1
            + self.leaves.len()
            + self.both.len()
            + 2 * self.counts.len()
            + 4 * self.adds.len()
            + 2 * self.reaches.len();
        space.words().saturating_mul(masks)
    }

    /// For each group, the mask of the candidates in which it holds.
    pub fn masks(&self, space: &Space) -> Vec<Vec<u64>> {
        let mut masks = self.run_blocks(space.words(), |choice, value, first_word, words| {
            space.mark(choice, value, first_word, words);
        });
        for mask in &mut masks {
            space.trim(mask);
        }
        masks
    }

    /// For each group, a mask with a bit for each of these worlds.
    pub fn check(&self, worlds: &[World]) -> Vec<Vec<u64>> {
        self.run_blocks(worlds.len().div_ceil(64), |choice, value, first_word, words| {
            mark_worlds(&worlds[first_word * 64..], choice, value, words);
        })
    }

    /// Runs the rules on some candidates as one block, and adds the facts to the trace.
    ///
    /// Returns, for each atom, the fact that says where it holds.
    pub fn trace(&self, candidates: &[World], names: CandidateNames, trace: &mut Trace) -> FxHashMap<usize, Id> {
        let arena = Bump::new();
        let mark = |choice, value, words: &mut [u64]| mark_worlds(candidates, choice, value, words);
        let mut tracer = Tracer { trace, names };
        let (holds, _) = self.facts(candidates.len().div_ceil(64), &arena, mark).run_traced(Some(&mut tracer));
        if !tracer.trace.keeps_runs() {
            return FxHashMap::default();
        }
        holds.into_iter().map(|fact @ Holds(atom, _)| (atom as usize, tracer.id(fact))).collect()
    }

    /// `mark` takes a choice, a value, the first word of a block and its words, and sets the bits of the candidates there
    /// in which the choice takes the value.
    fn run_blocks(&self, words: usize, mark: impl Fn(ChoiceId, usize, usize, &mut [u64])) -> Vec<Vec<u64>> {
        let mut masks: Vec<_> = self.roots.iter().map(|_| vec![u64::MAX; words]).collect();
        let mut arena = Bump::with_capacity(4096);
        for first_word in (0..words).step_by(MAX_BLOCK_WORDS) {
            arena.reset();
            let width = MAX_BLOCK_WORDS.min(words - first_word);
            let facts = self.facts(width, &arena, |choice, value, words| mark(choice, value, first_word, words));
            let (holds, _) = facts.run();
            let mut by_atom = vec![None; self.next as usize];
            for Holds(atom, worlds) in holds {
                by_atom[atom as usize] = Some(worlds);
            }
            for (mask, roots) in masks.iter_mut().zip(&self.roots) {
                for &root in roots {
                    let worlds = by_atom[root.atom()].expect("every atom follows from its inputs").for_literal(root);
                    for (word, holds) in mask[first_word..].iter_mut().zip(worlds.words()) {
                        *word &= holds;
                    }
                }
            }
        }
        masks
    }

    /// The input facts for one block, where `mark` sets the bits of the candidates in which a choice takes a value.
    fn facts<'a>(&self, width: usize, arena: &'a Bump, mark: impl Fn(ChoiceId, usize, &mut [u64])) -> InputFacts<'a> {
        let mut facts = InputFacts::default();
        // Atom 0 is true in every candidate.
        facts.add(Proposed(0, Mask::new(arena.alloc_slice_fill_copy(width, u64::MAX), arena)));
        facts.extend(self.leaves.iter().map(|&Leaf { atom, choice, value }| {
            let words = arena.alloc_slice_fill_copy(width, 0);
            mark(choice, value, words);
            Proposed(atom, Mask::new(words, arena))
        }));
        facts.extend(self.both.iter().copied());
        facts.extend(self.counts.iter().copied());
        facts.extend(self.adds.iter().copied());
        facts.extend(self.reaches.iter().copied());
        facts
    }

    /// Defines an atom as the conjunction of the two halves of its inputs.
    fn join(&mut self, atom: u32, inputs: &[Literal]) {
        let (left, right) = inputs.split_at(inputs.len() / 2);
        let (left, right) = (self.conjunction(left), self.conjunction(right));
        self.both.push(Both(atom, left, right));
    }

    /// A literal that holds where all the inputs do.
    fn conjunction(&mut self, inputs: &[Literal]) -> Literal {
        match inputs {
            [] => Literal::TRUE,
            [only] => *only,
            _ => {
                let node = self.fresh();
                self.join(node, inputs);
                Literal::of(node as usize)
            }
        }
    }

    /// The number of a sum that counts how many of the inputs hold. Equal lists of inputs share one.
    fn sum<'p>(&mut self, inputs: &'p [Literal], known: &mut FxHashMap<&'p [Literal], u32>) -> u32 {
        if let Some(&sum) = known.get(inputs) {
            return sum;
        }
        let sum = self.fresh();
        if inputs.len() <= 3 {
            let input = |index| inputs.get(index).copied().unwrap_or(Literal::FALSE);
            self.counts.push(Counts(sum, input(0), input(1), input(2)));
        } else {
            // The halves are made of whole threes, so that as few facts as can be count them.
            let threes = inputs.len().div_ceil(3);
            let (left, right) = inputs.split_at(threes / 2 * 3);
            let (left, right) = (self.sum(left, known), self.sum(right, known));
            self.adds.push(Adds(sum, left, right));
        }
        known.insert(inputs, sum);
        sum
    }

    fn fresh(&mut self) -> u32 {
        self.next += 1;
        self.next - 1
    }
}

/// Sets the bit of each world in which a choice takes a value.
fn mark_worlds(worlds: &[World], choice: ChoiceId, value: usize, words: &mut [u64]) {
    for (word, worlds) in words.iter_mut().zip(worlds.chunks(64)) {
        *word = 0;
        for (bit, world) in worlds.iter().enumerate() {
            *word |= u64::from(usize::from(world[choice]) == value) << bit;
        }
    }
}
