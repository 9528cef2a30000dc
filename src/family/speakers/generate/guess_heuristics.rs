//! The ways in which a player might guess the answer without reasoning.
//!
//! A puzzle's answer is chosen first. The guesses for a random draw of statements owe nothing to that answer, so they
//! are right by chance alone. The puzzle that is kept must make them right and wrong in just the same way.

use super::sentences::Sentence;
use crate::base::id::IdVec;
use crate::language::meaning::{Input, Meaning, Node, Operand, Test};
use crate::logic::program::{Operator, SpeakerId};

/// How each heuristic fares on some statements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Guesses {
    /// The box most often named.
    pub most_named: Guess,
    /// The box that claims to hold the prize.
    pub self_claimed: Guess,
    /// The box most often said to hold it.
    pub most_claimed: Guess,
    /// The box most often said not to.
    pub most_denied: Guess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Guess {
    /// How many boxes tie for the guess.
    pub tied: usize,
    /// Whether the answer is one of them.
    pub has_answer: bool,
}

impl Guesses {
    pub fn agree_but_for_denials(&self, other: &Self) -> bool {
        self.most_named == other.most_named
            && self.self_claimed == other.self_claimed
            && self.most_claimed == other.most_claimed
    }
}

/// How often the statements point at one box, in each way.
#[derive(Clone, Default)]
struct Votes {
    named: usize,
    self_claimed: usize,
    claimed: usize,
    denied: usize,
}

pub(super) fn guesses(statements: &[Vec<&Sentence>], answer: SpeakerId) -> Guesses {
    let mut votes = IdVec::from(vec![Votes::default(); statements.len()]);
    for (speaker, sentences) in votes.ids().zip(statements) {
        for sentence in sentences {
            for &named in &sentence.named {
                votes[named].named += 1;
            }
            let Some(claim) = outright_claim(&sentence.meaning, sentence.meaning.root(), speaker) else { continue };
            let votes = &mut votes[claim.about];
            if claim.holds_prize {
                votes.claimed += 1;
                votes.self_claimed += usize::from(claim.about == speaker);
            } else {
                votes.denied += 1;
            }
        }
    }
    let guess_by = |count: fn(&Votes) -> usize| {
        let most = votes.iter().map(count).max().unwrap_or(0);
        Guess {
            tied: votes.iter().filter(|votes| count(votes) == most).count(),
            has_answer: count(&votes[answer]) == most,
        }
    };
    Guesses {
        most_named: guess_by(|votes| votes.named),
        self_claimed: guess_by(|votes| votes.self_claimed),
        most_claimed: guess_by(|votes| votes.claimed),
        most_denied: guess_by(|votes| votes.denied),
    }
}

/// That a box does, or does not, hold the prize.
struct Claim {
    about: SpeakerId,
    holds_prize: bool,
}

/// The first such claim that a part of a meaning makes outright.
fn outright_claim(meaning: &Meaning, part: usize, speaker: SpeakerId) -> Option<Claim> {
    match &meaning.nodes[part] {
        Node::Test(Test::Holds(_), Operand::Member(member), _) => Some(Claim { about: *member, holds_prize: true }),
        // This slot is the speaker.
        Node::Test(Test::Holds(_), Operand::Slot(1), _) => Some(Claim { about: speaker, holds_prize: true }),
        Node::Combine(operator @ (Operator::All | Operator::None), inputs) => inputs.iter().find_map(|input| {
            let Input::Part(part) = input.0 else { return None };
            let claim = outright_claim(meaning, part, speaker)?;
            if *operator == Operator::All {
                return Some(claim);
            }
            // To deny a compound is not to deny any one of its parts.
            let is_simple = matches!(meaning.nodes[part], Node::Test(..));
            is_simple.then_some(Claim { holds_prize: !claim.holds_prize, ..claim })
        }),
        _ => None,
    }
}
