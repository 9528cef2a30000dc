//! Warnings about valid puzzles that will still draw complaints.
//!
//! ```
//! use parlor::lint::{Lint, Linter};
//! use parlor::records::{Options, Reader};
//! use parlor::{Engine, Limits, Setup};
//!
//! let text = "symbols: ABC\nclues: ['AA: 1 0', 'BA: 0 2', 'CC: 0 0']";
//! let puzzle = Reader::new("lock.yaml", text.as_bytes(), &Options::default()).next().unwrap().puzzle;
//! let engine = Engine::load(&Setup::default()).unwrap();
//! let outcome = engine.solve(&puzzle, &Limits::default());
//!
//! let warnings = Linter::new(&engine, &[], &Limits::default()).check(&puzzle, &outcome);
//! assert_eq!(warnings[0].code, Lint::Redundant.name());
//! ```
//!
//! [`Lint::Duplicate`] and [`Lint::Lopsided`] need a whole set: see [`validate::Set`](crate::validate::Set).

mod needs;
pub(crate) mod readings;
pub(crate) mod set;
pub(crate) mod wording;

pub(crate) use self::readings::{OtherReading, other_readings};
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::engine::Engine;
pub use crate::engine::lint_names::Lint;
use crate::engine::outcome::{Limits, Outcome};
use crate::family::Puzzle;
use crate::solve::Deadline;

/// Lints one puzzle at a time. It can be shared between threads, and gets faster as it is reused.
pub struct Linter {
    engine: Engine,
    other_readings: Vec<OtherReading>,
    allowed: Vec<Lint>,
    limits: Limits,
}

impl Linter {
    /// A linter with every lint on, except those that are `allowed`.
    pub fn new(engine: &Engine, allowed: &[Lint], limits: &Limits) -> Self {
        Self {
            engine: engine.clone(),
            other_readings: other_readings(engine, readings::named_readings(engine)),
            allowed: allowed.to_vec(),
            limits: Limits { max_worlds: 0, ..limits.clone() },
        }
    }

    /// The warnings about a puzzle, given the outcome that this linter's engine found for it.
    ///
    /// The lints in [`Puzzle::allow`] are off too.
    pub fn check(&self, puzzle: &Puzzle, outcome: &Outcome) -> Vec<Diagnostic> {
        let mut warnings = Vec::new();
        for name in &puzzle.allow {
            if let Err(mut unknown) = Lint::named(name) {
                unknown.severity = Severity::Warning;
                warnings.push(unknown.at(&puzzle.place));
            }
        }
        let deadline = Deadline::after(self.limits.timeout);
        if self.is_on(Lint::Reading, puzzle) {
            warnings.extend(readings::check(self, puzzle, outcome));
        }
        if self.is_on(Lint::Unknowable, puzzle) {
            warnings.extend(needs::unknowable(puzzle, outcome, deadline));
        }
        if self.is_on(Lint::Redundant, puzzle)
            && let Some(warning) = needs::redundant(puzzle, outcome, deadline)
        {
            warnings.push(warning);
        }
        warnings
    }

    fn is_on(&self, lint: Lint, puzzle: &Puzzle) -> bool {
        !self.allowed.contains(&lint) && !puzzle.allow.iter().any(|name| name == lint.name())
    }
}
