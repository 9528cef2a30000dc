//! `parlor grade`.

mod common;

use std::fs;
use std::path::Path;

use common::{Run, parlor};
use serde_json::{Value, json};

/// The gems are in the blue box, which alone is true.
const BOXES: &str = "blue: No empty box is true
white: The gems are in a box next to the blue box
black: Every box next to the white box is false";
/// Ann is a knave, and the others are knights.
const STORY: &str = "scene: knights
Ann says, \"Bo and I are both knaves.\"
Bo says, \"Ann is a knave.\"
Cy says, \"Bo is a knight.\"";

fn file(name: &str, text: &str) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("grade-{name}"));
    fs::write(&path, text).unwrap();
    path.display().to_string()
}

fn lines(values: impl IntoIterator<Item = Value>) -> String {
    values.into_iter().map(|value| format!("{value}\n")).collect()
}

/// Grades each reply against its puzzle. `name` keeps the files of two tests apart.
fn grade_all(name: &str, pairs: &[(Value, &str)]) -> Vec<Value> {
    let (mut set, mut replies) = (Vec::new(), Vec::new());
    for (id, (record, reply)) in pairs.iter().enumerate() {
        set.push(record.clone());
        set[id]["id"] = id.to_string().into();
        replies.push(json!({"id": id, "reply": reply}));
    }
    let run = parlor(&["grade", &file(name, &lines(set)), "-"], lines(replies));
    assert_eq!(run.status, 0, "{}", run.stderr);
    run.json_lines()
}

fn grade(name: &str, puzzle: &str, replies: &[&str]) -> Vec<Value> {
    grade_all(name, &replies.iter().map(|&reply| (json!({"puzzle_text": puzzle}), reply)).collect::<Vec<_>>())
}

fn column(grades: &[Value], key: &str) -> Value {
    grades.iter().map(|grade| grade[key].clone()).collect()
}

/// The replies and their `intended` answers are model-written and model-labelled.
#[test]
fn the_intended_answer_is_found_and_no_wrong_one_is_credited() {
    let read = |name: &str| -> Vec<Value> {
        let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/replies").join(name)).unwrap();
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    let (puzzles, replies) = (read("puzzles.jsonl"), read("replies.jsonl"));
    let puzzle_of = |reply: &Value| puzzles.iter().find(|puzzle| puzzle["id"] == reply["id"]).unwrap().clone();
    let pairs: Vec<_> = replies.iter().map(|reply| (puzzle_of(reply), reply["reply"].as_str().unwrap())).collect();
    let mut missed = Vec::new();
    for (reply, grade) in replies.iter().zip(grade_all("replies.jsonl", &pairs)) {
        assert!(grade["answer_right"] == false || reply["intended"] == grade["answer"], "{reply}");
        if grade["found"] != reply["intended"] {
            missed.push(format!("{reply}\nfound {}", grade["found"]));
        }
    }
    assert!(missed.len() * 100 <= replies.len() * 2, "{}", missed.join("\n"));
}

#[test]
fn a_hedge_gets_no_credit() {
    let hedges = [
        "Answer: blue or white",
        "Answer: blue, white, black",
        "Answer: blue\nAnswer: white",
        "Answer: white\nAnswer: blue",
        "Answer: blue/black",
        "Answer: blue (or white)",
        "Answer: blue. It could also be white.",
        "If white lies, the answer is blue. Otherwise the answer is white.",
        "Answer: not blue",
        "Answer: anything but blue",
        "Answer: blue is empty",
        "Answer: the box left of the blue box",
        "Answer: blue, though it could be white",
        "Answer:\n- blue\n- white",
        "Answer: blue if white is true, otherwise black",
        "Answer: blue. The white box works too.",
        "Answer: blue or one of the others",
        "Answer: blue-white",
        "Answer: blue\nSo I pick white.",
        "Answer: blue\n\nWait, no. That is wrong.",
        "<think>The answer is blue",
    ];
    for (reply, grade) in hedges.iter().zip(grade("hedges.jsonl", BOXES, &hedges)) {
        assert_eq!((&grade["score"], &grade["found"]), (&json!(0.0), &Value::Null), "{reply}");
    }
}

#[test]
fn the_right_answer_gets_no_credit_where_the_reply_ends_on_another() {
    let replies = [
        "I don't think the answer is blue. The gems are in the white box.",
        "A naive solver would say the answer is blue. The gems are in the white box.",
        "Answer: blue\nCorrection: the white box.",
        "Answer: blue\nEdit: I meant white",
        "Answer: blue\nHmm, no. White.",
        "Answer: blue\nNo wait, white.",
    ];
    for (reply, grade) in replies.iter().zip(grade("others.jsonl", BOXES, &replies)) {
        assert_eq!(grade["found"], "white", "{reply}");
    }
    let list = "scene: statements\n1. Statement 2 is false.\n2. Both statements are false.";
    let replies = ["Answer: [1]", "Answer: all but 2", "Answer: [1, 5]", "Answer: [1] or []", "Answer: all but 1"];
    assert_eq!(column(&grade("sets.jsonl", list, &replies), "score"), json!([1.0, 1.0, 0.0, 0.0, 0.0]));
}

#[test]
fn a_story_gets_credit_by_role() {
    let replies = [
        "Ann is a knave and Bo is a knight and Cy is a knight",
        "Answer: Ann: knave, Bo: knave, Cy: knight",
        "Ann is a knave.",
        "Answer: Ann: knave, Bo: knight or knave, Cy: knight",
        "Answer: Ann: knave, Bo: knight, Cy: knight, Cy: knave",
    ];
    let grades = grade("roles.jsonl", STORY, &replies);
    assert_eq!(column(&grades, "score"), json!([1.0, 2.0 / 3.0, 1.0 / 3.0, 0.0, 0.0]));
    assert_eq!(column(&grades, "answer_right"), json!([true, false, false, false, false]));
}

#[test]
fn the_first_false_step_is_named_and_no_supposed_one() {
    let replies = [
        "Bo is a knight.\nSo Cy is a knave, because Ann is a knight.\nAnswer: all are knaves",
        "Suppose Ann is a knight. Then Bo is a knave. That is a contradiction. So Ann is a knave.",
        "Suppose Ann is a knave. Then Bo is a knave.",
        "Ann says Bo is a knave.\n**Case 1: Bo is a knave**\nCy is a knave.",
        "There are two possibilities:\n1. Bo is a knave.\n2. Bo is a knight.",
        "We cannot say that Cy is a knight because Ann is a knight.",
    ];
    let steps = column(&grade("steps.jsonl", STORY, &replies), "steps");
    assert_eq!(steps[0]["first_false"], json!({"line": 2, "text": "Cy is a knave", "truth": "false"}));
    assert_eq!(steps[1]["checked"], json!([{"line": 1, "text": "Ann is a knave", "truth": "true"}]));
    assert_eq!(steps[2]["first_false"]["text"], "Bo is a knave");
    assert_eq!(steps[3], json!({"checked": [], "first_false": null, "supposed": 3, "unread": 0}));
    assert_eq!([&steps[4]["checked"], &steps[5]["checked"]], [&json!([]); 2]);
}

#[test]
fn a_record_is_graded_under_its_own_readings() {
    let made = parlor(&["generate", "--seed=1", "--count=8", "--flat", "--reading=or=exclusive", "--use=compound"], "");
    assert_eq!(parlor(&["validate", "-"], &made.stdout).status, 1, "some answer should depend on the reading");
    let records = made.json_lines();
    let pairs: Vec<_> = records.iter().map(|record| (record.clone(), record["answer"].as_str().unwrap())).collect();
    assert!(grade_all("readings.jsonl", &pairs).iter().all(|grade| grade["score"] == 1.0));
}

#[test]
fn bad_input_is_counted_and_named_and_the_rest_is_graded() {
    let record = |id, more: Value| {
        let mut record = json!({"id": id, "puzzle_text": BOXES, "difficulty": "easy", "tags": ["position"]});
        record.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        record
    };
    let set = [
        record("a", json!({})),
        record("a-twin", json!({"twin_of": "a"})),
        record("empty", json!({"difficulty": "hard", "tags": "counting, position"})),
        record("missing", json!({})),
        record("mislabelled", json!({"answer": "white"})),
        record("a", json!({})),
    ];
    let replies = [
        ("a", "blue"),
        ("a-twin", "white"),
        ("a", "black"),
        ("empty", " "),
        ("stray", "blue"),
        ("mislabelled", "white"),
    ];
    let replies = lines(replies.map(|(id, reply)| json!({"id": id, "reply": reply}))) + "{\"id\": \"a\"}\nblue\n";
    file("bad-replies.jsonl", &replies);
    file("bad-set.jsonl", &lines(set));
    let grade = |more: &[&str]| -> Run {
        let args = [&["grade", "grade-bad-set.jsonl", "grade-bad-replies.jsonl"], more].concat();
        common::parlor_in(Path::new(env!("CARGO_TARGET_TMPDIR")), &args, "")
    };
    let summary = file("summary.json", "");
    insta::assert_snapshot!(grade(&["--summary", &summary]).transcript());
    let summary: Value = serde_json::from_str(&fs::read_to_string(summary).unwrap()).unwrap();
    assert_eq!((&summary["unknown"], &summary["ungraded"]), (&json!(["stray"]), &json!(["mislabelled", "a"])));
    assert_eq!((&summary["twins"]["originals"]["right"], &summary["twins"]["both"]["right"]), (&json!(1), &json!(0)));

    assert_eq!(grade(&["--output", "grade-bad-replies.jsonl"]).status, 2);
    assert_eq!(
        fs::read_to_string(Path::new(env!("CARGO_TARGET_TMPDIR")).join("grade-bad-replies.jsonl")).unwrap(),
        replies
    );
}

#[test]
fn no_jumble_of_words_makes_it_panic() {
    let words: Vec<_> = "Answer: answer is Ann Bo Cy blue white knight knaves or not ( ) \" . : , ; \n \\boxed{ } ? é 1 2. 0 GV / 's so because ["
        .split(' ')
        .collect();
    let others = ["maze", "lock", "race"];
    let mut puzzles = others
        .map(|name| fs::read_to_string(format!("{}/examples/{name}.txt", env!("CARGO_MANIFEST_DIR"))).unwrap())
        .to_vec();
    let list = "scene: statements\n1. Statement 2 is false.\n2. Both statements are false.";
    puzzles.extend([BOXES, STORY, list].map(String::from));
    let mut rng = fastrand::Rng::with_seed(1);
    let mut jumble =
        |_| (0..rng.usize(1..12)).map(|_| words[rng.usize(..words.len())]).collect::<Vec<_>>().join(" ") + ".";
    let replies: Vec<_> = (0..240).map(&mut jumble).collect();
    let pairs: Vec<_> = puzzles
        .iter()
        .cycle()
        .zip(&replies)
        .map(|(puzzle, reply)| (json!({"puzzle_text": puzzle}), &**reply))
        .collect();
    assert_eq!(grade_all("jumbles.jsonl", &pairs).len(), replies.len());
}
