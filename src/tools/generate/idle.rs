//! Finds the statements that tell a player nothing.

use crate::family::Grounded;
use crate::family::generate::{Purpose, Rng, StatementTraits};
use crate::logic::program::{Label, Literal, Program, StatementId, World};
use crate::solve::{self, Judge, Space, intersect};

/// The most candidate worlds over which statements are compared.
const MAX_CANDIDATE_WORLDS: usize = 1 << 17;
/// Past that, they are compared over so many at random. Two that seldom differ may then be taken for the same.
const SAMPLED_WORLDS: usize = 512;

/// Those that must be informative, and yet are the same in every world, speak only of their own truth, or say what
/// another statement of their speaker says or denies.
pub(super) fn idle_statements(grounded: &Grounded, traits: &[&StatementTraits]) -> Vec<StatementId> {
    let program = &grounded.program;
    let statements = &program.statements;
    let mut idle: Vec<_> = statements.ids().filter(|id| traits[id.index()].must_be_informative).collect();
    if idle.is_empty() {
        return idle;
    }
    let mut literals: Vec<_> = statements.iter().map(|statement| statement.meaning).collect();
    literals.extend(statements.ids().map(|id| program.truth(id)));
    let (mut masks, every_world) = match Space::of(program).filter(|space| space.candidates <= MAX_CANDIDATE_WORLDS) {
        Some(space) => listed(grounded, &space, literals),
        None => (sampled(program, &literals), vec![u64::MAX; SAMPLED_WORLDS / 64]),
    };
    for mask in &mut masks {
        intersect(mask, &every_world);
    }
    let (meanings, truths) = masks.split_at(statements.len());
    idle.retain(|&id| {
        let meaning = &meanings[id.index()];
        let says_or_denies = |other: &Vec<u64>| meaning == other || are_opposite(meaning, other, &every_world);
        let has_same_speaker =
            |&other: &StatementId| other != id && statements[other].speaker == statements[id].speaker;
        says_or_denies(&every_world)
            || says_or_denies(&truths[id.index()])
            || statements.ids().filter(has_same_speaker).any(|other| says_or_denies(&meanings[other.index()]))
    });
    idle
}

/// The mask of each literal, and that of the worlds to look at. House rules can settle much, so those are only the
/// worlds that such rules allow.
fn listed(grounded: &Grounded, space: &Space, mut literals: Vec<Literal>) -> (Vec<Vec<u64>>, Vec<u64>) {
    let (program, count) = (&grounded.program, literals.len());
    if !grounded.legend.house_setting().is_empty() {
        let rules = program.constraints.iter().filter(|constraint| matches!(constraint.label, Label::Rule(_)));
        literals.extend(rules.map(|rule| rule.holds));
    }
    let mut masks = solve::masks(program, space, &literals);
    let mut every_world = space.everything();
    for rule in masks.split_off(count) {
        intersect(&mut every_world, &rule);
    }
    (masks, every_world)
}

fn sampled(program: &Program, literals: &[Literal]) -> Vec<Vec<u64>> {
    let mut rng = Rng::new(0, Purpose::Sample, 0);
    let mut draw = || program.choices.iter().map(|choice| rng.below(choice.values.len()) as u16).collect();
    let worlds: Vec<World> = (0..SAMPLED_WORLDS).map(|_| draw()).collect();
    Judge::new(program, &literals.chunks(1).collect::<Vec<_>>()).check(&worlds)
}

/// Whether each world is in exactly one of two masks.
fn are_opposite(first: &[u64], second: &[u64], every_world: &[u64]) -> bool {
    (0..every_world.len()).all(|word| first[word] ^ second[word] == every_world[word])
}
