//! Traces how words were parsed, which is where the inputs of `speakers` and `codes` come from.

use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::chart::Tree;
use crate::logic::facts::rule::Stage;
use crate::logic::facts::table::{BuiltIn, Id, Premise, Reason, Step};
use crate::logic::facts::{Expr, Trace};
use crate::logic::program::Label;

/// Adds the fact that says what a statement, clue or premise means.
///
/// `text` is the fact that gives its words, and `phrase` the one for the outermost phrase that read them.
pub(crate) fn add_meaning(trace: &mut Trace, label: Label, meaning: &str, text: Id, phrase: Option<Id>) -> Id {
    let mut step = Step::built_in(BuiltIn::Read, [Premise::Main(text)]);
    if let Some(phrase) = phrase {
        step.premises.push(Premise::Main(phrase));
    }
    let fact = Expr::of("reads_as", [trace.label(label), Expr::text(meaning)]);
    trace.table.add_prominent(fact, Stage::Meaning, Reason::Step(step))
}

/// Adds a fact for each phrase in a parse of `text`, and returns the outermost. None if no phrase made the tree.
pub(crate) fn add_phrases(trace: &mut Trace, label: Label, book: &Phrasebook, text: &str, tree: &Tree) -> Option<Id> {
    let phrase = &book.phrases[tree.phrase?.0];
    let words = text.get(tree.written.clone()).unwrap_or(text);
    let fact = Expr::of("phrase", [trace.label(label), Expr::text(words), Expr::text(&phrase.id)]);
    // The fact is added before those of its slots, so that it is listed before them.
    let id = trace.table.add(fact, Stage::Meaning, Reason::Pending);
    let mut step = Step::built_in(BuiltIn::Phrase, []).at(&phrase.place);
    for child in &tree.children {
        if let Some(slot) = add_phrases(trace, label, book, text, child)
            && slot != id
        {
            step.premises.push(Premise::Main(slot));
        }
    }
    trace.table.rows[id].reason = Reason::Step(step);
    Some(id)
}
