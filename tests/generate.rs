//! `parlor generate`, checked by what the other commands make of its output.

mod common;

use std::collections::BTreeSet;
use std::path::PathBuf;

use common::{Run, parlor};
use parlor::generate::{FamilyOptions, Generator, Request, Series, SpeakerOptions, StatementSource};
use parlor::report::generated::{Format, Writer};
use parlor::{Engine, Setup, Text};
use serde_json::Value;

const BOXES: [&str; 3] = ["blue", "white", "black"];
const LIST: &str = "--from examples/statements.txt";

fn run(options: &str, more: &[&str], input: &str) -> Run {
    let args: Vec<_> = ["generate"].into_iter().chain(options.split_whitespace()).chain(more.iter().copied()).collect();
    parlor(&args, input)
}

fn generate(options: &str, more: &[&str]) -> Run {
    let run = run(&format!("--seed 1 --format jsonl {options}"), more, "");
    assert_eq!(run.status, 0, "{}", run.transcript());
    run
}

/// Validates puzzles, and checks that they are so many and that each has the answer that it came with.
fn validate(puzzles: &str, count: usize, options: &[&str]) -> Vec<Value> {
    let run = parlor(&[&["validate", "-", "--format", "jsonl"], options].concat(), puzzles);
    assert_eq!(run.status, 0, "{puzzles}\n{}", run.transcript());
    let results = run.json_lines();
    assert_eq!(results.len(), count, "{puzzles}");
    assert!(!run.stdout.contains("\"warning\""), "{}", run.transcript());
    results
}

fn statements(records: &[Value], boxes: &[&str]) -> Vec<String> {
    let lists = records.iter().flat_map(|record| boxes.iter().flat_map(|name| record[name].as_array().unwrap()));
    lists.map(|statement| statement.as_str().unwrap().to_owned()).collect()
}

fn logic(run: &Run) -> BTreeSet<String> {
    run.json_lines().iter().map(|record| record["logic"].as_str().unwrap().to_owned()).collect()
}

fn file(name: &str, text: &str) -> String {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("generate-{name}"));
    std::fs::write(&path, text).unwrap();
    path.display().to_string()
}

#[test]
fn five_statements_make_the_36_puzzles_that_validate_finds_among_all_125() {
    let list = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/statements.txt")).unwrap();
    let five: Vec<_> = list.lines().skip(1).collect();
    let all: Vec<_> = (0..125).map(|number| [five[number / 25], five[number / 5 % 5], five[number % 5]]).collect();
    let text: String = all.iter().map(|[a, b, c]| format!("blue: {a}\nwhite: {b}\nblack: {c}\n\n")).collect();
    let results = parlor(&["validate", "-", "--format", "jsonl"], text).json_lines();
    let valid: Vec<_> = all.iter().zip(results).filter(|(_, result)| result["verdict"] == "unique").collect();
    assert_eq!(valid.len(), 36);
    let listed = generate(&format!("{LIST} --all"), &[]).json_lines();
    assert_eq!(statements(&listed, &BOXES), valid.iter().flat_map(|(texts, _)| **texts).collect::<Vec<_>>());
}

#[test]
fn a_seed_gives_the_same_sound_puzzles_on_any_number_of_threads() {
    let puzzles = generate("--count 20 --jobs 1", &[]);
    assert_eq!(puzzles.stdout, generate("--count 20 --jobs 3", &[]).stdout);
    assert_eq!(logic(&puzzles).len(), 20);
    validate(&puzzles.stdout, 20, &["--deny-warnings", "--allow", "redundant,lopsided"]);
}

#[test]
fn without_a_seed_it_prints_the_one_that_it_chose() {
    let first = run(LIST, &[], "");
    let seed = first.stderr.split_whitespace().next_back().unwrap();
    assert_eq!(first.stdout, run(LIST, &["--seed", seed], "").stdout);
}

#[test]
fn every_family_is_read_back_with_all_that_a_record_can_carry() {
    let families =
        ["parlor --statements 0..2", "knights", "caskets", "haunted --size 3", "code --symbols red,tan,sky,ash"];
    for (family, structured) in families.into_iter().zip(["json", "yaml", "jsonl", "yaml", "yaml"]) {
        for format in ["text", "csv", structured] {
            let options = format!("--seed 2 --twins --benchmark --explain --format {format} --family {family}");
            let made = run(&options, &[], "");
            assert_eq!(made.status, 0, "{}", made.transcript());
            validate(&made.stdout, 2, &[]);
        }
    }
}

#[test]
fn the_controls_are_obeyed() {
    let options = "--count 3 --statements 2 --answer white --difficulty hard --use counting --avoid wordplay,position";
    let made = generate(&format!("{options} --unique-world --benchmark"), &["--blue", "This box is empty"]);
    for (record, result) in made.json_lines().iter().zip(validate(&made.stdout, 3, &[])) {
        assert_eq!(record["blue"], serde_json::json!(["This box is empty"]));
        assert_eq!(statements(std::slice::from_ref(record), &["white", "black"]).len(), 4);
        assert_eq!((&result["answer"], &result["world_count"]), (&"white".into(), &1.into()));
        let explained = parlor(&["explain", "-", "--format", "json"], record.to_string()).json();
        assert_eq!(explained["difficulty"]["level"], "hard");
        let tags = record["tags"].to_string();
        assert!(tags.contains("counting") && !tags.contains("wordplay") && !tags.contains("position"), "{tags}");
    }
}

#[test]
fn a_code_has_no_spare_clue_and_a_maze_its_mirrors() {
    validate(
        &generate("--family code --count 4 --places 4 --symbols 6 --repeats", &[]).stdout,
        4,
        &["--deny-warnings"],
    );
    for record in generate("--family haunted --size 4x3 --mirrors 5 --count 2", &[]).json_lines() {
        let id = record["undead"].as_str().unwrap();
        assert!(id.starts_with("4x3:") && id.matches(['L', 'R']).count() == 5, "{id}");
    }
}

#[test]
fn a_twin_has_the_same_logic_in_other_words() {
    for pair in generate("--count 6 --twins", &[]).json_lines().chunks(2) {
        assert_eq!((&pair[0]["logic"], &pair[0]["id"]), (&pair[1]["logic"], &pair[1]["twin_of"]));
        let [first, second] = [&pair[..1], &pair[1..]].map(|record| statements(record, &BOXES));
        assert!(first.iter().zip(&second).all(|(first, second)| first != second), "{first:?} {second:?}");
    }
}

#[test]
fn excluded_logic_stays_out_however_it_is_worded() {
    let earlier = generate(&format!("{LIST} --count 5"), &[]);
    let reworded = file("earlier.jsonl", &earlier.stdout.replace("Only one", "Exactly one").replace("logic", "note"));
    let all = logic(&generate(&format!("{LIST} --all"), &[]));
    assert_eq!(logic(&generate(&format!("{LIST} --all --exclude"), &[&reworded])), &all - &logic(&earlier));
}

#[test]
fn a_phrase_of_any_kind_is_written_with_no_other_change() {
    let phrasebook = file(
        "phrases.yaml",
        "- {id: sits, match: 'the treasure (?:sits|waits) snugly in {w:subject}', same_as: 'the gems are in {w}', tags: [a]}
- {id: bereft, kind: property, match: 'bereft of (?:jewels|riches)', same_as: empty, tags: [b]}
- {id: cradles, kind: predicate, match: 'cradles? the loot', same_as: contains the gems, tags: [c]}
- {id: pale, kind: subject, match: 'the pale (?:box|one)', same_as: the white box, tags: [d]}
- {id: sulks, kind: predicate, match: 'sulks?', say: [sulks, sulk], same_as: is empty, tags: [e]}",
    );
    let wordings = ["treasure sits snugly in", "is bereft of jewels", "cradles the loot", "he pale box", " sulks"];
    for (tag, wording) in ["a", "b", "c", "d", "e"].into_iter().zip(wordings) {
        let made = generate("--count 2 --use", &[tag, "--phrasebook", &phrasebook]);
        assert!(made.stdout.contains(wording) && made.stderr.is_empty(), "{}", made.transcript());
        validate(&made.stdout, 2, &["--phrasebook", &phrasebook]);
    }
}

#[test]
fn a_small_phrasebook_gives_what_the_list_of_its_sentences_gives() {
    let phrasebook = file(
        "small.yaml",
        "- {id: lone, match: only one box is true, means: 'is(exactly(1, box), true)'}
- {id: single, match: only one box contains the gems, means: 'is(exactly(1, box), gems)'}
- {id: where, match: 'the gems are in the {c:colour} box', means: 'gems(c)'}",
    );
    let [own, listed] = [generate("--all --from", &[&phrasebook]), generate(&format!("{LIST} --all"), &[])];
    assert_eq!(own.stdout.replace(".\"", "\""), listed.stdout);
}

#[test]
fn a_theme_with_one_prize_gets_verbs_and_articles_that_agree() {
    let config = file("theme.yaml", "theme: {boxes: [oak, ash, elm, yew], box: urn, prize: compass}");
    let made = generate("--count 12 --fragile --config", &[&config]);
    validate(&made.stdout, 12, &["--config", &config]);
    let text = statements(&made.json_lines(), &["oak", "ash", "elm", "yew"]).join("\n").to_lowercase();
    assert!(text.contains("the compass is") && text.contains(" urn"), "{text}");
    assert!(["compass are", "a urn", "box", "gems"].iter().all(|slip| !text.contains(slip)), "{text}");
}

#[test]
fn what_cannot_be_met_ends_with_what_was_found_and_why() {
    let too_many = run(&format!("{LIST} --seed 1 --count 40 --format jsonl"), &[], "");
    assert_eq!((too_many.status, too_many.json_lines().len()), (1, 36));
    let kept = file("kept.txt", "earlier");
    let none = run("--seed 1 --from - --output", &[&kept], "This statement is false");
    assert_eq!(std::fs::read_to_string(kept).unwrap(), "earlier");
    insta::assert_snapshot!(format!("{}\n{}", too_many.stderr, none.transcript()));
}

#[test]
fn a_request_that_makes_no_sense_is_refused() {
    let requests = [
        "--all",
        "--answer green",
        "--use countng",
        "--use position --avoid position",
        "--size 5",
        "--people 4",
        "--family knights --people 99",
        "--family knights --answer Ada",
        "--family haunted --size 3 --mirrors 9",
        "--family code --places 4 --symbols AB",
        "--box red=x",
        "--from -",
    ];
    let refusal =
        |request| format!("$ {request}\n{}", run(request, &[], "This box is empty\n- The moon is cheese").transcript());
    insta::assert_snapshot!(requests.map(refusal).join("\n"));
}

/// Users publish sets by their seed, so a change here must be meant.
#[test]
fn a_seed_keeps_its_puzzles() {
    let families = ["parlor", "knights", "caskets", "haunted", "code"];
    let made = families.map(|family| run(&format!("--seed 1 --twins --family {family}"), &[], "").stdout);
    insta::assert_snapshot!(made.join("\n"));
}

#[test]
fn the_library_writes_what_the_command_writes() {
    let engine = Engine::load(&Setup::default()).unwrap();
    let generator =
        Generator::new(&engine, Request::new(FamilyOptions::named("knights")).seed(1).balanced(true)).unwrap();
    let mut writer = Writer::new(&generator, Format::Jsonl).benchmark(true);
    let mut file = Vec::new();
    for generated in Series::random(&generator, 3) {
        writer.write(writer.prepare(&generated), &mut file).unwrap();
    }
    writer.finish(&mut file).unwrap();
    assert_eq!(String::from_utf8(file).unwrap(), generate("--family knights --count 3 --benchmark", &[]).stdout);
}

#[test]
fn the_library_refuses_what_the_command_line_could_not_ask_and_names_no_flag() {
    let engine = Engine::load(&Setup::default()).unwrap();
    for (least, most) in [(2, 1), (0, 0), (1, usize::MAX)] {
        let mut options = SpeakerOptions::default();
        options.statements = least..=most;
        let errors = Generator::new(&engine, Request::new(options)).err().unwrap();
        assert_eq!(errors[0].to_string(), "`statements` is 1 to 16 for parlor");
    }
    let generator = Generator::new(&engine, Request::new(SpeakerOptions::default())).unwrap();
    assert_eq!(Series::every_arrangement(&generator, None).err().unwrap().code, "usage");
}

#[test]
fn a_series_that_runs_dry_says_why() {
    let engine = Engine::load(&Setup::default()).unwrap();
    for (statements, arrangements) in [(vec![], 0), (vec![Text::new("This statement is false")], 1)] {
        let mut options = SpeakerOptions::default();
        options.source = StatementSource::List(statements);
        let generator = Generator::new(&engine, Request::new(options)).unwrap();
        let mut series = Series::random(&generator, 2);
        assert!(series.shortfall().is_none() && series.next().is_none());
        let shortfall = series.shortfall().unwrap();
        assert_eq!((shortfall.found, shortfall.wanted, shortfall.arrangements), (0, Some(2), Some(arrangements)));
    }
}
