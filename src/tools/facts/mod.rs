//! The facts that the rules are given and derive for a puzzle, and why each holds.
//!
//! ```
//! use std::time::Duration;
//!
//! use parlor::facts::{Detail, Filter, Inspection, Query, Rules};
//! use parlor::read::{Options, Reader};
//! use parlor::{Engine, Setup};
//!
//! let text = "blue: This box is empty\nwhite: The blue box is false\nblack: The gems are in the blue box";
//! let puzzle = Reader::new("puzzle.txt", text.as_bytes(), &Options::default()).next().unwrap().into_puzzle().unwrap();
//! let engine = Engine::new(&Setup::default()).unwrap();
//! let mut inspection = Inspection::new(&engine, &puzzle, Duration::from_secs(60)).unwrap();
//!
//! let listing = inspection.list(&Filter::default().patterns(["gems(_, white)"])).unwrap();
//! assert_eq!(listing.facts[0].text, "gems(w2, white)");
//!
//! let why = inspection.why("gems(w2, white)", Detail::Brief).unwrap();
//! assert_eq!(why.derivation.unwrap().rule, Some("world-value"));
//!
//! let rules = Rules::default().with_file("mine.lp", "fair(W) :- gems(W, B), true_box(W, B).").unwrap();
//! let answer = inspection.query(&Query::new("fair(W), gems(W, B)", &rules).unwrap()).unwrap();
//! assert_eq!(answer.variables, ["W", "B"]);
//! assert!(answer.complete && answer.rows.is_empty());
//! ```

mod candidates;
mod depth;
mod evaluation;
mod failing;
mod fields;
mod listing;
mod names;
mod nearest;
mod omissions;
mod query;
mod rules;
mod screen;
mod slips;
#[cfg(test)]
mod tests;
mod unknown_names;
mod why;
mod world_steps;
mod worlds;

use std::time::Duration;

pub use crate::logic::facts::rule::Stage;
pub use crate::logic::facts::table::Source;
pub use failing::Failure;
pub use listing::{Arg, Fact, Filter, Listing};
pub use query::{Answer, Query};
pub use rules::Rules;
pub use unknown_names::UnknownNames;
pub use why::{Derivation, Detail, Fold, Why};

use crate::base::diagnostic::Diagnostic;
use crate::engine::Engine;
use crate::engine::outcome::{Limits, Outcome};
use crate::engine::records::Record;
use crate::family::{Puzzle, Verdict};
use crate::logic::facts::Trace;
use crate::solve::{Deadline, Extent};
use depth::Depth;
use evaluation::Evaluated;
use worlds::Worlds;

/// The worlds that get names unless more are asked for.
pub const WORLDS_TO_READ: usize = 100;
/// As many as suits a query, or any other program that takes all the facts.
pub const WORLDS_TO_QUERY: usize = 10_000;

/// How an [`Inspection`] is made.
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    limits: Limits,
    rules: Rules,
    number: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self { limits: Limits { max_worlds: WORLDS_TO_READ, ..Limits::default() }, rules: Rules::default(), number: 1 }
    }
}

impl Options {
    /// How long the puzzle may take, and how many of its worlds get names.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Rules whose facts can be listed and derived like any others.
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The puzzle's place in its set, from 1.
    pub fn number(self, number: usize) -> Self {
        Self { number, ..self }
    }
}

/// The facts of one puzzle. Ask it for a [`list`](Self::list) of them, [`why`](Self::why) one holds, or the rows of a
/// [`query`](Self::query).
///
/// Each question derives only as much as it needs, which is why they take `&mut self`.
pub struct Inspection {
    engine: Engine,
    record: Record,
    options: Options,
    outcome: Outcome,
    /// What solving left of the timeout. Each question may take that long.
    time_left: Duration,
    depth: Depth,
    /// Why the runs of the rules are not traced, if that has been tried.
    untraced: Option<String>,
    trace: Trace,
    worlds: Worlds,
    evaluated: Evaluated,
}

impl Inspection {
    /// Solves the puzzle.
    ///
    /// Fails when the puzzle cannot be read. If the time runs out, there are no facts about worlds.
    pub fn new(engine: &Engine, puzzle: &Puzzle, timeout: Duration) -> Result<Self, Vec<Diagnostic>> {
        let options = Options::default().limits(Limits { max_worlds: WORLDS_TO_READ, timeout });
        Self::of_record(engine, &puzzle.clone().into(), options)
    }

    /// The same for a record, whose own columns and keys become facts too.
    pub fn of_record(engine: &Engine, record: &Record, options: Options) -> Result<Self, Vec<Diagnostic>> {
        let (puzzle, limits) = (&record.puzzle, &options.limits);
        let deadline = Deadline::after(limits.timeout);
        let mut trace = Trace::default();
        let outcome = engine.outcome_of_record(record, || {
            let grounded = engine.ground_traced(puzzle, Some(&mut trace));
            Outcome::search_to(
                Extent::Worlds(limits.max_worlds),
                Some(deadline),
                grounded,
                engine.family(puzzle),
                limits,
            )
        });
        if outcome.verdict() == Verdict::Unreadable {
            return Err(outcome.full_diagnostics().to_vec());
        }
        let mut inspection = Self {
            engine: engine.clone(),
            record: record.clone(),
            options,
            outcome,
            time_left: deadline.time_left(),
            depth: Depth::Worlds,
            untraced: None,
            trace: Trace::default(),
            worlds: Worlds::default(),
            evaluated: Evaluated::default(),
        };
        inspection.start_from(trace);
        Ok(inspection)
    }

    /// The puzzle's verdict.
    pub fn verdict(&self) -> Verdict {
        self.outcome.verdict()
    }

    /// What reading and solving the puzzle had to say.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        self.outcome.full_diagnostics()
    }

    /// Whether a larger [`Limits::max_worlds`] would give more worlds names.
    pub fn could_name_more_worlds(&self) -> bool {
        !self.worlds.has_every_world && self.worlds.world_count == self.options.limits.max_worlds
    }
}
