//! What a family makes of some lines, and which of their bytes it has claimed.

use super::line::{Line, Span};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::base::yaml::Node;
use crate::input::account::Account;
use crate::input::keys::Numbered;

/// One puzzle, which starts at or near the first of the lines that its family was given.
///
/// Whatever it has not claimed is left to `leftovers.rs`, so a family cannot lose a word by overlooking it.
pub(crate) struct Found {
    pub evidence: Evidence,
    pub values: Vec<(Numbered, Node)>,
    pub account: Account,
    /// Errors and warnings about the layout.
    pub diagnostics: Vec<Diagnostic>,
    /// It is laid out so plainly that a short line above it can only be its title.
    pub takes_any_title: bool,
    pub(super) claimed: Vec<Span>,
    /// The lines that were taken as they were written, markup and all.
    pub(super) claimed_raw: Vec<usize>,
    /// One more than the last line of which anything is claimed.
    pub(super) end: usize,
}

/// How sure a family is, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Evidence {
    /// Talk about a puzzle could look like this. It counts only if the text has nothing better.
    Slight,
    /// It is meant as a puzzle, and may lack a part.
    Partial,
    /// It has all that a puzzle needs.
    Whole,
    /// It also could not be a part of a story.
    Certain,
}

impl Found {
    pub fn new(evidence: Evidence) -> Self {
        Self {
            evidence,
            values: Vec::new(),
            account: Account::default(),
            diagnostics: Vec::new(),
            takes_any_title: false,
            claimed: Vec::new(),
            claimed_raw: Vec::new(),
            end: 0,
        }
    }

    /// Marks some bytes as read.
    pub fn claim(&mut self, span: Span) {
        self.end = self.end.max(span.line + 1);
        self.claimed.push(span);
    }

    /// Marks all of a line's words as read.
    pub fn claim_line(&mut self, lines: &[Line], line: usize) {
        self.claim(Span { line, range: 0..lines[line].text().len() });
    }

    /// The same for a line that is read as it was written, with any comment on it.
    pub fn claim_raw(&mut self, lines: &[Line], line: usize) {
        self.claim_line(lines, line);
        self.claimed_raw.push(line);
    }

    /// Claims some bytes, and gives them with their place.
    pub fn take(&mut self, lines: &[Line], span: Span) -> Text {
        let text = lines[span.line].slice(span.range.clone());
        self.claim(span);
        text
    }

    pub fn set(&mut self, key: Numbered, value: Text) {
        self.values.push((key, value.into()));
    }

    /// The first line of which anything is claimed.
    pub(crate) fn start(&self) -> usize {
        self.claimed.iter().map(|span| span.line).min().unwrap_or(0)
    }

    /// Counts its lines from so many earlier.
    pub(crate) fn shift(&mut self, lines: usize) {
        self.claimed.iter_mut().for_each(|span| span.line += lines);
        self.claimed_raw.iter_mut().for_each(|line| *line += lines);
        self.end += lines;
    }
}
