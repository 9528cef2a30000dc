//! Grounds a code puzzle: counts the pegs that each guess earns, and ties them to what was said of it.
//!
//! The code and the guesses are all rows of symbols, any of which may be unknown, so the rules run in every direction.
//!
//! A clue that gives exact counts arrives as `says`. One that gives a bound, names a symbol, or can be taken in several
//! ways arrives as senses, each with what it demands.

use crepe::crepe;

use crate::logic::facts::replay::replayable;
use crate::logic::program::{Label, Operator};

/// The rule that the code uses no symbol twice.
pub(crate) const NO_REPEATS: Label = Label::Rule(0);
/// The rule that a count left out is the one that the guess earns.
pub(crate) const PEG_COUNTING: Label = Label::Rule(1);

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
}

replayable! { "codes.rs", Crepe, crepe! {
    // written(row, place, symbol)
    @input
    pub struct Written(pub Row, pub u8, pub u8);

    // unknown(row, place, choice)
    @input
    pub struct Unknown(pub Row, pub u8, pub u32);

    // symbol(symbol)
    @input
    pub struct Symbol(pub u8);

    // length(places)
    @input
    pub struct Length(pub u8);

    // repeats(allowed): whether the code may use a symbol twice.
    @input
    pub struct Repeats(pub bool);

    // says(clue, pegs, count)
    @input
    pub struct Says(pub u32, pub Pegs, pub u8);

    // left_out(clue, pegs, choice): the count is to be derived.
    @input
    pub struct LeftOut(pub u32, pub Pegs, pub u32);

    // sense(clue, sense): one way to take a clue that is more than exact counts.
    @input
    pub struct Sense(pub u32, pub u8);

    // says_between(clue, sense, pegs, least, most)
    @input
    pub struct SaysBetween(pub u32, pub u8, pub Pegs, pub u8, pub u8);

    // says_placed(clue, sense, place, holds): the guess's symbol there is placed, or is not.
    @input
    pub struct SaysPlaced(pub u32, pub u8, pub u8, pub bool);

    // says_used(clue, sense, symbol, holds): the symbol is in the code, or is not.
    @input
    pub struct SaysUsed(pub u32, pub u8, pub u8, pub bool);

    // may_have(row, place, symbol)
    @output
    pub struct MayHave(pub Row, pub u8, pub u8);

    // may_use(row, symbol, times)
    @output
    pub struct MayUse(pub Row, pub u8, pub u8);

    // may_agree(clue, place, symbol)
    @output
    pub struct MayAgree(pub u32, pub u8, pub u8);

    // may_share(clue, symbol, times)
    @output
    pub struct MayShare(pub u32, pub u8, pub u8);

    // watched(row, symbol, times): some rule asks whether the row uses the symbol so many times.
    @output
    pub struct Watched(pub Row, pub u8, pub u8);

    // scores(clue, pegs, count): what the clue comes to.
    @output
    pub struct Scores(pub u32, pub Pegs, pub u8);

    // counted(clue, pegs, count): some rule asks whether the guess earns so many.
    @output
    pub struct Counted(pub u32, pub Pegs, pub u8);

    // peg(clue, pegs, claim, weight): where the claim holds, it adds the weight to the count.
    @output
    pub struct Peg(pub u32, pub Pegs, pub Claim, pub i32);

    // demands(clue, sense, claim, holds): in this sense the clue needs the claim to hold, or to fail.
    @output
    pub struct Demands(pub u32, pub u8, pub Claim, pub bool);

    // gate(claim, operator)
    @output
    pub struct Gate(pub Claim, pub Operator);

    // feeds(claim, input, weight)
    @output
    pub struct Feeds(pub Claim, pub Claim, pub i32);

    // required(label, claim)
    @output
    pub struct Required(pub Label, pub Claim);

    // may-have-written: a place that is written has that symbol alone.
    MayHave(row, place, symbol) <-
        Written(row, place, symbol);

    // may-have-any: an unknown place may have any symbol.
    MayHave(row, place, symbol) <-
        Unknown(row, place, _),
        Symbol(symbol);

    // has-written: a row has what is written in it.
    Gate(Claim::Has(row, place, symbol), Operator::All) <-
        Written(row, place, symbol);

    // has-chosen: an unknown place has whichever symbol its choice takes.
    Gate(Claim::Has(row, place, symbol), Operator::Takes { choice, value: symbol.into() }) <-
        Unknown(row, place, choice),
        Symbol(symbol);

    // may-agree: a guess can agree with the code only on a symbol that both may have at that place.
    MayAgree(clue, place, symbol) <-
        MayHave(row, place, symbol),
        let Row::Guess(clue) = row,
        MayHave(Row::Code, place, symbol);

    // both-have: they both have a symbol there when each has it.
    Gate(Claim::BothHave(clue, place, symbol), Operator::All) <-
        MayAgree(clue, place, symbol);

    // both-have-rows: the two are the guess and the code.
    Feeds(Claim::BothHave(clue, place, symbol), Claim::Has(row, place, symbol), 1) <-
        MayAgree(clue, place, symbol),
        for row in [Row::Code, Row::Guess(clue)];

    // agrees: they agree at a place when they both have some symbol there.
    Gate(Claim::Agrees(clue, place), Operator::Any) <-
        MayAgree(clue, place, _);

    // agrees-symbols: any symbol will do.
    Feeds(Claim::Agrees(clue, place), Claim::BothHave(clue, place, symbol), 1) <-
        MayAgree(clue, place, symbol);

    // may-use-once: a guess may use a symbol that it may have somewhere.
    MayUse(row, symbol, 1) <-
        MayHave(row, _, symbol),
        (row != Row::Code);

    // may-use-again: if it may have the symbol at two places, it may use it any number of times.
    MayUse(row, symbol, times) <-
        MayHave(row, place, symbol),
        (row != Row::Code),
        MayHave(row, other_place, symbol),
        (place < other_place),
        Length(places),
        for times in 2..=places;

    // may-share: each use of a symbol in a guess may be matched by a use in the code.
    MayShare(clue, symbol, times) <-
        MayUse(row, symbol, times),
        let Row::Guess(clue) = row;

    // watched-shared: that asks how often the guess and the code use the symbol.
    Watched(row, symbol, times) <-
        MayShare(clue, symbol, times),
        for row in [Row::Code, Row::Guess(clue)];

    // watched-twice: a ban on repeats asks whether the code uses a symbol twice.
    Watched(Row::Code, symbol, 2) <-
        Repeats(false),
        Symbol(symbol);

    // uses: a row uses a symbol so many times when at least so many places have it.
    Gate(Claim::Uses(row, symbol, times), Operator::AtLeast(times.into())) <-
        Watched(row, symbol, times);

    // uses-places: every place that may have it counts.
    Feeds(Claim::Uses(row, symbol, times), Claim::Has(row, place, symbol), 1) <-
        Watched(row, symbol, times),
        MayHave(row, place, symbol);

    // both-use: the nth use of a symbol is matched when each row has an nth use.
    Gate(Claim::BothUse(clue, symbol, times), Operator::All) <-
        MayShare(clue, symbol, times);

    // both-use-rows: the two are the guess and the code.
    Feeds(Claim::BothUse(clue, symbol, times), Claim::Uses(row, symbol, times), 1) <-
        MayShare(clue, symbol, times),
        for row in [Row::Code, Row::Guess(clue)];

    // peg-placed: each place of agreement earns a placed peg, which is then not a misplaced one.
    Peg(clue, pegs, Claim::Agrees(clue, place), weight) <-
        MayAgree(clue, place, _),
        for (pegs, weight) in [(Pegs::Placed, 1), (Pegs::Misplaced, -1)];

    // peg-correct: each matched use of a symbol is correct, and is misplaced unless it is placed.
    Peg(clue, pegs, Claim::BothUse(clue, symbol, times), 1) <-
        MayShare(clue, symbol, times),
        for pegs in [Pegs::Correct, Pegs::Misplaced];

    // scores-said: a count of placed or correct symbols stands as it is said.
    Scores(clue, pegs, count) <-
        Says(clue, pegs, count),
        (pegs != Pegs::Misplaced);

    // scores-sum: placed and misplaced add up to correct, which is the simpler thing to count.
    Scores(clue, Pegs::Correct, placed + misplaced) <-
        Says(clue, Pegs::Misplaced, misplaced),
        Says(clue, Pegs::Placed, placed);

    // scores-misplaced: with nothing to add it to, a count of misplaced symbols stands as it is said.
    Scores(clue, Pegs::Misplaced, misplaced) <-
        Says(clue, Pegs::Misplaced, misplaced),
        !Says(clue, Pegs::Placed, _);

    // counted-said: a clue asks whether the guess earns its score.
    Counted(clue, pegs, count) <-
        Scores(clue, pegs, count);

    // counted-left-out: a count that was left out may be any number.
    Counted(clue, pegs, count) <-
        LeftOut(clue, pegs, _),
        Length(places),
        for count in 0..=places;

    // earns: a count is exact.
    Gate(Claim::Earns(clue, pegs, count), Operator::Exactly(count.into())) <-
        Counted(clue, pegs, count);

    // earns-pegs: it adds up the guess's pegs of that kind.
    Feeds(Claim::Earns(clue, pegs, count), claim, weight) <-
        Counted(clue, pegs, count),
        Peg(clue, pegs, claim, weight);

    // clue-required: every clue is true.
    Required(Label::Clue(clue as usize), Claim::Earns(clue, pegs, count)) <-
        Scores(clue, pegs, count);

    // demands-least: a lower bound is reached.
    Demands(clue, sense, Claim::Reaches(clue, pegs, least), true) <-
        SaysBetween(clue, sense, pegs, least, _),
        (least > 0);

    // demands-most: an upper bound is not passed.
    Demands(clue, sense, Claim::Reaches(clue, pegs, most + 1), false) <-
        SaysBetween(clue, sense, pegs, _, most),
        Length(places),
        (most < places);

    // demands-placed: a symbol is placed when the guess agrees with the code there.
    Demands(clue, sense, Claim::Agrees(clue, place), holds) <-
        SaysPlaced(clue, sense, place, holds);

    // demands-used: a symbol is in the code when the code uses it at least once.
    Demands(clue, sense, Claim::Uses(Row::Code, symbol, 1), holds) <-
        SaysUsed(clue, sense, symbol, holds);

    // watched-named: that is asked even of a symbol that no guess has.
    Watched(Row::Code, symbol, 1) <-
        SaysUsed(_, _, symbol, _);

    // reaches: a bound is a count that may be passed.
    Gate(claim, Operator::AtLeast(count.into())) <-
        Demands(_, _, claim, _),
        let Claim::Reaches(_, _, count) = claim;

    // reaches-pegs: it adds up the guess's pegs of that kind.
    Feeds(claim, peg, weight) <-
        Demands(clue, _, claim, _),
        let Claim::Reaches(_, kind, _) = claim,
        Peg(clue, pegs, peg, weight),
        (pegs == kind);

    // avoids: a sense may deny some claims, and then none of them holds.
    Gate(Claim::Avoids(clue, sense), Operator::None) <-
        Sense(clue, sense);

    // avoids-denied: those are the claims that it needs to fail.
    Feeds(Claim::Avoids(clue, sense), claim, 1) <-
        Demands(clue, sense, claim, false);

    // fits: a clue is true in a sense when all that the sense demands is so.
    Gate(Claim::Fits(clue, sense), Operator::All) <-
        Sense(clue, sense);

    // fits-affirmed: each claim that it needs to hold does.
    Feeds(Claim::Fits(clue, sense), claim, 1) <-
        Demands(clue, sense, claim, true);

    // fits-avoids: and what it denies is avoided.
    Feeds(Claim::Fits(clue, sense), Claim::Avoids(clue, sense), 1) <-
        Sense(clue, sense);

    // fits-some: a code may fit a clue in some sense.
    Gate(Claim::FitsSome(clue), Operator::Any) <-
        Sense(clue, _);

    // fits-all: or in all; the puzzle is refused if it has a world that fits some senses and not others.
    Gate(Claim::FitsAll(clue), Operator::All) <-
        Sense(clue, _);

    // fits-senses: both look at every sense.
    Feeds(claim, Claim::Fits(clue, sense), 1) <-
        Sense(clue, sense),
        for claim in [Claim::FitsSome(clue), Claim::FitsAll(clue)];

    // sense-required: every clue is true in some sense.
    Required(Label::Clue(clue as usize), Claim::FitsSome(clue)) <-
        Sense(clue, _);

    // filled-in: a count that was left out is whichever number its choice takes.
    Gate(Claim::FilledIn(clue, pegs, count), Operator::Takes { choice, value: count.into() }) <-
        LeftOut(clue, pegs, choice),
        Counted(clue, pegs, count);

    // filled-in-rightly: a number is right when two things hold.
    Gate(Claim::FilledInRightly(clue, pegs, count), Operator::All) <-
        LeftOut(clue, pegs, _),
        Counted(clue, pegs, count);

    // filled-in-rightly-parts: it is the one filled in, and the guess earns it.
    Feeds(Claim::FilledInRightly(clue, pegs, count), part, 1) <-
        LeftOut(clue, pegs, _),
        Counted(clue, pegs, count),
        for part in [Claim::FilledIn(clue, pegs, count), Claim::Earns(clue, pegs, count)];

    // derived: a count is derived when some number is right.
    Gate(Claim::Derived(clue, pegs), Operator::Any) <-
        LeftOut(clue, pegs, _);

    // derived-numbers: any number will do.
    Feeds(Claim::Derived(clue, pegs), Claim::FilledInRightly(clue, pegs, count), 1) <-
        LeftOut(clue, pegs, _),
        Counted(clue, pegs, count);

    // derived-required: every count that was left out is derived.
    Required(PEG_COUNTING, Claim::Derived(clue, pegs)) <-
        LeftOut(clue, pegs, _);

    // distinct: a code has no repeats when no symbol is used twice.
    Gate(Claim::Distinct, Operator::None) <-
        Repeats(false);

    // distinct-symbols: that goes for every symbol.
    Feeds(Claim::Distinct, Claim::Uses(Row::Code, symbol, 2), 1) <-
        Repeats(false),
        Symbol(symbol);

    // distinct-required: a puzzle that bans repeats has a code without them.
    Required(NO_REPEATS, Claim::Distinct) <-
        Repeats(false);
}}
