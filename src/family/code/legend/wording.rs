//! The templates of `phrasebooks/code-wording.yaml`, which shows the blanks of each.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::base::yaml;
use crate::family::code::symbols::{Alphabet, MAX_PLACES, Symbols};
use crate::language::phrasebook::words::Words;
use crate::rules::codes::{Pegs, Row};

/// Loaded on first use, so a puzzle with plain clues that is only solved never pays for it.
pub(crate) static WORDING: LazyLock<Wording> =
    LazyLock::new(|| yaml::built_in(include_str!("../../../../phrasebooks/code-wording.yaml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Wording {
    pub and: String,
    pub or: String,
    nouns: Nouns,
    ordinals: [String; MAX_PLACES],
    pegs: PegNames,
    pub clue_name: String,
    pub clue_with_guess: String,
    pub no_repeats_name: String,
    pub no_repeats: String,
    pub counting_name: String,
    pub counting: String,
    code_place_is: ByTruth,
    guess_place_is: ByTruth,
    pub count_is: ByTruth,
    pub code_contains: ByTruth,
    pub symbol_is: ByTruth,
    count: String,
    pub amounts: Amounts,
    pub open_symbol: String,
    pub between_senses: String,
    pub first_sense: String,
    pub later_sense: String,
    pub code_is: String,
    pub guess_is: String,
    pub code_heading: String,
    pub doubts: Doubts,
    pub faults: Faults,
    pub formulas: Formulas,
    pub condition_faults: ConditionFaults,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Formulas {
    pub anything: String,
    pub all_differ: String,
    pub largest: String,
    pub smallest: String,
    pub count: String,
    pub multiple: String,
    pub odd: String,
    pub prime: String,
    pub square: String,
    pub not: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ConditionFaults {
    pub several_senses: Reason,
    pub no_such_place: Reason,
    pub no_such_digit: Reason,
    pub not_numbers: Reason,
    pub other_length: Reason,
    pub too_much_arithmetic: Reason,
    pub no_shape: Reason,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Nouns {
    digits: String,
    letters: String,
    others: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PegNames {
    placed: String,
    misplaced: String,
    correct: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Amounts {
    pub any: String,
    pub at_least: String,
    pub at_most: String,
    pub between: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Doubts {
    pub besides: Reason,
    pub figure_is_symbol: Reason,
    pub figure_is_place: Reason,
    pub correct_is_placed: Reason,
    pub unplaced_is_correct: Reason,
    pub others_are_wrong: Reason,
    pub each_is_misplaced: Reason,
    pub not_all: Reason,
    pub none_is_correct: Reason,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Faults {
    pub inconsistent: Reason,
    pub no_shape: Reason,
    pub mixed: Reason,
    pub says_nothing: Reason,
    pub no_such_place: Reason,
    pub no_such_symbol: Reason,
    pub not_in_guess: Reason,
    pub repeated: Reason,
    pub unknown_symbol: Reason,
}

/// Why a clue is refused.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Reason {
    /// It stands under the clue.
    pub label: String,
    /// A next step.
    pub help: String,
}

/// A clause and its denial.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ByTruth {
    pub holds: String,
    pub fails: String,
}

impl Wording {
    /// What one of the symbols is called: "digit".
    pub(in crate::family::code) fn noun(&self, symbols: &Symbols) -> &str {
        match symbols.alphabet() {
            Alphabet::Digits => &self.nouns.digits,
            Alphabet::Letters => &self.nouns.letters,
            Alphabet::Other => &self.nouns.others,
        }
    }

    pub fn pegs(&self, pegs: Pegs) -> &str {
        match pegs {
            Pegs::Placed => &self.pegs.placed,
            Pegs::Misplaced => &self.pegs.misplaced,
            Pegs::Correct => &self.pegs.correct,
        }
    }

    /// "2 placed", "at least 1 correct".
    pub fn count(&self, amount: &str, pegs: Pegs) -> String {
        fill(&self.count, &[("amount", amount), ("pegs", self.pegs(pegs))])
    }

    /// "second". `place` counts from 0.
    pub fn nth(&self, place: u8) -> String {
        self.ordinals[usize::from(place)].clone()
    }

    /// "the second digit is 3 or 4", "the first letter of guess 2 is not B". `place` counts from 0.
    pub fn place_is(&self, row: Row, place: u8, noun: &str, symbols: &str, holds: bool) -> String {
        let (templates, clue) = match row {
            Row::Code => (&self.code_place_is, String::new()),
            Row::Guess(clue) => (&self.guess_place_is, (clue + 1).to_string()),
        };
        let nth = &self.ordinals[usize::from(place)];
        fill(templates.of(holds), &[("nth", nth), ("noun", noun), ("clue", &clue), ("symbols", symbols)])
    }
}

impl Reason {
    /// The same with the blank `{symbol}` filled.
    pub fn about(&self, symbol: &str) -> Self {
        Self { label: fill(&self.label, &[("symbol", symbol)]), help: self.help.clone() }
    }
}

impl ByTruth {
    pub fn of(&self, holds: bool) -> &str {
        if holds { &self.holds } else { &self.fails }
    }
}

/// A template with its blanks filled. A filler is never searched for blanks, so a symbol may be called `{noun}`.
pub(crate) fn fill(template: &str, fillers: &[(&str, &str)]) -> String {
    Words::default().fill(template, fillers)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_file_loads() {
        assert_eq!(WORDING.count("2", Pegs::Placed), "2 placed");
    }

    #[test]
    fn a_symbol_that_looks_like_a_blank_is_left_as_it_is() {
        let clause = WORDING.place_is(Row::Guess(1), 0, "symbol", "{nth} or {symbols}", true);
        assert_eq!(clause, "the first symbol of guess 2 is {nth} or {symbols}");
    }
}
