//! `parlor export`. That clingo agrees is checked by `tests/clingo/check.py`.

mod common;

use common::parlor;

const MAZE: &str = "ghosts: 1  vampires: 1  zombies: 1\n  1 ?\n0 . / 1\n2 . . 2\n  1 1\n";

#[test]
fn a_maze_is_written_for_clingo_and_as_formulas() {
    insta::assert_snapshot!(["asp", "formulas"].map(|to| parlor(&["export", "--to", to], MAZE).transcript()).concat());
}

#[test]
fn the_users_words_stay_text() {
    let puzzle =
        r#"{"symbols": ["not", "a\"b", "Red", "07"], "clues": [{"guess": "not\nRed", "placed": 1, "misplaced": 0}]}"#;
    insta::assert_snapshot!(parlor(&["export"], puzzle).transcript());
}

#[test]
fn an_unreadable_puzzle_exports_nothing() {
    let run = parlor(&["export"], "123: 2 2\n");
    assert_eq!((run.status, run.stdout.as_str()), (2, ""));
}

#[test]
fn statements_are_tied_to_their_formulas() {
    let boxes = "blue: Only one box is true\nwhite: This box is empty\nblack: The gems are not in the blue box\n";
    insta::assert_snapshot!(["formulas", "asp"].map(|to| parlor(&["export", "--to", to], boxes).transcript()).concat());
}
