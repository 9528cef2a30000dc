//! Stable sorting with one copy of the algorithm for every type.
//!
//! Each call of the standard sorts compiles to a copy of its own, and those came to a twentieth of the page's download.
//! These are a little slower, so the parser's and the solvers' inner loops keep the standard ones.

use std::cmp::Ordering;

pub(crate) trait CompactSort<T> {
    fn compact_sort_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// Each key is worked out once.
    fn compact_sort_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn compact_sort(&mut self)
    where
        T: Ord,
    {
        self.compact_sort_by(T::cmp);
    }
}

impl<T> CompactSort<T> for [T] {
    fn compact_sort_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        for (one, other) in swaps(self.len(), &mut |one, other| compare(&self[one], &self[other])) {
            self.swap(one, other);
        }
    }

    fn compact_sort_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        if self.len() < 2 {
            return;
        }
        let keys: Vec<_> = self.iter().map(key).collect();
        for (one, other) in swaps(keys.len(), &mut |one, other| keys[one].cmp(&keys[other])) {
            self.swap(one, other);
        }
    }
}

pub(crate) trait CompactCollect: Iterator + Sized {
    /// For a `BTreeSet` or a `BTreeMap`, where `collect` would sort the items first.
    fn compact_collect<C: Default + Extend<Self::Item>>(self) -> C {
        let mut collection = C::default();
        collection.extend(self);
        collection
    }
}

impl<I: Iterator> CompactCollect for I {}

/// The pairs of places to exchange, in turn, to put so many items in order.
#[inline(never)]
fn swaps(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources: Vec<_> = (0..count).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    let mut swaps = Vec::new();
    for start in 0..count {
        // Follows one cycle of the permutation, and marks each place on it as done.
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swaps.push((place, source));
            place = source;
        }
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::CompactSort;

    #[test]
    fn the_order_is_that_of_the_standard_stable_sort() {
        let mut rng = fastrand::Rng::with_seed(1);
        for count in 0..60 {
            let mut expected: Vec<_> = (0..count).map(|place| (rng.u8(..8), place)).collect();
            let (mut by_key, mut whole) = (expected.clone(), expected.clone());
            expected.sort_by_key(|&(key, _)| key);
            by_key.compact_sort_by_key(|&(key, _)| key);
            whole.compact_sort();
            assert_eq!((&by_key, &whole), (&expected, &expected));
        }
    }
}
