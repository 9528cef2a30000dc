//! Diagnostics as the page shows them.

use std::ops::Range;

use serde::Serialize;

use crate::diagnostic::{Diagnostic, Severity};

#[derive(Serialize)]
pub(super) struct Message {
    severity: Severity,
    code: &'static str,
    message: String,
    /// From 1; 0 when unknown.
    line: u32,
    excerpt: Option<Underlined>,
    notes: Vec<String>,
    help: Vec<String>,
    /// A phrasebook entry that would teach the unread words.
    entry: Option<String>,
}

/// Text in three parts, since JavaScript does not count in bytes.
#[derive(Serialize)]
pub(super) struct Underlined {
    before: String,
    marked: String,
    after: String,
    label: String,
}

impl Underlined {
    pub fn new(text: &str, range: Range<usize>, label: &str) -> Self {
        let (before, marked, after) = (&text[..range.start], &text[range.clone()], &text[range.end..]);
        Self { before: before.into(), marked: marked.into(), after: after.into(), label: label.into() }
    }
}

pub(super) fn messages(diagnostics: &[Diagnostic]) -> Vec<Message> {
    diagnostics.iter().map(Message::from).collect()
}

impl From<&Diagnostic> for Message {
    fn from(diagnostic: &Diagnostic) -> Self {
        let Diagnostic { severity, code, message, place, excerpt, notes, help } = diagnostic.clone();
        let entry = help.iter().find_map(|help| Some(help.split_once("--phrasebook:\n")?.1.to_owned()));
        // The page has no command line.
        let help = help.into_iter().filter(|help| !help.contains(" --")).collect();
        let excerpt = excerpt.map(|excerpt| Underlined::new(&excerpt.text, excerpt.range, &excerpt.label));
        Self { severity, code, message, line: place.line, excerpt, notes, help, entry }
    }
}
