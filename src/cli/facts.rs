//! `parlor facts`.

use parlor::diagnostic::Diagnostic;
use parlor::facts::Filter;
use parlor::report;

use super::common::{self, EngineOptions, PuzzleInput};
use super::inspect::{FactFirst, InspectOptions, MORE_WORLDS, RELATIONS, finish, with_diagnostics};
use super::{Failure, Status};

/// Print the facts that the rules are given and derive, in Datalog syntax
#[derive(clap::Args)]
#[command(after_help = format!("{RELATIONS}\n\n{EXAMPLES}"))]
pub(super) struct Args {
    /// Print every fact, not just the main ones
    #[arg(long)]
    all: bool,
    /// Print the facts of this relation (repeatable, or with commas between)
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    relation: Vec<String>,
    /// Print only the facts about one world (w1) or rejected candidate (c1)
    #[arg(long, value_name = "NAME")]
    world: Option<String>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    options: InspectOptions,
    #[command(flatten)]
    input: PuzzleInput,
    #[command(flatten)]
    first: FactFirst,
    /// Print the facts that fit a pattern, in which _ stands for any argument
    #[arg(value_name = "PATTERN", help_heading = None)]
    patterns: Vec<String>,
    #[command(flatten)]
    engine: EngineOptions,
}

const EXAMPLES: &str = "\
Examples:
  parlor facts examples/parlor.txt
  parlor facts examples/maze.txt 'sight(top_2, _, _, _)'
  parlor facts examples/lock.txt --world c1
  parlor facts examples/parlor.txt --format asp > facts.lp";

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    /// Every fact, or those that you name, as clingo reads them
    Asp,
}

pub(super) fn run(mut args: Args) -> Result<Status, Failure> {
    if let Some(first) = args.first.take(&mut args.input, true)? {
        args.patterns.insert(0, first);
    }
    let for_clingo = args.format == Format::Asp;
    let mut inspection = args.options.inspect(&args.input, &args.engine, for_clingo)?;
    let mut filter = Filter::default().all(args.all).relations(args.relation).patterns(args.patterns);
    if let Some(world) = args.world {
        filter = filter.world(world);
    }
    let is_default = filter == Filter::default();
    let mut listing = inspection.list(&filter.for_clingo(for_clingo))?;
    if !listing.complete && inspection.could_name_more_worlds() {
        listing.notes.push(MORE_WORLDS.into());
    }
    match args.format {
        Format::Json => common::print_json(&with_diagnostics(&listing, &inspection))?,
        Format::Text => {
            if is_default {
                listing.notes.push(
                    "More: --all, --relation NAME, --world NAME, a pattern, `parlor query` or `parlor why`.".into(),
                );
            }
            common::print(&report::facts::listing(&listing))?;
        }
        Format::Asp => {
            common::print(&report::facts::program(&listing))?;
            // Nobody reads the comments of a program that is piped to clingo.
            if !listing.complete {
                let mut warning = Diagnostic::warning("partial", "not every fact is listed");
                warning.notes = listing.notes;
                listing.warnings.push(warning);
            }
        }
    }
    common::show(&listing.warnings);
    Ok(finish(&inspection, true))
}
