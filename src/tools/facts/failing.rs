//! What fails, for a fact that does not hold.
//!
//! Each rule that could derive it is followed, clause by clause, with the fact's own values for its variables. Whatever
//! is computed in Rust stands for anything, so a clause is blamed only when no fact could fit it.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::Inspection;
use crate::logic::facts::rule::{Atom, Clause, Guard, Pattern, Rule, Variant};
use crate::logic::facts::table::{Id, Source};
use crate::logic::facts::{Expr, VariantForm};

/// Past so many ways to fit a rule's first clauses, the rest of it is not followed.
const MAX_WAYS: usize = 200;
const ONLY_OTHERS: &str = "none of the facts that fit its body gives these values";

/// What stops one rule from deriving a fact.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Failure {
    /// The rule's name.
    pub rule: &'static str,
    /// What the rule is for, in a sentence.
    pub intent: &'static str,
    /// Where the rule is written.
    pub place: Source,
    /// What it lacks, in words.
    pub text: String,
    /// The rule as it is written, if it is one of the user's or of the summary.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule_text: Option<String>,
}

/// The values of a rule's variables, in one way to fit its clauses so far.
type Bindings = BTreeMap<&'static str, Expr>;

impl Inspection {
    pub(super) fn failures(&self, fact: &Expr) -> Vec<Failure> {
        let matcher = Matcher { inspection: self, vocabulary: self.vocabulary() };
        let mut failures = Vec::new();
        for rule_set in &self.trace.table.rule_sets {
            for rule in rule_set
                .rules
                .iter()
                .filter(|rule| rule.head.relation == fact.head && rule.head.arguments.len() == fact.args.len())
            {
                if let Some(text) = matcher.follow(rule, fact) {
                    let place = Source::Rule { file: rule_set.file, line: rule.line };
                    failures.push(Failure { rule: rule.name, intent: rule.intent, place, text, rule_text: None });
                }
            }
        }
        failures
    }
}

/// Fits the atoms of rules to printed facts.
struct Matcher<'a> {
    inspection: &'a Inspection,
    vocabulary: BTreeSet<String>,
}

impl Matcher<'_> {
    /// Says which clause of a rule is the first that cannot be met. None for a rule about another kind of thing.
    fn follow(&self, rule: &Rule, fact: &Expr) -> Option<String> {
        let table = &self.inspection.trace.table;
        let mut ways = vec![self.extended(&Bindings::new(), &rule.head, fact)?];
        // The clauses that cannot be decided here, one of which must be to blame if no other is.
        let mut undecided = Vec::new();
        for clause in rule.body {
            match clause {
                Clause::Condition { text, guard } => {
                    if let Some(guard) = guard {
                        ways.retain(|way| self.may_pass(guard, way));
                    }
                    if ways.is_empty() {
                        return None;
                    }
                    undecided.push(format!("`{text}`"));
                }
                Clause::Absent { atom, text } => {
                    if let Some(id) = self.obstacle(atom, &ways[0])
                        && ways.iter().all(|way| self.obstacle(atom, way).is_some())
                    {
                        let unwanted = self.pattern(atom, &ways[0]);
                        return Some(format!("it needs no {unwanted}, but there is {}", table.fact(id)));
                    }
                    undecided.push(format!("`{text}`"));
                }
                Clause::Present(atom) => {
                    let next = self.join(&ways, atom);
                    if next.is_empty() {
                        let wanted = self.pattern(atom, &ways[0]);
                        let has_others = ways.iter().any(|way| self.pattern(atom, way) != wanted);
                        let others = if has_others { ", or one like it" } else { "" };
                        return Some(format!("it needs {wanted}{others}, and there is none"));
                    }
                    if next.len() > MAX_WAYS {
                        return Some(ONLY_OTHERS.into());
                    }
                    ways = next;
                }
            }
        }
        if undecided.is_empty() {
            return Some(ONLY_OTHERS.into());
        }
        Some(format!("no facts that meet {} give these values", undecided.join(" and ")))
    }

    /// Each way, extended by each fact that fits the atom in it.
    fn join(&self, ways: &[Bindings], atom: &Atom) -> Vec<Bindings> {
        let table = &self.inspection.trace.table;
        let mut next = Vec::new();
        for way in ways {
            let facts = table.matching(&self.pattern(atom, way));
            next.extend(facts.into_iter().filter_map(|id| self.extended(way, atom, table.fact(id))));
        }
        next
    }

    /// A fact that certainly fits a negated atom. There is none to be sure of unless every argument is known.
    fn obstacle(&self, atom: &Atom, bindings: &Bindings) -> Option<Id> {
        let pattern = self.pattern(atom, bindings);
        let is_known = |(written, value): (&Pattern, &Expr)| matches!(written, Pattern::Any) || !value.is_anything();
        if !atom.arguments.iter().zip(&pattern.args).all(is_known) {
            return None;
        }
        self.inspection.trace.table.matching(&pattern).first().copied()
    }

    /// False when the guard's variable has a value, and it is none of the guard's variants.
    fn may_pass(&self, guard: &Guard, bindings: &Bindings) -> bool {
        let Some(value) = bindings.get(guard.variable) else { return true };
        guard.variants.iter().any(|&variant| self.name(variant).eq_ignore_ascii_case(value.bare()))
    }

    /// The atom as a pattern of facts, with `_` for each argument that is not known.
    fn pattern(&self, atom: &Atom, bindings: &Bindings) -> Expr {
        let argument = |written: &Pattern| match *written {
            Pattern::Variable(name) if bindings.contains_key(name) => bindings[name].clone(),
            Pattern::Literal(text) => Expr::name(text),
            Pattern::Variant(variant, []) if self.is_printed(variant) => Expr::name(self.name(variant)),
            _ => Expr::anything(),
        };
        Expr::of(atom.relation, atom.arguments.iter().map(argument))
    }

    /// The bindings, with the values that a fact gives the variables of an atom. None if the two cannot be equal.
    fn extended(&self, bindings: &Bindings, atom: &Atom, fact: &Expr) -> Option<Bindings> {
        let mut bindings = bindings.clone();
        if self.bind_all(atom.arguments, &fact.args, &mut bindings) { Some(bindings) } else { None }
    }

    fn bind_all(&self, written: &[Pattern], values: &[Expr], bindings: &mut Bindings) -> bool {
        written.iter().zip(values).all(|(written, value)| self.bind(written, value, bindings))
    }

    /// Gives the variables of an argument their parts of a value. False when the two cannot be equal.
    fn bind(&self, written: &Pattern, value: &Expr, bindings: &mut Bindings) -> bool {
        if value.is_anything() {
            return true;
        }
        match *written {
            Pattern::Any | Pattern::Computed => true,
            Pattern::Literal(text) => Expr::name(text).matches(value),
            Pattern::Variable(name) => bindings.entry(name).or_insert_with(|| value.clone()).matches(value),
            Pattern::Variant(variant, arguments) => {
                if let Some(VariantForm::Unwrapped(names)) = self.inspection.trace.variant_forms.get(&variant) {
                    let is_of_variant = names.iter().any(|name| name.bare().eq_ignore_ascii_case(value.bare()));
                    is_of_variant && self.bind_all(arguments, std::slice::from_ref(value), bindings)
                } else if !self.is_printed(variant) {
                    true
                } else if arguments.is_empty() {
                    Expr::name(self.name(variant)).matches(value)
                } else {
                    self.name(variant).eq_ignore_ascii_case(&value.head)
                        && self.bind_all(arguments, &value.args, bindings)
                }
            }
        }
    }

    fn name(&self, variant: Variant) -> &'static str {
        match self.inspection.trace.variant_forms.get(&variant) {
            Some(VariantForm::Renamed(name)) => name,
            _ => variant.name,
        }
    }

    /// Whether some fact has the variant's name. If none has, it may be printed in another way, as `Label::Clue` is.
    fn is_printed(&self, variant: Variant) -> bool {
        self.vocabulary.contains(self.name(variant))
    }
}
