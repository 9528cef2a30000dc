//! `parlor export`.

use std::io::Write;
use std::path::PathBuf;

use super::common::{self, EngineOptions, Output, PuzzleInput};
use super::solve::{Format, Timeout};
use super::{Failure, Status};
use crate::base::diagnostic::Diagnostic;
use crate::engine::outcome;
use crate::export;
use crate::solve::Deadline;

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

#[derive(Clone, Copy, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
enum Language {
    /// A program for clingo, with one answer set for each world
    Asp,
    /// One formula for each clue and rule
    Formulas,
}

pub(super) fn run(args: Args) -> Result<Status, Failure> {
    let project = args.engine.load()?;
    let puzzle = args.input.read(&project)?;
    let grounded = project.engine.ground(&puzzle)?;
    if !outcome::is_settled(&grounded, Deadline::after(args.timeout.duration))? {
        let error = Diagnostic::error("undecided", "the time ran out while comparing two readings of a statement");
        return Err(error.help("allow more time with --timeout").into());
    }
    common::show(&grounded.diagnostics);
    let mut text = match args.to {
        Language::Asp => export::asp(&grounded),
        Language::Formulas => export::formulas(&grounded),
    };
    if args.format == Format::Json {
        let family = grounded.legend.family();
        text = format!("{:#}\n", serde_json::json!({ "id": puzzle.id, "family": family, "to": args.to, "text": text }));
    }
    let mut inputs = project.files();
    inputs.extend(args.input.path());
    let mut output = Output::open(args.output.as_deref(), &inputs)?;
    output.write_all(text.as_bytes())?;
    output.finish()?;
    Ok(Status::AsExpected)
}
