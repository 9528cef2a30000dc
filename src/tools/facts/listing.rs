//! Chooses the facts to show.

use serde::Serialize;

use super::Inspection;
use super::depth::Depth;
use super::omissions::add_notes;
use crate::base::diagnostic::Diagnostic;
use crate::base::escape::escape_controls;
use crate::family::Verdict;
use crate::logic::facts::Expr;
use crate::logic::facts::rule::Stage;
use crate::logic::facts::table::{Id, Row};
use crate::tools::datalog::{Signature, portable};

/// Which facts to list. The default has those that tell the puzzle's story in a screen or two.
///
/// If relations or patterns are given, a fact is listed when it is of one of the relations or fits one of the patterns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    all: bool,
    relations: Vec<String>,
    patterns: Vec<String>,
    world: Option<String>,
    for_clingo: bool,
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

    /// Writes each fact in a form that clingo reads. With no relation or pattern it lists every fact, and the value of
    /// every gate in every candidate.
    pub fn for_clingo(mut self, for_clingo: bool) -> Self {
        self.for_clingo = for_clingo;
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
    /// False if some facts that the filter asks for are left out. The default view asks only for those that it has.
    pub complete: bool,
    /// Warnings about the user's rules.
    #[serde(skip)]
    pub warnings: Vec<Diagnostic>,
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

impl Inspection {
    /// Fails if the filter has a pattern that cannot be read, or a name that this puzzle does not have.
    pub fn list(&mut self, filter: &Filter) -> Result<Listing, Diagnostic> {
        let mut patterns = Vec::new();
        for typed in &filter.relations {
            patterns.extend(self.whole_relations(&self.relation(typed)?));
        }
        for typed in &filter.patterns {
            patterns.push(self.pattern(typed)?);
        }
        let is_named = !patterns.is_empty();
        let is_everything = !is_named && (filter.all || filter.for_clingo);
        let is_default = !is_named && !is_everything && filter.world.is_none();
        if !is_named {
            patterns = self.unnamed_patterns(is_everything);
        }
        let warnings = self.derive_for(&patterns)?;

        let candidate = filter.world.as_deref().map(|typed| self.candidate(typed)).transpose()?;
        let mut notes = Vec::new();
        if let Some(candidate) = candidate {
            patterns = patterns.iter().filter_map(|pattern| self.about_candidate(pattern, candidate)).collect();
        } else if is_everything && !filter.for_clingo && self.worlds.names.len() > 1 {
            let first = &self.worlds.names[0];
            patterns
                .iter_mut()
                .filter(|pattern| pattern.head == "value")
                .for_each(|pattern| pattern.args[0] = first.clone());
            notes.push(format!("`value` is listed for {first} alone: name that relation to see it for all."));
        }
        let mut left_out = Vec::new();
        for pattern in &patterns {
            add_notes(&mut left_out, self.notes_on(pattern));
        }
        let complete = is_default || left_out.is_empty();
        if self.verdict() == Verdict::Contradictory && !is_named && candidate.is_none() {
            notes.push("No candidate is a world.".into());
        }
        notes.extend(left_out);
        if is_default {
            notes.extend_from_slice(&self.worlds.left_out);
        }

        let table = &self.trace.table;
        if is_named && candidate.is_none() {
            for pattern in patterns.iter().filter(|pattern| table.rows.iter().all(|row| !pattern.matches(&row.fact))) {
                self.check_values(pattern)?;
            }
        }
        let is_users = |id: Id| self.evaluated_rule(id).is_some_and(|rule| !super::rules::is_summary(rule));
        let is_listed = |id: Id, row: &Row| {
            (!is_default || row.is_prominent || is_users(id))
                && (candidate.is_none() || row.stage == Stage::Worlds)
                && patterns.iter().any(|pattern| pattern.matches(&row.fact))
        };
        let mut ids: Vec<_> = (0..table.rows.len()).filter(|&id| is_listed(id, &table.rows[id])).collect();
        table.sort(&mut ids);
        let facts = ids.into_iter().map(|id| self.fact(id, filter.for_clingo)).collect();
        Ok(Listing { verdict: self.verdict(), facts, notes, relations: self.relation_names(), complete, warnings })
    }

    /// Derives as much as some patterns need, but for the values of gates. Returns any warnings.
    pub(super) fn derive_for(&mut self, patterns: &[Expr]) -> Result<Vec<Diagnostic>, Diagnostic> {
        let relations: Vec<_> = patterns.iter().map(Signature::of).collect();
        self.deepen(relations.iter().map(|relation| self.depth_of(relation)).fold(Depth::Candidates, Depth::max));
        self.add_evaluated(&relations)
    }

    /// Adds any values of gates that fit a pattern, and says why other facts that fit it may be missing.
    pub(super) fn notes_on(&mut self, pattern: &Expr) -> Vec<String> {
        let omissions = self.evaluated_omissions(&Signature::of(pattern)).unwrap_or_else(|| self.prepare(pattern));
        omissions
            .into_iter()
            .filter(|omission| self.may_lack(pattern, omission.gaps))
            .map(|omission| omission.note)
            .collect()
    }

    /// A pattern for each relation, or else for each that needs no trace of the runs.
    fn unnamed_patterns(&self, is_everything: bool) -> Vec<Expr> {
        let relations =
            self.relations().into_iter().filter(|relation| is_everything || self.depth_of(relation) < Depth::Runs);
        relations.map(|relation| Expr::of(&relation.name, vec![Expr::anything(); relation.arity])).collect()
    }

    /// The pattern with a candidate as its first argument, if it can have that.
    fn about_candidate(&self, pattern: &Expr, candidate: usize) -> Option<Expr> {
        let name = &self.worlds.names[candidate];
        let is_about_all =
            ["always", "never", "verdict", "proposed", "holds", "tally"].contains(&pattern.head.as_str());
        let mut pattern = pattern.clone();
        *pattern.args.first_mut().filter(|first| first.matches(name) && !is_about_all)? = name.clone();
        Some(pattern)
    }

    fn fact(&self, id: Id, for_clingo: bool) -> Fact {
        let row = &self.trace.table.rows[id];
        let portable = for_clingo.then(|| Expr::of(&row.fact.head, row.fact.args.iter().map(portable)));
        let fact = portable.as_ref().unwrap_or(&row.fact);
        Fact {
            relation: fact.head.clone(),
            args: fact.args.iter().map(arg).collect(),
            text: fact.to_string(),
            stage: row.stage,
            note: self.note(id),
        }
    }

    /// What to show beside a fact: the words of the first term in it, and then its own note.
    pub(super) fn note(&self, id: Id) -> Option<String> {
        let row = &self.trace.table.rows[id];
        let words = row.fact.args.iter().find_map(|arg| self.trace.term_words.get(&arg.head));
        let parts: Vec<_> = words.into_iter().chain(&row.note).map(|part| escape_controls(part)).collect();
        if parts.is_empty() { None } else { Some(parts.join(": ")) }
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
