//! `parlor grade`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use parlor::diagnostic::Diagnostic;
use parlor::grade::{Grade, Grader, Replies, Summary};
use parlor::records::{self, Record};
use parlor::report::grades;

use super::common::{self, EngineOptions, Output};
use super::{Failure, Status};

/// The most errors of each kind that are shown.
const MAX_ERRORS: usize = 10;

/// Grade replies in free text: their final answers, and each step that can be read
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The puzzles, in any format
    #[arg(value_name = "SET")]
    set: PathBuf,
    /// JSON Lines of `id` and `reply`, or - for standard input
    #[arg(value_name = "REPLIES")]
    replies: PathBuf,
    /// Write the grades to a file, which is replaced only at the end
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write the summary to a file too, as JSON
    #[arg(long, value_name = "FILE")]
    summary: Option<PathBuf>,
    #[command(flatten)]
    engine: EngineOptions,
}

const EXAMPLES: &str = "\
Example:
  parlor grade set.jsonl replies.jsonl --output grades.jsonl

It prints a JSON line for each puzzle, and a summary on standard error.
Exit status: 0, each puzzle had one reply, whatever that scored; 1, some did not, or could not be graded; 2, a file cannot be read.";

pub(super) fn run(args: Args) -> Result<Status, Failure> {
    check_paths(&args)?;
    let project = args.engine.load()?;
    let (name, set) = common::open(&args.set)?;
    let (replies_name, replies) = common::open(&args.replies)?;
    let mut inputs = project.files();
    inputs.extend([args.set.clone(), args.replies.clone()]);
    let mut output = Output::open(args.output.as_deref(), &inputs)?;
    let summary_file = args.summary.as_deref().map(|path| Output::open(Some(path), &inputs)).transpose()?;
    let mut replies = Replies::read(&replies_name, replies)?;
    common::show(&replies.broken[..replies.broken.len().min(MAX_ERRORS)]);

    let grader = Grader::new(&project.engine);
    let mut summary = Summary::default();
    let mut ungraded = Vec::new();
    for (mut record, number) in project.reader(&name, set).zip(1_u64..) {
        let id = record.puzzle.id.get_or_insert_with(|| number.to_string()).clone();
        match grade(&grader, &record, &id, &mut replies) {
            Ok(None) => {}
            Ok(Some(grade)) => {
                summary.add(&grade);
                writeln!(output, "{}", serde_json::to_string(&grade).map_err(io::Error::from)?)?;
            }
            Err(errors) => {
                if ungraded.len() < MAX_ERRORS {
                    common::show(&errors);
                }
                ungraded.push(id);
            }
        }
    }
    if summary.all.count == 0 {
        return Err(Failure::Input(if ungraded.is_empty() { vec![records::no_puzzle(&name)] } else { Vec::new() }));
    }
    output.finish()?;
    if let Some(mut file) = summary_file {
        let json = grades::summary_json(&summary, &replies, &ungraded);
        writeln!(file, "{}", serde_json::to_string_pretty(&json).map_err(io::Error::from)?)?;
        file.finish()?;
    }
    let faults = grades::faults(&summary, &replies, &ungraded);
    common::show(&faults);
    // If standard error is closed there is nobody left to tell.
    let _ = io::stderr().write_all(grades::summary(&summary).as_bytes());
    Ok(if faults.is_empty() { Status::AsExpected } else { Status::PuzzleFailed })
}

/// None for a draft.
fn grade(grader: &Grader, record: &Record, id: &str, replies: &mut Replies) -> Result<Option<Grade>, Vec<Diagnostic>> {
    let reply = replies.take(id).map_err(|error| vec![error.at(&record.puzzle.place)])?;
    if record.puzzle.skip {
        return Ok(None);
    }
    grader.grade(record, reply.as_deref()).map(Some)
}

fn check_paths(args: &Args) -> Result<(), Diagnostic> {
    let stream = Path::new("-");
    if args.set == stream && args.replies == stream {
        return Err(Diagnostic::error("usage", "only one of the set and the replies can be standard input"));
    }
    let grades = std::path::absolute(args.output.as_deref().unwrap_or(stream)).ok();
    if args.summary.as_deref().is_some_and(|summary| std::path::absolute(summary).ok() == grades) {
        return Err(Diagnostic::error("usage", "the grades and the summary need a file each"));
    }
    Ok(())
}
