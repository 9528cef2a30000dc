//! Carries the gates that a family's rules derived into a [`Builder`].

use std::hash::Hash;
use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Builder, Literal};

/// How a gate follows from its inputs. Only the counting operators use the inputs' weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Operator {
    /// Every input holds; true when there are none.
    All,
    /// Some input holds; false when there are none.
    Any,
    /// No input holds.
    None,
    AtLeast(i32),
    Exactly(i32),
    Odd,
    /// The gate is this value of this choice.
    Takes {
        choice: u32,
        value: u32,
    },
    /// The first input is one of the later ones, or is among the parts that one of them joins with "and".
    Among,
    /// Grounding could not settle the gate, for the reason with this index.
    Doubt(u32),
}

/// Gates by name, as the rules derived them. They must not form a cycle. A name that is no gate is false.
pub(crate) struct Wiring<Name> {
    indices: FxHashMap<Name, u32>,
    gates: Vec<Gate>,
    /// Each input's position, name and weight, gate by gate. A gate's own are sorted when it is added.
    inputs: Vec<(u32, Name, i32)>,
    /// The inputs found so far of the gates that are being added, innermost last.
    addends: Vec<(Literal, i32)>,
}

struct Gate {
    operator: Operator,
    /// Its part of `inputs`.
    inputs: Range<usize>,
    literal: Option<Literal>,
}

impl<Name: Copy + Ord + Hash> Wiring<Name> {
    /// The doubt that `Among` raises when both sides fold to one constant, which hides what they said.
    pub const INCOMPARABLE: usize = 0;

    /// Each input is its gate, a position that keeps a repeated input apart, its own name, and a weight.
    pub fn new(
        gates: impl IntoIterator<Item = (Name, Operator)>,
        inputs: impl IntoIterator<Item = (Name, u32, Name, i32)>,
    ) -> Self {
        let (indices, mut gates): (FxHashMap<_, _>, Vec<_>) = gates
            .into_iter()
            .zip(0..)
            .map(|((name, operator), index)| ((name, index), Gate { operator, inputs: 0..0, literal: None }))
            .unzip();
        let indexed = |(gate, position, input, weight)| Some((*indices.get(&gate)?, (position, input, weight)));
        let inputs = inputs.into_iter();
        let mut found = Vec::with_capacity(inputs.size_hint().0);
        found.extend(inputs.filter_map(indexed));
        found.iter().for_each(|&(gate, _)| gates[gate as usize].inputs.end += 1);
        let mut start = 0;
        for gate in &mut gates {
            (gate.inputs, start) = (start..start, start + gate.inputs.end);
        }
        let mut inputs: Vec<_> = found.iter().map(|entry| entry.1).collect();
        for (gate, input) in found {
            let end = &mut gates[gate as usize].inputs.end;
            inputs[*end] = input;
            *end += 1;
        }
        Self { indices, gates, inputs, addends: Vec::new() }
    }

    pub fn names(&self) -> impl Iterator<Item = Name> {
        self.indices.keys().copied()
    }

    /// Adds a gate's inputs to the program, and returns them in order.
    pub fn inputs(&mut self, name: Name, builder: &mut Builder) -> Vec<Literal> {
        let inputs = self.indices.get(&name).map_or(0..0, |&index| self.gates[index as usize].inputs.clone());
        self.inputs[inputs.clone()].sort_unstable();
        inputs.map(|next| self.literal(self.inputs[next].1, builder)).collect()
    }

    /// Adds the gate and what it depends on to the program.
    pub fn literal(&mut self, name: Name, builder: &mut Builder) -> Literal {
        let Some(index) = self.indices.get(&name).map(|&index| index as usize) else { return Literal::FALSE };
        let (operator, inputs) = match &self.gates[index] {
            Gate { literal: Some(literal), .. } => return *literal,
            gate => (gate.operator, gate.inputs.clone()),
        };
        let decisive = match operator {
            Operator::All => Some(Literal::FALSE),
            Operator::Any | Operator::None => Some(Literal::TRUE),
            _ => None,
        };
        let first = self.addends.len();
        self.inputs[inputs.clone()].sort_unstable();
        for next in inputs {
            let (_, input, weight) = self.inputs[next];
            let literal = self.literal(input, builder);
            self.addends.push((literal, weight));
            if Some(literal) == decisive {
                break;
            }
        }
        let addends = &self.addends[first..];
        let literals = addends.iter().map(|addend| addend.0);
        let literal = match operator {
            Operator::All => builder.all(literals),
            Operator::Any => builder.any(literals),
            Operator::None => !builder.any(literals),
            Operator::AtLeast(bound) => builder.at_least(bound.into(), addends),
            Operator::Exactly(total) => builder.exactly(total.into(), addends),
            Operator::Odd => builder.odd(addends),
            Operator::Takes { choice, value } => builder.takes(choice as usize, value as usize),
            Operator::Among => Self::among(&literals.collect::<Vec<_>>(), builder),
            Operator::Doubt(reason) => builder.doubt(reason as usize),
        };
        self.addends.truncate(first);
        self.gates[index].literal = Some(literal);
        literal
    }

    fn among(literals: &[Literal], builder: &mut Builder) -> Literal {
        let Some((part, wholes)) = literals.split_first() else { return Literal::FALSE };
        let program = &builder.program;
        let within = |whole| program.conjuncts(part).iter().all(|piece| program.conjuncts(whole).contains(piece));
        match wholes.iter().any(within) {
            true if part.is_constant() => builder.doubt(Self::INCOMPARABLE),
            found => Literal::FALSE.negated_if(found),
        }
    }
}
