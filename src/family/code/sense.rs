//! What a clue says of the code: bounds on its pegs, and which of the symbols that it names are placed or used.

use std::collections::BTreeMap;

use super::board::Score;
use super::legend::wording::{WORDING, fill};
use super::symbols::Symbols;
use crate::base::words::joined;
use crate::rules::codes::{Pegs, Row};

/// One way to take a clue. All its parts hold together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Sense {
    pub counts: Counts,
    /// By place, whether the guess agrees with the code there.
    pub placed: BTreeMap<u8, bool>,
    /// By symbol, whether it is in the code.
    pub used: BTreeMap<u8, bool>,
}

/// Bounds on each kind of peg. A count that is left out may be any number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Counts {
    pub placed: Option<Bounds>,
    pub misplaced: Option<Bounds>,
    pub correct: Option<Bounds>,
}

/// The least and the most that a count may be. Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub least: u32,
    pub most: u32,
}

impl Sense {
    /// The same as exact counts, if it says no more than those can.
    pub fn as_score(&self) -> Option<Score> {
        let is_exact = self.counts.stated().all(|(_, bounds)| bounds.exact().is_some());
        if !is_exact || !self.placed.is_empty() || !self.used.is_empty() {
            return None;
        }
        let exact = |bounds: Option<Bounds>| bounds.and_then(Bounds::exact);
        let Counts { placed, misplaced, correct } = self.counts;
        Some(Score { placed: exact(placed), misplaced: exact(misplaced), correct: exact(correct) })
    }

    /// "1 correct, the code contains 3, the third digit is not 3".
    pub fn in_words(&self, guess: &[Option<u8>], symbols: &Symbols) -> String {
        let mut present = Vec::new();
        let mut absent = Vec::new();
        for (&symbol, &is_used) in &self.used {
            let list = if is_used { &mut present } else { &mut absent };
            list.push(symbols.name(symbol).to_owned());
        }

        let mut clauses = Vec::new();
        if self.counts != Counts::default() {
            clauses.push(self.counts.in_words(guess.len() as u32));
        }
        if !present.is_empty() {
            clauses.push(fill(&WORDING.code_contains.holds, &[("symbols", &joined(present, &WORDING.and))]));
        }
        for (&place, &holds) in &self.placed {
            let symbol = match guess[usize::from(place)] {
                Some(symbol) => symbols.name(symbol),
                None => &WORDING.open_symbol,
            };
            clauses.push(WORDING.place_is(Row::Code, place, WORDING.noun(symbols), symbol, holds));
        }
        if !absent.is_empty() {
            clauses.push(fill(&WORDING.code_contains.fails, &[("symbols", &joined(absent, &WORDING.or))]));
        }
        clauses.join(", ")
    }
}

impl Counts {
    /// The counts that are not left out.
    pub fn stated(self) -> impl Iterator<Item = (Pegs, Bounds)> {
        let all = [(Pegs::Placed, self.placed), (Pegs::Misplaced, self.misplaced), (Pegs::Correct, self.correct)];
        all.into_iter().filter_map(|(pegs, bounds)| Some((pegs, bounds?)))
    }

    /// Whether the placed and misplaced counts of a score lie within their bounds.
    pub fn allows(self, score: Score) -> bool {
        admits(self.placed, score.placed) && admits(self.misplaced, score.misplaced)
    }

    /// Each pair of placed and misplaced counts that fits the bounds, in a row of so many places.
    pub fn pairs(self, places: u32) -> Vec<(u32, u32)> {
        let mut pairs = Vec::new();
        for placed in 0..=places {
            for misplaced in 0..=places - placed {
                if admits(self.placed, Some(placed))
                    && admits(self.misplaced, Some(misplaced))
                    && admits(self.correct, Some(placed + misplaced))
                {
                    pairs.push((placed, misplaced));
                }
            }
        }
        pairs
    }

    /// "1 placed, any number misplaced".
    pub fn in_words(self, places: u32) -> String {
        let part = |(pegs, bounds): (Pegs, Bounds)| WORDING.count(&bounds.in_words(places), pegs);
        let mut parts: Vec<_> = self.stated().map(part).collect();
        // Most clues report all their pegs, so say when one does not.
        match (self.placed, self.misplaced, self.correct) {
            (Some(_), None, None) => parts.push(WORDING.count(&WORDING.amounts.any, Pegs::Misplaced)),
            (None, Some(_), None) => parts.insert(0, WORDING.count(&WORDING.amounts.any, Pegs::Placed)),
            _ => {}
        }
        parts.join(", ")
    }
}

impl From<Score> for Counts {
    fn from(score: Score) -> Self {
        Self {
            placed: score.placed.map(Bounds::exactly),
            misplaced: score.misplaced.map(Bounds::exactly),
            correct: score.correct.map(Bounds::exactly),
        }
    }
}

impl Bounds {
    pub fn exactly(count: u32) -> Self {
        Self { least: count, most: count }
    }

    pub fn exact(self) -> Option<u32> {
        (self.least == self.most).then_some(self.least)
    }

    fn in_words(self, places: u32) -> String {
        let Self { least, most } = self;
        if least == most {
            return least.to_string();
        }
        let template = if most >= places {
            &WORDING.amounts.at_least
        } else if least == 0 {
            &WORDING.amounts.at_most
        } else {
            &WORDING.amounts.between
        };
        fill(template, &[("least", &least.to_string()), ("most", &most.to_string())])
    }
}

/// Whether a count lies within bounds. It does if either is left out.
fn admits(bounds: Option<Bounds>, count: Option<u32>) -> bool {
    match (bounds, count) {
        (Some(bounds), Some(count)) => (bounds.least..=bounds.most).contains(&count),
        _ => true,
    }
}
