//! Hands batches to workers and takes their results back in order, with only a few under way at a time.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::sync::mpsc::{Receiver, sync_channel};

use parlor::records::Batch;
use rayon::prelude::*;

use super::check::{Checker, Piece};
use super::common::thread_pool;
use super::sink::Sink;

/// The most batches that may wait for each worker.
const MAX_BATCHES_PER_WORKER: usize = 4;

pub(super) struct Pipeline<'run, 'scope, 'sink> {
    checker: &'scope Checker<'scope>,
    sink: &'run mut Sink<'sink>,
    /// None when all the work is done on this thread.
    workers: Option<&'run rayon::Scope<'scope>>,
    under_way: VecDeque<Receiver<io::Result<Vec<Piece>>>>,
    max_under_way: usize,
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
    let Some(pool) = thread_pool(jobs) else {
        return Pipeline { checker, sink, workers: None, under_way: VecDeque::new(), max_under_way: 0 }.run(feed);
    };
    let max_under_way = pool.current_num_threads() * MAX_BATCHES_PER_WORKER;
    pool.in_place_scope(|workers| {
        Pipeline { checker, sink, workers: Some(workers), under_way: VecDeque::new(), max_under_way }.run(feed)
    })
}

impl Pipeline<'_, '_, '_> {
    fn run(mut self, feed: impl FnOnce(&mut Pipeline) -> Result<(), Stop>) -> io::Result<bool> {
        let is_whole = match feed(&mut self) {
            Ok(()) => true,
            Err(Stop::Closed) => false,
            Err(Stop::Failed(error)) => return Err(error),
        };
        self.drain_to(0)?;
        Ok(is_whole)
    }

    pub fn push(&mut self, batch: Batch) -> Result<(), Stop> {
        if self.sink.is_closed() {
            return Err(Stop::Closed);
        }
        let checker = self.checker;
        let Some(workers) = self.workers else {
            let pieces = checker.check_all(batch.records(&checker.project.settings.reader))?;
            return Ok(self.sink.take(pieces)?);
        };
        let (sender, receiver) = sync_channel(1);
        workers.spawn(move |_| {
            let pieces = check_on_worker(checker, batch);
            // Sending fails only if the run has already stopped, and then nobody wants the results.
            sender.send(pieces).ok();
        });
        self.under_way.push_back(receiver);
        Ok(self.drain_to(self.max_under_way)?)
    }

    /// Has the summary name a file that held no puzzle.
    pub fn pass_over(&mut self, name: &str) {
        self.sink.tally.unread.files.add(name);
    }

    /// Moves the progress bar along as the input is read.
    pub fn watch<R: Read>(&self, input: R) -> impl Read + use<R> {
        self.sink.progress.watch(input)
    }

    /// Waits for the oldest batches and hands them to the sink, until only `count` are under way.
    fn drain_to(&mut self, count: usize) -> io::Result<()> {
        while self.under_way.len() > count {
            let Some(receiver) = self.under_way.pop_front() else { break };
            let pieces = receiver.recv().map_err(io::Error::other)?;
            self.sink.take(pieces?)?;
        }
        Ok(())
    }
}

/// Checks the quick puzzles at the start of a batch. The rest may take seconds each, so idle workers share them.
fn check_on_worker(checker: &Checker, batch: Batch) -> io::Result<Vec<Piece>> {
    let mut records = batch.records(&checker.project.settings.reader).peekable();
    let quick = std::iter::from_fn(|| records.next_if(|record| checker.validator.is_quick(&record.puzzle)));
    let mut pieces = checker.check_all(quick)?;
    let rest: Vec<_> = records.collect();
    let shared: io::Result<Vec<_>> =
        rest.into_par_iter().map(|record| checker.check_all(std::iter::once(record))).collect();
    pieces.extend(shared?.into_iter().flatten());
    Ok(pieces)
}
