//! Twins: the same logic in other words, to tell a solver that reasons from one that remembers.

use super::judge::limits;
use super::sentences::{ParseContext, Sentence};
use super::speakers::{Script, Speakers};
use super::writing::WRITING;
use super::{Generated, Generator, Maker, logic_of, maze};
use crate::engine::puzzle::{Body, Puzzle};
use crate::language::phrasebook::words::capitalised;

impl Generator {
    /// None if no other wording keeps the logic, as when a statement counts words.
    pub(super) fn twin(&self, original: &Generated, script: Option<&Script>) -> Option<Generated> {
        let body = match (&self.maker, &original.puzzle.body) {
            (Maker::Speakers(speakers), _) => retold(speakers, script?)?,
            (Maker::Code(codes), Body::Lock(lock)) => Body::Lock(codes.worded(lock, &self.engine, 1)?),
            // A maze has no words, so its twin is its reflection.
            (_, Body::Maze(maze)) => Body::Maze(maze::images(maze).into_iter().find(|image| image != maze)?),
            _ => return None,
        };
        let mut puzzle = Puzzle::new(body);
        let outcome = self.engine.solve(&puzzle, &limits());
        puzzle.answer = Some(outcome.answer()?);
        let logic = logic_of(&puzzle, &outcome.grounded()?.program);
        let tags = original.tags.clone();
        (logic == original.logic).then_some(Generated { puzzle, outcome, logic, tags, twin: None, ..*original })
    }
}

fn retold(speakers: &Speakers, script: &Script) -> Option<Body> {
    let reword = |own: &Vec<&Sentence>| own.iter().map(|sentence| reworded(&speakers.context, sentence)).collect();
    let statements = script.statements.iter().map(reword).collect::<Option<_>>()?;
    let mut names = script.names.clone();
    if speakers.frame.shuffled && speakers.scene().cast.is_empty() {
        let all = &speakers.frame.cast;
        for name in &mut names {
            *name = all[(all.iter().position(|known| known == name)? + all.len() / 2) % all.len()].clone();
        }
    }
    Some(speakers.body(statements, script.premise, &names, 1))
}

fn reworded(context: &ParseContext, sentence: &Sentence) -> Option<String> {
    let book = &context.book;
    let keeps_meaning = |text: &String| context.read_back(text, &sentence.meaning).is_some();
    let mut text = sentence.text.clone();
    for (old, new) in &WRITING.rewordings {
        if let Some(changed) = replaced(&text, &book.themed(old), &book.themed(new)).filter(keeps_meaning) {
            text = changed;
        }
    }
    if text != sentence.text {
        return Some(text);
    }
    // Only a name, or a word such as "I", keeps its capital inside a sentence.
    let first = text.split(' ').next()?;
    if !first.eq_ignore_ascii_case(book.words.wording("article")) && first.len() == 1
        || context.lexicon.cast.iter().any(|name| name == first)
    {
        return Some(book.words.fill(&WRITING.reworded_whole, &[("what", &text)])).filter(keeps_meaning);
    }
    let lowered = first.to_lowercase() + &text[first.len()..];
    Some(book.words.fill(&WRITING.reworded_whole, &[("what", &lowered)])).filter(keeps_meaning)
}

/// None if the text does not have the old words.
fn replaced(text: &str, old: &str, new: &str) -> Option<String> {
    let lower = text.to_ascii_lowercase();
    let is_whole = |&(start, _): &(usize, &str)| {
        !lower[..start].ends_with(char::is_alphanumeric)
            && !lower[start + old.len()..].starts_with(char::is_alphanumeric)
    };
    let (mut changed, mut at) = (String::new(), 0);
    for (start, _) in lower.match_indices(old).filter(is_whole) {
        changed.extend([&text[at..start], new]);
        at = start + old.len();
    }
    (at > 0).then(|| capitalised(&(changed + &text[at..])))
}
