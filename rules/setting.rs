//! Answers the questions about what is in plain view: where the speakers stand, and their traits.
//!
//! A row is a grid with one row, and so is a ring, whose ends also meet. A question that no rule answers is false.

use super::replayable;
use super::things::{Atom, Instance, Position, Thing};
use crate::language::meaning::{Measure, Test};
use crate::logic::program::Operator;

replayable! {
    program setting;

    // From `speakers.rs`.
    @input
    pub struct Asked<'a>(instance: Instance, test: Test<&'a str>, first: Thing, second: Thing);

    // From `speakers.rs`.
    @input
    pub struct Measured(instance: Instance, position: u32 as Position, measure: Measure, thing: Thing, weight: i32);

    // Both count from 1, at the top left.
    @input(text)
    pub struct StandsAt(speaker: Thing, row: i32, column: i32);

    // So many stand in a ring, clockwise by their columns.
    @input(text)
    pub struct Ring(size: i32);

    // It is known of the speaker.
    @input(text)
    pub struct HasTrait<'a>(speaker: Thing, name: &'a str);

    // As in `room.rs`.
    @output
    pub struct Settled(instance: Instance);

    // As in `room.rs`.
    @output
    pub struct Gate(atom: Atom, operator: Operator);

    // As in `room.rs`.
    @output
    pub struct Input(atom: Atom, position: u32 as Position, input: Atom, weight: i32);

    #[rule("adjoins", "two speakers are next to each other when one step along a row or a column joins them.")]
    Settled(question) <-
        Asked(question, test, first, second),
        (test == Test::Adjoins),
        StandsAt(first, row, column),
        StandsAt(second, its_row, its_column),
        ((row - its_row).abs() + (column - its_column).abs() == 1);

    #[rule("adjoins-round", "in a ring, the last is also next to the first.")]
    Settled(question) <-
        Ring(size),
        Asked(question, test, first, second),
        (test == Test::Adjoins && first != second),
        StandsAt(first, _, column),
        StandsAt(second, _, its_column),
        ((column - its_column).abs() == size - 1);

    #[rule("clockwise", "going clockwise, each is followed by the next, and the last by the first.")]
    Settled(question) <-
        Ring(size),
        Asked(question, test, first, second),
        (test == Test::Clockwise),
        StandsAt(first, _, column),
        StandsAt(second, _, its_column),
        (column % size + 1 == its_column);

    #[rule("opposite", "two are opposite when each is halfway round the ring from the other.")]
    Settled(question) <-
        Ring(size),
        Asked(question, test, first, second),
        (test == Test::Opposite),
        StandsAt(first, _, column),
        StandsAt(second, _, its_column),
        ((column - its_column).abs() * 2 == size);

    #[rule("trait", "a speaker has the traits that are listed for it, and no others.")]
    Settled(question) <-
        Asked(question, test, speaker, _),
        let Test::Trait(wanted) = test,
        HasTrait(speaker, name),
        (name == wanted);

    #[rule("in-view-gate", r#"a question that is settled here is an "all" of nothing too."#)]
    Gate(Atom::Holds(question), Operator::All) <-
        Settled(question);

    #[rule("measure-cell", "a speaker's row or column adds a fixed amount to a count.")]
    Input(Atom::Holds(whole), position, Atom::Always, weight * amount) <-
        Measured(whole, position, measure, speaker, weight),
        (matches!(measure, Measure::Row | Measure::Column)),
        StandsAt(speaker, row, column),
        let amount = if measure == Measure::Row { row } else { column };
}
