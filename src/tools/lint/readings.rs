//! Whether a player who reads a wording another way still finds the answer.

use serde_json::Value;

use super::{Lint, Linter};
use crate::base::diagnostic::Diagnostic;
use crate::engine::Engine;
use crate::engine::outcome::Outcome;
use crate::engine::puzzle::{Puzzle, Verdict};
use crate::report::findings::{answers_that_fit, name_of};
use crate::report::solution::plain;

/// A reading that players may have, and an engine that shares it.
pub(super) struct OtherReading {
    name: String,
    value: String,
    default: String,
    about: String,
    engine: Engine,
}

/// Every value but the default, of each reading that the project has not settled.
pub(super) fn unsettled(engine: &Engine) -> Vec<OtherReading> {
    let mut others = Vec::new();
    for (reading, _) in engine.readings().filter(|&(_, is_settled)| !is_settled) {
        others.extend(reading.values.iter().skip(1).map(|value| OtherReading {
            name: reading.name.clone(),
            value: value.clone(),
            default: reading.values[0].clone(),
            about: reading.about.clone(),
            engine: engine.with_reading(&reading.name, value),
        }));
    }
    others
}

pub(super) fn check(linter: &Linter, puzzle: &Puzzle, outcome: &Outcome) -> Vec<Diagnostic> {
    // Players of a puzzle that is meant to be ambiguous are meant to find its likely answer.
    let found_in = |other: &Outcome| -> Option<Value> {
        other.answer().or_else(|| Some(other.likely().filter(|_| outcome.verdict() == Verdict::Ambiguous)?.answer))
    };
    let Some(answer) = found_in(outcome) else { return Vec::new() };
    let sensitive = linter.engine.sensitive_words(puzzle);
    let mut warnings = Vec::new();
    for OtherReading { name, value, default, about, engine } in &linter.other_readings {
        let mut affected = sensitive.iter().filter(|words| words.reading == *name);
        let Some(first) = affected.next() else { continue };
        let other = engine.solve(puzzle, &linter.limits);
        let (puzzle_name, reading) = (name_of(puzzle), format!("{name}={value}"));
        let lost = |how: &str| format!("{puzzle_name} loses its answer under {reading}: {how}");
        let message = match (found_in(&other), other.verdict()) {
            (Some(found), _) if found == answer => continue,
            (Some(found), _) => {
                format!("{puzzle_name} gives {} under {reading}, and not {}", plain(&found), plain(&answer))
            }
            (None, Verdict::Ambiguous) => lost(&answers_that_fit(&other)),
            (None, Verdict::Contradictory) => lost("no world fits"),
            (None, _) => continue,
        };
        let mut warning = Lint::Reading.warning(message);
        warning = warning.pointing(&first.statement, first.words.clone(), "players may read this another way");
        let mut quotes: Vec<_> = [first]
            .into_iter()
            .chain(affected)
            .map(|words| format!("\"{}\"", &words.statement.text[words.words.clone()]))
            .collect();
        quotes.dedup();
        warning.notes.extend((quotes.len() > 1).then(|| format!("the words in question: {}", quotes.join(", "))));
        warnings.push(
            warning
                .note(about)
                .help(format!("reword it, or settle the reading in parlor.yaml: `readings: {{{name}: {default}}}`")),
        );
    }
    warnings
}
