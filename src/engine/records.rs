//! Puzzle files in every format: text, YAML, JSON, JSON Lines, CSV, TSV, workbooks and the facts of a maze.
//!
//! ```
//! use parlor::records::{Options, Reader};
//!
//! let file = "blue: This box is empty\nwhite: The blue box is false\nblack: [nothing]";
//! let records: Vec<_> = Reader::new("level.txt", file.as_bytes(), &Options::default()).collect();
//! assert!(records.len() == 1 && !records[0].is_broken());
//! ```

mod from_fields;

use std::io::BufRead;
use std::sync::Arc;

use super::Engine;
pub use super::config::Config;
use crate::base::diagnostic::{Diagnostic, Fix, Place, Severity, Text};
use crate::base::yaml::{Node, Value};
use crate::family::registry::{self, FAMILIES};
use crate::family::{Body, Puzzle};
pub(crate) use crate::input::FORMULA_SIGNS;
pub use crate::input::account::{Account, Reason, SetAside, Understood};
use crate::input::fields::Fields;
use crate::input::keys::Keys;
use crate::input::{self, Dialect, Item};
pub use crate::input::{Options, Row, yaml_text};
use crate::language::phrasebooks::Phrasebooks;

/// A puzzle as far as it could be read, and what the reader has to say of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Record {
    /// The puzzle. If the record is broken, its body is not to be trusted.
    pub puzzle: Puzzle,
    /// Errors, if the record is broken, and warnings.
    pub diagnostics: Vec<Diagnostic>,
    /// The row that it came from, in a spreadsheet.
    pub row: Option<Row>,
    /// False for something that could not even be told to be a puzzle.
    pub holds_puzzle: bool,
    /// What was assumed of it, and what was not read.
    pub account: Arc<Account>,
    pub(crate) dialect: Option<Dialect>,
}

impl Record {
    /// Something that could not be read as a puzzle at all.
    pub fn broken(error: Diagnostic) -> Self {
        let puzzle = Puzzle { place: error.place.clone(), ..Puzzle::new(Body::empty()) };
        Self { diagnostics: vec![error], holds_puzzle: false, ..puzzle.into() }
    }

    /// Whether the reader found an error.
    pub fn is_broken(&self) -> bool {
        self.diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
    }

    /// The puzzle, or why there is none.
    ///
    /// A puzzle alone does not tell what was set aside. [`Engine::solve_record`](crate::Engine::solve_record) does, and
    /// refuses one whose verdict a sentence that was set aside could change.
    pub fn into_puzzle(self) -> Result<Puzzle, Vec<Diagnostic>> {
        if self.is_broken() { Err(self.diagnostics) } else { Ok(self.puzzle) }
    }

    /// None for a file in a family's own format that holds nothing.
    fn of(item: Item, keys: &Keys) -> Option<Self> {
        match item {
            Item::Fields(fields) => Some(from_fields::record(fields, keys)),
            Item::Broken(error) => Some(Self::broken(error)),
            Item::File { extension, text, place } => {
                let has_format = |format: input::syntax::OwnFormat| format.extension == extension;
                let family = FAMILIES.iter().find(|family| family.own_format().is_some_and(has_format))?;
                match family.read_file(&text, &place) {
                    Ok(puzzle) => puzzle.map(Self::from),
                    Err(error) => Some(Self::broken(error)),
                }
            }
        }
    }
}

impl From<Puzzle> for Record {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, diagnostics: Vec::new(), row: None, holds_puzzle: true, account: Arc::default(), dialect: None }
    }
}

type Records<'a> = Box<dyn Iterator<Item = Record> + 'a>;

/// Some records of one file, with part of the work of reading them left for the thread that takes them.
pub struct Batch(Contents);

enum Contents {
    Unread(input::Batch, Option<Arc<Phrasebooks>>),
    Read(Box<Record>),
}

impl Batch {
    /// Whether it only says that a workbook has no table of puzzles.
    pub fn is_workbook_without_puzzles(&self) -> bool {
        let Contents::Unread(input::Batch::Items(items), _) = &self.0 else { return false };
        matches!(&items[..], [Item::Broken(error)] if error.code == "no-table")
    }

    /// The records, in order.
    pub fn records(self, options: &Options) -> Box<dyn Iterator<Item = Record> + '_> {
        match self.0 {
            Contents::Unread(batch, phrasebooks) => {
                let mut keys = registry::keys(options);
                keys.phrasebooks = phrasebooks;
                Box::new(batch.items(keys.clone()).filter_map(move |item| Record::of(item, &keys)))
            }
            Contents::Read(record) => Box::new(std::iter::once(*record)),
        }
    }
}

impl From<Record> for Batch {
    fn from(record: Record) -> Self {
        Self(Contents::Read(Box::new(record)))
    }
}

/// The records of one file, in order. A fault in the file is a broken record, and reading goes on where it can.
pub struct Reader<'a> {
    batches: input::Batches<'a>,
    current: Records<'a>,
    options: &'a Options,
    phrasebooks: Option<Arc<Phrasebooks>>,
}

impl<'a> Reader<'a> {
    /// Starts to read a file. Its format is told from its name or, failing that, its content.
    ///
    /// Where the layout of a text is in doubt, the built-in phrasebooks settle it. [`Engine::reader`] uses an engine's.
    pub fn new(name: &str, input: impl BufRead + 'a, options: &'a Options) -> Self {
        Self::consulting(None, name, input, options)
    }

    fn consulting(
        phrasebooks: Option<Arc<Phrasebooks>>,
        name: &str,
        input: impl BufRead + 'a,
        options: &'a Options,
    ) -> Self {
        let mut keys = registry::keys(options);
        keys.phrasebooks.clone_from(&phrasebooks);
        Self { batches: input::batches(name, input, keys), current: Box::new(std::iter::empty()), options, phrasebooks }
    }

    /// The records in batches, in place of one at a time.
    pub fn batches(self) -> impl Iterator<Item = Batch> + 'a {
        self.batches.map(move |batch| Batch(Contents::Unread(batch, self.phrasebooks.clone())))
    }
}

impl Engine {
    /// The same as [`Reader::new`], with this engine's phrasebooks to tell a statement or a clue from other text.
    pub fn reader<'a>(&self, name: &str, input: impl BufRead + 'a, options: &'a Options) -> Reader<'a> {
        Reader::consulting(Some(self.phrasebooks.clone()), name, input, options)
    }
}

impl Iterator for Reader<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        loop {
            if let Some(record) = self.current.next() {
                return Some(record);
            }
            self.current =
                Batch(Contents::Unread(self.batches.next()?, self.phrasebooks.clone())).records(self.options);
        }
    }
}

/// A puzzle from pairs of a box's name and what it says.
pub fn labelled(statements: &[(&str, &str)], options: &Options) -> Record {
    let keys = registry::keys(options);
    let mut fields = Fields::new(Place::default());
    for &(name, text) in statements {
        let Some(key) = keys.find(name).filter(|(key, _)| key.holds_sentences()) else {
            let error = Diagnostic::error("usage", format!("there is no {name} {}", options.container));
            return Record::broken(error.fix(Fix::GiveBoxes(options.boxes.clone())));
        };
        fields.set(key, Node::new(Place::default(), Value::Scalar(text.to_owned())));
    }
    from_fields::record(fields, &keys)
}

/// The statements in some text, cut and tidied as they would be on a box in a puzzle file.
pub fn statements(text: &str, options: &Options) -> Result<Vec<Text>, Diagnostic> {
    // Only whole puzzles are read, so the text is put on every box. Each then has the same faults.
    let boxes: Vec<_> = options.boxes.iter().map(|name| (name.as_str(), text)).collect();
    let puzzle = labelled(&boxes, options).into_puzzle().map_err(|mut errors| errors.swap_remove(0))?;
    Ok(puzzle.row().and_then(<[_]>::first).cloned().unwrap_or_default())
}

/// What to say of input that holds no record.
pub fn no_puzzle(name: &str) -> Diagnostic {
    Diagnostic::error("no-puzzle", format!("no puzzle was found in {name}"))
        .help("write one statement a line, each after its label: `blue: This box is empty`")
}

/// Whether a search of a directory should take a file of this name.
pub fn is_puzzle_file(name: &str) -> bool {
    input::has_known_extension(name, &registry::syntaxes()) && !Config::FILE_NAMES.contains(&name)
}
