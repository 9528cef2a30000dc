//! Which facts of a relation may be missing.
//!
//! A puzzle may have more worlds than can be listed. The facts about each world that is listed are still whole, so
//! `world(W), not gems(W, blue)` can be decided for each of those, while `not gems(_, blue)` cannot be decided at all.

/// The default is that no fact is missing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Gaps {
    /// A bit for each argument at which the missing facts may have a world that is not listed.
    places: u32,
    /// Any fact at all may be missing.
    is_anywhere: bool,
}

impl Gaps {
    pub const ANYWHERE: Self = Self { places: 0, is_anywhere: true };

    /// The facts are missing that have an unlisted world as this argument, from 0.
    pub fn at(place: usize) -> Self {
        Self { places: 1 << place, is_anywhere: false }
    }

    pub fn is_none(self) -> bool {
        self == Self::default()
    }

    pub fn is_anywhere(self) -> bool {
        self.is_anywhere
    }

    pub fn places(self) -> impl Iterator<Item = usize> {
        (0..u32::BITS as usize).filter(move |place| self.places >> place & 1 == 1)
    }

    pub(super) fn add(&mut self, more: Self) {
        self.places |= more.places;
        self.is_anywhere |= more.is_anywhere;
    }
}
