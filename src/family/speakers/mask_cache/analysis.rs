//! Finds, in a meaning, the questions that are put to one statement at a time.

use super::dependencies::Grain;
use super::subquery::Subquery;
use crate::language::meaning::{Binder, Input, Meaning, Node, Operand, SLOTS, Sort, Test};
use crate::logic::program::Operator;

/// Shared parts are walked once for each way to them, so a larger meaning is not walked at all.
const MAX_NODES: usize = 64;

/// The sort of thing in each slot.
pub(super) type Sorts = [Sort; SLOTS];

pub(super) struct Analysis<'m> {
    pub meaning: &'m Meaning,
    /// For each node, whether it or some part of it looks at what statements say.
    pub sees: Vec<bool>,
}

/// A quantifier's body, taken apart.
pub(super) struct Range {
    /// None when it runs through speakers, or through statements whatever they say.
    pub view: Option<(Subquery, Grain)>,
    /// The conjuncts that the subquery does not answer.
    pub rest: Vec<usize>,
    /// The conjunct that asks whether this word is one that an outer quantifier has marked.
    pub matching: Option<usize>,
    /// It asks where else its words stand.
    pub matches_words: bool,
}

impl<'m> Analysis<'m> {
    pub fn new(meaning: &'m Meaning) -> Option<Self> {
        let mut sees: Vec<bool> = Vec::new();
        for node in &meaning.nodes {
            sees.push(node.looks_at_statements() || node.parts().any(|part| sees[part]));
        }
        (sees.len() <= MAX_NODES).then_some(Self { meaning, sees })
    }

    pub fn range(&self, binder: Binder, body: usize, sorts: Sorts) -> Option<Range> {
        let (slot, is_piece) = (binder.slot, binder.sort >= Sort::Word);
        let (mut marks, mut rest): (Vec<_>, Vec<_>) = (self.conjuncts(body).into_iter()).partition(|&part| {
            (is_piece || binder.sort == Sort::Statement && self.sees[part]) && self.is_mark(part, slot, sorts)
        });
        if let Some(matching) = rest.iter().position(|&part| self.word_matched(part, slot, sorts).is_some()) {
            // The quantifier over the other word has accounted for this one.
            return Some(Range { view: None, matching: Some(rest.remove(matching)), rest, matches_words: false });
        }
        let claimant = self.take_claim(slot, sorts, &mut marks, &mut rest);
        if !is_piece && marks.is_empty() {
            return Some(Range { view: None, matching: None, rest, matches_words: false });
        }
        let mut ties = Ties { slot, grain: grain_of(binder.within, sorts)?, matches_words: false };
        if rest.iter().try_for_each(|&part| self.follow(part, sorts, &mut ties)).is_none() {
            ties.grain = (!is_piece).then_some(Grain::Statement)?;
        }
        let is_own = binder.within == Operand::Slot(0) && rest.is_empty();
        let subquery = match is_piece {
            true => Subquery::of_pieces(self.meaning, &marks, binder),
            false => Subquery::of_statement(self.meaning, &marks, slot, claimant),
        };
        Some(Range {
            view: Some((subquery, if is_own { Grain::Own } else { ties.grain })),
            rest,
            matching: None,
            matches_words: ties.matches_words,
        })
    }

    /// In "a statement of x claims that x is so", x is the statement or its speaker, so the claim is a mark after all.
    /// Returns the variable that a subquery needs for x.
    fn take_claim(&self, slot: u8, sorts: Sorts, marks: &mut Vec<usize>, rest: &mut Vec<usize>) -> Option<Binder> {
        let (nodes, own) = (&self.meaning.nodes, Operand::Slot(slot));
        let (link, claimant) = rest.iter().find_map(|&link| {
            let Node::Combine(Operator::None, inputs) = &nodes[link] else { return None };
            let [(Input::Part(apart), _)] = inputs[..] else { return None };
            let Node::Test(Test::Apart, one, Operand::Slot(other)) = nodes[apart] else { return None };
            (one == own && other != slot && sorts[usize::from(other)] < Sort::Word).then_some((link, other))
        })?;
        let claim = rest.iter().position(|&part| {
            matches!(nodes[part], Node::Claims(statement, claimed) if statement == own && !self.sees[claimed])
                && self.meaning.uses[part] == 1 << slot | 1 << claimant
        })?;
        marks.extend([link, rest.remove(claim)]);
        Some(Binder { slot: claimant, sort: sorts[usize::from(claimant)], within: Operand::Room })
    }

    /// Notes what a node asks of where a thing stands. None if it asks anything else of it.
    fn follow(&self, node: usize, sorts: Sorts, ties: &mut Ties) -> Option<()> {
        let own = Operand::Slot(ties.slot);
        let inputs = match &self.meaning.nodes[node] {
            _ if self.meaning.uses[node] >> ties.slot & 1 == 0 => return Some(()),
            &Node::Test(Test::On | Test::Apart, one, other) if one != other => {
                ties.grain = ties.grain.max(grain_of(if one == own { other } else { one }, sorts)?);
                return Some(());
            }
            Node::Test(..) | Node::Claims(..) => return None,
            Node::Combine(_, inputs) => inputs,
        };
        inputs.iter().try_for_each(|input| match input.0 {
            Input::Part(part) => self.follow(part, sorts, ties),
            Input::Measure(_, thing) => (thing != own).then_some(()),
            Input::Each(binder, _) if binder.within == own => None,
            Input::Each(binder, _) if binder.slot == ties.slot => Some(()),
            Input::Each(binder, body) => {
                let (sorts, mut conjuncts) = (binding(sorts, binder), self.conjuncts(body));
                let matching =
                    conjuncts.iter().position(|&part| self.word_matched(part, binder.slot, sorts) == Some(own));
                if let Some(matching) = matching {
                    conjuncts.remove(matching);
                    let mut others =
                        Ties { slot: binder.slot, grain: grain_of(binder.within, sorts)?, matches_words: false };
                    conjuncts.iter().try_for_each(|&part| self.follow(part, sorts, &mut others))?;
                    let is_any = matches!(self.meaning.nodes[node], Node::Combine(Operator::Any, _));
                    (is_any && !others.matches_words).then_some(())?;
                    (ties.grain, ties.matches_words) = (ties.grain.max(others.grain), true);
                }
                conjuncts.iter().try_for_each(|&part| self.follow(part, sorts, ties))
            }
        })
    }

    /// The other word, if a node asks whether the word in a slot has its wording.
    fn word_matched(&self, node: usize, slot: u8, sorts: Sorts) -> Option<Operand> {
        let Node::Test(Test::SameText, Operand::Slot(one), Operand::Slot(other)) = self.meaning.nodes[node] else {
            return None;
        };
        let are_words = one != other && [one, other].iter().all(|&slot| sorts[usize::from(slot)] == Sort::Word);
        (are_words && (one == slot || other == slot)).then_some(Operand::Slot(if one == slot { other } else { one }))
    }

    pub fn is_conjunction(&self, node: usize) -> bool {
        let is_part = |input: &(Input, i32)| matches!(input.0, Input::Part(_));
        matches!(&self.meaning.nodes[node], Node::Combine(Operator::All, inputs) if inputs.iter().all(is_part))
    }

    fn conjuncts(&self, node: usize) -> Vec<usize> {
        match self.is_conjunction(node) {
            true => self.meaning.nodes[node].parts().flat_map(|part| self.conjuncts(part)).collect(),
            false => vec![node],
        }
    }

    /// Whether a node asks about the thing in one slot alone, and a subquery can answer for it.
    pub fn is_mark(&self, node: usize, slot: u8, sorts: Sorts) -> bool {
        u16::from(self.meaning.uses[node]) == 1 << slot && self.looks_inward(node, sorts)
    }

    /// Whether a node depends on nothing but what the things in its slots say.
    fn looks_inward(&self, node: usize, sorts: Sorts) -> bool {
        let sort = |operand| if let Operand::Slot(slot) = operand { sorts[usize::from(slot)] } else { Sort::Speaker };
        match &self.meaning.nodes[node] {
            Node::Test(test, first, second) => match test {
                Test::Spelled(_)
                | Test::Ending(_)
                | Test::InClass(_)
                | Test::Last
                | Test::Names
                | Test::Longest
                | Test::Shortest => sort(*first) >= Sort::Word,
                Test::Same | Test::SameText | Test::Before | Test::JustBefore => {
                    sort(*first).min(sort(*second)) >= Sort::Word
                }
                Test::Locates => sort(*first) == Sort::Statement,
                _ => false,
            },
            Node::Claims(statement, claimed) => sort(*statement) == Sort::Statement && !self.sees[*claimed],
            Node::Combine(_, inputs) => inputs.iter().all(|input| match input.0 {
                Input::Part(part) => self.looks_inward(part, sorts),
                Input::Measure(_, piece) => sort(piece) >= Sort::Word,
                // Speakers may be run through for their names, but not for what is on them.
                Input::Each(binder, part) => {
                    (binder.sort == Sort::Speaker || binder.sort >= Sort::Word && sort(binder.within) > Sort::Speaker)
                        && self.looks_inward(part, binding(sorts, binder))
                }
            }),
        }
    }
}

/// What is asked of the thing in a slot.
struct Ties {
    slot: u8,
    grain: Grain,
    matches_words: bool,
}

/// None for a word or letter.
fn grain_of(operand: Operand, sorts: Sorts) -> Option<Grain> {
    match operand {
        Operand::Room => Some(Grain::Room),
        Operand::Member(_) => Some(Grain::Speaker),
        Operand::Slot(slot) => [Grain::Speaker, Grain::Statement].get(sorts[usize::from(slot)] as usize).copied(),
    }
}

pub(super) fn binding(mut sorts: Sorts, binder: Binder) -> Sorts {
    sorts[usize::from(binder.slot)] = binder.sort;
    sorts
}
