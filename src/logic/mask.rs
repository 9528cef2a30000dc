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

    pub fn words(self) -> impl ExactSizeIterator<Item = u64> + 'a {
        self.words.iter().map(move |word| word ^ self.flip)
    }

    /// The worlds of a literal, given those of its atom.
    pub fn seen_as(self, literal: Literal) -> Self {
        Self { flip: if literal.is_negated() { !self.flip } else { self.flip }, ..self }
    }

    pub fn and(self, other: Self) -> Self {
        let words = self.arena.alloc_slice_copy(self.words);
        for (word, others) in words.iter_mut().zip(other.words) {
            *word = (*word ^ self.flip) & (others ^ other.flip);
        }
        Self::new(words, self.arena)
    }
}

/// A number for each candidate world of a block, as one mask for each binary digit, lowest first.
#[derive(Clone, Copy)]
pub(crate) struct Sums<'a> {
    planes: &'a [u64],
    /// No world's number is larger.
    most: u32,
    arena: &'a Bump,
}

impl<'a> Sums<'a> {
    /// How many of three masks have each world.
    pub fn of(first: Mask<'a>, second: Mask<'a>, third: Mask<'a>) -> Self {
        let planes = first.arena.alloc_slice_fill_copy(2 * first.words.len(), 0);
        let (ones, twos) = planes.split_at_mut(first.words.len());
        let inputs = first.words().zip(second.words()).zip(third.words());
        for ((one, two), ((first, second), third)) in ones.iter_mut().zip(twos).zip(inputs) {
            (*one, *two) = (first ^ second ^ third, first & second | third & (first ^ second));
        }
        Self { planes, most: 3, arena: first.arena }
    }

    pub fn plus(self, other: Self) -> Self {
        let (wide, narrow) = if self.most < other.most { (other, self) } else { (self, other) };
        let (width, most) = (self.width(), self.most + other.most);
        let planes = self.arena.alloc_slice_fill_copy(wide.planes.len() + width, 0);
        let (digits, carries) = planes.split_at_mut(wide.planes.len());
        let mut narrow_planes = narrow.planes.chunks_exact(width);
        for (digits, left) in digits.chunks_exact_mut(width).zip(wide.planes.chunks_exact(width)) {
            let columns = digits.iter_mut().zip(carries.iter_mut()).zip(left);
            match narrow_planes.next() {
                Some(right) => columns.zip(right).for_each(|(((digit, carry), left), right)| {
                    (*digit, *carry) = (left ^ right ^ *carry, left & right | *carry & (left ^ right));
                }),
                None => columns.for_each(|((digit, carry), left)| (*digit, *carry) = (left ^ *carry, left & *carry)),
            }
        }
        Self { planes: &planes[..width * (most.ilog2() as usize + 1)], most, arena: self.arena }
    }

    pub fn at_least(self, bound: u32) -> Mask<'a> {
        let reached = self.arena.alloc_slice_fill_copy(self.width(), if bound > self.most { 0 } else { u64::MAX });
        if bound <= self.most {
            for (digit, plane) in self.planes.chunks_exact(self.width()).enumerate() {
                let columns = reached.iter_mut().zip(plane);
                match bound >> digit & 1 {
                    1 => columns.for_each(|(reached, bits)| *reached &= bits),
                    _ => columns.for_each(|(reached, bits)| *reached |= bits),
                }
            }
        }
        Mask::new(reached, self.arena)
    }

    fn width(self) -> usize {
        self.planes.len() / (self.most.ilog2() as usize + 1)
    }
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
