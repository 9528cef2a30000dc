//! The list of families. This is the only place outside a family's own folder that names it.

pub(crate) mod generate;

use super::Family;
use super::code::{Lock, Locks};
#[cfg(test)]
use super::coins::{Coins, Tosses};
use super::maze::{Maze, Mazes};
use super::speakers::mask_cache::MaskCache;
use super::speakers::{Boxes, Stories};
use crate::base::diagnostic::Text;
use crate::input::Options;
use crate::input::keys::Keys;
use crate::input::syntax::Syntax;

/// Every family, in the order that messages list them.
pub(crate) const FAMILIES: &[&dyn Family] = &[
    &Boxes,
    &Mazes,
    &Locks,
    &Stories,
    #[cfg(test)]
    &Coins,
];

/// What a puzzle says.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Body {
    /// The statements on each box, left to right and top to bottom.
    Boxes(Vec<Vec<Text>>),
    /// A story that a scene's phrases read.
    Story {
        /// The scene's name; none for the scene that the engine was set up with.
        scene: Option<Text>,
        /// The story, a line at a time.
        lines: Vec<Text>,
    },
    /// A Haunted mirror maze.
    Maze(Maze),
    /// A code to crack.
    Lock(Lock),
    /// A puzzle of the family that the tests add.
    #[cfg(test)]
    Coins(Tosses),
}

impl Body {
    pub(crate) fn family(&self) -> &'static dyn Family {
        match self {
            Self::Boxes(_) => &Boxes,
            Self::Story { .. } => &Stories,
            Self::Maze(_) => &Mazes,
            Self::Lock(_) => &Locks,
            #[cfg(test)]
            Self::Coins(_) => &Coins,
        }
    }

    /// What a record holds until its puzzle is read, and for good if that fails.
    pub(crate) fn empty() -> Self {
        Self::Boxes(Vec::new())
    }
}

/// What families keep from one puzzle to the next.
pub(crate) struct Caches {
    pub(super) masks: MaskCache,
}

impl Caches {
    /// Caches of about so many bytes in all. With 0 they keep nothing.
    pub fn new(capacity: usize) -> Self {
        Self { masks: MaskCache::new(capacity) }
    }
}

pub(crate) fn syntaxes() -> Vec<&'static dyn Syntax> {
    FAMILIES.iter().map(|&family| family as &dyn Syntax).collect()
}

/// The keys of every family.
pub(crate) fn keys(options: &Options) -> Keys<'_> {
    Keys::new(options, syntaxes())
}
