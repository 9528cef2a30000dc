//! A program of `rules/` as data. `build/rules/data.rs` writes one of these for each.

/// The relations and rules of one file.
pub(crate) struct RuleSet {
    /// From the root of the crate: `rules/mirrors.rs`.
    pub file: &'static str,
    pub relations: &'static [Relation],
    /// In written order.
    pub rules: &'static [Rule],
}

/// The step on the way from words to worlds that a fact belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Stage {
    /// What the puzzle says.
    Text,
    /// How that is read.
    Meaning,
    /// What the rules make of it.
    Grounding,
    /// Which candidates fit, and which are rejected.
    Worlds,
}

pub(crate) struct Relation {
    /// As it is printed: `stands_on`.
    pub name: &'static str,
    pub fields: &'static [&'static str],
    pub is_input: bool,
    pub stage: Stage,
}

pub(crate) struct Rule {
    pub name: &'static str,
    pub intent: &'static str,
    /// The line of its head.
    pub line: u32,
    pub head: Atom,
    pub body: &'static [Clause],
}

/// `Mirror(cell, _)`.
pub(crate) struct Atom {
    pub relation: &'static str,
    pub arguments: &'static [Pattern],
}

/// One part of a rule's body. Each `text` is the clause on one line, for messages to quote.
pub(crate) enum Clause {
    /// Some fact fits the atom.
    Present(Atom),
    /// No fact does.
    Absent { atom: Atom, text: &'static str },
    /// A test, a `let` or a `for`, which only Rust can work out.
    Condition { text: &'static str, guard: Option<Guard> },
}

/// An argument of an atom.
pub(crate) enum Pattern {
    /// `_`.
    Any,
    Variable(&'static str),
    /// A number, `true` or `false`, as it is printed.
    Literal(&'static str),
    /// `Seen::Directly`, or `Claim::Is(cell, monster)`.
    Variant(Variant, &'static [Pattern]),
    /// Any other expression.
    Computed,
}

/// A variant of an enum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Variant {
    /// The enum, as it is written: `Claim`.
    pub of: &'static str,
    /// In snake case: `count_fits`.
    pub name: &'static str,
}

/// A condition that can hold only if a variable is one of some variants, such as `(test == Test::On)`.
pub(crate) struct Guard {
    pub variable: &'static str,
    pub variants: &'static [Variant],
}
