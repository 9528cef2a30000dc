//! Minimal sets of clues, and conflicts. Reports number clues from 1.

use serde::Serialize;
use serde_json::Value;

use super::{BOLD, paragraphs, verdict};
use crate::base::diagnostic::Diagnostic;
use crate::base::words::counted;
use crate::engine::outcome::Outcome;
use crate::family::Verdict;
use crate::report::table::aligned;
use crate::tools::clues::{Analysis, Clue, Conflict, MinimalSets};

/// The verdict, and then the minimal sets of a puzzle with one answer, or why there are none.
pub fn clues(outcome: &Outcome, analysis: &Analysis) -> String {
    let finding = match (&analysis.minimal, &analysis.conflict, outcome.verdict()) {
        (.., Verdict::Unreadable) => return String::new(),
        (Some(minimal), ..) => minimal_sets(&analysis.clues, minimal),
        (_, Some(conflict), _) => conflicting(&analysis.clues, conflict),
        (.., Verdict::Ambiguous) => "No set of these clues fixes the answer.\n".into(),
        _ => String::new(),
    };
    paragraphs([verdict(outcome), finding])
}

/// The object that `clues --format json` prints.
pub fn clues_json<'a>(id: Option<&'a str>, outcome: &'a Outcome, analysis: &'a Analysis) -> impl Serialize + 'a {
    let mut record = Record {
        id,
        family: outcome.family(),
        verdict: outcome.verdict(),
        answer: outcome.answer(),
        clues: analysis.clues.iter().map(|clue| clue.text.clone()).collect(),
        minimal: Vec::new(),
        complete: outcome.verdict() == Verdict::Ambiguous,
        unused: None,
        conflict: None,
        diagnostics: outcome.full_diagnostics(),
    };
    if let Some(minimal) = &analysis.minimal {
        record.minimal = minimal.sets.iter().map(|set| from_one(set)).collect();
        record.complete = minimal.is_complete;
        record.unused = minimal.unused.as_deref().map(from_one);
    }
    if let Some(conflict) = &analysis.conflict {
        let rules = conflict.rules.iter().map(|rule| rule.text.as_str()).collect();
        record.minimal = vec![from_one(&conflict.clues)];
        record.conflict = Some(ConflictRecord { clues: from_one(&conflict.clues), rules });
    }
    record
}

#[derive(Serialize)]
struct Record<'a> {
    id: Option<&'a str>,
    family: &'a str,
    verdict: Verdict,
    answer: Option<Value>,
    clues: Vec<String>,
    minimal: Vec<Vec<usize>>,
    complete: bool,
    unused: Option<Vec<usize>>,
    conflict: Option<ConflictRecord<'a>>,
    diagnostics: &'a [Diagnostic],
}

#[derive(Serialize)]
struct ConflictRecord<'a> {
    clues: Vec<usize>,
    rules: Vec<&'a str>,
}

pub(super) fn conflicting(all: &[Clue], conflict: &Conflict) -> String {
    let clues = conflict.clues.iter().filter_map(|&number| all.get(number));
    // The empty first column indents the rest.
    let row = |clue: &Clue| vec![String::new(), clue.name.clone(), clue.text.clone()];
    let rows: Vec<_> = clues.chain(&conflict.rules).map(row).collect();
    let heading = if rows.len() == 1 { "This cannot hold:" } else { "These cannot all hold, though any fewer can:" };
    format!("{heading}\n{}", aligned(&rows).concat())
}

fn minimal_sets(all: &[Clue], minimal: &MinimalSets) -> String {
    let written = all.iter().enumerate().filter(|(_, clue)| !clue.text.is_empty());
    let rows: Vec<_> = written.map(|(number, clue)| vec![listed(&[number]), clue.text.clone()]).collect();

    let count = counted(minimal.sets.len(), "minimal set");
    let heading = if minimal.is_complete {
        format!("{count} of clues:")
    } else if minimal.timed_out {
        format!("The time ran out (--timeout) after {count} of clues; there may be more, and shorter:")
    } else {
        format!("The first {count} of clues; there are more (--limit):")
    };
    let mut sets = format!("{BOLD}{heading}{BOLD:#}\n");
    for set in &minimal.sets {
        sets += &format!("  {}\n", if set.is_empty() { "no clue is needed".into() } else { listed(set) });
    }

    let unused = match minimal.unused.as_deref() {
        None => String::new(),
        Some([]) => "Every clue is in some minimal set.\n".into(),
        Some(unused) => format!("In no minimal set: {}\n", listed(unused)),
    };
    paragraphs([aligned(&rows).concat(), sets, unused])
}

fn from_one(clues: &[usize]) -> Vec<usize> {
    clues.iter().map(|clue| clue + 1).collect()
}

/// "1, 2, 5".
fn listed(clues: &[usize]) -> String {
    from_one(clues).iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}
