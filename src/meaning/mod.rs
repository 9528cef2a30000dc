//! The meaning language: small typed terms, and the formulas that they reduce to.
//!
//! A phrase's `means` is a [`Term`]. The term of a whole statement is reduced ([`evaluate`]) to a claim over a few
//! primitives, whose pronouns and sorts are then settled ([`lower`]) to give a [`Meaning`], which `rules/` grounds.
//! Nothing here knows a puzzle or decides whether anything is true.

mod claim;
mod evaluate;
mod formula;
mod lower;
mod primitive;
mod sorts;
mod syntax;
mod term;
mod types;

pub(crate) use evaluate::{Datum, Fault};
pub(crate) use formula::{Binder, Input, Meaning, Measure, Node, Operand, SLOTS, Sort, Test};
pub(crate) use syntax::Mistake;
pub(crate) use term::{Guard, Term};
pub(crate) use types::{Language, NamedReading, Type};
