//! The facts of traced runs of the rules, each with the step that derived it.
//!
//! A family that is given a [`Trace`] wraps it in a [`Tracer`], with its own names for the ids in its facts. After
//! each run of the rules, their facts are printed as [`Expr`]s into the trace's [`table`], and a [`replay`] finds how
//! each was derived.

pub(crate) mod case;
pub(crate) mod circuit;
mod expr;
pub(crate) mod names;
pub(crate) mod replay;
pub(crate) mod rule;
pub(crate) mod table;
mod trace;

pub(crate) use expr::Expr;
pub(crate) use names::ToExpr;
pub(crate) use trace::{Allowance, Trace, Tracer, VariantForm};
