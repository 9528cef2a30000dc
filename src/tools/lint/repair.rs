//! One-word changes that make a broken Parlor puzzle valid.

use std::collections::BTreeSet;
use std::ops::Range;

use super::logic_hash;
use crate::engine::Engine;
use crate::engine::outcome::Limits;
use crate::engine::puzzle::{Body, Puzzle, Verdict};
use crate::family::Grounded;
use crate::logic::program::Label;

const MAX_REPAIRS: usize = 3;
/// Past these the search would take longer than the designer's own.
const MAX_STATEMENTS: usize = 12;
const MAX_TRIES: usize = 600;

/// A change that was solved and found to give one answer: the expected one, if there is one.
pub(crate) struct Repair {
    /// The statement's name, such as "the blue box's statement".
    pub statement: String,
    /// The statement after the change.
    pub text: String,
    pub old: String,
    pub new: String,
    /// The answer that it gives, as a clause.
    pub answer: String,
}

/// Up to three repairs, to different statements where that is possible.
pub(crate) fn repairs(engine: &Engine, puzzle: &Puzzle, limits: &Limits) -> Vec<Repair> {
    let Body::Boxes(boxes) = &puzzle.body else { return Vec::new() };
    let places =
        boxes.iter().enumerate().flat_map(|(speaker, texts)| (0..texts.len()).map(move |line| (speaker, line)));
    let places: Vec<_> = places.collect();
    if places.len() > MAX_STATEMENTS {
        return Vec::new();
    }
    let limits = Limits { max_worlds: 0, ..limits.clone() };
    let swaps = engine.swaps();
    let attempt = |clue: usize, range: Range<usize>, new: String| {
        let (mut boxes, (speaker, line)) = (boxes.clone(), places[clue]);
        let old = boxes[speaker][line].text[range.clone()].to_owned();
        boxes[speaker][line].text.replace_range(range, &new);
        let text = boxes[speaker][line].text.clone();
        let changed = Puzzle { answer: puzzle.answer.clone(), ..Puzzle::new(Body::Boxes(boxes)) };
        let outcome = engine.solve(&changed, &limits);
        let is_valid = outcome.verdict() == Verdict::Unique && outcome.is_expected(&changed, false);
        let Grounded { legend, program, .. } = is_valid.then(|| outcome.grounded())??;
        let statement = legend.label_name(Label::Clue(clue));
        let answer = legend.answer_clause(&outcome.answer_worlds()[0]);
        Some((logic_hash(program), Repair { statement, text, old, new, answer }))
    };
    let mut searches: Vec<_> = (places.iter().enumerate())
        .map(|(clue, &(speaker, line))| {
            let changes = changes(&boxes[speaker][line].text, &swaps).into_iter().take(MAX_TRIES / places.len());
            changes.filter_map(move |(range, new)| attempt(clue, range, new))
        })
        .collect();
    let turns = (0..MAX_REPAIRS).flat_map(|_| 0..places.len());
    // "Is not" and "isn't" are one repair.
    let mut seen = BTreeSet::new();
    let mut next = |clue: usize| searches[clue].find(|(logic, _)| logic.is_none_or(|logic| seen.insert(logic)));
    turns.filter_map(|clue| Some(next(clue)?.1)).take(MAX_REPAIRS).collect()
}

/// Each way to put one member of a group in place of another, in the letter case of the statement.
fn changes(text: &str, swaps: &[Vec<String>]) -> Vec<(Range<usize>, String)> {
    let lower = text.to_ascii_lowercase();
    let mut found = Vec::new();
    for (group, old) in swaps.iter().flat_map(|group| group.iter().map(move |old| (group, old))) {
        found.extend(lower.match_indices(old.as_str()).map(|(start, _)| (start..start + old.len(), group)));
    }
    found.retain(|(range, _)| {
        !text[..range.start].ends_with(char::is_alphanumeric) && !text[range.end..].starts_with(char::is_alphanumeric)
    });
    found.sort_by_key(|(range, _)| range.start);
    // Where the text has "is not", the "is" in it is no place for a change.
    let is_inside = |range: &Range<usize>| {
        found.iter().any(|(other, _)| other != range && other.start <= range.start && range.end <= other.end)
    };
    let mut changes = Vec::new();
    for (range, group) in found.iter().filter(|(range, _)| !is_inside(range)) {
        let others = group.iter().filter(|new| **new != lower[range.clone()]);
        changes.extend(others.map(|new| (range.clone(), in_case_of(text, range.start, new))));
    }
    changes
}

fn in_case_of(text: &str, start: usize, word: &str) -> String {
    let capitals = match text[start..].starts_with(char::is_uppercase) {
        _ if !text.contains(char::is_lowercase) => word.len(),
        true => word.ceil_char_boundary(1),
        false => 0,
    };
    word[..capitals].to_uppercase() + &word[capitals..]
}
