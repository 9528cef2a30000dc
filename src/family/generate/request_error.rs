//! Why a request for puzzles makes no sense.

use std::fmt;
use std::ops::RangeInclusive;

use crate::base::diagnostic::Diagnostic;

/// Why a request for puzzles makes no sense.
///
/// An `option` is the name of a field of the family's options, which each front end can call by its own name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RequestError {
    /// A number is too small or too large.
    OutOfRange {
        /// The option that gave it.
        option: &'static str,
        /// What it may be.
        allowed: RangeInclusive<usize>,
        /// The family or scene whose limits those are.
        family: String,
    },
    /// An option means nothing here.
    DoesNotApply {
        /// The option.
        option: &'static str,
        /// The family or scene that has no use for it.
        family: String,
    },
    /// The request can be met only with an option that is off.
    NeedsOption {
        /// The option.
        option: &'static str,
        /// What cannot be done without it, as a clause.
        problem: String,
    },
    /// A fault whose message names no option, such as a statement that cannot be read.
    Other(Box<Diagnostic>),
}

impl RequestError {
    /// The error as a diagnostic, in which `option_name` gives the front end's name for an option.
    pub fn diagnostic(&self, option_name: impl Fn(&str) -> String) -> Diagnostic {
        let message = match self {
            Self::OutOfRange { option, allowed, family } => {
                format!("{} is {} to {} for {family}", option_name(option), allowed.start(), allowed.end())
            }
            Self::DoesNotApply { option, family } => format!("{} does not apply to {family}", option_name(option)),
            Self::NeedsOption { option, problem } => format!("{problem} without {}", option_name(option)),
            Self::Other(diagnostic) => return (**diagnostic).clone(),
        };
        Diagnostic::error("usage", message)
    }
}

impl From<Diagnostic> for RequestError {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Other(Box::new(diagnostic))
    }
}

impl fmt::Display for RequestError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.diagnostic(|option| format!("`{option}`")).message)
    }
}

impl std::error::Error for RequestError {}
