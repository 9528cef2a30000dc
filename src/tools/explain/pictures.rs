//! The drawings that go with the steps of a proof.

use std::collections::BTreeMap;

use super::{Cited, Claim, Explanation};
use crate::base::id::IdVec;
use crate::engine::outcome::Outcome;
use crate::family::Grounded;
use crate::logic::program::Label;

/// For each step, a drawing in lines of plain text, if the puzzle has one for what the step uses.
///
/// For a maze it is the grid as the step leaves it, with the line of sight that the step follows.
pub fn pictures(outcome: &Outcome, explanation: &Explanation) -> Vec<Option<String>> {
    let steps = &explanation.steps;
    let Some(Grounded { program, legend, .. }) = outcome.grounded() else { return vec![None; steps.len()] };
    let mut by_atom = BTreeMap::new();
    for choice in program.choices.ids() {
        by_atom.extend(legend.variable(choice).atoms().into_iter().zip((0..).map(|value| (choice, value))));
    }
    let values = |claims: &[Claim]| -> Vec<_> {
        let atoms = claims.iter().filter(|claim| claim.holds).flat_map(|claim| &claim.atoms);
        atoms.filter_map(|atom| by_atom.get(atom).copied()).collect()
    };

    let mut pictures = Vec::new();
    // Each value found so far, with the step whose supposition it rests on.
    let mut found = Vec::new();
    for step in steps {
        found.extend(values(&step.supposes).into_iter().map(|value| (Some(step.number), value)));
        found.extend(values(&step.concludes).into_iter().map(|value| (step.supposing.last().copied(), value)));
        let mut known = IdVec::from(vec![None; program.choices.len()]);
        // A step that ends a supposition shows the grid in which it fails, so the earliest value of a cell stands.
        for &(_, (choice, value)) in found.iter().rev() {
            known[choice] = Some(value);
        }
        let clue = step.because.iter().find(|cited| cited.kind == Cited::Clue && cited.number <= legend.clue_count());
        pictures.push(clue.and_then(|clue| legend.illustration(Label::Clue(clue.number.checked_sub(1)?), &known)));
        found.retain(|(supposition, _)| supposition.is_none_or(|number| step.supposing.contains(&number)));
    }
    pictures
}
