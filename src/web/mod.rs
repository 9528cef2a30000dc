//! What the web page asks of the library: one JSON request in, one JSON reply out.
//!
//! `web/src/protocol.ts` gives the same shapes to TypeScript.

mod draft;
mod inspection;
mod message;
mod order;
mod paste;
mod proof;
mod review;
mod sight;
mod solution;
mod statement;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use parlor::authoring::Completer;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::draft::{Draft, MazeDraft};
use self::message::{Message, messages};
use self::order::Order;
use crate::base::diagnostic::Diagnostic;
use crate::engine::Engine;
use crate::language::setup::{Setup, SourceFile};
use crate::tools::explain;

#[derive(Deserialize)]
struct Request {
    /// The text of the page's phrasebook editor.
    #[serde(default)]
    phrases: String,
    #[serde(flatten)]
    question: Question,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "camelCase")]
enum Question {
    /// What is wrong with the phrases.
    Phrases,
    /// How one statement is read, and how it may go on.
    Statement {
        text: String,
    },
    /// The puzzle in some pasted text.
    Paste {
        text: String,
    },
    /// The lines of sight in a maze.
    Sights {
        maze: MazeDraft,
    },
    Solve {
        puzzle: Draft,
    },
    Explain {
        puzzle: Draft,
    },
    WhyNot {
        puzzle: Draft,
        answer: String,
    },
    Assume {
        puzzle: Draft,
        marks: Vec<(usize, bool)>,
    },
    /// Lints, or what would mend the puzzle.
    Review {
        puzzle: Draft,
    },
    Facts {
        puzzle: Draft,
        filter: String,
        all: bool,
    },
    Why {
        puzzle: Draft,
        fact: String,
    },
    Generate(Order),
    /// Checks a file of puzzles. Each character of `bytes` is one byte, so that the reader tells the encoding.
    Validate {
        name: String,
        bytes: String,
    },
}

type Reply<T> = Result<T, Vec<Diagnostic>>;

/// Answers the page's requests, and keeps the phrasebook loaded between them.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
#[derive(Default)]
pub struct Bridge {
    loaded: Option<Loaded>,
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
impl Bridge {
    /// A bridge that has loaded nothing yet.
    #[cfg_attr(target_arch = "wasm32", wasm_bindgen(constructor))]
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives `{"value": …}`, or `{"refused": […]}` with the reasons.
    pub fn answer(&mut self, request: &str) -> String {
        let request = serde_json::from_str::<Request>(request)
            .map_err(|error| vec![Diagnostic::error("request", format!("this request cannot be read: {error}"))]);
        match request.and_then(|Request { phrases, question }| self.load(phrases).answer(question)) {
            Ok(value) => json!({ "value": value }).to_string(),
            Err(reasons) => json!({ "refused": messages(&reasons) }).to_string(),
        }
    }

    fn load(&mut self, phrases: String) -> &Loaded {
        self.loaded.take_if(|loaded| loaded.phrases != phrases);
        self.loaded.get_or_insert_with(|| Loaded::new(phrases))
    }
}

struct Loaded {
    phrases: String,
    /// While there are any, the engine has the built-in phrases alone.
    faults: Vec<Message>,
    engine: Engine,
    completer: OnceCell<Completer>,
}

impl Loaded {
    fn new(phrases: String) -> Self {
        let (engine, faults) = match Engine::load(&Setup { phrasebooks: phrasebooks(&phrases), ..Setup::default() }) {
            Ok(engine) => (engine, Vec::new()),
            Err(faults) => (Engine::load(&Setup::default()).expect("the built-in phrases load"), messages(&faults)),
        };
        Self { phrases, faults, engine, completer: OnceCell::new() }
    }

    fn answer(&self, question: Question) -> Reply<Value> {
        let engine = &self.engine;
        match question {
            Question::Phrases => reply(&self.faults),
            Question::Statement { text } => {
                reply(statement::read(engine, self.completer.get_or_init(|| Completer::new(engine)), &text))
            }
            Question::Paste { text } => reply(paste::read(engine, &text)?),
            Question::Sights { maze } => reply(sight::lines(&maze)?),
            Question::Solve { puzzle } => reply(solution::solve(engine, &puzzle)),
            Question::Explain { puzzle } => reply(proof::prove(engine, &puzzle, &explain::Question::Answer)?),
            Question::WhyNot { puzzle, answer } => {
                reply(proof::prove(engine, &puzzle, &explain::Question::Not(answer))?)
            }
            Question::Assume { puzzle, marks } => reply(proof::try_marks(engine, &puzzle, &marks)?),
            Question::Review { puzzle } => reply(review::review(engine, &puzzle)?),
            Question::Facts { puzzle, filter, all } => reply(inspection::facts(engine, &puzzle, &filter, all)?),
            Question::Why { puzzle, fact } => reply(inspection::why(engine, &puzzle, &fact)?),
            Question::Generate(order) => reply(order::generate(engine, order)?),
            Question::Validate { name, bytes } => {
                reply(review::validate(engine, &name, &bytes.chars().map(|byte| byte as u8).collect::<Vec<_>>())?)
            }
        }
    }
}

fn reply(value: impl Serialize) -> Reply<Value> {
    Ok(json!(value))
}

/// The editor holds several files, parted by `---`. Each is padded so that its lines keep their numbers.
fn phrasebooks(phrases: &str) -> Vec<SourceFile> {
    let lines: Vec<_> = phrases.lines().enumerate().collect();
    let is_content = |(_, line): &(usize, &str)| !line.trim().is_empty() && !line.trim_start().starts_with('#');
    let parts = lines.split(|(_, line)| line.trim_end() == "---").filter(|part| part.iter().any(is_content));
    let file = |(index, part): (usize, &[(usize, &str)])| SourceFile {
        name: if index == 0 { "phrases.yaml".into() } else { format!("phrases-{}.yaml", index + 1) },
        text: part.iter().fold("\n".repeat(part[0].0), |text, (_, line)| text + line + "\n"),
    };
    parts.enumerate().map(file).collect()
}
