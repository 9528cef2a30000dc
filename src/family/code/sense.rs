//! What a clue says of the code: bounds on its pegs, and which of the symbols that it names are placed or used.

use std::collections::BTreeMap;

use super::board::Score;
use super::symbols::Symbols;
use crate::base::words::{joined, ordinal};
use crate::rules::codes::Pegs;

/// One way to take a clue. All its parts hold together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Sense {
    pub counts: Counts,
    /// By place, whether the guess agrees with the code there.
    pub placed: BTreeMap<u8, bool>,
    /// By symbol, whether it is in the code.
    pub used: BTreeMap<u8, bool>,
}

/// A count that is left out may be any number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Counts {
    pub placed: Option<Bounds>,
    pub misplaced: Option<Bounds>,
    pub correct: Option<Bounds>,
}

/// Both ends are included.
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

    pub fn in_words(&self, guess: &[Option<u8>], symbols: &Symbols) -> String {
        let name = |symbol: u8| symbols.names[usize::from(symbol)].clone();
        let mut clauses = Vec::new();
        if self.counts != Counts::default() {
            clauses.push(self.counts.in_words(guess.len() as u32));
        }
        let with_use =
            |wanted: bool| self.used.iter().filter(move |entry| *entry.1 == wanted).map(|entry| name(*entry.0));
        if with_use(true).next().is_some() {
            clauses.push(format!("the code contains {}", joined(with_use(true), "and")));
        }
        for (&place, &holds) in &self.placed {
            let symbol = guess[usize::from(place)].map_or("the one guessed".to_owned(), name);
            let not = if holds { "" } else { "not " };
            clauses.push(format!("the {} {} is {not}{symbol}", ordinal(usize::from(place) + 1), symbols.noun()));
        }
        if with_use(false).next().is_some() {
            clauses.push(format!("the code has no {}", joined(with_use(false), "or")));
        }
        clauses.join(", ")
    }
}

impl Counts {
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

    pub fn in_words(self, places: u32) -> String {
        let part = |(pegs, bounds): (Pegs, Bounds)| format!("{} {}", bounds.in_words(places), name(pegs));
        let mut parts: Vec<_> = self.stated().map(part).collect();
        // Most clues report all their pegs, so say when one does not.
        match (self.placed, self.misplaced, self.correct) {
            (Some(_), None, None) => parts.push("any number misplaced".into()),
            (None, Some(_), None) => parts.insert(0, "any number placed".into()),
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
            least.to_string()
        } else if most >= places {
            format!("at least {least}")
        } else if least == 0 {
            format!("at most {most}")
        } else {
            format!("{least} to {most}")
        }
    }
}

pub(super) fn name(pegs: Pegs) -> &'static str {
    ["placed", "misplaced", "correct"][pegs as usize]
}

fn admits(bounds: Option<Bounds>, count: Option<u32>) -> bool {
    bounds.zip(count).is_none_or(|(bounds, count)| (bounds.least..=bounds.most).contains(&count))
}
