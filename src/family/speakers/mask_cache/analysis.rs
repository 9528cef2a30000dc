//! Finds the parts of a meaning that ask about one statement at a time, and so can become subqueries.
//!
//! A *piece* is a word or a letter.

use super::dependencies::Grain;
use super::subquery::Subquery;
use crate::language::meaning::{Binder, Input, Meaning, Measure, Node, Operand, SLOTS, Sort, Test};
use crate::logic::program::Operator;

/// A shared part is visited once for each path to it, which can take exponential time. Larger meanings are not cached.
const MAX_NODES: usize = 64;

/// The slot that holds the statement whose meaning it is. The next one holds its speaker.
pub(super) const OWN_STATEMENT_SLOT: u8 = 0;
pub(super) const FIRST_VARIABLE_SLOT: u8 = 2;

pub(super) fn is_piece(sort: Sort) -> bool {
    match sort {
        Sort::Speaker | Sort::Statement => false,
        Sort::Word | Sort::Letter => true,
    }
}

/// The sort of thing in each slot, at some point within a meaning.
#[derive(Clone, Copy)]
pub(super) struct Sorts([Sort; SLOTS]);

impl Sorts {
    /// Outside any quantifier.
    pub fn at_root() -> Self {
        let mut sorts = [Sort::Speaker; SLOTS];
        sorts[usize::from(OWN_STATEMENT_SLOT)] = Sort::Statement;
        Self(sorts)
    }

    /// Inside a further quantifier.
    pub fn with(mut self, binder: Binder) -> Self {
        self.0[usize::from(binder.slot)] = binder.sort;
        self
    }

    pub fn of_slot(self, slot: u8) -> Sort {
        self.0[usize::from(slot)]
    }

    /// The whole puzzle counts as a speaker, since that is the coarsest sort.
    fn of(self, operand: Operand) -> Sort {
        match operand {
            Operand::Slot(slot) => self.of_slot(slot),
            Operand::Room | Operand::Member(_) => Sort::Speaker,
        }
    }

    /// The grain that is needed to tell whether a thing stands on an operand. None for a piece: no grain is that fine.
    fn grain_of(self, operand: Operand) -> Option<Grain> {
        if operand == Operand::Room {
            return Some(Grain::Room);
        }
        match self.of(operand) {
            Sort::Speaker => Some(Grain::Speaker),
            Sort::Statement => Some(Grain::Statement),
            Sort::Word | Sort::Letter => None,
        }
    }
}

pub(super) struct Analysis<'m> {
    pub meaning: &'m Meaning,
    /// For each node, whether it or any part of it [looks at statements](Node::looks_at_statements).
    pub looks_at_statements: Vec<bool>,
}

/// A quantifier, with the conjuncts of its body sorted by who answers them.
///
/// In "a word that is a number and is on a false box", a subquery answers "is a number", and the rest is "is on a
/// false box".
pub(super) struct Quantifier {
    /// None if it needs no subquery, as when it ranges over speakers, or over statements whatever they say.
    pub selection: Option<Selection>,
    /// The conjuncts that the subquery does not answer.
    pub rest: Vec<usize>,
    /// The conjunct that asks whether its word is the same as the word of an outer quantifier.
    pub matches_outer_word: Option<usize>,
    /// Some quantifier inside it asks where else its word appears.
    pub has_inner_match: bool,
}

/// The things that a quantifier ranges over, and how finely it tells where they stand.
#[derive(PartialEq, Eq)]
pub(super) struct Selection {
    pub subquery: Subquery,
    pub grain: Grain,
}

/// What the rest of a quantifier's body asks about its variable.
struct Usage {
    slot: u8,
    /// The finest that it needs.
    grain: Grain,
    has_inner_match: bool,
}

impl Usage {
    /// To begin with, a variable is only known to stand on what its quantifier ranges within.
    fn of(binder: Binder, sorts: Sorts) -> Option<Self> {
        Some(Self { slot: binder.slot, grain: sorts.grain_of(binder.within)?, has_inner_match: false })
    }
}

impl<'m> Analysis<'m> {
    /// None for a meaning that is too large.
    pub fn new(meaning: &'m Meaning) -> Option<Self> {
        if meaning.nodes.len() > MAX_NODES {
            return None;
        }
        let mut looks: Vec<bool> = Vec::new();
        for node in &meaning.nodes {
            looks.push(node.looks_at_statements() || node.parts().any(|part| looks[part]));
        }
        Some(Self { meaning, looks_at_statements: looks })
    }

    /// Takes a quantifier apart. `sorts` are those inside it. None if no view can account for it.
    pub fn quantifier(&self, binder: Binder, body: usize, sorts: Sorts) -> Option<Quantifier> {
        let slot = binder.slot;
        let is_over_pieces = is_piece(binder.sort);
        let is_for_subquery = |&part: &usize| {
            let reads_text = is_over_pieces || (binder.sort == Sort::Statement && self.looks_at_statements[part]);
            reads_text && self.can_be_subquery(part, slot, sorts)
        };
        let (mut conditions, mut rest): (Vec<_>, Vec<_>) = self.conjuncts(body).into_iter().partition(is_for_subquery);

        if let Some(index) = rest.iter().position(|&part| self.word_matched(part, slot, sorts).is_some()) {
            // The view of the outer quantifier already tells where its words appear.
            let matches_outer_word = Some(rest.remove(index));
            return Some(Quantifier { selection: None, rest, matches_outer_word, has_inner_match: false });
        }
        let claimant = self.take_claim_about_self(slot, sorts, &mut conditions, &mut rest);
        if !is_over_pieces && conditions.is_empty() {
            return Some(Quantifier { selection: None, rest, matches_outer_word: None, has_inner_match: false });
        }

        let mut usage = Usage::of(binder, sorts)?;
        if !rest.iter().all(|&part| self.asks_only_where(part, sorts, &mut usage)) {
            // A key can say just which statements are marked, but not which words.
            if is_over_pieces {
                return None;
            }
            usage.grain = Grain::Statement;
        }
        let is_within_own_statement = binder.within == Operand::Slot(OWN_STATEMENT_SLOT) && rest.is_empty();
        let grain = if is_within_own_statement { Grain::Own } else { usage.grain };
        let subquery = if is_over_pieces {
            Subquery::of_pieces(self.meaning, &conditions, binder)
        } else {
            Subquery::of_statement(self.meaning, &conditions, slot, claimant)
        };
        let selection = Some(Selection { subquery, grain });
        Some(Quantifier { selection, rest, matches_outer_word: None, has_inner_match: usage.has_inner_match })
    }

    /// Handles "x claims to be empty", which means "a statement that is x, or is on x, claims that x is empty".
    ///
    /// That claim has two variables. But x can only be the statement or its speaker, so a subquery can answer for it by
    /// trying each x. This moves the claim to the subquery's `conditions`, and returns the variable for x.
    fn take_claim_about_self(
        &self,
        slot: u8,
        sorts: Sorts,
        conditions: &mut Vec<usize>,
        rest: &mut Vec<usize>,
    ) -> Option<Binder> {
        let nodes = &self.meaning.nodes;
        let statement = Operand::Slot(slot);
        // "Is x, or is on x" is written as "is not apart from x".
        let (link, claimant) = rest.iter().find_map(|&link| {
            let Node::Combine(Operator::None, inputs) = &nodes[link] else { return None };
            let [(Input::Part(apart), _)] = inputs[..] else { return None };
            let Node::Test(Test::Apart, one, Operand::Slot(other)) = nodes[apart] else { return None };
            let is_link = one == statement && other != slot && !is_piece(sorts.of_slot(other));
            if is_link { Some((link, other)) } else { None }
        })?;
        let claim = rest.iter().position(|&part| {
            let Node::Claims(who, claimed) = nodes[part] else { return false };
            let uses_just_those_two = self.meaning.uses[part] == (1 << slot) | (1 << claimant);
            who == statement && !self.looks_at_statements[claimed] && uses_just_those_two
        })?;
        conditions.extend([link, rest.remove(claim)]);
        Some(Binder { slot: claimant, sort: sorts.of_slot(claimant), within: Operand::Room })
    }

    /// Whether all that a node asks about a variable is where it stands. It notes in `usage` how finely.
    fn asks_only_where(&self, node: usize, sorts: Sorts, usage: &mut Usage) -> bool {
        let variable = Operand::Slot(usage.slot);
        if self.meaning.uses[node] & (1 << usage.slot) == 0 {
            return true;
        }
        match &self.meaning.nodes[node] {
            &Node::Test(Test::On | Test::Apart, one, other) if one != other => {
                let whole = if one == variable { other } else { one };
                let Some(grain) = sorts.grain_of(whole) else { return false };
                usage.grain = usage.grain.max(grain);
                true
            }
            Node::Test(..) | Node::Claims(..) => false,
            Node::Combine(operator, inputs) => inputs.iter().all(|&(input, _)| match input {
                Input::Part(part) => self.asks_only_where(part, sorts, usage),
                Input::Measure(_, thing) => thing != variable,
                Input::Each(binder, _) if binder.within == variable => false,
                // The slot is bound anew, so the variable is out of reach.
                Input::Each(binder, _) if binder.slot == usage.slot => true,
                Input::Each(binder, body) => self.inner_asks_only_where(*operator, binder, body, sorts, usage),
            }),
        }
    }

    /// The same for an inner quantifier, which may also ask whether the variable's word appears somewhere else.
    fn inner_asks_only_where(
        &self,
        operator: Operator,
        inner: Binder,
        body: usize,
        sorts: Sorts,
        usage: &mut Usage,
    ) -> bool {
        let sorts = sorts.with(inner);
        let variable = Operand::Slot(usage.slot);
        let mut conjuncts = self.conjuncts(body);
        let matching = conjuncts.iter().position(|&part| self.word_matched(part, inner.slot, sorts) == Some(variable));
        if let Some(index) = matching {
            conjuncts.remove(index);
            let Some(mut inner_usage) = Usage::of(inner, sorts) else { return false };
            let is_only_where = conjuncts.iter().all(|&part| self.asks_only_where(part, sorts, &mut inner_usage));
            // A key tells whether a word appears in a place, but not how often.
            if !is_only_where || operator != Operator::Any || inner_usage.has_inner_match {
                return false;
            }
            usage.grain = usage.grain.max(inner_usage.grain);
            usage.has_inner_match = true;
        }
        conjuncts.iter().all(|&part| self.asks_only_where(part, sorts, usage))
    }

    /// If a node asks whether the word in a slot is the same as another word, that other word.
    fn word_matched(&self, node: usize, slot: u8, sorts: Sorts) -> Option<Operand> {
        let Node::Test(Test::SameText, Operand::Slot(one), Operand::Slot(other)) = self.meaning.nodes[node] else {
            return None;
        };
        if one == other || sorts.of_slot(one) != Sort::Word || sorts.of_slot(other) != Sort::Word {
            None
        } else if one == slot {
            Some(Operand::Slot(other))
        } else if other == slot {
            Some(Operand::Slot(one))
        } else {
            None
        }
    }

    /// Whether a node is a plain "and", with no quantifier.
    pub fn is_conjunction(&self, node: usize) -> bool {
        let Node::Combine(Operator::All, inputs) = &self.meaning.nodes[node] else { return false };
        inputs.iter().all(|(input, _)| matches!(input, Input::Part(_)))
    }

    /// The parts that a node joins with "and", however they are nested; or else the node itself.
    fn conjuncts(&self, node: usize) -> Vec<usize> {
        if !self.is_conjunction(node) {
            return vec![node];
        }
        self.meaning.nodes[node].parts().flat_map(|part| self.conjuncts(part)).collect()
    }

    /// Whether a node asks only about the thing in one slot, and that thing's statement is enough to answer it.
    pub fn can_be_subquery(&self, node: usize, slot: u8, sorts: Sorts) -> bool {
        u16::from(self.meaning.uses[node]) == 1 << slot && self.is_local(node, sorts)
    }

    /// Whether a node depends only on the words and meanings of the things in its slots, and not on the world.
    fn is_local(&self, node: usize, sorts: Sorts) -> bool {
        let is_a_piece = |operand| is_piece(sorts.of(operand));
        let is_a_statement = |operand| sorts.of(operand) == Sort::Statement;
        match &self.meaning.nodes[node] {
            Node::Test(test, first, second) => match test {
                Test::Spelled(_) | Test::Ending(_) | Test::InClass(_) | Test::Names => is_a_piece(*first),
                Test::Last | Test::Longest | Test::Shortest => is_a_piece(*first),
                Test::Same | Test::SameText | Test::Before | Test::JustBefore => {
                    is_a_piece(*first) && is_a_piece(*second)
                }
                Test::Locates => is_a_statement(*first),
                Test::True | Test::False | Test::Holds(_) | Test::Role(_) | Test::Elsewhere => false,
                Test::Earlier(_) | Test::Steps(..) | Test::Value(..) => false,
                Test::Trait(_) | Test::Adjoins | Test::Clockwise | Test::Opposite => false,
                Test::On | Test::Apart | Test::TrueIfReplaced(..) => false,
            },
            Node::Claims(statement, claimed) => is_a_statement(*statement) && !self.looks_at_statements[*claimed],
            Node::Combine(_, inputs) => inputs.iter().all(|&(input, _)| match input {
                Input::Part(part) => self.is_local(part, sorts),
                Input::Measure(Measure::Place | Measure::Length, thing) => is_a_piece(thing),
                Input::Measure(Measure::Row | Measure::Column, _) => false,
                Input::Each(binder, body) => {
                    let stays_within_statement = match binder.sort {
                        // It may go through the speakers for their names, but not look at what is on them.
                        Sort::Speaker => true,
                        Sort::Statement => false,
                        Sort::Word | Sort::Letter => is_a_statement(binder.within) || is_a_piece(binder.within),
                    };
                    stays_within_statement && self.is_local(body, sorts.with(binder))
                }
            }),
        }
    }
}
