//! Proposes mazes: hides monsters, counts what is seen, and changes cells until no other answer fits the counts.

mod symmetry;

use std::sync::LazyLock;

use serde::Deserialize;

pub(in crate::family) use self::symmetry::equivalent_forms;
use super::{Cell, Maze};
use crate::base::diagnostic::{Diagnostic, Place};
use crate::base::yaml;
use crate::family::Body;
use crate::family::generate::{Candidate, Candidates, Proposer, RequestError, Rng, repeated};
use crate::rules::geometry::{Monster, Viewer};
use crate::rules::mirrors::{Invisible, Sight};
use crate::solve::{Deadline, Proof, Prover, another_answer};

/// Past this, mazes with one answer are too rare to find.
const MAX_SIDE: usize = 10;
/// How many cells are changed before a maze is given up.
const MAX_CHANGES: usize = 150;
/// One change in so many also moves a mirror, since some layouts of mirrors allow no single answer.
const CHANGES_PER_MIRROR_MOVE: usize = 4;

static WRITING: LazyLock<Writing> =
    LazyLock::new(|| yaml::built_in(include_str!("../../../../phrasebooks/maze-writing.yaml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Writing {
    prompt: String,
}

/// The mazes to make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MazeOptions {
    /// The number of columns, from 2 to 10. The default is 4.
    pub width: usize,
    /// The number of rows, from 2 to 10. The default is 4.
    pub height: usize,
    /// The number of mirrors. By default about two cells in five have one.
    pub mirrors: Option<usize>,
}

impl Default for MazeOptions {
    fn default() -> Self {
        Self { width: 4, height: 4, mirrors: None }
    }
}

pub(in crate::family) fn proposer(options: &MazeOptions, budget: Deadline) -> Result<Box<dyn Proposer>, RequestError> {
    let &MazeOptions { width, height, mirrors } = options;
    if !(2..=MAX_SIDE).contains(&width) || !(2..=MAX_SIDE).contains(&height) {
        return Err(Diagnostic::error("limit", format!("each side of a generated maze is 2 to {MAX_SIDE}")).into());
    }
    let cells = width * height;
    // A larger maze needs a larger share of mirrors to have one answer.
    let usual_percentage = 35 + cells / 4;
    let mirrors = mirrors.unwrap_or(cells * usual_percentage / 100);
    if mirrors >= cells {
        let message = format!("a {width}×{height} maze has room for {} mirrors and a monster", cells - 1);
        return Err(Diagnostic::error("usage", message).into());
    }
    Ok(Box::new(MazeProposer { width, height, mirrors, budget }))
}

struct MazeProposer {
    width: usize,
    height: usize,
    mirrors: usize,
    budget: Deadline,
}

impl Proposer for MazeProposer {
    fn candidates(&self, mut rng: Rng) -> Candidates<'_> {
        repeated(move || {
            let maze = self.propose(&mut rng)?;
            let body = Body::Maze(maze.clone());
            // A maze has no words to change, so its twin is a reflection.
            let twin = move || symmetry::images(&maze).into_iter().find(|image| *image != maze).map(Body::Maze);
            Some(Candidate { body, answer: None, statements: Vec::new(), twin: Box::new(twin) })
        })
    }

    fn question(&self, puzzle: &str, _readings: u64) -> String {
        WRITING.prompt.replace("{puzzle}", puzzle)
    }
}

impl MazeProposer {
    /// A maze with one answer, if one is reached in a bounded number of changes.
    fn propose(&self, rng: &mut Rng) -> Option<Maze> {
        let mut cells = self.random_cells(rng);
        // Each is an index into `Monster::ALL`. A cell with a mirror has one too, in case the mirror moves.
        let mut monsters: Vec<_> = cells.iter().map(|_| rng.below(Monster::ALL.len())).collect();
        for _ in 0..MAX_CHANGES {
            let (monster_cells, mirror_cells): (Vec<_>, Vec<_>) =
                (0..cells.len()).partition(|&index| cells[index] == Cell::Unknown);
            let maze = self.with_counts(&cells, &monsters)?;
            let mut program = maze.ground().ok()?.program;
            let intended = monster_cells.iter().map(|&index| monsters[index] as u16).collect();
            let differs = another_answer(&mut program, &intended);
            let mut prover = Prover::new(&program, self.budget);
            let labels: Vec<_> = prover.labels().collect();
            let rival = match prover.ask(&labels, &[differs]) {
                Proof::World(rival) => rival,
                Proof::Conflict => return Some(maze),
                Proof::OutOfTime => return None,
            };
            let disputed: Vec<_> = intended.ids().filter(|&choice| intended[choice] != rival[choice]).collect();
            let changed = monster_cells[disputed[rng.below(disputed.len())].index()];
            monsters[changed] = rng.below(Monster::ALL.len());
            if !mirror_cells.is_empty() && rng.below(CHANGES_PER_MIRROR_MOVE) == 0 {
                cells.swap(changed, mirror_cells[rng.below(mirror_cells.len())]);
            }
        }
        None
    }

    fn random_cells(&self, rng: &mut Rng) -> Vec<Cell> {
        let mut cells = vec![Cell::Unknown; self.width * self.height];
        for cell in &mut cells[..self.mirrors] {
            *cell = if rng.below(2) == 0 { Cell::Rising } else { Cell::Falling };
        }
        rng.shuffle(&mut cells);
        cells
    }

    /// The maze whose counts are those of these monsters, along the lines of sight that the rules trace.
    fn with_counts(&self, cells: &[Cell], monsters: &[usize]) -> Option<Maze> {
        let viewers: Vec<_> = Viewer::around(self.width as u8, self.height as u8).collect();
        let mut maze = Maze {
            place: Place::default(),
            width: self.width,
            cells: cells.to_vec(),
            totals: [None; 3],
            counts: vec![None; viewers.len()],
        };
        let (_, invisible, sights, ..) = maze.facts().ok()?.run();
        let mut counts = vec![0; viewers.len()];
        for Sight(viewer, square, _, seen) in sights {
            let (row, column) = (usize::from(square.row), usize::from(square.column));
            // A line of sight ends one square outside the grid.
            if !(1..=self.height).contains(&row) || !(1..=self.width).contains(&column) {
                continue;
            }
            let index = (row - 1) * self.width + column - 1;
            if cells[index] == Cell::Unknown && !invisible.contains(&Invisible(Monster::ALL[monsters[index]], seen)) {
                counts[viewers.iter().position(|known| *known == viewer)?] += 1;
            }
        }
        let mut totals = [0; 3];
        for (&cell, &monster) in cells.iter().zip(monsters) {
            if cell == Cell::Unknown {
                totals[monster] += 1;
            }
        }
        maze.totals = totals.map(Some);
        maze.counts = counts.into_iter().map(Some).collect();
        Some(maze)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::family::generate::{Purpose, SEARCH_BUDGET};
    use crate::family::maze::write::game_id;
    use crate::solve::{self, Extent};

    #[test]
    fn every_turn_of_a_maze_has_one_answer_and_the_same_logic() {
        let proposer = MazeProposer { width: 4, height: 3, mirrors: 4, budget: SEARCH_BUDGET };
        let mut rng = Rng::new(0, Purpose::Puzzle, 0);
        let maze = (0..10).find_map(|_| proposer.propose(&mut rng)).unwrap();
        let images = symmetry::images(&maze);
        assert_eq!(images.last(), Some(&maze));
        assert_eq!(images.iter().map(game_id).collect::<BTreeSet<_>>().len(), 8);
        let forms = |maze| BTreeSet::from_iter(equivalent_forms(maze));
        for image in &images {
            let program = image.ground().unwrap().program;
            let found = solve::search(&program, Extent::Worlds(2), SEARCH_BUDGET).unwrap();
            assert_eq!(found.answers().len(), 1);
            assert_eq!(forms(image), forms(&maze));
        }
    }
}
