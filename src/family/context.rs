//! What a family is given besides the puzzle.

use super::registry::Caches;
use crate::base::diagnostic::Text;
use crate::language::meaning::NamedReading;
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebooks::Phrasebooks;

/// What an engine has loaded and keeps between puzzles.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub phrasebooks: &'a Phrasebooks,
    /// The readings that the user has settled, as names and values. A later one overrides an earlier.
    pub settled: &'a [(String, String)],
    /// Filled under those readings, and valid for no others.
    pub caches: &'a Caches,
    /// Sentences that a player takes to be true, beside all that the puzzle says.
    pub assumed: &'a [Text],
    /// Nobody will read the messages, so a refusal need give only its place.
    pub is_terse: bool,
}

impl Context<'_> {
    /// For each of a phrasebook's named readings, the index of the value in force. Empty when none is settled.
    pub fn chosen_readings(&self, book: &Phrasebook) -> Vec<u8> {
        if self.settled.is_empty() {
            return Vec::new();
        }
        book.language.readings.iter().map(|reading| self.index_in_force(reading) as u8).collect()
    }

    /// The value that the user has given a reading, or else its default.
    pub fn value_in_force<'r>(&self, reading: &'r NamedReading) -> &'r str {
        &reading.values[self.index_in_force(reading)]
    }

    fn index_in_force(&self, reading: &NamedReading) -> usize {
        let settled = self.settled.iter().rfind(|(name, _)| *name == reading.name);
        settled.and_then(|(_, value)| reading.values.iter().position(|known| known == value)).unwrap_or(0)
    }
}
