//! One statement while it is typed.

use serde::Serialize;

use super::completion::{Completions, Corpus};
use super::draft::statements_in;
use super::message::Underlined;
use crate::base::words::sentence;
use crate::engine::Engine;
use crate::language::phrasebook::SENTENCE;

#[derive(Serialize)]
pub(super) struct Statement {
    #[serde(flatten)]
    reading: Reading,
    #[serde(flatten)]
    completions: Completions,
}

#[derive(Serialize)]
#[serde(tag = "state", rename_all = "lowercase")]
enum Reading {
    Blank,
    /// `plain` is none where it would only repeat the statement.
    Read {
        plain: Option<String>,
    },
    /// A file would make these statements of the text, and they are not one.
    Split {
        statements: Vec<String>,
    },
    Unread {
        underlined: Underlined,
        nearest: Option<String>,
        entry: Option<String>,
    },
}

pub(super) fn read(engine: &Engine, corpus: &Corpus, typed: &str) -> Statement {
    Statement { reading: reading(engine, typed), completions: corpus.complete(engine.parlor(), typed) }
}

fn reading(engine: &Engine, typed: &str) -> Reading {
    if typed.trim().is_empty() {
        return Reading::Blank;
    }
    // What the reader refuses is past a limit, which the phrasebook will name.
    let text = match statements_in(typed).map(<[_; 1]>::try_from) {
        Ok(Ok([statement])) => statement.text,
        Ok(Err(statements)) => {
            return Reading::Split { statements: statements.into_iter().map(|text| text.text).collect() };
        }
        Err(_) => typed.to_owned(),
    };
    let book = engine.parlor();
    let chosen = engine.chosen_readings(book);
    match book.read(&text, &book.lexicon, &chosen) {
        Ok(parses) => {
            let tree = &parses[0].tree;
            let plain = book.paraphrase(tree, &text, &chosen);
            let is_new = plain.to_lowercase() != text[tree.written.clone()].to_lowercase();
            Reading::Read { plain: is_new.then(|| sentence(&plain)) }
        }
        Err(unread) => {
            let refusal = book.refusal(&unread, &text, &book.lexicon, SENTENCE);
            let written = typed
                .find(&text)
                .map_or(0..typed.len(), |start| start + refusal.written.start..start + refusal.written.end);
            let underlined = Underlined::new(typed, written, &refusal.label);
            Reading::Unread { underlined, nearest: refusal.nearest, entry: refusal.entry }
        }
    }
}
