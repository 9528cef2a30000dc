//! Sets of candidate worlds as bits, and numbers with a value in each world, for the rules to compute with.

use std::hash::{Hash, Hasher};

use bumpalo::Bump;

use crate::logic::program::Literal;

/// A bit for each candidate world of a block. The bits past the last candidate mean nothing.
#[derive(Clone, Copy)]
pub(crate) struct Mask<'a> {
    words: &'a [u64],
    /// All ones when the mask is the complement of `words`, so that negation copies nothing.
    flip: u64,
    arena: &'a Bump,
}

impl<'a> Mask<'a> {
    pub fn new(words: &'a [u64], arena: &'a Bump) -> Self {
        Self { words, flip: 0, arena }
    }

    /// The bits, 64 candidates to a word.
    pub fn words(self) -> impl ExactSizeIterator<Item = u64> + 'a {
        self.words.iter().map(move |word| word ^ self.flip)
    }

    /// Whether the candidate at this place in the block is in it.
    pub fn contains(self, candidate: usize) -> bool {
        (self.words[candidate / 64] ^ self.flip) >> (candidate % 64) & 1 == 1
    }

    /// The worlds of a literal, given those of its atom.
    pub fn for_literal(self, literal: Literal) -> Self {
        Self { flip: if literal.is_negated() { !self.flip } else { self.flip }, ..self }
    }

    /// The worlds that are in both.
    pub fn and(self, other: Self) -> Self {
        let words = self.arena.alloc_slice_copy(self.words);
        for (word, others) in words.iter_mut().zip(other.words) {
            *word = (*word ^ self.flip) & (others ^ other.flip);
        }
        Self::new(words, self.arena)
    }
}

/// A number for each candidate world of a block.
///
/// The numbers are bit-sliced: there is one mask, or plane, for each binary digit. So one operation on a word works on
/// that digit of 64 numbers at once.
#[derive(Clone, Copy)]
pub(crate) struct Sums<'a> {
    /// One plane after another, lowest digit first.
    planes: &'a [u64],
    /// No world's number is larger.
    max: u32,
    arena: &'a Bump,
}

impl<'a> Sums<'a> {
    /// How many of three masks have each world.
    pub fn of(first: Mask<'a>, second: Mask<'a>, third: Mask<'a>) -> Self {
        let planes = first.arena.alloc_slice_fill_copy(2 * first.words.len(), 0);
        let (ones, twos) = planes.split_at_mut(first.words.len());
        let inputs = first.words().zip(second.words()).zip(third.words());
        for ((one, two), ((first, second), third)) in ones.iter_mut().zip(twos).zip(inputs) {
            (*one, *two) = add_bits(first, second, third);
        }
        Self { planes, max: 3, arena: first.arena }
    }

    /// Adds the numbers world by world, as in long addition.
    pub fn plus(self, other: Self) -> Self {
        let (larger, smaller) = if self.max < other.max { (other, self) } else { (self, other) };
        let width = self.width();
        // The plane after the larger number's digits holds the carries, and so ends up as the highest digit.
        let planes = self.arena.alloc_slice_fill_copy(larger.planes.len() + width, 0);
        let (digits, carries) = planes.split_at_mut(larger.planes.len());
        let mut smaller_planes = smaller.planes.chunks_exact(width);
        for (digits, lefts) in digits.chunks_exact_mut(width).zip(larger.planes.chunks_exact(width)) {
            let columns = digits.iter_mut().zip(carries.iter_mut()).zip(lefts);
            if let Some(rights) = smaller_planes.next() {
                for (((digit, carry), &left), &right) in columns.zip(rights) {
                    (*digit, *carry) = add_bits(left, right, *carry);
                }
            } else {
                for ((digit, carry), &left) in columns {
                    (*digit, *carry) = add_bits(left, 0, *carry);
                }
            }
        }
        let max = self.max + other.max;
        Self { planes: &planes[..width * digit_count(max)], max, arena: self.arena }
    }

    /// The worlds whose number is `bound` or more.
    pub fn at_least(self, bound: u32) -> Mask<'a> {
        let width = self.width();
        if bound > self.max {
            return Mask::new(self.arena.alloc_slice_fill_copy(width, 0), self.arena);
        }
        // Whether the digits so far reach those of the bound. A higher digit overrules them where it differs.
        let reached = self.arena.alloc_slice_fill_copy(width, u64::MAX);
        for (digit, plane) in self.planes.chunks_exact(width).enumerate() {
            let columns = reached.iter_mut().zip(plane);
            if bound >> digit & 1 == 1 {
                columns.for_each(|(reached, bits)| *reached &= bits);
            } else {
                columns.for_each(|(reached, bits)| *reached |= bits);
            }
        }
        Mask::new(reached, self.arena)
    }

    /// The number of the candidate at this place in the block.
    pub fn get(self, candidate: usize) -> u64 {
        let planes = self.planes.chunks_exact(self.width()).enumerate();
        planes.map(|(digit, plane)| (plane[candidate / 64] >> (candidate % 64) & 1) << digit).sum()
    }

    /// The words in one plane.
    fn width(self) -> usize {
        self.planes.len() / digit_count(self.max)
    }
}

/// A full adder on each bit: the low and the high digit of the sum of three.
#[inline(always)]
fn add_bits(first: u64, second: u64, third: u64) -> (u64, u64) {
    (first ^ second ^ third, first & second | third & (first ^ second))
}

fn digit_count(number: u32) -> usize {
    number.ilog2() as usize + 1
}

impl PartialEq for Mask<'_> {
    fn eq(&self, other: &Self) -> bool {
        if self.flip == other.flip { self.words == other.words } else { self.words().eq(other.words()) }
    }
}

impl PartialEq for Sums<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.planes == other.planes
    }
}

impl Eq for Mask<'_> {}

impl Eq for Sums<'_> {}

// An atom has one mask and a sum one tally, so the rest of a fact is enough to hash it.
impl Hash for Mask<'_> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl Hash for Sums<'_> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
