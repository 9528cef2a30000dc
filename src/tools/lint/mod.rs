//! Warnings about valid puzzles that will still hurt, and hints for mending broken ones.

mod fingerprint;
mod needs;
mod readings;
pub(crate) mod repair;
mod set;

pub(crate) use fingerprint::logic_hash;
pub(crate) use set::{Entry, Set};

use self::readings::OtherReading;
use crate::base::diagnostic::{Diagnostic, nearest};
use crate::base::words::joined;
use crate::engine::Engine;
use crate::engine::outcome::{Limits, Outcome};
use crate::engine::puzzle::Puzzle;
use crate::solve::Deadline;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lint {
    /// The answer changes or vanishes under another reading.
    Reading,
    /// The answer rests on a statement that nothing settles.
    Unknowable,
    /// A statement or clue is not needed.
    Redundant,
    /// The puzzle repeats an earlier one.
    Duplicate,
    /// The set's answers lean heavily to one box.
    Lopsided,
}

impl Lint {
    pub const ALL: [Self; 5] = [Self::Reading, Self::Unknowable, Self::Redundant, Self::Duplicate, Self::Lopsided];

    /// The name that allows it, which is also the code of its warnings.
    pub fn name(self) -> &'static str {
        match self {
            Self::Reading => "reading",
            Self::Unknowable => "unknowable",
            Self::Redundant => "redundant",
            Self::Duplicate => "duplicate",
            Self::Lopsided => "lopsided",
        }
    }

    pub fn named(name: &str) -> Result<Self, Diagnostic> {
        Self::ALL.into_iter().find(|lint| lint.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            let names = Self::ALL.map(Self::name);
            let help = match nearest(name, names) {
                Some(near) => format!("did you mean \"{near}\"?"),
                None => format!("the lints are {}", joined(names.map(String::from), "and")),
            };
            Diagnostic::error("unknown-lint", format!("there is no lint \"{name}\"")).help(help)
        })
    }

    fn warning(self, message: String) -> Diagnostic {
        Diagnostic::warning(self.name(), message)
    }
}

/// Lints puzzles one at a time. What depends on their order is left to a [`Set`].
pub(crate) struct Linter<'a> {
    engine: &'a Engine,
    other_readings: Vec<OtherReading>,
    allowed: Vec<String>,
    limits: Limits,
}

impl<'a> Linter<'a> {
    pub fn new(engine: &'a Engine, allowed: Vec<String>, limits: &Limits) -> Self {
        Self {
            engine,
            other_readings: readings::unsettled(engine),
            allowed,
            limits: Limits { max_worlds: 0, ..limits.clone() },
        }
    }

    /// The warnings about a puzzle that is as its author expects, and what a [`Set`] needs to know of it.
    pub fn check(&self, puzzle: &Puzzle, outcome: &Outcome) -> (Vec<Diagnostic>, Entry) {
        let is_on = |lint: Lint| !self.allowed.iter().chain(&puzzle.allow).any(|name| name == lint.name());
        let unknown = puzzle.allow.iter().filter_map(|name| Lint::named(name).err());
        let mut warnings: Vec<_> =
            unknown.map(|error| Diagnostic { severity: crate::Severity::Warning, ..error.at(&puzzle.place) }).collect();
        let deadline = Deadline::after(self.limits.timeout);
        if is_on(Lint::Reading) {
            warnings.extend(readings::check(self, puzzle, outcome));
        }
        if is_on(Lint::Unknowable) {
            warnings.extend(needs::unknowable(puzzle, outcome, deadline));
        }
        if is_on(Lint::Redundant) {
            warnings.extend(needs::redundant(puzzle, outcome, deadline));
        }
        (warnings, Entry::new(puzzle, outcome, is_on(Lint::Duplicate), is_on(Lint::Lopsided)))
    }
}
