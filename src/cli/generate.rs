//! `parlor generate`.

mod formats;
mod inputs;
mod run;

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;

use self::formats::{Format, Writer};
use self::run::Run;
use super::common::{self, EngineOptions, Output, Project};
use super::{Failure, Status};
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::engine::Engine;
use crate::language::phrasebooks::{CODE, PARLOR};
use crate::tools::explain::Level;
use crate::tools::generate::{Extras, Generator, HAUNTED, Request, Source};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
/// The most statements that a box can have.
const MAX_STATEMENTS: usize = 16;
/// The most arrangements that `--all` goes through.
const MAX_ARRANGEMENTS: u64 = 100_000_000;

/// Make new puzzles, each with exactly one answer
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// How many puzzles to make [default: 1; with --all, every one]
    #[arg(long, short = 'n', value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// The same seed gives the same puzzles [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// parlor, haunted, code, or a scene such as knights [default: that of --scene, or parlor]
    #[arg(long, value_name = "NAME")]
    family: Option<String>,
    /// Keep only puzzles whose proof is this hard
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = PossibleValuesParser::new(LEVELS.map(Level::name)))]
    difficulty: Option<String>,
    /// Keep out the logic of the puzzles in a file (repeatable)
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
    /// Keep only puzzles with one world, so that every statement's truth is settled
    #[arg(long)]
    unique_world: bool,
    /// How many puzzles to make at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    /// How to write the puzzles [default: by the name of --output, or text]
    #[arg(long, value_enum, help_heading = "Output")]
    format: Option<Format>,
    /// Write to a file, which is replaced only at the end
    #[arg(long, short, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    /// Add the proof of each answer, in English
    #[arg(long, help_heading = "Output")]
    explain: bool,
    /// Add a question that stands alone, the worlds, the tags and the generator's version
    #[arg(long, help_heading = "Output")]
    benchmark: bool,
    /// Follow each puzzle with a twin: the same logic in other words
    #[arg(long, help_heading = "Output")]
    twins: bool,

    #[command(flatten, next_help_heading = "Boxes and stories")]
    speakers: Box<SpeakerOptions>,
    #[command(flatten)]
    boxes: Box<inputs::FixedBoxes>,

    /// A maze's side, or its width and height, such as 5 or 6x4 [default: 4]
    #[arg(long, value_name = "WxH", value_parser = size, help_heading = "Mazes and codes")]
    size: Option<(usize, usize)>,
    /// How many mirrors a maze has [default: about two cells in five]
    #[arg(long, value_name = "N", help_heading = "Mazes and codes")]
    mirrors: Option<usize>,
    /// How many places a code has [default: 3]
    #[arg(long, value_name = "N", help_heading = "Mazes and codes")]
    places: Option<usize>,
    /// A code's symbols, such as ABCDEF, 1-6 or red,green,blue; or how many [default: the digits]
    #[arg(long, value_name = "SYMBOLS", help_heading = "Mazes and codes")]
    symbols: Option<String>,
    /// Let a code use a symbol twice
    #[arg(long, help_heading = "Mazes and codes")]
    repeats: bool,

    #[command(flatten)]
    engine: EngineOptions,
}

#[derive(clap::Args, Default, PartialEq)]
struct SpeakerOptions {
    /// How many statements a box has, such as 2 or 1..3 [default: 1]
    #[arg(long, value_name = "N|A..B", value_parser = range)]
    statements: Option<RangeInclusive<usize>>,
    /// The box that holds the gems [default: each as often]
    #[arg(long, value_name = "BOX")]
    answer: Option<String>,
    /// Give each puzzle a statement with this tag: wordplay, counting, position, conditional, compound, or your own
    #[arg(long = "use", value_name = "TAG", value_delimiter = ',')]
    used: Vec<String>,
    /// Draw no statement with this tag
    #[arg(long = "avoid", value_name = "TAG", value_delimiter = ',')]
    avoided: Vec<String>,
    /// Draw from your own statements, one a line, or from a .yaml phrasebook alone
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// List every valid puzzle of --from, or of the phrases of --phrasebook, in order
    #[arg(long)]
    all: bool,
    /// Keep only answers that survive each other reading and rest on nothing unknowable [default, except with --all]
    #[arg(long, conflicts_with = "fragile")]
    robust: bool,
    /// Keep the other puzzles too
    #[arg(long)]
    fragile: bool,
    /// How many people a story has [default: 3]
    #[arg(long, value_name = "N")]
    people: Option<usize>,
}

const EXAMPLES: &str = "\
Examples:
  parlor generate --count 5 --statements 1..2 --difficulty hard
  parlor generate --blue 'This box is empty' --avoid wordplay
  parlor generate --from examples/statements.txt --all
  parlor generate --family knights --people 5 --count 1000 --seed 7 --benchmark --output test.jsonl

Exit status: 0, all were made; 1, fewer could be found; 2, the request makes no sense or a file cannot be read.";

pub(super) fn run(args: Args) -> Result<Status, Failure> {
    let project = args.project()?;
    let request = args.request(&project)?;
    let (seed, is_listed) = (request.seed, !matches!(request.source, Source::Phrasebook));
    let is_parlor = request.family == crate::language::phrasebooks::PARLOR;
    let generator = Generator::new(&project.engine, request)?;
    if args.speakers.all && generator.arrangements().is_none_or(|count| count > MAX_ARRANGEMENTS) {
        let message = format!("these statements have more than the limit of {MAX_ARRANGEMENTS} arrangements");
        return Err(Diagnostic::error("limit", message).help("use fewer, or draw some with --count alone").into());
    }
    let excluded = inputs::logic_in(&args.exclude, &project)?;
    let mut inputs = project.files();
    inputs.extend(args.speakers.from.iter().chain(&args.exclude).cloned());
    let mut output = Output::open(args.output.as_deref(), &inputs)?;
    if let Some(obstacle) = generator.obstacle() {
        common::show(&[obstacle]);
        return Ok(Status::PuzzleFailed);
    }
    common::show(&generator.warnings());
    let format = args.format.or_else(|| Format::of_name(args.output.as_deref()?)).unwrap_or(Format::Text);
    if args.seed.is_none() && !args.speakers.all {
        common::show(&[Diagnostic::new(Severity::Note, "seed", format!("to make these again, pass --seed {seed}"))]);
    }
    let writer = Writer {
        generator: &generator,
        format,
        extras: Extras { benchmark: args.benchmark, explanation: args.explain },
        twins: args.twins,
    };
    let count = args.count.or((!args.speakers.all).then_some(1));
    let logically_distinct = match (is_listed, is_parlor) {
        (true, _) => 0,
        (false, true) => run::LOGICALLY_DISTINCT_BOXES,
        (false, false) => u64::MAX,
    };
    let mut run = Run::new(&writer, &mut output, count, excluded, logically_distinct, args.jobs);
    let shortfall = if args.speakers.all { run.list()? } else { run.sample()? };
    // A run that found nothing leaves an earlier file as it was.
    if run.finish() > 0 {
        output.finish()?;
    }
    common::show(shortfall.as_slice());
    Ok(if shortfall.is_some() { Status::PuzzleFailed } else { Status::AsExpected })
}

impl Args {
    fn project(&self) -> Result<Project, Failure> {
        let mut settings = self.engine.settings()?;
        // Phrases that name no scene are for the one being generated.
        if let Some(scene) = self.family().filter(|family| ![HAUNTED, CODE].contains(&family.as_str())) {
            settings.setup.scene = Some(scene);
        }
        if let Some(path) = self.speakers.from.as_deref().filter(|path| inputs::is_phrasebook(path)) {
            settings.setup.phrasebooks.push(inputs::source_file(path)?);
        }
        match Engine::load(&settings.setup) {
            Ok(engine) => Ok(Project { engine, settings }),
            Err(mut faults) => {
                for fault in faults.iter_mut().filter(|fault| fault.code == "scene" && self.family.is_some()) {
                    fault.notes.push(format!("--family may also be {HAUNTED}"));
                }
                Err(faults.into())
            }
        }
    }

    fn family(&self) -> Option<String> {
        self.family.as_ref().map(|family| family.trim().to_lowercase())
    }

    fn request(&self, project: &Project) -> Result<Request, Failure> {
        let family = self.family().unwrap_or_else(|| project.engine.phrasebooks.chosen.clone());
        let (options, usual) = (&*self.speakers, Request::default());
        let misplaced = [
            (self.size.is_some() || self.mirrors.is_some(), family == HAUNTED, "--size and --mirrors are for haunted"),
            (
                self.places.is_some() || self.symbols.is_some() || self.repeats,
                family == CODE,
                "--places, --symbols and --repeats are for code",
            ),
            (self.boxes.is_given(), family == PARLOR, "fixed boxes are for parlor"),
            (
                *options != SpeakerOptions::default(),
                family != HAUNTED && family != CODE,
                "the options for boxes and stories are for parlor and scenes",
            ),
        ];
        if let Some((.., message)) = misplaced.iter().find(|(is_given, applies, _)| *is_given && !applies) {
            let error = Diagnostic::error("usage", format!("{message}, and the family is {family}"));
            return Err(error.help("choose the family with --family").into());
        }
        if let Some(tag) = options.used.iter().find(|tag| options.avoided.contains(tag)) {
            return Err(Diagnostic::error("usage", format!("the tag `{tag}` is both used and avoided")).into());
        }
        let source = match &options.from {
            Some(path) if inputs::is_phrasebook(path) => Source::OwnPhrases,
            Some(path) => Source::List(inputs::statements_in(path, project)?),
            None if options.all && project.settings.setup.phrasebooks.is_empty() => {
                let help = "give a list of statements or a small phrasebook with --from";
                let error = Diagnostic::error("usage", "the built-in phrasebook has too many puzzles for --all");
                return Err(error.help(help).into());
            }
            None if options.all => Source::OwnPhrases,
            None => Source::Phrasebook,
        };
        Ok(Request {
            seed: self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000),
            statements: options.statements.clone().unwrap_or(usual.statements),
            fixed: self.boxes.read(project)?,
            answer: options.answer.clone(),
            used: options.used.clone(),
            avoided: options.avoided.clone(),
            robust: options.robust || !options.fragile && !options.all,
            unique_world: self.unique_world,
            difficulty: LEVELS
                .into_iter()
                .find(|level| self.difficulty.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(level.name()))),
            twins: self.twins,
            people: options.people,
            size: self.size.unwrap_or(usual.size),
            mirrors: self.mirrors,
            places: self.places.unwrap_or(usual.places),
            symbols: self.symbols.clone(),
            repeats: self.repeats,
            family,
            source,
        })
    }
}

fn range(argument: &str) -> Result<RangeInclusive<usize>, String> {
    let ends = ["..=", "..", "-"].iter().find_map(|mark| argument.split_once(mark)).unwrap_or((argument, argument));
    match (ends.0.trim().parse(), ends.1.trim().parse()) {
        (Ok(least), Ok(most @ 1..=MAX_STATEMENTS)) if least <= most => Ok(least..=most),
        _ => Err(format!("it needs a number from 1 to {MAX_STATEMENTS}, or a range such as 1..3")),
    }
}

fn size(argument: &str) -> Result<(usize, usize), String> {
    let (width, height) = argument.split_once(['x', 'X', '×']).unwrap_or((argument, argument));
    let sides = width.trim().parse().ok().zip(height.trim().parse().ok());
    sides.ok_or_else(|| "it needs a number, or a width and a height such as 6x4".to_owned())
}
