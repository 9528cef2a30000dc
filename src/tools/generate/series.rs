//! A run of puzzles without repeats, and when to give up looking for more.

use rustc_hash::FxHashSet;

use super::balance::{Balance, Cues};
use super::budget::Budget;
use super::{Generated, Generator, LogicHash, Rejection, Rejections};
use crate::base::diagnostic::{Diagnostic, Fix};

/// The most arrangements that [`Series::every_arrangement`] goes through.
const MAX_ARRANGEMENTS: u64 = 100_000_000;
/// Drawing ends when this much effort in a row has given nothing new.
const MAX_WASTED_EFFORT: u64 = 600;
const EFFORT_OF_REPEAT: u64 = 1;
const EFFORT_OF_FAILED_SEARCH: u64 = 60;
/// A request that has not given one puzzle yet is given up sooner, where each search is long.
const EFFORT_OF_FIRST_CONSTRUCTIONS: u64 = 150;
/// After so many repeats of logic in a row, puzzles of statements need only differ in their words.
const MAX_REPEATS_OF_LOGIC: u64 = 150;
/// A list with no more arrangements than this is gone through when drawing ends, so that no puzzle is missed.
const MAX_ARRANGEMENTS_AFTER_DRAWING: u64 = 100_000;
/// Drawing from such a list can end sooner.
const MAX_WASTED_EFFORT_BEFORE_LISTING: u64 = 20;

/// A run of puzzles in which none repeats. It ends when it has enough, or when no more can be found.
///
/// As an iterator, it does the work on the calling thread. To use several, take some [`tasks`](Self::tasks), run
/// them anywhere, and hand the results to [`accept`](Self::accept) in the same order. The puzzles are the same.
///
/// ```
/// use parlor::generate::{FamilyOptions, Generator, Request, Series, Task};
/// use parlor::{Engine, Setup};
///
/// let engine = Engine::load(&Setup::default()).unwrap();
/// let generator = Generator::new(&engine, Request::new(FamilyOptions::named("code"))).unwrap();
/// let mut series = Series::random(&generator, 3);
/// let mut logic = Vec::new();
/// while !series.is_finished() {
///     let attempts: Vec<_> = series.tasks(2).into_iter().map(Task::run).collect();
///     for attempt in attempts {
///         logic.extend(series.accept(attempt).map(|generated| generated.logic));
///     }
/// }
/// assert_eq!(logic, Series::random(&generator, 3).map(|generated| generated.logic).collect::<Vec<_>>());
/// ```
pub struct Series<'a> {
    generator: &'a Generator,
    /// None for all that there are.
    wanted: Option<u64>,
    found: u64,
    /// The task whose result is to be accepted next.
    next: Position,
    /// Since the last new puzzle.
    wasted_effort: u64,
    /// When drawing, only those since the last new puzzle.
    rejections: Rejections,
    excluded: FxHashSet<LogicHash>,
    seen_logic: FxHashSet<LogicHash>,
    /// Since the last puzzle with new logic.
    repeats_of_logic: u64,
    seen_wordings: FxHashSet<u64>,
    balance: Balance,
    is_out_of_time: bool,
}

/// Which puzzle a task makes.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Position {
    method: Method,
    number: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    /// Each number is a random search.
    Drawing,
    /// Each number is one of so many arrangements.
    Listing { arrangements: u64 },
}

/// The work for one puzzle of a [`Series`]. It can be sent to another thread.
pub struct Task<'a> {
    generator: &'a Generator,
    position: Position,
}

/// What a [`Task`] gave, for [`Series::accept`] to judge.
pub struct Attempt<T = Generated> {
    position: Position,
    result: Result<Made<T>, Rejections>,
    budget: Budget,
    /// The timeout passed before the work was done, and may have changed its result.
    is_late: bool,
}

/// A puzzle, with what tells whether it is a repeat, or could be guessed.
struct Made<T> {
    puzzle: T,
    logic: LogicHash,
    wording: u64,
    cues: Cues,
}

/// How far a [`Series`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The puzzles found or, when it goes through a list, the arrangements tried.
    pub done: u64,
    /// How many of those there are to do.
    pub total: u64,
}

/// Why a [`Series`] ended with fewer puzzles than were wanted, or with none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortfall {
    /// How many puzzles it gave.
    pub found: u64,
    /// How many were asked for. None for all that there are.
    pub wanted: Option<u64>,
    /// The number of arrangements, if all were tried. There are then no more puzzles.
    pub arrangements: Option<u64>,
    /// What became of those arrangements, or else of the candidates since the last puzzle.
    pub rejections: Rejections,
    /// Whether it was the request's timeout that ended the series.
    pub is_out_of_time: bool,
}

impl<'a> Series<'a> {
    /// So many puzzles, drawn at random from the request's seed.
    pub fn random(generator: &'a Generator, count: u64) -> Self {
        Self::new(generator, Method::Drawing, Some(count))
    }

    /// Every puzzle that a list of statements makes, in order, or the first `count` of them.
    ///
    /// Fails unless the request gives a list with at most 100 million arrangements.
    pub fn every_arrangement(generator: &'a Generator, count: Option<u64>) -> Result<Self, Diagnostic> {
        let error = match generator.proposer.arrangement_count() {
            Some(arrangements @ ..=MAX_ARRANGEMENTS) => {
                return Ok(Self::new(generator, Method::Listing { arrangements }, count));
            }
            Some(_) => {
                let message = format!("these statements have more than the limit of {MAX_ARRANGEMENTS} arrangements");
                Diagnostic::error("limit", message).fix(Fix::DrawSomePuzzles)
            }
            None => Diagnostic::error("usage", "only the puzzles of a list of statements can all be listed"),
        };
        Err(error)
    }

    fn new(generator: &'a Generator, method: Method, wanted: Option<u64>) -> Self {
        Self {
            generator,
            wanted,
            found: 0,
            next: Position { method, number: 0 },
            wasted_effort: 0,
            rejections: Rejections::default(),
            excluded: FxHashSet::default(),
            seen_logic: FxHashSet::default(),
            repeats_of_logic: 0,
            seen_wordings: FxHashSet::default(),
            balance: Balance::new(generator.proposer.balance_effort()),
            is_out_of_time: false,
        }
    }

    /// Keeps out the puzzles with any of this logic.
    #[must_use]
    pub fn excluding(mut self, logic: impl IntoIterator<Item = LogicHash>) -> Self {
        self.excluded.extend(logic);
        self
    }

    /// How many puzzles it has given.
    pub fn found(&self) -> u64 {
        self.found
    }

    /// How far it has come.
    pub fn progress(&self) -> Progress {
        match self.next.method {
            Method::Drawing => Progress { done: self.found, total: self.wanted.unwrap_or(u64::MAX) },
            Method::Listing { arrangements } => Progress { done: self.next.number, total: arrangements },
        }
    }

    /// Whether it has enough puzzles, or has given up.
    pub fn is_finished(&self) -> bool {
        let has_given_up = match self.next.method {
            Method::Drawing => self.wasted_effort >= MAX_WASTED_EFFORT,
            Method::Listing { arrangements } => self.next.number >= arrangements,
        };
        has_given_up || self.is_out_of_time || self.wanted == Some(self.found)
    }

    /// Why it has too few puzzles, if it is finished and does.
    pub fn shortfall(&self) -> Option<Shortfall> {
        if !self.is_finished() || (self.found >= self.wanted.unwrap_or(1) && !self.is_out_of_time) {
            return None;
        }
        let arrangements = match self.next.method {
            Method::Listing { arrangements } if !self.is_out_of_time => Some(arrangements),
            _ => None,
        };
        Some(Shortfall {
            found: self.found,
            wanted: self.wanted,
            arrangements,
            rejections: self.rejections.clone(),
            is_out_of_time: self.is_out_of_time,
        })
    }

    /// A warning if puzzles with new logic became too rare to wait for, and it went on with repeats in other words.
    pub fn repeated_logic(&self) -> Option<Diagnostic> {
        let distinct = self.seen_logic.len();
        let message = format!("new logic ran out after {distinct} puzzles, and later ones repeat it in other words");
        let warning = Diagnostic::warning("repeated-logic", message).help("ask for larger puzzles, or for fewer");
        (self.is_out_of_logic() && self.found > distinct as u64).then_some(warning)
    }

    /// The next tasks, up to so many and at most a million. They stay the next until their results are accepted.
    pub fn tasks(&self, count: usize) -> Vec<Task<'a>> {
        const MAX_TASKS: usize = 1_000_000;
        if self.is_finished() {
            return Vec::new();
        }
        let Position { method, number: first } = self.next;
        let end = match method {
            Method::Drawing => u64::MAX,
            Method::Listing { arrangements } => arrangements,
        };
        let task = |number| Task { generator: self.generator, position: Position { method, number } };
        (first..end).take(count.min(MAX_TASKS)).map(task).collect()
    }

    /// Takes the result of the next task, and gives its puzzle if that is the next of the series.
    ///
    /// The result of any other task is dropped, as is one that is no longer needed.
    pub fn accept<T>(&mut self, attempt: Attempt<T>) -> Option<T> {
        if self.is_finished() || attempt.position != self.next {
            return None;
        }
        if attempt.is_late {
            self.is_out_of_time = true;
            if let Err(rejections) = &attempt.result {
                self.rejections.merge(rejections);
            }
            return None;
        }
        self.next.number += 1;
        match attempt.result {
            Ok(made) => match self.record_if_new(&made) {
                Ok(()) => {
                    self.count_puzzle();
                    return Some(made.puzzle);
                }
                // It was new, so there are more to be found. The balance drops only so many in a row.
                Err(Rejection::Guessable) => {
                    self.rejections.add(Rejection::Guessable);
                    self.wasted_effort = 0;
                }
                Err(rejection) => {
                    self.rejections.add(rejection);
                    self.waste(EFFORT_OF_REPEAT);
                }
            },
            Err(rejections) => {
                self.rejections.merge(&rejections);
                let is_long_shot = self.found == 0 && self.generator.constructs();
                self.waste(if is_long_shot { EFFORT_OF_FIRST_CONSTRUCTIONS } else { EFFORT_OF_FAILED_SEARCH });
            }
        }
        None
    }

    fn record_if_new<T>(&mut self, made: &Made<T>) -> Result<(), Rejection> {
        let chance = self.balance.weigh(&made.cues);
        if self.excluded.contains(&made.logic) {
            return Err(Rejection::Excluded);
        }
        let needs_new_logic = self.found < self.generator.proposer.distinct_logic_count() && !self.is_out_of_logic();
        if needs_new_logic && self.seen_logic.contains(&made.logic) {
            self.repeats_of_logic += 1;
            return Err(Rejection::Repeat);
        }
        if self.seen_wordings.contains(&made.wording) {
            return Err(Rejection::Repeat);
        }
        if !self.balance.admit(chance, made.wording) {
            return Err(Rejection::Guessable);
        }
        if needs_new_logic {
            self.seen_logic.insert(made.logic);
            self.repeats_of_logic = 0;
        }
        self.seen_wordings.insert(made.wording);
        Ok(())
    }

    fn is_out_of_logic(&self) -> bool {
        self.repeats_of_logic >= MAX_REPEATS_OF_LOGIC && self.generator.proposer.statement_count() > 0
    }

    fn count_puzzle(&mut self) {
        self.found += 1;
        if self.next.method == Method::Drawing {
            self.wasted_effort = 0;
            self.rejections = Rejections::default();
        }
    }

    /// Counts effort that gave no new puzzle. When drawing from a short list stops paying, it is listed instead.
    fn waste(&mut self, effort: u64) {
        if self.next.method != Method::Drawing {
            return;
        }
        self.wasted_effort += effort;
        if self.wasted_effort >= MAX_WASTED_EFFORT_BEFORE_LISTING
            && let Some(arrangements @ ..=MAX_ARRANGEMENTS_AFTER_DRAWING) = self.generator.proposer.arrangement_count()
        {
            self.next = Position { method: Method::Listing { arrangements }, number: 0 };
            self.rejections = Rejections::default();
        }
    }
}

impl Iterator for Series<'_> {
    type Item = Generated;

    fn next(&mut self) -> Option<Generated> {
        loop {
            let task = self.tasks(1).pop()?;
            if let Some(generated) = self.accept(task.run()) {
                return Some(generated);
            }
        }
    }
}

impl Task<'_> {
    /// Does the work.
    pub fn run(self) -> Attempt {
        let Self { generator, position } = self;
        let result = match position.method {
            Method::Drawing => generator.puzzle(position.number),
            Method::Listing { .. } => generator.arrangement(position.number),
        };
        let result = result.map(|mut generated| Made {
            logic: generated.logic,
            wording: generated.wording_hash(),
            cues: std::mem::take(&mut generated.cues),
            puzzle: generated,
        });
        Attempt { position, result, budget: generator.budget, is_late: generator.budget.is_out_of_time() }
    }
}

impl<T> Attempt<T> {
    /// Turns the puzzle, if there is one, into something else. That work can so be done on the task's thread too.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Attempt<U> {
        let convert = |Made { puzzle, logic, wording, cues }| Made { puzzle: convert(puzzle), logic, wording, cues };
        let result = self.result.map(convert);
        Attempt { position: self.position, result, budget: self.budget, is_late: self.budget.is_out_of_time() }
    }
}
