//! Finds the relations and values that rules name and a puzzle does not have.

use std::collections::{BTreeMap, BTreeSet};

use super::Inspection;
use super::names::nearest_names;
use super::rules::is_summary;
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::base::sorting::CompactCollect;
use crate::base::words::counted;
use crate::logic::facts::Expr;
use crate::tools::datalog::{Atom, Model, Program, Rule, Signature};

/// Suggestions are costly to find, and a few are enough to act on.
const MAX_SUGGESTED: usize = 10;

/// Names that some rules have, and that no puzzle has had so far.
///
/// In a set, a name that one puzzle lacks may be another's. So it is a slip only if it is left at the end.
#[derive(Clone, Debug, Default)]
pub struct UnknownNames {
    /// By the name. None before the first puzzle.
    messages: Option<BTreeMap<String, Diagnostic>>,
}

impl UnknownNames {
    /// Keeps the names that the next puzzle lacks too.
    pub fn narrow(&mut self, next: Self) {
        match (&mut self.messages, next.messages) {
            (Some(messages), Some(next)) => messages.retain(|name, _| next.contains_key(name)),
            (messages @ None, next) => *messages = next,
            (Some(_), None) => {}
        }
    }

    /// Whether any of them is a relation's.
    pub fn has_relation(&self) -> bool {
        self.messages.iter().flat_map(BTreeMap::values).any(|message| message.severity == Severity::Error)
    }

    /// An error for each unknown relation, and a warning for each unknown value.
    pub fn into_diagnostics(self) -> Vec<Diagnostic> {
        self.messages.into_iter().flat_map(BTreeMap::into_values).collect()
    }

    /// The same, failing with the first error if there is one.
    pub(super) fn into_warnings(self) -> Result<Vec<Diagnostic>, Diagnostic> {
        let check = |message: Diagnostic| if message.severity == Severity::Error { Err(message) } else { Ok(message) };
        self.into_diagnostics().into_iter().map(check).collect()
    }
}

impl Inspection {
    /// `own` has the puzzle's own relations. Values are checked only in the rules that were `needed`, since only their
    /// facts have been derived.
    pub(super) fn unknown_names(
        &self,
        program: &Program,
        model: &Model,
        own: &BTreeSet<Signature>,
        needed: &[&Rule],
    ) -> UnknownNames {
        let mut messages = BTreeMap::new();
        let known: BTreeSet<_> =
            own.iter().chain(program.rules.iter().map(|rule| &rule.head.relation)).compact_collect();
        for rule in program.rules.iter().filter(|rule| !is_summary(rule)) {
            for (atom, _) in rule.atoms().filter(|(atom, _)| !known.contains(&atom.relation)) {
                let is_among_first = messages.len() < MAX_SUGGESTED;
                let candidates = known.iter().copied().filter(|relation| relation.is_written() && is_among_first);
                messages
                    .entry(atom.relation.to_string())
                    .or_insert_with(|| self.unknown_relation(rule, atom, candidates));
            }
        }
        messages.extend(self.slips(program, model, needed));
        UnknownNames { messages: Some(messages) }
    }

    fn unknown_relation<'a>(
        &self,
        rule: &Rule,
        atom: &Atom,
        known: impl Iterator<Item = &'a Signature> + Clone,
    ) -> Diagnostic {
        let Signature { name, arity } = &atom.relation;
        let namesakes = known.clone().filter(|relation| relation.name == *name);
        let error = match namesakes.min_by_key(|relation| relation.arity.abs_diff(*arity)) {
            Some(namesake) => {
                let message = format!("`{name}` has {}, but this has {arity}", counted(namesake.arity, "argument"));
                Diagnostic::error("fact", message).help(format!("write `{}`", self.example_of(namesake)))
            }
            None => {
                let names: BTreeSet<_> = known.map(|relation| &*relation.name).compact_collect();
                let error = Diagnostic::error("fact", format!("there is no relation `{name}`")).note(self.own_words());
                nearest_names(error, name, names)
            }
        };
        rule.point(error, &atom.span, "")
    }

    /// The relations whose names depend on the scene or the theme.
    fn own_words(&self) -> String {
        let mut names: Vec<_> =
            self.options().map(|option| option.head.clone()).compact_collect::<BTreeSet<_>>().into_iter().collect();
        names.extend(self.trace.speaker_noun.iter().flat_map(|noun| [noun.clone(), format!("true_{noun}")]));
        format!("among this puzzle's are: {}", names.join(", "))
    }

    /// An atom with a variable for each argument, named after its field if that has a name.
    fn example_of(&self, relation: &Signature) -> Expr {
        let declared =
            self.declared().find(|(name, fields)| **name == *relation.name && fields.len() == relation.arity);
        let variable = |place: usize| match declared {
            Some((_, fields)) => fields[place][..1].to_uppercase() + &fields[place][1..],
            None if place == 0 && self.is_about_worlds(relation) => "World".into(),
            None if *relation.name == *"truth" => ["World", "Statement", "Truth"][place.min(2)].into(),
            None => "_".into(),
        };
        Expr::of(&relation.name, (0..relation.arity).map(|place| Expr::name(variable(place))))
    }
}
