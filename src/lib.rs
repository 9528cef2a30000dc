//! A rule engine that reads logic puzzles written in English and proves what follows from them.
//!
//! ```
//! use parlor::read::{Options, Reader};
//! use parlor::{Engine, Limits, Setup, Verdict};
//!
//! let text = "blue: The white box is empty\nwhite: The gems are in this box\nblack: Both other boxes are true";
//! let engine = Engine::new(&Setup::default()).expect("the built-in phrasebooks load");
//! for record in Reader::new("puzzle.txt", text.as_bytes(), &Options::default()) {
//!     let puzzle = record.into_puzzle().expect("a well-formed puzzle");
//!     let outcome = engine.solve(&puzzle, &Limits::default());
//!     assert_eq!(outcome.verdict(), Verdict::Ambiguous);
//!     assert_eq!(outcome.likely().unwrap().answer, "white");
//! }
//! ```
//!
//! Data moves one way. [`read`] turns a file into a [`Puzzle`]. The [`Engine`]'s phrasebook gives each statement a
//! meaning, and Datalog rules ground those to a program of choices and constraints. Further rules judge which
//! candidate worlds fit that program, which gives the [`Outcome`]. [`Engine::explain`] says why.

mod authoring;
mod bounded;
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
mod setup;
mod shelf;
#[cfg(any(target_arch = "wasm32", test))]
mod web;
mod worlds;
mod yaml;

pub use diagnostic::{Diagnostic, Excerpt, Place, Severity, Text};
pub use engine::Engine;
pub use explain::{Citation, Cited, Claim, Difficulty, Explanation, Hint, Level, Question, Step};
pub use family::code::{Clue, Lock};
pub use family::haunted::{Cell, Maze};
pub use outcome::{Likely, Limits, Outcome};
pub use puzzle::{Body, Puzzle, Verdict};
pub use setup::{Setup, SourceFile, Theme};
pub use worlds::Argument;
