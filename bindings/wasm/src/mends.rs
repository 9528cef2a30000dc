//! Writes mended puzzles back into their file, and leaves all the rest of it as it is.
//!
//! Each change is made where the old words stand. Whatever is written must then pass [`verify`].

use parlor::diagnostic::Diagnostic;
use parlor::records::{self, Record};
use parlor::report::findings::csv_cell;
use parlor::{Body, Puzzle, Text};
use serde::Serialize;

use super::Reply;
use super::draft::Draft;
use super::game::Game;
use super::rewriting::{self, Change, start_of_line};
use super::set::{SetFile, bytes_of};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum Saved {
    /// The whole of a text file.
    Text(String),
    /// The cells to change in a workbook.
    Cells(Vec<CellEdit>),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CellEdit {
    sheet: String,
    /// `C4`.
    cell: String,
    text: String,
}

/// A record with another puzzle in it, and the cells of its row changed to match.
pub(super) fn mended(game: &Game, record: &Record, draft: &Draft) -> Record {
    let mut mended = record.clone();
    match draft.puzzle(game) {
        Ok(puzzle) => {
            if let Some(row) = &mut mended.row {
                for (column, text) in changed_cells(game, record, &puzzle) {
                    row.cells.resize(row.cells.len().max(column + 1), String::new());
                    row.cells[column] = text;
                }
            }
            mended.puzzle.body = puzzle.body;
        }
        Err(errors) => mended.diagnostics = errors,
    }
    mended
}

pub(super) fn save(game: &Game, file: &SetFile) -> Reply<Saved> {
    let bytes = bytes_of(&file.bytes);
    let mut changes = Vec::new();
    for (index, record) in game.engine.reader(&file.name, &bytes[..], &game.reader).enumerate() {
        if let Some(draft) = file.mend(index) {
            changes.push((draft.puzzle(game)?, record));
        }
    }
    if bytes.starts_with(b"PK") {
        let mut edits = Vec::new();
        for (puzzle, record) in &changes {
            for (column, text) in changed_cells(game, record, puzzle) {
                let mut place = record.puzzle.place.clone();
                place.cell = place.cell.map(|(row, first)| (row, first + column as u32));
                edits.push(CellEdit {
                    sheet: place.sheet().unwrap_or_default().into(),
                    cell: place.cell_name().unwrap_or_default(),
                    text,
                });
            }
        }
        return Ok(Saved::Cells(edits));
    }
    let mut text =
        records::yaml_text(&bytes[..]).map_err(|error| vec![Diagnostic::error("file", error.to_string())])?;
    // From the end, so that the lines of those still to be changed stay where they are.
    for (puzzle, record) in changes.iter().rev() {
        if record.row.is_some() {
            change_row(&mut text, record, &changed_cells(game, record, puzzle));
        } else {
            let has_escapes =
                [".yaml", ".yml", ".json", ".jsonl"].iter().any(|end| file.name.to_lowercase().ends_with(end));
            change_puzzle(game, &mut text, &record.puzzle, puzzle, has_escapes);
        }
    }
    if bytes.windows(2).any(|pair| pair == b"\r\n") {
        text = text.replace('\n', "\r\n");
    }
    // It is UTF-8 now, and a spreadsheet needs the mark to tell that.
    let needs_mark = bytes.starts_with("\u{feff}".as_bytes()) || str::from_utf8(&bytes).is_err();
    Ok(Saved::Text(if needs_mark { format!("\u{feff}{text}") } else { text }))
}

pub(super) fn verify(game: &Game, file: &SetFile, saved: &str) -> Reply<bool> {
    let read = |bytes: &str| game.engine.reader(&file.name, &bytes_of(bytes)[..], &game.reader).collect::<Vec<_>>();
    let (before, after) = (read(&file.bytes), read(saved));
    let said = |puzzle: &Puzzle| Draft::of(&game.engine, puzzle).ok().map(|draft| (draft.parts, draft.rules));
    let own =
        |record: &Record| record.account.set_aside.iter().map(|aside| aside.text.text.clone()).collect::<Vec<_>>();
    let mut is_same = before.len() == after.len() && file.mends.iter().all(|(index, _)| *index < before.len());
    for (index, (old, new)) in before.iter().zip(&after).enumerate() {
        let wanted = file.mend(index).map(|draft| draft.puzzle(game)).transpose()?;
        is_same &= said(wanted.as_ref().unwrap_or(&old.puzzle)) == said(&new.puzzle)
            && (old.is_broken(), &old.puzzle.id, &old.puzzle.answer)
                == (new.is_broken(), &new.puzzle.id, &new.puzzle.answer)
            && own(old) == own(new);
    }
    Ok(is_same)
}

/// The texts of a puzzle, in lists that may grow: each box's statements, a story's lines, the house rules.
fn lists(puzzle: &Puzzle) -> Vec<Vec<Text>> {
    let mut lists = match &puzzle.body {
        Body::Boxes(boxes) | Body::BoxesWithRules { boxes, .. } => boxes.clone(),
        Body::Story { lines, .. } | Body::StoryWithRules { lines, .. } => vec![lines.clone()],
        Body::Lock(lock) => {
            lock.clues.iter().flat_map(|clue| [vec![clue.guess.clone()], clue.says.iter().cloned().collect()]).collect()
        }
        _ => Vec::new(),
    };
    lists.push(puzzle.body.house_rules().unwrap_or_default().to_vec());
    lists
}

/// Changes one puzzle in a file of text, YAML or JSON.
fn change_puzzle(game: &Game, text: &mut String, old: &Puzzle, new: &Puzzle, has_escapes: bool) {
    let names = if is_boxes(new) { game.engine.boxes() } else { &[] };
    let mut changes = Vec::new();
    let mut filled = Vec::new();
    for (index, (old, new)) in lists(old).into_iter().zip(lists(new)).enumerate() {
        let new: Vec<_> = new.into_iter().map(|text| text.text).collect();
        let name = names.get(index);
        if old.is_empty() && !new.is_empty() {
            filled.extend(name.map(|name| (name, new)));
            continue;
        }
        for (rank, (old, words)) in old.iter().zip(shared_out(&old, &new)).enumerate() {
            if words != [old.text.as_str()] {
                let leaves_blank = new.is_empty() && rank == 0;
                changes.push(Change { old: old.clone(), new: words, is_on_box: name.is_some(), leaves_blank });
            }
        }
    }
    changes.sort_by_key(|change| (change.old.place.line, change.old.place.column));
    for change in changes.iter().rev() {
        rewriting::apply(text, change, has_escapes);
    }
    for (name, statements) in filled {
        rewriting::fill_blank(text, old.place.line, name, &statements, has_escapes);
    }
}

fn is_boxes(puzzle: &Puzzle) -> bool {
    matches!(puzzle.body, Body::Boxes(_) | Body::BoxesWithRules { .. })
}

/// What takes each old text's place. Those at either end that have not changed stay, with any comment beside them.
fn shared_out(old: &[Text], new: &[String]) -> Vec<Vec<String>> {
    let same_at_start = old.iter().zip(new).take_while(|(old, new)| old.text == **new).count();
    let ends = old[same_at_start..].iter().rev().zip(new[same_at_start..].iter().rev());
    let same_at_end = ends.take_while(|(old, new)| old.text == **new).count();
    let mut shares = vec![Vec::new(); old.len()];
    let last_changed = (old.len() - same_at_end).saturating_sub(1);
    for (index, words) in new.iter().enumerate() {
        let from_end = new.len() - index;
        let owner = if from_end <= same_at_end { old.len() - from_end } else { index.min(last_changed) };
        shares[owner].push(words.clone());
    }
    shares
}

/// The new text of each cell that changes, after its index in the record's row.
fn changed_cells(game: &Game, record: &Record, new: &Puzzle) -> Vec<(usize, String)> {
    let (Some(row), Some((_, first))) = (&record.row, record.puzzle.place.cell) else { return Vec::new() };
    let column_of = |text: &Text| Some(text.place.cell?.1.checked_sub(first)? as usize);
    let mut cells = row.cells.clone();
    cells.resize(cells.len().max(row.headings.len()), String::new());
    let is_boxes = is_boxes(new);
    for (index, (old, new)) in lists(&record.puzzle).iter().zip(lists(new)).enumerate() {
        if old.iter().map(|text| &text.text).eq(new.iter().map(|text| &text.text)) {
            continue;
        }
        let mut columns: Vec<_> = old.iter().filter_map(column_of).filter(|&column| column < cells.len()).collect();
        columns.dedup();
        // A box that was blank has no words to show where it stands.
        if let Some(name) = game.engine.boxes().get(index).filter(|_| is_boxes && columns.is_empty()) {
            columns.extend(row.headings.iter().position(|heading| heading.to_lowercase().contains(name)));
        }
        // After "White 1" may come an empty "White 2".
        let unnumbered = |column: usize| row.headings.get(column).map(|heading| heading.replace(char::is_numeric, ""));
        while let Some(&last) = columns.last()
            && columns.len() < new.len()
            && cells.get(last + 1).is_some_and(String::is_empty)
            && unnumbered(last + 1) == unnumbered(last)
        {
            columns.push(last + 1);
        }
        for (rank, &column) in columns.iter().enumerate() {
            let taken = new.iter().skip(rank).take(if rank + 1 == columns.len() { usize::MAX } else { 1 });
            let words = taken.map(|text| text.text.as_str()).collect::<Vec<_>>().join("\n");
            cells[column] = match &old[..] {
                [only] if !is_boxes => cells[column].replacen(&only.text, &words, 1),
                _ => words,
            };
        }
    }
    let is_new = |(column, text): &(usize, String)| row.cells.get(*column).map_or("", String::as_str) != text;
    cells.into_iter().enumerate().filter(is_new).collect()
}

/// Writes one record of a CSV file again.
fn change_row(text: &mut String, record: &Record, cells: &[(usize, String)]) {
    let (Some(row), Some((_, first))) = (&record.row, record.puzzle.place.cell) else { return };
    let start = start_of_line(text, record.puzzle.place.line);
    let offset = first as usize - 1;
    // The separator is the one that gives the cells that were read.
    for separator in *b",;\t|" {
        let mut reader =
            csv::ReaderBuilder::new().has_headers(false).delimiter(separator).from_reader(&text.as_bytes()[start..]);
        let mut read = csv::StringRecord::new();
        if reader.read_record(&mut read).is_err() || !read.iter().skip(offset).take(row.cells.len()).eq(&row.cells) {
            continue;
        }
        let end = start + reader.position().byte() as usize;
        let mut fields: Vec<_> = read.iter().map(String::from).collect();
        for (column, words) in cells {
            fields.resize(fields.len().max(offset + column + 1), String::new());
            fields[offset + column] = csv_cell(words);
        }
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        writer.write_record(fields).expect("it writes to memory");
        text.replace_range(start..end, &String::from_utf8_lossy(&writer.into_inner().expect("it writes to memory")));
        return;
    }
}
