//! Words that depend on what was said before them, and the messages for those that are in doubt.
//!
//! `tests/sentences/hostile/` has many more cases. These are the ones that need more than one puzzle, or a message.

mod common;

use common::parlor;
use serde_json::{Value, json};

const FREE: &str = "This statement is true";

fn results(puzzles: &[Value]) -> Vec<Value> {
    let lines: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    parlor(&["validate", "--format", "jsonl", "--max-worlds", "500"], lines).json_lines()
}

fn on_blue(statements: &[&str]) -> Value {
    json!({"blue": statements, "white": [FREE], "black": [FREE]})
}

#[test]
fn a_sentence_that_repeats_in_a_set_still_means_what_it_does_in_its_place() {
    let twins = [
        (["It has the gems", FREE], ["This box has the gems", FREE]),
        (["The white box is true", "It has the gems"], ["The white box is true", "The white box has the gems"]),
        (["The black box is true", "It has the gems"], ["The black box is true", "The black box has the gems"]),
        (["There are two statements on this box", "They are both false"], ["I have two statements", "I am false"]),
    ];
    // A sentence is kept once it has come twice.
    let puzzles: Vec<_> =
        (0..4).flat_map(|_| twins).flat_map(|(said, plain)| [on_blue(&said), on_blue(&plain)]).collect();
    for (pair, puzzles) in results(&puzzles).chunks(2).zip(puzzles.chunks(2)) {
        assert!(pair[0]["world_count"].as_u64() > Some(0), "{}: {}", puzzles[0], pair[0]);
        assert_eq!(pair[0]["worlds"], pair[1]["worlds"], "{}", puzzles[0]);
    }
}

#[test]
fn a_sentence_that_repeats_in_a_set_is_still_refused_where_it_has_nothing_to_refer_to() {
    let places = [on_blue(&[FREE, "That is a lie"]), on_blue(&["That is a lie", FREE])];
    let verdicts: Vec<_> = results(&[&places[..]; 4].concat()).iter().map(|result| result["verdict"].clone()).collect();
    assert_eq!(verdicts, ["ambiguous", "unreadable"].repeat(4));
}

#[test]
fn a_doubtful_statement_is_refused_with_its_senses() {
    let statements = [
        "Two boxes are true and one is empty",
        "No box except the white box is true",
        "The white box is true, and we are empty",
        "The white box is true and another box is false",
        "The blue box is not true and empty",
        "Neither of us is true",
        "They are both false",
        "The previous statement is false",
    ];
    let refusal = |text| parlor(&["solve", "--blue", text, "--white", FREE, "--black", FREE], "").stderr;
    insta::assert_snapshot!(statements.map(refusal).join("\n"));
}

#[test]
fn a_doubtful_story_is_refused_with_its_cause() {
    let stories = [
        "Ann says that Cy is a knight or she is a knave.",
        "Ann says, \"Bob is a knight or she is a knave.\"",
        "Ann says that Bob lies, and so does Cy.",
        "Ann says, \"Bob lies. Cy lies.\" Bob says, \"That is a lie.\"",
        "Ann says, \"Bob's first statement is true.\"",
        "Knaves either lie or tell the truth. Ann says, \"I am a knave.\"",
        "Humans always tell the truth, vampires always lie, and ghouls always lie. Ann says, \"I am a ghoul.\"",
    ];
    let refusal =
        |text| parlor(&["solve", "--scene", "knights", "-"], format!("You meet Ann, Bob and Cy.\n{text}")).stderr;
    insta::assert_snapshot!(stories.map(refusal).join("\n"));
}
