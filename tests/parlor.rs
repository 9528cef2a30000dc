//! Parlor puzzles, from their English to their worlds.

mod common;

use common::{parlor, shared_data};
use parlor::{Body, Engine, Limits, Puzzle, Setup, Text, Verdict};
use serde_json::{Value, json};

fn engine(readings: &[(&str, &str)]) -> Engine {
    let readings = readings.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect();
    Engine::new(&Setup { readings, ..Setup::default() }).unwrap()
}

fn solve(engine: &Engine, boxes: [&[&str]; 3]) -> parlor::Outcome {
    let boxes = boxes.iter().map(|statements| statements.iter().map(|&text| Text::new(text)).collect()).collect();
    engine.solve(&Puzzle::new(Body::Boxes(boxes)), &Limits { max_worlds: 1000, ..Limits::default() })
}

/// The worlds when the white box's second statement is this one, and every other statement may go either way.
fn worlds_around(engine: &Engine, statement: &str) -> Vec<Value> {
    let free = "This statement is true";
    let outcome = solve(engine, [&[free, free], &[free, statement], &[free]]);
    assert_ne!(outcome.verdict(), Verdict::Unreadable, "{statement}: {:?}", outcome.diagnostics());
    outcome.worlds()
}

#[test]
fn solve_prints_the_answer_the_formulas_and_the_worlds() {
    insta::assert_snapshot!(parlor(&["solve", "examples/parlor.txt"], "").transcript());
}

#[test]
fn solve_notes_that_wordplay_must_be_copied_exactly() {
    insta::assert_snapshot!(parlor(&["solve", "examples/wordplay.yaml"], "").transcript());
}

#[test]
fn json_has_every_field_of_the_contract() {
    let boxes = ["--blue", "The white box is empty", "--white", "", "--black", "The gems are in a blank box"];
    let run = parlor(&[&["solve", "--format", "json"], &boxes[..]].concat(), "");
    let world = |gems, blue: bool| json!({"gems": gems, "truth": {"blue": [blue], "white": [], "black": [!blue]}});
    let expected = json!({
        "id": null, "family": "parlor", "verdict": "ambiguous", "answer": null,
        "candidates": ["blue", "white", "black"], "likely": {"answer": "white", "argument": "assignment"},
        "ok": false, "complete": true, "world_count": 3,
        "worlds": [world("blue", true), world("white", false), world("black", true)], "diagnostics": [],
        "worlds_left_out": 0, "question": null, "understood": [], "set_aside": [],
    });
    assert_eq!((run.status, run.json()), (1, expected));
}

#[test]
fn a_liar_leaves_no_world() {
    let outcome = solve(&engine(&[]), [&["This statement is false"], &["I am empty"], &["I am not empty"]]);
    assert_eq!(outcome.verdict(), Verdict::Contradictory);
}

#[test]
fn each_wording_means_what_its_plain_twin_does() {
    let engine = engine(&[]);
    let twins = [
        ("The gems are not in the blue or the black box", "The gems are here"),
        ("The gems aren't in the end boxes", "The gems are here"),
        ("Neither of my neighbours is lying", "Blue is not false and black is not false"),
        ("The other two boxes are not both false", "Blue is not false or black is not false"),
        ("Only the blue box is true", "Blue is true, white is not true and black is not true"),
        ("The blue box is true unless it has the gems", "Blue is true or blue has the gems"),
        ("The gems are only here if the blue box is true", "This box is empty or blue is true"),
        ("The blue box is true and the gems are inside", "Blue is true and blue has the gems"),
        ("The blue box and the box next to it are empty", "Black has the gems"),
        (
            "The top statement of each box is true",
            "My first statement, blue's first statement and black's statement are true",
        ),
        ("No statement on the blue or the black box is true", "Blue is false and black is false"),
        (
            "The first statement on the blue box is true and the second is false",
            "Blue's top statement is true and blue's last statement is false",
        ),
        ("Both statements are true", "This box is true"),
        ("The other statement is false", "The statement above is false"),
        ("Any box with a false statement is empty", "The gems are in a true box"),
        ("The blue box has more true statements than false ones", "Blue is true"),
        (
            "Blue is true or black is true and white has the gems",
            "If blue is not true, black is true and white has the gems",
        ),
        ("Every statement with the word \"gems\" is false", "This statement is false"),
        ("The gems are in the box with the fewest words", "Black has the gems"),
    ];
    for (wording, twin) in twins {
        assert_eq!(worlds_around(&engine, wording), worlds_around(&engine, twin), "{wording}");
    }
}

#[test]
fn each_named_reading_changes_the_words_it_is_about() {
    let readings = [
        (("a-box", "every"), "A false box is empty", "Every false box is empty"),
        (("plural", "some"), "False boxes are empty", "Some false box is empty"),
        (("the", "only"), "The true box is empty", "The only true box is empty"),
        (("one-of", "exactly"), "One of the other boxes is true", "Exactly one of the other boxes is true"),
        (("number", "at-least"), "Two statements are true", "At least two statements are true"),
        (("or", "exclusive"), "Blue is true or black is true", "Blue is true or black is true, but not both"),
    ];
    let plain = engine(&[]);
    for (reading, wording, twin) in readings {
        assert_eq!(worlds_around(&engine(&[reading]), wording), worlds_around(&plain, twin), "{wording}");
        assert_ne!(worlds_around(&plain, wording), worlds_around(&plain, twin), "{wording}");
    }
}

#[test]
fn what_is_unclear_is_refused() {
    let (engine, free) = (engine(&[]), "This statement is true");
    let unclear = [
        "It is false that the blue box is true and the black box is true",
        "If it is false, the blue box has the gems",
        "The blue box is true and another box is false",
        "Every box is true and it is empty",
        "This is the wrong box",
        "The top statement is empty",
        "The gems are in the blue box?",
        "The gems might be here",
        "The gems are in the blu box",
        "The box that claims to be the middle box is empty and you will solve this if and only if I lie",
    ];
    for statement in unclear {
        let outcome = solve(&engine, [&[free, free], &[free, statement], &[free]]);
        assert_eq!(outcome.verdict(), Verdict::Unreadable, "{statement}");
    }
}

#[test]
fn a_replacement_is_judged_in_the_same_world_and_must_be_readable() {
    let replacing = |new| format!("The blue box would be true if you replaced \"white\" with \"{new}\"");
    let worlds = |black: &str| solve(&engine(&[]), [&["The white box has the gems"], &["This box is true"], &[black]]);
    assert_eq!(worlds(&replacing("black")).worlds(), worlds("The black box has the gems").worlds());
    let refused = worlds(&replacing("wooden"));
    assert!(refused.diagnostics()[0].message.contains("replaced by \"wooden\""), "{:?}", refused.diagnostics());
}

#[test]
fn limits_are_named() {
    let long = vec!["this box is empty"; 50].join(" and ");
    let refusals = [vec![long.as_str()], vec!["I am empty"; 17]].map(|blue| {
        let outcome = solve(&engine(&[]), [&blue, &[], &[]]);
        format!("{}", outcome.diagnostics()[0])
    });
    assert!(refusals[0].contains("at most 200 words") && refusals[1].contains("limit of 16"), "{refusals:?}");
}

#[test]
fn every_help_has_an_example() {
    let help = parlor(&["--help"], "").stdout;
    let commands = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names: Vec<_> = commands.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    assert!(names.len() > 8, "{help}");
    for name in names.into_iter().filter(|name| !["", "help"].contains(name)) {
        assert!(parlor(&[name, "--help"], "").stdout.contains("Example"), "{name}");
    }
}

#[test]
fn the_published_puzzles_have_exactly_their_worlds() {
    for name in ["parlor-game.jsonl", "parlor-worked.jsonl", "parlor-designer.jsonl", "parlor-traps.jsonl"] {
        let Some(path) = shared_data(name) else { continue };
        let run = parlor(&["validate", path.to_str().unwrap(), "--format", "jsonl", "--max-worlds", "2000"], "");
        let (results, text) = (run.json_lines(), std::fs::read_to_string(&path).unwrap());
        assert_eq!((run.status, results.len()), (0, text.lines().count()), "{name}");
        for (line, result) in text.lines().zip(results) {
            let puzzle: Value = serde_json::from_str(line).unwrap();
            let [expected, found] = [&puzzle, &result].map(|record| record["worlds"].as_array().unwrap());
            assert!(
                expected.len() == found.len() && expected.iter().all(|world| found.contains(world)),
                "{}",
                puzzle["id"]
            );
        }
    }
}

#[test]
fn published_nonsense_is_given_no_meaning() {
    let Some(path) = shared_data("nonsense.txt") else { return };
    let engine = engine(&[]);
    for line in std::fs::read_to_string(path).unwrap().lines() {
        assert_eq!(solve(&engine, [&[line], &["I am empty"], &[]]).verdict(), Verdict::Unreadable, "{line}");
    }
}
