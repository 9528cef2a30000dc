//! What solving a puzzle gives.

use crate::diagnostic::Diagnostic;
use crate::family::Grounded;

/// How far a search goes.
#[derive(Clone, Debug, Default)]
pub struct Limits {}

/// What solving a puzzle gave.
pub struct Outcome {}

impl Outcome {
    pub(crate) fn search(_grounded: Result<Grounded, Vec<Diagnostic>>, _family: &str, _limits: &Limits) -> Self {
        Self {}
    }
}
