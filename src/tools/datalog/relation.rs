//! The facts of one relation, in the order in which they were found.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::gaps::Gaps;
use super::syntax::Signature;
use super::values::Value;
use crate::logic::facts::Expr;

pub(super) type Tuple = Arc<[Value]>;

#[derive(Default)]
pub(super) struct Relation {
    pub facts: Vec<(Tuple, Origin)>,
    pub gaps: Gaps,
    known: FxHashSet<Tuple>,
    /// By the arguments that they are for, as bits.
    indices: FxHashMap<u32, Index>,
}

pub(crate) enum Origin {
    /// It was added under this number.
    Given(usize),
    /// The rule with this index derived it first. It has premises only if the model keeps them.
    Derived { rule: usize, premises: Box<[Premise]> },
}

#[derive(Clone)]
pub(crate) enum Premise {
    /// The fact of a relation that has this position.
    Fact(Signature, usize),
    /// Nothing fits this.
    Absent(Arc<Expr>),
}

/// The positions of the facts, by the values of some of their arguments.
#[derive(Default)]
struct Index {
    positions: FxHashMap<Box<[Value]>, Vec<u32>>,
    /// How many of the facts it has taken in.
    length: usize,
}

impl Relation {
    pub fn has(&self, tuple: &[Value]) -> bool {
        self.known.contains(tuple)
    }

    pub fn add(&mut self, tuple: Tuple, origin: Origin) {
        if self.known.insert(tuple.clone()) {
            self.facts.push((tuple, origin));
        }
    }

    /// Brings an index up to date, and returns how many facts that added to it.
    pub fn index(&mut self, known: u32) -> usize {
        let index = self.indices.entry(known).or_default();
        let start = std::mem::replace(&mut index.length, self.facts.len());
        for (position, (tuple, _)) in self.facts.iter().enumerate().skip(start) {
            let key = (0..tuple.len()).filter(|place| known >> place & 1 == 1).map(|place| tuple[place]);
            index.positions.entry(key.collect()).or_default().push(position as u32);
        }
        self.facts.len() - start
    }

    /// The first position in a range of a fact whose `known` arguments are `key`. That index must be up to date.
    pub fn first(&self, known: u32, key: &[Value], within: &Range<usize>) -> Option<usize> {
        let first = if known == 0 {
            within.start
        } else {
            let positions = self.indices[&known].positions.get(key)?;
            *positions.get(positions.partition_point(|&position| (position as usize) < within.start))? as usize
        };
        within.contains(&first).then_some(first)
    }
}
