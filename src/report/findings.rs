//! The results of [`validate`](crate::validate) as text, JSON, CSV, a workbook, JUnit XML and GitHub annotations.
//!
//! In every format the user's text stays text: it cannot steer a terminal, run in a spreadsheet or add markup.
//!
//! ```
//! use parlor::records::{self, Reader};
//! use parlor::report::findings;
//! use parlor::validate::{Options, Validator};
//! use parlor::{Engine, Setup};
//!
//! let text = "blue: This box is empty\nwhite: This box is empty\nblack: [nothing]";
//! let record = Reader::new("level.txt", text.as_bytes(), &records::Options::default()).next().unwrap();
//! let engine = Engine::load(&Setup::default()).unwrap();
//! let checked = Validator::new(&engine, Options::default()).check(record);
//!
//! let mut annotations = Vec::new();
//! findings::Github::new(str::to_owned).add(&checked, &mut annotations).unwrap();
//! assert!(annotations.starts_with(b"::error file=level.txt,line=1"));
//! ```

mod github;
mod json;
mod junit;
mod sheet;
mod test_names;
mod text;
#[cfg(feature = "cli")]
mod workbook;

use std::borrow::Cow;

pub use github::Github;
pub use json::{write_json_line, write_json_list};
pub use junit::Junit;
pub use sheet::{Sheet, csv_cell};
pub use text::{summary, write_text};
#[cfg(feature = "cli")]
pub use workbook::Workbook;

use super::table::aligned;
use crate::base::diagnostic::{Diagnostic, Fix};
pub(crate) use crate::tools::lint::wording::answers_that_fit;
use crate::tools::lint::wording::plain;
use crate::tools::validate::{Checked, Comparison, Diagnosis, Repair};

/// A diagnosis as one message: its error, with its worlds as a table and its repairs as advice.
pub fn message(diagnosis: &Diagnosis) -> Diagnostic {
    let mut error = diagnosis.error.clone();
    if !diagnosis.worlds.is_empty() {
        error.notes.insert(0, format!("two worlds that disagree:\n{}", side_by_side(&diagnosis.worlds)));
    }
    for Repair { statement_name, old, new, text, answer, .. } in &diagnosis.repairs {
        let advice = format!("change \"{old}\" to \"{new}\" in {statement_name}, and {answer}:\n  {text}");
        error.fixes.push(Fix::Advice(advice));
    }
    error
}

/// The [findings](Checked::findings) of a result, with the whole [`message`] of its diagnosis if it has one.
pub fn messages(checked: &Checked) -> impl Iterator<Item = Cow<'_, Diagnostic>> {
    checked.findings().map(|finding| in_full(checked, finding))
}

/// The name of a result's verdict, or `skipped` for a draft.
pub fn verdict(checked: &Checked) -> &'static str {
    checked.outcome().map_or("skipped", |outcome| outcome.verdict().name())
}

/// A result's answer on one line, if it has exactly one.
pub fn answer(checked: &Checked) -> Option<String> {
    Some(plain(&checked.outcome()?.answer()?))
}

fn in_full<'a>(checked: &Checked, diagnostic: &'a Diagnostic) -> Cow<'a, Diagnostic> {
    match checked.diagnosis() {
        Some(diagnosis) if diagnosis.error == *diagnostic => Cow::Owned(message(diagnosis)),
        _ => Cow::Borrowed(diagnostic),
    }
}

fn side_by_side(worlds: &[Comparison]) -> String {
    let mut rows = Vec::new();
    for Comparison { heading, first, second } in worlds {
        let mark = if first == second { "" } else { "<- differs" };
        // The empty first column indents the table.
        rows.push(vec![String::new(), heading.clone(), first.clone(), second.clone(), mark.into()]);
    }
    let mut table = aligned(&rows).concat();
    // A note does not end in a newline.
    table.pop();
    table
}
