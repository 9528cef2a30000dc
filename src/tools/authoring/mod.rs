//! Tools for those who write phrasebooks and statements.
//!
//! | To | Use |
//! |---|---|
//! | Teach a wording by one example | [`teach`] |
//! | See how a sentence is read | [`parse`] |
//! | Find the faults of a phrasebook | [`check`] |
//! | Search the phrases | [`list`] |
//! | See what a phrase accepts | [`sample`] |
//! | Find the words that a set of puzzles needs | [`Coverage`] |
//! | Have an editor check phrasebooks | [`schema`] |
//! | Help someone who is typing a statement | [`read_statement`] and [`Completer`] |
//!
//! [`report::authoring`](crate::report::authoring) has their text. The results serialize to the command line's JSON.

mod changes;
mod check;
mod completion;
mod coverage;
mod list;
mod parse;
mod sample;
mod schema;
mod statement;
mod teach;

pub use self::check::{Checked, check};
pub use self::completion::{Completer, Completions, NextWord};
pub use self::coverage::{Coverage, UnreadGroup, UnreadSentence};
pub use self::list::{ListedPhrase, NamedReading, list, readings};
pub use self::parse::{Branch, Parse, ParseFailure, Parsed, ReadingUsed, parse};
pub use self::sample::sample;
pub use self::schema::{Schema, schema};
pub use self::statement::{ReadStatement, UnreadStatement, read_statement};
pub use self::teach::{Lesson, Sample, Teaching, teach};
use crate::language::phrasebook::chart::Tree;
use crate::language::phrasebook::reading::Unread;
use crate::language::phrasebook::words::Lexicon;
use crate::language::phrasebook::{KindId, Phrasebook, SENTENCE};

/// A parse for each meaning of a statement, a story's sentence or a clue.
fn trees(book: &Phrasebook, text: &str, lexicon: &Lexicon, kind: KindId, chosen: &[u8]) -> Result<Vec<Tree>, Unread> {
    if kind == SENTENCE {
        Ok(book.read_in_scene(text, lexicon, chosen)?.into_iter().map(|parse| parse.tree).collect())
    } else {
        book.trees(text, lexicon, kind)
    }
}
