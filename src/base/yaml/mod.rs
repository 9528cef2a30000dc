//! The one YAML loader. It keeps what serde_yaml drops (places, repeated keys, a scalar's own spelling) and bounds
//! what serde_yaml does not (aliases, nesting, errors that repeat for ever).

mod anchors;
mod merge;

use std::fmt;
use std::sync::Arc;

use serde::de::{self, DeserializeSeed, Visitor};

use self::anchors::Renamed;
use self::merge::{KeyName, merged};
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::base::locate::Locator;

/// The most that a file may hold, with its aliases expanded.
pub(crate) const MAX_BYTES: usize = 16 << 20;
/// Each value costs some hundred bytes of memory, however short it is.
const MAX_VALUES: usize = 2_000_000;
const MAX_ALIASED_VALUES: usize = 500_000;
const MAX_DEPTH: usize = 64;

/// A value and where its content starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub place: Place,
    pub value: Value,
    pub style: Style,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Null,
    /// As written: `042` and `true` are text.
    Scalar(String),
    List(Vec<Node>),
    /// In order, with repeated keys kept.
    Map(Vec<(Node, Node)>),
}

/// How a scalar was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Inline,
    /// Each line of the text is a line of the file.
    Block,
    /// Unquoted, and followed by something like `#3`, which YAML drops as a comment.
    CutShort,
    /// In double quotes, with backslash escapes.
    Escaped,
}

impl Node {
    pub fn new(place: Place, value: Value) -> Self {
        Self { place, value, style: Style::Inline }
    }

    pub fn as_str(&self) -> Option<&str> {
        match &self.value {
            Value::Scalar(text) => Some(text),
            _ => None,
        }
    }

    /// A scalar with its place.
    pub fn text(&self) -> Option<Text> {
        self.as_str().map(|text| Text { text: text.to_owned(), place: self.place.clone() })
    }

    /// The items of a list. Null has none, and anything else is its own only item.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::Null => &[],
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// What sort of value this is, for a message.
    pub fn kind(&self) -> &'static str {
        match self.value {
            Value::Null => "nothing",
            Value::Scalar(_) => "text",
            Value::List(_) => "a list",
            Value::Map(_) => "a map of keys and values",
        }
    }

    /// An error if YAML has probably changed what the author typed.
    pub fn mangled(&self) -> Option<Diagnostic> {
        let is_stray = |character: char| character.is_control() && !matches!(character, '\n' | '\t' | '\r');
        let text = self.as_str()?;
        let (message, range, label) = match self.style {
            Style::CutShort => {
                let last = text.char_indices().next_back()?.0;
                ("YAML drops the rest of this text, because ` #` starts a comment", last..text.len(), "it ends here")
            }
            Style::Escaped => {
                let (start, stray) = text.char_indices().find(|&(_, character)| is_stray(character))?;
                let message = "YAML turns a backslash in double quotes into a control character";
                (message, start..start + stray.len_utf8(), "this was an escape such as \\b")
            }
            Style::Inline | Style::Block => return None,
        };
        Some(Diagnostic::error("yaml", message).pointing(&self.text()?, range, label).help("put it in single quotes"))
    }
}

/// Loads each document of a file. `key_name` tells which keys override those that `<<` brings in.
pub(crate) fn load(file: Option<&Arc<str>>, text: &str, key_name: KeyName) -> Result<Vec<Node>, Diagnostic> {
    let text = text.trim_start_matches('\u{feff}');
    let whole_file = Place { file: file.cloned(), ..Place::default() };
    if text.len() > MAX_BYTES {
        return Err(too_large().at(&whole_file));
    }
    // The parser counts these as line ends too, and its lines must be ours.
    const LINE_ENDS: [char; 4] = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    if LINE_ENDS.iter().any(|&end| text.contains(end)) {
        return load(file, &text.replace("\r\n", "\n").replace(LINE_ENDS, "\n"), key_name);
    }
    let start = Place { line: 1, column: 1, ..whole_file.clone() };
    let locator = Locator::new(text, start.clone());
    let values = survey(text).map_err(|(offset, refusal)| refusal.at(&locator.place(offset)))?;
    let renamed = Renamed::of(text);
    let renamed_locator = renamed.as_ref().map(|renamed| Locator::new(&renamed.text, start));
    let written = Written { text, locator: &locator, renamed: renamed.as_ref() };
    let text = renamed.as_ref().map_or(text, |renamed| &renamed.text);
    let mut loader = Loader {
        text,
        locator: renamed_locator.as_ref().unwrap_or(&locator),
        written,
        key_name,
        offset: 0,
        depth: 0,
        bytes_left: MAX_BYTES,
        values_left: values + MAX_ALIASED_VALUES,
        unplaced: None,
        refusal: None,
    };
    // Collecting stops at the first error, which the iterator would otherwise repeat for ever.
    let documents: Result<_, _> =
        serde_yaml::Deserializer::from_str(text).map(|document| (&mut loader).deserialize(document)).collect();
    documents.map_err(|error| match (loader.refusal.take(), error.location()) {
        (Some(refusal), _) if refusal.place.line > 0 => refusal,
        (Some(refusal), Some(location)) => refusal.at(&loader.written.place(location.index())),
        (Some(refusal), None) => refusal.at(&whole_file),
        (None, Some(location)) => loader.written.syntax_error(&error, location.index()),
        (None, None) => too_large().at(&whole_file),
    })
}

pub(crate) fn too_large() -> Diagnostic {
    Diagnostic::error("limit", "this YAML file is past the limit of 16 MB, with its aliases expanded")
        .help("split the file, or keep a large set as JSON Lines or CSV, which have no limit")
}

fn too_deep() -> Diagnostic {
    Diagnostic::error("limit", format!("lists and maps are nested past the limit of {MAX_DEPTH} levels"))
}

/// Estimates how many values the text holds. serde_yaml parses a whole document before any visitor can stop it, in
/// time that grows with the square of the depth of brackets, so the worst files must be refused first.
fn survey(text: &str) -> Result<usize, (usize, Diagnostic)> {
    // Brackets in unquoted text are counted too, so leave room for some that never close.
    const MAX_OPEN_BRACKETS: usize = 1000;
    let bytes = text.as_bytes();
    let (mut values, mut depth, mut quote) = (1, 0usize, None);
    for (offset, &byte) in bytes.iter().enumerate() {
        let ends_token = || bytes.get(offset + 1).is_none_or(u8::is_ascii_whitespace);
        match byte {
            b'\n' => quote = None,
            _ if quote.is_some() => quote = quote.filter(|&open| open != byte || open == b'#'),
            b'"' | b'\'' | b'#' if depth > 0 && b"[{,: \n".contains(&bytes[offset - 1]) => quote = Some(byte),
            b'[' | b'{' => (depth, values) = (depth + 1, values + 2),
            b']' | b'}' => depth = depth.saturating_sub(1),
            b',' if depth > 0 => values += 2,
            b':' | b'?' if depth == 0 && ends_token() => values += 2,
            b'-' if ends_token() => values += 1,
            _ => {}
        }
        if depth > MAX_OPEN_BRACKETS {
            return Err((offset, too_deep()));
        }
        if values > MAX_VALUES {
            let message = "this YAML file is past the limit of two million values";
            return Err((offset, Diagnostic { message: message.into(), ..too_large() }));
        }
    }
    Ok(values)
}

/// A scalar that serde_yaml gave without a pointer into the text.
enum Unplaced {
    Null,
    /// A number or truth value, whose spelling must be fetched from the text.
    Typed,
    Text(String),
}

/// The text as the user wrote it, which messages point into. Its methods take offsets in the text that was parsed.
struct Written<'a> {
    text: &'a str,
    locator: &'a Locator<'a>,
    renamed: Option<&'a Renamed>,
}

impl Written<'_> {
    fn offset(&self, parsed: usize) -> usize {
        self.renamed.map_or(parsed, |renamed| renamed.written_offset(parsed))
    }

    fn place(&self, parsed: usize) -> Place {
        self.locator.place(self.offset(parsed))
    }

    fn syntax_error(&self, error: &serde_yaml::Error, offset: usize) -> Diagnostic {
        let description = error.to_string();
        let cause = description.split(" at line ").next().unwrap_or_default();
        let cause = cause.split(" at position ").next().unwrap_or_default();
        if cause.contains("recursion limit") {
            return too_deep().at(&self.place(offset));
        }
        let offset = self.text.floor_char_boundary(self.offset(offset));
        let start = self.text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
        let line = self.text[start..].lines().next().unwrap_or_default();
        let at = (offset - start).min(line.len());
        let help = if line.trim_start_matches(' ').starts_with('\t') {
            "indent with spaces: YAML does not allow tabs"
        } else {
            "check the indentation, and put single quotes around text that holds `: ` or starts with a quote or sign"
        };
        let range = at..line.ceil_char_boundary(at + 1);
        let line = Text { text: line.to_owned(), place: self.locator.place(start) };
        Diagnostic::error("yaml", format!("this is not valid YAML: {cause}")).pointing(&line, range, "").help(help)
    }
}

struct Loader<'a> {
    /// The text that is parsed.
    text: &'a str,
    locator: &'a Locator<'a>,
    written: Written<'a>,
    key_name: KeyName<'a>,
    /// Where the last scalar started.
    offset: usize,
    depth: usize,
    bytes_left: usize,
    values_left: usize,
    unplaced: Option<Unplaced>,
    refusal: Option<Diagnostic>,
}

impl Loader<'_> {
    fn refuse<E: de::Error>(&mut self, refusal: Diagnostic) -> E {
        self.refusal = Some(refusal);
        E::custom("")
    }

    /// serde_yaml tells a scalar's place only in an error, so raise one for `deserialize` to catch.
    fn ask_for_place<E: de::Error>(&mut self, scalar: Unplaced) -> Result<Node, E> {
        self.unplaced = Some(scalar);
        Err(E::custom(""))
    }

    fn placed(&mut self, scalar: Unplaced, start: usize) -> Node {
        let mut rest = self.text.get(start..).unwrap_or_default();
        while rest.starts_with(['&', '!']) {
            rest = rest.trim_start_matches(|character: char| !character.is_whitespace()).trim_start();
        }
        let content = rest.strip_prefix(['"', '\'']).unwrap_or(rest);
        let (value, style, content) = match scalar {
            Unplaced::Null => (Value::Null, Style::Inline, rest),
            Unplaced::Typed => {
                let after = content.trim_start_matches(|next: char| next.is_alphanumeric() || "+-._".contains(next));
                (Value::Scalar(content[..content.len() - after.len()].to_owned()), Style::Inline, content)
            }
            Unplaced::Text(text) if rest.starts_with(['|', '>']) => {
                let body = rest.split_once('\n').map_or("", |(_, body)| body);
                let indent = text.len() - text.trim_start_matches(' ').len();
                let margin = (body.len() - body.trim_start_matches(' ').len()).saturating_sub(indent);
                (Value::Scalar(text), if rest.starts_with('|') { Style::Block } else { Style::Inline }, &body[margin..])
            }
            Unplaced::Text(text) => {
                (Value::Scalar(text), if rest.starts_with('"') { Style::Escaped } else { Style::Inline }, content)
            }
        };
        self.offset = self.text.len() - content.len();
        Node { place: self.written.place(self.offset), value, style }
    }

    fn nested<T, E: de::Error>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, E>) -> Result<T, E> {
        if self.depth == MAX_DEPTH {
            return Err(self.refuse(too_deep()));
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    fn place_of(&self, first: Option<&Node>) -> Place {
        first.map_or_else(|| self.written.place(self.offset), |node| node.place.clone())
    }
}

/// The offset that one of our own errors stands at. Behind serde's traits, its text is all that shows.
fn offset_in(error: &impl fmt::Display, loader: &Loader) -> usize {
    let description = error.to_string();
    let position = || {
        let (line, column) = description.rsplit_once(" at line ")?.1.split_once(" column ")?;
        Some(loader.locator.offset(line.parse().ok()?, column.parse().ok()?))
    };
    position().unwrap_or(0)
}

impl<'de> DeserializeSeed<'de> for &mut Loader<'de> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        let node = deserializer.deserialize_any(&mut *self).or_else(|error| match self.unplaced.take() {
            Some(scalar) => Ok(self.placed(scalar, offset_in(&error, self))),
            None => Err(error),
        })?;
        let size = node.as_str().map_or(0, str::len);
        match (self.bytes_left.checked_sub(size), self.values_left.checked_sub(1)) {
            (Some(bytes), Some(values)) => (self.bytes_left, self.values_left) = (bytes, values),
            _ => return Err(self.refuse(too_large())),
        }
        Ok(node)
    }
}

macro_rules! visit_typed {
    ($($method:ident($type:ty)),*) => {$(
        fn $method<E: de::Error>(self, _: $type) -> Result<Node, E> {
            self.ask_for_place(Unplaced::Typed)
        }
    )*};
}

impl<'de> Visitor<'de> for &mut Loader<'de> {
    type Value = Node;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("text, a list or a map")
    }

    visit_typed!(visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_i128(i128), visit_u128(u128), visit_f64(f64));

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        self.ask_for_place(Unplaced::Null)
    }

    fn visit_none<E: de::Error>(self) -> Result<Node, E> {
        Ok(Node::new(self.place_of(None), Value::Null))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        self.ask_for_place(Unplaced::Text(text.to_owned()))
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<Node, E> {
        self.offset = self.locator.offset_of(text).unwrap_or(self.offset);
        let after = self.text.get(self.offset + text.len()..).unwrap_or_default();
        let comment = after.trim_start_matches([' ', '\t']).strip_prefix('#');
        let is_cut = comment.is_some_and(|comment| comment.starts_with(|first: char| first.is_ascii_digit()));
        let style = if is_cut { Style::CutShort } else { Style::Inline };
        Ok(Node { place: self.place_of(None), value: Value::Scalar(text.to_owned()), style })
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        self.nested(|loader| {
            let mut items = Vec::new();
            while let Some(item) = access.next_element_seed(&mut *loader)? {
                items.push(item);
            }
            items.shrink_to_fit();
            Ok(Node::new(loader.place_of(items.first()), Value::List(items)))
        })
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        self.nested(|loader| {
            let mut entries = Vec::new();
            while let Some(key) = access.next_key_seed(&mut *loader)? {
                entries.push((key, access.next_value_seed(&mut *loader)?));
            }
            let place = loader.place_of(entries.first().map(|(key, _)| key));
            let entries = merged(entries, loader.key_name).map_err(|refusal| loader.refuse(refusal))?;
            Ok(Node::new(place, Value::Map(entries)))
        })
    }

    fn visit_enum<A: de::EnumAccess<'de>>(self, _: A) -> Result<Node, A::Error> {
        let refusal = Diagnostic::error("yaml", "YAML takes a leading `!` for a tag");
        Err(self.refuse(refusal.help("put the text in single quotes")))
    }
}
