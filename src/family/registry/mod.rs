//! The list of families. This is the only place outside a family's own folder that names it.

pub(crate) mod generate;

use super::Family;
use super::code::{Lock, Locks};
#[cfg(test)]
use super::coins::{Coins, Tosses};
use super::maze::{Maze, Mazes};
use super::speakers::mask_cache::MaskCache;
use super::speakers::{Boxes, RuleCache, Stories};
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
    /// Boxes under house rules of their own.
    BoxesWithRules {
        /// As in [`Body::Boxes`].
        boxes: Vec<Vec<Text>>,
        /// They replace the project's house rules, or else the Parlor's own rules.
        house_rules: Vec<Text>,
    },
    /// A story under house rules of its own.
    StoryWithRules {
        /// As in [`Body::Story`].
        scene: Option<Text>,
        /// The story, a line at a time.
        lines: Vec<Text>,
        /// They replace the project's house rules, or else the scene's default rules.
        house_rules: Vec<Text>,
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
    /// The house rules that stand on this one puzzle, if it has any of its own.
    pub fn house_rules(&self) -> Option<&[Text]> {
        match self {
            Self::BoxesWithRules { house_rules, .. } | Self::StoryWithRules { house_rules, .. } => Some(house_rules),
            _ => None,
        }
    }

    /// The same puzzle under these house rules. None if its family has no use for them.
    pub(crate) fn with_house_rules(self, house_rules: Vec<Text>) -> Option<Self> {
        match self {
            Self::Boxes(boxes) => Some(Self::BoxesWithRules { boxes, house_rules }),
            Self::Story { scene, lines } => Some(Self::StoryWithRules { scene, lines, house_rules }),
            _ => None,
        }
    }

    pub(crate) fn family(&self) -> &'static dyn Family {
        match self {
            Self::Boxes(_) | Self::BoxesWithRules { .. } => &Boxes,
            Self::Story { .. } | Self::StoryWithRules { .. } => &Stories,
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
    pub(super) house_rules: RuleCache,
}

impl Caches {
    /// Caches of about so many bytes in all. With 0 they keep nothing.
    pub fn new(capacity: usize) -> Self {
        Self { masks: MaskCache::new(capacity), house_rules: RuleCache::new(capacity) }
    }
}

pub(crate) fn syntaxes() -> Vec<&'static dyn Syntax> {
    FAMILIES.iter().map(|&family| family as &dyn Syntax).collect()
}

/// The keys of every family.
pub(crate) fn keys(options: &Options) -> Keys<'_> {
    Keys::new(options, syntaxes())
}
