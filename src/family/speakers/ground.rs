//! From a dialogue to a program: reads each line, runs the rules, and notes the lines that have two senses.

use super::parsed::{OTHER_READING, ParsedDialogue};
use super::{Dialogue, MAX_NUMBERED, MAX_STATEMENTS, facts, size};
use crate::base::diagnostic::{Diagnostic, Severity, Text};
use crate::family::{Grounded, Rivals};
use crate::language::phrasebook::reading::Parse;
use crate::logic::facts::Trace;

const TWO_READINGS: &str = "this can be read in two ways that disagree";

impl Dialogue {
    /// `chosen` gives the index of each named reading's value.
    pub fn ground(self, chosen: &[u8]) -> Result<Grounded, Vec<Diagnostic>> {
        self.ground_traced(chosen, None)
    }

    pub fn ground_traced(mut self, chosen: &[u8], trace: Option<&mut Trace>) -> Result<Grounded, Vec<Diagnostic>> {
        self.check_limits()?;
        let parsed = ParsedDialogue::read(&mut self, chosen, trace.is_some())
            .map_err(|errors| errors.into_iter().map(|error| self.narration.as_written(error)).collect::<Vec<_>>())?;
        size::check(&self, &parsed)?;
        let (program, differences, claims) = facts::ground(&self, &parsed, trace);

        let roots = program.constraints.iter().map(|constraint| constraint.holds);
        if let Some(reason) = program.doubt(roots.chain(claims.iter().copied())) {
            return Err(vec![parsed.doubt(reason, &self)]);
        }
        let mut rivals = Vec::new();
        for facts::Difference { line, rival, differ } in differences {
            let line = &parsed.lines[line];
            let refusal = if self.is_terse {
                Diagnostic::error("two-readings", TWO_READINGS).at(&line.text.place)
            } else {
                self.two_readings(&line.text, [&line.parses[0], &line.parses[rival]], chosen)
            };
            rivals.push(Rivals { differ, is_for_consistent: false, refusal: self.narration.as_written(refusal) });
        }
        if let Some(refusal) = self.narration.if_unnamed.clone() {
            let unnamed = program.choices.iter().next().and_then(|choice| choice.values.last());
            rivals.extend(unnamed.map(|&differ| Rivals { differ, is_for_consistent: true, refusal }));
        }
        let mut diagnostics = Vec::new();
        if let Some(line) = parsed.lines.iter().find(|line| line.parses[0].meaning.depends_on_wording()) {
            if !self.narration.retold.is_empty() {
                let error = Diagnostic::error("unreadable", "this speaks of wording, in a story that had to be retold");
                let error = error.pointing(&line.text, 0..line.text.text.len(), "retelling changes the words");
                return Err(vec![
                    self.narration.as_written(error.help("name a scene, and write the story in its words")),
                ]);
            }
            diagnostics.push(wording_note(&line.text));
        }
        let question = parsed.query.as_ref().map(|query| self.question(query, &claims, &program));
        let provisos = self.narration.provisos();
        Ok(Grounded { program, rivals, provisos, diagnostics, question, legend: Box::new(self) })
    }

    pub(super) fn check_limits(&self) -> Result<(), Vec<Diagnostic>> {
        let limit = if self.scene().is_numbered { MAX_NUMBERED } else { MAX_STATEMENTS };
        let mut counts = vec![0; self.cast().len()];
        for (speaker, text) in &self.statements {
            counts[speaker.index()] += 1;
            if counts[speaker.index()] > limit {
                let message = format!("{} has more than the limit of {limit} statements", self.speaker_name(*speaker));
                return Err(vec![Diagnostic::error("limit", message).at(&text.place)]);
            }
        }
        Ok(())
    }

    /// The refusal of a line whose two parses disagree.
    pub(super) fn two_readings(&self, text: &Text, parses: [&Parse; 2], chosen: &[u8]) -> Diagnostic {
        if parses[1].description == OTHER_READING {
            let refusal = Diagnostic::error("two-readings", "cannot tell how many this speaks of");
            return refusal.pointing(text, 0..text.text.len(), OTHER_READING).help(self.say("rule_count_help", &[]));
        }
        // A phrase that presumes something (`presuming`) has two senses with one term and one description. They disagree
        // just where the presumption fails, so the description is the cause to show.
        let presumed = &parses[0].description;
        if !presumed.is_empty() && *presumed == parses[1].description && parses[0].tree.term == parses[1].tree.term {
            let refusal = Diagnostic::error("two-readings", "cannot tell what this refers to");
            return refusal.pointing(text, 0..text.text.len(), self.book.themed(presumed)).help("name what is meant");
        }
        let mut refusal = Diagnostic::error("two-readings", TWO_READINGS).pointing(text, 0..text.text.len(), "");
        let terms = parses.map(|parse| parse.tree.term.show(&self.book.language, self.cast()));
        for ((parse, term), which) in parses.iter().zip(&terms).zip(["one", "the other"]) {
            // Two senses of the same words have one paraphrase and one term, so their descriptions are used where those
            // tell them apart.
            let sense = if parses[0].description == parses[1].description || parse.description.is_empty() {
                format!("{}\n{term}", self.book.paraphrase(&parse.tree, &text.text, chosen))
            } else {
                self.book.themed(&parse.description)
            };
            refusal = refusal.note(format!("{which}: {sense}"));
        }
        refusal.help("reword it, or split it into several statements")
    }
}

pub(super) fn wording_note(statement: &Text) -> Diagnostic {
    let message =
        "this puzzle speaks of its own wording, so its text must be copied exactly: a paraphrase can change the answer";
    Diagnostic::new(Severity::Note, "exact-wording", message).at(&statement.place)
}
