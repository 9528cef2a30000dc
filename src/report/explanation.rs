//! Proofs, hints, and what became of a player's assumptions. Text has ANSI styles.

use serde::Serialize;
use serde_json::Value;

use super::solution::{BOLD, FAINT, paragraphs, solution};
use crate::base::diagnostic::Diagnostic;
use crate::base::escape::escape_controls;
use crate::base::words::joined;
use crate::engine::outcome::{Likely, Outcome};
use crate::family::Verdict;
use crate::tools::explain::{Claim, Difficulty, Explanation, Hint, Step, Trial, pictures};

/// The steps, what they come to, and the difficulty.
pub fn proof(explanation: &Explanation) -> String {
    proof_with(explanation, &[])
}

/// The same, with the [pictures](crate::explain::pictures) of its steps.
pub fn proof_with(explanation: &Explanation, pictures: &[Option<String>]) -> String {
    let steps = explanation.steps.iter().map(|step| numbered(step, explanation.steps.len(), pictures)).collect();
    let conclusion = explanation.conclusion.iter().map(|paragraph| line(paragraph)).collect();
    let rating = explanation.difficulty.map(|found| format!("{FAINT}Difficulty: {}{FAINT:#}\n", difficulty(found)));
    paragraphs([steps, conclusion, rating.unwrap_or_default()])
}

/// The line above one proof of a set: the puzzle's id, or else its number.
pub fn heading(id: Option<&str>, number: usize) -> String {
    let name = id.map_or_else(|| format!("Puzzle {number}"), |id| escape_controls(id).into_owned());
    format!("{BOLD}{name}{BOLD:#}\n")
}

/// "easy (score 5)", with no styles.
pub fn difficulty(difficulty: Difficulty) -> String {
    format!("{} (score {})", difficulty.level.name(), difficulty.score)
}

/// The first `wanted` hints, and how to get more.
pub fn hints(explanation: &Explanation, wanted: usize) -> String {
    hints_with(explanation, wanted, &[])
}

/// The same, with the [pictures](crate::explain::pictures) of the steps that they give.
pub fn hints_with(explanation: &Explanation, wanted: usize, pictures: &[Option<String>]) -> String {
    let (hints, steps) = first_hints(explanation, wanted);
    if hints.is_empty() {
        return String::new();
    }
    let mut text = String::new();
    for hint in hints {
        text += &match steps.iter().find(|step| Some(step.number) == hint.step) {
            Some(step) => numbered(step, steps.len(), pictures),
            None => line(&hint.text),
        };
    }
    let (given, count) = (hints.len(), explanation.hints.len());
    let more = if given < count {
        format!("Hint {given} of {count}. For the next, use --hint {}.", given + 1)
    } else {
        "That is the last hint. For the whole explanation, leave out --hint.".into()
    };
    format!("{text}\n{FAINT}{more}{FAINT:#}\n")
}

/// The object that `explain --format json` prints. With `hints`, it has so many, and nothing that gives more away.
pub fn json<'a>(
    id: Option<&'a str>,
    outcome: &'a Outcome,
    explanation: &'a Explanation,
    hints: Option<usize>,
) -> impl Serialize + 'a {
    let illustrated = |steps: &'a [Step]| {
        let pictures = pictures(outcome, explanation);
        steps.iter().zip(pictures).map(|(step, picture)| StepRecord { step, picture }).collect()
    };
    let whole = Record {
        id,
        family: outcome.family(),
        verdict: outcome.verdict(),
        answer: outcome.answer(),
        likely: outcome.likely(),
        steps: illustrated(&explanation.steps),
        conclusion: &explanation.conclusion,
        contradiction: explanation.contradiction,
        complete: explanation.complete,
        difficulty: explanation.difficulty,
        hints: None,
        hint_count: explanation.hints.len(),
        diagnostics: outcome.full_diagnostics(),
    };
    let Some(wanted) = hints else { return whole };
    let (hints, steps) = first_hints(explanation, wanted);
    Record { answer: None, likely: None, steps: illustrated(steps), conclusion: &[], hints: Some(hints), ..whole }
}

/// The worlds that some assumptions leave or, if they leave none, what they break.
pub fn trial(trial: &Trial) -> String {
    if trial.explanation.contradiction {
        let proof = proof_with(&trial.explanation, &pictures(&trial.outcome, &trial.explanation));
        return format!("No world fits what you assume.\n\n{proof}");
    }
    let worlds = solution(&trial.outcome, None);
    if trial.assumed().is_empty() {
        return worlds;
    }
    let assumed = joined(trial.assumed().iter().map(|claim| escape_controls(&claim.text).into_owned()), "and");
    format!("Assuming that {assumed}:\n{worlds}")
}

/// The object of [`Outcome::json`], and then what was `assumed` and the `steps` that follow from it.
pub fn trial_json<'a>(id: Option<&'a str>, trial: &'a Trial) -> impl Serialize + 'a {
    let outcome = trial.outcome.json(id, trial.fits());
    TrialRecord { outcome, assumed: trial.assumed(), steps: &trial.explanation.steps }
}

#[derive(Serialize)]
struct Record<'a> {
    id: Option<&'a str>,
    family: &'a str,
    verdict: Verdict,
    answer: Option<Value>,
    likely: Option<Likely>,
    steps: Vec<StepRecord<'a>>,
    conclusion: &'a [String],
    contradiction: bool,
    complete: bool,
    difficulty: Option<Difficulty>,
    hints: Option<&'a [Hint]>,
    hint_count: usize,
    diagnostics: &'a [Diagnostic],
}

#[derive(Serialize)]
struct StepRecord<'a> {
    #[serde(flatten)]
    step: &'a Step,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<String>,
}

#[derive(Serialize)]
struct TrialRecord<'a, OutcomeRecord> {
    #[serde(flatten)]
    outcome: OutcomeRecord,
    assumed: &'a [Claim],
    steps: &'a [Step],
}

/// So many hints, and the steps that they give.
fn first_hints(explanation: &Explanation, wanted: usize) -> (&[Hint], &[Step]) {
    let hints = &explanation.hints[..wanted.min(explanation.hints.len())];
    let step_count = hints.iter().filter(|hint| hint.step.is_some()).count();
    (hints, &explanation.steps[..step_count.min(explanation.steps.len())])
}

/// A step, with its number as wide as that of the last of `count` steps.
fn numbered(step: &Step, count: usize, pictures: &[Option<String>]) -> String {
    let width = count.to_string().len();
    let indent = "   ".repeat(step.depth);
    let mut text = format!("{indent}{BOLD}{:>width$}.{BOLD:#} {}", step.number, line(&step.text));
    if let Some(Some(picture)) = pictures.get(step.number.wrapping_sub(1)) {
        for row in picture.lines() {
            text += &format!("{indent}    {}", line(row));
        }
        text.push('\n');
    }
    text
}

fn line(text: &str) -> String {
    format!("{}\n", escape_controls(text))
}
