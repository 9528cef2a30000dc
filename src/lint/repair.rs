//! One-word changes that make a broken Parlor puzzle valid.

use std::ops::Range;

use crate::engine::Engine;
use crate::outcome::Limits;
use crate::puzzle::{Body, Puzzle, Verdict};

const MOST_REPAIRS: usize = 3;
/// Past these the search would take longer than the designer's own.
const MOST_STATEMENTS: usize = 12;
const MOST_TRIES: usize = 600;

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

/// Up to three repairs, to different statements where that is possible. `swaps` are groups of interchangeable words.
pub(crate) fn repairs(engine: &Engine, swaps: &[Vec<String>], puzzle: &Puzzle, limits: &Limits) -> Vec<Repair> {
    let Body::Boxes(boxes) = &puzzle.body else { return Vec::new() };
    let places =
        boxes.iter().enumerate().flat_map(|(speaker, texts)| (0..texts.len()).map(move |line| (speaker, line)));
    let places: Vec<_> = places.collect();
    if places.len() > MOST_STATEMENTS {
        return Vec::new();
    }
    let limits = Limits { max_worlds: 0, ..limits.clone() };
    let attempt = |clue: usize, range: Range<usize>, new: String| {
        let (mut boxes, (speaker, line)) = (boxes.clone(), places[clue]);
        let old = boxes[speaker][line].text[range.clone()].to_owned();
        boxes[speaker][line].text.replace_range(range, &new);
        let text = boxes[speaker][line].text.clone();
        let changed = Puzzle { answer: puzzle.answer.clone(), ..Puzzle::new(Body::Boxes(boxes)) };
        let outcome = engine.solve(&changed, &limits);
        let is_valid = outcome.verdict() == Verdict::Unique && outcome.is_expected(&changed, false);
        let legend = &outcome.grounded().filter(|_| is_valid)?.legend;
        let statement = legend.label_name(crate::program::Label::Clue(clue));
        Some(Repair { statement, text, old, new, answer: legend.answer_clause(&outcome.answer_worlds()[0]) })
    };
    let mut searches: Vec<_> = (places.iter().enumerate())
        .map(|(clue, &(speaker, line))| {
            let changes = changes(&boxes[speaker][line].text, swaps).into_iter().take(MOST_TRIES / places.len());
            changes.filter_map(move |(range, new)| attempt(clue, range, new))
        })
        .collect();
    let turns = (0..MOST_REPAIRS).flat_map(|_| 0..places.len());
    turns.filter_map(|clue| searches[clue].next()).take(MOST_REPAIRS).collect()
}

/// Each way to put one member of a group in place of another, in the letter case of the statement.
fn changes(text: &str, swaps: &[Vec<String>]) -> Vec<(Range<usize>, String)> {
    let lower = text.to_ascii_lowercase();
    let is_letter = |letter: char| letter.is_alphanumeric();
    let mut changes = Vec::new();
    for group in swaps {
        let found =
            group.iter().flat_map(|old| lower.match_indices(old.as_str()).map(|(start, old)| start..start + old.len()));
        let found: Vec<_> = found
            .filter(|range| !text[..range.start].ends_with(is_letter) && !text[range.end..].starts_with(is_letter))
            .collect();
        // Where the text has "is not", the "is" in it is no place for a change.
        let is_longest = |range: &&Range<usize>| {
            !found.iter().any(|other| other.len() > range.len() && other.start <= range.start && range.end <= other.end)
        };
        for range in found.iter().filter(is_longest) {
            let others = group.iter().filter(|new| **new != lower[range.clone()]);
            changes.extend(others.map(|new| (range.clone(), in_case_of(text, range.start, new))));
        }
    }
    changes.sort_by_key(|(range, _)| range.start);
    changes.dedup();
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
