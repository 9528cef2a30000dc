//! Hashes that tell when two puzzles are the same. They are stable across runs, machines and versions.

use crate::engine::puzzle::{Body, Puzzle};
use crate::family::maze::Maze;
use crate::logic::program::{Label, Literal, Program};
use crate::solve::{Judge, Space, constraints_by_label};

/// The most candidate worlds whose truth tables are hashed.
const MAX_CANDIDATES: usize = 1 << 17;

/// FNV-1a. The standard library's hashers promise no stability.
struct Hash(u64);

impl Hash {
    fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    fn bytes(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    fn numbers(&mut self, numbers: impl IntoIterator<Item = u64>) {
        numbers.into_iter().for_each(|number| self.bytes(&number.to_le_bytes()));
    }

    /// Takes in the words of a text, whatever their case and punctuation.
    fn words(&mut self, text: &str) {
        for word in
            text.split(|letter: char| !letter.is_alphanumeric() && letter != '?').filter(|word| !word.is_empty())
        {
            self.bytes(word.to_lowercase().as_bytes());
            self.bytes(b" ");
        }
    }
}

/// The same for puzzles that say the same in the same words.
pub(super) fn wording_hash(puzzle: &Puzzle) -> u64 {
    let mut hash = Hash::new();
    let count = |count: &Option<u32>| count.map_or(u64::MAX, u64::from);
    match &puzzle.body {
        Body::Boxes(boxes) => {
            for statements in boxes {
                for statement in statements {
                    hash.words(&statement.text);
                    hash.bytes(b".");
                }
                hash.bytes(b"\n");
            }
        }
        Body::Story { lines, .. } => lines.iter().for_each(|line| hash.words(&line.text)),
        Body::Maze(Maze { width, cells, totals, counts, .. }) => {
            hash.numbers(cells.iter().map(|&cell| cell as u64).chain([*width as u64]));
            hash.numbers(totals.iter().chain(counts).map(count));
        }
        Body::Lock(lock) => {
            lock.symbols.iter().chain(&lock.code).for_each(|symbols| hash.words(&symbols.text));
            for clue in &lock.clues {
                [&clue.guess].into_iter().chain(&clue.says).for_each(|text| hash.words(&text.text));
                hash.numbers([count(&clue.placed), count(&clue.misplaced), u64::from(lock.repeats)]);
            }
        }
    }
    hash.0
}

/// The same for puzzles whose statements hold in the same candidate worlds, however they are worded, and for a row
/// of boxes and its mirror image. None if the candidates are too many to list.
pub(crate) fn logic_hash(program: &Program) -> Option<u64> {
    let space = Space::of(program).filter(|space| space.candidates <= MAX_CANDIDATES)?;
    // The first group is all the rules, and each of the others is a clue.
    let mut groups: Vec<Vec<Literal>> = vec![Vec::new()];
    groups.extend(program.statements.iter().map(|statement| vec![statement.meaning]));
    for (label, constraints) in constraints_by_label(program) {
        match label {
            Label::Rule(_) => groups[0].extend(constraints),
            Label::Clue(clue) if clue >= program.statements.len() => groups.push(constraints),
            Label::Clue(_) => {}
        }
    }
    let mut tables = Judge::new(program, &groups.iter().map(Vec::as_slice).collect::<Vec<_>>()).masks(&space);
    if let [prize] = program.shown[..]
        && program.choices.len() == program.statements.len() + 1
        && tables.len() == program.choices.len()
        && program.statements.iter().all(|statement| statement.speaker < program.choices[prize].values.len())
    {
        return [false, true]
            .map(|is_mirrored| row_hash(program, prize, &space, &tables, is_mirrored))
            .into_iter()
            .min();
    }
    tables[1..].sort_unstable();
    let mut hash = Hash::new();
    hash.numbers(program.choices.iter().map(|choice| choice.values.len() as u64));
    hash.numbers(tables.into_iter().flatten());
    Some(hash.0)
}

/// Hashes the truth tables as seen from one end of the row, in an order that owes nothing to the program's own.
fn row_hash(program: &Program, prize: usize, space: &Space, tables: &[Vec<u64>], is_mirrored: bool) -> u64 {
    let boxes = program.choices[prize].values.len();
    let seen = |place: usize| if is_mirrored { boxes - 1 - place } else { place };
    let mut order: Vec<_> = (0..program.statements.len()).collect();
    order.sort_by_key(|&index| seen(program.statements[index].speaker));
    let mut candidates: Vec<_> = (0..boxes).map(|place| seen(place) * space.stride(prize)).collect();
    for &index in &order {
        let (stride, count) = (space.stride(program.statements[index].truth), candidates.len());
        candidates.extend_from_within(..);
        candidates[count..].iter_mut().for_each(|candidate| *candidate += stride);
    }
    let mut hash = Hash::new();
    hash.numbers(order.iter().map(|&index| seen(program.statements[index].speaker) as u64).chain([boxes as u64]));
    for table in [&tables[0]].into_iter().chain(order.iter().map(|&index| &tables[index + 1])) {
        let bit = |&candidate: &usize| table[candidate / 64] >> (candidate % 64) & 1;
        hash.numbers(candidates.chunks(64).map(|chunk| chunk.iter().map(bit).fold(0, |word, bit| word << 1 | bit)));
    }
    hash.0
}
