//! Grounds what speakers say: expands each meaning over the things that it ranges over, down to single questions.
//!
//! A gate that no rule derives is false. `room`, `setting`, `values` and `claims` answer the questions in `Asked`.

use super::replayable;
use super::things::{Atom, Instance, Position, Term, Thing};
use crate::language::meaning::{Binder, Measure, Operand, Sort, Test};
use crate::logic::facts::names::RuleNumber;
use crate::logic::program::{Label, Operator};

replayable! {
    program speakers;

    // A speaker in the room, a statement on its speaker, a word in its statement or a letter in its word, with its
    // place there, from 1.
    @input(text)
    pub struct StandsOn(part: Thing, whole: Thing, place: i32);

    // The term is the meaning of the statement.
    @input(meaning)
    pub struct Means(statement: Thing, term: Term);

    // A second parse, or the statement with a word replaced.
    @input(meaning)
    pub struct MayMean(statement: Thing, term: Term);

    // A standing rule of the scene, or one that the story adds.
    @input(meaning)
    pub struct Premise(rule: usize as RuleNumber, term: Term);

    // A story's question asks whether it holds.
    @input(meaning)
    pub struct Queried(term: Term);

    // The term joins its parts with this operator.
    @input(meaning)
    pub struct Combines(term: Term, operator: Operator);

    // One of those parts.
    @input(meaning)
    pub struct HasPart(term: Term, position: u32, part: Term, weight: i32);

    // A part that is repeated for each value of a variable.
    @input(meaning)
    pub struct HasPartForEach(term: Term, position: u32, variable: Binder, part: Term, weight: i32);

    // The same, where most things fail the part's first question, which may be about an `other` thing too.
    @input(meaning)
    pub struct HasPartForSome(
        term: Term,
        position: u32,
        variable: Binder,
        part: Term,
        weight: i32,
        question: u32,
        other: Operand,
    );

    // An earlier run of `room.rs` found that the two things fail the question with this number.
    @input
    pub struct SkipsThing(question: u32, thing: Thing, other: Thing);

    // A place or length that the term counts.
    @input(meaning)
    pub struct HasMeasure(term: Term, position: u32, measure: Measure, thing: Operand, weight: i32);

    // The term is a single question about up to two things.
    @input(meaning)
    pub struct Tests<'a>(term: Term, test: Test<&'a str>, first: Operand, second: Operand);

    // The term says that the statement asserts the part.
    @input(meaning)
    pub struct Claims(term: Term, statement: Operand, part: Term);

    // The part is on the whole, at any depth.
    @output
    pub struct Contains(whole: Thing, sort: Sort, part: Thing);

    // The instance must be grounded.
    @output
    pub struct Needed(instance: Instance);

    // It holds or fails by this operator over its inputs.
    @output
    pub struct Gate(atom: Atom, operator: Operator);

    // One input of a gate.
    @output
    pub struct Input(atom: Atom, position: u32 as Position, input: Atom, weight: i32);

    // A question for `room.rs`.
    @output
    pub struct Asked<'a>(instance: Instance, test: Test<&'a str>, first: Thing, second: Thing);

    // A place or length for `room.rs` to add.
    @output
    pub struct Measured(instance: Instance, position: u32 as Position, measure: Measure, thing: Thing, weight: i32);

    // The gate holds in every world.
    @output
    pub struct Requires(label: Label, atom: Atom);

    #[rule("contains-own", "a whole contains what stands on it.")]
    Contains(whole, part.sort(), part) <-
        StandsOn(part, whole, _);

    #[rule("contains-further", "it also contains what its parts contain.")]
    Contains(whole, sort, part) <-
        Contains(middle, sort, part),
        StandsOn(middle, whole, _);

    #[rule("need-meaning", "a statement's meaning is needed as its speaker says it.")]
    Needed(term.said_by(statement, speaker)) <-
        Means(statement, term),
        StandsOn(statement, speaker, _);

    #[rule("need-other-meaning", "so is each other meaning that it may have.")]
    Needed(term.said_by(statement, speaker)) <-
        MayMean(statement, term),
        StandsOn(statement, speaker, _);

    #[rule("need-premise", "so is a premise, which nobody says.")]
    Needed(term.said_by(Thing::ROOM, Thing::ROOM)) <-
        Premise(_, term);

    #[rule("need-query", "so is what a question asks, though it need not hold.")]
    Needed(term.said_by(Thing::ROOM, Thing::ROOM)) <-
        Queried(term);

    #[rule("need-part", "a needed term needs its parts.")]
    Needed(whole.part(part)) <-
        Needed(whole),
        HasPart(whole.term, _, part, _);

    #[rule("need-each", "a quantifier needs its part for each thing in its range.")]
    Needed(whole.part_with(part, variable.slot, thing)) <-
        Needed(whole),
        HasPartForEach(whole.term, _, variable, part, _),
        Contains(whole.get(variable.within), variable.sort, thing);

    #[rule("need-some", "or for each that is not skipped.")]
    Needed(whole.part_with(part, variable.slot, thing)) <-
        Needed(whole),
        HasPartForSome(whole.term, _, variable, part, _, question, other),
        Contains(whole.get(variable.within), variable.sort, thing),
        !SkipsThing(question, thing, whole.get(other));

    #[rule("need-claimed", r#""claims that" needs what is claimed."#)]
    Needed(whole.part(part)) <-
        Needed(whole),
        Claims(whole.term, _, part);

    #[rule("gate-of-term", "a term that combines its parts is a gate.")]
    Gate(Atom::Holds(whole), operator) <-
        Needed(whole),
        Combines(whole.term, operator);

    #[rule("input-part", "its parts are the gate's inputs.")]
    Input(Atom::Holds(whole), Thing::ROOM.position(position), Atom::Holds(whole.part(part)), weight) <-
        Needed(whole),
        HasPart(whole.term, position, part, weight);

    #[rule("input-each", "a quantifier's gate has an input for each thing in its range.")]
    Input(Atom::Holds(whole), thing.position(position), Atom::Holds(whole.part_with(part, variable.slot, thing)), weight) <-
        Needed(whole),
        HasPartForEach(whole.term, position, variable, part, weight),
        Contains(whole.get(variable.within), variable.sort, thing);

    #[rule("input-some", "or for each that is not skipped.")]
    Input(Atom::Holds(whole), thing.position(position), Atom::Holds(whole.part_with(part, variable.slot, thing)), weight) <-
        Needed(whole),
        HasPartForSome(whole.term, position, variable, part, weight, question, other),
        Contains(whole.get(variable.within), variable.sort, thing),
        !SkipsThing(question, thing, whole.get(other));

    #[rule("ask-test", "a test is a question about the things in its slots.")]
    Asked(whole, test, whole.get(first), whole.get(second)) <-
        Needed(whole),
        Tests(whole.term, test, first, second);

    #[rule("ask-measure", "so is a place or a length.")]
    Measured(whole, Thing::ROOM.position(position), measure, whole.get(thing), weight) <-
        Needed(whole),
        HasMeasure(whole.term, position, measure, thing, weight);

    #[rule("tie-gate", "a statement is tied when its truth and its meaning cancel out.")]
    Gate(Atom::Tied(statement), Operator::Exactly(0)) <-
        Means(statement, _);

    #[rule("tie-inputs", "truth counts for one side and meaning for the other.")]
    Input(Atom::Tied(statement), position, input, weight) <-
        Means(statement, term),
        StandsOn(statement, speaker, _),
        for (position, input, weight) in [(0, Atom::Truth(statement, true), 1), (1, Atom::Holds(term.said_by(statement, speaker)), -1)];

    #[rule("truth-is-meaning", "in every world, each statement is true just when what it says holds.")]
    Requires(Label::Clue(statement.index()), Atom::Tied(statement)) <-
        Means(statement, _);

    #[rule("premise-holds", "in every world, each premise holds.")]
    Requires(Label::Rule(rule), Atom::Holds(term.said_by(Thing::ROOM, Thing::ROOM))) <-
        Premise(rule, term);
}
