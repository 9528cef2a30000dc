//! Opens the `puzzle_text` of a flat record, which holds a puzzle of any family as plain text.

use super::fields::{Fields, check_written};
use super::keys::{Key, Keys};
use super::{Item, text};
use crate::base::diagnostic::{Diagnostic, Place};

/// Adds the keys of that text to the record's own. Beside another puzzle, it is left as a note of the user's.
pub(crate) fn unpack(fields: &mut Fields, keys: &Keys) -> Result<(), Diagnostic> {
    let Some(node) = fields.filled(Key::PUZZLE_TEXT).next() else { return Ok(()) };
    if fields.values.iter().any(|&((key, _), _)| key.is_body() && key != Key::PUZZLE_TEXT && fields.has(key)) {
        return Ok(());
    }
    fields.single(Key::PUZZLE_TEXT)?;
    check_written(node, Key::PUZZLE_TEXT.name)?;
    // Its lines are not those of the file, so messages count them from its own start.
    let name = format!("{} ({})", node.place, Key::PUZZLE_TEXT.name);
    let start = Place { file: Some(name.into()), ..Place::default() };
    let mut puzzles = text::Puzzles::new(node.as_str().unwrap_or_default().to_owned(), start, keys.clone());
    let inner = match (puzzles.next(), puzzles.next()) {
        (Some(Item::Fields(inner)), None) => inner,
        (Some(Item::Broken(error)), _) => return Err(error),
        _ => {
            let error = Diagnostic::error("record", "`puzzle_text` must hold one puzzle, as a text file would");
            return Err(error.at(&node.place).help("give each puzzle a record of its own"));
        }
    };
    fields.values.retain(|&((key, _), _)| key != Key::PUZZLE_TEXT);
    fields.values.extend(inner.values);
    fields.unknown_keys.extend(inner.unknown_keys);
    fields.notes_on_speakers.extend(inner.notes_on_speakers);
    fields.account.understood.extend(inner.account.understood);
    fields.account.set_aside.extend(inner.account.set_aside);
    fields.diagnostics.extend(inner.diagnostics);
    fields.stopped_by = fields.stopped_by.take().or(inner.stopped_by);
    Ok(())
}
