//! JSON and JSON Lines. Values are taken raw, which tells their places and leaves the user's notes unparsed.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::BufRead;
use std::ops::Range;

use memchr::memchr;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::account::{Reason, SetAside};
use super::decode::{self, Decoded, Line};
use super::document::not_a_record;
use super::fields::Fields;
use super::format::is_remark;
use super::keys::{Key, Keys};
use super::{BATCH_RECORDS, Batch, Item, MAX_RECORD_BYTES, Part, record_too_long, unreadable_file};
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::base::locate::Locator;
use crate::base::yaml::{Node, Value};

/// No key that a puzzle uses nests deeper.
const MAX_DEPTH: usize = 4;

/// Lines of a JSON Lines file, not yet parsed.
pub(crate) struct Lines {
    /// Where the first stands.
    start: Place,
    bytes: Vec<u8>,
    /// Where each lies in `bytes`, or why it could not be read.
    lines: Vec<Result<Range<usize>, Box<Diagnostic>>>,
}

pub(super) fn batches(mut input: Decoded<impl BufRead>, file: Place) -> impl Iterator<Item = Batch> {
    const BATCH_BYTES: usize = 1 << 15;
    let (mut next_line, mut has_ended) = (1u32, false);
    std::iter::from_fn(move || {
        // Each batch has its own copy of the name, so that threads do not contend for one reference count.
        let start = Place { file: file.file.as_deref().map(Into::into), line: next_line, column: 1, cell: None };
        let (mut bytes, mut lines) = (Vec::with_capacity(BATCH_BYTES + 1024), Vec::with_capacity(BATCH_RECORDS));
        while !has_ended && lines.len() < BATCH_RECORDS && bytes.len() < BATCH_BYTES {
            let offset = bytes.len();
            match input.line(&mut bytes, MAX_RECORD_BYTES) {
                Ok(Line::Read) => lines.push(Ok(offset..bytes.len())),
                Ok(Line::TooLong) => {
                    lines.push(Err(record_too_long("line").help("put one puzzle on each line").into()))
                }
                Ok(Line::EndOfFile) => has_ended = true,
                Err(error) => {
                    lines.push(Err(unreadable_file(error).into()));
                    has_ended = true;
                }
            }
        }
        next_line = next_line.saturating_add(lines.len() as u32);
        (!lines.is_empty()).then_some(Batch::Lines(Lines { start, bytes, lines }))
    })
}

impl Lines {
    pub(super) fn items(self, keys: Keys) -> impl Iterator<Item = Item> {
        self.lines.into_iter().zip(0..).filter_map(move |(line, index)| {
            let origin = Place { line: self.start.line.saturating_add(index), ..self.start.clone() };
            let text = match line {
                Ok(range) => decode::text(&self.bytes[range]),
                Err(error) => return Some(Item::Broken(error.at(&origin))),
            };
            let content = text.trim();
            let text = text.trim_end().trim_end_matches(',');
            (!content.is_empty() && !is_remark(content)).then(|| item(text, origin, &keys))
        })
    }
}

/// The records of a JSON file: one object, several in a row, a list, or lists and records under names.
pub(super) struct Values<'a> {
    text: String,
    /// What is still to be read, and where that starts.
    rest: Range<usize>,
    place: Place,
    /// The later parts of an object that holds puzzles under names.
    later: VecDeque<Member>,
    open_lists: usize,
    keys: Keys<'a>,
}

/// A name and its value in such an object.
struct Member {
    name: String,
    value: Range<usize>,
    holds_puzzles: bool,
}

impl<'a> Values<'a> {
    pub fn new(text: String, file: Place, keys: Keys<'a>) -> Self {
        Self {
            rest: 0..text.len(),
            text,
            place: Place { line: 1, column: 1, ..file },
            later: VecDeque::new(),
            open_lists: 0,
            keys,
        }
    }

    fn advance(&mut self, bytes: usize) {
        for character in self.text[self.rest.start..][..bytes].chars() {
            self.place.line += u32::from(character == '\n');
            self.place.column = if character == '\n' { 1 } else { self.place.column + 1 };
        }
        self.rest.start += bytes;
    }

    /// Moves to the start of the next record, if there is one.
    fn seek(&mut self) -> Option<()> {
        loop {
            let rest = &self.text[self.rest.clone()];
            let skipped = match rest.chars().next()? {
                '[' if self.open_lists == 0 => {
                    self.open_lists += 1;
                    1
                }
                ']' if self.open_lists > 0 => {
                    self.open_lists -= 1;
                    1
                }
                space if space.is_whitespace() || space == ',' || space == '\u{feff}' => space.len_utf8(),
                _ if is_remark(rest) => rest.find('\n').unwrap_or(rest.len()),
                _ => return Some(()),
            };
            self.advance(skipped);
        }
    }
}

impl Values<'_> {
    /// The members of an object, if it is no puzzle itself and some of them hold puzzles.
    fn members(&self, object: &str) -> Option<VecDeque<Member>> {
        let is_body = |name: &str| self.keys.key(&string(name)).is_some_and(Key::is_body);
        let is_puzzle = |value: &str| {
            let mut has_body = false;
            each_entry(value, |name, _| has_body |= is_body(name)).is_ok() && has_body
        };
        let (mut members, mut has_body, mut has_list) = (VecDeque::new(), false, false);
        let read = each_entry(object, |name, value| {
            let is_named_list = value.starts_with('[') && matches!(&*string(name).to_lowercase(), "puzzles" | "levels");
            let items = || serde_json::from_str::<Vec<&RawValue>>(value).unwrap_or_default();
            let holds_puzzles = is_named_list || is_puzzle(value) || items().iter().any(|item| is_puzzle(item.get()));
            (has_body, has_list) = (has_body || is_body(name), has_list || is_named_list);
            let start = value.as_ptr().addr() - self.text.as_ptr().addr();
            members.push_back(Member {
                name: string(name).into_owned(),
                value: start..start + value.len(),
                holds_puzzles,
            });
        });
        let is_collection = has_list || (!has_body && members.iter().any(|member| member.holds_puzzles));
        Some(members).filter(|_| read.is_ok() && is_collection)
    }
}

impl Iterator for Values<'_> {
    type Item = Part;

    fn next(&mut self) -> Option<Part> {
        loop {
            if let Some(item) = self.next_item() {
                return Some(Part::Item(item));
            }
            let Member { name, value, holds_puzzles } = self.later.pop_front()?;
            self.advance(value.start - self.rest.start);
            self.rest.end = if holds_puzzles { value.end } else { value.start };
            if !holds_puzzles {
                let value = self.text[value].trim_matches('"');
                return Some(Part::Aside(SetAside::labelled(&name, value, self.place.clone(), Reason::Key)));
            }
        }
    }
}

impl Values<'_> {
    fn next_item(&mut self) -> Option<Item> {
        if self.seek().is_none() {
            let error = Diagnostic::error("json", "this is not valid JSON: the file ends inside a list");
            let error = error.at(&self.place).help("if no puzzles are missing, add the closing `]`");
            return (std::mem::take(&mut self.open_lists) > 0).then_some(Item::Broken(error));
        }
        let rest = &self.text[self.rest.clone()];
        let value = match serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>().next()? {
            Ok(value) => value.get(),
            Err(error) => {
                let passed: usize = rest.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
                let (error, passed) = (syntax_error(&error, rest, &self.place), passed.saturating_sub(1));
                // Where records start at the margin, the next one can be found without parsing this one.
                let next = rest[passed..].find("\n{").map(|offset| passed + offset).filter(|_| self.place.column == 1);
                if next.is_none() {
                    self.open_lists = 0;
                }
                self.advance(next.unwrap_or(rest.len()));
                return Some(Item::Broken(error));
            }
        };
        let is_alone = self.open_lists == 0
            && self.rest.start + value.len() >= self.text.trim_end().trim_end_matches('`').trim_end().len();
        if let Some(members) = is_alone.then(|| self.members(value)).flatten() {
            (self.later, self.rest.end) = (members, self.rest.start);
            return None;
        }
        let record = if value.len() > MAX_RECORD_BYTES {
            Item::Broken(record_too_long("record").at(&self.place))
        } else {
            item(value, self.place.clone(), &self.keys)
        };
        self.advance(value.len());
        Some(record)
    }
}

fn item(text: &str, origin: Place, keys: &Keys) -> Item {
    let locator = Locator::new(text, origin);
    let mut fields = Fields::new(locator.place(0));
    let read = each_entry(text, |name, value| match keys.find(&string(name)) {
        Some(key) => fields.set(key, node(value, &locator, 0)),
        None => {
            let note = if value.starts_with('"') { string(value) } else { Cow::Borrowed(value) };
            let note = if matches!(value, "null" | "[]" | "{}") { "" } else { &note };
            fields.add_note(Text { text: string(name).into_owned(), place: place_of(name, &locator) }, note, keys);
        }
    });
    match read {
        Ok(()) => Item::Fields(fields),
        Err(error) => Item::Broken(match serde_json::from_str::<&RawValue>(text) {
            Ok(value) if !value.get().starts_with('{') => {
                not_a_record(node(value.get(), &locator, MAX_DEPTH).kind(), keys).at(&fields.place)
            }
            other => syntax_error(&other.err().unwrap_or(error), text, &fields.place),
        }),
    }
}

/// Calls `take` with the raw name and value of each entry of an object, repeated ones included.
fn each_entry<'a>(object: &'a str, take: impl FnMut(&'a str, &'a str)) -> serde_json::Result<()> {
    struct Entries<F>(F);

    impl<'a, F: FnMut(&'a str, &'a str)> Visitor<'a> for Entries<F> {
        type Value = ();

        fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
            formatter.write_str("an object")
        }

        fn visit_map<A: MapAccess<'a>>(mut self, mut access: A) -> Result<(), A::Error> {
            while let Some((name, value)) = access.next_entry::<&RawValue, &RawValue>()? {
                self.0(name.get(), value.get());
            }
            Ok(())
        }
    }

    let mut deserializer = serde_json::Deserializer::from_str(object);
    deserializer.deserialize_map(Entries(take))?;
    deserializer.end()
}

/// The text of a raw string. One with half a surrogate pair keeps its escapes, and so is refused later.
fn string(raw: &str) -> Cow<'_, str> {
    let inside = &raw[1..raw.len() - 1];
    let unescaped = memchr(b'\\', inside.as_bytes()).and_then(|_| serde_json::from_str(raw).ok());
    unescaped.map_or(Cow::Borrowed(inside), Cow::Owned)
}

fn place_of(raw: &str, locator: &Locator) -> Place {
    locator.place(locator.offset_of(raw).unwrap_or(0) + usize::from(raw.starts_with('"')))
}

/// A raw value, already known to be valid, as a node.
fn node(raw: &str, locator: &Locator, depth: usize) -> Node {
    let inner = |raw| node(raw, locator, depth + 1);
    let value = match raw.as_bytes()[0] {
        b'"' => Value::Scalar(string(raw).into_owned()),
        b'n' => Value::Null,
        b'[' | b'{' if depth >= MAX_DEPTH => Value::List(Vec::new()),
        b'[' => {
            let inside = raw[1..raw.len() - 1].trim_ascii();
            // Most lists hold one statement, and need no second parse.
            let is_one_string = inside.len() > 1
                && inside.starts_with('"')
                && memchr(b'"', &inside.as_bytes()[1..]) == Some(inside.len() - 2);
            let items = || serde_json::from_str::<Vec<&RawValue>>(raw).unwrap_or_default();
            Value::List(if is_one_string {
                vec![inner(inside)]
            } else {
                items().into_iter().map(|item| inner(item.get())).collect()
            })
        }
        b'{' => {
            let mut entries = Vec::new();
            each_entry(raw, |name, value| entries.push((inner(name), inner(value))))
                .map_or(Value::Null, |()| Value::Map(entries))
        }
        _ => Value::Scalar(raw.to_owned()),
    };
    Node::new(place_of(raw, locator), value)
}

fn syntax_error(error: &serde_json::Error, text: &str, origin: &Place) -> Diagnostic {
    let description = error.to_string();
    let cause =
        description.split(" at line ").next().unwrap_or_default().replace("EOF while parsing", "it ends inside");
    let index = error.line().saturating_sub(1);
    let line = text.split('\n').nth(index).unwrap_or_default();
    let start = line.floor_char_boundary(error.column().saturating_sub(1));
    let cause =
        if cause == "key must be a string" && line[start..].starts_with('}') { "trailing comma" } else { &cause };
    let column = if index == 0 { origin.column } else { 1 };
    let place = Place { line: origin.line.saturating_add(index as u32), column, ..origin.clone() };
    let shown = Text { text: line[..line.ceil_char_boundary(start + 1000)].to_owned(), place };
    Diagnostic::error("json", format!("this is not valid JSON: {cause}"))
        .pointing(&shown, start..line.ceil_char_boundary(start + 1), "")
        .help("check the commas and brackets, and that keys and text stand in straight double quotes")
}
