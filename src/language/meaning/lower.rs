//! Turns a claim whose pronouns are settled into a [`Meaning`], by giving its variables slots.

use rustc_hash::FxHashMap;

use super::claim::{Claim, Shape, Thing};
use super::resolve::Resolved;
use super::sorts::Sorts;
use super::{Binder, Fault, Input, Meaning, Node, Operand, SLOTS, Sort, Test};
use crate::logic::program::Operator;

/// So many nodes are quicker to compare one by one than to hash.
const MAX_SCANNED: usize = 32;
/// The slots of the statement and its speaker.
const FIXED_SLOTS: usize = 2;

pub(super) fn lower(Resolved { claim, sorts, unknowable, open }: Resolved) -> Result<Meaning, Fault> {
    let mut slots = [Thing::Room; SLOTS];
    slots[..FIXED_SLOTS].copy_from_slice(&[Thing::ThisStatement, Thing::ThisBox]);
    let (nodes, uses) = (Vec::with_capacity(16), Vec::with_capacity(16));
    let meaning = Meaning { nodes, uses, unknowable, open, of_speakers: Default::default() };
    let mut emitter = Emitter { sorts, slots, meaning, known: FxHashMap::default() };
    emitter.node(claim)?;
    Ok(emitter.meaning)
}

struct Emitter {
    sorts: Sorts,
    slots: [Thing; SLOTS],
    meaning: Meaning,
    /// The nodes past those that are scanned.
    known: FxHashMap<Node, usize>,
}

type Inputs = Vec<(Input, i32)>;

impl Emitter {
    fn node(&mut self, claim: Claim) -> Result<usize, Fault> {
        let constant = |value| Node::Combine(if value { Operator::All } else { Operator::Any }, Vec::new());
        let node = match *claim.shape {
            Shape::Constant(value) => constant(value),
            Shape::IsBox(thing) => constant(self.sorts.of(thing)? == Sort::Speaker),
            // "If it is a box, this, and otherwise that" is settled by now. Grounding both would double the work.
            Shape::And(a, b) | Shape::Or(a, b) if let Some(value) = self.settled(a) => {
                let decides = value == matches!(claim.shape, Shape::Or(..));
                if !decides {
                    return self.node(b);
                }
                constant(value)
            }
            Shape::Or(a, b) if self.settled(b) == Some(false) => return self.node(a),
            Shape::Not(body) => Node::Combine(Operator::None, self.parts(&[(body, 1)])?),
            Shape::And(a, b) => Node::Combine(Operator::All, self.parts(&[(a, 1), (b, 1)])?),
            Shape::Or(a, b) => Node::Combine(Operator::Any, self.parts(&[(a, 1), (b, 1)])?),
            Shape::Iff(a, b) => Node::Combine(Operator::Exactly(0), self.parts(&[(a, 1), (b, -1)])?),
            Shape::Exists(variable, body) => Node::Combine(Operator::Any, vec![(self.each(variable, body)?, 1)]),
            Shape::AtLeast(a, b) | Shape::Equal(a, b) => {
                let mut inputs = Vec::new();
                // This compares `a - b` with 0, and then moves the fixed part to the other side.
                let fixed = self.sum(a, 1, &mut inputs)?.saturating_add(self.sum(b, -1, &mut inputs)?);
                let bound = fixed.saturating_neg();
                let exact = matches!(claim.shape, Shape::Equal(..));
                Node::Combine(if exact { Operator::Exactly(bound) } else { Operator::AtLeast(bound) }, inputs)
            }
            Shape::Odd(number) => {
                let mut inputs = Vec::new();
                let fixed = self.sum(number, 1, &mut inputs)?;
                if fixed != 0 {
                    inputs.push((Input::Part(self.add(constant(true))), fixed));
                }
                Node::Combine(Operator::Odd, inputs)
            }
            Shape::Test(test, first, second) => {
                if self.sorts.of(first) == Ok(Sort::Speaker) {
                    self.meaning.of_speakers.add_test(&test);
                }
                Node::Test(test.map(|text| text.to_lowercase().into()), self.operand(first), self.operand(second))
            }
            Shape::Claims(statement, body) => Node::Claims(self.operand(statement), self.node(body)?),
            _ => unreachable!("pronouns are resolved, and numbers stand only in comparisons"),
        };
        Ok(self.add(node))
    }

    /// The value of a claim that the sorts of its things decide.
    fn settled(&self, claim: Claim) -> Option<bool> {
        match *claim.shape {
            Shape::IsBox(thing) => self.sorts.of(thing).ok().map(|sort| sort == Sort::Speaker),
            Shape::Not(body) => self.settled(body).map(|value| !value),
            Shape::And(first, _) => self.settled(first).filter(|value| !value),
            _ => None,
        }
    }

    fn parts(&mut self, parts: &[(Claim, i32)]) -> Result<Inputs, Fault> {
        parts.iter().map(|&(part, weight)| Ok((Input::Part(self.node(part)?), weight))).collect()
    }

    /// Adds a number's varying parts to the inputs, and returns its fixed part.
    fn sum(&mut self, number: Claim, sign: i32, inputs: &mut Inputs) -> Result<i32, Fault> {
        let input = match *number.shape {
            Shape::Number(value) => return Ok(value.saturating_mul(sign)),
            Shape::Plus(a, b) => return Ok(self.sum(a, sign, inputs)?.saturating_add(self.sum(b, sign, inputs)?)),
            Shape::Minus(a, b) => return Ok(self.sum(a, sign, inputs)?.saturating_add(self.sum(b, -sign, inputs)?)),
            Shape::Count(variable, body) => self.each(variable, body)?,
            Shape::Measure(measure, thing) => {
                if self.sorts.of(thing) == Ok(Sort::Speaker) {
                    self.meaning.of_speakers.add_measure(measure);
                }
                Input::Measure(measure, self.operand(thing))
            }
            _ => unreachable!("the term was type-checked"),
        };
        inputs.push((input, sign));
        Ok(0)
    }

    /// A variable that must stand on something ranges over that thing's parts alone, which keeps grounding small.
    fn each(&mut self, variable: usize, body: Claim) -> Result<Input, Fault> {
        let variable = Thing::Variable(variable);
        let mut conjuncts = Vec::new();
        flatten(body, &mut conjuncts);
        let whole_of = |conjunct: &Claim| match *conjunct.shape {
            Shape::Test(Test::On, part, whole) if part == variable => Some(whole),
            _ => None,
        };
        let mut within = Operand::Room;
        if let Some((index, whole)) =
            conjuncts.iter().enumerate().find_map(|(index, part)| Some((index, whole_of(part)?)))
        {
            within = self.operand(whole);
            conjuncts.remove(index);
        }

        let slot = self.free_slot(body).ok_or(Fault::TooComplex)?;
        let outer = std::mem::replace(&mut self.slots[slot], variable);
        let parts = self.parts(&conjuncts.into_iter().map(|conjunct| (conjunct, 1)).collect::<Vec<_>>())?;
        self.slots[slot] = outer;
        let part = match parts[..] {
            [(Input::Part(only), _)] => only,
            _ => self.add(Node::Combine(Operator::All, parts)),
        };
        Ok(Input::Each(Binder { slot: slot as u8, sort: self.sorts.of(variable)?, within }, part))
    }

    /// An empty slot, or else one whose variable the body does not use.
    fn free_slot(&self, body: Claim) -> Option<usize> {
        let empty = (FIXED_SLOTS..SLOTS).find(|&slot| self.slots[slot] == Thing::Room);
        empty.or_else(|| (FIXED_SLOTS..SLOTS).find(|&slot| !body.speaks_of(self.slots[slot])))
    }

    fn operand(&self, thing: Thing) -> Operand {
        match thing {
            Thing::Room => Operand::Room,
            Thing::Member(place) => Operand::Member(place),
            _ => Operand::Slot(self.slots.iter().position(|&held| held == thing).expect("a variable in scope") as u8),
        }
    }

    /// The index of the node, which is added unless an equal one is there.
    fn add(&mut self, node: Node) -> usize {
        let nodes = &self.meaning.nodes;
        match nodes.iter().take(MAX_SCANNED).position(|known| *known == node) {
            Some(index) => index,
            None if nodes.len() < MAX_SCANNED => self.meaning.push(node),
            None => *self.known.entry(node).or_insert_with_key(|node| self.meaning.push(node.clone())),
        }
    }
}

fn flatten<'a>(claim: Claim<'a>, conjuncts: &mut Vec<Claim<'a>>) {
    if let Shape::And(a, b) = *claim.shape {
        flatten(a, conjuncts);
        flatten(b, conjuncts);
    } else {
        conjuncts.push(claim);
    }
}
