//! The grounded puzzle: the one thing that every family shares, and all that the search and the tools know of it.

mod builder;
mod ids;
mod wiring;

pub(crate) use builder::Builder;
pub(crate) use ids::{ChoiceId, SpeakerId, StatementId};
pub(crate) use wiring::{Operator, Wire, Wiring};

use crate::base::id::IdVec;

/// An atom or its negation: twice the atom's index, plus one if it is negated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Literal(u32);

impl Literal {
    pub const TRUE: Self = Self(0);
    pub const FALSE: Self = Self(1);

    /// The literal that says the atom holds.
    pub fn of(atom: usize) -> Self {
        Self((atom as u32) << 1)
    }

    /// The index into [`Program::atoms`].
    pub fn atom(self) -> usize {
        (self.0 >> 1) as usize
    }

    /// Its place in a table that has two entries for each atom.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn is_negated(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn is_constant(self) -> bool {
        self.atom() == 0
    }

    pub fn negated_if(self, negate: bool) -> Self {
        Self(self.0 ^ u32::from(negate))
    }
}

impl std::ops::Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Something that holds or fails in each world. Inputs always come earlier in the program.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Atom {
    /// Atom 0.
    True,
    /// A choice takes a value. A choice of two has an atom for its second value only.
    Takes { choice: ChoiceId, value: usize },
    /// Every input holds. "Or" is the negation of "all" over negated inputs.
    All(Box<[Literal]>),
    /// At least so many inputs hold; an input listed twice counts twice.
    AtLeast(usize, Box<[Literal]>),
    /// Something that grounding could not settle. A puzzle whose constraints reach one is refused.
    Doubt(usize),
}

impl Atom {
    pub fn inputs(&self) -> &[Literal] {
        match self {
            Self::All(inputs) | Self::AtLeast(_, inputs) => inputs,
            Self::True | Self::Takes { .. } | Self::Doubt(_) => &[],
        }
    }
}

/// An unknown that takes exactly one of its values in each world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    /// For each value, the literal that says it is taken. A truth has false, then true.
    pub values: Vec<Literal>,
}

/// Where a constraint comes from. The family's legend puts it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Label {
    /// A statement or clue, by its place in the puzzle, from 0.
    Clue(usize),
    /// A standing rule of the game, or a premise of the story.
    Rule(usize),
}

impl Label {
    /// Of the constraints that a player's assumptions add. No legend has words for it.
    pub const ASSUMED: Self = Self::Rule(usize::MAX);
}

/// Something that holds in every consistent world. Several may share a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Constraint {
    pub label: Label,
    pub holds: Literal,
}

/// A clue that may be true or false. See [`StatementId::label`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Statement {
    pub speaker: SpeakerId,
    /// The choice that holds its truth.
    pub truth: ChoiceId,
    pub meaning: Literal,
    /// Nothing in the puzzle settles what it says.
    pub unknowable: bool,
}

/// A grounded puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Program {
    pub choices: IdVec<ChoiceId, Choice>,
    /// May hold atoms that no constraint reaches: see [`Program::reachable`].
    pub atoms: Vec<Atom>,
    pub constraints: Vec<Constraint>,
    /// The choices that make up the answer.
    pub shown: Vec<ChoiceId>,
    /// Empty for a family whose clues are all simply true.
    pub statements: IdVec<StatementId, Statement>,
    /// Derived atoms that a player reasons about. They come in pairs, a pair for each speaker: all that the speaker says
    /// is true ("the blue box is true"), and then all of it is false.
    pub landmarks: Vec<Literal>,
}

impl Program {
    /// The literal of each constraint. A world is consistent if they all hold.
    pub fn required(&self) -> Vec<Literal> {
        self.constraints.iter().map(|constraint| constraint.holds).collect()
    }

    /// The literal that says a statement is true.
    pub fn truth(&self, statement: StatementId) -> Literal {
        self.choices[self.statements[statement].truth].values[1]
    }

    /// The statement that a label stands for. None for a rule, or a clue that is simply true.
    pub fn statement_with_label(&self, label: Label) -> Option<StatementId> {
        match label {
            Label::Clue(index) => self.statements.id_at(index),
            Label::Rule(_) => None,
        }
    }

    /// The statement whose truth this choice is.
    pub fn statement_with_truth(&self, choice: ChoiceId) -> Option<StatementId> {
        self.statements.find_id(|statement| statement.truth == choice)
    }

    /// The literal that says a choice takes the value that it has in this world.
    pub fn takes_as_in(&self, world: &World, choice: ChoiceId) -> Literal {
        self.choices[choice].values[usize::from(world[choice])]
    }

    /// The literals that this one is the conjunction of.
    pub fn conjuncts<'a>(&'a self, literal: &'a Literal) -> &'a [Literal] {
        match &self.atoms[literal.atom()] {
            Atom::All(inputs) if !literal.is_negated() => inputs,
            _ => std::slice::from_ref(literal),
        }
    }

    /// For each atom, whether one of `roots` depends on it.
    pub fn reachable(&self, roots: impl IntoIterator<Item = Literal>) -> Vec<bool> {
        let mut reached = vec![false; self.atoms.len()];
        for root in roots {
            reached[root.atom()] = true;
        }
        for (index, atom) in self.atoms.iter().enumerate().rev() {
            if reached[index] {
                for input in atom.inputs() {
                    reached[input.atom()] = true;
                }
            }
        }
        reached
    }

    /// The reason of the first doubt that one of `roots` depends on.
    pub fn doubt(&self, roots: impl IntoIterator<Item = Literal>) -> Option<usize> {
        // Few programs have any, so most need no walk.
        if !self.atoms.iter().any(|atom| matches!(atom, Atom::Doubt(_))) {
            return None;
        }
        self.atoms.iter().zip(self.reachable(roots)).find_map(|(atom, is_reached)| match atom {
            Atom::Doubt(reason) if is_reached => Some(*reason),
            _ => None,
        })
    }
}

/// A value for each choice.
pub(crate) type World = IdVec<ChoiceId, u16>;
