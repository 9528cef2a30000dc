//! Makes new puzzles.
//!
//! A [`grammar`] runs the phrasebook backwards, and [`sentences`] keeps what reads back to its meaning. [`speakers`],
//! [`maze`] and [`code`] each propose candidates, which are solved like any other puzzle and then [`judge`]d.
//! Puzzle number `n` of a seed depends on nothing else, so puzzles can be made in any order and on any thread.

mod code;
mod first_wording;
mod grammar;
mod guess_heuristics;
mod judge;
mod logic;
mod maze;
mod prompt;
mod record;
mod rng;
mod sentences;
mod speakers;
#[cfg(test)]
mod tests;
mod twin;
mod writing;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

pub(crate) use self::judge::{Rejection, Rejections};
pub(crate) use self::logic::logic_of;
pub(crate) use self::record::Extras;
use self::rng::{Purpose, Rng};
use self::speakers::{Script, Speakers};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::engine::Engine;
use crate::engine::outcome::Outcome;
use crate::engine::puzzle::{Body, Puzzle};
use crate::language::phrasebooks::{CODE, PARLOR};
use crate::tools::explain::Level;

pub(crate) const HAUNTED: &str = "haunted";

/// What puzzles are wanted. The default is the Parlor's, with one statement on each box.
#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub seed: u64,
    /// `parlor`, `haunted`, `code` or a scene's name.
    pub family: String,
    /// How many statements each speaker makes.
    pub statements: RangeInclusive<usize>,
    pub source: Source,
    /// For each box, the statements that it must have and no others.
    pub fixed: Vec<Option<Vec<Text>>>,
    /// The box that must hold the gems.
    pub answer: Option<String>,
    /// Tags that some statement of each puzzle must have.
    pub used: Vec<String>,
    /// Tags that no drawn statement may have.
    pub avoided: Vec<String>,
    /// The answer must survive each other reading, and rest on no unknowable statement.
    pub robust: bool,
    pub unique_world: bool,
    pub difficulty: Option<Level>,
    /// Each puzzle comes with a reworded twin.
    pub twins: bool,
    /// The size of a story's cast.
    pub people: Option<usize>,
    /// A maze's width and height.
    pub size: (usize, usize),
    pub mirrors: Option<usize>,
    pub places: usize,
    /// As a puzzle file gives them, or their number. None for the digits.
    pub symbols: Option<String>,
    pub repeats: bool,
}

/// Where statements come from.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    Phrasebook,
    /// Every sentence of the user's own phrases.
    OwnPhrases,
    List(Vec<Text>),
}

impl Default for Request {
    fn default() -> Self {
        Self {
            seed: 0,
            family: PARLOR.into(),
            statements: 1..=1,
            source: Source::Phrasebook,
            fixed: Vec::new(),
            answer: None,
            used: Vec::new(),
            avoided: Vec::new(),
            robust: true,
            unique_world: false,
            difficulty: None,
            twins: false,
            people: None,
            size: (4, 4),
            mirrors: None,
            places: 3,
            symbols: None,
            repeats: false,
        }
    }
}

/// Makes the puzzles of one request. It can be shared between threads.
pub(crate) struct Generator {
    engine: Engine,
    request: Request,
    maker: Maker,
    /// For each value that a player may give an unsettled reading: the reading's index, and an engine that has it.
    other_readings: Vec<(usize, Engine)>,
}

enum Maker {
    Speakers(Box<Speakers>),
    Maze(maze::Mazes),
    Code(code::Codes),
}

/// A puzzle with exactly one answer.
pub(crate) struct Generated {
    pub puzzle: Puzzle,
    pub outcome: Outcome,
    pub difficulty: Level,
    /// A hash that ignores wording and mirroring.
    pub logic: u64,
    pub tags: BTreeSet<String>,
    pub twin: Option<Box<Generated>>,
}

/// A puzzle that is still to be solved.
struct Candidate<'a> {
    body: Body,
    script: Option<Script<'a>>,
    /// The speaker whom the answer must pick.
    answer: Option<String>,
}

impl Generator {
    /// Fails if the request makes no sense, or if a statement that it gives cannot be read.
    pub fn new(engine: &Engine, request: Request) -> Result<Self, Vec<Diagnostic>> {
        let mut other_readings = Vec::new();
        let maker = match request.family.as_str() {
            HAUNTED => Maker::Maze(maze::Mazes::new(&request).map_err(|error| vec![error])?),
            CODE => Maker::Code(code::Codes::new(engine, &request)?),
            scene => {
                let speakers = Speakers::new(engine, &request, scene)?;
                for (index, reading) in speakers.context.book.language.readings.iter().enumerate() {
                    if !engine.readings().any(|(known, is_settled)| is_settled && known.name == reading.name) {
                        let others = reading.values.iter().skip(1);
                        other_readings.extend(others.map(|value| (index, engine.with_reading(&reading.name, value))));
                    }
                }
                Maker::Speakers(Box::new(speakers))
            }
        };
        Ok(Self { engine: engine.clone(), request, maker, other_readings })
    }

    /// The puzzle with this number, or why a bounded search for it found none. Two numbers may give one puzzle.
    pub fn puzzle(&self, number: u64) -> Result<Generated, Rejections> {
        let rng = &mut Rng::new(self.request.seed, Purpose::Puzzle, number);
        match &self.maker {
            Maker::Speakers(speakers) => speakers.sample(self, rng),
            Maker::Maze(mazes) => self.first_good(|| mazes.propose(rng)),
            Maker::Code(codes) => self.first_good(|| codes.propose(&self.engine, rng)),
        }
    }

    /// How many ways there are to arrange the statements, when they are a list.
    pub fn arrangements(&self) -> Option<u64> {
        self.speakers()?.arrangements(&self.request)
    }

    /// One of the [`Generator::arrangements`], if it is a puzzle that the request allows.
    pub fn arrangement(&self, number: u64) -> Result<Generated, Rejection> {
        self.judge(self.speakers().ok_or(Rejection::NoDraw)?.arrangement(&self.request, number)?)
    }

    /// Why no puzzle can be made, where that shows without trying.
    pub fn obstacle(&self) -> Option<Diagnostic> {
        self.speakers()?.obstacle(&self.request)
    }

    pub fn warnings(&self) -> Vec<Diagnostic> {
        self.speakers().map(Speakers::unwritten_phrases).unwrap_or_default()
    }

    fn speakers(&self) -> Option<&Speakers> {
        if let Maker::Speakers(speakers) = &self.maker { Some(speakers) } else { None }
    }

    fn first_good(&self, mut propose: impl FnMut() -> Option<Body>) -> Result<Generated, Rejections> {
        const MAX_PROPOSALS: usize = 12;
        let mut rejections = Rejections::default();
        for _ in 0..MAX_PROPOSALS {
            let body = propose().ok_or(Rejection::Ambiguous);
            match body.and_then(|body| self.judge(Candidate { body, script: None, answer: None })) {
                Ok(generated) => return Ok(generated),
                Err(rejection) => rejections.add(rejection),
            }
        }
        Err(rejections)
    }
}

fn cannot(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error("cannot-generate", message)
}
