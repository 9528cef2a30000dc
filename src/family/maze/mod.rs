//! Haunted mirror mazes.

pub(super) mod generate;
mod ground;
mod legend;
mod trace;
pub(super) mod write;

use crate::base::diagnostic::Place;
use crate::rules::geometry::Monster;

/// A grid of mirrors and hidden monsters, with the counts seen from its edges.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    /// Where the maze starts.
    pub place: Place,
    /// The number of columns.
    pub width: usize,
    /// The cells, in reading order.
    pub cells: Vec<Cell>,
    /// How many ghosts, vampires and zombies there are, where the puzzle says.
    pub totals: [Option<u32>; 3],
    /// The counts seen from the edges, clockwise from the top-left corner, where the puzzle says.
    pub counts: Vec<Option<u32>>,
}

/// What a maze shows in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// A monster to be found.
    Unknown,
    /// The mirror `/`.
    Rising,
    /// The mirror `\`.
    Falling,
    /// A given ghost.
    Ghost,
    /// A given vampire.
    Vampire,
    /// A given zombie.
    Zombie,
}

impl Cell {
    fn given(self) -> Option<Monster> {
        match self {
            Self::Ghost => Some(Monster::Ghost),
            Self::Vampire => Some(Monster::Vampire),
            Self::Zombie => Some(Monster::Zombie),
            Self::Unknown | Self::Rising | Self::Falling => None,
        }
    }
}
