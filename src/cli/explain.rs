//! `parlor explain`.

use std::io::Write;
use std::num::NonZeroUsize;

use parlor::diagnostic::Diagnostic;
use parlor::explain::{Explanation, Question, explain, explain_statement, pictures, timeout_error};
use parlor::report::explanation as report;
use parlor::{Engine, Limits, Outcome, Puzzle, Verdict, records};

use super::common::{self, EngineOptions, Output, PuzzleInput};
use super::solve::{Solved, Timeout, finish, has_expected_verdict, read_and_solve};
use super::{Failure, Status};

/// Explain the answer step by step, give a hint, or say why another answer fails
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Say why this answer fails: a box, a code, or NAME=VALUE
    #[arg(long, value_name = "VALUE", conflicts_with = "hint")]
    not: Option<String>,
    /// Say why this statement is true, is false, or may be either: blue, blue.2, or its words
    #[arg(long, value_name = "STATEMENT", conflicts_with_all = ["hint", "not"])]
    about: Option<String>,
    /// Give the first N hints, and not the answer
    #[arg(long, value_name = "N")]
    hint: Option<NonZeroUsize>,
    /// Explain every puzzle of a set, as one JSON object a line unless --format is text
    #[arg(long, conflicts_with = "id")]
    all: bool,
    /// How to print the result [default: text, or json with --all]
    #[arg(long, value_enum)]
    format: Option<Format>,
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
  parlor explain examples/parlor.txt --about white
  parlor explain examples/lock.txt --hint 2
  parlor explain examples/lock.txt --not 139
  parlor explain examples/sets/levels.csv --all";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    #[value(alias = "jsonl")]
    Json,
}

pub(super) fn run(args: Args) -> Result<Status, Failure> {
    if args.all {
        return run_all(&args);
    }
    let Solved { engine, puzzle, mut outcome } = read_and_solve(&args.input, &args.engine, &args.limits())?;
    let explanation = args.explain(&engine, &puzzle, &mut outcome)?;
    match args.format.unwrap_or(Format::Text) {
        Format::Text => common::print(&args.text(&outcome, &explanation))?,
        Format::Json => common::print_json(&report::json(puzzle.id.as_deref(), &outcome, &explanation, args.hints()))?,
    }
    common::show_account(outcome.set_aside());
    finish(&outcome, has_succeeded(&puzzle, &outcome, &explanation))
}

/// A puzzle that cannot be read or explained gets its messages, and the rest go on.
fn run_all(args: &Args) -> Result<Status, Failure> {
    let project = args.engine.load()?;
    let (name, set) = args.input.records(&project)?;
    let mut output = Output::open(None, &[])?;
    let mut status = None;
    for (index, record) in set.enumerate() {
        if output.is_closed() {
            return Ok(Status::PuzzleFailed);
        }
        let puzzle = &record.puzzle;
        if puzzle.skip {
            status.get_or_insert(Status::AsExpected);
            continue;
        }
        let mut outcome = project.engine.solve_record(&record, &args.limits());
        let explanation = args.explain(&project.engine, puzzle, &mut outcome).unwrap_or_else(|errors| {
            errors.into_iter().for_each(|error| outcome.add_diagnostic(error));
            Explanation::default()
        });
        if args.format == Some(Format::Text) {
            let heading = report::heading(puzzle.id.as_deref(), index + 1);
            let text = heading + &args.text(&outcome, &explanation);
            let text = if output.is_styled() { text } else { anstream::adapter::strip_str(&text).to_string() };
            writeln!(output, "{text}")?;
            output.flush()?;
            common::show(outcome.full_diagnostics());
        } else {
            let json = report::json(puzzle.id.as_deref(), &outcome, &explanation, args.hints());
            writeln!(output, "{}", serde_json::to_string(&json).map_err(std::io::Error::from)?)?;
        }
        common::show_account(outcome.set_aside());
        if !has_succeeded(puzzle, &outcome, &explanation) {
            status = Some(Status::PuzzleFailed);
        }
        status.get_or_insert(Status::AsExpected);
    }
    output.finish()?;
    status.ok_or_else(|| records::no_puzzle(&name).into())
}

/// A story's question may be settled while the rest of it is open.
fn has_succeeded(puzzle: &Puzzle, outcome: &Outcome, explanation: &Explanation) -> bool {
    explanation.complete && (has_expected_verdict(puzzle, outcome) || outcome.is_expected(puzzle, false))
}

impl Args {
    fn limits(&self) -> Limits {
        Limits { max_worlds: 0, timeout: self.timeout.duration }
    }

    fn hints(&self) -> Option<usize> {
        self.hint.map(NonZeroUsize::get)
    }

    /// If the time runs out, the outcome gains a message that says so.
    fn explain(&self, engine: &Engine, puzzle: &Puzzle, outcome: &mut Outcome) -> Result<Explanation, Vec<Diagnostic>> {
        let timeout = self.timeout.duration;
        let question = self.not.clone().map_or(Question::Answer, Question::Not);
        let explanation = match &self.about {
            _ if outcome.verdict() == Verdict::Unreadable => Explanation::default(),
            Some(statement) => explain_statement(engine, puzzle, outcome, statement, timeout)?,
            None => explain(engine, puzzle, outcome, &question, timeout)?,
        };
        if let Some(error) = timeout_error(outcome, &explanation) {
            outcome.add_diagnostic(error);
        }
        Ok(explanation)
    }

    fn text(&self, outcome: &Outcome, explanation: &Explanation) -> String {
        let pictures = pictures(outcome, explanation);
        match self.hints() {
            None => report::proof_with(explanation, &pictures),
            Some(wanted) => report::hints_with(explanation, wanted, &pictures),
        }
    }
}
