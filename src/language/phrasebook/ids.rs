//! The ids of phrases and kinds, and sets of kinds.

use std::ops::{BitAnd, BitOrAssign};

use serde::{Deserialize, Serialize};

use crate::base::id::id_type;

id_type! {
    /// A phrase's place in its phrasebook. This is not the `id` that its author gave it.
    PhraseId(usize)
}

id_type! {
    /// A kind's place in its phrasebook.
    KindId(usize)
}

/// A set of kinds, as a bit for each.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Kinds(u128);

impl Kinds {
    /// The most kinds that a phrasebook can have.
    pub const CAPACITY: usize = u128::BITS as usize;
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u128::MAX);

    pub fn only(kind: KindId) -> Self {
        Self(1 << kind.index())
    }

    pub fn has(self, kind: KindId) -> bool {
        self.0 >> kind.index() & 1 == 1
    }

    pub fn add(&mut self, kind: KindId) {
        *self |= Self::only(kind);
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOrAssign for Kinds {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Kinds {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
