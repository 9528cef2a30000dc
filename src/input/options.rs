//! What the user's settings tell the readers.

use crate::language::setup::{Setup, Theme};

/// The words that a reader looks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// The names of the boxes, left to right.
    pub boxes: Vec<String>,
    /// What a box is called.
    pub container: String,
    /// Whether a scene is chosen, so that plain text is a story.
    pub stories: bool,
    /// The user's own keys or column headings, each with the key that it stands for.
    pub columns: Vec<(String, String)>,
}

impl Default for Options {
    fn default() -> Self {
        let boxes = ["blue", "white", "black"].map(String::from).into();
        Self { boxes, container: "box".into(), stories: false, columns: Vec::new() }
    }
}

impl Options {
    /// The options that suit an engine's theme and scene.
    pub fn for_setup(setup: &Setup) -> Self {
        Self { stories: setup.scene.is_some(), ..Self::themed(setup.theme.as_ref()) }
    }

    pub(crate) fn themed(theme: Option<&Theme>) -> Self {
        theme.map_or_else(Self::default, |theme| Self {
            boxes: theme.boxes.clone(),
            container: theme.container.clone(),
            ..Self::default()
        })
    }
}
