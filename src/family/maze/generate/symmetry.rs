//! The turns and reflections of a maze, which all have the same logic.

use crate::family::maze::{Cell, Maze};

/// Each turn and reflection of a maze, as a list of numbers to hash.
pub(in crate::family) fn equivalent_forms(maze: &Maze) -> Vec<Vec<u64>> {
    images(maze).iter().map(as_numbers).collect()
}

fn as_numbers(maze: &Maze) -> Vec<u64> {
    let mut numbers: Vec<_> = maze.cells.iter().map(|&cell| cell as u64).collect();
    numbers.push(maze.width as u64);
    numbers.extend(maze.totals.iter().chain(&maze.counts).map(|count| count.map_or(u64::MAX, u64::from)));
    numbers
}

/// The maze in each of its eight turns and reflections, itself last.
pub(super) fn images(maze: &Maze) -> Vec<Maze> {
    let mut images = Vec::new();
    let mut turned = maze.clone();
    // The two reflections together make a quarter turn.
    for _ in 0..4 {
        let reflected = flipped(&turned);
        turned = transposed(&reflected);
        images.extend([reflected, turned.clone()]);
    }
    images
}

/// With left and right exchanged.
fn flipped(maze: &Maze) -> Maze {
    let flip_mirror = |cell: &Cell| match cell {
        Cell::Rising => Cell::Falling,
        Cell::Falling => Cell::Rising,
        other => *other,
    };
    let cells = maze.cells.chunks(maze.width).flat_map(|row| row.iter().rev().map(flip_mirror)).collect();
    // The counts now run the other way round, and those of the top edge must come first again.
    let mut counts: Vec<_> = maze.counts.iter().rev().copied().collect();
    counts.rotate_right(maze.width);
    Maze { cells, counts, ..maze.clone() }
}

/// With rows and columns exchanged.
fn transposed(maze: &Maze) -> Maze {
    let cells = (0..maze.width).flat_map(|column| maze.cells[column..].iter().step_by(maze.width).copied()).collect();
    let counts = maze.counts.iter().rev().copied().collect();
    Maze { width: maze.height(), cells, counts, ..maze.clone() }
}
