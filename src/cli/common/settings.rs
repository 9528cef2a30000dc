//! The options that set the engine up, and the `parlor.yaml` that holds them for a project.

use std::fs::File;
use std::io::BufRead;
use std::path::{Path, PathBuf};

use parlor::diagnostic::Diagnostic;
use parlor::records::{self, Config, Reader};
use parlor::{Engine, Setup, SourceFile};

use super::Failure;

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
    pub fn reader<'a>(&'a self, name: &str, input: impl BufRead + 'a) -> Reader<'a> {
        self.engine.reader(name, input, &self.settings.reader)
    }

    /// The files that it was made from: the settings, the phrasebooks and scenes, and all that they include.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files: Vec<PathBuf> = self.settings.setup.phrasebooks.iter().map(|file| (&file.name).into()).collect();
        files.extend(self.engine.loaded_files().map(PathBuf::from));
        if let Some(config) = &self.settings.config {
            files.push(config.clone());
        }
        files
    }
}

impl EngineOptions {
    /// The files that the options themselves name.
    pub fn named_files(&self) -> Vec<PathBuf> {
        let mut files = self.phrasebook.clone();
        if let Some(scene) = &self.scene {
            files.push(scene.into());
        }
        if let Some(config) = &self.config {
            files.push(config.clone());
        }
        files
    }

    pub fn load(&self) -> Result<Project, Failure> {
        let settings = self.settings()?;
        let engine = Engine::load(&settings.setup)?;
        super::show(&engine.warnings());
        Ok(Project { engine, settings })
    }

    /// The command line adds to the file, and wins where they differ.
    pub fn settings(&self) -> Result<Settings, Failure> {
        let path = self.config.clone().or_else(find_config);
        let file = path.as_deref().map(source_file).transpose()?;
        let config = match &file {
            Some(file) => Config::load(file)?,
            None => Config::default(),
        };
        let folder = path.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        let mut setup = Setup { theme: config.theme, read_file: Some(read_yaml), ..Setup::default() };
        for name in &config.phrasebooks {
            let listed = folder.join(&name.text);
            // The settings may list themselves, and may have come through a pipe that cannot be read again.
            setup.phrasebooks.push(match file.as_ref().filter(|_| path.as_ref() == Some(&listed)) {
                Some(file) => file.clone(),
                None => source_file(&listed).map_err(|error| error.at(&name.place))?,
            });
        }
        for path in &self.phrasebook {
            setup.phrasebooks.push(source_file(path)?);
        }
        if let Some(scene) = &self.scene {
            choose_scene(&mut setup, scene, Path::new(""))?;
        } else if let Some(scene) = &config.scene {
            choose_scene(&mut setup, scene, folder)?;
        }
        for (name, value) in config.readings.into_iter().chain(self.reading.iter().cloned()) {
            setup.readings.retain(|(earlier, _)| *earlier != name);
            setup.readings.push((name, value));
        }
        let reader = records::Options { columns: config.columns, ..records::Options::for_setup(&setup) };
        Ok(Settings { setup, reader, allow: config.allow, config: path })
    }
}

/// `scene` is a scene's name, or the path of its file from `folder`.
fn choose_scene(setup: &mut Setup, scene: &str, folder: &Path) -> Result<(), Diagnostic> {
    let is_path = scene.contains(['.', '/', '\\']);
    if !is_path {
        setup.scene = Some(scene.to_owned());
        return Ok(());
    }
    let file = source_file(&folder.join(scene))?;
    setup.scene = Some(file.name.clone());
    if !setup.phrasebooks.contains(&file) {
        setup.phrasebooks.push(file);
    }
    Ok(())
}

pub(super) fn name_and_value(argument: &str) -> Result<(String, String), String> {
    let (name, value) = argument.split_once('=').ok_or("it needs a name, then `=`, then a value")?;
    Ok((name.trim().to_lowercase(), value.trim().to_owned()))
}

/// The nearest settings file, by a relative path so that messages are the same on every machine.
fn find_config() -> Option<PathBuf> {
    let mut folder = PathBuf::new();
    for _ancestor in std::env::current_dir().ok()?.ancestors() {
        for name in Config::FILE_NAMES {
            let path = folder.join(name);
            if path.is_file() {
                return Some(path);
            }
        }
        folder.push("..");
    }
    None
}

pub(in crate::cli) fn source_file(path: &Path) -> Result<SourceFile, Diagnostic> {
    let name = path.display().to_string();
    match read_yaml(&name) {
        Ok(text) => Ok(SourceFile { name, text }),
        Err(cause) => Err(Diagnostic::error("file", format!("cannot read {name}: {cause}"))),
    }
}

fn read_yaml(path: &str) -> Result<String, String> {
    File::open(path).and_then(records::yaml_text).map_err(|error| error.to_string())
}
