//! `parlor explain`.

use std::num::NonZeroUsize;

use parlor::explain::{Explanation, Question, explain, timeout_error};
use parlor::report::explanation as report;
use parlor::{Limits, Verdict};

use super::common::{self, EngineOptions, PuzzleInput};
use super::solve::{Format, Solved, Timeout, finish, has_expected_verdict, read_and_solve};
use super::{Failure, Status};

/// Explain the answer step by step, give a hint, or say why another answer fails
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Say why this answer fails: a box, a code, or NAME=VALUE
    #[arg(long, value_name = "VALUE", conflicts_with = "hint")]
    not: Option<String>,
    /// Give the first N hints, and not the answer
    #[arg(long, value_name = "N")]
    hint: Option<NonZeroUsize>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    input: PuzzleInput,
    #[command(flatten)]
    engine: EngineOptions,
}

const EXAMPLES: &str = "\
Examples:
  parlor explain --blue 'You are in the parlor' --white 'This box is empty' --black 'The blue box is true'
  parlor explain examples/lock.txt --hint 2
  parlor explain examples/lock.txt --not 139";

pub(super) fn run(args: Args) -> Result<Status, Failure> {
    let limits = Limits { max_worlds: 0, timeout: args.timeout.duration };
    let Solved { engine, puzzle, mut outcome } = read_and_solve(&args.input, &args.engine, &limits)?;
    let question = args.not.map_or(Question::Answer, Question::Not);
    let explanation = match outcome.verdict() {
        Verdict::Unreadable => Explanation::default(),
        _ => explain(&engine, &puzzle, &outcome, &question, limits.timeout)?,
    };
    if let Some(error) = timeout_error(&outcome, &explanation) {
        outcome.add_diagnostic(error);
    }
    match (args.format, args.hint.map(NonZeroUsize::get)) {
        (Format::Text, None) => common::print(&report::proof(&explanation))?,
        (Format::Text, Some(wanted)) => common::print(&report::hints(&explanation, wanted))?,
        (Format::Json, hints) => {
            common::print_json(&report::json(puzzle.id.as_deref(), &outcome, &explanation, hints))?
        }
    }
    common::show_account(outcome.set_aside());
    finish(&outcome, explanation.complete && has_expected_verdict(&puzzle, &outcome))
}
