//! Every phrasebook that an engine can use: one for each scene, and one for codes.
//!
//! A phrasebook that the user adds to is loaded at once, so that its faults stop the command. The others are
//! taken, as the build stored them, when a puzzle first needs them.

use std::sync::{Arc, OnceLock};

use crate::base::diagnostic::{Diagnostic, Fix};
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::fields::{Faults, unknown};
use crate::language::phrasebook::files::{BOOKS, File, Gatherer};
pub(crate) use crate::language::phrasebook::files::{CODE, PARLOR};
use crate::language::setup::{ReadFile, Setup, Theme};

/// Each of [`BOOKS`] as `build.rs` stored it. The page loads their YAML instead, which is less to download.
#[cfg(not(target_arch = "wasm32"))]
const STORED: [&[u8]; BOOKS.len()] = [
    include_bytes!(concat!(env!("OUT_DIR"), "/parlor")),
    include_bytes!(concat!(env!("OUT_DIR"), "/code")),
    include_bytes!(concat!(env!("OUT_DIR"), "/knights")),
    include_bytes!(concat!(env!("OUT_DIR"), "/caskets")),
];

pub(crate) struct Phrasebooks {
    pub theme: Option<Theme>,
    /// The scene for stories that name none.
    pub chosen: String,
    /// The paths of the user's files that were loaded, with all that they include.
    pub paths: Vec<Arc<str>>,
    entries: Vec<Entry>,
    read_file: Option<ReadFile>,
}

struct Entry {
    name: String,
    /// The user's files: the scene's own first, where it is not built in.
    files: Vec<File>,
    book: OnceLock<Arc<Phrasebook>>,
}

/// The faults of a phrasebook that lacks a whole file would mostly be echoes of that one.
fn is_complete(files: &[File], faults: &mut Faults) -> bool {
    let scene = files.iter().find_map(|file| file.at(&["scene"]).filter(|_| !file.built_in));
    let Some(scene) = scene.filter(|_| files.iter().all(|file| file.at(&["kinds"]).is_none())) else { return true };
    faults.add(
        &scene.place,
        "this scene has no English to build on; add `include: [people]` or `include: [story]` at the top of the file",
    );
    false
}

impl Phrasebooks {
    pub fn new(setup: &Setup) -> Result<Self, Vec<Diagnostic>> {
        let (phrasebooks, faults) = Self::with_faults(setup);
        if faults.is_empty() { Ok(phrasebooks) } else { Err(faults) }
    }

    /// All that could be loaded, and what was wrong with the rest, in the order of the files' lines.
    pub fn with_faults(setup: &Setup) -> (Self, Vec<Diagnostic>) {
        let mut faults = Faults::default();
        let entry = |name: &str, files| Entry { name: name.to_owned(), files, book: OnceLock::new() };
        let entries = BOOKS.map(|name| entry(name, Vec::new())).into();
        let mut phrasebooks = Self {
            theme: setup.theme.clone(),
            chosen: PARLOR.to_owned(),
            paths: Vec::new(),
            entries,
            read_file: setup.read_file,
        };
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
            phrasebooks.entries.retain(|known| known.name != name);
            phrasebooks.entries.push(entry(&name, vec![file]));
        }
        match chosen.map(|name| phrasebooks.find(&name)) {
            Some(Ok(index)) => phrasebooks.chosen = phrasebooks.entries[index].name.clone(),
            Some(Err(error)) => match setup.phrasebooks.iter().find(|file| Some(&file.name) == setup.scene.as_ref()) {
                None => faults.0.push(error),
                Some(_) if !faults.0.is_empty() => return (phrasebooks, faults.0),
                Some(file) => {
                    let error = Diagnostic::error("scene", format!("{} has no `scene` key", file.name));
                    return (phrasebooks, vec![error.fix(Fix::LoadAsPhrases)]);
                }
            },
            None => {}
        }
        for file in additions {
            let targets = faults.texts(file.at(&["for"]).map_or(&[], |node| node.items()));
            let default = targets.is_empty().then(|| crate::base::diagnostic::Text::new(&phrasebooks.chosen));
            for target in targets.into_iter().chain(default) {
                match phrasebooks.find(&target.text) {
                    Ok(index) => phrasebooks.entries[index].files.push(file.clone()),
                    Err(error) => faults.0.push(error.at(&target.place)),
                }
            }
        }
        let mut paths = Vec::new();
        for entry in phrasebooks.entries.iter().filter(|entry| !entry.files.is_empty()) {
            if let Some(book) = phrasebooks.load(entry, &mut paths, &mut faults) {
                entry.book.get_or_init(|| book);
            }
        }
        phrasebooks.paths = paths;
        faults.0.sort_by(|a, b| {
            (&a.place.file, a.place.line, a.place.column).cmp(&(&b.place.file, b.place.line, b.place.column))
        });
        faults.0.dedup();
        (phrasebooks, faults.0)
    }

    /// The names of the Parlor's boxes, left to right.
    pub fn boxes(&self) -> &[String] {
        match &self.theme {
            Some(theme) => &theme.boxes,
            None => &self.built_in(PARLOR).lexicon.cast,
        }
    }

    pub fn book(&self, name: &str) -> Result<&Arc<Phrasebook>, Diagnostic> {
        let entry = &self.entries[self.find(name)?];
        Ok(entry.book.get_or_init(|| {
            let mut faults = Faults::default();
            let book = self.load(entry, &mut Vec::new(), &mut faults).expect("a built-in phrasebook has all its files");
            debug_assert!(
                faults.0.is_empty(),
                "{}",
                faults.0.iter().map(|fault| format!("{:?}: {}\n", fault.place, fault.message)).collect::<String>()
            );
            book
        }))
    }

    /// The phrasebooks that the user's files add to, by name, where all of the files could be read.
    #[cfg(feature = "cli")]
    pub fn extended(&self) -> impl Iterator<Item = (&str, &Arc<Phrasebook>)> {
        let extended = self.entries.iter().filter(|entry| !entry.files.is_empty());
        extended.filter_map(|entry| Some((entry.name.as_str(), entry.book.get()?)))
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
        Err(error.fix(Fix::ChooseStoryScene(vec!["knights".into(), "caskets".into()])))
    }

    fn find(&self, name: &str) -> Result<usize, Diagnostic> {
        self.entries.iter().position(|entry| entry.name.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let message = unknown("scene", name, self.entries.iter().map(|entry| entry.name.as_str()));
            Diagnostic::error("scene", message).fix(Fix::LoadSceneFile)
        })
    }

    /// Adds the user's files that it loads to `paths`.
    fn load(&self, entry: &Entry, paths: &mut Vec<Arc<str>>, faults: &mut Faults) -> Option<Arc<Phrasebook>> {
        let theme = self.theme.as_ref().filter(|_| entry.name == PARLOR);
        #[cfg(not(target_arch = "wasm32"))]
        if let (Some(index), [], None) = (BOOKS.iter().position(|name| *name == entry.name), &entry.files[..], theme) {
            return Some(postcard::from_bytes(STORED[index]).expect("the build stored it"));
        }
        let earlier = faults.0.len();
        let mut gatherer = Gatherer::new(self.read_file);
        let is_own_scene = entry.files.first().is_some_and(|file| file.at(&["scene"]).is_some());
        let base = if is_own_scene { None } else { File::built_in(&entry.name, faults) };
        let base_name = base.as_ref().map(|file| file.name.clone());
        for file in base.into_iter().chain(entry.files.iter().cloned()) {
            gatherer.add(file, faults);
        }
        paths.extend(gatherer.files.iter().filter(|file| !file.built_in).map(|file| file.name.clone()));
        let mut added = gatherer.files.iter().skip_while(|file| Some(&file.name) != base_name.as_ref()).skip(1);
        if let Some(other) = added.find(|file| file.at(&["scene"]).is_some()) {
            let message = format!("{} is a scene, and cannot be included in phrases for `{}`", other.name, entry.name);

            faults.0.push(
                Diagnostic::error("phrasebook", message).at(&entry.files[0].root.place).fix(Fix::NameSceneOfPhrases),
            );
        }
        (faults.0.len() == earlier && is_complete(&gatherer.files, faults))
            .then(|| Arc::new(Phrasebook::load(&gatherer.files, theme, faults)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::SourceFile;
    use crate::language::phrasebook::SENTENCE;

    #[test]
    fn a_stored_phrasebook_reads_as_its_yaml_does() {
        let nothing = SourceFile { name: "nothing.yaml".into(), text: format!("for: [{}]", BOOKS.join(", ")) };
        let loaded = Phrasebooks::new(&Setup { phrasebooks: vec![nothing], ..Setup::default() }).unwrap();
        let stored = Phrasebooks::new(&Setup::default()).unwrap();
        for name in BOOKS {
            let read = |phrasebooks: &Phrasebooks| -> Vec<String> {
                let book = phrasebooks.built_in(name);
                let read = |kind, text: &str| match book.whole_kind(kind) {
                    SENTENCE => format!("{:?}", book.read(text, &book.lexicon, &[])),
                    kind => format!("{:?}", book.read_data(text, &book.lexicon, kind)),
                };
                let examples = book.phrases.iter().filter_map(|phrase| Some((phrase.kind, phrase.examples.first()?)));
                examples.map(|(kind, example)| read(kind, &example.text)).collect()
            };
            let expected = read(&loaded);
            assert!(expected.iter().filter(|read| read.starts_with("Ok")).count() > 30, "{name}");
            assert_eq!(read(&stored), expected, "{name}");
        }
    }
}
