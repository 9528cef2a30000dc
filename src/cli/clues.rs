//! `parlor clues`.

use serde_json::json;

use super::common::{self, EngineOptions, PuzzleInput};
use super::solve::{Format, Timeout, finish, solved};
use super::{Failure, Status};
use crate::base::diagnostic::Diagnostic;
use crate::engine::outcome::{Limits, Outcome};
use crate::engine::puzzle::{Puzzle, Verdict};
use crate::logic::program::Label;
use crate::report::solution;
use crate::solve::Deadline;
use crate::tools::clues::{self, MinimalSets};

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
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    input: PuzzleInput,
    #[command(flatten)]
    engine: EngineOptions,
}

pub(super) fn run(args: Args) -> Result<Status, Failure> {
    let limits = Limits { max_worlds: 0, timeout: args.timeout.duration };
    let (puzzle, mut outcome) = solved(&args.input, &args.engine, &limits)?;
    let deadline = Deadline::after(limits.timeout);
    let (minimal, conflict) = match (outcome.grounded().map(|grounded| &grounded.program), outcome.answer_worlds()) {
        (Some(program), [world]) => (Some(clues::minimal_sets(program, world, args.limit.get(), deadline)), None),
        (Some(program), _) if outcome.verdict() == Verdict::Contradictory => (None, clues::conflict(program, deadline)),
        _ => (None, None),
    };
    let has_set = conflict.is_some() || minimal.as_ref().is_some_and(|minimal| !minimal.sets.is_empty());
    if !has_set && matches!(outcome.verdict(), Verdict::Unique | Verdict::Contradictory) {
        let error = Diagnostic::error("undecided", "the time ran out before a minimal set was found");
        outcome.diagnostics.push(error.help("allow more time with --timeout"));
    }
    match args.format {
        Format::Text => common::print(&solution::clues(&outcome, minimal.as_ref(), conflict.as_deref()))?,
        Format::Json => common::print_json(&record(&puzzle, &outcome, minimal, conflict))?,
    }
    finish(&outcome, has_set && outcome.verdict() == puzzle.verdict.unwrap_or(Verdict::Unique))
}

fn record(
    puzzle: &Puzzle,
    outcome: &Outcome,
    minimal: Option<MinimalSets>,
    conflict: Option<Vec<Label>>,
) -> serde_json::Value {
    let from_one = |clues: &Vec<usize>| clues.iter().map(|clue| clue + 1).collect::<Vec<_>>();
    let minimal = minimal.unwrap_or(MinimalSets {
        sets: conflict.iter().cloned().map(clues::numbers).collect(),
        is_complete: outcome.verdict() == Verdict::Ambiguous,
        ..MinimalSets::default()
    });
    let (mut texts, mut rules) = (Vec::new(), Vec::new());
    if let Some(legend) = outcome.grounded().map(|grounded| &grounded.legend) {
        texts.extend((0..legend.clue_count()).map(|clue| legend.label_text(Label::Clue(clue)).text));
        let broken = conflict.iter().flatten().filter(|label| matches!(label, Label::Rule(_)));
        rules.extend(broken.map(|&rule| legend.label_text(rule).text));
    }
    json!({
        "id": puzzle.id,
        "family": outcome.family(),
        "verdict": outcome.verdict(),
        "answer": outcome.answer(),
        "clues": texts,
        "minimal": minimal.sets.iter().map(from_one).collect::<Vec<_>>(),
        "complete": minimal.is_complete,
        "unused": minimal.unused.as_ref().map(from_one),
        "conflict": conflict.map(|labels| json!({ "clues": from_one(&clues::numbers(labels)), "rules": rules })),
        "diagnostics": outcome.full_diagnostics(),
    })
}
