//! A maze's lines of sight, as the rules trace them, for a front end to draw.

use super::Maze;
use crate::base::diagnostic::Diagnostic;
use crate::rules::geometry::{Heading, Seen, Viewer};
use crate::rules::mirrors::Sight;

/// A step of a line of sight, between the middles of two cells.
///
/// Each is a row and a column from 1. The edge is 0, or one past the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct SightStep {
    /// The cell that it leaves.
    pub from: (u8, u8),
    /// The cell that it enters.
    pub to: (u8, u8),
    /// Whether the line has met a mirror by then.
    pub is_reflected: bool,
}

impl Maze {
    /// For each of [`Maze::counts`], the steps of its line of sight, sorted by their cells.
    pub fn lines_of_sight(&self) -> Result<Vec<Vec<SightStep>>, Diagnostic> {
        let (_, _, sights, ..) = self.facts()?.run();
        let mut lines = Vec::new();
        for viewer in Viewer::around(self.width as u8, self.height() as u8) {
            let mut steps: Vec<_> = sights.iter().filter(|sight| sight.0 == viewer).map(step).collect();
            steps.sort_unstable();
            lines.push(steps);
        }
        Ok(lines)
    }
}

fn step(&Sight(_, to, heading, seen): &Sight) -> SightStep {
    let back = match heading {
        Heading::Up => Heading::Down,
        Heading::Down => Heading::Up,
        Heading::Left => Heading::Right,
        Heading::Right => Heading::Left,
    };
    let from = to.step(back);
    SightStep { from: (from.row, from.column), to: (to.row, to.column), is_reflected: seen == Seen::Reflected }
}
