//! Games with house rules, a layout, several prizes, hidden things or traits of their own.

mod common;

use std::fs;

use common::{Run, parlor_in};
use parlor::{Body, Engine, Limits, Puzzle, Setup, SourceFile, Text, Verdict};
use serde_json::{Value, json};

const THEME: &str = "theme: {boxes: [ruby, jade, onyx, pearl], box: coffer, prize: crown}\n";
const RING: &str = "house_rules: [Exactly one coffer lies]\nlayout: ring\n";
const GRID: &str = "layout: {rows: [[ruby, jade], [onyx, pearl]]}\n";
const EVERYTHING: &str = "house_rules: [Exactly one coffer lies, The coffer with the mimic lies, Every golden coffer is empty]
layout: {rows: [[ruby, jade], [onyx, pearl]]}\nprizes: 2\nhidden: [mimic]\ntraits: {ruby: [golden, small], jade: [wooden]}\n";
const BOXES: [&str; 4] = ["ruby", "jade", "onyx", "pearl"];
/// Under [`RING`] the answer is pearl.
const LEVEL: [&str; 4] =
    ["The crown is in one of my neighbours", "I am empty", "I am empty", "The crown is in the onyx coffer"];

/// Runs a command beside a `parlor.yaml` with the theme and these settings.
fn run(settings: &str, args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let theme = if settings.contains("theme:") { "" } else { THEME };
    fs::write(folder.path().join("parlor.yaml"), format!("{theme}{settings}")).unwrap();
    parlor_in(folder.path(), args, input)
}

fn text_of(statements: [&str; 4]) -> String {
    BOXES.iter().zip(statements).map(|(name, statement)| format!("{name}: {statement}\n")).collect()
}

fn answer(settings: &str, statements: [&str; 4]) -> Value {
    run(settings, &["solve", "--format", "json", "-"], text_of(statements)).json()["answer"].clone()
}

#[test]
fn each_setting_decides_a_puzzle() {
    assert_eq!(answer(RING, LEVEL), "pearl");
    // In a row the pearl coffer is no neighbour of the ruby one.
    assert_eq!(answer("house_rules: [Exactly one coffer lies]", LEVEL), Value::Null);

    let traits = "house_rules: [Exactly one coffer lies]
traits: {ruby: [golden], jade: [golden, small]}";
    let statements = ["Every golden coffer is empty", "No small coffer has the crown", "I am empty", "I am empty"];
    assert_eq!(answer(traits, statements), Value::Null);
    let statements = ["Every golden coffer is empty", "I am small", "Ruby is not golden", "I am empty"];
    assert_eq!(answer(traits, statements), "onyx");

    let statements = ["I hold a crown", "I hold a crown", "The ruby coffer is empty", "A crown is in the ruby coffer"];
    assert_eq!(answer("house_rules: [Exactly one coffer lies]\nprizes: 2", statements), json!(["ruby", "jade"]));

    let mimic = "house_rules: [The coffer with the mimic lies, Exactly one coffer lies]\nhidden: [mimic]";
    let statements =
        ["The mimic is in the jade coffer", "Ruby is lying", "The crown is with the mimic", "I am not the mimic"];
    assert_eq!(answer(mimic, statements), Value::Null);
    let statements = ["The mimic is in the jade coffer", "I am empty", "The crown is with the mimic", "Ruby is true"];
    assert_eq!(answer(mimic, statements), "jade");
}

/// Each line of a table is a speaker, its sentence, and either `refused` or the worlds in which the sentence is true.
/// A world is the first letters of the boxes with a prize, and then `/` and that of the box with the mimic, if any.
fn check_meanings(boxes: &[&str], settings: &str, table: &str) {
    let file = SourceFile { name: "parlor.yaml".into(), text: format!("house_rules: []\n{settings}") };
    let names = boxes.iter().map(|name| (*name).to_owned()).collect();
    let theme = parlor::Theme { boxes: names, container: "coffer".into(), prize: "crown".into() };
    let engine = Engine::new(&Setup { phrasebooks: vec![file], theme: Some(theme), ..Setup::default() });
    let engine = engine.unwrap_or_else(|faults| panic!("{}", faults[0]));
    let initials = |names: &Value| match names {
        Value::Array(names) => names.iter().map(|name| &name.as_str().unwrap()[..1]).collect::<String>(),
        name => name.as_str().map_or("", |name| &name[..1]).to_owned(),
    };
    let mut faults = Vec::new();
    for line in table.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let ((speaker, sentence), expected) =
            line.rsplit_once(" =").and_then(|(said, worlds)| Some((said.split_once(": ")?, worlds))).unwrap();
        let said = |name: &&str| if *name == speaker { vec![Text::new(sentence)] } else { Vec::new() };
        let outcome = engine.solve(&Puzzle::new(Body::Boxes(boxes.iter().map(said).collect())), &Limits::default());
        let mut found = vec!["refused".to_owned(); usize::from(outcome.verdict() == Verdict::Unreadable)];
        for world in outcome.worlds().iter().filter(|world| world["truth"][speaker][0] == true) {
            found.push(
                format!("{}/{}", initials(&world["crown"]), initials(&world["mimic"])).trim_end_matches('/').into(),
            );
        }
        let mut expected: Vec<_> = expected.split_whitespace().collect();
        found.sort_unstable();
        expected.sort_unstable();
        if found != expected {
            faults.push(format!("{line}, and not {}", found.join(" ")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn places_follow_a_ring() {
    check_meanings(&BOXES, "layout: ring", include_str!("sentences/house/ring.txt"));
    let table = "ruby: The crown is opposite me = refused\nruby: The crown is next to me = j t";
    check_meanings(&["ruby", "jade", "onyx", "pearl", "tin"], "layout: ring", table);
}

#[test]
fn places_follow_a_grid() {
    let boxes = ["ash", "bone", "clay", "dust", "elm", "fir"];
    check_meanings(&boxes, "rows: [[ash, bone, clay], [dust, elm, fir]]", include_str!("sentences/house/grid.txt"));
}

#[test]
fn a_row_has_no_other_places() {
    let table = "ruby: The crown is opposite me = refused
        ruby: The crown is in a corner = refused
        jade: The crown is above me = refused
        ruby: The crown is next to me = j";
    check_meanings(&BOXES, "layout: row", table);
}

#[test]
fn several_prizes_are_told_from_one() {
    check_meanings(
        &BOXES,
        "prizes: 2\ntraits: {ruby: golden, jade: golden}",
        include_str!("sentences/house/prizes.txt"),
    );
    let table = "ruby: Both crowns are in end coffers = refused\nruby: Neither crown is here = refused";
    check_meanings(&BOXES, "prizes: 3", table);
}

#[test]
fn hidden_things_are_told_from_the_prize() {
    check_meanings(&BOXES[..3], "hidden: [mimic]", include_str!("sentences/house/hidden.txt"));
}

#[test]
fn rules_tie_a_boxs_statements_to_each_other() {
    let free = "This statement is true";
    let puzzle = json!({"ruby": [free, free, free], "jade": [free, free], "onyx": [], "pearl": []}).to_string();
    for (rule, ways) in [
        ("Every coffer alternates between truth and lies", 2 * 2),
        ("The jade coffer has one true statement and one false statement", 8 * 2),
        ("Every coffer that is not blank has exactly one false statement", 3 * 2),
    ] {
        let solved = run(&format!("house_rules: [{rule}]"), &["solve", "--format", "json", "-"], &puzzle).json();
        assert_eq!(solved["world_count"], ways * BOXES.len(), "{rule}");
    }
}

#[test]
fn a_puzzles_own_rules_are_read_from_every_format() {
    let (one, two) = ("Exactly one coffer lies", "The jade coffer is empty");
    let (boxes, row) = (text_of(LEVEL), LEVEL.join(","));
    let object =
        json!({"ruby": LEVEL[0], "jade": LEVEL[1], "onyx": LEVEL[2], "pearl": LEVEL[3], "house_rules": [one, two]});
    let files = [
        ("a.txt", format!("house_rules: {one}. {two}.\n{boxes}")),
        ("a.txt", format!("{boxes}House rule: {one}\nHouse rule: {two}\n")),
        ("a.txt", format!("House rules:\n- {one}\n- {two}\n{boxes}")),
        ("a.txt", format!("House rules:\n1. {one}\n2. {two}\n\n{boxes}")),
        ("a.txt", format!("{boxes}\nhouse_rules:\n  - {one}\n  - {two}\n")),
        ("a.txt", format!("{boxes}house_rules: [{one}, {two}]\n")),
        ("a.yaml", format!("{boxes}house_rules: [{one}, {two}]\n")),
        ("a.yaml", format!("{boxes}house_rules: |\n  {one}\n  {two}\n")),
        ("a.json", object.to_string()),
        ("a.jsonl", object.to_string()),
        ("a.csv", format!("ruby,jade,onyx,pearl,House rules\n{row},\"{one}\n{two}\"\n")),
        ("a.csv", format!("ruby,jade,onyx,pearl,house_rules\n{row},\"['{one}', '{two}']\"\n")),
        ("a.csv", format!("ruby,jade,onyx,pearl,house rule 1,house rule 2\n{row},{one},{two}\n")),
    ];
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("parlor.yaml"), format!("{THEME}layout: ring\nhouse_rules: [Every coffer lies]"))
        .unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), &text).unwrap();
        let run = parlor_in(folder.path(), &["validate", "--format", "jsonl", name], "");
        let [solved] = &run.json_lines()[..] else { panic!("{text}\n{}", run.transcript()) };
        let told: Vec<_> = solved["understood"].as_array().unwrap().iter().map(|told| &told["text"]).collect();
        let rules: Vec<_> = told[1..].iter().map(|rule| rule.as_str().unwrap().trim_end_matches('.')).collect();
        assert_eq!((&solved["answer"], &rules[..]), (&json!("pearl"), &[one, two][..]), "{text}\n{solved}");
    }
}

#[test]
fn each_puzzle_of_a_set_has_its_own_rules() {
    let row = LEVEL.join(",");
    // The same statements come often enough to be cached.
    let rows =
        ["", "Exactly two coffers lie", "none", ""].repeat(3).into_iter().map(|rules| format!("{row},{rules}\n"));
    let sheet = format!("ruby,jade,onyx,pearl,house_rules\n{}", String::from_iter(rows));
    let counts =
        |run: Run| Vec::from_iter(run.json_lines().iter().map(|solved| solved["world_count"].as_u64().unwrap()));
    let found = counts(run(RING, &["validate", "--format", "jsonl"], &sheet));
    assert_eq!(found, [1, 3, 4, 1].repeat(3));

    // A report keeps them, whatever format they came from.
    let puzzles =
        format!("{0}house_rules: []\n---\n{0}house_rules: [Exactly two coffers lie]\n---\n{0}", text_of(LEVEL));
    let report = run(RING, &["validate", "--format", "csv"], puzzles).stdout;
    assert_eq!(counts(run(RING, &["validate", "--format", "jsonl"], report)), [4, 3, 1]);
}

#[test]
fn an_answer_of_several_boxes_is_compared_in_any_order() {
    let puzzle =
        text_of(["I hold a crown", "I hold a crown", "The ruby coffer is empty", "A crown is in the ruby coffer"]);
    let answers = ["[jade, ruby]", "ruby and jade", "Jade, Ruby", "ruby jade", "ruby", "[ruby, onyx]"];
    let set = answers.map(|answer| format!("{puzzle}answer: {answer}\n")).join("\n");
    let checked = run("house_rules: [Exactly one coffer lies]\nprizes: 2", &["validate", "--format", "jsonl"], set);
    let passed: Vec<_> = checked.json_lines().iter().map(|solved| solved["ok"] == true).collect();
    assert_eq!(passed, [true, true, true, true, false, false], "{}", checked.transcript());
}

#[test]
fn a_faulty_setting_is_refused_once_at_its_line() {
    let settings = [
        "house_rules:\n  - Exactly one coffer lies\n  - Exactly one coffer wibbles",
        "house_rules: [I am empty]",
        "house_rules: [A golden coffer lies]\ntraits: {ruby: golden, jade: golden}",
        "house_rules: [Exactly five coffers lie]",
        "house_rules:\n  - Exactly one coffer lies\n  - Ruby is empty\n  - Exactly two coffers lie",
        "prizes: 3\nhouse_rules: [Exactly two coffers are empty]",
        "layout: ring\nhouse_rules: [The leftmost coffer lies]",
        "prizes: 5",
        "prizes: two",
        "layout: circle",
        "layout: {rows: [[ruby, jade], [onyx, perl]]}",
        "layout: {rows: [[ruby, jade], [onyx]]}",
        "layout: {rows: [[ruby, jade, onyx], [pearl]]}",
        "traits: {rubby: [golden]}",
        "traits: {ruby: [empty]}",
        "traits: {ruby: [jade]}",
        "traits: {ruby: 'golden, small'}",
        "hidden: [crown]",
        "hidden: [liar]",
        "hidden: [mimic, mimic]",
        "theme: {boxes: [ruby, empty, onyx, pearl]}\nlayout: ring",
        "scene: knights\nhidden: [mimic]",
        "house_rule: Exactly one coffer lies",
    ];
    let set = [text_of(LEVEL), text_of(LEVEL)].join("\n");
    let refusals = settings.map(|settings| {
        let run = run(settings, &["validate"], &set);
        assert!(run.status == 2 && run.stderr.matches("error:").count() == 1, "{settings}\n{}", run.transcript());
        // The suggestions change as the built-in phrases do.
        run.stderr.split("  = note: read so far").next().unwrap().to_owned()
    });
    insta::assert_snapshot!(refusals.join("\n"));
}

#[test]
fn a_rule_that_needs_some_number_of_statements_is_accepted() {
    for rule in
        ["Exactly nine statements are true", "The ruby coffer has five statements", "Exactly one coffer is mixed"]
    {
        let run = run(&format!("house_rules: [{rule}]"), &["solve", "-"], text_of(LEVEL));
        assert!(run.stdout.starts_with("contradictory"), "{rule}\n{}", run.transcript());
    }
}

#[test]
fn the_tools_speak_of_the_house_rule() {
    let broken = text_of(["The crown is opposite me", LEVEL[1], LEVEL[2], LEVEL[3]]) + "house_rules: No coffer lies";
    let runs = [
        run(RING, &["explain", "-"], text_of(LEVEL)),
        run(RING, &["validate"], broken),
        run(
            RING,
            &["clues", "-"],
            text_of(["I am empty", "I am empty", "The crown is here", "Onyx and jade are false"])
                + "house_rules: No coffer lies",
        ),
    ];
    insta::assert_snapshot!(runs.map(|run| run.transcript()).join("\n"));
    let why = run(RING, &["why", "-", "settled(ruby_1_t4(pearl))"], text_of(LEVEL));
    assert!(why.stdout.contains("[adjoins-round]") && why.stdout.contains("ring(4)"), "{}", why.transcript());
}

#[test]
fn one_of_several_prizes_can_be_assumed() {
    let puzzle = text_of(["I hold a crown", "I hold a crown", "I am empty", "I am empty"]);
    let answers = |args: &[&str]| {
        let args = [&["solve", "-", "--format", "json"], args].concat();
        run("house_rules: [Exactly two coffers lie]\nprizes: 2", &args, &puzzle).json()["candidates"].clone()
    };
    assert_eq!(answers(&["--assume", "crown=onyx", "--assume", "crown!=ruby"]), json!([["jade", "onyx"]]));
    assert_eq!(answers(&["--assume", "answer=pearl and ruby"]), json!([["ruby", "pearl"]]));
    // A box's name on its own speaks of its truth.
    assert_eq!(answers(&["--assume", "onyx=false", "--assume", "ruby=false"]), json!([["jade", "onyx"]]));
}

#[test]
fn a_benchmarks_question_tells_the_game() {
    let question = |settings: &str| {
        let generated =
            run(settings, &["generate", "--count", "1", "--seed", "1", "--benchmark", "--format", "jsonl"], "");
        let question = generated.json()["question"].as_str().unwrap().to_owned();
        // The statements change with the generator.
        question.lines().filter(|line| !BOXES.iter().any(|name| line.starts_with(name))).collect::<Vec<_>>().join("\n")
    };
    insta::assert_snapshot!([RING, GRID, EVERYTHING].map(question).join("\n---\n"));
}

#[test]
fn a_text_of_several_levels_gives_each_its_own_rules() {
    let (boxes, two) = (text_of(LEVEL), "Exactly two coffers lie");
    let counts = |text: String| {
        let results = run(RING, &["validate", "--format", "jsonl"], text).json_lines();
        Vec::from_iter(results.iter().map(|solved| solved["world_count"].as_u64().unwrap()))
    };
    assert_eq!(counts(format!("{boxes}\nhouse_rules: [{two}]\n{boxes}")), [1, 3]);
    assert_eq!(counts(format!("{boxes}house_rules:\n- {two}\n\n{boxes}")), [3, 1]);
    assert_eq!(counts(format!("Level 1\n{boxes}\nHouse rules: {two}\nLevel 2\n{boxes}")), [1, 3]);
    assert_eq!(counts(format!("Level 1\n{boxes}\nLevel 2\n\nHouse rules: {two}\n\n{boxes}\n{boxes}")), [1, 3, 1]);
    // These may be for either level, or for both.
    assert_eq!(counts(format!("{boxes}\nHouse rules: {two}\n\n{boxes}")), [0, 1]);
    assert_eq!(counts(format!("House rules: {two}\n\n{boxes}\n{boxes}")), [0, 1]);
    let level = json!({"ruby": LEVEL[0], "jade": LEVEL[1], "onyx": LEVEL[2], "pearl": LEVEL[3]});
    assert_eq!(counts(json!({"house_rules": [two], "levels": [level]}).to_string()), [0, 1]);
}

#[test]
fn a_key_that_looks_like_a_setting_gets_a_warning() {
    for key in ["rules", "extra_rule", "prizes"] {
        let solved = run(RING, &["solve", "--format", "json", "-"], text_of(LEVEL) + &format!("{key}: 2")).json();
        assert_eq!(solved["diagnostics"][0]["code"], "unknown-key", "{key}");
    }
}
