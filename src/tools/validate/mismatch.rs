//! How an outcome differs from what the puzzle's author expects.
//!
//! There are two wordings. [`mismatch`] stands beside a solution that shows the rest. [`failure`] stands alone among
//! the messages about many puzzles, so it names the puzzle and says what is wrong with it.

use crate::base::diagnostic::Diagnostic;
use crate::engine::outcome::Outcome;
use crate::family::{Puzzle, Verdict};
use crate::tools::lint::wording::{answers_that_fit, name_of, plain};

const WRONG_VERDICT: &str = "wrong-verdict";
const WRONG_ANSWER: &str = "wrong-answer";

enum Mismatch {
    Verdict {
        expected: Verdict,
    },
    /// The verdict is the expected one.
    Answer {
        expected: String,
        found: FoundAnswer,
    },
}

enum FoundAnswer {
    Only(String),
    Likely(String),
    None,
}

impl Mismatch {
    /// For an outcome that is known not to be as expected. None if its own messages say why.
    fn of(puzzle: &Puzzle, outcome: &Outcome) -> Option<Self> {
        if matches!(outcome.verdict(), Verdict::Unreadable | Verdict::Undecided) {
            return None;
        }
        let expected = expected_verdict(puzzle);
        if outcome.verdict() != expected {
            return Some(Self::Verdict { expected });
        }
        let found = if let Some(answer) = outcome.answer() {
            FoundAnswer::Only(plain(&answer))
        } else if let Some(likely) = outcome.likely() {
            FoundAnswer::Likely(plain(&likely.answer))
        } else {
            FoundAnswer::None
        };
        Some(Self::Answer { expected: plain(puzzle.answer.as_ref()?), found })
    }
}

pub(super) fn expected_verdict(puzzle: &Puzzle) -> Verdict {
    puzzle.verdict.unwrap_or(Verdict::Unique)
}

/// An error if the outcome is at odds with the `verdict` or `answer` that the puzzle gives: "expected blue, but the
/// answer is white".
///
/// None if the puzzle gives neither, or is unreadable or undecided, which the outcome's own messages report.
pub fn mismatch(puzzle: &Puzzle, outcome: &Outcome) -> Option<Diagnostic> {
    if outcome.is_expected(puzzle, false) {
        return None;
    }
    let found_verdict = format!("the puzzle is {}", outcome.verdict().name());
    let error =
        |code, expected: &str, found: &str| Diagnostic::error(code, format!("expected {expected}, but {found}"));
    let error = match Mismatch::of(puzzle, outcome)? {
        Mismatch::Verdict { expected } if puzzle.verdict.is_some() => {
            error(WRONG_VERDICT, expected.name(), &found_verdict)
        }
        Mismatch::Verdict { .. } => error(WRONG_ANSWER, &plain(puzzle.answer.as_ref()?), &found_verdict),
        Mismatch::Answer { expected, found } => {
            let found = match found {
                FoundAnswer::Only(answer) => format!("the answer is {answer}"),
                FoundAnswer::Likely(answer) => format!("the likely answer is {answer}"),
                FoundAnswer::None => found_verdict,
            };
            error(WRONG_ANSWER, &expected, &found)
        }
    };
    Some(error.at(&puzzle.place))
}

/// What is wrong with a puzzle that is known to fail, in one line. None if the outcome's own messages say it.
pub(super) fn failure(puzzle: &Puzzle, outcome: &Outcome) -> Option<Diagnostic> {
    let mismatch = Mismatch::of(puzzle, outcome)?;
    let name = name_of(puzzle);
    let error = match mismatch {
        Mismatch::Verdict { expected } => wrong_verdict(&name, expected, outcome),
        Mismatch::Answer { expected, found } => wrong_answer(&name, &expected, &found),
    };
    Some(error.at(&puzzle.place))
}

fn wrong_verdict(name: &str, expected: Verdict, outcome: &Outcome) -> Diagnostic {
    match (expected, outcome.verdict()) {
        (Verdict::Unique, Verdict::Ambiguous) => {
            Diagnostic::error("ambiguous", format!("{name} is ambiguous: {}", answers_that_fit(outcome)))
        }
        (Verdict::Unique, Verdict::Contradictory) => {
            Diagnostic::error("contradictory", format!("{name} is contradictory: no world fits"))
        }
        (_, found) => {
            let message = format!("{name} is {}, and is expected to be {}", found.name(), expected.name());
            Diagnostic::error(WRONG_VERDICT, message)
        }
    }
}

fn wrong_answer(name: &str, expected: &str, found: &FoundAnswer) -> Diagnostic {
    let described = match found {
        FoundAnswer::Only(answer) => format!("the answer {answer}"),
        FoundAnswer::Likely(answer) => format!("the likely answer {answer}"),
        FoundAnswer::None => "no likely answer".into(),
    };
    let error = Diagnostic::error(WRONG_ANSWER, format!("{name} has {described}, and {expected} is expected"));
    if let FoundAnswer::Only(answer) = found
        && answer.trim_start_matches('0') == expected
    {
        return error.help("a spreadsheet drops leading zeros unless the column is text");
    }
    error
}
