//! `parlor phrasebook`.

use std::fs::File;
use std::path::{Path, PathBuf};

use super::common::{self, EngineOptions, Project};
use super::solve::Format;
use super::{Failure, Status};
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::base::escape::escape_controls;
use crate::engine::records::{self, Reader};
use crate::language::setup::SourceFile;
use crate::tools::authoring::coverage::Coverage;
use crate::tools::authoring::{check, counted, list, sample, schema};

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
    /// Group the unreadable sentences of some files by the word that is missing, commonest first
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

pub(super) fn run(args: Args) -> Result<Status, Failure> {
    let print = |text: String, json: serde_json::Value| match args.format {
        Format::Text => common::print(&text),
        Format::Json => common::print_json(&json),
    };
    match args.tool {
        Tool::Check { files, engine } => {
            let checked = check_files(&files, &engine)?;
            common::show(&checked.diagnostics);
            let errors = checked.diagnostics.iter().filter(|fault| fault.severity == crate::Severity::Error).count();
            let counts = [(checked.phrases, "phrase"), (checked.examples, "example"), (errors, "error")];
            print(counts.map(|(count, noun)| counted(count, noun)).join(", ") + "\n", serde_json::json!(checked))?;
            if !checked.ok {
                return Err(Failure::Input(Vec::new()));
            }
        }
        Tool::List { terms, kind, engine } => {
            let engine = engine.load()?.engine;
            let listed = list::list(engine.phrasebook(), &terms, kind.as_deref())?;
            let text: String = listed.iter().map(list::Listed::text).collect();
            print(text + &counted(listed.len(), "phrase") + "\n", serde_json::json!(listed))?;
        }
        Tool::Sample { id, count, seed, engine } => {
            let sentences = sample::sample(engine.load()?.engine.phrasebook(), &id, count.into(), seed)?;
            print(
                sentences.iter().map(|line| format!("{}\n", escape_controls(line))).collect(),
                sentences.clone().into(),
            )?;
        }
        Tool::Coverage { files, engine } => {
            let (project, mut coverage) = (engine.load()?, Coverage::default());
            let faults: Vec<_> = files.iter().flat_map(|path| cover(path, &project, &mut coverage)).collect();
            common::show(&faults);
            if coverage.is_empty() {
                return Err(Diagnostic::error("no-puzzle", "no puzzle or sentence was found").into());
            }
            print(coverage.text(), coverage.json())?;
            if faults.iter().any(|fault| fault.code == "file") {
                return Err(Failure::Input(Vec::new()));
            } else if !(coverage.is_full() && faults.is_empty()) {
                return Ok(Status::PuzzleFailed);
            }
        }
        Tool::Schema { engine } => common::print_json(&schema::schema(engine.load()?.engine.phrasebook()))?,
    }
    Ok(Status::AsExpected)
}

fn check_files(files: &[PathBuf], options: &EngineOptions) -> Result<check::Checked, Failure> {
    let mut setup = options.settings()?.setup;
    for path in files {
        let file = SourceFile { name: path.display().to_string(), text: text_of(path)? };
        // A project's own file may be named again, and by another path.
        if setup.phrasebooks.iter().all(|known| known.text != file.text) {
            setup.phrasebooks.push(file);
        }
    }
    Ok(check::check(&setup))
}

fn text_of(path: &Path) -> Result<String, Diagnostic> {
    let text = File::open(path).and_then(records::yaml_text);
    text.map_err(|error| Diagnostic::error("file", format!("cannot read {}: {error}", path.display())))
}

/// Returns the faults that are not about English.
fn cover(path: &Path, project: &Project, coverage: &mut Coverage) -> Vec<Diagnostic> {
    let (name, input) = match common::open(path) {
        Ok(opened) => opened,
        Err(error) => return vec![error],
    };
    let (mut faults, mut has_puzzle) = (Vec::new(), false);
    for record in Reader::new(&name, input, &project.settings.reader) {
        has_puzzle |= record.holds_puzzle;
        faults.extend(
            record.into_puzzle().map_or_else(|errors| errors, |puzzle| coverage.add_puzzle(&project.engine, &puzzle)),
        );
    }
    let is_plain = path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("txt"));
    let Some(text) = (!has_puzzle && is_plain).then(|| text_of(path).ok()).flatten() else { return faults };
    for (line, sentence) in
        (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty() && !line.starts_with('#'))
    {
        let place = Place { file: Some(name.as_str().into()), line, column: 1, cell: None };
        coverage.add_sentence(&project.engine, &Text { text: sentence.to_owned(), place });
    }
    Vec::new()
}
