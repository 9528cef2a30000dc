//! The progress bar of a long run.

use std::io::{self, Read};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use parlor::validate::Tally;

use super::paths;

/// A run that ends sooner shows no progress bar.
const DELAY: Duration = Duration::from_millis(500);

pub(super) struct Progress {
    bar: ProgressBar,
    /// The bar is to appear once the delay is over.
    is_pending: bool,
}

impl Progress {
    /// A bar if the size of all the files is known, and otherwise a spinner.
    pub fn new(files: &[paths::File], is_wanted: bool) -> io::Result<Self> {
        let bytes: Option<u64> = files.iter().map(size).sum();
        let template = if bytes.is_some() { "{wide_bar} {percent}%  {msg}, {eta} left" } else { "{spinner} {msg}" };
        let style = ProgressStyle::with_template(template).map_err(io::Error::other)?;
        let bar = ProgressBar::with_draw_target(bytes, ProgressDrawTarget::hidden()).with_style(style);
        Ok(Self { bar, is_pending: is_wanted })
    }

    /// Moves the bar along as the input is read.
    pub fn watch<R: Read>(&self, input: R) -> impl Read + use<R> {
        self.bar.wrap_read(input)
    }

    pub fn update(&mut self, tally: &Tally) {
        if self.is_pending && self.bar.elapsed() > DELAY {
            self.is_pending = false;
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        if !self.bar.is_hidden() {
            self.bar.set_message(format!("{} checked, {} failed", tally.results, tally.failed));
        }
    }

    /// Takes the bar off the terminal while something else is printed.
    pub fn suspend(&self, print: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        self.bar.suspend(print)
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }
}

/// None for a pipe or a device.
fn size(file: &paths::File) -> Option<u64> {
    let metadata = file.path.metadata().ok()?;
    if metadata.is_file() { Some(metadata.len()) } else { None }
}
