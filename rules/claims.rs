//! Answers the questions that look into what other statements mean: "claims that" and "says where the gems are".
//!
//! Few puzzles ask, so these rules stand apart, and run only for those.

use super::replayable;
use super::things::{Atom, Instance, Position, Term, Thing};
use crate::language::meaning::{Binder, Operand, Test};
use crate::logic::program::Operator;

replayable! {
    program claims;

    // As in `speakers.rs`.
    @input(text)
    pub struct StandsOn(part: Thing, whole: Thing, place: i32);

    // As in `speakers.rs`.
    @input(meaning)
    pub struct Means(statement: Thing, term: Term);

    // As in `speakers.rs`.
    @input(meaning)
    pub struct Combines(term: Term, operator: Operator);

    // As in `speakers.rs`.
    @input(meaning)
    pub struct HasPart(term: Term, position: u32, part: Term, weight: i32);

    // As in `speakers.rs`.
    @input(meaning)
    pub struct HasPartForEach(term: Term, position: u32, variable: Binder, part: Term, weight: i32);

    // As in `speakers.rs`.
    @input(meaning)
    pub struct Tests<'a>(term: Term, test: Test<&'a str>, first: Operand, second: Operand);

    // As in `speakers.rs`.
    @input(meaning)
    pub struct Claims(term: Term, statement: Operand, part: Term);

    // From `speakers.rs`.
    @input
    pub struct Needed(instance: Instance);

    // From `speakers.rs`.
    @input
    pub struct Asked<'a>(instance: Instance, test: Test<&'a str>, first: Thing, second: Thing);

    // As in `speakers.rs`.
    @output
    pub struct Gate(atom: Atom, operator: Operator);

    // As in `speakers.rs`.
    @output
    pub struct Input(atom: Atom, position: u32 as Position, input: Atom, weight: i32);

    // The instance is the statement's meaning, or joined into it by "and".
    @output
    pub struct Asserts(statement: Thing, instance: Instance);

    // The term looks into the meanings of statements.
    @output
    pub struct Reflective(term: Term);

    // The term says where the prize is.
    @output
    pub struct Locating(term: Term);

    #[rule("reflective-claim", r#""claims that" looks into meanings."#)]
    Reflective(term) <-
        Claims(term, _, _);

    #[rule("reflective-replacement", r#"so does "would be true if you replaced"."#)]
    Reflective(term) <-
        Tests(term, test, _, _),
        (matches!(test, Test::TrueIfReplaced(..)));

    #[rule("reflective-whole", "so does a term with such a part.")]
    Reflective(whole) <-
        Reflective(part),
        HasPart(whole, _, part, _);

    #[rule("reflective-quantifier", "or with such a part for each thing.")]
    Reflective(whole) <-
        Reflective(part),
        HasPartForEach(whole, _, _, part, _);

    #[rule("asserts-meaning", "where a puzzle speaks of claims, each statement asserts its meaning.")]
    Asserts(statement, term.said_by(statement, speaker)) <-
        Claims(_, _, _),
        Means(statement, term),
        StandsOn(statement, speaker, _);

    #[rule("asserts-conjunct", r#"to assert an "and" is to assert its parts."#)]
    Asserts(statement, whole.part(part)) <-
        Asserts(statement, whole),
        Combines(whole.term, Operator::All),
        HasPart(whole.term, _, part, _);

    #[rule("claim-gate",
        "a statement claims something when it asserts the same fact, or something that comes to the same.")]
    Gate(Atom::Holds(whole), Operator::Any) <-
        Claims(term, _, _),
        Needed(whole),
        (whole.term == term);

    #[rule("claim-same-fact", r#"the first of these, as in "claims to be black", however false that is."#)]
    Input(Atom::Holds(whole), 0, Atom::Always, 1) <-
        Claims(term, statement, part),
        Needed(whole),
        (whole.term == term),
        Asked(whole.part(part), test, first, second),
        Asserts(whole.get(statement), asserted),
        Asked(asserted, test, one, other),
        ((one, other) == (first, second) || test == Test::Same && (other, one) == (first, second));

    #[rule("claim-same-effect", "the second, for anything but who is who, which is the same in every world.")]
    Input(Atom::Holds(whole), 1, Atom::Asserted(whole), 1) <-
        Claims(term, _, part),
        !Tests(part, Test::Same, _, _),
        Needed(whole),
        (whole.term == term);

    #[rule("asserted-gate", "that is so when the claimed part is among the asserted ones.")]
    Gate(Atom::Asserted(whole), Operator::Among) <-
        Claims(term, _, part),
        !Reflective(part),
        Needed(whole),
        (whole.term == term);

    #[rule("asserted-doubt", "a claim about claims is not settled.")]
    Gate(Atom::Asserted(whole), Operator::Doubt(0)) <-
        Claims(term, _, part),
        Reflective(part),
        Needed(whole),
        (whole.term == term);

    #[rule("asserted-claimed", "the claimed part comes first.")]
    Input(Atom::Asserted(whole), 0, Atom::Holds(whole.part(part)), 1) <-
        Claims(term, _, part),
        !Reflective(part),
        Needed(whole),
        (whole.term == term);

    #[rule("asserted-candidates", "then each assertion, except one about claims, which would go round in a circle.")]
    Input(Atom::Asserted(whole), 1, Atom::Holds(asserted), 1) <-
        Claims(term, statement, _),
        Needed(whole),
        (whole.term == term),
        Asserts(whole.get(statement), asserted),
        !Reflective(asserted.term);

    #[rule("locating-place", "where a puzzle asks, to say that something holds the prize is to say where it is.")]
    Locating(term) <-
        Tests(_, Test::Locates, _, _),
        Tests(term, test, _, _),
        (matches!(test, Test::Holds(_) | Test::Elsewhere));

    #[rule("locating-and", r#"so is an "and" with such a part."#)]
    Locating(whole) <-
        Locating(part),
        HasPart(whole, _, part, _),
        Combines(whole, Operator::All);

    #[rule("locating-or", r#"and an "or" of two such parts."#)]
    Locating(whole) <-
        Locating(first),
        HasPart(whole, 0, first, _),
        Combines(whole, Operator::Any),
        HasPart(whole, 1, second, _),
        Locating(second);

    #[rule("locating-some", "and to say it of some box.")]
    Locating(whole) <-
        Locating(part),
        HasPartForEach(whole, _, _, part, _),
        Combines(whole, Operator::Any);

    #[rule("locates", "a statement claims where the prize is when its meaning says so.")]
    Gate(Atom::Holds(question), Operator::All) <-
        Locating(term),
        Means(statement, term),
        Asked(question, Test::Locates, statement, _);
}
