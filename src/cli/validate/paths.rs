//! The files that a run reads.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::earlier_report::is_report;
use crate::base::diagnostic::Diagnostic;
use crate::cli::common::Destination;
use crate::engine::records;

pub(super) struct File {
    pub path: PathBuf,
    /// The user named it, and it was not merely found in a directory.
    pub is_named: bool,
}

/// The files in the order given, each directory's sorted; and the directories that could not be searched.
/// A search passes over the files in `own`, and an earlier report at the destination.
pub(super) fn files(paths: &[PathBuf], own: &[PathBuf], destination: &Destination) -> (Vec<File>, Vec<Diagnostic>) {
    let mut search =
        Search { seen: own.iter().filter_map(|path| path.canonicalize().ok()).collect(), ..Search::default() };
    for path in paths {
        if path.is_dir() {
            search.directory(path);
        } else {
            search.files.push(File { path: path.clone(), is_named: true });
        }
    }
    search.files.retain(|file| file.is_named || !(destination.is(&file.path) && is_report(&file.path)));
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
            } else if records::is_puzzle_file(&name) && (path.is_file() || !path.exists()) && self.is_new(&path) {
                self.files.push(File { path, is_named: false });
            }
        }
    }
}
