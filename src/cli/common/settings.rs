//! The options that set the engine up, and the `parlor.yaml` that holds them for a project.

use std::fs::File;
use std::path::{Path, PathBuf};

use crate::base::diagnostic::Diagnostic;
use crate::cli::Failure;
use crate::engine::Engine;
use crate::engine::records::{self, Config};
use crate::language::setup::{Setup, SourceFile};

#[derive(clap::Args)]
#[command(next_help_heading = "English and settings")]
pub(in crate::cli) struct EngineOptions {
    /// Add the phrases in a file to the built-in ones (repeatable)
    #[arg(long, value_name = "FILE")]
    phrasebook: Vec<PathBuf>,
    /// Read a wording another way, such as a-box=every (repeatable)
    #[arg(long, value_name = "NAME=VALUE", value_parser = name_and_value)]
    reading: Vec<(String, String)>,
    /// Read stories with this scene, such as knights or caskets
    #[arg(long, value_name = "NAME|FILE")]
    scene: Option<String>,
    /// Take settings from this file [default: parlor.yaml in or above the working directory]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

/// What the options and `parlor.yaml` come to, before any phrasebook is parsed.
pub(in crate::cli) struct Settings {
    pub setup: Setup,
    pub reader: records::Options,
    /// The lints that the project allows.
    pub allow: Vec<String>,
    /// The file that they came from.
    config: Option<PathBuf>,
}

/// An engine, with the settings that it was made from.
pub(in crate::cli) struct Project {
    pub engine: Engine,
    pub settings: Settings,
}

impl Project {
    /// The files that it was made from: the settings, the phrasebooks and scenes, and all that they include.
    pub fn files(&self) -> Vec<PathBuf> {
        let named = self.settings.setup.phrasebooks.iter().map(|file| file.name.as_str());
        let loaded = self.engine.phrasebooks.paths.iter().map(|path| &**path);
        named.chain(loaded).map(PathBuf::from).chain(self.settings.config.clone()).collect()
    }
}

impl EngineOptions {
    /// The files that the options themselves name.
    pub fn named_files(&self) -> Vec<PathBuf> {
        let scene = self.scene.as_ref().map(PathBuf::from);
        self.phrasebook.iter().cloned().chain(scene).chain(self.config.clone()).collect()
    }

    pub fn load(&self) -> Result<Project, Failure> {
        let settings = self.settings()?;
        Ok(Project { engine: Engine::load(&settings.setup)?, settings })
    }

    /// The command line adds to the file, and wins where they differ.
    pub fn settings(&self) -> Result<Settings, Failure> {
        let path = self.config.clone().or_else(find_config);
        let config = match &path {
            Some(path) => source_file(path).map_err(|error| vec![error]).and_then(|file| Config::load(&file))?,
            None => Config::default(),
        };
        let folder = path.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        let mut setup = Setup { theme: config.theme, read_file: Some(read_included), ..Setup::default() };
        for name in &config.phrasebooks {
            setup.phrasebooks.push(source_file(&folder.join(&name.text)).map_err(|error| error.at(&name.place))?);
        }
        for path in &self.phrasebook {
            setup.phrasebooks.push(source_file(path)?);
        }
        let scene = self.scene.as_ref().map(|scene| (scene, Path::new("")));
        if let Some((scene, folder)) = scene.or(config.scene.as_ref().map(|scene| (scene, folder))) {
            setup.scene = Some(scene.clone());
            if scene.contains(['.', '/', '\\']) {
                let file = source_file(&folder.join(scene))?;
                setup.scene = Some(file.name.clone());
                if !setup.phrasebooks.contains(&file) {
                    setup.phrasebooks.push(file);
                }
            }
        }
        for (name, value) in config.readings.into_iter().chain(self.reading.iter().cloned()) {
            setup.readings.retain(|(earlier, _)| *earlier != name);
            setup.readings.push((name, value));
        }
        let reader = records::Options { columns: config.columns, ..records::Options::for_setup(&setup) };
        Ok(Settings { setup, reader, allow: config.allow, config: path })
    }
}

pub(super) fn name_and_value(argument: &str) -> Result<(String, String), String> {
    let (name, value) = argument.split_once('=').ok_or("it needs a name, then `=`, then a value")?;
    Ok((name.trim().to_lowercase(), value.trim().to_owned()))
}

/// The nearest settings file, by a relative path so that messages are the same on every machine.
fn find_config() -> Option<PathBuf> {
    let depth = std::env::current_dir().ok()?.ancestors().count();
    let folders = (0..depth).map(|levels| std::iter::repeat_n("..", levels).collect::<PathBuf>());
    folders.flat_map(|folder| Config::FILE_NAMES.map(|name| folder.join(name))).find(|path| path.is_file())
}

fn source_file(path: &Path) -> Result<SourceFile, Diagnostic> {
    let name = path.display().to_string();
    match read_included(&name) {
        Ok(text) => Ok(SourceFile { name, text }),
        Err(cause) => Err(Diagnostic::error("file", format!("cannot read {name}: {cause}"))),
    }
}

fn read_included(path: &str) -> Result<String, String> {
    File::open(path).and_then(records::yaml_text).map_err(|error| error.to_string())
}
