//! One statement while it is typed.

use parlor::authoring::{self, NextWord};
use serde::Serialize;

use super::draft::statements_in;
use super::game::Game;
use super::message::Underlined;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Statement {
    #[serde(flatten)]
    reading: Reading,
    next: Vec<Chip>,
    /// Whole statements that start with the text.
    sentences: Vec<String>,
}

/// A button for a word that may come next.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Chip {
    word: String,
    /// The statement once the word is taken.
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
        /// The statement with a typing slip mended.
        mend: Option<String>,
        /// If there is none, a readable statement that is like it, and may mean something else.
        similar: Option<String>,
    },
}

impl From<NextWord> for Chip {
    fn from(next: NextWord) -> Self {
        Self { word: next.word, text: next.text }
    }
}

pub(super) fn read(game: &Game, typed: &str) -> Statement {
    let completions = game.completer().complete(typed);
    Statement {
        reading: reading(game, typed),
        next: completions.next.into_iter().map(Chip::from).collect(),
        sentences: completions.sentences,
    }
}

pub(super) fn all_next(game: &Game, typed: &str) -> Vec<Chip> {
    game.completer().all_next(typed).into_iter().map(Chip::from).collect()
}

fn reading(game: &Game, typed: &str) -> Reading {
    if typed.trim().is_empty() {
        return Reading::Blank;
    }
    let text = match statements_in(game, typed) {
        Ok(mut statements) if statements.len() == 1 => statements.remove(0).text,
        Ok(statements) => return Reading::Split { statements: statements.into_iter().map(|text| text.text).collect() },
        // What the reader refuses is past a limit, which the phrasebook will name.
        Err(_) => typed.to_owned(),
    };
    match authoring::read_statement(&game.engine, &text) {
        Ok(read) => Reading::Read { plain: read.paraphrase },
        Err(unread) => {
            // The reader may have trimmed what was typed, or changed it.
            let range = match typed.find(&text) {
                Some(start) => start + unread.range.start..start + unread.range.end,
                None => 0..typed.len(),
            };
            let underlined = Underlined::new(typed, range, &unread.label);
            let (mend, similar) = match without_label(game, &text) {
                Some(statement) => (Some(statement), None),
                None if unread.is_slip => (unread.nearest, None),
                None => (None, unread.nearest),
            };
            Reading::Unread { underlined, mend, similar }
        }
    }
}

/// The statement in a line that was copied from a post with its box's name.
fn without_label(game: &Game, line: &str) -> Option<String> {
    let (label, statement) = line.split_once(':')?;
    let is_label = game.engine.boxes().iter().any(|name| label.to_lowercase().contains(name));
    (is_label && authoring::read_statement(&game.engine, statement.trim()).is_ok()).then(|| statement.trim().into())
}
