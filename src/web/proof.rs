//! Hints, proofs, and what a player's marks break.

use serde::Serialize;

use super::Reply;
use super::draft::Draft;
use super::solution::LIMITS;
use crate::base::diagnostic::Diagnostic;
use crate::engine::Engine;
use crate::engine::puzzle::{Body, Puzzle, Verdict};
use crate::tools::explain::{Citation, Cited, Explanation, Question};

#[derive(Serialize)]
pub(super) struct Proof {
    steps: Vec<Step>,
    closing: Vec<String>,
    hints: Vec<Step>,
    difficulty: Option<String>,
}

#[derive(Clone, Serialize)]
struct Step {
    /// None for a hint that only points.
    number: Option<usize>,
    text: String,
    depth: usize,
    /// The statements or clues to light up, from 0.
    uses: Vec<usize>,
}

#[derive(Serialize)]
pub(super) struct Trial {
    fits: bool,
    /// What breaks. Where nothing does there are no steps, since they would give the answer away.
    steps: Vec<Step>,
    closing: Vec<String>,
}

pub(super) fn prove(engine: &Engine, draft: &Draft, question: &Question) -> Reply<Proof> {
    explain(engine, &draft.puzzle()?, question)
}

/// Each mark is a statement's number and the truth that the player gives it.
pub(super) fn try_marks(engine: &Engine, draft: &Draft, marks: &[(usize, bool)]) -> Reply<Trial> {
    let puzzle = draft.puzzle()?;
    let boxes = if let Body::Boxes(boxes) = &puzzle.body { &boxes[..] } else { &[] };
    let named = boxes.iter().zip(engine.boxes());
    let names: Vec<_> =
        named.flat_map(|(texts, name)| (1..=texts.len()).map(move |row| format!("{name}.{row}"))).collect();
    let assumed = marks.iter().map(|&(clue, truth)| Some(format!("{}={truth}", names.get(clue)?)));
    let assumed: Vec<_> = assumed
        .collect::<Option<_>>()
        .ok_or_else(|| vec![Diagnostic::error("assumption", "only a statement on a box can be marked")])?;
    let outcome = engine.solve_assuming(&puzzle, &assumed, &LIMITS).map_err(|error| vec![error])?;
    match outcome.verdict() {
        Verdict::Unique | Verdict::Ambiguous => Ok(Trial { fits: true, steps: Vec::new(), closing: Vec::new() }),
        Verdict::Contradictory => {
            let Proof { steps, closing, .. } = explain(engine, &puzzle, &Question::Assuming(assumed))?;
            Ok(Trial { fits: false, steps, closing })
        }
        Verdict::Unreadable | Verdict::Undecided => Err(outcome.diagnostics),
    }
}

fn explain(engine: &Engine, puzzle: &Puzzle, question: &Question) -> Reply<Proof> {
    let Explanation { steps, conclusion: mut closing, hints, difficulty, complete, .. } =
        engine.explain(puzzle, &engine.solve(puzzle, &LIMITS), question, LIMITS.timeout)?;
    if !complete && closing.is_empty() {
        closing.push("The time ran out, and these are only the steps found so far.".into());
    }
    let steps = steps.into_iter();
    let steps: Vec<_> = steps
        .map(|step| Step { number: Some(step.number), uses: clues(&step.because), text: step.text, depth: step.depth })
        .collect();
    let hints = hints.into_iter().map(|hint| match hint.step {
        Some(number) => steps[number - 1].clone(),
        None => Step { number: None, uses: clues(&hint.because), text: hint.text, depth: 0 },
    });
    let difficulty = difficulty.map(|found| format!("{} (score {})", found.level.name(), found.score));
    Ok(Proof { hints: hints.collect(), steps, closing, difficulty })
}

fn clues(citations: &[Citation]) -> Vec<usize> {
    let written = citations.iter().filter(|cited| matches!(cited.kind, Cited::Statement | Cited::Clue));
    written.map(|cited| cited.number - 1).collect()
}
