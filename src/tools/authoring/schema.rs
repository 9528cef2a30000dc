//! The JSON Schema of phrasebook and scene files, for editors.

use crate::base::sorting::CompactSort;
use crate::engine::Engine;

/// What a phrasebook or scene file may hold. It serializes as a JSON Schema of draft 7.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Schema {
    /// The kinds of phrase, sorted. They are offered and not required, since a file may declare its own.
    pub kinds: Vec<String>,
}

/// The schema of files that add to the engine's phrasebook.
///
/// ```
/// # let engine = parlor::Engine::load(&parlor::Setup::default()).unwrap();
/// let json = serde_json::to_string_pretty(&parlor::authoring::schema(&engine)).unwrap();
/// assert!(json.contains("same_as"));
/// ```
pub fn schema(engine: &Engine) -> Schema {
    let mut kinds: Vec<_> = engine.phrasebook().kinds.iter().map(|kind| kind.name.clone()).collect();
    kinds.compact_sort();
    Schema { kinds }
}
