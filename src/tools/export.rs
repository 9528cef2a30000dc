//! A puzzle's logic in the languages of other tools.
//!
//! ```
//! use std::time::Duration;
//!
//! use parlor::export::{Language, export};
//! use parlor::{Body, Engine, Puzzle, Setup, Text};
//!
//! let engine = Engine::load(&Setup::default()).unwrap();
//! let boxes = ["You are in the parlor", "This box is empty", "The blue box is true"];
//! let puzzle = Puzzle::new(Body::Boxes(boxes.map(|statement| vec![Text::new(statement)]).into()));
//!
//! let exported = export(&engine, &puzzle, Language::Formulas, Duration::from_secs(30)).unwrap();
//! assert!(exported.text.contains("white_1 ↔ ¬gems(white)"));
//! ```

mod asp;

use std::time::Duration;

use crate::base::diagnostic::{Diagnostic, Fix};
use crate::base::escape::escape_controls;
use crate::engine::Engine;
use crate::engine::outcome::is_settled;
use crate::family::Puzzle;
use crate::family::{Grounded, Legend};
use crate::logic::program::Label;
use crate::solve::{Deadline, constraints_by_label};
use crate::tools::formula::Formulas;

/// What to write a puzzle as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Language {
    /// A program for clingo, with one answer set for each consistent world.
    Asp,
    /// One formula for each clue and rule. The consistent worlds are those in which all hold.
    Formulas,
}

/// A puzzle in another language.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Export {
    /// As [`Outcome::family`](crate::Outcome::family) names it.
    pub family: String,
    /// The language of `text`.
    pub language: Language,
    /// The whole of it, ending in a newline.
    pub text: String,
    /// Notes and warnings on how the puzzle was read.
    pub diagnostics: Vec<Diagnostic>,
}

/// Writes a puzzle out without solving it. Fails if it is unreadable.
///
/// `timeout` is for showing that the readings of a statement all agree, where it has several.
pub fn export(
    engine: &Engine,
    puzzle: &Puzzle,
    language: Language,
    timeout: Duration,
) -> Result<Export, Vec<Diagnostic>> {
    let grounded = engine.ground(puzzle)?;
    if !is_settled(&grounded, Deadline::after(timeout))? {
        let error = Diagnostic::error("undecided", "the time ran out while comparing two readings of a statement");
        return Err(vec![error.fix(Fix::AllowMoreTime)]);
    }
    let text = match language {
        Language::Asp => asp::write(&grounded),
        Language::Formulas => formulas(&grounded),
    };
    Ok(Export { family: grounded.legend.family().into(), language, text, diagnostics: grounded.diagnostics })
}

fn formulas(grounded: &Grounded) -> String {
    let Grounded { program, legend, .. } = grounded;
    let mut lines = Vec::new();
    // A statement's truth is written as a plain name, which needs no such line.
    for choice in program.choices.ids().filter(|&choice| program.statement_with_truth(choice).is_none()) {
        if lines.is_empty() {
            lines.push("# Each unknown takes one of its values.".to_owned());
        }
        lines.push(format!("exactly 1 of ({})", legend.variable(choice).atoms().join(", ")));
    }
    let mut formulas = Formulas::new(grounded);
    for (label, literals) in constraints_by_label(program) {
        if !lines.is_empty() {
            lines.push(String::new());
        }
        lines.push(format!("# {}", caption(&**legend, label)));
        lines.push(match program.statement_with_label(label) {
            Some(id) if !program.statements[id].unknowable => {
                format!("{} ↔ {}", formulas.statement_name(id), formulas.of(&[program.statements[id].meaning]))
            }
            _ => formulas.of(&literals),
        });
    }
    lines.iter().map(|line| format!("{}\n", escape_controls(line))).collect()
}

fn caption(legend: &dyn Legend, label: Label) -> String {
    escape_controls(&format!("{}: {}", legend.label_name(label), legend.label_text(label).text)).into_owned()
}
