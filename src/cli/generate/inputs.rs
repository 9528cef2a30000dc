//! What the user hands to the generator: fixed boxes, a list of statements, and sets to keep out.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::cli::Failure;
use crate::cli::common::{self, Project};
use crate::engine::puzzle::Body;
use crate::engine::records::{self, Reader};
use crate::language::phrasebook::fields::unknown;
use crate::language::setup::SourceFile;
use crate::tools::generate::logic_of;

#[derive(clap::Args)]
pub(super) struct FixedBoxes {
    /// Fix a statement on the blue box, and have the other boxes filled in (repeatable; '' for a blank box)
    #[arg(long, value_name = "TEXT")]
    blue: Vec<String>,
    /// Fix a statement on the white box
    #[arg(long, value_name = "TEXT")]
    white: Vec<String>,
    /// Fix a statement on the black box
    #[arg(long, value_name = "TEXT")]
    black: Vec<String>,
    /// Fix a statement on any box, by the name that a theme gives it (repeatable)
    #[arg(long = "box", value_name = "NAME=TEXT")]
    boxes: Vec<String>,
}

impl FixedBoxes {
    pub fn is_given(&self) -> bool {
        [&self.blue, &self.white, &self.black, &self.boxes].iter().any(|texts| !texts.is_empty())
    }

    /// For each box, its statements if they are fixed.
    pub fn read(&self, project: &Project) -> Result<Vec<Option<Vec<Text>>>, Failure> {
        let names = project.engine.boxes();
        let colours = [("blue", &self.blue), ("white", &self.white), ("black", &self.black)];
        let colours = colours.into_iter().flat_map(|(name, texts)| texts.iter().map(move |text| Some((name, &**text))));
        let mut fixed = vec![None; names.len()];
        for given in colours.chain(self.boxes.iter().map(|argument| argument.split_once('='))) {
            let usage = |message: &str| Diagnostic::error("usage", message).help("write --box NAME=TEXT");
            let (name, text) = given.ok_or_else(|| usage("--box needs a name, then `=`, then a statement"))?;
            let place = names.iter().position(|known| known.eq_ignore_ascii_case(name.trim()));
            let place = place.ok_or_else(|| usage(&unknown("box", name, names.iter().map(String::as_str))))?;
            fixed[place].get_or_insert_with(Vec::new).extend(statements_of(text, project)?);
        }
        Ok(fixed)
    }
}

/// The statements in some text, cut and tidied as they would be on a box in a puzzle file.
fn statements_of(text: &str, project: &Project) -> Result<Vec<Text>, Vec<Diagnostic>> {
    let options = &project.settings.reader;
    let boxes: Vec<_> = options.boxes.iter().map(|name| (name.as_str(), text)).collect();
    match records::labelled(&boxes, options).into_puzzle() {
        _ if text.trim().is_empty() => Ok(Vec::new()),
        Ok(crate::Puzzle { body: Body::Boxes(boxes), .. }) => Ok(boxes.into_iter().next().unwrap_or_default()),
        Ok(_) => Ok(Vec::new()),
        Err(errors) => Err(errors.into_iter().take(1).collect()),
    }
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

pub(super) fn statements_in(path: &Path, project: &Project) -> Result<Vec<Text>, Failure> {
    let file = source_file(path)?;
    let mut statements = Vec::new();
    for (line, number) in file.text.lines().zip(1..) {
        let place = Place { file: Some(file.name.as_str().into()), line: number, column: 1, cell: None };
        let uncommented =
            if line.trim_start().starts_with('#') { "" } else { line.split(" # ").next().unwrap_or(line) };
        let found = statements_of(uncommented, project);
        for Text { text, .. } in
            found.map_err(|errors| Vec::from_iter(errors.into_iter().map(|error| error.at(&place))))?
        {
            let column = 1 + line.find(&text).map_or(0, |start| line[..start].chars().count() as u32);
            statements.push(Text { text, place: Place { column, ..place.clone() } });
        }
    }
    if statements.is_empty() {
        let help = "write one statement a line, such as: This box is empty";
        return Err(Diagnostic::error("no-puzzle", format!("no statement was found in {}", file.name))
            .help(help)
            .into());
    }
    Ok(statements)
}

/// The logic of every puzzle in some files. One that cannot be read stops the run, since its logic could leak.
pub(super) fn logic_in(paths: &[PathBuf], project: &Project) -> Result<FxHashSet<u64>, Failure> {
    let mut hashes = FxHashSet::default();
    for path in paths {
        let (name, input) = common::open(path)?;
        let mut is_empty = true;
        for record in Reader::new(&name, input, &project.settings.reader) {
            if record.puzzle.skip && !record.is_broken() && project.engine.ground(&record.puzzle).is_err() {
                continue;
            }
            let logic =
                record.into_puzzle().and_then(|puzzle| Ok(logic_of(&puzzle, &project.engine.ground(&puzzle)?.program)));
            let note = |error: Diagnostic| error.note("--exclude cannot keep out a puzzle that it cannot read");
            hashes.insert(logic.map_err(|errors| errors.into_iter().map(note).collect::<Vec<_>>())?);
            is_empty = false;
        }
        if is_empty {
            return Err(records::no_puzzle(&name).into());
        }
    }
    Ok(hashes)
}
