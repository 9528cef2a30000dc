//! The Parlor, or a game like it: boxes that are the same in every puzzle, with statements on them.

mod read;
mod statements;
mod text;

use std::sync::Arc;

use serde_json::Value;

use super::{Dialogue, house_rules, write};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::base::hash::StableHasher;
use crate::base::yaml::Node;
use crate::family::generate::Written;
use crate::family::speech::Speech;
use crate::family::{Body, Cached, Context, Family, Grounded, Holding, Legend, Puzzle, SensitiveWords, Ungrounded};
use crate::input::Options;
use crate::input::fields::Fields;
use crate::input::keys::Keys;
use crate::language::phrasebook::{Open, Phrasebook};
use crate::language::phrasebooks::PARLOR;
use crate::logic::facts::Trace;

/// The family of [`Body::Boxes`].
pub(crate) struct Boxes;

impl Boxes {
    fn dialogue(&self, puzzle: &Puzzle, context: Context) -> Result<Dialogue, Vec<Diagnostic>> {
        let boxes = self.row(&puzzle.body).unwrap_or_default();
        let dialogue = Dialogue::of_boxes(context.phrasebooks.built_in(PARLOR), boxes)?;
        Ok(dialogue.under_rules(puzzle.body.house_rules(), context)?.assuming(context.assumed))
    }
}

impl Family for Boxes {
    fn name<'a>(&self, _: &'a Puzzle, _: Context<'a>) -> &'a str {
        PARLOR
    }

    fn keys_in_words(&self, options: &Options) -> String {
        options.boxes.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
    }

    fn holds(&self, fields: &Fields, _: &Options) -> Holding {
        if fields.has_sentences() {
            Holding::Yes
        } else if fields.values.iter().any(|&((key, _), _)| read::is_box(key)) {
            Holding::Perhaps
        } else {
            Holding::No
        }
    }

    fn read(&self, fields: &mut Fields, keys: &Keys) -> Result<Body, Diagnostic> {
        read::check_notes(fields, keys)?;
        read::check_restated_rules(fields, keys)?;
        let mut boxes = Vec::with_capacity(keys.options.boxes.len());
        for index in 0..keys.options.boxes.len() {
            boxes.push(read::take_box(fields, index, keys)?);
        }
        Ok(Body::Boxes(boxes))
    }

    fn read_answer(&self, node: &Node, keys: &Keys) -> Result<Value, Diagnostic> {
        read::answer(node, keys)
    }

    fn check_settings(&self, context: Context) -> Vec<Diagnostic> {
        let books = context.phrasebooks.extended().filter(|(name, _)| *name == PARLOR);
        books.flat_map(|(_, book)| house_rules::check(book, context)).collect()
    }

    fn reads_assumptions(&self) -> bool {
        true
    }

    fn ground(
        &self,
        puzzle: &Puzzle,
        context: Context,
        trace: Option<&mut Trace>,
    ) -> Result<Grounded, Vec<Diagnostic>> {
        let dialogue = Dialogue { is_terse: context.is_terse, ..self.dialogue(puzzle, context)? };
        let chosen = context.chosen_readings(&dialogue.book);
        dialogue.ground_traced(&chosen, trace)
    }

    fn cached(&self, puzzle: &Puzzle, context: Context) -> Option<Cached> {
        // What is cached holds the project's rules.
        if puzzle.body.house_rules().is_some() {
            return None;
        }
        let mut dialogue = self.dialogue(puzzle, context).ok()?;
        let chosen = context.chosen_readings(&dialogue.book);
        let recalled = context.caches.masks.recall(&mut dialogue, &chosen)?;
        Some(Cached {
            found: recalled.found,
            frame: recalled.frame,
            diagnostics: recalled.note.into_iter().collect(),
            puzzle: Box::new(UngroundedBoxes { dialogue, chosen }),
        })
    }

    fn speech(&self, puzzle: &Puzzle, context: Context) -> Option<Box<dyn Speech>> {
        Some(self.dialogue(puzzle, context).ok()?.into_speech(context))
    }

    /// Every speaker of the scene says the sentence twice.
    fn ground_example(&self, book: &Arc<Phrasebook>, sentence: &str) -> Option<Result<Grounded, Vec<Diagnostic>>> {
        if book.scene.as_ref()?.cast.is_empty() {
            return None;
        }
        let boxes = vec![vec![Text::new(sentence); 2]; book.lexicon.cast.len()];
        Some(Dialogue::of_boxes(book, &boxes).and_then(|dialogue| dialogue.ground(&[])))
    }

    fn write(&self, body: &Body, _: &dyn Legend, context: Context) -> Written {
        write::boxes(self.row(body).unwrap_or_default(), context.phrasebooks)
    }

    fn is_quick(&self) -> bool {
        true
    }

    fn hash_wording(&self, body: &Body, hasher: &mut StableHasher) {
        for statements in self.row(body).unwrap_or_default() {
            for statement in statements {
                hasher.words(&statement.text);
                hasher.bytes(b".");
            }
            hasher.bytes(b"\n");
        }
    }

    fn sensitive_words(&self, puzzle: &Puzzle, context: Context) -> Vec<SensitiveWords> {
        let Ok(dialogue) = self.dialogue(puzzle, context) else { return Vec::new() };
        dialogue.sensitive_words(context)
    }

    fn row<'a>(&self, body: &'a Body) -> Option<&'a [Vec<Text>]> {
        if let Body::Boxes(boxes) | Body::BoxesWithRules { boxes, .. } = body { Some(boxes) } else { None }
    }

    fn row_mut<'a>(&self, body: &'a mut Body) -> Option<&'a mut [Vec<Text>]> {
        if let Body::Boxes(boxes) | Body::BoxesWithRules { boxes, .. } = body { Some(boxes) } else { None }
    }

    fn swaps(&self, context: Context) -> Vec<Vec<String>> {
        let book = context.phrasebooks.built_in(PARLOR);
        let mut groups = vec![context.phrasebooks.boxes().to_vec()];
        for kind in [Open::Trait, Open::Hidden] {
            groups.push(book.scene.iter().flat_map(|scene| scene.words_of(kind)).cloned().collect());
        }
        for group in &book.words.swaps {
            groups.push(group.iter().map(|words| book.themed(words)).collect());
        }
        groups
    }
}

/// A puzzle whose worlds came from the mask cache.
struct UngroundedBoxes {
    dialogue: Dialogue,
    /// The value of each named reading.
    chosen: Vec<u8>,
}

impl Ungrounded for UngroundedBoxes {
    fn legend(&self) -> &dyn Legend {
        &self.dialogue
    }

    fn ground(&self) -> Option<Grounded> {
        self.dialogue.clone().ground(&self.chosen).ok()
    }
}
