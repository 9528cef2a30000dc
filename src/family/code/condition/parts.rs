//! The arithmetic of a lock's conditions, as the input facts of `rules/conditions.rs`.

use std::collections::BTreeSet;

use super::Fault;
use crate::family::code::symbols::Symbols;
use crate::rules::conditions::{Combines, Constant, Digit, InputFacts, Operation, Worth};

/// The rules make a gate for each pair of values that two parts can have. This many take about a second.
const MAX_PAIRS: usize = 150_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Constant(i32),
    /// The symbol at a place, from 0.
    Digit(u8),
    Combined(Operation, u32, u32),
}

/// The parts of all of one lock's conditions. Equal parts are shared.
#[derive(Default)]
pub(in crate::family::code) struct Parts {
    parts: Vec<Part>,
    numbers: rustc_hash::FxHashMap<Part, u32>,
    /// The values that each part can have, by which the cost of the rules is known before they run.
    values: Vec<BTreeSet<i32>>,
    pairs: usize,
}

impl Parts {
    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    pub fn facts(&self, symbols: &Symbols) -> InputFacts<'static> {
        let mut rules = InputFacts::default();
        rules.extend((0..=u8::MAX).zip(symbols.worths()).map(|(symbol, value)| Worth(symbol, value)));
        for (&part, number) in self.parts.iter().zip(0..) {
            match part {
                Part::Constant(value) => rules.extend([Constant(number, value)]),
                Part::Digit(place) => rules.extend([Digit(number, place)]),
                Part::Combined(operation, left, right) => rules.extend([Combines(number, operation, left, right)]),
            }
        }
        rules
    }

    pub(super) fn get(&self, number: u32) -> Part {
        self.parts[number as usize]
    }

    /// The number of a part, which is added if it is new.
    pub(super) fn add(&mut self, part: Part, symbols: &Symbols) -> Result<u32, Fault> {
        if let Some(&number) = self.numbers.get(&part) {
            return Ok(number);
        }
        let values = match part {
            Part::Constant(value) => BTreeSet::from([value]),
            Part::Digit(_) => symbols.worths().into_iter().collect(),
            Part::Combined(operation, left, right) => self.results(operation, left, right)?,
        };
        let number = self.parts.len() as u32;
        self.parts.push(part);
        self.numbers.insert(part, number);
        self.values.push(values);
        Ok(number)
    }

    fn results(&mut self, operation: Operation, left: u32, right: u32) -> Result<BTreeSet<i32>, Fault> {
        let (left, right) = (&self.values[left as usize], &self.values[right as usize]);
        let pairs = self.pairs.saturating_add(left.len().saturating_mul(right.len()));
        if pairs > MAX_PAIRS {
            return Err(Fault::TooMuchArithmetic);
        }
        self.pairs = pairs;
        let mut results = BTreeSet::new();
        for &left in left {
            for &right in right {
                results.insert(operation.apply(left, right).ok_or(Fault::TooMuchArithmetic)?);
            }
        }
        Ok(results)
    }
}
