//! The arguments of facts, each kept once and known by a number.

use std::cmp::Ordering;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::logic::facts::Expr;

/// Limits on a value that a rule makes, since a recursive rule can double its size at each step.
const MAX_DEPTH: usize = 32;
const MAX_BYTES: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Value(u32);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Number(i32),
    Name(Arc<str>),
    /// Without its quotation marks and escapes.
    Text(Arc<str>),
    Compound(Arc<str>, Box<[Value]>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Entry {
    shape: Shape,
    depth: usize,
    /// Roughly its length when printed.
    bytes: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Values {
    entries: Vec<Entry>,
    ids: FxHashMap<Shape, Value>,
}

impl Values {
    pub fn add(&mut self, shape: Shape) -> Value {
        if let Some(&known) = self.ids.get(&shape) {
            return known;
        }
        let (depth, bytes) = match &shape {
            Shape::Number(_) => (0, 10),
            Shape::Name(text) | Shape::Text(text) => (0, text.len()),
            Shape::Compound(name, args) => {
                let parts = args.iter().map(|&arg| self.entry(arg));
                let deepest = parts.clone().map(|part| part.depth).max().unwrap_or(0);
                (deepest + 1, name.len() + parts.map(|part| part.bytes + 2).sum::<usize>())
            }
        };
        let value = Value(self.entries.len() as u32);
        self.entries.push(Entry { shape: shape.clone(), depth, bytes });
        self.ids.insert(shape, value);
        value
    }

    /// Adds an argument of a puzzle's fact, in its [`portable`] form.
    pub fn add_expr(&mut self, expr: &Expr) -> Value {
        self.add_portable(&portable(expr))
    }

    fn add_portable(&mut self, expr: &Expr) -> Value {
        let shape = if !expr.args.is_empty() {
            Shape::Compound(expr.head.as_str().into(), expr.args.iter().map(|arg| self.add_portable(arg)).collect())
        } else if expr.is_quoted() {
            Shape::Text(expr.unescaped().into())
        } else {
            expr.head.parse().map_or_else(|_| Shape::Name(expr.head.as_str().into()), Shape::Number)
        };
        self.add(shape)
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    pub fn shape(&self, value: Value) -> &Shape {
        &self.entry(value).shape
    }

    pub fn number(&self, value: Value) -> Option<i32> {
        if let Shape::Number(number) = self.shape(value) { Some(*number) } else { None }
    }

    pub fn bytes(&self, value: Value) -> usize {
        self.entry(value).bytes
    }

    pub fn is_too_large(&self, value: Value) -> bool {
        self.entry(value).depth > MAX_DEPTH || self.bytes(value) > MAX_BYTES
    }

    pub fn expr(&self, value: Value) -> Expr {
        match self.shape(value) {
            Shape::Number(number) => Expr::name(number),
            Shape::Name(name) => Expr::name(name),
            Shape::Text(text) => Expr::text(text),
            Shape::Compound(name, args) => Expr::of(name, args.iter().map(|&arg| self.expr(arg))),
        }
    }

    /// clingo's order: numbers, names, texts, and then compound values by their number of arguments.
    pub fn compare(&self, one: Value, other: Value) -> Ordering {
        let rank = |shape: &Shape| match shape {
            Shape::Number(_) => 0,
            Shape::Name(_) => 1,
            Shape::Text(_) => 2,
            Shape::Compound(_, args) => 2 + args.len(),
        };
        let (one, other) = (self.shape(one), self.shape(other));
        rank(one).cmp(&rank(other)).then_with(|| match (one, other) {
            (Shape::Number(one), Shape::Number(other)) => one.cmp(other),
            (Shape::Name(one), Shape::Name(other)) | (Shape::Text(one), Shape::Text(other)) => one.cmp(other),
            (Shape::Compound(name, args), Shape::Compound(other_name, other_args)) => {
                name.cmp(other_name).then_with(|| self.compare_all(args, other_args))
            }
            _ => Ordering::Equal,
        })
    }

    /// Two lists of one length, by their first difference.
    pub fn compare_all(&self, one: &[Value], other: &[Value]) -> Ordering {
        let difference = one.iter().zip(other).find(|(one, other)| one != other);
        difference.map_or(Ordering::Equal, |(&one, &other)| self.compare(one, other))
    }

    fn entry(&self, value: Value) -> &Entry {
        &self.entries[value.0 as usize]
    }
}

/// What `not(a7)` is called here and in clingo, where `not` is a keyword.
pub(super) const NEGATED: &str = "neg";

/// A fact or an argument in a form that clingo reads. Most are in it already.
pub(crate) fn portable(expr: &Expr) -> Expr {
    let args = expr.args.iter().map(portable);
    let head = if expr.is_quoted() || is_name(&expr.head) || is_number(&expr.head) {
        Expr::name(&expr.head)
    } else {
        Expr::text(&expr.head)
    };
    if expr.args.is_empty() {
        head
    } else if expr.head == "not" {
        Expr::of(NEGATED, args)
    } else if is_name(&expr.head) {
        Expr::of(&expr.head, args)
    } else {
        // Only a name can have arguments.
        Expr::of("instance", std::iter::once(head).chain(args))
    }
}

pub(super) fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_lowercase())
        && word.chars().all(|next| next.is_ascii_alphanumeric() || next == '_')
        && word != "not"
}

/// `007` is none, since it would not be printed so again.
pub(super) fn is_number(word: &str) -> bool {
    word.parse::<i32>().is_ok_and(|number| number.to_string() == word)
}
