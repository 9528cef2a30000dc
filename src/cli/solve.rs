//! `parlor solve`.

use std::time::Duration;

use serde_json::json;

use super::common::{self, EngineOptions, PuzzleInput};
use super::{Failure, Status};
use crate::base::diagnostic::Diagnostic;
use crate::base::escape::escape_controls;
use crate::base::words::joined;
use crate::engine::Engine;
use crate::engine::outcome::{Limits, Outcome};
use crate::engine::puzzle::{Puzzle, Verdict};
use crate::report::solution;
use crate::solve::Deadline;
use crate::tools::clues;
use crate::tools::explain::Question;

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
    /// Test your own reasoning: blue=false, blue.2=true, gems!=white (repeatable)
    #[arg(long, value_name = "NAME=VALUE")]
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
    let limits = Limits { max_worlds: args.max_worlds, timeout: args.timeout.duration };
    let deadline = Deadline::after(limits.timeout);
    let (engine, puzzle, mut outcome) = solved_by(&args.input, &args.engine, &limits)?;
    if !args.assume.is_empty() && outcome.grounded().is_some() {
        return assuming(&args, &engine, &puzzle, &outcome, &limits);
    }
    let ok = outcome.is_expected(&puzzle, args.assume_solvable);
    if !ok {
        outcome.diagnostics.extend(surprise(&puzzle, &outcome));
    }
    if args.format == Format::Json {
        common::print_json(&outcome.json(puzzle.id.as_deref(), ok))?;
    } else {
        let contradictory = outcome.grounded().filter(|_| outcome.verdict() == Verdict::Contradictory);
        let conflict = contradictory.and_then(|grounded| clues::conflict(&grounded.program, deadline));
        common::print(&solution::solution(&outcome, conflict.as_deref()))?;
    }
    finish(&outcome, ok)
}

/// The worlds that the assumptions leave or, if they leave none, what they break.
fn assuming(
    args: &Args,
    engine: &Engine,
    puzzle: &Puzzle,
    plain: &Outcome,
    limits: &Limits,
) -> Result<Status, Failure> {
    let explanation = engine.explain(puzzle, plain, &Question::Assuming(args.assume.clone()), limits.timeout)?;
    let mut outcome = engine.solve_assuming(puzzle, &args.assume, limits)?;
    if outcome.verdict() != Verdict::Undecided {
        outcome.diagnostics = plain.diagnostics.clone();
    }
    let ok = matches!(outcome.verdict(), Verdict::Unique | Verdict::Ambiguous);
    let assumed = explanation.steps.first().map_or(&[][..], |step| &step.supposes);
    if args.format == Format::Json {
        let mut record = json!(outcome.json(puzzle.id.as_deref(), ok));
        record["assumed"] = json!(assumed);
        record["steps"] = json!(explanation.steps);
        common::print_json(&record)?;
    } else if explanation.contradiction {
        common::print(&format!("No world fits what you assume.\n\n{}", super::explain::proof(&explanation)))?;
    } else {
        let assumed = joined(assumed.iter().map(|claim| escape_controls(&claim.text).into_owned()), "and");
        let heading = if assumed.is_empty() { assumed } else { format!("Assuming that {assumed}:\n") };
        common::print(&(heading + &solution::solution(&outcome, None)))?;
    }
    finish(&outcome, ok)
}

/// Reads and solves the puzzle. One that the reader refuses is unreadable, like one that the phrasebook does.
pub(super) fn solved(
    input: &PuzzleInput,
    engine: &EngineOptions,
    limits: &Limits,
) -> Result<(Puzzle, Outcome), Failure> {
    solved_by(input, engine, limits).map(|(_, puzzle, outcome)| (puzzle, outcome))
}

/// The same, with the engine that solved it.
pub(super) fn solved_by(
    input: &PuzzleInput,
    engine: &EngineOptions,
    limits: &Limits,
) -> Result<(Engine, Puzzle, Outcome), Failure> {
    let project = engine.load()?;
    let record = input.record(&project)?;
    let mut outcome = match record.is_broken() {
        true => Outcome::unreadable(project.engine.family(&record.puzzle), Vec::new()),
        false => project.engine.solve(&record.puzzle, limits),
    };
    outcome.diagnostics.splice(..0, record.diagnostics);
    Ok((project.engine, record.puzzle, outcome))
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

/// How the outcome differs from what the puzzle's file says to expect.
fn surprise(puzzle: &Puzzle, outcome: &Outcome) -> Option<Diagnostic> {
    let (verdict, found) = (outcome.verdict(), outcome.answer().or(outcome.likely().map(|likely| likely.answer)));
    let error = match (puzzle.verdict.filter(|&expected| expected != verdict), &puzzle.answer) {
        _ if matches!(verdict, Verdict::Unreadable | Verdict::Undecided) => return None,
        (Some(expected), _) => Diagnostic::error(
            "wrong-verdict",
            format!("expected {}, but the puzzle is {}", expected.name(), verdict.name()),
        ),
        (None, Some(expected)) => {
            let found = match found {
                Some(answer) if verdict == Verdict::Unique => format!("the answer is {}", solution::plain(&answer)),
                Some(answer) if puzzle.verdict.is_some() => {
                    format!("the likely answer is {}", solution::plain(&answer))
                }
                _ => format!("the puzzle is {}", verdict.name()),
            };
            Diagnostic::error("wrong-answer", format!("expected {}, but {found}", solution::plain(expected)))
        }
        (None, None) => return None,
    };
    Some(error.at(&puzzle.place))
}

fn seconds(argument: &str) -> Result<Duration, String> {
    let (number, unit) = match argument.strip_suffix("ms") {
        Some(number) => (number, 0.001),
        None => (argument.strip_suffix('s').unwrap_or(argument), 1.0),
    };
    let duration = number.parse::<f64>().ok().and_then(|number| Duration::try_from_secs_f64(number * unit).ok());
    duration.ok_or_else(|| "it must be a number of seconds, such as 10 or 0.5".into())
}
