//! Judges a block of candidate worlds at once: every fact carries the mask of the worlds in which it holds.
//!
//! An atom with many inputs arrives as a balanced tree of small steps. The inner nodes of those trees are numbered as
//! further atoms and sums, after the program's own atoms.

#![allow(clippy::mutable_key_type, reason = "a mask refers to its arena, which is neither hashed nor compared")]

use super::replayable;
use crate::logic::facts::names::AtomNumber;
use crate::logic::facts::{Expr, ToExpr, Tracer};
use crate::logic::mask::{Mask, Sums};
use crate::logic::program::Literal;

/// A number that has a value in each candidate: how many of some literals hold there.
pub(crate) struct SumNumber(pub u32);

replayable! {
    program worlds;

    // The candidates in which a choice takes a value.
    @input(worlds)
    pub struct Proposed<'a>(atom: u32 as AtomNumber, worlds: Mask<'a>);

    // The atom is the conjunction of two literals.
    @input(worlds)
    pub struct Both(atom: u32 as AtomNumber, left: Literal, right: Literal);

    // The sum is how many of three literals hold.
    @input(worlds)
    pub struct Counts(sum: u32 as SumNumber, first: Literal, second: Literal, third: Literal);

    // The sum is two other sums together.
    @input(worlds)
    pub struct Adds(sum: u32 as SumNumber, left: u32 as SumNumber, right: u32 as SumNumber);

    // The atom says that the sum is the bound or more.
    @input(worlds)
    pub struct Reaches(atom: u32 as AtomNumber, sum: u32 as SumNumber, bound: u32);

    // The candidates in which the atom holds.
    @output(worlds)
    pub struct Holds<'a>(atom: u32 as AtomNumber, worlds: Mask<'a>);

    // The sum's value in each world.
    @output(worlds)
    pub struct Tally<'a>(sum: u32 as SumNumber, values: Sums<'a>);

    #[rule("choice-holds", "a choice's value holds in the worlds that propose it.")]
    Holds(atom, worlds) <-
        Proposed(atom, worlds);

    #[rule("both-hold", "a conjunction holds in the worlds where each side does.")]
    Holds(atom, left_worlds.for_literal(left).and(right_worlds.for_literal(right))) <-
        Both(atom, left, right),
        Holds((left.atom() as u32), left_worlds),
        Holds((right.atom() as u32), right_worlds);

    #[rule("tally-three", "each literal counts one in the worlds where it holds.")]
    Tally(sum, Sums::of(firsts.for_literal(first), seconds.for_literal(second), thirds.for_literal(third))) <-
        Counts(sum, first, second, third),
        Holds((first.atom() as u32), firsts),
        Holds((second.atom() as u32), seconds),
        Holds((third.atom() as u32), thirds);

    #[rule("tally-adds", "sums add up world by world.")]
    Tally(sum, left_values.plus(right_values)) <-
        Adds(sum, left, right),
        Tally(left, left_values),
        Tally(right, right_values);

    #[rule("bound-reached", r#""at least" holds in the worlds where its sum reaches the bound."#)]
    Holds(atom, values.at_least(bound)) <-
        Reaches(atom, sum, bound),
        Tally(sum, values);
}

/// The names of a block of candidates: `w1` and on for the worlds, which come first, then `c1` and on for the others.
#[derive(Clone, Copy, Default)]
pub(crate) struct CandidateNames {
    pub worlds: usize,
    pub rejected: usize,
}

impl CandidateNames {
    pub fn count(self) -> usize {
        self.worlds + self.rejected
    }

    pub fn name(self, candidate: usize) -> Expr {
        if candidate < self.worlds {
            Expr::name(format!("w{}", candidate + 1))
        } else {
            Expr::name(format!("c{}", candidate - self.worlds + 1))
        }
    }
}

impl ToExpr<CandidateNames> for SumNumber {
    fn to_expr(self, _: &Tracer<CandidateNames>) -> Expr {
        Expr::name(format!("s{}", self.0))
    }
}

/// `in(w1, c3..c6)`, or `nowhere`.
impl ToExpr<CandidateNames> for Mask<'_> {
    fn to_expr(self, tracer: &Tracer<CandidateNames>) -> Expr {
        let names = tracer.names;
        let members: Vec<_> = (0..names.count()).filter(|&candidate| self.contains(candidate)).collect();
        // A range never goes on from the last world to the first rejected candidate.
        let ranges = members.chunk_by(|&one, &next| one + 1 == next && next != names.worlds);
        let ranges = ranges.map(|range| match *range {
            [first, .., last] => Expr::name(format!("{}..{}", names.name(first), names.name(last))),
            _ => names.name(range[0]),
        });
        Expr::of(if members.is_empty() { "nowhere" } else { "in" }, ranges)
    }
}

/// The number in each candidate, in order: `"0 2 1"`.
impl ToExpr<CandidateNames> for Sums<'_> {
    fn to_expr(self, tracer: &Tracer<CandidateNames>) -> Expr {
        let numbers: Vec<_> = (0..tracer.names.count()).map(|candidate| self.get(candidate).to_string()).collect();
        Expr::text(&numbers.join(" "))
    }
}
