//! A rule engine that reads logic puzzles written in English and proves what follows from them.
//!
//! ```
//! use parlor::records::{Options, Reader};
//! use parlor::{Engine, Limits, Setup, Verdict};
//!
//! let text = "blue: The white box is empty\nwhite: The gems are in this box\nblack: Both other boxes are true";
//! let engine = Engine::load(&Setup::default()).expect("the built-in phrasebooks load");
//! for record in Reader::new("puzzle.txt", text.as_bytes(), &Options::default()) {
//!     let outcome = engine.solve_record(&record, &Limits::default());
//!     assert_eq!(outcome.verdict(), Verdict::Ambiguous);
//!     assert_eq!(outcome.likely().unwrap().answer, "white");
//! }
//! ```
//!
//! [`records`] turns a file into a [`Puzzle`]. The [`Engine`]'s phrasebook gives each statement a meaning, and Datalog
//! rules ground those to a program of choices and constraints. Further rules judge which candidate worlds fit that
//! program, which gives the [`Outcome`].
//!
//! | Command | Call | Its text and files |
//! |---|---|---|
//! | `solve` | [`Engine::solve`], [`Engine::solve_record`] | [`report::solution`] |
//! | `explain`, `solve --assume` | [`explain`] | [`report::explanation`] |
//! | `validate` | [`validate`], [`lint`] | [`report::findings`] |
//! | `clues` | [`clues`] | [`report::solution`] |
//! | `facts`, `why`, `query` | [`facts`] | [`report::facts`], [`report::rows`] |
//! | `export` | [`export`] | |
//! | `generate` | [`generate`] | [`report::generated`] |
//! | `grade` | [`grade`] | [`report::grades`] |
//! | `parse`, `phrasebook` | [`authoring`] | [`report::authoring`] |
//!
//! These fail with a [`diagnostic::Diagnostic`], whose fixes are data. [`Engine::new`], [`Engine::explain`] and [`read`]
//! do the same jobs with [`Diagnostic`], whose fixes are already in the command line's words.

mod base;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod engine;
mod family;
mod input;
mod language;
mod logic;
pub mod report;
#[path = "../rules/mod.rs"]
mod rules;
mod solve;
mod tools;

// The command line is written as any other program would be, against `parlor::`.
#[cfg(feature = "cli")]
extern crate self as parlor;

pub use base::diagnostic;
pub use base::diagnostic::{Excerpt, Place, Severity, Text};
pub use engine::Engine;
pub use engine::outcome::{Likely, Limits, Outcome};
pub use engine::records;
pub use engine::released::diagnostic::Diagnostic;
pub use engine::released::read;
pub use family::code::{Clue, Lock};
pub use family::maze::{Cell, Maze, SightStep};
pub use family::puzzle::{Puzzle, Verdict};
pub use family::registry::Body;
pub use language::setup::{Setup, SourceFile, Theme};
pub use solve::Argument;
pub use tools::explain::{Citation, Cited, Claim, Difficulty, Explanation, Hint, Level, Question, Step};
pub use tools::{authoring, clues, explain, export, facts, generate, grade, lint, validate};
