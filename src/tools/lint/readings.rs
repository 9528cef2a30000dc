//! Whether a player who takes some words another way still finds the answer.

use serde_json::Value;

use super::wording::{answers_that_fit, name_of, plain};
use super::{Lint, Linter};
use crate::base::diagnostic::Diagnostic;
use crate::engine::Engine;
use crate::engine::outcome::Outcome;
use crate::family::SensitiveWords;
use crate::family::{Puzzle, Verdict};
use crate::language::meaning::NamedReading;

/// A value that players may give a named reading, and an engine that gives it that value too.
pub(crate) struct OtherReading {
    /// The index of the reading among those given to [`other_readings`].
    pub index: usize,
    pub value: String,
    pub engine: Engine,
}

/// An engine for each value but the default, of each of the `readings` that the user has not settled.
pub(crate) fn other_readings(engine: &Engine, readings: &[NamedReading]) -> Vec<OtherReading> {
    let mut others = Vec::new();
    for (index, reading) in readings.iter().enumerate() {
        if engine.readings().any(|(known, is_settled)| is_settled && known.name == reading.name) {
            continue;
        }
        for value in reading.values.iter().skip(1) {
            others.push(OtherReading {
                index,
                value: value.clone(),
                engine: engine.with_reading(&reading.name, value),
            });
        }
    }
    others
}

/// The readings that the lint tries.
pub(super) fn named_readings(engine: &Engine) -> &[NamedReading] {
    &engine.phrasebook().language.readings
}

/// Warns of each other reading under which the puzzle has another answer, or none.
pub(super) fn check(linter: &Linter, puzzle: &Puzzle, outcome: &Outcome) -> Vec<Diagnostic> {
    // Players of a puzzle that is meant to be ambiguous are meant to find its likely answer.
    let accepts_likely = outcome.verdict() == Verdict::Ambiguous;
    let Some(answer) = players_answer(outcome, accepts_likely) else { return Vec::new() };
    let sensitive = linter.engine.sensitive_words(puzzle);
    let readings = named_readings(&linter.engine);
    let mut warnings = Vec::new();
    for other in &linter.other_readings {
        let reading = &readings[other.index];
        let affected: Vec<_> = sensitive.iter().filter(|words| words.reading == reading.name).collect();
        if affected.is_empty() {
            continue;
        }
        let other_outcome = other.engine.solve(puzzle, &linter.limits);
        let setting = format!("{}={}", reading.name, other.value);
        let change = match (players_answer(&other_outcome, accepts_likely), other_outcome.verdict()) {
            (Some(found), _) if found == answer => continue,
            (Some(found), _) => format!("gives {} under {setting}, and not {}", plain(&found), plain(&answer)),
            (None, Verdict::Ambiguous) => {
                format!("loses its answer under {setting}: {}", answers_that_fit(&other_outcome))
            }
            (None, Verdict::Contradictory) => format!("loses its answer under {setting}: no world fits"),
            (None, _) => continue,
        };
        warnings.push(warning(format!("{} {change}", name_of(puzzle)), reading, &affected));
    }
    warnings
}

/// The answer that a player would reach.
fn players_answer(outcome: &Outcome, accepts_likely: bool) -> Option<Value> {
    match outcome.answer() {
        None if accepts_likely => outcome.likely().map(|likely| likely.answer),
        answer => answer,
    }
}

/// Points at the first of the `affected` words, and lists the rest.
fn warning(message: String, reading: &NamedReading, affected: &[&SensitiveWords]) -> Diagnostic {
    let first = affected[0];
    let label = "players may read this another way";
    let mut warning = Lint::Reading.warning(message).pointing(&first.statement, first.words.clone(), label);
    let mut quotes: Vec<_> =
        affected.iter().map(|words| format!("\"{}\"", &words.statement.text[words.words.clone()])).collect();
    quotes.dedup();
    if quotes.len() > 1 {
        warning = warning.note(format!("the words in question: {}", quotes.join(", ")));
    }
    let setting = format!("{}: {}", reading.name, reading.values[0]);
    warning
        .note(&reading.about)
        .help(format!("reword it, or settle the reading in parlor.yaml: `readings: {{{setting}}}`"))
}
