//! Stories, scene files and themes.

mod common;

use std::fs;
use std::path::Path;

use common::{Run, parlor, parlor_in, shared_data};
use serde_json::json;

fn solve(scene: &str, story: &str) -> Run {
    parlor(&["solve", "--scene", scene, "--format", "json", "-"], story)
}

fn assert_all_pass(args: &[&str], at_least: usize) {
    let run = parlor(&[&["validate", "--format", "jsonl"], args].concat(), "");
    let failed: Vec<_> = run.json_lines().into_iter().filter(|record| record["ok"] != true).collect();
    assert!(failed.is_empty() && run.json_lines().len() >= at_least, "{failed:#?}\n{}", run.stderr);
}

#[test]
fn classic_stories_get_their_answers() {
    assert_all_pass(&["--scene", "knights", "tests/stories/knights.txt"], 35);
    assert_all_pass(&["--scene", "caskets", "tests/stories/caskets.txt"], 19);
    assert_all_pass(&["examples/knights.txt", "examples/caskets.txt"], 2);
    assert_all_pass(&["--scene", "examples/spies.yaml", "examples/spies.txt"], 1);
    assert_all_pass(&["--scene", "spies", "examples/spies.txt"], 1);
    let examples = ["whodunit", "doors", "days", "race", "list"].map(|name| format!("examples/{name}.txt"));
    assert_all_pass(&examples.each_ref().map(String::as_str), 5);
}

#[test]
fn a_logic_grid_is_solved_though_nobody_speaks() {
    let solved = solve("examples/houses.yaml", include_str!("../examples/houses.txt")).json();
    let houses = |values: [&str; 3]| json!({"1": values[0], "2": values[1], "3": values[2]});
    let (colour, drink) = (houses(["blue", "red", "green"]), houses(["tea", "milk", "coffee"]));
    assert_eq!(solved["answer"], json!({"colour": colour, "drink": drink, "pet": houses(["dog", "cat", "fish"])}));
}

#[test]
fn nothing_is_generated_where_no_rule_ties_the_statements_to_the_answer() {
    let run = parlor(&["generate", "--scene", "examples/houses.yaml"], "");
    assert_eq!(run.status, 2);
    assert!(run.stderr.contains("no rule about which statements are true"), "{}", run.stderr);
}

#[test]
fn premises_are_clues_when_asked_for() {
    let minimal = |args: &[&str]| {
        let found = parlor(&[&["clues", "examples/whodunit.txt", "--format", "json"], args].concat(), "").json();
        (found["clues"].as_array().unwrap().len(), found["minimal"].clone())
    };
    assert_eq!(minimal(&[]), (3, json!([[1, 2, 3]])));
    assert_eq!(minimal(&["--premises"]), (4, json!([[1, 2, 3, 4]])));
}

#[test]
fn the_published_sets_get_their_answers() {
    for (name, count) in [("knights-benchmark.jsonl", 980), ("knights-classroom.jsonl", 96), ("caskets.jsonl", 474)] {
        if let Some(path) = shared_data(name) {
            assert_all_pass(&[path.to_str().unwrap()], count);
        }
    }
}

#[test]
fn quotation_marks_make_no_difference() {
    for (open, close) in [("\"", "\""), ("“", "”"), ("'", "'"), ("‘", "’"), ("`", "'"), ("«", "»"), ("", "")]
    {
        let story = format!(
            "You meet Ann and Bo.\nAnn says, {open}Bo isn't a knight.{close}\nBo: {open}We are both knights.{close}"
        );
        assert_eq!(solve("knights", &story).json()["answer"], json!({"Ann": "knight", "Bo": "knave"}), "{story}");
    }
}

#[test]
fn a_story_may_be_wrapped_at_any_width() {
    let story = "On the island of knights and knaves, you meet three natives: Ann, Bo and Cy. Ann says, \"Bo is a knave. \
        Cy is a knight.\" Bo claims that Ann and Cy are both knaves. \"Ann is a knight or I am,\" said Cy. \
        Exactly one of them is a knave. Who is a knight and who is a knave?";
    for width in (12..100).step_by(12) {
        let mut lines = vec![String::new()];
        for word in story.split(' ') {
            match lines.last_mut() {
                Some(line) if line.len() + word.len() < width => line.extend([" ", word]),
                _ => lines.push(word.to_owned()),
            }
        }
        let run = solve("knights", &lines.join("\r\n"));
        assert_eq!(
            run.json()["answer"],
            json!({"Ann": "knight", "Bo": "knave", "Cy": "knight"}),
            "{}",
            run.transcript()
        );
    }
}

/// Without the suggestions, which change as the built-in phrases do.
fn causes(run: &Run) -> String {
    assert_eq!(run.status, 2, "{}", run.transcript());
    let message = run.stderr.split("  = help: the nearest").next().unwrap();
    message.lines().filter(|line| !line.contains("read so far")).map(|line| format!("{line}\n")).collect()
}

#[test]
fn a_faulty_story_gets_its_place_and_cause() {
    let stories = [
        "You meet Ann and Boris.\nAnn says, \"Borris is a knave.\"",
        "You meet Ann and Bo.\nCy says, \"Bo is a knave.\"",
        "You meet Ann and Bo.\nAnn says, \"Bo is a knave.\"\nKnaves tell the truth on Sundays.",
        "You meet three people: Ann and Bo.",
        "You meet Ann, Bo and Ann.",
        "You meet Ann and Bo.\nAnn says, \"Bo is a knave.\" \"Ann is a knave.\"",
        "You meet Ann and Bo. What is Cy?",
    ];
    insta::assert_snapshot!(
        stories.map(|story| causes(&parlor(&["solve", "--scene", "knights", "-"], story))).join("\n")
    );
}

fn folder(name: &str) -> std::path::PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("scenes").join(name);
    fs::create_dir_all(&folder).unwrap();
    folder
}

#[test]
fn a_faulty_scene_gets_its_place_and_cause() {
    let (spies, here) = (include_str!("../examples/spies.yaml"), folder("faulty"));
    let slips = [
        ("include: [people]", ""),
        ("[people]", "[peeple]"),
        ("answer: role", "answer: rol"),
        ("[knight, knave, spy]", "[knight, knave, spy, spy]"),
        ("Exactly one person is a spy", "Exactly one person is a wizard"),
        ("Exactly one person is a spy", "I am a spy"),
        ("Exactly one person is a spy", "{says: Some spy, means: 'exists(role(\"spi\"))'}"),
        ("{who} is the {value}", "{name} is the {value}"),
        ("scene:", "sceen:"),
        ("[knight, knave, spy]", "[knight, knave, spy]\n      denied: {spy: '{name} is no spy'}"),
    ];
    let faults = slips.map(|(right, wrong)| {
        fs::write(here.join("spies.yaml"), spies.replace(right, wrong)).unwrap();
        let run = parlor_in(&here, &["solve", "--scene", "spies.yaml", "-"], "Ann says, \"I am a spy.\"");
        assert_eq!(run.stderr.matches("error:").count(), 1, "{}", run.transcript());
        // The system's own words for a missing file differ.
        regex::Regex::new(r": [^:]*\(os error \d+\)").unwrap().replace(&causes(&run), "").into_owned()
    });
    insta::assert_snapshot!(faults.join("\n"));
}

/// Each inhabitant tells of the next, and the last of two others, which leaves one world of 2^200.
#[test]
fn two_hundred_inhabitants_are_solved() {
    let mut rng = fastrand::Rng::with_seed(1);
    let names: Vec<_> = (0..200).map(|index| format!("Ann{index}")).collect();
    let mut roles: Vec<_> = names.iter().map(|_| rng.bool()).collect();
    (roles[0], roles[1], roles[199]) = (true, true, true);
    let role = |is_knight: bool| if is_knight { "knight" } else { "knave" };
    let mut story = format!("You meet 200 inhabitants: {} and Ann199.\n", names[..199].join(", "));
    for index in 0..199 {
        story += &format!("Ann{index} says, \"Ann{} is a {}.\"\n", index + 1, role(roles[index] == roles[index + 1]));
    }
    let solved = solve("knights", &(story + "Ann199 says, \"Ann0 and Ann1 are the same.\"")).json();
    let expected: serde_json::Map<_, _> =
        names.into_iter().zip(roles).map(|(name, is)| (name, role(is).into())).collect();
    assert_eq!((&solved["answer"], &solved["world_count"]), (&expected.into(), &json!(1)));
}

#[test]
fn a_theme_of_any_size_speaks_only_its_own_words() {
    let (names, leak) =
        (["oak", "iron", "glass", "jade", "tin", "bone", "clay", "wax"], regex::Regex::new("(?i)gems|box").unwrap());
    for count in 2..=8 {
        let (here, names) = (folder(&format!("theme-{count}")), &names[..count]);
        fs::write(here.join("parlor.yaml"), format!("theme: {{boxes: {names:?}, box: chest, prize: key}}")).unwrap();
        // Only the last chest can be true, and one must be.
        let liars = "This chest holds the key and is empty,".repeat(count - 1);
        let sheet =
            format!("{},answer\n{liars}The key is in the rightmost chest,{}\n", names.join(","), names[count - 1]);
        fs::write(here.join("set.csv"), sheet).unwrap();
        let others =
            [&["explain"][..], &["solve", "--format", "json"], &["clues"], &["export", "--to", "asp"], &["solve"]];
        let commands = [&["validate"][..]].into_iter().chain(others.into_iter().take(if count == 3 { 5 } else { 1 }));
        for command in commands {
            let run = parlor_in(&here, &[command, &["set.csv"]].concat(), "");
            assert!(run.status == 0 && !leak.is_match(&run.transcript()), "{command:?}\n{}", run.transcript());
        }
    }
}

#[test]
fn a_story_that_may_be_misread_in_its_scene_is_refused() {
    let stories = [
        ("spies", "Everyone is a knight or a knave.\nAnn: Bob is a knave.\nBob: We are both knights."),
        ("spies", "Ann: I am a spy. Knaves always lie.\nBob: Ann is a spy."),
        ("spies", "Ann: Bob can't lie.\nBob: Ann is a spy."),
        ("days", "Ann lies on Mondays.\nBob lies on Sundays.\nAnn: Today is not Monday. Bob lies on Fridays."),
        ("days", "Ann lies on Mondays.\nYesterday Ann said, \"It is Friday.\""),
        ("days", "Only Bob lies on Fridays.\nBob: It is Friday."),
        ("days", "Ann lies on Mondays.\nAnn also lies on Fridays.\nAnn: It is Friday."),
        ("days", "Ann lies on Mondays.\nBob lies on Sundays.\nAnn: Tomorrow Bob lies and I tell the truth."),
        ("days", "Ann lies on Mondays.\nAnn: Bob lied yesterday.\nBob: It is Friday."),
        ("doors", "The door with a tiger has a false sign.\nDoor 1: This door is empty.\nDoor 2: Door 1 is empty."),
        ("doors", "Door 1: There is no tiger behind one door.\nDoor 2: Door 1 is empty."),
        ("whodunit", "The innocent do not lie.\nAnn: I did it. Bob did it.\nBob: Ann did it."),
        ("whodunit", "Only the guilty lie.\nAnn: I did it.\nBob: Ann did it."),
        ("race", "Everyone is first or second.\nAnn: I won.\nBob: I won.\nCy: I won."),
        ("statements", "1. Every second statement is true.\n2. Statement 1 is false."),
        ("statements", "1. Statement 3 is true.\n2. Statement 1 is false."),
        ("statements", "1. Statement 2 is true.\n3. Statement 1 is false."),
    ];
    for (scene, story) in stories {
        assert_eq!(solve(scene, story).json()["verdict"], "unreadable", "{story}");
    }
}

#[test]
fn an_answer_of_several_unknowns_is_read_back_from_a_cell() {
    let story = include_str!("../examples/houses.txt");
    let record = json!({"scene": "houses", "text": story}).to_string();
    let options = ["validate", "--phrasebook", "examples/houses.yaml", "--format"];
    let report = parlor(&[&options[..], &["csv"]].concat(), record).stdout;
    let answer = report.split('"').nth(1).unwrap();
    for (answer, is_right) in [(answer.to_owned(), true), (answer.replace("tea", "milk"), false)] {
        let record = json!({"scene": "houses", "text": story, "answer": answer}).to_string();
        assert_eq!(parlor(&[&options[..], &["jsonl"]].concat(), record).json()["ok"], is_right, "{answer}");
    }
}
