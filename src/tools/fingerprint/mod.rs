//! A hash that tells when two puzzles have the same logic, whatever their speakers are called and wherever they stand.
//!
//! It uses colour refinement. All speakers start with one colour, and all statements with another. Each pass hashes the
//! puzzle with those colours in place of names, and gives each speaker and statement a new colour from the part that it
//! played. No step looks at a name or a position, so a renamed puzzle has the same hash.

mod gates;
mod tables;

use std::collections::BTreeSet;
use std::num::Wrapping;

use crate::base::hash::mixed;
use crate::base::id::IdVec;
use crate::base::sorting::CompactCollect;
use crate::family::{Grounded, Tie};
use crate::logic::program::{ChoiceId, Program, SpeakerId, StatementId};
use crate::solve::Space;

/// The most candidate worlds whose truth tables are hashed.
const MAX_CANDIDATES: usize = 1 << 17;
/// Each pass sees one statement further along a chain of speakers.
const MAX_PASSES: usize = 16;

/// A sum of hashes, which does not depend on their order.
type Sum = Wrapping<u64>;

/// The same for puzzles whose statements hold in the same candidate worlds, under some renaming of the speakers.
///
/// Where the candidates are too many to list, it is of the grounded constraints, and tells equivalent formulas apart.
pub(crate) fn logic_hash(grounded: &Grounded) -> u64 {
    let program = &grounded.program;
    let cast = Cast::new(program, grounded.legend.ties());
    match Space::of(program).filter(|space| space.candidates <= MAX_CANDIDATES) {
        Some(space) if program.statements.is_empty() => tables::of_clues(program, &space),
        Some(space) => {
            let tables = tables::Tables::new(program, space);
            cast.refine(|colours| tables.pass(&cast, colours))
        }
        None => cast.refine(|colours| gates::pass(&cast, colours)),
    }
}

/// What a renaming moves, and what it leaves.
struct Cast<'p> {
    program: &'p Program,
    ties: IdVec<ChoiceId, Tie>,
    /// Tells a choice from others with the same tie: the gems from a mimic, or a role from a rank.
    kinds: IdVec<ChoiceId, u64>,
    speaker_count: usize,
}

#[derive(Clone)]
struct Colours {
    speakers: IdVec<SpeakerId, Sum>,
    statements: IdVec<StatementId, Sum>,
}

/// What one pass gives.
struct Pass {
    hash: Sum,
    colours: Colours,
}

impl<'p> Cast<'p> {
    fn new(program: &'p Program, mut ties: Vec<Tie>) -> Self {
        ties.resize(program.choices.len(), Tie::None);
        let mut speaker_count = program.statements.iter().map(|said| said.speaker.index() + 1).max().unwrap_or(0);
        let mut kinds = IdVec::default();
        for (index, choice) in program.choices.iter().enumerate() {
            let earlier = ties[..index].iter().filter(|&&other| other == ties[index]).count() as u64;
            let (class, speakers) = match ties[index] {
                Tie::None => (earlier << 2, 0),
                Tie::Picks => (earlier << 2 | 1, choice.values.len()),
                Tie::About(speaker) => (earlier << 2 | 2, speaker.index() + 1),
                Tie::Truth => (3, 0),
            };
            kinds.push(mixed(class, choice.values.len() as u64));
            speaker_count = speaker_count.max(speakers);
        }
        Self { program, ties: ties.into(), kinds, speaker_count }
    }

    fn blank_colours(&self) -> Colours {
        Colours {
            speakers: vec![Wrapping(0); self.speaker_count].into(),
            statements: vec![Wrapping(0); self.program.statements.len()].into(),
        }
    }

    /// The hash of the first pass that tells no more speakers or statements apart than the one before.
    fn refine(&self, pass: impl Fn(&Colours) -> Pass) -> u64 {
        let mut colours = self.blank_colours();
        let mut hash = Wrapping(0);
        for _ in 0..MAX_PASSES {
            let next = pass(&colours);
            hash = next.hash;
            if next.colours.distinct_count() <= colours.distinct_count() {
                break;
            }
            colours = next.colours;
        }
        hash.0
    }
}

impl Colours {
    fn distinct_count(&self) -> usize {
        let distinct = |sums: &[Sum]| sums.iter().copied().compact_collect::<BTreeSet<Sum>>().len();
        distinct(&self.speakers) + distinct(&self.statements)
    }
}

fn mix(first: Sum, second: u64) -> Sum {
    Wrapping(mixed(first.0, second))
}
