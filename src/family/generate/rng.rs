//! Seeded choices that come out the same on every machine, whatever the width of its `usize`.

pub(crate) struct Rng(fastrand::Rng);

/// What a sequence of choices is for. Each purpose has sequences of its own.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Puzzle,
    Sentence,
    /// Worlds on which statements are compared.
    Sample,
}

impl Rng {
    /// The sequence for one puzzle or sentence. It owes nothing to the others, so they can be made in any order.
    pub fn new(seed: u64, purpose: Purpose, index: u64) -> Self {
        let scramble = |state| fastrand::Rng::with_seed(state).u64(..);
        let mut state = scramble(seed);
        state = scramble(state ^ purpose as u64);
        state = scramble(state ^ index);
        Self(fastrand::Rng::with_seed(state))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.u64(..count as u64) as usize
    }

    /// An index, chosen in proportion to its weight. Some weight must be above 0.
    pub fn weighted(&mut self, weights: &[u32]) -> usize {
        let total: u64 = weights.iter().map(|&weight| u64::from(weight)).sum();
        let point = self.0.u64(..total);
        let mut sum = 0;
        for (index, &weight) in weights.iter().enumerate() {
            sum += u64::from(weight);
            if point < sum {
                return index;
            }
        }
        unreachable!("the point is below the sum of all the weights")
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}
