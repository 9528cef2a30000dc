//! Diagnostics as the page shows them.

use std::ops::Range;

use parlor::diagnostic::{Diagnostic, Fix, Severity};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Message {
    #[cfg_attr(test, ts(type = "Severity"))]
    severity: Severity,
    code: &'static str,
    message: String,
    /// From 1; 0 when unknown.
    line: u32,
    /// As a spreadsheet names it: `C4`.
    cell: Option<String>,
    excerpt: Option<Underlined>,
    notes: Vec<String>,
    help: Vec<String>,
    /// A sentence that could be taught.
    unread: Option<String>,
}

/// Text in three parts, since JavaScript does not count in bytes.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
        let Diagnostic { severity, code, message, place, excerpt, notes, fixes, .. } = diagnostic.clone();
        let (mut help, mut unread) = (Vec::new(), None);
        for fix in fixes {
            match fix {
                // Nobody can run a command here.
                Fix::Advice(words) if words.contains("`parlor ") || words.contains("docs/") => {}
                Fix::Advice(words) => help.push(words.replace("parlor.yaml", "the game's settings")),
                Fix::Replace(name) => help.push(format!("did you mean \"{name}\"?")),
                Fix::Teach { sentence, .. } => unread = Some(sentence),
                // The page has no control for the rest.
                _ => {}
            }
        }
        let excerpt = excerpt.map(|excerpt| Underlined::new(&excerpt.text, excerpt.range, &excerpt.label));
        Self { severity, code, message, line: place.line, cell: place.cell_name(), excerpt, notes, help, unread }
    }
}
