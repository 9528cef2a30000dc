//! Runs the user's rules, and the summary, on a puzzle's facts.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::Inspection;
use super::depth::Depth;
use super::failing::Failure;
use super::omissions::{Omission, add_notes};
use super::rules::{is_summary, with_summary};
use super::unknown_names::UnknownNames;
use crate::base::diagnostic::Diagnostic;
use crate::base::escape::escape_controls;
use crate::base::sorting::CompactCollect;
use crate::logic::facts::Expr;
use crate::logic::facts::rule::Stage;
use crate::logic::facts::table::{BuiltIn, Id, Premise, Reason, Source, Step};
use crate::tools::datalog::{self, Gaps, Model, Origin, Program, Rule, Signature, Stop};

/// Roughly the most bytes of rows or facts that one question gives.
pub(super) const MAX_BYTES: usize = 48 << 20;
/// Roughly what each value of those takes, beside its text.
pub(super) const BYTES_PER_VALUE: usize = 64;
pub(super) const TOO_MANY: &str = "There is more than the limit allows, so some of it is left out.";

/// What some rules came to.
pub(super) struct Evaluation {
    pub program: Program,
    pub model: Model,
    pub stop: Option<Stop>,
    /// Why facts that the rules read may be missing.
    pub notes: Vec<String>,
    pub unknown: UnknownNames,
}

/// The facts in the table that come from the inspection's own rules, or from the summary.
#[derive(Default)]
pub(super) struct Evaluated {
    evaluations: Vec<Evaluation>,
    /// The relations whose facts have been added, each with its evaluation and what is left out.
    relations: BTreeMap<Signature, (usize, Vec<Omission>)>,
    /// For each fact, its evaluation, and its position in its relation there.
    facts: FxHashMap<Id, (usize, usize)>,
}

impl Inspection {
    /// The inspection's own rules, and the summary.
    pub(super) fn own_program(&self) -> Program {
        with_summary(&self.options.rules.0, self.trace.speaker_noun.as_deref())
    }

    /// Derives the `wanted` relations, and no others that they do not need.
    pub(super) fn evaluate(
        &mut self,
        program: Program,
        wanted: &[Signature],
        keeps_premises: bool,
    ) -> Result<Evaluation, Diagnostic> {
        let own = self.own_relations();
        if let Some(rule) = program.rules.iter().find(|rule| own.contains(&rule.head.relation) && !is_summary(rule)) {
            let error =
                Diagnostic::error("rules", format!("`{}` is one of the puzzle's own relations", rule.head.relation));
            return Err(rule
                .point(error, &rule.head.span, "rules can only read it")
                .help("give your relation another name"));
        }
        let defined: BTreeSet<_> = program.rules.iter().map(|rule| &rule.head.relation).compact_collect();
        let mut strata = program.strata(wanted);
        // Such a rule is about another kind of puzzle, or has a slip in it. Under `not` it would hold of everything.
        let is_known = |relation: &Signature| own.contains(relation) || defined.contains(relation);
        for stratum in &mut strata {
            stratum.retain(|&rule| program.rules[rule].atoms().all(|(atom, _)| is_known(&atom.relation)));
        }
        let needed: Vec<&Rule> = strata.iter().flatten().map(|&rule| &*program.rules[rule]).collect();
        let atoms = needed.iter().flat_map(|rule| rule.atoms()).filter(|(atom, _)| own.contains(&atom.relation));
        let patterns: BTreeSet<_> = atoms.map(|(atom, _)| atom.pattern(&program.values, &[])).compact_collect();
        let read: BTreeSet<_> = patterns.iter().map(Signature::of).compact_collect();
        self.deepen(read.iter().map(|relation| self.depth_of(relation)).max().unwrap_or(Depth::Worlds));

        let mut model = Model::new(&program, keeps_premises, self.deadline());
        let mut notes = Vec::new();
        for pattern in &patterns {
            for Omission { gaps, note } in self.prepare(pattern) {
                model.add_gaps(&Signature::of(pattern), gaps);
                add_notes(&mut notes, [note]);
            }
        }
        self.worlds.names.iter().for_each(|name| model.add_listed(name));
        let table = &self.trace.table;
        let is_read = |fact: &Expr| read.iter().any(|own| *own.name == fact.head && own.arity == fact.args.len());
        let mut ids: Vec<_> = (0..table.rows.len()).filter(|&id| is_read(table.fact(id))).collect();
        // The order of the facts decides which derivation is found first.
        if keeps_premises {
            table.sort(&mut ids);
        }
        ids.into_iter().for_each(|id| model.add(table.fact(id), id));
        let stop = model.derive(&program, &strata).err();
        let unknown = self.unknown_names(&program, &model, &own, &needed);
        Ok(Evaluation { program, model, stop, notes, unknown })
    }

    /// Adds the facts of those relations that the inspection's own rules or the summary define. Returns any warnings.
    pub(super) fn add_evaluated(&mut self, relations: &[Signature]) -> Result<Vec<Diagnostic>, Diagnostic> {
        let program = self.own_program();
        let defined: BTreeSet<_> = program.rules.iter().map(|rule| &rule.head.relation).compact_collect();
        let wanted: Vec<_> = relations.iter().filter(|relation| defined.contains(relation)).cloned().collect();
        if wanted.iter().all(|relation| self.evaluated.relations.contains_key(relation)) {
            return Ok(Vec::new());
        }
        let evaluation = self.evaluate(program, &wanted, true)?;
        let mut warnings = evaluation.unknown.clone().into_warnings()?;
        warnings.extend_from_slice(&evaluation.model.warnings);
        let index = self.evaluated.evaluations.len();
        self.evaluated.evaluations.push(evaluation);
        let mut bytes = 0;
        for relation in wanted {
            let evaluation = &self.evaluated.evaluations[index];
            let mut omissions = evaluation.omissions(&relation);
            let facts = evaluation.model.facts(&relation);
            let fitting = facts.iter().take_while(|(tuple, _)| {
                let text: usize = tuple.iter().map(|&value| evaluation.model.values.bytes(value)).sum();
                // A row of the table takes as much as several values, and a listing has its text twice more.
                bytes += 3 * text + (tuple.len() + 4) * BYTES_PER_VALUE;
                bytes <= MAX_BYTES
            });
            let count = fitting.count();
            if count < facts.len() {
                omissions.push(Omission { gaps: Gaps::ANYWHERE, note: TOO_MANY.into() });
            }
            for position in 0..count {
                self.add_evaluated_fact(index, &relation, position);
            }
            self.evaluated.relations.insert(relation, (index, omissions));
        }
        Ok(warnings)
    }

    /// None if the relation's facts were not added by [`Inspection::add_evaluated`].
    pub(super) fn evaluated_omissions(&self, relation: &Signature) -> Option<Vec<Omission>> {
        self.evaluated.relations.get(relation).map(|(_, omissions)| omissions.clone())
    }

    /// The rule that derived a fact, if an evaluated one did.
    pub(super) fn evaluated_rule(&self, id: Id) -> Option<&Rule> {
        let (index, position) = *self.evaluated.facts.get(&id)?;
        let evaluation = &self.evaluated.evaluations[index];
        match evaluation.model.facts(&Signature::of(self.trace.table.fact(id)))[position].1 {
            Origin::Derived { rule, .. } => Some(&evaluation.program.rules[rule]),
            Origin::Given(_) => None,
        }
    }

    /// Adds the facts that the step rests on to the table.
    pub(super) fn evaluated_step(&mut self, id: Id) -> Step {
        let rule = self.evaluated_rule(id).expect("the fact was evaluated");
        let mut step = Step { source: Some(source_of(rule)), ..Step::built_in(kind_of(rule), []) };
        let (index, position) = self.evaluated.facts[&id];
        let facts = self.evaluated.evaluations[index].model.facts(&Signature::of(self.trace.table.fact(id)));
        let Origin::Derived { premises, .. } = &facts[position].1 else { return step };
        let mut seen = BTreeSet::new();
        for premise in premises.clone() {
            match premise {
                datalog::Premise::Absent(pattern) => step.premises.push(Premise::Absent((*pattern).clone())),
                datalog::Premise::Fact(relation, position) => {
                    let id = self.add_evaluated_fact(index, &relation, position);
                    step.premises.extend(seen.insert(id).then_some(Premise::Main(id)));
                }
            }
        }
        step
    }

    /// What stops each evaluated rule that could derive a fact.
    pub(super) fn evaluated_failures(&mut self, pattern: &Expr) -> Vec<Failure> {
        let relation = Signature::of(pattern);
        let Some(&(index, _)) = self.evaluated.relations.get(&relation) else { return Vec::new() };
        let Evaluation { program, model, .. } = &mut self.evaluated.evaluations[index];
        let mut failures = Vec::new();
        for rule in program.rules.iter().filter(|rule| rule.head.relation == relation) {
            if let Some(text) = model.obstacle(rule, pattern) {
                let (name, intent) = kind_of(rule).name_and_intent();
                failures.push(Failure {
                    rule: name,
                    intent,
                    place: source_of(rule),
                    text,
                    rule_text: Some(rule.text()),
                });
            }
        }
        failures
    }

    /// The id of a fact of an evaluation, which is added to the table if it is not there.
    fn add_evaluated_fact(&mut self, index: usize, relation: &Signature, position: usize) -> Id {
        let model = &self.evaluated.evaluations[index].model;
        let (tuple, origin) = &model.facts(relation)[position];
        if let Origin::Given(id) = origin {
            return *id;
        }
        let fact = Expr::of(&relation.name, tuple.iter().map(|&value| model.values.expr(value)));
        let id = self.trace.table.add(fact, Stage::Worlds, Reason::Evaluated);
        self.evaluated.facts.entry(id).or_insert((index, position));
        id
    }
}

impl Evaluation {
    /// What may be missing from a relation that was wanted.
    pub fn omissions(&self, relation: &Signature) -> Vec<Omission> {
        let gaps = self.model.gaps(relation);
        let notes = self.notes.iter().filter(|_| !gaps.is_none());
        let mut omissions: Vec<_> = notes.map(|note| Omission { gaps, note: note.clone() }).collect();
        let note = match self.stop {
            Some(Stop::OutOfTime) => "The time ran out before the rules had derived all that they can.",
            Some(Stop::OutOfRoom) => {
                "The rules derive more, or larger values, than the limit allows, so they were stopped."
            }
            None => return omissions,
        };
        omissions.push(Omission { gaps: Gaps::ANYWHERE, note: note.into() });
        omissions
    }
}

fn kind_of(rule: &Rule) -> BuiltIn {
    if is_summary(rule) { BuiltIn::Summary } else { BuiltIn::UsersRule }
}

fn source_of(rule: &Rule) -> Source {
    Source::Text { file: escape_controls(rule.file().map_or("", |file| file)).into(), line: rule.line }
}
