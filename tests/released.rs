//! A program written against the first release. It builds every public struct in full and matches every enum without a
//! wildcard, so a new field or variant stops it compiling. Do not change it to suit the library.

use std::sync::Arc;
use std::time::Duration;

use parlor::read::{self, Batch, Config, Options, Reader, Record, Row};
use parlor::{
    Argument, Body, Cell, Citation, Cited, Claim, Clue, Diagnostic, Difficulty, Engine, Excerpt, Explanation, Hint,
    Level, Likely, Limits, Lock, Maze, Outcome, Place, Puzzle, Question, Setup, Severity, SourceFile, Step, Text,
    Theme, Verdict,
};
use serde_json::json;

const LIMITS: Limits = Limits { max_worlds: 10, timeout: Duration::from_secs(60) };

fn place() -> Place {
    Place { file: Some(Arc::from("test")), line: 1, column: 1, cell: None }
}

fn text(text: &str) -> Text {
    Text { text: text.into(), place: place() }
}

fn puzzle(body: Body) -> Puzzle {
    Puzzle { id: None, place: place(), body, answer: None, verdict: None, skip: false, allow: Vec::new() }
}

fn boxes(statements: [&str; 3]) -> Puzzle {
    puzzle(Body::Boxes(statements.map(|statement| vec![text(statement)]).into()))
}

fn unique() -> Puzzle {
    boxes(["You are in the parlor", "This box is empty", "The blue box is true"])
}

fn engine() -> Engine {
    let setup = Setup { phrasebooks: Vec::new(), scene: None, readings: Vec::new(), theme: None, read_file: None };
    let engine: Result<Engine, Vec<Diagnostic>> = Engine::new(&setup);
    engine.unwrap()
}

#[test]
fn each_family_is_built_and_solved() {
    let engine = engine();
    let maze = Maze {
        place: place(),
        width: 2,
        cells: vec![Cell::Unknown, Cell::Zombie],
        totals: [Some(1), Some(0), Some(1)],
        counts: vec![None; 6],
    };
    let clue = Clue { guess: text("12"), placed: Some(0), misplaced: Some(2), says: None };
    let lock = Lock { place: place(), symbols: Vec::new(), repeats: true, code: None, clues: vec![clue] };
    let story = Body::Story {
        scene: Some(text("knights")),
        lines: vec![text("You meet Ann and Bob."), text("Ann says, \"We are both knaves.\"")],
    };
    let answer = |body| engine.solve(&puzzle(body), &LIMITS).answer();
    assert_eq!(answer(Body::Maze(maze)), Some(json!(["GZ"])));
    assert_eq!(answer(Body::Lock(lock)), Some(json!("21")));
    assert_eq!(answer(story), Some(json!({"Ann": "knave", "Bob": "knight"})));
    assert_eq!(engine.boxes(), ["blue", "white", "black"]);
}

#[test]
fn an_outcome_has_its_methods() {
    let puzzle = boxes(["The white box is empty", "The gems are in this box", "Both other boxes are true"]);
    let outcome: Outcome = engine().clone().solve(&puzzle, &Limits::default());
    assert_eq!((outcome.verdict(), outcome.family()), (Verdict::Ambiguous, "parlor"));
    assert!(outcome.is_complete() && outcome.is_expected(&puzzle, true));
    assert_eq!((outcome.candidates().len(), outcome.worlds().len()), (3, outcome.world_count()));
    let Likely { answer, argument } = outcome.likely().unwrap();
    assert_eq!(answer, "white");
    let name = match argument {
        Argument::Unknowable => "unknowable",
        Argument::Assignment => "assignment",
        Argument::Symmetry => "symmetry",
    };
    assert_eq!(json!(outcome.json(Some("id"), true))["likely"]["argument"], name);
}

#[test]
fn a_diagnostic_has_its_fields() {
    let outcome = engine().solve(&boxes(["This box is bereft", "This box is true", "This box is true"]), &LIMITS);
    let Diagnostic { severity, code, message, place, excerpt, notes, help } = outcome.diagnostics()[0].clone();
    let Excerpt { text, range, label } = excerpt.unwrap();
    assert_eq!((code, &text[range.clone()]), ("unreadable", "bereft"));
    assert!(help.iter().any(|help| help.contains("--phrasebook")));
    let rebuilt =
        Diagnostic { severity, code, message, place, excerpt: Some(Excerpt { text, range, label }), notes, help };
    assert_eq!(rebuilt, outcome.diagnostics()[0]);
    assert_eq!(json!(rebuilt)["code"], "unreadable");
    assert!(rebuilt.to_string().contains("bereft"));
    let _: &dyn std::error::Error = &rebuilt;
}

#[test]
fn an_explanation_has_its_fields() {
    let (engine, puzzle) = (engine(), unique());
    let outcome = engine.solve(&puzzle, &LIMITS);
    let explained: Result<_, Vec<Diagnostic>> = engine.explain(&puzzle, &outcome, &Question::Answer, LIMITS.timeout);
    let Explanation { steps, conclusion, contradiction, complete, difficulty, hints } = explained.unwrap();
    assert!(complete && !contradiction);
    let _: Vec<String> = conclusion;
    assert_eq!(difficulty, outcome.difficulty(LIMITS.timeout));
    let Difficulty { level: _, score: _, length: _, width: _, suppositions: _, depth: _ } = difficulty.unwrap();
    let Hint { text: _, because: _, step: _ } = hints[0].clone();
    for Step { number: _, text: _, because, concludes, supposes, supposing: _, depth: _ } in steps {
        for Citation { kind, number: _, name, text: _ } in because {
            match kind {
                Cited::Statement | Cited::Clue | Cited::Rule | Cited::Step => assert!(!name.is_empty()),
            }
        }
        for Claim { text: _, atoms: _, holds: _ } in concludes.into_iter().chain(supposes) {}
    }
    let assumed: Result<Outcome, Diagnostic> = engine.solve_assuming(&puzzle, &["gems=blue".to_owned()], &LIMITS);
    assert_eq!(assumed.unwrap().verdict(), Verdict::Contradictory);
}

#[test]
fn the_enums_have_their_variants() {
    let names = Verdict::ALL.map(|verdict| match verdict {
        Verdict::Unique | Verdict::Ambiguous | Verdict::Contradictory | Verdict::Unreadable | Verdict::Undecided => {
            verdict.name()
        }
    });
    assert_eq!(names, ["unique", "ambiguous", "contradictory", "unreadable", "undecided"]);
    let names = Level::ALL.map(|level| match level {
        Level::Easy | Level::Medium | Level::Hard => level.name(),
    });
    assert_eq!(names, ["easy", "medium", "hard"]);
    let _ = |(Severity::Error | Severity::Warning | Severity::Note)| ();
    let _ = |(Question::Answer | Question::Not(_) | Question::Assuming(_))| ();
    let _ = |(Cell::Unknown | Cell::Rising | Cell::Falling | Cell::Ghost | Cell::Vampire | Cell::Zombie)| ();
}

#[test]
fn files_and_settings_are_read() {
    let file = SourceFile {
        name: Config::FILE_NAMES[0].into(),
        text: read::yaml_text("theme: {boxes: [oak, iron], box: chest, prize: key}".as_bytes()).unwrap(),
    };
    let config: Result<Config, Vec<Diagnostic>> = Config::read(&file);
    let Config { phrasebooks: _, readings, allow: _, columns, scene, theme } = config.unwrap();
    let boxes = vec!["oak".to_owned(), "iron".to_owned()];
    assert_eq!(theme, Some(Theme { boxes: boxes.clone(), container: "chest".into(), prize: "key".into() }));
    let options = Options::for_setup(&Setup { readings, scene, theme, ..Setup::default() });
    assert_eq!(options, Options { boxes, container: "chest".into(), stories: false, columns });

    let sheet = "oak,iron\nThis chest is empty,The oak chest is false\n";
    let batches: Vec<Batch> = Reader::new("set.csv", sheet.as_bytes(), &options).batches().collect();
    let records: Vec<Record> = batches.into_iter().flat_map(|batch| batch.records(&options)).collect();
    let Record { puzzle, diagnostics, row, holds_puzzle } = records[0].clone();
    let Row { headings, cells } = row.unwrap();
    assert_eq!((headings.len(), cells.len()), (2, 2));
    let record = Record { puzzle, diagnostics, row: Some(Row { headings, cells }), holds_puzzle };
    assert_eq!(Batch::from(record).records(&options).collect::<Vec<_>>(), records);

    let broken = read::labelled(&[("ash", "This chest is empty")], &options);
    assert!(broken.is_broken());
    let errors: Vec<Diagnostic> = broken.into_puzzle().unwrap_err();
    assert_eq!((errors[0].code, read::no_puzzle("input").code), ("usage", "no-puzzle"));
    assert!(read::is_puzzle_file("set.csv") && !read::is_puzzle_file("parlor.yaml"));
}

#[test]
fn engines_and_outcomes_cross_threads() {
    let engine = engine();
    let outcome = std::thread::scope(|scope| scope.spawn(|| engine.solve(&unique(), &LIMITS)).join().unwrap());
    let verdict = std::thread::scope(|scope| scope.spawn(|| outcome.verdict()).join().unwrap());
    assert_eq!(verdict, Verdict::Unique);
}
