//! A script whose statements can be drawn again, one by one.

use super::SpeakerProposer;
use super::script::Script;
use crate::family::generate::{Candidate, Rng, Sketch, StatementTraits};
use crate::logic::program::{SpeakerId, StatementId};

/// A draw fails if it lacks a required tag, so it gets this many tries.
const MAX_DRAWS: usize = 50;

struct SketchedScript<'a> {
    proposer: &'a SpeakerProposer,
    script: Script<'a>,
}

pub(super) fn new<'a>(proposer: &'a SpeakerProposer, rng: &mut Rng) -> Option<Box<dyn Sketch<'a> + 'a>> {
    let statements = (0..MAX_DRAWS).find_map(|_| proposer.draw_statements(&proposer.draw_shape(rng), rng))?;
    let script = proposer.draw_script(statements, proposer.draw_names(rng), rng);
    Some(Box::new(SketchedScript { proposer, script }))
}

impl<'a> SketchedScript<'a> {
    /// A statement's speaker, and its place among that speaker's.
    fn position(&self, statement: StatementId) -> (SpeakerId, usize) {
        let speakers = self.script.statements.iter().enumerate();
        let mut positions = speakers.flat_map(|(speaker, own)| (0..own.len()).map(move |place| (speaker, place)));
        let (speaker, place) = positions.nth(statement.index()).expect("a statement of this script");
        (SpeakerId::new(speaker), place)
    }

    fn draw_again(&self, statements: &[StatementId], rng: &mut Rng) -> Option<Script<'a>> {
        let mut script = self.script.clone();
        let shape = script.statements.iter().map(Vec::len).collect();
        for &statement in statements {
            let (speaker, place) = self.position(statement);
            let sentence = self.proposer.draw_sentence(speaker, &script.statements, &shape, rng)?;
            script.statements[speaker.index()][place] = sentence;
        }
        self.proposer.has_required_tags(&script.statements).then_some(script)
    }
}

impl<'a> Sketch<'a> for SketchedScript<'a> {
    fn candidate(&self) -> Candidate<'a> {
        self.proposer.candidate(self.script.clone(), self.answer())
    }

    fn answer(&self) -> Option<SpeakerId> {
        self.proposer.answer
    }

    fn traits(&self, statement: StatementId) -> &'a StatementTraits {
        let (speaker, place) = self.position(statement);
        &self.script.statements[speaker.index()][place].traits
    }

    fn is_fixed(&self, statement: StatementId) -> bool {
        let (speaker, _) = self.position(statement);
        self.proposer.fixed[speaker].is_some()
    }

    fn redrawn(&self, statements: &[StatementId], rng: &mut Rng) -> Option<Box<dyn Sketch<'a> + 'a>> {
        let script = (0..MAX_DRAWS).find_map(|_| self.draw_again(statements, rng))?;
        Some(Box::new(Self { proposer: self.proposer, script }))
    }
}
