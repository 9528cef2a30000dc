//! Checks puzzles against what their authors expect.
//!
//! A [`Validator`] checks one record, on any thread. A [`Set`] then takes the results in order and adds what depends
//! on that order, and a [`Tally`] counts them. [`report::findings`](crate::report::findings) prints them.
//!
//! ```
//! use parlor::records::{self, Reader};
//! use parlor::validate::{Options, Set, Tally, Validator};
//! use parlor::{Engine, Setup};
//!
//! let sheet = "blue,white,black,answer
//! This box is black,The gems are in the black box,The blue box is true,black
//! This box is black,The gems are in the black box,The blue box is true,white";
//! let engine = Engine::load(&Setup::default()).unwrap();
//! let validator = Validator::new(&engine, Options::default());
//!
//! let mut set = Set::new(&validator);
//! let mut tally = Tally::default();
//! let mut codes = Vec::new();
//! for record in Reader::new("levels.csv", sheet.as_bytes(), &records::Options::default()) {
//!     let mut checked = validator.check(record);
//!     set.add(&mut checked);
//!     tally.count(&checked);
//!     codes.extend(checked.findings().map(|finding| finding.code));
//! }
//! assert_eq!((tally.passed(), tally.failed), (1, 1));
//! assert_eq!(codes, ["wrong-answer"]);
//! ```

mod checked;
mod diagnosis;
mod mismatch;
mod options;
mod own_rules;
mod repair;
mod set;
mod tally;
mod unread;

pub use checked::Checked;
pub use diagnosis::{Comparison, Diagnosis, diagnose};
pub use mismatch::mismatch;
pub use options::Options;
pub use repair::Repair;
pub use set::Set;
pub use tally::Tally;
pub use unread::{Names, Unread};

use crate::engine::Engine;
use crate::engine::records::Record;
use crate::family::{Puzzle, Verdict};
use crate::solve::Extent;
use crate::tools::lint::Linter;
use crate::tools::lint::set::Fingerprint;

/// Checks one record at a time. It can be shared between threads.
pub struct Validator {
    engine: Engine,
    options: Options,
    linter: Option<Linter>,
}

impl Validator {
    /// A validator that solves puzzles with this engine.
    pub fn new(engine: &Engine, options: Options) -> Self {
        let linter = if options.lint { Some(Linter::new(engine, &options.allowed, &options.limits)) } else { None };
        let engine = if options.tally_only { engine.terse() } else { engine.clone() };
        Self { engine, options, linter }
    }

    /// Solves a record's puzzle and compares the outcome with what its author expects. A draft is not solved.
    pub fn check(&self, record: Record) -> Checked {
        let options = &self.options;
        let outcome = if record.puzzle.skip {
            None
        } else {
            let extent = self.extent(&record.puzzle);
            Some(self.engine.solve_record_to(extent, &record, &options.limits))
        };
        let mut checked = Checked {
            record,
            outcome,
            draft_family: String::new(),
            is_expected: true,
            awaits_rules: !options.rules.is_empty(),
            read_by_rules: Vec::new(),
            breaks_rules: false,
            denies_warnings: options.deny_warnings,
            is_rated: options.difficulty,
            difficulty: None,
            fingerprint: None,
            diagnosis: None,
        };
        let puzzle = &checked.record.puzzle;
        let Some(outcome) = &mut checked.outcome else {
            checked.draft_family = self.engine.family(puzzle).to_owned();
            return checked;
        };
        // Among many puzzles, a message with no place would not show which one it is about.
        for diagnostic in outcome.diagnostics.iter_mut().filter(|diagnostic| diagnostic.place.file.is_none()) {
            diagnostic.place = puzzle.place.clone();
        }
        checked.is_expected = outcome.is_expected(puzzle, options.assume_solvable);
        if !checked.is_expected {
            if !options.tally_only
                && let Some(failure) = mismatch::failure(puzzle, outcome)
            {
                outcome.diagnostics.push(failure);
            }
        } else if let Some(linter) = &self.linter
            && outcome.grounded().is_some()
        {
            let warnings = linter.check(puzzle, outcome);
            outcome.diagnostics.extend(warnings);
            checked.fingerprint = Some(Fingerprint::new(linter, puzzle, outcome));
        }
        if options.difficulty {
            checked.difficulty = outcome.difficulty(options.limits.timeout);
        }
        checked
    }

    /// Whether puzzles of this one's family take microseconds to check, so that one is not worth a thread's task.
    pub fn is_quick(&self, puzzle: &Puzzle) -> bool {
        puzzle.body.family().is_quick()
    }

    /// A tally needs only the verdict. Messages, lints, ratings and likely answers all need the worlds.
    fn extent(&self, puzzle: &Puzzle) -> Extent {
        let options = &self.options;
        let accepts_likely = options.assume_solvable || puzzle.verdict == Some(Verdict::Ambiguous);
        if options.tally_only && !options.lint && !options.difficulty && !accepts_likely {
            Extent::Verdict
        } else if !options.lists_candidates && puzzle.body.family().draws_answers() {
            Extent::Few
        } else {
            Extent::Worlds(options.limits.max_worlds)
        }
    }
}
