//! `parlor solve`.

use std::time::{Duration, Instant};

use parlor::clues::find_conflict;
use parlor::explain::{Trial, try_assumptions};
use parlor::report::{explanation, solution};
use parlor::validate::mismatch;
use parlor::{Engine, Limits, Outcome, Puzzle, Verdict};

use super::common::{self, EngineOptions, PuzzleInput};
use super::{Failure, Status};

/// Solve a puzzle: its answer, how each statement was read, and the consistent worlds
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// The most worlds to show
    #[arg(long, value_name = "N", default_value_t = Limits::default().max_worlds)]
    max_worlds: usize,
    /// Test your own reasoning: blue=false, blue.2=true, gems!=white, or a sentence (repeatable)
    #[arg(long, value_name = "ASSUMPTION")]
    assume: Vec<String>,
    #[command(flatten)]
    timeout: Timeout,
    /// Let an ambiguous puzzle pass when its likely answer is the expected one
    #[arg(long)]
    assume_solvable: bool,
    #[command(flatten)]
    input: PuzzleInput,
    #[command(flatten)]
    engine: EngineOptions,
}

const EXAMPLES: &str = "\
Examples:
  parlor solve --blue 'This box is empty' --white 'The blue box is false' --black 'Only one box is false'
  parlor solve examples/maze.txt --format json
  parlor solve examples/lock.txt --assume code.1=9
  parlor solve examples/parlor.txt --assume 'The gems are in a true box'

Exit status: 0, one answer (or what the file expects); 1, anything else; 2, the puzzle could not be read.
With --assume, 0 means that some world fits the assumptions.";

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    #[default]
    Text,
    Json,
}

#[derive(clap::Args)]
pub(super) struct Timeout {
    /// Give up on a puzzle after this long
    #[arg(id = "timeout", long, value_name = "SECONDS", value_parser = seconds, default_value = "30")]
    pub duration: Duration,
}

pub(super) fn run(args: Args) -> Result<Status, Failure> {
    let started = Instant::now();
    let limits = Limits { max_worlds: args.max_worlds, timeout: args.timeout.duration };
    let project = args.engine.load()?;
    let record = args.input.record(&project)?;
    let engine = project.engine;
    let mut outcome = if args.format == Format::Text && args.assume.is_empty() {
        engine.solve_record_for_text(&record, &limits)
    } else {
        engine.solve_record(&record, &limits)
    };
    let puzzle = record.puzzle;
    if !args.assume.is_empty() && outcome.verdict() != Verdict::Unreadable {
        let trial = try_assumptions(&engine, &puzzle, &outcome, &args.assume, &limits)?;
        return show_trial(&puzzle, &trial, args.format);
    }
    let ok = outcome.is_expected(&puzzle, args.assume_solvable);
    if !ok && let Some(error) = mismatch(&puzzle, &outcome) {
        outcome.add_diagnostic(error);
    }
    match args.format {
        Format::Json => common::print_json(&outcome.json(puzzle.id.as_deref(), ok))?,
        Format::Text => {
            let conflict = find_conflict(&outcome, limits.timeout.saturating_sub(started.elapsed()));
            common::print(&solution::solution(&outcome, conflict.as_ref()))?;
        }
    }
    finish(&outcome, ok)
}

fn show_trial(puzzle: &Puzzle, trial: &Trial, format: Format) -> Result<Status, Failure> {
    match format {
        Format::Json => common::print_json(&explanation::trial_json(puzzle.id.as_deref(), trial))?,
        Format::Text => common::print(&explanation::trial(trial))?,
    }
    finish(&trial.outcome, trial.fits())
}

pub(super) struct Solved {
    pub engine: Engine,
    pub puzzle: Puzzle,
    pub outcome: Outcome,
}

pub(super) fn read_and_solve(input: &PuzzleInput, options: &EngineOptions, limits: &Limits) -> Result<Solved, Failure> {
    let project = options.load()?;
    let record = input.record(&project)?;
    let outcome = project.engine.solve_record(&record, limits);
    Ok(Solved { engine: project.engine, puzzle: record.puzzle, outcome })
}

pub(super) fn has_expected_verdict(puzzle: &Puzzle, outcome: &Outcome) -> bool {
    outcome.verdict() == puzzle.verdict.unwrap_or(Verdict::Unique)
}

/// Shows the outcome's messages and gives the command's status.
pub(super) fn finish(outcome: &Outcome, ok: bool) -> Result<Status, Failure> {
    common::show(outcome.full_diagnostics());
    match outcome.verdict() {
        Verdict::Unreadable => Err(Failure::Input(Vec::new())),
        _ if ok => Ok(Status::AsExpected),
        _ => Ok(Status::PuzzleFailed),
    }
}

pub(super) fn seconds(argument: &str) -> Result<Duration, String> {
    let (number, unit) = match argument.strip_suffix("ms") {
        Some(number) => (number, 0.001),
        None => (argument.strip_suffix('s').unwrap_or(argument), 1.0),
    };
    let duration = number.parse::<f64>().ok().and_then(|number| Duration::try_from_secs_f64(number * unit).ok());
    duration.ok_or_else(|| "it must be a number of seconds, such as 10 or 0.5".into())
}
