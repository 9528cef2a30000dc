//! When a search must stop: at a time on the clock, or after an amount of work.

use std::time::Duration;

use web_time::Instant;

/// Roughly the work that a release build does in a second. Each `WORK_PER_*` weight is so about a nanosecond's worth.
pub(crate) const WORK_PER_SECOND: u64 = 1_000_000_000;

/// When a search must stop.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Deadline {
    /// A time too far off for the clock to hold.
    Never,
    At(Instant),
    /// Each prover or search that is given this counts its own work, from zero.
    Work(u64),
    /// Whichever comes first.
    WorkOrTime(u64, Instant),
}

/// The deadline passed before the question was answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfTime;

impl Deadline {
    /// Suits a person who is waiting. How far a search gets depends on the machine and its load.
    pub fn after(timeout: Duration) -> Self {
        Instant::now().checked_add(timeout).map_or(Self::Never, Self::At)
    }

    /// Suits output that must be reproducible: equal input stops at the same point on every run.
    ///
    /// Work is a weighted count of questions, words of masks, and the SAT solver's propagations and conflicts.
    pub const fn after_work(work: u64) -> Self {
        Self::Work(work)
    }

    /// The same budget of work, cut short by a deadline on the clock.
    pub fn or_by(self, clock: Self) -> Self {
        match (self, clock) {
            (Self::Work(work), Self::At(time)) => Self::WorkOrTime(work, time),
            _ => self,
        }
    }

    /// So many seconds later, or later by their worth of work.
    pub fn extended(self, seconds: u64) -> Self {
        match self {
            Self::Never => Self::Never,
            Self::At(time) => time.checked_add(Duration::from_secs(seconds)).map_or(Self::Never, Self::At),
            Self::Work(work) => Self::Work(work.saturating_add(seconds * WORK_PER_SECOND)),
            Self::WorkOrTime(work, time) => Self::Work(work).extended(seconds).or_by(Self::At(time)),
        }
    }

    /// How long it is until then. Only a time on the clock has an answer short of the longest.
    pub fn time_left(self) -> Duration {
        match self {
            Self::At(time) | Self::WorkOrTime(_, time) => time.saturating_duration_since(Instant::now()),
            Self::Never | Self::Work(_) => Duration::MAX,
        }
    }

    /// Whether a search that has done so much work must stop.
    pub fn has_passed(self, work_done: u64) -> bool {
        match self {
            Self::Never => false,
            Self::At(time) => Instant::now() >= time,
            Self::Work(allowed) => work_done >= allowed,
            Self::WorkOrTime(allowed, time) => work_done >= allowed || Instant::now() >= time,
        }
    }
}
