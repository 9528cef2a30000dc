//! Refuses, before grounding starts, a puzzle that would not fit in mask_cache.

use super::Dialogue;
use super::parsed::ParsedDialogue;
use crate::base::diagnostic::Diagnostic;
use crate::language::meaning::{Input, Meaning, Node, Operand, SLOTS, Sort};
use crate::rules::things::Thing;

/// The most inputs of gates that a puzzle may ground to.
const MAX_INPUTS: f64 = 3e6;

pub(super) fn check(dialogue: &Dialogue, parsed: &ParsedDialogue) -> Result<(), Vec<Diagnostic>> {
    let texts = || dialogue.statements.iter().map(|(_, text)| text.text.as_str());
    let counts =
        [dialogue.cast().len(), dialogue.statements.len(), texts().map(words).sum(), texts().map(str::len).sum()];
    let mut total = 0.0;
    for line in &parsed.lines {
        for meaning in line.parses.iter().map(|parse| &parse.meaning) {
            total += inputs(meaning, counts.map(|count| count as f64));
            if total > MAX_INPUTS || counts[meaning.finest_sort() as usize] >= Thing::MAX_COUNT {
                let error = Diagnostic::error(
                    "limit",
                    format!(
                        "this puzzle is past the limit of {MAX_INPUTS} facts, or of {} words or letters counted",
                        Thing::MAX_COUNT
                    ),
                );
                return Err(vec![error.pointing(
                    &line.text,
                    0..line.text.text.len(),
                    "this compares too many things with one another",
                )]);
            }
        }
    }
    Ok(())
}

/// No fewer than the words of a text.
pub(super) fn words(text: &str) -> usize {
    text.split(|next: char| !next.is_alphanumeric()).count()
}

/// About the largest share of the limit that some meanings take up, in a puzzle with at most so many of each sort.
pub(super) fn share(meanings: &[Meaning], [speakers, statements, words, letters]: [usize; 4]) -> f64 {
    // The fewer the statements, the more words each has to compare with one another.
    let ends = [1, statements].map(|statements| [speakers, statements, words, letters].map(|count| count as f64));
    meanings.iter().map(|meaning| inputs(meaning, ends[0]).max(inputs(meaning, ends[1]))).sum::<f64>() / MAX_INPUTS
}

/// Roughly how many inputs a meaning's gates have, given how many things there are of each sort.
fn inputs(meaning: &Meaning, counts: [f64; 4]) -> f64 {
    // For each node: how often it is needed, and how many values each slot has there.
    let mut needs = vec![(0.0, [1.0_f64; SLOTS]); meaning.nodes.len()];
    needs[meaning.root()].0 = 1.0;
    let mut total = 0.0;
    for (index, node) in meaning.nodes.iter().enumerate().rev() {
        let (times, values) = needs[index];
        let times = (0..SLOTS)
            .filter(|slot| meaning.uses[index] >> slot & 1 == 1)
            .map(|slot| values[slot])
            .product::<f64>()
            .min(times);
        let mut need = |part: usize, times: f64, values: [f64; SLOTS]| {
            total += times;
            needs[part] = (needs[part].0 + times, std::array::from_fn(|slot| values[slot].max(needs[part].1[slot])));
        };
        match node {
            Node::Test(..) => {}
            Node::Claims(_, part) => need(*part, times, values),
            Node::Combine(_, inputs) => inputs.iter().for_each(|input| match input.0 {
                Input::Measure(..) => {}
                Input::Part(part) => need(part, times, values),
                Input::Each(binder, part) => {
                    let all = counts[binder.sort as usize];
                    let wholes = match binder.within {
                        Operand::Room => 1.0,
                        Operand::Slot(slot @ 2..) => values[usize::from(slot)],
                        _ => counts[Sort::Speaker as usize],
                    };
                    let mut values = values;
                    values[usize::from(binder.slot)] = all;
                    need(part, times * all / wholes.max(1.0), values);
                }
            }),
        }
    }
    total
}
