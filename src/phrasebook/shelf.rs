//! Every phrasebook that an engine can use: one for each scene, and one for codes.
//!
//! A phrasebook that the user adds to is loaded at once, so that its faults stop the command. The others are
//! loaded when a puzzle first needs them.

use std::sync::{Arc, OnceLock};

use super::Phrasebook;
use super::fields::{Faults, unknown};
use super::files::{File, Gatherer};
use crate::diagnostic::Diagnostic;
use crate::engine::{ReadFile, Setup, Theme};

pub(crate) const PARLOR: &str = "parlor";
pub(crate) const CODE: &str = "code";
const BUILT_IN: [&str; 4] = [PARLOR, CODE, "knights", "caskets"];

pub(crate) struct Shelf {
    pub theme: Option<Theme>,
    /// The scene for stories that name none.
    pub chosen: String,
    entries: Vec<Entry>,
    read_file: Option<ReadFile>,
}

struct Entry {
    name: String,
    /// The user's files: the scene's own first, where it is not built in.
    files: Vec<File>,
    book: OnceLock<Arc<Phrasebook>>,
}

impl Shelf {
    pub fn new(setup: &Setup) -> Result<Self, Vec<Diagnostic>> {
        let (shelf, faults) = Self::with_faults(setup);
        if faults.is_empty() { Ok(shelf) } else { Err(faults) }
    }

    /// All that could be loaded, and what was wrong with the rest, in the order of the files' lines.
    pub fn with_faults(setup: &Setup) -> (Self, Vec<Diagnostic>) {
        let mut faults = Faults::default();
        let entry = |name: &str, files| Entry { name: name.to_owned(), files, book: OnceLock::new() };
        let entries = BUILT_IN.map(|name| entry(name, Vec::new())).into();
        let mut shelf =
            Self { theme: setup.theme.clone(), chosen: PARLOR.to_owned(), entries, read_file: setup.read_file };
        let mut chosen = setup.scene.clone();
        let mut additions = Vec::new();
        for file in setup.phrasebooks.iter().filter_map(|source| File::parse(source, &mut faults)) {
            if file.at(&["scene"]).is_none() {
                additions.push(file);
                continue;
            }
            let name = file.at(&["scene", "name"]).and_then(|name| name.as_str()).unwrap_or(&file.name).to_lowercase();
            if chosen.as_deref() == Some(&file.name) {
                chosen = Some(name.clone());
            }
            shelf.entries.retain(|known| known.name != name);
            shelf.entries.push(entry(&name, vec![file]));
        }
        match chosen.map(|name| shelf.find(&name)) {
            Some(Ok(index)) => shelf.chosen = shelf.entries[index].name.clone(),
            Some(Err(error)) => faults.0.push(error),
            None => {}
        }
        for file in additions {
            let targets = faults.texts(file.at(&["for"]).map_or(&[], |node| node.items()));
            let default = targets.is_empty().then(|| crate::Text::new(&shelf.chosen));
            for target in targets.into_iter().chain(default) {
                match shelf.find(&target.text) {
                    Ok(index) => shelf.entries[index].files.push(file.clone()),
                    Err(error) => faults.0.push(error.at(&target.place)),
                }
            }
        }
        for entry in shelf.entries.iter().filter(|entry| !entry.files.is_empty()) {
            entry.book.get_or_init(|| shelf.load(entry, &mut faults));
        }
        faults.0.sort_by(|a, b| {
            (&a.place.file, a.place.line, a.place.column).cmp(&(&b.place.file, b.place.line, b.place.column))
        });
        faults.0.dedup();
        (shelf, faults.0)
    }

    pub fn book(&self, name: &str) -> Result<&Arc<Phrasebook>, Diagnostic> {
        let entry = &self.entries[self.find(name)?];
        Ok(entry.book.get_or_init(|| {
            let mut faults = Faults::default();
            let book = self.load(entry, &mut faults);
            debug_assert!(
                faults.0.is_empty(),
                "{}",
                faults.0.iter().map(|fault| format!("{:?}: {}\n", fault.place, fault.message)).collect::<String>()
            );
            book
        }))
    }

    pub fn built_in(&self, name: &str) -> &Arc<Phrasebook> {
        self.book(name).expect("a built-in name")
    }

    /// The phrasebook of a scene that stories can be told in.
    pub fn scene(&self, name: &str) -> Result<&Arc<Phrasebook>, Diagnostic> {
        let book = self.book(name)?;
        if book.scene.is_some() && book.kind("story").is_some() {
            return Ok(book);
        }
        let error =
            Diagnostic::error("scene", format!("a story needs a scene with `story` phrases, and `{name}` has none"));
        Err(error.help("pass --scene knights, --scene caskets, or a scene file that includes `story`"))
    }

    fn find(&self, name: &str) -> Result<usize, Diagnostic> {
        self.entries.iter().position(|entry| entry.name.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let message = unknown("scene", name, self.entries.iter().map(|entry| entry.name.as_str()));
            Diagnostic::error("scene", message).help("a scene of your own is a YAML file: pass it with --scene")
        })
    }

    fn load(&self, entry: &Entry, faults: &mut Faults) -> Arc<Phrasebook> {
        let mut gatherer = Gatherer::new(self.read_file);
        let is_own_scene = entry.files.first().is_some_and(|file| file.at(&["scene"]).is_some());
        let base = if is_own_scene { None } else { File::built_in(&entry.name, faults) };
        for file in base.into_iter().chain(entry.files.iter().cloned()) {
            gatherer.add(file, faults);
        }
        Arc::new(Phrasebook::load(&gatherer.files, self.theme.as_ref().filter(|_| entry.name == PARLOR), faults))
    }
}
