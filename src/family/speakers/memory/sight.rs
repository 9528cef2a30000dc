//! What a statement sees of the statements, beyond their places and their truth.
//!
//! Nothing here decides whether anything is true. It finds the questions that a meaning puts to one statement at a
//! time, for the rules to answer, and how much of the answers the meaning can tell apart.

use super::probe::Probe;
use crate::meaning::{Binder, Input, Meaning, Node, Operand, SLOTS, Sort, Test};
use crate::program::Operator;

/// Shared parts are walked once for each way to them, so a larger meaning is not walked at all.
const MOST_NODES: usize = 64;

/// Two puzzles that agree in all of a meaning's views ground it alike.
#[derive(PartialEq, Eq)]
pub(super) enum View {
    /// Which statements have the same wording.
    Copies,
    /// What each statement means with some words replaced by others.
    Rewritten(Box<str>, Box<str>),
    /// The things that a probe marks.
    Marks(Probe, Grain, Detail),
}

/// How finely a meaning tells where a marked thing stands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Grain {
    Room,
    Speaker,
    Statement,
    /// It looks only at its own statement.
    Own,
}

/// What it tells of the marked things in each such place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    /// How many there are, up to this many.
    Count(u32),
    /// Which places have more than others.
    Order,
    /// Which places have the same words.
    Words,
}

impl View {
    /// Whether it depends on what the other statements see.
    pub fn is_reflective(&self) -> bool {
        match self {
            Self::Copies => false,
            Self::Rewritten(..) => true,
            Self::Marks(probe, ..) => probe.asks_claims,
        }
    }
}

/// None when the meanings see more than views can tell.
pub(super) fn views(meanings: &[Meaning]) -> Option<Vec<View>> {
    let mut views = Vec::new();
    for meaning in meanings.iter().filter(|meaning| meaning.nodes.iter().any(looks_at_statements)) {
        let mut sorts = [Sort::Speaker; SLOTS];
        sorts[0] = Sort::Statement;
        Survey::new(meaning)?.gather(meaning.root(), sorts, &mut views)?;
    }
    Some(views)
}

fn looks_at_statements(node: &Node) -> bool {
    match node {
        Node::Claims(..) => true,
        Node::Test(test, ..) => matches!(test, Test::SameText | Test::Locates | Test::TrueIfReplaced(..)),
        Node::Combine(_, inputs) => {
            inputs.iter().any(|input| matches!(input.0, Input::Each(binder, _) if binder.sort >= Sort::Word))
        }
    }
}

/// The sort of thing in each slot.
type Sorts = [Sort; SLOTS];

struct Survey<'m> {
    meaning: &'m Meaning,
    /// For each node, whether it or some part of it looks at what statements say.
    sees: Vec<bool>,
}

/// A quantifier's body, taken apart.
struct Range {
    /// None when it runs through speakers, or through statements whatever they say.
    view: Option<(Probe, Grain)>,
    /// The conjuncts that the probe does not answer.
    rest: Vec<usize>,
    /// It asks where else its words stand.
    matches_words: bool,
}

impl<'m> Survey<'m> {
    fn new(meaning: &'m Meaning) -> Option<Self> {
        let mut sees: Vec<bool> = Vec::new();
        for node in &meaning.nodes {
            sees.push(looks_at_statements(node) || node.parts().any(|part| sees[part]));
        }
        (sees.len() <= MOST_NODES).then_some(Self { meaning, sees })
    }

    fn gather(&self, node: usize, sorts: Sorts, views: &mut Vec<View>) -> Option<()> {
        let mut add = |view| views.extend((!views.contains(&view)).then_some(view));
        let slot = self.meaning.uses[node].trailing_zeros() as u8;
        if !self.sees[node] {
            return Some(());
        } else if self.is_mark(node, slot, sorts) && sorts[usize::from(slot)] == Sort::Statement {
            let grain = if slot == 0 { Grain::Own } else { Grain::Statement };
            add(View::Marks(Probe::of_statement(self.meaning, &[node], slot, None), grain, Detail::Count(1)));
            return Some(());
        }
        let (operator, inputs) = match &self.meaning.nodes[node] {
            Node::Test(Test::SameText, ..) => return Some(add(View::Copies)),
            Node::Test(Test::TrueIfReplaced(old, new), ..) => {
                return Some(add(View::Rewritten(old.clone(), new.clone())));
            }
            Node::Test(..) | Node::Claims(..) => return None,
            Node::Combine(operator, inputs) => (*operator, inputs),
        };
        let mut ranges = Vec::new();
        for &(input, weight) in inputs {
            match input {
                Input::Part(part) => self.gather(part, sorts, views)?,
                Input::Each(binder, body) => {
                    let sorts = binding(sorts, binder);
                    let range = self.range(binder, body, sorts)?;
                    range.rest.iter().try_for_each(|&part| self.gather(part, sorts, views))?;
                    ranges.push((range, weight));
                }
                Input::Measure(..) => {}
            }
        }
        let is_bare = ranges.len() == inputs.len() && ranges.iter().all(|(range, _)| range.rest.is_empty());
        let detail = match (operator, &ranges[..]) {
            (Operator::Any, [(range, _)]) if range.matches_words => Detail::Words,
            _ if ranges.iter().any(|(range, _)| range.matches_words) => return None,
            (Operator::Any, _) => Detail::Count(1),
            (Operator::AtLeast(bound) | Operator::Exactly(bound), &[(_, weight @ (1 | -1))]) if is_bare => {
                Detail::Count(bound.saturating_mul(weight).max(0) as u32 + 1)
            }
            (Operator::AtLeast(0 | 1) | Operator::Exactly(0), [(one, 1), (other, -1)] | [(one, -1), (other, 1)])
                if is_bare && one.view == other.view =>
            {
                Detail::Order
            }
            _ => Detail::Count(u32::MAX),
        };
        for (probe, grain) in ranges.into_iter().filter_map(|(range, _)| range.view) {
            let view = View::Marks(probe, grain, detail);
            views.extend((!views.contains(&view)).then_some(view));
        }
        Some(())
    }

    fn range(&self, binder: Binder, body: usize, sorts: Sorts) -> Option<Range> {
        let (slot, is_piece) = (binder.slot, binder.sort >= Sort::Word);
        let (mut marks, mut rest): (Vec<_>, Vec<_>) = (self.conjuncts(body).into_iter()).partition(|&part| {
            (is_piece || binder.sort == Sort::Statement && self.sees[part]) && self.is_mark(part, slot, sorts)
        });
        let matches = |part: &usize| self.word_matched(*part, slot, sorts).is_some();
        if is_piece && rest.iter().any(matches) {
            // The quantifier over the other word has accounted for this one.
            rest.retain(|part| !matches(part));
            return Some(Range { view: None, rest, matches_words: false });
        }
        let claimant = self.take_claim(slot, sorts, &mut marks, &mut rest);
        if !is_piece && marks.is_empty() {
            return Some(Range { view: None, rest, matches_words: false });
        }
        let mut ties = Ties { slot, grain: grain_of(binder.within, sorts)?, matches_words: false };
        if rest.iter().try_for_each(|&part| self.follow(part, sorts, &mut ties)).is_none() {
            ties.grain = (!is_piece).then_some(Grain::Statement)?;
        }
        let is_own = binder.within == Operand::Slot(0) && rest.is_empty();
        let probe = match is_piece {
            true => Probe::of_pieces(self.meaning, &marks, binder),
            false => Probe::of_statement(self.meaning, &marks, slot, claimant),
        };
        Some(Range {
            view: Some((probe, if is_own { Grain::Own } else { ties.grain })),
            rest,
            matches_words: ties.matches_words,
        })
    }

    /// In "a statement of x claims that x is so", x is the statement or its speaker, so the claim is a mark after all.
    /// Returns the variable that a probe needs for x.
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

    fn conjuncts(&self, node: usize) -> Vec<usize> {
        match &self.meaning.nodes[node] {
            whole @ Node::Combine(Operator::All, inputs)
                if inputs.iter().all(|input| matches!(input.0, Input::Part(_))) =>
            {
                whole.parts().flat_map(|part| self.conjuncts(part)).collect()
            }
            _ => vec![node],
        }
    }

    /// Whether a node asks about the thing in one slot alone, and a probe can answer for it.
    fn is_mark(&self, node: usize, slot: u8, sorts: Sorts) -> bool {
        u16::from(self.meaning.uses[node]) == 1 << slot && self.looks_inward(node, sorts)
    }

    /// Whether a node depends on nothing but what the things in its slots say.
    fn looks_inward(&self, node: usize, sorts: Sorts) -> bool {
        let sort = |operand| if let Operand::Slot(slot) = operand { sorts[usize::from(slot)] } else { Sort::Speaker };
        match &self.meaning.nodes[node] {
            Node::Test(test, first, second) => match test {
                Test::Spelled(_) | Test::Ending(_) | Test::InClass(_) | Test::Last | Test::Names => {
                    sort(*first) >= Sort::Word
                }
                Test::Longest | Test::Shortest => sort(*first) >= Sort::Word,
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

fn binding(mut sorts: Sorts, binder: Binder) -> Sorts {
    sorts[usize::from(binder.slot)] = binder.sort;
    sorts
}
