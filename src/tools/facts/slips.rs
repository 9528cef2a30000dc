//! Finds conditions that can never be met, since a value is mistyped or stands where another sort of thing belongs.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Inspection;
use super::names::nearest_names;
use super::rules::is_summary;
use crate::base::diagnostic::Diagnostic;
use crate::family::Verdict;
use crate::logic::facts::Expr;
use crate::tools::datalog::{Atom, Model, Program, Rule, Signature, portable};

/// Suggestions are costly to find, and a few are enough to act on.
const MAX_SLIPS: usize = 10;

/// What a message calls a sort of value.
type Sort = &'static str;
const WORLD: Sort = "a world";
const SPEAKER: Sort = "a box or a speaker";
const LABEL: Sort = "a statement or a clue";
const TRUTH: Sort = "true or false";
const VERDICT: Sort = "a verdict";

/// What the values of one puzzle are.
struct Checker<'a> {
    inspection: &'a Inspection,
    program: &'a Program,
    model: &'a Model,
    /// The head and the number of arguments of every value, at any depth, of the puzzle's facts and the rules' heads.
    known: FxHashSet<(String, usize)>,
    /// The plain names that are of just one sort.
    sorts: FxHashMap<String, Sort>,
    columns: FxHashMap<(Signature, usize), Option<Sort>>,
    /// By the words that each is about.
    slips: BTreeMap<String, Diagnostic>,
}

impl Inspection {
    /// A warning for each slip in some rules that have been run.
    pub(super) fn slips(&self, program: &Program, model: &Model, rules: &[&Rule]) -> BTreeMap<String, Diagnostic> {
        let mut known = FxHashSet::default();
        let heads: Vec<_> = program.rules.iter().map(|rule| rule.head.pattern(&program.values, &[])).collect();
        let facts = self.trace.table.rows.iter().map(|row| &*row.fact).chain(&heads);
        for arg in facts.flat_map(|fact| &fact.args).chain(self.options()) {
            portable(arg).visit(&mut |part| known.extend([(part.head.clone(), part.args.len())]));
        }
        let sorts = self.sorts();
        known.extend(sorts.keys().chain(self.options().map(|option| &option.head)).map(|name| (name.clone(), 0)));
        let mut checker = Checker {
            inspection: self,
            program,
            model,
            known,
            sorts,
            columns: FxHashMap::default(),
            slips: BTreeMap::new(),
        };
        for rule in rules.iter().filter(|rule| !is_summary(rule)) {
            checker.check(rule);
        }
        checker.slips
    }

    fn sorts(&self) -> FxHashMap<String, Sort> {
        let mut named: Vec<_> = self.worlds.names.iter().map(|name| (name.head.clone(), WORLD)).collect();
        named.extend(["true", "false"].map(|truth| (truth.to_owned(), TRUTH)));
        named.extend(Verdict::ALL.map(|verdict| (verdict.name().to_owned(), VERDICT)));
        for fact in self.trace.table.rows.iter().map(|row| &row.fact) {
            match &fact.args[..] {
                [label, _] if fact.head == "text" => named.push((portable(label).head, LABEL)),
                [speaker] if self.trace.speaker_noun.as_ref() == Some(&fact.head) => {
                    named.push((portable(speaker).head, SPEAKER))
                }
                _ => {}
            }
        }
        let mut sorts = FxHashMap::default();
        for (name, sort) in named {
            sorts.entry(name).and_modify(|own| *own = Some(sort).filter(|_| *own == Some(sort))).or_insert(Some(sort));
        }
        // A number may be a casket's name, and is a count or a place too.
        sorts.into_iter().filter_map(|(name, sort)| Some((name, sort?))).filter(|(name, _)| !is_number(name)).collect()
    }
}

impl Checker<'_> {
    fn check(&mut self, rule: &Rule) {
        // For each variable, the first atom that it stands in, and its place there.
        let mut homes = FxHashMap::default();
        for (atom, _) in rule.atoms() {
            for (place, arg) in atom.pattern(&self.program.values, &[]).args.iter().enumerate() {
                self.check_value(rule, &atom.span, arg, (atom, place));
                let Some((variable, name)) = rule.global_variable(atom, place) else { continue };
                let &mut (home, home_place) = homes.entry(variable).or_insert((atom, place));
                if let (Some(there), Some(here)) = (self.sort_at(home, home_place), self.sort_at(atom, place))
                    && there != here
                {
                    let message =
                        format!("`{name}` is {there} in `{}`, but here it must be {here}", home.relation.name);
                    self.add(
                        rule,
                        &atom.span,
                        Diagnostic::warning("unknown-value", message).help("check the order of the arguments"),
                    );
                }
            }
        }
        for (variable, value, span) in rule.equalities(&self.program.values) {
            if let Some(&home) = homes.get(&variable) {
                self.check_value(rule, span, &value, home);
            }
        }
    }

    /// Checks a value, which may have `_` in it, for one argument of an atom.
    fn check_value(&mut self, rule: &Rule, span: &Range<usize>, value: &Expr, (atom, place): (&Atom, usize)) {
        // The value may be among the facts that are left out.
        let gaps = self.model.gaps(&atom.relation);
        if value.is_anything() || is_number(&value.head) || gaps.is_anywhere() || self.slips.len() >= MAX_SLIPS {
            return;
        }
        let sort = self.sort_at(atom, place);
        let (message, strange) = match (self.first_unknown(value), sort) {
            (Some(unknown), _) if unknown.args.is_empty() => (format!("no fact has the value `{unknown}`"), unknown),
            (Some(unknown), _) => (format!("no fact has a value of the form `{unknown}`"), unknown),
            (None, Some(sort)) if self.sorts.get(&value.head) != Some(&sort) => {
                (format!("`{value}` is not {sort}"), value)
            }
            _ => return,
        };
        let of_sort = self.sorts.iter().filter(|(_, own)| Some(**own) == sort).map(|(name, _)| name.as_str());
        let mut names = self.inspection.names_at(&atom.relation.name, place);
        names.extend(of_sort);
        let warning = nearest_names(Diagnostic::warning("unknown-value", message), strange.bare(), names);
        self.add(rule, span, warning);
    }

    fn add(&mut self, rule: &Rule, span: &Range<usize>, warning: Diagnostic) {
        if self.slips.len() < MAX_SLIPS {
            // Two puzzles may word one slip in two ways, so it is known by its place.
            let place = format!("{:?} {:09}", rule.file(), span.start);
            self.slips.entry(place).or_insert_with(|| rule.point(warning, span, ""));
        }
    }

    fn first_unknown<'e>(&self, value: &'e Expr) -> Option<&'e Expr> {
        let is_free = value.is_anything() || is_number(&value.head);
        if !is_free && !self.known.contains(&(value.head.clone(), value.args.len())) {
            return Some(value);
        }
        value.args.iter().find_map(|inner| self.first_unknown(inner))
    }

    /// The sort of all the values that an argument can have, if they are of one.
    fn sort_at(&mut self, atom: &Atom, place: usize) -> Option<Sort> {
        let key = (atom.relation.clone(), place);
        if !self.columns.contains_key(&key) {
            self.columns.insert(key.clone(), self.find_sort(&atom.relation, place));
        }
        self.columns[&key]
    }

    fn find_sort(&self, relation: &Signature, place: usize) -> Option<Sort> {
        let Self { inspection, program, model, .. } = self;
        let defining = program.rules.iter().find(|rule| rule.head.relation == *relation);
        let values: Vec<Expr> = match (defining, &*relation.name) {
            (Some(rule), _) if is_summary(rule) => return Some([WORLD, SPEAKER][place]),
            // What these have in one puzzle does not tell what they may have.
            (Some(_), _) | (None, "field" | "puzzle_id") => return None,
            (None, "mentions") if place == 1 => return None,
            _ if inspection.is_about_worlds(relation) => {
                let Some(place) = place.checked_sub(1) else { return Some(WORLD) };
                let options = inspection.options().filter(|option| option.head == *relation.name);
                options.filter_map(|option| option.args.get(place)).map(portable).collect()
            }
            (None, "text" | "verdict" | "said_by" | "mentions" | "rejected") => {
                model.facts(relation).iter().map(|(tuple, _)| model.values.expr(tuple[place])).collect()
            }
            (None, name) if name.strip_prefix("on_").unwrap_or(name) == inspection.trace.speaker_noun.as_deref()? => {
                return Some(if place + 1 == relation.arity { SPEAKER } else { LABEL });
            }
            _ => return None,
        };
        let sort = |value: &Expr| self.sorts.get(&value.head).copied();
        sort(values.first()?).filter(|&first| values.iter().all(|value| sort(value) == Some(first)))
    }
}

fn is_number(word: &str) -> bool {
    word.parse::<i32>().is_ok()
}
