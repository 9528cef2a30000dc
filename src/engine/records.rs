//! Puzzle files in every format.

pub use crate::input::*;
