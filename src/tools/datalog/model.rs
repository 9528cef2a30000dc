//! All that some rules derive from some facts, found by semi-naive evaluation.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::gaps::Gaps;
use super::join::Join;
use super::plan::{self, Step};
use super::relation::{Origin, Relation};
use super::syntax::{Kind, Literal, Program, Rule, Signature};
use super::values::{Value, Values};
use crate::base::diagnostic::Diagnostic;
use crate::logic::facts::Expr;
use crate::solve::Deadline;

/// Roughly the most bytes that what is derived may take.
const MAX_BYTES: usize = 200 << 20;
/// Roughly what a hash table spends on an entry, beside its values.
const BYTES_PER_ENTRY: usize = 130;
/// The clock is read once in so many steps.
const STEPS_PER_CHECK: u64 = 1_024;

pub(crate) struct Model {
    pub values: Values,
    pub(super) relations: FxHashMap<Signature, Relation>,
    /// The worlds and other candidates whose facts are all there. See [`Gaps`].
    pub(super) listed: FxHashSet<Value>,
    pub(super) keeps_premises: bool,
    /// Warnings, by the address of the literal that each is about.
    pub(super) warned: FxHashSet<usize>,
    pub warnings: Vec<Diagnostic>,
    /// Whether a `not` or a count could not be decided for want of missing facts.
    pub has_withheld: bool,
    deadline: Deadline,
    steps: u64,
    bytes: usize,
}

/// Why not all was derived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    OutOfTime,
    OutOfRoom,
}

/// A rule that is ready to be run.
struct Pass<'r> {
    index: usize,
    rule: &'r Rule,
    /// The literal that takes only the facts of the last round, and its relation.
    recent: Option<(&'r Literal, &'r Signature)>,
    steps: Vec<Step<'r>>,
}

impl Model {
    /// One with no facts yet, for this program.
    pub fn new(program: &Program, keeps_premises: bool, deadline: Deadline) -> Self {
        Self {
            values: program.values.clone(),
            relations: FxHashMap::default(),
            listed: FxHashSet::default(),
            keeps_premises,
            warned: FxHashSet::default(),
            warnings: Vec::new(),
            has_withheld: false,
            deadline,
            steps: 0,
            bytes: 0,
        }
    }

    /// Adds a fact. Its [`Origin`] keeps the number.
    pub fn add(&mut self, fact: &Expr, number: usize) {
        let tuple = fact.args.iter().map(|arg| self.values.add_expr(arg)).collect();
        self.relation(&Signature::of(fact)).add(tuple, Origin::Given(number));
    }

    pub fn add_listed(&mut self, candidate: &Expr) {
        self.listed.insert(self.values.add_expr(candidate));
    }

    pub fn add_gaps(&mut self, relation: &Signature, gaps: Gaps) {
        self.relation(relation).gaps.add(gaps);
    }

    pub fn gaps(&self, relation: &Signature) -> Gaps {
        self.relations.get(relation).map(|relation| relation.gaps).unwrap_or_default()
    }

    pub fn facts(&self, relation: &Signature) -> &[(Arc<[Value]>, Origin)] {
        self.relations.get(relation).map_or(&[], |relation| &relation.facts)
    }

    /// Runs the rules of [`Program::strata`]. If it stops early, all that it has derived still holds.
    pub fn derive(&mut self, program: &Program, strata: &[Vec<usize>]) -> Result<(), Stop> {
        strata.iter().try_for_each(|stratum| self.derive_stratum(program, stratum))
    }

    /// What stops a rule from deriving a fact that fits a pattern. None if its head cannot fit.
    pub fn obstacle(&mut self, rule: &Rule, pattern: &Expr) -> Option<String> {
        Join::new(self, rule, None).obstacle(pattern)
    }

    fn derive_stratum(&mut self, program: &Program, stratum: &[usize]) -> Result<(), Stop> {
        // For each relation of the stratum, the positions of the facts that the last round added.
        let mut recent: BTreeMap<&Signature, Range<usize>> =
            stratum.iter().map(|&index| (&program.rules[index].head.relation, 0..0)).collect();
        let (mut first_round, mut later_rounds) = (Vec::new(), Vec::new());
        for &index in stratum {
            let rule = &*program.rules[index];
            first_round.push(self.pass(index, rule, None)?);
            for literal in &rule.body {
                if let Kind::Present(atom) = &literal.kind
                    && recent.contains_key(&atom.relation)
                {
                    later_rounds.push(self.pass(index, rule, Some((literal, &atom.relation)))?);
                }
            }
        }
        let mut passes = &first_round;
        loop {
            let gaps = |model: &Self| recent.keys().map(|relation| model.gaps(relation)).collect::<Vec<_>>();
            let gaps_before = gaps(self);
            for pass in passes {
                let only = pass.recent.map(|(literal, relation)| (literal, recent[relation].clone()));
                Join::new(self, pass.rule, only).derive(pass.index, &pass.steps)?;
            }
            if later_rounds.is_empty() {
                return Ok(());
            }
            // A new gap bears on the lookups of earlier rounds too.
            let has_new_gap = gaps(self) != gaps_before;
            for (relation, range) in &mut recent {
                *range = range.end..self.facts(relation).len();
            }
            if !has_new_gap && recent.values().all(Range::is_empty) {
                return Ok(());
            }
            passes = if has_new_gap { &first_round } else { &later_rounds };
        }
    }

    fn pass<'r>(
        &mut self,
        index: usize,
        rule: &'r Rule,
        recent: Option<(&'r Literal, &'r Signature)>,
    ) -> Result<Pass<'r>, Stop> {
        self.take_room(rule.body.len(), 0)?;
        self.check_time()?;
        let steps =
            plan::steps(rule, recent.map(|(literal, _)| literal), &[]).expect("a rule is checked when it is read");
        Ok(Pass { index, rule, recent, steps })
    }

    pub(super) fn relation(&mut self, relation: &Signature) -> &mut Relation {
        self.relations.entry(relation.clone()).or_default()
    }

    pub(super) fn take_step(&mut self) -> Result<(), Stop> {
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_PER_CHECK) { self.check_time() } else { Ok(()) }
    }

    fn check_time(&self) -> Result<(), Stop> {
        if self.deadline.has_passed(0) { Err(Stop::OutOfTime) } else { Ok(()) }
    }

    /// Accounts for so many entries, each of so many values.
    pub(super) fn take_room(&mut self, entries: usize, values: usize) -> Result<(), Stop> {
        self.bytes += entries * (BYTES_PER_ENTRY + values * size_of::<Value>());
        if self.bytes > MAX_BYTES { Err(Stop::OutOfRoom) } else { Ok(()) }
    }

    pub(super) fn give_back_room(&mut self, entries: usize, values: usize) {
        self.bytes -= entries * (BYTES_PER_ENTRY + values * size_of::<Value>());
    }
}
