//! Tools for those who write phrasebooks.
#![cfg(feature = "cli")]

pub(crate) mod check;
pub(crate) mod coverage;
pub(crate) mod list;
pub(crate) mod parse;
pub(crate) mod sample;
pub(crate) mod schema;
#[cfg(test)]
mod tests;

use crate::base::diagnostic::Diagnostic;
use crate::language::phrasebook::chart::Tree;
use crate::language::phrasebook::fields::unknown;
use crate::language::phrasebook::reading::Unread;
use crate::language::phrasebook::words::Lexicon;
use crate::language::phrasebook::{Phrasebook, SENTENCE};

/// A parse for each meaning of a statement, a story's sentence or a clue.
fn trees(book: &Phrasebook, text: &str, lexicon: &Lexicon, kind: usize, chosen: &[u8]) -> Result<Vec<Tree>, Unread> {
    if kind == SENTENCE {
        Ok(book.read(text, lexicon, chosen)?.into_iter().map(|parse| parse.tree).collect())
    } else {
        Ok(book.read_data(text, lexicon, kind)?.into_iter().map(|parse| parse.tree).collect())
    }
}

fn kind_named(book: &Phrasebook, name: &str) -> Result<usize, Diagnostic> {
    let kinds = book.kinds.iter().map(|kind| kind.name.as_str());
    book.kind(name).ok_or_else(|| Diagnostic::error("usage", unknown("kind", name, kinds)))
}

/// "1 phrase", "2 phrases".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
