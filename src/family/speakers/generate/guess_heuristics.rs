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

/// How often the statements point at one box, in each way.
#[derive(Clone, Copy, Default)]
struct Votes {
    named: u32,
    self_claimed: u32,
    claimed: u32,
    denied: u32,
}

/// The votes of some statements for each box. It is used again for each draw.
#[derive(Default)]
pub(super) struct Tally(Vec<Votes>);

impl Tally {
    pub fn count(&mut self, statements: &[Vec<&Sentence>]) {
        let votes = &mut self.0;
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
    }

    pub fn guesses(&self, answer: SpeakerId) -> Guesses {
        Guesses {
            most_named: guess_by(&self.0, answer, |votes| votes.named),
            self_claimed: guess_by(&self.0, answer, |votes| votes.self_claimed),
            most_claimed: guess_by(&self.0, answer, |votes| votes.claimed),
            most_denied: guess_by(&self.0, answer, |votes| votes.denied),
        }
    }

    /// Whether the heuristics fare as they did before. Most draws fail at the first, so the others wait for that.
    pub fn fares_as(&self, before: &Guesses, answer: SpeakerId, with_denials: bool) -> bool {
        guess_by(&self.0, answer, |votes| votes.named) == before.most_named
            && guess_by(&self.0, answer, |votes| votes.self_claimed) == before.self_claimed
            && guess_by(&self.0, answer, |votes| votes.claimed) == before.most_claimed
            && (!with_denials || guess_by(&self.0, answer, |votes| votes.denied) == before.most_denied)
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
