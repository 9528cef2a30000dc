//! The faults of phrasebook and scene files, and how they are worded.

use crate::base::diagnostic::{Diagnostic, Place, Text, nearest};
use crate::base::sorting::CompactSort;
use crate::base::yaml::fields::{FieldLoader, Problem};
use crate::language::meaning::Mistake;

/// The faults found so far. Loading goes on after each, so that an author sees all of them at once.
#[derive(Default)]
pub(crate) struct Faults(pub Vec<Diagnostic>);

impl FieldLoader for Faults {
    fn report(&mut self, place: &Place, problem: Problem) {
        let message = match problem {
            Problem::NotAMap { what, found } => format!("{what} is written as `key: value` lines, but this is {found}"),
            Problem::NotText { found } => {
                format!("expected text, but YAML reads this as {found}; put it in 'single quotes'")
            }
            Problem::NotAFlag => "expected `true` or `false`".to_owned(),
            Problem::UnknownKey { record, written } => {
                unknown(&format!("key of {}", record.what), written, record.keys.iter().map(|key| key.name))
            }
            Problem::RepeatedKey(key) => {
                format!("`{key}` is given twice; join the two, or start the next entry with `- `")
            }
            Problem::MissingKey(key) => format!("this entry needs `{key}`"),
            Problem::Mangled(diagnostic) => return self.push(diagnostic),
        };
        self.add(place, message);
    }
}

impl Faults {
    pub fn push(&mut self, fault: Diagnostic) {
        self.0.push(fault);
    }

    pub fn add(&mut self, place: &Place, message: impl Into<String>) {
        self.push(Diagnostic::error("phrasebook", message).at(place));
    }

    /// Adds a fault at a byte of a pattern or term.
    pub fn add_within(&mut self, text: &Text, mistake: Mistake) {
        let start = text.text.floor_char_boundary(mistake.offset);
        let end = text.text.ceil_char_boundary(start + 1);
        self.push(Diagnostic::error("phrasebook", mistake.message).pointing(text, start..end, ""));
    }

    /// The result's value. Its error is added as a fault at the place.
    pub fn ok_at<T>(&mut self, place: &Place, result: Result<T, String>) -> Option<T> {
        result.map_err(|message| self.add(place, message)).ok()
    }

    /// The result's value. Its error is added as a fault within the text.
    pub fn ok_within<T>(&mut self, text: &Text, result: Result<T, Mistake>) -> Option<T> {
        result.map_err(|mistake| self.add_within(text, mistake)).ok()
    }

    /// In the order of the files' lines, and each once: a file that is added to two scenes is loaded twice.
    pub fn into_sorted(self) -> Vec<Diagnostic> {
        let mut faults = self.0;
        faults.compact_sort_by_key(|fault| (fault.place.file.clone(), fault.place.line, fault.place.column));
        faults.dedup();
        faults
    }
}

/// The message for a name that is not known, with the nearest known name or else all of them.
pub(crate) fn unknown<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a str> + Clone) -> String {
    match nearest(name, known.clone()) {
        Some(near) => format!("`{name}` is no {what}; did you mean `{near}`?"),
        None => format!("`{name}` is no {what}; the choices are: {}", known.collect::<Vec<_>>().join(", ")),
    }
}
