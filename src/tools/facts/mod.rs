//! The facts that the rules are given and derive for a puzzle, and why each holds.
//!
//! ```
//! use std::time::Duration;
//!
//! use parlor::facts::{Detail, Filter, Inspection};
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
//! ```

mod candidates;
mod failing;
mod listing;
mod nearest;
mod query;
#[cfg(test)]
mod tests;
mod why;
mod world_steps;
mod worlds;

use std::time::Duration;

use rustc_hash::FxHashMap;

pub use crate::logic::facts::rule::Stage;
pub use crate::logic::facts::table::Source;
pub use failing::Failure;
pub use listing::{Arg, Fact, Filter, Listing};
pub use why::{Derivation, Detail, Fold, Why};

use crate::base::diagnostic::{Diagnostic, Place};
use crate::engine::Engine;
use crate::engine::outcome::{Limits, Outcome};
use crate::family::Grounded;
use crate::family::{Puzzle, Verdict};
use crate::logic::facts::rule::Variant;
use crate::logic::facts::table::Table;
use crate::logic::facts::{Trace, VariantForm};
use crate::solve::Deadline;
use worlds::Worlds;

/// The facts of one puzzle. Ask it for a [`list`](Self::list) of them, or [`why`](Self::why) one holds.
pub struct Inspection {
    verdict: Verdict,
    diagnostics: Vec<Diagnostic>,
    table: Table,
    variant_forms: FxHashMap<Variant, VariantForm>,
    worlds: Worlds,
    /// Where the puzzle starts, which is where an input comes from if it comes from no statement or clue.
    place: Place,
}

impl Inspection {
    /// Solves the puzzle, and grounds it again while keeping every fact.
    ///
    /// Fails when the puzzle cannot be read. If the time runs out, there are no facts about worlds.
    pub fn new(engine: &Engine, puzzle: &Puzzle, timeout: Duration) -> Result<Self, Vec<Diagnostic>> {
        let deadline = Deadline::after(timeout);
        let outcome = engine.solve(puzzle, &Limits { max_worlds: candidates::MAX_WORLDS, timeout });
        if outcome.verdict() == Verdict::Unreadable {
            return Err(outcome.full_diagnostics().to_vec());
        }
        let mut trace = Trace::new();
        let grounded = engine.ground_traced(puzzle, Some(&mut trace))?;
        Ok(Self::of_trace(trace, &grounded, &outcome, &puzzle.place, deadline))
    }

    /// The puzzle's verdict.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// What solving the puzzle had to say.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// The names and the text are added here too, for a family that has left the trace untouched.
    fn of_trace(mut trace: Trace, grounded: &Grounded, outcome: &Outcome, place: &Place, deadline: Deadline) -> Self {
        let Grounded { program, legend, .. } = grounded;
        trace.name_choices(program, |choice| legend.variable(choice));
        for constraint in &program.constraints {
            trace.add_text(constraint.label, &legend.label_text(constraint.label));
        }
        let worlds = match outcome.verdict() {
            Verdict::Undecided => Worlds::default(),
            _ => Worlds::judge(&mut trace, grounded, outcome, deadline),
        };
        Self {
            verdict: outcome.verdict(),
            diagnostics: outcome.full_diagnostics().to_vec(),
            table: trace.table,
            variant_forms: trace.variant_forms,
            worlds,
            place: place.clone(),
        }
    }
}
