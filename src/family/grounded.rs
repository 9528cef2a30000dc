//! What grounding a puzzle gives: all that solving and the tools know of it.

use super::Legend;
use super::question::Question;
use crate::base::diagnostic::Diagnostic;
use crate::logic::program::{Builder, Label, Literal, Program, Wiring};
use crate::solve::Found;

/// A program, with the words that reports need to speak of it.
pub(crate) struct Grounded {
    pub program: Program,
    pub legend: Box<dyn Legend>,
    /// Pairs of literals that the puzzle's text may equally mean. Where a pair can differ, the puzzle is refused.
    pub rivals: Vec<Rivals>,
    /// The refusals of sentences that were not read, and could only remove worlds. They stand unless the reply is settled.
    pub provisos: Vec<Diagnostic>,
    /// Notes and warnings that do not stop the puzzle being solved.
    pub diagnostics: Vec<Diagnostic>,
    /// What a story asks. Other puzzles ask only for their answer.
    pub question: Option<Question>,
}

impl Grounded {
    /// One with no question, and nothing in doubt or to note.
    pub fn new(program: Program, legend: Box<dyn Legend>) -> Self {
        Self { program, legend, rivals: Vec::new(), provisos: Vec::new(), diagnostics: Vec::new(), question: None }
    }
}

/// Adds to the program each claim that a family's rules require, in the order of the labels.
pub(super) fn require<Name: Copy + Ord + std::hash::Hash>(
    required: impl IntoIterator<Item = (Label, Name)>,
    mut wiring: Wiring<Name>,
    builder: &mut Builder,
) {
    let mut required: Vec<_> = required.into_iter().collect();
    required.sort_unstable();
    required.dedup();
    for (label, claim) in required {
        let holds = wiring.literal(claim, builder);
        builder.require(label, holds);
    }
}

/// Two readings of one statement, and what to say if they disagree in some candidate world.
pub(crate) struct Rivals {
    /// Holds in the candidate worlds where they disagree.
    pub differ: Literal,
    /// Only the consistent worlds count, and not every candidate.
    pub is_for_consistent: bool,
    pub refusal: Diagnostic,
}

/// The worlds of a puzzle that its family had cached, so that it was not grounded.
pub(crate) struct Cached {
    pub found: Found,
    /// As much of the program as is needed to pick a likely answer. Present only when there are several answers.
    pub frame: Option<Program>,
    /// The notes that grounding would give.
    pub diagnostics: Vec<Diagnostic>,
    pub puzzle: Box<dyn Ungrounded>,
}

/// A puzzle that is grounded only if some tool needs its program.
pub(crate) trait Ungrounded: Send + Sync {
    fn legend(&self) -> &dyn Legend;

    fn ground(&self) -> Option<Grounded>;
}
