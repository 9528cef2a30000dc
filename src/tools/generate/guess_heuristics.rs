//! The rules by which a player might guess the answer without reasoning.
//!
//! A puzzle's answer is chosen first. The rules' guesses for a random draw of statements owe nothing to that answer,
//! so they are right by chance alone; the puzzle that is kept must make them right and wrong in just the same way.

use super::sentences::Sentence;
use crate::language::meaning::{Input, Meaning, Node, Operand, Test};

/// The box most often named; that claims the gems; most often said to have them; most often said not to.
const RULES: usize = 4;

/// For each rule: how many boxes tie for its guess, and whether the answer is one of them.
pub(super) type Luck = [(usize, bool); RULES];

pub(super) fn luck(statements: &[Vec<&Sentence>], answer: usize) -> Luck {
    let mut votes = vec![[0_usize; RULES]; statements.len()];
    for (speaker, sentences) in statements.iter().enumerate() {
        for sentence in sentences {
            sentence.named.iter().for_each(|&named| votes[named][0] += 1);
            if let Some((place, holds)) = claim(&sentence.meaning, sentence.meaning.root(), speaker) {
                votes[place][1] += usize::from(holds && place == speaker);
                votes[place][if holds { 2 } else { 3 }] += 1;
            }
        }
    }
    std::array::from_fn(|rule| {
        let most = votes.iter().map(|votes| votes[rule]).max().unwrap_or(0);
        (votes.iter().filter(|votes| votes[rule] == most).count(), votes[answer][rule] == most)
    })
}

/// The box that a part of a meaning says outright does, or does not, hold the prize.
fn claim(meaning: &Meaning, part: usize, speaker: usize) -> Option<(usize, bool)> {
    use crate::logic::program::Operator;
    match &meaning.nodes[part] {
        Node::Test(Test::Holds(_), Operand::Member(place), _) => Some((usize::from(*place), true)),
        Node::Test(Test::Holds(_), Operand::Slot(1), _) => Some((speaker, true)),
        Node::Combine(operator @ (Operator::All | Operator::None), inputs) => inputs.iter().find_map(|input| {
            let Input::Part(part) = input.0 else { return None };
            let (place, holds) = claim(meaning, part, speaker)?;
            let is_denial = *operator == Operator::None;
            let is_outright = !is_denial || matches!(meaning.nodes[part], Node::Test(..));
            is_outright.then_some((place, holds != is_denial))
        }),
        _ => None,
    }
}
