//! What `validate` says of a puzzle that is not as its author expects.

pub(crate) mod formats;
pub(crate) mod summary;
pub(crate) mod test_names;

use unicode_width::UnicodeWidthStr;

use super::solution::plain;
use crate::base::diagnostic::{Diagnostic, Fix};
use crate::base::words::joined;
use crate::engine::outcome::{Outcome, same_answer};
use crate::engine::puzzle::{Puzzle, Verdict};
use crate::family::Legend;
use crate::logic::program::{Label, World};
use crate::tools::lint::repair::Repair;

/// A longer table shows only the rows in which its worlds differ.
const MAX_ROWS: usize = 12;

/// What to call a puzzle at the start of a message.
pub(crate) fn name_of(puzzle: &Puzzle) -> String {
    puzzle.id.as_ref().map_or_else(|| "this puzzle".into(), |id| format!("puzzle \"{id}\""))
}

/// A statement, clue or rule by its name and its words.
pub(crate) fn quoted(legend: &dyn Legend, label: Label) -> String {
    format!("{}: {}", legend.label_name(label), legend.label_text(label).text)
}

/// What is wrong, in one line. None if the outcome's own messages say it.
pub(crate) fn failure(puzzle: &Puzzle, outcome: &Outcome) -> Option<Diagnostic> {
    let (name, verdict) = (name_of(puzzle), outcome.verdict());
    let expected = puzzle.verdict.unwrap_or(Verdict::Unique);
    let error = match verdict {
        Verdict::Unreadable | Verdict::Undecided => return None,
        _ if verdict == expected => wrong_answer(&name, puzzle, outcome)?,
        Verdict::Ambiguous if expected == Verdict::Unique => {
            Diagnostic::error("ambiguous", format!("{name} is ambiguous: {}", answers_that_fit(outcome)))
        }
        Verdict::Contradictory if expected == Verdict::Unique => {
            Diagnostic::error("contradictory", format!("{name} is contradictory: no world fits"))
        }
        _ => {
            let message = format!("{name} is {}, and is expected to be {}", verdict.name(), expected.name());
            Diagnostic::error("wrong-verdict", message)
        }
    };
    Some(error.at(&puzzle.place))
}

/// "blue and white both fit", or for answers too long to list, how many there are.
pub(crate) fn answers_that_fit(outcome: &Outcome) -> String {
    const MAX_LISTED: usize = 8;
    let count = outcome.answer_worlds().len();
    let answers = if count <= MAX_LISTED { outcome.candidates() } else { Vec::new() };
    match answers.first() {
        _ if !outcome.lists_every_answer() => format!("at least {count} answers fit"),
        Some(first) if first.is_string() => {
            format!("{} {} fit", joined(answers.iter().map(plain), "and"), if count == 2 { "both" } else { "all" })
        }
        _ => format!("{count} answers fit"),
    }
}

fn wrong_answer(name: &str, puzzle: &Puzzle, outcome: &Outcome) -> Option<Diagnostic> {
    let expected = plain(puzzle.answer.as_ref()?);
    let found = match (outcome.answer(), outcome.likely()) {
        (Some(answer), _) => format!("the answer {}", plain(&answer)),
        (_, Some(likely)) => format!("the likely answer {}", plain(&likely.answer)),
        (None, None) => "no likely answer".into(),
    };
    let error = Diagnostic::error("wrong-answer", format!("{name} has {found}, and {expected} is expected"));
    let has_lost_zeros = outcome.answer().is_some_and(|answer| plain(&answer).trim_start_matches('0') == expected);
    Some(if has_lost_zeros { error.help("a spreadsheet drops leading zeros unless the column is text") } else { error })
}

/// Adds the evidence to a failure: the worlds that disagree, the labels that `conflict`, and what would mend it.
pub(crate) fn add_details(
    error: &mut Diagnostic,
    puzzle: &Puzzle,
    outcome: &Outcome,
    conflict: &[Label],
    repairs: &[Repair],
) {
    let Some(legend) = outcome.legend() else { return };
    let worlds = outcome.answer_worlds();
    let is_expected =
        |world: &World| puzzle.answer.as_ref().is_some_and(|answer| same_answer(answer, &legend.answer(world)));
    if let [first, second, ..] = worlds {
        let second = worlds[1..].iter().find(|world| is_expected(world)).unwrap_or(second);
        error
            .notes
            .push(format!("two worlds that disagree:\n{}", side_by_side(legend, [first.clone(), second.clone()])));
    }
    if let Some((world, _)) = outcome.likely_world().filter(|_| error.code == "ambiguous") {
        error.notes.push(format!("if the puzzle can be solved, {}", legend.answer_clause(world)));
        if puzzle.answer.is_none() || is_expected(world) {
            error.fixes.push(Fix::AssumeSolvable);
        }
    }
    if let Some(answer) = puzzle.answer.as_ref().filter(|_| error.code == "ambiguous" && outcome.lists_every_answer())
        && !worlds.iter().any(is_expected)
    {
        error.notes.push(format!("the expected answer, {}, does not fit at all", plain(answer)));
    }
    if !conflict.is_empty() {
        let heading = if conflict.len() == 1 { "this cannot hold:" } else { "these cannot all hold:" };
        let lines: Vec<_> = conflict.iter().map(|&label| format!("  {}", quoted(legend, label))).collect();
        error.notes.push(format!("{heading}\n{}", lines.join("\n")));
    }
    error.fixes.extend(repairs.iter().map(|Repair { statement, text, old, new, answer }| {
        Fix::Advice(format!("change \"{old}\" to \"{new}\" in {statement}, and {answer}:\n  {text}"))
    }));
}

fn side_by_side(legend: &dyn Legend, worlds: [World; 2]) -> String {
    let pictures = worlds.each_ref().map(|world| legend.picture(std::slice::from_ref(world)));
    let rows: Vec<[String; 4]> = if let [Some(left), Some(right)] = &pictures {
        // What the two share above their grids, such as totals, is left out.
        let grid = |picture: &str| {
            picture.rsplit("\n\n").next().unwrap_or_default().lines().map(String::from).collect::<Vec<_>>()
        };
        let row = |(left, right): (String, String)| [String::new(), left.clone(), right.clone(), mark(&left, &right)];
        grid(left).into_iter().zip(grid(right)).map(row).collect()
    } else {
        let (headings, cells) = legend.table(&worlds);
        let pairs = headings.iter().zip(cells[0].iter().zip(&cells[1]));
        let pairs = pairs.filter(|(_, (left, right))| headings.len() <= MAX_ROWS || left != right);
        pairs
            .map(|(heading, (left, right))| [heading.clone(), left.clone(), right.clone(), mark(left, right)])
            .collect()
    };
    let widths = [0, 1, 2, 3].map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let line = |row: &[String; 4]| {
        let padded =
            row.iter().zip(widths).map(|(cell, width)| format!("  {cell}{}", " ".repeat(width - cell.width())));
        padded.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn mark(left: &str, right: &str) -> String {
    if left == right { String::new() } else { "<- differs".into() }
}
