//! Reads one statement of a box, for an editor to show beside it.

use std::ops::Range;

use crate::base::words::sentence;
use crate::engine::Engine;
use crate::language::phrasebook::SENTENCE;
use crate::language::phrasebooks::PARLOR;

/// A statement that has a meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadStatement {
    /// Its first meaning, as a plain sentence. None where that would only repeat the statement.
    pub paraphrase: Option<String>,
}

/// Why a statement has no meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnreadStatement {
    /// The first bytes that do not fit.
    pub range: Range<usize>,
    /// What is wrong with them.
    pub label: String,
    /// A readable statement that is like this one.
    pub nearest: Option<String>,
    /// Whether that is this one with a typing slip mended. If not, it is an example that may mean something else.
    pub is_slip: bool,
    /// A phrasebook entry, in YAML, that would teach the unread words.
    pub entry: Option<String>,
}

/// Reads the text as the statement of a box. Unlike [`parse`](super::parse), it tries no other kind of sentence.
///
/// ```
/// # let engine = parlor::Engine::load(&parlor::Setup::default()).unwrap();
/// let text = "This box is bereft of gems";
/// let unread = parlor::authoring::read_statement(&engine, text).unwrap_err();
/// assert_eq!(&text[unread.range], "bereft");
/// ```
pub fn read_statement(engine: &Engine, text: &str) -> Result<ReadStatement, UnreadStatement> {
    let book = engine.phrasebooks.built_in(PARLOR);
    let chosen = engine.chosen_readings(book);
    match book.read_in_scene(text, &book.lexicon, &chosen) {
        Ok(parses) => {
            let tree = &parses[0].tree;
            let paraphrase = book.paraphrase(tree, text, &chosen);
            let is_new = paraphrase.to_lowercase() != text[tree.written.clone()].to_lowercase();
            Ok(ReadStatement { paraphrase: is_new.then(|| sentence(&paraphrase)) })
        }
        Err(unread) => {
            let refusal = book.refusal(&unread, text, &book.lexicon, SENTENCE);
            Err(UnreadStatement {
                range: refusal.written,
                label: refusal.label,
                nearest: refusal.nearest,
                is_slip: refusal.is_slip,
                entry: refusal.entry,
            })
        }
    }
}
