//! Grounds what speakers say: expands each meaning over the things that it ranges over, down to single questions.
//!
//! A gate that no rule derives is false. `room` answers the questions in `Asked`, and `claims` those about meanings.

use crepe::crepe;

use super::things::{Atom, Instance, Term, Thing};
use crate::language::meaning::{Binder, Measure, Operand, Sort, Test};
use crate::logic::facts::replay::replayable;
use crate::logic::program::{Label, Operator};

replayable! { "speakers.rs", Crepe<'a>, crepe! {
    @input
    /// `stands_on(part, whole, place)`: a speaker in the room, a statement on its speaker, a word in its
    /// statement or a letter in its word, with its place there, from 1.
    pub struct StandsOn(pub Thing, pub Thing, pub i32);

    @input
    /// `means(statement, term)`
    pub struct Means(pub Thing, pub Term);

    @input
    /// `may_mean(statement, term)`: a second parse, or the statement with a word replaced.
    pub struct MayMean(pub Thing, pub Term);

    @input
    /// `premise(rule, term)`: a standing rule of the scene, or one that the story adds.
    pub struct Premise(pub usize, pub Term);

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
    /// `has_measure(term, position, measure, thing, weight)`
    pub struct HasMeasure(pub Term, pub u32, pub Measure, pub Operand, pub i32);

    @input
    /// `tests(term, test, first, second)`
    pub struct Tests<'a>(pub Term, pub Test<&'a str>, pub Operand, pub Operand);

    @input
    /// `claims(term, statement, part)`: the term says that the statement asserts the part.
    pub struct Claims(pub Term, pub Operand, pub Term);

    @output
    /// `contains(whole, sort, part)`
    pub struct Contains(pub Thing, pub Sort, pub Thing);

    @output
    /// `needed(instance)`
    pub struct Needed(pub Instance);

    @output
    /// `gate(atom, operator)`
    pub struct Gate(pub Atom, pub Operator);

    @output
    /// `input(atom, position, input, weight)`
    pub struct Input(pub Atom, pub u32, pub Atom, pub i32);

    @output
    /// `asked(instance, test, first, second)`
    pub struct Asked<'a>(pub Instance, pub Test<&'a str>, pub Thing, pub Thing);

    @output
    /// `measured(instance, position, measure, thing, weight)`
    pub struct Measured(pub Instance, pub u32, pub Measure, pub Thing, pub i32);

    @output
    /// `requires(label, atom)`
    pub struct Requires(pub Label, pub Atom);

    // contains-own: a whole contains what stands on it.
    Contains(whole, part.sort(), part) <-
        StandsOn(part, whole, _);

    // contains-further: it also contains what its parts contain.
    Contains(whole, sort, part) <-
        Contains(middle, sort, part),
        StandsOn(middle, whole, _);

    // need-meaning: a statement's meaning is needed as its speaker says it.
    Needed(term.said_by(statement, speaker)) <-
        Means(statement, term),
        StandsOn(statement, speaker, _);

    // need-other-meaning: so is each other meaning that it may have.
    Needed(term.said_by(statement, speaker)) <-
        MayMean(statement, term),
        StandsOn(statement, speaker, _);

    // need-premise: so is a premise, which nobody says.
    Needed(term.said_by(Thing::ROOM, Thing::ROOM)) <-
        Premise(_, term);

    // need-part: a needed term needs its parts.
    Needed(whole.part(part)) <-
        Needed(whole),
        HasPart(whole.term, _, part, _);

    // need-each: a quantifier needs its part for each thing in its range.
    Needed(whole.part_with(part, variable.slot, thing)) <-
        Needed(whole),
        HasPartForEach(whole.term, _, variable, part, _),
        Contains(whole.get(variable.within), variable.sort, thing);

    // need-claimed: "claims that" needs what is claimed.
    Needed(whole.part(part)) <-
        Needed(whole),
        Claims(whole.term, _, part);

    // gate-of-term: a term that combines its parts is a gate.
    Gate(Atom::Holds(whole), operator) <-
        Needed(whole),
        Combines(whole.term, operator);

    // input-part: its parts are the gate's inputs.
    Input(Atom::Holds(whole), Thing::ROOM.position(position), Atom::Holds(whole.part(part)), weight) <-
        Needed(whole),
        HasPart(whole.term, position, part, weight);

    // input-each: a quantifier's gate has an input for each thing in its range.
    Input(Atom::Holds(whole), thing.position(position), Atom::Holds(whole.part_with(part, variable.slot, thing)), weight) <-
        Needed(whole),
        HasPartForEach(whole.term, position, variable, part, weight),
        Contains(whole.get(variable.within), variable.sort, thing);

    // ask-test: a test is a question about the things in its slots.
    Asked(whole, test, whole.get(first), whole.get(second)) <-
        Needed(whole),
        Tests(whole.term, test, first, second);

    // ask-measure: so is a place or a length.
    Measured(whole, Thing::ROOM.position(position), measure, whole.get(thing), weight) <-
        Needed(whole),
        HasMeasure(whole.term, position, measure, thing, weight);

    // tie-gate: a statement is tied when its truth and its meaning cancel out.
    Gate(Atom::Tied(statement), Operator::Exactly(0)) <-
        Means(statement, _);

    // tie-inputs: truth counts for one side and meaning for the other.
    Input(Atom::Tied(statement), position, input, weight) <-
        Means(statement, term),
        StandsOn(statement, speaker, _),
        for (position, input, weight) in [(0, Atom::Truth(statement, true), 1), (1, Atom::Holds(term.said_by(statement, speaker)), -1)];

    // truth-is-meaning: in every world, each statement is true just when what it says holds.
    Requires(Label::Clue(statement.index()), Atom::Tied(statement)) <-
        Means(statement, _);

    // premise-holds: in every world, each premise holds.
    Requires(Label::Rule(rule), Atom::Holds(term.said_by(Thing::ROOM, Thing::ROOM))) <-
        Premise(rule, term);
}}
