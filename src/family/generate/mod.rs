//! What a family gives the generator: candidate puzzles, and the way to write one down.
//!
//! A family only proposes. Each candidate is then solved like any other puzzle, and kept or rejected, a layer above.

mod rejection;
mod request_error;
mod rng;
mod written;

use std::collections::BTreeSet;

pub use self::rejection::{Rejection, Rejections};
pub use self::request_error::RequestError;
pub(crate) use self::rng::{Purpose, Rng};
pub(crate) use self::written::{Field, Written};
use crate::base::diagnostic::Diagnostic;
use crate::family::{Body, Context};
use crate::language::meaning::NamedReading;
use crate::solve::{Deadline, WORK_PER_SECOND};

/// The budget of each search that proposing or judging a candidate needs. It is one of work, not of time, so that a
/// seed gives the same puzzles on every machine.
pub(crate) const SEARCH_BUDGET: Deadline = Deadline::after_work(30 * WORK_PER_SECOND);
/// How many times [`repeated`] tries.
const MAX_PROPOSALS: usize = 12;

/// What a proposer is made from, beside its family's options.
pub(crate) struct ProposerContext<'a> {
    /// What the engine has loaded.
    pub engine: Context<'a>,
    pub seed: u64,
}

/// Proposes puzzles of one family, to one set of options.
pub(crate) trait Proposer: Send + Sync {
    /// A bounded search for one puzzle. The first candidate that is good enough is kept.
    fn candidates(&self, rng: Rng) -> Candidates<'_>;

    /// The text of a puzzle as a question that stands alone, with the rules and what to answer.
    fn question(&self, puzzle: &str) -> String;

    /// How many candidates there are in all, if they can be listed.
    fn arrangement_count(&self) -> Option<u64> {
        None
    }

    /// One of those, by a number below their count.
    fn arrangement(&self, _number: u64) -> Result<Candidate<'_>, Rejection> {
        Err(Rejection::NoDraw)
    }

    /// Why no puzzle can be made, where that shows without trying.
    fn obstacle(&self) -> Option<Diagnostic> {
        None
    }

    fn warnings(&self) -> Vec<Diagnostic> {
        Vec::new()
    }

    /// The named readings that [`StatementTraits::readings`] has a bit for.
    fn named_readings(&self) -> &[NamedReading] {
        &[]
    }

    /// How many of the first puzzles of a series must differ in their logic, and not only in their words.
    fn distinct_logic_count(&self) -> u64 {
        u64::MAX
    }
}

/// Each try of a search: a candidate, or why the try gave none.
pub(crate) type Candidates<'a> = Box<dyn Iterator<Item = Result<Candidate<'a>, Rejection>> + 'a>;

/// A puzzle that is still to be solved.
pub(crate) struct Candidate<'a> {
    pub body: Body,
    /// The answer that it must have, if it was made for one.
    pub answer: Option<String>,
    /// One for each statement of its program, in order.
    pub statements: Vec<&'a StatementTraits>,
    /// Makes a puzzle that should have the same logic in another form. Few candidates get far enough to need it.
    pub twin: Box<dyn FnOnce() -> Option<Body> + 'a>,
}

/// What a proposer knows of a statement, and its program does not show.
pub(crate) struct StatementTraits {
    pub tags: BTreeSet<String>,
    /// A bit for each named reading that its meaning depends on.
    pub readings: u64,
    /// The puzzle is rejected if this statement tells the player nothing.
    pub must_be_informative: bool,
}

/// A few tries of a proposer whose candidates have one answer by construction. None means that it found no such one.
pub(crate) fn repeated<'a>(mut propose: impl FnMut() -> Option<Candidate<'a>> + 'a) -> Candidates<'a> {
    Box::new((0..MAX_PROPOSALS).map(move |_| propose().ok_or(Rejection::Ambiguous)))
}
