//! Compiles the command line as a crate of its own, where it can reach only what the library makes public.

#![cfg(feature = "cli")]

#[path = "../src/cli/mod.rs"]
mod cli;

/// Naming `main` makes the compiler check that all of the command line is in use.
const _: fn() -> std::process::ExitCode = cli::main;
