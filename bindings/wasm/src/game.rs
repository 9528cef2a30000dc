//! The user's phrases and settings, loaded.

use std::cell::OnceCell;

use parlor::authoring::{self, Completer, Teaching};
use parlor::diagnostic::Diagnostic;
use parlor::lint::Lint;
use parlor::records::{Config, Options};
use parlor::{Engine, Setup, SourceFile};
use serde::Serialize;

use super::Reply;
use super::message::{Message, messages};

const SETTINGS_FILE: &str = "parlor.yaml";
const PARLOR: &str = "parlor";
/// Leaving out one faulty entry may show a fault in another, and each try loads the phrasebook.
const MAX_TRIES: usize = 4;
const MAX_PHRASES_LISTED: usize = 60;

pub(super) struct Game {
    phrases: String,
    settings: String,
    /// It has only those of the phrases that load.
    setup: Setup,
    pub engine: Engine,
    pub reader: Options,
    /// The lints that the settings allow.
    pub allowed: Vec<Lint>,
    phrase_faults: Vec<Diagnostic>,
    setting_faults: Vec<Diagnostic>,
    completer: OnceCell<Completer>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct About {
    boxes: Vec<String>,
    /// What a box is called.
    container: String,
    readings: Vec<Reading>,
    phrase_faults: Vec<Message>,
    /// Whether some of the phrases are not in use.
    drops_phrases: bool,
    setting_faults: Vec<Message>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Reading {
    name: String,
    /// The first is the default.
    values: Vec<String>,
    about: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Phrase {
    kind: String,
    pattern: String,
    example: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Lesson {
    /// None if the sentence meant that already.
    summary: Option<String>,
    /// The editor's text, with the lesson in it.
    phrases: String,
    /// Other sentences that now read, each with its meaning.
    samples: Vec<(String, String)>,
}

impl Game {
    pub fn new(phrases: String, settings: String) -> Self {
        let (mut setup, config, mut setting_faults) = match settings_of(&settings) {
            Ok((setup, config)) => (setup, config, Vec::new()),
            Err(faults) => (Setup::default(), Config::default(), faults),
        };
        let own_files = setup.phrasebooks.clone();
        let mut lines: Vec<_> = phrases.lines().collect();
        let mut phrase_faults = Vec::new();
        let mut tries = 0;
        let engine = loop {
            setup.phrasebooks = [own_files.clone(), files_of(&lines)].concat();
            let faults = match Engine::load(&setup) {
                Ok(engine) => break engine,
                Err(faults) => faults,
            };
            let (of_phrases, of_settings): (Vec<_>, _) = faults.into_iter().partition(is_in_phrases);
            if of_phrases.is_empty() {
                setting_faults.extend(of_settings);
                setup = Setup::default();
                break Engine::load(&setup).expect("the built-in phrases load");
            }
            tries += 1;
            if tries == MAX_TRIES {
                lines.clear();
            }
            of_phrases.iter().for_each(|fault| leave_out(&mut lines, fault.place.line as usize));
            phrase_faults.extend(of_phrases);
            phrase_faults.dedup();
        };
        let allowed = config.allow.iter().filter_map(|name| Lint::named(name).ok()).collect();
        let reader = Options { columns: config.columns, ..Options::for_setup(&setup) };
        Self {
            phrases,
            settings,
            setup,
            engine,
            reader,
            allowed,
            phrase_faults,
            setting_faults,
            completer: OnceCell::new(),
        }
    }

    pub fn is_from(&self, phrases: &str, settings: &str) -> bool {
        self.phrases == phrases && self.settings == settings
    }

    pub fn check_settings(&self) -> Reply<()> {
        if self.setting_faults.is_empty() {
            return Ok(());
        }
        Err(vec![
            Diagnostic::error("settings", "the game's settings have an error").help("mend it in Design, under Game"),
        ])
    }

    pub fn completer(&self) -> &Completer {
        self.completer.get_or_init(|| Completer::new(&self.engine))
    }

    pub fn about(&self) -> About {
        let mut phrase_faults = self.phrase_faults.clone();
        // Phrases that load may still not read their own examples.
        if self.setup.phrasebooks.iter().any(|file| file.name != SETTINGS_FILE) {
            phrase_faults.extend(authoring::check(&self.setup).diagnostics.into_iter().filter(is_in_phrases));
        }
        let reading = |reading: authoring::NamedReading| Reading {
            name: reading.name,
            values: reading.values,
            about: reading.about,
        };
        About {
            boxes: self.engine.boxes().to_vec(),
            container: self.reader.container.clone(),
            readings: authoring::readings(&self.engine).into_iter().map(reading).collect(),
            phrase_faults: messages(&phrase_faults),
            drops_phrases: !self.phrase_faults.is_empty(),
            setting_faults: messages(&self.setting_faults),
        }
    }

    pub fn words(&self, search: &str, scene: &str) -> Reply<Vec<Phrase>> {
        let of_scene = if scene == PARLOR { None } else { Some(Engine::load(&self.for_scene(scene))?) };
        let listed =
            authoring::list(of_scene.as_ref().unwrap_or(&self.engine), &[], None).map_err(|error| vec![error])?;
        let search = search.trim().to_lowercase();
        let fits = |phrase: &authoring::ListedPhrase| {
            phrase.kind == search || phrase.id.contains(&search) || phrase.pattern.contains(&search)
        };
        let phrase = |mut phrase: authoring::ListedPhrase| Phrase {
            kind: phrase.kind,
            pattern: phrase.pattern,
            example: phrase.examples.drain(..).next(),
        };
        let mut fitting: Vec<_> = listed.into_iter().filter(fits).collect();
        // With nothing to look for, one phrase stands for each kind.
        fitting.dedup_by(|next, first| search.is_empty() && next.kind == first.kind);
        Ok(fitting.into_iter().take(MAX_PHRASES_LISTED).map(phrase).collect())
    }

    /// The lesson goes at the end of the editor's last file if that is for the same scene, and else in a new one.
    pub fn teach(&self, sentence: String, known: String, scene: &str) -> Reply<Lesson> {
        let setup = self.for_scene(scene);
        let mut teaching = Teaching::new(sentence, known);
        let lines: Vec<_> = self.phrases.lines().collect();
        let start = lines.iter().rposition(|line| is_separator(line)).map_or(0, |separator| separator + 1);
        let named = lines[start..].iter().find_map(|line| line.strip_prefix("for:")).map_or(PARLOR, str::trim);
        let has_last_file = lines[start..].iter().any(|line| is_content(line));
        if has_last_file && named == scene && self.phrase_faults.is_empty() {
            teaching.into = setup.phrasebooks.last().cloned();
        }
        let lesson = authoring::teach(&setup, &teaching)?;
        let phrases = if !lesson.is_new {
            self.phrases.clone()
        } else if teaching.into.is_some() {
            lines[..start].iter().map(|line| format!("{line}\n")).collect::<String>() + &lesson.file[start..]
        } else if has_last_file {
            format!("{}\n---\n{}", self.phrases.trim_end(), lesson.file)
        } else {
            format!("{}\n{}", self.phrases.trim_end(), lesson.file).trim_start().to_owned()
        };
        let samples = lesson.samples.into_iter().map(|sample| (sample.sentence, sample.paraphrase)).collect();
        Ok(Lesson { summary: lesson.is_new.then_some(lesson.summary), phrases, samples })
    }

    /// A file that names no scene stays the Parlor's, since the engine would take it to be for the chosen one.
    fn for_scene(&self, scene: &str) -> Setup {
        let mut setup = self.setup.clone();
        if !scene.is_empty() && scene != PARLOR {
            let names_scene = |line: &str| line.starts_with("for:") || line.starts_with("scene:");
            setup.phrasebooks.retain(|file| file.name != SETTINGS_FILE && file.text.lines().any(names_scene));
            setup.scene = Some(scene.to_owned());
        }
        setup
    }
}

fn settings_of(text: &str) -> Reply<(Setup, Config)> {
    if text.trim().is_empty() {
        return Ok(Default::default());
    }
    let file = SourceFile { name: SETTINGS_FILE.into(), text: text.into() };
    let config = Config::load(&file)?;
    if let Some(other) = config.phrasebooks.iter().find(|path| path.text != SETTINGS_FILE) {
        let error = Diagnostic::error("config", "the page cannot open other files").at(&other.place);
        return Err(vec![error.help("paste the phrases under Phrases")]);
    }
    let setup = Setup {
        phrasebooks: config.phrasebooks.iter().map(|_| file.clone()).collect(),
        scene: config.scene.clone(),
        readings: config.readings.clone(),
        theme: config.theme.clone(),
        read_file: None,
    };
    Ok((setup, config))
}

fn is_in_phrases(fault: &Diagnostic) -> bool {
    fault.place.file.as_deref().is_some_and(|file| file.starts_with("phrases") && !file.contains('/'))
}

/// Blanks the entry of a list that has a line, from 1. If no entry has it, it blanks that line's whole file.
fn leave_out(lines: &mut [&str], line: usize) {
    let Some(at) = line.min(lines.len()).checked_sub(1) else { return };
    let indent = |line: &str| line.len() - line.trim_start().len();
    let is_top = |line: &&str| is_content(line) && indent(line) == 0 && !line.starts_with("- ");
    let block = lines[..=at].iter().rposition(is_top).map_or(0, |top| top + 1);
    let margin = lines[block..at + 1].iter().find(|line| is_content(line)).map(|first| indent(first));
    let starts_entry =
        |line: &&str| Some(indent(line)) == margin && line.trim_start().starts_with('-') && !is_separator(line);
    let (start, end) = match lines[..=at].iter().rposition(starts_entry).filter(|&start| start >= block) {
        Some(start) => (start, lines[at + 1..].iter().position(|line| starts_entry(line) || is_top(line))),
        None => {
            let start = lines[..=at].iter().rposition(|line| is_separator(line)).map_or(0, |separator| separator + 1);
            (start, lines[at + 1..].iter().position(|line| is_separator(line)))
        }
    };
    let end = end.map_or(lines.len(), |after| at + 1 + after);
    lines[start..end].fill("");
}

fn is_separator(line: &str) -> bool {
    line.trim_end() == "---"
}

fn is_content(line: &str) -> bool {
    !line.trim().is_empty() && !line.trim_start().starts_with('#')
}

/// The editor holds several files, parted by `---`. Each is padded so that its lines keep their numbers.
fn files_of(lines: &[&str]) -> Vec<SourceFile> {
    let mut files = Vec::new();
    let mut lines_before = 0;
    for part in lines.split(|line| is_separator(line)) {
        if part.iter().any(|line| is_content(line)) {
            let name =
                if files.is_empty() { "phrases.yaml".into() } else { format!("phrases-{}.yaml", files.len() + 1) };
            files.push(SourceFile { name, text: "\n".repeat(lines_before) + &part.join("\n") + "\n" });
        }
        lines_before += part.len() + 1;
    }
    files
}
