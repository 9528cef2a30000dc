//! Where a long result goes.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use parlor::diagnostic::Diagnostic;
use tempfile::TempPath;

use super::{BUFFER_BYTES, Destination};

/// Standard output, or a file that is replaced only when [`Output::finish`] is reached.
pub(in crate::cli) struct Output {
    writer: BufWriter<Box<dyn Write + Send>>,
    replacement: Option<Replacement>,
    is_styled: bool,
    is_closed: bool,
}

/// A temporary file that takes the place of another once it is complete.
struct Replacement {
    file: File,
    temporary_path: TempPath,
    target: PathBuf,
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

    pub fn writing_to(writer: Box<dyn Write + Send>) -> Self {
        Self {
            writer: BufWriter::with_capacity(BUFFER_BYTES, writer),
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
        // If the path is a link, the file that it leads to is replaced, and the link stays.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        // A missing folder is reported here, since the next error would name the temporary file.
        fs::metadata(folder)?;
        let temporary = tempfile::Builder::new().prefix(".parlor-").make_in(folder, |path| File::create_new(path))?;
        let (file, temporary_path) = temporary.into_parts();
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        let writer = Box::new(file.try_clone()?);
        Ok(Self { replacement: Some(Replacement { file, temporary_path, target }), ..Self::writing_to(writer) })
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
        if let Some(Replacement { file, temporary_path, target }) = self.replacement {
            file.sync_all()?;
            temporary_path.persist(target)?;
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
