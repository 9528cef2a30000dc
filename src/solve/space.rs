//! Numbers the candidate worlds of a program, so that a set of them is a mask.

use crate::base::id::IdVec;
use crate::logic::program::{ChoiceId, Program, World};

/// The most candidates in a space, which keeps a mask within 16 MB.
const MAX_CANDIDATES: usize = 1 << 27;

/// Every way to give each choice a value, in sorted order: the last choice changes fastest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Space {
    /// A candidate's number has one digit for each choice.
    digits: IdVec<ChoiceId, Digit>,
    pub candidates: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Digit {
    /// How many candidates in a row share its value.
    stride: usize,
    value_count: usize,
}

impl Space {
    /// The space of choices with so many values each, unless it is too large to list.
    pub fn new(value_counts: impl IntoIterator<Item = usize>) -> Option<Self> {
        let mut digits: IdVec<_, _> =
            value_counts.into_iter().map(|value_count| Digit { stride: 0, value_count }).collect();
        let mut candidates = 1usize;
        for digit in digits.iter_mut().rev() {
            digit.stride = candidates;
            candidates = candidates.checked_mul(digit.value_count).filter(|&count| count <= MAX_CANDIDATES)?;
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
        self.digits.iter().map(|digit| (index / digit.stride % digit.value_count) as u16).collect()
    }

    pub fn index(&self, world: &World) -> usize {
        self.digits.iter().zip(world).map(|(digit, &value)| digit.stride * usize::from(value)).sum()
    }

    /// How many candidates in a row share the values of this choice and all before it.
    pub fn stride(&self, choice: ChoiceId) -> usize {
        self.digits[choice].stride
    }

    /// Marks where a choice takes a value, in zeroed words that stand for a mask's words from `first_word` on.
    pub fn mark(&self, choice: ChoiceId, value: usize, first_word: usize, words: &mut [u64]) {
        let Digit { stride, value_count } = self.digits[choice];
        let period = stride * value_count;
        // The pattern repeats after a whole number of words, so only so many are drawn and the rest copied.
        let words_per_repeat = period >> period.trailing_zeros().min(6);
        let mut drawn = words_per_repeat.min(words.len());
        let first_bit = first_word * 64;
        let end_bit = first_bit + drawn * 64;
        let first_run = first_bit / period * period + value * stride;
        for run_start in (first_run..end_bit).step_by(period) {
            let run_end = (run_start + stride).min(end_bit);
            let mut bit = run_start.max(first_bit);
            while bit < run_end {
                let bits_in_word = (64 - bit % 64).min(run_end - bit);
                words[bit / 64 - first_word] |= u64::MAX >> (64 - bits_in_word) << (bit % 64);
                bit += bits_in_word;
            }
        }
        while drawn < words.len() {
            let more = drawn.min(words.len() - drawn);
            words.copy_within(..more, drawn);
            drawn += more;
        }
    }
}

/// Whether a mask has the candidate with this index.
pub(crate) fn contains(mask: &[u64], index: usize) -> bool {
    mask[index / 64] >> (index % 64) & 1 == 1
}

/// The first candidate of a mask at or after `from`.
pub(super) fn next_in(mask: &[u64], from: usize) -> Option<usize> {
    let mut word_index = from / 64;
    let mut word = mask.get(word_index)? & (u64::MAX << (from % 64));
    if word == 0 {
        word_index += 1 + mask[word_index + 1..].iter().position(|&later| later != 0)?;
        word = mask[word_index];
    }
    Some(word_index * 64 + word.trailing_zeros() as usize)
}

/// Keeps the candidates that are in both masks.
pub(crate) fn intersect(mask: &mut [u64], other: &[u64]) {
    for (word, other) in mask.iter_mut().zip(other) {
        *word &= other;
    }
}
