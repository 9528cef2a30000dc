//! Works out whether each variable is a box, a statement, a word or a letter, from what is said of it.

use super::claim::Thing;
use super::{Fault, Measure, Sort, Test};

// A set of sorts has a bit for each, from the largest thing to the smallest.
const SPEAKER: u8 = 1;
const STATEMENT: u8 = 2;
const WORD: u8 = 4;
const LETTER: u8 = 8;
const ANY: u8 = 15;

pub(super) struct Sorts {
    /// For each variable, a bit for each sort that it may still be.
    possible: Vec<u8>,
    /// Pairs that must be of one sort.
    alike: Vec<(Thing, Thing)>,
    /// Each part, and the whole that it stands on.
    parts: Vec<(Thing, Thing)>,
}

impl Sorts {
    pub fn new(variables: usize) -> Self {
        Self { possible: vec![ANY; variables], alike: Vec::new(), parts: Vec::new() }
    }

    pub fn require(&mut self, thing: Thing, sort: Sort) -> Result<(), Fault> {
        self.narrow(thing, 1 << sort as u8).map(drop)
    }

    pub fn measured(&mut self, measure: Measure, thing: Thing) -> Result<(), Fault> {
        let allowed = match measure {
            Measure::Place => ANY,
            Measure::Length => WORD,
            Measure::Row | Measure::Column => SPEAKER,
        };
        self.narrow(thing, allowed).map(drop)
    }

    pub fn tested(&mut self, test: Test<&str>, first: Thing, second: Thing) -> Result<(), Fault> {
        let (of_first, of_second) = match test {
            Test::True | Test::False => (SPEAKER | STATEMENT, ANY),
            Test::Holds(_) | Test::Role(_) | Test::Trait(_) => (SPEAKER, ANY),
            Test::Earlier(_) | Test::Steps(..) | Test::Adjoins | Test::Clockwise | Test::Opposite => (SPEAKER, SPEAKER),
            Test::Value(..) => (ANY, ANY),
            Test::Spelled(_) | Test::InClass(_) => (WORD | LETTER, ANY),
            Test::Longest | Test::Shortest | Test::Ending(_) => (WORD, ANY),
            Test::Names => (WORD, SPEAKER),
            Test::Locates | Test::TrueIfReplaced(..) => (STATEMENT, ANY),
            Test::SameText => (STATEMENT | WORD | LETTER, ANY),
            Test::Same | Test::Apart | Test::On | Test::Before | Test::JustBefore | Test::Last | Test::Elsewhere => {
                (ANY, ANY)
            }
        };
        match test {
            Test::Same | Test::Before | Test::JustBefore | Test::SameText => self.alike.push((first, second)),
            Test::On => self.parts.push((first, second)),
            _ => {}
        }
        self.narrow(first, of_first)?;
        self.narrow(second, of_second).map(drop)
    }

    /// Narrows the sorts by the pairs that were noted, until nothing changes.
    pub fn settle(&mut self) -> Result<(), Fault> {
        let alike = std::mem::take(&mut self.alike);
        let parts = std::mem::take(&mut self.parts);
        let mut changed = true;
        while changed {
            changed = false;
            for &(first, second) in &alike {
                changed |= self.narrow(first, self.bits(second))?;
                changed |= self.narrow(second, self.bits(first))?;
            }
            for &(part, whole) in &parts {
                let smaller_than_whole = ANY << (self.bits(whole).trailing_zeros() + 1);
                changed |= self.narrow(part, smaller_than_whole)?;
                let larger_than_part = (1 << self.bits(part).ilog2()) - 1;
                changed |= self.narrow(whole, larger_than_part)?;
            }
        }
        Ok(())
    }

    pub fn of(&self, thing: Thing) -> Result<Sort, Fault> {
        match self.bits(thing) {
            SPEAKER => Ok(Sort::Speaker),
            STATEMENT => Ok(Sort::Statement),
            WORD => Ok(Sort::Word),
            LETTER => Ok(Sort::Letter),
            _ => Err(Fault::MixedSorts),
        }
    }

    fn bits(&self, thing: Thing) -> u8 {
        match thing {
            Thing::Variable(variable) => self.possible[variable],
            Thing::Member(_) | Thing::ThisBox => SPEAKER,
            Thing::ThisStatement => STATEMENT,
            Thing::Room | Thing::It | Thing::Anchor => ANY,
        }
    }

    /// Returns whether it ruled anything out.
    fn narrow(&mut self, thing: Thing, allowed: u8) -> Result<bool, Fault> {
        let before = self.bits(thing);
        let left = before & allowed;
        if left == 0 {
            return Err(Fault::MixedSorts);
        }
        let Thing::Variable(variable) = thing else { return Ok(false) };
        self.possible[variable] = left;
        Ok(left != before)
    }
}
