//! Checks the relations, worlds and values that a user names, and suggests the nearest for one that is unknown.

use std::collections::{BTreeMap, BTreeSet};

use super::Inspection;
use crate::base::diagnostic::{Diagnostic, Fix};
use crate::base::escape::escape_controls;
use crate::base::words::{counted, joined};
use crate::logic::facts::value::Value;

const SUGGESTIONS: usize = 4;
/// The relations that every puzzle has besides those of the rules, with their arguments.
pub(super) const CARRIED: [(&str, &str); 10] = [
    ("text", "label, words"),
    ("phrase", "label, words, id"),
    ("reads_as", "label, meaning"),
    ("wired", "gate, literal"),
    ("world", "world"),
    ("always", "option"),
    ("never", "option"),
    ("rejected", "candidate, label"),
    ("supposes", "candidate, option"),
    ("value", "candidate, gate, truth"),
];

impl Inspection {
    /// Each relation, with the numbers of arguments that it has. A scene's unknown may share a relation's name.
    pub(super) fn arities(&self) -> BTreeMap<&str, BTreeSet<usize>> {
        let declared = self.table.relations.iter().map(|relation| (&*relation.name, relation.fields.len()));
        let carried = CARRIED.iter().map(|(name, fields)| (*name, fields.split(", ").count()));
        let unknowns = self.worlds.options.iter().flatten().map(|option| (&*option.head, option.args.len() + 1));
        let made = self.table.rows.iter().map(|row| (&*row.fact.head, row.fact.args.len()));
        let mut arities = BTreeMap::<_, BTreeSet<_>>::new();
        for (name, count) in declared.chain(carried).chain(unknowns).chain(made) {
            arities.entry(name).or_default().insert(count);
        }
        arities
    }

    /// A relation's name as facts have it, also when it is typed as the rules have it.
    pub(super) fn relation(&self, typed: &str) -> Result<String, Diagnostic> {
        let (arities, plain) = (self.arities(), |name: &str| name.replace(['_', '-'], "").to_lowercase());
        let known = arities.keys().find(|name| plain(name) == plain(typed));
        known.map(|name| name.to_string()).ok_or_else(|| {
            let all = arities.keys().copied().collect::<Vec<_>>().join(", ");
            unknown("relation", typed, arities.keys().copied()).note(format!("this puzzle has: {all}"))
        })
    }

    /// The index of a world or rejected candidate. A bare number is that of a world.
    pub(super) fn candidate(&self, typed: &str) -> Result<usize, Diagnostic> {
        let (names, worlds) = (&self.worlds.names, self.worlds.consistent);
        let wanted = Value::name(if typed.parse::<usize>().is_ok() { format!("w{typed}") } else { typed.into() });
        names.iter().position(|name| !wanted.is_anything() && wanted.matches(name)).ok_or_else(|| {
            let range = |names: &[Value]| match names {
                [] => "none".into(),
                [only] => only.to_string(),
                [first, .., last] => format!("{first} to {last}"),
            };
            let (worlds, rejected) = (range(&names[..worlds]), range(&names[worlds..]));
            unknown("world", typed, names.iter().map(|name| &*name.head))
                .note(format!("the worlds: {worlds}; the rejected candidates: {rejected}"))
        })
    }

    /// Reads a fact or pattern, and makes sure that the gates' values are there for any candidate that it names. A
    /// relation's name alone stands for all its facts, and an option such as `gems(white)` for `always` of it.
    pub(super) fn pattern(&mut self, typed: &str) -> Result<Value, Diagnostic> {
        let mut pattern = Value::parse(typed)?;
        pattern.head = self.relation(&pattern.head)?;
        let counts = self.arities().remove(&*pattern.head).unwrap_or_default();
        let count = counts.first().copied().unwrap_or_default();
        let is_option = |option: &Value| option.head == pattern.head && option.args.len() == pattern.args.len();
        if pattern.args.is_empty() {
            pattern.args = vec![Value::anything(); count];
        } else if !counts.contains(&pattern.args.len()) && self.worlds.options.iter().flatten().any(is_option) {
            pattern = Value::of("always", [pattern]);
        } else if !counts.contains(&pattern.args.len()) {
            let (name, given) = (&pattern.head, pattern.args.len());
            let message = format!("`{name}` has {}, but this has {given}", counted(count, "argument"));
            let declared = self.table.relations.iter().find(|relation| relation.name == *name);
            let carried = CARRIED.iter().find(|relation| relation.0 == name).map(|relation| relation.1.to_owned());
            let fields = declared.map(|relation| relation.fields.join(", ")).or(carried);
            let mut error = Diagnostic::error("fact", message);
            error.notes.extend(fields.map(|fields| format!("they are: {name}({fields})")));
            let all = Value::of(name, vec![Value::anything(); count]);
            return Err(error.help(format!("`_` stands for any argument, as in '{all}'")));
        }
        if pattern.head == "value" {
            let named = self.worlds.names.iter().position(|name| name.head.eq_ignore_ascii_case(&pattern.args[0].head));
            self.unfold(named);
        }
        Ok(pattern)
    }

    /// Adds the gates' values in a candidate, or else in the first world.
    pub(super) fn unfold(&mut self, candidate: Option<usize>) {
        if !self.worlds.names.is_empty() {
            self.worlds.unfold(&mut self.table, candidate.unwrap_or(0));
        }
    }

    /// Every name in the puzzle's facts, in lower case.
    pub(super) fn vocabulary(&self) -> BTreeSet<String> {
        let mut heads = rustc_hash::FxHashSet::from_iter(["true", "false"]);
        let args = self.table.rows.iter().flat_map(|row| &row.fact.args).chain(self.worlds.options.iter().flatten());
        args.for_each(|arg| arg.visit(&mut |name| _ = heads.insert(name.bare())));
        heads.into_iter().map(str::to_ascii_lowercase).collect()
    }

    /// Refuses a pattern with a name that no fact has.
    pub(super) fn check_values(&self, pattern: &Value) -> Result<(), Diagnostic> {
        let vocabulary = self.vocabulary();
        for (place, arg) in pattern.args.iter().enumerate() {
            let mut strange = None;
            arg.visit(&mut |name| {
                let is_free = name.is_anything() || name.head.starts_with('"') || name.head.parse::<i64>().is_ok();
                strange =
                    strange.or((!is_free && !vocabulary.contains(&name.head.to_ascii_lowercase())).then_some(name));
            });
            let Some(strange) = strange else { continue };
            if strange.head.strip_prefix(['w', 'c']).is_some_and(|number| number.parse::<usize>().is_ok()) {
                self.candidate(&strange.head)?;
            }
            let mut fitting = BTreeSet::new();
            let facts = self.table.rows.iter().map(|row| &row.fact).filter(|fact| fact.head == pattern.head);
            let options = self.worlds.options.iter().flatten().filter(|option| option.head == pattern.head);
            let values = options.filter_map(|option| option.args.get(place.checked_sub(1)?));
            for value in facts.filter_map(|fact| fact.args.get(place)).chain(values) {
                value.visit(&mut |name| _ = fitting.insert(&*name.head));
            }
            if fitting.is_empty() || arg != strange {
                fitting.extend(vocabulary.iter().map(String::as_str));
            }
            let is_variable = strange.head.starts_with(char::is_uppercase);
            let mut error = unknown("value", &strange.head, fitting.into_iter());
            error.fixes.extend(
                is_variable.then(|| Fix::Advice("a pattern has no variables: `_` stands for any argument".into())),
            );
            return Err(error);
        }
        Ok(())
    }
}

fn unknown<'a>(what: &str, typed: &str, known: impl Iterator<Item = &'a str>) -> Diagnostic {
    let typed: String = escape_controls(typed).chars().take(80).collect();
    let mut known: Vec<_> = known.map(|name| (strsim::jaro_winkler(&typed.to_lowercase(), name), name)).collect();
    known.sort_by(|a, b| b.0.total_cmp(&a.0));
    let nearest = joined(known.iter().take(SUGGESTIONS).map(|(_, name)| format!("`{name}`")), "or");
    let mut error = Diagnostic::error("fact", format!("`{typed}` is no {what} of this puzzle"));
    error.fixes.extend((!known.is_empty()).then(|| Fix::Advice(format!("did you mean {nearest}?"))));
    error
}
