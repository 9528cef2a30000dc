//! The one YAML loader. It keeps what serde_yaml drops (places, repeated keys, a scalar's own spelling) and bounds
//! what serde_yaml does not (aliases, nesting, errors that repeat for ever).
//!
//! [`load`] turns a user's file into [`Node`]s, and [`fields`] takes values out of those. [`built_in`] is for the
//! files that are compiled in.
//!
//! serde_yaml's version is pinned exactly. It gives the place of a value only in the text of an error, so the loader
//! raises errors on purpose and reads " at line 3 column 7" out of them. A release that worded its errors otherwise
//! would still compile, and every place would be wrong.

mod anchors;
pub(crate) mod fields;
mod merge;
mod node;
mod size;

use std::fmt;
use std::sync::Arc;

use serde::de::{self, DeserializeSeed, Visitor};

use self::anchors::Renamed;
use self::merge::{KeyName, merged};
pub(crate) use self::node::{Node, Style, Value};
use self::size::{MAX_ALIASED_VALUES, MAX_DEPTH, estimate_values, too_deep};
pub(crate) use self::size::{MAX_BYTES, too_large};
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::base::locate::Locator;

/// Loads a file that is compiled in. A fault in one is a bug, which any test that uses the file will find.
pub(crate) fn built_in<T: de::Deserialize<'static>>(text: &'static str) -> T {
    serde_yaml::from_str(text).expect("a built-in YAML file fits its type")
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
    let values = estimate_values(text, &locator)?;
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
        } else if is_in_block_that_starts_deeper(&self.text[..start], line) {
            "the first line under `|` sets the margin; write `|2` if a later line is indented less, by two spaces"
        } else {
            "check the indentation, and put single quotes around text that holds `: ` or starts with a quote or sign"
        };
        let range = at..line.ceil_char_boundary(at + 1);
        let line = Text { text: line.to_owned(), place: self.locator.place(start) };
        Diagnostic::error("yaml", format!("this is not valid YAML: {cause}")).pointing(&line, range, "").help(help)
    }
}

/// Whether a line is indented less than the first line of a block of text above it, and more than that block's key.
fn is_in_block_that_starts_deeper(before: &str, line: &str) -> bool {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut lines = before.lines().rev().filter(|line| !line.trim().is_empty());
    let mut first = None;
    let key = lines.find(|earlier| {
        let is_key = earlier.trim_end().ends_with('|');
        first = if is_key { first } else { Some(*earlier) };
        is_key || indent(earlier) < indent(line)
    });
    key.is_some_and(|key| key.trim_end().ends_with(": |")) && first.is_some_and(|first| indent(first) > indent(line))
}

struct Loader<'a> {
    /// The text that is parsed.
    text: &'a str,
    locator: &'a Locator<'a>,
    written: Written<'a>,
    key_name: KeyName<'a>,
    /// Where the last scalar started. An empty list or map has no place of its own, and takes this one.
    offset: usize,
    depth: usize,
    bytes_left: usize,
    values_left: usize,
    /// The scalar whose place is being asked for.
    unplaced: Option<Unplaced>,
    /// Why loading was stopped. serde's errors can carry only text, so the diagnostic waits here.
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

    /// The node of a scalar that starts at this offset. Its place is that of its content, past any quotation mark.
    fn placed(&mut self, scalar: Unplaced, start: usize) -> Node {
        let mut rest = self.text.get(start..).unwrap_or_default();
        // Skips its anchor and tag.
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
                let style = if rest.starts_with('|') { Style::Block } else { Style::Inline };
                (Value::Scalar(text), style, &body[margin..])
            }
            Unplaced::Text(text) => {
                let style = if rest.starts_with('"') { Style::Escaped } else { Style::Inline };
                (Value::Scalar(text), style, content)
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

    /// The place of a list or map is that of its first item.
    fn place_of(&self, first: Option<&Node>) -> Place {
        first.map_or_else(|| self.written.place(self.offset), |node| node.place.clone())
    }
}

/// The offset at which serde_yaml places an error. serde's traits hide the error's type, so it is read from the text.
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
        if size > self.bytes_left || self.values_left == 0 {
            return Err(self.refuse(too_large()));
        }
        self.bytes_left -= size;
        self.values_left -= 1;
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
        // "box #3 is red" is cut short. "#2nd try" is meant as a comment.
        let is_number = |comment: &str| {
            let after_digits = comment.trim_start_matches(|first: char| first.is_ascii_digit());
            after_digits.len() < comment.len() && !after_digits.starts_with(char::is_alphabetic)
        };
        let is_cut = comment.is_some_and(is_number);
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

    /// A value with a tag such as `!person`. That may be meant as text, which is an error only if it is ever read.
    fn visit_enum<A: de::EnumAccess<'de>>(self, access: A) -> Result<Node, A::Error> {
        let (de::IgnoredAny, value) = access.variant()?;
        let node = self.nested(|loader| de::VariantAccess::newtype_variant_seed(value, loader))?;
        let value = if node.value == Value::Null { Value::Scalar(String::new()) } else { node.value };
        Ok(Node { value, style: Style::Tagged, ..node })
    }
}
