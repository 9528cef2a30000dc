//! A puzzle as the page's editors hold it.

use parlor::diagnostic::Diagnostic;
use parlor::records::{self, Options, Reader};
use parlor::{Body, Cell, Clue, Engine, Lock, Maze, Place, Puzzle, Text};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Reply;

const CELLS: [(char, Cell); 6] = [
    ('.', Cell::Unknown),
    ('/', Cell::Rising),
    ('\\', Cell::Falling),
    ('G', Cell::Ghost),
    ('V', Cell::Vampire),
    ('Z', Cell::Zombie),
];

/// Blank statements and clues are rows not yet filled in, and have no number.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[cfg_attr(test, ts(rename = "Puzzle"))]
pub(super) enum Draft {
    Boxes { boxes: Vec<Vec<String>> },
    Maze(MazeDraft),
    Code(CodeDraft),
    Story { scene: String, text: String },
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct MazeDraft {
    width: usize,
    /// A character for each, in reading order.
    cells: String,
    #[cfg_attr(test, ts(as = "Vec<Option<u32>>"))]
    totals: [Option<u32>; 3],
    counts: Vec<Option<u32>>,
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CodeDraft {
    symbols: String,
    repeats: bool,
    code: String,
    clues: Vec<ClueDraft>,
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "Guess"))]
struct ClueDraft {
    guess: String,
    says: String,
}

impl Draft {
    /// An error for a family that the page has no editor for.
    pub fn of(engine: &Engine, puzzle: &Puzzle) -> Reply<Self> {
        let written = |texts: &[Text]| texts.iter().map(|text| text.text.clone()).collect::<Vec<_>>();
        Ok(match &puzzle.body {
            Body::Boxes(boxes) => Self::Boxes { boxes: boxes.iter().map(|texts| written(texts)).collect() },
            Body::Story { lines, .. } => {
                Self::Story { scene: engine.family(puzzle).to_lowercase(), text: written(lines).join("\n") }
            }
            Body::Maze(Maze { width, cells, totals, counts, .. }) => {
                let letter = |cell: &Cell| CELLS.iter().find(|(_, known)| known == cell).map(|&(letter, _)| letter);
                let cells = cells.iter().filter_map(letter).collect();
                Self::Maze(MazeDraft { width: *width, cells, totals: *totals, counts: counts.clone() })
            }
            Body::Lock(Lock { symbols, repeats, code, clues, .. }) => Self::Code(CodeDraft {
                symbols: written(symbols).join(", "),
                repeats: *repeats,
                code: written(code.as_slice()).concat(),
                clues: clues.iter().map(ClueDraft::of).collect(),
            }),
            body if body.house_rules().is_some() => {
                let error = Diagnostic::error("record", "the page has no editor for a puzzle with house rules");
                return Err(vec![error.help("solve it with the command line")]);
            }
            _ => {
                let message = format!("the page has no editor for a puzzle of the family {}", engine.family(puzzle));
                return Err(vec![Diagnostic::error("record", message)]);
            }
        })
    }

    /// What was typed goes through the same readers as a file does.
    pub fn puzzle(&self) -> Reply<Puzzle> {
        match self {
            Self::Boxes { boxes } => {
                let statements = |typed: &Vec<String>| {
                    typed.iter().filter(|text| !text.trim().is_empty()).map(|text| one_statement(text)).collect()
                };
                Ok(Puzzle::new(Body::Boxes(boxes.iter().map(statements).collect::<Reply<_>>()?)))
            }
            Self::Maze(maze) => Ok(Puzzle::new(Body::Maze(maze.maze()?))),
            Self::Code(code) => from_record(&code.record()),
            Self::Story { scene, text } => from_record(&json!({ "scene": scene, "text": text })),
        }
    }
}

impl MazeDraft {
    pub fn maze(&self) -> Reply<Maze> {
        let cell = |letter: char| {
            let known = CELLS.iter().find(|(known, _)| *known == letter).map(|&(_, cell)| cell);
            known.ok_or_else(|| vec![Diagnostic::error("maze", format!("a maze has no cell \"{letter}\""))])
        };
        let cells = self.cells.chars().map(cell).collect::<Reply<_>>()?;
        Ok(Maze { place: Place::default(), width: self.width, cells, totals: self.totals, counts: self.counts.clone() })
    }
}

impl CodeDraft {
    fn record(&self) -> Value {
        let filled = self.clues.iter().filter(|clue| !clue.guess.trim().is_empty() || !clue.says.trim().is_empty());
        let clues = filled.map(ClueDraft::record);
        let mut record = json!({ "repeats": self.repeats, "clues": clues.collect::<Vec<_>>() });
        for (key, value) in [("symbols", self.symbols.trim()), ("code", self.code.trim())] {
            if !value.is_empty() {
                record[key] = value.into();
            }
        }
        record
    }
}

impl ClueDraft {
    fn record(&self) -> Value {
        let (guess, says) = (self.guess.trim(), self.says.trim());
        match says.split_once(',').filter(|_| says.contains('?') && !says.contains(char::is_alphabetic)) {
            Some((placed, misplaced)) => {
                json!({ "guess": guess, "placed": placed.trim(), "misplaced": misplaced.trim() })
            }
            None => json!({ guess: says }),
        }
    }

    fn of(clue: &Clue) -> Self {
        let count = |pegs: Option<u32>| pegs.map_or("?".into(), |pegs| pegs.to_string());
        let says = match clue {
            Clue { says: Some(says), .. } => says.text.clone(),
            Clue { placed: None, misplaced: None, .. } => String::new(),
            _ => format!("{}, {}", count(clue.placed), count(clue.misplaced)),
        };
        Self { guess: clue.guess.text.clone(), says }
    }
}

/// The statements that a file would make of some text on a box.
pub(super) fn statements_in(text: &str) -> Reply<Vec<Text>> {
    records::statements(text, &Options::default()).map_err(|error| vec![error])
}

/// The page numbers statements by their rows, so a row must hold just one.
fn one_statement(text: &str) -> Reply<Text> {
    let [statement] = statements_in(text)?.try_into().map_err(|_| {
        let error = Diagnostic::error("unreadable", "a row must hold exactly one statement");
        vec![error.pointing(&Text::new(text), 0..text.len(), "").help("give each sentence a row of its own")]
    })?;
    Ok(statement)
}

fn from_record(record: &Value) -> Reply<Puzzle> {
    let (text, options) = (record.to_string(), Options::default());
    let record = Reader::new("puzzle.json", text.as_bytes(), &options).next();
    record.ok_or_else(|| vec![records::no_puzzle("the page")])?.into_puzzle()
}
