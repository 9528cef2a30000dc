//! The way in: phrasebooks and settings, loaded once and used for many puzzles.

pub(crate) mod outcome;
pub(crate) mod puzzle;
pub mod records;
pub(crate) mod released;
mod solve_record;

use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Text};
use crate::engine::outcome::{Limits, Outcome};
use crate::engine::puzzle::{Body, Puzzle};
use crate::family::Grounded;
use crate::family::speakers::Dialogue;
use crate::family::speakers::mask_cache::{CAPACITY, MaskCache};
use crate::family::speech::Speech;
use crate::language::meaning::NamedReading;
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::fields::unknown;
use crate::language::phrasebooks::{CODE, PARLOR, Phrasebooks};
use crate::language::setup::Setup;
use crate::logic::facts::Trace;
use crate::solve::{Deadline, Extent};

/// Reads and solves puzzles. It can be shared between threads, and is cheap to clone.
#[derive(Clone)]
pub struct Engine {
    pub(crate) phrasebooks: Arc<Phrasebooks>,
    /// What was derived for Parlor statements under these readings.
    mask_cache: Arc<MaskCache>,
    /// The readings that the user has settled. A later one overrides an earlier.
    settled: Vec<(String, String)>,
}

/// Words of a statement whose meaning a named reading decides.
pub(crate) struct SensitiveWords {
    pub reading: String,
    pub statement: Text,
    pub words: std::ops::Range<usize>,
}

impl Engine {
    /// Loads the setup's files, or returns all that is wrong with them.
    pub fn new(setup: &Setup) -> Result<Self, Vec<released::diagnostic::Diagnostic>> {
        Self::load(setup).map_err(released::diagnostic::converted)
    }

    /// The same as [`Engine::new`], with the fixes of its diagnostics as data.
    pub fn load(setup: &Setup) -> Result<Self, Vec<Diagnostic>> {
        let engine = Self {
            phrasebooks: Arc::new(Phrasebooks::new(setup)?),
            mask_cache: Arc::new(MaskCache::new(CAPACITY)),
            settled: setup.readings.clone(),
        };
        let errors: Vec<_> =
            setup.readings.iter().filter_map(|(name, value)| engine.check_reading(name, value).err()).collect();
        if errors.is_empty() { Ok(engine) } else { Err(errors) }
    }

    /// The names of the boxes, left to right.
    pub fn boxes(&self) -> &[String] {
        self.phrasebooks.theme.as_ref().map_or_else(|| &self.parlor().lexicon.cast, |theme| &theme.boxes)
    }

    /// The paths of the user's phrasebooks and scenes that were loaded, with all that they include.
    pub fn loaded_files(&self) -> impl Iterator<Item = &str> {
        self.phrasebooks.paths.iter().map(|path| &**path)
    }

    /// Finds the puzzle's verdict and worlds.
    pub fn solve(&self, puzzle: &Puzzle, limits: &Limits) -> Outcome {
        self.solve_to(Extent::Worlds(limits.max_worlds), puzzle, limits)
    }

    /// The same, with a deadline in place of `limits.timeout`. A budget of work gives the same on every machine.
    pub(crate) fn solve_until(&self, puzzle: &Puzzle, limits: &Limits, deadline: Deadline) -> Outcome {
        self.solve_with(Extent::Worlds(limits.max_worlds), Some(deadline), puzzle, limits)
    }

    pub(crate) fn solve_to(&self, extent: Extent, puzzle: &Puzzle, limits: &Limits) -> Outcome {
        self.solve_with(extent, None, puzzle, limits)
    }

    fn solve_with(&self, extent: Extent, deadline: Option<Deadline>, puzzle: &Puzzle, limits: &Limits) -> Outcome {
        if let Body::Boxes(boxes) = &puzzle.body
            && let Ok(mut dialogue) = Dialogue::of_boxes(self.parlor(), boxes)
        {
            let chosen = self.chosen_readings(&dialogue.book);
            if let Some(recalled) = self.mask_cache.recall(&mut dialogue, &chosen) {
                return Outcome::recalled(dialogue, chosen, recalled, limits);
            }
        }
        Outcome::search_to(extent, deadline, self.ground(puzzle), self.family(puzzle), limits)
    }

    pub(crate) fn family<'a>(&'a self, puzzle: &'a Puzzle) -> &'a str {
        match &puzzle.body {
            Body::Boxes(_) => PARLOR,
            Body::Story { scene, .. } => scene.as_ref().map_or(&self.phrasebooks.chosen, |scene| &scene.text),
            Body::Maze(_) => "haunted",
            Body::Lock(_) => CODE,
        }
    }

    pub(crate) fn ground(&self, puzzle: &Puzzle) -> Result<Grounded, Vec<Diagnostic>> {
        self.ground_traced(puzzle, None)
    }

    /// With a trace, the facts of every run of the rules are kept in it.
    pub(crate) fn ground_traced(
        &self,
        puzzle: &Puzzle,
        trace: Option<&mut Trace>,
    ) -> Result<Grounded, Vec<Diagnostic>> {
        match &puzzle.body {
            Body::Maze(maze) => maze.ground_traced(trace),
            Body::Lock(lock) => lock.ground_traced(self.code_phrases(), trace),
            Body::Boxes(_) | Body::Story { .. } => {
                let dialogue = self.dialogue(puzzle)?;
                let chosen = self.chosen_readings(&dialogue.book);
                dialogue.ground_traced(&chosen, trace)
            }
        }
    }

    /// Who says what, in a puzzle that has speakers.
    pub(crate) fn dialogue(&self, puzzle: &Puzzle) -> Result<Dialogue, Vec<Diagnostic>> {
        match &puzzle.body {
            Body::Boxes(boxes) => Dialogue::of_boxes(self.parlor(), boxes),
            Body::Story { scene, lines } => {
                let book = self
                    .phrasebooks
                    .scene(self.family(puzzle))
                    .map_err(|error| vec![error.at(scene.as_ref().map_or(&puzzle.place, |scene| &scene.place))])?;
                Dialogue::of_story(book, lines, &puzzle.place)
            }
            Body::Maze(_) | Body::Lock(_) => Err(Vec::new()),
        }
    }

    /// What explanations need to know of a puzzle that has speakers.
    pub(crate) fn speech(&self, puzzle: &Puzzle) -> Option<Box<dyn Speech>> {
        let dialogue = self.dialogue(puzzle).ok()?;
        let chosen = self.chosen_readings(&dialogue.book);
        Some(dialogue.into_speech(chosen))
    }

    pub(crate) fn parlor(&self) -> &Arc<Phrasebook> {
        self.phrasebooks.built_in(PARLOR)
    }

    /// The phrasebook for the clues of codes.
    pub(crate) fn code_phrases(&self) -> &Phrasebook {
        self.phrasebooks.built_in(CODE)
    }

    /// The phrasebook of the scene that the engine was set up with, or else the Parlor's.
    pub(crate) fn phrasebook(&self) -> &Arc<Phrasebook> {
        self.phrasebooks.book(&self.phrasebooks.chosen).expect("the chosen scene was checked")
    }

    /// Each named reading, and whether the user has settled it.
    pub(crate) fn readings(&self) -> impl Iterator<Item = (&NamedReading, bool)> {
        let readings = self.phrasebook().language.readings.iter();
        readings.map(|reading| (reading, self.settled.iter().any(|settled| settled.0 == reading.name)))
    }

    pub(crate) fn with_reading(&self, name: &str, value: &str) -> Self {
        let mut engine = self.with_mask_cache(CAPACITY / 8);
        engine.settled.push((name.to_owned(), value.to_owned()));
        engine
    }

    /// The same engine with a fresh mask_cache of about so many bytes.
    pub(crate) fn with_mask_cache(&self, capacity: usize) -> Self {
        Self { mask_cache: Arc::new(MaskCache::new(capacity)), ..self.clone() }
    }

    /// For each of a phrasebook's named readings, the index of the value in force; none when all are the defaults.
    pub(crate) fn chosen_readings(&self, book: &Phrasebook) -> Vec<u8> {
        let index = |reading: &NamedReading| {
            let (_, value) = self.settled.iter().rfind(|settled| settled.0 == reading.name)?;
            reading.values.iter().position(|known| known == value)
        };
        let readings = if self.settled.is_empty() { &[] } else { &book.language.readings[..] };
        readings.iter().map(|reading| index(reading).unwrap_or(0) as u8).collect()
    }

    /// In the order of the statements.
    pub(crate) fn sensitive_words(&self, puzzle: &Puzzle) -> Vec<SensitiveWords> {
        let Ok(dialogue) = self.dialogue(puzzle) else { return Vec::new() };
        let (book, chosen) = (&dialogue.book, self.chosen_readings(&dialogue.book));
        let mut found = Vec::new();
        for (line, text) in dialogue.statements.iter().map(|(_, text)| text).chain(&dialogue.premises).enumerate() {
            let Ok(parses) = dialogue.read_line(line, &chosen, true) else { continue };
            found.extend(book.sensitive_words(&parses[0].tree).into_iter().map(|(reading, words)| SensitiveWords {
                reading: book.language.readings[reading].name.clone(),
                statement: text.clone(),
                words,
            }));
        }
        found
    }

    /// Groups of words that a repair of a Parlor puzzle may put in each other's place.
    pub(crate) fn swaps(&self) -> Vec<Vec<String>> {
        let book = self.parlor();
        let themed = book.words.swaps.iter().map(|group| group.iter().map(|words| book.themed(words)).collect());
        std::iter::once(self.boxes().to_vec()).chain(themed).collect()
    }

    fn check_reading(&self, name: &str, value: &str) -> Result<(), Diagnostic> {
        let readings = &self.phrasebook().language.readings;
        let message = match readings.iter().find(|reading| reading.name == name) {
            Some(reading) if reading.values.iter().any(|known| known == value) => return Ok(()),
            Some(reading) => {
                unknown(&format!("value of the reading `{name}`"), value, reading.values.iter().map(String::as_str))
            }
            None => unknown("reading", name, readings.iter().map(|reading| reading.name.as_str())),
        };
        Err(Diagnostic::error("reading", message))
    }
}
