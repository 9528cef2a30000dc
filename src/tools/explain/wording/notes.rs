//! Remarks on how a statement is read, for the steps that they bear on.

use serde::Deserialize;

use super::{TEMPLATES, Wording};
use crate::family::speech::{Gloss, PhraseNote, Subject};
use crate::logic::program::StatementId;

/// What a step does with a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Use {
    /// It finds out the statement's truth.
    FoundTrue,
    FoundFalse,
    /// It knows the truth, and draws something from it.
    TakenTrue,
    TakenFalse,
    /// It sees that the statement has that truth in every world.
    FixedTrue,
    FixedFalse,
    /// It finds the statement false by a count.
    Miscounted,
    Other,
}

impl Use {
    pub fn found(truth: bool) -> Self {
        if truth { Self::FoundTrue } else { Self::FoundFalse }
    }

    pub fn taken(truth: bool) -> Self {
        if truth { Self::TakenTrue } else { Self::TakenFalse }
    }

    pub fn fixed(truth: bool) -> Self {
        if truth { Self::FixedTrue } else { Self::FixedFalse }
    }
}

impl Wording<'_> {
    /// How the words that people get wrong are read, where that bears on this use of the statement.
    pub fn notes(&self, statement: StatementId, used: Use) -> Vec<String> {
        let notes = self.gloss(statement).into_iter().flat_map(|gloss| gloss.notes);
        notes.filter(|note| self.is_relevant(note, statement, used)).map(|note| note.text).collect()
    }

    pub fn subject(&self, statement: StatementId) -> Subject {
        self.gloss(statement).map_or(Subject::Logic, |gloss| gloss.subject)
    }

    fn gloss(&self, statement: StatementId) -> Option<Gloss> {
        self.speech?.gloss(statement)
    }

    fn is_relevant(&self, note: &PhraseNote, statement: StatementId, used: Use) -> bool {
        if TEMPLATES.notes_on_several.contains(&note.phrase)
            && (self.is_only_statement(statement) || !self.graph.has_landmarks())
        {
            return false;
        }
        match TEMPLATES.notes.get(&note.phrase) {
            Some(uses) if note.is_built_in => uses.contains(&used),
            _ => true,
        }
    }
}
