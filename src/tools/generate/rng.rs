//! Seeded choices that come out the same on every machine, whatever the width of its `usize`.

pub(super) struct Rng(fastrand::Rng);

/// What a sequence of choices is for. Each has sequences of its own.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Puzzle,
    Sentence,
}

impl Rng {
    pub fn new(seed: u64, purpose: Purpose, index: u64) -> Self {
        let mixed = |seed| fastrand::Rng::with_seed(seed).u64(..);
        Self(fastrand::Rng::with_seed(mixed(mixed(mixed(seed) ^ purpose as u64) ^ index)))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.u64(..count as u64) as usize
    }

    /// An index, chosen in proportion to its weight. Some weight is above 0.
    pub fn weighted(&mut self, weights: &[u32]) -> usize {
        let mut left = self.0.u64(..weights.iter().map(|&weight| u64::from(weight)).sum::<u64>());
        let is_chosen = |&weight: &u32| left.checked_sub(weight.into()).map(|rest| left = rest).is_none();
        weights.iter().position(is_chosen).unwrap_or(0)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}
