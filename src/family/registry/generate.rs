//! Each family's part in generating: its options and its proposer.

pub use crate::family::code::generate::CodeOptions;
use crate::family::generate::{Proposer, ProposerContext, RequestError};
pub use crate::family::maze::generate::MazeOptions;
pub use crate::family::speakers::generate::{SpeakerOptions, StatementSource};
use crate::family::{code, maze, speakers};
use crate::language::phrasebooks::CODE;

/// A family of puzzles, with the options that only it has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FamilyOptions {
    /// Boxes, or a story in some scene.
    Speakers(SpeakerOptions),
    /// Haunted mirror mazes.
    Maze(MazeOptions),
    /// Mastermind codes.
    Code(CodeOptions),
}

impl FamilyOptions {
    /// The usual options for `haunted`, `code`, `parlor` or another scene's name.
    pub fn named(name: &str) -> Self {
        match name {
            "haunted" => Self::Maze(MazeOptions::default()),
            CODE => Self::Code(CodeOptions::default()),
            scene => Self::Speakers(SpeakerOptions::for_scene(scene)),
        }
    }

    /// Sets the family's main measure of size: statements on a box, people in a story, cells on a side of a maze, or
    /// places in a code.
    pub fn set_size(&mut self, size: usize) {
        match self {
            Self::Speakers(options) => options.set_size(size),
            Self::Maze(options) => (options.width, options.height) = (size, size),
            Self::Code(options) => options.places = size,
        }
    }
}

impl From<SpeakerOptions> for FamilyOptions {
    fn from(options: SpeakerOptions) -> Self {
        Self::Speakers(options)
    }
}

impl From<MazeOptions> for FamilyOptions {
    fn from(options: MazeOptions) -> Self {
        Self::Maze(options)
    }
}

impl From<CodeOptions> for FamilyOptions {
    fn from(options: CodeOptions) -> Self {
        Self::Code(options)
    }
}

pub(crate) fn proposer(
    options: &FamilyOptions,
    context: &ProposerContext,
) -> Result<Box<dyn Proposer>, Vec<RequestError>> {
    match options {
        FamilyOptions::Speakers(options) => speakers::generate::proposer(options, context),
        FamilyOptions::Maze(options) => maze::generate::proposer(options, context.budget).map_err(|error| vec![error]),
        FamilyOptions::Code(options) => code::generate::proposer(options, context).map_err(|error| vec![error]),
    }
}
