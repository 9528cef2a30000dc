//! Finds how a run derived each of its facts.
//!
//! crepe keeps no reasons. So `build/rules/replay.rs` also writes each rule as plain nested loops. After a traced run
//! those loops go once over its finished relations, and tell a [`Replay`] each way that a rule fires. A run that is not
//! traced keeps nothing and replays nothing.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::rule::{Relation, RuleSet, Stage};
use super::table::{Id, Inference, Premise, Reason, Source, Step, Table};
use super::{Expr, ToExpr, Trace, Tracer};
use crate::base::sorting::CompactSort;

/// A fact of one run.
#[derive(Clone, Copy)]
pub(crate) struct Match {
    /// Its place among the facts of its relation in that run.
    pub position: usize,
    pub id: Id,
}

/// The facts of one run, each under all of its [`keys`].
pub(crate) struct Index(FxHashMap<u64, Vec<Match>>);

/// The hash of a pattern's relation, and the hash of that together with each argument that is given.
fn keys(pattern: &Expr) -> Vec<u64> {
    let mut keys = vec![FxBuildHasher.hash_one(&pattern.head)];
    for (place, arg) in pattern.args.iter().enumerate() {
        if !arg.is_anything() {
            keys.push(FxBuildHasher.hash_one((&pattern.head, place, arg)));
        }
    }
    keys
}

/// Those facts of one relation that the trace keeps.
pub(crate) fn printed<Names>(
    tracer: &Tracer<Names>,
    relation: &Relation,
    facts: &[impl ToExpr<Names> + Copy],
) -> Vec<Expr> {
    if relation.stage > Stage::Meaning && !tracer.trace.keeps_runs() {
        return Vec::new();
    }
    facts.iter().take_while(|_| !tracer.trace.is_past_allowance()).map(|&fact| tracer.expr(fact)).collect()
}

/// Adds the facts of a run to the table. `facts` has a list for each of the program's relations.
///
/// None if the run is not to be replayed.
pub(crate) fn add_facts(trace: &mut Trace, rule_set: &'static RuleSet, facts: Vec<Vec<Expr>>) -> Option<Index> {
    trace.table.declare(rule_set);
    let mut index = Index(FxHashMap::default());
    for (relation, facts) in rule_set.relations.iter().zip(facts) {
        for (position, fact) in facts.into_iter().enumerate() {
            let keys = if trace.keeps_runs() { keys(&fact) } else { Vec::new() };
            let reason = if relation.is_input { Reason::Input } else { Reason::Pending };
            let id = trace.table.add(fact, relation.stage, reason);
            for key in keys {
                index.0.entry(key).or_default().push(Match { position, id });
            }
        }
    }
    trace.check_allowance();
    trace.keeps_runs().then_some(index)
}

/// One way in which a rule derives a fact.
pub(crate) struct Firing {
    head: Id,
    /// The rule's place in its program.
    rule: usize,
    step: Step,
}

impl Firing {
    fn premises(&self) -> impl Iterator<Item = Id> {
        self.step.premises.iter().filter_map(Premise::id)
    }
}

/// One pass of a program's rules over its finished relations.
pub(crate) struct Replay<'t> {
    trace: &'t Trace,
    rule_set: &'static RuleSet,
    index: Index,
    /// What meets each clause so far of the rule that is being replayed.
    premises: Vec<Premise>,
    firings: Vec<Firing>,
}

impl<'t> Replay<'t> {
    pub fn new(trace: &'t Trace, rule_set: &'static RuleSet, index: Index) -> Self {
        Self { trace, rule_set, index, premises: Vec::new(), firings: Vec::new() }
    }

    /// The facts of this run that fit a pattern exactly. None do once the allowance is spent, which ends the loops.
    pub fn matching(&self, pattern: &Expr) -> Vec<Match> {
        if self.trace.is_past_allowance() {
            return Vec::new();
        }
        let lists = keys(pattern).into_iter().map(|key| self.index.0.get(&key).map_or(&[][..], Vec::as_slice));
        let shortest = lists.min_by_key(|list| list.len()).unwrap_or_default();
        let fits = |found: &Match| {
            let fact = self.trace.table.fact(found.id);
            let mut args = pattern.args.iter().zip(&fact.args);
            fact.head == pattern.head && args.all(|(wanted, arg)| wanted.is_anything() || wanted == arg)
        };
        shortest.iter().copied().filter(fits).collect()
    }

    /// Takes a fact as the next premise.
    pub fn assume(&mut self, id: Id) {
        self.premises.push(Premise::Main(id));
    }

    /// Takes it as the next premise that no fact fits a pattern. False, with nothing taken, if some fact does.
    pub fn assume_absent(&mut self, pattern: Expr) -> bool {
        let is_absent = self.matching(&pattern).is_empty();
        if is_absent {
            self.premises.push(Premise::Absent(pattern));
        }
        is_absent
    }

    /// Drops the last premise.
    pub fn retract(&mut self) {
        self.premises.pop();
    }

    /// Notes that the rule with this index derives a fact from the present premises.
    pub fn fire(&mut self, rule: usize, fact: &Expr) {
        let id = self.trace.table.id(fact);
        debug_assert!(id.is_some() || self.trace.is_past_allowance(), "the replay derives {fact}, and the run did not");
        let Some(head) = id else { return };
        let written = &self.rule_set.rules[rule];
        let step = Step {
            inference: Inference::Rule(written),
            source: Some(Source::Rule { file: self.rule_set.file, line: written.line }),
            premises: self.premises.clone(),
        };
        self.firings.push(Firing { head, rule, step });
    }

    pub fn into_firings(self) -> Vec<Firing> {
        self.firings
    }
}

/// Gives each derived fact one of its shallowest firings as its reason, so that no fact rests on itself.
///
/// It goes in rounds. A firing is ready once all its premises have reasons.
pub(crate) fn choose_reasons(trace: &mut Trace, firings: &[Firing]) {
    trace.check_allowance();
    if !trace.keeps_runs() {
        return;
    }
    let table = &mut trace.table;
    let is_pending = |table: &Table, id: Id| matches!(table.rows[id].reason, Reason::Pending);
    // For each firing, how many of its premises have no reason yet; for each such premise, the firings that need it.
    let mut missing = vec![0; firings.len()];
    let mut needed_by = FxHashMap::<Id, Vec<usize>>::default();
    for (index, firing) in firings.iter().enumerate() {
        for premise in firing.premises().filter(|&id| is_pending(table, id)) {
            missing[index] += 1;
            needed_by.entry(premise).or_default().push(index);
        }
    }
    let mut ready: Vec<_> = (0..firings.len()).filter(|&index| missing[index] == 0).collect();
    while !ready.is_empty() {
        // The earlier rule wins, and then the premises that sort first, so crepe's order of facts does not matter.
        let rank = |index: usize| (firings[index].head, firings[index].rule);
        let premises = |index: usize| firings[index].premises().map(|id| table.fact(id));
        ready.compact_sort_by(|&a, &b| rank(a).cmp(&rank(b)).then_with(|| premises(a).cmp(premises(b))));
        for index in std::mem::take(&mut ready) {
            let Firing { head, step, .. } = &firings[index];
            if !is_pending(table, *head) {
                continue;
            }
            table.rows[*head].reason = Reason::Step(step.clone());
            for waiting in needed_by.remove(head).unwrap_or_default() {
                missing[waiting] -= 1;
                if missing[waiting] == 0 {
                    ready.push(waiting);
                }
            }
        }
    }
}
