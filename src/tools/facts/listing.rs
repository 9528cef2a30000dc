//! Chooses the facts to show.

use serde::Serialize;

use super::Inspection;
use crate::base::diagnostic::Diagnostic;
use crate::family::Verdict;
use crate::logic::facts::Expr;
use crate::logic::facts::rule::Stage;
use crate::logic::facts::table::{InWorld, Reason, Row};

/// Which facts to list. The default has those that tell the puzzle's story in a screen or two.
///
/// If relations or patterns are given, a fact is listed when it is of one of the relations or fits one of the patterns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    all: bool,
    relations: Vec<String>,
    patterns: Vec<String>,
    world: Option<String>,
}

impl Filter {
    /// Whether to list every fact, and not just the main ones.
    pub fn all(mut self, all: bool) -> Self {
        self.all = all;
        self
    }

    /// Lists the facts of these relations, such as `gems`.
    pub fn relations(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.relations.extend(names.into_iter().map(Into::into));
        self
    }

    /// Lists the facts that fit these patterns, such as `gems(_, white)`, in which `_` stands for any argument.
    pub fn patterns(mut self, patterns: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.patterns.extend(patterns.into_iter().map(Into::into));
        self
    }

    /// Keeps only the facts about one world (`w1`) or rejected candidate (`c1`).
    pub fn world(mut self, name: impl Into<String>) -> Self {
        self.world = Some(name.into());
        self
    }
}

/// The facts that a [`Filter`] lets through.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Listing {
    /// The puzzle's verdict.
    pub verdict: Verdict,
    /// Sorted, by stage first.
    pub facts: Vec<Fact>,
    /// Sentences about what is left out.
    pub notes: Vec<String>,
    /// The names of the relations that a filter may use.
    pub relations: Vec<String>,
}

/// One fact, such as `gems(w1, white)`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fact {
    /// The name of its relation.
    pub relation: String,
    /// Its arguments.
    pub args: Vec<Arg>,
    /// The whole fact as it is printed, and as [`Inspection::why`] takes it.
    pub text: String,
    /// The step on the way from words to worlds that it belongs to.
    pub stage: Stage,
    /// Words to show beside it.
    pub note: Option<String>,
}

/// An argument of a [`Fact`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Arg {
    /// A whole number.
    Number(i64),
    /// Quoted text, without its quotation marks.
    Text(String),
    /// A name as it is printed, with any arguments of its own: `white`, `tied(blue_1)`.
    Name(String),
}

/// A filter whose names have been checked against the puzzle.
struct Selection {
    all: bool,
    relations: Vec<String>,
    patterns: Vec<Expr>,
    candidate: Option<usize>,
}

impl Selection {
    fn names_facts(&self) -> bool {
        !self.relations.is_empty() || !self.patterns.is_empty()
    }
}

impl Inspection {
    /// Fails if the filter has a pattern that cannot be read, or a name that this puzzle does not have.
    ///
    /// Some facts are worked out only when they are asked for, which is why this needs `&mut self`.
    pub fn list(&mut self, filter: &Filter) -> Result<Listing, Diagnostic> {
        let selection = self.select(filter)?;
        let rows = &self.table.rows;
        let mut ids: Vec<_> = (0..rows.len()).filter(|&id| self.is_listed(&rows[id], &selection)).collect();
        self.table.sort(&mut ids);
        let mut notes = Vec::new();
        if !selection.names_facts() && selection.candidate.is_none() {
            if self.verdict == Verdict::Contradictory {
                notes.push("No candidate is a world.".into());
            }
            notes.extend_from_slice(&self.worlds.left_out);
        }
        Ok(Listing {
            verdict: self.verdict,
            facts: ids.into_iter().map(|id| fact(&rows[id])).collect(),
            notes,
            relations: self.arities().into_keys().map(String::from).collect(),
        })
    }

    /// Checks the filter, and adds the values of gates if it may ask for them.
    fn select(&mut self, filter: &Filter) -> Result<Selection, Diagnostic> {
        let candidate = filter.world.as_deref().map(|typed| self.candidate(typed)).transpose()?;
        let relations = filter.relations.iter().map(|typed| self.relation(typed)).collect::<Result<_, _>>()?;
        let patterns = filter.patterns.iter().map(|typed| self.pattern(typed)).collect::<Result<_, _>>()?;
        let selection = Selection { all: filter.all, relations, patterns, candidate };
        if selection.names_facts() || selection.all {
            self.add_values(candidate);
        }
        for pattern in &selection.patterns {
            if self.table.matching(pattern).is_empty() {
                self.check_values(pattern)?;
            }
        }
        Ok(selection)
    }

    fn is_listed(&self, row: &Row, selection: &Selection) -> bool {
        let Selection { all, relations, patterns, candidate } = selection;
        if let Some(candidate) = *candidate
            && (row.stage != Stage::Worlds || row.fact.args[0] != self.worlds.names[candidate])
        {
            return false;
        }
        // Earlier questions may have added the values of gates in other candidates than the one asked about.
        if let Reason::InWorld(InWorld::Gate { candidate: own, .. }) = row.reason {
            let is_named = |pattern: &Expr| !pattern.args[0].is_anything() && pattern.matches(&row.fact);
            if own != candidate.unwrap_or(0) && !patterns.iter().any(is_named) {
                return false;
            }
        }
        if selection.names_facts() {
            return relations.contains(&row.fact.head) || patterns.iter().any(|pattern| pattern.matches(&row.fact));
        }
        *all || row.is_prominent || (candidate.is_some() && row.fact.head != "value")
    }
}

fn fact(row: &Row) -> Fact {
    Fact {
        relation: row.fact.head.clone(),
        args: row.fact.args.iter().map(arg).collect(),
        text: row.fact.to_string(),
        stage: row.stage,
        note: row.note.clone(),
    }
}

fn arg(expr: &Expr) -> Arg {
    if expr.is_quoted() && expr.args.is_empty() {
        return Arg::Text(expr.unescaped());
    }
    match expr.head.parse::<i64>() {
        // A name such as `007` stays as it is written.
        Ok(number) if number.to_string() == expr.head => Arg::Number(number),
        _ => Arg::Name(expr.to_string()),
    }
}
