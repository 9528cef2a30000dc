//! `parlor validate`.

mod check;
mod earlier_report;
mod faults;
mod github;
mod paths;
mod pipeline;
mod progress;
mod sink;

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use parlor::diagnostic::{Diagnostic, Place, Severity};
use parlor::facts::Rules;
use parlor::lint::Lint;
use parlor::records::{self, Record};
use parlor::report::findings;
use parlor::validate::Tally;

use self::check::Checker;
use self::pipeline::{Pipeline, Stop};
use self::sink::{Ending, Sink};
use super::common::{self, Destination, EngineOptions, Output, Project, RuleFiles, Statements};
use super::solve::Timeout;
use super::{Failure, Status};

/// Check whole sets of puzzles: which are broken, why, and which will draw complaints
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Puzzle files, directories to search, or - for standard input
    #[arg(value_name = "PATH", conflicts_with = "Statements")]
    paths: Vec<PathBuf>,
    /// How to print the results [default: text, or xlsx for an --output that ends so]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Write the results to a file, which is replaced only when they are complete
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print only the summary
    #[arg(long, short)]
    quiet: bool,
    /// Warn about valid puzzles that will still hurt
    #[arg(long)]
    lint: bool,
    #[command(flatten)]
    rules: RuleFiles,
    /// Rate each puzzle easy, medium or hard, from its proof
    #[arg(long)]
    difficulty: bool,
    /// Turn a lint off (repeatable)
    #[arg(long, value_name = "LINT", value_delimiter = ',', value_parser = lint_names())]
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
    /// The most worlds to list for each puzzle in JSON; `worlds_left_out` counts the rest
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
  parlor validate examples/sets/levels.csv --rules examples/rules.lp
  parlor validate levels.xlsx --output report.xlsx
  parlor validate levels/ --format junit --output report.xml

Exit status: 0, all as expected; 1, a puzzle failed; 2, not everything could be checked.";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// Findings as a compiler prints them, and a summary
    Text,
    /// A JSON object on a line for each puzzle
    Jsonl,
    /// The same objects in one list
    Json,
    /// Your own columns, with the results added
    Csv,
    /// The same as a workbook, with the failures marked
    Xlsx,
    /// A JUnit XML test report
    Junit,
    /// Annotations for GitHub Actions
    Github,
}

fn lint_names() -> PossibleValuesParser {
    PossibleValuesParser::new(Lint::ALL.iter().map(|lint| lint.name()))
}

impl Args {
    fn format(&self) -> Format {
        let is_workbook =
            self.output.as_deref().and_then(Path::extension).is_some_and(|end| end.eq_ignore_ascii_case("xlsx"));
        self.format.unwrap_or(if is_workbook { Format::Xlsx } else { Format::Text })
    }

    /// None when only the summary is wanted.
    fn report_format(&self) -> Option<Format> {
        if self.quiet && self.output.is_none() { None } else { Some(self.format()) }
    }

    /// The files and directories to check, with `-` for standard input.
    fn puzzle_paths(&self) -> Vec<PathBuf> {
        if self.paths.is_empty() && !self.statements.are_given() { vec!["-".into()] } else { self.paths.clone() }
    }

    /// The files that the command line names for reading.
    fn named_inputs(&self) -> Vec<PathBuf> {
        [self.puzzle_paths(), self.engine.named_files(), self.rules.paths.clone()].concat()
    }

    fn load(&self) -> Result<(Project, Rules), Failure> {
        let (project, rules) = (self.engine.load()?, self.rules.load()?);
        if !self.rules.paths.is_empty() && !rules.reports() {
            let error =
                Diagnostic::error("rules", "no rule derives `warning` or `error`, so nothing could be reported");
            return Err(error.help("add one such as: warning(\"two worlds\") :- world(w2).").into());
        }
        Ok((project, rules))
    }
}

pub(super) fn run(args: Args) -> Result<Status, Failure> {
    let (project, rules) = match args.load() {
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
    if args.format() == Format::Xlsx && args.output.is_none() && io::stdout().is_terminal() {
        return Err(Diagnostic::error("usage", "a workbook cannot be shown here")
            .help("add --output report.xlsx")
            .into());
    }
    let destination = Destination::of(args.output.as_deref());
    let mut inputs = [project.files(), args.rules.paths.clone()].concat();
    let paths::Found { files, passed_over, mut faults } = paths::files(&args.puzzle_paths(), &inputs, &destination);
    inputs.extend(files.iter().map(|file| file.path.clone()));
    // Results are written while files are still being read, so even standard output must not lead to one of them.
    destination.refuse_if_among(&inputs)?;

    let output = Output::open(args.output.as_deref(), &inputs)?;
    let checker = Checker::new(&args, &project, rules, output.is_styled());
    let mut sink = Sink::new(&checker, output, &files)?;
    sink.tally.unread.files = passed_over;
    let is_whole = pipeline::run(args.jobs, &checker, &mut sink, |pipeline| {
        if let Some(record) = given {
            pipeline.push(record.into())?;
        }
        for file in &files {
            feed(file, files.len() == 1, &project, pipeline, &mut faults)?;
        }
        Ok(())
    })?;

    let tally = if is_whole { conclude(&args, sink, &mut faults)? } else { sink.abandon(&faults) };
    let has_slip_in_rules = faults.iter().any(|fault| ["rules", "unknown-value"].contains(&fault.code));
    let has_failure = tally.failed > 0 || (args.deny_warnings && (tally.warnings > 0 || has_slip_in_rules));
    // A run that was cut short cannot say that all is well.
    if has_error(&faults) || (!is_whole && !has_failure) {
        return Err(Failure::Input(Vec::new()));
    }
    Ok(if has_failure { Status::PuzzleFailed } else { Status::AsExpected })
}

fn has_error(faults: &[Diagnostic]) -> bool {
    faults.iter().any(|fault| fault.severity == Severity::Error)
}

/// Ends a run that checked all of its input.
fn conclude(args: &Args, sink: Sink, faults: &mut Vec<Diagnostic>) -> Result<Tally, Failure> {
    faults.extend(sink.faults_in_rules());
    let found_no_puzzle = sink.tally.puzzles == 0;
    if found_no_puzzle && !has_error(faults) {
        faults.push(no_puzzle(args, &sink.tally));
    }
    if let Some(warning) = sink.tally.nothing_checked() {
        faults.push(warning);
    }
    // The user may have swapped the input's name with the output's, and then the output is their set of puzzles.
    if found_no_puzzle && let Some(note) = faults::output_to_keep(args) {
        faults.push(note);
        sink.abandon(faults);
        return Err(Failure::Input(Vec::new()));
    }
    let ending = sink.finish(faults)?;
    summarise(args, &ending)?;
    Ok(ending.tally)
}

/// Prints the summary where the results do not already end with it.
fn summarise(args: &Args, Ending { tally, is_closed }: &Ending) -> io::Result<()> {
    if tally.puzzles == 0 || *is_closed {
        return Ok(());
    }
    if args.quiet {
        common::print(&findings::summary(tally))?;
    } else if args.format() != Format::Text || args.output.is_some() {
        // If standard error is closed, the results have still been written.
        let _ = io::stderr().write_all(findings::summary(tally).as_bytes());
    }
    Ok(())
}

fn no_puzzle(args: &Args, tally: &Tally) -> Diagnostic {
    let names: Vec<_> = args.paths.iter().map(|path| path.display().to_string()).collect();
    let names = if names.is_empty() || names == ["-"] { "standard input".into() } else { names.join(", ") };
    if let Some(id) = &args.id {
        return Diagnostic::error("no-puzzle", format!("no puzzle with the id \"{id}\" was found in {names}"));
    }
    let mut error = records::no_puzzle(&names);
    if tally.results == 0 {
        return error;
    }
    // The results say why each record is no puzzle, which is more use than the general advice.
    error.fixes.clear();
    if args.quiet { error.help("leave out --quiet to see why") } else { error }
}

/// Sends a file's records down the pipeline.
fn feed(
    file: &paths::File,
    is_only_file: bool,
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
    let input = io::BufReader::with_capacity(common::BUFFER_BYTES, pipeline.watch(input));
    let mut is_empty = true;
    for batch in project.reader(&name, input).batches() {
        // A folder of puzzles may have other workbooks in it.
        if file.is_named || !batch.is_workbook_without_puzzles() {
            is_empty = false;
            pipeline.push(batch)?;
        }
    }
    if is_empty && !file.is_named {
        pipeline.pass_over(&name);
    }
    // If the only file is empty, the run as a whole says that it found no puzzle.
    if !is_empty || is_only_file {
        return Ok(());
    }
    if file.is_named {
        let place = Place { file: Some(name.as_str().into()), ..Place::default() };
        pipeline.push(Record::broken(records::no_puzzle(&name).at(&place)).into())?;
    } else {
        faults.push(Diagnostic::new(Severity::Note, "no-puzzle", format!("{name} holds no puzzle")));
    }
    Ok(())
}
