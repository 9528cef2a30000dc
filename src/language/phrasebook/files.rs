//! Phrasebook files: the built-in ones, and the order in which `include` puts them.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::fields::Faults;
use crate::base::diagnostic::{Place, Text};
use crate::base::yaml::{self, Node, Value};
use crate::language::setup::{ReadFile, SourceFile};

/// The name that `include` and `--scene` know it by, its path in the project, and its text.
/// The first seven stand alone; the rest are their parts.
const BUILT_IN: [(&str, &str, &str); 16] = [
    ("parlor", "phrasebook.yaml", include_str!("../../../phrasebook.yaml")),
    ("english", "phrasebooks/english.yaml", include_str!("../../../phrasebooks/english.yaml")),
    ("story", "phrasebooks/story.yaml", include_str!("../../../phrasebooks/story.yaml")),
    ("people", "phrasebooks/people.yaml", include_str!("../../../phrasebooks/people.yaml")),
    ("code", "phrasebooks/codes.yaml", include_str!("../../../phrasebooks/codes.yaml")),
    ("knights", "scenes/knights.yaml", include_str!("../../../scenes/knights.yaml")),
    ("caskets", "scenes/caskets.yaml", include_str!("../../../scenes/caskets.yaml")),
    ("wording", "phrasebooks/wording.yaml", include_str!("../../../phrasebooks/wording.yaml")),
    ("english/numbers", "phrasebooks/english/numbers.yaml", include_str!("../../../phrasebooks/english/numbers.yaml")),
    (
        "english/subjects",
        "phrasebooks/english/subjects.yaml",
        include_str!("../../../phrasebooks/english/subjects.yaml"),
    ),
    (
        "english/predicates",
        "phrasebooks/english/predicates.yaml",
        include_str!("../../../phrasebooks/english/predicates.yaml"),
    ),
    (
        "english/sentences",
        "phrasebooks/english/sentences.yaml",
        include_str!("../../../phrasebooks/english/sentences.yaml"),
    ),
    (
        "english/reference",
        "phrasebooks/english/reference.yaml",
        include_str!("../../../phrasebooks/english/reference.yaml"),
    ),
    ("english/doubts", "phrasebooks/english/doubts.yaml", include_str!("../../../phrasebooks/english/doubts.yaml")),
    (
        "english/ellipsis",
        "phrasebooks/english/ellipsis.yaml",
        include_str!("../../../phrasebooks/english/ellipsis.yaml"),
    ),
    (
        "english/exceptions",
        "phrasebooks/english/exceptions.yaml",
        include_str!("../../../phrasebooks/english/exceptions.yaml"),
    ),
];

pub(crate) const PARLOR: &str = "parlor";
pub(crate) const CODE: &str = "code";
/// The files that are whole phrasebooks.
pub(crate) const BOOKS: [&str; 4] = [PARLOR, CODE, "knights", "caskets"];

const MAX_FILES: usize = 200;

#[derive(Clone)]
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
        let (_, path, text) = BUILT_IN.iter().find(|file| file.0 == name)?;
        Self::from_text(path, text, true, faults)
    }

    /// The value at a path of keys.
    pub fn at(&self, keys: &[&str]) -> Option<&Node> {
        keys.iter().try_fold(&self.root, |node, key| match &node.value {
            Value::Map(entries) => entries.iter().find(|entry| entry.0.as_str() == Some(key)).map(|entry| &entry.1),
            _ => None,
        })
    }

    fn from_text(name: &str, text: &str, built_in: bool, faults: &mut Faults) -> Option<Self> {
        let name: Arc<str> = name.into();
        let mut documents = yaml::load(Some(&name), text, &str::to_owned).map_err(|error| faults.0.push(error)).ok()?;
        if let Some(second) = documents.get(1) {
            faults.add(&second.place, "a phrasebook is one YAML document; remove the `---` before this");
        }
        let start = Place { file: Some(name.clone()), line: 1, column: 1, cell: None };
        let root = match documents.drain(..).next() {
            // A bare list of entries is what people paste first.
            Some(list @ Node { value: Value::List(_), .. }) => {
                Node::new(start.clone(), Value::Map(vec![(Node::new(start, Value::Scalar("phrases".into())), list)]))
            }
            root => root.unwrap_or(Node::new(start, Value::Null)),
        };
        Some(Self { name, built_in, root })
    }
}

/// Puts files in loading order: each after those that it includes, and none twice.
pub(crate) struct Gatherer {
    pub files: Vec<File>,
    read_file: Option<ReadFile>,
    seen: Vec<(bool, PathBuf)>,
}

impl Gatherer {
    pub fn new(read_file: Option<ReadFile>) -> Self {
        Self { files: Vec::new(), read_file, seen: Vec::new() }
    }

    pub fn add(&mut self, file: File, faults: &mut Faults) {
        let key = (file.built_in, tidy(Path::new(&*file.name)));
        if self.seen.contains(&key) {
            return;
        }
        self.seen.push(key);
        for name in faults.texts(file.at(&["include"]).map_or(&[], Node::items)) {
            if self.seen.len() >= MAX_FILES {
                return faults.add(&name.place, format!("more than {MAX_FILES} files are included"));
            }
            let loaded = |file: &(&str, &str, &str)| file.0 == name.text && self.seen.contains(&(true, file.1.into()));
            if !BUILT_IN.iter().any(loaded)
                && let Some(included) = File::built_in(&name.text, faults).or_else(|| self.read(&file, &name, faults))
            {
                self.add(included, faults);
            }
        }
        self.files.push(file);
    }

    /// None for a file that cannot be read, or is already gathered.
    fn read(&self, from: &File, name: &Text, faults: &mut Faults) -> Option<File> {
        let path = tidy(&Path::new(&*from.name).with_file_name("").join(&name.text));
        if self.seen.contains(&(false, path.clone())) {
            return None;
        }
        let path = path.to_string_lossy().into_owned();
        match self
            .read_file
            .map_or_else(|| Err("only built-in files can be included here".to_owned()), |read| read(&path))
        {
            Ok(text) => File::parse(&SourceFile { name: path, text }, faults),
            Err(cause) => {
                let built_in = BUILT_IN.map(|file| file.0)[..7].join(", ");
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
