//! A question about one statement, cut out of a larger meaning so that the rules can answer it on its own.

use super::analysis::{FIRST_VARIABLE_SLOT, OWN_STATEMENT_SLOT, is_piece};
use crate::language::meaning::{Binder, Input, Meaning, Node, Operand, Test};
use crate::logic::program::Operator;

/// "Which of this statement's words are numbers?", or "Does this statement claim that its box is empty?"
#[derive(PartialEq, Eq)]
pub(super) struct Subquery {
    /// 0 until its sense is cached.
    pub id: u32,
    /// It is grounded as if the statement in question said it. Its top gate then has an input for each thing that may
    /// be marked, which is true if the thing is.
    pub meaning: Meaning,
    /// The answer also depends on whether the statement has the puzzle's longest or shortest word.
    pub asks_extremes: bool,
    /// It asks what the statement claims, so the answer depends on all that the statement's own key holds.
    pub asks_claims: bool,
    /// It asks whether the statement says where the prize is.
    pub asks_locating: bool,
    asks_wording: bool,
}

impl Subquery {
    /// Marks each word or letter of which some parts of a meaning all hold.
    pub fn of_pieces(whole: &Meaning, parts: &[usize], piece: Binder) -> Self {
        let variable = Binder { within: Operand::Slot(OWN_STATEMENT_SLOT), ..piece };
        Self::new(whole, parts, [piece.slot, FIRST_VARIABLE_SLOT], Some(variable))
    }

    /// Marks the statement if some parts of a meaning all hold with it in `slot`, for some value of `variable`.
    pub fn of_statement(whole: &Meaning, parts: &[usize], slot: u8, variable: Option<Binder>) -> Self {
        Self::new(whole, parts, [slot, OWN_STATEMENT_SLOT], variable)
    }

    /// Whether its answer depends only on what a statement means, and not on its words.
    pub fn asks_only_claims(&self) -> bool {
        self.asks_claims && !self.asks_locating && !self.asks_wording
    }

    /// Whether it marks words or letters, and not the statement as a whole.
    pub fn marks_pieces(&self) -> bool {
        let Node::Combine(_, inputs) = &self.meaning.nodes[self.meaning.root()] else { return false };
        matches!(inputs[..], [(Input::Each(binder, _), _)] if is_piece(binder.sort))
    }

    /// Two slots are swapped, which moves the thing in question to a fixed one. Equal questions from different meanings
    /// then come out equal.
    fn new(whole: &Meaning, parts: &[usize], [one, other]: [u8; 2], variable: Option<Binder>) -> Self {
        let swap = |slot| {
            if slot == one {
                other
            } else if slot == other {
                one
            } else {
                slot
            }
        };
        let mut meaning = Meaning::default();
        let copies: Vec<_> = parts.iter().map(|&part| copy(whole, part, &swap, &mut meaning)).collect();
        let condition = match copies[..] {
            [only] => only,
            _ => meaning.push(conjunction(copies)),
        };
        let input = match variable {
            Some(binder) => Input::Each(Binder { slot: swap(binder.slot), ..binder }, condition),
            None => Input::Part(condition),
        };
        meaning.push(Node::Combine(Operator::Any, vec![(input, 1)]));
        Self::of_meaning(meaning)
    }

    /// Notes what the answer depends on, besides the statement's own words.
    fn of_meaning(meaning: Meaning) -> Self {
        let mut asks_extremes = false;
        let mut asks_claims = false;
        let mut asks_locating = false;
        for node in &meaning.nodes {
            match node {
                Node::Claims(..) => asks_claims = true,
                Node::Combine(..) => {}
                Node::Test(test, ..) => match test {
                    Test::Longest | Test::Shortest => asks_extremes = true,
                    Test::Locates => asks_locating = true,
                    // These need only the statement's own words.
                    Test::Spelled(_) | Test::Ending(_) | Test::InClass(_) | Test::Names | Test::SameText => {}
                    Test::Same | Test::Before | Test::JustBefore | Test::Last => {}
                    // These can stand only in what is claimed, which `asks_claims` accounts for.
                    Test::True | Test::False | Test::Holds(_) | Test::Role(_) => {}
                    Test::On | Test::Apart | Test::Elsewhere => {}
                    Test::Earlier(_) | Test::Steps(..) | Test::Value(..) => {}
                    Test::Trait(_) | Test::Adjoins | Test::Clockwise | Test::Opposite => {}
                    // No subquery is cut that has this.
                    Test::TrueIfReplaced(..) => {}
                },
            }
        }
        Self { id: 0, asks_wording: meaning.depends_on_wording(), meaning, asks_extremes, asks_claims, asks_locating }
    }
}

/// The node that holds when all of some parts do.
pub(super) fn conjunction(parts: impl IntoIterator<Item = usize>) -> Node {
    Node::Combine(Operator::All, parts.into_iter().map(|part| (Input::Part(part), 1)).collect())
}

/// Copies a node and its parts into another meaning, with the slots renumbered, and returns its index there.
pub(super) fn copy(from: &Meaning, node: usize, renumber: &impl Fn(u8) -> u8, into: &mut Meaning) -> usize {
    let copy_operand = |operand| match operand {
        Operand::Slot(slot) => Operand::Slot(renumber(slot)),
        Operand::Room | Operand::Member(_) => operand,
    };
    let mut copy_part = |part| copy(from, part, renumber, into);
    let copied = match &from.nodes[node] {
        Node::Test(test, first, second) => Node::Test(test.clone(), copy_operand(*first), copy_operand(*second)),
        Node::Claims(statement, claimed) => Node::Claims(copy_operand(*statement), copy_part(*claimed)),
        Node::Combine(operator, inputs) => {
            let mut copy_input = |input| match input {
                Input::Part(part) => Input::Part(copy_part(part)),
                Input::Each(Binder { slot, sort, within }, body) => {
                    Input::Each(Binder { slot: renumber(slot), sort, within: copy_operand(within) }, copy_part(body))
                }
                Input::Measure(measure, thing) => Input::Measure(measure, copy_operand(thing)),
            };
            Node::Combine(*operator, inputs.iter().map(|&(input, weight)| (copy_input(input), weight)).collect())
        }
    };
    // A meaning shares its equal parts.
    match into.nodes.iter().position(|known| *known == copied) {
        Some(known) => known,
        None => into.push(copied),
    }
}
