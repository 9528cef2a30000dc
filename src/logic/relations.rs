//! The relations that crepe does not store: a program's inputs, and the outputs that none of its rules reads.
//!
//! crepe puts each fact into two hash sets, and two more maps for each way that it is looked up. It needs those to find
//! what is new in a recursive relation, but a puzzle has few facts, and filling them takes longer than the rules do.
//! So `build/rules/crepe.rs` has the rules read their inputs from plain lists, and add such outputs to plain lists.

use std::cell::{OnceCell, RefCell};
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Deref;

use rustc_hash::{FxBuildHasher, FxHashSet};

/// The room that a list starts with, which spares a small puzzle from growing it several times.
const FIRST_CAPACITY: usize = 32;
/// The end of a chain in an [`Index`].
const NONE: u32 = u32::MAX;

/// The input facts of a program that has this relation.
pub(crate) trait Takes<Fact> {
    fn push(&mut self, fact: Fact);
}

#[inline]
pub(crate) fn push<Fact>(list: &mut Vec<Fact>, fact: Fact) {
    if list.capacity() == 0 {
        list.reserve(FIRST_CAPACITY);
    }
    list.push(fact);
}

/// Adds a derived fact to its list. It returns false, so that the rule ends there and crepe stores nothing.
#[inline]
pub(crate) fn derive<Fact>(list: &RefCell<Vec<Fact>>, fact: Fact) -> bool {
    push(&mut list.borrow_mut(), fact);
    false
}

/// A list has a fact once for each way that it was derived. This keeps the first of each.
pub(crate) fn drop_repeats<Fact: Copy + Eq + Hash>(list: &mut Vec<Fact>) {
    let mut seen = FxHashSet::default();
    list.retain(|&fact| seen.insert(fact));
}

/// Finds the facts of one list by some of their fields. It is built when a rule first asks.
#[derive(Default)]
pub(crate) struct Index(OnceCell<Chains>);

/// For each fact, the next one in its bucket; and after those, each bucket's first.
struct Chains {
    links: Vec<u32>,
    /// One less than the number of buckets, which is a power of two.
    mask: usize,
}

impl Index {
    /// The facts that have the key. Every call must give the same list and `key_of`.
    #[inline]
    pub fn find<'f, Fact: Copy, Key: Eq + Hash>(
        &'f self,
        facts: &'f [Fact],
        key_of: impl Fn(&Fact) -> Key,
        key: Key,
    ) -> impl Iterator<Item = Fact> {
        let (mut links, mut next) = (&[][..], NONE);
        if !facts.is_empty() {
            let chains = self.0.get_or_init(|| Chains::new(facts, &key_of));
            links = &chains.links;
            next = links[facts.len() + bucket(&key, chains.mask)];
        }
        std::iter::from_fn(move || {
            while let Some(fact) = facts.get(next as usize) {
                next = links[next as usize];
                if key_of(fact) == key {
                    return Some(*fact);
                }
            }
            None
        })
    }
}

impl Chains {
    fn new<Fact, Key: Hash>(facts: &[Fact], key_of: impl Fn(&Fact) -> Key) -> Self {
        let mask = (2 * facts.len()).next_power_of_two() - 1;
        let mut links = vec![NONE; facts.len() + mask + 1];
        // Going backwards leaves each chain in the order of the list.
        for (index, fact) in facts.iter().enumerate().rev() {
            let first = facts.len() + bucket(&key_of(fact), mask);
            links[index] = links[first];
            links[first] = index as u32;
        }
        Self { links, mask }
    }
}

#[inline]
fn bucket(key: &impl Hash, mask: usize) -> usize {
    FxBuildHasher.hash_one(key) as usize & mask
}

/// A reference to the lists of a run, with the traits that crepe wants of a fact. A run has only one, so all are equal.
pub(crate) struct Handle<'r, Lists>(pub Option<&'r Lists>);

impl<Lists> Deref for Handle<'_, Lists> {
    type Target = Lists;

    #[inline]
    fn deref(&self) -> &Lists {
        self.0.expect("crepe asks for a default, and never uses it")
    }
}

impl<Lists> Default for Handle<'_, Lists> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Lists> Clone for Handle<'_, Lists> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Lists> Copy for Handle<'_, Lists> {}

impl<Lists> PartialEq for Handle<'_, Lists> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<Lists> Eq for Handle<'_, Lists> {}

impl<Lists> Hash for Handle<'_, Lists> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_index_finds_just_the_facts_with_a_key_in_their_order() {
        let mut rng = fastrand::Rng::with_seed(1);
        for size in [0, 1, 2, 7, 64, 500] {
            let facts: Vec<_> = (0..size).map(|number| (rng.u8(..40), number)).collect();
            let index = Index::default();
            for key in 0..41 {
                let found: Vec<_> = index.find(&facts, |fact| fact.0, key).collect();
                assert_eq!(found, facts.iter().copied().filter(|fact| fact.0 == key).collect::<Vec<_>>());
            }
        }
    }
}
