//! A rule engine that reads logic puzzles written in English and proves what follows from them.

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod clues;
mod diagnostic;
mod engine;
mod export;
mod family;
mod formula;
mod lint;
mod outcome;
mod program;
mod puzzle;
pub mod read;
mod report;
#[path = "../rules/mod.rs"]
mod rules;
mod worlds;
mod yaml;

pub use diagnostic::{Diagnostic, Excerpt, Place, Severity, Text};
pub use engine::{Engine, Setup, SourceFile, Theme};
pub use family::code::{Clue, Lock};
pub use family::haunted::{Cell, Maze};
pub use outcome::{Likely, Limits, Outcome};
pub use puzzle::{Body, Puzzle, Verdict};
pub use worlds::Argument;
