//! A new puzzle, made to the page's few settings.

use parlor::diagnostic::Diagnostic;
use parlor::generate::{FamilyOptions, Generator, Request};
use parlor::{Engine, Level};
use serde::Deserialize;

use super::Reply;
use super::draft::Draft;

/// Each is a bounded search of its own.
const MAX_ATTEMPTS: u64 = 20;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Order {
    /// `parlor`, `haunted`, `code` or a scene's name.
    family: String,
    /// Statements on a box, cells on a side, places in a code, or speakers.
    size: usize,
    difficulty: Option<String>,
    #[cfg_attr(test, ts(type = "number"))]
    seed: u64,
}

pub(super) fn generate(engine: &Engine, Order { family, size, difficulty, seed }: Order) -> Reply<Draft> {
    let difficulty = Level::ALL.into_iter().find(|level| difficulty.as_deref() == Some(level.name()));
    let mut options = FamilyOptions::named(&family);
    options.set_size(size);
    let request = Request::new(options).seed(seed).difficulty(difficulty);
    let generator = Generator::new(engine, request)
        .map_err(|errors| errors.iter().map(|error| error.diagnostic(str::to_owned)).collect::<Vec<_>>())?;
    if let Some(obstacle) = generator.obstacle() {
        return Err(vec![obstacle]);
    }
    let made = (0..MAX_ATTEMPTS).find_map(|number| generator.puzzle(number).ok()).ok_or_else(|| {
        let error = Diagnostic::error("cannot-generate", "no puzzle of this size and difficulty was found");
        vec![error.help("choose another size or difficulty")]
    })?;
    Draft::of(engine, &made.puzzle)
}
