//! Runs every command, in every format, on every phrase's example and every example file. None may panic.
//!
//! Scenes, phrases and formats are asked of parlor itself, so new ones are run without a change here.
//! Starting a process costs more than most of the work, so the commands that take one puzzle get many examples in
//! each, and `tests/authoring.rs` gives every example to `parse`.

mod common;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use common::{Run, parlor};
use rayon::prelude::*;
use regex::Regex;
use serde_json::{Value, json};

/// The commands that take one puzzle, with the options that lead them to more of their code. Those of a group do the
/// same work on a puzzle, and differ in what they print of it.
const ON_ONE_PUZZLE: [&[&str]; 5] = [
    &["solve"],
    &["explain"],
    &["clues --limit 2"],
    &["facts --all", "why world(_)", "query world(W),text(S,_)"],
    &["export --to asp", "export --to formulas"],
];
const EXAMPLES_IN_A_PUZZLE: usize = 6;

/// A panic exits with 101, or with 2 after its message if it was on a worker.
fn survives(args: &[&str], input: &str) -> Run {
    let run = parlor(args, input);
    assert!(run.status <= 2 && !run.stderr.contains("panicked"), "parlor {args:?}\n{input}\n{}", run.stderr);
    run
}

/// The choices that parlor lists when it is given a wrong one.
fn choices(args: &[&str]) -> Vec<String> {
    let message = parlor(args, "").stderr;
    let list = Regex::new(r"(?:possible values|the choices are): ([^\]\n]+)").unwrap();
    list.captures(&message).expect(&message)[1].split(", ").map(String::from).collect()
}

fn formats(command: &str) -> Vec<String> {
    choices(&[command, "--format", "?"])
}

fn scenes() -> Vec<String> {
    choices(&["parse", "this", "--scene", "??????"])
}

fn command_of(line: &str) -> &str {
    line.split(' ').next().unwrap()
}

/// For each group of [`ON_ONE_PUZZLE`], its commands in each of their formats.
fn one_puzzle_lines() -> [Vec<String>; ON_ONE_PUZZLE.len()] {
    ON_ONE_PUZZLE.map(|group| {
        let mut lines = Vec::new();
        for line in group {
            lines.extend(formats(command_of(line)).iter().map(|format| format!("{line} --format {format}")));
        }
        lines
    })
}

/// Runs one of those lines on a file, which comes before any fact.
fn run_on(line: &str, file: &str, options: &[&str], input: &str) {
    let words: Vec<_> = line.split(' ').collect();
    survives(&[&words[..1], &[file], &words[1..], options].concat(), input);
}

/// A scene's examples, without those of phrases that are in `seen`.
fn new_examples(scene: &str, seen: &mut BTreeSet<String>) -> Vec<String> {
    let mut examples = BTreeSet::new();
    for phrase in parlor(&["phrasebook", "list", "--format", "json", "--scene", scene], "").json().as_array().unwrap() {
        if seen.insert(format!("{} {}", phrase["file"], phrase["id"])) {
            examples
                .extend(phrase["examples"].as_array().unwrap().iter().map(|text| text.as_str().unwrap().to_owned()));
        }
    }
    examples.into_iter().collect()
}

/// Makes puzzles of a scene's examples.
struct Frame {
    scene: String,
    /// The names that the examples use. A code has none.
    cast: Vec<String>,
}

impl Frame {
    fn of(scene: &str) -> Self {
        let parsed = parlor(&["parse", "zzz", "--format", "json", "--scene", scene], "").json();
        Self { scene: scene.to_owned(), cast: serde_json::from_value(parsed["cast"].clone()).unwrap() }
    }

    /// A puzzle in which the examples are statements or clues.
    fn saying(&self, examples: &[String]) -> Value {
        match self.scene.as_str() {
            "parlor" => {
                let on_box = |index| examples.iter().skip(index).step_by(self.cast.len()).collect::<Vec<_>>();
                self.cast.iter().enumerate().map(|(index, name)| (name.clone(), json!(on_box(index)))).collect()
            }
            "code" => {
                json!({"clues": Vec::from_iter(examples.iter().map(|says| json!({"guess": "1234", "says": says})))})
            }
            _ => self.story(&[], examples),
        }
    }

    /// Some lines of a story, then speeches. Everyone speaks, so that the cast is known.
    fn story(&self, lines: &[String], speeches: &[String]) -> Value {
        let mut text = lines.to_vec();
        // The examples of a numbered list speak of up to five statements.
        let least = if self.scene == "statements" { 5 } else { self.cast.len() };
        for index in 0..speeches.len().max(least) {
            let speech = speeches.get(index).map_or("This statement is true", String::as_str);
            let speaker = &self.cast[index % self.cast.len()];
            text.push(match self.scene.as_str() {
                "statements" => format!("{}. {speech}.", index + 1),
                "doors" => format!("Door {speaker}: {speech}"),
                _ => format!("{speaker}: {speech}"),
            });
        }
        json!({"scene": self.scene, "text": text})
    }

    /// The ways in which one example may stand in a puzzle. A story's own sentences are not said by anyone, and a
    /// side condition has no guess.
    fn placings(&self, example: &String) -> Vec<Value> {
        let example = std::slice::from_ref(example);
        match self.scene.as_str() {
            "parlor" => vec![self.saying(example)],
            "code" => {
                let any_code = json!({"guess": "???", "placed": 3, "misplaced": 0});
                vec![self.saying(example), json!({"clues": [any_code, {"says": example[0]}]})]
            }
            _ => vec![self.saying(example), self.story(example, &[]), json!({"scene": self.scene, "text": example})],
        }
    }
}

fn json_lines(puzzles: &[Value]) -> String {
    puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect()
}

/// Whether each puzzle can be read.
fn are_read(puzzles: &[Value]) -> Vec<bool> {
    let run = survives(&["validate", "--format", "jsonl", "--max-details", "0"], &json_lines(puzzles));
    run.json_lines().iter().map(|result| result["verdict"] != "unreadable").collect()
}

/// Puzzles that can be read, and between them hold all of some examples that can each be said alone.
fn packed(frame: &Frame, examples: &[String]) -> Vec<Value> {
    let mut groups: Vec<_> = examples.chunks(EXAMPLES_IN_A_PUZZLE).collect();
    let mut puzzles = Vec::new();
    while !groups.is_empty() {
        let tried: Vec<_> = groups.iter().map(|group| frame.saying(group)).collect();
        let mut halves = Vec::new();
        for ((group, puzzle), is_read) in groups.iter().zip(&tried).zip(are_read(&tried)) {
            if is_read {
                puzzles.push(puzzle.clone());
            } else {
                assert!(group.len() > 1, "{puzzle}");
                halves.extend(group.chunks(group.len().div_ceil(2)));
            }
        }
        groups = halves;
    }
    puzzles
}

/// A scene's examples as puzzles.
struct Puzzles {
    /// One for each example, whether it can be read or not.
    single: Vec<Value>,
    /// Fewer, which hold every example that can be read.
    packed: Vec<Value>,
    /// From this one on, each of those has an example that nobody says.
    first_narrated: usize,
    /// The examples that can be read as a statement or a clue.
    said: Vec<String>,
}

impl Puzzles {
    fn of(scene: &str, examples: &[String]) -> Self {
        let frame = Frame::of(scene);
        let placings: Vec<_> = examples.iter().flat_map(|example| frame.placings(example)).collect();
        let (is_read, ways) = (are_read(&placings), placings.len() / examples.len());
        let (mut single, mut said, mut narrated) = (Vec::new(), Vec::new(), Vec::new());
        for ((example, placings), is_read) in examples.iter().zip(placings.chunks(ways)).zip(is_read.chunks(ways)) {
            let way = is_read.iter().position(|&is_read| is_read);
            single.push(placings[way.unwrap_or(0)].clone());
            match way {
                Some(0) => said.push(example.clone()),
                Some(way) => narrated.push(placings[way].clone()),
                None => {}
            }
        }
        // Refusals alone would reach little of the code.
        let read = said.len() + narrated.len();
        assert!(read * 2 > examples.len(), "{scene}: only {read} of {} examples make a puzzle", examples.len());
        let packed = packed(&frame, &said);
        Self { single, first_narrated: packed.len(), packed: [packed, narrated].concat(), said }
    }
}

fn run_tools(scene: &str, examples: &[String], said: &[String]) {
    let folder = tempfile::tempdir().unwrap();
    let saved = |name: &str, lines: &[String]| {
        fs::write(folder.path().join(name), lines.join("\n")).unwrap();
        folder.path().join(name).to_str().unwrap().to_owned()
    };
    let (every, said) = (saved("every.txt", examples), saved("said.txt", said));
    let listed = parlor(&["phrasebook", "list", "--format", "json", "--scene", scene], "").json();
    let id = listed[0]["id"].as_str().unwrap();
    formats("phrasebook").par_iter().for_each(|format| {
        for tool in [&["coverage", &every][..], &["check"], &["list"], &["schema"], &["sample", id, "--count", "2"]] {
            survives(&[&["phrasebook"], tool, &["--scene", scene, "--format", format]].concat(), "");
        }
    });
    formats("parse").par_iter().for_each(|format| {
        for example in examples.iter().step_by(50) {
            survives(&["parse", example, "--scene", scene, "--format", format], "");
        }
    });
    formats("generate").par_iter().for_each(|format| {
        let from: &[&str] = if scene == "parlor" { &["--from", &said] } else { &[] };
        let options = ["generate", "--family", scene, "--seed", "1", "--explain", "--benchmark", "--format", format];
        survives(&[&options, from].concat(), "");
    });
}

fn run_on_examples(by_turns: bool) {
    let (groups, mut seen) = (one_puzzle_lines(), BTreeSet::new());
    for scene in scenes() {
        let examples = new_examples(&scene, &mut seen);
        let puzzles = Puzzles::of(&scene, &examples);
        let set = json_lines(&puzzles.single);
        survives(&["validate", "--lint", "--difficulty", "--max-details", "10"], &set);
        for format in formats("validate") {
            survives(&["validate", "--max-details", "0", "--format", &format], &set);
        }
        puzzles.packed.par_iter().enumerate().for_each(|(turn, puzzle)| {
            // Most of a story's own sentences leave the same puzzle, so there the groups take turns too.
            let is_narrated = turn >= puzzles.first_narrated && puzzle.get("scene").is_some();
            for group in if by_turns && is_narrated { &groups[turn % groups.len()..][..1] } else { &groups[..] } {
                let lines = if by_turns { &group[turn % group.len()..][..1] } else { &group[..] };
                for line in lines {
                    run_on(line, "-", &[], &puzzle.to_string());
                }
            }
        });
        run_tools(&scene, &examples, &puzzles.said);
    }
}

/// Every statement or clue meets each group of [`ON_ONE_PUZZLE`], whose commands and formats take turns to save time.
#[test]
fn no_command_panics_on_an_example_of_a_phrase() {
    run_on_examples(true);
}

#[test]
#[ignore = "slow; run it with `cargo test --test every_command -- --ignored`"]
fn no_format_panics_on_an_example_of_a_phrase() {
    run_on_examples(false);
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path));
        } else {
            files.push(path);
        }
    }
    files
}

/// Each file is given to every command, whether or not it is meant for that one.
#[test]
fn no_command_panics_on_an_example_file() {
    let lines = one_puzzle_lines().concat();
    let [for_validate, for_phrasebook, for_generate] = ["validate", "phrasebook", "generate"].map(formats);
    files_under(Path::new("examples")).par_iter().for_each(|path| {
        let file = path.to_str().unwrap();
        // A story comes with its scene, as spies.txt does with spies.yaml.
        let scene = path.with_extension("yaml");
        let options: &[&str] =
            if scene != *path && scene.exists() { &["--scene", scene.to_str().unwrap()] } else { &[] };
        let run = |args: &[&str]| survives(&[args, options].concat(), "");

        for format in &for_validate {
            run(&["validate", file, "--lint", "--difficulty", "--format", format]);
        }
        for format in &for_phrasebook {
            run(&["phrasebook", "coverage", file, "--format", format]);
            run(&["phrasebook", "check", file, "--format", format]);
        }
        for format in &for_generate {
            // A file that is no list of statements is refused before the format matters.
            if run(&["generate", "--seed", "1", "--from", file, "--format", format]).status == 2 {
                break;
            }
        }
        run(&["generate", "--seed", "1", "--exclude", file]);
        let reply = r#"{"id": "1", "reply": "Ann is a knave, so the blue box is true.\nAnswer: blue, 042, GVZ"}"#;
        survives(&[&["grade", file, "-"], options].concat(), reply);
        let count = run(&["validate", file, "--format", "jsonl"]).json_lines().len();
        for number in 1..=count.max(1) {
            for line in &lines {
                run_on(line, file, &[options, &["--id", &number.to_string()]].concat(), "");
            }
        }
    });
}

/// Each lesson loads the phrasebook again, so a seeded few of each scene's examples stand for the rest.
#[test]
fn teach_does_not_panic_on_an_example_with_a_new_word() {
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut seen, mut lessons) = (BTreeSet::new(), Vec::new());
    let formats = formats("teach");
    for scene in scenes() {
        for known in rng.choose_multiple(new_examples(&scene, &mut seen), 3) {
            let mut words: Vec<_> = known.split(' ').collect();
            let place = rng.usize(..words.len());
            words[place] = "zorbs";
            lessons.push((scene.clone(), words.join(" "), known, rng.choice(&formats).unwrap()));
        }
    }
    let is_learnt = |(scene, new, known, format): &&(String, String, String, &String)| {
        survives(&["teach", new, "--as", known, "--scene", scene, "--format", format], "").status == 0
    };
    assert!(lessons.par_iter().filter(is_learnt).count() > lessons.len() / 2);
}

#[test]
fn no_command_is_left_out() {
    let listed = |args: &[&str]| -> BTreeSet<String> {
        let help = parlor(args, "").stdout;
        let commands = help.split("Commands:").nth(1).unwrap().split("\n\n").next().unwrap().to_owned();
        Regex::new(r"(?m)^  (\w+)").unwrap().captures_iter(&commands).map(|found| found[1].to_owned()).collect()
    };
    let others = ["validate", "generate", "grade", "parse", "teach", "phrasebook", "completions", "help"];
    let run_here = ON_ONE_PUZZLE.concat().into_iter().map(command_of).chain(others);
    assert_eq!(listed(&["--help"]), run_here.map(String::from).collect());
    let tools = ["check", "list", "sample", "coverage", "schema", "help"];
    assert_eq!(listed(&["phrasebook", "--help"]), tools.map(String::from).into());
    for shell in choices(&["completions", "?"]) {
        assert!(survives(&["completions", &shell], "").stdout.contains("validate"), "{shell}");
    }
}
