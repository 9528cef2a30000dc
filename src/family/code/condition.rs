//! Side conditions: what a clue says of the code itself, with no guess.
//!
//! The terms of `phrasebooks/code-conditions.yaml` are spelt out, for a code of known length, into the small tree of
//! arithmetic that `rules/conditions.rs` takes.

mod parts;
mod places;
mod spell;

pub(super) use self::parts::Parts;
use self::spell::Speller;
use super::english;
use super::legend::wording::{Reason, WORDING, fill};
use super::symbols::Symbols;
use crate::base::diagnostic::{Diagnostic, Text};
use crate::language::meaning::Datum;
use crate::language::phrasebook::Phrasebook;

/// The phrasebook's kind for a whole condition.
pub(super) const KIND: &str = "condition";

/// One way to take a condition.
pub(super) struct Condition {
    /// The part that comes to 1 where it holds.
    pub part: u32,
    /// "digit 1 + digit 2 = 8".
    pub formula: String,
}

/// Why a condition that was parsed has no meaning for this lock.
enum Fault {
    NoSuchPlace,
    NoSuchDigit(i32),
    NotNumbers,
    /// It gives the code another length than the guesses have.
    OtherLength,
    TooMuchArithmetic,
    /// A user's phrase has put the terms together in a way that means nothing.
    NoShape,
}

impl Fault {
    fn in_words(&self) -> Reason {
        let faults = &WORDING.condition_faults;
        match self {
            Self::NoSuchPlace => faults.no_such_place.clone(),
            Self::NoSuchDigit(figure) => faults.no_such_digit.about(&figure.to_string()),
            Self::NotNumbers => faults.not_numbers.clone(),
            Self::OtherLength => faults.other_length.clone(),
            Self::TooMuchArithmetic => faults.too_much_arithmetic.clone(),
            Self::NoShape => faults.no_shape.clone(),
        }
    }
}

/// The senses of a condition and, if there are several, what to say should the other clues not make them agree.
pub(super) fn read(
    says: &Text,
    length: usize,
    symbols: &Symbols,
    parts: &mut Parts,
    book: &Phrasebook,
) -> Result<(Vec<Condition>, Option<Diagnostic>), Diagnostic> {
    let refuse = |Reason { label, help }| {
        Diagnostic::error("unreadable", "cannot read this clue").pointing(says, 0..says.text.len(), label).help(help)
    };
    let mut senses = Vec::<Condition>::new();
    for parse in english::parses(says, KIND, book)?.iter() {
        let sense = Speller::new(length, symbols, parts).whole(parse).map_err(|fault| refuse(fault.in_words()))?;
        if senses.iter().all(|known| known.part != sense.part) {
            senses.push(sense);
        }
    }
    if senses.len() == 1 {
        return Ok((senses, None));
    }
    let mut refusal = refuse(WORDING.condition_faults.several_senses.clone());
    for (index, sense) in senses.iter().enumerate() {
        let template = if index == 0 { &WORDING.first_sense } else { &WORDING.later_sense };
        refusal = refusal.note(fill(template, &[("sense", &sense.formula)]));
    }
    Ok((senses, Some(refusal)))
}

/// The parses of a sentence as a condition. It has none if it is not one.
pub(super) fn parses(sentence: &str, book: &Phrasebook) -> Vec<Datum> {
    book.kind(KIND).and_then(|kind| book.data(sentence, kind).ok()).map_or_else(Vec::new, |parses| parses.to_vec())
}

/// Whether a parse says only what holds of every code of this length: "the code has three digits".
pub(super) fn rules_nothing_out(parse: &Datum, length: usize) -> bool {
    match term(parse) {
        Ok(("also", parts)) => parts.iter().all(|part| rules_nothing_out(part, length)),
        Ok(("has_length", [Datum::Number(stated)])) => *stated == length as i32,
        Ok(("may_repeat" | "anything", _)) => true,
        _ => false,
    }
}

/// Whether a parse settles if the code may use a symbol twice.
pub(super) fn speaks_of_repeats(parse: &Datum) -> bool {
    term(parse)
        .is_ok_and(|(name, parts)| matches!(name, "may_repeat" | "all_differ") || parts.iter().any(speaks_of_repeats))
}

/// A term's name and arguments, as a pair so that a `match` can show both.
fn term(datum: &Datum) -> Result<(&str, &[Datum]), Fault> {
    match datum {
        Datum::Made(name, arguments) => Ok((name, arguments)),
        _ => Err(Fault::NoShape),
    }
}
