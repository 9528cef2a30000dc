//! The options that name one puzzle.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::{Path, PathBuf};

use super::Project;
use super::settings::name_and_value;
use crate::base::diagnostic::{Diagnostic, Fix, nearest};
use crate::cli::Failure;
use crate::engine::puzzle::Puzzle;
use crate::engine::records::{self, Reader, Record};

/// How many ids a message lists.
const IDS_SHOWN: usize = 5;
/// How many ids are searched for one like a mistyped one.
const IDS_KEPT: usize = 10_000;

#[derive(clap::Args)]
#[command(next_help_heading = "The puzzle")]
pub(in crate::cli) struct PuzzleInput {
    /// A puzzle file, or - for standard input
    #[arg(value_name = "FILE", conflicts_with = "Statements")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    statements: Statements,
    /// Pick one puzzle of a set by its id, or by its number from 1
    #[arg(long, conflicts_with = "Statements")]
    id: Option<String>,
}

/// A puzzle given on the command line.
#[derive(clap::Args)]
pub(in crate::cli) struct Statements {
    /// A statement on the blue box (repeatable; '' for a blank box)
    #[arg(long, value_name = "TEXT")]
    blue: Vec<String>,
    /// A statement on the white box
    #[arg(long, value_name = "TEXT")]
    white: Vec<String>,
    /// A statement on the black box
    #[arg(long, value_name = "TEXT")]
    black: Vec<String>,
    /// A statement on any box, by the name that a theme gives it (repeatable)
    #[arg(long = "box", value_name = "NAME=TEXT", value_parser = name_and_value)]
    boxes: Vec<(String, String)>,
}

impl Statements {
    pub fn are_given(&self) -> bool {
        !(self.blue.is_empty() && self.white.is_empty() && self.black.is_empty() && self.boxes.is_empty())
    }

    pub fn record(&self, options: &records::Options) -> Option<Record> {
        let colours = [("blue", &self.blue), ("white", &self.white), ("black", &self.black)];
        let colours = colours.into_iter().flat_map(|(name, texts)| texts.iter().map(move |text| (name, text.as_str())));
        let statements: Vec<_> = colours.chain(self.boxes.iter().map(|(name, text)| (&**name, &**text))).collect();
        (!statements.is_empty()).then(|| records::labelled(&statements, options))
    }
}

impl PuzzleInput {
    /// The file that is read, or `-` for standard input; none for a puzzle in options.
    pub fn path(&self) -> Option<PathBuf> {
        if self.statements.are_given() { None } else { Some(self.file.clone().unwrap_or_else(|| "-".into())) }
    }

    /// Reads the puzzle, and shows any warnings about how it is written.
    pub fn read(&self, project: &Project) -> Result<Puzzle, Failure> {
        let record = self.record(project)?;
        if !record.is_broken() {
            super::show(&record.diagnostics);
        }
        Ok(record.into_puzzle()?)
    }

    /// The puzzle with all that the reader has to say of it, for a command that reports that itself.
    pub fn record(&self, project: &Project) -> Result<Record, Failure> {
        let options = &project.settings.reader;
        if let Some(record) = self.statements.record(options) {
            return Ok(record);
        }
        if self.file.is_none() && io::stdin().is_terminal() {
            let help = "name a puzzle file, pipe one in, or give --blue, --white and --black";
            return Err(Diagnostic::error("usage", "no puzzle was given").help(help).into());
        }
        let (name, input) = open(self.file.as_deref().unwrap_or(Path::new("-")))?;
        Ok(self.pick(&name, Reader::new(&name, input, options))?)
    }

    fn pick(&self, name: &str, records: impl Iterator<Item = Record>) -> Result<Record, Diagnostic> {
        let number = self.id.as_ref().map_or(Some(1), |id| id.parse().ok());
        let (mut count, mut ids, mut numbered, mut broken) = (0, Vec::new(), None, None);
        for record in records {
            count += 1;
            if self.id.is_some() && record.puzzle.id == self.id {
                return Ok(record);
            }
            if ids.len() < IDS_KEPT {
                ids.push(record.puzzle.id.clone().unwrap_or_else(|| count.to_string()));
            }
            // A number that is another puzzle's id, or a gap in numeric ids, must not pick by position.
            let has_numeric_id = record.puzzle.id.as_ref().is_some_and(|id| id.parse::<usize>().is_ok());
            if number == Some(count) && !(self.id.is_some() && has_numeric_id) {
                numbered = Some(record);
            } else if count == 1 && record.is_broken() {
                broken = Some(record);
            }
        }
        let more = if count > IDS_SHOWN { ", …" } else { "" };
        let listed = format!("it holds {}{more}", ids[..count.min(IDS_SHOWN)].join(", "));
        match (&self.id, numbered, broken) {
            _ if count == 0 => Err(records::no_puzzle(name)),
            (None, _, _) if count > 1 => Err(Diagnostic::error("usage", format!("{name} holds {count} puzzles"))
                .note(listed)
                .help("pick one with --id, or check them all with `parlor validate`")),
            (_, Some(record), _) => Ok(record),
            (_, _, Some(record)) if count == 1 => Ok(record),
            (id, ..) => {
                let id = id.as_deref().unwrap_or_default();
                let error = Diagnostic::error("usage", format!("{name} has no puzzle with the id \"{id}\""));
                Err(match nearest(id, ids.iter().map(String::as_str)) {
                    Some(near) => error.note(listed).fix(Fix::Replace(near.into())),
                    None => error.note(listed),
                })
            }
        }
    }
}

/// Opens a file, or standard input for `-`, and gives the name that messages call it by.
pub(in crate::cli) fn open(path: &Path) -> Result<(String, Box<dyn BufRead + Send>), Diagnostic> {
    const BUFFER_BYTES: usize = 1 << 16;
    if path == Path::new("-") {
        return Ok(("<stdin>".into(), Box::new(BufReader::with_capacity(BUFFER_BYTES, io::stdin()))));
    }
    let name = path.display().to_string();
    if path.is_dir() {
        let help = "name one file in it, or check them all with `parlor validate`";
        return Err(Diagnostic::error("file", format!("{name} is a directory")).help(help));
    }
    match File::open(path) {
        Ok(file) => Ok((name, Box::new(BufReader::with_capacity(BUFFER_BYTES, file)))),
        Err(error) => Err(Diagnostic::error("file", format!("cannot read {name}: {error}"))),
    }
}
