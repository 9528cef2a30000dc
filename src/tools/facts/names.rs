//! Checks the relations, worlds and values that a user names, and suggests the nearest for one that is unknown.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::Inspection;
use crate::base::diagnostic::Diagnostic;
use crate::base::escape::escape_controls;
use crate::base::sorting::{CompactCollect, CompactSort};
use crate::base::words::{counted, joined};
use crate::logic::facts::Expr;
use crate::logic::facts::table::Reason;
use crate::tools::datalog::Signature;

const MAX_SUGGESTIONS: usize = 4;
/// A message repeats at most so many characters of what was typed.
const MAX_REPEATED: usize = 80;

/// The relations that every puzzle has besides those of the rules, with their fields.
pub(super) const BUILT_IN: [(&str, &[&str]); 14] = [
    ("puzzle_id", &["id"]),
    ("puzzle_number", &["number"]),
    ("field", &["name", "value"]),
    ("verdict", &["verdict"]),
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

/// The same for a puzzle that has speakers.
pub(super) const OF_SPEAKERS: [(&str, &[&str]); 2] =
    [("said_by", &["statement", "speaker"]), ("mentions", &["label", "name"])];

impl Inspection {
    /// The relations that the puzzle has without any rule of the user's or of the summary.
    pub(super) fn own_relations(&self) -> BTreeSet<Signature> {
        let mut relations: FxHashSet<_> = self.declared().map(|(name, fields)| (name, fields.len())).collect();
        // In a fact, an option has its world as one more argument.
        relations.extend(self.options().map(|option| (option.head.as_str(), option.args.len() + 1)));
        let rows = self.trace.table.rows.iter().filter(|row| !matches!(row.reason, Reason::Evaluated));
        relations.extend(rows.map(|row| (row.fact.head.as_str(), row.fact.args.len())));
        relations.into_iter().map(|(name, arity)| Signature { name: name.into(), arity }).compact_collect()
    }

    /// Every relation that can be listed. Several may share a name.
    pub(super) fn relations(&self) -> BTreeSet<Signature> {
        let mut relations = self.own_relations();
        relations.extend(self.own_program().rules.iter().map(|rule| rule.head.relation.clone()));
        relations
    }

    pub(super) fn relation_names(&self) -> Vec<String> {
        let mut names: Vec<_> = self.relations().iter().map(|relation| relation.name.to_string()).collect();
        names.dedup();
        names
    }

    /// A pattern that fits every fact, for each relation with this name.
    pub(super) fn whole_relations(&self, name: &str) -> Vec<Expr> {
        let relations = self.relations().into_iter().filter(|relation| *relation.name == *name);
        relations.map(|relation| Expr::of(name, vec![Expr::anything(); relation.arity])).collect()
    }

    /// A relation's name as facts have it, also when it is typed as the rules have it.
    pub(super) fn relation(&self, typed: &str) -> Result<String, Diagnostic> {
        let names = self.relation_names();
        let plain = |name: &str| name.replace(['_', '-'], "").to_lowercase();
        match names.iter().find(|name| *name == typed).or_else(|| names.iter().find(|name| plain(name) == plain(typed)))
        {
            Some(name) => Ok(name.clone()),
            None => {
                let note = format!("this puzzle has: {}", names.join(", "));
                Err(unknown("relation", typed, names.iter().map(String::as_str)).note(note))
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
        let mut error = unknown("world", typed, names.iter().map(|name| name.head.as_str())).note(note);
        error.notes.extend(self.worlds_left_out());
        Err(error)
    }

    /// Reads a fact or pattern. A relation's name alone stands for all its facts, and an option such as `gems(white)`
    /// for `always` of it.
    pub(super) fn pattern(&self, typed: &str) -> Result<Expr, Diagnostic> {
        let mut pattern = Expr::parse(typed)?;
        pattern.head = self.relation(&pattern.head)?;
        let mut wholes = self.whole_relations(&pattern.head);
        if pattern.args.is_empty() {
            Ok(wholes.swap_remove(0))
        } else if wholes.iter().any(|whole| whole.args.len() == pattern.args.len()) {
            Ok(pattern)
        } else if self.options().any(|option| option.head == pattern.head && option.args.len() == pattern.args.len()) {
            Ok(Expr::of("always", [pattern]))
        } else {
            Err(self.wrong_arity(&pattern, wholes[0].args.len()))
        }
    }

    /// Every name in the puzzle's facts, in lower case.
    pub(super) fn vocabulary(&self) -> BTreeSet<String> {
        let mut names = FxHashSet::from_iter(["true", "false"]);
        for arg in self.trace.table.rows.iter().flat_map(|row| &row.fact.args).chain(self.options()) {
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
                return Err(error.help("a pattern has no variables: `_` stands for any argument. A query has them"));
            }
            return Err(error);
        }
        Ok(())
    }

    /// The names that one argument of a relation has in its facts, or could have in a world.
    pub(super) fn names_at(&self, relation: &str, place: usize) -> BTreeSet<&str> {
        let facts = self.trace.table.rows.iter().map(|row| &row.fact).filter(|fact| fact.head == relation);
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
    pub(super) fn declared(&self) -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
        let of_speakers = self.trace.speaker_noun.iter().flat_map(|_| OF_SPEAKERS);
        self.trace.table.relations().map(|relation| (relation.name, relation.fields)).chain(BUILT_IN).chain(of_speakers)
    }

    pub(super) fn options(&self) -> impl Iterator<Item = &Expr> {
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
    nearest_names(error, &typed, known)
}

/// Adds to a message the few known names that are most like one that was typed.
pub(super) fn nearest_names<'a>(
    error: Diagnostic,
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Diagnostic {
    let typed: String = typed.chars().take(MAX_REPEATED).collect();
    let lower_case = typed.to_lowercase();
    let known = known.into_iter().filter(|name| name.len() <= MAX_REPEATED);
    let mut ranked: Vec<_> = known.map(|name| (strsim::jaro_winkler(&lower_case, name), name)).collect();
    if ranked.is_empty() {
        return error;
    }
    ranked.compact_sort_by(|(one, _), (other, _)| other.total_cmp(one));
    let nearest = joined(ranked.iter().take(MAX_SUGGESTIONS).map(|(_, name)| format!("`{name}`")), "or");
    error.help(format!("did you mean {nearest}?"))
}
