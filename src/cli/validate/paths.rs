//! The files that a run reads.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::Args;
use crate::diagnostic::Diagnostic;
use crate::read;
use crate::setup::Setup;

pub(super) struct File {
    pub path: PathBuf,
    /// The user named it, and it was not merely found in a directory.
    pub is_named: bool,
}

/// The files in the order given, each directory's sorted; and the directories that could not be searched.
pub(super) fn files(args: &Args, setup: &Setup) -> (Vec<File>, Vec<Diagnostic>) {
    let own = setup.phrasebooks.iter().map(|file| Path::new(&file.name)).chain(args.output.as_deref());
    let mut search = Search { seen: own.filter_map(|path| path.canonicalize().ok()).collect(), ..Search::default() };
    let standard_input = [PathBuf::from("-")];
    for path in if args.paths.is_empty() { &standard_input } else { &args.paths[..] } {
        if path.is_dir() {
            search.directory(path);
        } else {
            search.files.push(File { path: path.clone(), is_named: true });
        }
    }
    (search.files, search.faults)
}

#[derive(Default)]
struct Search {
    files: Vec<File>,
    faults: Vec<Diagnostic>,
    /// What is not to be taken again, or at all: links may lead in a circle, and the run's own files are no puzzles.
    seen: HashSet<PathBuf>,
}

impl Search {
    fn is_new(&mut self, path: &Path) -> bool {
        path.canonicalize().map_or(true, |path| self.seen.insert(path))
    }

    fn directory(&mut self, directory: &Path) {
        if !self.is_new(directory) {
            return;
        }
        let names = fs::read_dir(directory).and_then(|entries| entries.map(|entry| Ok(entry?.file_name())).collect());
        let mut names: Vec<_> = names.unwrap_or_else(|error| {
            self.faults.push(Diagnostic::error("file", format!("cannot read {}: {error}", directory.display())));
            Vec::new()
        });
        names.sort();
        for name in names {
            let (path, name) = (directory.join(&name), name.to_string_lossy());
            // Hidden files, and the lock files that office programs leave beside an open sheet.
            if name.starts_with('.') || name.starts_with("~$") {
                continue;
            }
            if path.is_dir() {
                self.directory(&path);
            } else if read::is_puzzle_file(&name) && (path.is_file() || !path.exists()) && self.is_new(&path) {
                self.files.push(File { path, is_named: false });
            }
        }
    }
}

/// Refuses to put a report in place of the puzzles that it is about.
pub(super) fn check_output(output: Option<&Path>, files: &[File]) -> Result<(), Diagnostic> {
    let Some(output) = output.and_then(|path| path.canonicalize().ok()).filter(|path| path.is_file()) else {
        return Ok(());
    };
    match files.iter().find(|file| file.path.canonicalize().is_ok_and(|path| path == output)) {
        Some(file) => Err(Diagnostic::error(
            "usage",
            format!("--output would replace {}, which is being checked", file.path.display()),
        )
        .help("give the results a file of their own")),
        None => Ok(()),
    }
}
