//! Puzzle files in every format.

mod config;
pub(crate) mod locate;

use std::io::{self, BufRead, Read};

pub use config::Config;

use crate::diagnostic::{Diagnostic, Severity, Text};
use crate::engine::{Setup, Theme};
use crate::puzzle::{Body, Puzzle};

/// The words that a reader looks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// The names of the boxes, left to right.
    pub boxes: Vec<String>,
    /// What a box is called.
    pub container: String,
    /// Whether a scene is chosen, so that plain text is a story.
    pub stories: bool,
    /// The user's own keys or column headings, each with the key that it stands for.
    pub columns: Vec<(String, String)>,
}

impl Default for Options {
    fn default() -> Self {
        let boxes = ["blue", "white", "black"].map(String::from).into();
        Self { boxes, container: "box".into(), stories: false, columns: Vec::new() }
    }
}

impl Options {
    /// The options that suit an engine's theme and scene.
    pub fn for_setup(setup: &Setup) -> Self {
        Self { stories: setup.scene.is_some(), ..Self::themed(setup.theme.as_ref()) }
    }

    fn themed(theme: Option<&Theme>) -> Self {
        theme.map_or_else(Self::default, |theme| Self {
            boxes: theme.boxes.clone(),
            container: theme.container.clone(),
            ..Self::default()
        })
    }

    fn is_key(&self, name: &str) -> bool {
        self.boxes.iter().any(|known| known == name)
    }
}

/// A puzzle as far as it could be read, and what the reader has to say of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The puzzle. If the record is broken, its body is empty.
    pub puzzle: Puzzle,
    /// Errors, if the record is broken, and warnings.
    pub diagnostics: Vec<Diagnostic>,
}

impl Record {
    /// Whether the reader found an error.
    pub fn is_broken(&self) -> bool {
        self.diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
    }

    /// The puzzle, or why there is none.
    pub fn into_puzzle(self) -> Result<Puzzle, Vec<Diagnostic>> {
        if self.is_broken() { Err(self.diagnostics) } else { Ok(self.puzzle) }
    }
}

/// The records of one file, in order.
pub struct Reader(Option<Record>);

impl Reader {
    /// Starts to read a file.
    pub fn new(_name: &str, input: impl BufRead, options: &Options) -> Self {
        let text = yaml_text(input).unwrap_or_default();
        Self(Some(labelled(&text.lines().filter_map(|line| line.split_once(": ")).collect::<Vec<_>>(), options)))
    }
}

impl Iterator for Reader {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        self.0.take()
    }
}

/// A puzzle from pairs of a box's name and a statement.
pub fn labelled(statements: &[(&str, &str)], options: &Options) -> Record {
    let on = |name: &String| statements.iter().filter(|(label, _)| label == name).map(|s| Text::new(s.1)).collect();
    Record { puzzle: Puzzle::new(Body::Boxes(options.boxes.iter().map(on).collect())), diagnostics: Vec::new() }
}

pub(crate) fn no_puzzle(name: &str) -> Diagnostic {
    Diagnostic::error("no-puzzle", format!("no puzzle was found in {name}"))
}

pub(crate) fn yaml_text(input: impl Read) -> io::Result<String> {
    io::read_to_string(input)
}
