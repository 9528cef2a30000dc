//! A user's own rules.

use std::sync::Arc;

use crate::base::diagnostic::Diagnostic;
use crate::tools::datalog::{Program, Rule};

const SUMMARY_FILE: &str = "rules/summary.lp";
const SUMMARY: &str = include_str!("../../../rules/summary.lp");

/// Datalog rules in clingo's syntax, with recursion, stratified negation, comparisons and counts. Cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules(pub(super) Arc<Program>);

impl Rules {
    /// Adds the rules of a file.
    ///
    /// Fails on a syntax error, a variable that gets no value, and negation or a count through recursion.
    pub fn with_file(mut self, name: &str, text: &str) -> Result<Self, Diagnostic> {
        Arc::make_mut(&mut self.0).add_file(name, text)?;
        Ok(self)
    }

    /// Whether it has no rule.
    pub fn is_empty(&self) -> bool {
        self.0.rules.is_empty()
    }
}

/// A program with those rules of the summary whose relations it does not define itself.
///
/// `noun` is the scene's word for a speaker. A family that has none has no summary.
pub(super) fn with_summary(program: &Program, noun: Option<&str>) -> Program {
    let mut whole = program.clone();
    let Some(noun) = noun else { return whole };
    // A theme's word may be one that no relation can have as its name, and then there is no summary.
    if whole.add_file(SUMMARY_FILE, &SUMMARY.replace("box", noun)).is_err() {
        return program.clone();
    }
    let is_replaced = |rule: &Rule| program.rules.iter().any(|own| own.head.relation == rule.head.relation);
    whole.rules.retain(|rule| !is_summary(rule) || !is_replaced(rule));
    whole
}

pub(super) fn is_summary(rule: &Rule) -> bool {
    rule.file().is_some_and(|file| **file == *SUMMARY_FILE)
}
