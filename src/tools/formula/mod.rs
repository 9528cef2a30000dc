//! A program's literals as short formulas for people to read.

mod minimise;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::base::escape::clingo_constant;
use crate::family::Grounded;
use crate::logic::program::{Atom, ChoiceId, Literal, Program, StatementId};

/// A formula of ¬, ∧ and ∨ alone is preferred up to this many atoms, even where a count would be shorter.
const MAX_ATOMS_WITHOUT_COUNT: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Formula {
    /// A choice takes a value, or does not.
    Takes { choice: ChoiceId, value: usize, holds: bool },
    /// True when empty.
    And(Vec<Rc<Formula>>),
    /// False when empty.
    Or(Vec<Rc<Formula>>),
    /// From `least` to `most` of the parts hold.
    Count { least: usize, most: usize, parts: Vec<Rc<Formula>> },
}

impl Formula {
    /// "And" or "or", with parts of the same kind merged in and repeated ones dropped.
    fn join(is_and: bool, parts: impl IntoIterator<Item = Rc<Self>>) -> Rc<Self> {
        let mut merged: Vec<Rc<Self>> = Vec::new();
        for part in parts {
            let pieces = match (&*part, is_and) {
                (Self::And(pieces), true) | (Self::Or(pieces), false) => pieces.clone(),
                // "False" decides an "and", and "true" an "or".
                (Self::And(pieces) | Self::Or(pieces), _) if pieces.is_empty() => return part,
                _ => vec![part],
            };
            for piece in pieces {
                if !merged.contains(&piece) {
                    merged.push(piece);
                }
            }
        }
        match (merged.len(), is_and) {
            (1, _) => merged.remove(0),
            (_, true) => Rc::new(Self::And(merged)),
            (_, false) => Rc::new(Self::Or(merged)),
        }
    }

    fn parts(&self) -> &[Rc<Self>] {
        match self {
            Self::Takes { .. } => &[],
            Self::And(parts) | Self::Or(parts) | Self::Count { parts, .. } => parts,
        }
    }

    /// How many atoms it is written with.
    fn size(&self) -> usize {
        match self {
            Self::Takes { .. } => 1,
            _ => self.parts().iter().map(|part| part.size()).sum(),
        }
    }

    fn has_count(&self) -> bool {
        matches!(self, Self::Count { .. }) || self.parts().iter().any(|part| part.has_count())
    }
}

/// Writes the literals of one program.
pub(crate) struct Formulas<'a> {
    grounded: &'a Grounded,
    shortener: Shortener<'a>,
}

impl<'a> Formulas<'a> {
    pub fn new(grounded: &'a Grounded) -> Self {
        Self { grounded, shortener: Shortener::new(&grounded.program) }
    }

    /// The formula that says all these literals hold.
    pub fn of(&mut self, literals: &[Literal]) -> String {
        let parts = literals.iter().map(|&literal| self.shortener.shortest(literal));
        let formula = Formula::join(true, parts);
        self.text(&formula, false)
    }

    /// What formulas call the truth of a statement: `blue_1`.
    pub fn statement_name(&self, statement: StatementId) -> String {
        self.name(self.grounded.program.statements[statement].truth, 1, true)
    }

    fn text(&self, formula: &Formula, is_nested: bool) -> String {
        let parts = |separator: &str, are_nested: bool| {
            formula.parts().iter().map(|part| self.text(part, are_nested)).collect::<Vec<_>>().join(separator)
        };
        let bracketed = |text: String| if is_nested { format!("({text})") } else { text };
        match *formula {
            Formula::Takes { choice, value, holds } => self.name(choice, value, holds),
            Formula::And(_) if formula.parts().is_empty() => "true".into(),
            Formula::Or(_) if formula.parts().is_empty() => "false".into(),
            Formula::And(_) => bracketed(parts(" ∧ ", true)),
            Formula::Or(_) => bracketed(parts(" ∨ ", true)),
            Formula::Count { least, most, .. } => {
                let how_many = if least == most {
                    format!("exactly {least}")
                } else if least == 0 {
                    format!("at most {most}")
                } else if most == formula.parts().len() {
                    format!("at least {least}")
                } else {
                    format!("{least} to {most}")
                };
                format!("{how_many} of ({})", parts(", ", false))
            }
        }
    }

    /// The variable's atom, except that a statement's truth goes by its subject alone: `blue_1`, `¬blue_1`.
    fn name(&self, choice: ChoiceId, value: usize, holds: bool) -> String {
        let variable = self.grounded.legend.variable(choice);
        let sign = |holds| if holds { "" } else { "¬" };
        if variable.values.len() != 2 {
            return format!("{}{}", sign(holds), variable.atom(value));
        }
        // Not to take one of two values is to take the other.
        let takes_second = holds == (value == 1);
        match &variable.subject[..] {
            [statement] if self.grounded.program.statement_with_truth(choice).is_some() => {
                format!("{}{}", sign(takes_second), clingo_constant(statement))
            }
            _ => variable.atom(usize::from(takes_second)),
        }
    }
}

/// Finds each literal's shortest formula once.
struct Shortener<'a> {
    program: &'a Program,
    known: FxHashMap<Literal, Rc<Formula>>,
}

impl<'a> Shortener<'a> {
    fn new(program: &'a Program) -> Self {
        Self { program, known: FxHashMap::default() }
    }

    fn shortest(&mut self, literal: Literal) -> Rc<Formula> {
        if let Some(known) = self.known.get(&literal) {
            return known.clone();
        }
        let program = self.program;
        let mut formula = self.as_built(literal);
        if formula.size() > 1 {
            let allowed = (formula.size() - 1).max(if formula.has_count() { MAX_ATOMS_WITHOUT_COUNT } else { 0 });
            let minimal = minimise::from_truth_table(program, literal).filter(|minimal| minimal.size() <= allowed);
            formula = minimal.unwrap_or(formula);
        }
        self.known.insert(literal, formula.clone());
        formula
    }

    /// The formula that follows the atom's own structure.
    fn as_built(&mut self, literal: Literal) -> Rc<Formula> {
        let (program, holds) = (self.program, !literal.is_negated());
        match &program.atoms[literal.atom()] {
            Atom::True => Formula::join(holds, []),
            Atom::Doubt(_) => Formula::join(!holds, []),
            &Atom::Takes { choice, value } => Rc::new(Formula::Takes { choice, value, holds }),
            Atom::AtLeast(..) => self.count(Range::of(program, literal), true),
            Atom::All(inputs) => {
                // "Exactly two" is built as "at least two, and not at least three": put such bounds together again.
                let mut groups: Vec<(Range, Vec<Literal>)> = Vec::new();
                for &input in inputs {
                    let range = Range::of(program, input);
                    match groups.iter_mut().find(|(other, _)| other.inputs == range.inputs) {
                        Some((other, members)) => {
                            other.least = other.least.max(range.least);
                            other.most = other.most.min(range.most);
                            members.push(input);
                        }
                        None => groups.push((range, vec![input])),
                    }
                }
                let parts = groups.into_iter().map(|(range, members)| match members[..] {
                    [only] => self.shortest(only.negated_if(!holds)),
                    _ => self.count(range, holds),
                });
                Formula::join(holds, parts.collect::<Vec<_>>())
            }
        }
    }

    fn count(&mut self, Range { mut least, mut most, inputs }: Range, holds: bool) -> Rc<Formula> {
        // Counting what fails is the same count from the other end: take the end with fewer negations.
        let (all, atoms) = (inputs.len(), &self.program.atoms);
        let is_denial = |input: &Literal| match &atoms[input.atom()] {
            Atom::All(parts) if parts.iter().all(|part| part.is_negated()) => !input.is_negated(),
            _ => input.is_negated(),
        };
        let flip = 2 * inputs.iter().filter(|input| is_denial(input)).count() > all;
        if flip {
            (least, most) = (all - most, all - least);
        }
        let parts: Vec<_> = inputs.iter().map(|input| self.shortest(input.negated_if(flip))).collect();
        let count = |least, most| Rc::new(Formula::Count { least, most, parts: parts.clone() });
        if holds {
            return count(least, most);
        }
        let fewer = (least > 0).then(|| count(0, least - 1));
        let more = (most < all).then(|| count(most + 1, all));
        Formula::join(false, fewer.into_iter().chain(more))
    }
}

/// Any literal seen as a count: from `least` to `most` of the inputs hold.
///
/// The first input is never negated, so that two counts of the same things have equal inputs.
struct Range {
    least: usize,
    most: usize,
    inputs: Vec<Literal>,
}

impl Range {
    fn of(program: &Program, literal: Literal) -> Self {
        let (bound, inputs) = match &program.atoms[literal.atom()] {
            Atom::AtLeast(bound, inputs) => (*bound, inputs.to_vec()),
            Atom::All(inputs) => (inputs.len(), inputs.to_vec()),
            _ => (1, vec![Literal::of(literal.atom())]),
        };
        let all = inputs.len();
        let (least, most) = if literal.is_negated() { (0, bound - 1) } else { (bound, all) };
        if inputs[0].is_negated() {
            let inputs = inputs.into_iter().map(|input| !input).collect();
            return Self { least: all - most, most: all - least, inputs };
        }
        Self { least, most, inputs }
    }
}
