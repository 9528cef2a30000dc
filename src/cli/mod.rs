//! The command line: the only layer that does I/O.

mod clues;
mod common;
pub mod embedded;
mod explain;
mod export;
mod facts;
mod generate;
mod grade;
mod inspect;
mod parse;
mod phrasebook;
mod query;
mod solve;
mod teach;
mod validate;
mod why;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use parlor::diagnostic::Diagnostic;

/// Reads logic puzzles written in English and proves what follows from them.
#[derive(Parser)]
#[command(name = "parlor", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "\
Example:
  parlor solve --blue 'This box is empty' --white 'The blue box is false' --black 'Only one box is false'

Exit status: 0, all as expected; 1, a puzzle failed; 2, the command could not do its job.";

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Explain(explain::Args),
    Validate(validate::Args),
    Generate(generate::Args),
    Grade(grade::Args),
    Teach(teach::Args),
    Parse(parse::Args),
    Phrasebook(phrasebook::Args),
    Facts(facts::Args),
    Query(query::Args),
    Why(why::Args),
    Clues(clues::Args),
    Export(export::Args),
    /// Print a script that completes parlor's commands and options in a shell
    #[command(after_help = "Example:\n  parlor completions bash > ~/.local/share/bash-completion/completions/parlor")]
    Completions {
        /// The shell to write the script for
        shell: clap_complete::Shell,
    },
}

/// How a command that did its job ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    AsExpected = 0,
    PuzzleFailed = 1,
}

/// Why a command could not do its job.
enum Failure {
    /// Messages still to be shown; none when the command has shown its own.
    Input(Vec<Diagnostic>),
    /// The result could not be written.
    Output(std::io::Error),
}

impl Failure {
    fn into_diagnostics(self) -> Vec<Diagnostic> {
        match self {
            Self::Input(diagnostics) => diagnostics,
            Self::Output(error) => vec![Diagnostic::error("output", format!("cannot write the output: {error}"))],
        }
    }
}

impl From<Vec<Diagnostic>> for Failure {
    fn from(diagnostics: Vec<Diagnostic>) -> Self {
        Self::Input(diagnostics)
    }
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Input(vec![diagnostic])
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        Self::Output(error)
    }
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    ExitCode::from(run(std::env::args_os().collect()))
}

/// Runs the command that some arguments name, of which the first is the program, and gives its exit status.
pub fn run(arguments: Vec<OsString>) -> u8 {
    let result = match Cli::parse_from(arguments).command {
        Command::Solve(args) => solve::run(args),
        Command::Validate(args) => validate::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Teach(args) => teach::run(args),
        Command::Parse(args) => parse::run(args),
        Command::Phrasebook(args) => phrasebook::run(args),
        Command::Facts(args) => facts::run(args),
        Command::Query(args) => query::run(args),
        Command::Why(args) => why::run(args),
        Command::Clues(args) => clues::run(args),
        Command::Export(args) => export::run(args),
        Command::Completions { shell } => completions(shell),
    };
    match result {
        Ok(status) => status as u8,
        Err(failure) => {
            common::show(&failure.into_diagnostics());
            2
        }
    }
}

fn completions(shell: clap_complete::Shell) -> Result<Status, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "parlor", &mut script);
    common::print(&String::from_utf8_lossy(&script))?;
    Ok(Status::AsExpected)
}
