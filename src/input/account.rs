//! What became of the input that is no statement or clue. Every part of it is read, refused, or listed here.

use crate::base::diagnostic::{Diagnostic, Place, Text};

/// A note that is longer than this is listed by its start.
const MAX_LISTED_BYTES: usize = 300;

/// What a reader assumed of one puzzle, and what it left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Account {
    /// The first question that the text asks, if the puzzle's answer is its reply.
    pub question: Option<Text>,
    /// What the result rests on, beside the statements and clues.
    pub understood: Vec<Understood>,
    /// What was not read, in the order of the input.
    pub set_aside: Vec<SetAside>,
}

/// Something that is taken to hold.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Understood {
    /// It in words.
    pub text: String,
    /// False if the input does not say so, and it was assumed.
    pub stated: bool,
}

/// A line, cell or sentence that was not read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SetAside {
    /// The words, with any label before them.
    pub text: Text,
    /// Why they were not read.
    pub reason: Reason,
    /// How many bytes of the text are its label.
    label_length: usize,
}

/// Why something was set aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Reason {
    /// It stands in a column of the user's own.
    Column,
    /// It stands under a key of the user's own.
    Key,
    /// It is a sheet of a workbook that has no table of puzzles.
    Sheet,
    /// It is marked as a comment, or struck out.
    Comment,
    /// It stands above the puzzle or the table.
    Title,
    /// It is a greeting or the like.
    Chatter,
    /// It is the writer's own guess or working.
    Working,
    /// It could not be read, and may be a further clue. That could only remove worlds, so a single answer stands; any
    /// other verdict does not.
    Doubtful,
    /// It is part of a story, and has no word that could bear on the logic.
    Scenery,
    /// It says how to answer.
    Instruction,
    /// It is a question that gets no reply, such as any after the first.
    Question,
    /// It is one of the replies that a story offers.
    Option,
}

impl SetAside {
    pub(crate) fn new(mut text: Text, reason: Reason) -> Self {
        if text.text.len() > MAX_LISTED_BYTES {
            text.text = format!("{}…", &text.text[..text.text.floor_char_boundary(MAX_LISTED_BYTES)]);
        }
        Self { text, reason, label_length: 0 }
    }

    /// A value under a key or heading.
    pub(crate) fn labelled(label: &str, value: &str, place: Place, reason: Reason) -> Self {
        let label = &label[..label.floor_char_boundary(MAX_LISTED_BYTES / 2)];
        let value = &value[..value.ceil_char_boundary(MAX_LISTED_BYTES)];
        Self { label_length: label.len(), ..Self::new(Text { text: [label, ": ", value].concat(), place }, reason) }
    }

    /// The key, heading or sheet's name that it stands under.
    pub fn label(&self) -> Option<&str> {
        self.text.text.get(..self.label_length).filter(|label| !label.is_empty())
    }

    /// The label and the value, if it stands under a key or in a column of the user's own.
    pub(crate) fn note(&self) -> Option<(&str, &str)> {
        let label = self.label().filter(|_| matches!(self.reason, Reason::Column | Reason::Key))?;
        Some((label, self.text.text[label.len()..].strip_prefix(": ").unwrap_or_default()))
    }

    /// Why the puzzle is refused if this is [`Reason::Doubtful`] and there is no single answer.
    pub(crate) fn refusal(&self) -> Diagnostic {
        Diagnostic::error("unreadable", "cannot read this sentence, and without it the puzzle has no single answer")
            .pointing(&self.text, 0..self.text.text.len(), "it may be a clue")
            .help("reword it, or start its line with `#` if it is no part of the puzzle")
    }
}

impl Account {
    pub(crate) fn assume(&mut self, text: String) {
        self.understood.push(Understood { text, stated: false });
    }

    pub(crate) fn restate(&mut self, text: String) {
        self.understood.push(Understood { text, stated: true });
    }

    pub(crate) fn put_aside(&mut self, text: Text, reason: Reason) {
        self.set_aside.push(SetAside::new(text, reason));
    }
}

/// `text`, `line`, `column` and `reason`; then `label`, `sheet` and `cell` where there are any.
impl serde::Serialize for SetAside {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;
        let place = &self.text.place;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("text", &self.text.text)?;
        map.serialize_entry("line", &place.line)?;
        map.serialize_entry("column", &place.cell.map_or(place.column, |(_, column)| column))?;
        map.serialize_entry("reason", &self.reason)?;
        if let Some(label) = self.label() {
            map.serialize_entry("label", label)?;
        }
        if let Some(sheet) = place.sheet() {
            map.serialize_entry("sheet", sheet)?;
        }
        if let Some(cell) = place.cell_name() {
            map.serialize_entry("cell", &cell)?;
        }
        map.end()
    }
}
