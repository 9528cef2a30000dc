//! Spares a quantifier the things for which its part fails at the first question.
//!
//! "A number that is also on another box" would compare every word with every other. But nearly every word fails to be
//! a number, and then nothing else matters. So `rules/room.rs` answers such *first questions* in a run of their own,
//! and the quantifier skips the things that fail. A word or letter that every quantifier skips is not laid out at all.
//!
//! The program comes out the same, since wiring stops at the first input of an "and" that is false.

use rustc_hash::FxHashSet;

use super::{Detail, FactWriter};
use crate::language::meaning::{Binder, Input, Meaning, Node, Operand, SLOTS, Sort, Test};
use crate::logic::program::Operator;
use crate::rules::things::{Term, Thing};
use crate::rules::{room, speakers};

/// With no more statements than this, it is quicker to try every pair of them than to run the rules twice.
const FEW_STATEMENTS: usize = 6;

/// What a puzzle's quantifiers range over.
#[derive(Default)]
pub(super) struct Ranges<'a> {
    /// The words and letters, each word before its letters.
    pub pieces: Vec<speakers::StandsOn>,
    questions: Vec<FirstQuestion<'a>>,
    /// The sorts of which some quantifier tries every thing.
    wanted_whole: Vec<Sort>,
}

/// What a quantifier's part asks first of its variable.
#[derive(PartialEq)]
struct FirstQuestion<'a> {
    sort: Sort,
    test: Test<&'a str>,
    /// The answer without which the part fails.
    wanted: bool,
}

impl<'a> FactWriter<'a, '_> {
    /// Notes what a quantifier ranges over. If it can skip some things, this gives the number of its first question, and
    /// the other thing that that is about.
    pub(super) fn narrow(
        &mut self,
        operator: Operator,
        binder: Binder,
        meaning: &'a Meaning,
        part: usize,
    ) -> Option<(u32, Operand)> {
        let has_many = match binder.sort {
            Sort::Speaker => false,
            Sort::Statement => self.dialogue.statements.len() > FEW_STATEMENTS,
            Sort::Word | Sort::Letter => true,
        };
        if !has_many {
            return None;
        }
        let ignores_false_inputs =
            matches!(operator, Operator::Any | Operator::None | Operator::AtLeast(_) | Operator::Exactly(_));
        let can_skip = ignores_false_inputs && self.detail == Detail::Constraints;
        let Some((test, other, wanted)) = first_question(meaning, part, binder).filter(|_| can_skip) else {
            self.ranges.wanted_whole.push(binder.sort);
            return None;
        };
        let question = FirstQuestion { sort: binder.sort, test: self.tidy_test(test), wanted };
        let questions = &mut self.ranges.questions;
        let number = questions.iter().position(|known| *known == question).unwrap_or_else(|| {
            questions.push(question);
            questions.len() - 1
        });
        Some((number as u32, other))
    }

    /// Adds what is skipped, and the words and letters that are not, once every meaning has been laid out.
    pub(super) fn add_ranges(&mut self) {
        let mut wanted = self.ask_first_questions();
        let Ranges { mut pieces, wanted_whole, .. } = std::mem::take(&mut self.ranges);
        if self.detail == Detail::Constraints {
            // A letter is found by way of its word.
            pieces.reverse();
            pieces.retain(|&speakers::StandsOn(piece, whole, _)| {
                let is_wanted = wanted_whole.contains(&piece.sort()) || wanted.contains(&piece);
                if is_wanted && piece.sort() == Sort::Letter {
                    wanted.insert(whole);
                }
                is_wanted
            });
        }
        self.speakers.extend(pieces);
    }

    /// Has the rules answer each first question of each thing. Returns the things that pass any.
    fn ask_first_questions(&mut self) -> FxHashSet<Thing> {
        let mut passed = FxHashSet::default();
        let Ranges { pieces, questions, .. } = &self.ranges;
        if questions.is_empty() {
            return passed;
        }
        let statements = self.dialogue.statements.ids().map(Thing::statement);
        let wholes = self.dialogue.cast().ids().map(Thing::speaker).chain(statements.clone());
        let mut asked = Vec::new();
        for (number, question) in questions.iter().enumerate() {
            let mut ask = |thing, other| {
                // In this run, a term is the number of a question, and has the two things in its first slots.
                let mut things = [Thing::ROOM; SLOTS];
                (things[0], things[1]) = (thing, other);
                asked.push(room::Asked(Term::new(number, 0b11).of(things), question.test, thing, other));
            };
            if question.sort == Sort::Statement {
                for other in
                    wholes.clone().filter(|other| question.test == Test::Apart || other.sort() == Sort::Statement)
                {
                    statements.clone().for_each(|statement| ask(statement, other));
                }
            } else {
                let of_sort = pieces.iter().filter(|piece| piece.0.sort() == question.sort);
                of_sort.for_each(|piece| ask(piece.0, Thing::ROOM));
            }
        }
        let mut facts = self.room.clone();
        facts.extend(asked.iter().copied());
        if questions.iter().any(|question| question.test == Test::Apart) {
            let mut layout = speakers::InputFacts::default();
            for (id, &(speaker, _)) in self.dialogue.statements.with_ids() {
                layout.add(speakers::StandsOn(Thing::statement(id), Thing::speaker(speaker), 0));
            }
            let (contains, ..) = layout.run();
            facts.extend(contains.iter().map(|fact| room::Contains(fact.0, fact.1, fact.2)));
        }
        let (settled, ..) = facts.run();
        for room::Asked(instance, _, thing, other) in asked {
            let number = instance.term.index();
            if settled.contains(&room::Settled(instance)) == questions[number].wanted {
                passed.insert(thing);
            } else {
                self.speakers.add(speakers::SkipsThing(number as u32, thing, other));
            }
        }
        passed
    }
}

/// A test of a variable that few things pass, and without which a node cannot hold, if nothing but constants comes before
/// it. With it come the test's other thing, and the answer that is needed.
fn first_question(meaning: &Meaning, node: usize, binder: Binder) -> Option<(&Test<Box<str>>, Operand, bool)> {
    let variable = Operand::Slot(binder.slot);
    let is_statement = binder.sort == Sort::Statement;
    // Both tests of two things are the same either way round. They pay only if the other thing is a variable too.
    let other_of = |first, second| {
        let other = if first == variable { second } else { first };
        let is_pair = (first == variable) != (second == variable);
        (is_pair && matches!(other, Operand::Slot(2..))).then_some(other)
    };
    match &meaning.nodes[node] {
        Node::Combine(Operator::All, inputs) => {
            let is_apart = |input: &Input| matches!(input, Input::Part(part) if matches!(meaning.nodes[*part], Node::Test(Test::Apart, ..)));
            let Input::Part(first) = inputs.iter().map(|input| input.0).find(|input| !is_apart(input))? else {
                return None;
            };
            first_question(meaning, first, binder)
        }
        Node::Combine(Operator::None, inputs) if is_statement => {
            let [(Input::Part(only), _)] = inputs[..] else { return None };
            let Node::Test(test @ Test::Apart, first, second) = &meaning.nodes[only] else { return None };
            Some((test, other_of(*first, *second)?, false))
        }
        Node::Test(test @ Test::SameText, first, second) if is_statement => {
            Some((test, other_of(*first, *second)?, true))
        }
        Node::Test(
            test @ (Test::Spelled(_) | Test::Ending(_) | Test::InClass(_) | Test::Longest | Test::Shortest),
            first,
            Operand::Room,
        ) if *first == variable && !is_statement => Some((test, Operand::Room, true)),
        _ => None,
    }
}
