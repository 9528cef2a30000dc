//! Where a long result goes.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use tempfile::TempPath;

use super::Destination;
use crate::base::diagnostic::Diagnostic;

/// Standard output, or a file that is replaced only when [`Output::finish`] is reached.
pub(in crate::cli) struct Output {
    writer: BufWriter<Box<dyn Write + Send>>,
    /// The file being written, and the one that it will replace.
    replacement: Option<(File, TempPath, PathBuf)>,
    is_styled: bool,
    is_closed: bool,
}

impl Output {
    /// No path, or `-`, means standard output. `inputs` are all that the run reads, none of which may be replaced.
    pub fn open(path: Option<&Path>, inputs: &[PathBuf]) -> Result<Self, Diagnostic> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            let is_styled = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
            let stdout: Box<dyn Write + Send> =
                if is_styled { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) };
            return Ok(Self { is_styled, ..Self::writing_to(stdout) });
        };
        Destination::of(Some(path)).refuse_if_among(inputs)?;
        Self::replacing(path)
            .map_err(|error| Diagnostic::error("output", format!("cannot write {}: {error}", path.display())))
    }

    fn writing_to(writer: Box<dyn Write + Send>) -> Self {
        Self {
            writer: BufWriter::with_capacity(1 << 16, writer),
            replacement: None,
            is_styled: false,
            is_closed: false,
        }
    }

    fn replacing(path: &Path) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        // A device or a pipe must be written to, not replaced.
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Ok(Self::writing_to(Box::new(File::options().write(true).open(path)?)));
        }
        // Following links keeps a link to the file a link.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        fs::metadata(folder)?;
        let draft = tempfile::Builder::new().prefix(".parlor-").make_in(folder, |path| File::create_new(path))?;
        let (file, draft) = draft.into_parts();
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        let writer = Box::new(file.try_clone()?);
        Ok(Self { replacement: Some((file, draft, target)), ..Self::writing_to(writer) })
    }

    /// Whether the reader sees ANSI colours. Nothing is stripped, so write them only if so.
    pub fn is_styled(&self) -> bool {
        self.is_styled
    }

    /// Whether the reader has stopped, as `head` does. That is no error, and all that is written after it is dropped.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    fn while_open(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        if self.is_closed {
            return Ok(());
        }
        match write(&mut self.writer) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.is_closed = true,
            other => other?,
        }
        Ok(())
    }

    /// Puts the result in place. Dropping an output instead leaves the old file as it was.
    pub fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        if let Some((file, draft, target)) = self.replacement {
            file.sync_all()?;
            draft.persist(target)?;
        }
        Ok(())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.while_open(|writer| writer.write_all(bytes))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.while_open(|writer| writer.flush())
    }
}
