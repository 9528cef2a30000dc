//! Writes a generated maze, which has every count and no given monster.

use super::{Cell, Maze};
use crate::family::Legend;
use crate::family::generate::{Field, Written};

/// In a game id, the letters `a` to `z` stand for runs of 1 to 26 cells without a mirror.
const LONGEST_RUN: usize = 26;

pub(super) fn maze(maze: &Maze, legend: &dyn Legend) -> Written {
    let picture = legend.picture(&[]).unwrap_or_default();
    Written {
        content: vec![Field::new("undead", game_id(maze))],
        lines: picture.lines().map(str::to_owned).collect(),
        ..Written::default()
    }
}

/// The maze as the game Undead writes it.
pub(super) fn game_id(maze: &Maze) -> String {
    let mut grid = String::new();
    for run in maze.cells.chunk_by(|first, second| first == second) {
        match run[0] {
            Cell::Rising => grid += &"R".repeat(run.len()),
            Cell::Falling => grid += &"L".repeat(run.len()),
            _ => grid.extend(run.chunks(LONGEST_RUN).map(|part| char::from(b'a' + part.len() as u8 - 1))),
        }
    }
    let listed = |counts: &[Option<u32>]| counts.iter().flatten().map(u32::to_string).collect::<Vec<_>>().join(",");
    format!("{}x{}:{},{grid},{}", maze.width, maze.height(), listed(&maze.totals), listed(&maze.counts))
}
