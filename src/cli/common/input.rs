//! The options that name one puzzle.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::{Path, PathBuf};

use parlor::Puzzle;
use parlor::diagnostic::{Diagnostic, Fix, nearest};
use parlor::records::{self, Record};

use super::{BUFFER_BYTES, Failure, Project, Statements};

/// The most ids that a message lists.
const MAX_IDS_LISTED: usize = 5;
/// The most ids that are searched for one like a mistyped one.
const MAX_IDS_KEPT: usize = 10_000;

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

impl PuzzleInput {
    pub fn picks_one(&self) -> bool {
        self.id.is_some()
    }

    /// The file that is read, or `-` for standard input; none for a puzzle in options.
    pub fn path(&self) -> Option<PathBuf> {
        if self.statements.are_given() { None } else { Some(self.file.clone().unwrap_or_else(|| "-".into())) }
    }

    /// Reads the puzzle, and shows any warnings about how it is written, and what was set aside.
    pub fn read(&self, project: &Project) -> Result<Puzzle, Failure> {
        let record = self.record(project)?;
        if !record.is_broken() {
            super::show(&record.diagnostics);
            super::show_account(&record.account.set_aside);
        }
        Ok(record.into_puzzle()?)
    }

    /// The puzzle with all that the reader has to say of it, for a command that reports that itself.
    pub fn record(&self, project: &Project) -> Result<Record, Failure> {
        Ok(self.numbered_record(project)?.1)
    }

    /// The same, after its place in its set, from 1.
    pub fn numbered_record(&self, project: &Project) -> Result<(usize, Record), Failure> {
        let (name, records) = self.records(project)?;
        Ok(self.pick(&name, records)?)
    }

    /// Every puzzle of the input, whatever `--id` says, and the name that messages call the input by.
    pub fn records<'a>(
        &self,
        project: &'a Project,
    ) -> Result<(String, Box<dyn Iterator<Item = Record> + 'a>), Failure> {
        if let Some(record) = self.statements.record(&project.settings.reader) {
            return Ok((String::new(), Box::new(std::iter::once(record))));
        }
        if self.file.is_none() && io::stdin().is_terminal() {
            let help = "name a puzzle file, pipe one in, or give --blue, --white and --black";
            return Err(Diagnostic::error("usage", "no puzzle was given").help(help).into());
        }
        let (name, input) = open(self.file.as_deref().unwrap_or(Path::new("-")))?;
        let records = Box::new(project.reader(&name, input));
        Ok((name, records))
    }

    /// The record that `--id` names, or else the only one.
    fn pick(&self, name: &str, records: impl Iterator<Item = Record>) -> Result<(usize, Record), Diagnostic> {
        let wanted_number: Option<usize> = self.id.as_ref().and_then(|id| id.parse().ok());
        let mut count = 0;
        let mut ids = Vec::new();
        let mut first = None;
        let mut numbered = None;
        for record in records {
            count += 1;
            if self.id.is_some() && record.puzzle.id == self.id {
                return Ok((count, record));
            }
            if ids.len() < MAX_IDS_KEPT {
                ids.push(record.puzzle.id.clone().unwrap_or_else(|| count.to_string()));
            }
            // Where the ids are numbers, `--id 3` means the id 3, and never the third puzzle.
            let has_numeric_id = record.puzzle.id.as_ref().is_some_and(|id| id.parse::<usize>().is_ok());
            if wanted_number == Some(count) && !has_numeric_id {
                numbered = Some((count, record));
            } else if count == 1 {
                first = Some(record);
            }
        }
        if let Some(numbered) = numbered {
            return Ok(numbered);
        }
        let Some(first) = first else { return Err(records::no_puzzle(name)) };
        // A broken record's own errors say more than that the id was not found.
        if count == 1 && (self.id.is_none() || first.is_broken()) {
            return Ok((1, first));
        }
        let more = if count > MAX_IDS_LISTED { ", …" } else { "" };
        let listed = format!("it holds {}{more}", ids[..count.min(MAX_IDS_LISTED)].join(", "));
        let Some(id) = &self.id else {
            let mut error = Diagnostic::error("usage", format!("{name} holds {count} puzzles")).note(listed);
            if first.row.is_some() && first.puzzle.id.is_none() && count <= 3 {
                error = error.note("each row is taken for a puzzle, and they may instead be the statements of one");
                error = error.help("for one puzzle, add a first column that labels the rows `Top` and `Bottom`");
            }
            return Err(error.help("pick one with --id, or check them all with `parlor validate`"));
        };
        let error = Diagnostic::error("usage", format!("{name} has no puzzle with the id \"{id}\"")).note(listed);
        match nearest(id, ids.iter().map(String::as_str)) {
            Some(near) => Err(error.fix(Fix::Replace(near.into()))),
            None => Err(error),
        }
    }
}

/// Opens a file, or standard input for `-`, and gives the name that messages call it by.
pub(in crate::cli) fn open(path: &Path) -> Result<(String, Box<dyn BufRead + Send>), Diagnostic> {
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
