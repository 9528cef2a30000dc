//! Has workers make puzzles by number, and takes them in order, so that the output owes nothing to the workers.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::Range;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::formats::{Ready, Writer};
use crate::base::diagnostic::Diagnostic;
use crate::base::words::counted;
use crate::cli::common::Output;
use crate::tools::generate::{Generated, Rejection, Rejections};

const MAX_JOBS: usize = 256;
/// A round is made larger while it takes less than this, and smaller otherwise.
const ROUND: Duration = Duration::from_millis(100);
const LARGEST_ROUND_A_JOB: u64 = 256;
/// A run that ends sooner shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);
/// Sampling ends when this much effort in a row has given nothing new. A repeat costs 1.
const MAX_FRUITLESS: u64 = 600;
const MAX_FRUITLESS_BEFORE_SWEEP: u64 = 20;
const COST_OF_FAILURE: u64 = 60;
/// A list with no more arrangements than this is gone through when sampling ends, so that none is missed.
const MAX_SWEPT: u64 = 100_000;

/// Puzzles in which a guess fails have fewer shapes of logic than those in which it pays. A long run that dropped
/// every repeat of logic would soon favour the guesser, so only this many Parlor puzzles are held to that.
pub(super) const LOGICALLY_DISTINCT_BOXES: u64 = 200;

pub(super) struct Run<'a> {
    writer: &'a Writer<'a>,
    output: &'a mut Output,
    /// None for all that there are.
    wanted: Option<u64>,
    written: u64,
    /// The reader stopped before the search did, so nothing is known of the puzzles that are left.
    is_cut_short: bool,
    excluded: FxHashSet<u64>,
    wordings: FxHashSet<u64>,
    logics: FxHashSet<u64>,
    /// So many of the first puzzles differ in their logic. All differ in their words.
    logically_distinct: u64,
    /// Since the last puzzle, when sampling.
    rejections: Rejections,
    workers: Option<rayon::ThreadPool>,
    progress: ProgressBar,
    started: Instant,
}

/// What a worker gives for a puzzle.
struct Found {
    logic: u64,
    wording: u64,
    records: Vec<Ready>,
}

impl<'a> Run<'a> {
    pub fn new(
        writer: &'a Writer,
        output: &'a mut Output,
        wanted: Option<u64>,
        excluded: FxHashSet<u64>,
        logically_distinct: u64,
        jobs: Option<NonZeroUsize>,
    ) -> Self {
        let jobs = jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from).min(MAX_JOBS);
        let pool = || rayon::ThreadPoolBuilder::new().num_threads(jobs).stack_size(8 << 20).build().ok();
        let style = ProgressStyle::with_template("{wide_bar} {percent}%  {msg}, {eta} left").expect("a fixed template");
        Self {
            writer,
            output,
            wanted,
            excluded,
            logically_distinct,
            written: 0,
            is_cut_short: false,
            wordings: FxHashSet::default(),
            logics: FxHashSet::default(),
            rejections: Rejections::default(),
            // Where threads cannot be had, one does the same work.
            workers: (jobs > 1).then(pool).flatten(),
            progress: ProgressBar::with_draw_target(wanted, ProgressDrawTarget::hidden()).with_style(style),
            started: Instant::now(),
        }
    }

    /// Draws puzzles at random. Gives the reason if they are fewer than wanted.
    pub fn sample(&mut self) -> io::Result<Option<Diagnostic>> {
        let (generator, mut fruitless) = (self.writer.generator, 0);
        let can_sweep = generator.arrangements().is_some_and(|count| count <= MAX_SWEPT);
        let timeout = if can_sweep { MAX_FRUITLESS_BEFORE_SWEEP } else { MAX_FRUITLESS };
        self.in_order(0..u64::MAX, &|number| generator.puzzle(number), &mut |run, result| {
            fruitless += if result.is_ok() { 1 } else { COST_OF_FAILURE };
            if run.take(result)? {
                (fruitless, run.rejections) = (0, Rejections::default());
            }
            run.progress.set_position(run.written);
            Ok(fruitless < timeout)
        })?;
        if !self.is_done() && can_sweep {
            self.rejections = Rejections::default();
            return self.list();
        }
        self.end()?;
        let heading =
            if self.written == 0 { "of the candidates tried" } else { "of the candidates tried since the last" };
        Ok((!self.is_done()).then(|| self.shortfall("found", heading)))
    }

    /// Goes through every arrangement of a list. Gives the reason if the puzzles are fewer than wanted, or none.
    pub fn list(&mut self) -> io::Result<Option<Diagnostic>> {
        let generator = self.writer.generator;
        let count = generator.arrangements().unwrap_or(0);
        self.progress.set_length(count);
        self.progress.set_position(0);
        let make = |number| generator.arrangement(number).map_err(Rejections::from);
        self.in_order(0..count, &make, &mut |run, result| {
            run.progress.inc(1);
            run.take(result).map(|_| true)
        })?;
        self.end()?;
        let is_short = !self.is_cut_short && self.written < self.wanted.unwrap_or(1);
        Ok(is_short.then(|| {
            self.shortfall("these statements make", &format!("of their {}", counted(count as usize, "arrangement")))
        }))
    }

    /// Returns how many puzzles were written.
    pub fn finish(self) -> u64 {
        self.written
    }

    fn is_done(&self) -> bool {
        self.is_cut_short || Some(self.written) == self.wanted
    }

    /// Hands each result to `take`, until that says to stop or enough puzzles are written.
    fn in_order(
        &mut self,
        mut numbers: Range<u64>,
        make: &(dyn Fn(u64) -> Result<Generated, Rejections> + Sync),
        take: &mut impl FnMut(&mut Self, Result<Found, Rejections>) -> io::Result<bool>,
    ) -> io::Result<()> {
        let writer = self.writer;
        let find = |number| {
            let generated = make(number)?;
            let wording = BuildHasherDefault::<DefaultHasher>::new().hash_one(writer.generator.lines(&generated));
            Ok(Found { logic: generated.logic, wording, records: writer.prepare(&generated) })
        };
        let jobs = self.workers.as_ref().map_or(1, |pool| pool.current_num_threads() as u64);
        let mut size = jobs.min(self.wanted.unwrap_or(jobs));
        while !numbers.is_empty() {
            if self.output.is_closed() {
                self.is_cut_short = true;
                break;
            }
            let (round, started) = (numbers.start..numbers.end.min(numbers.start + size), Instant::now());
            numbers.start = round.end;
            let results: Vec<_> = match &self.workers {
                Some(pool) => pool.install(|| round.into_par_iter().map(find).collect()),
                None => round.map(find).collect(),
            };
            size =
                if started.elapsed() < ROUND { size * 2 } else { size * 3 / 4 }.clamp(jobs, jobs * LARGEST_ROUND_A_JOB);
            for result in results {
                if !take(self, result)? || self.is_done() {
                    return Ok(());
                }
            }
            self.output.flush()?;
            self.show_progress();
        }
        Ok(())
    }

    /// Returns whether it was a new puzzle.
    fn take(&mut self, result: Result<Found, Rejections>) -> io::Result<bool> {
        match result {
            Err(rejections) => self.rejections.merge(rejections),
            Ok(found) if self.excluded.contains(&found.logic) => self.rejections.add(Rejection::Excluded),
            Ok(found) if self.written < self.logically_distinct && !self.logics.insert(found.logic) => {
                self.rejections.add(Rejection::Repeat);
            }
            Ok(found) if !self.wordings.insert(found.wording) => self.rejections.add(Rejection::Repeat),
            Ok(found) => {
                self.written += 1;
                return self.writer.write(self.written, found.records, self.output).map(|()| true);
            }
        }
        Ok(false)
    }

    fn show_progress(&self) {
        // Puzzles that scroll past on the terminal are their own sign of progress.
        if self.progress.is_hidden() && !self.output.is_styled() && self.started.elapsed() > PATIENCE {
            self.progress.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.progress.set_message(counted(self.written as usize, "puzzle"));
    }

    fn end(&mut self) -> io::Result<()> {
        self.progress.finish_and_clear();
        if self.written > 0 { self.writer.end(self.output) } else { Ok(()) }
    }

    fn shortfall(&self, opening: &str, heading: &str) -> Diagnostic {
        let message = match (self.written, self.wanted) {
            (0, _) | (_, None) => format!("{opening} no puzzle that meets the request"),
            (written, Some(wanted)) => format!("{opening} only {written} of the {wanted} puzzles asked for"),
        };
        Diagnostic::error("cannot-generate", message)
            .note(format!("{heading}:\n{}", self.rejections.lines().join("\n")))
            .help("ask for less, or allow more: other statements, more of them, or fewer filters")
    }
}
