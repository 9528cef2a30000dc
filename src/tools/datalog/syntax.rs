//! Rules as they are written.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::values::{Value, Values};
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::logic::facts::Expr;

/// The relation that holds a goal's rows. No user can write this name.
pub(super) const GOAL: &str = "?";
/// The most bytes of a line that a message shows on each side of what it points at.
const MAX_CONTEXT: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Program {
    pub rules: Vec<Arc<Rule>>,
    /// The constants of the rules.
    pub values: Values,
}

/// A file of rules, or a goal.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Source {
    /// None for a goal.
    pub file: Option<Arc<str>>,
    pub text: String,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Rule {
    pub head: Atom,
    pub(super) body: Vec<Literal>,
    pub(super) variables: Vec<Variable>,
    pub(super) source: Arc<Source>,
    pub(super) span: Range<usize>,
    /// The line on which it starts, from 1.
    pub line: u32,
}

/// Each `_` is a variable of its own.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Variable {
    pub name: String,
    /// Where it first stands.
    pub span: Range<usize>,
    /// Whether it stands somewhere outside the counts. If not, each count has its own.
    pub is_global: bool,
}

/// A relation's name and its number of arguments, which together tell it from all others.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Signature {
    pub name: Arc<str>,
    pub arity: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Atom {
    pub relation: Signature,
    pub(super) args: Vec<Term>,
    pub span: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Literal {
    pub kind: Kind,
    pub span: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Present(Atom),
    Absent(Atom),
    Compare(Term, Comparison, Term),
    /// Gives the variable the number of different tuples. Comparisons with it are literals of their own.
    Count(usize, Vec<Element>),
}

/// `S, B : on_box(S, B)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Element {
    pub tuple: Vec<Term>,
    pub conditions: Vec<Literal>,
    pub span: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Term {
    /// By its index in the rule.
    Variable(usize),
    Constant(Value),
    Compound(Arc<str>, Vec<Term>),
    Arithmetic(Operation, Box<[Term; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

/// The orders of its two sides in which it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Comparison {
    pub less: bool,
    pub equal: bool,
    pub greater: bool,
}

impl Comparison {
    pub const EQUAL: Self = Self { less: false, equal: true, greater: false };

    pub fn negated(self) -> Self {
        Self { less: !self.less, equal: !self.equal, greater: !self.greater }
    }

    pub fn holds(self, order: Ordering) -> bool {
        match order {
            Ordering::Less => self.less,
            Ordering::Equal => self.equal,
            Ordering::Greater => self.greater,
        }
    }
}

impl Operation {
    /// None on an overflow or a division by zero.
    pub fn apply(self, left: i32, right: i32) -> Option<i32> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.checked_div(right),
            Self::Remainder => left.checked_rem(right),
        }
    }
}

impl Term {
    /// Calls `visitor` on this and on its parts at every depth.
    pub fn visit(&self, visitor: &mut dyn FnMut(&Self)) {
        visitor(self);
        match self {
            Self::Compound(_, parts) => parts.iter().for_each(|part| part.visit(visitor)),
            Self::Arithmetic(_, parts) => parts.iter().for_each(|part| part.visit(visitor)),
            Self::Variable(_) | Self::Constant(_) => {}
        }
    }

    pub fn variables(&self) -> Vec<usize> {
        let mut variables = Vec::new();
        self.visit(&mut |part| {
            if let Self::Variable(variable) = part {
                variables.push(*variable);
            }
        });
        variables
    }

    /// It as a pattern, with `_` for all that `bindings` leave open.
    pub fn pattern(&self, values: &Values, bindings: &[Option<Value>]) -> Expr {
        match self {
            Self::Variable(variable) => {
                bindings.get(*variable).copied().flatten().map_or_else(Expr::anything, |value| values.expr(value))
            }
            Self::Constant(value) => values.expr(*value),
            Self::Compound(name, args) => Expr::of(name, args.iter().map(|arg| arg.pattern(values, bindings))),
            Self::Arithmetic(..) => Expr::anything(),
        }
    }
}

impl Atom {
    /// It as a pattern of facts, with `_` for each variable that has no value.
    pub fn pattern(&self, values: &Values, bindings: &[Option<Value>]) -> Expr {
        Expr::of(&self.relation.name, self.args.iter().map(|arg| arg.pattern(values, bindings)))
    }
}

impl Literal {
    /// Its atoms, each with whether the rule asks only what is present.
    fn atoms(&self) -> Vec<(&Atom, bool)> {
        match &self.kind {
            Kind::Present(atom) => vec![(atom, true)],
            Kind::Absent(atom) => vec![(atom, false)],
            Kind::Compare(..) => Vec::new(),
            Kind::Count(_, elements) => {
                let conditions = elements.iter().flat_map(|element| &element.conditions);
                conditions.flat_map(Self::atoms).map(|(atom, _)| (atom, false)).collect()
            }
        }
    }

    /// Its variables, but for the one that a count sets.
    pub fn variables(&self) -> Vec<usize> {
        match &self.kind {
            Kind::Present(atom) | Kind::Absent(atom) => atom.args.iter().flat_map(Term::variables).collect(),
            Kind::Compare(left, _, right) => [left.variables(), right.variables()].concat(),
            Kind::Count(_, elements) => {
                let mut variables = Vec::new();
                for element in elements {
                    variables.extend(element.tuple.iter().flat_map(Term::variables));
                    variables.extend(element.conditions.iter().flat_map(Self::variables));
                }
                variables
            }
        }
    }
}

impl Rule {
    /// The atoms of its body, each with false if it stands under `not` or in a count.
    pub fn atoms(&self) -> impl Iterator<Item = (&Atom, bool)> {
        self.body.iter().flat_map(Literal::atoms)
    }

    /// The index and name of an argument that is a variable of the whole rule.
    pub fn global_variable(&self, atom: &Atom, place: usize) -> Option<(usize, &str)> {
        let Term::Variable(index) = atom.args[place] else { return None };
        self.variables[index].is_global.then(|| (index, self.variables[index].name.as_str()))
    }

    /// Each `=` or `!=` between a variable and something else, with that as a pattern.
    pub fn equalities(&self, values: &Values) -> Vec<(usize, Expr, &Range<usize>)> {
        let mut equalities = Vec::new();
        for literal in &self.body {
            if let Kind::Compare(Term::Variable(variable), comparison, other)
            | Kind::Compare(other, comparison, Term::Variable(variable)) = &literal.kind
                && comparison.less == comparison.greater
            {
                equalities.push((*variable, other.pattern(values, &[]), &literal.span));
            }
        }
        equalities
    }

    /// For a goal, the names of the variables that it reports.
    pub fn reported(&self) -> Vec<String> {
        let variables = self.head.args.iter().flat_map(Term::variables);
        variables.map(|variable| self.variables[variable].name.clone()).collect()
    }

    pub fn file(&self) -> Option<&Arc<str>> {
        self.source.file.as_ref()
    }

    /// The whole rule on one line.
    pub fn text(&self) -> String {
        self.quoted(self.span.clone())
    }

    pub(super) fn quoted(&self, span: Range<usize>) -> String {
        self.source.text[span].split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Places a message at some of the rule's words.
    pub fn point(&self, message: Diagnostic, span: &Range<usize>, label: &str) -> Diagnostic {
        self.source.point(message, span, label)
    }
}

impl Source {
    pub fn point(&self, message: Diagnostic, span: &Range<usize>, label: &str) -> Diagnostic {
        let before = &self.text[..span.start];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = self.text[span.start..].find('\n').map_or(self.text.len(), |length| span.start + length);
        let start = self.text.floor_char_boundary(span.start.saturating_sub(MAX_CONTEXT)).max(line_start);
        let end = self.text.floor_char_boundary(span.start + 2 * MAX_CONTEXT).min(line_end);
        let mut place = Place::default();
        if self.file.is_some() {
            let line = before.matches('\n').count() as u32 + 1;
            let column = self.text[line_start..start].chars().count() as u32 + 1;
            place = Place { file: self.file.clone(), line, column, cell: None };
        }
        let line = Text { text: self.text[start..end].to_owned(), place };
        message.pointing(&line, span.start - start..span.end.min(end) - start, label)
    }
}

impl Variable {
    pub fn is_anonymous(&self) -> bool {
        self.name == "_"
    }
}

impl Signature {
    /// False for that of a goal's rows.
    pub fn is_written(&self) -> bool {
        *self.name != *GOAL
    }

    pub fn of(fact: &Expr) -> Self {
        Self { name: fact.head.as_str().into(), arity: fact.args.len() }
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}/{}", self.name, self.arity)
    }
}
