//! Finds the puzzle in pasted text, which may have no labels.

use parlor::diagnostic::Diagnostic;
use parlor::records::{self, Options, Reader};
use parlor::{Engine, Text};
use serde::Serialize;

use super::Reply;
use super::draft::{Draft, statements_in};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Pasted {
    puzzle: Draft,
    /// What the user should check.
    note: Option<String>,
}

pub(super) fn read(engine: &Engine, text: &str) -> Reply<Pasted> {
    let options = Options::default();
    let mut records = Reader::new("the pasted text", text.as_bytes(), &options);
    let reasons = match records.next().map(records::Record::into_puzzle) {
        Some(Ok(puzzle)) => {
            let note = records.next().map(|_| "The text holds more than this puzzle, which is its first.".into());
            return Ok(Pasted { puzzle: Draft::of(engine, &puzzle)?, note });
        }
        Some(Err(reasons)) => reasons,
        None => vec![records::no_puzzle("the pasted text")],
    };
    let names = engine.boxes();
    let has_label = |line: &str| {
        line.split_once(':').is_some_and(|(label, _)| {
            label.split_whitespace().count() <= 3 && names.iter().any(|name| label.to_lowercase().contains(name))
        })
    };
    if text.lines().any(has_label) {
        return Err(reasons);
    }
    let boxes = unlabelled(text, names.len()).ok_or_else(|| {
        let error = Diagnostic::error("unlabelled", "cannot tell which box each statement is on");
        vec![error.help("put an empty line between the boxes, or start each line with its box: `blue: …`")]
    })?;
    let boxes = boxes.into_iter().map(|texts| texts.into_iter().map(|text| text.text).collect()).collect();
    let note = format!("The text has no labels, so it was taken in the order {}.", names.join(", "));
    Ok(Pasted { puzzle: Draft::Boxes { boxes }, note: Some(note) })
}

/// A paragraph, a line or a cell for each box, or else an equal share of the sentences.
fn unlabelled(text: &str, count: usize) -> Option<Vec<Vec<Text>>> {
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).map(|lines| lines.join("\n")).collect();
    let rows = lines.iter().flat_map(|line| line.split('\t')).map(String::from).collect();
    for mut parts in [paragraphs, rows] as [Vec<String>; 2] {
        parts.retain(|part| !part.is_empty());
        if parts.len() == count {
            return parts.iter().map(|part| statements_in(part).ok()).collect();
        }
    }
    let all = statements_in(text).ok().filter(|all| !all.is_empty() && all.len() % count == 0)?;
    Some(all.chunks(all.len() / count).map(<[Text]>::to_vec).collect())
}
