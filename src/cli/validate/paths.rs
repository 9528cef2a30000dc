//! The files that a run reads.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use parlor::diagnostic::Diagnostic;
use parlor::records;
use parlor::validate::Names;
use walkdir::WalkDir;

use super::Destination;
use super::earlier_report::is_report;

pub(super) struct File {
    pub path: PathBuf,
    /// The user named it, and it was not merely found in a directory.
    pub is_named: bool,
}

pub(super) struct Found {
    /// In the order given, each directory's sorted.
    pub files: Vec<File>,
    /// The files in those directories whose names are of no puzzle format.
    pub passed_over: Names,
    /// The directories that could not be searched.
    pub faults: Vec<Diagnostic>,
}

/// A search passes over the `project_files`, and an earlier report at the destination.
pub(super) fn files(paths: &[PathBuf], project_files: &[PathBuf], destination: &Destination) -> Found {
    let seen = project_files.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let mut search = Search { destination, files: Vec::new(), passed_over: Names::default(), faults: Vec::new(), seen };
    for path in paths {
        if path.is_dir() {
            search.directory(path);
        } else {
            search.files.push(File { path: path.clone(), is_named: true });
        }
    }
    search.files.retain(|file| file.is_named || !(destination.is(&file.path) && is_report(&file.path)));
    Found { files: search.files, passed_over: search.passed_over, faults: search.faults }
}

struct Search<'a> {
    destination: &'a Destination,
    files: Vec<File>,
    passed_over: Names,
    faults: Vec<Diagnostic>,
    /// The real paths of all that is not to be taken again. Links may lead to one file twice, or in a circle.
    seen: HashSet<PathBuf>,
}

impl Search<'_> {
    /// Each link to a directory gets a walk of its own. If walkdir followed links, it would report a broken one out
    /// of order, and refuse one that leads above `root`.
    fn directory(&mut self, root: &Path) {
        if !self.is_new(root) {
            return;
        }
        let mut walk = WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter();
        while let Some(entry) = walk.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    self.faults.push(cannot_read(root, &error));
                    continue;
                }
            };
            // Messages spell the directory as the user did.
            let path = root.join(entry.relative_path());
            let name = entry.file_name().to_string_lossy();
            if entry.file_type().is_dir() {
                if is_hidden(&name) || !self.is_new(&path) {
                    walk.skip_current_dir();
                }
            } else if is_hidden(&name) {
                continue;
            } else if path.is_dir() {
                self.directory(&path);
            } else if records::is_puzzle_file(&name) && is_worth_opening(&path) && self.is_new(&path) {
                self.files.push(File { path, is_named: false });
            } else if !records::is_puzzle_file(&name) && !self.destination.is(&path) && self.is_new(&path) {
                self.passed_over.add(&path.to_string_lossy());
            }
        }
    }

    fn is_new(&mut self, path: &Path) -> bool {
        match path.canonicalize() {
            Ok(real_path) => self.seen.insert(real_path),
            Err(_) => true,
        }
    }
}

/// Hidden files, and the lock files that office programs leave beside an open sheet.
fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name.starts_with("~$")
}

/// A named pipe would hang the run. A broken link is opened, so that it is reported.
fn is_worth_opening(path: &Path) -> bool {
    path.is_file() || !path.exists()
}

fn cannot_read(root: &Path, error: &walkdir::Error) -> Diagnostic {
    let directory = error.path().unwrap_or(root);
    let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
    Diagnostic::error("file", format!("cannot read {}: {cause}", directory.display()))
}
