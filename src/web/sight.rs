//! A maze's lines of sight, as the rules trace them.

use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::Reply;
use super::draft::MazeDraft;
use crate::family::maze::Maze;
use crate::rules::geometry::{Heading, Seen, Square, Viewer};
use crate::rules::mirrors::Sight;

/// A step between the middles of two cells, each as row and column. The edge is 0, or one past the last.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(super) struct Segment {
    from: [u8; 2],
    to: [u8; 2],
    reflected: bool,
}

/// One line for each edge count, in their order.
pub(super) fn lines(draft: &MazeDraft) -> Reply<Vec<Vec<Segment>>> {
    // Totals that do not add up yet are no reason to draw nothing.
    let maze = Maze { totals: [None; 3], ..draft.maze()? };
    let (_, _, sights, ..) = maze.facts().map_err(|error| vec![error])?.run_with_hasher::<FxBuildHasher>();
    let line = |viewer: Viewer| {
        let own = sights.iter().filter(|sight| sight.0 == viewer);
        let mut segments: Vec<_> = own.map(|&Sight(_, cell, heading, seen)| segment(cell, heading, seen)).collect();
        segments.sort_unstable();
        segments
    };
    Ok(Viewer::around(maze.width as u8, (maze.cells.len() / maze.width) as u8).map(line).collect())
}

fn segment(cell: Square, heading: Heading, seen: Seen) -> Segment {
    let before = cell.step(match heading {
        Heading::Up => Heading::Down,
        Heading::Down => Heading::Up,
        Heading::Left => Heading::Right,
        Heading::Right => Heading::Left,
    });
    Segment { from: [before.row, before.column], to: [cell.row, cell.column], reflected: seen == Seen::Reflected }
}
