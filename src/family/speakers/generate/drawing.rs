//! Draws the parts of a script at random.

use super::SpeakerProposer;
use super::script::Script;
use super::sentences::Sentence;
use crate::base::id::IdVec;
use crate::family::generate::Rng;
use crate::logic::program::SpeakerId;

/// How many sentences are tried for one statement.
const MAX_SENTENCES_TRIED: usize = 40;

/// How many statements each speaker makes.
pub(super) type Shape = IdVec<SpeakerId, usize>;
/// The statements of each speaker.
pub(super) type Statements<'a> = Vec<Vec<&'a Sentence>>;

impl SpeakerProposer {
    /// What one puzzle calls the cast.
    pub(super) fn draw_names(&self, rng: &mut Rng) -> Vec<String> {
        // The user's statements speak of the cast by name, so those names stay.
        if !self.may_rename_cast() || self.pool.is_list() {
            return self.cast().to_vec();
        }
        let mut names = self.frame.cast.clone();
        rng.shuffle(&mut names);
        names.truncate(self.cast().len());
        names
    }

    pub(super) fn draw_shape(&self, rng: &mut Rng) -> Shape {
        let (least, most) = self.options.statements.clone().into_inner();
        let mut shape = Shape::default();
        for fixed in &self.fixed {
            shape.push(match fixed {
                Some(sentences) => sentences.len(),
                None => least + rng.below(most - least + 1),
            });
        }
        shape
    }

    pub(super) fn draw_statements(&self, shape: &Shape, rng: &mut Rng) -> Option<Statements<'_>> {
        let mut statements = Statements::new();
        self.draw_into(&mut statements, shape, rng).then_some(statements)
    }

    /// The same, into lists whose room is used again. Returns whether the draw succeeded.
    pub(super) fn draw_into<'a>(&'a self, statements: &mut Statements<'a>, shape: &Shape, rng: &mut Rng) -> bool {
        if statements.is_empty() {
            statements.resize(self.fixed.len(), Vec::new());
        }
        statements.iter_mut().for_each(Vec::clear);
        for (speaker, fixed) in self.fixed.with_ids() {
            if let Some(fixed) = fixed {
                statements[speaker.index()].extend(fixed);
            }
            while statements[speaker.index()].len() < shape[speaker] {
                let Some(sentence) = self.draw_sentence(speaker, statements, shape, rng) else { return false };
                statements[speaker.index()].push(sentence);
            }
        }
        self.has_required_tags(statements)
    }

    /// A further statement for a speaker, beside those that are `said` so far.
    pub(super) fn draw_sentence(
        &self,
        speaker: SpeakerId,
        said: &Statements,
        shape: &Shape,
        rng: &mut Rng,
    ) -> Option<&Sentence> {
        for _ in 0..MAX_SENTENCES_TRIED {
            let Some(sentence) = self.pool.get(rng.below(self.pool.size().max(1)), &self.context) else { continue };
            // The user's own statements may stand anywhere.
            let may_stand = self.pool.is_list() || sounds_natural(sentence, speaker, said, shape);
            if may_stand && !sentence.is_among(&said[speaker.index()]) {
                return Some(sentence);
            }
        }
        None
    }

    /// Adds the premise and the descriptions that a story needs.
    pub(super) fn draw_script<'a>(
        &'a self,
        statements: Statements<'a>,
        names: Vec<String>,
        rng: &mut Rng,
    ) -> Script<'a> {
        let premises = &self.premises;
        let premise = if premises.is_empty() { None } else { Some(premises[rng.below(premises.len())].as_str()) };
        let mut descriptions = Vec::new();
        if let choices @ 1.. = self.descriptions().len() {
            descriptions.extend(names.iter().map(|_| rng.below(choices)));
        }
        Script { statements, premise, descriptions, names }
    }
}

fn sounds_natural(sentence: &Sentence, speaker: SpeakerId, said: &Statements, shape: &Shape) -> bool {
    // Speakers do not call themselves by name.
    if sentence.named.contains(&speaker) {
        return false;
    }
    let spoken_of = if sentence.named.is_empty() { &[speaker][..] } else { &sentence.named };
    if sentence.needs_several_statements && spoken_of.iter().any(|&other| shape[other] <= 1) {
        return false;
    }
    !said.iter().any(|statements| sentence.is_among(statements))
}
