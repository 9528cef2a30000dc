//! Proposes Haunted mazes: hides monsters, counts what is seen, and stirs the cells where another answer differs.

use rustc_hash::FxBuildHasher;

use super::Request;
use super::judge::{another_answer, deadline};
use super::rng::Rng;
use crate::base::diagnostic::{Diagnostic, Place};
use crate::engine::puzzle::Body;
use crate::family::maze::{Cell, Maze};
use crate::rules::geometry::{Monster, Viewer};
use crate::rules::mirrors::{Invisible, Sight};
use crate::solve::{Proof, Prover};

/// Past this, mazes with one answer are too rare to find.
const LONGEST_SIDE: usize = 10;
const MAX_STIRS: usize = 150;

pub(super) struct Mazes {
    width: usize,
    height: usize,
    mirrors: usize,
}

impl Mazes {
    pub fn new(request: &Request) -> Result<Self, Diagnostic> {
        let (width, height) = request.size;
        if [width, height].iter().any(|side| !(2..=LONGEST_SIDE).contains(side)) {
            return Err(Diagnostic::error("limit", format!("each side of a generated maze is 2 to {LONGEST_SIDE}")));
        }
        let cells = width * height;
        // A larger maze needs a larger share of mirrors to have one answer.
        let mirrors = request.mirrors.unwrap_or(cells * (35 + cells / 4) / 100);
        if mirrors >= cells {
            let message = format!("a {width}×{height} maze has room for {} mirrors and a monster", cells - 1);
            return Err(Diagnostic::error("usage", message));
        }
        Ok(Self { width, height, mirrors })
    }

    pub fn propose(&self, rng: &mut Rng) -> Option<Body> {
        let count = self.width * self.height;
        let mirror = |rng: &mut Rng| [Cell::Rising, Cell::Falling][rng.below(2)];
        let mut cells: Vec<_> =
            (0..count).map(|at| if at < self.mirrors { mirror(rng) } else { Cell::Unknown }).collect();
        rng.shuffle(&mut cells);
        let mut monsters: Vec<_> = (0..count).map(|_| rng.below(Monster::ALL.len())).collect();
        for _ in 0..MAX_STIRS {
            let (haunted, mirrored): (Vec<_>, Vec<_>) = (0..count).partition(|&at| cells[at] == Cell::Unknown);
            let maze = self.counted(&cells, &monsters)?;
            let mut program = maze.ground().ok()?.program;
            let hidden = haunted.iter().map(|&at| monsters[at] as u16).collect();
            let another = another_answer(&mut program, &hidden);
            let mut prover = Prover::new(&program, deadline());
            let labels: Vec<_> = prover.labels().collect();
            let rival = match prover.ask(&labels, &[another]) {
                Proof::World(rival) => rival,
                Proof::Conflict { .. } => return Some(Body::Maze(maze)),
                Proof::OutOfTime => return None,
            };
            let unsettled: Vec<_> = (0..hidden.len()).filter(|&choice| hidden[choice] != rival[choice]).collect();
            let at = haunted[unsettled[rng.below(unsettled.len())]];
            monsters[at] = rng.below(Monster::ALL.len());
            if !mirrored.is_empty() && rng.below(4) == 0 {
                cells.swap(at, mirrored[rng.below(mirrored.len())]);
            }
        }
        None
    }

    /// The maze whose counts are those of these monsters, along the lines of sight that the rules trace.
    fn counted(&self, cells: &[Cell], monsters: &[usize]) -> Option<Maze> {
        let viewers: Vec<_> = Viewer::around(self.width as u8, self.height as u8).collect();
        let (place, counts) = (Place::default(), vec![None; viewers.len()]);
        let mut maze = Maze { place, width: self.width, cells: cells.to_vec(), totals: [None; 3], counts };
        let (_, invisible, sights, ..) = maze.facts().ok()?.run_with_hasher::<FxBuildHasher>();
        let (mut counts, mut totals) = (vec![0; viewers.len()], [0; 3]);
        for Sight(viewer, square, _, seen) in sights {
            let (row, column) = (usize::from(square.row), usize::from(square.column));
            if (1..=self.height).contains(&row) && (1..=self.width).contains(&column) {
                let at = (row - 1) * self.width + column - 1;
                let shows =
                    cells[at] == Cell::Unknown && !invisible.contains(&Invisible(Monster::ALL[monsters[at]], seen));
                counts[viewers.iter().position(|known| *known == viewer)?] += u32::from(shows);
            }
        }
        (0..cells.len()).filter(|&at| cells[at] == Cell::Unknown).for_each(|at| totals[monsters[at]] += 1);
        (maze.totals, maze.counts) = (totals.map(Some), counts.into_iter().map(Some).collect());
        Some(maze)
    }
}

/// The maze in each of its eight turns and reflections, itself last.
pub(super) fn images(maze: &Maze) -> Vec<Maze> {
    let mut images = vec![flipped(maze)];
    for step in 1..8 {
        let last = &images[step - 1];
        images.push(if step % 2 == 1 { transposed(last) } else { flipped(last) });
    }
    images
}

/// With left and right exchanged.
fn flipped(maze: &Maze) -> Maze {
    let tilted = |cell: &Cell| match cell {
        Cell::Rising => Cell::Falling,
        Cell::Falling => Cell::Rising,
        other => *other,
    };
    let cells = maze.cells.chunks(maze.width).flat_map(|row| row.iter().rev().map(tilted)).collect();
    let mut counts: Vec<_> = maze.counts.iter().rev().copied().collect();
    counts.rotate_right(maze.width);
    Maze { cells, counts, ..maze.clone() }
}

/// With rows and columns exchanged.
fn transposed(maze: &Maze) -> Maze {
    let cells = (0..maze.width).flat_map(|column| maze.cells[column..].iter().step_by(maze.width).copied()).collect();
    let counts = maze.counts.iter().rev().copied().collect();
    Maze { width: maze.cells.len() / maze.width, cells, counts, ..maze.clone() }
}

/// The maze as Undead writes it. A generated maze has every count and no given monster.
pub(super) fn game_id(maze: &Maze) -> String {
    let mut grid = String::new();
    for run in maze.cells.chunk_by(|first, second| first == second) {
        match run[0] {
            Cell::Rising => grid += &"R".repeat(run.len()),
            Cell::Falling => grid += &"L".repeat(run.len()),
            _ => grid.extend(run.chunks(26).map(|part| char::from(b'a' + part.len() as u8 - 1))),
        }
    }
    let numbers = |counts: &[Option<u32>]| counts.iter().flatten().map(u32::to_string).collect::<Vec<_>>().join(",");
    let height = maze.cells.len() / maze.width;
    format!("{}x{height}:{},{grid},{}", maze.width, numbers(&maze.totals), numbers(&maze.counts))
}
