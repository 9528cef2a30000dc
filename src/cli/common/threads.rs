//! The threads that `--jobs` asks for.

use std::num::NonZeroUsize;

use rayon::{ThreadPool, ThreadPoolBuilder};

const MAX_JOBS: usize = 256;
/// As much as the main thread usually has, so that what one job can do, several can too.
const STACK_BYTES: usize = 8 << 20;

/// A thread for each job, or by default for each core.
///
/// None for a single job, or where threads cannot be had. The calling thread then does the work itself.
pub(in crate::cli) fn thread_pool(jobs: Option<NonZeroUsize>) -> Option<ThreadPool> {
    let jobs = jobs.or_else(|| std::thread::available_parallelism().ok())?.get().min(MAX_JOBS);
    if jobs == 1 {
        return None;
    }
    ThreadPoolBuilder::new().num_threads(jobs).stack_size(STACK_BYTES).build().ok()
}
