//! The facts about worlds and rejected candidates, which one more run of `rules/worlds.rs` decides.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use crate::base::words::counted;
use crate::engine::outcome::Outcome;
use crate::family::Grounded;
use crate::logic::facts::Trace;
use crate::logic::facts::table::{Carried, Id, Premise, Reason, Stage, Step, Table};
use crate::logic::facts::value::Value;
use crate::logic::program::{Label, Literal, Program, World};
use crate::solve::{Deadline, Judge, Proof, Prover, Space};

/// The most worlds that get names.
pub(super) const MAX_WORLDS: usize = 100;
/// The most candidates that get names. Past this, only those one change away from a world do.
const MAX_CANDIDATES: usize = 2_048;
/// The most values, over all named candidates, which limits the candidates of a large puzzle.
const MAX_VALUES: usize = 50_000;
/// The default view has so many worlds, and every rejected candidate up to so many, or else the nearest few.
const WORLDS_SHOWN: usize = 8;
const ALL_REJECTED_SHOWN: usize = 32;
const NEAREST_SHOWN: usize = 12;
/// A candidate with more choices than this is described by how it differs from a world.
const CHOICES_DESCRIBED: usize = 10;

/// Why a fact about candidates holds. Each names candidates, gates and choices by index.
#[derive(Clone, Copy)]
pub(crate) enum InWorld {
    World(usize),
    Takes { world: usize, choice: usize },
    Always { choice: usize },
    Never { choice: usize, value: usize },
    Rejected { candidate: usize, requirement: usize },
    Gate { candidate: usize, gate: usize },
}

struct Gate {
    name: Value,
    literal: Literal,
    /// Its `gate` and `wired` facts. A name that no rule makes a gate has none, and is false.
    facts: Option<[Id; 2]>,
    /// The fact that joins each input to it, and that input.
    inputs: Vec<(Id, usize)>,
    /// The question that it answers, or else its operator.
    gloss: Option<String>,
    /// A bit for each candidate.
    holds: Vec<u64>,
}

#[derive(Default)]
pub(super) struct Worlds {
    /// The worlds, then the rejected candidates.
    candidates: Vec<World>,
    pub names: Vec<Value>,
    pub consistent: usize,
    pub options: Vec<Vec<Value>>,
    gates: Vec<Gate>,
    /// Each fact that requires a gate, with its label and that gate.
    requirements: Vec<(Id, Value, usize)>,
    /// For each choice that is a statement's truth, the statement's name.
    truths: FxHashMap<usize, Value>,
    /// What the default view, or every view, leaves out.
    pub left_out: Vec<String>,
}

impl Worlds {
    pub fn judge(trace: &mut Trace, grounded: &Grounded, outcome: &Outcome, deadline: Deadline) -> Self {
        let program = &grounded.program;
        let mut worlds = Self { options: trace.names.options.clone(), ..Self::default() };
        let statements = program.statements.iter().enumerate();
        worlds.truths = statements.map(|(index, said)| (said.truth, trace.names.of(Label::Clue(index)))).collect();
        worlds.find_gates(trace);
        let labels = program.constraints.iter().enumerate();
        let order: FxHashMap<_, _> = labels.map(|(index, required)| (trace.names.of(required.label), index)).collect();
        worlds.requirements.sort_by_key(|(_, label, _)| order.get(label).copied());
        worlds.propose(program, outcome);
        // Asking for an atom's negation has the rules derive the atom itself, where they would take it apart.
        let atoms: Vec<_> = worlds.gates.iter().map(|gate| !Literal::of(gate.literal.atom())).collect();
        let judge = Judge::new(program, &atoms.chunks(1).collect::<Vec<_>>());
        for (gate, fails) in worlds.gates.iter_mut().zip(judge.check(&worlds.candidates)) {
            gate.holds = fails.into_iter().map(|word| if gate.literal.is_negated() { word } else { !word }).collect();
        }
        trace.names.candidates = worlds.names.clone();
        if trace.is_judging() {
            judge.trace(&worlds.candidates, trace);
        }
        worlds.add_worlds(&mut trace.table, outcome);
        worlds.add_settled(&mut trace.table, program, outcome, deadline);
        worlds.add_rejected(&mut trace.table, grounded);
        worlds
    }

    /// Adds the value of every gate in a candidate.
    pub fn unfold(&self, table: &mut Table, candidate: usize) {
        (0..self.gates.len()).for_each(|gate| _ = self.value(table, candidate, gate));
    }

    /// The named candidate that is this one but for one option.
    pub fn changed(&self, candidate: usize, option: &Value) -> Option<usize> {
        let mut changed = self.candidates[candidate].clone();
        let mut choices = self.options.iter().enumerate();
        let (choice, value) =
            choices.find_map(|(choice, values)| Some((choice, values.iter().position(|own| option.matches(own))?)))?;
        changed[choice] = value as u16;
        self.candidates.iter().position(|other| *other == changed)
    }

    pub fn step(&self, table: &mut Table, reason: InWorld) -> Step {
        match reason {
            InWorld::World(world) => {
                let premises = self
                    .requirements
                    .iter()
                    .flat_map(|&(fact, _, gate)| [Premise::Main(fact), Premise::Aside(self.value(table, world, gate))]);
                Step::carried(Carried::Consistent, premises)
            }
            InWorld::Takes { world, choice } => {
                let consistent = table.id(&Value::of("world", [self.names[world].clone()]));
                let Some(statement) = self.truths.get(&choice) else {
                    return Step::carried(Carried::WorldValue, consistent.map(Premise::Main));
                };
                let ties = self.requirements.iter().filter(|(_, label, _)| label == statement);
                let ties = ties.flat_map(|&(fact, _, gate)| [fact, self.value(table, world, gate)].map(Premise::Main));
                Step::carried(Carried::WorldValue, ties.chain(consistent.map(Premise::Aside)))
            }
            InWorld::Always { choice } => self.settled_step(table, choice, |value| value != self.candidates[0][choice]),
            InWorld::Never { choice, value } => self.settled_step(table, choice, |other| usize::from(other) == value),
            InWorld::Rejected { candidate, requirement } => {
                let (fact, _, gate) = self.requirements[requirement];
                Step::carried(Carried::Rejected, [self.value(table, candidate, gate), fact].map(Premise::Main))
            }
            InWorld::Gate { candidate, gate } => self.gate_step(table, candidate, gate),
        }
    }

    /// What the worlds say of a choice and, where they are few, what rejects each candidate that says otherwise.
    fn settled_step(&self, table: &Table, choice: usize, is_otherwise: impl Fn(u16) -> bool) -> Step {
        let facts = (0..self.consistent).filter_map(|world| table.id(&self.taken(world, choice)));
        let worlds = facts.zip(0..).map(|(id, world)| match world {
            0 => Premise::Main(id),
            1..WORLDS_SHOWN => Premise::Aside(id),
            _ => Premise::Detail(id),
        });
        let others =
            (self.consistent..self.candidates.len()).filter(|&other| is_otherwise(self.candidates[other][choice]));
        let rejection = |other: usize| {
            let (_, label, _) = self.requirements.iter().find(|(.., gate)| !self.holds(other, *gate))?;
            table.id(&Value::of("rejected", [self.names[other].clone(), label.clone()]))
        };
        let others =
            others.filter_map(rejection).filter(|_| self.candidates.len() <= self.consistent + ALL_REJECTED_SHOWN);
        Step::carried(Carried::EveryWorld, others.map(Premise::Aside).chain(worlds))
    }

    fn gate_step(&self, table: &mut Table, candidate: usize, gate: usize) -> Step {
        let Gate { name, literal, facts, inputs, .. } = &self.gates[gate];
        let Some(facts) = *facts else {
            let absent = Value::of("gate", [name.clone(), Value::anything()]);
            return Step::carried(Carried::GateValue, [Premise::Absent(absent)]);
        };
        // One input is enough to make an "all" fail, an "any" hold or a "none" fail.
        let decisive = match (table.rows[facts[0]].fact.args[1].head.as_str(), self.holds(candidate, gate)) {
            ("all", false) => Some(false),
            ("any", true) | ("none", false) => Some(true),
            _ => None,
        };
        let deciding = inputs.iter().position(|&(_, input)| Some(self.holds(candidate, input)) == decisive);
        let mut premises = vec![Premise::Detail(facts[0])];
        for &(fact, input) in deciding.map_or(&inputs[..], |index| &inputs[index..=index]) {
            premises.extend([Premise::Detail(fact), Premise::Main(self.value(table, candidate, input))]);
        }
        let judged = table.sources.get(&format!("holds a{}", literal.atom())).copied();
        premises.extend([facts[1]].into_iter().chain(judged).map(Premise::Detail));
        Step::carried(Carried::GateValue, premises)
    }

    fn holds(&self, candidate: usize, gate: usize) -> bool {
        self.gates[gate].holds[candidate / 64] >> (candidate % 64) & 1 == 1
    }

    fn value(&self, table: &mut Table, candidate: usize, gate: usize) -> Id {
        let Gate { name, gloss, .. } = &self.gates[gate];
        let args = [self.names[candidate].clone(), name.clone(), Value::name(self.holds(candidate, gate))];
        let id = table.add(Value::of("value", args), Stage::Worlds, Reason::InWorld(InWorld::Gate { candidate, gate }));
        table.rows[id].note.clone_from(gloss);
        id
    }

    fn option(&self, candidate: usize, choice: usize) -> &Value {
        &self.options[choice][usize::from(self.candidates[candidate][choice])]
    }

    /// `gems(w1, white)`.
    fn taken(&self, world: usize, choice: usize) -> Value {
        let option = self.option(world, choice);
        Value::of(&option.head, [&self.names[world]].into_iter().chain(&option.args).cloned())
    }

    /// Reads the gates, their inputs and what is required back from the facts of the grounding rules.
    fn find_gates(&mut self, trace: &mut Trace) {
        let literals: FxHashMap<_, _> = std::mem::take(&mut trace.wired).into_iter().collect();
        let (table, mut indices) = (&mut trace.table, BTreeMap::new());
        let mut ids: Vec<_> = (0..table.rows.len()).filter(|&id| table.rows[id].stage == Stage::Grounding).collect();
        table.sort(&mut ids);
        for id in ids {
            let fact = table.rows[id].fact.clone();
            let mut index = |name: &Value| {
                *indices.entry(name.clone()).or_insert_with(|| {
                    let literal = literals.get(name).copied().unwrap_or(Literal::FALSE);
                    let (inputs, holds) = (Vec::new(), Vec::new());
                    self.gates.push(Gate { name: name.clone(), literal, facts: None, inputs, gloss: None, holds });
                    self.gates.len() - 1
                })
            };
            match (fact.head.as_str(), &fact.args[..]) {
                ("gate", [name, operator]) => {
                    let index = index(name);
                    let (gate, step) = (&mut self.gates[index], Step::carried(Carried::Wired, [Premise::Main(id)]));
                    let wired = Value::of("wired", [name.clone(), trace.names.of(gate.literal)]);
                    let wired = table.add(wired, Stage::Grounding, Reason::Step(step));
                    if !gate.literal.is_constant() {
                        table.sources.entry(format!("a{}", gate.literal.atom())).or_insert(wired);
                    }
                    gate.facts = Some([id, wired]);
                    let tie = (name.head == "tied").then(|| "is its truth that of its meaning?".into());
                    gate.gloss.get_or_insert_with(|| tie.unwrap_or_else(|| operator.to_string()));
                }
                ("asked", [name, test, things @ ..]) => {
                    let (index, things) = (index(name), things.iter().filter(|thing| thing.head != "room"));
                    let question = Value::of(&test.head, things.chain(&test.args).cloned());
                    self.gates[index].gloss = Some(format!("{question}?"));
                }
                ("input" | "feeds", args) => {
                    let relation = table.relations.iter().find(|relation| relation.name == fact.head);
                    let input =
                        relation.and_then(|relation| relation.fields.iter().position(|&field| field == "input"));
                    let (gate, input) = (index(&args[0]), index(&args[input.expect("its comment names the input")]));
                    self.gates[gate].inputs.push((id, input));
                }
                ("requires" | "required", [label, gate]) => self.requirements.push((id, label.clone(), index(gate))),
                _ => {}
            }
        }
    }

    fn propose(&mut self, program: &Program, outcome: &Outcome) {
        let most = (MAX_VALUES / program.choices.len().max(1)).clamp(2, MAX_CANDIDATES);
        let mut worlds = outcome.first_worlds();
        worlds.truncate(most / 2);
        let space = Space::of(program).filter(|space| space.candidates <= most);
        let mut others: Vec<_> = match &space {
            Some(space) => (0..space.candidates).map(|index| space.world(index)).collect(),
            None => {
                let blank = [vec![0; program.choices.len()]];
                let changes = || program.choices.iter().enumerate();
                let near = if worlds.is_empty() { &blank[..] } else { &worlds }.iter().flat_map(|world| {
                    changes().flat_map(move |(choice, options)| {
                        (0..options.values.len() as u16)
                            .map(move |value| [&world[..choice], &[value], &world[choice + 1..]].concat())
                    })
                });
                near.take(most).collect::<BTreeSet<_>>().into_iter().collect()
            }
        };
        let constraints: Vec<_> = program.constraints.iter().map(|constraint| constraint.holds).collect();
        let (accepted, mut bits) = (Judge::new(program, &[&constraints]).check(&others).swap_remove(0), 0..);
        others.retain(|_| bits.next().is_some_and(|bit| accepted[bit / 64] >> (bit % 64) & 1 == 0));
        if space.is_none() {
            let start = if worlds.is_empty() { "the first" } else { "a world" };
            self.left_out
                .push(format!("There are too many candidates to name: c1 and on are one change from {start}."));
        }
        let numbered = |letter, count| (1..=count).map(move |number| Value::name(format!("{letter}{number}")));
        self.names = numbered('w', worlds.len()).chain(numbered('c', others.len())).collect();
        self.consistent = worlds.len();
        self.candidates = [worlds, others].concat();
    }

    fn add_worlds(&mut self, table: &mut Table, outcome: &Outcome) {
        let judged =
            table.rows.iter().enumerate().filter(|(_, row)| row.stage == Stage::Worlds && row.fact.head == "holds");
        table.sources.extend(judged.map(|(id, row)| (format!("holds {}", row.fact.args[0]), id)));
        let shown = if self.options.len() > 2 * CHOICES_DESCRIBED { 2 } else { WORLDS_SHOWN };
        for world in 0..self.consistent {
            let facts =
                (0..self.options.len()).map(|choice| (self.taken(world, choice), InWorld::Takes { world, choice }));
            for (fact, reason) in
                [(Value::of("world", [self.names[world].clone()]), InWorld::World(world))].into_iter().chain(facts)
            {
                let id = table.add(fact, Stage::Worlds, Reason::InWorld(reason));
                table.rows[id].is_prominent = world < shown;
            }
        }
        let count = counted(outcome.world_count(), "world");
        let count = if outcome.is_complete() { count } else { format!("at least {count}") };
        if self.consistent > shown {
            self.left_out.push(format!("There are {count}; the first {} have names.", self.consistent));
        }
    }

    /// Adds the values that every world has, and for the other choices the values that none has.
    fn add_settled(&self, table: &mut Table, program: &Program, outcome: &Outcome, deadline: Deadline) {
        let mut seen = BTreeSet::new();
        let see = |seen: &mut BTreeSet<_>, world: &World| {
            seen.extend(world.iter().map(|&value| usize::from(value)).enumerate())
        };
        self.candidates[..self.consistent].iter().for_each(|world| see(&mut seen, world));
        let has_every_world = outcome.is_complete() && outcome.world_count() == self.consistent;
        let mut prover = (!has_every_world).then(|| Prover::new(program, deadline));
        let labels: Vec<_> = prover.iter().flat_map(Prover::labels).collect();
        for (choice, options) in self.options.iter().enumerate().filter(|_| self.consistent > 0) {
            let mut impossible = Vec::new();
            for (value, option) in options.iter().enumerate() {
                if !seen.contains(&(choice, value)) {
                    match prover.as_mut().map(|prover| prover.ask(&labels, &[program.choices[choice].values[value]])) {
                        Some(Proof::World(world)) => see(&mut seen, &world),
                        Some(Proof::Conflict { .. }) | None => impossible.push((value, option)),
                        Some(Proof::OutOfTime) => {}
                    }
                }
            }
            let is_fixed = impossible.len() + 1 == options.len();
            let always = is_fixed.then(|| ("always", self.option(0, choice), InWorld::Always { choice }));
            let never =
                impossible.into_iter().map(|(value, option)| ("never", option, InWorld::Never { choice, value }));
            for (relation, option, reason) in always.into_iter().chain(never) {
                let id = table.add(Value::of(relation, [option.clone()]), Stage::Worlds, Reason::InWorld(reason));
                table.rows[id].is_prominent = relation == "always" || !is_fixed;
            }
        }
    }

    fn add_rejected(&mut self, table: &mut Table, grounded: &Grounded) {
        let mut rejected: Vec<_> = (self.consistent..self.candidates.len()).collect();
        let count = rejected.len();
        if count > ALL_REJECTED_SHOWN {
            rejected.sort_by_cached_key(|&candidate| self.nearest_world(candidate).map(|(_, changes)| changes.len()));
            rejected.truncate(NEAREST_SHOWN);
            self.left_out.push(format!("c1 to c{count} are rejected; the default view has {NEAREST_SHOWN} of them."));
        }
        for candidate in self.consistent..self.candidates.len() {
            let (name, mut is_first) = (&self.names[candidate], true);
            for (requirement, (_, label, gate)) in self.requirements.iter().enumerate() {
                if !self.holds(candidate, *gate) {
                    let reason = Reason::InWorld(InWorld::Rejected { candidate, requirement });
                    let id = table.add(Value::of("rejected", [name.clone(), label.clone()]), Stage::Worlds, reason);
                    if std::mem::take(&mut is_first) {
                        table.rows[id].is_prominent = rejected.contains(&candidate);
                        table.rows[id].note = self.describe(candidate, grounded);
                    }
                }
            }
            for choice in 0..self.options.len() {
                let fact = Value::of("supposes", [name.clone(), self.option(candidate, choice).clone()]);
                table.add(fact, Stage::Worlds, Reason::Step(Step::carried(Carried::Proposed, [])));
            }
        }
    }

    /// The world that a candidate is most like, and the choices in which they differ.
    fn nearest_world(&self, candidate: usize) -> Option<(usize, Vec<usize>)> {
        let changes = |world: usize| {
            let differs = |&choice: &usize| self.candidates[world][choice] != self.candidates[candidate][choice];
            (world, (0..self.options.len()).filter(differs).collect::<Vec<_>>())
        };
        (0..self.consistent).map(changes).min_by_key(|(_, changes)| changes.len())
    }

    fn describe(&self, candidate: usize, grounded: &Grounded) -> Option<String> {
        if self.options.len() > CHOICES_DESCRIBED {
            let (world, changes) = self.nearest_world(candidate)?;
            let changes: Vec<_> = changes.iter().map(|&choice| self.option(candidate, choice).to_string()).collect();
            return Some(format!("as {}, but {}", self.names[world], changes.join(", ")));
        }
        let (headings, rows) = grounded.legend.table(&self.candidates[candidate..=candidate]);
        let cells: Vec<_> =
            headings.iter().zip(rows.first()?).map(|(heading, cell)| format!("{heading}: {cell}")).collect();
        Some(crate::base::escape::escape_controls(&cells.join(", ")).into_owned())
    }
}
