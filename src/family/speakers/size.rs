//! Refuses, before grounding starts, a puzzle that would not fit in memory.

use super::Dialogue;
use super::parsed::ParsedDialogue;
use crate::base::diagnostic::{Diagnostic, Text};
use crate::language::meaning::{Binder, Input, Meaning, Node, Operand, SLOTS, Sort, Test};
use crate::language::scene::Source;
use crate::rules::things::Thing;

/// The most inputs of gates that a puzzle may ground to.
const MAX_INPUTS: f64 = 3e6;

/// At most how many things of each sort a puzzle has.
#[derive(Clone, Copy)]
pub(super) struct Census {
    pub speakers: usize,
    pub statements: usize,
    pub words: usize,
    pub letters: usize,
}

impl Census {
    fn of(dialogue: &Dialogue) -> Self {
        Self {
            speakers: dialogue.cast().len(),
            statements: dialogue.statements.len(),
            words: dialogue.statement_texts().map(words).sum(),
            letters: dialogue.statement_texts().map(str::len).sum(),
        }
    }

    fn count(self, sort: Sort) -> usize {
        match sort {
            Sort::Speaker => self.speakers,
            Sort::Statement => self.statements,
            Sort::Word => self.words,
            Sort::Letter => self.letters,
        }
    }
}

pub(super) fn check(dialogue: &Dialogue, parsed: &ParsedDialogue) -> Result<(), Vec<Diagnostic>> {
    let census = Census::of(dialogue);
    let mut total = 0.0;
    let house_rules = dialogue.rules().list.iter().filter(|rule| rule.source == Source::House);
    let of_lines = parsed.lines.iter().flat_map(|line| line.parses.iter().map(|parse| (&line.text, &parse.meaning)));
    for (text, meaning) in house_rules.map(|rule| (&rule.says, &rule.meaning)).chain(of_lines) {
        total += estimate_inputs(meaning, census) * pairs_of_values(dialogue, meaning);
        if total > MAX_INPUTS || census.count(meaning.finest_sort()) >= Thing::MAX_COUNT {
            return Err(vec![too_large(text)]);
        }
    }
    Ok(())
}

/// At most how many inputs one question of a meaning has, which is 1 unless it compares two speakers' values.
fn pairs_of_values(dialogue: &Dialogue, meaning: &Meaning) -> f64 {
    let mut most = 1;
    for test in meaning.tests().filter(|test| matches!(test, Test::Earlier(_) | Test::Steps(..))) {
        for unknown in dialogue.scene().unknowns.iter().filter(|unknown| unknown.answers(test)) {
            let values = unknown.values_among(dialogue.cast().len()).len();
            most = most.max(if matches!(test, Test::Earlier(_)) { values * (values - 1) / 2 } else { values });
        }
    }
    most as f64
}

fn too_large(text: &Text) -> Diagnostic {
    let message = format!(
        "this puzzle is past the limit of {MAX_INPUTS} facts, or of {} words or letters counted",
        Thing::MAX_COUNT
    );
    let label = "this compares too many things with one another";
    Diagnostic::error("limit", message).pointing(text, 0..text.text.len(), label)
}

/// A quick upper bound on the number of words in a text.
pub(super) fn words(text: &str) -> usize {
    text.split(|next: char| !next.is_alphanumeric()).count()
}

/// About the largest part of the limit that some meanings take up, in any puzzle no larger than `largest`.
pub(super) fn share_of_limit(meanings: &[Meaning], largest: Census) -> f64 {
    // The worst case may have fewer statements, since each then has more words to compare with one another.
    let one_statement = Census { statements: 1, ..largest };
    let worst = |meaning| estimate_inputs(meaning, one_statement).max(estimate_inputs(meaning, largest));
    meanings.iter().map(worst).sum::<f64>() / MAX_INPUTS
}

/// How much a node is asked for by the nodes that it is part of.
#[derive(Clone, Copy)]
struct Demand {
    times: f64,
    /// How many values each slot takes there.
    values: [f64; SLOTS],
}

impl Demand {
    /// A node is grounded once for each combination of the slots that it uses, however often it is asked for.
    fn without_repeats(self, used_slots: u8) -> Self {
        let used = (0..SLOTS).filter(|slot| used_slots & (1 << slot) != 0);
        let combinations: f64 = used.map(|slot| self.values[slot]).product();
        Self { times: combinations.min(self.times), ..self }
    }

    /// The demand on a quantifier's body.
    fn for_each(mut self, binder: Binder, census: Census) -> Self {
        let things = census.count(binder.sort) as f64;
        // The things are taken to be spread evenly over the wholes that they may stand on.
        let wholes = match binder.within {
            Operand::Room => 1.0,
            Operand::Slot(variable @ 2..) => self.values[usize::from(variable)],
            Operand::Slot(_) | Operand::Member(_) => census.speakers as f64,
        };
        self.values[usize::from(binder.slot)] = things;
        self.times = self.times * things / wholes.max(1.0);
        self
    }

    fn add(&mut self, more: Self) {
        self.times += more.times;
        for (own, other) in self.values.iter_mut().zip(more.values) {
            *own = own.max(other);
        }
    }
}

/// Roughly how many inputs a meaning's gates have in all.
fn estimate_inputs(meaning: &Meaning, census: Census) -> f64 {
    let mut demands = vec![Demand { times: 0.0, values: [1.0; SLOTS] }; meaning.nodes.len()];
    demands[meaning.root()].times = 1.0;
    let mut total = 0.0;
    // Wholes come after their parts, so going backwards finds all the demand on a node before passing it on.
    for (index, node) in meaning.nodes.iter().enumerate().rev() {
        let demand = demands[index].without_repeats(meaning.uses[index]);
        let mut ask_for = |part: usize, demand: Demand| {
            total += demand.times;
            demands[part].add(demand);
        };
        match node {
            Node::Test(..) => {}
            Node::Claims(_, part) => ask_for(*part, demand),
            Node::Combine(_, inputs) => {
                for &(input, _) in inputs {
                    match input {
                        Input::Measure(..) => {}
                        Input::Part(part) => ask_for(part, demand),
                        Input::Each(binder, body) => ask_for(body, demand.for_each(binder, census)),
                    }
                }
            }
        }
    }
    total
}
