//! Proposes puzzles of speakers: puts statements on boxes, or in the mouths of a story's cast.
//!
//! A [`grammar`] runs the phrasebook backwards to [`draft`] sentences, and [`sentences`] keeps those that read back to
//! their meaning. They form a [`pool`], from which statements are drawn at random ([`draws`]) or taken in every
//! [`arrangement`]. The result is a [`script`], which is then written out as a puzzle, or first mended as a [`sketch`].

mod arrangement;
mod draft;
mod drawing;
mod draws;
mod first_wording;
mod grammar;
mod guess_heuristics;
mod options;
mod pool;
mod prompt;
mod script;
mod sentences;
mod setup;
mod sketch;
#[cfg(test)]
mod tests;
mod twin;
mod writing;

use self::draws::Draws;
pub use self::options::{SpeakerOptions, StatementSource};
use self::pool::SentencePool;
use self::sentences::{ParseContext, Sentence};
use self::writing::Frame;
use crate::base::diagnostic::{Diagnostic, Fix};
use crate::base::id::IdVec;
use crate::family::generate::{Candidate, Candidates, Proposer, ProposerContext, Rejection, RequestError, Rng, Sketch};
use crate::family::speakers::Dialogue;
use crate::language::meaning::NamedReading;
use crate::language::phrasebook::SENTENCE;
use crate::language::scene::Scene;
use crate::logic::program::SpeakerId;

/// How many places of the pool are looked at before it is taken to be empty.
const SEARCHED_FOR_ANY: usize = 64;
/// How many written sentences are looked through for a tag or a phrase before it is taken to be missing.
const SEARCHED_FOR_ONE: usize = 4_000;
/// Puzzles in which a guess fails have fewer shapes of logic than those in which it pays. A long series that dropped
/// every repeat of logic would soon favour the guesser, so only this many puzzles of boxes are held to that.
const BOXES_WITH_DISTINCT_LOGIC: u64 = 200;
/// The same for stories in a benchmark.
const BALANCED_STORIES_WITH_DISTINCT_LOGIC: u64 = 1_000;
/// Most scenes are slow to draw, and have few shapes of logic to choose among.
const USUAL_BALANCE_EFFORT: u32 = 2;

pub(in crate::family) fn proposer(
    options: &SpeakerOptions,
    context: &ProposerContext,
) -> Result<Box<dyn Proposer>, Vec<RequestError>> {
    Ok(Box::new(SpeakerProposer::new(options, context)?))
}

struct SpeakerProposer {
    options: SpeakerOptions,
    context: ParseContext,
    frame: &'static Frame,
    /// A puzzle with no statements, which knows the rules in force and can put the game in words.
    game: Dialogue,
    pool: SentencePool,
    /// For each speaker, the statements that the user has fixed.
    fixed: IdVec<SpeakerId, Option<Vec<Sentence>>>,
    /// The facts of which a story states one.
    premises: Vec<String>,
    /// The speaker who must be the answer.
    answer: Option<SpeakerId>,
    is_balanced: bool,
}

impl Proposer for SpeakerProposer {
    fn candidates(&self, rng: Rng) -> Candidates<'_> {
        Box::new(Draws::new(self, rng))
    }

    fn sketch(&self, rng: &mut Rng) -> Option<Box<dyn Sketch<'_> + '_>> {
        sketch::new(self, rng)
    }

    fn statement_count(&self) -> usize {
        self.fixed.iter().map(|fixed| fixed.as_ref().map_or(*self.options.statements.end(), Vec::len)).sum()
    }

    fn question(&self, puzzle: &str, readings: u64) -> String {
        prompt::question(self, puzzle, readings)
    }

    fn arrangement_count(&self) -> Option<u64> {
        arrangement::count(self)
    }

    fn arrangement(&self, number: u64) -> Result<Candidate<'_>, Rejection> {
        Ok(self.candidate(arrangement::script(self, number)?, self.answer))
    }

    fn obstacle(&self) -> Option<Diagnostic> {
        if self.first_sentences(SEARCHED_FOR_ANY).next().is_none() {
            let error = Diagnostic::error("cannot-generate", "there is no statement to draw from");
            return Some(error.fix(Fix::SupplyStatements));
        }
        for tag in &self.options.required_tags {
            let fixed = self.fixed.iter().flatten().flatten();
            if !fixed.chain(self.searched_sentences()).any(|sentence| sentence.has_tag(tag)) {
                let message = format!("no statement to draw from has the tag `{tag}`");
                return Some(Diagnostic::error("cannot-generate", message));
            }
        }
        None
    }

    /// One for each of the user's phrases that statements could have, and do not.
    fn warnings(&self) -> Vec<Diagnostic> {
        if self.pool.is_list() {
            return Vec::new();
        }
        let book = &self.context.book;
        let mut warnings = Vec::new();
        for (index, phrase) in book.phrases.with_ids() {
            let is_expected = !phrase.built_in && phrase.weight != Some(0) && book.whole_kind(phrase.kind) == SENTENCE;
            if is_expected && !self.searched_sentences().any(|sentence| sentence.own_phrases.contains(&index)) {
                let message = format!("no statement was written with the phrase `{}`", phrase.id);
                let help = "give it a `say` that names each slot and that its pattern matches, or `weight: 0`";
                warnings.push(Diagnostic::warning("unwritten", message).at(&phrase.place).help(help));
            }
        }
        warnings
    }

    fn named_readings(&self) -> &[NamedReading] {
        &self.context.book.language.readings
    }

    fn balance_effort(&self) -> u32 {
        if self.pool.is_list() || self.answer.is_some() {
            return 0;
        }
        self.frame.balance_effort.filter(|_| self.has_own_frame()).unwrap_or(USUAL_BALANCE_EFFORT)
    }

    fn distinct_logic_count(&self) -> u64 {
        if self.pool.is_list() {
            // The user chose these statements, and wants each puzzle that they make.
            0
        } else if self.options.makes_boxes() {
            BOXES_WITH_DISTINCT_LOGIC
        } else if self.is_balanced {
            BALANCED_STORIES_WITH_DISTINCT_LOGIC
        } else {
            u64::MAX
        }
    }
}

impl SpeakerProposer {
    /// The names that sentences are written with. A puzzle may give the cast others.
    fn cast(&self) -> &[String] {
        &self.context.lexicon.cast
    }

    fn scene(&self) -> &Scene {
        self.context.book.scene.as_ref().expect("a phrasebook without a scene is refused")
    }

    /// Whether the frame was made for this scene, and is not just that of a scene like it.
    fn has_own_frame(&self) -> bool {
        self.frame.name == self.scene().name
    }

    /// Whether puzzles may call the cast by any of the frame's names.
    fn may_rename_cast(&self) -> bool {
        self.frame.shuffled && self.scene().cast.is_empty()
    }

    fn has_required_tags(&self, statements: &[Vec<&Sentence>]) -> bool {
        let is_present = |tag: &String| statements.iter().flatten().any(|sentence| sentence.has_tag(tag));
        self.options.required_tags.iter().all(is_present)
    }

    /// All of a list, or enough written sentences to stand for the rest.
    fn searched_sentences(&self) -> impl Iterator<Item = &Sentence> {
        self.first_sentences(if self.pool.is_list() { usize::MAX } else { SEARCHED_FOR_ONE })
    }

    fn first_sentences(&self, count: usize) -> impl Iterator<Item = &Sentence> {
        (0..count.min(self.pool.size())).filter_map(|index| self.pool.get(index, &self.context))
    }
}
