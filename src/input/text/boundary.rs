//! Shares out the lines between two puzzles: the first one's answer and notes, and the second one's title.

use super::line::{Kind, Line, labelled};
use super::search::{Located, Search, is_working_heading};
use crate::input::keys::{Key, Keys};
use crate::input::words::{WORDS, normal};

/// The puzzle of the next record, how many lines that record has, and the puzzle after it if that is known.
///
/// A passage that was meant as a puzzle, and in which none was found, is a record of its own. So it is reported, and
/// does not pass for talk about its neighbour.
pub(super) fn divide(
    lines: &[Line],
    this: Option<Located>,
    search: &Search,
) -> (Option<Located>, usize, Option<Located>) {
    let keys = search.keys;
    let start = this.as_ref().map_or(lines.len(), Located::start);
    if let Some(end) = end_of_failed_puzzle(&lines[..start], this.is_some(), keys) {
        return (None, end, this.and_then(|puzzle| counted_from(end, puzzle)));
    }
    let Some(puzzle) = this else { return (None, lines.len(), None) };
    let next = search.after(lines, puzzle.end());
    let end = end_of_record(lines, puzzle.end(), next.as_ref().map(Located::start), keys);
    (Some(puzzle), end, next.and_then(|next| counted_from(end, next)))
}

/// The same puzzle, when the lines before `first` are gone. None if it has to be looked for again.
fn counted_from(first: usize, mut puzzle: Located) -> Option<Located> {
    puzzle.origin = puzzle.origin.checked_sub(first)?;
    Some(puzzle)
}

/// Where the first of the records in some lines ends, if they hold no puzzle and have a name or an answer twice.
fn end_of_failed_puzzle(lines: &[Line], has_puzzle_after: bool, keys: &Keys) -> Option<usize> {
    let mut seen = Vec::new();
    let mut passage = 0;
    for (index, line) in lines.iter().enumerate() {
        if line.kind == Kind::Rule {
            // One line above a rule is a title, underlined.
            let is_set = passage > 0 || !has_puzzle_after;
            if is_set && is_meant_as_puzzle(&lines[passage..index], keys) {
                return Some(index);
            }
            passage = index + 1;
        }
        let name = match line.kind {
            Kind::Title => Some(None),
            _ => key_of(line, keys).filter(|key| key.starts_puzzle).map(Some),
        };
        if let Some(name) = name {
            if seen.contains(&name) {
                return Some(index);
            }
            seen.push(name);
        }
    }
    None
}

/// Where the record ends whose puzzle ends at `end`, given where the next puzzle starts.
fn end_of_record(lines: &[Line], end: usize, next: Option<usize>, keys: &Keys) -> usize {
    let limit = next.unwrap_or(lines.len()).max(end);
    if end == limit {
        return end;
    }
    let mut seen: Vec<_> =
        lines[..end].iter().filter_map(|line| key_of(line, keys)).filter(|key| !key.is_body()).collect();
    let mut first_doubtful = None;
    let mut is_working = false;
    let mut paragraph = None;
    for index in end..limit {
        let line = &lines[index];
        if line.is_gap() {
            paragraph = None;
        } else if paragraph.is_none() && lines[index - 1].is_gap() {
            paragraph = Some(index);
        }
        let key = key_of(line, keys);
        let is_repeated = key.is_some_and(|key| seen.contains(&key));
        match line.kind {
            // House rules that stand just above a title are that puzzle's.
            Kind::Title => {
                return paragraph.filter(|&start| has_house_rules(&lines[start..index], keys)).unwrap_or(index);
            }
            // One line just above a rule is the next puzzle's title, underlined.
            Kind::Rule if next.is_some() && index > 0 && first_doubtful == Some(index - 1) => return index - 1,
            Kind::Rule if next.is_some() || is_meant_as_puzzle(&lines[index + 1..limit], keys) => return index,
            _ if key.is_some_and(|key| key.starts_puzzle) && (is_repeated || paragraph.is_some()) => {
                return paragraph.unwrap_or(index);
            }
            _ => {}
        }
        seen.extend(key);
        is_working |= is_working_heading(line);
        // What has no label, or one that this puzzle has no use for, belongs to the next puzzle if there is one.
        let is_bare = line.kind == Kind::Words && labelled(line.text(), line.all()).is_none();
        let is_setting = key.is_some_and(|key| !key.is_common());
        if !is_working && ((is_bare && paragraph == Some(index)) || is_repeated || is_setting) {
            first_doubtful = first_doubtful.or(paragraph);
        }
    }
    match next {
        Some(_) => first_doubtful.or(paragraph).unwrap_or(limit),
        None => limit,
    }
}

/// Whether a passage with no puzzle in it is more than talk: it has a name, or several lines of something else.
fn is_meant_as_puzzle(lines: &[Line], keys: &Keys) -> bool {
    let passage = lines.iter().take_while(|line| line.kind != Kind::Rule);
    let words: Vec<_> = passage.filter(|line| line.kind != Kind::Blank && !line.is_ornament()).collect();
    if words.iter().any(|line| key_of(line, keys) == Some(Key::ID)) {
        return true;
    }
    let is_talk =
        |line: &&Line| WORDS.is_talk(normal(line.text()).trim_end_matches([' ', '?'])) || is_working_heading(line);
    let starts_with_answer = words.first().is_some_and(|line| key_of(line, keys) == Some(Key::ANSWER));
    words.iter().filter(|line| line.kind == Kind::Words).count() > 2
        && !starts_with_answer
        && !words.iter().any(is_talk)
}

/// The first line of house rules that stand in a paragraph apart from a record's puzzle, where they may as well be
/// meant for the next puzzle, or for all that follow.
pub(super) fn stray_house_rules<'a>(record: &'a [Line], puzzle: &Located, keys: &Keys) -> Option<&'a Line> {
    let is_named = |line: &Line| line.kind == Kind::Title || key_of(line, keys) == Some(Key::ID);
    let is_apart = |index: usize| {
        if index < puzzle.start() {
            record[index..puzzle.start()].iter().any(Line::is_gap) && !record[..index].iter().any(is_named)
        } else {
            record.get(puzzle.end()..index).is_some_and(|between| between.iter().any(Line::is_gap))
        }
    };
    let first = (0..record.len()).find(|&index| has_house_rules(&record[index..=index], keys) && is_apart(index))?;
    Some(&record[first])
}

fn has_house_rules(lines: &[Line], keys: &Keys) -> bool {
    lines.iter().any(|line| key_of(line, keys) == Some(Key::HOUSE_RULES))
}

fn key_of(line: &Line, keys: &Keys) -> Option<Key> {
    line.field(keys).map(|((key, _), _)| key)
}
