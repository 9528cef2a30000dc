//! What can be asked of generated boxes and stories.

use std::ops::RangeInclusive;

use crate::base::diagnostic::Text;
use crate::language::phrasebooks::PARLOR;

/// The boxes or stories to make. The default is the Parlor, with one statement on each box.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SpeakerOptions {
    /// `parlor`, or the name of a scene that stories can be told in.
    pub scene: String,
    /// How many statements each speaker makes. Only a box may have none.
    pub statements: RangeInclusive<usize>,
    /// Where the statements come from.
    pub source: StatementSource,
    /// Speakers, by name, with the statements that they must make and no others. A name may come several times.
    pub fixed: Vec<(String, Vec<Text>)>,
    /// The speaker who must be the answer, such as the box with the gems. By default each is as often.
    pub answer: Option<String>,
    /// Tags that some statement of each puzzle must have.
    pub required_tags: Vec<String>,
    /// Tags that no drawn statement may have.
    pub avoided_tags: Vec<String>,
    /// The size of the cast, for a scene that has none of its own. The default is 3.
    pub people: Option<usize>,
}

/// Where the statements of generated puzzles come from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StatementSource {
    /// Sentences written at random from the phrasebook, the user's phrases included.
    Phrasebook,
    /// Every sentence that the user's own phrases can make.
    OwnPhrases,
    /// These statements, as they are written.
    List(Vec<Text>),
}

impl SpeakerOptions {
    /// The most statements that a speaker can make.
    pub const MAX_STATEMENTS: usize = crate::family::speakers::MAX_STATEMENTS;

    /// The usual options for a scene.
    pub fn for_scene(scene: &str) -> Self {
        Self {
            scene: scene.to_owned(),
            statements: 1..=1,
            source: StatementSource::Phrasebook,
            fixed: Vec::new(),
            answer: None,
            required_tags: Vec::new(),
            avoided_tags: Vec::new(),
            people: None,
        }
    }

    /// Whether the puzzles are boxes, and not stories.
    pub fn makes_boxes(&self) -> bool {
        self.scene == PARLOR
    }

    pub(in crate::family) fn set_size(&mut self, size: usize) {
        if self.makes_boxes() {
            self.statements = size..=size;
        } else {
            self.people = Some(size);
        }
    }
}

impl Default for SpeakerOptions {
    fn default() -> Self {
        Self::for_scene(PARLOR)
    }
}
