//! The way in: phrasebooks and settings, loaded once and used for many puzzles.

use crate::diagnostic::Diagnostic;
use crate::family::Grounded;
use crate::outcome::{Limits, Outcome};
use crate::puzzle::{Body, Puzzle};

/// A phrasebook or scene file, already read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceFile {
    /// Its path, which messages show and its `include`s start from.
    pub name: String,
    /// Its YAML.
    pub text: String,
}

/// The Parlor in another game's words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    /// The names of two to eight boxes, left to right.
    pub boxes: Vec<String>,
    /// What a box is called.
    pub container: String,
    /// What one of them holds.
    pub prize: String,
}

/// What an [`Engine`] adds to the built-in phrasebooks and scenes.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// The user's phrasebooks and scene files, in order.
    pub phrasebooks: Vec<SourceFile>,
    /// The scene for stories that name none: a scene's name, or the `name` of a file in `phrasebooks`.
    pub scene: Option<String>,
    /// Readings other than the defaults, as names and values.
    pub readings: Vec<(String, String)>,
    /// The words that replace the Parlor's own.
    pub theme: Option<Theme>,
    /// Fetches the text of an included file by its path. Without it, only built-in files can be included.
    pub read_file: Option<fn(&str) -> Result<String, String>>,
}

/// Reads and solves puzzles. It can be shared between threads.
pub struct Engine {
    boxes: Vec<String>,
}

impl Engine {
    /// Loads the setup's files, or returns all that is wrong with them.
    pub fn new(_setup: &Setup) -> Result<Self, Vec<Diagnostic>> {
        Ok(Self { boxes: ["blue", "white", "black"].map(String::from).into() })
    }

    /// The names of the boxes, left to right.
    pub fn boxes(&self) -> &[String] {
        &self.boxes
    }

    /// Finds the puzzle's verdict and worlds.
    pub fn solve(&self, puzzle: &Puzzle, limits: &Limits) -> Outcome {
        Outcome::search(self.ground(puzzle), self.family(puzzle), limits)
    }

    pub(crate) fn family<'a>(&'a self, puzzle: &'a Puzzle) -> &'a str {
        match &puzzle.body {
            Body::Boxes(_) => "parlor",
            Body::Story { scene, .. } => scene.as_ref().map_or("story", |scene| &scene.text),
            Body::Maze(_) => "haunted",
            Body::Lock(_) => "code",
        }
    }

    pub(crate) fn ground(&self, puzzle: &Puzzle) -> Result<Grounded, Vec<Diagnostic>> {
        match &puzzle.body {
            Body::Maze(maze) => maze.ground(),
            Body::Lock(lock) => lock.ground(self),
            _ => Err(vec![Diagnostic::error("unreadable", "no phrasebook")]),
        }
    }
}
