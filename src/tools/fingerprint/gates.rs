//! Hashes a puzzle by the shape of its constraints, where its candidate worlds are too many to list.

use std::num::Wrapping;

use super::{Cast, Colours, Pass, Sum, mix};
use crate::family::Tie;
use crate::logic::program::{Atom, ChoiceId, Literal, SpeakerId, StatementId};

/// Each gate is hashed from its inputs. Each leaf then learns, from the gates above it, what part it plays.
pub(super) fn pass(cast: &Cast, colours: &Colours) -> Pass {
    let program = cast.program;
    let shapes = shapes(cast, colours);
    let mut pass = Pass { hash: Wrapping(0), colours: cast.blank_colours() };
    let mut uses: Vec<Sum> = vec![Wrapping(0); shapes.len()];
    for constraint in &program.constraints {
        pass.hash += of_literal(constraint.holds, &shapes);
        uses[constraint.holds.atom()] += of_literal(constraint.holds, &shapes);
    }
    let is_reached = program.reachable(program.required());
    for (index, atom) in program.atoms.iter().enumerate().rev().filter(|(index, _)| is_reached[*index]) {
        let part = mix(uses[index], shapes[index].0);
        for input in atom.inputs() {
            uses[input.atom()] += mix(part, input.is_negated().into());
        }
        if let Atom::Takes { choice, value } = *atom {
            let (speaker, statement) = owners(cast, choice, value);
            if let Some(speaker) = speaker {
                pass.colours.speakers[speaker] += part;
            }
            if let Some(statement) = statement {
                pass.colours.statements[statement] += part;
            }
        }
    }
    pass
}

/// A hash for each atom, of all that is below it.
fn shapes(cast: &Cast, colours: &Colours) -> Vec<Sum> {
    let mut shapes = Vec::with_capacity(cast.program.atoms.len());
    for atom in &cast.program.atoms {
        let kind = match *atom {
            Atom::True | Atom::Doubt(_) => 0,
            Atom::All(_) => 1,
            Atom::AtLeast(bound, _) => 2 + bound as u64,
            Atom::Takes { choice, value } => {
                let unnamed_value = if cast.ties[choice] == Tie::Picks { 0 } else { value as u64 };
                let mut leaf = mix(Wrapping(cast.kinds[choice]), unnamed_value);
                let (speaker, statement) = owners(cast, choice, value);
                if let Some(speaker) = speaker {
                    leaf = mix(leaf, colours.speakers[speaker].0);
                }
                if let Some(statement) = statement {
                    leaf = mix(leaf, colours.statements[statement].0);
                }
                leaf.0
            }
        };
        let inputs = atom.inputs().iter().map(|&input| of_literal(input, &shapes)).sum();
        shapes.push(mix(inputs, kind));
    }
    shapes
}

fn of_literal(literal: Literal, shapes: &[Sum]) -> Sum {
    mix(shapes[literal.atom()], literal.is_negated().into())
}

/// The speaker and the statement that a choice's value is about.
fn owners(cast: &Cast, choice: ChoiceId, value: usize) -> (Option<SpeakerId>, Option<StatementId>) {
    match cast.ties[choice] {
        Tie::None => (None, None),
        Tie::Picks => (Some(SpeakerId::new(value)), None),
        Tie::About(speaker) => (Some(speaker), None),
        Tie::Truth => {
            let statement = cast.program.statement_with_truth(choice);
            (statement.map(|id| cast.program.statements[id].speaker), statement)
        }
    }
}
