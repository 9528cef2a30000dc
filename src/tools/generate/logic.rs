//! The hash of a puzzle's logic.

use std::fmt;

use crate::base::diagnostic::Diagnostic;
use crate::base::hash::StableHasher;
use crate::base::sorting::CompactSort;
use crate::engine::Engine;
use crate::family::Puzzle;
use crate::logic::program::{Atom, Literal, Program};
use crate::tools::lint::logic_hash;

/// A hash of a puzzle's logic, which wording, names and mirroring do not change.
///
/// It is the same on every machine, and is displayed as the `logic` of a generated record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LogicHash(u64);

impl LogicHash {
    /// Fails if the puzzle cannot be read.
    pub fn of(engine: &Engine, puzzle: &Puzzle) -> Result<Self, Vec<Diagnostic>> {
        Ok(Self::of_grounded(puzzle, &engine.ground(puzzle)?.program))
    }

    pub(super) fn of_grounded(puzzle: &Puzzle, program: &Program) -> Self {
        // The least is the same whichever of the forms the puzzle has.
        if let Some(least) = puzzle.body.family().equivalent_forms(&puzzle.body).into_iter().map(hash).min() {
            return Self(least);
        }
        Self(logic_hash(program).unwrap_or_else(|| hash_constraints(program)))
    }
}

impl fmt::Display for LogicHash {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

/// For a puzzle with too many candidate worlds to list: the shape of its constraints, in any order.
fn hash_constraints(program: &Program) -> u64 {
    let mut atom_hashes = Vec::with_capacity(program.atoms.len());
    for atom in &program.atoms {
        let kind = match atom {
            Atom::True | Atom::Doubt(_) => 0,
            Atom::All(_) => 1,
            Atom::AtLeast(bound, _) => 2 + *bound as u64,
            Atom::Takes { choice, value } => hash([choice.index() as u64, *value as u64]),
        };
        atom_hashes.push(hash_unordered(kind, atom.inputs(), &atom_hashes));
    }
    let constraints: Vec<_> = program.constraints.iter().map(|constraint| constraint.holds).collect();
    hash_unordered(0, &constraints, &atom_hashes)
}

/// The hash of a kind of gate and its inputs, whatever their order.
fn hash_unordered(kind: u64, inputs: &[Literal], atom_hashes: &[u64]) -> u64 {
    let mut hashes: Vec<_> =
        inputs.iter().map(|input| atom_hashes[input.atom()] ^ u64::from(input.is_negated())).collect();
    hashes.compact_sort();
    hash([kind].into_iter().chain(hashes))
}

fn hash(numbers: impl IntoIterator<Item = u64>) -> u64 {
    let mut hasher = StableHasher::default();
    hasher.numbers(numbers);
    hasher.finish()
}
