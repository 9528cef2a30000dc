//! The gates that a family's rules derived, each with the facts that define it.
//!
//! The program folds and shares gates, so it no longer shows why one holds. A derivation is told with these.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::table::Id;
use super::{Expr, ToExpr, Tracer};
use crate::base::sorting::CompactSort;
use crate::logic::program::{Builder, Label, Literal, Operator, Wiring};

#[derive(Default)]
pub(crate) struct Circuit {
    pub gates: Vec<Gate>,
    pub requirements: Vec<Requirement>,
    indices: FxHashMap<Expr, usize>,
}

pub(crate) struct Gate {
    pub name: Expr,
    /// What it became in the program.
    pub literal: Literal,
    /// None for a name that no rule makes a gate, which is false.
    pub definition: Option<Definition>,
    pub inputs: Vec<Input>,
    /// What to print beside its value: the question that it answers, or else its operator.
    pub note: Option<String>,
}

#[derive(Clone, Copy)]
pub(crate) struct Definition {
    pub operator: Operator,
    /// The fact that gives the gate its operator.
    pub fact: Id,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Input {
    pub gate: usize,
    /// The fact that makes it an input.
    pub fact: Id,
}

/// A gate that holds in every world.
pub(crate) struct Requirement {
    pub label: Label,
    pub gate: usize,
    /// The fact that requires it.
    pub fact: Id,
}

impl Circuit {
    /// The index of the gate with this name, which is added if it is new.
    fn index(&mut self, name: Expr) -> usize {
        *self.indices.entry(name).or_insert_with_key(|name| {
            let name = name.clone();
            self.gates.push(Gate { name, literal: Literal::FALSE, definition: None, inputs: Vec::new(), note: None });
            self.gates.len() - 1
        })
    }
}

/// Each `fact` here is one that a traced run has derived, so these are only for a trace that keeps its runs.
impl<Names> Tracer<'_, Names> {
    pub fn add_gate(&mut self, fact: impl ToExpr<Names>, gate: impl ToExpr<Names>, operator: Operator) {
        let definition = Definition { operator, fact: self.id(fact) };
        let note = self.expr(operator).to_string();
        let gate = self.gate(gate);
        gate.definition = Some(definition);
        gate.note.get_or_insert(note);
    }

    pub fn add_input(&mut self, fact: impl ToExpr<Names>, gate: impl ToExpr<Names>, input: impl ToExpr<Names>) {
        let input = Input { gate: self.gate_index(input), fact: self.id(fact) };
        self.gate(gate).inputs.push(input);
    }

    pub fn add_requirement(&mut self, fact: impl ToExpr<Names>, label: Label, gate: impl ToExpr<Names>) {
        let requirement = Requirement { label, gate: self.gate_index(gate), fact: self.id(fact) };
        self.trace.circuit.requirements.push(requirement);
    }

    /// Says what question a gate answers.
    pub fn describe_gate(&mut self, gate: impl ToExpr<Names>, question: String) {
        self.gate(gate).note = Some(question);
    }

    /// Notes the literal of every gate. That adds to the program those that nothing requires, too.
    pub fn wire<Name: ToExpr<Names> + Copy + Ord + Hash>(&mut self, wiring: &mut Wiring<Name>, builder: &mut Builder) {
        if !self.trace.keeps_runs() {
            return;
        }
        let mut names: Vec<_> = wiring.names().collect();
        names.compact_sort();
        for name in names {
            self.gate(name).literal = wiring.literal(name, builder);
        }
    }

    fn gate_index(&mut self, gate: impl ToExpr<Names>) -> usize {
        let name = self.expr(gate);
        self.trace.circuit.index(name)
    }

    fn gate(&mut self, gate: impl ToExpr<Names>) -> &mut Gate {
        let index = self.gate_index(gate);
        &mut self.trace.circuit.gates[index]
    }
}
