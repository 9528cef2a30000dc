//! `parlor query`, and rules of the user's own in `facts`, `why` and `validate`.
//!
//! `tests/clingo/queries.py` compares random goals and rules with clingo.

mod common;

use common::{Run, parlor, parlor_in};
use serde_json::{Value, json};

/// It has a world for each box.
const BOXES: &str = "blue: This box is empty\nwhite: The blue box is false\nblack: The gems are in the blue box\n";
const LEVELS: &str = "Id,Level,Blue,White,Black
hall,1,This box is black,The gems are in the black box,The blue box is true
study,2,This box is next to the white box,The blue box is next to this box,The gems are not in the blue box
vault,10,This box is black,The gems are in the black box,The blue box is true
";
const LINT: &str = "error(\"lying box:\", B) :- field(level, N), N < 5, gems(W, B), false_box(W, B).";

/// Runs a command on standard input, with these rules.
fn with_rules(rules: &str, args: &[&str], puzzle: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("my.lp"), rules).unwrap();
    std::fs::write(folder.path().join("levels.csv"), LEVELS).unwrap();
    parlor_in(folder.path(), &[args, &["--rules", "my.lp"]].concat(), puzzle)
}

fn rows(goal: &str, puzzle: &str) -> Value {
    let answer = parlor(&["query", "-", goal, "--format=json"], puzzle).json();
    assert_eq!(answer["complete"], true, "{goal}");
    answer["rows"].clone()
}

#[test]
fn goals_join_deny_compare_and_count() {
    let answer = parlor(&["query", "gems(W, B), truth(W, blue_1, true)", "--format=json"], BOXES).json();
    assert_eq!(
        (&answer["variables"], &answer["rows"]),
        (&json!(["W", "B"]), &json!([["w2", "white"], ["w3", "black"]]))
    );
    assert_eq!(rows("not truth(W, black_1, true), world(W)", BOXES), json!([["w2"], ["w3"]]));
    assert_eq!(rows("?- gems(_, A), gems(_, B), A < B, B != white.", BOXES), json!([["black", "blue"]]));
    assert_eq!(
        rows("box(B), N = #count { W : true_box(W, B) }, M = N * 2 - 1, 1 < N < 3", BOXES),
        json!([["blue", "2", "3"]])
    );
    assert_eq!(rows("mentions(blue_1, X)", BOXES), json!([["blue"], ["gems"]]));
    assert_eq!(rows("both(_, not(A), _), both(_, neg(A), _), A = nothing", BOXES), json!([]));
    assert_eq!(parlor(&["query", "gems(_, white)"], BOXES).stdout, "yes\n");
    assert_eq!(parlor(&["query", "always(gems(_))"], BOXES).stdout, "no\n");
}

#[test]
fn a_box_is_true_false_or_mixed_as_the_rules_have_it() {
    let puzzle =
        "blue: This statement is true\nblue: This statement is true\nwhite: This box is true\nblack: [nothing]";
    for truth in ["true", "false"] {
        let of_summary = rows(&format!("{truth}_box(W, B)"), puzzle);
        assert_eq!(of_summary, rows(&format!("world(W), value(W, wholly(B, {truth}), true)"), puzzle));
        assert!(!of_summary.as_array().unwrap().is_empty());
    }
    assert_eq!(
        rows("box(B), not true_box(_, B), not false_box(_, B), not mixed_box(_, B)", puzzle),
        json!([["black"]])
    );
    let story = "scene: knights\nYou meet two inhabitants: Zoë and Bo.\nZoë says, \"We are both knaves.\"\n";
    assert_eq!(rows("false_speaker(W, S), role(W, S, R), S = \"Zoë\"", story), json!([["w1", "Zoë", "knave"]]));
}

#[test]
fn a_set_gives_each_row_its_id_and_goes_on_past_a_bad_puzzle() {
    let set =
        format!("{LEVELS}=bad,3,zxqv,,\nlast,4,This box is black,The gems are in the black box,The blue box is true\n");
    let run = parlor(&["query", "gems(_, black), field(level, L), L > 1", "--format=csv"], &set);
    assert_eq!((run.status, run.stdout.as_str()), (1, "id,L\nvault,10\nlast,4\n"), "{}", run.transcript());
    assert!(run.stderr.contains("zxqv"));
    assert_eq!(parlor(&["query", "world(W)", "--format=json"], &set).json()["complete"], false);
    assert_eq!(parlor(&["query", "puzzle_number(N)", "--format=csv", "--id=vault"], &set).stdout, "N\n3\n");

    let mixed = format!(
        "{}\n{}\n",
        json!({"clues": [{"guess": "1", "placed": 1}]}),
        json!({"blue": "Gems are here", "white": "", "black": "This box is blue"})
    );
    assert_eq!(rows("not gems(_, white), world(W)", &mixed), json!([["2", "w1"]]));
    let slip = parlor(&["query", "world(W), not gem(W, _)", "--format=csv"], &mixed);
    assert!(slip.status == 2 && slip.stdout.is_empty(), "{}", slip.transcript());
}

#[test]
fn text_stays_text() {
    let set = LEVELS.replace("hall", "=1+1").replace("study", "a\u{1b}[31m");
    let csv = parlor(&["query", "world(W)", "--format=csv"], &set).stdout;
    let table = parlor(&["query", "puzzle_id(I)"], &set).stdout;
    assert!(csv.contains("\n'=1+1,w1\n") && !csv.contains('\u{1b}') && !table.contains('\u{1b}'), "{csv}{table}");
}

#[test]
fn a_partial_list_is_never_passed_off_as_the_whole() {
    let rules =
        "lying(W) :- gems(W, B), false_box(W, B).\nsomewhere(B) :- gems(_, B).\nnext(A, B) :- world(A), world(B).";
    let ask = |goal| {
        let run = with_rules(rules, &["query", "-", goal, "--format=json", "--max-worlds=2"], BOXES);
        (run.json()["rows"].clone(), run.json()["complete"] == true, run.status)
    };
    assert_eq!(ask("world(W), not gems(W, blue)"), (json!([["w2"]]), false, 0));
    assert_eq!(ask("world(W), not lying(W)"), (json!([]), false, 1));
    assert_eq!(ask("gems(w1, B)"), (json!([["blue"]]), true, 0));
    assert_eq!(ask("gems(_, blue)"), (json!([[]]), true, 0));
    for goal in [
        "not gems(_, black)",
        "not gems(w3, black)",
        "box(B), not somewhere(B)",
        "N = #count { W : world(W) }",
        "N = #count { B : next(w1, B) }",
    ] {
        assert_eq!(ask(goal), (json!([]), false, 1), "{goal}");
    }
    let text = parlor(&["query", "gems(_, black)", "--max-worlds=2"], BOXES).stdout;
    assert!(text.starts_with("not known\nThere are 3 worlds, and only the first 2 are listed."), "{text}");
    let text = parlor(&["facts", "gems(_, black)", "--max-worlds=2"], BOXES).stdout;
    assert!(text.contains("only the first 2 are listed") && !text.contains("No fact fits"), "{text}");
    let text = parlor(&["why", "gems(_, black)", "--max-worlds=2"], BOXES).stdout;
    assert!(text.contains("but may hold"), "{text}");
}

#[test]
fn a_wildcard_ranges_over_every_candidate() {
    let listing = parlor(&["facts", "value(_, wholly(black, false), true)"], BOXES).stdout;
    assert!(
        listing.contains("value(w2, ") && listing.contains("value(c1, ") && !listing.contains("value(w1, "),
        "{listing}"
    );
    assert_eq!(parlor(&["why", "value(_, wholly(blue, true), true)"], BOXES).status, 0);
    let line = parlor(&["validate", "-", "--format=jsonl"], BOXES).json();
    assert_eq!((&line["worlds"], &line["worlds_left_out"]), (&json!([]), &json!(3)));
}

#[test]
fn bad_goals_and_rules_are_refused_at_their_place() {
    let deep = format!("a({}1{})", "f(".repeat(5_000), ")".repeat(5_000));
    let long = format!("X = 1{}", " + 1".repeat(5_000));
    let cases = [
        ("", "gem(W, B)", "did you mean `gems`"),
        ("", "truth(W, S)", "write `truth(World, Statement, Truth)`"),
        ("", "not gems(W, blue)", "nothing gives `W` a value"),
        ("", "gems(W, B), !world(W)", "write `not`"),
        ("", "gems(W, B) or world(W)", "one rule for each case"),
        ("", "text(S, “a”)", "plain double quotes"),
        ("", "#count { W : world(W) }", "must be compared"),
        ("", "", "should come here"),
        ("", &deep, "nest too deeply"),
        ("", &long, "nest too deeply"),
        ("a(W) :- world(W)\nb(W) :- a(W).", "b(W)", "my.lp:1:17"),
        ("% Ünsafe\n  a(W, X) :- world(W).", "a(W, _)", "my.lp:2:8"),
        ("a(W) :- world(W), not b(W).\nb(W) :- a(W).", "a(W)", "my.lp:1:23"),
        ("a(N) :- N = #count { M : a(M) }.", "a(N)", "depends on itself"),
        ("truth(W, S, true) :- world(W), on_box(S, _).", "world(W)", "one of the puzzle's own relations"),
        (":- gems(_, blue).", "world(W)", "a rule needs a head"),
        ("a(W) :- wrld(W).", "world(W)", "did you mean `world`"),
    ];
    for (rules, goal, message) in cases {
        let run = with_rules(rules, &["query", "-", goal], BOXES);
        assert!(
            run.status == 2 && run.stdout.is_empty() && run.stderr.contains(message),
            "{message}\n{}",
            run.transcript()
        );
    }
    let slip = parlor(&["query", "gems(W, whte)"], BOXES);
    assert!(slip.status == 0 && slip.stderr.contains("did you mean `white`"), "{}", slip.transcript());
}

#[test]
fn a_condition_that_can_never_be_met_gets_a_warning() {
    let warning = |body: &str| {
        let rules = format!("lying(B) :- false_box(_, B).\nerror(x) :- {body}.");
        with_rules(&rules, &["validate", "levels.csv", "--quiet"], "").stderr
    };
    for (body, message) in [
        ("gems(_, B), B = bleu", "no fact has the value `bleu`"),
        ("gems(_, B), B != \"blue\"", "`blue`"),
        ("truth(_, _, \"false\")", "`false`"),
        ("world(W), not truth(W, blue, true)", "`blue` is not a statement"),
        ("gems(_, B), truth(_, B, false)", "`B` is a box or a speaker in `gems`"),
        ("gems(W, B), false_box(B, W)", "check the order"),
        ("always(gems(_, _))", "of the form `gems(_, _)`"),
        ("lying(bleu)", "`bleu`"),
        ("world(w2). eror(x) :- world(_)", "did you mean `error`"),
    ] {
        assert!(warning(body).contains(message), "{body}: {}", warning(body));
    }
    assert_eq!(
        warning("gems(W, white), not(lying(white)), verdict(ambiguous), mentions(S, gems), truth(W, S, T), T = false"),
        ""
    );
}

#[test]
fn an_error_rule_that_was_not_checked_in_full_is_no_pass() {
    let run = with_rules("n(a). n(f(X, X)) :- n(X). error(x) :- n(0).", &["validate", "levels.csv"], "");
    assert!(run.status == 1 && run.stdout.contains("could not be checked in full"), "{}", run.transcript());
}

#[test]
fn rules_that_never_end_are_stopped() {
    for (rules, note) in [("n(a). n(f(X, X)) :- n(X).", "larger values"), ("n(0). n(X + 1) :- n(X).", "time ran out")] {
        let run = with_rules(rules, &["query", "-", "n(0), n(X), X < 2", "--timeout=0"], BOXES);
        assert!(run.status == 1 && run.stdout.contains(note), "{}", run.transcript());
    }
}

#[test]
fn facts_of_grounding_are_left_out_of_a_large_puzzle_and_the_rest_stand() {
    let names: Vec<_> =
        (0..220u8).map(|index| format!("B{}{}x", (b'a' + index / 20) as char, (b'a' + index % 20) as char)).collect();
    let speech = |(count, name)| format!("{name} says, \"At least {count} of us are knights.\"\n");
    let story = format!("scene: knights\n{}", (1..).zip(&names).map(speech).collect::<String>());
    let why = parlor(&["why", "-", "text(baax_1, _)", "--format=json", "--timeout=1"], &story).json();
    assert!(why["holds"] == true && why["notes"][0].as_str().unwrap().contains("the limit is"), "{why}");
    let run = parlor(&["query", "-", "not gate(_, _)", "--timeout=1"], &story);
    assert!(run.status == 1 && run.stdout.starts_with("not known"), "{}", run.transcript());
}

#[test]
fn why_goes_through_the_users_rules_to_the_puzzles_words() {
    let rules = include_str!("../examples/rules.lp");
    let why = with_rules(rules, &["why", "-", "leads(white, blue)", "--format=json"], BOXES).json();
    assert_eq!((&why["derivation"]["rule"], &why["derivation"]["place"]), (&json!("your-rule"), &json!("my.lp:7")));
    assert!(why.to_string().contains(r#"text(white_1, \"The blue box is false\")"#), "{why}");
    let text = with_rules(rules, &["why", "-", "honest(w2, blue)"], BOXES).stdout;
    assert!(text.contains("honest(W, B) :- truth") && text.contains("text(blue_1, \"This box is empty\")"), "{text}");
    let run = with_rules(rules, &["why", "-", "leads(blue, white)"], BOXES);
    assert!(
        run.status == 1 && run.stdout.contains("my.lp:7: it needs mentions(blue_1, white), and there is none."),
        "{}",
        run.stdout
    );
    assert!(with_rules("calm :- not world(w9).", &["why", "-", "calm"], BOXES).stdout.contains("└ no world(w9)"));
    assert!(with_rules(rules, &["facts", "-"], BOXES).stdout.contains("\nhonest(w2, blue).\n"));
}

#[test]
fn a_derivation_fits_on_a_screen_and_has_the_words_of_its_terms() {
    for (file, fact) in
        [("parlor", "gems(blue)"), ("maze", "always(_)"), ("lock", "code(1, 0)"), ("knights", "world(w1)")]
    {
        let run = parlor(&["why", &format!("examples/{file}.txt"), fact], "");
        assert!(
            run.status == 0 && run.stdout.lines().count() <= 36 && run.stdout.contains("text("),
            "{}",
            run.transcript()
        );
    }
    let text = parlor(&["why", "examples/parlor.txt", "value(w1, blue_1_t1, _)"], "").stdout;
    assert!(text.contains("% \"empty\": none") && text.contains("% \"true\": true(white)?"), "{text}");
}

#[test]
fn validate_reports_what_the_users_rules_derive() {
    let run = with_rules(LINT, &["validate", "levels.csv", "--format=jsonl"], "");
    let results = run.json_lines();
    assert_eq!(
        (run.status, results.iter().map(|result| result["ok"] == true).collect::<Vec<_>>()),
        (1, vec![false, true, true])
    );
    assert_eq!(
        (&results[0]["diagnostics"][0]["message"], &results[0]["diagnostics"][0]["line"]),
        (&json!("lying box: black"), &json!(2))
    );
    assert!(!run.stderr.contains("Level"), "{}", run.stderr);
    assert_eq!(with_rules(LINT, &["validate", "levels.csv", "--quiet"], "").status, 1);

    let third = "warning(third) :- puzzle_number(3).";
    let run = with_rules(third, &["validate", "levels.csv", "--id=vault"], "");
    assert!(run.status == 0 && run.stdout.contains("warning[rule]: third"), "{}", run.transcript());
    assert_eq!(
        with_rules(third, &["validate", "levels.csv", "--deny-warnings", "--allow=duplicate", "--id=vault"], "").status,
        1
    );
    for (rules, message) in [("a :- world(_).", "no rule derives"), ("error(x) :- gem(_, _).", "did you mean `gems`")] {
        let run = with_rules(rules, &["validate", "levels.csv"], "");
        assert!(run.status == 2 && run.stderr.contains(message), "{}", run.transcript());
    }
    assert_eq!(with_rules(LINT, &["validate", "levels.csv", "--output=my.lp"], "").status, 2);
}

#[test]
fn an_assumption_may_be_a_sentence() {
    let solve = |puzzle: &str, assumed: &[&str]| {
        let options: Vec<_> = assumed.iter().flat_map(|assumption| ["--assume", assumption]).collect();
        parlor(&[&["solve", "-", "--format=json"], &options[..]].concat(), puzzle)
    };
    let left = |puzzle: &str, assumed: &[&str]| solve(puzzle, assumed).json()["candidates"].clone();
    assert_eq!(left(BOXES, &["The gems are not in the blue box"]), json!(["white", "black"]));
    assert_eq!(left(BOXES, &["The blue box is true", "gems!=white"]), json!(["black"]));
    assert_eq!(
        left("symbols: 1-3\nrepeats: false\n12: Two digits are correct but misplaced", &["The first digit is even"]),
        json!(["21"])
    );
    let story = "scene: knights\nYou meet two inhabitants: Ann and Bo.\nAnn says, \"Bo is a knave.\"\n";
    assert_eq!(left(story, &["Ann is a knight"]), json!([{"Ann": "knight", "Bo": "knave"}]));
    assert_eq!(
        solve(include_str!("../examples/ferry.txt"), &["Exactly one of them is lying"]).json()["verdict"],
        "unique"
    );
    let run = parlor(&["solve", "--assume", "The gems are in a true box"], BOXES);
    assert!(
        run.status == 1 && run.stdout.contains("you assume \"The gems") && !run.stdout.contains("contradicts itself"),
        "{}",
        run.transcript()
    );
    for (puzzle, sentence) in
        [(BOXES, "This box is empty"), (BOXES, "The gems are zxqv"), (story, "The weather is lovely")]
    {
        assert_eq!(solve(puzzle, &[sentence]).status, 2, "{sentence}");
    }
}
