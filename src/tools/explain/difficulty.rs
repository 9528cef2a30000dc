//! How hard a puzzle is, measured on its proof.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::proof::{Case, Line, Reasoning};
use crate::logic::program::Program;

/// The lowest scores of a medium and of a hard puzzle.
const MEDIUM_FROM: usize = 8;
const HARD_FROM: usize = 18;

/// How hard a puzzle is for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// A few direct steps.
    Easy,
    /// Many direct steps, or a short supposition.
    Medium,
    /// Long or nested suppositions, or a very long proof.
    Hard,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The scores that it has.
    pub(crate) fn scores(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 0..=MEDIUM_FROM - 1,
            Self::Medium => MEDIUM_FROM..=HARD_FROM - 1,
            Self::Hard => HARD_FROM..=usize::MAX,
        }
    }

    /// The word that reports use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// A level, and the measures of the proof that it comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Difficulty {
    /// The score in a word.
    pub level: Level,
    /// `length + width + 2 × suppositions + 3 × depth`, less 1 for each unknown of the answer after the first.
    pub score: usize,
    /// How many times a statement, clue or rule is used. A use that turns on a statement's own truth, or on a pair of
    /// statements, counts for more, and marking the statements under one supposed answer counts once.
    pub length: usize,
    /// The most earlier facts that one of those uses needs.
    pub width: usize,
    /// How many suppositions are made.
    pub suppositions: usize,
    /// How many of them are open at once.
    pub depth: usize,
}

impl Difficulty {
    pub(super) fn of(lines: &[Line], program: &Program) -> Self {
        let mut found = Self { level: Level::Easy, score: 0, length: 0, width: 0, suppositions: 0, depth: 0 };
        found.measure(lines, None, 0);
        // A large maze takes a step for each cell however easy it is.
        let routine = program.shown.len().saturating_sub(1);
        found.score =
            found.length.saturating_sub(routine).max(1) + found.width + 2 * found.suppositions + 3 * found.depth;
        found.level = match found.score {
            ..MEDIUM_FROM => Level::Easy,
            MEDIUM_FROM..HARD_FROM => Level::Medium,
            HARD_FROM.. => Level::Hard,
        };
        found
    }

    /// `within` is the innermost case that the lines are in.
    fn measure(&mut self, lines: &[Line], within: Option<&Case>, depth: usize) {
        self.depth = self.depth.max(depth);
        let mut has_marked = false;
        for line in lines {
            for case in line.cases() {
                self.suppositions += 1;
                self.measure(&case.path.lines, Some(case), depth + 1);
            }
            let Line::Direct(inference) = line else { continue };
            self.length += match inference.reasoning {
                // Taking the one value that is left needs no thought.
                Reasoning::Elimination => continue,
                _ if within.is_some_and(|case| case.settles_at_once(inference)) => {
                    usize::from(!std::mem::replace(&mut has_marked, true))
                }
                Reasoning::SelfReferring | Reasoning::Paired => 2,
                Reasoning::EitherWay => 4,
                _ => 1,
            };
            self.width = self.width.max(inference.givens.len());
        }
    }
}
