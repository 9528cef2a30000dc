//! The command line's options, for a program that runs in the same process, as the Python module does.

use std::io::Write;

use clap::Parser;
use parlor::diagnostic::Diagnostic;
use parlor::{Engine, records};

use super::common::EngineOptions;
use super::{Failure, generate};

/// One command's arguments, with no command before them.
#[derive(Parser)]
#[command(no_binary_name = true)]
struct Only<T: clap::Args> {
    #[command(flatten)]
    args: T,
}

/// The engine and the options for reading that `--phrasebook`, `--reading`, `--scene`, `--config` and `parlor.yaml` give.
pub fn load(arguments: &[String]) -> Result<(Engine, records::Options), Vec<Diagnostic>> {
    let settings = parse::<EngineOptions>(arguments)?.settings().map_err(Failure::into_diagnostics)?;
    Ok((Engine::load(&settings.setup)?, settings.reader))
}

/// Runs `generate` into `out`, until that reports a broken pipe. Gives every message that the command would show.
pub fn generate(arguments: &[String], out: Box<dyn Write + Send>) -> Vec<Diagnostic> {
    let args = match parse::<generate::Args>(arguments) {
        Ok(args) => args,
        Err(errors) => return errors,
    };
    let mut messages = Vec::new();
    if let Err(failure) = generate::run_for(&args, Some(out), &mut |more| messages.extend_from_slice(more)) {
        messages.extend(failure.into_diagnostics());
    }
    messages
}

fn parse<T: clap::Args>(arguments: &[String]) -> Result<T, Vec<Diagnostic>> {
    Only::<T>::try_parse_from(arguments).map(|only| only.args).map_err(|error| {
        // The rest tells how to use the command line.
        let message = error.to_string();
        let cause = message.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        vec![Diagnostic::error("usage", cause)]
    })
}
