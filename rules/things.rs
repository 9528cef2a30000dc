//! The names that the programs about speakers give to things, terms and gates.

use std::hash::{Hash, Hasher};

use crate::language::meaning::{Operand, SLOTS, Sort};
use crate::logic::program::{ChoiceId, SpeakerId, StatementId};

/// A speaker, statement, word or letter. The top two bits hold its sort, and the rest its index among that sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Thing(u16);

impl Thing {
    /// What every thing stands on.
    pub const ROOM: Self = Self(u16::MAX);
    /// The most things of one sort.
    pub const MAX_COUNT: usize = (1 << 14) - 1;

    pub fn new(sort: Sort, index: usize) -> Self {
        Self((sort as u16) << 14 | index as u16)
    }

    pub fn speaker(speaker: SpeakerId) -> Self {
        Self::new(Sort::Speaker, speaker.index())
    }

    pub fn statement(statement: StatementId) -> Self {
        Self::new(Sort::Statement, statement.index())
    }

    pub fn sort(self) -> Sort {
        [Sort::Speaker, Sort::Statement, Sort::Word, Sort::Letter][usize::from(self.0 >> 14)]
    }

    pub fn index(self) -> usize {
        usize::from(self.0) & Self::MAX_COUNT
    }

    /// The [`Position`] of the copy of a term's part that is about this thing. A part that is not repeated for each
    /// thing takes the room's.
    pub fn position(self, part: u32) -> u32 {
        (part + 1) << 16 | u32::from(self.0)
    }
}

/// Where an input stands among those of its gate: either a small number, or one that [`Thing::position`] made.
pub(crate) struct Position(pub u32);

impl Position {
    /// The number of the part, and the thing that it is repeated for, which is the room if it is not repeated.
    pub fn part_and_thing(&self) -> (u32, Thing) {
        match self.0 >> 16 {
            0 => (self.0, Thing::ROOM),
            high_bits => (high_bits - 1, Thing(self.0 as u16)),
        }
    }
}

/// A node of some meaning. The low eight bits mark the slots that it looks at, and the rest hold its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Term(u32);

impl Term {
    pub fn new(index: usize, uses: u8) -> Self {
        Self((index as u32) << 8 | u32::from(uses))
    }

    pub fn index(self) -> usize {
        (self.0 >> 8) as usize
    }

    /// The term said of some things. Slots that it does not look at are cleared, so equal instances are one.
    pub fn of(self, things: [Thing; SLOTS]) -> Instance {
        let packed = things.iter().fold(0, |packed, thing| packed << 16 | u128::from(thing.0));
        Instance::new(self, packed)
    }

    /// The term as the whole meaning of a statement.
    pub fn said_by(self, statement: Thing, speaker: Thing) -> Instance {
        let mut things = [Thing::ROOM; SLOTS];
        things[0] = statement;
        things[1] = speaker;
        self.of(things)
    }
}

/// For each set of slots that a term may look at, the packed things that have the room in all the other slots.
static UNUSED_SLOTS: [u128; 1 << SLOTS] = {
    let mut table = [0; 1 << SLOTS];
    let mut next = 0;
    while next < SLOTS << SLOTS {
        let (used, slot) = (next / SLOTS, next % SLOTS);
        if used >> slot & 1 == 0 {
            table[used] |= (Thing::ROOM.0 as u128) << shift(slot);
        }
        next += 1;
    }
    table
};

/// Where a slot's 16 bits are among packed things. The first slot is the highest, so instances sort by it first.
const fn shift(slot: usize) -> usize {
    16 * (SLOTS - 1 - slot)
}

/// A term with a thing in each slot that it looks at.
///
/// Most of grounding is making, hashing and comparing these, so the things are packed into two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Instance {
    pub term: Term,
    high: u32,
    low: u64,
}

impl Instance {
    #[inline]
    fn new(term: Term, packed: u128) -> Self {
        let packed = packed | UNUSED_SLOTS[term.0 as usize % UNUSED_SLOTS.len()];
        Self { term, high: (packed >> 64) as u32, low: packed as u64 }
    }

    #[inline]
    fn packed(self) -> u128 {
        u128::from(self.high) << 64 | u128::from(self.low)
    }

    #[inline]
    pub fn thing(self, slot: usize) -> Thing {
        Thing((self.packed() >> shift(slot)) as u16)
    }

    /// The thing that an operand of the term stands for here.
    #[inline]
    pub fn get(self, operand: Operand) -> Thing {
        match operand {
            Operand::Room => Thing::ROOM,
            Operand::Slot(slot) => self.thing(slot.into()),
            Operand::Member(place) => Thing::speaker(place),
        }
    }

    /// A part of the term, said of the same things.
    #[inline]
    pub fn part(self, part: Term) -> Self {
        Self::new(part, self.packed())
    }

    /// The same, with one more slot filled, as a quantifier fills it.
    #[inline]
    pub fn part_with(self, part: Term, slot: u8, thing: Thing) -> Self {
        let shift = shift(slot.into());
        Self::new(part, self.packed() & !(0xffff << shift) | u128::from(thing.0) << shift)
    }
}

// FxHasher carries no difference down from high bits to low, so instances that differ in one slot would collide if the
// fields were written as they are.
impl Hash for Instance {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let first = u64::from(self.term.0) | u64::from(self.high) << 32;
        let product = u128::from(first ^ 0x243f_6a88_85a3_08d3) * u128::from(self.low ^ 0x1319_8a2e_0370_7344);
        hasher.write_u64(product as u64 ^ (product >> 64) as u64);
    }
}

/// Something that holds or fails in each world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Atom {
    /// Holds in every world.
    Always,
    /// The statement has this truth.
    Truth(Thing, bool),
    /// The speaker has statements, and all have this truth.
    Wholly(Thing, bool),
    /// The statement's truth equals its meaning.
    Tied(Thing),
    /// What the instance says is so.
    Holds(Instance),
    /// What an instance of "claims" asks about is among the things that its statement asserts.
    Asserted(Instance),
    /// The choice takes this value.
    Takes(ChoiceId, u8),
    /// Each of two choices takes its value.
    Pair(ChoiceId, u8, ChoiceId, u8),
}
