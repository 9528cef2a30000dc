//! What the web page asks of the library: one JSON request in, one JSON reply out.
//!
//! `typescript.rs` writes the same shapes for the page.

mod draft;
mod game;
mod inspection;
mod mends;
mod message;
mod order;
mod paste;
mod proof;
mod review;
mod rewriting;
mod set;
mod sight;
mod solution;
mod statement;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod typescript;

use parlor::diagnostic::Diagnostic;
use parlor::explain;
use serde::{Deserialize, Serialize};
use serde_json::json;

use self::draft::{Draft, MazeDraft};
use self::game::Game;
use self::message::messages;
use self::order::Order;
use self::set::SetFile;

#[derive(Deserialize)]
struct Request {
    /// The text of the page's phrasebook editor.
    #[serde(default)]
    phrases: String,
    /// The game's settings, as a `parlor.yaml` would have them.
    #[serde(default)]
    settings: String,
    #[serde(flatten)]
    question: Question,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "ask", rename_all = "camelCase")]
enum Question {
    /// The game's words and readings, and what is wrong with its settings and phrases.
    Game,
    /// The phrases that fit some words, in the phrasebook of a scene or of `code`.
    Words {
        search: String,
        scene: String,
    },
    /// Adds a phrase that makes one sentence mean the same as another. `scene` is as in `Words`, or empty if not known.
    Teach {
        sentence: String,
        known: String,
        scene: String,
    },
    /// Every word that may come next in a statement.
    AllNext {
        text: String,
    },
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
    Query {
        puzzle: Draft,
        goal: String,
        rules: String,
    },
    Generate(Order),
    /// Checks a file of puzzles, as it is once it has been mended.
    Validate(SetFile),
    /// The same results as CSV, after the file's own columns.
    Report(SetFile),
    /// How to write the mends into the file.
    Save(SetFile),
    /// Whether `saved` is the mended file, with nothing else changed.
    Verify {
        set: SetFile,
        saved: String,
    },
}

/// The value for each kind of [`Question`], under the same name.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "ask", content = "value", rename_all = "camelCase")]
enum Response {
    Game(game::About),
    Words(Vec<game::Phrase>),
    Teach(game::Lesson),
    AllNext(Vec<statement::Chip>),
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
    Query(inspection::Rows),
    Validate(set::Validation),
    Report(String),
    Save(mends::Saved),
    Verify(bool),
}

type Reply<T> = Result<T, Vec<Diagnostic>>;

/// Answers the page's requests, and keeps the phrasebook loaded between them.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
#[derive(Default)]
pub struct Bridge {
    game: Option<Game>,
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
        match request.and_then(|Request { phrases, settings, question }| answer(self.load(phrases, settings), question))
        {
            Ok(response) => json!(response).to_string(),
            Err(reasons) => json!({ "refused": messages(&reasons) }).to_string(),
        }
    }

    fn load(&mut self, phrases: String, settings: String) -> &Game {
        self.game.take_if(|game| !game.is_from(&phrases, &settings));
        self.game.get_or_insert_with(|| Game::new(phrases, settings))
    }
}

fn answer(game: &Game, question: Question) -> Reply<Response> {
    // Under other rules than the user has set, an answer could be wrong.
    if !matches!(question, Question::Game | Question::Sights { .. }) {
        game.check_settings()?;
    }
    Ok(match question {
        Question::Game => Response::Game(game.about()),
        Question::Words { search, scene } => Response::Words(game.words(&search, &scene)?),
        Question::Teach { sentence, known, scene } => Response::Teach(game.teach(sentence, known, &scene)?),
        Question::AllNext { text } => Response::AllNext(statement::all_next(game, &text)),
        Question::Statement { text } => Response::Statement(statement::read(game, &text)),
        Question::Paste { text } => Response::Paste(paste::read(game, &text)?),
        Question::Sights { maze } => Response::Sights(sight::lines(&maze)?),
        Question::Solve { puzzle } => Response::Solve(solution::solve(game, &puzzle)),
        Question::Explain { puzzle } => Response::Explain(proof::prove(game, &puzzle, &explain::Question::Answer)?),
        Question::WhyNot { puzzle, answer } => {
            Response::WhyNot(proof::prove(game, &puzzle, &explain::Question::Not(answer))?)
        }
        Question::Assume { puzzle, marks } => Response::Assume(proof::try_marks(game, &puzzle, &marks)?),
        Question::Review { puzzle } => Response::Review(review::review(game, &puzzle)?),
        Question::Facts { puzzle, filter, all } => Response::Facts(inspection::facts(game, &puzzle, &filter, all)?),
        Question::Why { puzzle, fact } => Response::Why(inspection::why(game, &puzzle, &fact)?),
        Question::Query { puzzle, goal, rules } => Response::Query(inspection::query(game, &puzzle, &goal, &rules)?),
        Question::Generate(order) => Response::Generate(order::generate(&game.engine, order)?),
        Question::Validate(set) => Response::Validate(set::validate(game, &set)?),
        Question::Report(set) => Response::Report(set::report(game, &set)?),
        Question::Save(set) => Response::Save(mends::save(game, &set)?),
        Question::Verify { set, saved } => Response::Verify(mends::verify(game, &set, &saved)?),
    })
}
