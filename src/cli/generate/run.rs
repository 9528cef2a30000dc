//! Has workers do the tasks of a series in rounds, writes the puzzles in order, and shows progress.

use std::collections::BTreeMap;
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
/// Where tasks are slow and uneven, workers would mostly wait for one another in smaller rounds.
const MIN_TASKS_PER_JOB: usize = 8;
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
            Some(pool) => {
                // The workers take the tasks in order, so that a timeout loses none that is done.
                let numbered = tasks.into_iter().enumerate().par_bridge();
                let done: BTreeMap<_, _> = pool.install(|| numbered.map(|(place, task)| (place, run(task))).collect());
                done.into_values().collect()
            }
            None => tasks.into_iter().map(run).collect(),
        };
        round_size = if round_started.elapsed() < ROUND_TIME { round_size * 2 } else { round_size * 3 / 4 };
        for attempt in attempts {
            if let Some(prepared) = series.accept(attempt) {
                writer.write(prepared, output)?;
            }
        }
        let progress = series.progress();
        // Until one puzzle is found, the request may be one that cannot be met, and should say so soon.
        let is_worth_filling = workers.is_some() && series.found() > 0;
        let least =
            if is_worth_filling { (progress.total - progress.done).min((jobs * MIN_TASKS_PER_JOB) as u64) } else { 0 };
        round_size = round_size.clamp(jobs.max(least as usize), jobs * MAX_TASKS_PER_JOB);
        output.flush()?;
        // Puzzles that scroll past on the terminal are their own sign of progress.
        if shows_progress && bar.is_hidden() && !output.is_styled() && started.elapsed() > PROGRESS_DELAY {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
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
