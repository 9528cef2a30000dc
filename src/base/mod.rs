//! What every layer needs and no puzzle shapes: places, diagnostics, the YAML loader and small helpers for text.

pub(crate) mod ascii_regex;
pub(crate) mod bounded;
pub mod diagnostic;
pub(crate) mod escape;
pub(crate) mod hash;
pub(crate) mod id;
pub(crate) mod locate;
pub(crate) mod sorting;
pub(crate) mod words;
pub(crate) mod yaml;
