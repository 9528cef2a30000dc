//! What a puzzle's answer rests on, and what it does not.

use super::Lint;
use crate::base::diagnostic::Diagnostic;
use crate::base::words::counted;
use crate::engine::outcome::Outcome;
use crate::engine::puzzle::Puzzle;
use crate::family::Grounded;
use crate::logic::program::{Atom, Label, Literal};
use crate::report::findings::{name_of, quoted};
use crate::solve::{Argument, Deadline, Proof, Prover};

/// How many clues one warning lists.
const CLUES_SHOWN: usize = 6;

/// Warns of each unknowable statement that a player must take one particular way to reach the answer.
pub(super) fn unknowable(puzzle: &Puzzle, outcome: &Outcome, deadline: Deadline) -> Vec<Diagnostic> {
    let Some(Grounded { program, legend, .. }) = outcome.grounded() else { return Vec::new() };
    let likely = outcome.likely_world().map(|(_, argument)| argument);
    let has_answer = outcome.answer_worlds().len() == 1 || likely.is_some();
    if !has_answer || !program.statements.iter().any(|statement| statement.unknowable) {
        return Vec::new();
    }
    let mut prover = Prover::new(program, deadline);
    let labels: Vec<_> = prover.labels().collect();
    let mut warnings = Vec::new();
    for (clue, statement) in program.statements.iter().enumerate().filter(|(_, statement)| statement.unknowable) {
        let values = &program.choices[statement.truth].values;
        let impossible =
            values.iter().position(|&value| matches!(prover.ask(&labels, &[value]), Proof::Conflict { .. }));
        let note = match impossible {
            Some(value) => format!("a player who takes it to be {} finds that nothing fits", value == 1),
            None if likely == Some(Argument::Unknowable) => {
                "it is settled only by assuming that the puzzle can be solved".into()
            }
            None => continue,
        };
        let text = legend.label_text(Label::Clue(clue));
        let warning =
            Lint::Unknowable.warning(format!("{} rests on a statement that a player cannot check", name_of(puzzle)));
        warnings.push(warning.pointing(&text, 0..text.text.len(), "unknowable").note(note));
    }
    warnings
}

/// Warns of the clues without which, one at a time, the answer is still the only one.
pub(super) fn redundant(puzzle: &Puzzle, outcome: &Outcome, deadline: Deadline) -> Option<Diagnostic> {
    let (Grounded { program, legend, .. }, [world]) = (outcome.grounded()?, outcome.answer_worlds()) else {
        return None;
    };
    let mut program = program.clone();
    let answer = program.shown.iter().map(|&choice| program.choices[choice].values[usize::from(world[choice])]);
    program.atoms.push(Atom::All(answer.collect()));
    let another_answer = [!Literal::of(program.atoms.len() - 1)];
    let mut prover = Prover::new(&program, deadline);
    let labels: Vec<_> = prover.labels().collect();
    let is_spare = |&label: &Label| {
        let Label::Clue(clue) = label else { return false };
        let others: Vec<_> = labels.iter().copied().filter(|&other| other != label).collect();
        // An unknowable statement constrains nothing, and is there for that reason.
        !program.statements.get(clue).is_some_and(|statement| statement.unknowable)
            && matches!(prover.ask(&others, &another_answer), Proof::Conflict { .. })
    };
    let spare: Vec<_> = labels.iter().copied().filter(is_spare).collect();
    let name = name_of(puzzle);
    let warning = match spare[..] {
        [] => return None,
        [label] => {
            let text = legend.label_text(label);
            let warning = Lint::Redundant.warning(format!("{name} does not need {}", legend.label_name(label)));
            return Some(warning.at(&text.place).note(format!("the answer follows without \"{}\"", text.text)));
        }
        _ => {
            let noun = if program.statements.is_empty() { "clue" } else { "statement" };
            Lint::Redundant.warning(format!("{name} can do without any one of {}", counted(spare.len(), noun)))
        }
    };
    let mut lines: Vec<_> = spare.iter().take(CLUES_SHOWN).map(|&label| quoted(&**legend, label)).collect();
    lines.extend((spare.len() > CLUES_SHOWN).then(|| format!("and {} more", spare.len() - CLUES_SHOWN)));
    Some(warning.at(&puzzle.place).note(lines.join("\n")).help("`parlor clues` lists the sets that are enough"))
}
