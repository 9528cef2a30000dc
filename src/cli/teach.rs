//! `parlor teach`.

use std::collections::BTreeSet;
use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};

use parlor::authoring::{Coverage, Lesson, Teaching, teach};
use parlor::diagnostic::Diagnostic;
use parlor::records::Config;
use parlor::report::authoring as report;
use parlor::{Engine, SourceFile};

use super::common::{self, EngineOptions, Output, Project, source_file};
use super::phrasebook::add_file;
use super::solve::Format;
use super::{Failure, Status};

/// Teach a new wording, by one sentence that has it and another that means the same
#[derive(clap::Args)]
#[command(after_help = "Examples:
  parlor teach 'The blue box spins a yarn' --as 'The blue box lies' --into phrases.yaml
  parlor teach --scene knights 'Ann is a varlet' --as 'Ann is a knave'
  parlor teach --from levels.csv --into phrases.yaml")]
pub(super) struct Args {
    /// A sentence that cannot be read yet
    #[arg(required_unless_present = "from", requires = "known")]
    sentence: Option<String>,
    /// The same, in words that are already read
    #[arg(long = "as", id = "known", value_name = "SENTENCE", requires = "sentence")]
    known: Option<String>,
    /// Add the lesson to this phrasebook, which is made if need be [default: print it]
    #[arg(long, value_name = "FILE")]
    into: Option<PathBuf>,
    /// Teach the whole sentence, and look for no smaller phrase
    #[arg(long)]
    idiom: bool,
    /// Go through the unread sentences of a set, and ask what each means
    #[arg(long, value_name = "FILE", requires = "into", conflicts_with_all = ["sentence", "idiom", "format"])]
    from: Option<PathBuf>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    engine: EngineOptions,
}

pub(super) fn run(args: Args) -> Result<Status, Failure> {
    if args.into.as_deref() == Some(Path::new("-")) {
        return Err(Diagnostic::error("usage", "--into needs a file").help("leave it out to print the lesson").into());
    }
    if args.into.as_deref().is_some_and(|path| Config::FILE_NAMES.iter().any(|name| path.ends_with(name))) {
        let error = Diagnostic::error("usage", "parlor.yaml holds settings, and is no phrasebook");
        return Err(error.help("teach into another file, and list that under `phrasebooks` in parlor.yaml").into());
    }
    if let Some(set) = &args.from {
        return walk(&args, set);
    }
    let lesson = args.teach(args.sentence.as_deref().unwrap_or(""), args.known.as_deref().unwrap_or(""))?;
    match args.format {
        Format::Text => common::print(&args.text(&lesson))?,
        Format::Json => common::print_json(&lesson)?,
    }
    Ok(Status::AsExpected)
}

/// Asks about the sentence that unblocks most puzzles, and then looks at the set again, until none is left.
fn walk(args: &Args, set: &Path) -> Result<Status, Failure> {
    if set == Path::new("-") {
        return Err(
            Diagnostic::error("usage", "--from needs a file, since the answers come from standard input").into()
        );
    }
    let mut answers = io::stdin().lock().lines();
    let mut asked = BTreeSet::new();
    loop {
        let mut coverage = Coverage::default();
        let faults = add_file(set, &args.project()?, &mut coverage);
        if coverage.total() == 0 {
            return Err(if faults.is_empty() {
                vec![parlor::records::no_puzzle(&set.display().to_string())]
            } else {
                faults
            }
            .into());
        }
        let groups = coverage.groups();
        let next = groups.iter().flat_map(|group| &group.sentences).find(|sentence| !asked.contains(&sentence.text));
        if let Some(sentence) = next {
            common::print(&report::question(sentence))?;
        }
        let (Some(sentence), Some(answer)) = (next, next.and_then(|_| answers.next()).transpose()?) else {
            common::show(&faults);
            common::print(&format!("\n{} of {} read in full\n", coverage.read(), coverage.total()))?;
            return Ok(if coverage.read() == coverage.total() && faults.is_empty() {
                Status::AsExpected
            } else {
                Status::PuzzleFailed
            });
        };
        if answer.trim().is_empty() {
            asked.insert(sentence.text.clone());
            continue;
        }
        match args.teach(&sentence.text, &answer) {
            Ok(lesson) => {
                common::print(&args.text(&lesson))?;
                asked.insert(sentence.text.clone());
            }
            // The same sentence is asked about again.
            Err(Failure::Input(errors)) => common::show(&errors),
            Err(failure) => return Err(failure),
        }
    }
}

impl Args {
    fn text(&self, lesson: &Lesson) -> String {
        report::lesson(lesson, self.into.as_ref().map(|path| path.display().to_string()).as_deref())
    }

    /// The file to add to, under the name that the settings have for it if they load it too.
    fn target(&self, loaded: &[SourceFile]) -> Result<Option<SourceFile>, Diagnostic> {
        let Some(path) = &self.into else { return Ok(None) };
        if let Some(known) = loaded.iter().find(|file| same_file::is_same_file(&file.name, path).unwrap_or(false)) {
            return Ok(Some(known.clone()));
        }
        if path.exists() {
            source_file(path).map(Some)
        } else {
            Ok(Some(SourceFile { name: path.display().to_string(), text: String::new() }))
        }
    }

    /// The settings, with all that has been taught so far.
    fn project(&self) -> Result<Project, Failure> {
        let mut settings = self.engine.settings()?;
        let target = self.target(&settings.setup.phrasebooks)?;
        let is_unloaded = |file: &SourceFile| !file.text.is_empty() && !settings.setup.phrasebooks.contains(file);
        let target = target.filter(is_unloaded);
        settings.setup.phrasebooks.extend(target);
        Ok(Project { engine: Engine::load(&settings.setup)?, settings })
    }

    /// Finds the lesson, and saves it if there is a file for it.
    fn teach(&self, sentence: &str, known: &str) -> Result<Lesson, Failure> {
        let setup = self.engine.settings()?.setup;
        let mut teaching = Teaching::new(sentence, known);
        teaching.into = self.target(&setup.phrasebooks)?;
        teaching.is_idiom = self.idiom;
        let lesson = teach(&setup, &teaching)?;
        if let Some(path) = self.into.as_deref().filter(|_| lesson.is_new) {
            let has_carriage_returns = std::fs::read(path).is_ok_and(|bytes| bytes.contains(&b'\r'));
            let text = if has_carriage_returns { lesson.file.replace('\n', "\r\n") } else { lesson.file.clone() };
            let mut output = Output::open(Some(path), self.from.as_slice())?;
            output.write_all(text.as_bytes())?;
            output.finish()?;
        }
        Ok(lesson)
    }
}
