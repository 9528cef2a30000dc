//! `parlor facts` and `parlor why`.

mod common;

use common::{parlor, parlor_in};
use serde_json::{Value, json};

const BOXES: &str = "blue: This box is empty\nwhite: The blue box is false\nblack: The gems are in the blue box\n";
const MAZE: &str = "examples/maze.txt";

fn texts(args: &[&str], puzzle: &str) -> Vec<String> {
    let listing = parlor(&[&["facts", "--format=json"], args].concat(), puzzle).json();
    listing["facts"].as_array().unwrap().iter().map(|fact| fact["text"].as_str().unwrap().to_owned()).collect()
}

fn steps(derivation: &Value) -> Vec<&Value> {
    [derivation].into_iter().chain(derivation["premises"].as_array().unwrap().iter().flat_map(steps)).collect()
}

#[test]
fn the_default_view_tells_the_story_of_a_small_puzzle() {
    let run = parlor(&["facts", "-"], BOXES);
    assert!(run.status == 0 && run.stdout.lines().count() < 70, "{}", run.transcript());
    let headings = run.stdout.lines().filter_map(|line| Some(line.strip_prefix("% ")?.split_once(':')?.0));
    assert_eq!(headings.take(3).collect::<Vec<_>>(), ["text", "meaning", "worlds"]);
    for line in ["on_box(blue_1, blue).", "text(blue_1, \"This box is empty\").", "gems(w1, blue)."] {
        assert!(run.stdout.lines().any(|printed| printed == line), "{line}\n{}", run.stdout);
    }
    let count = |start| run.stdout.lines().filter(|line| line.starts_with(start)).count();
    assert_eq!((count("world("), count("rejected(")), (3, 21));
}

#[test]
fn options_and_patterns_choose_facts() {
    let second = ["world(w2)", "gems(w2, white)", "truth(w2, blue_1, true)"];
    assert_eq!(texts(&["-", "--world", "w2"], BOXES)[..3], second);
    assert_eq!(texts(&["--relation", "gems"], BOXES), ["gems(w1, blue)", "gems(w2, white)", "gems(w3, black)"]);
    assert_eq!(texts(&["stands_on(_, White, _)."], BOXES), ["stands_on(white_1, white, 1)"]);
    assert_eq!(texts(&["value(c1, tied(blue_1), _)"], BOXES), ["value(c1, tied(blue_1), true)"]);
    let listing = parlor(&["facts", MAZE, "sight(top_2, r1c2, _, _)", "--format=json"], "").json();
    let fact = &listing["facts"][0];
    assert_eq!((&fact["relation"], &fact["args"]), (&json!("sight"), &json!(["top_2", "r1c2", "down", "directly"])));
}

#[test]
fn a_derivation_reaches_the_words_and_the_line_of_each_phrase() {
    let why = parlor(&["why", "-", "truth(w1, white_1, true).", "--format=json"], BOXES).json();
    let steps = steps(&why["derivation"]);
    let by = |rule: &'static str| steps.iter().filter(move |step| step["rule"] == rule);
    assert!(by("written").any(|step| step["fact"] == "text(white_1, \"The blue box is false\")"));
    assert!(by("phrase-matches").count() > 2 && by("truth-is-meaning").count() > 0);
    for step in by("phrase-matches").chain(by("truth-is-meaning")) {
        let (file, line) = step["place"].as_str().unwrap().split_once(':').unwrap();
        let text = std::fs::read_to_string(format!("{}/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let id = step["fact"].as_str().unwrap().rsplit('"').nth(1).unwrap_or("Requires(");
        assert!(text.lines().nth(line.parse::<usize>().unwrap() - 1).unwrap().contains(id), "{step}");
    }
}

#[test]
fn a_fact_that_does_not_hold_gets_what_fails() {
    let run = parlor(&["why", MAZE, "haunted(r1c3)"], "");
    assert_eq!(run.status, 1);
    assert!(run.stdout.contains("haunted-unknown: it needs unknown(r1c3, _), and there is none."), "{}", run.stdout);
    let why = parlor(&["why", "-", "gems(w1, white)", "--format=json"], BOXES).json();
    assert_eq!((&why["holds"], &why["instead"][0]["fact"]), (&json!(false), &json!("gems(w1, blue)")));
    assert_eq!(why["instead"][1]["rule"], "requirement-fails");
}

#[test]
fn bad_input_gets_the_cause_and_the_nearest_names() {
    let cases: [(&[&str], &str); 9] = [
        (&["facts", "--relation", "gem"], "did you mean `gems`"),
        (&["facts", "--world", "w9"], "the worlds: w1 to w3; the rejected candidates: c1 to c21"),
        (&["facts", "gems(_, whte)"], "did you mean `white`"),
        (&["why", "gems(W, blue)"], "a pattern has no variables"),
        (&["why", "stands_on(blue)"], "stands_on(part, whole, place)"),
        (&["why", "-", "gems(w1"], "`,` or `)` should come next"),
        (&["why", "-", &"a(".repeat(10_000)], "nest too deeply"),
        (&["why", "-"], "no fact was given"),
        (&["why", MAZE, "world(w1)", "--blue=This box is empty"], "give the puzzle in one way"),
    ];
    for (args, message) in cases {
        let run = parlor(args, BOXES);
        assert!(run.status == 2 && run.stdout.is_empty() && run.stderr.contains(message), "{}", run.transcript());
    }
    assert_eq!(parlor(&["facts"], BOXES.replace("empty", "zxqv")).status, 2);
}

#[test]
fn a_puzzle_may_be_given_in_options() {
    let boxes = ["--blue=This box is empty", "--white=The blue box is false", "--black="];
    let run = parlor(&[&["why", "gems(w1, blue)"], &boxes[..]].concat(), "");
    assert!(run.status == 0 && run.stdout.starts_with("gems(w1, blue)  [world-value]"), "{}", run.transcript());
}

#[test]
fn facts_are_in_the_words_of_the_scene_or_theme() {
    let story = "scene: knights\nYou meet two inhabitants: Ann and Bo.\nAnn says, \"We are both knaves.\"\n";
    let facts = texts(&[], story);
    assert!(facts.contains(&"said_by(ann_1, ann)".into()), "{facts:?}");
    assert!(facts.iter().any(|fact| fact.ends_with("(w1, bo, knight)")), "{facts:?}");

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("parlor.yaml"), "theme: {boxes: [oak, iron], box: chest, prize: key}").unwrap();
    let run =
        parlor_in(folder.path(), &["facts", "--all"], "oak: The key is in this chest\niron: This chest is true\n");
    assert!(run.stdout.contains("on_chest(oak_1, oak).") && run.stdout.contains("has(key)"), "{}", run.transcript());
    assert!(run.stdout.contains("key(w1, oak).") && run.stdout.contains("contains(room, chest, iron)."));
}

#[test]
fn a_puzzle_in_a_folder_named_rules_is_not_taken_for_a_rule() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("rules")).unwrap();
    std::fs::write(folder.path().join("rules/boxes.rs"), BOXES).unwrap();
    let run = parlor_in(folder.path(), &["why", "rules/boxes.rs", "text(blue_1, _)"], "");
    assert!(run.stdout.contains("[written at rules/boxes.rs:1]"), "{}", run.transcript());
}
