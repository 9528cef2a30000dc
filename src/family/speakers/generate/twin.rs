//! Twins: the same logic in other words, to tell a solver that reasons from one that remembers.

use super::SpeakerProposer;
use super::script::{Script, Telling};
use super::sentences::{ParseContext, Sentence};
use super::writing::{RECASTINGS, WRITING};
use crate::family::Body;
use crate::language::phrasebook::words::{Words, capitalised};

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
    for (old, new) in &WRITING.rewordings {
        if let Some(changed) = replace_words(&text, &[(book.themed(old), book.themed(new))], &book.words)
            && keeps_meaning(&changed)
        {
            text = changed;
        }
    }
    if let Some(changed) =
        replace_words(&text, &proposer.frame.rewordings, &book.words).filter(|changed| is_read(changed, context))
    {
        text = changed;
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

/// The sentence in another shape.
fn recast(text: &str, context: &ParseContext) -> Option<String> {
    let clause = as_clause(text.trim_end_matches('.'), context);
    let (pattern, new) = RECASTINGS.iter().find(|(pattern, _)| pattern.is_match(&clause))?;
    Some(capitalised(&pattern.replace(&clause, *new)) + ".").filter(|recast| is_read(recast, context))
}

/// All that is asked here of a change that gives another term. The logic of the whole twin shows if it means the same.
fn is_read(text: &str, context: &ParseContext) -> bool {
    context.book.read_in_scene(text, &context.lexicon, &context.chosen).is_ok()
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

/// Replaces whole words, in any letter case, and looks no further at what it has put in. None if nothing changes.
fn replace_words(text: &str, replacements: &[(String, String)], language: &Words) -> Option<String> {
    let mut changed = String::new();
    let mut rest = text;
    while let Some(next) = rest.chars().next() {
        let stands_here = |(old, _): &&(String, String)| {
            let Some((words, after)) = rest.split_at_checked(old.len()) else { return false };
            words.eq_ignore_ascii_case(old) && !after.starts_with(char::is_alphanumeric)
        };
        match replacements.iter().find(stands_here).filter(|_| !changed.ends_with(char::is_alphanumeric)) {
            Some((old, new)) => {
                language.push_words(&mut changed, new);
                rest = &rest[old.len()..];
            }
            None => {
                changed.push(next);
                rest = &rest[next.len_utf8()..];
            }
        }
    }
    (changed != text).then(|| capitalised(&changed))
}
