//! A generated puzzle as a record that the readers take back.

use serde_json::{Map, Value, json};

use super::judge::limits;
use super::{Generated, Generator, maze};
use crate::base::diagnostic::Text;
use crate::engine::puzzle::Body;
use crate::tools::explain::Question;

/// What a record carries beside the puzzle, its answer, its difficulty and its logic.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Extras {
    /// The question, the worlds, the tags and the generator's version.
    pub benchmark: bool,
    pub explanation: bool,
}

impl Generator {
    pub fn record(&self, generated: &Generated, id: &str, extras: Extras) -> Map<String, Value> {
        let Generated { puzzle, outcome, .. } = generated;
        let texts = |texts: &[Text]| texts.iter().map(|text| text.text.clone()).collect::<Vec<_>>();
        let mut record = Map::new();
        let mut put = |key: &str, value: Value| _ = record.insert(key.to_owned(), value);
        put("id", id.into());
        match &puzzle.body {
            Body::Boxes(boxes) => {
                self.engine
                    .boxes()
                    .iter()
                    .zip(boxes)
                    .for_each(|(name, statements)| put(name, texts(statements).into()));
            }
            Body::Story { lines, .. } => {
                put("scene", outcome.family().into());
                put("text", texts(lines).join("\n").into());
            }
            Body::Maze(maze) => put("undead", maze::game_id(maze).into()),
            Body::Lock(lock) => {
                lock.symbols.iter().for_each(|symbols| put("symbols", symbols.text.as_str().into()));
                put("repeats", lock.repeats.into());
                let clues = lock.clues.iter().filter_map(|clue| Some((&clue.guess, clue.says.as_ref()?)));
                put("clues", clues.map(|(guess, says)| json!({ "guess": guess.text, "says": says.text })).collect());
            }
        }
        put("answer", puzzle.answer.clone().into());
        put("difficulty", generated.difficulty.name().into());
        put("logic", format!("{:016x}", generated.logic).into());
        if extras.explanation {
            let explanation =
                self.engine.explain(puzzle, outcome, &Question::Answer, limits().timeout).unwrap_or_default();
            let steps = explanation.steps.iter().map(|step| format!("{}. {}", step.number, step.text));
            put("explanation", steps.chain(explanation.conclusion).collect());
        }
        if extras.benchmark {
            put("question", self.question(generated).into());
            put("world_count", outcome.world_count().into());
            put("worlds", outcome.worlds().into());
            put("tags", generated.tags.iter().map(String::as_str).collect());
            put("generator", concat!("parlor ", env!("CARGO_PKG_VERSION")).into());
        }
        record
    }
}
