//! Makes a puzzle of keys and values, whatever format they came in.

use serde_json::Value as Json;

use super::keys::{Key, Numbered};
use super::statements::{self, MAX_STATEMENTS};
use super::yes_or_no::yes_or_no;
use super::{Options, Record, grid, lock, maze};
use crate::base::diagnostic::{Diagnostic, Fix, Place, Text, nearest};
use crate::base::yaml::{Node, Value};
use crate::engine::puzzle::{Body, Puzzle, Verdict};

/// How many of a record's unknown keys are checked for slips.
const MAX_STRANGERS: usize = 64;

/// A record that is still being read.
pub(super) struct Draft<'a> {
    options: &'a Options,
    place: Place,
    fields: Vec<(Numbered, Node)>,
    /// Names that are no keys: the user's notes, or slips.
    strangers: Vec<Text>,
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    Boxes,
    Maze,
    Lock,
    Story,
}

impl Family {
    fn uses(self, key: Key) -> bool {
        match key {
            Key::Box(_) => self == Self::Boxes,
            Key::Undead | Key::Grid | Key::Total(_) => self == Self::Maze,
            Key::Scene | Key::Text => self == Self::Story,
            _ => key.is_common() || self == Self::Lock,
        }
    }
}

impl<'a> Draft<'a> {
    pub fn new(place: Place, options: &'a Options) -> Self {
        Self { options, place, fields: Vec::with_capacity(6), strangers: Vec::new(), diagnostics: Vec::new() }
    }

    pub fn set(&mut self, key: Numbered, value: Node) {
        self.fields.push((key, value));
    }

    pub fn stranger(&mut self, name: Text) {
        if self.strangers.len() < MAX_STRANGERS {
            self.strangers.push(name);
        }
    }

    /// Whether a key has a value that is not empty.
    pub fn has(&self, key: Key) -> bool {
        self.values(key).next().is_some()
    }

    pub fn values(&self, key: Key) -> impl Iterator<Item = &Node> {
        self.numbered(key).map(|(_, node)| node).filter(|node| !is_empty(node))
    }

    /// The values of a key, empty or not, each with the number after the key.
    pub fn numbered(&self, key: Key) -> impl Iterator<Item = (u32, &Node)> {
        self.fields.iter().filter(move |((known, _), _)| *known == key).map(|((_, number), node)| (*number, node))
    }

    /// The value of a key that takes only one.
    pub fn single(&self, key: Key) -> Result<Option<&Node>, Diagnostic> {
        let mut values = self.values(key);
        let Some(first) = values.next() else { return Ok(None) };
        match values.find(|other| other.as_str().is_none() || other.as_str() != first.as_str()) {
            None => Ok(Some(first)),
            Some(second) => Err(invalid(format!("this puzzle has a second `{}`", key.name(self.options)), second)
                .help("keep one; if a new puzzle starts above it, put a line of `---` between them")),
        }
    }

    pub fn text(&self, key: Key) -> Result<Option<Text>, Diagnostic> {
        self.single(key)?.map(|node| scalar(node, key.name(self.options))).transpose()
    }

    pub fn place(&self) -> &Place {
        &self.place
    }

    pub fn finish(mut self) -> Record {
        if self.fields.iter().any(|((_, number), _)| *number > 0) {
            self.fields.sort_by_key(|((_, number), _)| *number);
        }
        let mut puzzle = Puzzle::new(Body::Boxes(Vec::new()));
        let mut diagnostics = std::mem::take(&mut self.diagnostics);
        diagnostics.extend(self.about(&mut puzzle).err());
        let family = self.family();
        let holds_puzzle = family.as_ref().err().is_none_or(|error| error.code != "no-puzzle");
        let matter = |key| family.as_ref().map_or(true, |family| family.uses(key));
        diagnostics.extend(self.strangers.iter().filter_map(|name| self.options.near_miss(name, matter)));
        let read = family.and_then(|family| {
            puzzle.body = self.body(family)?;
            puzzle.answer = self.single(Key::Answer)?.map(|node| self.answer(family, node)).transpose()?;
            Ok(())
        });
        diagnostics.extend(read.err());
        puzzle.place = self.place;
        Record { puzzle, diagnostics, row: None, holds_puzzle }
    }

    /// Reads the keys that every family shares.
    fn about(&self, puzzle: &mut Puzzle) -> Result<(), Diagnostic> {
        puzzle.id = self.text(Key::Id)?.map(|id| id.text);
        // Any word but a plain no marks a draft, so that `skip: needs a rewrite` does.
        puzzle.skip = self.values(Key::Skip).any(|node| node.as_str().and_then(yes_or_no) != Some(false));
        for item in self.values(Key::Allow).flat_map(Node::items) {
            let names = scalar(item, "allow")?.text.to_lowercase();
            puzzle.allow.extend(names.split([',', ';', ' ', '\n']).filter(|name| !name.is_empty()).map(String::from));
        }
        puzzle.verdict = self.text(Key::Verdict)?.map(|word| verdict(&word)).transpose()?;
        Ok(())
    }

    fn family(&self) -> Result<Family, Diagnostic> {
        let boxes = || self.fields.iter().filter(|((key, _), _)| matches!(key, Key::Box(_)));
        let has_statements = boxes().any(|(_, node)| !is_empty(node));
        // Beside boxes, words such as `text`, `grid` and `clue` are more likely to head the user's own notes.
        let is_plain = |node: &Node| node.items().iter().all(|item| item.as_str().is_some());
        let has_clues = self.values(Key::Clues).any(|node| !(has_statements && is_plain(node)));
        let found = [
            (Family::Boxes, has_statements),
            (Family::Maze, self.has(Key::Undead) || (!has_statements && self.has(Key::Grid))),
            (Family::Lock, has_clues || (!has_statements && self.has(Key::Guess))),
            (Family::Story, self.has(Key::Text) && !has_statements && (self.has(Key::Scene) || self.options.stories)),
        ];
        let mut found = found.into_iter().filter(|(_, is_found)| *is_found).map(|(family, _)| family);
        let error = |code, message: &str| Diagnostic::error(code, message).at(&self.place);
        match (found.next(), found.next()) {
            (Some(family), None) => Ok(family),
            (Some(_), Some(_)) => {
                Err(error("record", "this record holds two kinds of puzzle").help("give each a record of its own"))
            }
            _ if self.has(Key::Text) => {
                Err(error("record", "this story has no scene to read it with").fix(Fix::NameScene("knights".into())))
            }
            _ if boxes().next().is_some() => Ok(Family::Boxes),
            _ => Err(error("no-puzzle", "this is not a puzzle: it has none of the keys that hold one").help(format!(
                "a puzzle has the keys {}; or `undead` or `grid`; or `clues`; or `scene` and `text`",
                self.options.boxes.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
            ))),
        }
    }

    fn body(&mut self, family: Family) -> Result<Body, Diagnostic> {
        Ok(match family {
            Family::Boxes => {
                Body::Boxes((0..self.options.boxes.len()).map(|index| self.take_box(index)).collect::<Result<_, _>>()?)
            }
            Family::Maze => Body::Maze(match self.text(Key::Undead)? {
                Some(id) => maze::game_id(&id)?,
                None => grid::drawn(self)?,
            }),
            Family::Lock => Body::Lock(lock::lock(self)?),
            Family::Story => {
                let mut lines = self.lines(Key::Text)?;
                lines.retain(|line| !line.text.is_empty());
                let scene = self.text(Key::Scene)?;
                Body::Story { scene: scene.map(|name| Text { text: name.text.to_lowercase(), ..name }), lines }
            }
        })
    }

    /// The lines under a key, whether they are one text or a list.
    pub fn lines(&self, key: Key) -> Result<Vec<Text>, Diagnostic> {
        let mut lines = Vec::new();
        for item in self.values(key).flat_map(Node::items) {
            lines.extend(statements::lines(&written(item, key.name(self.options))?, item.style));
        }
        Ok(lines)
    }

    /// Moves a box's statements out of the fields, so that a clean one is never copied.
    fn take_box(&mut self, index: usize) -> Result<Vec<Text>, Diagnostic> {
        let (name, container) = (&self.options.boxes[index], &self.options.container);
        let (mut statements, mut is_given) = (Vec::new(), false);
        for (_, node) in self.fields.iter_mut().filter(|((key, _), _)| *key == Key::Box(index)) {
            is_given = true;
            let items = match &mut node.value {
                Value::List(items) if items.len() == 1 && items[0].as_str().is_some_and(statements::is_blank_word) => {
                    &mut []
                }
                Value::List(items) => &mut items[..],
                _ => std::slice::from_mut(node),
            };
            for item in items.iter_mut().filter(|item| !matches!(item.value, Value::Null)) {
                check_written(item, name)?;
                if let Value::Scalar(text) = &mut item.value {
                    let text = Text { text: std::mem::take(text), place: std::mem::take(&mut item.place) };
                    statements::add(text, item.style, &mut statements);
                }
            }
        }
        if !is_given {
            let help = format!("if it is blank, say so: `{name}: [nothing]`");
            let error = Diagnostic::error("missing-box", format!("the {name} {container} is missing"));
            return Err(error.at(&self.place).help(help));
        }
        if let Some(extra) = statements.get(MAX_STATEMENTS) {
            let message = format!("the {name} {container} is past the limit of {MAX_STATEMENTS} statements");
            return Err(Diagnostic::error("limit", message).at(&extra.place));
        }
        statements.iter().find_map(statements::too_long).map_or(Ok(statements), Err)
    }

    /// The expected answer, in the shape of the JSON `answer`.
    fn answer(&self, family: Family, node: &Node) -> Result<Json, Diagnostic> {
        match (family, &node.value) {
            (Family::Boxes, _) => {
                let word = scalar(node, "answer")?.text;
                let Some((Key::Box(index), _)) = self.options.key(&word) else {
                    let message = format!("the expected answer, \"{word}\", names no {}", self.options.container);
                    return Err(invalid(message, node).help(format!("write one of {}", self.options.boxes.join(", "))));
                };
                Ok(self.options.boxes[index].clone().into())
            }
            (Family::Maze, _) => Ok(grid::answer(node)?.into()),
            (Family::Lock, _) => Ok(lock::symbols_of(node, "answer")?.text.into()),
            (Family::Story, Value::Map(entries)) => {
                let pair =
                    |(name, value): &(Node, Node)| Ok((scalar(name, "answer")?.text, scalar(value, "answer")?.text));
                entries.iter().map(pair).collect()
            }
            (Family::Story, _) => {
                let text = scalar(node, "answer")?.text;
                let pairs = text.split([',', ';', '\n']).map(|pair| pair.split_once([':', '=']));
                let bare = |word: &str| word.trim_matches([' ', '"', '{', '}']).to_owned();
                let pairs: Option<Json> =
                    pairs.map(|pair| pair.map(|(name, value)| (bare(name), bare(value)))).collect();
                Ok(pairs.unwrap_or_else(|| text.into()))
            }
        }
    }
}

fn verdict(word: &Text) -> Result<Verdict, Diagnostic> {
    let lower = word.text.to_lowercase();
    Verdict::ALL.into_iter().find(|verdict| verdict.name() == lower).ok_or_else(|| {
        let names = Verdict::ALL.map(Verdict::name);
        let help = match nearest(&lower, names) {
            Some(near) => format!("did you mean \"{near}\"?"),
            None => format!("write one of {}", names.join(", ")),
        };
        Diagnostic::error("record", format!("\"{}\" is not a verdict", word.text)).at(&word.place).help(help)
    })
}

fn is_empty(node: &Node) -> bool {
    match &node.value {
        Value::Null => true,
        Value::Scalar(text) => text.trim_start().is_empty(),
        Value::List(items) => items.is_empty(),
        Value::Map(_) => false,
    }
}

pub(super) fn invalid(message: String, node: &Node) -> Diagnostic {
    Diagnostic::error("record", message).at(&node.place)
}

/// An error unless a value is text, and the text that its author typed.
fn check_written(node: &Node, key: &str) -> Result<(), Diagnostic> {
    let error = || invalid(format!("`{key}` needs text here, and has {}", node.kind()), node);
    match node.value {
        Value::Scalar(_) => node.mangled().map_or(Ok(()), Err),
        Value::Map(_) => Err(error().help("if the text holds `: `, put it in quotes")),
        Value::Null | Value::List(_) => Err(error()),
    }
}

/// A value's text, with its spaces.
fn written(node: &Node, key: &str) -> Result<Text, Diagnostic> {
    check_written(node, key).map(|()| node.text().unwrap_or_default())
}

/// A value's text, without the spaces around it.
pub(super) fn scalar(node: &Node, key: &str) -> Result<Text, Diagnostic> {
    let text = written(node, key)?;
    let range = statements::trimmed(&text.text, 0..text.text.len());
    Ok(if range.len() == text.text.len() { text } else { text.slice(range) })
}

/// A count. Spreadsheets may save 2 as `2.0`.
pub(super) fn count(node: &Node, key: &str) -> Result<u32, Diagnostic> {
    let text = scalar(node, key)?.text;
    let digits = text.strip_suffix(".0").unwrap_or(&text);
    digits.parse().map_err(|_| invalid(format!("`{key}` needs a whole number, and has \"{text}\""), node))
}
