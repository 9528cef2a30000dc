//! Lays out only the words and letters that some quantifier can use. A *piece* is a word or a letter.
//!
//! "A number that is also on another box" would compare every word with every other. But its first question, whether the
//! word is a number, fails for nearly all, and then nothing else matters. So `rules/room.rs` answers those first questions
//! in a run of their own, and the quantifier ranges over the pieces that are *picked*. The program comes out the same,
//! since wiring stops at the first input of an "and" that is false.

use rustc_hash::FxHashSet;

use super::{Detail, FactWriter};
use crate::language::meaning::{Binder, Input, Meaning, Node, Operand, SLOTS, Sort, Test};
use crate::logic::program::Operator;
use crate::rules::things::{Term, Thing};
use crate::rules::{room, speakers};

/// The pieces of a puzzle, and what its quantifiers want of them.
#[derive(Default)]
pub(super) struct Pieces<'a> {
    /// Each word comes before its letters.
    pub places: Vec<speakers::StandsOn>,
    first_questions: Vec<FirstQuestion<'a>>,
    /// The sorts of which some quantifier tries every piece.
    wanted_whole: Vec<Sort>,
}

/// What a quantifier's part asks first of its variable.
struct FirstQuestion<'a> {
    part: Term,
    sort: Sort,
    test: Test<&'a str>,
}

impl<'a> FactWriter<'a, '_> {
    /// Notes what a quantifier ranges over, and returns whether that is only the pieces that are picked.
    ///
    /// `node` is the index of its part in the meaning.
    pub(super) fn narrow(
        &mut self,
        operator: Operator,
        binder: Binder,
        meaning: &'a Meaning,
        node: usize,
        part: Term,
    ) -> bool {
        if binder.sort < Sort::Word {
            return false;
        }
        let ignores_false_inputs =
            matches!(operator, Operator::Any | Operator::None | Operator::AtLeast(_) | Operator::Exactly(_));
        match first_question(meaning, node, binder.slot) {
            Some(test) if ignores_false_inputs && self.detail == Detail::Constraints => {
                let test = self.tidy_test(test);
                self.pieces.first_questions.push(FirstQuestion { part, sort: binder.sort, test });
                true
            }
            _ => {
                self.pieces.wanted_whole.push(binder.sort);
                false
            }
        }
    }

    /// Adds the pieces, once every meaning has been laid out.
    pub(super) fn add_pieces(&mut self) {
        let mut wanted = self.pick();
        let Pieces { mut places, wanted_whole, .. } = std::mem::take(&mut self.pieces);
        if self.detail == Detail::Constraints {
            // A letter is found by way of its word.
            places.reverse();
            places.retain(|&speakers::StandsOn(piece, whole, _)| {
                let is_wanted = wanted_whole.contains(&piece.sort()) || wanted.contains(&piece);
                if is_wanted && piece.sort() == Sort::Letter {
                    wanted.insert(whole);
                }
                is_wanted
            });
        }
        self.speakers.extend(places);
    }

    /// Has the rules answer each first question for each piece. Returns the pieces that any of them picks.
    fn pick(&mut self) -> FxHashSet<Thing> {
        let mut picked = FxHashSet::default();
        let Pieces { places, first_questions, .. } = &self.pieces;
        if first_questions.is_empty() {
            return picked;
        }
        let mut facts = self.room.clone();
        for (number, question) in first_questions.iter().enumerate() {
            // In this run, a term is the number of a question, and has the piece in its first slot.
            let term = Term::new(number, 1);
            for piece in places.iter().map(|place| place.0).filter(|piece| piece.sort() == question.sort) {
                facts.add(room::Asked(term.of([piece; SLOTS]), question.test, piece, Thing::ROOM));
            }
        }
        let (settled, ..) = facts.run();
        for room::Settled(answer) in settled {
            self.speakers.add(speakers::Picked(first_questions[answer.term.index()].part, answer.thing(0)));
            picked.insert(answer.thing(0));
        }
        picked
    }
}

/// The test without which a node cannot hold, if it comes first and is about the wording of the piece in the slot.
fn first_question(meaning: &Meaning, node: usize, slot: u8) -> Option<&Test<Box<str>>> {
    match &meaning.nodes[node] {
        Node::Combine(Operator::All, inputs) => {
            let Some(&(Input::Part(first), _)) = inputs.first() else { return None };
            first_question(meaning, first, slot)
        }
        Node::Test(
            test @ (Test::Spelled(_) | Test::Ending(_) | Test::InClass(_) | Test::Longest | Test::Shortest),
            Operand::Slot(asked_of),
            Operand::Room,
        ) if *asked_of == slot => Some(test),
        _ => None,
    }
}
