//! Every phrasebook that an engine can use: one for each scene, and one for codes.
//!
//! A phrasebook that the user adds to is loaded at once, so that its faults stop the command. The others are
//! taken, as the build stored them, when a puzzle first needs them.

use std::sync::{Arc, OnceLock};

use crate::base::diagnostic::{Diagnostic, Fix, Text};
use crate::base::yaml::Node;
use crate::base::yaml::fields::FieldLoader;
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::fields::{Faults, unknown};
pub(crate) use crate::language::phrasebook::files::{CODE, PARLOR};
use crate::language::phrasebook::files::{File, Gatherer, OTHER_BOOKS, STORED_BOOKS, with_includes};
use crate::language::retelling::Rulebook;
use crate::language::scene::{House, Scene};
use crate::language::setup::{ReadFile, Setup, Theme};
use crate::language::stored;

pub(crate) struct Phrasebooks {
    pub theme: Option<Theme>,
    /// The scene for stories that name none.
    pub chosen: String,
    /// The paths of the user's files that were loaded, with all that they include.
    pub paths: Vec<Arc<str>>,
    entries: Vec<Entry>,
    read_file: Option<ReadFile>,
    retelling: OnceLock<Rulebook>,
}

struct Entry {
    name: String,
    /// The user's files: the scene's own first, where it is not built in.
    files: Vec<File>,
    house: Option<House>,
    book: OnceLock<Arc<Phrasebook>>,
}

impl Entry {
    fn new(name: &str, files: Vec<File>) -> Self {
        Self { name: name.to_owned(), files, house: None, book: OnceLock::new() }
    }

    /// Whether the user's files change it.
    fn is_extended(&self) -> bool {
        !self.files.is_empty() || self.house.is_some()
    }
}

/// Refuses a user's scene that includes no English. Loading it would give a fault for nearly every line.
fn has_english(files: &[File], faults: &mut Faults) -> bool {
    let Some(scene) = files.iter().filter(|file| !file.built_in).find_map(File::scene) else { return true };
    if files.iter().any(|file| file.root.get("kinds").is_some()) {
        return true;
    }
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
        let mut phrasebooks = Self {
            theme: setup.theme.clone(),
            chosen: PARLOR.to_owned(),
            paths: Vec::new(),
            entries: STORED_BOOKS.iter().chain(&OTHER_BOOKS).map(|name| Entry::new(name, Vec::new())).collect(),
            read_file: setup.read_file,
            retelling: OnceLock::new(),
        };
        let mut chosen = setup.scene.clone();
        let mut files_of_phrases = Vec::new();
        let mut houses = Vec::new();
        let mut retelling_files = Vec::new();
        for source in &setup.phrasebooks {
            let Some(file) = File::parse(source, &mut faults) else { continue };
            if House::is_in(&file.root) {
                houses.push(House::load(&file.root, &mut faults));
                continue;
            }
            if file.root.get("retelling").is_some() {
                retelling_files.push(file.clone());
            }
            let Some(scene) = file.scene() else {
                files_of_phrases.push(file);
                continue;
            };
            let name = scene.get("name").and_then(Node::as_str).unwrap_or(&file.name).to_lowercase();
            // A scene may be chosen by the path of its file.
            if chosen.as_deref() == Some(&file.name) {
                chosen = Some(name.clone());
            }
            phrasebooks.entries.retain(|known| known.name != name);
            phrasebooks.entries.push(Entry::new(&name, vec![file]));
        }
        match chosen.map(|name| phrasebooks.find(&name)) {
            Some(Ok(index)) => phrasebooks.chosen = phrasebooks.entries[index].name.clone(),
            Some(Err(error)) => match setup.phrasebooks.iter().find(|file| Some(&file.name) == setup.scene.as_ref()) {
                None => faults.push(error),
                // The chosen file may have a scene, and have failed to parse.
                Some(_) if !faults.0.is_empty() => return (phrasebooks, faults.0),
                Some(file) => {
                    let error = Diagnostic::error("scene", format!("{} has no `scene` key", file.name));
                    return (phrasebooks, vec![error.fix(Fix::LoadAsPhrases)]);
                }
            },
            None => {}
        }
        for file in &files_of_phrases {
            phrasebooks.add_phrases(file, &mut faults);
        }
        for house in houses {
            phrasebooks.add_house(house);
        }
        if !retelling_files.is_empty() {
            phrasebooks.retelling = Rulebook::load(&retelling_files, &mut faults).into();
        }
        let mut paths = Vec::new();
        for entry in phrasebooks.entries.iter().filter(|entry| entry.is_extended()) {
            if let Some(book) = phrasebooks.load_entry(entry, &mut paths, &mut faults) {
                entry.book.get_or_init(|| book);
            }
        }
        phrasebooks.paths = paths;
        (phrasebooks, faults.into_sorted())
    }

    /// Adds a file to the scenes that its `for` names, or else to the chosen one.
    fn add_phrases(&mut self, file: &File, faults: &mut Faults) {
        let mut scenes = faults.texts(file.root.get("for").map_or(&[], Node::items));
        if scenes.is_empty() {
            scenes.push(Text::new(&self.chosen));
        }
        for scene in scenes {
            match self.find(&scene.text) {
                Ok(index) => self.entries[index].files.push(file.clone()),
                Err(error) => faults.push(error.at(&scene.place)),
            }
        }
    }

    /// Gives a project's settings to the scene that they choose, or else to the Parlor. Later ones replace earlier.
    fn add_house(&mut self, house: House) {
        let name = house.scene.as_ref().map_or(PARLOR, |scene| &scene.text);
        // A scene that was chosen by its path has some other name.
        if let Ok(index) = self.find(name).or_else(|_| self.find(&self.chosen)) {
            self.entries[index].house = Some(house);
        }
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
            let book =
                self.load_entry(entry, &mut Vec::new(), &mut faults).expect("a built-in phrasebook has all its files");
            debug_assert!(
                faults.0.is_empty(),
                "{}",
                faults.0.iter().map(|fault| format!("{:?}: {}\n", fault.place, fault.message)).collect::<String>()
            );
            book
        }))
    }

    /// The phrasebooks that the user's files add to, by name, where all of the files could be read.
    pub fn extended(&self) -> impl Iterator<Item = (&str, &Arc<Phrasebook>)> {
        let extended = self.entries.iter().filter(|entry| entry.is_extended());
        extended.filter_map(|entry| Some((entry.name.as_str(), entry.book.get()?)))
    }

    /// The rules that retell a story in plain words.
    pub fn retelling(&self) -> &Rulebook {
        self.retelling.get_or_init(|| Rulebook::load(&[], &mut Faults::default()))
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

    /// Adds the user's files that it loads to `paths`. None if a whole file is missing or out of place.
    fn load_entry(&self, entry: &Entry, paths: &mut Vec<Arc<str>>, faults: &mut Faults) -> Option<Arc<Phrasebook>> {
        let theme = if entry.name == PARLOR { self.theme.as_ref() } else { None };
        let is_unchanged = !entry.is_extended() && theme.is_none();
        if is_unchanged && let Some(book) = stored::decode(&entry.name) {
            return Some(Arc::new(book));
        }
        let earlier_faults = faults.0.len();
        let is_users_scene = entry.files.first().is_some_and(|file| file.scene().is_some());
        let declarations = if is_users_scene { None } else { stored::declarations(&entry.name) };
        let is_stored = declarations.is_some();
        let base = match declarations {
            Some(files) => files,
            None if is_users_scene => Vec::new(),
            None => with_includes(&entry.name, faults),
        };
        let base_count = base.len();
        let mut gatherer = Gatherer::after(base, self.read_file);
        for file in &entry.files {
            gatherer.add(file.clone(), faults);
        }
        paths.extend(gatherer.files.iter().filter(|file| !file.built_in).map(|file| file.name.clone()));
        if !is_users_scene && let Some(other) = gatherer.files[base_count..].iter().find(|file| file.scene().is_some())
        {
            let message = format!("{} is a scene, and cannot be included in phrases for `{}`", other.name, entry.name);
            let error = Diagnostic::error("phrasebook", message).at(&entry.files[0].root.place);
            faults.push(error.fix(Fix::NameSceneOfPhrases));
        }
        if faults.0.len() > earlier_faults || !has_english(&gatherer.files, faults) {
            return None;
        }
        let house = entry.house.as_ref();
        add_parts(&mut gatherer, house, faults)?;
        let mut files = gatherer.files;
        let mut stored = None;
        if is_stored && changes_patterns(&files[..base_count], &files[base_count..]) {
            files.splice(..base_count, with_includes(&entry.name, faults));
        } else if is_stored {
            stored = stored::decode(&entry.name);
        }
        Some(Arc::new(Phrasebook::load(stored, &files, theme, house, faults)))
    }
}

/// Whether the later files change what the patterns of the earlier ones match.
fn changes_patterns(earlier: &[File], later: &[File]) -> bool {
    let is_defined =
        |name: &str| earlier.iter().any(|file| file.root.get("fragments").and_then(|all| all.get(name)).is_some());
    later.iter().any(|file| {
        let fragments = Faults::default().pairs(file.root.get("fragments"), "");
        file.root.get("spellings").is_some() || fragments.iter().any(|(name, _)| is_defined(&name.text))
    })
}

/// Adds the English for the layout, the traits and the like of the scene among the files. None if the house has a
/// setting that the scene cannot take.
fn add_parts(gatherer: &mut Gatherer, house: Option<&House>, faults: &mut Faults) -> Option<()> {
    let Some(node) = gatherer.files.iter().rev().find_map(File::scene) else { return Some(()) };
    // Its faults are found when it is loaded with its phrases.
    let scene = Scene::load(node, &mut Faults::default());
    let has_prize_english = gatherer.files.iter().any(|file| file.is_built_in(PARLOR));
    let has_prize = has_prize_english && scene.unknowns.iter().any(|unknown| unknown.is_prize());
    if let Some(setting) = house.and_then(House::needs_prize).filter(|_| !has_prize) {
        let message = format!("`prizes` and `hidden` are for boxes with a prize, and `{}` has none", scene.name);
        faults.add(&setting.place, message);
        return None;
    }
    let mut parts = scene.parts(house);
    parts.retain(|part| has_prize_english || *part != "house/prizes");
    gatherer.add_parts(&parts, faults);
    Some(())
}

/// Games of the Parlor's boxes that between them load each built-in file which only a house needs.
#[cfg(test)]
pub(crate) fn with_every_house_part() -> [Phrasebooks; 3] {
    let settings = [
        "{layout: ring, hidden: [mimic], traits: {blue: [golden]}}",
        "{layout: [[blue], [white], [black]]}",
        "{prizes: 2}",
    ];
    settings.map(|text| {
        let file = crate::language::setup::SourceFile { name: "parlor.yaml".into(), text: text.into() };
        Phrasebooks::new(&Setup { phrasebooks: vec![file], ..Setup::default() }).unwrap()
    })
}
