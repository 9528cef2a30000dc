//! What a statement sees of the statements, beyond their places and their truth.
//!
//! Nothing here decides whether anything is true. It finds the questions that a meaning puts to one statement at a
//! time, for the rules to answer, and how much of the answers the meaning can tell apart.

use super::analysis::{Analysis, Range, Sorts, binding};
use super::subquery::{Subquery, copy};
use crate::language::meaning::{Binder, Input, Meaning, Node, Operand, SLOTS, Sort, Test};
use crate::logic::program::Operator;

#[derive(Default)]
pub(super) struct Dependencies {
    pub views: Vec<View>,
    /// The meanings, with each subquery's question replaced by whether the thing is in that view's [`class`]. Given the
    /// marked things alone, the rules make the same of them, and far sooner. Empty when there are no views.
    pub reduced: Vec<Meaning>,
}

/// Two puzzles that agree in all of a meaning's views ground it alike.
#[derive(PartialEq, Eq)]
pub(super) enum View {
    /// Which statements have the same wording.
    Copies,
    /// What each statement means with some words replaced by others.
    Rewritten(Box<str>, Box<str>),
    /// The things that a subquery marks.
    Marks(Subquery, Grain, Detail),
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
            Self::Marks(subquery, ..) => subquery.asks_claims,
        }
    }
}

impl Dependencies {
    /// None when a sense's meanings see more than views can tell.
    pub fn of(meanings: &[Meaning], sense: u32) -> Option<Self> {
        let mut dependencies = Self::default();
        if !meanings.iter().flat_map(|meaning| &meaning.nodes).any(Node::looks_at_statements) {
            return Some(dependencies);
        }
        for meaning in meanings {
            let mut sorts = [Sort::Speaker; SLOTS];
            sorts[0] = Sort::Statement;
            let analysis = Analysis::new(meaning)?;
            let mut reducer =
                Reducer { analysis: &analysis, sense, views: &mut dependencies.views, reduced: Meaning::default() };
            reducer.reduce(meaning.root(), sorts)?;
            dependencies.reduced.push(reducer.reduced);
        }
        Some(dependencies)
    }
}

/// The class of the things that one of a sense's views marks.
pub(super) fn class(sense: u32, view: usize) -> Box<str> {
    format!("marked by {sense} {view}").into()
}

struct Reducer<'a> {
    analysis: &'a Analysis<'a>,
    sense: u32,
    views: &'a mut Vec<View>,
    reduced: Meaning,
}

impl Reducer<'_> {
    /// Adds a node's views, and returns its index in the reduced meaning.
    fn reduce(&mut self, node: usize, sorts: Sorts) -> Option<usize> {
        let (analysis, meaning) = (self.analysis, self.analysis.meaning);
        let slot = meaning.uses[node].trailing_zeros() as u8;
        // "Claims" looks at the parts of an "and" one by one, so they stay apart.
        if analysis.sees[node]
            && !analysis.is_conjunction(node)
            && analysis.is_mark(node, slot, sorts)
            && sorts[usize::from(slot)] == Sort::Statement
        {
            let grain = if slot == 0 { Grain::Own } else { Grain::Statement };
            let subquery = Subquery::of_statement(meaning, &[node], slot, None);
            return Some(self.is_marked(slot, View::Marks(subquery, grain, Detail::Count(1))));
        }
        match &meaning.nodes[node] {
            _ if !analysis.sees[node] => {}
            Node::Test(Test::SameText, ..) => _ = self.add(View::Copies),
            Node::Test(Test::TrueIfReplaced(old, new), ..) => _ = self.add(View::Rewritten(old.clone(), new.clone())),
            Node::Test(..) | Node::Claims(..) => return None,
            Node::Combine(operator, inputs) => return self.combine(*operator, inputs, sorts),
        }
        Some(self.copy(node))
    }

    fn combine(&mut self, operator: Operator, inputs: &[(Input, i32)], sorts: Sorts) -> Option<usize> {
        let mut ranges = Vec::new();
        for &(input, weight) in inputs {
            if let Input::Each(binder, body) = input {
                ranges.push((self.analysis.range(binder, body, binding(sorts, binder))?, weight));
            }
        }
        let detail = detail(operator, &ranges, ranges.len() == inputs.len())?;
        let mut ranges = ranges.into_iter().map(|(range, _)| range);
        let mut reduce = |input| match input {
            Input::Part(part) => Some(Input::Part(self.reduce(part, sorts)?)),
            Input::Measure(..) => Some(input),
            Input::Each(binder, body) => {
                let mut range = ranges.next()?;
                let mut body = self.unmarked(body, &range, binding(sorts, binder))?;
                if let Some((subquery, grain)) = range.view.take() {
                    let is_marked = self.is_marked(binder.slot, View::Marks(subquery, grain, detail));
                    body = self.all([is_marked, body]);
                }
                // Marked letters are laid out as words are, straight on their statement.
                Some(Input::Each(Binder { sort: binder.sort.min(Sort::Word), ..binder }, body))
            }
        };
        let inputs = inputs.iter().map(|&(input, weight)| Some((reduce(input)?, weight))).collect::<Option<_>>()?;
        Some(self.reduced.push(Node::Combine(operator, inputs)))
    }

    /// A quantifier's body, without the conjuncts that its subquery answers.
    fn unmarked(&mut self, node: usize, range: &Range, sorts: Sorts) -> Option<usize> {
        match node {
            _ if range.rest.contains(&node) => self.reduce(node, sorts),
            _ if range.matching == Some(node) => Some(self.copy(node)),
            _ if self.analysis.is_conjunction(node) => {
                let parts = self.analysis.meaning.nodes[node].parts().map(|part| self.unmarked(part, range, sorts));
                let parts = parts.collect::<Option<Vec<_>>>()?;
                Some(self.all(parts))
            }
            _ => Some(self.all([])),
        }
    }

    fn is_marked(&mut self, slot: u8, view: View) -> usize {
        let test = Test::InClass(class(self.sense, self.add(view)));
        self.reduced.push(Node::Test(test, Operand::Slot(slot), Operand::Room))
    }

    fn add(&mut self, view: View) -> usize {
        self.views.iter().position(|known| *known == view).unwrap_or_else(|| {
            self.views.push(view);
            self.views.len() - 1
        })
    }

    fn all(&mut self, parts: impl IntoIterator<Item = usize>) -> usize {
        self.reduced.push(Node::Combine(Operator::All, parts.into_iter().map(|part| (Input::Part(part), 1)).collect()))
    }

    fn copy(&mut self, node: usize) -> usize {
        copy(self.analysis.meaning, node, &|slot| slot, &mut self.reduced)
    }
}

/// How much an operator can tell of its quantifiers' marked things, given whether it has no other inputs.
fn detail(operator: Operator, ranges: &[(Range, i32)], has_no_others: bool) -> Option<Detail> {
    let only_counts = has_no_others && ranges.iter().all(|(range, _)| range.rest.is_empty());
    Some(match (operator, ranges) {
        (Operator::Any, [(range, _)]) if range.matches_words => Detail::Words,
        _ if ranges.iter().any(|(range, _)| range.matches_words) => return None,
        (Operator::Any, _) => Detail::Count(1),
        (Operator::AtLeast(bound) | Operator::Exactly(bound), &[(_, weight @ (1 | -1))]) if only_counts => {
            Detail::Count(bound.saturating_mul(weight).max(0) as u32 + 1)
        }
        (Operator::AtLeast(0 | 1) | Operator::Exactly(0), [(one, 1), (other, -1)] | [(one, -1), (other, 1)])
            if only_counts && one.view == other.view =>
        {
            Detail::Order
        }
        _ => Detail::Count(u32::MAX),
    })
}
