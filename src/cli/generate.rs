//! `parlor generate`.

mod inputs;
mod request;
mod run;

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::PossibleValuesParser;
use parlor::diagnostic::Diagnostic;
use parlor::generate::{Generator, Series, SpeakerOptions};
use parlor::report::generated::{self, Format, Writer};
use parlor::{Level, Severity};

use super::common::{self, EngineOptions, Output};
use super::solve::seconds;
use super::{Failure, Status};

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
    /// parlor, haunted, code, or a scene: knights, caskets, spies, whodunit, doors, days, race, statements
    /// [default: that of --scene, or parlor]
    #[arg(long, value_name = "NAME")]
    family: Option<String>,
    /// Keep only puzzles whose proof is this hard
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = PossibleValuesParser::new(Level::ALL.map(Level::name)))]
    difficulty: Option<String>,
    /// Keep only puzzles whose proof has at least this score: medium starts at 8, and hard at 18
    #[arg(long, value_name = "N")]
    min_score: Option<usize>,
    /// Stop after this long, with the puzzles made so far
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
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
    format: Option<FormatArg>,
    /// Write to a file, which is replaced only at the end
    #[arg(long, short, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    /// Add the proof of each answer, in English
    #[arg(long, help_heading = "Output")]
    explain: bool,
    /// Balance the set against guessing, and add a prompt, the worlds, the score and how each puzzle was made
    #[arg(long, help_heading = "Output")]
    benchmark: bool,
    /// Write one form of record for every family, with only text and numbers in it [default format: jsonl]
    #[arg(long, help_heading = "Output")]
    flat: bool,
    /// Follow each puzzle with a twin: the same logic in other words
    #[arg(long, help_heading = "Output")]
    twins: bool,

    #[command(flatten, next_help_heading = "Boxes and stories")]
    speakers: Box<SpeakerArgs>,
    #[command(flatten)]
    boxes: Box<inputs::FixedBoxes>,

    /// A maze's side, or its width and height, such as 5 or 6x4 [default: 4]
    #[arg(long, value_name = "WxH", value_parser = parse_size, help_heading = "Mazes and codes")]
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
struct SpeakerArgs {
    /// How many statements a box has, such as 2 or 1..3 [default: 1]
    #[arg(long, value_name = "N|A..B", value_parser = parse_range)]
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

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatArg {
    /// As you would type them
    Text,
    /// A list
    Yaml,
    /// A row for each puzzle
    Csv,
    /// A JSON object on a line for each puzzle
    Jsonl,
    /// The same objects in one list
    Json,
}

const EXAMPLES: &str = "\
Examples:
  parlor generate --count 5 --statements 1..2 --difficulty hard
  parlor generate --blue 'This box is empty' --avoid wordplay
  parlor generate --from examples/statements.txt --all
  parlor generate --family knights --people 5 --count 1000 --seed 7 --benchmark --output test.jsonl

Exit status: 0, all were made; 1, fewer could be found; 2, the request makes no sense or a file cannot be read.";

pub(super) fn run(args: Args) -> Result<Status, Failure> {
    run_for(&args, None, &mut common::show)
}

/// A `caller` takes the puzzles in place of standard output or a file, and sees no progress bar.
pub(super) fn run_for(
    args: &Args,
    caller: Option<Box<dyn Write + Send>>,
    show: &mut dyn FnMut(&[Diagnostic]),
) -> Result<Status, Failure> {
    if args.flat && args.format() == Format::Text {
        return Err(Diagnostic::error("usage", "text has no flat form").help("choose --format jsonl or csv").into());
    }
    let project = request::project(args)?;
    let seed = args.seed.unwrap_or_else(random_seed);
    let request = request::request(args, &project)?.seed(seed);
    let generator = Generator::new(&project.engine, request).map_err(|errors| generated::request_errors(&errors))?;
    let series = if args.speakers.all {
        Series::every_arrangement(&generator, args.count)?
    } else {
        Series::random(&generator, args.count.unwrap_or(1))
    };
    let mut series = series.excluding(inputs::excluded_logic(&args.exclude, &project)?);
    let mut input_files = project.files();
    input_files.extend(args.speakers.from.iter().chain(&args.exclude).cloned());
    let shows_progress = caller.is_none();
    let mut output = match caller {
        Some(caller) => Output::writing_to(caller),
        None => Output::open(args.output.as_deref(), &input_files)?,
    };
    if let Some(obstacle) = generator.obstacle() {
        show(&[obstacle]);
        return Ok(Status::PuzzleFailed);
    }
    show(&generator.warnings());
    if args.seed.is_none() && !args.speakers.all {
        show(&[Diagnostic::new(Severity::Note, "seed", format!("to make these again, pass --seed {seed}"))]);
    }

    let writer =
        Writer::new(&generator, args.format()).explanations(args.explain).benchmark(args.benchmark).flat(args.flat);
    run::write_series(&mut series, writer, &mut output, args.jobs, shows_progress)?;
    // A run that found nothing leaves an earlier file as it was.
    if series.found() > 0 {
        output.finish()?;
    }
    show(series.repeated_logic().as_slice());
    if let Some(shortfall) = series.shortfall() {
        show(&[generated::shortfall(&shortfall)]);
        return Ok(Status::PuzzleFailed);
    }
    Ok(Status::AsExpected)
}

impl Args {
    fn format(&self) -> Format {
        match self.format {
            Some(FormatArg::Text) => Format::Text,
            Some(FormatArg::Yaml) => Format::Yaml,
            Some(FormatArg::Csv) => Format::Csv,
            Some(FormatArg::Jsonl) => Format::Jsonl,
            Some(FormatArg::Json) => Format::Json,
            None => {
                let usual = if self.flat { Format::Jsonl } else { Format::Text };
                self.output.as_deref().and_then(Format::of_path).unwrap_or(usual)
            }
        }
    }
}

/// Short enough to type again.
fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

fn parse_range(argument: &str) -> Result<RangeInclusive<usize>, String> {
    const MAX: usize = SpeakerOptions::MAX_STATEMENTS;
    let ends = ["..=", "..", "-"].iter().find_map(|mark| argument.split_once(mark));
    let (least, most) = ends.unwrap_or((argument, argument));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most @ 1..=MAX)) if least <= most => Ok(least..=most),
        _ => Err(format!("it needs a number from 1 to {MAX}, or a range such as 1..3")),
    }
}

fn parse_size(argument: &str) -> Result<(usize, usize), String> {
    let (width, height) = argument.split_once(['x', 'X', '×']).unwrap_or((argument, argument));
    match (width.trim().parse(), height.trim().parse()) {
        (Ok(width), Ok(height)) => Ok((width, height)),
        _ => Err("it needs a number, or a width and a height such as 6x4".to_owned()),
    }
}
