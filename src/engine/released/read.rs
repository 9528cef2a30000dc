//! The same as [`records`], with diagnostics whose fixes are in the words of the command line.
//!
//! ```
//! use parlor::read::{Options, Reader};
//!
//! let file = "blue: This box is empty\nwhite: The blue box is false\nblack: [nothing]";
//! let records: Vec<_> = Reader::new("level.txt", file.as_bytes(), &Options::default()).collect();
//! assert!(records.len() == 1 && !records[0].is_broken());
//! ```

use std::io::BufRead;

use super::diagnostic::{Diagnostic, converted};
use crate::base::diagnostic::Severity;
use crate::engine::records;
pub use crate::engine::records::{Config, Options, Row, is_puzzle_file, yaml_text};
use crate::family::Puzzle;
use crate::language::setup::SourceFile;

/// A puzzle as far as it could be read, and what the reader has to say of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The puzzle. If the record is broken, its body is not to be trusted.
    pub puzzle: Puzzle,
    /// Errors, if the record is broken, and warnings.
    pub diagnostics: Vec<Diagnostic>,
    /// The row that it came from, in a spreadsheet.
    pub row: Option<Row>,
    /// False for something that could not even be told to be a puzzle.
    pub holds_puzzle: bool,
}

impl Record {
    /// Whether the reader found an error.
    pub fn is_broken(&self) -> bool {
        self.diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
    }

    /// The puzzle, or why there is none.
    pub fn into_puzzle(self) -> Result<Puzzle, Vec<Diagnostic>> {
        if self.is_broken() { Err(self.diagnostics) } else { Ok(self.puzzle) }
    }
}

impl From<records::Record> for Record {
    fn from(records::Record { puzzle, diagnostics, row, holds_puzzle, .. }: records::Record) -> Self {
        Self { puzzle, diagnostics: converted(diagnostics), row, holds_puzzle }
    }
}

impl From<Record> for records::Record {
    fn from(Record { puzzle, diagnostics, row, holds_puzzle }: Record) -> Self {
        Self { diagnostics: converted(diagnostics), row, holds_puzzle, ..puzzle.into() }
    }
}

/// Some records of one file, with part of the work of reading them left for the thread that takes them.
pub struct Batch(records::Batch);

impl Batch {
    /// The records, in order.
    pub fn records(self, options: &Options) -> Box<dyn Iterator<Item = Record> + '_> {
        Box::new(self.0.records(options).map(Record::from))
    }
}

impl From<Record> for Batch {
    fn from(record: Record) -> Self {
        Self(records::Record::from(record).into())
    }
}

/// The records of one file, in order. A fault in the file is a broken record, and reading goes on where it can.
pub struct Reader<'a>(records::Reader<'a>);

impl<'a> Reader<'a> {
    /// Starts to read a file. Its format is told from its name or, failing that, its content.
    pub fn new(name: &str, input: impl BufRead + 'a, options: &'a Options) -> Self {
        Self(records::Reader::new(name, input, options))
    }

    /// The records in batches, in place of one at a time.
    pub fn batches(self) -> impl Iterator<Item = Batch> + 'a {
        self.0.batches().map(Batch)
    }
}

impl Iterator for Reader<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        self.0.next().map(Record::from)
    }
}

/// A puzzle from pairs of a box's name and what it says.
pub fn labelled(statements: &[(&str, &str)], options: &Options) -> Record {
    records::labelled(statements, options).into()
}

/// What to say of input that holds no record.
pub fn no_puzzle(name: &str) -> Diagnostic {
    records::no_puzzle(name).into()
}

impl Config {
    /// The same as [`Config::load`], with the fixes of its diagnostics in words.
    pub fn read(file: &SourceFile) -> Result<Self, Vec<Diagnostic>> {
        Self::load(file).map_err(converted)
    }
}
