//! Pairs a file of replies with the records of a set.

use std::io::BufRead;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::diagnostic::Diagnostic;
use crate::base::sorting::CompactSort;
use crate::input::replies::{self, Reply};

/// The replies of one file, by id, and what is wrong with them.
#[derive(Default)]
pub struct Replies {
    waiting: FxHashMap<String, Reply>,
    taken: FxHashSet<String>,
    /// Why each line that is no reply is none.
    pub broken: Vec<Diagnostic>,
    /// The id of each reply that came after another with that id. Only the first is graded.
    pub repeated: Vec<String>,
}

impl Replies {
    /// Reads JSON Lines of `id` and `reply`. Fails if no line is one.
    pub fn read(name: &str, input: impl BufRead) -> Result<Self, Diagnostic> {
        let mut all = Self::default();
        for line in replies::read(name, input)? {
            match line {
                Ok(reply) if all.waiting.contains_key(&reply.id) => all.repeated.push(reply.id),
                Ok(reply) => drop(all.waiting.insert(reply.id.clone(), reply)),
                Err(error) => all.broken.push(error),
            }
        }
        if all.waiting.is_empty() {
            let error = || Diagnostic::error("reply", format!("no reply was found in {name}"));
            return Err(all.broken.into_iter().next().unwrap_or_else(error));
        }
        Ok(all)
    }

    /// The reply to a record, if there is one. Fails if an earlier record had this id.
    pub fn take(&mut self, id: &str) -> Result<Option<String>, Diagnostic> {
        if !self.taken.insert(id.to_owned()) {
            let error = Diagnostic::error("cannot-grade", format!("an earlier puzzle has the id \"{id}\" too"));
            return Err(error.help("give each puzzle an id of its own"));
        }
        Ok(self.waiting.remove(id).map(|reply| reply.text))
    }

    /// The ids of the replies that no record has taken, in the order of the file.
    pub fn unknown(&self) -> Vec<String> {
        let mut left: Vec<_> = self.waiting.values().collect();
        left.compact_sort_by_key(|reply| reply.place.line);
        left.into_iter().map(|reply| reply.id.clone()).collect()
    }
}
