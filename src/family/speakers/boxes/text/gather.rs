//! Makes statements of the words under each label, and leaves the writer's talk unclaimed.

use std::ops::Range;

use super::labels::{OPENING_QUOTES, Strictness};
use super::scan::{Entry, Fragment, Scan};
use super::{assumption, other_order};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::family::speakers::boxes::read::box_key;
use crate::family::speakers::boxes::statements::{Part, join_wrapped, joined, quotations, reads, says_blank};
use crate::input::keys::Keys;
use crate::input::sentences::{Quotes, ends_sentence, sentence_length, trimmed, word_ranges};
use crate::input::text::{Evidence, Found, Line, Span, is_ornament};
use crate::input::words::{WORDS, bare};

/// More parts than this under one label are past the limit of statements, however they are wrapped.
const MAX_PARTS: usize = 250;
/// The length of "must be false".
const MAX_GUESS_BYTES: usize = 14;

pub(super) fn statements(scan: Scan, lines: &[Line], evidence: Evidence, keys: &Keys) -> Found {
    let mut found = Found::new(evidence);
    let mut counts = vec![0; keys.options.boxes.len()];
    let entries_of_last_box =
        scan.entries.chunk_by(|one, next| one.index == next.index).next_back().map_or(0, <[Entry]>::len);
    for (position, entry) in scan.entries.iter().enumerate() {
        let is_last = scan.completed_at.is_some_and(|line| entry.label.line >= line)
            && position >= scan.entries.len() - entries_of_last_box;
        // A paragraph after the last box is on that box only if it has fewer statements than some other.
        let wanted =
            counts.iter().enumerate().filter(|&(index, _)| index != entry.index).map(|(_, &count)| count).max();
        let room = is_last.then(|| wanted.unwrap_or(0).max(1_usize).saturating_sub(counts[entry.index]));
        found.claim(entry.label.clone());
        let (parts, is_whole) = parts_under(entry, room, lines, keys, &mut found);
        let key = (box_key(entry.index), entry.number);
        let place = lines[entry.label.line].slice(entry.label.range.end..entry.label.range.end).place;
        let not_blank =
            |statements: Vec<Text>| statements.into_iter().filter(|text| !says_blank(&text.text)).collect::<Vec<_>>();
        match join_wrapped(&parts, keys).map(not_blank) {
            Ok(statements) if !statements.is_empty() => {
                counts[entry.index] +=
                    statements.iter().map(|text| quotations(&text.text).map_or(1, |all| all.len())).sum::<usize>();
                statements.into_iter().for_each(|statement| found.set(key, statement));
            }
            other => {
                found.diagnostics.extend(other.err());
                found.set(key, Text { text: String::new(), place });
            }
        }
        if !is_whole {
            break;
        }
    }
    // `Blue: true`, `White: false` and so on are the writer's guesses.
    let mut values =
        found.values.iter().filter_map(|(_, node)| node.as_str()).filter(|text| !text.is_empty()).peekable();
    if (values.peek().is_some() || !scan.notes.is_empty())
        && values.all(|text| text.len() < MAX_GUESS_BYTES && WORDS.opinions.find(&bare(text)))
    {
        found.evidence = Evidence::Slight;
    }
    found.diagnostics.extend(doubtful_semicolons(&found, keys));
    found.takes_any_title = true;
    for (index, name) in keys.options.boxes.iter().enumerate() {
        if counts[index] == 0 && scan.entries.iter().any(|entry| entry.index == index) {
            found.account.assume(assumption(&WORDS.boxes.assumed.blank, keys).replace("{name}", name));
            // The labels may stand under their statements, and then the first of those looks like a title.
            found.takes_any_title = scan.strictness == Strictness::Plain;
        }
    }
    if scan.is_by_place {
        found.account.assume(assumption(&WORDS.boxes.assumed.places, keys));
    }
    if let Some(span) = &scan.misplaced {
        found.diagnostics.push(other_order(&lines[span.line].slice(span.range.clone()), keys));
    }
    found.diagnostics.extend(run_together(&scan, lines, keys));
    found.account.set_aside = scan.notes;
    scan.frame.into_iter().for_each(|span| found.claim(span));
    found
}

/// The sentences and lines that belong to a label, and whether the puzzle may go on after them.
///
/// `room` is given for the last box, and is how many statements it may take from later paragraphs.
fn parts_under(
    entry: &Entry,
    room: Option<usize>,
    lines: &[Line],
    keys: &Keys,
    found: &mut Found,
) -> (Vec<Part>, bool) {
    let mut parts: Vec<Part> = Vec::new();
    let mut quotes = Quotes::default();
    for Fragment { span, starts_item, follows_gap } in
        entry.fragments.iter().flat_map(|fragment| sentences(fragment, lines))
    {
        let text = lines[span.line].slice(span.range.clone());
        let is_in_quotation = quotes.is_open() && !starts_item && !follows_gap;
        if !is_in_quotation {
            quotes = Quotes::default();
        }
        if !is_in_quotation
            && parts.len() < MAX_PARTS
            && (follows_gap || !parts.is_empty())
            && !goes_on(&parts, &text, keys)
        {
            let is_full =
                || room.is_some_and(|room| join_wrapped(&parts, keys).is_ok_and(|statements| statements.len() >= room));
            let is_joiner = WORDS.boxes.joiners.has(&bare(&text.text));
            if is_joiner && !parts.is_empty() {
                found.claim(span);
                continue;
            }
            let is_talk = is_talk(&text.text, &parts, follows_gap, keys)
                || (room.is_some() && !starts_item && leaves_quotation(entry, &span, &parts, lines));
            if is_talk && (room.is_none() || (text.text.starts_with(['(', '[']) && !follows_gap)) {
                continue;
            }
            if is_talk || (follows_gap && !starts_item && is_full()) {
                return (parts, false);
            }
        }
        text.text.char_indices().for_each(|(offset, character)| quotes.pass(&text.text, offset, character));
        found.claim(span);
        match parts.last_mut() {
            Some(last) if is_in_quotation => last.text.text += &format!(" {}", text.text),
            _ => parts.push(Part { text, starts_item }),
        }
    }
    (parts, true)
}

/// Whether some words are more of a statement that is wrapped.
fn goes_on(parts: &[Part], next: &Text, keys: &Keys) -> bool {
    const MAX_LINES: usize = 12;
    let unended = parts.iter().rev().take(MAX_LINES).take_while(|part| !ends_sentence(&part.text.text)).count();
    let starts = parts.len() - unended..parts.len();
    let so_far = |start: usize| joined(&parts[start..]).text;
    let has_capital_and_more =
        next.text.starts_with(|first: char| !first.is_lowercase()) && next.text.contains(char::is_lowercase);
    if unended > 0 && has_capital_and_more && reads(&next.text, keys) && reads(&so_far(parts.len() - 1), keys) {
        return false;
    }
    if starts.clone().any(|start| reads(&format!("{} {}", so_far(start), next.text), keys)) {
        return true;
    }
    unended > 0
        && !has_capital_and_more
        && !starts.map(so_far).any(|text| reads(&text, keys) || quotations(&text).is_some())
}

/// Whether a sentence under a label is the writer's own. If that is in doubt it is a statement, to be read or refused.
fn is_talk(sentence: &str, before: &[Part], follows_gap: bool, keys: &Keys) -> bool {
    let normal = keys.normal(sentence);
    if sentence.starts_with(OPENING_QUOTES) || (!follows_gap && reads(sentence, keys)) {
        return false;
    }
    let is_own = normal.ends_with('?') || WORDS.opinions.find(&normal) || WORDS.boxes.standing_rules.find(&normal);
    let is_chatter = WORDS.chatter.find(&normal)
        && (follows_gap || !WORDS.boxes.bearing.find(&normal) || !WORDS.boxes.like_statements.find(&normal));
    is_unlike_quoted(sentence, before) || ((is_own || is_chatter) && !reads(sentence, keys))
}

fn is_unlike_quoted(sentence: &str, before: &[Part]) -> bool {
    before.last().is_some_and(|last| quotations(&last.text.text).is_some())
        && !sentence.contains(OPENING_QUOTES[..4].as_ref())
        && !sentence.starts_with(OPENING_QUOTES)
}

/// Whether a sentence stands outside the quotation marks, or the `>` lines, of the statements before it.
///
/// After the last box it may be the writer's conclusion, even if it reads as a statement.
fn leaves_quotation(entry: &Entry, sentence: &Span, before: &[Part], lines: &[Line]) -> bool {
    let text = lines[sentence.line].text();
    let is_quoted_line = |line: usize| lines[line].text().trim_start().starts_with('>');
    let leaves_block =
        !before.is_empty() && is_quoted_line(entry.fragments[0].span.line) && !is_quoted_line(sentence.line);
    let is_indented = text.starts_with(char::is_whitespace) && sentence.line != entry.label.line;
    !is_indented && (leaves_block || is_unlike_quoted(&text[sentence.range.clone()], before))
}

/// Cuts a fragment at the end of each sentence, at a slash or the like, and before a remark in brackets.
fn sentences(fragment: &Fragment, lines: &[Line]) -> Vec<Fragment> {
    let text = lines[fragment.span.line].text();
    let mut rest = fragment.span.range.clone();
    if is_ornament(&text[rest.clone()]) {
        return vec![fragment.clone()];
    }
    let mut cut = Vec::new();
    while !rest.is_empty() && cut.len() <= MAX_PARTS {
        let sentence = rest.start..rest.start + sentence_length(&text[rest.clone()]);
        let (end, next) = separator(text, sentence.clone()).unwrap_or((sentence.end, sentence.end));
        let range = trimmed(text, rest.start..end);
        if !is_ornament(&text[range.clone()]) {
            let is_first = cut.is_empty();
            let span = Span { line: fragment.span.line, range };
            cut.push(Fragment {
                span,
                starts_item: is_first && fragment.starts_item,
                follows_gap: is_first && fragment.follows_gap,
            });
        }
        let after = text[next..rest.end]
            .trim_start_matches([' ', '\n', '\t', '/', '|', '+', '•', '·', ';', '&', '-', '–', '—']);
        rest.start = rest.end - after.len();
    }
    cut
}

/// Where the first part of a sentence ends and the next starts, if something other than a full stop parts them.
fn separator(text: &str, sentence: Range<usize>) -> Option<(usize, usize)> {
    let mut quotes = Quotes::default();
    for (offset, character) in text[sentence.clone()].char_indices() {
        let at = sentence.start + offset;
        let was_open = quotes.is_open();
        quotes.pass(text, at, character);
        let end = at + character.len_utf8();
        if was_open && !quotes.is_open() && ends_quotations(text, sentence.start..end, end..sentence.end) {
            return Some((end, end));
        }
        if offset == 0 || quotes.is_open() || character.is_alphanumeric() {
            continue;
        }
        let rest = &text[at..sentence.end];
        let starts_sentence = |rest: &str| {
            let mut words = rest.split(' ');
            let (first, second) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
            first.starts_with(char::is_uppercase)
                && first.contains(char::is_lowercase)
                && second.starts_with(char::is_lowercase)
        };
        if character == '\n'
            || character == '\t'
            || [" / ", " // ", " | ", " • ", " · "].iter().any(|mark| rest.starts_with(mark))
        {
            return Some((at, at + 1));
        }
        if ["; ", " + "].iter().any(|mark| rest.strip_prefix(mark).is_some_and(starts_sentence)) {
            return Some((at, at + 1));
        }
        let is_remark = || rest.ends_with([')', ']']) && (rest.contains('?') || WORDS.opinions.find(&bare(rest)));
        if (rest.starts_with(" (") || rest.starts_with(" [")) && is_remark() {
            return Some((at, at + 1));
        }
    }
    None
}

/// Whether the statements in quotation marks are over, and the words after them are the writer's own.
fn ends_quotations(text: &str, quoted: Range<usize>, rest: Range<usize>) -> bool {
    let Some(next_word) = word_ranges(text, rest.clone()).next().map(|word| &text[word]) else { return false };
    let goes_on = [&WORDS.boxes.continuations, &WORDS.boxes.verb_helpers, &WORDS.boxes.verbs]
        .iter()
        .any(|list| list.has(next_word));
    let has_break = text[rest.clone()].trim_start().starts_with(|mark: char| !mark.is_alphanumeric() && mark != ',');
    (has_break || !goes_on) && !text[rest].contains(['"', '“']) && quotations(&text[quoted]).is_some()
}

/// An error if several boxes each have two sentences with a semicolon between. On one box that is just "and".
fn doubtful_semicolons(found: &Found, keys: &Keys) -> Option<Diagnostic> {
    let is_two = |text: &Text| {
        text.text.split_once(';').is_some_and(|(first, second)| reads(first, keys) && reads(second, keys))
    };
    let mut pairs = found
        .values
        .iter()
        .filter(|(_, node)| node.as_str().is_some_and(|text| text.contains(';')))
        .filter_map(|(_, node)| node.text())
        .filter(is_two);
    let (first, _) = (pairs.next()?, pairs.next()?);
    let error = Diagnostic::error("layout", "these semicolons can be taken in two ways")
        .pointing(&first, 0..first.text.len(), "")
        .note("each may stand between two statements, either of which may be true alone")
        .note("or within one statement, which is true only if both its halves are");
    Some(error.help("write a full stop for two statements, or \"and\" for one"))
}

/// A warning if there are labels enough for two puzzles, since the blank line between them may have been lost.
fn run_together(scan: &Scan, lines: &[Line], keys: &Keys) -> Option<Diagnostic> {
    let mut turns: Vec<_> = scan.entries.iter().filter(|entry| entry.number == 0).collect();
    turns.dedup_by_key(|entry| entry.index);
    let count = keys.options.boxes.len();
    if turns.len() < 2 * count {
        return None;
    }
    let again = turns[count].fragments.first().map_or(&turns[count].label, |fragment| &fragment.span);
    let warning =
        Diagnostic::warning("run-together", "the labels start again here, and are read as more of the same puzzle");
    Some(warning.at(&lines[again.line].slice(again.range.clone()).place).help("put a blank line between two puzzles"))
}
