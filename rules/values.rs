//! Answers the questions that compare the values of unknowns, or that ask for a value of the whole puzzle.
//!
//! `room.rs` answers the plainer ones: who has the prize, and who has a role.

use super::replayable;
use super::things::{Atom, Instance, Position, Thing};
use crate::language::meaning::Test;
use crate::logic::program::{ChoiceId, Operator};

replayable! {
    program values;

    // From `speakers.rs`.
    @input
    pub struct Asked<'a>(instance: Instance, test: Test<&'a str>, first: Thing, second: Thing);

    // The choice that holds a speaker's value of the unknown, or the room's for an unknown of the whole puzzle.
    @input
    pub struct ValueChoice<'a>(unknown: &'a str, owner: Thing, choice: ChoiceId);

    // The unknown's values are numbered from 0. A yes or no has only its yes listed, under its own name.
    @input(text)
    pub struct HasValue<'a>(unknown: &'a str, name: &'a str, value: u8);

    // After so many values, the unknown's first comes again.
    @input(text)
    pub struct Cycle<'a>(unknown: &'a str, size: i32);

    // Some question goes so many values on.
    @output
    pub struct StepsAsked<'a>(unknown: &'a str, steps: i32);

    // So many steps lead from one value to the other.
    @output
    pub struct Leads<'a>(unknown: &'a str, steps: i32, from: u8, to: u8);

    // The answer is yes when the two choices take these values.
    @output
    pub struct Fits(instance: Instance, first: ChoiceId, its_value: u8, second: ChoiceId, other_value: u8);

    // As in `room.rs`.
    @output
    pub struct Gate(atom: Atom, operator: Operator);

    // As in `room.rs`.
    @output
    pub struct Input(atom: Atom, position: u32 as Position, input: Atom, weight: i32);

    #[rule("steps-between", "a question may count the steps from one speaker's value to another's.")]
    StepsAsked(unknown, steps) <-
        Asked(_, test, _, _),
        let Test::Steps(unknown, steps) = test;

    #[rule("steps-from-now", "or from the whole puzzle's value to one that it names.")]
    StepsAsked(unknown, steps) <-
        Asked(_, test, _, _),
        let Test::Value(wanted, steps) = test,
        HasValue(unknown, name, _),
        (name == wanted);

    #[rule("leads", "steps go on through the values in their order.")]
    Leads(unknown, steps, from, to) <-
        StepsAsked(unknown, steps),
        HasValue(unknown, _, from),
        HasValue(unknown, _, to),
        (i32::from(to) - i32::from(from) == steps);

    #[rule("leads-round", "in a cycle, they also go round past the end.")]
    Leads(unknown, steps, from, to) <-
        StepsAsked(unknown, steps),
        Cycle(unknown, size),
        HasValue(unknown, _, from),
        HasValue(unknown, _, to),
        ((i32::from(to) - i32::from(from)).rem_euclid(size) == steps.rem_euclid(size));

    #[rule("whole-value", "the whole puzzle's value must be the one that leads to the value that is named.")]
    Gate(Atom::Holds(question), Operator::Takes { choice, value: from.into() }) <-
        Asked(question, test, _, _),
        let Test::Value(wanted, wanted_steps) = test,
        HasValue(unknown, name, to),
        (name == wanted),
        Leads(unknown, steps, from, to),
        (steps == wanted_steps),
        ValueChoice(unknown, _, choice);

    #[rule("fits-steps", "two speakers' values fit when the steps lead from one to the other.")]
    Fits(question, first_choice, from, second_choice, to) <-
        Asked(question, test, first, second),
        let Test::Steps(unknown, steps) = test,
        ValueChoice((unknown), first, first_choice),
        ValueChoice((unknown), second, second_choice),
        Leads((unknown), (steps), from, to);

    #[rule("fits-earlier", "or when the first comes earlier, if that is what is asked.")]
    Fits(question, first_choice, from, second_choice, to) <-
        Asked(question, test, first, second),
        (first != second),
        let Test::Earlier(unknown) = test,
        ValueChoice((unknown), first, first_choice),
        ValueChoice((unknown), second, second_choice),
        HasValue((unknown), _, from),
        HasValue((unknown), _, to),
        (from < to);

    #[rule("comparison-gate", "a comparison holds when any pair of values that fits is taken.")]
    Gate(Atom::Holds(question), Operator::Any) <-
        Fits(question, _, _, _, _);

    #[rule("comparison-inputs", "each such pair is an input.")]
    Input(Atom::Holds(question), u32::from(from) * 64 + u32::from(to), Atom::Pair(first, from, second, to), 1) <-
        Fits(question, first, from, second, to);

    #[rule("pair-gate", "a pair is taken when both of its values are.")]
    Gate(Atom::Pair(first, from, second, to), Operator::All) <-
        Fits(_, first, from, second, to);

    #[rule("pair-inputs", "those are its two inputs.")]
    Input(Atom::Pair(first, from, second, to), position, input, 1) <-
        Fits(_, first, from, second, to),
        for (position, input) in [(0, Atom::Takes(first, from)), (1, Atom::Takes(second, to))];

    #[rule("value-is-chosen", "and each of them is a choice.")]
    Gate(Atom::Takes(choice, value), Operator::Takes { choice, value: value.into() }) <-
        Fits(_, first, from, second, to),
        for (choice, value) in [(first, from), (second, to)];
}
