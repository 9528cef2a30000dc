//! `parlor clues`.

use parlor::Limits;
use parlor::clues::{Options, analyse};
use parlor::report::solution;

use super::common::{self, EngineOptions, PuzzleInput};
use super::solve::{Format, Solved, Timeout, finish, has_expected_verdict, read_and_solve};
use super::{Failure, Status};

/// List the minimal sets of clues that still fix the answer, or a minimal set that conflicts
#[derive(clap::Args)]
#[command(after_help = "Example:\n  parlor clues examples/lock.txt")]
pub(super) struct Args {
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// The most sets to list
    #[arg(long, value_name = "N", default_value = "100")]
    limit: std::num::NonZeroUsize,
    /// Count a story's premises among the clues, as is always done when nobody speaks
    #[arg(long)]
    premises: bool,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    input: PuzzleInput,
    #[command(flatten)]
    engine: EngineOptions,
}

pub(super) fn run(args: Args) -> Result<Status, Failure> {
    let limits = Limits { max_worlds: 0, timeout: args.timeout.duration };
    let Solved { puzzle, mut outcome, .. } = read_and_solve(&args.input, &args.engine, &limits)?;
    let options = Options::default().max_sets(args.limit.get()).timeout(limits.timeout).premises(args.premises);
    let analysis = analyse(&outcome, &options);
    if let Some(error) = &analysis.timeout_error {
        outcome.add_diagnostic(error.clone());
    }
    match args.format {
        Format::Text => common::print(&solution::clues(&outcome, &analysis))?,
        Format::Json => common::print_json(&solution::clues_json(puzzle.id.as_deref(), &outcome, &analysis))?,
    }
    common::show_account(outcome.set_aside());
    finish(&outcome, analysis.has_set() && has_expected_verdict(&puzzle, &outcome))
}
