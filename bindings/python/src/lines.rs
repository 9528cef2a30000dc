//! Hands Python the lines that a thread writes, one at a time.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, Weak};

use parlor::Severity;
use parlor::diagnostic::Diagnostic;
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;

use crate::refusal;
use crate::waiting::{receive, spawn};

/// How many lines the thread may be ahead of Python.
const MAX_WAITING: usize = 64;

enum Message {
    Line(String),
    /// The thread's last, with all that it has to say.
    End(Vec<Diagnostic>),
}

/// An iterator of lines. It raises the errors that the thread ends with. Dropping it stops the thread.
#[pyclass]
pub struct Lines {
    /// None after the last line.
    receiver: Option<Arc<Mutex<Receiver<Message>>>>,
}

/// The thread's end. Once the [`Lines`] are gone, it is a broken pipe.
pub struct LineWriter {
    sender: SyncSender<Message>,
    reader: Weak<Mutex<Receiver<Message>>>,
    unended: Vec<u8>,
}

impl Lines {
    pub fn written_by(work: impl FnOnce(LineWriter) -> Vec<Diagnostic> + Send + 'static) -> PyResult<Self> {
        let (sender, receiver) = mpsc::sync_channel(MAX_WAITING);
        let receiver = Arc::new(Mutex::new(receiver));
        let writer = LineWriter { sender: sender.clone(), reader: Arc::downgrade(&receiver), unended: Vec::new() };
        spawn(move || drop(sender.send(Message::End(work(writer)))))?;
        Ok(Self { receiver: Some(receiver) })
    }
}

#[pymethods]
impl Lines {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&mut self, python: Python) -> PyResult<Option<String>> {
        // If the wait is interrupted, the receiver is dropped, and the thread stops.
        let Some(receiver) = self.receiver.take() else { return Ok(None) };
        let mut messages = match receive(python, &receiver)? {
            Message::Line(line) => {
                self.receiver = Some(receiver);
                return Ok(Some(line));
            }
            Message::End(messages) => messages,
        };
        for warning in messages.iter().filter(|message| message.severity == Severity::Warning) {
            let category = python.get_type::<PyUserWarning>();
            python.import("warnings")?.call_method1("warn", (warning.to_string(), category))?;
        }
        messages.retain(|message| message.severity == Severity::Error);
        if messages.is_empty() { Ok(None) } else { Err(refusal(&messages)) }
    }
}

impl Write for LineWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.unended.extend_from_slice(piece);
            if piece.ends_with(b"\n") {
                let line = String::from_utf8(std::mem::take(&mut self.unended)).map_err(io::Error::other)?;
                self.sender.send(Message::Line(line)).map_err(|_| io::ErrorKind::BrokenPipe)?;
            }
        }
        Ok(bytes.len())
    }

    /// A search that finds nothing writes nothing, and learns from this that nobody waits for it.
    fn flush(&mut self) -> io::Result<()> {
        if self.reader.strong_count() == 0 { Err(io::ErrorKind::BrokenPipe.into()) } else { Ok(()) }
    }
}
