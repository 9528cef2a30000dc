//! A rule engine that reads logic puzzles written in English and proves what follows from them.

mod authoring;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod clues;
mod diagnostic;
mod engine;
mod explain;
mod export;
mod facts;
mod family;
mod formula;
mod generate;
mod lint;
mod meaning;
mod outcome;
mod phrasebook;
mod program;
mod puzzle;
pub mod read;
mod report;
#[path = "../rules/mod.rs"]
mod rules;
mod scene;
#[cfg(any(target_arch = "wasm32", test))]
mod web;
mod worlds;
mod yaml;

pub use diagnostic::{Diagnostic, Excerpt, Place, Severity, Text};
pub use engine::{Engine, Setup, SourceFile, Theme};
pub use explain::{Citation, Cited, Claim, Difficulty, Explanation, Hint, Level, Question, Step};
pub use family::code::{Clue, Lock};
pub use family::haunted::{Cell, Maze};
pub use outcome::{Likely, Limits, Outcome};
pub use puzzle::{Body, Puzzle, Verdict};
pub use worlds::Argument;
