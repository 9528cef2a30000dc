//! The way in: phrasebooks and settings, loaded once and used for many puzzles.

mod config;
pub(crate) mod lint_names;
pub(crate) mod outcome;
pub mod records;
pub(crate) mod released;
pub(crate) mod same_answer;
mod solve_record;

use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Text};
use crate::engine::outcome::{Limits, Outcome};
use crate::family::registry::{Caches, FAMILIES};
use crate::family::speech::Speech;
use crate::family::{Context, Grounded, Puzzle, SensitiveWords};
use crate::language::meaning::NamedReading;
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::fields::unknown;
use crate::language::phrasebooks::Phrasebooks;
use crate::language::setup::Setup;
use crate::logic::facts::Trace;
use crate::solve::{Deadline, Extent};

/// The usual size of an engine's caches.
pub(crate) const CACHE_BYTES: usize = 24 << 20;

/// Reads and solves puzzles. It can be shared between threads, and is cheap to clone.
#[derive(Clone)]
pub struct Engine {
    pub(crate) phrasebooks: Arc<Phrasebooks>,
    caches: Arc<Caches>,
    /// The readings that the user has settled. A later one overrides an earlier.
    settled: Vec<(String, String)>,
    /// See [`Context::assumed`].
    assumed: Vec<Text>,
    /// See [`Context::is_terse`].
    is_terse: bool,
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
            caches: Arc::new(Caches::new(CACHE_BYTES)),
            settled: setup.readings.clone(),
            assumed: Vec::new(),
            is_terse: false,
        };
        let mut errors: Vec<_> =
            setup.readings.iter().filter_map(|(name, value)| engine.check_reading(name, value).err()).collect();
        let boxes = engine.boxes();
        if boxes.is_empty() || (1..boxes.len()).any(|index| boxes[..index].contains(&boxes[index])) {
            errors.push(Diagnostic::error("config", "a theme needs boxes, each with a name of its own"));
        }
        if errors.is_empty() {
            errors.extend(FAMILIES.iter().flat_map(|family| family.check_settings(engine.context())));
        }
        if errors.is_empty() { Ok(engine) } else { Err(errors) }
    }

    /// What is doubtful in the user's files, though they could be loaded.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let mut warnings: Vec<_> = self.phrasebooks.extended().flat_map(|(_, book)| book.warnings.clone()).collect();
        warnings.dedup();
        warnings
    }

    /// The names of the boxes, left to right.
    pub fn boxes(&self) -> &[String] {
        self.phrasebooks.boxes()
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
        if self.assumed.is_empty()
            && let Some(cached) = puzzle.body.family().cached(puzzle, self.context())
        {
            return Outcome::cached(cached, limits);
        }
        Outcome::search_to(extent, deadline, self.ground(puzzle), self.family(puzzle), limits)
    }

    pub(crate) fn context(&self) -> Context<'_> {
        Context {
            phrasebooks: &self.phrasebooks,
            settled: &self.settled,
            caches: &self.caches,
            assumed: &self.assumed,
            is_terse: self.is_terse,
        }
    }

    /// The kind of a puzzle: `parlor`, `haunted`, `code` or a scene's name.
    pub fn family<'a>(&'a self, puzzle: &'a Puzzle) -> &'a str {
        puzzle.body.family().name(puzzle, self.context())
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
        puzzle.body.family().ground(puzzle, self.context(), trace)
    }

    /// What explanations need to know of a puzzle that has speakers.
    pub(crate) fn speech(&self, puzzle: &Puzzle) -> Option<Box<dyn Speech>> {
        puzzle.body.family().speech(puzzle, self.context())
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
        let mut engine = self.with_caches(CACHE_BYTES / 8);
        engine.settled.push((name.to_owned(), value.to_owned()));
        engine
    }

    /// An engine for which these sentences hold in every puzzle.
    pub(crate) fn assuming(&self, sentences: Vec<Text>) -> Self {
        Self { assumed: sentences, ..self.clone() }
    }

    /// The same engine, for a caller that shows no messages.
    pub(crate) fn terse(&self) -> Self {
        Self { is_terse: true, ..self.clone() }
    }

    /// The same engine with empty caches of about so many bytes. With 0 it caches nothing.
    pub(crate) fn with_caches(&self, capacity: usize) -> Self {
        Self { caches: Arc::new(Caches::new(capacity)), ..self.clone() }
    }

    /// For each of a phrasebook's named readings, the index of the value in force; none when all are the defaults.
    pub(crate) fn chosen_readings(&self, book: &Phrasebook) -> Vec<u8> {
        self.context().chosen_readings(book)
    }

    pub(crate) fn sensitive_words(&self, puzzle: &Puzzle) -> Vec<SensitiveWords> {
        puzzle.body.family().sensitive_words(puzzle, self.context())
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
