//! What `facts`, `why` and `query` share.

use parlor::diagnostic::Diagnostic;
use parlor::facts::{Inspection, Options, WORLDS_TO_QUERY, WORLDS_TO_READ};
use parlor::records::{Reason, Record};
use parlor::{Limits, Verdict};
use serde::Serialize;

use super::common::{self, EngineOptions, PuzzleInput, RuleFiles};
use super::solve::Timeout;
use super::{Failure, Status};

/// The relations that a first question needs.
pub(super) const RELATIONS: &str = "\
The main relations (docs/facts.md has more):
  world(W)              w1, w2 and on: each way that the puzzle can be
  gems(W, B)            where the gems are. Other puzzles have role(W, Who, Role), code(W, Place, Symbol) and the like
  truth(W, S, T)        whether statement S is true or false; blue_1 is the blue box's first
  true_box(W, B)        all its statements are true. Also false_box, mixed_box, and in a story true_speaker
  box(B)                each box; in a story, speaker(B)
  on_box(S, B)          who says what; in any puzzle with statements, said_by(S, B)
  text(S, Words)        a statement's words
  mentions(S, Name)     the boxes, people and unknowns that it names
  always(gems(B))       what every world has. Also never
  verdict(V)            unique, ambiguous or contradictory
  field(Name, Value)    your own columns and keys. Also puzzle_id(Id) and puzzle_number(N)";

pub(super) const MORE_WORLDS: &str = "--max-worlds lists more.";

#[derive(clap::Args)]
pub(super) struct InspectOptions {
    #[command(flatten)]
    pub rules: RuleFiles,
    /// The most worlds to name [default: 100; 10000 for a query, with --rules, or for clingo]
    #[arg(long, value_name = "N")]
    max_worlds: Option<usize>,
    #[command(flatten)]
    timeout: Timeout,
}

impl InspectOptions {
    /// `is_for_program` is whether a program takes the facts, and so has a use for many worlds.
    pub fn limits(&self, is_for_program: bool) -> Limits {
        let usual = if is_for_program || !self.rules.paths.is_empty() { WORLDS_TO_QUERY } else { WORLDS_TO_READ };
        Limits { max_worlds: self.max_worlds.unwrap_or(usual), timeout: self.timeout.duration }
    }

    pub fn inspect(
        &self,
        input: &PuzzleInput,
        engine: &EngineOptions,
        is_for_program: bool,
    ) -> Result<Inspection, Failure> {
        let project = engine.load()?;
        let options = Options::default().limits(self.limits(is_for_program)).rules(self.rules.load()?);
        let (number, record) = input.numbered_record(&project)?;
        let inspection = Inspection::of_record(&project.engine, &record, options.number(number))?;
        if self.rules.paths.is_empty() {
            common::show_account(&record.account.set_aside);
        } else {
            show_unread(&record);
        }
        Ok(inspection)
    }
}

/// Shows what was set aside, but for the user's own columns and keys, which goals and rules can read.
pub(super) fn show_unread(record: &Record) {
    let unread = record.account.set_aside.iter().filter(|aside| !matches!(aside.reason, Reason::Column | Reason::Key));
    common::show_account(&unread.cloned().collect::<Vec<_>>());
}

/// Lets the first argument be a fact, and not a file, when the puzzle is in options or on standard input.
///
/// It changes an argument of [`PuzzleInput`], so it must be flattened after that.
pub(super) struct FactFirst {
    has_statements: bool,
}

impl FactFirst {
    /// The first argument, if it is a fact and not a file. `has_fact` is whether a later argument is one.
    pub fn take(&self, input: &mut PuzzleInput, has_fact: bool) -> Result<Option<String>, Diagnostic> {
        let Some(first) = input.file.clone() else { return Ok(None) };
        let text = first.to_string_lossy();
        let looks_like_fact = text.trim_end_matches(['.', ' ']).ends_with(')') || (!has_fact && text.contains('('));
        if !first.exists() && (self.has_statements || looks_like_fact) {
            input.file = None;
            return Ok(Some(text.into()));
        }
        if self.has_statements {
            let message = format!("both {text} and statements were given");
            return Err(Diagnostic::error("usage", message).help("give the puzzle in one way"));
        }
        Ok(None)
    }
}

impl clap::FromArgMatches for FactFirst {
    fn from_arg_matches(matches: &clap::ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self { has_statements: matches.contains_id("Statements") })
    }

    fn update_from_arg_matches(&mut self, matches: &clap::ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

impl clap::Args for FactFirst {
    fn augment_args(command: clap::Command) -> clap::Command {
        // Elsewhere clap refuses a file beside statements. Here it may be a fact, so `take` makes that check.
        command.mut_arg("file", |file| file.conflicts_with(clap::builder::Resettable::Reset))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

/// The fields of a result, and then the puzzle's messages.
pub(super) fn with_diagnostics(result: &impl Serialize, inspection: &Inspection) -> impl Serialize {
    #[derive(Serialize)]
    struct Record<'a, T> {
        #[serde(flatten)]
        result: T,
        diagnostics: &'a [Diagnostic],
    }
    Record { result, diagnostics: inspection.diagnostics() }
}

/// Shows the puzzle's messages and gives the command's status.
pub(super) fn finish(inspection: &Inspection, has_succeeded: bool) -> Status {
    common::show(inspection.diagnostics());
    if has_succeeded && inspection.verdict() != Verdict::Undecided { Status::AsExpected } else { Status::PuzzleFailed }
}
