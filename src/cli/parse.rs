//! `parlor parse`.

use parlor::{authoring, report};

use super::common::{self, EngineOptions};
use super::solve::Format;
use super::{Failure, Status};

/// Show how a sentence is read: its phrases, its meaning and a paraphrase
#[derive(clap::Args)]
#[command(after_help = "Examples:
  parlor parse 'A box next to this box is empty'
  parlor parse --scene knights 'Zoe could say that I am a knave'
  parlor parse --scene code 'One digit is right but in the wrong place'")]
pub(super) struct Args {
    /// A statement, a sentence of a story, or a clue to a code
    #[arg(required = true)]
    sentence: Vec<String>,
    /// The speakers, for a scene whose stories name their own [default: the names in the sentence]
    #[arg(long, value_name = "NAME,…", value_delimiter = ',')]
    cast: Vec<String>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    engine: EngineOptions,
}

pub(super) fn run(args: Args) -> Result<Status, Failure> {
    let cast: Vec<_> = args.cast.iter().map(|name| name.trim().to_owned()).collect();
    let parsed = authoring::parse(&args.engine.load()?.engine, &args.sentence.join(" "), &cast);
    match args.format {
        Format::Text => common::print(&report::authoring::parsed(&parsed))?,
        Format::Json => common::print_json(&parsed)?,
    }
    if parsed.ok { Ok(Status::AsExpected) } else { Err(parsed.diagnostics.into()) }
}
