//! From a dialogue to a program: reads each line, runs the rules, and notes the lines that have two senses.

use super::parsed::ParsedDialogue;
use super::{Dialogue, MAX_STATEMENTS, facts, size};
use crate::base::diagnostic::{Diagnostic, Severity, Text};
use crate::family::{Grounded, Rivals};
use crate::language::phrasebook::reading::Parse;
use crate::logic::facts::Trace;

impl Dialogue {
    /// `chosen` gives the index of each named reading's value.
    pub fn ground(self, chosen: &[u8]) -> Result<Grounded, Vec<Diagnostic>> {
        self.ground_traced(chosen, None)
    }

    pub fn ground_traced(mut self, chosen: &[u8], trace: Option<&mut Trace>) -> Result<Grounded, Vec<Diagnostic>> {
        self.check_limits()?;
        let parsed = ParsedDialogue::read(&mut self, chosen, trace.is_some())?;
        size::check(&self, &parsed)?;
        let (program, differences) = facts::ground(&self, &parsed, trace);

        let roots = program.constraints.iter().map(|constraint| constraint.holds);
        if let Some(reason) = program.doubt(roots) {
            return Err(vec![parsed.doubt(reason, &self)]);
        }
        let rivals = differences.into_iter().map(|(line, rival, differ)| {
            let line = &parsed.lines[line];
            Rivals { differ, refusal: self.two_readings(&line.text, [&line.parses[0], &line.parses[rival]], chosen) }
        });
        let rivals = rivals.collect();
        let wordy = parsed.lines.iter().find(|line| line.parses[0].meaning.depends_on_wording());
        let diagnostics = wordy.map(|line| wording_note(&line.text));
        Ok(Grounded { program, rivals, diagnostics: diagnostics.into_iter().collect(), legend: Box::new(self) })
    }

    pub(super) fn check_limits(&self) -> Result<(), Vec<Diagnostic>> {
        let mut counts = vec![0; self.cast().len()];
        for (speaker, text) in &self.statements {
            counts[*speaker] += 1;
            if counts[*speaker] > MAX_STATEMENTS {
                let message =
                    format!("{} has more than the limit of {MAX_STATEMENTS} statements", self.speaker_name(*speaker));
                return Err(vec![Diagnostic::error("limit", message).at(&text.place)]);
            }
        }
        Ok(())
    }

    pub(super) fn two_readings(&self, text: &Text, parses: [&Parse; 2], chosen: &[u8]) -> Diagnostic {
        // `presuming` gives both its senses one description, and they disagree just where the presumption fails.
        let presumed = &parses[0].description;
        if !presumed.is_empty() && *presumed == parses[1].description && parses[0].tree.term == parses[1].tree.term {
            let refusal = Diagnostic::error("two-readings", "cannot tell what this refers to");
            return refusal.pointing(text, 0..text.text.len(), self.book.themed(presumed)).help("name what is meant");
        }
        let refusal = Diagnostic::error("two-readings", "this can be read in two ways that disagree").pointing(
            text,
            0..text.text.len(),
            "",
        );
        let terms = parses.map(|parse| parse.tree.term.show(&self.book.language, self.cast()));
        let mut noted = refusal;
        for ((parse, term), which) in parses.iter().zip(&terms).zip(["one", "the other"]) {
            // Two senses of the same words have the same paraphrase and the same term.
            let sense = if parses[0].description == parses[1].description || parse.description.is_empty() {
                format!("{}\n{term}", self.book.paraphrase(&parse.tree, &text.text, chosen))
            } else {
                self.book.themed(&parse.description)
            };
            noted = noted.note(format!("{which}: {sense}"));
        }
        noted.help("reword it, or split it into several statements")
    }
}

pub(super) fn wording_note(statement: &Text) -> Diagnostic {
    let message =
        "this puzzle speaks of its own wording, so its text must be copied exactly: a paraphrase can change the answer";
    Diagnostic::new(Severity::Note, "exact-wording", message).at(&statement.place)
}
