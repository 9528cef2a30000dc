//! Changes statements where they stand in a file of text, YAML or JSON, in the style that they are written in.
//!
//! It goes by the marks round the words. Where those mislead it, reading the file back shows so.

use std::ops::Range;

use parlor::Text;
use regex::Regex;
use serde_json::Value;

/// How a file says that a box has no statement.
const BLANK: &str = "[nothing]";

pub(super) struct Change {
    pub old: Text,
    /// None to remove it, or several to add to it.
    pub new: Vec<String>,
    /// Whether it is a statement on a box, and so may become a list of them.
    pub is_on_box: bool,
    /// Whether nothing is left of its list.
    pub leaves_blank: bool,
}

/// `has_escapes` is for YAML and JSON, where quotation marks are syntax.
pub(super) fn apply(text: &mut String, change: &Change, has_escapes: bool) {
    let Some(words) = find(text, &change.old) else { return };
    let quote = text[..words.start].chars().next_back().filter(|mark| has_escapes && ['"', '\''].contains(mark));
    let is_whole = quote.is_some_and(|mark| text[words.end..].starts_with(mark));
    let item = if is_whole { words.start - 1..words.end + 1 } else { words };
    let line_start = text[..item.start].rfind('\n').map_or(0, |end| end + 1);
    let line_end = text[item.end..].find('\n').map_or(text.len(), |length| item.end + length);
    let (before, after) = (&text[line_start..item.start], text[item.end..line_end].trim_start());
    let (earlier, later) = (text[..item.start].trim_end(), text[item.end..].trim_start());

    let written = |words: &String| match quote {
        Some('"') if is_whole => quoted(words),
        Some('\'') if is_whole => format!("'{}'", words.replace('\'', "''")),
        _ if has_escapes && (words.contains(": ") || words.contains(" #")) => quoted(words),
        _ => words.clone(),
    };
    let items: Vec<_> = change.new.iter().map(written).collect();
    let ends_line = after.is_empty() || after.starts_with('#');
    let has_label = !has_escapes && before.trim_end_matches([' ', '\t', '*']).ends_with(':');
    let has_own_line = ends_line && (has_label || !before.contains(char::is_alphabetic));

    let (range, replacement) = if has_escapes && earlier.ends_with(['[', ',']) && later.starts_with([',', ']']) {
        let range = match (items.is_empty(), later.strip_prefix(',')) {
            (true, Some(rest)) => item.start..text.len() - rest.trim_start().len(),
            (true, None) if earlier.ends_with(',') => earlier.len() - 1..item.end,
            _ => item,
        };
        let safe = |item: &String| if quote.is_none() && item.contains(',') { quoted(item) } else { item.clone() };
        (range, items.iter().map(safe).collect::<Vec<_>>().join(", "))
    } else if items.is_empty() && change.is_on_box && change.leaves_blank && !has_escapes {
        (item, BLANK.into())
    } else if items.is_empty() && has_own_line && !(has_label && next_line_needs_label(text, line_end)) {
        (line_start..text.len().min(line_end + 1), String::new())
    } else if has_own_line {
        (item, items.join(&format!("\n{before}")))
    } else if has_escapes && change.is_on_box && items.len() != 1 && earlier.ends_with(':') && (is_whole || ends_line) {
        (item, Value::from(change.new.clone()).to_string())
    } else if quote == Some('"') && !is_whole {
        (item, unquoted(&change.new.join("\n")))
    } else if is_whole {
        (item, written(&change.new.join("\n")))
    } else {
        (item, items.join("\n"))
    };
    text.replace_range(range, &replacement);
}

/// Whether the line after a label's has no label of its own, and so needs that one.
fn next_line_needs_label(text: &str, line_end: usize) -> bool {
    text[line_end..].lines().nth(1).is_some_and(|line| !line.trim().is_empty() && !line.contains(':'))
}

/// Writes statements after the label of a blank box, in the puzzle that starts on a line.
pub(super) fn fill_blank(text: &mut String, line: u32, name: &str, statements: &[String], has_escapes: bool) {
    let pattern = format!(r#"(?i)(\b{}\b(?: \w+)?["'*]*:\**)[ \t]*(\[[^\]\n]*\]|[^,}}#\n]*)"#, regex::escape(name));
    let start = start_of_line(text, line);
    let Some(found) = Regex::new(&pattern).ok().and_then(|label| label.captures_at(text, start)) else { return };
    let (Some(label), Some(blank)) = (found.get(1), found.get(2)) else { return };
    let space = if blank.is_empty() && label.end() == blank.start() { " " } else { "" };
    let words = if has_escapes { Value::from(statements).to_string() } else { statements.join("\n") };
    text.replace_range(blank.start()..blank.start() + blank.as_str().trim_end().len(), &format!("{space}{words}"));
}

/// Where some words stand, however they are escaped.
fn find(text: &str, old: &Text) -> Option<Range<usize>> {
    let line = start_of_line(text, old.place.line);
    let column = text[line..].char_indices().nth(old.place.column.saturating_sub(2) as usize).map_or(0, |(at, _)| at);
    let forms = [old.text.clone(), unquoted(&old.text), old.text.replace('\'', "''")];
    let first = |from: usize| forms.iter().filter_map(|form| Some((from + text[from..].find(form)?, form.len()))).min();
    first(line + column).or_else(|| first(line)).map(|(start, length)| start..start + length)
}

fn quoted(words: &str) -> String {
    Value::from(words).to_string()
}

/// As some words stand inside double quotes.
fn unquoted(words: &str) -> String {
    let quoted = quoted(words);
    quoted[1..quoted.len() - 1].to_owned()
}

/// `line` counts from 1.
pub(super) fn start_of_line(text: &str, line: u32) -> usize {
    text.split_inclusive('\n').take(line.saturating_sub(1) as usize).map(str::len).sum()
}
