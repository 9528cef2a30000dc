//! Makes a [`Program`], folding constants and sharing equal atoms as it goes.

use rustc_hash::FxHashMap;

use super::{Atom, Choice, ChoiceId, Constraint, Label, Literal, Program};

/// A nested "all" with more inputs than this stays an atom of its own, so that sharing it keeps programs small.
const MAX_MERGED_INPUTS: usize = 8;

/// A program under construction.
#[derive(Clone)]
pub(crate) struct Builder {
    pub program: Program,
    /// The derived atoms so far, so that an equal one is not added twice.
    known: FxHashMap<Atom, Literal>,
    /// A buffer for a conjunction's inputs. Most conjunctions fold away, and then nothing is allocated.
    gathered: Vec<Literal>,
}

impl Builder {
    pub fn new() -> Self {
        let program = Program { atoms: vec![Atom::True], ..Program::default() };
        Self { program, known: FxHashMap::default(), gathered: Vec::new() }
    }

    /// Goes on from a finished program, whose literals keep their meaning.
    pub fn extending(program: Program) -> Self {
        let derived = program.atoms.iter().enumerate().filter(|(_, atom)| !atom.inputs().is_empty());
        let known = derived.map(|(index, atom)| (atom.clone(), Literal::of(index))).collect();
        Self { program, known, gathered: Vec::new() }
    }

    /// Adds an unknown with so many values.
    pub fn choice(&mut self, count: usize) -> ChoiceId {
        let choice = ChoiceId::new(self.program.choices.len());
        let mut takes = |value| self.push(Atom::Takes { choice, value });
        let values = match count {
            1 => vec![Literal::TRUE],
            2 => {
                let second = takes(1);
                vec![!second, second]
            }
            _ => (0..count).map(takes).collect(),
        };
        self.program.choices.push(Choice { values })
    }

    pub fn takes(&self, choice: ChoiceId, value: usize) -> Literal {
        self.program.choices[choice].values[value]
    }

    pub fn require(&mut self, label: Label, holds: Literal) {
        self.program.constraints.push(Constraint { label, holds });
    }

    pub fn doubt(&mut self, index: usize) -> Literal {
        self.share(Atom::Doubt(index))
    }

    pub fn all(&mut self, literals: impl IntoIterator<Item = Literal>) -> Literal {
        let inputs = &mut self.gathered;
        inputs.clear();
        for literal in literals {
            match self.program.conjuncts(&literal) {
                [Literal::FALSE] => return Literal::FALSE,
                [Literal::TRUE] => {}
                parts if parts.len() <= MAX_MERGED_INPUTS => inputs.extend_from_slice(parts),
                _ => inputs.push(literal),
            }
        }
        inputs.sort_unstable();
        inputs.dedup();
        if inputs.windows(2).any(|pair| pair[0] == !pair[1]) {
            return Literal::FALSE;
        }
        match inputs[..] {
            [] => Literal::TRUE,
            [only] => only,
            _ => {
                let atom = Atom::All(inputs[..].into());
                self.share(atom)
            }
        }
    }

    pub fn any(&mut self, literals: impl IntoIterator<Item = Literal>) -> Literal {
        !self.all(literals.into_iter().map(|literal| !literal))
    }

    /// Both hold or both fail.
    pub fn alike(&mut self, left: Literal, right: Literal) -> Literal {
        let (forward, back) = (self.any([!left, right]), self.any([left, !right]));
        self.all([forward, back])
    }

    /// The weights of the literals that hold add up to `bound` or more.
    pub fn at_least(&mut self, mut bound: i64, addends: &[(Literal, i32)]) -> Literal {
        let mut addends: Vec<_> = addends.iter().map(|&(literal, weight)| (literal, i64::from(weight))).collect();
        // With each literal rewritten over its plain atom, opposite addends cancel.
        for (literal, weight) in addends.iter_mut().filter(|(literal, _)| literal.is_negated()) {
            bound -= *weight;
            *literal = !*literal;
            *weight = -*weight;
        }
        addends.sort_unstable();
        let mut inputs = Vec::with_capacity(addends.len());
        for run in addends.chunk_by(|a, b| a.0 == b.0) {
            let (literal, _) = run[0];
            let weight: i64 = run.iter().map(|(_, weight)| weight).sum();
            if literal == Literal::TRUE {
                bound -= weight;
            } else {
                // A weight of -w on a literal is a weight of w on its negation, less w.
                bound -= weight.min(0);
                inputs.extend(std::iter::repeat_n(literal.negated_if(weight < 0), weight.unsigned_abs() as usize));
            }
        }
        let count = inputs.len();
        match usize::try_from(bound) {
            Ok(0) | Err(_) => Literal::TRUE,
            Ok(bound) if bound > count => Literal::FALSE,
            Ok(1) => self.any(inputs),
            Ok(bound) if bound == count => self.all(inputs),
            // "At least k hold" is "not at least n - k + 1 fail": keep the form that starts with a plain atom.
            Ok(bound) if inputs[0].is_negated() => {
                !self.share(Atom::AtLeast(count + 1 - bound, inputs.into_iter().map(|input| !input).collect()))
            }
            Ok(bound) => self.share(Atom::AtLeast(bound, inputs.into())),
        }
    }

    /// The weights of the literals that hold add up to `total`.
    pub fn exactly(&mut self, total: i64, addends: &[(Literal, i32)]) -> Literal {
        let (enough, too_many) = (self.at_least(total, addends), self.at_least(total + 1, addends));
        self.all([enough, !too_many])
    }

    /// The weights of the literals that hold add up to an odd number.
    pub fn odd(&mut self, addends: &[(Literal, i32)]) -> Literal {
        let odd_addends = addends.iter().filter(|(_, weight)| weight % 2 != 0);
        let mut counted: Vec<_> = odd_addends.map(|&(literal, _)| literal).collect();
        // A balanced tree of "exclusive or".
        while counted.len() > 1 {
            let differ = |pair: &[Literal]| !self.alike(pair[0], pair.get(1).copied().unwrap_or(Literal::FALSE));
            counted = counted.chunks(2).map(differ).collect();
        }
        counted.pop().unwrap_or(Literal::FALSE)
    }

    fn share(&mut self, atom: Atom) -> Literal {
        let atoms = &mut self.program.atoms;
        *self.known.entry(atom).or_insert_with_key(|atom| {
            atoms.push(atom.clone());
            Literal::of(atoms.len() - 1)
        })
    }

    fn push(&mut self, atom: Atom) -> Literal {
        self.program.atoms.push(atom);
        Literal::of(self.program.atoms.len() - 1)
    }
}
