//! Finds a meaning's views: what it depends on in the puzzle's statements, besides where they stand and their truth.
//!
//! Nothing here decides whether anything is true. It finds the questions that the rules must answer, and how much of
//! their answers matters to the meaning.

use super::analysis::{Analysis, OWN_STATEMENT_SLOT, Quantifier, Selection, Sorts};
use super::subquery::{Subquery, conjunction, copy};
use crate::language::meaning::{Binder, Input, Meaning, Node, Operand, Sort, Test};
use crate::logic::program::Operator;

/// What the masks of one sense depend on.
#[derive(Default)]
pub(super) struct Dependencies {
    pub views: Vec<View>,
    /// The meanings, with each subquery replaced by a test of whether the thing is in that view's [`class`].
    ///
    /// They give the same masks as the originals, and far sooner, since the rules need only the marked things and not
    /// every word and letter. Empty when no meaning looks at statements.
    pub reduced: Vec<Meaning>,
}

/// A summary of a puzzle's statements. If two puzzles of one shape agree in all of a meaning's views, it has the same
/// mask in both.
#[derive(PartialEq, Eq)]
pub(super) enum View {
    /// Which statements have the same words.
    Copies,
    /// What each statement means with some words replaced by others.
    Rewritten {
        old: Box<str>,
        new: Box<str>,
    },
    Marks(MarkView),
}

/// The things that a subquery marks, put in groups and then summed up.
#[derive(PartialEq, Eq)]
pub(super) struct MarkView {
    pub subquery: Subquery,
    pub grain: Grain,
    pub detail: Detail,
}

/// How the marked things are grouped, from the coarsest to the finest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Grain {
    /// All in one group: "the word 'gems' appears twice".
    Room,
    /// A group for each speaker: "the box with the fewest words".
    Speaker,
    /// A group for each statement: "each statement that has the word 'empty'".
    Statement,
    /// One group, of the statement itself: "this statement has six words".
    Own,
}

/// What a key holds of each group of marked things.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    /// How many there are, with any greater number counted as this one. "At least two" cannot tell 3 from 4.
    CountUpTo(u32),
    /// How many there are: "an odd number of words".
    ExactCount,
    /// Only which groups have more than others: "more words than the white box".
    Order,
    /// Which groups have the same words: "a number that also appears on another box".
    SharedWords,
}

impl View {
    /// Whether it depends on what statements mean, and so on their views in turn.
    pub fn is_about_meanings(&self) -> bool {
        match self {
            Self::Copies => false,
            Self::Rewritten { .. } => true,
            Self::Marks(view) => view.subquery.asks_claims,
        }
    }
}

impl Dependencies {
    /// None if the meanings depend on something that no view can hold.
    pub fn of(meanings: &[Meaning], sense_id: u32) -> Option<Self> {
        let mut dependencies = Self::default();
        if !meanings.iter().flat_map(|meaning| &meaning.nodes).any(Node::looks_at_statements) {
            return Some(dependencies);
        }
        for meaning in meanings {
            let analysis = Analysis::new(meaning)?;
            let mut reducer =
                Reducer { analysis: &analysis, sense_id, views: &mut dependencies.views, reduced: Meaning::default() };
            reducer.reduce(meaning.root(), Sorts::at_root())?;
            dependencies.reduced.push(reducer.reduced);
        }
        Some(dependencies)
    }
}

/// A name for the things that one of a sense's views marks. The rules take it as they do a class of words, such as
/// "number".
pub(super) fn class(sense_id: u32, view: usize) -> Box<str> {
    format!("marked by {sense_id} {view}").into()
}

/// Builds the reduced form of one meaning, and gathers its views on the way.
///
/// Its methods return the index of a node in the reduced meaning, or None if the meaning is uncacheable.
struct Reducer<'a> {
    analysis: &'a Analysis<'a>,
    sense_id: u32,
    views: &'a mut Vec<View>,
    reduced: Meaning,
}

impl Reducer<'_> {
    fn reduce(&mut self, node: usize, sorts: Sorts) -> Option<usize> {
        let analysis = self.analysis;
        if !analysis.looks_at_statements[node] {
            return Some(self.copy(node));
        }
        if let Some(slot) = self.only_statement_asked_about(node, sorts) {
            let grain = if slot == OWN_STATEMENT_SLOT { Grain::Own } else { Grain::Statement };
            let subquery = Subquery::of_statement(analysis.meaning, &[node], slot, None);
            return Some(self.test_of_mark(slot, MarkView { subquery, grain, detail: Detail::CountUpTo(1) }));
        }
        let view = match &analysis.meaning.nodes[node] {
            Node::Combine(operator, inputs) => return self.reduce_combination(*operator, inputs, sorts),
            Node::Test(Test::SameText, ..) => View::Copies,
            Node::Test(Test::TrueIfReplaced(old, new), ..) => View::Rewritten { old: old.clone(), new: new.clone() },
            Node::Test(..) | Node::Claims(..) => return None,
        };
        self.add_view(view);
        Some(self.copy(node))
    }

    /// If a whole node can be one subquery about a statement, the slot of that statement.
    fn only_statement_asked_about(&self, node: usize, sorts: Sorts) -> Option<u8> {
        let slot = self.analysis.meaning.uses[node].trailing_zeros() as u8;
        // "Claims" looks at the parts of an "and" one by one, so they must stay apart.
        let is_one_subquery = !self.analysis.is_conjunction(node) && self.analysis.can_be_subquery(node, slot, sorts);
        if is_one_subquery && sorts.of_slot(slot) == Sort::Statement { Some(slot) } else { None }
    }

    fn reduce_combination(&mut self, operator: Operator, inputs: &[(Input, i32)], sorts: Sorts) -> Option<usize> {
        // The detail depends on all of the operator's quantifiers together, so they are taken apart first.
        let mut quantifiers = Vec::new();
        for &(input, weight) in inputs {
            if let Input::Each(binder, body) = input {
                quantifiers.push((self.analysis.quantifier(binder, body, sorts.with(binder))?, weight));
            }
        }
        let detail = detail(operator, &quantifiers, quantifiers.len() == inputs.len())?;

        let mut quantifiers = quantifiers.into_iter().map(|(quantifier, _)| quantifier);
        let mut reduced_inputs = Vec::new();
        for &(input, weight) in inputs {
            let reduced = match input {
                Input::Part(part) => Input::Part(self.reduce(part, sorts)?),
                Input::Measure(..) => input,
                Input::Each(binder, body) => {
                    let quantifier = quantifiers.next()?;
                    let mut body = self.reduce_rest(body, &quantifier, sorts.with(binder))?;
                    if let Some(Selection { subquery, grain }) = quantifier.selection {
                        let is_marked = self.test_of_mark(binder.slot, MarkView { subquery, grain, detail });
                        body = self.reduced.push(conjunction([is_marked, body]));
                    }
                    // The rules are given marked letters as if they were words, standing straight on their statement.
                    Input::Each(Binder { sort: binder.sort.min(Sort::Word), ..binder }, body)
                }
            };
            reduced_inputs.push((reduced, weight));
        }
        Some(self.reduced.push(Node::Combine(operator, reduced_inputs)))
    }

    /// Reduces a quantifier's body, leaving out the conjuncts that its subquery answers.
    fn reduce_rest(&mut self, node: usize, quantifier: &Quantifier, sorts: Sorts) -> Option<usize> {
        if quantifier.rest.contains(&node) {
            return self.reduce(node, sorts);
        }
        if quantifier.matches_outer_word == Some(node) {
            return Some(self.copy(node));
        }
        // A conjunct that is left out becomes an "and" of nothing, which is true.
        let mut parts = Vec::new();
        if self.analysis.is_conjunction(node) {
            for part in self.analysis.meaning.nodes[node].parts() {
                parts.push(self.reduce_rest(part, quantifier, sorts)?);
            }
        }
        Some(self.reduced.push(conjunction(parts)))
    }

    /// Adds a view, and a node that tests whether it marks the thing in a slot.
    fn test_of_mark(&mut self, slot: u8, view: MarkView) -> usize {
        let index = self.add_view(View::Marks(view));
        let test = Test::InClass(class(self.sense_id, index));
        self.reduced.push(Node::Test(test, Operand::Slot(slot), Operand::Room))
    }

    /// Returns the view's index. Equal views share one.
    fn add_view(&mut self, view: View) -> usize {
        if let Some(index) = self.views.iter().position(|known| *known == view) {
            return index;
        }
        self.views.push(view);
        self.views.len() - 1
    }

    fn copy(&mut self, node: usize) -> usize {
        copy(self.analysis.meaning, node, &|slot| slot, &mut self.reduced)
    }
}

/// The least detail from which an operator's result follows, given its quantifiers and their weights.
fn detail(operator: Operator, quantifiers: &[(Quantifier, i32)], has_no_other_inputs: bool) -> Option<Detail> {
    if quantifiers.iter().any(|(quantifier, _)| quantifier.has_inner_match) {
        // This detail does not tell how many words are shared, so it serves only to ask whether any is.
        let asks_whether_any = operator == Operator::Any && quantifiers.len() == 1;
        return if asks_whether_any { Some(Detail::SharedWords) } else { None };
    }
    let counts_only_marks = has_no_other_inputs && quantifiers.iter().all(|(quantifier, _)| quantifier.rest.is_empty());
    match (operator, quantifiers) {
        (Operator::Any, _) => Some(Detail::CountUpTo(1)),
        // One count against a number, beyond which all counts are alike. A weight of -1 makes "at most".
        (Operator::AtLeast(bound) | Operator::Exactly(bound), &[(_, weight @ (1 | -1))]) if counts_only_marks => {
            Some(Detail::CountUpTo(bound.saturating_mul(weight).max(0) as u32 + 1))
        }
        // The difference of two counts of the same things: "as many as", "more than".
        (Operator::AtLeast(0 | 1) | Operator::Exactly(0), [(one, 1), (other, -1)] | [(one, -1), (other, 1)])
            if counts_only_marks && one.selection == other.selection =>
        {
            Some(Detail::Order)
        }
        (Operator::All | Operator::None | Operator::AtLeast(_) | Operator::Exactly(_) | Operator::Odd, _) => {
            Some(Detail::ExactCount)
        }
        // These depend on more than how many of their inputs hold.
        (Operator::Takes { .. } | Operator::Among | Operator::Doubt(_), _) => None,
    }
}
