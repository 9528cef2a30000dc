//! Numbers the candidate worlds of a program, so that a set of them is a mask.

use crate::logic::program::{Program, World};

/// Every way to give each choice a value, in sorted order: the last choice changes fastest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Space {
    /// For each choice, how many candidates in a row share its value, and how many values it has.
    digits: Vec<(usize, usize)>,
    pub candidates: usize,
}

impl Space {
    /// No space is larger, which keeps a mask within 16 MB.
    const LARGEST: usize = 1 << 27;

    /// The space of choices with so many values each, unless it is too large to list.
    pub fn new(value_counts: impl IntoIterator<Item = usize>) -> Option<Self> {
        let mut digits: Vec<_> = value_counts.into_iter().map(|count| (0, count)).collect();
        let mut candidates = 1usize;
        for (stride, count) in digits.iter_mut().rev() {
            *stride = candidates;
            candidates = candidates.checked_mul(*count).filter(|&candidates| candidates <= Self::LARGEST)?;
        }
        Some(Self { digits, candidates })
    }

    pub fn of(program: &Program) -> Option<Self> {
        Self::new(program.choices.iter().map(|choice| choice.values.len()))
    }

    /// The length of a mask.
    pub fn words(&self) -> usize {
        self.candidates.div_ceil(64)
    }

    /// The mask of every candidate.
    pub fn everything(&self) -> Vec<u64> {
        let mut mask = vec![u64::MAX; self.words()];
        self.trim(&mut mask);
        mask
    }

    /// Clears the bits past the last candidate.
    pub fn trim(&self, mask: &mut [u64]) {
        if let Some(last) = mask.last_mut() {
            *last &= u64::MAX >> (self.words() * 64 - self.candidates);
        }
    }

    pub fn world(&self, index: usize) -> World {
        self.digits.iter().map(|&(stride, count)| (index / stride % count) as u16).collect()
    }

    /// How many candidates in a row share the values of this choice and all before it.
    pub fn stride(&self, choice: usize) -> usize {
        self.digits[choice].0
    }

    /// Marks where a choice takes a value, in zeroed words that stand for a mask's words from `first_word` on.
    pub fn mark(&self, choice: usize, value: usize, first_word: usize, words: &mut [u64]) {
        let (stride, count) = self.digits[choice];
        let period = stride * count;
        // The pattern repeats after a whole number of words, so only so many are drawn and the rest copied.
        let mut drawn = (period >> period.trailing_zeros().min(6)).min(words.len());
        let (first, end) = (first_word * 64, (first_word + drawn) * 64);
        for start in (first / period * period + value * stride..end).step_by(period) {
            let (mut bit, stop) = (start.max(first), (start + stride).min(end));
            while bit < stop {
                let run = (64 - bit % 64).min(stop - bit);
                words[bit / 64 - first_word] |= u64::MAX >> (64 - run) << (bit % 64);
                bit += run;
            }
        }
        while drawn < words.len() {
            let more = drawn.min(words.len() - drawn);
            words.copy_within(..more, drawn);
            drawn += more;
        }
    }
}

/// The first candidate of a mask at or after `from`.
pub(crate) fn next_in(mask: &[u64], from: usize) -> Option<usize> {
    let first = mask.get(from / 64)? & u64::MAX << (from % 64);
    let words = std::iter::once(first).chain(mask[from / 64 + 1..].iter().copied());
    words.zip(from / 64..).find(|(word, _)| *word != 0).map(|(word, at)| at * 64 + word.trailing_zeros() as usize)
}

/// Keeps the candidates that are in both masks.
pub(crate) fn intersect(mask: &mut [u64], other: &[u64]) {
    mask.iter_mut().zip(other).for_each(|(word, other)| *word &= other);
}
