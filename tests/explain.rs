//! `explain`, `solve --assume` and `validate --difficulty`, as a user runs them.

mod common;

use common::{parlor, parlor_in};
use insta::assert_snapshot;
use serde_json::json;

const DIRECT: &str = "blue: You are in the parlor\nwhite: This box is empty\nblack: The blue box is true\n";
const SUPPOSING: &str = "\
blue: The gems are in this box or the black box
blue: The white box is true
white: The black box is empty
black: A box with a false statement contains the gems
black: The blue box is empty and the white box is true
";
const TWO_ANSWERS: &str = "blue: The white box is empty\nwhite: The blue box is empty\nblack: This statement is true\n";
const NO_ANSWER: &str = "blue: The white box is true\nwhite: The blue box is false\nblack: This box is empty\n";
const KNIGHTS: &str = r#"{"scene": "knights", "text": "You meet Ann, Bob and Cy. Ann says, \"Bob and I are both knaves.\" Bob says, \"Cy is a knave.\" Cy says, \"Ann is a knight or Bob is a knave.\""}"#;

fn explained(options: &[&str], puzzle: &str) -> String {
    parlor(&[&["explain", "-"], options].concat(), puzzle).transcript()
}

#[test]
fn proofs_read_as_a_player_would_put_them() {
    let puzzles = [DIRECT, SUPPOSING, TWO_ANSWERS, NO_ANSWER, KNIGHTS];
    assert_snapshot!(puzzles.map(|puzzle| explained(&[], puzzle)).join("\n"));
}

#[test]
fn codes_and_mazes_are_explained_in_their_own_words() {
    let files = ["examples/lock.txt", "examples/maze.txt"];
    assert_snapshot!(files.map(|file| parlor(&["explain", file], "").transcript()).join("\n"));
}

#[test]
fn json_has_the_steps_with_what_they_cite_and_conclude() {
    let record = parlor(&["explain", "-", "--format", "json"], DIRECT).json();
    let last = &record["steps"][3];
    let cited: Vec<_> =
        last["because"].as_array().unwrap().iter().map(|one| json!([one["kind"], one["number"]])).collect();
    assert_eq!(cited, [json!(["statement", 2]), json!(["step", 3])]);
    assert_eq!(
        last["concludes"],
        json!([{"text": "the gems are in the white box", "atoms": ["gems(white)"], "holds": true}])
    );
    assert_eq!(record["difficulty"]["level"], "easy");
}

#[test]
fn hints_go_from_where_to_look_to_the_step_and_never_give_the_answer() {
    assert_snapshot!(["1", "3", "99"].map(|count| explained(&["--hint", count], DIRECT)).join("\n"));
    let json = parlor(&["explain", "-", "--hint", "99", "--format", "json"], DIRECT);
    assert!(json.json()["answer"].is_null() && !json.stdout.contains("gems"), "{}", json.stdout);
}

#[test]
fn why_not_shows_what_an_answer_breaks() {
    let lock = parlor(&["explain", "examples/lock.txt", "--not", "139"], "").transcript();
    let runs = [("blue", DIRECT), ("The white box", DIRECT), ("blue", TWO_ANSWERS), ("Ann=knight", KNIGHTS)];
    assert_snapshot!(runs.map(|(answer, puzzle)| explained(&["--not", answer], puzzle)).join("\n") + "\n" + &lock);
}

#[test]
fn assumptions_narrow_the_worlds_or_show_what_they_break() {
    let solved = |assumption, puzzle| parlor(&["solve", "-", "--assume", assumption], puzzle).transcript();
    let runs =
        [("black=false", DIRECT), ("blue=false", TWO_ANSWERS), ("blue.2=true", SUPPOSING), ("gems!=white", DIRECT)];
    assert_snapshot!(runs.map(|(assumption, puzzle)| solved(assumption, puzzle)).join("\n"));
    let record = parlor(&["solve", "-", "--assume", "White = False", "--format", "json"], TWO_ANSWERS).json();
    assert_eq!((&record["answer"], &record["assumed"][0]["text"]), (&json!("blue"), &json!("the white box is false")));
}

#[test]
fn a_bad_question_gets_the_nearest_good_one() {
    let runs: [&[&str]; 8] = [
        &["explain", "-", "--not", "bleu"],
        &["explain", "-", "--not", "green"],
        &["explain", "examples/lock.txt", "--not", "12"],
        &["solve", "-", "--assume", "blue"],
        &["solve", "-", "--assume", "whte=true"],
        &["solve", "-", "--assume", "blue=flase"],
        &["solve", "-", "--assume", "blue.7=true"],
        &["solve", "-", "--assume", "gems=blue", "--assume", "gems=white"],
    ];
    assert_snapshot!(runs.map(|args| parlor(args, DIRECT).transcript()).join("\n"));
}

#[test]
fn a_proof_that_runs_out_of_time_says_so() {
    let run = parlor(&["explain", "examples/lock.txt", "--timeout", "0", "--format", "json"], "");
    assert_eq!((run.status, &run.json()["complete"]), (1, &json!(false)));
    assert!(run.stderr.contains("--timeout"), "{}", run.stderr);
}

#[test]
fn a_theme_leaves_no_word_of_the_parlor() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("parlor.yaml"), "theme: {boxes: [oak, iron, glass], box: chest, prize: key}")
        .unwrap();
    let words = [
        ("blue", "oak"),
        ("white", "iron"),
        ("black", "glass"),
        ("boxes", "chests"),
        ("box", "chest"),
        ("gems are", "key is"),
        ("gems", "key"),
    ];
    for puzzle in [
        SUPPOSING,
        TWO_ANSWERS,
        NO_ANSWER,
        "blue: Every box contains the gems\nwhite: Two boxes are empty\nblack: []\n",
    ] {
        let themed = words.iter().fold(puzzle.to_owned(), |text, (old, new)| text.replace(old, new));
        let run = parlor_in(folder.path(), &["explain", "-"], themed);
        assert!(run.stdout.contains("chest"), "{}", run.transcript());
        assert!(!["box", "gems", "key are"].iter().any(|word| run.stdout.contains(word)), "{}", run.stdout);
    }
}

#[test]
fn validate_rates_difficulty_on_request() {
    let rated = |format| parlor(&["validate", "-", "--difficulty", "--format", format], DIRECT);
    assert!(rated("text").stdout.contains(": easy (score 6)\n1 puzzle: 1 unique (1 easy, 0 medium, 0 hard)"));
    assert_eq!(rated("jsonl").json()["difficulty"]["score"], 6);
    let sheet = rated("csv").stdout;
    assert!(sheet.contains(",parlor_difficulty,parlor_score\n") && sheet.ends_with(",easy,6\n"), "{sheet}");
    assert!(!parlor(&["validate", "-", "--format", "jsonl"], DIRECT).stdout.contains("difficulty"));
}

/// The text of the proof for three boxes, whose statements have ` / ` between them.
fn proof_of(boxes: [&str; 3], options: &[&str]) -> String {
    let mut puzzle = String::new();
    for (name, statements) in ["blue", "white", "black"].into_iter().zip(boxes) {
        puzzle.extend(statements.split(" / ").map(|statement| format!("{name}: {statement}\n")));
    }
    parlor(&[&["explain", "-"], options].concat(), &puzzle).stdout
}

#[test]
fn each_shape_of_argument_is_used_where_it_is_easiest() {
    let shapes = [
        (["The black box is not empty", "The gems are not in the blue box", "This box is not empty"], "Try each box"),
        (["The white box is true", "The blue box is true", "The gems are in a true box"], "Either way"),
        (
            ["The white box is true", "The blue box is true", "The gems are in a true box"],
            "are both true or both false",
        ),
        (
            ["A false box holds the gems", "Blue lies", "White lies"],
            "Suppose blue and black are true, and white is false",
        ),
        (["No box is true", "The blue box is true", "The gems are in this box"], "it would be calling itself false"),
        (
            ["One box is true", "The gems are in a false box", "Two boxes are true"],
            "either one box is true or two are. Try both.",
        ),
        (["A true box holds the gems", "Blue is dishonest", "Blue is lying"], "Try both possibilities for blue"),
        (
            ["One box is true", "The gems are in a false box", "Two boxes are true"],
            "If it is two (so that blue is false), white and black are true",
        ),
        (
            ["I am empty / I have the gems", "This box is blue / I am empty", "I have the gems / I am black"],
            "That rules out white as the entirely true box",
        ),
    ];
    for (boxes, wanted) in shapes {
        let proof = proof_of(boxes, &[]);
        assert!(proof.contains(wanted), "{proof}");
    }
    let whodunit = parlor(&["explain", "examples/whodunit.txt"], "").stdout;
    assert!(whodunit.contains("contradict each other, so one of the two is true"), "{whodunit}");
}

#[test]
fn what_only_follows_from_a_failing_supposition_is_not_stated_as_so() {
    let proof = proof_of(["The white box is empty", "This box is empty", "This box has the gems"], &[]);
    assert!(proof.contains("If the gems were in the white box, all three statements would be false."), "{proof}");
    assert!(proof.contains("So the gems are in the blue box."), "{proof}");
}

#[test]
fn a_failing_case_starts_from_a_linked_pair_and_tests_the_intricate_statement_last() {
    let proof = proof_of(["A false box holds the gems", "Blue is honest", "Blue holds the gems"], &[]);
    assert!(proof.contains("If both were false, black would have to be the true box, so, as it says,"), "{proof}");
    assert!(proof.contains("But then blue would be a false box with the gems"), "{proof}");
    assert!(proof.contains("That is a contradiction, so blue and white are true."), "{proof}");
}

#[test]
fn a_truth_that_only_a_supposed_box_implies_is_not_stated_as_so() {
    let blue = "The white box contains the gems / The gems are not in the black box";
    let black = "Every true box is empty / At least two boxes are false";
    let proof = proof_of([blue, "The gems are in this box / Exactly one box is true", black], &["--about", "black.2"]);
    let supposed = proof.split("That is a contradiction").next().unwrap();
    assert!(!supposed.contains("black's second statement is true"), "{proof}");
}

#[test]
fn an_open_case_lists_every_box_that_its_truths_allow() {
    let proof = proof_of(["The empty boxes are both true", "The empty boxes are both false", "This box is empty"], &[]);
    assert!(proof.contains("may then be in blue or white, with nothing to tell you which"), "{proof}");
}

#[test]
fn a_likely_box_that_rests_on_one_truth_is_set_beside_the_opposite_truth() {
    let proof = proof_of(["The gems are here", "This statement is of no help at all", "Blue has the gems"], &[]);
    let (contrary, likely) = proof.split_once("Suppose white is false.").expect(&proof);
    assert!(
        contrary.contains("Suppose white is true.")
            && contrary.contains("guess whether the gems are in white or black"),
        "{proof}"
    );
    assert!(likely.contains("likely answer: the gems are in the blue box"), "{proof}");
}

#[test]
fn the_cases_of_an_open_puzzle_show_their_truths_and_repeat_nothing() {
    let proof = proof_of(["This box is white", "White has the gems", "The gems are in an end box"], &[]);
    assert_eq!(proof.matches("blue is false").count() + proof.matches("plainly false").count(), 1, "{proof}");
    assert!(proof.contains("That makes black true. That meets the rules"), "{proof}");

    let proof = proof_of(["The gems are here", "This statement is of no help at all", "Blue has the gems"], &[]);
    assert_eq!(proof.matches("both mean that").count(), 1, "{proof}");
}

#[test]
fn a_step_names_the_box_that_decides_it() {
    let cases = [
        (["I am empty", "Some false box is empty", "Two statements are false"], "white would be both false and empty"),
        (["White is empty", "Blue lies", "Both empty boxes are false"], "the empty boxes (white and black) would be"),
        (
            ["The gems are in the only true box", "Just one box is true", "Blue has the gems"],
            "White is the only true box",
        ),
        (
            ["Blue is empty", "White is empty", "Two statements have the same words"],
            r#"blue has "blue" where white has"#,
        ),
        (
            ["I am empty / White is empty", "I am empty / Blue has the gems", "I am empty / Blue has the gems"],
            "white would be entirely false, and blue and black would be mixed",
        ),
    ];
    for (boxes, wanted) in cases {
        let proof = proof_of(boxes, &[]);
        assert!(proof.contains(wanted), "{proof}");
    }
}

#[test]
fn a_box_is_described_by_its_count_only_if_every_box_is_judged_by_that_count() {
    let with_blue = |blue| proof_of([blue, "I am white / I am black", "I am black"], &["--about", "blue"]);
    let proof = with_blue("No box has exactly one true statement");
    assert!(proof.contains("a box with exactly one true statement"), "{proof}");
    let proof = with_blue("No box is entirely true");
    assert!(!proof.contains("a box with exactly"), "{proof}");
}

#[test]
fn a_claim_about_the_prize_and_its_neighbours_is_spelt_out_place_by_place() {
    let proof =
        proof_of(["White is empty", "The gems are next to a false box", "The gems are left of a true box"], &[]);
    assert!(proof.contains("With the gems in blue or black, white is saying that white is false;"), "{proof}");
}

#[test]
fn a_blank_box_is_not_said_to_have_a_statement_or_given_as_a_false_reason() {
    let proof = proof_of(["[nothing]", "Every false box is empty", "The gems are not here"], &[]);
    assert!(proof.contains("That works") && !proof.contains("with a true statement"), "{proof}");
    assert!(!proof.contains("is blank, so"), "{proof}");

    let proof = proof_of(["The box to my left is false", "The gems are here", "[nothing]"], &[]);
    assert!(proof.contains("which is false: blue is on the left"), "{proof}");
}

#[test]
fn a_blank_box_is_not_described_as_true() {
    let proof =
        proof_of(["The empty boxes are both liars", "The gems are not here", "[nothing]"], &["--about", "blue"]);
    assert!(proof.contains("blue is false"), "{proof}");
    assert!(!proof.contains("of blue and black is both true"), "{proof}");
}

#[test]
fn a_retold_premise_is_not_quoted_as_the_storys_own_words() {
    let story = "There are two doors. Behind each is a lady or a tiger.\n\
        Door 1: There is a tiger behind both doors.\n\
        Door 2: There is a lady behind door 1.\n\
        Both signs are false. What is behind each door?";
    let proof = explained(&[], story);
    assert!(proof.contains("From the story, no door is empty, so door 1 is not empty."), "{proof}");
    assert!(!proof.contains("We are told"), "{proof}");
}

#[test]
fn hints_do_not_end_inside_a_supposition() {
    let story = "There are three doors. Exactly one door hides a lady. Exactly two doors hide a tiger.\n\
        Door 1: A tiger is behind this door.\n\
        Door 2: A lady is behind this door.\n\
        Door 3: A tiger is behind door 2.\n\
        At most one sign is true. Which door hides the lady?";
    let hints = explained(&["--hint", "99"], story);
    assert!(hints.contains("Ask yourself") && !hints.contains("door 3 hides a lady"), "{hints}");
}

#[test]
fn hints_do_not_leave_the_reply_as_the_last_door() {
    let story = "There are two doors. Behind each is a lady or a tiger.\n\
        Door 1: In this room there is a lady, and in the other room there is a tiger.\n\
        Door 2: In one of these rooms there is a lady, and in one of these rooms there is a tiger.\n\
        One of the signs is true and the other is false. Which door should you open?";
    let hints = explained(&["--hint", "99"], story);
    assert!(hints.contains("Ask yourself") && !hints.contains("find that door 1 hides a tiger"), "{hints}");
}

#[test]
fn hints_do_not_leave_the_reply_as_the_last_role() {
    let story = "Ann, Bo and Cy are a knight, a knave and a spy, one of each. Knights always tell the truth, knaves \
        always lie, and spies can do either.\nAnn: Cy is a knave.\nBo: Ann is a knight.\nCy: I am the spy.\nWho is the spy?";
    let hints = explained(&["--hint", "99"], story);
    assert!(hints.contains("Ann is a knight") && !hints.contains(": Cy is a knave"), "{hints}");
}

#[test]
fn a_step_shows_its_evidence() {
    let cases = [
        (r#""Empty" is the longest word on a box"#, r#"The longest word is "longest" (in blue), with 7 letters"#),
        ("This statement has four words", "it has 5 words"),
        (r#"The letter "x" appears twice on this box"#, r#"Blue has the letter "x" twice"#),
        (r#"No box has the word "black""#, r#"The word "black" appears only on blue and black"#),
        (r#"Every statement ends with the word "box""#, r#""box" comes at the end of blue."#),
        (r#"The white box would be true if you replaced "white" with "black""#, r#"would read "This box is black""#),
        ("Every box next to the white box is true", "black is next to white and is false"),
        ("The white box is true and the black box is true", r#"the half "the black box is true" fails"#),
        ("Three statements are true", "there are at most two true statements"),
        (r#"The letter "b" appears on the white box"#, r#"the letter "b" appears in white (in "box")"#),
        ("The white box does not have a statement", "white has 1 statement"),
        ("The gems are in a box that claims to be empty", "No statement makes such a claim"),
    ];
    for (statement, evidence) in cases {
        let proof = proof_of([statement, "This box is white", "The black box is blue"], &["--about", "blue"]);
        assert!(proof.to_lowercase().contains(&evidence.to_lowercase()), "{statement}: {proof}");
    }
}

#[test]
fn a_count_is_given_only_where_it_settles_the_matter() {
    let white = "The statement below is false / The blue box is empty";
    let proof = proof_of(["The white box has two true statements", white, "The gems are here"], &["--about", "blue"]);
    assert!(proof.contains("is false.") && !proof.contains("at most two"), "{proof}");
}

#[test]
fn one_statement_is_explained_on_request() {
    let runs = [("white", DIRECT), ("the blue box is true", DIRECT), ("Blue", TWO_ANSWERS), ("blue 2", SUPPOSING)];
    let bad = [("blue", SUPPOSING), ("whte", DIRECT), ("1", "123: 1 0\n")];
    let runs = runs.into_iter().chain(bad).map(|(statement, puzzle)| explained(&["--about", statement], puzzle));
    assert_snapshot!(runs.collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_set_is_explained_past_a_puzzle_that_cannot_be_read() {
    let good = r#""blue": "You are in the parlor", "white": "This box is empty", "black": "The blue box is true""#;
    let set =
        format!("{{\"id\": \"a\", {good}}}\n{{\"id\": \"b\", \"blue\": \"Frob\", \"white\": [], \"black\": []}}\n");
    let set = set + &format!("{{\"id\": \"c\", {good}}}\n{{\"id\": \"draft\", \"skip\": true, {good}}}\n");
    let run = parlor(&["explain", "-", "--all"], &set);
    let records: Vec<serde_json::Value> = run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let summary: Vec<_> = records.iter().map(|one| json!([one["id"], one["answer"], one["complete"]])).collect();
    assert_eq!(summary, [json!(["a", "white", true]), json!(["b", null, false]), json!(["c", "white", true])]);
    assert_eq!(run.status, 1);
    let text = parlor(&["explain", "-", "--all", "--format", "text"], &set);
    assert!(text.stdout.starts_with("a\n1. Blue says") && text.stderr.contains("Frob"), "{}", text.transcript());
    assert_eq!(parlor(&["explain", "examples/sets/levels.csv", "--all"], "").status, 0);
    assert_eq!(parlor(&["explain", "-", "--all"], "").status, 2);
}

#[test]
fn hints_keep_back_the_reply_to_a_storys_question() {
    let hints = parlor(&["explain", "examples/ferry.txt", "--hint", "99"], "");
    assert!(hints.stdout.contains("Ben is a knight") && !hints.stdout.contains("Cleo is a kn"), "{}", hints.stdout);
    assert_eq!(hints.status, 0);
}
