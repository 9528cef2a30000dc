//! How reports speak of a grounded puzzle.

use serde_json::Value;

use crate::base::diagnostic::Text;
use crate::base::id::IdVec;
use crate::input::account::Account;
use crate::logic::program::{ChoiceId, Label, SpeakerId, World};
use crate::logic::variable::Variable;

/// What a choice has to do with the speakers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tie {
    None,
    /// Its values are the speakers, in order.
    Picks,
    /// It is about this speaker, as a role is.
    About(SpeakerId),
    /// It is the truth of a statement.
    Truth,
}

/// How people write down an answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum AnswerForm {
    /// By the names of its values, and of those who have them.
    Names,
    /// As the members of a set, in any order.
    Set,
    /// As a row of symbols.
    Row,
    /// As a grid with the initial of each value.
    Grid,
}

/// Puts a program's indices into the puzzle's own words. Nothing is worded until it is asked for.
pub(crate) trait Legend: Send + Sync {
    /// The JSON `family`.
    fn family(&self) -> &str;

    /// How many statements or clues there are.
    fn clue_count(&self) -> usize;

    /// What the puzzle's own text tells as fact, beside its statements or clues.
    fn premises(&self) -> Vec<Label> {
        Vec::new()
    }

    /// Whether a player has assumed it, and it is no part of the puzzle.
    fn is_assumed(&self, _label: Label) -> bool {
        false
    }

    /// What was made of a story's own sentences: how it was understood, and what was set aside.
    fn account(&self) -> Account {
        Account::default()
    }

    /// For a game that a designer has changed, how it is set and all its rules, each as a sentence.
    fn house_setting(&self) -> Vec<String> {
        Vec::new()
    }

    /// A short name that can stand in a sentence: "the blue box's second statement", "clue 3".
    fn label_name(&self, label: Label) -> String;

    /// How a proof names a label that it has quoted already: "clue 3 (901)".
    fn brief_name(&self, label: Label) -> String {
        self.label_name(label)
    }

    /// The words behind a label: the user's, with their place, or those of the standing rule.
    fn label_text(&self, label: Label) -> Text;

    /// What a clue's English was read as, where the program has no statement to show it: "1 placed, 0 misplaced".
    fn reading(&self, _clue: usize) -> Option<String> {
        None
    }

    /// The name of a choice, and of each of its values.
    fn variable(&self, choice: ChoiceId) -> Variable;

    /// One for each choice. Empty for a family without speakers.
    fn ties(&self) -> Vec<Tie> {
        Vec::new()
    }

    /// A clause for a choice taking, or not taking, a value: "the gems are not in the white box".
    fn clause(&self, choice: ChoiceId, value: usize, holds: bool) -> String;

    /// The same for one of the program's landmarks: "the blue box is true".
    ///
    /// It is never called for a program that has none.
    fn landmark(&self, _index: usize, _holds: bool) -> String {
        String::new()
    }

    /// Clauses for the values that some choices have left, where the family can be briefer than a clause for each.
    fn summary(&self, _left: &[(ChoiceId, Vec<usize>)]) -> Option<Vec<String>> {
        None
    }

    /// That these values are somewhere in the answer, or nowhere: "the code has no 4 or 5". None unless all parts of the
    /// answer take the same values, and players first ask which of them it has.
    fn presence(&self, _values: &[usize], _holds: bool) -> Option<String> {
        None
    }

    /// A drawing for a step that uses a label, with the values that are known by then.
    fn illustration(&self, _label: Label, _known: &IdVec<ChoiceId, Option<usize>>) -> Option<String> {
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

    fn answer_form(&self) -> AnswerForm {
        AnswerForm::Names
    }

    /// The answer of a world as a clause: "the gems are in the white box", "the code is 042".
    fn answer_clause(&self, world: &World) -> String;

    /// A world as a JSON object.
    fn world(&self, world: &World) -> Value {
        let mut object = serde_json::Map::new();
        for (choice, &value) in world.with_ids() {
            let variable = self.variable(choice);
            object.insert(variable.name(), variable.values[value as usize].clone().into());
        }
        object.into()
    }

    /// Column headings, and a row for each world.
    fn table(&self, worlds: &[World]) -> (Vec<String>, Vec<Vec<String>>) {
        let choices = worlds.first().into_iter().flat_map(World::ids);
        let variables: Vec<_> = choices.map(|choice| self.variable(choice)).collect();
        let row = |world: &World| {
            variables.iter().zip(world).map(|(variable, &value)| variable.values[value as usize].clone()).collect()
        };
        (variables.iter().map(Variable::name).collect(), worlds.iter().map(row).collect())
    }

    /// A drawing that reports show in place of the table, with what differs between the worlds marked.
    fn picture(&self, _worlds: &[World]) -> Option<String> {
        None
    }

    /// Whether players may assume that the puzzle can be solved, so that `likely` applies.
    fn assumes_solvable(&self) -> bool {
        false
    }
}
