//! Lays meanings out as terms.

use rustc_hash::FxHashMap;

use super::{Detail, FactWriter};
use crate::language::meaning::{Input, Meaning, Node, Operand, Test};
use crate::logic::program::Operator;
use crate::rules::things::Term;
use crate::rules::{claims, speakers};

/// The terms that have been laid out.
#[derive(Default)]
pub(super) struct Terms<'a> {
    count: usize,
    /// Statements have much in common, such as "a true box", which is then grounded once for all of them.
    by_content: FxHashMap<Content<'a>, Term>,
}

/// A node, whose parts are given by the indices of their terms.
#[derive(PartialEq, Eq, Hash)]
enum Content<'a> {
    Combine(Operator, &'a [(Input, i32)]),
    Test(&'a Test<Box<str>>, Operand, Operand),
    Claims(Operand, usize),
}

/// Adds a fact that `speakers` and `claims` both take.
macro_rules! add_to_both {
    ($writer:ident, $Relation:ident $fields:tt) => {{
        $writer.speakers.add(speakers::$Relation $fields);
        if let Some(facts) = &mut $writer.claims {
            facts.add(claims::$Relation $fields);
        }
    }};
}

impl<'a> FactWriter<'a, '_> {
    /// Adds a term for each node, and returns that of the whole.
    pub(super) fn add_meaning(&mut self, meaning: &'a Meaning) -> Term {
        let mut terms = Vec::with_capacity(meaning.nodes.len());
        for (node, &uses) in meaning.nodes.iter().zip(&meaning.uses) {
            let new = Term::new(self.terms.count, uses);
            // A trace or a proof finds a node's term by counting from its line's, so other runs alone let lines share.
            let term = if self.detail == Detail::Everything {
                new
            } else {
                let content = self.content(node, &terms);
                *self.terms.by_content.entry(content).or_insert(new)
            };
            terms.push(term);
            if term == new {
                self.terms.count += 1;
                self.add_node(term, node, meaning, &terms);
            }
        }
        terms[meaning.root()]
    }

    fn content(&self, node: &'a Node, terms: &[Term]) -> Content<'a> {
        let renumbered = |&(input, weight): &(Input, i32)| match input {
            Input::Part(part) => (Input::Part(terms[part].index()), weight),
            Input::Each(binder, part) => (Input::Each(binder, terms[part].index()), weight),
            Input::Measure(..) => (input, weight),
        };
        match node {
            Node::Combine(operator, inputs) => {
                Content::Combine(*operator, self.arena.alloc_slice_fill_iter(inputs.iter().map(renumbered)))
            }
            Node::Test(test, first, second) => Content::Test(test, *first, *second),
            Node::Claims(statement, part) => Content::Claims(*statement, terms[*part].index()),
        }
    }

    /// `terms` are those of the meaning's nodes so far.
    fn add_node(&mut self, whole: Term, node: &'a Node, meaning: &'a Meaning, terms: &[Term]) {
        let (operator, inputs) = match node {
            Node::Claims(statement, part) => return add_to_both!(self, Claims(whole, *statement, terms[*part])),
            Node::Test(test, first, second) => {
                let test = self.tidy_test(test);
                return add_to_both!(self, Tests(whole, test, *first, *second));
            }
            Node::Combine(operator, inputs) => (*operator, inputs),
        };
        add_to_both!(self, Combines(whole, operator));
        for (&(input, weight), position) in inputs.iter().zip(0..) {
            match input {
                Input::Part(part) => add_to_both!(self, HasPart(whole, position, terms[part], weight)),
                Input::Each(binder, part) => {
                    let term = terms[part];
                    if let Some((question, other)) = self.narrow(operator, binder, meaning, part) {
                        self.speakers
                            .add(speakers::HasPartForSome(whole, position, binder, term, weight, question, other));
                    } else {
                        self.speakers.add(speakers::HasPartForEach(whole, position, binder, term, weight));
                    }
                    if let Some(facts) = &mut self.claims {
                        facts.add(claims::HasPartForEach(whole, position, binder, term, weight));
                    }
                }
                Input::Measure(measure, thing) => {
                    self.speakers.add(speakers::HasMeasure(whole, position, measure, thing, weight))
                }
            }
        }
    }

    /// A test with its text in the form that the facts about the puzzle have.
    pub(super) fn tidy_test(&self, test: &'a Test<Box<str>>) -> Test<&'a str> {
        match test {
            Test::Holds(_) | Test::Role(_) => test.map(|name| &**name),
            Test::InClass(word) => match self.dialogue.book.words.classes.get(self.tidy(word)) {
                Some((_, first_alike)) => Test::InClass(&**first_alike),
                None => Test::InClass(&**word),
            },
            _ => test.map(|text| self.tidy(text)),
        }
    }
}
