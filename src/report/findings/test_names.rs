//! Keeps the names of JUnit test cases apart. Of two cases with one name and one file, GitLab shows only the first.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use rustc_hash::FxHashMap;

use crate::base::diagnostic::Diagnostic;
use crate::base::escape::escape_controls;
use crate::family::Puzzle;

#[derive(Default)]
pub(super) struct TestNames {
    /// For the hash of each file and name so far, how often it was asked for. Hashes take less memory than names.
    uses: FxHashMap<u64, usize>,
}

impl TestNames {
    /// The name, with a number after it if an earlier case of the file has it.
    pub fn distinct(&mut self, file: &str, name: &str) -> String {
        let hash = |name: &str| BuildHasherDefault::<DefaultHasher>::new().hash_one((file, escape_controls(name)));
        loop {
            let uses = self.uses.entry(hash(name)).or_default();
            *uses += 1;
            if *uses == 1 {
                return name.to_owned();
            }
            // Another puzzle may have this very name as its id.
            let numbered = format!("{name} ({uses})");
            let uses = self.uses.entry(hash(&numbered)).or_default();
            if *uses == 0 {
                *uses = 1;
                return numbered;
            }
        }
    }

    /// The name of a puzzle's case, and a warning if that could not be its id.
    pub fn of_puzzle(&mut self, puzzle: &Puzzle) -> (String, Option<Diagnostic>) {
        let file = puzzle.place.file.as_deref().unwrap_or_default();
        let Some(id) = &puzzle.id else { return (self.distinct(file, &puzzle.place.to_string()), None) };
        let name = self.distinct(file, id);
        if name == *id {
            return (name, None);
        }
        let warning =
            Diagnostic::warning("duplicate-id", format!("an earlier puzzle of this file has the id \"{id}\""))
                .at(&puzzle.place)
                .note(format!("its test is called \"{name}\""))
                .help("give each puzzle an id of its own");
        (name, Some(warning))
    }
}
