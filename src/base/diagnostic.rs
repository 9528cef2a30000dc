//! Messages about the user's input: where, why, and what to do next.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// Where something stands in the user's input.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// The file's name as the user gave it; none for a command-line argument. In a workbook the sheet's name follows
    /// it in square brackets.
    pub file: Option<Arc<str>>,
    /// The line, from 1; 0 when unknown.
    pub line: u32,
    /// The column in characters, from 1; 0 when unknown.
    pub column: u32,
    /// The spreadsheet cell, as row and column from 1.
    pub cell: Option<(u32, u32)>,
}

impl Place {
    /// The file's name alone, without a sheet's.
    pub fn path(&self) -> Option<&str> {
        self.path_and_sheet().map(|(path, _)| path).or(self.file.as_deref())
    }

    /// The name of the sheet, in a workbook.
    pub fn sheet(&self) -> Option<&str> {
        self.path_and_sheet().map(|(_, sheet)| sheet)
    }

    /// The cell as a spreadsheet names it: row 4, column 3 is `C4`.
    pub fn cell_name(&self) -> Option<String> {
        let (row, column) = self.cell?;
        Some(format!("{}{row}", column_name(column)))
    }

    /// No spreadsheet allows a square bracket in a sheet's name.
    fn path_and_sheet(&self) -> Option<(&str, &str)> {
        self.cell?;
        self.file.as_deref()?.strip_suffix(']')?.rsplit_once('[')
    }
}

/// A column as a spreadsheet names it: 3 is `C`.
pub(crate) fn column_name(mut column: u32) -> String {
    let mut name = String::new();
    while column > 0 {
        name.insert(0, char::from(b'A' + ((column - 1) % 26) as u8));
        column = (column - 1) / 26;
    }
    name
}

/// Something the user wrote, and where it starts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Text {
    /// The words as written.
    pub text: String,
    /// Where the first character stands.
    pub place: Place,
}

impl Text {
    /// Text that comes from no file.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), place: Place::default() }
    }

    /// The place of the character at a byte offset.
    pub(crate) fn place_at(&self, offset: usize) -> Place {
        let before = &self.text[..offset];
        let mut place = self.place.clone();
        if place.column > 0 {
            place.column = place.column.saturating_add(before.chars().count() as u32);
        }
        place
    }

    /// A part of this text that knows its own place.
    pub(crate) fn slice(&self, range: std::ops::Range<usize>) -> Self {
        Self { place: self.place_at(range.start), text: self.text[range].to_owned() }
    }
}

/// How much a [`Diagnostic`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The input cannot be used, or the puzzle fails.
    Error,
    /// The result stands, but something deserves a look.
    Warning,
    /// Information only.
    Note,
}

/// The words that a [`Diagnostic`] points at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// The statement or line.
    pub text: String,
    /// The bytes of `text` to underline.
    pub range: std::ops::Range<usize>,
    /// What to write under them.
    pub label: String,
}

/// A next step. It is data, so that each front end can offer it in its own way: as a flag, a button or an argument.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fix {
    /// Words that hold for every front end.
    Advice(String),
    /// Write this known name in place of the mistyped one.
    Replace(String),
    /// Add this entry, in YAML, to a phrasebook.
    AddPhrase(String),
    /// Teach this sentence, by saying what it means. It is of the scene with this name.
    Teach {
        /// The sentence that was not read.
        sentence: String,
        /// None for the Parlor and for codes, which need no name.
        scene: Option<String>,
    },
    /// Teach the whole sentence as an idiom.
    TeachAsIdiom,
    /// Raise the time limit.
    AllowMoreTime,
    /// Give statements for each of these boxes, and for no other.
    GiveBoxes(Vec<String>),
    /// Say that players may assume the puzzle can be solved.
    AssumeSolvable,
    /// Name one of the boxes, and give it a statement.
    NameBox,
    /// Ask for no number of people, since the scene has its own cast.
    KeepSceneCast,
    /// Ask for at least one statement from each speaker.
    RequireStatements,
    /// Give the generator fewer phrases, or a list of statements.
    ShrinkPhrasebook,
    /// Give the generator statements or phrases to draw from, or avoid fewer tags.
    SupplyStatements,
    /// Use fewer statements, or draw some puzzles in place of listing them all.
    DrawSomePuzzles,
    /// Read the text as a story, with a scene such as this one.
    ChooseScene(String),
    /// Name a scene such as this one in the record, or choose one for the whole run.
    NameScene(String),
    /// Choose one of these scenes, which can read stories.
    ChooseStoryScene(Vec<String>),
    /// Load the file that defines the scene.
    LoadSceneFile,
    /// Say which scene the phrases are for, in place of including that scene.
    NameSceneOfPhrases,
    /// Make the file a scene, or load it as a file of phrases.
    LoadAsPhrases,
}

/// A message about the input.
///
/// It converts to and from [`parlor::Diagnostic`](crate::Diagnostic), whose fixes are already in words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// How much it matters.
    pub severity: Severity,
    /// A stable name for this kind of message, such as `unreadable`.
    pub code: &'static str,
    /// The cause, in one line.
    pub message: String,
    /// Where the cause stands.
    pub place: Place,
    /// The words at that place.
    pub excerpt: Option<Excerpt>,
    /// More about the cause.
    pub notes: Vec<String>,
    /// Next steps.
    pub fixes: Vec<Fix>,
}

impl Diagnostic {
    /// A message with no place yet.
    pub fn new(severity: Severity, code: &'static str, message: impl Into<String>) -> Self {
        Self {
            severity,
            code,
            message: message.into(),
            place: Place::default(),
            excerpt: None,
            notes: Vec::new(),
            fixes: Vec::new(),
        }
    }

    /// An error with no place yet.
    pub fn error(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(Severity::Error, code, message)
    }

    /// A warning with no place yet.
    pub fn warning(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, code, message)
    }

    /// Places the message.
    pub fn at(mut self, place: &Place) -> Self {
        self.place = place.clone();
        self
    }

    /// Places the message at some bytes of `text`, and underlines them.
    ///
    /// # Panics
    /// If the range starts past the end of the text, or inside a character.
    pub fn pointing(mut self, text: &Text, range: std::ops::Range<usize>, label: impl Into<String>) -> Self {
        self.place = text.place_at(range.start);
        self.excerpt = Some(Excerpt { text: text.text.clone(), range, label: label.into() });
        self
    }

    /// Adds more about the cause.
    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// Adds a next step that every front end words alike.
    pub fn help(self, help: impl Into<String>) -> Self {
        self.fix(Fix::Advice(help.into()))
    }

    /// Adds a next step.
    pub fn fix(mut self, fix: Fix) -> Self {
        self.fixes.push(fix);
        self
    }
}

/// The known name closest to a mistyped one, if any is close.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let reach = if word.chars().count() > 5 { 2 } else { 1 };
    let distances = known.into_iter().filter(|name| name.len().abs_diff(word.len()) <= 4 * reach);
    let (distance, name) = distances.map(|name| (strsim::osa_distance(word, name), name)).min()?;
    (distance <= reach).then_some(name)
}
