//! `parlor clues`.

mod common;

use common::parlor;
use fastrand::Rng;
use serde_json::{Value, json};

const LOCK: &str = "682: 1 0\n614: 0 1\n206: 0 2\n738: 0 0\n380: 0 1\n";

fn clues(options: &[&str], puzzle: &str) -> Value {
    parlor(&[&["clues", "--format", "json"], options].concat(), puzzle).json()
}

#[test]
fn the_classic_lock_needs_its_first_three_clues() {
    let result = clues(&[], LOCK);
    let summary = json!([result["answer"], result["minimal"], result["unused"], result["complete"]]);
    assert_eq!(summary, json!(["042", [[1, 2, 3]], [4, 5], true]));
    insta::assert_snapshot!(parlor(&["clues"], LOCK).transcript());
}

/// With `placed` counts alone, the codes that a set of clues leaves are easy to count.
#[test]
fn the_sets_are_those_of_brute_force() {
    let row = |number: u32| format!("{}{}{}", number / 9, number / 3 % 3, number % 3);
    let placed = |code, guess| row(code).chars().zip(row(guess).chars()).filter(|(a, b)| a == b).count();
    let mut most_sets = 0;
    for seed in 0..12 {
        let mut random = Rng::with_seed(seed);
        let (code, guesses) = (random.u32(..27), [(); 8].map(|()| random.u32(..27)));
        let members = |set: u32| (1..=8).filter(move |clue| set >> (clue - 1) & 1 == 1);
        let fits =
            |other, set| members(set).all(|clue| placed(other, guesses[clue - 1]) == placed(code, guesses[clue - 1]));
        let fixes = |set| (0..27).filter(|&other| fits(other, set)).count() == 1;
        let is_minimal = |&set: &u32| fixes(set) && members(set).all(|clue| !fixes(set ^ 1 << (clue - 1)));
        let mut expected: Vec<Vec<usize>> = (0..256).filter(is_minimal).map(|set| members(set).collect()).collect();
        expected.sort_by_key(|set| (set.len(), set.clone()));
        most_sets = most_sets.max(expected.len());

        let guesses = guesses.map(|guess| json!({"guess": row(guess), "placed": placed(code, guess)}));
        assert_eq!(clues(&[], &json!({"symbols": "012", "clues": guesses}).to_string())["minimal"], json!(expected));
    }
    assert!(most_sets > 5);
}

#[test]
fn a_limit_keeps_the_shortest_sets_and_says_so() {
    let (all, first) =
        (clues(&["examples/maze.txt", "--limit", "40"], ""), clues(&["examples/maze.txt", "--limit", "3"], ""));
    let lengths = |result: &Value| -> Vec<_> {
        result["minimal"].as_array().unwrap().iter().map(|set| set.as_array().unwrap().len()).collect()
    };
    assert_eq!(lengths(&first), lengths(&all)[..3]);
    assert_eq!(first["complete"], false);
    assert!(parlor(&["clues", "examples/maze.txt", "--limit", "3"], "").stdout.contains("there are more"));
}

#[test]
fn a_contradiction_gives_a_minimal_conflict() {
    let puzzle = "repeats: no\n123: 0 0\n789: 0 0\n455: 3 0\n";
    assert_eq!(clues(&[], puzzle)["conflict"], json!({"clues": [3], "rules": ["the code uses no digit twice"]}));
    insta::assert_snapshot!(parlor(&["clues"], puzzle).transcript());
}

#[test]
fn an_ambiguous_puzzle_has_no_set() {
    insta::assert_snapshot!(parlor(&["clues"], "123: 1 0\n").transcript());
}

#[test]
fn a_dropped_statement_may_be_true_or_false() {
    let boxes = "blue: The blue box is blue\nwhite: The blue box is true\nblack: The gems are not in this box\n";
    assert_eq!(clues(&[], boxes)["minimal"], json!([[1, 2, 3]]));
    let liar = "blue: This box is empty\nwhite: This statement is false\nblack: This box is empty\n";
    assert_eq!(clues(&[], liar)["conflict"], json!({"clues": [2], "rules": []}));
}
