//! What a family tells the readers about how its puzzles are written.

use super::Options;
use super::keys::Key;
use super::lines::Line;

/// How a family's puzzles are written. Its keys are enough for every format. The other methods let plain text leave
/// labels out, and have gaps within a puzzle.
pub(crate) trait Syntax: Sync {
    /// Each name by which a record may give one of the family's keys.
    fn keys<'a>(&self, options: &'a Options) -> Vec<(&'a str, Key)>;

    /// A file format that only this family has.
    fn own_format(&self) -> Option<OwnFormat> {
        None
    }

    /// How sure it is that a text file holds its puzzles. This matters only to tell whether the file is prose.
    fn evidence_in_file(&self, _file: &FileStart, _options: &Options) -> Evidence {
        Evidence::None
    }

    /// For a family that is written as prose, the key under which every line without a label goes.
    fn prose_key(&self) -> Option<Key> {
        None
    }

    /// The key of a line that can be nothing else, even if it seems to start with a label.
    fn unmistakable_line(&self, _line: &str) -> Option<Key> {
        None
    }

    /// The key of a line that starts with no known label. The family that is surest gets the line.
    fn unlabelled_line(&self, _line: &str) -> Option<(Evidence, Key)> {
        None
    }

    /// The key that some lines are written under, when none of them has a key that holds a puzzle.
    fn implied_key(&self, _lines: &[Line]) -> Option<Key> {
        None
    }

    /// Whether the paragraph after a gap is more of one of the family's puzzles.
    fn continues(&self, gap: &Gap, _options: &Options) -> bool {
        !gap.is_before_title() && gap.next_keys().all(|key| gap.is_footer(key))
    }

    /// How sure it is that the lines of one puzzle are its own.
    fn evidence_in_lines(&self, _lines: &[Line]) -> Evidence {
        Evidence::None
    }

    /// For each line of a puzzle of which the family is surest, the key that it should have in place of its own.
    fn adopted_keys(&self, lines: &[Line]) -> Vec<Option<Key>> {
        vec![None; lines.len()]
    }
}

/// Why a family takes some text for its own, from the weakest reason to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Evidence {
    None,
    /// The text could be the family's, and could as well be another's.
    Possible,
    /// The text has the look of the family's.
    Likely,
    /// The text has one of the family's labels, or something as plain.
    Labelled,
    /// The text has all the labels that a puzzle of the family needs.
    Complete,
}

/// A file format that only one family has.
pub(crate) struct OwnFormat {
    pub extension: &'static str,
    /// Whether a file of some other name starts as this format does.
    pub is_like: fn(&str) -> bool,
}

/// The start of a text file.
pub(crate) struct FileStart {
    /// The keys that stand before colons.
    pub labels: Vec<Key>,
    /// The first few lines, read as if the file were not prose.
    pub lines: Vec<Line>,
}

impl FileStart {
    pub fn count(&self, key: Key) -> usize {
        self.lines.iter().filter(|line| line.key() == Some(key)).count()
    }
}

/// Blank lines in a text file, which may stand within a puzzle or between two.
pub(crate) struct Gap<'a> {
    /// The puzzle so far.
    pub before: &'a [Line],
    /// The paragraph after the gap, which has a line at least.
    pub after: &'a [Line],
    /// The last key before the gap that holds a part of the puzzle itself.
    pub last_body: Key,
}

impl Gap<'_> {
    pub fn next_keys(&self) -> impl Iterator<Item = Key> {
        self.after.iter().filter_map(Line::key)
    }

    pub fn has_before(&self, key: Key) -> bool {
        self.before.iter().any(|line| line.key() == Some(key))
    }

    /// Whether no other key, such as `answer`, has come between the puzzle itself and the gap.
    pub fn follows_body(&self) -> bool {
        self.before.iter().rev().find_map(Line::key) == Some(self.last_body)
    }

    /// Whether a line with no label follows the gap, and no label before the gap is still waiting for its value.
    pub fn is_before_title(&self) -> bool {
        let awaits_value = matches!(self.before.last(), Some(Line::Field(_, value)) if value.text.is_empty());
        matches!(self.after[0], Line::Bare(_)) && !awaits_value
    }

    /// Whether a key is one such as `answer` that any puzzle may end with, and this one lacks so far.
    pub fn is_footer(&self, key: Key) -> bool {
        key.is_common() && self.adds_setting(key)
    }

    /// Whether a key neither starts a puzzle nor holds one, and this puzzle lacks it so far.
    pub fn adds_setting(&self, key: Key) -> bool {
        !key.is_body() && !key.starts_puzzle && !self.has_before(key)
    }
}
