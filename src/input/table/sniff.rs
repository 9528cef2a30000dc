//! Tells from the start of a file whether it is a sheet, and what stands between its cells.

use super::MAX_TITLE_ROWS;
use crate::input::keys::{Key, Keys};
use crate::input::words::{WORDS, bare};

/// The character between cells, if one of the first lines holds headings and at least `min_keys` of them are keys.
pub(in crate::input) fn separator(head: &str, min_keys: usize, keys: &Keys) -> Option<char> {
    let mut best: Option<(usize, char)> = None;
    for line in head.lines().take(MAX_TITLE_ROWS) {
        // In a file that may be text, a labelled line or a comment may list keys too.
        if min_keys > 1 && (line.contains(':') || line.starts_with("# ")) {
            continue;
        }
        for separator in
            ['|', '\t', ';', ','].into_iter().filter(|&separator| min_keys == 1 || line.contains(separator))
        {
            let found: Vec<_> = line.split(separator).filter_map(|heading| keys.key(heading)).collect();
            let is_heading = found.len() >= min_keys && found.iter().any(|key| key.is_body());
            if is_heading && best.is_none_or(|(most, _)| found.len() >= most) {
                best = Some((found.len(), separator));
            }
        }
    }
    best.map(|(_, separator)| separator)
}

/// Whether text that seems to have headings is a post of one puzzle, and no sheet with a puzzle in each row.
pub(in crate::input) fn is_one_puzzle(head: &str, separator: char, keys: &Keys) -> bool {
    let keys_in = |line: &str| line.split(separator).filter_map(|heading| keys.key(heading)).collect::<Vec<_>>();
    let is_label =
        |line: &str| line.split_once(':').and_then(|(label, _)| keys.key(label)).is_some_and(Key::holds_sentences);
    let lines: Vec<_> = head.lines().collect();
    let Some(top) = lines.iter().position(|line| keys_in(line).len() > 1 && !line.contains(':')) else { return true };
    let (headings, found) = (lines[top], keys_in(lines[top]));
    if lines[..top].iter().any(|line| is_label(line)) {
        return true;
    }
    if found.iter().any(|key| key.is_common()) {
        return false;
    }
    let is_row = |line: &&&str| line.contains(separator) && line.contains(char::is_alphanumeric);
    let rows: Vec<_> = lines[top + 1..].iter().filter(is_row).collect();
    if matches!(separator, ',' | ';') {
        // "The boxes are blue, white, black" is a sentence.
        let is_sentence = |cell: &str| cell.split_whitespace().count() > 3 && keys.key(cell).is_none();
        return (rows.is_empty() && lines.len() > 2)
            || headings.split(separator).any(is_sentence)
            || lines.iter().any(|line| is_label(line));
    }
    if !found.iter().any(|key| key.holds_sentences()) {
        // `Guess | Clue` heads a guess in each row, where `guess 1` or `clues` would head a part of a whole puzzle.
        let holds_whole = |key: &Key| key.is_body() && !key.is_numbered;
        return !found.iter().any(holds_whole)
            && !headings.contains(char::is_numeric)
            && !bare(headings).contains("clues");
    }
    let labels_a_statement = |row: &&&str| {
        let cell = bare(row.trim_start_matches('|').split(separator).next().unwrap_or_default());
        cell.contains(char::is_alphabetic) && WORDS.boxes.statement_label(cell.split(' ')).is_some()
    };
    // A frame drawn with `+---+` has its statements wrapped over its rows.
    let is_drawn = lines.iter().any(|line| line.trim_start().starts_with("+-") || line.trim_start().starts_with("+="));
    is_drawn || rows.len() < 2 || found.iter().all(|key| *key == found[0]) || rows.iter().all(labels_a_statement)
}
