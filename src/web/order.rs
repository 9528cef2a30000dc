//! A new puzzle, made to the page's few settings.

use serde::Deserialize;

use super::Reply;
use super::draft::Draft;
use crate::base::diagnostic::Diagnostic;
use crate::engine::Engine;
use crate::report::generated::request_errors;
use crate::tools::explain::Level;
use crate::tools::generate::{FamilyOptions, Generator, Request};

/// Each is a bounded search of its own.
const MAX_ATTEMPTS: u64 = 20;

#[derive(Deserialize)]
pub(super) struct Order {
    /// `parlor`, `haunted`, `code` or a scene's name.
    family: String,
    /// Statements on a box, cells on a side, places in a code, or speakers.
    size: usize,
    difficulty: Option<String>,
    seed: u64,
}

pub(super) fn generate(engine: &Engine, Order { family, size, difficulty, seed }: Order) -> Reply<Draft> {
    let mut levels = [Level::Easy, Level::Medium, Level::Hard].into_iter();
    let difficulty = levels.find(|level| difficulty.as_deref() == Some(level.name()));
    let mut options = FamilyOptions::named(&family);
    options.set_size(size);
    let request = Request::new(options).seed(seed).difficulty(difficulty);
    let generator = Generator::new(engine, request).map_err(|errors| request_errors(&errors))?;
    generator.obstacle().map_or(Ok(()), |obstacle| Err(vec![obstacle]))?;
    let made = (0..MAX_ATTEMPTS).find_map(|number| generator.puzzle(number).ok()).ok_or_else(|| {
        let error = Diagnostic::error("cannot-generate", "no puzzle of this size and difficulty was found");
        vec![error.help("choose another size or difficulty")]
    })?;
    Ok(Draft::of(engine, &made.puzzle))
}
