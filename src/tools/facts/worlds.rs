//! The facts about worlds and rejected candidates, which one more run of `rules/worlds.rs` decides.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::WORLDS_TO_READ;
use super::candidates::{self, CandidateSet, Rejected};
use crate::base::escape::escape_controls;
use crate::base::id::IdVec;
use crate::base::sorting::{CompactCollect, CompactSort};
use crate::base::words::counted;
use crate::engine::outcome::Outcome;
use crate::family::{Grounded, Legend, Verdict};
use crate::logic::facts::circuit::{self, Gate};
use crate::logic::facts::names::{self, AtomNumber};
use crate::logic::facts::rule::Stage;
use crate::logic::facts::table::{BuiltIn, Id, InWorld, Premise, Reason, Step, Table};
use crate::logic::facts::{Expr, Trace};
use crate::logic::program::{ChoiceId, Label, Literal, Program, World};
use crate::rules::worlds::CandidateNames;
use crate::solve::{Deadline, Judge, Proof, Prover};

/// The most worlds in the default view.
pub(super) const MAX_WORLDS_SHOWN: usize = 8;
/// The same for a puzzle with so many choices that each world takes a screen.
const MAX_LARGE_WORLDS_SHOWN: usize = 2;
/// The default view has every rejected candidate if there are no more than this.
pub(super) const MAX_REJECTED_SHOWN: usize = 32;
/// If there are more, it has so many of those that are nearest to a world.
const MAX_NEAREST_SHOWN: usize = 12;
/// A candidate with more choices than this is described by how it differs from a world.
const MAX_CHOICES_DESCRIBED: usize = 10;

/// The candidates that have names, and what holds in each. There are none if the search ran out of time.
#[derive(Default)]
pub(super) struct Worlds {
    /// The worlds, then the rejected candidates.
    pub candidates: Vec<World>,
    /// The name of each candidate.
    pub names: Vec<Expr>,
    /// How many of the candidates are worlds.
    pub world_count: usize,
    /// For each choice, each of its values as a fact: `gems(white)`.
    pub options: IdVec<ChoiceId, Vec<Expr>>,
    pub gates: Vec<Gate>,
    /// For each gate, the candidates in which it holds.
    pub gate_values: Vec<CandidateSet>,
    /// For each gate that the rules define, the fact that gives its literal.
    pub wired_facts: FxHashMap<usize, Id>,
    /// For each atom that was judged, the fact that says where it holds.
    pub holds_facts: FxHashMap<usize, Id>,
    /// In the order of the program's constraints.
    pub requirements: Vec<Requirement>,
    /// For each choice that is a statement's truth, that statement.
    pub statements: FxHashMap<ChoiceId, Label>,
    /// Whether every world has a name.
    pub has_every_world: bool,
    /// Whether every other candidate has one.
    pub has_every_rejected: bool,
    /// Whether `always` and `never` are known for every option.
    pub is_settled: bool,
    /// Notes on what the default view leaves out.
    pub left_out: Vec<String>,
}

/// Something that holds in every world.
pub(super) struct Requirement {
    pub label: Label,
    /// The label as it is printed.
    pub name: Expr,
    /// The fact that requires it, or else the one that gives its words.
    pub fact: Id,
    /// None if the family did not trace its gates.
    pub gate: Option<usize>,
    /// The candidates in which it holds.
    pub met: CandidateSet,
}

impl Worlds {
    /// Names the worlds, and adds the facts about them to the trace.
    pub fn name(trace: &mut Trace, program: &Program, outcome: &Outcome) -> Self {
        let mut worlds = Self { options: trace.options.clone(), ..Self::default() };
        for (id, statement) in program.statements.with_ids() {
            worlds.statements.insert(statement.truth, id.label());
        }
        worlds.candidates = candidates::worlds(program, outcome);
        worlds.world_count = worlds.candidates.len();
        worlds.has_every_world = outcome.counts_every_world() && outcome.world_count() == worlds.world_count;
        worlds.name_candidates();
        worlds.add_worlds(&mut trace.table);
        worlds
    }

    /// Names the rejected candidates, and adds the facts about them, about all worlds, and about any gates.
    pub fn add_candidates(&mut self, trace: &mut Trace, grounded: &Grounded, outcome: &Outcome, deadline: Deadline) {
        let program = &grounded.program;
        if outcome.verdict() != Verdict::Undecided {
            let rejected = Rejected::choose(program, &self.candidates[..self.world_count.min(WORLDS_TO_READ)]);
            self.candidates.extend(rejected.candidates);
            self.has_every_rejected = rejected.are_all;
        }
        let names = self.name_candidates();
        self.take_gates(trace);
        self.judge_gates(trace, program, names);
        self.find_requirements(trace, grounded);
        self.add_settled(&mut trace.table, program, deadline);
        self.add_rejected(&mut trace.table, &*grounded.legend);
    }

    /// The named candidate that is this one but for one option.
    pub fn changed(&self, candidate: usize, option: &Expr) -> Option<usize> {
        for (choice, values) in self.options.with_ids() {
            if let Some(value) = values.iter().position(|own| option.matches(own)) {
                let mut changed = self.candidates[candidate].clone();
                changed[choice] = value as u16;
                return self.candidates.iter().position(|other| *other == changed);
            }
        }
        None
    }

    /// What a candidate takes for a choice: `gems(white)`.
    pub fn option(&self, candidate: usize, choice: ChoiceId) -> &Expr {
        &self.options[choice][usize::from(self.candidates[candidate][choice])]
    }

    /// `world(w1)`.
    pub fn world_fact(&self, world: usize) -> Expr {
        Expr::of("world", [self.names[world].clone()])
    }

    /// The fact that a world has an option: `gems(w1, white)`.
    pub fn option_fact(&self, world: usize, option: &Expr) -> Expr {
        let mut fact = option.clone();
        fact.args.insert(0, self.names[world].clone());
        fact
    }

    /// `rejected(c1, blue_1)`.
    pub fn rejected_fact(&self, candidate: usize, label: &Expr) -> Expr {
        Expr::of("rejected", [self.names[candidate].clone(), label.clone()])
    }

    fn name_candidates(&mut self) -> CandidateNames {
        let names = CandidateNames { worlds: self.world_count, rejected: self.candidates.len() - self.world_count };
        self.names = (0..names.count()).map(|candidate| names.name(candidate)).collect();
        names
    }

    /// Takes the gates from the trace, and adds the fact that gives each one's literal.
    ///
    /// The rules derive facts in no order, so gates and inputs are taken in the order in which they are printed.
    fn take_gates(&mut self, trace: &mut Trace) {
        self.gates = std::mem::take(&mut trace.circuit.gates);
        let table = &mut trace.table;
        let mut defined = Vec::new();
        for (index, gate) in self.gates.iter_mut().enumerate() {
            gate.inputs.compact_sort_by_key(|input| table.fact(input.fact));
            gate.inputs.dedup();
            if let Some(definition) = gate.definition {
                defined.push((index, definition.fact));
            }
        }
        defined.compact_sort_by_key(|&(_, definition)| table.fact(definition));
        for (index, definition) in defined {
            let Gate { name, literal, .. } = &self.gates[index];
            let fact = Expr::of("wired", [name.clone(), names::literal(*literal)]);
            let step = Step::built_in(BuiltIn::Wired, [Premise::Main(definition)]);
            let wired = table.add(fact, Stage::Grounding, Reason::Step(step));
            self.wired_facts.insert(index, wired);
            if !literal.is_constant() {
                table.origins.entry(AtomNumber(literal.atom() as u32).name()).or_insert(wired);
            }
        }
    }

    /// Finds where each gate holds, and adds the facts of `rules/worlds.rs` to the trace.
    fn judge_gates(&mut self, trace: &mut Trace, program: &Program, names: CandidateNames) {
        // A judge takes a conjunction apart, and derives no fact for its atom. Asking for the negation prevents that.
        let negations: Vec<_> = self.gates.iter().map(|gate| !Literal::of(gate.literal.atom())).collect();
        let judge = Judge::new(program, &negations.chunks(1).collect::<Vec<_>>());
        for (gate, words) in self.gates.iter().zip(judge.check(&self.candidates)) {
            let atom_fails = CandidateSet(words);
            self.gate_values.push(if gate.literal.is_negated() { atom_fails } else { atom_fails.complement() });
        }
        if !self.candidates.is_empty() && !self.gates.is_empty() {
            self.holds_facts = judge.trace(&self.candidates, names, trace);
        }
    }

    fn find_requirements(&mut self, trace: &mut Trace, grounded: &Grounded) {
        let constraints = &grounded.program.constraints;
        let mut traced = std::mem::take(&mut trace.circuit.requirements);
        if traced.is_empty() {
            let groups: Vec<_> = constraints.iter().map(|constraint| std::slice::from_ref(&constraint.holds)).collect();
            let met = CandidateSet::where_all_hold(&grounded.program, &groups, &self.candidates);
            for (label, met) in constraints.iter().map(|constraint| constraint.label).zip(met) {
                let fact = trace.add_text(label, &grounded.legend.label_text(label));
                self.requirements.push(Requirement { label, name: trace.label(label), fact, gate: None, met });
            }
            return;
        }
        let places: BTreeMap<_, _> = constraints.iter().map(|constraint| constraint.label).zip(0..).compact_collect();
        traced.compact_sort_by_key(|required| (places.get(&required.label), trace.table.fact(required.fact)));
        for circuit::Requirement { label, gate, fact } in traced {
            let met = CandidateSet(self.gate_values[gate].0.clone());
            self.requirements.push(Requirement { label, name: trace.label(label), fact, gate: Some(gate), met });
        }
    }

    /// Adds each world and its options.
    fn add_worlds(&mut self, table: &mut Table) {
        let is_large = self.options.len() > 2 * MAX_CHOICES_DESCRIBED;
        let shown = if is_large { MAX_LARGE_WORLDS_SHOWN } else { MAX_WORLDS_SHOWN };
        for world in 0..self.world_count {
            let is_shown = world < shown;
            add_in_world(table, self.world_fact(world), InWorld::World(world), is_shown);
            for choice in self.options.ids() {
                let fact = self.option_fact(world, self.option(world, choice));
                add_in_world(table, fact, InWorld::Takes { world, choice }, is_shown);
            }
        }
        if self.world_count > shown {
            let named = counted(self.world_count, "world");
            self.left_out.push(format!("{named} have names; the default view has {shown} of them."));
        }
    }

    /// Adds the values that every world has, and the values that none has.
    fn add_settled(&mut self, table: &mut Table, program: &Program, deadline: Deadline) {
        if self.world_count == 0 {
            self.is_settled = self.has_every_world;
            return;
        }
        for (choice, impossible) in self.impossible_values(program, deadline).with_ids() {
            let options = &self.options[choice];
            let is_fixed = impossible.len() + 1 == options.len();
            if is_fixed {
                let fact = Expr::of("always", [self.option(0, choice).clone()]);
                add_in_world(table, fact, InWorld::Always { choice }, true);
            }
            for &value in impossible {
                let fact = Expr::of("never", [options[value].clone()]);
                add_in_world(table, fact, InWorld::Never { choice, value }, !is_fixed);
            }
        }
    }

    /// For each choice, the values that are known to be in no world, named or not.
    fn impossible_values(&mut self, program: &Program, deadline: Deadline) -> IdVec<ChoiceId, Vec<usize>> {
        self.is_settled = true;
        let mut possible = IdVec::from(vec![BTreeSet::new(); self.options.len()]);
        for world in &self.candidates[..self.world_count] {
            note_values(&mut possible, world);
        }
        let mut prover = if self.has_every_world { None } else { Some(Prover::new(program, deadline)) };
        let labels: Vec<_> = prover.iter().flat_map(Prover::labels).collect();
        let mut impossible = IdVec::from(vec![Vec::new(); self.options.len()]);
        for (choice, options) in program.choices.with_ids() {
            for (value, &literal) in options.values.iter().enumerate() {
                if possible[choice].contains(&value) {
                    continue;
                }
                match prover.as_mut().map(|prover| prover.ask(&labels, &[literal])) {
                    Some(Proof::World(world)) => note_values(&mut possible, &world),
                    Some(Proof::Conflict) | None => impossible[choice].push(value),
                    Some(Proof::OutOfTime) => self.is_settled = false,
                }
            }
        }
        impossible
    }

    /// Adds what rejects each other candidate, and that candidate's options.
    fn add_rejected(&mut self, table: &mut Table, legend: &dyn Legend) {
        let rejected = self.world_count..self.candidates.len();
        let count = rejected.len();
        let mut shown: Vec<_> = rejected.clone().collect();
        if count > MAX_REJECTED_SHOWN {
            let distance = |candidate| self.nearest_world(candidate).map(|(_, changes)| changes.len());
            let distances: Vec<_> = rejected.clone().map(distance).collect();
            shown.compact_sort_by_key(|&candidate| distances[candidate - self.world_count]);
            shown.truncate(MAX_NEAREST_SHOWN);
            let note = format!("c1 to c{count} are rejected; the default view has {MAX_NEAREST_SHOWN} of them.");
            self.left_out.push(note);
        }
        for candidate in rejected {
            let mut is_first = true;
            for (requirement, required) in self.requirements.iter().enumerate() {
                if required.met.contains(candidate) {
                    continue;
                }
                let reason = Reason::InWorld(InWorld::Rejected { candidate, requirement });
                let id = table.add(self.rejected_fact(candidate, &required.name), Stage::Worlds, reason);
                if is_first {
                    table.rows[id].is_prominent = shown.contains(&candidate);
                    table.rows[id].note = self.describe(candidate, legend);
                    is_first = false;
                }
            }
            for choice in self.options.ids() {
                let fact =
                    Expr::of("supposes", [self.names[candidate].clone(), self.option(candidate, choice).clone()]);
                table.add(fact, Stage::Worlds, Reason::Step(Step::built_in(BuiltIn::Proposed, [])));
            }
        }
    }

    /// The world that a candidate is most like, and the choices in which they differ.
    fn nearest_world(&self, candidate: usize) -> Option<(usize, Vec<ChoiceId>)> {
        let changes = |world: usize| {
            let differs = |&choice: &ChoiceId| self.candidates[world][choice] != self.candidates[candidate][choice];
            (world, self.options.ids().filter(differs).collect::<Vec<_>>())
        };
        (0..self.world_count.min(WORLDS_TO_READ)).map(changes).min_by_key(|(_, changes)| changes.len())
    }

    /// A rejected candidate in one line.
    fn describe(&self, candidate: usize, legend: &dyn Legend) -> Option<String> {
        if self.options.len() > MAX_CHOICES_DESCRIBED {
            let (world, changes) = self.nearest_world(candidate)?;
            let changes: Vec<_> = changes.iter().map(|&choice| self.option(candidate, choice).to_string()).collect();
            return Some(format!("as {}, but {}", self.names[world], changes.join(", ")));
        }
        let (headings, rows) = legend.table(&self.candidates[candidate..=candidate]);
        let cells: Vec<_> =
            headings.iter().zip(rows.first()?).map(|(heading, cell)| format!("{heading}: {cell}")).collect();
        Some(escape_controls(&cells.join(", ")).into_owned())
    }
}

fn add_in_world(table: &mut Table, fact: Expr, reason: InWorld, is_prominent: bool) {
    let id = table.add(fact, Stage::Worlds, Reason::InWorld(reason));
    table.rows[id].is_prominent = is_prominent;
}

/// Adds a world's value of each choice to the values that are possible for it.
fn note_values(possible: &mut [BTreeSet<usize>], world: &World) {
    for (values, &value) in possible.iter_mut().zip(world) {
        values.insert(usize::from(value));
    }
}
