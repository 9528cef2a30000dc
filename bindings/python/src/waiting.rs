//! Runs Rust on a thread of its own, so that Python can go on, and can answer Ctrl-C.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;

use crate::ParlorError;

/// How often a wait looks for Ctrl-C.
const TICK: Duration = Duration::from_millis(50);
/// As much as a program's main thread usually has.
const STACK_BYTES: usize = 8 << 20;

pub fn spawn(work: impl FnOnce() + Send + 'static) -> PyResult<()> {
    thread::Builder::new().stack_size(STACK_BYTES).spawn(work)?;
    Ok(())
}

/// The result of some work. After Ctrl-C, the thread is left to end by itself.
pub fn in_background<T: Send + 'static>(python: Python, work: impl FnOnce() -> T + Send + 'static) -> PyResult<T> {
    let (sender, receiver) = mpsc::channel();
    spawn(move || drop(sender.send(work())))?;
    receive(python, &Mutex::new(receiver))
}

/// Waits for a message without the GIL. A sender that is gone before it has sent one has panicked.
pub fn receive<T: Send>(python: Python, receiver: &Mutex<Receiver<T>>) -> PyResult<T> {
    loop {
        python.check_signals()?;
        match python.detach(|| receiver.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(TICK)) {
            Ok(message) => return Ok(message),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                return Err(ParlorError::new_err(
                    "parlor stopped on a fault of its own; please report it with the input",
                ));
            }
        }
    }
}
