//! A small Datalog, for the queries and rules that users write. Its syntax and results are those of clingo.
//!
//! crepe's rules are fixed when the crate is built, so it cannot run these. Nor does another crate do all that is
//! needed: a place for each error, a reason for each fact, a deadline, and an account of facts that were not listed.
//!
//! [`parse`] reads a [`Program`], [`plan`] orders each rule's body and [`strata`] the rules, and a [`Model`] holds what
//! they derive. Nothing here knows a puzzle.

mod gaps;
mod join;
mod model;
mod parse;
mod plan;
mod relation;
mod strata;
mod syntax;
mod tokens;
mod values;

pub(super) use gaps::Gaps;
pub(super) use model::{Model, Stop};
pub(super) use relation::{Origin, Premise};
pub(super) use syntax::{Atom, Program, Rule, Signature};
pub(super) use values::portable;
