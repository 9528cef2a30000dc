//! A maze's lines of sight.

use parlor::{Maze, SightStep};
use serde::Serialize;

use super::Reply;
use super::draft::MazeDraft;

/// A step between the middles of two cells, each as row and column. The edge is 0, or one past the last.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Segment {
    from: (u8, u8),
    to: (u8, u8),
    reflected: bool,
}

/// One line for each edge count, in their order.
pub(super) fn lines(draft: &MazeDraft) -> Reply<Vec<Vec<Segment>>> {
    // Totals that do not add up yet are no reason to draw nothing.
    let maze = Maze { totals: [None; 3], ..draft.maze()? };
    let lines = maze.lines_of_sight().map_err(|error| vec![error])?;
    let segment = |step: &SightStep| Segment { from: step.from, to: step.to, reflected: step.is_reflected };
    Ok(lines.iter().map(|steps| steps.iter().map(segment).collect()).collect())
}
