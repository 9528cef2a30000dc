//! `parlor query`.

use std::io::Write;
use std::time::{Duration, Instant};

use parlor::diagnostic::{Diagnostic, Severity};
use parlor::facts::{Inspection, Options, Query, UnknownNames};
use parlor::records::{self, Record};
use parlor::report::rows::{self, Rows};

use super::common::{self, EngineOptions, Output, Project, PuzzleInput};
use super::inspect::{FactFirst, InspectOptions, MORE_WORLDS, RELATIONS, show_unread};
use super::{Failure, Status};

/// A table's first rows are held for so long, so that a short run has even columns.
const HOLD: Duration = Duration::from_millis(500);

/// Ask a question of the facts, with variables, joins, not, comparisons and counts
#[derive(clap::Args)]
#[command(after_help = format!("{RELATIONS}\n\n{EXAMPLES}"))]
pub(super) struct Args {
    /// How to print the rows
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    options: InspectOptions,
    #[command(flatten)]
    input: PuzzleInput,
    #[command(flatten)]
    first: FactFirst,
    /// Facts with commas between, in which a word with a capital is a variable
    #[arg(value_name = "GOAL", help_heading = None)]
    goal: Option<String>,
    #[command(flatten)]
    engine: EngineOptions,
}

const EXAMPLES: &str = "\
Examples:
  parlor query examples/parlor.txt 'gems(W, B), true_box(W, B)'
  parlor query examples/parlor.txt 'world(W), not truth(W, black_1, true)'
  parlor query examples/sets/levels.csv 'N = #count { W : world(W) }' --format csv
  parlor query examples/parlor.txt 'honest(W, B)' --rules examples/rules.lp

Exit status: 0, it was answered, with or without rows; 1, a puzzle of a set could not be read, or a limit kept back an
answer; 2, the goal, the rules or the only puzzle could not be used.";

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    #[default]
    #[value(alias = "table")]
    Text,
    Csv,
    Json,
}

pub(super) fn run(mut args: Args) -> Result<Status, Failure> {
    let goal = match (args.first.take(&mut args.input, args.goal.is_some())?, args.goal.take()) {
        (Some(goal), None) | (None, Some(goal)) => goal,
        (Some(_), Some(_)) => return Err(usage("two goals were given")),
        (None, None) => return Err(usage("no goal was given")),
    };
    let project = args.engine.load()?;
    let query = Query::new(&goal, &args.options.rules.load()?)?;
    if args.input.picks_one() {
        let record = args.input.numbered_record(&project)?;
        return Run::new(&args, &project, query, false)?.over([record].into_iter());
    }
    let (name, set) = args.input.records(&project)?;
    let mut set = (1..).zip(set).peekable();
    let first = set.next().ok_or_else(|| records::no_puzzle(&name))?;
    Run::new(&args, &project, query, set.peek().is_some())?.over(std::iter::once(first).chain(set))
}

fn usage(message: &str) -> Failure {
    Diagnostic::error("usage", message).help("give one, in single quotes: parlor query FILE 'gems(W, B)'").into()
}

struct Run<'a> {
    project: &'a Project,
    options: Options,
    query: Query,
    is_set: bool,
    format: Format,
    rows: Rows,
    output: Output,
    unknown: UnknownNames,
    /// Why rows may be missing: of the latest puzzle.
    notes: Vec<String>,
    /// How many puzzles of a set may have more rows.
    incomplete: usize,
    drafts: usize,
    /// The warnings so far about the goal and the rules, so that a set gives each only once.
    warned: Vec<Diagnostic>,
    status: Status,
}

impl<'a> Run<'a> {
    fn new(args: &Args, project: &'a Project, query: Query, is_set: bool) -> Result<Self, Failure> {
        let format = match args.format {
            Format::Text => rows::Format::Table,
            Format::Csv => rows::Format::Csv,
            Format::Json => rows::Format::Json,
        };
        Ok(Self {
            project,
            options: Options::default().limits(args.options.limits(true)),
            rows: Rows::new(format, query.variables(), is_set),
            query,
            is_set,
            format: args.format,
            output: Output::open(None, &[])?,
            unknown: UnknownNames::default(),
            notes: Vec::new(),
            incomplete: 0,
            drafts: 0,
            warned: Vec::new(),
            status: Status::AsExpected,
        })
    }

    /// Each record comes after its number in the set.
    fn over(mut self, records: impl Iterator<Item = (usize, Record)>) -> Result<Status, Failure> {
        let started = Instant::now();
        for (number, record) in records {
            self.ask(number, &record)?;
            // Until each relation has been seen in some puzzle, the rows may rest on a slip.
            if self.is_set && (self.format != Format::Text || started.elapsed() > HOLD) && !self.unknown.has_relation()
            {
                self.rows.write(&mut self.output)?;
                self.output.flush()?;
            }
            if self.output.is_closed() {
                return Ok(self.status);
            }
        }
        self.finish()
    }

    fn ask(&mut self, number: usize, record: &Record) -> Result<(), Failure> {
        if self.is_set && record.puzzle.skip {
            self.drafts += 1;
            return Ok(());
        }
        let mut inspection =
            match Inspection::of_record(&self.project.engine, record, self.options.clone().number(number)) {
                Ok(inspection) => inspection,
                Err(errors) if self.is_set => {
                    common::show(&errors);
                    self.incomplete += 1;
                    self.status = Status::PuzzleFailed;
                    return Ok(());
                }
                Err(errors) => return Err(errors.into()),
            };
        let mut answer = inspection.query(&self.query)?;
        let id = record.puzzle.id.clone().unwrap_or_else(|| number.to_string());
        self.rows.add(self.is_set.then_some(&id), &mut answer);
        self.unknown.narrow(answer.unknown);
        if answer.is_cut_short {
            self.status = Status::PuzzleFailed;
        }
        if !answer.complete && inspection.could_name_more_worlds() {
            answer.notes.push(MORE_WORLDS.into());
        }
        let worth_showing = |message: &&Diagnostic| !self.is_set || message.severity != Severity::Note;
        common::show(&inspection.diagnostics().iter().filter(worth_showing).cloned().collect::<Vec<_>>());
        show_unread(record);
        for warning in answer.warnings {
            if !self
                .warned
                .iter()
                .any(|earlier| (&earlier.place, &earlier.excerpt) == (&warning.place, &warning.excerpt))
            {
                common::show(std::slice::from_ref(&warning));
                self.warned.push(warning);
            }
        }
        if !answer.complete && (self.is_set || self.format == Format::Csv) {
            let mut warning =
                Diagnostic::warning("partial", format!("puzzle {id} may have more rows")).at(&record.puzzle.place);
            warning.notes.clone_from(&answer.notes);
            common::show(&[warning]);
            self.incomplete += 1;
        }
        self.notes = answer.notes;
        Ok(())
    }

    fn finish(mut self) -> Result<Status, Failure> {
        if self.unknown.has_relation() {
            return Err(self.unknown.into_diagnostics().into());
        }
        if self.is_set {
            let note = format!("Puzzles that could not be read, or not be answered in full: {}.", self.incomplete);
            self.notes = if self.incomplete > 0 { vec![note] } else { Vec::new() };
        }
        self.rows.finish(&self.notes, &mut self.output)?;
        self.output.finish()?;
        common::show(&self.unknown.into_diagnostics());
        if self.drafts > 0 {
            common::show(&[Diagnostic::new(
                Severity::Note,
                "draft",
                format!("drafts that were left out: {}", self.drafts),
            )]);
        }
        Ok(self.status)
    }
}
