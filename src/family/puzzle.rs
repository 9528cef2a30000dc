//! A puzzle as the user wrote it, with the place of every statement and clue.

use super::registry::Body;
use crate::base::diagnostic::{Place, Text};

/// One puzzle, and what its author expects of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// The author's name for it.
    pub id: Option<String>,
    /// Where it starts.
    pub place: Place,
    /// The statements or clues.
    pub body: Body,
    /// The answer that the author expects, in the shape of the JSON `answer`.
    pub answer: Option<serde_json::Value>,
    /// The verdict that the author expects; none means unique.
    pub verdict: Option<Verdict>,
    /// A draft, which `validate` counts and does not check.
    pub skip: bool,
    /// The lints that the author allows for this puzzle.
    pub allow: Vec<String>,
}

impl Puzzle {
    /// A puzzle with no name and no expectations.
    pub fn new(body: Body) -> Self {
        Self { id: None, place: Place::default(), body, answer: None, verdict: None, skip: false, allow: Vec::new() }
    }

    /// See [`Family::row`](super::Family::row).
    pub(crate) fn row(&self) -> Option<&[Vec<Text>]> {
        self.body.family().row(&self.body)
    }
}

/// What logic makes of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It has a world, and all its worlds agree on the answer.
    Unique,
    /// Its worlds disagree on the answer.
    Ambiguous,
    /// It has no world.
    Contradictory,
    /// Some of it could not be read.
    Unreadable,
    /// The time ran out.
    Undecided,
}

impl Verdict {
    /// Every verdict, in the order that summaries use.
    pub const ALL: [Self; 5] = [Self::Unique, Self::Ambiguous, Self::Contradictory, Self::Unreadable, Self::Undecided];

    /// The word that files and reports use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Ambiguous => "ambiguous",
            Self::Contradictory => "contradictory",
            Self::Unreadable => "unreadable",
            Self::Undecided => "undecided",
        }
    }
}
