//! Grounds the side conditions of a code puzzle, such as "the digits add up to 8".
//!
//! A condition arrives as a tree of parts, each of which comes to a number. A comparison comes to 1 where it holds and
//! to 0 where it fails. `codes.rs` says what the code has at each place, and requires the whole tree to come to 1.

use super::codes::{Claim, PartNumber, PlaceNumber, Row, SymbolNumber};
use super::replayable;
use crate::logic::program::Operator;

/// A way to make one number of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Operation {
    Plus,
    Minus,
    /// The larger less the smaller.
    Distance,
    Times,
    Smaller,
    Larger,
    Equals,
    Exceeds,
    Remainder,
    /// The first is a multiple of the second. Only 0 is a multiple of 0.
    IsMultiple,
    /// The first is prime. The second is not looked at.
    IsPrime,
    /// The first is a square. The second is not looked at.
    IsSquare,
}

impl Operation {
    /// None if the result is too large, or is the remainder of a division by 0.
    pub fn apply(self, left: i32, right: i32) -> Option<i32> {
        match self {
            Self::Plus => left.checked_add(right),
            Self::Minus => left.checked_sub(right),
            Self::Distance => left.checked_sub(right)?.checked_abs(),
            Self::Times => left.checked_mul(right),
            Self::Smaller => Some(left.min(right)),
            Self::Larger => Some(left.max(right)),
            Self::Equals => Some((left == right).into()),
            Self::Exceeds => Some((left > right).into()),
            Self::Remainder => left.checked_rem(right),
            Self::IsMultiple => Some((left == 0 || left.checked_rem(right) == Some(0)).into()),
            Self::IsPrime => Some((left > 1 && (2..=left.isqrt()).all(|factor| left % factor != 0)).into()),
            Self::IsSquare => Some((left >= 0 && left.isqrt().pow(2) == left).into()),
        }
    }
}

replayable! {
    program conditions;

    // The part is this number.
    @input(meaning)
    pub struct Constant(part: u32 as PartNumber, value: i32);

    // The part is what the code's symbol there is worth.
    @input(meaning)
    pub struct Digit(part: u32 as PartNumber, place: u8 as PlaceNumber);

    // The part is made of two others.
    @input(meaning)
    pub struct Combines(part: u32 as PartNumber, operation: Operation, left: u32 as PartNumber, right: u32 as PartNumber);

    // The number that a symbol stands for.
    @input(text)
    pub struct Worth(symbol: u8 as SymbolNumber, value: i32);

    // The part comes to this for some values of its own parts.
    @output
    pub struct MayComeTo(part: u32 as PartNumber, value: i32);

    // These values of its two parts give that result.
    @output
    pub struct Way(part: u32 as PartNumber, left: i32, right: i32, result: i32);

    // It holds or fails by this operator over its inputs.
    @output
    pub struct Gate(claim: Claim, operator: Operator);

    // One input of a gate.
    @output
    pub struct Feeds(claim: Claim, input: Claim, weight: i32);

    #[rule("may-be-constant", "a number has one value.")]
    MayComeTo(part, value) <-
        Constant(part, value);

    #[rule("may-be-digit", "a digit may be worth as much as any symbol.")]
    MayComeTo(part, value) <-
        Digit(part, _),
        Worth(_, value);

    #[rule("way", "any value of one part may meet any value of the other.")]
    Way(part, left_value, right_value, result) <-
        Combines(part, operation, left, right),
        MayComeTo(left, left_value),
        MayComeTo(right, right_value),
        let Some(result) = operation.apply(left_value, right_value);

    #[rule("may-be-result", "a combination may come to the result of any way.")]
    MayComeTo(part, result) <-
        Way(part, _, _, result);

    #[rule("is-constant", "a number always comes to itself.")]
    Gate(Claim::ComesTo(part, value), Operator::All) <-
        Constant(part, value);

    #[rule("comes-to", "any other part comes to a value if it does so in some way.")]
    Gate(Claim::ComesTo(part, value), Operator::Any) <-
        MayComeTo(part, value),
        !Constant(part, _);

    #[rule("comes-to-digit", "a digit does when the code has that symbol there.")]
    Feeds(Claim::ComesTo(part, value), Claim::Has(Row::Code, place, symbol), 1) <-
        Digit(part, place),
        Worth(symbol, value);

    #[rule("comes-to-result", "a combination does when its parts have values that give that result.")]
    Feeds(Claim::ComesTo(part, result), Claim::PartsAre(part, left_value, right_value), 1) <-
        Way(part, left_value, right_value, result);

    #[rule("parts-are", "its parts have those values when two things hold.")]
    Gate(Claim::PartsAre(part, left_value, right_value), Operator::All) <-
        Way(part, left_value, right_value, _);

    #[rule("parts-are-each", "each part comes to its own value.")]
    Feeds(Claim::PartsAre(part, left_value, right_value), input, 1) <-
        Way(part, left_value, right_value, _),
        Combines(part, _, left, right),
        for input in [Claim::ComesTo(left, left_value), Claim::ComesTo(right, right_value)];
}
