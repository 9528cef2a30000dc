//! Puzzles in which speakers make statements: the Parlor, and every scene.

mod asks;
mod boxes;
mod dialogue;
mod evidence;
mod fact_writer;
mod facts;
pub(super) mod generate;
mod ground;
mod house_rules;
mod legend;
pub(crate) mod mask_cache;
mod mentions;
mod narration;
mod parsed;
mod pronouns;
mod query;
mod reference;
mod scenery;
mod setting;
mod silence;
mod size;
mod speech;
mod stories;
mod story;
mod term_words;
mod topics;
mod trace;
mod write;

use std::sync::Arc;

pub(super) use self::boxes::Boxes;
pub(crate) use self::dialogue::Dialogue;
pub(super) use self::house_rules::RuleCache;
pub(super) use self::stories::Stories;
use crate::base::diagnostic::{Diagnostic, Text};
use crate::family::{Context, SensitiveWords};
use crate::language::phrasebook::Phrasebook;

/// The most statements that one speaker makes.
const MAX_STATEMENTS: usize = 16;
/// The same for a numbered list.
const MAX_NUMBERED: usize = 100;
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
        for (speaker, texts) in dialogue.cast().ids().zip(boxes) {
            dialogue.statements.extend(texts.iter().map(|text| (speaker, text.clone())));
        }
        Ok(dialogue)
    }

    fn sensitive_words(&self, context: Context) -> Vec<SensitiveWords> {
        let chosen = context.chosen_readings(&self.book);
        let mut found = Vec::new();
        for (line, text) in self.statements.iter().map(|(_, text)| text).chain(&self.premises).enumerate() {
            let Ok(parses) = self.read_line(line, &chosen, true) else { continue };
            for (reading, words) in self.book.sensitive_words(&parses[0].tree) {
                let reading = self.book.language.readings[reading].name.clone();
                found.push(SensitiveWords { reading, statement: text.clone(), words });
            }
        }
        found
    }
}
