//! Grounds a code puzzle: counts the pegs that each guess earns, and ties them to what was said of it.
//!
//! The code and the guesses are all rows of symbols, any of which may be unknown, so the rules run in every direction.
//!
//! A clue that gives exact counts arrives as `says`. One that gives a bound, names a symbol, or can be taken in several
//! ways arrives as senses, each with what it demands.

use super::replayable;
use crate::logic::program::{ChoiceId, Label, Operator};

/// The rule that the code uses no symbol twice.
pub(crate) const NO_REPEATS: Label = Label::Rule(0);
/// The rule that a count left out is the one that the guess earns.
pub(crate) const PEG_COUNTING: Label = Label::Rule(1);

/// A clue, from 0.
pub(crate) struct ClueNumber(pub u32);

/// One of the ways to take a clue, from 0.
pub(crate) struct SenseNumber(pub u8);

/// A place in a row, from 0.
pub(crate) struct PlaceNumber(pub u8);

/// One of the puzzle's symbols, from 0.
pub(crate) struct SymbolNumber(pub u8);

/// A part of a side condition, from 0.
pub(crate) struct PartNumber(pub u32);

/// A row of symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Row {
    Code,
    /// A clue's guess, from 0.
    Guess(u32),
}

/// A kind of count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Pegs {
    /// Right, and in the right place.
    Placed,
    /// Right, but in the wrong place.
    Misplaced,
    /// Right, wherever they stand.
    Correct,
}

/// Something that holds or fails for each code. Clues, senses, places and symbols are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Claim {
    /// A row has, at a place, a symbol.
    Has(Row, u8, u8),
    /// A row uses a symbol at least so many times.
    Uses(Row, u8, u8),
    /// A guess and the code both have, at a place, a symbol.
    BothHave(u32, u8, u8),
    /// A guess agrees with the code at a place.
    Agrees(u32, u8),
    /// A guess and the code both use a symbol at least so many times.
    BothUse(u32, u8, u8),
    /// A guess earns exactly so many pegs of a kind.
    Earns(u32, Pegs, u8),
    /// A count that was left out is this number.
    FilledIn(u32, Pegs, u8),
    /// It is this number, and the guess earns that.
    FilledInRightly(u32, Pegs, u8),
    /// It is what the guess earns.
    Derived(u32, Pegs),
    /// The code uses no symbol twice.
    Distinct,
    /// A guess earns at least so many pegs of a kind.
    Reaches(u32, Pegs, u8),
    /// Nothing holds that a clue, in one of its senses, denies.
    Avoids(u32, u8),
    /// A clue is true in one of its senses.
    Fits(u32, u8),
    /// A clue is true in some sense.
    FitsSome(u32),
    /// A clue is true in every sense.
    FitsAll(u32),
    /// A part of a side condition comes to this number.
    ComesTo(u32, i32),
    /// The two parts that a part is made of come to these numbers.
    PartsAre(u32, i32, i32),
}

replayable! {
    program codes;

    // The code or a guess has this symbol.
    @input(text)
    pub struct Written(row: Row, place: u8 as PlaceNumber, symbol: u8 as SymbolNumber);

    // The symbol there is to be found.
    @input
    pub struct Unknown(row: Row, place: u8 as PlaceNumber, choice: ChoiceId);

    // One of the symbols.
    @input(text)
    pub struct Symbol(symbol: u8 as SymbolNumber);

    // The length of the code.
    @input(text)
    pub struct Length(places: u8);

    // Whether the code may use a symbol twice.
    @input(text)
    pub struct Repeats(allowed: bool);

    // An exact count that the clue gives.
    @input(text)
    pub struct Says(clue: u32 as ClueNumber, pegs: Pegs, count: u8);

    // The count is to be derived.
    @input
    pub struct LeftOut(clue: u32 as ClueNumber, pegs: Pegs, choice: ChoiceId);

    // One way to take a clue that is more than exact counts.
    @input(text)
    pub struct Sense(clue: u32 as ClueNumber, sense: u8 as SenseNumber);

    // In this sense, the count lies within these bounds.
    @input(text)
    pub struct SaysBetween(clue: u32 as ClueNumber, sense: u8 as SenseNumber, pegs: Pegs, least: u8, most: u8);

    // The guess's symbol there is placed, or is not.
    @input(text)
    pub struct SaysPlaced(clue: u32 as ClueNumber, sense: u8 as SenseNumber, place: u8 as PlaceNumber, holds: bool);

    // The symbol is in the code, or is not.
    @input(text)
    pub struct SaysUsed(clue: u32 as ClueNumber, sense: u8 as SenseNumber, symbol: u8 as SymbolNumber, holds: bool);

    // In this sense the clue is a side condition, whose tree ends in this part.
    @input(text)
    pub struct SaysHolds(clue: u32 as ClueNumber, sense: u8 as SenseNumber, part: u32 as PartNumber);

    // The row may have the symbol there.
    @output
    pub struct MayHave(row: Row, place: u8 as PlaceNumber, symbol: u8 as SymbolNumber);

    // The guess may use the symbol so many times.
    @output
    pub struct MayUse(row: Row, symbol: u8 as SymbolNumber, times: u8);

    // The guess and the code may both have it there.
    @output
    pub struct MayAgree(clue: u32 as ClueNumber, place: u8 as PlaceNumber, symbol: u8 as SymbolNumber);

    // They may both use it so many times.
    @output
    pub struct MayShare(clue: u32 as ClueNumber, symbol: u8 as SymbolNumber, times: u8);

    // Some rule asks whether the row uses the symbol so many times.
    @output
    pub struct Watched(row: Row, symbol: u8 as SymbolNumber, times: u8);

    // What the clue comes to.
    @output
    pub struct Scores(clue: u32 as ClueNumber, pegs: Pegs, count: u8);

    // Some rule asks whether the guess earns so many.
    @output
    pub struct Counted(clue: u32 as ClueNumber, pegs: Pegs, count: u8);

    // Where the claim holds, it adds the weight to the count.
    @output
    pub struct Peg(clue: u32 as ClueNumber, pegs: Pegs, claim: Claim, weight: i32);

    // In this sense the clue needs the claim to hold, or to fail.
    @output
    pub struct Demands(clue: u32 as ClueNumber, sense: u8 as SenseNumber, claim: Claim, holds: bool);

    // It holds or fails by this operator over its inputs.
    @output
    pub struct Gate(claim: Claim, operator: Operator);

    // One input of a gate.
    @output
    pub struct Feeds(claim: Claim, input: Claim, weight: i32);

    // The gate holds in every world.
    @output
    pub struct Required(label: Label, claim: Claim);

    #[rule("may-have-written", "a place that is written has that symbol alone.")]
    MayHave(row, place, symbol) <-
        Written(row, place, symbol);

    #[rule("may-have-any", "an unknown place may have any symbol.")]
    MayHave(row, place, symbol) <-
        Unknown(row, place, _),
        Symbol(symbol);

    #[rule("has-written", "a row has what is written in it.")]
    Gate(Claim::Has(row, place, symbol), Operator::All) <-
        Written(row, place, symbol);

    #[rule("has-chosen", "an unknown place has whichever symbol its choice takes.")]
    Gate(Claim::Has(row, place, symbol), Operator::Takes { choice, value: symbol.into() }) <-
        Unknown(row, place, choice),
        Symbol(symbol);

    #[rule("may-agree", "a guess can agree with the code only on a symbol that both may have at that place.")]
    MayAgree(clue, place, symbol) <-
        MayHave(row, place, symbol),
        let Row::Guess(clue) = row,
        MayHave(Row::Code, place, symbol);

    #[rule("both-have", "they both have a symbol there when each has it.")]
    Gate(Claim::BothHave(clue, place, symbol), Operator::All) <-
        MayAgree(clue, place, symbol);

    #[rule("both-have-rows", "the two are the guess and the code.")]
    Feeds(Claim::BothHave(clue, place, symbol), Claim::Has(row, place, symbol), 1) <-
        MayAgree(clue, place, symbol),
        for row in [Row::Code, Row::Guess(clue)];

    #[rule("agrees", "they agree at a place when they both have some symbol there.")]
    Gate(Claim::Agrees(clue, place), Operator::Any) <-
        MayAgree(clue, place, _);

    #[rule("agrees-symbols", "any symbol will do.")]
    Feeds(Claim::Agrees(clue, place), Claim::BothHave(clue, place, symbol), 1) <-
        MayAgree(clue, place, symbol);

    #[rule("may-use-once", "a guess may use a symbol that it may have somewhere.")]
    MayUse(row, symbol, 1) <-
        MayHave(row, _, symbol),
        (row != Row::Code);

    #[rule("may-use-again", "if it may have the symbol at two places, it may use it any number of times.")]
    MayUse(row, symbol, times) <-
        MayHave(row, place, symbol),
        (row != Row::Code),
        MayHave(row, other_place, symbol),
        (place < other_place),
        Length(places),
        for times in 2..=places;

    #[rule("may-share", "each use of a symbol in a guess may be matched by a use in the code.")]
    MayShare(clue, symbol, times) <-
        MayUse(row, symbol, times),
        let Row::Guess(clue) = row;

    #[rule("watched-shared", "that asks how often the guess and the code use the symbol.")]
    Watched(row, symbol, times) <-
        MayShare(clue, symbol, times),
        for row in [Row::Code, Row::Guess(clue)];

    #[rule("watched-twice", "a ban on repeats asks whether the code uses a symbol twice.")]
    Watched(Row::Code, symbol, 2) <-
        Repeats(false),
        Symbol(symbol);

    #[rule("uses", "a row uses a symbol so many times when at least so many places have it.")]
    Gate(Claim::Uses(row, symbol, times), Operator::AtLeast(times.into())) <-
        Watched(row, symbol, times);

    #[rule("uses-places", "every place that may have it counts.")]
    Feeds(Claim::Uses(row, symbol, times), Claim::Has(row, place, symbol), 1) <-
        Watched(row, symbol, times),
        MayHave(row, place, symbol);

    #[rule("both-use", "the nth use of a symbol is matched when each row has an nth use.")]
    Gate(Claim::BothUse(clue, symbol, times), Operator::All) <-
        MayShare(clue, symbol, times);

    #[rule("both-use-rows", "the two are the guess and the code.")]
    Feeds(Claim::BothUse(clue, symbol, times), Claim::Uses(row, symbol, times), 1) <-
        MayShare(clue, symbol, times),
        for row in [Row::Code, Row::Guess(clue)];

    #[rule("peg-placed", "each place of agreement earns a placed peg, which is then not a misplaced one.")]
    Peg(clue, pegs, Claim::Agrees(clue, place), weight) <-
        MayAgree(clue, place, _),
        for (pegs, weight) in [(Pegs::Placed, 1), (Pegs::Misplaced, -1)];

    #[rule("peg-correct", "each matched use of a symbol is correct, and is misplaced unless it is placed.")]
    Peg(clue, pegs, Claim::BothUse(clue, symbol, times), 1) <-
        MayShare(clue, symbol, times),
        for pegs in [Pegs::Correct, Pegs::Misplaced];

    #[rule("scores-said", "a count of placed or correct symbols stands as it is said.")]
    Scores(clue, pegs, count) <-
        Says(clue, pegs, count),
        (pegs != Pegs::Misplaced);

    #[rule("scores-sum", "placed and misplaced add up to correct, which is the simpler thing to count.")]
    Scores(clue, Pegs::Correct, placed + misplaced) <-
        Says(clue, Pegs::Misplaced, misplaced),
        Says(clue, Pegs::Placed, placed);

    #[rule("scores-misplaced", "with nothing to add it to, a count of misplaced symbols stands as it is said.")]
    Scores(clue, Pegs::Misplaced, misplaced) <-
        Says(clue, Pegs::Misplaced, misplaced),
        !Says(clue, Pegs::Placed, _);

    #[rule("counted-said", "a clue asks whether the guess earns its score.")]
    Counted(clue, pegs, count) <-
        Scores(clue, pegs, count);

    #[rule("counted-left-out", "a count that was left out may be any number.")]
    Counted(clue, pegs, count) <-
        LeftOut(clue, pegs, _),
        Length(places),
        for count in 0..=places;

    #[rule("earns", "a count is exact.")]
    Gate(Claim::Earns(clue, pegs, count), Operator::Exactly(count.into())) <-
        Counted(clue, pegs, count);

    #[rule("earns-pegs", "it adds up the guess's pegs of that kind.")]
    Feeds(Claim::Earns(clue, pegs, count), claim, weight) <-
        Counted(clue, pegs, count),
        Peg(clue, pegs, claim, weight);

    #[rule("clue-required", "every clue is true.")]
    Required(Label::Clue(clue as usize), Claim::Earns(clue, pegs, count)) <-
        Scores(clue, pegs, count);

    #[rule("demands-least", "a lower bound is reached.")]
    Demands(clue, sense, Claim::Reaches(clue, pegs, least), true) <-
        SaysBetween(clue, sense, pegs, least, _),
        (least > 0);

    #[rule("demands-most", "an upper bound is not passed.")]
    Demands(clue, sense, Claim::Reaches(clue, pegs, most + 1), false) <-
        SaysBetween(clue, sense, pegs, _, most),
        Length(places),
        (most < places);

    #[rule("demands-placed", "a symbol is placed when the guess agrees with the code there.")]
    Demands(clue, sense, Claim::Agrees(clue, place), holds) <-
        SaysPlaced(clue, sense, place, holds);

    #[rule("demands-used", "a symbol is in the code when the code uses it at least once.")]
    Demands(clue, sense, Claim::Uses(Row::Code, symbol, 1), holds) <-
        SaysUsed(clue, sense, symbol, holds);

    #[rule("demands-condition", "a side condition holds when it comes to 1.")]
    Demands(clue, sense, Claim::ComesTo(part, 1), true) <-
        SaysHolds(clue, sense, part);

    #[rule("watched-named", "that is asked even of a symbol that no guess has.")]
    Watched(Row::Code, symbol, 1) <-
        SaysUsed(_, _, symbol, _);

    #[rule("reaches", "a bound is a count that may be passed.")]
    Gate(claim, Operator::AtLeast(count.into())) <-
        Demands(_, _, claim, _),
        let Claim::Reaches(_, _, count) = claim;

    #[rule("reaches-pegs", "it adds up the guess's pegs of that kind.")]
    Feeds(claim, peg, weight) <-
        Demands(clue, _, claim, _),
        let Claim::Reaches(_, kind, _) = claim,
        Peg(clue, pegs, peg, weight),
        (pegs == kind);

    #[rule("avoids", "a sense may deny some claims, and then none of them holds.")]
    Gate(Claim::Avoids(clue, sense), Operator::None) <-
        Sense(clue, sense);

    #[rule("avoids-denied", "those are the claims that it needs to fail.")]
    Feeds(Claim::Avoids(clue, sense), claim, 1) <-
        Demands(clue, sense, claim, false);

    #[rule("fits", "a clue is true in a sense when all that the sense demands is so.")]
    Gate(Claim::Fits(clue, sense), Operator::All) <-
        Sense(clue, sense);

    #[rule("fits-affirmed", "each claim that it needs to hold does.")]
    Feeds(Claim::Fits(clue, sense), claim, 1) <-
        Demands(clue, sense, claim, true);

    #[rule("fits-avoids", "and what it denies is avoided.")]
    Feeds(Claim::Fits(clue, sense), Claim::Avoids(clue, sense), 1) <-
        Sense(clue, sense);

    #[rule("fits-some", "a code may fit a clue in some sense.")]
    Gate(Claim::FitsSome(clue), Operator::Any) <-
        Sense(clue, _);

    #[rule("fits-all", "or in all; the puzzle is refused if it has a world that fits some senses and not others.")]
    Gate(Claim::FitsAll(clue), Operator::All) <-
        Sense(clue, _);

    #[rule("fits-senses", "both look at every sense.")]
    Feeds(claim, Claim::Fits(clue, sense), 1) <-
        Sense(clue, sense),
        for claim in [Claim::FitsSome(clue), Claim::FitsAll(clue)];

    #[rule("sense-required", "every clue is true in some sense.")]
    Required(Label::Clue(clue as usize), Claim::FitsSome(clue)) <-
        Sense(clue, _);

    #[rule("filled-in", "a count that was left out is whichever number its choice takes.")]
    Gate(Claim::FilledIn(clue, pegs, count), Operator::Takes { choice, value: count.into() }) <-
        LeftOut(clue, pegs, choice),
        Counted(clue, pegs, count);

    #[rule("filled-in-rightly", "a number is right when two things hold.")]
    Gate(Claim::FilledInRightly(clue, pegs, count), Operator::All) <-
        LeftOut(clue, pegs, _),
        Counted(clue, pegs, count);

    #[rule("filled-in-rightly-parts", "it is the one filled in, and the guess earns it.")]
    Feeds(Claim::FilledInRightly(clue, pegs, count), part, 1) <-
        LeftOut(clue, pegs, _),
        Counted(clue, pegs, count),
        for part in [Claim::FilledIn(clue, pegs, count), Claim::Earns(clue, pegs, count)];

    #[rule("derived", "a count is derived when some number is right.")]
    Gate(Claim::Derived(clue, pegs), Operator::Any) <-
        LeftOut(clue, pegs, _);

    #[rule("derived-numbers", "any number will do.")]
    Feeds(Claim::Derived(clue, pegs), Claim::FilledInRightly(clue, pegs, count), 1) <-
        LeftOut(clue, pegs, _),
        Counted(clue, pegs, count);

    #[rule("derived-required", "every count that was left out is derived.")]
    Required(PEG_COUNTING, Claim::Derived(clue, pegs)) <-
        LeftOut(clue, pegs, _);

    #[rule("distinct", "a code has no repeats when no symbol is used twice.")]
    Gate(Claim::Distinct, Operator::None) <-
        Repeats(false);

    #[rule("distinct-symbols", "that goes for every symbol.")]
    Feeds(Claim::Distinct, Claim::Uses(Row::Code, symbol, 2), 1) <-
        Repeats(false),
        Symbol(symbol);

    #[rule("distinct-required", "a puzzle that bans repeats has a code without them.")]
    Required(NO_REPEATS, Claim::Distinct) <-
        Repeats(false);
}
