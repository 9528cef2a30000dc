//! Generated puzzles as files that the readers take back, and what to say when they cannot be made.
//!
//! ```
//! use parlor::generate::{FamilyOptions, Generator, Request, Series};
//! use parlor::report::generated::{Format, Writer};
//! use parlor::{Engine, Setup};
//!
//! let engine = Engine::load(&Setup::default()).unwrap();
//! let generator = Generator::new(&engine, Request::new(FamilyOptions::named("haunted")).seed(1)).unwrap();
//! let mut writer = Writer::new(&generator, Format::Jsonl);
//! let mut file = Vec::new();
//! for generated in Series::random(&generator, 2) {
//!     writer.write(writer.prepare(&generated), &mut file)?;
//! }
//! writer.finish(&mut file)?;
//! assert_eq!(String::from_utf8(file).unwrap().lines().count(), 2);
//! # Ok::<(), std::io::Error>(())
//! ```

mod flat;
mod messages;
mod record;

use std::io::{self, Write};
use std::path::Path;

pub use self::messages::{puzzle_count, request_errors, shortfall};
use self::record::Record;
use crate::family::generate::Field;
use crate::tools::generate::{Generated, Generator};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A format of puzzle files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// As a person would type the puzzles. All that follows the answer is a comment.
    Text,
    /// A YAML list.
    Yaml,
    /// A row for each puzzle.
    Csv,
    /// A JSON object on a line for each puzzle.
    Jsonl,
    /// The same objects in one list.
    Json,
}

impl Format {
    /// The format that a file's extension names, if it names one other than text.
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "yaml" | "yml" => Some(Self::Yaml),
            "csv" => Some(Self::Csv),
            "jsonl" | "ndjson" => Some(Self::Jsonl),
            "json" => Some(Self::Json),
            _ => None,
        }
    }
}

/// Writes one file of a generator's puzzles, and numbers them from 1.
pub struct Writer<'a> {
    generator: &'a Generator,
    format: Format,
    explanations: bool,
    benchmark: bool,
    flat: bool,
    /// Twins are not counted.
    puzzles_written: u64,
}

/// A puzzle and its twin, ready to be written but for their ids, which depend on the puzzles before them.
pub struct Prepared {
    record: Record,
    twin: Option<Record>,
    /// What stands before and after the number in an id that is unique across runs.
    id_ends: Option<[String; 2]>,
}

impl<'a> Writer<'a> {
    /// Each record has an id, the puzzle, its answer, its difficulty and the hash of its logic.
    pub fn new(generator: &'a Generator, format: Format) -> Self {
        Self { generator, format, explanations: false, benchmark: false, flat: false, puzzles_written: 0 }
    }

    /// Whether to add the proof of each answer, in English.
    #[must_use]
    pub fn explanations(self, explanations: bool) -> Self {
        Self { explanations, ..self }
    }

    /// Whether to add a question that stands alone, the worlds, the tags, the score and how the puzzle was made, and to
    /// give ids that are unique across runs.
    #[must_use]
    pub fn benchmark(self, benchmark: bool) -> Self {
        Self { benchmark, ..self }
    }

    /// Whether to write a benchmark's records in the form that every family shares, in which each value is text or a
    /// number. [`Format::Text`] has no such form, and stays as it is.
    #[must_use]
    pub fn flat(self, flat: bool) -> Self {
        Self { flat: flat && self.format != Format::Text, ..self }
    }

    /// Does the slow part of writing a puzzle, such as finding its proof. Several threads can do this at once.
    pub fn prepare(&self, generated: &Generated) -> Prepared {
        Prepared {
            record: self.record(generated),
            twin: generated.twin.as_deref().map(|twin| self.record(twin)),
            id_ends: (self.benchmark || self.flat).then(|| self.id_ends(generated)),
        }
    }

    /// Writes the next puzzle, and then its twin.
    pub fn write(&mut self, prepared: Prepared, out: &mut impl Write) -> io::Result<()> {
        let Prepared { mut record, twin, id_ends } = prepared;
        let is_first = self.puzzles_written == 0;
        self.puzzles_written += 1;
        let number = self.puzzles_written;
        let id = id_ends.map_or_else(|| number.to_string(), |[start, end]| format!("{start}-{number}-{end}"));
        record.id = id.clone();
        // Every row has the same columns.
        if self.flat || (twin.is_some() && self.format == Format::Csv) {
            record.notes.push(Field::new("twin_of", ""));
        }
        record.write(self.format, is_first, out)?;
        if let Some(mut twin) = twin {
            twin.id = format!("{id}-twin");
            twin.notes.push(Field::new("twin_of", id));
            twin.write(self.format, false, out)?;
        }
        Ok(())
    }

    /// Ends the file. One without a puzzle stays empty.
    pub fn finish(self, out: &mut impl Write) -> io::Result<()> {
        if self.format == Format::Json && self.puzzles_written > 0 {
            out.write_all(b"\n]\n")?;
        }
        Ok(())
    }

    /// The hash of the words tells apart runs that share a seed, and differ in their options.
    fn id_ends(&self, generated: &Generated) -> [String; 2] {
        [
            format!("{}-{}", generated.outcome.family(), self.generator.seed()),
            format!("{:06x}", generated.wording_hash() >> 40),
        ]
    }

    fn record(&self, generated: &Generated) -> Record {
        let mut notes = vec![
            Field::new("difficulty", generated.difficulty.name()),
            Field::new("logic", generated.logic.to_string()),
        ];
        if self.explanations {
            let explanation = self.generator.explanation(generated);
            let mut lines: Vec<_> =
                explanation.steps.iter().map(|step| format!("{}. {}", step.number, step.text)).collect();
            lines.extend(explanation.conclusion);
            notes.push(Field::new("explanation", lines));
        }
        if self.benchmark || self.flat {
            notes.extend(self.benchmark_notes(generated));
        }
        if self.flat {
            return flat::record(generated, notes);
        }
        let answer = generated.puzzle.answer.clone().unwrap_or_default();
        Record { id: String::new(), puzzle: generated.written.clone(), answer, notes }
    }

    fn benchmark_notes(&self, generated: &Generated) -> Vec<Field> {
        let tags: Vec<_> = generated.tags.iter().map(String::as_str).collect();
        let mut notes = vec![
            Field::new("question", self.generator.question(generated)),
            Field::new("world_count", generated.outcome.world_count()),
        ];
        if !self.flat {
            notes.push(Field::new("worlds", generated.outcome.worlds()));
        }
        notes.extend([
            Field { text: Some(tags.join(", ")), ..Field::new("tags", tags) },
            Field::new("generator", format!("parlor {VERSION}")),
            Field::new("version", VERSION),
            Field::new("family", generated.outcome.family()),
            Field::new("readings", self.generator.readings().join(", ")),
            Field::new("seed", self.generator.seed()),
            Field::new("score", generated.score),
        ]);
        notes
    }
}
