//! Checks the relations, worlds and values that a user names, and suggests the nearest for one that is unknown.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::Inspection;
use crate::base::diagnostic::Diagnostic;
use crate::base::escape::escape_controls;
use crate::base::sorting::CompactSort;
use crate::base::words::{counted, joined};
use crate::logic::facts::Expr;

const MAX_SUGGESTIONS: usize = 4;
/// A message repeats at most so many characters of what was typed.
const MAX_REPEATED: usize = 80;

/// The relations that every puzzle has besides those of the rules, with their fields.
pub(super) const BUILT_IN: [(&str, &[&str]); 10] = [
    ("text", &["label", "words"]),
    ("phrase", &["label", "words", "id"]),
    ("reads_as", &["label", "meaning"]),
    ("wired", &["gate", "literal"]),
    ("world", &["world"]),
    ("always", &["option"]),
    ("never", &["option"]),
    ("rejected", &["candidate", "label"]),
    ("supposes", &["candidate", "option"]),
    ("value", &["candidate", "gate", "truth"]),
];

impl Inspection {
    /// Each relation, with the numbers of arguments that it has. A scene's unknown may share a relation's name.
    pub(super) fn arities(&self) -> BTreeMap<&str, BTreeSet<usize>> {
        let mut arities = BTreeMap::<&str, BTreeSet<_>>::new();
        for (name, fields) in self.declared() {
            arities.entry(name).or_default().insert(fields.len());
        }
        // In a fact, an option has its world as one more argument.
        for option in self.options() {
            arities.entry(&option.head).or_default().insert(option.args.len() + 1);
        }
        for row in &self.table.rows {
            arities.entry(&row.fact.head).or_default().insert(row.fact.args.len());
        }
        arities
    }

    /// A relation's name as facts have it, also when it is typed as the rules have it.
    pub(super) fn relation(&self, typed: &str) -> Result<String, Diagnostic> {
        let names: Vec<_> = self.arities().into_keys().collect();
        let plain = |name: &str| name.replace(['_', '-'], "").to_lowercase();
        match names.iter().find(|name| plain(name) == plain(typed)) {
            Some(&name) => Ok(name.to_owned()),
            None => {
                let note = format!("this puzzle has: {}", names.join(", "));
                Err(unknown("relation", typed, names).note(note))
            }
        }
    }

    /// The index of a world or rejected candidate. A bare number is that of a world.
    pub(super) fn candidate(&self, typed: &str) -> Result<usize, Diagnostic> {
        let names = &self.worlds.names;
        let wanted = Expr::name(if typed.parse::<usize>().is_ok() { format!("w{typed}") } else { typed.into() });
        if !wanted.is_anything()
            && let Some(index) = names.iter().position(|name| wanted.matches(name))
        {
            return Ok(index);
        }
        let (worlds, rejected) = names.split_at(self.worlds.world_count);
        let note = format!("the worlds: {}; the rejected candidates: {}", range(worlds), range(rejected));
        Err(unknown("world", typed, names.iter().map(|name| name.head.as_str())).note(note))
    }

    /// Reads a fact or pattern, and makes sure that the gates' values are there for any candidate that it names. A
    /// relation's name alone stands for all its facts, and an option such as `gems(white)` for `always` of it.
    pub(super) fn pattern(&mut self, typed: &str) -> Result<Expr, Diagnostic> {
        let mut pattern = Expr::parse(typed)?;
        pattern.head = self.relation(&pattern.head)?;
        let arities = self.arities().remove(pattern.head.as_str()).unwrap_or_default();
        let arity = arities.first().copied().unwrap_or_default();
        if pattern.args.is_empty() {
            pattern.args = vec![Expr::anything(); arity];
        } else if !arities.contains(&pattern.args.len()) {
            if !self.options().any(|option| option.head == pattern.head && option.args.len() == pattern.args.len()) {
                return Err(self.wrong_arity(&pattern, arity));
            }
            pattern = Expr::of("always", [pattern]);
        }
        if pattern.head == "value" {
            let named = self.worlds.names.iter().position(|name| name.head.eq_ignore_ascii_case(&pattern.args[0].head));
            self.add_values(named);
        }
        Ok(pattern)
    }

    /// Adds the gates' values in a candidate, or else in the first world.
    pub(super) fn add_values(&mut self, candidate: Option<usize>) {
        if !self.worlds.names.is_empty() {
            self.worlds.add_values(&mut self.table, candidate.unwrap_or(0));
        }
    }

    /// Every name in the puzzle's facts, in lower case.
    pub(super) fn vocabulary(&self) -> BTreeSet<String> {
        let mut names = FxHashSet::from_iter(["true", "false"]);
        for arg in self.table.rows.iter().flat_map(|row| &row.fact.args).chain(self.options()) {
            arg.visit(&mut |name| {
                names.insert(name.bare());
            });
        }
        names.into_iter().map(str::to_ascii_lowercase).collect()
    }

    /// Refuses a pattern with a name that no fact has.
    pub(super) fn check_values(&self, pattern: &Expr) -> Result<(), Diagnostic> {
        let vocabulary = self.vocabulary();
        for (place, arg) in pattern.args.iter().enumerate() {
            let Some(strange) = first_unknown_name(arg, &vocabulary) else { continue };
            // What looks like a candidate's name gets the message about candidates.
            if strange.head.strip_prefix(['w', 'c']).is_some_and(|number| number.parse::<usize>().is_ok()) {
                self.candidate(&strange.head)?;
            }
            let mut known = self.names_at(&pattern.head, place);
            let is_nested = arg != strange;
            if known.is_empty() || is_nested {
                known.extend(vocabulary.iter().map(String::as_str));
            }
            let error = unknown("value", &strange.head, known);
            if strange.head.starts_with(char::is_uppercase) {
                return Err(error.help("a pattern has no variables: `_` stands for any argument"));
            }
            return Err(error);
        }
        Ok(())
    }

    /// The names that one argument of a relation has in its facts, or could have in a world.
    fn names_at(&self, relation: &str, place: usize) -> BTreeSet<&str> {
        let facts = self.table.rows.iter().map(|row| &row.fact).filter(|fact| fact.head == relation);
        let in_facts = facts.filter_map(|fact| fact.args.get(place));
        let options = self.options().filter(|option| option.head == relation);
        // An option lacks the first argument, which is the world.
        let in_options = options.filter_map(|option| option.args.get(place.checked_sub(1)?));
        let mut names = BTreeSet::new();
        for arg in in_facts.chain(in_options) {
            arg.visit(&mut |name| {
                names.insert(name.head.as_str());
            });
        }
        names
    }

    fn wrong_arity(&self, pattern: &Expr, arity: usize) -> Diagnostic {
        let name = &pattern.head;
        let message = format!("`{name}` has {}, but this has {}", counted(arity, "argument"), pattern.args.len());
        let mut error = Diagnostic::error("fact", message);
        if let Some((_, fields)) = self.declared().find(|(declared, _)| declared == name) {
            error = error.note(format!("they are: {name}({})", fields.join(", ")));
        }
        let every_fact = Expr::of(name, vec![Expr::anything(); arity]);
        error.help(format!("`_` stands for any argument, as in '{every_fact}'"))
    }

    /// The name and the fields of each relation that has names for its fields.
    fn declared(&self) -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
        self.table.relations().map(|relation| (relation.name, relation.fields)).chain(BUILT_IN)
    }

    fn options(&self) -> impl Iterator<Item = &Expr> {
        self.worlds.options.iter().flatten()
    }
}

/// The first name in an argument that no fact has. Numbers and quoted text may be anything.
fn first_unknown_name<'a>(arg: &'a Expr, vocabulary: &BTreeSet<String>) -> Option<&'a Expr> {
    let is_free = arg.is_anything() || arg.is_quoted() || arg.head.parse::<i64>().is_ok();
    if !is_free && !vocabulary.contains(&arg.head.to_ascii_lowercase()) {
        return Some(arg);
    }
    arg.args.iter().find_map(|inner| first_unknown_name(inner, vocabulary))
}

fn range(names: &[Expr]) -> String {
    match names {
        [] => "none".into(),
        [only] => only.to_string(),
        [first, .., last] => format!("{first} to {last}"),
    }
}

/// The error for a name that is not among the known ones, with the few that are most like it.
fn unknown<'a>(what: &str, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Diagnostic {
    let typed: String = escape_controls(typed).chars().take(MAX_REPEATED).collect();
    let error = Diagnostic::error("fact", format!("`{typed}` is no {what} of this puzzle"));
    let lower_case = typed.to_lowercase();
    let mut ranked: Vec<_> = known.into_iter().map(|name| (strsim::jaro_winkler(&lower_case, name), name)).collect();
    if ranked.is_empty() {
        return error;
    }
    ranked.compact_sort_by(|(one, _), (other, _)| other.total_cmp(one));
    let nearest = joined(ranked.iter().take(MAX_SUGGESTIONS).map(|(_, name)| format!("`{name}`")), "or");
    error.help(format!("did you mean {nearest}?"))
}
