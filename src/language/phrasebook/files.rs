//! Phrasebook files: the built-in ones, and the order in which `include` puts them.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::fields::Faults;
use crate::base::diagnostic::{Place, Text};
use crate::base::yaml::fields::FieldLoader;
use crate::base::yaml::{self, Node, Value};
use crate::language::setup::{ReadFile, SourceFile};

struct BuiltIn {
    /// What `include` and `for` call it.
    name: &'static str,
    /// Its path in the project, which messages show.
    path: &'static str,
    text: &'static str,
}

#[cfg(not(target_arch = "wasm32"))]
macro_rules! built_in {
    ($name:literal, $path:literal) => {
        BuiltIn { name: $name, path: $path, text: include_str!(concat!("../../../", $path)) }
    };
}

/// The web page has a limit on its size, so it takes the copies without comments that `build.rs` writes.
#[cfg(target_arch = "wasm32")]
macro_rules! built_in {
    ($name:literal, $path:literal) => {
        BuiltIn { name: $name, path: $path, text: include_str!(concat!(env!("OUT_DIR"), "/", $path)) }
    };
}

/// The files that a user may want to include.
static WHOLE_FILES: [BuiltIn; 17] = [
    built_in!("parlor", "phrasebook.yaml"),
    built_in!("english", "phrasebooks/english.yaml"),
    built_in!("story", "phrasebooks/story.yaml"),
    built_in!("people", "phrasebooks/people.yaml"),
    built_in!("row", "phrasebooks/layouts/row.yaml"),
    built_in!("code", "phrasebooks/codes.yaml"),
    built_in!("knights", "scenes/knights.yaml"),
    built_in!("caskets", "scenes/caskets.yaml"),
    built_in!("spies", "scenes/spies.yaml"),
    built_in!("whodunit", "scenes/whodunit.yaml"),
    built_in!("culprits", "scenes/culprits.yaml"),
    built_in!("doors", "scenes/doors.yaml"),
    built_in!("days", "scenes/days.yaml"),
    built_in!("race", "scenes/race.yaml"),
    built_in!("statements", "scenes/statements.yaml"),
    built_in!("guesses", "scenes/guesses.yaml"),
    built_in!("matching", "scenes/matching.yaml"),
];

/// The files that those include, or that a scene needs for its layout and the like, which messages do not offer.
static PARTS: [BuiltIn; 18] = [
    built_in!("culprit", "phrasebooks/culprit.yaml"),
    built_in!("narration", "phrasebooks/narration.yaml"),
    built_in!("testimony", "phrasebooks/testimony.yaml"),
    built_in!("ring", "phrasebooks/layouts/ring.yaml"),
    built_in!("grid", "phrasebooks/layouts/grid.yaml"),
    built_in!("house/traits", "phrasebooks/house/traits.yaml"),
    built_in!("house/hidden", "phrasebooks/house/hidden.yaml"),
    built_in!("house/prizes", "phrasebooks/house/prizes.yaml"),
    built_in!("code-conditions", "phrasebooks/code-conditions.yaml"),
    built_in!("wording", "phrasebooks/wording.yaml"),
    built_in!("english/numbers", "phrasebooks/english/numbers.yaml"),
    built_in!("english/subjects", "phrasebooks/english/subjects.yaml"),
    built_in!("english/predicates", "phrasebooks/english/predicates.yaml"),
    built_in!("english/sentences", "phrasebooks/english/sentences.yaml"),
    built_in!("english/reference", "phrasebooks/english/reference.yaml"),
    built_in!("english/doubts", "phrasebooks/english/doubts.yaml"),
    built_in!("english/ellipsis", "phrasebooks/english/ellipsis.yaml"),
    built_in!("english/exceptions", "phrasebooks/english/exceptions.yaml"),
];

/// The rules that retell a story, in the order in which they are loaded.
static RETELLING: [BuiltIn; 9] = [
    built_in!("retelling/words", "phrasebooks/retelling/words.yaml"),
    built_in!("retelling/speech", "phrasebooks/retelling/speech.yaml"),
    built_in!("retelling/learning", "phrasebooks/retelling/learning.yaml"),
    built_in!("retelling/statements", "phrasebooks/retelling/statements.yaml"),
    built_in!("retelling/narration", "phrasebooks/retelling/narration.yaml"),
    built_in!("retelling/premises", "phrasebooks/retelling/premises.yaml"),
    built_in!("retelling/leftovers", "phrasebooks/retelling/leftovers.yaml"),
    built_in!("retelling/questions", "phrasebooks/retelling/questions.yaml"),
    built_in!("retelling/values", "phrasebooks/retelling/values.yaml"),
];

impl BuiltIn {
    fn named(name: &str) -> Option<&'static Self> {
        WHOLE_FILES.iter().chain(&PARTS).find(|file| file.name == name)
    }
}

/// The path and the text of every built-in file.
#[cfg(not(after_build_script))]
pub(crate) fn built_in_texts() -> impl Iterator<Item = (&'static str, &'static str)> {
    WHOLE_FILES.iter().chain(&PARTS).chain(&RETELLING).map(|file| (file.path, file.text))
}

pub(crate) const PARLOR: &str = "parlor";
pub(crate) const CODE: &str = "code";
/// The whole phrasebooks that the build loads and stores.
pub(crate) const STORED_BOOKS: [&str; 4] = [PARLOR, CODE, "knights", "caskets"];
/// The others. Storing each would add its own copy of the grammar to the program.
pub(crate) const OTHER_BOOKS: [&str; 9] =
    ["spies", "whodunit", "doors", "days", "race", "statements", "culprits", "guesses", "matching"];

const MAX_FILES: usize = 200;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct File {
    pub name: Arc<str>,
    pub built_in: bool,
    pub root: Node,
}

impl File {
    pub fn parse(source: &SourceFile, faults: &mut Faults) -> Option<Self> {
        Self::from_text(&source.name, &source.text, false, faults)
    }

    pub fn built_in(name: &str, faults: &mut Faults) -> Option<Self> {
        let file = BuiltIn::named(name)?;
        Self::from_text(file.path, file.text, true, faults)
    }

    pub fn retelling(faults: &mut Faults) -> Vec<Self> {
        RETELLING.iter().filter_map(|file| Self::from_text(file.path, file.text, true, faults)).collect()
    }

    /// Whether it is the built-in file of this name.
    pub fn is_built_in(&self, name: &str) -> bool {
        self.built_in && BuiltIn::named(name).is_some_and(|file| *file.path == *self.name)
    }

    pub fn scene(&self) -> Option<&Node> {
        self.root.get("scene")
    }

    fn from_text(name: &str, text: &str, built_in: bool, faults: &mut Faults) -> Option<Self> {
        let name: Arc<str> = name.into();
        let documents = yaml::load(Some(&name), text, &str::to_owned).map_err(|error| faults.push(error)).ok()?;
        if let Some(second) = documents.get(1) {
            faults.add(&second.place, "a phrasebook is one YAML document; remove the `---` before this");
        }
        let start = Place { file: Some(name.clone()), line: 1, column: 1, cell: None };
        let root = match documents.into_iter().next() {
            // A bare list of entries is what people paste first.
            Some(list @ Node { value: Value::List(_), .. }) => {
                let key = Node::new(start.clone(), Value::Scalar("phrases".into()));
                Node::new(start, Value::Map(vec![(key, list)]))
            }
            root => root.unwrap_or(Node::new(start, Value::Null)),
        };
        Some(Self { name, built_in, root })
    }
}

/// A built-in file by its name, after all that it includes.
pub(crate) fn with_includes(name: &str, faults: &mut Faults) -> Vec<File> {
    let mut gatherer = Gatherer::after(Vec::new(), None);
    if let Some(file) = File::built_in(name, faults) {
        gatherer.add(file, faults);
    }
    gatherer.files
}

/// Puts files in loading order: each after those that it includes, and none twice.
pub(crate) struct Gatherer {
    pub files: Vec<File>,
    read_file: Option<ReadFile>,
    seen: Vec<Identity>,
}

/// What tells files apart. A user's file may have the same path as a built-in one.
#[derive(PartialEq)]
enum Identity {
    BuiltIn(PathBuf),
    Users(PathBuf),
}

impl Gatherer {
    pub fn add(&mut self, file: File, faults: &mut Faults) {
        let path = tidy(Path::new(&*file.name));
        let identity = if file.built_in { Identity::BuiltIn(path) } else { Identity::Users(path) };
        if self.seen.contains(&identity) {
            return;
        }
        self.seen.push(identity);
        for name in faults.texts(file.root.get("include").map_or(&[], Node::items)) {
            if self.seen.len() >= MAX_FILES {
                return faults.add(&name.place, format!("more than {MAX_FILES} files are included"));
            }
            let included = match BuiltIn::named(&name.text) {
                Some(built_in) if self.seen.contains(&Identity::BuiltIn(built_in.path.into())) => None,
                Some(_) => File::built_in(&name.text, faults),
                None => self.read(&file, &name, faults),
            };
            if let Some(included) = included {
                self.add(included, faults);
            }
        }
        self.files.push(file);
    }

    /// Starts with built-in files that are in order already.
    pub fn after(files: Vec<File>, read_file: Option<ReadFile>) -> Self {
        let seen = files.iter().map(|file| Identity::BuiltIn(Path::new(&*file.name).into())).collect();
        Self { files, read_file, seen }
    }

    /// Adds built-in files by name, after the other built-in ones. They replace phrases of those, and the user's later
    /// files can still replace theirs.
    pub fn add_parts(&mut self, names: &[&str], faults: &mut Faults) {
        let last_built_in = self.files.iter().rposition(|file| file.built_in);
        let users = self.files.split_off(last_built_in.map_or(0, |last| last + 1));
        for name in names {
            if let Some(file) = File::built_in(name, faults) {
                self.add(file, faults);
            }
        }
        self.files.extend(users);
    }

    /// None for a file that cannot be read, or is already gathered.
    fn read(&self, from: &File, name: &Text, faults: &mut Faults) -> Option<File> {
        let path = tidy(&Path::new(&*from.name).with_file_name("").join(&name.text));
        if self.seen.contains(&Identity::Users(path.clone())) {
            return None;
        }
        let path = path.to_string_lossy().into_owned();
        let text = match self.read_file {
            Some(read_file) => read_file(&path),
            None => Err("only built-in files can be included here".to_owned()),
        };
        match text {
            Ok(text) => File::parse(&SourceFile { name: path, text }, faults),
            Err(cause) => {
                let built_in = WHOLE_FILES.each_ref().map(|file| file.name).join(", ");
                faults.add(
                    &name.place,
                    format!(
                        "cannot include `{path}`: {cause}; give a path from this file's folder, or one of: {built_in}"
                    ),
                );
                None
            }
        }
    }
}

/// The path without `.` and `folder/..`, so that one file has one name.
fn tidy(path: &Path) -> PathBuf {
    let mut tidied = PathBuf::new();
    for part in path.components().filter(|part| *part != Component::CurDir) {
        if part == Component::ParentDir && tidied.file_name().is_some() {
            tidied.pop();
        } else {
            tidied.push(part);
        }
    }
    tidied
}
