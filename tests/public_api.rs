//! Compiles the command line as a crate of its own, where it can reach only what the library makes public.

#![cfg(feature = "cli")]

#[path = "../src/cli/mod.rs"]
mod cli;

use std::io::Write;

use parlor::diagnostic::Diagnostic;
use parlor::records::Options;

type Loaded = (parlor::Engine, Options);

/// Naming each way in makes the compiler check that all of the command line is in use.
const _: fn() -> std::process::ExitCode = cli::main;
const _: fn(&[String]) -> Result<Loaded, Vec<Diagnostic>> = cli::embedded::load;
const _: fn(&[String], Box<dyn Write + Send>) -> Vec<Diagnostic> = cli::embedded::generate;
