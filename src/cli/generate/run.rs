//! Has workers do the tasks of a series in rounds, writes the puzzles in order, and shows progress.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use parlor::generate::{Series, Task};
use parlor::report::generated::{self, Writer};
use rayon::prelude::*;

use super::super::common::{Output, thread_pool};

/// Rounds grow while they take less than this, and shrink otherwise. Their size has no effect on the puzzles.
const ROUND_TIME: Duration = Duration::from_millis(100);
const MAX_TASKS_PER_JOB: usize = 256;
/// A run that ends sooner shows no progress bar.
const PROGRESS_DELAY: Duration = Duration::from_millis(500);

/// Writes the puzzles of a series until it is finished, or until nobody reads the output any more.
pub(super) fn write_series(
    series: &mut Series,
    mut writer: Writer,
    output: &mut Output,
    jobs: Option<NonZeroUsize>,
    shows_progress: bool,
) -> io::Result<()> {
    let workers = thread_pool(jobs);
    let jobs = workers.as_ref().map_or(1, rayon::ThreadPool::current_num_threads);
    let bar = hidden_progress_bar();
    let started = Instant::now();
    // A round waits for its slowest task, so the first has no more than may be needed.
    let mut round_size = series.progress().total.min(jobs as u64) as usize;
    while !series.is_finished() && !output.is_closed() {
        let round_started = Instant::now();
        let tasks = series.tasks(round_size);
        let run = |task: Task| task.run().map(|generated| writer.prepare(&generated));
        let attempts: Vec<_> = match &workers {
            Some(pool) => pool.install(|| tasks.into_par_iter().map(run).collect()),
            None => tasks.into_iter().map(run).collect(),
        };
        round_size = if round_started.elapsed() < ROUND_TIME { round_size * 2 } else { round_size * 3 / 4 };
        round_size = round_size.clamp(jobs, jobs * MAX_TASKS_PER_JOB);
        for attempt in attempts {
            if let Some(prepared) = series.accept(attempt) {
                writer.write(prepared, output)?;
            }
        }
        output.flush()?;
        // Puzzles that scroll past on the terminal are their own sign of progress.
        if shows_progress && bar.is_hidden() && !output.is_styled() && started.elapsed() > PROGRESS_DELAY {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        let progress = series.progress();
        bar.set_length(progress.total);
        bar.set_position(progress.done);
        bar.set_message(generated::puzzle_count(series.found()));
    }
    bar.finish_and_clear();
    writer.finish(output)
}

fn hidden_progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%  {msg}, {eta} left").expect("a fixed template");
    ProgressBar::with_draw_target(None, ProgressDrawTarget::hidden()).with_style(style)
}
