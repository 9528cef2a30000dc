//! What `solve` and `clues` report.

use anstyle::{AnsiColor, Style};
use serde_json::Value;

use super::table::aligned;
use crate::base::escape::escape_controls;
use crate::base::words::{counted, joined, sentence};
use crate::engine::outcome::Outcome;
use crate::engine::puzzle::Verdict;
use crate::family::{Grounded, Legend};
use crate::logic::program::Label;
use crate::solve::Argument;
use crate::tools::clues::MinimalSets;
use crate::tools::formula::Formulas;

const BOLD: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();
/// The most characters of a formula, or of a list of answers, that one line shows.
const LONGEST_LINE: usize = 400;

/// The answer, how the clues were read, and the worlds, with ANSI styles. `conflict` is why there is no world.
pub(crate) fn solution(outcome: &Outcome, conflict: Option<&[Label]>) -> String {
    let Some(grounded) = outcome.grounded() else { return String::new() };
    let conflict = conflict.map(|labels| conflicting(&*grounded.legend, labels)).unwrap_or_default();
    paragraphs([verdict(outcome, &*grounded.legend), conflict, readings(grounded), worlds(outcome, &*grounded.legend)])
}

/// The minimal sets of a puzzle with one answer, or why there are none.
pub(crate) fn clues(outcome: &Outcome, minimal: Option<&MinimalSets>, conflict: Option<&[Label]>) -> String {
    let Some(Grounded { legend, .. }) = outcome.grounded() else { return String::new() };
    let finding = match (minimal, conflict) {
        (Some(minimal), _) => minimal_sets(&**legend, minimal),
        (_, Some(conflict)) => conflicting(&**legend, conflict),
        _ if outcome.verdict() == Verdict::Ambiguous => "No set of these clues fixes the answer.\n".into(),
        _ => String::new(),
    };
    paragraphs([verdict(outcome, &**legend), finding])
}

/// An answer on one line, with no JSON punctuation.
pub(crate) fn plain(answer: &Value) -> String {
    match answer {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join(" "),
        Value::Object(fields) => {
            fields.iter().map(|(name, value)| format!("{name}: {}", plain(value))).collect::<Vec<_>>().join(", ")
        }
        other => other.to_string(),
    }
}

fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

fn verdict(outcome: &Outcome, legend: &dyn Legend) -> String {
    let answers = outcome.answer_worlds();
    let (colour, finding) = match (outcome.verdict(), answers) {
        (_, [world]) => {
            let clause = legend.answer_clause(world);
            let is_drawn = clause.len() > 100 && legend.picture(answers).is_some();
            (AnsiColor::Green, if is_drawn { "one answer fits".into() } else { clause })
        }
        (Verdict::Ambiguous, _) => {
            let count = if outcome.lists_every_answer() { "" } else { "at least " };
            let candidates = outcome.candidates();
            let listed = joined(candidates.iter().map(plain), "and");
            let is_short = candidates[0].is_string() && listed.len() < 60 && outcome.lists_every_answer();
            let listed = if is_short { format!(", {listed}") } else { String::new() };
            (AnsiColor::Yellow, format!("{count}{} answers fit{listed}", answers.len()))
        }
        (Verdict::Contradictory, _) => (AnsiColor::Red, "no world fits".into()),
        _ => (AnsiColor::Red, "the time ran out".into()),
    };
    let (style, verdict) = (colour.on_default().bold(), outcome.verdict().name());
    let mut text = format!("{style}{verdict}:{style:#} {BOLD}{}{BOLD:#}\n", escape_controls(&shortened(finding)));
    if let Some((world, argument)) = outcome.likely_world() {
        let (name, reason) = match argument {
            Argument::Unknowable => {
                ("unknowable", "no other answer is ever the only one, whatever the unknowable statements are")
            }
            Argument::Assignment => {
                ("assignment", "no other answer is ever the only one, whichever statements are true")
            }
            Argument::Symmetry => ("symmetry", "the other answers can be swapped, so nothing could tell them apart"),
        };
        let answer = legend.answer_clause(world);
        text += &format!("{style}likely:{style:#} {}, if the puzzle can be solved\n", escape_controls(&answer));
        text += &format!("{FAINT}({name}: {reason}){FAINT:#}\n");
    }
    text
}

/// Each statement or clue in English, over what it was read as.
fn readings(grounded: &Grounded) -> String {
    let Grounded { program, legend, .. } = grounded;
    let mut formulas = Formulas::new(grounded);
    let mut rows = Vec::new();
    for clue in 0..legend.clue_count() {
        let (name, reading) = match (program.statements.get(clue), legend.reading(clue)) {
            (Some(statement), _) if statement.unknowable => {
                (formulas.statement_name(clue), "unknowable: it may be true or false".into())
            }
            (Some(statement), _) => (formulas.statement_name(clue), shortened(formulas.of(&[statement.meaning]))),
            (None, Some(reading)) => (legend.label_name(Label::Clue(clue)), reading),
            (None, None) => continue,
        };
        rows.push(vec![name, legend.label_text(Label::Clue(clue)).text]);
        rows.push(vec![String::new(), format!("= {reading}")]);
    }
    aligned(&rows).concat()
}

fn worlds(outcome: &Outcome, legend: &dyn Legend) -> String {
    let (worlds, count) = (outcome.first_worlds(), outcome.world_count());
    let found =
        if outcome.is_complete() { counted(count, "world") } else { format!("at least {}", counted(count, "world")) };
    if let Some(picture) = legend.picture(outcome.answer_worlds()) {
        return match (outcome.verdict(), outcome.lists_every_answer()) {
            (Verdict::Ambiguous, true) => picture + "\n? marks the cells that differ between the answers.\n",
            (Verdict::Ambiguous, false) => picture + "\n? marks the cells that differ between the answers found.\n",
            _ => picture,
        };
    }
    if worlds.is_empty() {
        return if count == 0 { String::new() } else { sentence(&found) + "\n" };
    }
    let (headings, rows) = legend.table(&worlds);
    let lines = aligned(&std::iter::once(headings).chain(rows).collect::<Vec<_>>());
    let shown = if worlds.len() < count {
        format!(", of which {} {} shown (--max-worlds)", worlds.len(), if worlds.len() == 1 { "is" } else { "are" })
    } else {
        String::new()
    };
    format!("{}\n{BOLD}{}{BOLD:#}\n{}", sentence(&(found + &shown)), lines[0].trim_end(), lines[1..].concat())
}

fn conflicting(legend: &dyn Legend, labels: &[Label]) -> String {
    let row = |&label: &Label| vec![String::new(), legend.label_name(label), legend.label_text(label).text];
    let heading = if labels.len() == 1 { "This cannot hold:" } else { "These cannot all hold, though any fewer can:" };
    format!("{heading}\n{}", aligned(&labels.iter().map(row).collect::<Vec<_>>()).concat())
}

fn minimal_sets(legend: &dyn Legend, minimal: &MinimalSets) -> String {
    let numbered = |clues: &[usize]| clues.iter().map(|clue| (clue + 1).to_string()).collect::<Vec<_>>().join(", ");
    let clues = (0..legend.clue_count()).map(|clue| (clue, legend.label_text(Label::Clue(clue)).text));
    let rows = clues.filter(|(_, text)| !text.is_empty()).map(|(clue, text)| vec![numbered(&[clue]), text]);
    let sets = counted(minimal.sets.len(), "minimal set");
    let heading = match (minimal.is_complete, minimal.timed_out) {
        (true, _) => format!("{sets} of clues:"),
        (_, true) => format!("The time ran out (--timeout) after {sets} of clues; there may be more, and shorter:"),
        _ => format!("The first {sets} of clues; there are more (--limit):"),
    };
    let set =
        |set: &Vec<usize>| format!("  {}\n", if set.is_empty() { "no clue is needed".into() } else { numbered(set) });
    let unused = match minimal.unused.as_deref() {
        None => String::new(),
        Some([]) => "Every clue is in some minimal set.\n".into(),
        Some(unused) => format!("In no minimal set: {}\n", numbered(unused)),
    };
    let sets = format!("{BOLD}{heading}{BOLD:#}\n{}", minimal.sets.iter().map(set).collect::<String>());
    paragraphs([aligned(&rows.collect::<Vec<_>>()).concat(), sets, unused])
}

fn shortened(mut line: String) -> String {
    if let Some((end, _)) = line.char_indices().nth(LONGEST_LINE) {
        line.replace_range(end.., " …");
    }
    line
}
