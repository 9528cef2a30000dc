//! The meaning language: small typed terms, and the formulas that they reduce to.
//!
//! A phrase's `means` is a [`Term`]. The term of a whole statement is reduced ([`evaluate`]) to a claim over a few
//! primitives, whose pronouns and sorts are then settled ([`resolve`]) and laid out ([`lower`]) as a [`Meaning`],
//! which `rules/` grounds. Words that may refer to several things give several [`senses`].
//! Nothing here knows a puzzle or decides whether anything is true.

mod antecedent;
mod claim;
mod evaluate;
mod formula;
mod lower;
mod primitive;
mod resolve;
mod senses;
mod sorts;
mod syntax;
mod term;
mod types;

pub(crate) use evaluate::{Datum, Fault};
pub(crate) use formula::{Binder, Input, Link, Meaning, Measure, Node, Operand, SLOTS, Sort, Test};
pub(crate) use senses::{Sense, Side, Surroundings};
pub(crate) use syntax::Mistake;
pub(crate) use term::{Guard, Term};
pub(crate) use types::{Language, NamedReading, Type};
