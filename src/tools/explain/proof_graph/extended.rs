//! Adds to a program what players reason about and the puzzle never names.

use crate::family::Grounded;
use crate::logic::program::{Atom, Builder, Literal, Program, StatementId};

pub(crate) struct Extended {
    pub program: Program,
    /// For each value, the literal that says some part of the answer has it: "the code has a 7".
    pub presences: Vec<Literal>,
    pub pairs: Vec<Pair>,
    /// The literals that say some speaker is wholly false, and that some speaker is wholly true.
    pub someone_is: [Literal; 2],
}

/// Two statements whose truths are linked, whatever else is so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pair {
    pub first: StatementId,
    pub second: StatementId,
    pub link: Link,
    /// Says that their truths are linked so.
    pub holds: Literal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    /// They say the same.
    Same,
    /// One says just what the other denies.
    Opposite,
    /// The first says that the second is true.
    Vouches,
    /// The first says that the second is false.
    Accuses,
    /// They give one unknown different values.
    Rivals,
}

impl Pair {
    /// Whether the two are both true or both false.
    pub fn stands_together(self) -> bool {
        matches!(self.link, Link::Same | Link::Vouches)
    }
}

impl Extended {
    pub fn new(Grounded { program, legend, .. }: &Grounded) -> Self {
        let mut builder = Builder::extending(program.clone());
        let mut presences = Vec::new();
        if program.shown.len() > 1 && legend.presence(&[], true).is_some() {
            for value in 0..program.choices[program.shown[0]].values.len() {
                presences.push(builder.any(program.shown.iter().map(|&choice| program.choices[choice].values[value])));
            }
        }
        let pairs = pairs(program, &mut builder);
        let someone_is = [1, 0].map(|first| builder.any(program.landmarks.iter().copied().skip(first).step_by(2)));
        Self { program: builder.program, presences, pairs, someone_is }
    }
}

fn pairs(program: &Program, builder: &mut Builder) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for first in program.statements.ids() {
        for second in program.statements.ids().filter(|&second| second != first) {
            let Some(link) = link(program, first, second) else { continue };
            let (one, other) = (program.truth(first), program.truth(second));
            let holds = match link {
                Link::Same | Link::Vouches => builder.alike(one, other),
                Link::Opposite | Link::Accuses => !builder.alike(one, other),
                Link::Rivals => !builder.all([one, other]),
            };
            pairs.push(Pair { first, second, link, holds });
        }
    }
    pairs
}

/// A link that is the same from both sides is given only from the earlier statement.
fn link(program: &Program, first: StatementId, second: StatementId) -> Option<Link> {
    let [one, other] = [first, second].map(|id| simplest(program, program.statements[id].meaning));
    let choice_of = |literal: Literal| match program.atoms[literal.atom()] {
        Atom::Takes { choice, .. } if !literal.is_negated() => Some(choice),
        _ => None,
    };
    if one == program.truth(second) {
        Some(Link::Vouches)
    } else if one == !program.truth(second) {
        Some(Link::Accuses)
    } else if first > second || one.is_constant() || other.atom() == program.truth(first).atom() {
        None
    } else if one == other {
        Some(Link::Same)
    } else if one == !other {
        Some(Link::Opposite)
    } else {
        (choice_of(one).is_some() && choice_of(one) == choice_of(other)).then_some(Link::Rivals)
    }
}

/// To rule out all values of a choice but one is to give it that one: two empty boxes put the gems in the third.
pub(crate) fn simplest(program: &Program, literal: Literal) -> Literal {
    let Atom::All(parts) = &program.atoms[literal.atom()] else { return literal };
    let Some(&Atom::Takes { choice, .. }) = parts.first().map(|part| &program.atoms[part.atom()]) else {
        return literal;
    };
    let values = &program.choices[choice].values;
    let left: Vec<_> = values.iter().filter(|&&value| !parts.contains(&!value)).collect();
    match left[..] {
        [only] if parts.len() + 1 == values.len() => only.negated_if(literal.is_negated()),
        _ => literal,
    }
}
