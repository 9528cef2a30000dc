//! `parlor phrasebook`.

use std::fs::File;
use std::path::{Path, PathBuf};

use parlor::authoring::{self, Coverage};
use parlor::diagnostic::Diagnostic;
use parlor::records;
use parlor::report::authoring as report;
use parlor::{Place, SourceFile, Text};

use super::common::{self, EngineOptions, Project};
use super::solve::Format;
use super::{Failure, Status};

/// Check, search and try out phrasebooks
#[derive(clap::Args)]
#[command(after_help = "Example:\n  parlor phrasebook check examples/phrases.yaml")]
pub(super) struct Args {
    #[command(subcommand)]
    tool: Tool,
    /// How to print the result
    #[arg(long, global = true, value_enum, default_value_t)]
    format: Format,
}

#[derive(clap::Subcommand)]
enum Tool {
    /// Find every fault of phrasebooks and scene files, and run their examples
    #[command(after_help = "Example:\n  parlor phrasebook check examples/phrases.yaml")]
    Check {
        /// Files to check, beside those of --phrasebook and parlor.yaml [default: the built-in phrasebook]
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        engine: EngineOptions,
    },
    /// List the phrases, or those with some words
    #[command(after_help = "Example:\n  parlor phrasebook list beside --kind property")]
    List {
        /// Words that the phrase accepts, or parts of its id, pattern, tags or file name
        #[arg(value_name = "WORD")]
        terms: Vec<String>,
        /// List only phrases of this kind
        #[arg(long)]
        kind: Option<String>,
        #[command(flatten)]
        engine: EngineOptions,
    },
    /// Write sentences that a phrase accepts
    #[command(after_help = "Example:\n  parlor phrasebook sample next-to --count 5")]
    Sample {
        /// The phrase's id
        id: String,
        /// The most sentences to write
        #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..=1000))]
        count: u16,
        /// The same seed gives the same sentences
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
        #[command(flatten)]
        engine: EngineOptions,
    },
    /// Group the unreadable sentences of some files by the word that is missing, most useful first
    #[command(after_help = "Example:\n  parlor phrasebook coverage examples/sets/levels.csv")]
    Coverage {
        /// Puzzle files, or - for standard input; a file with no puzzle is read as one sentence a line
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        engine: EngineOptions,
    },
    /// Print the JSON Schema of phrasebook and scene files, for editors
    #[command(after_help = "Example:\n  parlor phrasebook schema > phrasebook.schema.json")]
    Schema {
        #[command(flatten)]
        engine: EngineOptions,
    },
}

pub(super) fn run(Args { tool, format }: Args) -> Result<Status, Failure> {
    match tool {
        Tool::Check { files, engine } => check(&files, &engine, format)?,
        Tool::List { terms, kind, engine } => {
            let terms: Vec<_> = terms.iter().map(String::as_str).collect();
            let phrases = authoring::list(&engine.load()?.engine, &terms, kind.as_deref())?;
            print(format, &report::listed(&phrases), &phrases)?;
        }
        Tool::Sample { id, count, seed, engine } => {
            let sentences = authoring::sample(&engine.load()?.engine, &id, count.into(), seed)?;
            print(format, &report::sampled(&sentences), &sentences)?;
        }
        Tool::Coverage { files, engine } => return coverage(&files, &engine.load()?, format),
        Tool::Schema { engine } => common::print_json(&authoring::schema(&engine.load()?.engine))?,
    }
    Ok(Status::AsExpected)
}

fn print(format: Format, text: &str, result: &impl serde::Serialize) -> std::io::Result<()> {
    match format {
        Format::Text => common::print(text),
        Format::Json => common::print_json(result),
    }
}

fn check(files: &[PathBuf], options: &EngineOptions, format: Format) -> Result<(), Failure> {
    let mut setup = options.settings()?.setup;
    for path in files {
        let file = SourceFile { name: path.display().to_string(), text: text_of(path)? };
        // A project's own file may be named again, and by another path.
        if setup.phrasebooks.iter().all(|known| known.text != file.text) {
            setup.phrasebooks.push(file);
        }
    }
    let checked = authoring::check(&setup);
    common::show(&checked.diagnostics);
    print(format, &report::checked(&checked), &checked)?;
    if checked.ok { Ok(()) } else { Err(Failure::Input(Vec::new())) }
}

fn coverage(files: &[PathBuf], project: &Project, format: Format) -> Result<Status, Failure> {
    let mut coverage = Coverage::default();
    let mut faults = Vec::new();
    for path in files {
        faults.extend(add_file(path, project, &mut coverage));
    }
    common::show(&faults);
    if coverage.total() == 0 {
        return Err(Diagnostic::error("no-puzzle", "no puzzle or sentence was found").into());
    }
    print(format, &report::coverage(&coverage), &coverage)?;
    if faults.iter().any(|fault| fault.code == "file") {
        return Err(Failure::Input(Vec::new()));
    }
    let is_all_read = coverage.read() == coverage.total() && faults.is_empty();
    Ok(if is_all_read { Status::AsExpected } else { Status::PuzzleFailed })
}

fn text_of(path: &Path) -> Result<String, Diagnostic> {
    let text = File::open(path).and_then(records::yaml_text);
    text.map_err(|error| Diagnostic::error("file", format!("cannot read {}: {error}", path.display())))
}

/// Returns the faults that are not about English.
pub(super) fn add_file(path: &Path, project: &Project, coverage: &mut Coverage) -> Vec<Diagnostic> {
    let (name, input) = match common::open(path) {
        Ok(opened) => opened,
        Err(error) => return vec![error],
    };
    let mut faults = Vec::new();
    let mut has_puzzle = false;
    for record in project.reader(&name, input) {
        // A list of sentences looks like statements that have no labels.
        has_puzzle |= record.holds_puzzle && record.diagnostics.iter().all(|fault| fault.code != "layout");
        match record.into_puzzle() {
            Ok(puzzle) => faults.extend(coverage.add_puzzle(&project.engine, &puzzle)),
            Err(errors) => faults.extend(errors),
        }
    }
    let is_plain_text = path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("txt"));
    if has_puzzle || !is_plain_text {
        return faults;
    }
    // With no puzzle in it, the file is a list of sentences, and the reader's complaints do not apply.
    let Ok(text) = text_of(path) else { return faults };
    for (line, sentence) in (1..).zip(text.lines()) {
        if !sentence.trim().is_empty() && !sentence.starts_with('#') {
            let place = Place { file: Some(name.as_str().into()), line, column: 1, cell: None };
            coverage.add_sentence(&project.engine, &Text { text: sentence.to_owned(), place });
        }
    }
    Vec::new()
}
