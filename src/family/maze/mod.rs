//! Haunted mirror mazes.

pub(super) mod generate;
mod ground;
mod legend;
mod read;
mod sight;
mod trace;
mod write;

use serde_json::Value;

use self::read::{GAME_ID, GRID, asp, drawing, game_id};
pub use self::sight::SightStep;
use super::generate::Written;
use super::{Body, Context, Family, Grounded, Holding, Legend, Puzzle};
use crate::base::diagnostic::{Diagnostic, Place};
use crate::base::hash::StableHasher;
use crate::base::yaml::Node;
use crate::input::Options;
use crate::input::fields::Fields;
use crate::input::keys::Keys;
use crate::logic::facts::Trace;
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

/// The family of [`Body::Maze`].
pub(super) struct Mazes;

fn maze_of(body: &Body) -> &Maze {
    let Body::Maze(maze) = body else { unreachable!("a family is given only its own puzzles") };
    maze
}

impl Family for Mazes {
    fn name<'a>(&self, _: &'a Puzzle, _: Context<'a>) -> &'a str {
        "haunted"
    }

    fn keys_in_words(&self, _: &Options) -> String {
        "`undead` or `grid`".into()
    }

    fn holds(&self, fields: &Fields, _: &Options) -> Holding {
        if fields.has(GAME_ID) || (!fields.has_sentences() && fields.has(GRID)) { Holding::Yes } else { Holding::No }
    }

    fn read(&self, fields: &mut Fields, _: &Keys) -> Result<Body, Diagnostic> {
        let maze = match fields.text(GAME_ID)? {
            Some(id) => game_id::read(&id)?,
            None => drawing::read(fields)?,
        };
        Ok(Body::Maze(maze))
    }

    fn read_answer(&self, node: &Node, _: &Keys) -> Result<Value, Diagnostic> {
        Ok(drawing::answer(node)?.into())
    }

    fn read_file(&self, text: &str, file: &Place) -> Result<Option<Puzzle>, Diagnostic> {
        let Some(maze) = asp::read(text, file)? else { return Ok(None) };
        Ok(Some(Puzzle { place: maze.place.clone(), ..Puzzle::new(Body::Maze(maze)) }))
    }

    fn ground(&self, puzzle: &Puzzle, _: Context, trace: Option<&mut Trace>) -> Result<Grounded, Vec<Diagnostic>> {
        maze_of(&puzzle.body).ground_traced(trace)
    }

    fn write(&self, body: &Body, legend: &dyn Legend, _: Context) -> Written {
        write::maze(maze_of(body), legend)
    }

    fn equivalent_forms(&self, body: &Body) -> Vec<Vec<u64>> {
        generate::equivalent_forms(maze_of(body))
    }

    fn draws_answers(&self) -> bool {
        true
    }

    fn hash_wording(&self, body: &Body, hasher: &mut StableHasher) {
        let maze = maze_of(body);
        hasher.numbers(maze.cells.iter().map(|&cell| cell as u64));
        hasher.numbers([maze.width as u64]);
        hasher.counts(maze.totals.iter().chain(&maze.counts).copied());
    }
}
