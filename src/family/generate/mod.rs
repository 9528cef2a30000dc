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
use crate::base::hash::mixed;
use crate::family::{Body, Context};
use crate::language::meaning::NamedReading;
use crate::logic::program::{SpeakerId, StatementId};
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
    /// The puzzles are for a benchmark, and will be balanced against guessing.
    pub is_balanced: bool,
    /// [`SEARCH_BUDGET`], cut short by the request's timeout.
    pub budget: Deadline,
}

/// Proposes puzzles of one family, to one set of options.
pub(crate) trait Proposer: Send + Sync {
    /// A bounded search for one puzzle. The first candidate that is good enough is kept.
    fn candidates(&self, rng: Rng) -> Candidates<'_>;

    /// Statements at random, which the generator mends until they fit a world. None if the draw failed.
    fn sketch(&self, _rng: &mut Rng) -> Option<Box<dyn Sketch<'_> + '_>> {
        None
    }

    /// The most statements that a sketch has. 0 for a family that makes none.
    fn statement_count(&self) -> usize {
        0
    }

    /// The text of a puzzle as a question that stands alone, with the rules and what to answer. `readings` has a bit
    /// for each named reading that its statements depend on.
    fn question(&self, puzzle: &str, readings: u64) -> String;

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

    /// How many puzzles may be dropped for each that is kept, to balance a benchmark. 0 if it cannot be balanced.
    fn balance_effort(&self) -> u32 {
        0
    }

    /// How many of the first puzzles of a series must differ in their logic, and not only in their words.
    fn distinct_logic_count(&self) -> u64 {
        u64::MAX
    }
}

/// Who says what, in a puzzle that is still being mended.
pub(crate) trait Sketch<'a> {
    fn candidate(&self) -> Candidate<'a>;

    /// The speaker who must be the answer.
    fn answer(&self) -> Option<SpeakerId>;

    fn traits(&self, statement: StatementId) -> &'a StatementTraits;

    /// Whether the user gave this statement, so that it must stay.
    fn is_fixed(&self, statement: StatementId) -> bool;

    /// The same with other statements in place of these. None if the draw failed.
    fn redrawn(&self, statements: &[StatementId], rng: &mut Rng) -> Option<Box<dyn Sketch<'a> + 'a>>;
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
    /// What a guesser sees of it.
    pub words: Vec<Word>,
}

impl StatementTraits {
    /// A hash of its words. `name` gives the number that stands for a speaker's name.
    pub fn hash(&self, name: impl Fn(SpeakerId) -> u64) -> u64 {
        self.words.iter().fold(0, |hash, word| match *word {
            Word::Name(speaker) => mixed(hash, name(speaker)),
            Word::Plain(word) => mixed(hash, word),
        })
    }

    pub fn name_count(&self) -> usize {
        self.words.iter().filter_map(Word::name).count()
    }

    /// A hash of its words, whomever it names.
    pub fn unnamed_hash(&self) -> u64 {
        self.hash(|_| 0)
    }
}

/// A word of a statement.
#[derive(Clone, Copy)]
pub(crate) enum Word {
    /// The name of one of the cast, whatever this puzzle calls it.
    Name(SpeakerId),
    /// Any other, as a hash.
    Plain(u64),
}

impl Word {
    pub fn name(&self) -> Option<SpeakerId> {
        if let Self::Name(speaker) = self { Some(*speaker) } else { None }
    }
}

/// A few tries of a proposer whose candidates have one answer by construction. None means that it found no such one.
pub(crate) fn repeated<'a>(mut propose: impl FnMut() -> Option<Candidate<'a>> + 'a) -> Candidates<'a> {
    Box::new((0..MAX_PROPOSALS).map(move |_| propose().ok_or(Rejection::Ambiguous)))
}
