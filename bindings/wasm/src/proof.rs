//! Hints, proofs, and what a player's marks break.

use parlor::diagnostic::Diagnostic;
use parlor::explain::{Citation, Cited, Question, explain, solve_assuming};
use parlor::report::explanation as report;
use parlor::{Body, Engine, Puzzle, Verdict};
use serde::Serialize;

use super::Reply;
use super::draft::Draft;
use super::game::Game;
use super::solution::LIMITS;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Proof {
    steps: Vec<Step>,
    closing: Vec<String>,
    hints: Vec<Step>,
    difficulty: Option<String>,
}

#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Step {
    /// None for a hint that only points.
    number: Option<usize>,
    text: String,
    depth: usize,
    /// The statements or clues to light up, from 0.
    uses: Vec<usize>,
    /// What it shows with nothing supposed, as `export` writes it: `ghost(2,3)`.
    settles: Vec<String>,
    /// What is still only supposed after it.
    supposing: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Trial {
    fits: bool,
    /// What breaks. Where nothing does there are no steps, since they would give the answer away.
    steps: Vec<Step>,
    closing: Vec<String>,
}

pub(super) fn prove(game: &Game, draft: &Draft, question: &Question) -> Reply<Proof> {
    proof_of(&game.engine, &draft.puzzle(game)?, question)
}

/// Each mark is a statement's number and the truth that the player gives it.
pub(super) fn try_marks(game: &Game, draft: &Draft, marks: &[(usize, bool)]) -> Reply<Trial> {
    let (engine, puzzle) = (&game.engine, draft.puzzle(game)?);
    let names = statement_names(engine, &puzzle);
    let mut assumptions = Vec::new();
    for &(statement, truth) in marks {
        let Some(name) = names.get(statement) else {
            return Err(vec![Diagnostic::error("assumption", "only a statement on a box can be marked")]);
        };
        assumptions.push(format!("{name}={truth}"));
    }
    let outcome = solve_assuming(engine, &puzzle, &assumptions, &LIMITS).map_err(|error| vec![error])?;
    match outcome.verdict() {
        Verdict::Unique | Verdict::Ambiguous => Ok(Trial { fits: true, steps: Vec::new(), closing: Vec::new() }),
        Verdict::Contradictory => {
            let Proof { steps, closing, .. } = proof_of(engine, &puzzle, &Question::Assuming(assumptions))?;
            Ok(Trial { fits: false, steps, closing })
        }
        Verdict::Unreadable | Verdict::Undecided => Err(outcome.full_diagnostics().to_vec()),
    }
}

/// What an assumption calls each statement on a box: `blue.2`.
fn statement_names(engine: &Engine, puzzle: &Puzzle) -> Vec<String> {
    let (Body::Boxes(boxes) | Body::BoxesWithRules { boxes, .. }) = &puzzle.body else { return Vec::new() };
    let mut names = Vec::new();
    for (statements, name) in boxes.iter().zip(engine.boxes()) {
        names.extend((1..=statements.len()).map(|row| format!("{name}.{row}")));
    }
    names
}

fn proof_of(engine: &Engine, puzzle: &Puzzle, question: &Question) -> Reply<Proof> {
    let explanation = explain(engine, puzzle, &engine.solve(puzzle, &LIMITS), question, LIMITS.timeout)?;
    let mut steps = Vec::new();
    let mut supposed: Vec<Vec<String>> = Vec::new();
    for step in explanation.steps {
        supposed.push(step.supposes.into_iter().map(|claim| claim.text).collect());
        let settled = step.concludes.into_iter().filter(|claim| claim.holds && step.supposing.is_empty());
        let settles = settled.flat_map(|claim| claim.atoms).collect();
        steps.push(Step {
            number: Some(step.number),
            uses: clues(&step.because),
            settles,
            supposing: step.supposing.iter().flat_map(|number| supposed[number - 1].clone()).collect(),
            text: step.text,
            depth: step.depth,
        });
    }
    let hints = explanation.hints.into_iter().map(|hint| match hint.step {
        Some(number) => steps[number - 1].clone(),
        None => Step { uses: clues(&hint.because), text: hint.text, ..Step::default() },
    });
    let difficulty = explanation.difficulty.map(report::difficulty);
    Ok(Proof { hints: hints.collect(), steps, closing: explanation.conclusion, difficulty })
}

fn clues(citations: &[Citation]) -> Vec<usize> {
    let written = citations.iter().filter(|cited| matches!(cited.kind, Cited::Statement | Cited::Clue));
    written.map(|cited| cited.number - 1).collect()
}
