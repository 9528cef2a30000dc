//! The hash of a puzzle's logic, which ignores its wording and tells no puzzle from its mirror image.

use super::maze;
use crate::engine::puzzle::{Body, Puzzle};
use crate::family::maze::Maze;
use crate::logic::program::{Atom, Literal, Program};
use crate::tools::lint::logic_hash;

pub(crate) fn logic_of(puzzle: &Puzzle, program: &Program) -> u64 {
    match &puzzle.body {
        Body::Maze(maze) => maze::images(maze).iter().map(of_maze).min().unwrap_or_default(),
        _ => logic_hash(program).unwrap_or_else(|| of_program(program)),
    }
}

fn of_maze(maze: &Maze) -> u64 {
    let counts = maze.totals.iter().chain(&maze.counts).map(|count| count.map_or(u64::MAX, u64::from));
    hash(maze.cells.iter().map(|&cell| cell as u64).chain([maze.width as u64]).chain(counts))
}

/// For a puzzle with too many candidate worlds to list: the shape of its constraints, in any order.
fn of_program(program: &Program) -> u64 {
    let of_set = |hashes: &[u64], first: u64, literals: &mut dyn Iterator<Item = Literal>| {
        let mut parts: Vec<_> =
            literals.map(|literal| hashes[literal.atom()] ^ u64::from(literal.is_negated())).collect();
        parts.sort_unstable();
        hash([first].into_iter().chain(parts))
    };
    let mut hashes = Vec::with_capacity(program.atoms.len());
    for atom in &program.atoms {
        let kind = match atom {
            Atom::Takes { choice, value } => hash([*choice as u64, *value as u64]),
            Atom::AtLeast(bound, _) => *bound as u64 + 2,
            Atom::All(_) => 1,
            Atom::True | Atom::Doubt(_) => 0,
        };
        hashes.push(of_set(&hashes, kind, &mut atom.inputs().iter().copied()));
    }
    of_set(&hashes, 0, &mut program.constraints.iter().map(|constraint| constraint.holds))
}

/// FNV-1a, since the standard library's hashers promise no stability.
fn hash(numbers: impl IntoIterator<Item = u64>) -> u64 {
    let bytes = numbers.into_iter().flat_map(u64::to_le_bytes);
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}
