//! The facts of traced runs of the rules, each with the step that derived it.

pub(crate) mod names;
pub(crate) mod replay;
pub(crate) mod source;
pub(crate) mod table;
pub(crate) mod trace;
pub(crate) mod value;

pub(crate) use trace::Trace;
pub(crate) use value::Value;
