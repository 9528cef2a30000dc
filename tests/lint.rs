//! `parlor validate --lint`.

mod common;

use std::fs;

use common::{parlor, parlor_in, shared_data};
use serde_json::{Value, json};

const LEVELS: &str = "examples/sets/levels.csv";

fn boxes(id: &str, [blue, white, black]: [&str; 3]) -> Value {
    json!({"id": id, "blue": blue, "white": white, "black": black})
}

fn lines(puzzles: &[Value]) -> String {
    puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect()
}

/// The messages of one lint, with their notes, for each result.
fn warnings(results: &[Value], lint: &str) -> Vec<String> {
    let of_lint = |diagnostic: &&Value| diagnostic["code"] == lint;
    let texts = |result: &Value| {
        result["diagnostics"].as_array().unwrap().iter().filter(of_lint).map(Value::to_string).collect()
    };
    results.iter().map(texts).collect()
}

fn lint(puzzles: &[Value], lint: &str) -> Vec<String> {
    let run = parlor(&["validate", "--lint", "--format", "jsonl"], lines(puzzles));
    assert_eq!(run.status, 0, "{}", run.transcript());
    warnings(&run.json_lines(), lint)
}

#[test]
fn warnings_about_the_example_sheet() {
    insta::assert_snapshot!(parlor(&["validate", LEVELS, "--lint"], "").transcript());
}

#[test]
fn a_warning_fails_only_when_denied_and_not_allowed() {
    let status = |args: &[&str]| parlor(&[&["validate", LEVELS], args].concat(), "").status;
    assert_eq!(status(&["--lint"]), 0);
    assert_eq!(status(&["--deny-warnings"]), 1);
    assert_eq!(status(&["--deny-warnings", "--allow", "redundant"]), 1);
    assert_eq!(status(&["--deny-warnings", "--allow", "redundant,reading"]), 0);
    assert_eq!(status(&["--allow", "readng"]), 2);

    let sheet = fs::read_to_string(LEVELS).unwrap().replace("Notes", "Allow");
    let sheet = sheet.replace("Do players read this as we do?", "reading").replace("The first that a player meets", "");
    assert_eq!(parlor(&["validate", "--deny-warnings", "--allow", "redundant"], sheet).status, 0);
}

#[test]
fn a_settled_reading_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let run = |settings: &str| {
        fs::write(folder.path().join("parlor.yaml"), settings).unwrap();
        parlor_in(folder.path(), &["validate", "--deny-warnings"], fs::read(LEVELS).unwrap()).status
    };
    assert_eq!(run("allow: [redundant]"), 1);
    assert_eq!(run("allow: [redundant]\nreadings: {a-box: some}"), 0);
}

#[test]
fn an_unknowable_statement_matters_only_if_the_answer_needs_it() {
    let unknowable = "You will not solve this puzzle";
    let needed = json!({"blue": [unknowable, "The gems are in this box"], "white": "This box is blue", "black": "This box is blue"});
    let spare =
        boxes("spare", ["This box is white", "The gems are in this box", &format!("This box is blue. {unknowable}")]);
    let found = lint(&[needed, spare], "unknowable");
    assert!(found[0].contains("takes it to be false") && found[1].is_empty(), "{found:?}");
}

#[test]
fn a_clue_that_is_not_needed_is_named() {
    let lock = |clues: &[&str]| json!({"symbols": "ABC", "clues": clues});
    let found = lint(&[lock(&["AA: 1 0", "BA: 0 2", "CC: 0 0"]), lock(&["AB: 2 0"])], "redundant");
    assert!(found[0].contains("clue 3: CC") && !found[0].contains("clue 2") && found[1].is_empty(), "{found:?}");
}

#[test]
fn a_repeat_is_found_in_wording_in_logic_and_mirrored() {
    let found = lint(
        &[
            boxes("first", ["This box is white", "The gems are in the black box", "The blue box is true"]),
            boxes("shouted", ["THIS BOX IS WHITE.", "THE GEMS ARE IN THE BLACK BOX.", "THE BLUE BOX IS TRUE."]),
            boxes("reworded", ["This box is black", "The black box contains the gems", "The blue box is true"]),
            boxes("mirrored", ["The black box is true", "The gems are in the blue box", "This box is white"]),
            boxes("new", ["This box is white", "The gems are in the blue box", "The blue box is true"]),
        ],
        "duplicate",
    );
    assert!(found[1].contains("repeats first at <stdin>:1:1, word for word"), "{found:?}");
    assert!(
        found[2..4].iter().all(|warning| warning.contains("repeats first at <stdin>:1:1, in other words")),
        "{found:?}"
    );
    assert_eq!([&found[0], &found[4]], ["", ""]);
}

#[test]
fn a_set_is_lopsided_only_beyond_chance() {
    let leans = |answers: &[(&str, usize)]| {
        let puzzle = |answer| {
            boxes("a", ["This box is white", &format!("The gems are in the {answer} box"), "This box is white"])
        };
        let set: Vec<_> = answers.iter().flat_map(|&(answer, count)| vec![puzzle(answer); count]).collect();
        parlor(&["validate", "--lint", "--allow", "duplicate,redundant"], lines(&set))
            .stdout
            .contains("warning[lopsided]")
    };
    assert!(leans(&[("black", 14), ("blue", 3), ("white", 3)]));
    assert!(!leans(&[("black", 9), ("blue", 6), ("white", 5)]));
    assert!(!leans(&[("black", 3)]));
}

#[test]
fn the_games_disputed_puzzles_get_reading_warnings() {
    let Some(set) = shared_data("parlor-game.jsonl") else { return };
    let results = parlor(&["validate", set.to_str().unwrap(), "--lint", "--format", "jsonl"], "").json_lines();
    let found = warnings(&results, "reading");
    let of = |id: &str| &found[results.iter().position(|result| result["id"] == id).unwrap()];
    assert!(of("game-53").contains("gives blue under a-box=every"), "{}", of("game-53"));
    assert!(of("game-109").contains("loses its answer under the=only"), "{}", of("game-109"));
    assert_eq!(of("game-2"), "");
}
