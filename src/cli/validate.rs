//! `parlor validate`.

mod check;
mod earlier_report;
mod faults;
mod paths;
mod pipeline;
mod sink;

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;

use self::check::Checker;
use self::pipeline::{Pipeline, Stop};
use self::sink::{Ending, Sink};
use super::common::{self, Destination, EngineOptions, Output, Project, Statements};
use super::solve::Timeout;
use super::{Failure, Status};
use crate::base::diagnostic::{Diagnostic, Place, Severity};
use crate::engine::records::{self, Reader, Record};
use crate::report::findings::summary::Tally;
use crate::tools::lint::Lint;

/// Check whole sets of puzzles: which are broken, why, and which will draw complaints
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Puzzle files, directories to search, or - for standard input
    #[arg(value_name = "PATH", conflicts_with = "Statements")]
    paths: Vec<PathBuf>,
    /// How to print the results
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Write the results to a file, which is replaced only when they are complete
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print only the summary
    #[arg(long, short)]
    quiet: bool,
    /// Warn about valid puzzles that will still hurt
    #[arg(long)]
    lint: bool,
    /// Rate each puzzle easy, medium or hard, from its proof
    #[arg(long)]
    difficulty: bool,
    /// Turn a lint off (repeatable)
    #[arg(long, value_name = "LINT", value_delimiter = ',', value_parser = PossibleValuesParser::new(Lint::ALL.map(Lint::name)))]
    allow: Vec<String>,
    /// Lint, and fail on any warning
    #[arg(long)]
    deny_warnings: bool,
    /// Let an ambiguous puzzle pass when its likely answer is the expected one
    #[arg(long)]
    assume_solvable: bool,
    /// Give worlds, conflicts and repair hints for the first N puzzles that fail
    #[arg(long, value_name = "N", default_value_t = 100)]
    max_details: usize,
    /// The most worlds to list for each puzzle in JSON
    #[arg(long, value_name = "N", default_value_t = 0)]
    max_worlds: usize,
    #[command(flatten)]
    timeout: Timeout,
    /// How many puzzles to check at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Check only the puzzles with this id
    #[arg(long)]
    id: Option<String>,
    #[command(flatten, next_help_heading = "One puzzle in place of files")]
    statements: Statements,
    #[command(flatten)]
    engine: EngineOptions,
}

const EXAMPLES: &str = "\
Examples:
  parlor validate examples/sets/levels.csv --lint
  parlor validate levels/ --format junit --output report.xml

Exit status: 0, all as expected; 1, a puzzle failed; 2, not everything could be checked.";

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// Findings as a compiler prints them, and a summary
    #[default]
    Text,
    /// A JSON object on a line for each puzzle
    Jsonl,
    /// The same objects in one list
    Json,
    /// Your own columns, with the results added
    Csv,
    /// A JUnit XML test report
    Junit,
    /// Annotations for GitHub Actions
    Github,
}

impl Args {
    /// None when only the summary is wanted.
    fn report_format(&self) -> Option<Format> {
        (!self.quiet || self.output.is_some()).then_some(self.format)
    }

    /// The files and directories to check, with `-` for standard input.
    fn puzzle_paths(&self) -> Vec<PathBuf> {
        if self.paths.is_empty() && !self.statements.are_given() { vec!["-".into()] } else { self.paths.clone() }
    }

    /// The files that the command line names for reading.
    fn named_inputs(&self) -> Vec<PathBuf> {
        [self.puzzle_paths(), self.engine.named_files()].concat()
    }
}

pub(super) fn run(args: Args) -> Result<Status, Failure> {
    let project = match args.engine.load() {
        Err(Failure::Input(mut faults)) => {
            faults::report_setup(&args, &mut faults)?;
            return Err(faults.into());
        }
        loaded => loaded?,
    };
    let given = args.statements.record(&project.settings.reader);
    if args.paths.is_empty() && given.is_none() && io::stdin().is_terminal() {
        return Err(Diagnostic::error("usage", "no puzzles were given")
            .help("name files or directories, or pipe puzzles in")
            .into());
    }
    let (mut inputs, destination) = (project.files(), Destination::of(args.output.as_deref()));
    let (files, mut faults) = paths::files(&args.puzzle_paths(), &inputs, &destination);
    inputs.extend(files.iter().map(|file| file.path.clone()));
    // Results are written while files are still being read, so even standard output must not lead to one of them.
    destination.refuse_if_among(&inputs)?;

    let output = Output::open(args.output.as_deref(), &inputs)?;
    let checker = Checker::new(&args, &project, args.report_format(), output.is_styled());
    let mut sink = Sink::new(&checker, output, &files)?;
    let is_whole = pipeline::run(args.jobs, &checker, &mut sink, |pipeline| {
        given.map(|record| pipeline.push(record.into())).transpose()?;
        files.iter().try_for_each(|file| feed(file, files.len() == 1, &project, pipeline, &mut faults))
    })?;

    let has_error = |faults: &[Diagnostic]| faults.iter().any(|fault| fault.severity == Severity::Error);
    let tally = if is_whole {
        if sink.tally.puzzles == 0 && !has_error(&faults) {
            faults.push(no_puzzle(&args, &sink.tally));
        }
        faults.extend(sink.tally.nothing_checked());
        // With no puzzle, the input's name may be mistyped or swapped with the output's, which is then the user's set.
        if sink.tally.puzzles == 0
            && let Some(note) = faults::output_to_keep(&args)
        {
            faults.push(note);
            sink.abandon(&faults);
            return Err(Failure::Input(Vec::new()));
        }
        let ending = sink.finish(&faults)?;
        summarise(&args, &ending)?;
        ending.tally
    } else {
        sink.abandon(&faults)
    };
    let has_failure = tally.failed > 0 || (args.deny_warnings && tally.warnings > 0);
    if has_error(&faults) || (!is_whole && !has_failure) {
        return Err(Failure::Input(Vec::new()));
    }
    Ok(if has_failure { Status::PuzzleFailed } else { Status::AsExpected })
}

/// Prints the summary where the results do not already end with it.
fn summarise(args: &Args, Ending { tally, is_closed }: &Ending) -> io::Result<()> {
    if tally.puzzles == 0 || *is_closed {
        return Ok(());
    }
    if args.quiet {
        common::print(&tally.summary())?;
    } else if args.format != Format::Text || args.output.is_some() {
        // If standard error is closed, the results have still been written.
        _ = io::stderr().write_all(tally.summary().as_bytes());
    }
    Ok(())
}

fn no_puzzle(args: &Args, tally: &Tally) -> Diagnostic {
    let names: Vec<_> = args.paths.iter().map(|path| path.display().to_string()).collect();
    let names = if names.is_empty() || names == ["-"] { "standard input".into() } else { names.join(", ") };
    match &args.id {
        Some(id) => Diagnostic::error("no-puzzle", format!("no puzzle with the id \"{id}\" was found in {names}")),
        None if tally.results > 0 && args.quiet => Diagnostic {
            fixes: vec![crate::diagnostic::Fix::Advice("leave out --quiet to see why".into())],
            ..records::no_puzzle(&names)
        },
        None if tally.results > 0 => Diagnostic { fixes: Vec::new(), ..records::no_puzzle(&names) },
        None => records::no_puzzle(&names),
    }
}

/// Sends a file's records down the pipeline.
fn feed(
    file: &paths::File,
    is_alone: bool,
    project: &Project,
    pipeline: &mut Pipeline,
    faults: &mut Vec<Diagnostic>,
) -> Result<(), Stop> {
    let (name, input) = match common::open(&file.path) {
        Ok(opened) => opened,
        Err(fault) => {
            faults.push(fault);
            return Ok(());
        }
    };
    let input = io::BufReader::with_capacity(1 << 16, pipeline.watch(input));
    let mut is_empty = true;
    for batch in Reader::new(&name, input, &project.settings.reader).batches() {
        is_empty = false;
        pipeline.push(batch)?;
    }
    let place = Place { file: Some(name.as_str().into()), ..Place::default() };
    if is_empty && !is_alone && file.is_named {
        pipeline.push(Record::broken(records::no_puzzle(&name).at(&place)).into())?;
    } else if is_empty && !is_alone {
        faults.push(Diagnostic::new(Severity::Note, "no-puzzle", format!("{name} holds no puzzle")));
    }
    Ok(())
}
