//! What fails, for a fact that does not hold.
//!
//! Each rule that could derive it is followed, as written, with the fact's own values for its variables. Whatever is
//! computed in Rust stands for anything, so a clause is blamed only when no fact could fit it.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::Inspection;
use crate::logic::facts::names::printed_variant;
use crate::logic::facts::source::Rule;
use crate::logic::facts::table::Id;
use crate::logic::facts::value::{Value, snake_case};

const NEAREST_SHOWN: usize = 3;
/// Past so many ways to fit a rule's first clauses, the rest of it is not followed.
const MAX_WAYS: usize = 200;
const ONLY_OTHERS: &str = "none of the facts that fit its body gives these values";

/// What stops one rule from deriving a fact.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Failure {
    pub rule: &'static str,
    pub intent: String,
    pub place: Option<String>,
    pub text: String,
}

type Bindings = BTreeMap<&'static str, Value>;

impl Inspection {
    pub(super) fn failures(&self, fact: &Value) -> Vec<Failure> {
        let vocabulary = self.vocabulary();
        let failure = |rule: &Rule| {
            let (_, args) = call(rule.lines.first()?).filter(|(relation, _)| snake_case(relation) == fact.head)?;
            let mut bindings = Bindings::new();
            let fits = args.iter().zip(&fact.args).all(|(arg, value)| bind(arg, value, &mut bindings, &vocabulary));
            let text = fits.then(|| self.follow(rule, bindings, &vocabulary))??;
            Some(Failure { rule: rule.name, intent: rule.intent.clone(), place: rule.place.clone(), text })
        };
        self.table.rules.iter().filter_map(failure).collect()
    }

    /// The first clause of the rule that cannot be met. None for a rule that is about another kind of thing.
    fn follow(&self, rule: &Rule, bindings: Bindings, vocabulary: &BTreeSet<String>) -> Option<String> {
        let (mut ways, mut conditions) = (vec![bindings], Vec::new());
        for line in &rule.lines[1..] {
            let Some((relation, args)) = call(line.trim_start_matches('!')) else {
                ways.retain(|way| !rules_out(line, way));
                ways.first()?;
                conditions.push(format!("`{line}`"));
                continue;
            };
            let pattern = |bindings: &Bindings| {
                let known = |arg: &&str| bindings.get(arg).cloned().or_else(|| constant(arg, vocabulary));
                Value::of(snake_case(relation), args.iter().map(|arg| known(arg).unwrap_or_else(Value::anything)))
            };
            let first = pattern(&ways[0]);
            if line.starts_with('!') {
                // Only a pattern that is known in full can be said to be in the way.
                let is_known = |way: &Bindings| {
                    args.iter().zip(pattern(way).args).all(|(arg, value)| *arg == "_" || !value.is_anything())
                };
                let obstacle =
                    |way: &Bindings| self.table.matching(&pattern(way)).first().copied().filter(|_| is_known(way));
                match obstacle(&ways[0]).filter(|_| ways.iter().all(|way| obstacle(way).is_some())) {
                    Some(id) => return Some(format!("it needs no {first}, but there is {}", self.table.rows[id].fact)),
                    None => conditions.push(format!("`{line}`")),
                }
                continue;
            }
            let mut next = Vec::new();
            for way in &ways {
                for id in self.table.matching(&pattern(way)) {
                    let (mut way, values) = (way.clone(), &self.table.rows[id].fact.args);
                    let fits = args.iter().zip(values).all(|(arg, value)| bind(arg, value, &mut way, vocabulary));
                    next.extend(fits.then_some(way));
                }
            }
            if next.is_empty() {
                let others = if ways.iter().any(|way| pattern(way) != first) { ", or one like it" } else { "" };
                return Some(format!("it needs {first}{others}, and there is none"));
            } else if next.len() > MAX_WAYS {
                return Some(ONLY_OTHERS.into());
            }
            ways = next;
        }
        let conditions = conditions.join(" and ");
        Some(if conditions.is_empty() {
            ONLY_OTHERS.into()
        } else {
            format!("no facts that meet {conditions} give these values")
        })
    }

    /// The facts that best show what is so instead.
    pub(super) fn nearest(&self, fact: &Value) -> Vec<Id> {
        let (first, names) = (&fact.args[0], &self.worlds.names);
        let about = |relation, candidate: usize| {
            let args = [names[candidate].clone(), Value::anything()];
            self.table.matching(&Value::of(relation, args.into_iter().take(if relation == "world" { 1 } else { 2 })))
        };
        let candidate = names.iter().position(|name| !first.is_anything() && first.matches(name));
        let mut found = match (fact.head.as_str(), candidate) {
            ("value" | "supposes", _) => Vec::new(),
            ("always" | "never", _) => {
                let opposite = Value::of(if fact.head == "never" { "always" } else { "never" }, [first.clone()]);
                let opposite = self.table.matching(&opposite).first().copied();
                opposite.or_else(|| self.counterexample(first, fact.head == "never")).into_iter().collect()
            }
            (_, Some(rejected)) if rejected >= self.worlds.consistent => about("rejected", rejected),
            ("rejected", Some(world)) => about("world", world),
            (_, Some(world)) => {
                let changed = self.worlds.changed(world, &Value::of(&fact.head, fact.args[1..].iter().cloned()));
                changed.map(|changed| about("rejected", changed)).unwrap_or_default()
            }
            _ => Vec::new(),
        };
        let agreement = |id: &Id| {
            let pairs = || fact.args.iter().zip(&self.table.rows[*id].fact.args);
            let agrees = |(wanted, arg): &(&Value, &Value)| wanted.matches(arg);
            (pairs().take_while(agrees).count(), pairs().filter(agrees).count())
        };
        let alike = self.table.matching(&Value::of(&fact.head, vec![Value::anything(); fact.args.len()]));
        let best = alike.iter().map(agreement).max().filter(|best| best.1 > 0);
        found.truncate(1);
        let alike: Vec<_> = alike.into_iter().filter(|id| Some(agreement(id)) == best && !found.contains(id)).collect();
        found.into_iter().chain(alike).take(NEAREST_SHOWN).collect()
    }

    /// What a world says of an option's choice, in a world that has the option, or in one that does not.
    fn counterexample(&self, option: &Value, has_it: bool) -> Option<Id> {
        let choice = self.worlds.options.iter().find(|options| options.iter().any(|own| option.matches(own)))?;
        self.worlds.names[..self.worlds.consistent].iter().find_map(|world| {
            let taken = |own: &Value| Value::of(&own.head, [world].into_iter().chain(&own.args).cloned());
            choice.iter().filter(|own| option.matches(own) == has_it).find_map(|own| self.table.id(&taken(own)))
        })
    }
}

/// The name and arguments of `Relation(…)` or `Type::Variant(…)`.
fn call(text: &'static str) -> Option<(&'static str, Vec<&'static str>)> {
    let (name, inside) = text.strip_suffix(')')?.split_once('(').filter(|(name, _)| is_path(name))?;
    let mut depth = 0;
    let args = inside.split(|next| {
        depth += i32::from("([{".contains(next)) - i32::from(")]}".contains(next));
        next == ',' && depth == 0
    });
    Some((name, args.map(str::trim).collect()))
}

fn is_path(text: &str) -> bool {
    text.starts_with(char::is_uppercase) && text.chars().all(|next| next.is_alphanumeric() || next == ':')
}

/// What `Type::Variant` is printed as, if any fact prints it.
fn variant(path: &str, vocabulary: &BTreeSet<String>) -> Option<String> {
    let (_, name) = path.rsplit_once("::").filter(|_| is_path(path))?;
    Some(printed_variant(name)).filter(|name| vocabulary.contains(name))
}

fn constant(arg: &str, vocabulary: &BTreeSet<String>) -> Option<Value> {
    let is_literal = arg.parse::<bool>().is_ok() || arg.parse::<i32>().is_ok();
    is_literal.then(|| arg.to_owned()).or_else(|| variant(arg, vocabulary)).map(Value::name)
}

/// Whether a condition starts by asking that a variable be one of some variants, and its value is none of them.
fn rules_out(condition: &str, bindings: &Bindings) -> bool {
    let first = condition.trim_start_matches('(').split(" && ").next().unwrap_or_default();
    let asked = match (first.strip_prefix("matches!("), first.strip_prefix("let ")) {
        _ if condition.contains("||") => None,
        (Some(rest), _) => rest.split_once(", "),
        (_, Some(rest)) => rest.split_once(" = ").map(|(pattern, variable)| (variable, pattern)),
        _ => first.split_once(" == "),
    };
    let Some((value, variants)) = asked.and_then(|(variable, variants)| Some((bindings.get(variable)?, variants)))
    else {
        return false;
    };
    variants.split(" | ").all(|variant| {
        let path = variant.split(['(', ')']).next().filter(|path| is_path(path));
        path.and_then(|path| path.rsplit_once("::"))
            .is_some_and(|(_, name)| !printed_variant(name).eq_ignore_ascii_case(value.bare()))
    })
}

/// Gives the variables of a written argument their parts of a value. False when the two cannot be equal.
fn bind(arg: &'static str, value: &Value, bindings: &mut Bindings, vocabulary: &BTreeSet<String>) -> bool {
    if value.is_anything() || arg == "_" {
        return true;
    } else if let Some(constant) = constant(arg, vocabulary) {
        return constant.matches(value);
    } else if arg.chars().all(|next| next.is_lowercase() || next == '_') {
        return bindings.entry(arg).or_insert_with(|| value.clone()).matches(value);
    }
    match call(arg) {
        // An instance is printed alone, without the atom that holds it.
        Some(("Atom::Holds", inner)) => {
            let is_instance = value.bare().rsplit_once("_t").is_some_and(|(_, number)| number.parse::<u32>().is_ok());
            is_instance && bind(inner[0], value, bindings, vocabulary)
        }
        Some((path, inner)) => variant(path, vocabulary).is_none_or(|name| {
            name.eq_ignore_ascii_case(&value.head)
                && inner.iter().zip(&value.args).all(|(arg, value)| bind(arg, value, bindings, vocabulary))
        }),
        None => true,
    }
}
