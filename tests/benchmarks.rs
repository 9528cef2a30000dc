//! What `parlor generate` does for those who build benchmarks.

mod common;

use std::collections::{BTreeMap, BTreeSet};

use common::{Run, parlor};
use parlor::generate::LogicHash;
use parlor::{Body, Engine, Puzzle, Setup, Text};
use serde_json::{Value, json};

fn run(options: &str, more: &[&str]) -> Run {
    let args: Vec<_> = ["generate"].into_iter().chain(options.split_whitespace()).chain(more.iter().copied()).collect();
    parlor(&args, "")
}

/// The records, which must validate.
fn generate(options: &str) -> Vec<Value> {
    let made = run(&format!("--seed 1 --format jsonl {options}"), &[]);
    assert_eq!(made.status, 0, "{}", made.transcript());
    let readings: Vec<_> = options.split(' ').filter(|option| option.starts_with("--reading")).collect();
    let checked = parlor(&[&["validate", "-"], &readings[..]].concat(), &made.stdout);
    assert!(checked.status == 0 && !checked.transcript().contains("warning"), "{}", checked.transcript());
    made.json_lines()
}

fn text<'a>(record: &'a Value, key: &str) -> &'a str {
    record[key].as_str().unwrap_or_else(|| panic!("no {key} in {record}"))
}

fn file(name: &str, text: &str) -> String {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("benchmarks-{name}"));
    std::fs::write(&path, text).unwrap();
    path.display().to_string()
}

#[test]
fn large_puzzles_are_built() {
    let boxes = &generate("--statements 6 --answer white")[0];
    assert!(["blue", "white", "black"].iter().all(|name| boxes[name].as_array().unwrap().len() == 6));
    assert_eq!(boxes["answer"], "white");
    for story in generate("--family knights --people 12 --statements 3 --count 2") {
        assert_eq!(text(&story, "text").matches(" says, ").count(), 36);
        assert_ne!(story["difficulty"], "easy");
    }
}

#[test]
fn a_built_puzzle_keeps_its_fixed_statements_and_its_tags() {
    let made = run(
        "--seed 1 --format jsonl --statements 4 --use counting --unique-world --flat",
        &["--blue", "This box is empty"],
    );
    let record = made.json();
    assert!(text(&record, "puzzle_text").starts_with("blue: This box is empty\nwhite: "), "{record}");
    assert!(text(&record, "tags").contains("counting") && record["world_count"] == 1, "{record}");
}

#[test]
fn the_score_is_that_of_explain_and_reaches_the_floor() {
    for record in generate("--family knights --people 7 --min-score 25 --count 2 --flat") {
        let explained = parlor(&["explain", "-", "--format", "json"], record.to_string()).json();
        assert_eq!(explained["difficulty"]["score"], record["score"]);
        assert!(record["score"].as_u64().unwrap() >= 25);
    }
}

#[test]
fn a_request_that_cannot_be_met_says_what_would_help() {
    let requests = ["--min-score 500", "--difficulty easy --min-score 30", "--timeout 0", "--flat --format text"];
    let transcript = |request| format!("$ {request}\n{}", run(request, &["--seed", "1"]).transcript());
    insta::assert_snapshot!(requests.map(transcript).join("\n"));
}

#[test]
fn a_run_that_has_to_repeat_logic_says_so() {
    let made = run("--seed 1 --format jsonl --family knights --people 2 --count 150 --avoid compound,conditional", &[]);
    let logic: BTreeSet<_> = made.json_lines().iter().map(|record| record["logic"].to_string()).collect();
    assert!(made.status == 0 && logic.len() < 150 && made.stderr.contains("new logic ran out"), "{}", made.stderr);
}

#[test]
fn a_timeout_leaves_the_start_of_the_whole_run() {
    let cut = run("--seed 1 --format jsonl --count 1000000 --timeout 1", &[]);
    assert!(cut.status == 1 && cut.stderr.contains("the time ran out"), "{}", cut.stderr);
    let whole = run("--seed 1 --format jsonl --count", &[&(cut.json_lines().len() + 1).to_string()]);
    assert!(whole.stdout.starts_with(&cut.stdout));
}

/// A story in which speaker `n` has the place `order[n]`. `{n}` in a statement is that speaker's name.
fn story(statements: &[String], order: &[usize]) -> Puzzle {
    let names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"];
    let mut lines = vec![Text::default(); order.len()];
    for (statement, &place) in statements.iter().zip(order) {
        let named =
            |text: String, (speaker, &place): (usize, &usize)| text.replace(&format!("{{{speaker}}}"), names[place]);
        let said = order.iter().enumerate().fold(statement.clone(), named);
        lines[place] = Text::new(format!("{} says, \"{said}.\"", names[place]));
    }
    Puzzle::new(Body::Story { scene: Some(Text::new("knights")), lines })
}

fn random_statements(people: usize, rng: &mut fastrand::Rng) -> Vec<String> {
    let statement = |speaker: usize| {
        let step = rng.usize(1..people - 1);
        let [first, second] = [step, step + 1].map(|step| (speaker + step) % people);
        let [one, other] = [(); 2].map(|()| if rng.bool() { "knight" } else { "knave" });
        match rng.usize(..3) {
            0 => format!("{{{first}}} is a {one}"),
            1 => format!("{{{first}}} is a {one} or {{{second}}} is a {other}"),
            _ => format!("{{{second}}} is a {one} and {{{first}}} is a {other}"),
        }
    };
    (0..people).map(statement).collect()
}

/// Ten people have too many candidate worlds to list, and are hashed in another way.
#[test]
fn renaming_keeps_the_logic_and_a_changed_word_does_not() {
    let engine = Engine::load(&Setup::default()).unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    for people in [5, 5, 5, 6, 6, 10, 10, 10] {
        let mut statements = random_statements(people, &mut rng);
        let mut order: Vec<_> = (0..people).collect();
        let logic = LogicHash::of(&engine, &story(&statements, &order)).unwrap();
        rng.shuffle(&mut order);
        assert_eq!(LogicHash::of(&engine, &story(&statements, &order)).unwrap(), logic, "{statements:?} {order:?}");
        let (old, new) = if statements[0].contains("knave") { ("knave", "knight") } else { ("knight", "knave") };
        statements[0] = statements[0].replacen(old, new, 1);
        assert_ne!(LogicHash::of(&engine, &story(&statements, &order)).unwrap(), logic, "{statements:?}");
    }
}

#[test]
fn two_puzzles_have_one_hash_only_if_a_recolouring_joins_them() {
    const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    const COLOURS: [&str; 3] = ["blue", "white", "black"];
    let engine = Engine::load(&Setup::default()).unwrap();
    // Each box says that some box is empty, or that it is true.
    let mut classes = BTreeMap::new();
    for number in 0..216 {
        let said = [number / 36, number / 6 % 6, number % 6].map(|digit| (digit / 3, digit % 3));
        let recoloured = |order: &[usize; 3]| {
            let mut boxes = said;
            (0..3).for_each(|place| boxes[order[place]] = (said[place].0, order[said[place].1]));
            boxes
        };
        let words =
            |(kind, about): (usize, usize)| format!("The {} box is {}", COLOURS[about], ["empty", "true"][kind]);
        let puzzle = Puzzle::new(Body::Boxes(said.map(|statement| vec![Text::new(words(statement))]).into()));
        let hash = LogicHash::of(&engine, &puzzle).unwrap();
        assert_eq!(*classes.entry(ORDERS.iter().map(recoloured).min()).or_insert(hash), hash);
    }
    assert_eq!(classes.values().collect::<BTreeSet<_>>().len(), classes.len());
}

#[test]
fn exclude_keeps_out_a_puzzle_with_its_colours_exchanged() {
    let earlier = "blue: You are in the parlor\nwhite: This box is empty\nblack: The blue box is true";
    let (earlier, list) = (file("earlier.txt", earlier), file("list.txt", "The white box is true"));
    let count = |more: &[&str]| {
        let boxes = ["--from", &list, "--white", "You are in the parlor", "--blue", "This box is empty"];
        run("--all --format jsonl", &[&boxes, more].concat()).json_lines().len()
    };
    assert_eq!((count(&[]), count(&["--exclude", &earlier])), (1, 0));
}

#[test]
fn no_statement_of_a_benchmark_rules_out_a_box_by_itself() {
    let giveaways = |options: &str| {
        let mut alone = String::new();
        for record in generate(&format!("--count 15 --avoid wordplay {options}")) {
            for name in ["blue", "white", "black"] {
                let mut puzzle = json!({"blue": "This statement is no help", "white": "This statement is no help", "black": "This statement is no help"});
                puzzle[name] = record[name].clone();
                alone += &format!("{puzzle}\n");
            }
        }
        let results = parlor(&["validate", "-", "--format", "jsonl"], alone).json_lines();
        results.iter().filter(|result| result["candidates"].as_array().unwrap().len() < 3).count()
    };
    assert!(giveaways("") > 0);
    assert_eq!(giveaways("--benchmark"), 0);
}

#[test]
fn a_prompt_gives_the_readings_and_the_house_rules_in_force() {
    for family in ["parlor", "knights", "caskets", "doors"] {
        let record = &generate(&format!("--family {family} --flat --reading=or=exclusive"))[0];
        let question = text(record, "question");
        assert!(question.contains("and not both") && !question.contains("allows both"), "{question}");
        assert!(
            question.lines().last().unwrap().contains("\"Answer: ")
                && text(record, "readings").contains("or=exclusive")
        );
    }
    let config = file("rules.yaml", "house_rules: [Exactly one box is false]");
    let record = run("--seed 1 --flat --config", &[&config]).json();
    assert!(text(&record, "question").contains("Exactly one box is false."), "{record}");
}

#[test]
fn a_flat_record_has_one_shape_and_is_read_back_and_graded() {
    let families =
        ["parlor", "knights", "statements", "doors", "haunted --size 3", "code", "code --symbols red,tan,sky,ash"];
    let mut shapes = BTreeSet::new();
    let (mut set, mut replies) = (String::new(), String::new());
    for family in families {
        for record in generate(&format!("--flat --twins --family {family}")) {
            let fields = record.as_object().unwrap().iter();
            shapes.insert(
                fields.map(|(key, value)| (key.clone(), value.is_string(), value.is_u64())).collect::<Vec<_>>(),
            );
            assert!(text(&record, "answer").parse::<f64>().is_err(), "{record}");
            set += &format!("{record}\n");
            replies +=
                &format!("{}\n", json!({"id": record["id"], "reply": format!("Answer: {}", text(&record, "answer"))}));
        }
        let sheet = run(&format!("--seed 1 --flat --format csv --family {family}"), &[]).stdout;
        assert_eq!(parlor(&["validate", "-"], &sheet).status, 0, "{sheet}");
    }
    assert!(shapes.len() == 1 && shapes.iter().flatten().all(|(_, is_text, is_number)| *is_text || *is_number));
    let graded = parlor(&["grade", &file("flat.jsonl", &set), "-"], replies);
    assert!(
        graded.status == 0 && graded.json_lines().iter().all(|grade| grade["score"] == 1.0),
        "{}",
        graded.transcript()
    );
}

#[test]
fn puzzle_text_is_one_puzzle_and_beside_another_is_a_note() {
    let verdict =
        |record: Value| parlor(&["validate", "-", "--format", "jsonl"], record.to_string()).json()["verdict"].clone();
    let boxes = "blue: You are in the parlor\nwhite: This box is empty\nblack: The blue box is true";
    assert_eq!(verdict(json!({"puzzle_text": boxes})), "unique");
    assert_eq!(verdict(json!({"puzzle_text": format!("{boxes}\n\n{boxes}")})), "unreadable");
    let own = json!({"blue": "You are in the parlor", "white": "This box is empty", "black": "The blue box is true", "Puzzle text": "TODO"});
    assert_eq!(verdict(own), "unique");
}

#[test]
fn ids_differ_across_seeds_and_options() {
    let ids = ["--seed 1", "--seed 2", "--seed 1 --statements 2"]
        .map(|options| run(options, &["--flat"]).json()["id"].to_string());
    assert_eq!(BTreeSet::from(ids).len(), 3);
}

#[test]
fn twins_of_stories_are_reworded_and_not_only_prefixed() {
    for family in ["knights", "knights --benchmark", "spies", "whodunit", "days", "race"] {
        let records = generate(&format!("--count 4 --twins --family {family}"));
        let prefixed: usize = records.iter().map(|record| text(record, "text").matches("It is the case").count()).sum();
        assert!(prefixed <= 1, "{records:#?}");
    }
}

#[test]
fn a_twin_gets_the_article_that_its_new_word_needs() {
    let list = file("articles.txt", "The gems are in a false box\nThis box is empty\nThe blue box is true");
    let made = run("--all --twins --from", &[&list]).stdout;
    assert!(made.contains("an untrue box") && !made.contains("a untrue"), "{made}");
}

#[test]
fn a_code_that_yaml_might_take_for_a_boolean_is_quoted() {
    let yaml = run("--seed 1 --count 2 --family code --symbols NOY --places 2 --format yaml", &[]).stdout;
    assert!(yaml.contains("'NO'") && !yaml.contains(": NO\n") && !yaml.contains(": ON\n"), "{yaml}");
}

#[test]
fn an_expected_answer_may_be_in_the_words_of_solve() {
    let story = "Ann says, \"We are both knaves.\"\nBo says, \"Ann is a knave.\"";
    let status = |answer| {
        parlor(&["validate", "-"], json!({"scene": "knights", "text": story, "answer": answer}).to_string()).status
    };
    let answers =
        ["Ann is a knave and Bo is a knight", "Bo is a knight, Ann is a knave.", "Ann is a knight and Bo is a knave"];
    assert_eq!(answers.map(status), [0, 0, 1]);
}
