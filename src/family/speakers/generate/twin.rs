//! Twins: the same logic in other words, to tell a solver that reasons from one that remembers.

use super::SpeakerProposer;
use super::script::{Script, Telling};
use super::sentences::{ParseContext, Sentence};
use super::writing::{RECASTINGS, WRITING};
use crate::family::Body;
use crate::language::phrasebook::words::capitalised;

/// The script with every statement reworded, and the cast renamed where it may be. None if some statement has no
/// other wording with the same meaning.
pub(super) fn retold(proposer: &SpeakerProposer, script: &Script) -> Option<Body> {
    let mut statements = Vec::new();
    for sentences in &script.statements {
        statements.push(sentences.iter().map(|sentence| reworded(proposer, sentence)).collect::<Option<_>>()?);
    }
    let mut names = script.names.clone();
    if proposer.may_rename_cast() {
        // Each takes the name that is halfway round the frame's list, so no two get the same.
        let all = &proposer.frame.cast;
        for name in &mut names {
            let position = all.iter().position(|known| known == name)?;
            *name = all[(position + all.len() / 2) % all.len()].clone();
        }
    }
    let (premise, descriptions) = (script.premise, &script.descriptions);
    Some(proposer.body(Telling { statements, premise, descriptions, names: &names, is_twin: true }))
}

fn reworded(proposer: &SpeakerProposer, sentence: &Sentence) -> Option<String> {
    let context = &proposer.context;
    let book = &context.book;
    let keeps_meaning = |text: &str| context.read_back(text, &sentence.meaning).is_some();
    let mut text = sentence.text.clone();
    for (old, new) in proposer.frame.rewordings.iter().chain(&WRITING.rewordings) {
        if let Some(changed) = replace_words(&text, &book.themed(old), &book.themed(new))
            && keeps_meaning(&changed)
        {
            text = changed;
        }
    }
    if let Some(recast) = recast(&text, context) {
        return Some(recast);
    }
    if text != sentence.text {
        return Some(text);
    }
    let whole = book.words.fill(&WRITING.reworded_whole, &[("what", &as_clause(&text, context))]);
    keeps_meaning(&whole).then_some(whole)
}

/// The sentence in another shape, if that can be read. Its parts are in another order, so only the logic of the whole
/// twin can show that it means the same.
fn recast(text: &str, context: &ParseContext) -> Option<String> {
    let clause = as_clause(text.trim_end_matches('.'), context);
    let (pattern, new) = RECASTINGS.iter().find(|(pattern, _)| pattern.is_match(&clause))?;
    let recast = capitalised(&pattern.replace(&clause, *new)) + ".";
    let parses = context.book.read_in_scene(&recast, &context.lexicon, &context.chosen).ok()?;
    (parses.len() == 1 || context.allows_two_senses).then_some(recast)
}

/// A sentence as it stands inside another. Only a name, or a word such as "I", keeps its capital.
fn as_clause(text: &str, context: &ParseContext) -> String {
    let first_word = text.split(' ').next().unwrap_or_default();
    let is_article = first_word.eq_ignore_ascii_case(context.book.words.wording("article"));
    let is_name = context.lexicon.cast.iter().any(|name| name == first_word);
    if is_name || (first_word.len() == 1 && !is_article) {
        return text.to_owned();
    }
    first_word.to_lowercase() + &text[first_word.len()..]
}

/// Replaces whole words, in any letter case. None if the text does not have them.
fn replace_words(text: &str, old: &str, new: &str) -> Option<String> {
    let lower = text.to_ascii_lowercase();
    let mut changed = String::new();
    let mut copied = 0;
    for (start, _) in lower.match_indices(old) {
        let end = start + old.len();
        if lower[..start].ends_with(char::is_alphanumeric) || lower[end..].starts_with(char::is_alphanumeric) {
            continue;
        }
        changed.push_str(&text[copied..start]);
        changed.push_str(new);
        copied = end;
    }
    if copied == 0 {
        return None;
    }
    changed.push_str(&text[copied..]);
    Some(capitalised(&changed))
}
