//! The step behind each fact about a candidate, worked out when it is asked for.

use super::worlds::{MAX_REJECTED_SHOWN, MAX_WORLDS_SHOWN, Worlds};
use crate::logic::facts::Expr;
use crate::logic::facts::circuit::Gate;
use crate::logic::facts::rule::Stage;
use crate::logic::facts::table::{BuiltIn, Id, InWorld, Premise, Reason, Step, Table};
use crate::logic::program::{ChoiceId, Operator};
use crate::tools::datalog::portable;

/// The most values of gates that one pattern gives.
pub(super) const MAX_VALUES: usize = 150_000;
/// None are added to a table of this size, however many patterns ask for them.
const MAX_ROWS: usize = 500_000;

impl Worlds {
    /// Adds the facts that fit a pattern of `value`. False if there are too many, and some are left out.
    pub fn add_values(&self, table: &mut Table, pattern: &Expr) -> bool {
        let fits = |wanted: &Expr, name: &Expr| wanted.matches(name) || wanted.matches(&portable(name));
        let gates: Vec<_> =
            (0..self.gates.len()).filter(|&gate| fits(&pattern.args[1], &self.gates[gate].name)).collect();
        let mut count = 0;
        for candidate in (0..self.names.len()).filter(|&candidate| pattern.args[0].matches(&self.names[candidate])) {
            count += gates.len();
            if count > MAX_VALUES || table.rows.len() + gates.len() > MAX_ROWS {
                return false;
            }
            for &gate in &gates {
                self.add_value(table, candidate, gate);
            }
        }
        true
    }

    /// Adds to the table any values of gates that the step rests on.
    pub fn step(&self, table: &mut Table, reason: InWorld) -> Step {
        match reason {
            InWorld::World(world) => self.world_step(table, world),
            InWorld::Takes { world, choice } => self.option_step(table, world, choice),
            InWorld::Always { choice } => self.settled_step(table, choice, |value| value != self.candidates[0][choice]),
            InWorld::Never { choice, value } => self.settled_step(table, choice, |other| usize::from(other) == value),
            InWorld::Rejected { candidate, requirement } => self.rejected_step(table, candidate, requirement),
            InWorld::Gate { candidate, gate } => self.gate_step(table, candidate, gate),
        }
    }

    fn world_step(&self, table: &mut Table, world: usize) -> Step {
        let mut premises = Vec::new();
        for requirement in &self.requirements {
            premises.push(Premise::Main(requirement.fact));
            if let Some(gate) = requirement.gate {
                premises.push(Premise::Aside(self.add_value(table, world, gate)));
            }
        }
        Step::built_in(BuiltIn::Consistent, premises)
    }

    /// A statement's truth rests mainly on the requirement that ties it to its meaning; any other option, on the world.
    fn option_step(&self, table: &mut Table, world: usize, choice: ChoiceId) -> Step {
        let is_world = table.id(&self.world_fact(world)).expect("every named world has its fact");
        let Some(&statement) = self.statements.get(&choice) else {
            return Step::built_in(BuiltIn::WorldValue, [Premise::Main(is_world)]);
        };
        let mut premises = Vec::new();
        for tie in self.requirements.iter().filter(|requirement| requirement.label == statement) {
            premises.push(Premise::Main(tie.fact));
            if let Some(gate) = tie.gate {
                premises.push(Premise::Main(self.add_value(table, world, gate)));
            }
        }
        premises.push(Premise::Aside(is_world));
        Step::built_in(BuiltIn::WorldValue, premises)
    }

    /// What rejects each candidate that has another value, if the candidates are few, and what each world has.
    fn settled_step(&self, table: &Table, choice: ChoiceId, is_other_value: impl Fn(u16) -> bool) -> Step {
        let mut premises = Vec::new();
        let rejected = self.world_count..self.candidates.len();
        if rejected.len() <= MAX_REJECTED_SHOWN {
            for candidate in rejected.filter(|&candidate| is_other_value(self.candidates[candidate][choice])) {
                if let Some(failed) = self.requirements.iter().find(|required| !required.met.contains(candidate))
                    && let Some(id) = table.id(&self.rejected_fact(candidate, &failed.name))
                {
                    premises.push(Premise::Aside(id));
                }
            }
        }
        for world in 0..self.world_count {
            let Some(id) = table.id(&self.option_fact(world, self.option(world, choice))) else { continue };
            premises.push(match world {
                0 => Premise::Main(id),
                1..MAX_WORLDS_SHOWN => Premise::Aside(id),
                _ => Premise::Detail(id),
            });
        }
        Step::built_in(BuiltIn::EveryWorld, premises)
    }

    fn rejected_step(&self, table: &mut Table, candidate: usize, requirement: usize) -> Step {
        let requirement = &self.requirements[requirement];
        let mut premises = Vec::new();
        if let Some(gate) = requirement.gate {
            premises.push(Premise::Main(self.add_value(table, candidate, gate)));
        }
        premises.push(Premise::Main(requirement.fact));
        Step::built_in(BuiltIn::Rejected, premises)
    }

    fn gate_step(&self, table: &mut Table, candidate: usize, gate: usize) -> Step {
        let Gate { name, literal, definition, inputs, .. } = &self.gates[gate];
        let Some(definition) = definition else {
            let absent = Expr::of("gate", [name.clone(), Expr::anything()]);
            return Step::built_in(BuiltIn::GateValue, [Premise::Absent(absent)]);
        };
        // One input is enough to make an "all" fail, an "any" hold or a "none" fail.
        let deciding_value = match (definition.operator, self.holds(candidate, gate)) {
            (Operator::All, false) => Some(false),
            (Operator::Any, true) | (Operator::None, false) => Some(true),
            _ => None,
        };
        let needed = match inputs.iter().find(|input| Some(self.holds(candidate, input.gate)) == deciding_value) {
            Some(deciding) => std::slice::from_ref(deciding),
            None => inputs,
        };
        let mut premises = vec![Premise::Detail(definition.fact)];
        for input in needed {
            premises.push(Premise::Detail(input.fact));
            premises.push(Premise::Main(self.add_value(table, candidate, input.gate)));
        }
        premises.push(Premise::Detail(self.wired_facts[&gate]));
        if let Some(&holds) = self.holds_facts.get(&literal.atom()) {
            premises.push(Premise::Detail(holds));
        }
        Step::built_in(BuiltIn::GateValue, premises)
    }

    fn holds(&self, candidate: usize, gate: usize) -> bool {
        self.gate_values[gate].contains(candidate)
    }

    /// Adds `value(c1, tied(blue_1), true)`, if it is not there yet.
    fn add_value(&self, table: &mut Table, candidate: usize, gate: usize) -> Id {
        let Gate { name, note, .. } = &self.gates[gate];
        let args = [self.names[candidate].clone(), name.clone(), Expr::name(self.holds(candidate, gate))];
        let id = table.add(Expr::of("value", args), Stage::Worlds, Reason::InWorld(InWorld::Gate { candidate, gate }));
        table.rows[id].note.clone_from(note);
        id
    }
}
