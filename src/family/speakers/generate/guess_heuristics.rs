//! The ways in which a player might guess the answer without reasoning.
//!
//! A puzzle's answer is chosen first. The guesses for a random draw of statements owe nothing to that answer, so they
//! are right by chance alone. The puzzle that is kept must make them right and wrong in just the same way.

use super::sentences::Sentence;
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
#[derive(Clone, Copy, Default)]
pub(super) struct Votes {
    named: u32,
    self_claimed: u32,
    claimed: u32,
    denied: u32,
}

/// `votes` is a buffer to reuse.
pub(super) fn guesses(statements: &[Vec<&Sentence>], answer: SpeakerId, votes: &mut Vec<Votes>) -> Guesses {
    votes.clear();
    votes.resize(statements.len(), Votes::default());
    for (speaker, sentences) in statements.iter().enumerate() {
        for sentence in sentences {
            for named in &sentence.named {
                votes[named.index()].named += 1;
            }
            let Some(claim) = sentence.claim else { continue };
            let about = claim.about.map_or(speaker, SpeakerId::index);
            if claim.holds_prize {
                votes[about].claimed += 1;
                votes[about].self_claimed += u32::from(about == speaker);
            } else {
                votes[about].denied += 1;
            }
        }
    }
    Guesses {
        most_named: guess_by(votes, answer, |votes| votes.named),
        self_claimed: guess_by(votes, answer, |votes| votes.self_claimed),
        most_claimed: guess_by(votes, answer, |votes| votes.claimed),
        most_denied: guess_by(votes, answer, |votes| votes.denied),
    }
}

fn guess_by(votes: &[Votes], answer: SpeakerId, count: impl Fn(&Votes) -> u32) -> Guess {
    let most = votes.iter().map(&count).max().unwrap_or(0);
    Guess {
        tied: votes.iter().filter(|votes| count(votes) == most).count(),
        has_answer: count(&votes[answer.index()]) == most,
    }
}

/// That a box does, or does not, hold the prize.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    /// None for the speaker.
    about: Option<SpeakerId>,
    holds_prize: bool,
}

impl Claim {
    pub fn of(meaning: &Meaning) -> Option<Self> {
        outright_claim(meaning, meaning.root())
    }
}

/// The first such claim that a part of a meaning makes outright.
fn outright_claim(meaning: &Meaning, part: usize) -> Option<Claim> {
    match &meaning.nodes[part] {
        Node::Test(Test::Holds(_), Operand::Member(member), _) => {
            Some(Claim { about: Some(*member), holds_prize: true })
        }
        // This slot is the speaker.
        Node::Test(Test::Holds(_), Operand::Slot(1), _) => Some(Claim { about: None, holds_prize: true }),
        Node::Combine(operator @ (Operator::All | Operator::None), inputs) => inputs.iter().find_map(|input| {
            let Input::Part(part) = input.0 else { return None };
            let claim = outright_claim(meaning, part)?;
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
