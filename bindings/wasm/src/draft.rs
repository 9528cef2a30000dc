//! A puzzle as the page's editors hold it.

use parlor::diagnostic::Diagnostic;
use parlor::records;
use parlor::{Body, Cell, Clue, Engine, Lock, Maze, Place, Puzzle, Text, Verdict};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Reply;
use super::game::Game;

const CELLS: [(char, Cell); 6] = [
    ('.', Cell::Unknown),
    ('/', Cell::Rising),
    ('\\', Cell::Falling),
    ('G', Cell::Ghost),
    ('V', Cell::Vampire),
    ('Z', Cell::Zombie),
];

#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "Puzzle"))]
pub(super) struct Draft {
    #[serde(flatten)]
    pub parts: Parts,
    /// Its own house rules, one a line, or `none`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub rules: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub expected: Option<Expected>,
}

/// What the author expects of a puzzle.
#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Expected {
    #[cfg_attr(test, ts(type = "Answer | null"))]
    answer: Option<Value>,
    #[cfg_attr(test, ts(type = "Verdict | null"))]
    verdict: Option<String>,
}

/// Blank statements and clues are rows not yet filled in, and have no number. A story with an empty scene has it
/// told from its words.
#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Parts {
    Boxes { boxes: Vec<Vec<String>> },
    Maze(MazeDraft),
    Code(CodeDraft),
    Story { scene: String, text: String },
}

#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct MazeDraft {
    width: usize,
    /// A character for each, in reading order.
    cells: String,
    #[cfg_attr(test, ts(as = "Vec<Option<u32>>"))]
    totals: [Option<u32>; 3],
    counts: Vec<Option<u32>>,
}

#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CodeDraft {
    symbols: String,
    repeats: bool,
    code: String,
    clues: Vec<ClueDraft>,
}

#[derive(Clone, PartialEq, Deserialize, Serialize)]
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
        let parts = match &puzzle.body {
            Body::Boxes(boxes) | Body::BoxesWithRules { boxes, .. } => {
                Parts::Boxes { boxes: boxes.iter().map(|texts| written(texts)).collect() }
            }
            Body::Story { scene, lines } | Body::StoryWithRules { scene, lines, .. } => {
                Parts::Story { scene: written(scene.as_slice()).concat(), text: written(lines).join("\n") }
            }
            Body::Maze(Maze { width, cells, totals, counts, .. }) => {
                let letter = |cell: &Cell| CELLS.iter().find(|(_, known)| known == cell).map(|&(letter, _)| letter);
                let cells = cells.iter().filter_map(letter).collect();
                Parts::Maze(MazeDraft { width: *width, cells, totals: *totals, counts: counts.clone() })
            }
            Body::Lock(Lock { symbols, repeats, code, clues, .. }) => Parts::Code(CodeDraft {
                symbols: written(symbols).join(", "),
                repeats: *repeats,
                code: written(code.as_slice()).concat(),
                clues: clues.iter().map(ClueDraft::of).collect(),
            }),
            _ => {
                let message = format!("the page has no editor for a puzzle of the family {}", engine.family(puzzle));
                return Err(vec![Diagnostic::error("record", message)]);
            }
        };
        let rules = puzzle
            .body
            .house_rules()
            .map(|rules| if rules.is_empty() { "none".into() } else { written(rules).join("\n") });
        let expected =
            Expected { answer: puzzle.answer.clone(), verdict: puzzle.verdict.map(|verdict| verdict.name().into()) };
        Ok(Self {
            parts,
            rules,
            expected: Some(expected).filter(|expected| expected.answer.is_some() || expected.verdict.is_some()),
        })
    }

    /// What was typed goes through the same readers as a file does.
    pub fn puzzle(&self, game: &Game) -> Reply<Puzzle> {
        let rules = self.rules.as_deref().filter(|rules| !rules.trim().is_empty());
        let mut puzzle = match &self.parts {
            Parts::Boxes { boxes } => {
                let statements = |typed: &Vec<String>| {
                    typed.iter().filter(|text| !text.trim().is_empty()).map(|text| one_statement(game, text)).collect()
                };
                let boxes = boxes.iter().map(statements).collect::<Reply<_>>()?;
                Puzzle::new(match rules {
                    Some(rules) => Body::BoxesWithRules { boxes, house_rules: house_rules(game, rules)? },
                    None => Body::Boxes(boxes),
                })
            }
            Parts::Maze(maze) => Puzzle::new(Body::Maze(maze.maze()?)),
            Parts::Code(code) => from_record(game, &code.record())?,
            Parts::Story { scene, text } => {
                // A record with no scene is taken for a story only if it looks like one, and this is known to be one.
                let record = json!({ "scene": if scene.is_empty() { "knights" } else { scene }, "text": text });
                let Body::Story { scene: named, lines } = from_record(game, &record)?.body else {
                    return Err(vec![records::no_puzzle("the story")]);
                };
                let scene = named.filter(|_| !scene.is_empty());
                Puzzle::new(match rules {
                    Some(rules) => Body::StoryWithRules { scene, lines, house_rules: house_rules(game, rules)? },
                    None => Body::Story { scene, lines },
                })
            }
        };
        if let Some(Expected { answer, verdict }) = &self.expected {
            puzzle.answer.clone_from(answer);
            puzzle.verdict = Verdict::ALL.into_iter().find(|known| Some(known.name()) == verdict.as_deref());
        }
        Ok(puzzle)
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
    /// For each clue, a puzzle that has it alone.
    pub fn each_clue(&self) -> impl Iterator<Item = Draft> {
        let alone = |clue: &ClueDraft| Self {
            clues: vec![clue.clone()],
            symbols: self.symbols.clone(),
            code: String::new(),
            repeats: self.repeats,
        };
        self.filled().map(move |clue| Draft { parts: Parts::Code(alone(clue)), rules: None, expected: None })
    }

    fn filled(&self) -> impl Iterator<Item = &ClueDraft> {
        self.clues.iter().filter(|clue| !clue.guess.trim().is_empty() || !clue.says.trim().is_empty())
    }

    fn record(&self) -> Value {
        let clues = self.filled().map(ClueDraft::record);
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
            None if guess.is_empty() => says.into(),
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
pub(super) fn statements_in(game: &Game, text: &str) -> Reply<Vec<Text>> {
    records::statements(text, &game.reader).map_err(|error| vec![error])
}

/// The page numbers statements by their rows, so a row must hold just one.
fn one_statement(game: &Game, text: &str) -> Reply<Text> {
    let [statement] = statements_in(game, text)?.try_into().map_err(|_| {
        let error = Diagnostic::error("unreadable", "a row must hold exactly one statement");
        vec![error.pointing(&Text::new(text), 0..text.len(), "").help("give each sentence a row of its own")]
    })?;
    Ok(statement)
}

/// Only whole puzzles are read, so the rules are put on a story.
fn house_rules(game: &Game, text: &str) -> Reply<Vec<Text>> {
    let story = from_record(game, &json!({ "scene": "knights", "text": "A story.", "house_rules": text }))?;
    Ok(story.body.house_rules().unwrap_or_default().to_vec())
}

fn from_record(game: &Game, record: &Value) -> Reply<Puzzle> {
    let text = record.to_string();
    let record = game.engine.reader("puzzle.json", text.as_bytes(), &game.reader).next();
    record.ok_or_else(|| vec![records::no_puzzle("the page")])?.into_puzzle()
}
