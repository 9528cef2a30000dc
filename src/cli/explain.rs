//! `parlor explain`.

use std::num::NonZeroUsize;

use anstyle::Style;
use serde_json::json;

use super::common::{self, EngineOptions, PuzzleInput};
use super::solve::{Format, Timeout, finish, solved_by};
use super::{Failure, Status};
use crate::base::diagnostic::Diagnostic;
use crate::base::escape::escape_controls;
use crate::engine::outcome::Limits;
use crate::engine::puzzle::Verdict;
use crate::tools::explain::{Explanation, Question, Step};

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

const BOLD: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();

pub(super) fn run(args: Args) -> Result<Status, Failure> {
    let limits = Limits { max_worlds: 0, timeout: args.timeout.duration };
    let (engine, puzzle, mut outcome) = solved_by(&args.input, &args.engine, &limits)?;
    let question = args.not.map_or(Question::Answer, Question::Not);
    let mut explanation = match outcome.verdict() {
        Verdict::Unreadable => Explanation::default(),
        _ => engine.explain(&puzzle, &outcome, &question, limits.timeout)?,
    };
    if !explanation.complete && !matches!(outcome.verdict(), Verdict::Unreadable | Verdict::Undecided) {
        let error = Diagnostic::error("undecided", "the proof is too large for the time allowed");
        outcome.diagnostics.push(error.help("allow more time with --timeout"));
    }
    let hint_count = explanation.hints.len();
    if let Some(wanted) = args.hint {
        explanation.hints.truncate(wanted.get());
        explanation.steps.truncate(explanation.hints.iter().filter(|hint| hint.step.is_some()).count());
        explanation.conclusion.clear();
    }
    match (args.format, args.hint) {
        (Format::Text, None) => common::print(&proof(&explanation))?,
        (Format::Text, Some(_)) => common::print(&hints(&explanation, hint_count))?,
        (Format::Json, hint) => common::print_json(&json!({
            "id": puzzle.id,
            "family": outcome.family(),
            "verdict": outcome.verdict(),
            "answer": outcome.answer().filter(|_| hint.is_none()),
            "likely": outcome.likely().filter(|_| hint.is_none()),
            "steps": explanation.steps,
            "conclusion": explanation.conclusion,
            "contradiction": explanation.contradiction,
            "complete": explanation.complete,
            "difficulty": explanation.difficulty,
            "hints": hint.map(|_| &explanation.hints),
            "hint_count": hint_count,
            "diagnostics": outcome.full_diagnostics(),
        }))?,
    }
    finish(&outcome, explanation.complete && outcome.verdict() == puzzle.verdict.unwrap_or(Verdict::Unique))
}

/// The steps, what they come to, and the difficulty, with ANSI styles.
pub(super) fn proof(explanation: &Explanation) -> String {
    let steps: String = explanation.steps.iter().map(|step| numbered(step, explanation.steps.len())).collect();
    let conclusion =
        explanation.conclusion.iter().map(|paragraph| format!("{}\n", escape_controls(paragraph))).collect();
    let difficulty = explanation.difficulty.map_or_else(String::new, |difficulty| {
        format!("{FAINT}Difficulty: {} (score {}){FAINT:#}\n", difficulty.level.name(), difficulty.score)
    });
    [steps, conclusion, difficulty].into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

fn numbered(step: &Step, count: usize) -> String {
    let (width, indent) = (count.to_string().len(), "   ".repeat(step.depth));
    format!("{indent}{BOLD}{:>width$}.{BOLD:#} {}\n", step.number, escape_controls(&step.text))
}

fn hints(explanation: &Explanation, count: usize) -> String {
    let lines = explanation.hints.iter().map(|hint| match hint.step {
        Some(number) => numbered(&explanation.steps[number - 1], explanation.steps.len()),
        None => format!("{}\n", escape_controls(&hint.text)),
    });
    let more = match explanation.hints.len() {
        0 => return String::new(),
        given if given < count => format!("Hint {given} of {count}. For the next, use --hint {}.", given + 1),
        _ => "That is the last hint. For the whole explanation, leave out --hint.".into(),
    };
    format!("{}\n{FAINT}{more}{FAINT:#}\n", lines.collect::<String>())
}
