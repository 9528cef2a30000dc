//! The names that `speakers`, `room` and `claims` give to things, terms and gates.

use std::hash::{Hash, Hasher};

use crate::language::meaning::{Operand, SLOTS, Sort};

/// A speaker, statement, word or letter: its sort and its index among that sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Thing(u16);

impl Thing {
    /// What every thing stands on.
    pub const ROOM: Self = Self(u16::MAX);
    /// The most things of one sort.
    pub const MOST: usize = (1 << 14) - 1;

    pub fn new(sort: Sort, index: usize) -> Self {
        Self((sort as u16) << 14 | index as u16)
    }

    pub fn sort(self) -> Sort {
        [Sort::Speaker, Sort::Statement, Sort::Word, Sort::Letter][usize::from(self.0 >> 14)]
    }

    pub fn index(self) -> usize {
        usize::from(self.0) & Self::MOST
    }

    /// Its position among a gate's inputs, where it is one value of the variable in the given input.
    pub fn position(self, input: u32) -> u32 {
        input << 16 | u32::from(self.0)
    }

    /// The input and the thing that a position was made from.
    pub fn at_position(position: u32) -> (u32, Self) {
        (position >> 16, Self(position as u16))
    }
}

/// A node of some meaning, with a bit for each slot that it looks at.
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
        Instance {
            term: self,
            things: std::array::from_fn(|slot| if self.0 >> slot & 1 == 1 { things[slot] } else { Thing::ROOM }),
        }
    }

    pub fn said_by(self, statement: Thing, speaker: Thing) -> Instance {
        let mut things = [Thing::ROOM; SLOTS];
        (things[0], things[1]) = (statement, speaker);
        self.of(things)
    }
}

/// A term with a thing in each slot that it looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Instance {
    pub term: Term,
    pub things: [Thing; SLOTS],
}

impl Instance {
    pub fn get(self, operand: Operand) -> Thing {
        match operand {
            Operand::Room => Thing::ROOM,
            Operand::Slot(slot) => self.things[usize::from(slot)],
            Operand::Member(place) => Thing::new(Sort::Speaker, place.into()),
        }
    }

    pub fn part(self, part: Term) -> Self {
        part.of(self.things)
    }

    pub fn part_with(mut self, part: Term, slot: u8, thing: Thing) -> Self {
        self.things[usize::from(slot)] = thing;
        self.part(part)
    }
}

impl Hash for Instance {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let packed =
            self.things.iter().fold(u128::from(self.term.0), |packed, thing| packed << 16 | u128::from(thing.0));
        hasher.write_u128(packed);
    }
}

/// Something that holds or fails in each world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Atom {
    Always,
    /// The statement has this truth.
    Truth(Thing, bool),
    /// The speaker has statements, and all have this truth.
    Wholly(Thing, bool),
    /// The statement's truth equals its meaning.
    Tied(Thing),
    Holds(Instance),
    /// What an instance of "claims" asks about is among the things that its statement asserts.
    Asserted(Instance),
}
