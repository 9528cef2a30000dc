//! Finds the part of a sentence that may be a clue.

use std::ops::Range;

use super::line::is_ornament;
use crate::base::sorting::CompactSort;
use crate::input::sentences::{trimmed, undecorated, unquoted, word_ranges};
use crate::input::words::{WORDS, bare};

/// The most words in a lead such as "I forgot to mention that".
const MAX_LEAD_WORDS: usize = 6;

/// Leaves out brackets, quotation marks, and words such as "oh, and also" before a sentence or "by the way" after it.
pub(super) fn without_leads(text: &str) -> Range<usize> {
    let mut range = undecorated(text, 0..text.len());
    loop {
        let inside = text[range.clone()].trim_start_matches(['(', '[', ',', ':', ';', '-', '–', '—', '*', '.', ' ']);
        range.start = range.end - inside.len();
        if !inside.contains(['(', '[']) {
            range.end =
                range.start + inside.trim_end_matches(['.', '!']).strip_suffix([')', ']']).unwrap_or(inside).len();
        }
        range = unquoted(text, trimmed(text, range));
        let ends: Vec<_> = word_ranges(text, range.clone()).take(MAX_LEAD_WORDS).map(|word| word.end).collect();
        match ends.into_iter().rfind(|&end| end < range.end && WORDS.leads.has(&bare(&text[range.start..end]))) {
            Some(end) => range.start = end,
            None => break,
        }
    }
    let starts: Vec<_> = word_ranges(text, range.clone()).skip(1).map(|word| word.start).collect();
    let last_words = &starts[starts.len().saturating_sub(MAX_LEAD_WORDS)..];
    match last_words.iter().find(|&&start| WORDS.tails.has(&bare(&text[start..range.end]))) {
        Some(&start) => {
            range.start..range.start + text[range.start..start].trim_end_matches([' ', ',', '(', '-']).len()
        }
        None => range,
    }
}

/// The parts of a sentence between its commas, brackets and dashes, and perhaps words such as "where".
pub(super) fn clauses(text: &str, cuts_at_words: bool) -> Vec<Range<usize>> {
    let mut cuts: Vec<_> =
        text.match_indices([',', ';', ':', '(', ')', '–', '—']).map(|(at, mark)| at..at + mark.len()).collect();
    cuts.extend(text.match_indices(" - ").map(|(at, mark)| at..at + mark.len()));
    cuts.extend(
        word_ranges(text, 0..text.len()).filter(|word| cuts_at_words && WORDS.clause_starts.has(&text[word.clone()])),
    );
    cuts.push(text.len()..text.len());
    cuts.compact_sort_by_key(|cut| cut.start);
    let mut start = 0;
    let mut clauses = Vec::new();
    for cut in cuts {
        if start < cut.start && !is_ornament(&text[start..cut.start]) {
            clauses.push(trimmed(text, start..cut.start));
        }
        start = cut.end;
    }
    clauses
}

/// Whether text in normal form has a number other than the length of a code.
pub(super) fn has_figure(normal: &str) -> bool {
    let words: Vec<_> = normal.split(' ').chain([""]).collect();
    words
        .windows(2)
        .any(|pair| pair[0].starts_with(|first: char| first.is_ascii_digit()) && !WORDS.locks.place_nouns.has(pair[1]))
}

/// "Lock 12".
pub(super) fn is_numbered_name(normal: &str) -> bool {
    normal
        .rsplit_once(' ')
        .is_some_and(|(name, number)| number.parse::<u32>().is_ok() && !has_figure(name) && !WORDS.hedges.find(name))
}
