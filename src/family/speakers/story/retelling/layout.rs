//! Cuts the lines of a story into sentences, whatever its wrapping, and finds the marks that number them.

use std::ops::Range;

use super::super::layout::{Paragraph, is_gap_between};
use crate::base::diagnostic::Text;
use crate::language::phrasebook::tokens::is_quotation_mark;
use crate::language::retelling::Rulebook;

/// Text that is wider than this was not wrapped.
const MAX_WRAPPED_WIDTH: usize = 130;
const MIN_WRAPPED_WIDTH: usize = 36;
/// What shows the place between two lines or sentences to a rule.
const BREAK: &str = "|";
/// How much of either side of a break a rule sees.
const BYTES_AT_BREAK: usize = 120;
/// Normal form drops these, so no rule can see that they start an item.
const BULLETS: [char; 7] = ['•', '◦', '▪', '●', '‣', '·', '■'];
/// What the sets that are published as LaTeX have in place of plain marks.
const LATEX: [(&str, &str); 10] = [
    ("\\textbf{", ""),
    ("\"}", "\""),
    ("．", "."),
    ("\\textquotesingle ", "'"),
    ("\\textquotesingle", "'"),
    ("\\hspace{0pt}", ""),
    ("\\bullet", ""),
    ("\\rm ", ""),
    ("$", ""),
    ("''", "\""),
];

pub(super) struct Sentence {
    /// Without its marker.
    pub text: Text,
    pub marker: Option<Marker>,
    /// Sentences that share a line, or lines that run on, have the same number.
    pub paragraph: usize,
    pub starts_paragraph: bool,
    pub follows_gap: bool,
}

/// What starts an item of a list.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Marker {
    Bullet,
    /// A number, a letter or a Roman numeral, in lower case.
    Label(String),
}

pub(super) fn sentences_of(rules: &Rulebook, lines: &[Text]) -> Vec<Sentence> {
    let mut sentences = Vec::new();
    for (number, paragraph) in paragraphs(rules, lines).iter().enumerate() {
        for (index, range) in split(rules, paragraph).into_iter().enumerate() {
            let (marker, text) = without_marker(rules, paragraph.slice(range));
            let starts_paragraph = index == 0;
            let follows_gap = starts_paragraph && paragraph.follows_gap;
            if has_words(&text) {
                sentences.push(Sentence { text, marker, paragraph: number, starts_paragraph, follows_gap });
            }
        }
    }
    sentences
}

/// A row of dots counts, since it stands for speeches that are left out.
pub(super) fn has_words(text: &Text) -> bool {
    text.text.contains(char::is_alphanumeric) || text.text.contains("..") || text.text.contains(['…', '⋮'])
}

/// The sentences of what someone says, without any marks that number them.
pub(super) fn sentences_in(rules: &Rulebook, said: &Text) -> Vec<Text> {
    let paragraph = Paragraph::of_line(said.clone(), false);
    let sentences = split(rules, &paragraph).into_iter().map(|range| without_marker(rules, paragraph.slice(range)).1);
    let without_comma = |text: Text| text.slice(0..text.text.trim_end_matches([',', ';', ' ']).len());
    sentences.filter(|text| text.text.contains(char::is_alphanumeric)).map(without_comma).collect()
}

fn paragraphs(rules: &Rulebook, lines: &[Text]) -> Vec<Paragraph> {
    let width = |line: &Text| line.text.chars().count();
    let widest = lines.iter().map(width).max().unwrap_or(0);
    // Lines of much the same length may each hold a sentence. Wrapping shows where one breaks off.
    let breaks_off = |line: &Text| width(line) * 4 >= widest * 3 && !line.text.ends_with(['.', '!', '?', '"', '”']);
    let is_wrapped = lines.iter().any(breaks_off);
    let mut paragraphs: Vec<Paragraph> = Vec::new();
    let mut previous: Option<&Text> = None;
    for written in lines {
        let text = LATEX.iter().fold(written.text.clone(), |text, (old, new)| text.replace(old, new));
        // A list may be drawn in a box.
        let text = if text.starts_with('|') { text.trim_end_matches(['|', ' ']).to_owned() } else { text };
        let line = Text { text, place: written.place.clone() };
        let before = previous.replace(written);
        let follows_gap = before.is_some_and(|before| is_gap_between(before, written));
        if line.text.is_empty() {
            continue;
        }
        if let (Some(before), Some(last), false) =
            (before, paragraphs.last_mut(), follows_gap || line.text.starts_with(BULLETS))
        {
            // A line was wrapped if the next word would hardly have fitted on it.
            let next_word = line.text.split(' ').next().map_or(0, |word| word.chars().count());
            let is_full = is_wrapped
                && (MIN_WRAPPED_WIDTH..=MAX_WRAPPED_WIDTH).contains(&widest)
                && (width(before) + next_word) * 8 >= widest * 7;
            let is_in_quotation = last.has_open_quotation();
            let known = |name: &str| (name == "full" && is_full) || (name == "in_quotation" && is_in_quotation);
            if rules.finds("wrapped", &around_break(rules, &last.joined, &line.text), &known) {
                last.push(&line);
                continue;
            }
        }
        paragraphs.push(Paragraph::of_line(line, follows_gap));
    }
    paragraphs
}

/// The bytes of each sentence. A full stop ends none after "Mr", nor inside "3.14".
fn split(rules: &Rulebook, paragraph: &Paragraph) -> Vec<Range<usize>> {
    let text = &paragraph.joined;
    let mut ranges: Vec<Range<usize>> = Vec::new();
    for range in paragraph.sentence_ranges() {
        if let Some(last) = ranges.last_mut() {
            let is_tight = last.end == range.start;
            let both = around_break(rules, &text[last.clone()], &text[range.clone()]);
            let has_full_stop = text[last.clone()].trim_end_matches(is_quotation_mark).ends_with('.');
            let known = |name: &str| (name == "tight" && is_tight) || (name == "full_stop" && has_full_stop);
            if rules.finds("runs_on", &both, &known) {
                last.end = range.end;
                continue;
            }
        }
        ranges.push(range);
    }
    ranges.into_iter().flat_map(|range| broken(rules, text, range)).collect()
}

/// The sentences of what has no full stop between them, or a mark after it: "They say: (1) … (2) …".
fn broken(rules: &Rulebook, text: &str, mut range: Range<usize>) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    loop {
        let prose = rules.prose(&text[range.clone()]);
        let starts = rules.matches("breaks", &prose.text, &|_| false).filter_map(|found| found.group("rest"));
        let Some(start) = starts.map(|rest| prose.written(rest).start).filter(|&start| start > 0).min() else { break };
        ranges.push(range.start..range.start + text[range.start..range.start + start].trim_end().len());
        range.start += start;
    }
    ranges.push(range);
    ranges
}

fn around_break(rules: &Rulebook, before: &str, after: &str) -> String {
    let starts_small = if after.starts_with(char::is_lowercase) { " _small" } else { "" };
    // Quotation marks pair up only from the start of a text, so it is cut after it is read.
    let (before, after) = (rules.prose(before).text, rules.prose(after).text);
    let before = &before[before.ceil_char_boundary(before.len().saturating_sub(BYTES_AT_BREAK))..];
    format!("{before} {BREAK}{starts_small} {}", &after[..after.floor_char_boundary(BYTES_AT_BREAK)])
}

fn without_marker(rules: &Rulebook, sentence: Text) -> (Option<Marker>, Text) {
    let unbulleted = sentence.text.trim_start_matches(|mark| BULLETS.contains(&mark) || "-*–—>|% ".contains(mark));
    let has_bullet = sentence.text[..sentence.text.len() - unbulleted.len()].ends_with(' ');
    let sentence = sentence.slice(sentence.text.len() - unbulleted.len()..sentence.text.len());
    let prose = rules.prose(&sentence.text);
    let found = rules.matches("markers", &prose.text, &|_| false).find_map(|found| {
        Some((prose.text[found.group("label")?].to_lowercase(), prose.written(found.group("rest")?).start))
    });
    match found {
        Some((label, start)) => (Some(Marker::Label(label)), sentence.slice(start..sentence.text.len())),
        None => (has_bullet.then_some(Marker::Bullet), sentence),
    }
}
