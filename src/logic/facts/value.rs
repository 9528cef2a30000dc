//! Facts and their arguments as they are printed and typed: `gems(w1, white)`.

use std::cmp::Ordering;
use std::fmt;

use crate::base::diagnostic::{Diagnostic, Text};
use crate::base::escape::escape_controls;

/// No printed fact nests this deeply.
const DEEPEST: usize = 16;
const ANYTHING: &str = "_";

/// A name, number or quoted text, with any arguments.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Value {
    pub head: String,
    pub args: Vec<Value>,
}

impl Value {
    pub fn name(head: impl ToString) -> Self {
        Self::of(head, [])
    }

    pub fn of(head: impl ToString, args: impl IntoIterator<Item = Self>) -> Self {
        Self { head: head.to_string(), args: args.into_iter().collect() }
    }

    pub fn text(text: &str) -> Self {
        Self::name(serde_json::Value::from(escape_controls(text)))
    }

    /// Someone's name: in lower case if it is plain, and quoted if not.
    pub fn constant(name: &str) -> Self {
        let plain = name.starts_with(|first: char| first.is_ascii_alphanumeric())
            && name.chars().all(|next| next.is_ascii_alphanumeric() || next == '_');
        if plain { Self::name(name.to_lowercase()) } else { Self::text(name) }
    }

    pub fn anything() -> Self {
        Self::name(ANYTHING)
    }

    pub fn is_anything(&self) -> bool {
        self.head == ANYTHING
    }

    /// The name with more words after it: `blue_1_t2`.
    pub fn suffixed(&self, suffix: &str) -> Self {
        match self.head.strip_suffix('"') {
            Some(open) => Self::name(format!("{open}_{suffix}\"")),
            None => Self::name(format!("{}_{suffix}", self.head)),
        }
    }

    /// The head without its quotation marks.
    pub fn bare(&self) -> &str {
        self.head.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(&self.head)
    }

    /// Whether this pattern fits a value. People need not copy case or quotation marks.
    pub fn matches(&self, value: &Self) -> bool {
        self.is_anything()
            || self.bare().eq_ignore_ascii_case(value.bare())
                && self.args.len() == value.args.len()
                && self.args.iter().zip(&value.args).all(|(pattern, value)| pattern.matches(value))
    }

    pub fn visit<'a>(&'a self, visitor: &mut impl FnMut(&'a Self)) {
        visitor(self);
        self.args.iter().for_each(|arg| arg.visit(visitor));
    }

    /// Reads a fact or pattern. The full stop and comment of a printed line may be left on.
    pub fn parse(text: &str) -> Result<Self, Diagnostic> {
        let mut rest = text;
        let value = Self::take(&mut rest, 0).and_then(|value| {
            rest = rest.strip_prefix('.').unwrap_or(rest).trim_start();
            if rest.is_empty() || rest.starts_with('%') { Ok(value) } else { Err("the fact should end here") }
        });
        value.map_err(|label| {
            Diagnostic::error("fact", "cannot read this as a fact")
                .pointing(&Text::new(text), text.len() - rest.len()..text.len(), label)
                .help("copy a line that `parlor facts` prints, in single quotes; `_` stands for any argument")
        })
    }

    fn take(rest: &mut &str, depth: usize) -> Result<Self, &'static str> {
        *rest = rest.trim_start();
        let length = if rest.starts_with('"') {
            let mut texts = serde_json::Deserializer::from_str(rest).into_iter::<String>();
            texts.next().and_then(Result::ok).ok_or("this quotation does not end")?;
            texts.byte_offset()
        } else {
            let end = rest.find(|next: char| next.is_whitespace() || "(),%\"".contains(next)).unwrap_or(rest.len());
            rest[..end].trim_end_matches('.').len()
        };
        if length == 0 {
            return Err("a name, a number or `_` should come next");
        }
        let mut value = Self::name(escape_controls(&rest[..length]));
        *rest = rest[length..].trim_start();
        if !rest.starts_with('(') {
            return Ok(value);
        } else if depth == DEEPEST {
            return Err("the brackets nest too deeply");
        }
        loop {
            *rest = &rest[1..];
            value.args.push(Self::take(rest, depth + 1)?);
            if let Some(after) = rest.strip_prefix(')') {
                *rest = after.trim_start();
                return Ok(value);
            } else if !rest.starts_with(',') {
                return Err("`,` or `)` should come next");
            }
        }
    }

    /// The head as runs of digits and of other characters, so that `w2` sorts before `w10`.
    fn runs(&self) -> impl Iterator<Item = (usize, &[u8])> {
        let runs = self.head.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run))
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        self.runs().cmp(other.runs()).then_with(|| self.args.cmp(&other.args))
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.head)?;
        for (index, arg) in self.args.iter().enumerate() {
            write!(formatter, "{}{arg}", if index == 0 { "(" } else { ", " })?;
        }
        formatter.write_str(if self.args.is_empty() { "" } else { ")" })
    }
}

/// `StandsOn` as `stands_on`.
pub(crate) fn snake_case(name: &str) -> String {
    let letters = name.char_indices().flat_map(|(at, letter)| {
        (at > 0 && letter.is_ascii_uppercase()).then_some('_').into_iter().chain([letter.to_ascii_lowercase()])
    });
    letters.collect()
}
