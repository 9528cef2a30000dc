//! What can be done with puzzles beyond solving them. Each tool is written once, for every family.

pub mod authoring;
pub mod clues;
mod datalog;
pub mod explain;
pub mod export;
pub mod facts;
mod fingerprint;
pub(crate) mod formula;
pub mod generate;
pub mod grade;
pub mod lint;
#[cfg(test)]
mod tests;
pub mod validate;
