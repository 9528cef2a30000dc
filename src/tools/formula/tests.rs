//! A shortened formula must say what its literal says.

use super::*;
use crate::logic::program::{Builder, World};
use crate::solve::tests::{candidates, holds, random_program};

fn is_true(formula: &Formula, world: &World) -> bool {
    let count = formula.parts().iter().filter(|part| is_true(part, world)).count();
    match *formula {
        Formula::Takes { choice, value, holds } => (usize::from(world[choice]) == value) == holds,
        Formula::And(ref parts) => count == parts.len(),
        Formula::Or(_) => count > 0,
        Formula::Count { least, most, .. } => (least..=most).contains(&count),
    }
}

#[test]
fn formulas_hold_in_the_same_worlds_as_their_literals() {
    for seed in 0..60 {
        let program = random_program(&mut fastrand::Rng::with_seed(seed));
        let (mut shortener, worlds) = (Shortener::new(&program), candidates(&program));
        for literal in (0..program.atoms.len()).flat_map(|atom| [Literal::of(atom), !Literal::of(atom)]) {
            let formulas = [shortener.as_built(literal), shortener.shortest(literal)];
            for world in worlds.iter().step_by(1 + worlds.len() / 40) {
                let expected = holds(&program, literal, world);
                assert!(formulas.iter().all(|formula| is_true(formula, world) == expected), "seed {seed}");
            }
        }
    }
}

#[test]
fn ruling_out_every_other_value_names_the_one_left() {
    let mut builder = Builder::new();
    let choice = builder.choice(3);
    let neither = builder.all([0, 1].map(|value| !builder.takes(choice, value)));
    let formula = Shortener::new(&builder.program).shortest(neither);
    assert_eq!(*formula, Formula::Takes { choice, value: 2, holds: true });
}
