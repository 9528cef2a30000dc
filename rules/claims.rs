//! Answers the questions that look into what other statements mean: "claims that" and "says where the gems are".
//!
//! crepe builds every index of a program on every run, so these rules stand apart, and run only where they are asked.

use crepe::crepe;

use super::things::{Atom, Instance, Term, Thing};
use crate::language::meaning::{Binder, Operand, Test};
use crate::logic::facts::replay::replayable;
use crate::logic::program::Operator;

replayable! { "claims.rs", Crepe<'a>, crepe! {
    @input
    /// `stands_on(part, whole, place)`
    pub struct StandsOn(pub Thing, pub Thing, pub i32);

    @input
    /// `means(statement, term)`
    pub struct Means(pub Thing, pub Term);

    @input
    /// `combines(term, operator)`
    pub struct Combines(pub Term, pub Operator);

    @input
    /// `has_part(term, position, part, weight)`
    pub struct HasPart(pub Term, pub u32, pub Term, pub i32);

    @input
    /// `has_part_for_each(term, position, variable, part, weight)`
    pub struct HasPartForEach(pub Term, pub u32, pub Binder, pub Term, pub i32);

    @input
    /// `tests(term, test, first, second)`
    pub struct Tests<'a>(pub Term, pub Test<&'a str>, pub Operand, pub Operand);

    @input
    /// `claims(term, statement, part)`
    pub struct Claims(pub Term, pub Operand, pub Term);

    @input
    /// `needed(instance)`
    pub struct Needed(pub Instance);

    @input
    /// `asked(instance, test, first, second)`
    pub struct Asked<'a>(pub Instance, pub Test<&'a str>, pub Thing, pub Thing);

    @output
    /// `gate(atom, operator)`
    pub struct Gate(pub Atom, pub Operator);

    @output
    /// `input(atom, position, input, weight)`
    pub struct Input(pub Atom, pub u32, pub Atom, pub i32);

    @output
    /// `asserts(statement, instance)`: the instance is the statement's meaning, or joined into it by "and".
    pub struct Asserts(pub Thing, pub Instance);

    @output
    /// `reflective(term)`: the term looks into the meanings of statements.
    pub struct Reflective(pub Term);

    @output
    /// `locating(term)`: the term says where the prize is.
    pub struct Locating(pub Term);

    // reflective-claim: "claims that" looks into meanings.
    Reflective(term) <-
        Claims(term, _, _);

    // reflective-replacement: so does "would be true if you replaced".
    Reflective(term) <-
        Tests(term, test, _, _),
        (matches!(test, Test::TrueIfReplaced(..)));

    // reflective-whole: so does a term with such a part.
    Reflective(whole) <-
        Reflective(part),
        HasPart(whole, _, part, _);

    // reflective-quantifier: or with such a part for each thing.
    Reflective(whole) <-
        Reflective(part),
        HasPartForEach(whole, _, _, part, _);

    // asserts-meaning: where a puzzle speaks of claims, each statement asserts its meaning.
    Asserts(statement, term.said_by(statement, speaker)) <-
        Claims(_, _, _),
        Means(statement, term),
        StandsOn(statement, speaker, _);

    // asserts-conjunct: to assert an "and" is to assert its parts.
    Asserts(statement, whole.part(part)) <-
        Asserts(statement, whole),
        Combines(whole.term, Operator::All),
        HasPart(whole.term, _, part, _);

    // claim-gate: a statement claims something when it asserts the same fact, or something that comes to the same.
    Gate(Atom::Holds(whole), Operator::Any) <-
        Claims(term, _, _),
        Needed(whole),
        (whole.term == term);

    // claim-same-fact: the first of these, as in "claims to be black", however false that is.
    Input(Atom::Holds(whole), 0, Atom::Always, 1) <-
        Claims(term, statement, part),
        Needed(whole),
        (whole.term == term),
        Asked(claimed, test, first, second),
        (claimed == whole.part(part)),
        Asserts(whole.get(statement), asserted),
        Asked(said, its_test, one, other),
        (said == asserted && its_test == test),
        ((one, other) == (first, second) || test == Test::Same && (other, one) == (first, second));

    // claim-same-effect: the second, for anything but who is who, which is the same in every world.
    Input(Atom::Holds(whole), 1, Atom::Asserted(whole), 1) <-
        Claims(term, _, part),
        !Tests(part, Test::Same, _, _),
        Needed(whole),
        (whole.term == term);

    // asserted-gate: that is so when the claimed part is among the asserted ones.
    Gate(Atom::Asserted(whole), Operator::Among) <-
        Claims(term, _, part),
        !Reflective(part),
        Needed(whole),
        (whole.term == term);

    // asserted-doubt: a claim about claims is not settled.
    Gate(Atom::Asserted(whole), Operator::Doubt(0)) <-
        Claims(term, _, part),
        Reflective(part),
        Needed(whole),
        (whole.term == term);

    // asserted-claimed: the claimed part comes first.
    Input(Atom::Asserted(whole), 0, Atom::Holds(whole.part(part)), 1) <-
        Claims(term, _, part),
        !Reflective(part),
        Needed(whole),
        (whole.term == term);

    // asserted-candidates: then each assertion, except one about claims, which would go round in a circle.
    Input(Atom::Asserted(whole), 1, Atom::Holds(asserted), 1) <-
        Claims(term, statement, _),
        Needed(whole),
        (whole.term == term),
        Asserts(whole.get(statement), asserted),
        !Reflective(asserted.term);

    // locating-place: where a puzzle asks, to say that something holds the prize is to say where it is.
    Locating(term) <-
        Tests(_, Test::Locates, _, _),
        Tests(term, test, _, _),
        (matches!(test, Test::Holds(_) | Test::Elsewhere));

    // locating-and: so is an "and" with such a part.
    Locating(whole) <-
        Locating(part),
        HasPart(whole, _, part, _),
        Combines(whole, Operator::All);

    // locating-or: and an "or" of two such parts.
    Locating(whole) <-
        Locating(first),
        HasPart(whole, 0, first, _),
        Combines(whole, Operator::Any),
        HasPart(whole, 1, second, _),
        Locating(second);

    // locating-some: and to say it of some box.
    Locating(whole) <-
        Locating(part),
        HasPartForEach(whole, _, _, part, _),
        Combines(whole, Operator::Any);

    // locates: a statement claims where the prize is when its meaning says so.
    Gate(Atom::Holds(question), Operator::All) <-
        Locating(term),
        Means(statement, term),
        Asked(question, test, asked_of, _),
        (test == Test::Locates && asked_of == statement);
}}
