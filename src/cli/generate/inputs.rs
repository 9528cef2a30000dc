//! What the user hands to the generator: fixed boxes, a list of statements, and sets to keep out.

use std::path::{Path, PathBuf};

use parlor::diagnostic::{Diagnostic, Fix};
use parlor::generate::LogicHash;
use parlor::records;
use parlor::{Place, SourceFile, Text};

use super::super::Failure;
use super::super::common::{self, BoxOptions, BoxPurpose, Project};

/// The statements fix some boxes, and the generator fills in the others.
pub(super) struct Fixing;

impl BoxPurpose for Fixing {
    const BLUE_HELP: &str =
        "Fix a statement on the blue box, and have the other boxes filled in (repeatable; '' for a blank box)";
    const WHITE_HELP: &str = "Fix a statement on the white box";
    const BLACK_HELP: &str = "Fix a statement on the black box";
    const BOX_HELP: &str = "Fix a statement on any box, by the name that a theme gives it (repeatable)";
}

pub(super) type FixedBoxes = BoxOptions<Fixing>;

/// The name and the statements of each box that an argument fixes.
pub(super) fn fixed_statements(boxes: &FixedBoxes, project: &Project) -> Result<Vec<(String, Vec<Text>)>, Failure> {
    let mut fixed = Vec::new();
    for argument in boxes.arguments() {
        let Some((name, text)) = argument else {
            let error = Diagnostic::error("usage", "--box needs a name, then `=`, then a statement");
            return Err(error.fix(Fix::NameBox).into());
        };
        fixed.push((name.to_owned(), records::statements(text, &project.settings.reader)?));
    }
    Ok(fixed)
}

pub(super) fn is_phrasebook(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("yaml") || ending.eq_ignore_ascii_case("yml"))
}

pub(super) fn source_file(path: &Path) -> Result<SourceFile, Diagnostic> {
    let (name, input) = common::open(path)?;
    match records::yaml_text(input) {
        Ok(text) => Ok(SourceFile { name, text }),
        Err(cause) => Err(Diagnostic::error("file", format!("cannot read {name}: {cause}"))),
    }
}

/// The statements in a file that has one on each line.
pub(super) fn listed_statements(path: &Path, project: &Project) -> Result<Vec<Text>, Diagnostic> {
    let file = source_file(path)?;
    let mut statements = Vec::new();
    for (line, number) in file.text.lines().zip(1..) {
        let place = Place { file: Some(file.name.as_str().into()), line: number, column: 1, cell: None };
        let found =
            records::statements(without_comment(line), &project.settings.reader).map_err(|error| error.at(&place))?;
        for Text { text, .. } in found {
            let start = line.find(&text).unwrap_or(0);
            let column = 1 + line[..start].chars().count() as u32;
            statements.push(Text { text, place: Place { column, ..place.clone() } });
        }
    }
    if statements.is_empty() {
        let error = Diagnostic::error("no-puzzle", format!("no statement was found in {}", file.name));
        return Err(error.help("write one statement a line, such as: This box is empty"));
    }
    Ok(statements)
}

fn without_comment(line: &str) -> &str {
    if line.trim_start().starts_with('#') {
        return "";
    }
    line.split_once(" # ").map_or(line, |(before, _)| before)
}

/// The logic of every puzzle in some files. One that cannot be read stops the run, since its logic could leak.
pub(super) fn excluded_logic(paths: &[PathBuf], project: &Project) -> Result<Vec<LogicHash>, Failure> {
    let mut hashes = Vec::new();
    for path in paths {
        let (name, input) = common::open(path)?;
        let count_before = hashes.len();
        for record in project.reader(&name, input) {
            let is_draft = record.puzzle.skip && !record.is_broken();
            match record.into_puzzle().and_then(|puzzle| LogicHash::of(&project.engine, &puzzle)) {
                Ok(hash) => hashes.push(hash),
                Err(_) if is_draft => {}
                Err(errors) => {
                    let note = "--exclude cannot keep out a puzzle that it cannot read";
                    return Err(errors.into_iter().map(|error| error.note(note)).collect::<Vec<_>>().into());
                }
            }
        }
        if hashes.len() == count_before {
            return Err(records::no_puzzle(&name).into());
        }
    }
    Ok(hashes)
}
