//! What the web page asks of the library: one JSON request in, one JSON reply out.
//!
//! `typescript.rs` writes the same shapes for the page.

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
#[cfg(test)]
mod typescript;

use std::cell::OnceCell;

use parlor::authoring::Completer;
use parlor::diagnostic::Diagnostic;
use parlor::{Engine, Setup, SourceFile, explain};
use serde::{Deserialize, Serialize};
use serde_json::json;

use self::draft::{Draft, MazeDraft};
use self::message::{Message, messages};
use self::order::Order;

#[derive(Deserialize)]
struct Request {
    /// The text of the page's phrasebook editor.
    #[serde(default)]
    phrases: String,
    #[serde(flatten)]
    question: Question,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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

/// The value for each kind of [`Question`], under the same name.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "ask", content = "value", rename_all = "camelCase")]
enum Response {
    Phrases(Vec<Message>),
    Statement(statement::Statement),
    Paste(paste::Pasted),
    Sights(Vec<Vec<sight::Segment>>),
    Solve(solution::Solution),
    Explain(proof::Proof),
    WhyNot(proof::Proof),
    Assume(proof::Trial),
    Review(review::Review),
    Facts(inspection::Facts),
    Why(Option<inspection::Derivation>),
    Generate(Draft),
    Validate(review::Validation),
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

    /// Gives `{"ask": …, "value": …}`, or `{"refused": […]}` with the reasons.
    pub fn answer(&mut self, request: &str) -> String {
        let request = serde_json::from_str::<Request>(request)
            .map_err(|error| vec![Diagnostic::error("request", format!("this request cannot be read: {error}"))]);
        match request.and_then(|Request { phrases, question }| self.load(phrases).answer(question)) {
            Ok(response) => json!(response).to_string(),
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
    faults: Vec<Diagnostic>,
    engine: Engine,
    completer: OnceCell<Completer>,
}

impl Loaded {
    fn new(phrases: String) -> Self {
        let (engine, faults) = match Engine::load(&Setup { phrasebooks: phrasebooks(&phrases), ..Setup::default() }) {
            Ok(engine) => (engine, Vec::new()),
            Err(faults) => (Engine::load(&Setup::default()).expect("the built-in phrases load"), faults),
        };
        Self { phrases, faults, engine, completer: OnceCell::new() }
    }

    fn answer(&self, question: Question) -> Reply<Response> {
        let engine = &self.engine;
        Ok(match question {
            Question::Phrases => Response::Phrases(messages(&self.faults)),
            Question::Statement { text } => {
                let completer = self.completer.get_or_init(|| Completer::new(engine));
                Response::Statement(statement::read(engine, completer, &text))
            }
            Question::Paste { text } => Response::Paste(paste::read(engine, &text)?),
            Question::Sights { maze } => Response::Sights(sight::lines(&maze)?),
            Question::Solve { puzzle } => Response::Solve(solution::solve(engine, &puzzle)),
            Question::Explain { puzzle } => {
                Response::Explain(proof::prove(engine, &puzzle, &explain::Question::Answer)?)
            }
            Question::WhyNot { puzzle, answer } => {
                Response::WhyNot(proof::prove(engine, &puzzle, &explain::Question::Not(answer))?)
            }
            Question::Assume { puzzle, marks } => Response::Assume(proof::try_marks(engine, &puzzle, &marks)?),
            Question::Review { puzzle } => Response::Review(review::review(engine, &puzzle)?),
            Question::Facts { puzzle, filter, all } => {
                Response::Facts(inspection::facts(engine, &puzzle, &filter, all)?)
            }
            Question::Why { puzzle, fact } => Response::Why(inspection::why(engine, &puzzle, &fact)?),
            Question::Generate(order) => Response::Generate(order::generate(engine, order)?),
            Question::Validate { name, bytes } => {
                let bytes: Vec<_> = bytes.chars().map(|byte| byte as u8).collect();
                Response::Validate(review::validate(engine, &name, &bytes)?)
            }
        })
    }
}

/// The editor holds several files, parted by `---`. Each is padded so that its lines keep their numbers.
fn phrasebooks(phrases: &str) -> Vec<SourceFile> {
    let lines: Vec<_> = phrases.lines().collect();
    let is_content = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with('#');
    let mut files = Vec::new();
    let mut lines_before = 0;
    for part in lines.split(|line| line.trim_end() == "---") {
        if part.iter().any(is_content) {
            let name =
                if files.is_empty() { "phrases.yaml".into() } else { format!("phrases-{}.yaml", files.len() + 1) };
            files.push(SourceFile { name, text: "\n".repeat(lines_before) + &part.join("\n") + "\n" });
        }
        lines_before += part.len() + 1;
    }
    files
}
