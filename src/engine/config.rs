//! `parlor.yaml`: a project's settings.

use std::borrow::Cow;
use std::path::Path;

use super::lint_names::Lint;
use crate::base::diagnostic::{Diagnostic, Fix, Place, Text, nearest};
use crate::base::yaml::fields::{FieldLoader, Holds, Key, Problem, Record};
use crate::base::yaml::{self, Node};
use crate::family::registry;
use crate::input::Options;
use crate::language::scene::House;
use crate::language::setup::{SourceFile, Theme};

static SETTINGS: Record = Record {
    what: "the settings",
    keys: &[
        Key::optional("phrasebooks", Holds::Texts, "Paths of phrasebooks, from this file's folder"),
        Key::optional("readings", Holds::TextOrPairs, "The value of each reading that the project has settled"),
        Key::optional("allow", Holds::Texts, "The lints that give no warning"),
        Key::optional("columns", Holds::Pairs, "A puzzle's keys, each with the project's own heading"),
        Key::optional("scene", Holds::Text, "A scene's name, or its path from this file's folder"),
        Key::optional("theme", Holds::Record(&THEME), "The words that replace the Parlor's own"),
        Key::optional("house_rules", Holds::Texts, "Rules in English, which replace the scene's default ones"),
        Key::optional("layout", Holds::Any, "`row`, `ring`, or a list of rows under `rows`"),
        Key::optional("rows", Holds::Groups, "The same as `layout` with `rows` under it"),
        Key::optional("prizes", Holds::WholeNumber, "How many prizes there are, in different boxes"),
        Key::optional("hidden", Holds::Texts, "Other things, each in one box"),
        Key::optional("traits", Holds::Any, "For some boxes, a list of words that are known to be true of it"),
    ],
};

static THEME: Record = Record {
    what: "a theme",
    keys: &[
        Key::optional("boxes", Holds::Texts, "The names of the boxes, left to right"),
        Key::optional("box", Holds::Text, "What a box is called"),
        Key::optional("prize", Holds::Text, "What one of them holds"),
    ],
};

/// A project's settings, as its `parlor.yaml` gives them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Config {
    /// Paths of phrasebooks, relative to the file. A file that changes its scene, with `house_rules` or the like, lists
    /// itself here too: the engine takes those settings from among [`Setup::phrasebooks`](crate::Setup::phrasebooks).
    pub phrasebooks: Vec<Text>,
    /// The readings that the project has settled, as names and values.
    pub readings: Vec<(String, String)>,
    /// The lints that the project allows.
    pub allow: Vec<String>,
    /// The project's own keys or column headings, each with the key that it stands for.
    pub columns: Vec<(String, String)>,
    /// A scene's name, or its path relative to the file.
    pub scene: Option<String>,
    /// The words that replace the Parlor's own.
    pub theme: Option<Theme>,
}

impl Config {
    /// What the file may be called.
    pub const FILE_NAMES: [&str; 2] = ["parlor.yaml", "parlor.yml"];

    /// Reads the file, or returns all that is wrong with it.
    pub fn load(file: &SourceFile) -> Result<Self, Vec<Diagnostic>> {
        let name = file.name.as_str().into();
        let documents = yaml::load(Some(&name), &file.text, &str::to_lowercase).map_err(|error| vec![error])?;
        let mut config = Self::default();
        let mut errors = Vec::new();
        let mut columns = Vec::new();
        for document in &documents {
            let mut loader = SettingLoader::default();
            let settings = loader.entries(Some(document), SETTINGS.what);
            if let Some(error) = loader.error {
                return Err(vec![error]);
            }
            for (key, value) in settings {
                let mut loader = SettingLoader::default();
                loader.load(key, value, &mut config, &mut columns);
                if let Some(error) = loader.error {
                    errors.push(error);
                }
            }
        }
        if documents.iter().any(House::is_in) {
            let own_name = Path::new(&file.name).file_name().unwrap_or_default().to_string_lossy();
            config.phrasebooks.push(Text { text: own_name.into(), place: documents[0].place.clone() });
        }
        // The theme decides which keys exist, wherever it stands in the file.
        let options = Options::themed(config.theme.as_ref());
        let keys = registry::keys(&options);
        for (left, right) in columns {
            if keys.key(&left.text).is_some() {
                config.columns.push((right.text, left.text));
            } else if keys.key(&right.text).is_some() {
                config.columns.push((left.text, right.text));
            } else {
                let message = format!("neither \"{}\" nor \"{}\" is a key of a puzzle", left.text, right.text);
                let help = "write the key, then your own heading: `answer: Prize location`";
                errors.push(error(message).at(&left.place).help(help));
            }
        }
        if errors.is_empty() { Ok(config) } else { Err(errors) }
    }
}

/// Loads one setting, and keeps only its first error, from which any others may follow.
#[derive(Default)]
struct SettingLoader {
    error: Option<Diagnostic>,
}

impl FieldLoader for SettingLoader {
    fn report(&mut self, place: &Place, problem: Problem) {
        let diagnostic = match problem {
            Problem::NotAMap { found, .. } => error(format!("expected `name: value`, and found {found}")),
            Problem::NotText { found } => error(format!("expected a name, and found {found}")),
            Problem::UnknownKey { record, written } => unknown_setting(record, written),
            // Settings may be repeated, and none is required, is a flag, or is free text.
            Problem::RepeatedKey(_) | Problem::MissingKey(_) | Problem::NotAFlag | Problem::Mangled(_) => return,
        };
        self.fail(diagnostic.at(place));
    }

    fn key_name(written: &str) -> Cow<'_, str> {
        let lower = written.to_lowercase().replace([' ', '-'], "_");
        match lower.as_str() {
            "phrasebook" | "reading" => Cow::Owned(lower + "s"),
            _ => Cow::Owned(lower),
        }
    }
}

impl SettingLoader {
    fn fail(&mut self, error: Diagnostic) {
        self.error.get_or_insert(error);
    }

    /// Pairs under `columns` are only gathered here, since either one of a pair may be the puzzle's key.
    fn load(&mut self, key: &Node, value: &Node, config: &mut Config, columns: &mut Vec<(Text, Text)>) {
        let Some(written) = self.string(Some(key)) else { return };
        // Phrasebooks have a version, so people write one here too.
        if written.eq_ignore_ascii_case("version") {
            return;
        }
        let Some(name) = self.known_key(key, &SETTINGS) else { return };
        match name {
            "phrasebooks" => config.phrasebooks.extend(self.texts(value.items())),
            "readings" => config.readings.extend(self.readings(value)),
            "allow" => {
                for name in self.texts(value.items()) {
                    match Lint::named(&name.text) {
                        Ok(lint) => config.allow.push(lint.name().to_owned()),
                        Err(error) => self.fail(error.at(&name.place)),
                    }
                }
            }
            "columns" => {
                for (key, headings) in self.entries(Some(value), "`columns`") {
                    for heading in self.texts(headings.items()) {
                        if let Some(key) = self.text(Some(key))
                            && self.error.is_none()
                        {
                            columns.push((key, heading));
                        }
                    }
                }
            }
            "scene" => config.scene = self.string(Some(value)),
            "theme" => {
                let theme = self.theme(value);
                if self.error.is_none() {
                    config.theme = Some(theme);
                }
            }
            _ if House::KEYS.contains(&name) => {}
            _ => unreachable!("`{name}` is declared and not loaded"),
        }
    }

    /// A map of names to values, or a list of `name=value`.
    fn readings(&mut self, node: &Node) -> Vec<(String, String)> {
        let mut readings = Vec::new();
        for item in node.items() {
            if let Some((name, value)) = item.as_str().and_then(|text| text.split_once('=')) {
                readings.push((name.trim().to_lowercase(), value.trim().to_owned()));
                continue;
            }
            for (name, value) in self.pairs(Some(item), "`readings`") {
                readings.push((name.text.to_lowercase(), value.text));
            }
        }
        readings
    }

    fn theme(&mut self, node: &Node) -> Theme {
        let defaults = Options::default();
        let mut theme = Theme { boxes: defaults.boxes, container: defaults.container, prize: "gems".into() };
        for (key, value) in self.entries(Some(node), THEME.what) {
            let Some(name) = self.text(Some(key)).and_then(|_| self.known_key(key, &THEME)) else { continue };
            match name {
                "boxes" => theme.boxes = self.box_names(value),
                "box" => theme.container = self.string(Some(value)).unwrap_or_default().to_lowercase(),
                "prize" => theme.prize = self.string(Some(value)).unwrap_or_default().to_lowercase(),
                _ => unreachable!("`{name}` is declared and not loaded"),
            }
        }
        theme
    }

    fn box_names(&mut self, node: &Node) -> Vec<String> {
        let mut names = Vec::new();
        for name in self.texts(node.items()) {
            let lower = name.text.trim().to_lowercase();
            if names.contains(&lower) {
                self.fail(error(format!("the theme names \"{lower}\" twice")).at(&name.place));
                break;
            }
            names.push(lower);
        }
        if !(2..=8).contains(&names.len()) {
            let message = format!("a theme has two to eight boxes, and this one has {}", names.len());
            let help = "list them from left to right: `boxes: [oak, iron, glass]`";
            self.fail(error(message).at(&node.place).help(help));
        }
        names
    }
}

fn error(message: String) -> Diagnostic {
    Diagnostic::error("config", message)
}

fn unknown_setting(record: &Record, written: &str) -> Diagnostic {
    let known: Vec<_> = record.keys.iter().map(|key| key.name).collect();
    let fix = match nearest(&written.to_lowercase(), known.iter().copied()) {
        _ if House::KEYS.contains(&written) => Fix::Advice("move it out of the theme, to the start of a line".into()),
        Some(near) => Fix::Replace(near.to_owned()),
        None => Fix::Advice(format!("the settings here are {}", known.join(", "))),
    };
    error(format!("there is no setting \"{written}\"")).fix(fix)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Config, Vec<Diagnostic>> {
        Config::load(&SourceFile { name: "parlor.yaml".into(), text: text.into() })
    }

    #[test]
    fn every_declared_key_is_loaded() {
        for key in SETTINGS.keys {
            assert_ne!(read(&format!("{}: x", key.name)), Ok(Config::default()), "{}", key.name);
        }
        for key in THEME.keys {
            assert_ne!(read(&format!("theme: {{{}: x}}", key.name)), read("theme: {}"), "{}", key.name);
        }
    }
}
