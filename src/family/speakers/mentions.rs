//! What a statement speaks of by name.

use std::collections::BTreeSet;

use super::Dialogue;
use crate::language::meaning::{Input, Meaning, Node, Operand, Test};
use crate::logic::program::{Label, StatementId};

/// A statement may well name all the values of an unknown that has no more than this.
const MOST_VALUES_NAMED: usize = 3;

/// The speakers that a meaning names, its own if it says "this box" or "I", and the unknowns and values it asks about.
pub(super) fn of(dialogue: &Dialogue, label: Label, meaning: &Meaning) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    // Nobody takes a numbered list for a speaker.
    for operand in meaning.nodes.iter().flat_map(operands).filter(|_| !dialogue.scene().is_numbered) {
        let speaker = match (operand, label) {
            (Operand::Member(speaker), _) => speaker,
            (Operand::Slot(1), Label::Clue(index)) => dialogue.speaker_of(StatementId::new(index)),
            _ => continue,
        };
        names.insert(dialogue.cast()[speaker].clone());
    }
    for unknown in dialogue.own_unknowns() {
        let mut values = BTreeSet::new();
        for test in meaning.tests().filter(|test| unknown.answers(test)) {
            names.insert(dialogue.relation(unknown));
            if let Test::Role(value) | Test::Value(value, _) = test {
                values.extend(unknown.values.iter().find(|own| own.to_lowercase() == **value));
            }
        }
        // "I lie tomorrow" comes to a question about each day, and names none.
        if values.len() < unknown.values.len().max(MOST_VALUES_NAMED + 1) {
            names.extend(values.into_iter().map(|value| dialogue.role_word(value).to_owned()));
        }
    }
    names
}

fn operands(node: &Node) -> Vec<Operand> {
    match node {
        // "The other boxes" leaves this box out, and says nothing of it.
        Node::Test(Test::Apart, first, second) => {
            [*first, *second].into_iter().filter(|operand| matches!(operand, Operand::Member(_))).collect()
        }
        Node::Test(_, first, second) => vec![*first, *second],
        Node::Claims(statement, _) => vec![*statement],
        Node::Combine(_, inputs) => {
            let operand = |&(input, _): &(Input, i32)| match input {
                Input::Part(_) => None,
                Input::Each(binder, _) => Some(binder.within),
                Input::Measure(_, thing) => Some(thing),
            };
            inputs.iter().filter_map(operand).collect()
        }
    }
}
