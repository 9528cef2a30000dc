//! A question about one statement, cut out of a larger meaning for the rules to answer.

use crate::language::meaning::{Binder, Input, Meaning, Node, Operand, Sort, Test};
use crate::logic::program::Operator;

/// Said by a statement, its meaning has an input for each thing that may be marked, which holds if the thing is.
#[derive(PartialEq, Eq)]
pub(super) struct Subquery {
    /// 0 until its sense is kept.
    pub id: u32,
    pub meaning: Meaning,
    /// The answer also depends on whether the statement has the puzzle's longest or shortest word.
    pub asks_extremes: bool,
    /// It also depends on where the statement stands, and on what that sees.
    pub asks_claims: bool,
    /// It asks whether the statement says where the prize is.
    pub asks_locating: bool,
    asks_wording: bool,
}

impl Subquery {
    /// Whether its answer depends on no more of a statement than what that means.
    pub fn asks_only_claims(&self) -> bool {
        self.asks_claims && !self.asks_locating && !self.asks_wording
    }

    pub fn marks_pieces(&self) -> bool {
        let Node::Combine(_, inputs) = &self.meaning.nodes[self.meaning.root()] else { return false };
        matches!(inputs[..], [(Input::Each(binder, _), _)] if binder.sort >= Sort::Word)
    }

    /// Marks the words or letters of which some parts of a meaning all hold.
    pub fn of_pieces(whole: &Meaning, parts: &[usize], binder: Binder) -> Self {
        Self::new(whole, parts, binder.slot, 2, Some(Binder { within: Operand::Slot(0), ..binder }))
    }

    /// Marks the statement if the parts all hold with it in a slot, for some value of a further variable.
    pub fn of_statement(whole: &Meaning, parts: &[usize], slot: u8, variable: Option<Binder>) -> Self {
        Self::new(whole, parts, slot, 0, variable)
    }

    fn new(whole: &Meaning, parts: &[usize], from: u8, to: u8, variable: Option<Binder>) -> Self {
        let swap = |slot| {
            if slot == from {
                to
            } else if slot == to {
                from
            } else {
                slot
            }
        };
        let mut meaning = Meaning::default();
        let parts =
            parts.iter().map(|&part| (Input::Part(copy(whole, part, &swap, &mut meaning)), 1)).collect::<Vec<_>>();
        let all = match parts[..] {
            [(Input::Part(only), _)] => only,
            _ => meaning.push(Node::Combine(Operator::All, parts)),
        };
        let input =
            variable.map_or(Input::Part(all), |binder| Input::Each(Binder { slot: swap(binder.slot), ..binder }, all));
        meaning.push(Node::Combine(Operator::Any, vec![(input, 1)]));
        let asks_extremes = meaning.tests().any(|test| matches!(test, Test::Longest | Test::Shortest));
        let asks_claims = meaning.nodes.iter().any(|node| matches!(node, Node::Claims(..)));
        let asks_locating = meaning.tests().any(|test| *test == Test::Locates);
        Self { id: 0, asks_wording: meaning.depends_on_wording(), meaning, asks_extremes, asks_claims, asks_locating }
    }
}

/// Copies a node and its parts, with the slots renumbered.
pub(super) fn copy(from: &Meaning, node: usize, renumber: &impl Fn(u8) -> u8, into: &mut Meaning) -> usize {
    let operand = |operand| if let Operand::Slot(slot) = operand { Operand::Slot(renumber(slot)) } else { operand };
    let mut part = |part| copy(from, part, renumber, into);
    let copied = match &from.nodes[node] {
        Node::Test(test, first, second) => Node::Test(test.clone(), operand(*first), operand(*second)),
        Node::Claims(statement, claimed) => Node::Claims(operand(*statement), part(*claimed)),
        Node::Combine(operator, inputs) => {
            let mut input = |input| match input {
                Input::Part(inner) => Input::Part(part(inner)),
                Input::Each(Binder { slot, sort, within }, inner) => {
                    Input::Each(Binder { slot: renumber(slot), sort, within: operand(within) }, part(inner))
                }
                Input::Measure(measure, thing) => Input::Measure(measure, operand(thing)),
            };
            Node::Combine(*operator, inputs.iter().map(|&(old, weight)| (input(old), weight)).collect())
        }
    };
    into.nodes.iter().position(|known| *known == copied).unwrap_or_else(|| into.push(copied))
}
