//! Makes new puzzles, each with exactly one answer.
//!
//! A [`Request`] says what is wanted. Its family proposes candidates, and a [`Generator`] solves each like any other
//! puzzle, and keeps the first that is good. A large or hard one it builds round a world instead. A [`Series`] takes the
//! puzzles in order, and leaves out repeats and, for a benchmark, those that could be guessed.
//! [`report::generated`](crate::report::generated) writes them to a file.
//!
//! Equal requests give equal puzzles. Puzzle number `n` of a seed depends on nothing else, so puzzles can be made in
//! any order and on any thread.
//!
//! ```
//! use parlor::generate::{Generator, Request, Series, SpeakerOptions};
//! use parlor::{Engine, Setup, Verdict};
//!
//! let engine = Engine::load(&Setup::default()).expect("the built-in phrasebooks load");
//! let mut options = SpeakerOptions::for_scene("knights");
//! options.people = Some(2);
//! let generator = Generator::new(&engine, Request::new(options).seed(7)).expect("a request that makes sense");
//!
//! let puzzles: Vec<_> = Series::random(&generator, 3).collect();
//! assert_eq!(puzzles.len(), 3);
//! for generated in &puzzles {
//!     assert_eq!(generated.outcome.verdict(), Verdict::Unique);
//!     println!("{}", generated.lines().join("\n"));
//! }
//! ```

mod balance;
mod budget;
mod construct;
mod giveaways;
mod idle;
mod judge;
mod logic;
mod request;
mod series;

use std::collections::BTreeSet;

use self::balance::Cues;
use self::budget::Budget;
pub use self::logic::LogicHash;
pub use self::request::Request;
pub use self::series::{Attempt, Progress, Series, Shortfall, Task};
use crate::base::diagnostic::Diagnostic;
use crate::base::hash::{StableHasher, mixed};
use crate::engine::Engine;
use crate::engine::outcome::Outcome;
use crate::family::Puzzle;
use crate::family::generate::{Proposer, ProposerContext, Purpose, Rng, Written};
pub use crate::family::generate::{Rejection, Rejections, RequestError};
use crate::family::registry;
// The options of each family.
pub use crate::family::registry::generate::*;
use crate::tools::explain::{Explanation, Level};
use crate::tools::lint::{OtherReading, other_readings};

/// Puzzles of up to so many statements are drawn at random. Few larger ones would have a world.
const MAX_DRAWN_STATEMENTS: usize = 6;
/// Up to so many, a puzzle that could not be built is still looked for in that way.
const MAX_STATEMENTS_DRAWN_AT_LAST: usize = 16;

/// The name of the family to make when the user chooses none: the scene that the engine was set up with.
pub fn default_family(engine: &Engine) -> &str {
    &engine.phrasebooks.chosen
}

/// Makes the puzzles of one request. It can be shared between threads.
pub struct Generator {
    engine: Engine,
    request: Request,
    proposer: Box<dyn Proposer>,
    /// Each way in which a player may take a reading that the user has not settled.
    other_readings: Vec<OtherReading>,
    budget: Budget,
}

/// A puzzle with exactly one answer.
#[non_exhaustive]
pub struct Generated {
    /// The puzzle, with its answer.
    pub puzzle: Puzzle,
    /// What solving it gave, with up to 1,000 worlds.
    pub outcome: Outcome,
    /// How hard its proof is.
    pub difficulty: Level,
    /// The [score](crate::Difficulty::score) of that proof. None if it was too long to find.
    pub score: Option<usize>,
    /// Equal for puzzles with the same logic.
    pub logic: LogicHash,
    /// The tags of its statements.
    pub tags: BTreeSet<String>,
    /// The same logic in other words, if the request asks for twins.
    pub twin: Option<Box<Generated>>,
    pub(crate) written: Written,
    /// A bit for each named reading that its statements depend on.
    readings: u64,
    cues: Cues,
}

impl Generated {
    /// The puzzle alone, as a text file has it.
    pub fn lines(&self) -> &[String] {
        &self.written.lines
    }

    /// A hash of those lines, the same on every machine.
    pub(crate) fn wording_hash(&self) -> u64 {
        let mut hasher = StableHasher::default();
        hasher.bytes(self.lines().join("\n").as_bytes());
        mixed(hasher.finish(), 0)
    }
}

impl Generator {
    /// Fails if the request makes no sense, or if a statement that it gives cannot be read.
    pub fn new(engine: &Engine, request: Request) -> Result<Self, Vec<RequestError>> {
        if let (Some(level), Some(floor)) = (request.difficulty, request.min_score)
            && floor > *level.scores().end()
        {
            let message = format!("the score of a puzzle that is {} is at most {}", level.name(), level.scores().end());
            return Err(vec![Diagnostic::error("usage", message).help("ask for a level or for a score").into()]);
        }
        let budget = Budget::starting_now(request.timeout);
        let context = ProposerContext {
            engine: engine.context(),
            seed: request.seed,
            is_balanced: request.balanced,
            budget: budget.deadline(),
        };
        let proposer = registry::generate::proposer(&request.family, &context)?;
        let other_readings = other_readings(engine, proposer.named_readings());
        Ok(Self { engine: engine.clone(), request, proposer, other_readings, budget })
    }

    /// Why no puzzle can be made, where that shows without trying.
    pub fn obstacle(&self) -> Option<Diagnostic> {
        self.proposer.obstacle()
    }

    /// What the user should know before the puzzles are made, such as that a phrase of theirs will never be written.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        self.proposer.warnings()
    }

    /// The puzzle with this number, or why a bounded search for it found none.
    ///
    /// Two numbers may give the same puzzle. A [`Series`] has no repeats.
    pub fn puzzle(&self, number: u64) -> Result<Generated, Rejections> {
        let rng = || Rng::new(self.request.seed, Purpose::Puzzle, number);
        let mut rejections = Rejections::default();
        let draw = |rejections: &mut Rejections| {
            let mut candidates = self.proposer.candidates(rng()).take_while(|_| !self.budget.is_out_of_time());
            candidates.find_map(|candidate| self.judge(candidate, rejections))
        };
        let statements = self.proposer.statement_count();
        let found = if !self.constructs() {
            draw(&mut rejections)
        } else if self.request.min_score.is_none() && statements <= MAX_STATEMENTS_DRAWN_AT_LAST {
            // A short list of statements, or a scene whose clues tell little, leaves few ways to mend a puzzle.
            construct::puzzle(self, rng(), &mut rejections).or_else(|| draw(&mut rejections))
        } else {
            construct::puzzle(self, rng(), &mut rejections)
        };
        found.ok_or(rejections)
    }

    /// One of this generator's puzzles as a question that stands alone: the rules, the puzzle and what to answer.
    pub fn question(&self, generated: &Generated) -> String {
        self.proposer.question(&generated.lines().join("\n"), generated.readings)
    }

    /// The proof of the answer of one of this generator's puzzles. A very long one is incomplete.
    pub fn explanation(&self, generated: &Generated) -> Explanation {
        self.budget.explain(&self.engine, &generated.puzzle, &generated.outcome)
    }

    pub(crate) fn seed(&self) -> u64 {
        self.request.seed
    }

    /// Each named reading of its puzzles, with the value in force: `or=inclusive`.
    pub(crate) fn readings(&self) -> Vec<String> {
        let context = self.engine.context();
        let mut readings = Vec::new();
        for reading in self.proposer.named_readings() {
            readings.push(format!("{}={}", reading.name, context.value_in_force(reading)));
        }
        readings
    }

    /// Whether puzzles are built round a world, and not drawn.
    fn constructs(&self) -> bool {
        let statements = self.proposer.statement_count();
        statements > MAX_DRAWN_STATEMENTS || (statements > 0 && self.request.min_score.is_some())
    }

    /// One of the proposer's arrangements, if it is a puzzle that the request allows.
    fn arrangement(&self, number: u64) -> Result<Generated, Rejections> {
        let mut rejections = Rejections::default();
        self.judge(self.proposer.arrangement(number), &mut rejections).ok_or(rejections)
    }
}
