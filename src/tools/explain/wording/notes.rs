//! Remarks on how a statement is read, for the steps that they bear on.

use serde::Deserialize;

use super::{TEMPLATES, Wording};
use crate::family::speech::{Gloss, PhraseNote, Subject};
use crate::logic::program::StatementId;
use crate::tools::explain::proof_graph::choices_behind;

/// The most statements that a note names as those that another speaks of.
const MAX_PICKED_OUT: usize = 3;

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
    Other,
}

impl Use {
    pub fn found(truth: bool) -> Self {
        if truth { Self::FoundTrue } else { Self::FoundFalse }
    }
}

impl Wording<'_> {
    /// How the words that people get wrong are read, where that bears on this use of the statement.
    pub fn notes(&self, statement: StatementId, used: Use) -> Vec<String> {
        let Some(Gloss { subject, notes }) = self.gloss(statement) else { return Vec::new() };
        let relevant = notes.into_iter().filter(|note| self.is_relevant(note, statement, used));
        let mut notes: Vec<_> = relevant.map(|note| note.text).collect();
        if subject == Subject::Wording {
            notes.extend(self.picked_out(statement));
        }
        notes
    }

    pub fn subject(&self, statement: StatementId) -> Subject {
        self.gloss(statement).map_or(Subject::Logic, |gloss| gloss.subject)
    }

    /// Why a statement has the same truth in every world: "and a look around bears that out".
    pub fn why_fixed(&self, subject: Subject, truth: bool) -> String {
        let reason = match subject {
            Subject::Wording => "by_wording",
            Subject::Prize => "by_prize",
            Subject::Surroundings => "by_sight",
            Subject::Logic => "by_logic",
        };
        self.say(&format!("{truth}_{reason}"), &[])
    }

    fn gloss(&self, statement: StatementId) -> Option<Gloss> {
        self.speech?.gloss(statement)
    }

    fn is_relevant(&self, note: &PhraseNote, statement: StatementId, used: Use) -> bool {
        if TEMPLATES.notes_on_several.contains(&note.phrase) && self.is_only_statement(statement) {
            return false;
        }
        match TEMPLATES.notes.get(&note.phrase) {
            Some(uses) if note.is_built_in => uses.contains(&used),
            _ => true,
        }
    }

    /// The statements that one about wording turns out to speak of, where those are few.
    fn picked_out(&self, statement: StatementId) -> Option<String> {
        let program = self.graph.program;
        let choices = choices_behind(program, &[program.statements[statement].meaning]);
        let mut picked: Vec<_> =
            choices.into_iter().map(|choice| program.statement_with_truth(choice)).collect::<Option<_>>()?;
        if !(1..=MAX_PICKED_OUT).contains(&picked.len()) {
            return None;
        }
        // "Itself" comes first.
        picked.sort_by_key(|&other| other != statement);
        let name = |other: StatementId| {
            if other == statement { self.say("itself", &[]) } else { self.legend.label_name(other.label()) }
        };
        Some(self.say("picks_out", &[("names", &self.list(picked.into_iter().map(name)))]))
    }
}
