//! The kinds of puzzle. Each is one folder behind [`Family`], and is listed in [`registry`].
//!
//! A family reads its puzzle from the fields of a record, lays it out as facts, runs its rules, and wires the result
//! into a program with a [`Legend`]. `coins.rs` is the smallest example.

pub(crate) mod code;
#[cfg(test)]
mod coins;
mod context;
pub(crate) mod evidence;
pub(crate) mod generate;
mod grounded;
mod legend;
pub(crate) mod maze;
pub(crate) mod puzzle;
pub(crate) mod question;
pub(crate) mod registry;
pub(crate) mod speakers;
pub(crate) mod speech;

use std::sync::Arc;

use serde_json::Value;

pub(crate) use self::context::Context;
use self::generate::Written;
use self::grounded::require;
pub(crate) use self::grounded::{Cached, Grounded, Rivals, Ungrounded};
pub(crate) use self::legend::{AnswerForm, Legend, Tie};
pub(crate) use self::puzzle::{Puzzle, Verdict};
pub(crate) use self::registry::Body;
use self::speech::Speech;
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::base::hash::StableHasher;
use crate::base::yaml::Node;
use crate::input::Options;
use crate::input::fields::{Fields, scalar};
use crate::input::keys::Keys;
use crate::input::syntax::Syntax;
use crate::language::phrasebook::Phrasebook;
use crate::logic::facts::Trace;

/// All that the rest of the crate knows of a kind of puzzle.
///
/// A method that takes a puzzle or a body is called only with one whose [`Body::family`] is this family.
pub(crate) trait Family: Syntax {
    /// The JSON `family`.
    fn name<'a>(&self, puzzle: &'a Puzzle, context: Context<'a>) -> &'a str;

    /// The keys that make a record this family's, as a message lists them: "`undead` or `grid`".
    fn keys_in_words(&self, options: &Options) -> String;

    /// Whether a record holds one of this family's puzzles.
    fn holds(&self, fields: &Fields, options: &Options) -> Holding;

    /// Reads the puzzle that a record holds. It may move values out of the fields, and add warnings to them.
    fn read(&self, fields: &mut Fields, keys: &Keys) -> Result<Body, Diagnostic>;

    /// Reads the answer that a record expects, into the shape of [`Legend::answer`].
    fn read_answer(&self, node: &Node, _keys: &Keys) -> Result<Value, Diagnostic> {
        Ok(scalar(node, "answer")?.text.into())
    }

    /// Reads a file in the family's [own format](Syntax::own_format). None if it holds no puzzle.
    fn read_file(&self, _text: &str, _file: &Place) -> Result<Option<Puzzle>, Diagnostic> {
        Ok(None)
    }

    /// What is wrong with the settings that a project has for this family, of all that loading them does not find.
    fn check_settings(&self, _context: Context) -> Vec<Diagnostic> {
        Vec::new()
    }

    /// Makes the puzzle a program, or refuses it. With a trace, the facts of every run of the rules are kept in it.
    fn ground(&self, puzzle: &Puzzle, context: Context, trace: Option<&mut Trace>)
    -> Result<Grounded, Vec<Diagnostic>>;

    /// Whether grounding takes in the sentences of [`Context::assumed`].
    fn reads_assumptions(&self) -> bool {
        false
    }

    /// A quicker way to the same worlds that grounding and solving would give, if the family has one.
    fn cached(&self, _puzzle: &Puzzle, _context: Context) -> Option<Cached> {
        None
    }

    /// Hashes what a puzzle says, so that two which say the same in the same words get the same hash.
    fn hash_wording(&self, body: &Body, hasher: &mut StableHasher);

    /// The words that players may read in another way, in the order of the statements.
    fn sensitive_words(&self, _puzzle: &Puzzle, _context: Context) -> Vec<SensitiveWords> {
        Vec::new()
    }

    /// What explanations need to know, if the clues are statements that someone makes.
    fn speech(&self, _puzzle: &Puzzle, _context: Context) -> Option<Box<dyn Speech>> {
        None
    }

    /// Grounds a puzzle that is made of one sentence of a phrasebook, if the family can make one. This tells whether
    /// the sentence's parses agree.
    fn ground_example(&self, _book: &Arc<Phrasebook>, _sentence: &str) -> Option<Result<Grounded, Vec<Diagnostic>>> {
        None
    }

    /// Writes down a puzzle that the family's [`Proposer`](generate::Proposer) made, given the legend that grounding
    /// it gave. A family that has no proposer needs no writer.
    fn write(&self, _body: &Body, _legend: &dyn Legend, _context: Context) -> Written {
        Written::default()
    }

    /// A generated puzzle and all that count as the same logic, each as a list of numbers. Empty where its program
    /// shows that.
    fn equivalent_forms(&self, _body: &Body) -> Vec<Vec<u64>> {
        Vec::new()
    }

    /// Whether a puzzle takes only microseconds to solve, so that it is not worth sending to a thread by itself.
    fn is_quick(&self) -> bool {
        false
    }

    /// Whether a report in text draws one picture of a puzzle's answers, and lists no worlds.
    fn draws_answers(&self) -> bool {
        false
    }

    /// What each speaker says, if every puzzle of the family has the same row of speakers and one of them is the
    /// answer. Such puzzles can be repaired, mirrored, and counted by answer.
    fn row<'a>(&self, _body: &'a Body) -> Option<&'a [Vec<Text>]> {
        None
    }

    /// The same, to be changed.
    fn row_mut<'a>(&self, _body: &'a mut Body) -> Option<&'a mut [Vec<Text>]> {
        None
    }

    /// Groups of words that a repair may put in each other's place.
    fn swaps(&self, _context: Context) -> Vec<Vec<String>> {
        Vec::new()
    }
}

/// Whether a record holds a family's puzzle.
pub(crate) enum Holding {
    Yes,
    No,
    /// It would, but for this error, which is reported if no other family says yes.
    Incomplete(Diagnostic),
    /// It has the family's keys, but they are blank or may be notes. It is read if no other family says more.
    Perhaps,
}

/// Words of a statement whose meaning a named reading decides.
pub(crate) struct SensitiveWords {
    pub reading: String,
    pub statement: Text,
    pub words: std::ops::Range<usize>,
}
