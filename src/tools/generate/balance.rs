//! Keeps the words of a benchmark from giving its answers away.
//!
//! Two things make a puzzle guessable. One statement may rule out an answer by itself, and such a puzzle is dropped. Or a
//! statement may go with one answer more often than with another, as "The gems are in the white box" does with white. So
//! a series counts the answers of each statement over all that it draws. If white is three times as common there as the
//! rarest answer, it keeps one in three of those with white, and what is left is even.

use rustc_hash::FxHashMap;

use super::giveaways::{Telling, giveaways};
use crate::base::hash::mixed;
use crate::family::generate::{StatementTraits, Word};
use crate::family::{Grounded, Tie};
use crate::logic::program::World;
use crate::solve::Deadline;

/// Added to each count. It is small, so that a statement which has only ever had one answer is soon held back.
const PRIOR: f64 = 0.2;
/// In an answer of up to so many parts, a statement tells on those that it does not name too.
const MAX_PARTS_UNNAMED: usize = 4;
/// The chance of a puzzle with a giveaway. It is kept only where little else is drawn, as when each statement rules out a day.
const CHANCE_OF_GIVEAWAY: f64 = 1e-5;

/// What a guesser sees in one puzzle. The default is that of a puzzle which is always kept.
#[derive(Default)]
pub(super) struct Cues {
    cues: Vec<Cue>,
    has_giveaway: bool,
    has_several_parts: bool,
}

/// A statement, and one part of the answer.
struct Cue {
    key: u64,
    value: usize,
    value_count: usize,
}

impl Cues {
    pub fn new(grounded: &Grounded, world: &World, statements: &[&StatementTraits], deadline: Deadline) -> Self {
        let program = &grounded.program;
        let ties = grounded.legend.ties();
        let mut cues = Vec::new();
        for (statement, traits) in program.statements.iter().zip(statements) {
            let mut people = vec![statement.speaker];
            people.extend(traits.words.iter().filter_map(Word::name));
            for &choice in &program.shown {
                // For a role, only its holder's part in the statement matters, so all speakers share their counts.
                let part_in_statement = match ties[choice.index()] {
                    Tie::About(who) => people.iter().position(|&person| person == who),
                    _ => (choice == statement.truth).then_some(0),
                };
                let key = match part_in_statement {
                    Some(part) => mixed(traits.unnamed_hash(), part as u64),
                    None if program.shown.len() > MAX_PARTS_UNNAMED => continue,
                    None if matches!(ties[choice.index()], Tie::About(_)) => traits.unnamed_hash(),
                    None => {
                        let setting = mixed(statement.speaker.index() as u64, choice.index() as u64);
                        mixed(traits.hash(|name| name.index() as u64), setting)
                    }
                };
                let value_count = program.choices[choice].values.len();
                cues.push(Cue { key: mixed(key, value_count as u64), value: world[choice].into(), value_count });
            }
        }
        let all: Vec<_> = program.statements.ids().collect();
        let has_giveaway = !giveaways(program, &all, Telling::NoValue, deadline).is_empty();
        Self { cues, has_giveaway, has_several_parts: program.shown.len() > 1 }
    }
}

/// What a series has learnt from the puzzles that it has drawn, whether or not it kept them.
pub(super) struct Balance {
    /// For each cue, how often its part has had each value.
    counts: FxHashMap<u64, Vec<u32>>,
    /// How many puzzles may be dropped for each that is kept, in the long run. Some games cannot be made even.
    effort: u32,
    /// By how many the drops are ahead of that.
    debt: u32,
}

impl Balance {
    pub fn new(effort: u32) -> Self {
        Self { counts: FxHashMap::default(), effort, debt: 0 }
    }

    /// Learns from a puzzle, and gives the chance with which it should be kept.
    pub fn weigh(&mut self, puzzle: &Cues) -> f64 {
        if puzzle.has_giveaway {
            return CHANCE_OF_GIVEAWAY;
        }
        let mut chance = 1.0;
        for cue in &puzzle.cues {
            let counts = self.counts.entry(cue.key).or_insert_with(|| vec![0; cue.value_count]);
            let rarest = counts.iter().copied().min().unwrap_or(0);
            chance *= (f64::from(rarest) + PRIOR) / (f64::from(counts[cue.value]) + PRIOR);
            counts[cue.value] += 1;
        }
        // The parts of an answer go together, so much the same unevenness is counted for each.
        if puzzle.has_several_parts { chance.sqrt() } else { chance }
    }

    /// Whether to keep a puzzle with this chance. `luck` is a hash of it, which stands for a random number.
    pub fn admit(&mut self, chance: f64, luck: u64) -> bool {
        // A run of bad luck changes nothing. Past that, every chance grows until enough are kept.
        let doublings = 4 * self.debt.saturating_sub(2 * self.effort) / self.effort.max(1);
        let is_kept = match 1_u64.checked_shl(doublings) {
            Some(factor) => luck as f64 <= chance * factor as f64 * u64::MAX as f64,
            None => true,
        };
        self.debt = if is_kept { self.debt.saturating_sub(self.effort) } else { self.debt + 1 };
        is_kept
    }
}
