//! Hashes a puzzle by what each of its parts says in every candidate world.

use std::num::Wrapping;

use super::{Cast, Colours, Pass, mix};
use crate::base::hash::StableHasher;
use crate::base::id::IdVec;
use crate::base::sorting::CompactSort;
use crate::family::Tie;
use crate::logic::program::{Label, Literal, Program, SpeakerId, StatementId};
use crate::solve::{Judge, Space, constraints_by_label, contains};

/// The hash of a puzzle with no statements. The order of its clues is no part of the logic.
pub(super) fn of_clues(program: &Program, space: &Space) -> u64 {
    let mut groups = vec![Vec::new()];
    for (label, constraints) in constraints_by_label(program) {
        match label {
            Label::Rule(_) => groups[0].extend(constraints),
            Label::Clue(_) => groups.push(constraints),
        }
    }
    let mut tables = masks(program, space, &groups);
    tables[1..].compact_sort();
    let mut hasher = StableHasher::default();
    hasher.numbers(program.choices.iter().map(|choice| choice.values.len() as u64));
    hasher.numbers(tables.into_iter().flatten());
    hasher.finish()
}

/// Where the parts of a puzzle hold, with one bit for each candidate world.
pub(super) struct Tables {
    space: Space,
    /// All the rules and premises together.
    rules: Vec<u64>,
    meanings: IdVec<StatementId, Vec<u64>>,
}

impl Tables {
    pub fn new(program: &Program, space: Space) -> Self {
        // A statement's constraint only ties its truth to its meaning.
        let rules = program.constraints.iter().filter(|rule| program.statement_with_label(rule.label).is_none());
        let mut groups = vec![rules.map(|rule| rule.holds).collect()];
        groups.extend(program.statements.iter().map(|statement| vec![statement.meaning]));
        let mut tables = masks(program, &space, &groups);
        Self { space, rules: tables.remove(0), meanings: tables.into() }
    }

    /// Each world is hashed from its speakers, and each speaker from its unknowns and statements there.
    pub fn pass(&self, cast: &Cast, colours: &Colours) -> Pass {
        let mut pass = Pass { hash: Wrapping(0), colours: cast.blank_colours() };
        let mut here = colours.clone();
        for candidate in 0..self.space.candidates {
            let world = self.space.world(candidate);
            let mut whole = Wrapping(u64::from(contains(&self.rules, candidate)));
            here.speakers.copy_from_slice(&colours.speakers);
            for (choice, &value) in world.with_ids() {
                let kind = Wrapping(cast.kinds[choice]);
                match cast.ties[choice] {
                    Tie::None => whole += mix(kind, value.into()),
                    Tie::Picks => here.speakers[SpeakerId::new(value.into())] += kind,
                    Tie::About(speaker) => here.speakers[speaker] += mix(kind, value.into()),
                    Tie::Truth => {}
                }
            }
            for (id, statement) in cast.program.statements.with_ids() {
                let state = 2 * u64::from(world[statement.truth]) + u64::from(contains(&self.meanings[id], candidate));
                here.statements[id] = mix(colours.statements[id], state);
                here.speakers[statement.speaker] += here.statements[id];
            }
            for &speaker in here.speakers.iter() {
                whole += mix(speaker, 0);
            }

            pass.hash += mix(whole, 0);
            for (id, speaker) in here.speakers.with_ids() {
                pass.colours.speakers[id] += mix(whole, speaker.0);
            }
            for (id, statement) in cast.program.statements.with_ids() {
                pass.colours.statements[id] += mix(whole + here.speakers[statement.speaker], here.statements[id].0);
            }
        }
        pass
    }
}

/// For each group, the candidates in which all of it holds.
fn masks(program: &Program, space: &Space, groups: &[Vec<Literal>]) -> Vec<Vec<u64>> {
    Judge::new(program, &groups.iter().map(Vec::as_slice).collect::<Vec<_>>()).masks(space)
}
