//! The names of what a run did not read.

use std::collections::BTreeSet;
use std::ops::AddAssign;

use crate::engine::records::{Reason, SetAside};

/// The most names of each sort that are kept.
const MAX_NAMES: usize = 20;

/// What was set aside in a set. Those of its parts can be added together, in any order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unread {
    /// The headings of the user's own columns.
    pub columns: Names,
    /// The user's own keys.
    pub keys: Names,
    /// The sheets that have no table of puzzles.
    pub sheets: Names,
    /// The files that a search of a directory passed over.
    pub files: Names,
    /// How many other sentences and cells there were, apart from comments and the titles of puzzles.
    pub text: usize,
}

/// Some names in sorted order, or the first of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names(BTreeSet<String>);

impl Names {
    /// Adds a name.
    pub fn add(&mut self, name: &str) {
        if !self.0.contains(name) {
            self.0.insert(name.to_owned());
        }
        // One more than is listed shows that there are more.
        if self.0.len() > MAX_NAMES + 1 {
            self.0.pop_last();
        }
    }

    /// The names that are kept.
    pub fn listed(&self) -> impl Iterator<Item = &str> {
        self.0.iter().take(MAX_NAMES).map(String::as_str)
    }

    /// Whether there were more than those.
    pub fn has_more(&self) -> bool {
        self.0.len() > MAX_NAMES
    }
}

impl Unread {
    pub(super) fn add(&mut self, aside: &SetAside) {
        match (aside.reason, aside.label()) {
            (Reason::Column, Some(label)) => self.columns.add(label),
            (Reason::Key, Some(label)) => self.keys.add(label),
            (Reason::Sheet, Some(label)) => self.sheets.add(label),
            (Reason::Comment, _) => {}
            (Reason::Title, _) if aside.text.place.cell.is_none() => {}
            _ => self.text += 1,
        }
    }
}

impl AddAssign for Unread {
    fn add_assign(&mut self, other: Self) {
        let own = [&mut self.columns, &mut self.keys, &mut self.sheets, &mut self.files];
        for (names, more) in own.into_iter().zip([other.columns, other.keys, other.sheets, other.files]) {
            more.0.iter().for_each(|name| names.add(name));
        }
        self.text += other.text;
    }
}
