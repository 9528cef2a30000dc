//! Hands batches to workers and takes their results back in order, with only a few under way at a time.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::sync::mpsc::{Receiver, sync_channel};

use rayon::prelude::*;

use super::check::{Checker, Piece};
use super::sink::Sink;
use crate::engine::puzzle::Body;
use crate::engine::records::Batch;

/// How many batches may wait for each worker.
const BATCHES_A_JOB: usize = 4;
const MAX_JOBS: usize = 256;

pub(super) struct Pipeline<'run, 'scope, 'sink> {
    checker: &'scope Checker<'scope>,
    sink: &'run mut Sink<'sink>,
    /// None when all the work is done on this thread.
    workers: Option<&'run rayon::Scope<'scope>>,
    under_way: VecDeque<Receiver<io::Result<Vec<Piece>>>>,
    capacity: usize,
}

/// Why no more batches are taken.
pub(super) enum Stop {
    /// The reader of the results has stopped.
    Closed,
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

/// Checks the batches that `feed` pushes. Returns whether that was all of them.
pub(super) fn run<'scope>(
    jobs: Option<NonZeroUsize>,
    checker: &'scope Checker<'scope>,
    sink: &mut Sink,
    feed: impl FnOnce(&mut Pipeline) -> Result<(), Stop>,
) -> io::Result<bool> {
    let jobs = jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from).min(MAX_JOBS);
    let through = |workers: Option<&rayon::Scope<'scope>>| {
        let mut pipeline =
            Pipeline { checker, sink, workers, under_way: VecDeque::new(), capacity: jobs * BATCHES_A_JOB };
        let is_whole = match feed(&mut pipeline) {
            Ok(()) => true,
            Err(Stop::Closed) => false,
            Err(Stop::Failed(error)) => return Err(error),
        };
        pipeline.drain_to(0)?;
        Ok(is_whole)
    };
    // Where threads cannot be had, one does the same work.
    match (jobs > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(jobs).stack_size(8 << 20).build()) {
        Some(Ok(pool)) => pool.in_place_scope(|workers| through(Some(workers))),
        _ => through(None),
    }
}

impl Pipeline<'_, '_, '_> {
    pub fn push(&mut self, batch: Batch) -> Result<(), Stop> {
        if self.sink.is_closed() {
            return Err(Stop::Closed);
        }
        let checker = self.checker;
        let Some(workers) = self.workers else {
            return Ok(self.sink.take(checker.check_all(batch.records(&checker.project.settings.reader))?)?);
        };
        let (sender, receiver) = sync_channel(1);
        // Nobody is listening if writing has failed.
        workers.spawn(move |_| _ = sender.send(check_shared(checker, batch)));
        self.under_way.push_back(receiver);
        Ok(self.drain_to(self.capacity)?)
    }

    /// Moves the progress bar along as the input is read.
    pub fn watch<R: Read>(&self, input: R) -> impl Read + use<R> {
        self.sink.progress.wrap_read(input)
    }

    fn drain_to(&mut self, count: usize) -> io::Result<()> {
        while self.under_way.len() > count {
            let Some(receiver) = self.under_way.pop_front() else { break };
            self.sink.take(receiver.recv().map_err(io::Error::other)??)?;
        }
        Ok(())
    }
}

/// Checks a batch on a worker. Other puzzles than boxes may take seconds each, so idle workers share those.
fn check_shared(checker: &Checker, batch: Batch) -> io::Result<Vec<Piece>> {
    let mut records = batch.records(&checker.project.settings.reader).peekable();
    let boxes = std::iter::from_fn(|| records.next_if(|record| matches!(record.puzzle.body, Body::Boxes(_))));
    let mut pieces = checker.check_all(boxes)?;
    let rest: Vec<_> = records.collect();
    let rest: io::Result<Vec<_>> =
        rest.into_par_iter().map(|record| checker.check_all(std::iter::once(record))).collect();
    pieces.extend(rest?.into_iter().flatten());
    Ok(pieces)
}
