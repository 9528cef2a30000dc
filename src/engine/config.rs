//! `parlor.yaml`: a project's settings.

use crate::base::diagnostic::{Diagnostic, Text, nearest};
use crate::base::yaml::{self, Node, Value};
use crate::family::registry;
use crate::input::Options;
use crate::language::setup::{SourceFile, Theme};
use crate::tools::lint::Lint;

/// A project's settings, as its `parlor.yaml` gives them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Config {
    /// Paths of phrasebooks, relative to the file.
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
        let (mut config, mut errors, mut columns) = (Self::default(), Vec::new(), Vec::new());
        let documents = yaml::load(Some(&file.name.as_str().into()), &file.text, &str::to_lowercase)
            .map_err(|error| vec![error])?;
        for document in &documents {
            for (key, value) in entries(document).map_err(|error| vec![error])? {
                errors.extend(config.set(key, value, &mut columns).err());
            }
        }
        // The theme decides which keys exist, wherever it stands in the file.
        let options = Options::themed(config.theme.as_ref());
        let keys = registry::keys(&options);
        for (left, right) in columns {
            match (keys.key(&left.text).is_some(), keys.key(&right.text).is_some()) {
                (true, _) => config.columns.push((right.text, left.text)),
                (false, true) => config.columns.push((left.text, right.text)),
                (false, false) => errors.push(
                    error(format!("neither \"{}\" nor \"{}\" is a key of a puzzle", left.text, right.text))
                        .at(&left.place)
                        .help("write the key, then your own heading: `answer: Prize location`"),
                ),
            }
        }
        if errors.is_empty() { Ok(config) } else { Err(errors) }
    }

    fn set(&mut self, key: &Node, value: &Node, columns: &mut Vec<(Text, Text)>) -> Result<(), Diagnostic> {
        match scalar(key)?.text.to_lowercase().as_str() {
            "version" => {}
            "phrasebooks" | "phrasebook" => self.phrasebooks.extend(scalars(value)?),
            "readings" | "reading" => self.readings.extend(readings(value)?),
            "allow" => {
                for name in scalars(value)? {
                    self.allow.push(Lint::named(&name.text).map_err(|error| error.at(&name.place))?.name().into());
                }
            }
            "columns" => {
                for (key, headings) in entries(value)? {
                    for heading in scalars(headings)? {
                        columns.push((scalar(key)?, heading));
                    }
                }
            }
            "scene" => self.scene = Some(scalar(value)?.text),
            "theme" => self.theme = Some(theme(value)?),
            _ => return Err(unknown(key, &["phrasebooks", "readings", "allow", "columns", "scene", "theme"])),
        }
        Ok(())
    }
}

/// A map of names to values, or a list of `name=value` as on the command line.
fn readings(node: &Node) -> Result<Vec<(String, String)>, Diagnostic> {
    let mut readings = Vec::new();
    for item in node.items() {
        if let Some((name, value)) = item.as_str().and_then(|text| text.split_once('=')) {
            readings.push((name.trim().to_lowercase(), value.trim().to_owned()));
            continue;
        }
        for (name, value) in entries(item)? {
            readings.push((scalar(name)?.text.to_lowercase(), scalar(value)?.text));
        }
    }
    Ok(readings)
}

fn theme(node: &Node) -> Result<Theme, Diagnostic> {
    let defaults = Options::default();
    let mut theme = Theme { boxes: defaults.boxes, container: defaults.container, prize: "gems".into() };
    for (key, value) in entries(node)? {
        match scalar(key)?.text.to_lowercase().as_str() {
            "boxes" => theme.boxes = box_names(value)?,
            "box" => theme.container = scalar(value)?.text.to_lowercase(),
            "prize" => theme.prize = scalar(value)?.text.to_lowercase(),
            _ => return Err(unknown(key, &["boxes", "box", "prize"])),
        }
    }
    Ok(theme)
}

fn box_names(node: &Node) -> Result<Vec<String>, Diagnostic> {
    let mut names = Vec::new();
    for name in scalars(node)? {
        let lower = name.text.trim().to_lowercase();
        if names.contains(&lower) {
            return Err(error(format!("the theme names \"{lower}\" twice")).at(&name.place));
        }
        names.push(lower);
    }
    if !(2..=8).contains(&names.len()) {
        let message = format!("a theme has two to eight boxes, and this one has {}", names.len());
        return Err(error(message).at(&node.place).help("list them from left to right: `boxes: [oak, iron, glass]`"));
    }
    Ok(names)
}

fn error(message: String) -> Diagnostic {
    Diagnostic::error("config", message)
}

fn unknown(key: &Node, known: &[&str]) -> Diagnostic {
    let name = key.as_str().unwrap_or_default();
    let help = match nearest(&name.to_lowercase(), known.iter().copied()) {
        Some(near) => format!("did you mean \"{near}\"?"),
        None => format!("the settings here are {}", known.join(", ")),
    };
    error(format!("there is no setting \"{name}\"")).at(&key.place).help(help)
}

fn entries(node: &Node) -> Result<&[(Node, Node)], Diagnostic> {
    match &node.value {
        Value::Map(entries) => Ok(entries),
        Value::Null => Ok(&[]),
        _ => Err(error(format!("expected `name: value`, and found {}", node.kind())).at(&node.place)),
    }
}

fn scalar(node: &Node) -> Result<Text, Diagnostic> {
    node.text().ok_or_else(|| error(format!("expected a name, and found {}", node.kind())).at(&node.place))
}

fn scalars(node: &Node) -> Result<Vec<Text>, Diagnostic> {
    node.items().iter().map(scalar).collect()
}
