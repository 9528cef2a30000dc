//! What a statement sees of the other statements, beyond their places and their truth.

use crate::meaning::{Binder, Input, Meaning, Node, Operand, SLOTS, Sort, Test};
use crate::program::Operator;

/// A statement with more views than this is taken to see everything.
const MOST_VIEWS: usize = 4;

pub(super) enum Sight {
    Nothing,
    Some {
        /// Questions about one statement's own words, such as whether it has "gems". Each is a meaning that holds
        /// on a stage with that statement alone when the answer is yes.
        views: Vec<Meaning>,
        /// It asks which statements have the same wording.
        compares_wording: bool,
    },
    /// All their words.
    Everything,
    /// Their meanings too.
    Meanings,
}

/// The sort of thing in each slot.
type Sorts = [Sort; SLOTS];

impl Sight {
    pub fn of(meanings: &[Meaning]) -> Self {
        let reflects =
            |node: &Node| matches!(node, Node::Claims(..) | Node::Test(Test::Locates | Test::TrueIfReplaced(..), ..));
        if meanings.iter().any(|meaning| meaning.nodes.iter().any(reflects)) {
            return Self::Meanings;
        }
        if !meanings.iter().any(Meaning::depends_on_wording) {
            return Self::Nothing;
        }
        let mut sorts = [Sort::Speaker; SLOTS];
        sorts[0] = Sort::Statement;
        let (mut views, mut compares_wording) = (Vec::new(), false);
        // Shared parts are walked once for each way to them, so a large meaning is not walked at all.
        let mut walk = |meaning: &Meaning| {
            meaning.nodes.len() < 40 && gather(meaning, meaning.root(), sorts, &mut views, &mut compares_wording)
        };
        if meanings.iter().all(&mut walk) && views.len() <= MOST_VIEWS {
            Self::Some { views, compares_wording }
        } else {
            Self::Everything
        }
    }
}

/// Returns whether views and comparisons of wording account for all that a node sees.
fn gather(meaning: &Meaning, node: usize, sorts: Sorts, views: &mut Vec<Meaning>, compares_wording: &mut bool) -> bool {
    if let Some(view) = view(meaning, node, sorts) {
        if !views.contains(&view) {
            views.push(view);
        }
        return true;
    }
    match &meaning.nodes[node] {
        Node::Test(test, ..) => {
            *compares_wording |= *test == Test::SameText;
            true
        }
        Node::Claims(..) => false,
        Node::Combine(_, inputs) => inputs.iter().all(|input| match input.0 {
            Input::Part(part) => gather(meaning, part, sorts, views, compares_wording),
            Input::Each(binder, part) => {
                binder.sort < Sort::Word && gather(meaning, part, binding(sorts, binder), views, compares_wording)
            }
            Input::Measure(..) => true,
        }),
    }
}

/// A node is a view if it looks only inside one statement, or asks whether a speaker has some word or letter.
fn view(meaning: &Meaning, node: usize, sorts: Sorts) -> Option<Meaning> {
    let slot = Some(meaning.uses[node]).filter(|uses| uses.is_power_of_two())?.trailing_zeros() as usize;
    let asks_of_each_statement = match &meaning.nodes[node] {
        Node::Combine(Operator::Any, inputs) => {
            matches!(inputs[..], [(Input::Each(binder, part), _)] if binder.sort >= Sort::Word && meaning.uses[part] & !(1 << binder.slot) == 0)
        }
        _ => false,
    };
    let mut inner = sorts;
    inner[slot] = Sort::Statement;
    if !(sorts[slot] == Sort::Statement || asks_of_each_statement) || !looks_inward(meaning, node, inner) {
        return None;
    }
    let mut view =
        Meaning { nodes: meaning.nodes[..=node].to_vec(), uses: meaning.uses[..=node].to_vec(), unknowable: false };
    let each = Input::Each(Binder { slot: slot as u8, sort: sorts[slot], within: Operand::Room }, node);
    view.nodes.push(Node::Combine(Operator::Any, vec![(each, 1)]));
    view.uses.push(0);
    Some(view)
}

/// Whether a node depends on nothing but the words and letters on the things in its slots.
fn looks_inward(meaning: &Meaning, node: usize, sorts: Sorts) -> bool {
    let is_piece = |operand| matches!(operand, Operand::Slot(slot) if sorts[usize::from(slot)] >= Sort::Word);
    match &meaning.nodes[node] {
        Node::Test(Test::Spelled(_) | Test::Ending(_) | Test::InClass(_) | Test::Last | Test::Names, piece, _) => {
            is_piece(*piece)
        }
        Node::Test(Test::Same | Test::SameText | Test::Before | Test::JustBefore, first, second) => {
            is_piece(*first) && is_piece(*second)
        }
        Node::Test(..) | Node::Claims(..) => false,
        Node::Combine(_, inputs) => inputs.iter().all(|input| match input.0 {
            Input::Part(part) => looks_inward(meaning, part, sorts),
            Input::Measure(_, piece) => is_piece(piece),
            Input::Each(binder, part) => {
                // Speakers may be run through for their names, but not for what is on them.
                let stays_inside = match (binder.sort, binder.within) {
                    (Sort::Speaker, _) => true,
                    (Sort::Word | Sort::Letter, Operand::Slot(slot)) => sorts[usize::from(slot)] > Sort::Speaker,
                    _ => false,
                };
                stays_inside && looks_inward(meaning, part, binding(sorts, binder))
            }
        }),
    }
}

fn binding(mut sorts: Sorts, binder: Binder) -> Sorts {
    sorts[usize::from(binder.slot)] = binder.sort;
    sorts
}
