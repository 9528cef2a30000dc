//! Judges a block of candidate worlds at once: every fact carries the mask of the worlds in which it holds.
//!
//! A literal's atom is a program's atom or, past those, a joint in the balanced tree that a wide atom is laid out as.

#![expect(clippy::mutable_key_type, reason = "a mask refers to its arena, which is neither hashed nor compared")]

use crepe::crepe;

use crate::logic::facts::replay::replayable;
use crate::logic::mask::{Mask, Sums};
use crate::logic::program::Literal;

replayable! { "worlds.rs", Crepe<'a>, crepe! {
    // proposed(atom, worlds): the candidates in which a choice takes a value.
    @input
    pub struct Proposed<'a>(pub u32, pub Mask<'a>);

    // both(atom, left, right): the atom is the conjunction of two literals.
    @input
    pub struct Both(pub u32, pub Literal, pub Literal);

    // counts(sum, first, second, third): the sum is how many of three literals hold.
    @input
    pub struct Counts(pub u32, pub Literal, pub Literal, pub Literal);

    // adds(sum, left, right): the sum is two other sums together.
    @input
    pub struct Adds(pub u32, pub u32, pub u32);

    // reaches(atom, sum, bound): the atom says that the sum is the bound or more.
    @input
    pub struct Reaches(pub u32, pub u32, pub u32);

    // holds(atom, worlds): the candidates in which the atom holds.
    @output
    pub struct Holds<'a>(pub u32, pub Mask<'a>);

    // tally(sum, values): the sum's value in each world.
    @output
    pub struct Tally<'a>(pub u32, pub Sums<'a>);

    // choice-holds: a choice's value holds in the worlds that propose it.
    Holds(atom, worlds) <-
        Proposed(atom, worlds);

    // both-hold: a conjunction holds in the worlds where each side does.
    Holds(atom, left_worlds.seen_as(left).and(right_worlds.seen_as(right))) <-
        Both(atom, left, right),
        Holds((left.atom() as u32), left_worlds),
        Holds((right.atom() as u32), right_worlds);

    // tally-three: each literal counts one in the worlds where it holds.
    Tally(sum, Sums::of(firsts.seen_as(first), seconds.seen_as(second), thirds.seen_as(third))) <-
        Counts(sum, first, second, third),
        Holds((first.atom() as u32), firsts),
        Holds((second.atom() as u32), seconds),
        Holds((third.atom() as u32), thirds);

    // tally-adds: sums add up world by world.
    Tally(sum, left_values.plus(right_values)) <-
        Adds(sum, left, right),
        Tally(left, left_values),
        Tally(right, right_values);

    // bound-reached: "at least" holds in the worlds where its sum reaches the bound.
    Holds(atom, values.at_least(bound)) <-
        Reaches(atom, sum, bound),
        Tally(sum, values);
}}
