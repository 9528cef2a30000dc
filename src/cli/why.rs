//! `parlor why`.

use parlor::diagnostic::Diagnostic;
use parlor::facts::Detail;
use parlor::report;

use super::common::{self, EngineOptions, PuzzleInput};
use super::inspect::{FactFirst, InspectOptions, MORE_WORLDS, finish, with_diagnostics};
use super::solve::Format;
use super::{Failure, Status};

/// Show how a fact is derived, down to the puzzle's words, or what fails if it does not hold
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  parlor why examples/parlor.txt 'truth(w1, blue_1, _)'\n  \
    parlor why examples/maze.txt 'sight(top_2, _, _, reflected)'\n  \
    parlor why examples/parlor.txt 'honest(w1, blue)' --rules examples/rules.lp")]
pub(super) struct Args {
    /// Leave no premise out of the tree, which is otherwise folded to one screen
    #[arg(long)]
    full: bool,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    options: InspectOptions,
    #[command(flatten)]
    input: PuzzleInput,
    #[command(flatten)]
    first: FactFirst,
    /// A fact as `parlor facts` prints it, in which _ may stand for any argument
    #[arg(value_name = "FACT", help_heading = None)]
    fact: Option<String>,
    #[command(flatten)]
    engine: EngineOptions,
}

pub(super) fn run(mut args: Args) -> Result<Status, Failure> {
    let fact = match (args.first.take(&mut args.input, true)?, args.fact) {
        (Some(fact), None) | (None, Some(fact)) => fact,
        (Some(_), Some(_)) => return Err(usage("two facts were given")),
        (None, None) => return Err(usage("no fact was given")),
    };
    let mut inspection = args.options.inspect(&args.input, &args.engine, false)?;
    let detail = match args.format {
        _ if args.full => Detail::Full,
        Format::Text => Detail::Screen,
        Format::Json => Detail::Brief,
    };
    let mut why = inspection.why(&fact, detail)?;
    if !why.complete && inspection.could_name_more_worlds() {
        why.notes.push(MORE_WORLDS.into());
    }
    match args.format {
        Format::Json => common::print_json(&with_diagnostics(&why, &inspection))?,
        Format::Text => common::print(&report::facts::why(&why))?,
    }
    common::show(&why.warnings);
    Ok(finish(&inspection, why.holds))
}

fn usage(message: &str) -> Failure {
    let help = "give one that `parlor facts` prints, in single quotes: parlor why FILE 'world(w1)'";
    Diagnostic::error("usage", message).help(help).into()
}
