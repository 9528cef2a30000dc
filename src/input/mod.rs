//! From bytes to the fields of records, in every format: text, YAML, JSON, JSON Lines, CSV, TSV and workbooks.
//!
//! This layer knows no family. Each family says through [`syntax::Syntax`] which keys it has and which lines of a text
//! are its own, and then makes its own puzzle of the [`Fields`].

pub(crate) mod account;
mod decode;
mod document;
pub(crate) mod fields;
mod format;
pub(crate) mod house_rules;
mod json;
pub(crate) mod keys;
mod options;
pub(crate) mod puzzle_text;
pub(crate) mod replies;
pub(crate) mod sentences;
pub(crate) mod syntax;
mod table;
pub(crate) mod text;
pub(crate) mod words;
#[cfg(feature = "workbooks")]
mod workbook;
pub(crate) mod yes_or_no;

use std::io::{self, BufRead};
use std::sync::Arc;

pub(crate) use format::has_known_extension;
pub use options::Options;

use self::account::SetAside;
use self::decode::Decoded;
use self::fields::Fields;
use self::format::Format;
use self::keys::Keys;
use crate::base::diagnostic::{Diagnostic, Place};
use crate::base::yaml;

/// The most that one JSON line, row or record may hold.
pub(crate) const MAX_RECORD_BYTES: usize = 1 << 20;
/// The most that a file may hold if it has to be read whole.
const MAX_FILE_BYTES: usize = 64 << 20;
/// How many puzzles a worker takes at a time.
const BATCH_RECORDS: usize = 128;

/// A spreadsheet runs a cell that starts with one of these.
pub(crate) const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// A row of a spreadsheet, as the user wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The sheet's column headings.
    pub headings: Arc<[String]>,
    /// The row's cells.
    pub cells: Vec<String>,
}

/// How a CSV file is written, which a report on it follows so that a spreadsheet opens both alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dialect {
    pub separator: char,
    pub has_byte_order_mark: bool,
}

/// What a file holds in the place of one puzzle.
pub(crate) enum Item {
    Fields(Fields),
    /// All of a file that is in a family's own format, with the extension that names the format.
    File {
        extension: &'static str,
        text: String,
        place: Place,
    },
    /// Something that could not be read as a record at all.
    Broken(Diagnostic),
}

/// The same, or a part of the file that belongs to no puzzle.
#[expect(clippy::large_enum_variant, reason = "nearly every part is an item, which a box would slow")]
enum Part {
    Item(Item),
    Aside(SetAside),
}

/// Some items of one file. JSON Lines stay unparsed in it, so that another thread can do that work.
pub(crate) enum Batch {
    Lines(json::Lines),
    Items(Vec<Item>),
}

type Items<'a> = Box<dyn Iterator<Item = Item> + 'a>;
pub(crate) type Batches<'a> = Box<dyn Iterator<Item = Batch> + 'a>;

impl Batch {
    pub fn items(self, keys: Keys<'_>) -> Items<'_> {
        match self {
            Self::Lines(lines) => Box::new(lines.items(keys)),
            Self::Items(items) => Box::new(items.into_iter()),
        }
    }
}

/// Starts to read a file. Its format is told from its name or, failing that, its content.
pub(crate) fn batches<'a>(name: &str, input: impl BufRead + 'a, keys: Keys<'a>) -> Batches<'a> {
    let file = Place { file: Some(name.into()), ..Place::default() };
    match open(name, input, file.clone(), keys) {
        Ok(batches) => batches,
        Err(error) => {
            let error = if error.place.file.is_some() { error } else { error.at(&file) };
            Box::new(std::iter::once(Batch::Items(vec![Item::Broken(error)])))
        }
    }
}

fn open<'a>(name: &str, input: impl BufRead + 'a, file: Place, keys: Keys<'a>) -> Result<Batches<'a>, Diagnostic> {
    let input = decode::read_ahead(input, 8).map_err(unreadable_file)?;
    if format::starts_as_workbook(input.get_ref().0.get_ref()) {
        #[cfg(feature = "workbooks")]
        return Ok(in_batches(with_asides(workbook::parts(input, &file, keys)?)));
        #[cfg(not(feature = "workbooks"))]
        return Err(Diagnostic::error("workbook", "workbooks are not read here")
            .help("save the sheet as CSV, or give the workbook to the command line"));
    }
    let input = Decoded::new(input).map_err(unreadable_file)?;
    let items: Items = match Format::of(name, &input.head(), &keys)? {
        Format::JsonLines => return Ok(Box::new(json::batches(input, file))),
        Format::Table(separator) => with_asides(table::of_csv(input, separator, file, keys)),
        Format::Json => with_asides(json::Values::new(whole(input)?, file, keys)),
        Format::OfFamily(extension) => {
            Box::new(std::iter::once(Item::File { extension, text: whole(input)?, place: file }))
        }
        Format::Text => Box::new(text::Puzzles::new(whole(input)?, file, keys)),
        Format::Yaml => {
            let text = input.whole(yaml::MAX_BYTES).map_err(unreadable_file)?.ok_or_else(yaml::too_large)?;
            with_asides(document::parts(&text, &file, keys)?)
        }
        Format::YamlOrText => {
            let text = whole(input)?;
            match document::parts(&text, &file, keys.clone()) {
                Ok(parts) => with_asides(parts),
                Err(_) => Box::new(text::Puzzles::new(text, file, keys)),
            }
        }
    };
    Ok(in_batches(items))
}

/// Lists what belongs to no puzzle with the record after it or, if there is none, with the one before.
fn with_asides<'a>(parts: impl Iterator<Item = Part> + 'a) -> Items<'a> {
    /// More than this between two puzzles are not listed one by one.
    const MAX_WAITING: usize = 1000;
    let parts = parts.map(|part| match &part {
        Part::Aside(aside) => house_rules::misplaced(aside).map_or(part, |error| Part::Item(Item::Broken(error))),
        Part::Item(_) => part,
    });
    let mut parts = parts.fuse();
    let mut waiting = Vec::new();
    let mut held: Option<Item> = None;
    Box::new(std::iter::from_fn(move || {
        loop {
            let next = match parts.next() {
                Some(Part::Aside(aside)) => {
                    waiting.extend(Some(aside).filter(|_| waiting.len() < MAX_WAITING));
                    continue;
                }
                Some(Part::Item(item)) => Some(item),
                None => None,
            };
            let is_last = next.is_none();
            let mut ready = std::mem::replace(&mut held, next);
            match (&mut held, &mut ready) {
                (Some(Item::Fields(fields)), _) => drop(fields.account.set_aside.splice(..0, waiting.drain(..))),
                (_, Some(Item::Fields(fields))) => fields.account.set_aside.append(&mut waiting),
                _ => {}
            }
            if ready.is_some() || is_last {
                return ready;
            }
        }
    }))
}

fn in_batches(mut items: Items) -> Batches {
    Box::new(std::iter::from_fn(move || {
        let mut batch = Vec::new();
        // Rows are kept whole, so a few very wide ones fill a batch too.
        let mut row_bytes = 0;
        while batch.len() < BATCH_RECORDS && row_bytes < MAX_RECORD_BYTES {
            let Some(item) = items.next() else { break };
            if let Item::Fields(Fields { row: Some(row), .. }) = &item {
                row_bytes += row.cells.iter().map(|cell| size_of::<String>() + cell.len()).sum::<usize>();
            }
            batch.push(item);
        }
        if batch.is_empty() { None } else { Some(Batch::Items(batch)) }
    }))
}

fn whole(input: Decoded<impl BufRead>) -> Result<String, Diagnostic> {
    input.whole(MAX_FILE_BYTES).map_err(unreadable_file)?.ok_or_else(|| {
        Diagnostic::error("limit", "this file is past the limit of 64 MB for one that has to be read whole")
            .help("split it, or keep a large set as JSON Lines or CSV, which have no limit")
    })
}

fn unreadable_file(error: io::Error) -> Diagnostic {
    Diagnostic::error("file", format!("cannot read the file: {error}"))
}

pub(crate) fn record_too_long(what: &str) -> Diagnostic {
    Diagnostic::error("limit", format!("this {what} is past the limit of 1 MB"))
}

/// The text of a phrasebook or settings file, however it is encoded.
pub fn yaml_text(input: impl io::Read) -> io::Result<String> {
    Decoded::new(io::BufReader::new(input))?
        .whole(yaml::MAX_BYTES)?
        .ok_or_else(|| io::Error::other("it is past the limit of 16 MB for a YAML file"))
}
