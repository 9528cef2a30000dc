//! All that linting and validating need to know of particular families.

use super::hasher::StableHasher;
use crate::base::diagnostic::Text;
use crate::engine::puzzle::{Body, Puzzle};

/// A hash that is the same for puzzles that say the same in the same words.
pub(super) fn wording_hash(puzzle: &Puzzle) -> u64 {
    let mut hasher = StableHasher::default();
    let number = |count: Option<u32>| count.map_or(u64::MAX, u64::from);
    match &puzzle.body {
        Body::Boxes(boxes) => {
            for statements in boxes {
                for statement in statements {
                    hasher.words(&statement.text);
                    hasher.bytes(b".");
                }
                hasher.bytes(b"\n");
            }
        }
        Body::Story { lines, .. } => {
            for line in lines {
                hasher.words(&line.text);
            }
        }
        Body::Maze(maze) => {
            hasher.numbers(maze.cells.iter().map(|&cell| cell as u64));
            hasher.numbers([maze.width as u64]);
            hasher.numbers(maze.totals.iter().chain(&maze.counts).copied().map(number));
        }
        Body::Lock(lock) => {
            for symbols in lock.symbols.iter().chain(&lock.code) {
                hasher.words(&symbols.text);
            }
            for clue in &lock.clues {
                hasher.words(&clue.guess.text);
                if let Some(says) = &clue.says {
                    hasher.words(&says.text);
                }
                hasher.numbers([number(clue.placed), number(clue.misplaced), u64::from(lock.repeats)]);
            }
        }
    }
    hasher.finish()
}

/// The statements on each box, if the puzzle is a row of boxes.
pub(crate) fn boxes_of(puzzle: &Puzzle) -> Option<&[Vec<Text>]> {
    match &puzzle.body {
        Body::Boxes(boxes) => Some(boxes),
        _ => None,
    }
}

/// The inverse of [`boxes_of`]: what a puzzle says whose boxes have these statements.
pub(crate) fn body_of_boxes(boxes: Vec<Vec<Text>>) -> Body {
    Body::Boxes(boxes)
}

/// Whether puzzles of this one's family take only microseconds to solve.
pub(crate) fn is_quick(puzzle: &Puzzle) -> bool {
    matches!(puzzle.body, Body::Boxes(_))
}
