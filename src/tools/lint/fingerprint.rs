//! A hash that tells when two puzzles have the same logic. It is stable across runs, machines and versions.

use crate::base::hash::StableHasher;
use crate::logic::program::{ChoiceId, Label, Literal, Program};
use crate::solve::{Judge, Space, constraints_by_label};

/// The most candidate worlds whose truth tables are hashed.
const MAX_CANDIDATES: usize = 1 << 17;

/// A hash that is the same for puzzles whose statements hold in the same candidate worlds, however they are worded,
/// and for a row of speakers and its mirror image. None if the candidates are too many to list.
pub(crate) fn logic_hash(program: &Program) -> Option<u64> {
    let space = Space::of(program).filter(|space| space.candidates <= MAX_CANDIDATES)?;
    let mut tables = TruthTables::new(program, &space);
    if let Some(answer) = answer_in_row(program, &tables) {
        let from_left = row_hash(program, answer, &space, &tables, false);
        let from_right = row_hash(program, answer, &space, &tables, true);
        return Some(from_left.min(from_right));
    }
    // The order of the clues is no part of the logic.
    tables.clues.sort_unstable();
    let mut hasher = StableHasher::default();
    hasher.numbers(program.choices.iter().map(|choice| choice.values.len() as u64));
    hasher.numbers(tables.rules);
    hasher.numbers(tables.clues.into_iter().flatten());
    Some(hasher.finish())
}

/// Where the parts of a puzzle hold, with one bit for each candidate world.
struct TruthTables {
    /// All the rules together.
    rules: Vec<u64>,
    /// The meaning of each statement, and then each other clue.
    clues: Vec<Vec<u64>>,
}

impl TruthTables {
    fn new(program: &Program, space: &Space) -> Self {
        let mut rules = Vec::new();
        let mut clues: Vec<_> = program.statements.iter().map(|statement| vec![statement.meaning]).collect();
        for (label, constraints) in constraints_by_label(program) {
            match label {
                Label::Rule(_) => rules.extend(constraints),
                Label::Clue(clue) if clue >= program.statements.len() => clues.push(constraints),
                // A statement's constraint only ties its truth to its meaning.
                Label::Clue(_) => {}
            }
        }
        let mut groups: Vec<&[Literal]> = vec![&rules];
        groups.extend(clues.iter().map(Vec::as_slice));
        let mut tables = Judge::new(program, &groups).masks(space);
        let rules = tables.remove(0);
        Self { rules, clues: tables }
    }
}

/// The choice that is the answer, if the puzzle can be mirrored: its answer is one of its speakers, its only other
/// choices are the truths of their statements, and it has no other clues.
fn answer_in_row(program: &Program, tables: &TruthTables) -> Option<ChoiceId> {
    let [answer] = program.shown[..] else { return None };
    let statements = &program.statements;
    let speakers = program.choices[answer].values.len();
    let is_row = program.choices.len() == statements.len() + 1
        && tables.clues.len() == statements.len()
        && statements.iter().all(|statement| statement.speaker.index() < speakers);
    if is_row { Some(answer) } else { None }
}

/// Hashes the truth tables as seen from one end of the row.
///
/// The candidate worlds are renumbered from that end, so that a puzzle seen from the left and its mirror image seen
/// from the right give the same bits.
fn row_hash(program: &Program, answer: ChoiceId, space: &Space, tables: &TruthTables, is_mirrored: bool) -> u64 {
    let speakers = program.choices[answer].values.len();
    let position = |place: usize| if is_mirrored { speakers - 1 - place } else { place };
    let mut order: Vec<_> = program.statements.ids().collect();
    order.sort_by_key(|&statement| position(program.statements[statement].speaker.index()));

    // Start with every statement false. Each statement doubles the list, with a copy in which it is true.
    let mut candidates: Vec<_> = (0..speakers).map(|speaker| position(speaker) * space.stride(answer)).collect();
    for &statement in &order {
        let stride = space.stride(program.statements[statement].truth);
        let count = candidates.len();
        candidates.extend_from_within(..);
        for candidate in &mut candidates[count..] {
            *candidate += stride;
        }
    }

    let mut hasher = StableHasher::default();
    hasher.numbers(order.iter().map(|&statement| position(program.statements[statement].speaker.index()) as u64));
    hasher.numbers([speakers as u64]);
    hasher.numbers(renumbered(&tables.rules, &candidates));
    for &statement in &order {
        hasher.numbers(renumbered(&tables.clues[statement.index()], &candidates));
    }
    hasher.finish()
}

/// A truth table's bits in the order of `candidates`, 64 to a word.
fn renumbered(table: &[u64], candidates: &[usize]) -> impl Iterator<Item = u64> {
    candidates.chunks(64).map(move |chunk| {
        let mut word = 0;
        for candidate in chunk {
            let bit = (table[candidate / 64] >> (candidate % 64)) & 1;
            word = (word << 1) | bit;
        }
        word
    })
}
