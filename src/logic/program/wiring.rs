//! Carries the gates that a family's rules derived into a [`Builder`].

use std::hash::Hash;
use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::{Deserialize, Serialize};

use super::{Builder, ChoiceId, Literal};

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
        choice: ChoiceId,
        value: u32,
    },
    /// The first input is one of the later ones, or is among the parts that one of them joins with "and".
    Among,
    /// Grounding could not settle the gate, for the reason with this index.
    Doubt(u32),
}

/// One input of one gate.
pub(crate) struct Wire<Name> {
    pub gate: Name,
    /// Orders the gate's inputs, and keeps a repeated one apart.
    pub position: u32,
    pub input: Name,
    pub weight: i32,
}

/// Gates by name, as the rules derived them. They must not form a cycle. A name that is no gate is false.
///
/// A gate or an input that was derived twice counts once.
pub(crate) struct Wiring<Name> {
    indices: FxHashMap<Name, u32>,
    gates: Vec<Gate>,
    /// The inputs of one gate after those of another. A gate's own are sorted when it is added to the program.
    inputs: Vec<Input<Name>>,
    /// A stack of the literals and weights found so far for the gates that are being added, innermost gate last.
    addends: Vec<(Literal, i32)>,
}

struct Gate {
    operator: Operator,
    /// Its part of `inputs`.
    inputs: Range<usize>,
    /// Known once it has been added to the program.
    literal: Option<Literal>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Input<Name> {
    position: u32,
    name: Name,
    weight: i32,
}

impl<Name: Copy + Ord + Hash> Wiring<Name> {
    /// The doubt that `Among` raises when both sides fold to one constant, which hides what they said.
    pub const INCOMPARABLE: usize = 0;

    pub fn new(operators: impl Iterator<Item = (Name, Operator)>, wires: impl Iterator<Item = Wire<Name>>) -> Self {
        let mut indices = FxHashMap::with_capacity_and_hasher(operators.size_hint().0, FxBuildHasher);
        let mut gates = Vec::with_capacity(operators.size_hint().0);
        operators.for_each(|(name, operator)| {
            indices.entry(name).or_insert_with(|| {
                gates.push(Gate { operator, inputs: 0..0, literal: None });
                gates.len() as u32 - 1
            });
        });

        // A counting sort puts the inputs in order of gate. First, each gate's range counts its inputs.
        let mut unsorted = Vec::with_capacity(wires.size_hint().0);
        wires.for_each(|Wire { gate, position, input: name, weight }| {
            if let Some(&index) = indices.get(&gate) {
                gates[index as usize].inputs.end += 1;
                unsorted.push((index, Input { position, name, weight }));
            }
        });
        // Then each range is moved, empty, to where its inputs will start.
        let mut start = 0;
        for gate in &mut gates {
            let count = gate.inputs.end;
            gate.inputs = start..start;
            start += count;
        }
        // Last, it grows as they are put in place. The first copy only gives the list its length.
        let mut inputs: Vec<_> = unsorted.iter().map(|&(_, input)| input).collect();
        for (index, input) in unsorted {
            let end = &mut gates[index as usize].inputs.end;
            inputs[*end] = input;
            *end += 1;
        }
        Self { indices, gates, inputs, addends: Vec::new() }
    }

    pub fn names(&self) -> impl Iterator<Item = Name> {
        self.indices.keys().copied()
    }

    /// The position and name of each of a gate's inputs, in order.
    pub fn input_names(&self, name: Name) -> Vec<(u32, Name)> {
        let inputs = self.indices.get(&name).map_or(0..0, |&index| self.gates[index as usize].inputs.clone());
        let mut names: Vec<_> = self.inputs[inputs].iter().map(|input| (input.position, input.name)).collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// Adds a gate's inputs to the program, and returns them in order.
    pub fn inputs(&mut self, name: Name, builder: &mut Builder) -> Vec<Literal> {
        self.input_names(name).into_iter().map(|(_, input)| self.literal(input, builder)).collect()
    }

    /// Adds the gate and what it depends on to the program.
    pub fn literal(&mut self, name: Name, builder: &mut Builder) -> Literal {
        let Some(index) = self.indices.get(&name).map(|&index| index as usize) else { return Literal::FALSE };
        let (operator, inputs) = match &self.gates[index] {
            Gate { literal: Some(literal), .. } => return *literal,
            gate => (gate.operator, gate.inputs.clone()),
        };
        // An input that is this constant settles the gate, so the later ones need not be added.
        let decisive = match operator {
            Operator::All => Some(Literal::FALSE),
            Operator::Any | Operator::None => Some(Literal::TRUE),
            _ => None,
        };
        let first = self.addends.len();
        self.inputs[inputs.clone()].sort_unstable();
        let mut previous = None;
        for next in inputs {
            let input @ Input { name, weight, .. } = self.inputs[next];
            if previous.replace(input) == Some(input) {
                continue;
            }
            let literal = self.literal(name, builder);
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
            Operator::Takes { choice, value } => builder.takes(choice, value as usize),
            Operator::Among => Self::among(&literals.collect::<Vec<_>>(), builder),
            Operator::Doubt(reason) => builder.doubt(reason as usize),
        };
        self.addends.truncate(first);
        self.gates[index].literal = Some(literal);
        literal
    }

    /// Whether all the conjuncts of the first literal are conjuncts of one of the others.
    ///
    /// The rules choose what "claims that" compares, but the comparison is made here. It asks whether two wordings come
    /// to the same, and they do when the builder folds them to the same literals, which exist only after the rules have
    /// run. A later run could compare them, but only by adding those literals to the program first, which renumbers its
    /// atoms, or by starting crepe once for each gate.
    fn among(literals: &[Literal], builder: &mut Builder) -> Literal {
        let Some((part, wholes)) = literals.split_first() else { return Literal::FALSE };
        let program = &builder.program;
        let within = |whole| program.conjuncts(part).iter().all(|piece| program.conjuncts(whole).contains(piece));
        if !wholes.iter().any(within) {
            Literal::FALSE
        } else if part.is_constant() {
            builder.doubt(Self::INCOMPARABLE)
        } else {
            Literal::TRUE
        }
    }
}
