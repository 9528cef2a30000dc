//! Recognises a maze in plain text: a game ID alone, in a link or in a saved game; or a drawing with its totals.

use super::{GAME_ID, GRID, drawing, game_id};
use crate::base::diagnostic::Text;
use crate::input::keys::Keys;
use crate::input::text::{Evidence, Found, Kind, Line, Span, labelled};

/// Lines of figures or dots are given up after so many, which is more than the largest maze has with its borders.
const MAX_DOUBTFUL_ROWS: usize = 140;

pub(super) fn find(lines: &[Line], keys: &Keys) -> Option<Found> {
    let first = lines.first().filter(|line| line.kind == Kind::Words)?;
    by_id(lines, first, keys).or_else(|| saved_game(lines)).or_else(|| drawn(lines, keys))
}

fn by_id(lines: &[Line], first: &Line, keys: &Keys) -> Option<Found> {
    if !first.raw.text.contains([':', '#']) {
        return None;
    }
    let mut found = Found::new(Evidence::Certain);
    let written = first.written();
    let id = match first.field(keys) {
        Some(((GAME_ID, _), value)) if !value.is_empty() => first.slice(value),
        _ if game_id::is_game_id(&written.text) => written,
        _ => {
            let word = written
                .text
                .split([' ', '(', ')', '<', '>', '[', ']', '`', '"'])
                .find(|word| game_id::is_whole(word))?;
            let start = written.text.find(word)?;
            let id = written.slice(start..start + word.trim_end_matches(['.', ',', '!']).len());
            // The words around it are left to be judged, unless markup has hidden the link behind them.
            let shown = first.text().find(word).map_or(0..0, |start| start..start + word.len());
            found.claim(Span { line: 0, range: shown });
            found.set((GAME_ID, 0), id);
            return Some(found);
        }
    };
    found.claim_line(lines, 0);
    found.set((GAME_ID, 0), id);
    Some(found)
}

/// A file that the game saved. Each line is a key, the length of a value, and the value.
fn saved_game(lines: &[Line]) -> Option<Found> {
    if !lines[0].raw.text.starts_with("SAVEFILE:") {
        return None;
    }
    let entry = |line: &Line| {
        let mut parts = line.raw.text.splitn(3, ':');
        let (key, _, value) = (parts.next()?.trim(), parts.next()?.parse::<usize>().ok()?, parts.next()?);
        Some((key.to_owned(), line.raw.slice(line.raw.text.len() - value.len()..line.raw.text.len())))
    };
    let entries: Vec<_> = lines.iter().map_while(entry).collect();
    let position = |key: &str| entries.iter().position(|(known, _)| known == key);
    let (size, description) = (position("CPARAMS").or(position("PARAMS"))?, position("DESC")?);
    let mut found = Found::new(Evidence::Certain);
    [0, size, description].into_iter().for_each(|line| found.claim_line(lines, line));
    let (size, description) = (&entries[size].1, &entries[description].1);
    found.set(
        (GAME_ID, 0),
        Text { text: format!("{}:{}", size.text, description.text), place: description.place.clone() },
    );
    Some(found)
}

/// A gap may part a drawing from its totals, but a second drawing or a second line of totals is another maze.
fn drawn(lines: &[Line], keys: &Keys) -> Option<Found> {
    let mut found = Found::new(Evidence::Slight);
    let (mut rows, mut has_totals, mut has_count, mut has_cell, mut has_key) = (0, false, false, false, false);
    // What earlier paragraphs had.
    let (mut had_rows, mut had_totals) = (false, false);
    for (index, line) in lines.iter().enumerate() {
        match line.kind {
            Kind::Blank => (had_rows, had_totals) = (rows > 0, has_totals),
            Kind::Comment => {}
            Kind::Rule | Kind::Title => break,
            Kind::Words => {
                let written = line.written();
                let field = line.field(keys).map(|((key, _), _)| key);
                let text = match labelled(&written.text, 0..written.text.len()) {
                    Some((_, value)) if field == Some(GRID) => written.slice(value),
                    _ if drawing::totals(line.text()).is_some() => line.slice(line.all()),
                    _ => written,
                };
                if drawing::totals(&text.text).is_some() {
                    if had_totals {
                        break;
                    }
                    has_totals = true;
                } else if drawing::is_drawn(&text.text)
                    || (has_key && field.is_none() && !lines[index - 1].is_gap() && !text.text.contains(':'))
                {
                    if had_rows {
                        break;
                    }
                    has_key |= field == Some(GRID);
                    rows += usize::from(!text.text.is_empty());
                    has_count |= text.text.contains(char::is_numeric);
                    has_cell |=
                        text.text.contains(['.', '/', '\\', '_', '·']) && text.text.split_whitespace().count() > 1;
                    if rows > MAX_DOUBTFUL_ROWS && !(has_totals || has_key || (has_count && has_cell)) {
                        break;
                    }
                } else if index > 0 && field.is_some_and(|key| !key.is_common() && !key.is_body()) {
                    continue;
                } else {
                    break;
                }
                found.claim_line(lines, index);
                found.set((GRID, 0), text);
            }
        }
    }
    let has_mirror = found.values.iter().any(|(_, row)| row.as_str().is_some_and(|row| row.contains(['/', '\\'])));
    found.evidence = if rows > 0 && (has_totals || (rows > 2 && has_count && (has_cell || has_mirror))) {
        Evidence::Certain
    } else if has_totals || (has_key && rows > 0) || (rows > 1 && has_count && has_cell) {
        Evidence::Partial
    } else if has_count && (has_cell || has_mirror) {
        Evidence::Slight
    } else {
        return None;
    };
    Some(found)
}
