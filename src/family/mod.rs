//! The kinds of puzzle. Each lays its puzzle out as facts, runs its rules, and wires the result into a program.

pub(crate) mod code;
pub(crate) mod generate;
pub(crate) mod maze;
pub(crate) mod registry;
pub(crate) mod speakers;
pub(crate) mod speech;

use serde_json::Value;

use crate::base::diagnostic::{Diagnostic, Text};
use crate::logic::program::{Builder, Label, Program, Wiring, World};
use crate::logic::variable::Variable;

/// A program, with the words that reports need to speak of it.
pub(crate) struct Grounded {
    pub program: Program,
    pub legend: Box<dyn Legend>,
    /// Pairs of literals that the puzzle's text may equally mean. Where a pair can differ, the puzzle is refused.
    pub rivals: Vec<Rivals>,
    /// Notes and warnings that do not stop the puzzle being solved.
    pub diagnostics: Vec<Diagnostic>,
}

/// Adds to the program each claim that a family's rules require, in the order of the labels.
fn require<Name: Copy + Ord + std::hash::Hash>(
    required: impl IntoIterator<Item = (Label, Name)>,
    mut wiring: Wiring<Name>,
    builder: &mut Builder,
) {
    let mut required: Vec<_> = required.into_iter().collect();
    required.sort_unstable();
    for (label, claim) in required {
        let holds = wiring.literal(claim, builder);
        builder.require(label, holds);
    }
}

/// Two readings of one statement, and what to say if they disagree in some candidate world.
pub(crate) struct Rivals {
    /// Holds in the candidate worlds where they disagree.
    pub differ: crate::logic::program::Literal,
    pub refusal: Diagnostic,
}

/// Puts a program's indices into the puzzle's own words. Nothing is worded until it is asked for.
pub(crate) trait Legend: Send + Sync {
    /// The JSON `family`.
    fn family(&self) -> &str;

    /// How many statements or clues there are.
    fn clue_count(&self) -> usize;

    /// A short name that can stand in a sentence: "the blue box's second statement", "clue 3".
    fn label_name(&self, label: Label) -> String;

    /// The words behind a label: the user's, with their place, or those of the standing rule.
    fn label_text(&self, label: Label) -> Text;

    /// What a clue's English was read as, where the program has no statement to show it: "1 placed, 0 misplaced".
    fn reading(&self, _clue: usize) -> Option<String> {
        None
    }

    /// An atom that clingo accepts, for a choice taking a value: `gems(white)`, `truth(blue_1,true)`.
    fn atom(&self, choice: usize, value: usize) -> String {
        self.variable(choice).atom(value)
    }

    /// The name of a choice, and of each of its values.
    fn variable(&self, choice: usize) -> Variable;

    /// A clause for a choice taking, or not taking, a value: "the gems are not in the white box".
    fn clause(&self, choice: usize, value: usize, holds: bool) -> String;

    /// The same for one of the program's landmarks: "the blue box is true".
    fn landmark(&self, index: usize, holds: bool) -> String;

    /// Clauses for the values that some choices have left, where the family can be briefer than a clause for each.
    fn summary(&self, _left: &[(usize, Vec<usize>)]) -> Option<Vec<String>> {
        None
    }

    /// How an explanation brings in those labels that are better described than quoted.
    fn introductions(&self) -> std::collections::BTreeMap<Label, String> {
        std::collections::BTreeMap::new()
    }

    /// A rule of the game that an explanation recalls when it first needs it for a label.
    fn reminder(&self, _label: Label) -> Option<&str> {
        None
    }

    /// The JSON `answer` of a world.
    fn answer(&self, world: &World) -> Value;

    /// The answer of a world as a clause: "the gems are in the white box", "the code is 042".
    fn answer_clause(&self, world: &World) -> String;

    /// A world as a JSON object.
    fn world(&self, world: &World) -> Value;

    /// Column headings, and a row for each world.
    fn table(&self, worlds: &[World]) -> (Vec<String>, Vec<Vec<String>>);

    /// A drawing that reports show in place of the table, with what differs between the worlds marked.
    fn picture(&self, _worlds: &[World]) -> Option<String> {
        None
    }

    /// Whether players may assume that the puzzle can be solved, so that `likely` applies.
    fn assumes_solvable(&self) -> bool {
        false
    }
}
