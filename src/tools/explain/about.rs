//! Why one statement is true, is false, or may be either.

use super::closing::truths_in;
use super::search::Proof;
use super::wording::Wording;
use crate::base::diagnostic::{Diagnostic, Fix, nearest};
use crate::family::Grounded;
use crate::language::phrasebook::tokens::written_words;
use crate::logic::program::StatementId;
use crate::solve::Prover;

/// The most names that a message lists.
const MAX_LISTED: usize = 12;

/// The statement that a player means by `blue`, `blue.2`, its number in the puzzle, or its own words.
pub(super) fn statement_named(
    written: &str,
    Grounded { program, legend, .. }: &Grounded,
) -> Result<StatementId, Diagnostic> {
    let error = |message: String| Diagnostic::error("assumption", message);
    if program.statements.is_empty() {
        let help = "ask why an answer fails instead, or which clues the puzzle needs";
        return Err(error("this puzzle has no statements that may be true or false".into()).help(help));
    }
    let name_of =
        |id: StatementId| super::assume::normalised(&legend.variable(program.statements[id].truth).subject.join("."));
    let names: Vec<_> = program.statements.ids().map(name_of).collect();
    let wanted = super::assume::normalised(written);
    let fits = |&id: &StatementId| {
        let name = &names[id.index()];
        *name == wanted
            || name.rsplit_once('.').is_some_and(|(speaker, _)| speaker == wanted)
            || wanted == (id.index() + 1).to_string()
            || written_words(&legend.label_text(id.label()).text).eq(written_words(written))
    };
    let found: Vec<_> = program.statements.ids().filter(fits).collect();
    let listed = |ids: &[StatementId]| {
        let more = if ids.len() > MAX_LISTED { ", …" } else { "" };
        ids.iter().take(MAX_LISTED).map(|id| names[id.index()].as_str()).collect::<Vec<_>>().join(", ") + more
    };
    let written = written.trim();
    match found[..] {
        [only] => Ok(only),
        [] => {
            let all: Vec<_> = program.statements.ids().collect();
            let unknown = error(format!("`{written}` is no statement of this puzzle"));
            let speakers = names.iter().filter_map(|name| Some(name.rsplit_once('.')?.0));
            // A speaker's name would not stand for one of several statements.
            let unknown = match nearest(&wanted, speakers).filter(|_| wanted.len() > 2 && !wanted.contains('.')) {
                Some(near) => unknown.fix(Fix::Replace(near.into())),
                None => unknown,
            };
            Err(unknown.help(format!("give its words, or one of: {}", listed(&all))))
        }
        _ => {
            Err(error(format!("`{written}` fits several statements")).help(format!("give one of: {}", listed(&found))))
        }
    }
}

/// What a finished proof about a statement comes to, in a puzzle that has a world.
pub(super) fn paragraphs(wording: &Wording, prover: &mut Prover, statement: StatementId, proof: &Proof) -> Vec<String> {
    let program = wording.graph.program;
    let truth = program.truth(statement);
    let named = wording.legend.label_name(statement.label());
    if let Some(&[fact]) = proof.goal.as_deref() {
        return vec![wording.say("so", &[("facts", &wording.are(vec![named], fact == truth))])];
    }
    let mut paragraphs = vec![wording.say("may_be_either", &[("name", &wording.named_and_quoted(statement.label()))])];
    let mut answers = Vec::new();
    for value in [true, false] {
        let premises = [&program.required()[..], &[truth.negated_if(!value)]].concat();
        let Ok(Some(world)) = prover.witness(&premises) else { continue };
        let answer = wording.legend.answer_clause(&world);
        let facts = [answer].into_iter().chain(truths_in(wording, &world)).collect::<Vec<_>>().join("; ");
        paragraphs.push(wording.say("is_so_when", &[("value", &wording.value(value)), ("facts", &facts)]));
        answers.extend(program.shown.iter().map(|&choice| program.takes_as_in(&world, choice)));
    }
    if answers.iter().all(|&part| prover.entails(&program.required(), part)) {
        paragraphs.push(wording.say("makes_no_difference", &[]));
    }
    paragraphs
}
