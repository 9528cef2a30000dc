//! Stories that name no scene: their questions, their scenery, and what is understood of them.

mod common;

use common::{Run, parlor};
use serde_json::{Value, json};

/// Ben is a knight and Cleo a knave. Ada may be either.
const ISLAND: &str = "Knights always tell the truth, and knaves always lie.
Ada says, \"Ben and I are the same.\"
Cleo says, \"Ben is a knave.\"
";
const SUSPECTS: &str = "Ada: Ben did it.\nBen: Cleo did it.\nCleo: I did not do it.\n";
const RACE: &str = "Ada, Ben and Cleo ran a race.
Ada: Ben won.
Ben: Cleo finished ahead of Ada.
Cleo: I did not win.
Nobody is lying.
";

fn solve(story: &str) -> Run {
    parlor(&["solve", "--format", "json", "-"], story)
}

fn reply(story: &str) -> Value {
    let run = solve(story);
    assert_ne!(run.json()["verdict"], "unreadable", "{story}\n{}", run.stderr);
    run.json()["question"]["reply"].clone()
}

fn set_aside(story: &str) -> Vec<(String, String)> {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let result = solve(story).json();
    result["set_aside"].as_array().unwrap().iter().map(|aside| (text(&aside["reason"]), text(&aside["text"]))).collect()
}

#[test]
fn each_example_gives_the_same_with_its_scene_left_out() {
    for name in ["knights", "caskets", "whodunit", "doors", "days", "race", "list"] {
        let named = std::fs::read_to_string(format!("examples/{name}.txt")).unwrap();
        let unnamed: Vec<_> = named.lines().filter(|line| !line.starts_with("scene:")).collect();
        let (named, unnamed) = (solve(&named).json(), solve(&unnamed.join("\n")).json());
        assert_eq!((&unnamed["family"], &unnamed["worlds"]), (&named["family"], &named["worlds"]), "{name}");
    }
}

#[test]
fn a_reply_is_what_every_world_agrees_on() {
    for (question, expected) in [
        ("Is Cleo a knight?", json!("no")),
        ("Does Ben tell the truth?", json!("yes")),
        ("Is Ada a knight?", json!(null)),
        ("Could Ada be a knave?", json!("yes")),
        ("Could Ben be a knave?", json!("no")),
        ("Do Cleo, Ada and Ben tell the truth?", json!("no, unknown, yes")),
        ("Is Ben a knight? Is Cleo a knight? Your answer should be a list of two words.", json!("yes, no")),
        ("Is Ben a knight? Is Cleo a knight?", json!("yes")),
        ("Who is a knight and who is a knave?", json!({"Ben": "knight", "Cleo": "knave"})),
        ("What is Cleo?", json!({"Cleo": "knave"})),
        ("Is Cleo a knight or a knave?", json!({"Cleo": "knave"})),
        ("How many knights are there?", json!(null)),
        ("If Ada is a knight, how many of them are lying?", json!("1")),
        ("How many solutions are there?", json!("2")),
        ("If Ada is a knave, how many knaves are there?", json!("2")),
        ("Who is the knight, given that Ada is a knave?", json!("Ben")),
    ] {
        assert_eq!(reply(&format!("{ISLAND}{question}")), expected, "{question}");
    }
}

#[test]
fn each_scene_replies_in_its_own_form() {
    assert_eq!(reply(&format!("{SUSPECTS}If exactly one of them is lying, who did it?")), "Ben");
    assert_eq!(reply(&format!("{SUSPECTS}The culprit is Ada. Who is lying?")), json!(["Ada", "Ben"]));
    assert_eq!(reply(&format!("{RACE}In what order did they finish?")), json!(["Ben", "Cleo", "Ada"]));
    assert_eq!(reply(&format!("{RACE}Who came last?")), "Ada");
    let list = "1. Statement 2 is false.\n2. The number of true statements is prime.\n3. Statement 1 is false.\n";
    assert_eq!(reply(&format!("{list}How many solutions are there?")), "2");
}

#[test]
fn success_follows_the_question_only_where_nothing_else_is_said_of_it() {
    let story = format!("{ISLAND}Is Cleo a knight?\n");
    assert_eq!(solve(&story).status, 0);
    assert_eq!(solve(&format!("{ISLAND}Is Ada a knight?")).status, 1);
    assert_eq!(solve(&format!("{ISLAND}Who is who?")).status, 1);
    assert_eq!(solve(&format!("scene: knights\nYou meet Ada, Ben and Cleo.\n{story}")).status, 1);
    assert_eq!(solve(&format!("{story}verdict: unique")).status, 1);
    let record = json!({"text": story}).to_string();
    assert_eq!(parlor(&["validate", "--format", "jsonl"], &record).json()["ok"], true);
}

#[test]
fn scenery_and_instructions_are_set_aside_and_shown() {
    let story = format!("Exercise 4.\nGulls circled the harbour.\n{ISLAND}Is Cleo a knight? (Justify your answer.)");
    let expected = [
        ("scenery", "Exercise 4."),
        ("scenery", "Gulls circled the harbour."),
        ("instruction", "Justify your answer."),
    ];
    assert_eq!(set_aside(&story), expected.map(|(reason, text)| (reason.to_owned(), text.to_owned())));
    assert_eq!(reply(&story), "no");
}

#[test]
fn what_may_bear_on_the_logic_is_refused_and_all_of_it_is_listed() {
    let twists =
        ["During an eclipse the habits are swapped.", "Cleo lies when tired.", "The jester forged the notice."];
    let run = solve(&format!("{}\n{ISLAND}What would a parrot make of Ben?", twists.join("\n")));
    let result = run.json();
    let lines: Vec<_> = result["diagnostics"].as_array().unwrap().iter().map(|error| &error["line"]).collect();
    assert_eq!((run.status, lines), (2, vec![&json!(1), &json!(2), &json!(3), &json!(7)]));
}

#[test]
fn a_story_is_refused_where_its_scene_would_assume_too_much() {
    for story in [
        // She may lie in only one of the two.
        "Ada says Ben lies. Ben says Ada lies. Ada says Ben tells the truth. Does Ada tell the truth?".to_owned(),
        // "Bem" is a slip, or a third person.
        "Ada says Ben lies. Ben says Bem lies. Does Ada tell the truth?".to_owned(),
        format!("{SUSPECTS}At least one of them is guilty. Who did it?"),
        format!("{SUSPECTS}Two of them did it. Who did it?"),
        format!("{SUSPECTS}Exactly one of them is lying. Who did it, and who is lying?"),
        // Each may be one more of the cast.
        format!("{SUSPECTS}The gardener shrugs. Who did it?"),
        format!("{ISLAND}Dee smiles. How many knaves are there?"),
        // Each bears on what was said or asked.
        format!("Сегодня всё наоборот.\n{ISLAND}Is Cleo a knight?"),
        format!("{ISLAND}That was nonsense. Is Cleo a knight?"),
        format!("{ISLAND}The oracle confirms it. Is Cleo a knight?"),
        format!("{RACE}In what order did they finish? Give your answer as a list from last to first."),
        format!("{ISLAND}Is Ada a knight? Ada is a knave. Is Ben a knight?"),
    ] {
        assert_eq!(solve(&story).status, 2, "{story}");
    }
}
