//! What a puzzle's answer rests on, and what it does not.

use super::Lint;
use super::wording::{name_of, quoted};
use crate::base::diagnostic::Diagnostic;
use crate::base::words::counted;
use crate::engine::outcome::Outcome;
use crate::family::Grounded;
use crate::family::Puzzle;
use crate::logic::program::{Label, Program, World};
use crate::solve::{Argument, Deadline, Proof, Prover, another_answer, forced_unknowables};

/// The most clues that one warning lists.
const MAX_CLUES_LISTED: usize = 6;

/// Warns of each unknowable statement that a player must take one particular way to reach the answer.
pub(super) fn unknowable(puzzle: &Puzzle, outcome: &Outcome, deadline: Deadline) -> Vec<Diagnostic> {
    let Some(Grounded { program, legend, .. }) = outcome.grounded() else { return Vec::new() };
    let likely = outcome.likely_world().map(|(_, argument)| argument);
    let has_answer = outcome.answer_worlds().len() == 1 || likely.is_some();
    if !has_answer {
        return Vec::new();
    }
    // A lint that runs out of time says nothing.
    let forced = forced_unknowables(program, deadline).unwrap_or_default();
    let mut warnings = Vec::new();
    for (id, statement) in program.statements.with_ids() {
        if !statement.unknowable {
            continue;
        }
        let note = if let Some(forced) = forced.iter().find(|forced| forced.statement == id) {
            format!("a player who takes it to be {} finds that nothing fits", forced.impossible_truth)
        } else if likely == Some(Argument::Unknowable) {
            "it is settled only by assuming that the puzzle can be solved".into()
        } else {
            continue;
        };
        let text = legend.label_text(id.label());
        let message = format!("{} rests on a statement that a player cannot check", name_of(puzzle));
        warnings.push(Lint::Unknowable.warning(message).pointing(&text, 0..text.text.len(), "unknowable").note(note));
    }
    warnings
}

/// Warns of the clues without which, one at a time, the answer is still the only one.
pub(super) fn redundant(puzzle: &Puzzle, outcome: &Outcome, deadline: Deadline) -> Option<Diagnostic> {
    let Grounded { program, legend, .. } = outcome.grounded()?;
    let [world] = outcome.answer_worlds() else { return None };
    let spare = spare_clues(program, world, deadline);
    if spare.is_empty() {
        return None;
    }
    let name = name_of(puzzle);
    if let [label] = spare[..] {
        let text = legend.label_text(label);
        let warning = Lint::Redundant.warning(format!("{name} does not need {}", legend.label_name(label)));
        return Some(warning.at(&text.place).note(format!("the answer follows without \"{}\"", text.text)));
    }
    let noun = if program.statements.is_empty() { "clue" } else { "statement" };
    let warning = Lint::Redundant.warning(format!("{name} can do without any one of {}", counted(spare.len(), noun)));
    let mut lines: Vec<_> = spare.iter().take(MAX_CLUES_LISTED).map(|&label| quoted(&**legend, label)).collect();
    if spare.len() > MAX_CLUES_LISTED {
        lines.push(format!("and {} more", spare.len() - MAX_CLUES_LISTED));
    }
    Some(warning.at(&puzzle.place).note(lines.join("\n")).help("`parlor clues` lists the sets that are enough"))
}

/// Each clue without which the others still rule out every answer but that of `world`.
fn spare_clues(program: &Program, world: &World, deadline: Deadline) -> Vec<Label> {
    let mut program = program.clone();
    let another_answer = another_answer(&mut program, world);
    let mut prover = Prover::new(&program, deadline);
    let labels: Vec<_> = prover.labels().collect();
    let mut spare = Vec::new();
    for &label in &labels {
        let Label::Clue(clue) = label else { continue };
        // An unknowable statement is meant to rule nothing out.
        if program.statements.get(clue).is_some_and(|statement| statement.unknowable) {
            continue;
        }
        let others: Vec<_> = labels.iter().copied().filter(|&other| other != label).collect();
        if matches!(prover.ask(&others, &[another_answer]), Proof::Conflict) {
            spare.push(label);
        }
    }
    spare
}
