//! `parlor export`.

use std::io::{self, Write};
use std::path::PathBuf;

use parlor::export;
use parlor::report::solution::export_json;

use super::common::{self, EngineOptions, Output, PuzzleInput};
use super::solve::{Format, Timeout};
use super::{Failure, Status};

/// Write the grounded puzzle for another tool
#[derive(clap::Args)]
#[command(after_help = "Example:\n  parlor export examples/maze.txt --to asp | clingo - 0")]
pub(super) struct Args {
    /// The language to write
    #[arg(long, value_enum, value_name = "LANGUAGE", default_value = "asp")]
    to: Language,
    /// Print the text as it is, or inside a JSON object
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Replace this file instead of printing
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    input: PuzzleInput,
    #[command(flatten)]
    engine: EngineOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    /// A program for clingo, with one answer set for each world
    Asp,
    /// One formula for each clue and rule
    Formulas,
}

pub(super) fn run(args: Args) -> Result<Status, Failure> {
    let project = args.engine.load()?;
    let puzzle = args.input.read(&project)?;
    let language = match args.to {
        Language::Asp => export::Language::Asp,
        Language::Formulas => export::Language::Formulas,
    };
    let exported = export::export(&project.engine, &puzzle, language, args.timeout.duration)?;
    common::show(&exported.diagnostics);
    let text = match args.format {
        Format::Text => exported.text,
        Format::Json => {
            let record = export_json(puzzle.id.as_deref(), &exported);
            serde_json::to_string_pretty(&record).map_err(io::Error::from)? + "\n"
        }
    };
    let mut inputs = project.files();
    inputs.extend(args.input.path());
    let mut output = Output::open(args.output.as_deref(), &inputs)?;
    output.write_all(text.as_bytes())?;
    output.finish()?;
    Ok(Status::AsExpected)
}
