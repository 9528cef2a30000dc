//! The lints by name. They are here, below the linter, because `parlor.yaml` names them too.

use crate::base::diagnostic::{Diagnostic, Fix, nearest};
use crate::base::words::joined;

/// A kind of warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lint {
    /// The answer changes or vanishes under another reading.
    Reading,
    /// The answer rests on a statement that nothing settles.
    Unknowable,
    /// A statement or clue is not needed.
    Redundant,
    /// The puzzle repeats an earlier one.
    Duplicate,
    /// One box has far more than its share of a set's answers.
    Lopsided,
}

impl Lint {
    /// Every lint.
    pub const ALL: &[Self] = &[Self::Reading, Self::Unknowable, Self::Redundant, Self::Duplicate, Self::Lopsided];

    /// The name by which a user allows it, which is also the code of its warnings.
    pub fn name(self) -> &'static str {
        match self {
            Self::Reading => "reading",
            Self::Unknowable => "unknowable",
            Self::Redundant => "redundant",
            Self::Duplicate => "duplicate",
            Self::Lopsided => "lopsided",
        }
    }

    /// The lint with this name, in any letter case.
    pub fn named(name: &str) -> Result<Self, Diagnostic> {
        if let Some(&lint) = Self::ALL.iter().find(|lint| lint.name().eq_ignore_ascii_case(name)) {
            return Ok(lint);
        }
        let error = Diagnostic::error("unknown-lint", format!("there is no lint \"{name}\""));
        let names = Self::ALL.iter().map(|lint| lint.name());
        Err(match nearest(name, names.clone()) {
            Some(near) => error.fix(Fix::Replace(near.into())),
            None => error.help(format!("the lints are {}", joined(names.map(String::from), "and"))),
        })
    }

    pub(crate) fn warning(self, message: String) -> Diagnostic {
        Diagnostic::warning(self.name(), message)
    }
}
