//! `parlor facts`.

use parlor::diagnostic::Diagnostic;
use parlor::facts::{Filter, Inspection};
use parlor::{Verdict, report};
use serde::Serialize;

use super::common::{self, EngineOptions, PuzzleInput};
use super::solve::{Format, Timeout};
use super::{Failure, Status};

/// Print the facts that the rules are given and derive, in Datalog syntax
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  parlor facts examples/parlor.txt\n  \
    parlor facts examples/maze.txt 'sight(top_2, _, _, _)'\n  parlor facts examples/lock.txt --world c1")]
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
    timeout: Timeout,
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

pub(super) fn run(mut args: Args) -> Result<Status, Failure> {
    if let Some(first) = args.first.take(&mut args.input)? {
        args.patterns.insert(0, first);
    }
    let mut inspection = inspect(&args.input, &args.engine, &args.timeout)?;
    let mut filter = Filter::default().all(args.all).relations(args.relation).patterns(args.patterns);
    if let Some(world) = args.world {
        filter = filter.world(world);
    }
    let mut listing = inspection.list(&filter)?;
    match args.format {
        Format::Json => common::print_json(&with_diagnostics(&listing, &inspection))?,
        Format::Text => {
            if filter == Filter::default() {
                listing.notes.push("More: --all, --relation NAME, --world NAME, a pattern, or `parlor why`.".into());
            }
            common::print(&report::facts::listing(&listing))?;
        }
    }
    Ok(finish(&inspection, true))
}

/// Lets the first argument be a fact, and not a file, when the puzzle is in options or on standard input.
///
/// It changes an argument of [`PuzzleInput`], so it must be flattened after that.
pub(super) struct FactFirst {
    has_statements: bool,
}

impl FactFirst {
    /// The first argument, if it is a fact and not a file.
    pub fn take(&self, input: &mut PuzzleInput) -> Result<Option<String>, Diagnostic> {
        let Some(first) = input.file.clone() else { return Ok(None) };
        let text = first.to_string_lossy();
        let looks_like_fact = text.trim_end_matches(['.', ' ']).ends_with(')');
        if !first.exists() && (self.has_statements || looks_like_fact) {
            input.file = None;
            return Ok(Some(text.into()));
        }
        if self.has_statements {
            let message = format!("both {text} and statements were given");
            return Err(Diagnostic::error("usage", message).help("give the puzzle in one way"));
        }
        Ok(None)
    }
}

impl clap::FromArgMatches for FactFirst {
    fn from_arg_matches(matches: &clap::ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self { has_statements: matches.contains_id("Statements") })
    }

    fn update_from_arg_matches(&mut self, matches: &clap::ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

impl clap::Args for FactFirst {
    fn augment_args(command: clap::Command) -> clap::Command {
        // Elsewhere clap refuses a file beside statements. Here it may be a fact, so `take` makes that check.
        command.mut_arg("file", |file| file.conflicts_with(clap::builder::Resettable::Reset))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

pub(super) fn inspect(input: &PuzzleInput, engine: &EngineOptions, timeout: &Timeout) -> Result<Inspection, Failure> {
    let project = engine.load()?;
    Ok(Inspection::new(&project.engine, &input.read(&project)?, timeout.duration)?)
}

/// The fields of a result, and then the puzzle's messages.
pub(super) fn with_diagnostics(result: &impl Serialize, inspection: &Inspection) -> impl Serialize {
    #[derive(Serialize)]
    struct Record<'a, T> {
        #[serde(flatten)]
        result: T,
        diagnostics: &'a [Diagnostic],
    }
    Record { result, diagnostics: inspection.diagnostics() }
}

/// Shows the puzzle's messages and gives the command's status.
pub(super) fn finish(inspection: &Inspection, has_succeeded: bool) -> Status {
    common::show(inspection.diagnostics());
    if has_succeeded && inspection.verdict() != Verdict::Undecided { Status::AsExpected } else { Status::PuzzleFailed }
}
