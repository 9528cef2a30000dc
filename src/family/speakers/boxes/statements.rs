//! Cuts the text on a box into statements, and joins the lines of one that is wrapped.

use std::ops::Range;

use crate::base::diagnostic::{Diagnostic, Text};
use crate::base::yaml::Style;
use crate::family::speakers::MAX_STATEMENTS;
use crate::input::keys::Keys;
use crate::input::sentences::{
    self, ends_sentence, is_blank_mark, sentence_length, trimmed, undecorated, unquoted, with_plain_letters,
    without_bullet, word_ranges,
};
use crate::input::words::{WORDS, bare};
use crate::language::meaning::Fault;
use crate::language::phrasebook::reading::Unread;
use crate::language::phrasebook::tokens::{Shape, pieces};
use crate::language::phrasebooks::PARLOR;

/// The most lines over which one statement is looked for.
const MAX_WRAPPED_LINES: usize = 12;
/// Fewer words in quotation marks are a quoted word, and no statement.
const MIN_QUOTED_WORDS: usize = 3;

/// Whether the phrasebook has a parse for some text. What a pronoun in it refers to is settled later.
pub(super) fn reads(text: &str, keys: &Keys) -> bool {
    let book = keys.book(PARLOR);
    let read = book.read_briefly(&text[tidied(text, 0..text.len())], &book.lexicon, &[]);
    matches!(read, Ok(_) | Err(Unread::Fault(Fault::UnclearPronoun)))
}

/// Adds a statement for each sentence, and for each line that is not wrapped. It stops once the box is past the limit.
pub(super) fn add(text: Text, style: Style, keys: &Keys, statements: &mut Vec<Text>) -> Result<(), Diagnostic> {
    let text = with_plain_letters(text);
    if is_one_bare_sentence(&text.text) {
        statements.push(text);
        return Ok(());
    }
    let mut parts = Vec::new();
    for line in sentences::lines(&text, style) {
        let all = trimmed(&line.text, 0..line.text.len());
        let mut rest = without_bullet(&line.text, all.clone());
        let mut starts_item = rest != all;
        rest = unquoted(&line.text, rest);
        while !rest.is_empty() && parts.len() <= MAX_STATEMENTS * MAX_WRAPPED_LINES {
            let end = rest.start + sentence_length(&line.text[rest.clone()]);
            parts.push(Part { text: line.slice(trimmed(&line.text, rest.start..end)), starts_item });
            (rest, starts_item) = (without_bullet(&line.text, end..rest.end), true);
        }
    }
    for sentence in join_wrapped(&parts, keys)? {
        let all = 0..sentence.text.len();
        for range in quotations(&sentence.text).unwrap_or_else(|| vec![all]) {
            let range = tidied(&sentence.text, range);
            if !says_blank(&sentence.text[range.clone()]) {
                statements.push(sentence.slice(range));
            }
        }
    }
    Ok(())
}

/// The common case, which needs no copy.
fn is_one_bare_sentence(text: &str) -> bool {
    /// So short a text may be a way to say "blank".
    const MAX_BLANK_BYTES: usize = 12;
    let [first, inner @ .., last] = text.as_bytes() else { return false };
    // `fold` lets the compiler test many bytes at once, which `any` does not.
    let has_stop = inner.iter().fold(false, |found, byte| found | matches!(byte, b'.' | b'!' | b'?' | b'\n' | b'"'));
    let ends_plainly = last.is_ascii_graphic() && !matches!(last, b',' | b';');
    first.is_ascii_alphabetic() && ends_plainly && !has_stop && text.len() > MAX_BLANK_BYTES
}

/// Whether text is what people write where a box has no statement.
pub(super) fn says_blank(text: &str) -> bool {
    const MAX_BYTES: usize = 48;
    if is_blank_mark(text) || matches!(text, "-" | "–" | "—" | "--") {
        return true;
    }
    let first_word = word_ranges(text, 0..text.len()).next().map_or("", |word| &text[word]);
    if text.len() > MAX_BYTES || !WORDS.boxes.blank_starts.has(first_word) {
        return false;
    }
    let words = bare(text);
    (text.starts_with(['(', '[']) && words == "empty") || WORDS.boxes.blank.find(&words)
}

/// Leaves out quotation marks and emoji around a statement, and a comma after it.
fn tidied(text: &str, range: Range<usize>) -> Range<usize> {
    let without_comma =
        |range: Range<usize>| range.start..range.start + text[range].trim_end_matches([',', ';', ' ']).len();
    without_comma(unquoted(text, without_comma(undecorated(text, range))))
}

/// The statements in text such as `"It is here" and "It is not"`, if it has nothing else but joining words.
pub(super) fn quotations(text: &str) -> Option<Vec<Range<usize>>> {
    let mut found = Vec::new();
    for (shape, range) in pieces(text, true) {
        let piece = &text[range.clone()];
        match shape {
            Shape::Quote if piece.split_whitespace().count() >= MIN_QUOTED_WORDS => found.push(range),
            Shape::Word if text.contains(['"', '“', '\'', '‘', '«']) && WORDS.boxes.joiners.has(piece) => {}
            Shape::Mark => {}
            Shape::Quote | Shape::Word => return None,
        }
    }
    Some(found).filter(|found| !found.is_empty())
}

/// A sentence, or one line of one.
pub(super) struct Part {
    pub text: Text,
    /// A bullet or the like stands before it, so it cannot go on from the part before.
    pub starts_item: bool,
}

/// What the look of two lines says of the break between them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Break {
    Ends,
    Wraps,
    Either,
}

/// The statements that some parts make. Lines are joined where only that can be read, or where it is how they look.
pub(super) fn join_wrapped(parts: &[Part], keys: &Keys) -> Result<Vec<Text>, Diagnostic> {
    let mut statements = Vec::new();
    for run in parts.chunk_by(|before, after| !after.starts_item && !ends_sentence(&before.text.text)) {
        let ends = if run.len() == 1 { vec![1] } else { choose_ends(run, keys)? };
        statements.extend(cut(run, &ends));
    }
    Ok(statements)
}

/// After how many of a run's lines each of its statements ends.
fn choose_ends(run: &[Part], keys: &Keys) -> Result<Vec<usize>, Diagnostic> {
    let breaks: Vec<_> = (1..run.len()).map(|line| break_before(run, line)).collect();
    let by_look: Vec<_> = (1..=run.len()).filter(|&end| breaks.get(end - 1) != Some(&Break::Wraps)).collect();
    if !breaks.contains(&Break::Either) && cut(run, &by_look).all(|statement| reads(&statement.text, keys)) {
        return Ok(by_look);
    }
    // "That is false" can be read alone, but after "the gems are in a box" it is no statement of its own.
    let may_end = |end: usize| {
        let first_word = || run[end].text.text.split(' ').next().unwrap_or_default();
        breaks.get(end - 1) != Some(&Break::Wraps) || !WORDS.boxes.continuations.has(first_word())
    };
    // For each number of lines, up to two ways to read just those.
    let mut ways: Vec<Vec<Vec<usize>>> = vec![vec![Vec::new()]];
    for end in 1..=run.len() {
        let mut found = Vec::new();
        for start in (end.saturating_sub(MAX_WRAPPED_LINES)..end).rev() {
            if found.len() < 2 && !ways[start].is_empty() && may_end(end) && reads(&joined(&run[start..end]).text, keys)
            {
                found.extend(ways[start].iter().map(|ends| [ends, &[end][..]].concat()));
            }
        }
        found.truncate(2);
        ways.push(found);
    }
    match &ways[run.len()][..] {
        [] => Ok(by_look),
        [only] => Ok(only.clone()),
        [one, other, ..] => Err(two_ways(run, one, other)),
    }
}

/// Whether a line ends in a word such as "the", and so goes on in the next.
pub(super) fn is_unfinished(line: &str) -> bool {
    line.rsplit_once(' ').is_some_and(|(_, last)| WORDS.boxes.unfinished.has(last))
}

fn break_before(run: &[Part], line: usize) -> Break {
    let (first, before, after) = (&run[0].text.text, &run[line - 1].text.text, &run[line].text.text);
    let is_lower = |text: &str| text.trim_start_matches(['"', '“']).starts_with(char::is_lowercase);
    let is_in_one_case = is_lower(after) || !after.contains(char::is_lowercase);
    let has_last_stop = ends_sentence(&run[run.len() - 1].text.text);
    if is_unfinished(before) || (is_lower(after) && !is_lower(first)) || (is_in_one_case && has_last_stop) {
        Break::Wraps
    } else if is_in_one_case {
        Break::Either
    } else {
        Break::Ends
    }
}

fn cut<'a>(run: &'a [Part], ends: &'a [usize]) -> impl Iterator<Item = Text> + 'a {
    let starts = std::iter::once(&0).chain(ends);
    starts.zip(ends).map(|(&start, &end)| joined(&run[start..end]))
}

pub(super) fn joined(parts: &[Part]) -> Text {
    let mut text = parts[0].text.clone();
    for part in &parts[1..] {
        // A word that was broken at the end of a line.
        match text.text.strip_suffix('-').filter(|start| start.ends_with(char::is_alphabetic)) {
            Some(start) => text.text.truncate(start.len()),
            None => text.text.push(' '),
        }
        text.text += &part.text.text;
    }
    text
}

fn two_ways(run: &[Part], one: &[usize], other: &[usize]) -> Diagnostic {
    let shown =
        |ends| cut(run, ends).map(|statement| format!("\"{}\"", statement.text)).collect::<Vec<_>>().join(" and ");
    let first = &run[0].text;
    Diagnostic::error("layout", "these lines can be cut into statements in two ways")
        .pointing(first, 0..first.text.len(), "")
        .note(format!("they may be {}", shown(one)))
        .note(format!("or {}", shown(other)))
        .help("end each statement with a full stop, or put each on one line")
}
