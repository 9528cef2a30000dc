//! Puzzle files in every format: text, YAML, JSON, JSON Lines, CSV, TSV and the facts of a maze.
//!
//! ```
//! use parlor::read::{Options, Reader};
//!
//! let file = "blue: This box is empty\nwhite: The blue box is false\nblack: [nothing]";
//! let records: Vec<_> = Reader::new("level.txt", file.as_bytes(), &Options::default()).collect();
//! assert!(records.len() == 1 && !records[0].is_broken());
//! ```

mod config;
mod decode;
mod document;
mod draft;
mod facts;
mod format;
mod grid;
mod json;
mod keys;
mod lines;

mod lock;
mod maze;
mod statements;
mod table;
mod text;
mod yes_or_no;

use std::io::{self, BufRead};
use std::sync::Arc;

pub use config::Config;
pub use format::is_puzzle_file;

use self::decode::Decoded;
use self::draft::Draft;
use self::format::Format;
use self::keys::Key;
use crate::base::diagnostic::{Diagnostic, Fix, Place, Severity};
use crate::base::yaml::{self, Node, Value};
use crate::engine::puzzle::{Body, Puzzle};
use crate::language::setup::{Setup, Theme};

/// The most that one JSON line, row or record may hold.
const MAX_RECORD_BYTES: usize = 1 << 20;
/// The most that a file may hold if it has to be read whole.
const MAX_FILE_BYTES: usize = 64 << 20;
/// How many puzzles a worker takes at a time.
const BATCH_RECORDS: usize = 128;

/// A spreadsheet runs a cell that starts with one of these.
pub(crate) const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// The words that a reader looks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// The names of the boxes, left to right.
    pub boxes: Vec<String>,
    /// What a box is called.
    pub container: String,
    /// Whether a scene is chosen, so that plain text is a story.
    pub stories: bool,
    /// The user's own keys or column headings, each with the key that it stands for.
    pub columns: Vec<(String, String)>,
}

impl Default for Options {
    fn default() -> Self {
        let boxes = ["blue", "white", "black"].map(String::from).into();
        Self { boxes, container: "box".into(), stories: false, columns: Vec::new() }
    }
}

impl Options {
    /// The options that suit an engine's theme and scene.
    pub fn for_setup(setup: &Setup) -> Self {
        Self { stories: setup.scene.is_some(), ..Self::themed(setup.theme.as_ref()) }
    }

    fn themed(theme: Option<&Theme>) -> Self {
        theme.map_or_else(Self::default, |theme| Self {
            boxes: theme.boxes.clone(),
            container: theme.container.clone(),
            ..Self::default()
        })
    }
}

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

/// A row of a spreadsheet, as the user wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The sheet's column headings.
    pub headings: Arc<[String]>,
    /// The row's cells.
    pub cells: Vec<String>,
}

impl Record {
    /// Something that could not be read as a puzzle at all.
    pub fn broken(error: Diagnostic) -> Self {
        let puzzle = Puzzle { place: error.place.clone(), ..Puzzle::new(Body::Boxes(Vec::new())) };
        Self { puzzle, diagnostics: vec![error], row: None, holds_puzzle: false }
    }

    /// Whether the reader found an error.
    pub fn is_broken(&self) -> bool {
        self.diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
    }

    /// The puzzle, or why there is none.
    pub fn into_puzzle(self) -> Result<Puzzle, Vec<Diagnostic>> {
        if self.is_broken() { Err(self.diagnostics) } else { Ok(self.puzzle) }
    }
}

/// Some records of one file. JSON Lines stay unparsed in it, so that another thread can do that work.
pub struct Batch(Contents);

enum Contents {
    Lines(json::Lines),
    Records(Vec<Record>),
}

impl Batch {
    /// The records, in order.
    pub fn records(self, options: &Options) -> Box<dyn Iterator<Item = Record> + '_> {
        match self.0 {
            Contents::Lines(lines) => Box::new(lines.records(options)),
            Contents::Records(records) => Box::new(records.into_iter()),
        }
    }
}

impl From<Record> for Batch {
    fn from(record: Record) -> Self {
        Self(Contents::Records(vec![record]))
    }
}

type Records<'a> = Box<dyn Iterator<Item = Record> + 'a>;

/// The records of one file, in order. A fault in the file is a broken record, and reading goes on where it can.
pub struct Reader<'a> {
    batches: Box<dyn Iterator<Item = Batch> + 'a>,
    current: Records<'a>,
    options: &'a Options,
}

impl<'a> Reader<'a> {
    /// Starts to read a file. Its format is told from its name or, failing that, its content.
    pub fn new(name: &str, input: impl BufRead + 'a, options: &'a Options) -> Self {
        let file = Place { file: Some(name.into()), ..Place::default() };
        let batches = open(name, input, &file, options)
            .unwrap_or_else(|error| Box::new(std::iter::once(Record::broken(placed_in(error, &file)).into())));
        Self { batches, current: Box::new(std::iter::empty()), options }
    }

    /// The records in batches, in place of one at a time.
    pub fn batches(self) -> impl Iterator<Item = Batch> + 'a {
        self.batches
    }
}

impl Iterator for Reader<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        loop {
            if let Some(record) = self.current.next() {
                return Some(record);
            }
            self.current = self.batches.next()?.records(self.options);
        }
    }
}

fn open<'a>(
    name: &str,
    input: impl BufRead + 'a,
    file: &Place,
    options: &'a Options,
) -> Result<Box<dyn Iterator<Item = Batch> + 'a>, Diagnostic> {
    let input = Decoded::new(input).map_err(unreadable_file)?;
    let format = Format::of(name, &input.head(), options)?;
    let file = file.clone();
    let mut records: Records = match format {
        Format::JsonLines => {
            return Ok(Box::new(json::batches(input, file)));
        }
        Format::Table(separator) => Box::new(table::Table::new(input, separator, file, options)?),
        Format::Json => Box::new(json::Values::new(whole(input)?, file, options)),
        Format::Facts => Box::new(facts::record(&whole(input)?, &file).into_iter()),
        Format::Text => Box::new(text::Puzzles::new(whole(input)?, file, options)),
        Format::Yaml => {
            let text = input.whole(yaml::MAX_BYTES).map_err(unreadable_file)?.ok_or_else(yaml::too_large)?;
            document::records(&text, &file, options)?
        }
        Format::YamlOrText => {
            let text = whole(input)?;
            document::records(&text, &file, options)
                .unwrap_or_else(|_| Box::new(text::Puzzles::new(text, file, options)))
        }
    };
    Ok(Box::new(std::iter::from_fn(move || {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while batch.len() < BATCH_RECORDS && bytes < MAX_RECORD_BYTES {
            let Some(record) = records.next() else { break };
            bytes += record
                .row
                .iter()
                .flat_map(|row| &row.cells)
                .map(|cell| size_of::<String>() + cell.len())
                .sum::<usize>();
            batch.push(record);
        }
        (!batch.is_empty()).then_some(Batch(Contents::Records(batch)))
    })))
}

fn whole(input: Decoded<impl BufRead>) -> Result<String, Diagnostic> {
    input.whole(MAX_FILE_BYTES).map_err(unreadable_file)?.ok_or_else(|| {
        Diagnostic::error("limit", "this file is past the limit of 64 MB for one that has to be read whole")
            .help("split it, or keep a large set as JSON Lines or CSV, which have no limit")
    })
}

fn placed_in(error: Diagnostic, file: &Place) -> Diagnostic {
    if error.place.file.is_some() { error } else { error.at(file) }
}

fn unreadable_file(error: io::Error) -> Diagnostic {
    Diagnostic::error("file", format!("cannot read the file: {error}"))
}

fn record_too_long(what: &str) -> Diagnostic {
    Diagnostic::error("limit", format!("this {what} is past the limit of 1 MB"))
}

/// A puzzle from pairs of a box's name and what it says.
pub fn labelled(statements: &[(&str, &str)], options: &Options) -> Record {
    let mut draft = Draft::new(Place::default(), options);
    for &(name, text) in statements {
        let Some(key @ (Key::Box(_), _)) = options.key(name) else {
            let error = Diagnostic::error("usage", format!("there is no {name} {}", options.container));
            return Record::broken(error.fix(Fix::GiveBoxes(options.boxes.clone())));
        };
        draft.set(key, Node::new(Place::default(), Value::Scalar(text.to_owned())));
    }
    draft.finish()
}

/// What to say of input that holds no record.
pub fn no_puzzle(name: &str) -> Diagnostic {
    Diagnostic::error("no-puzzle", format!("no puzzle was found in {name}"))
        .help("write one statement a line, each after its label: `blue: This box is empty`")
}

/// The text of a phrasebook or settings file, however it is encoded.
pub fn yaml_text(input: impl io::Read) -> io::Result<String> {
    Decoded::new(io::BufReader::new(input))?
        .whole(yaml::MAX_BYTES)?
        .ok_or_else(|| io::Error::other("it is past the limit of 16 MB for a YAML file"))
}
