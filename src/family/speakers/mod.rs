//! Puzzles in which speakers make statements: the Parlor, and every scene.

mod asks;
mod facts;
pub(super) mod generate;
mod ground;
mod layout;
mod legend;
pub(crate) mod mask_cache;
mod parsed;
mod pronouns;
mod reference;
mod silence;
mod size;
mod speech;
mod story;
mod trace;
pub(super) mod write;

use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Text};
use crate::language::phrasebook::Phrasebook;
pub(crate) use legend::Dialogue;

/// The most statements that one speaker makes.
const MAX_STATEMENTS: usize = 16;
const MAX_SPEAKERS: usize = 256;

impl Dialogue {
    /// The scene's own cast, each with its statements.
    pub fn of_boxes(book: &Arc<Phrasebook>, boxes: &[Vec<Text>]) -> Result<Self, Vec<Diagnostic>> {
        let mut dialogue = Self::new(book, None);
        if boxes.len() != dialogue.cast().len() {
            let message =
                format!("this puzzle has {} speakers, but its scene has: {}", boxes.len(), dialogue.cast().join(", "));
            return Err(vec![Diagnostic::error("cast", message)]);
        }
        dialogue.statements = boxes
            .iter()
            .enumerate()
            .flat_map(|(speaker, texts)| texts.iter().map(move |text| (speaker, text.clone())))
            .collect();
        Ok(dialogue)
    }
}
