//! Stories as people write them, which are retold in a scene's plain words.
//!
//! In the files under `tests/stories/`, a blank line ends each story, and its last line is `=>` with the right reply.

mod common;

use std::fs;

use common::{parlor, parlor_in};
use serde_json::{Value, json};

const FETE: &str = include_str!("../examples/fete.txt");

/// Each story with its right reply, and what was made of it. One run takes them all, so the rules are compiled once.
fn results(stories: &str) -> Vec<(&str, Value, Value)> {
    let cases: Vec<_> = stories.split("\n\n").map(|case| case.rsplit_once("\n=> ").unwrap()).collect();
    let records: String = cases.iter().map(|(text, _)| json!({"text": text}).to_string() + "\n").collect();
    let run = parlor(&["validate", "--format", "jsonl"], &records);
    let results: Vec<Value> = run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(results.len(), cases.len(), "{}", run.stderr);
    let case = |((text, reply), result): ((_, &str), _)| (text, serde_json::from_str(reply).unwrap(), result);
    cases.into_iter().zip(results).map(case).collect()
}

fn reply(result: &Value) -> Value {
    match result["verdict"].as_str().unwrap() {
        "unreadable" => format!("refused: {}", result["diagnostics"]).into(),
        "contradictory" => "contradictory".into(),
        _ => result["question"]["reply"].clone(),
    }
}

fn solve(story: &str) -> Value {
    parlor(&["solve", "--format", "json", "-"], story).json()
}

fn assert_each_gets_its_reply(stories: &str) {
    let mut faults = Vec::new();
    for (text, right, result) in results(stories) {
        let given = reply(&result);
        let is_right = match right.as_str().and_then(|right| right.strip_prefix("refused: ")) {
            Some(cause) => given.as_str().is_some_and(|given| given.contains(cause)),
            None => given == right,
        };
        faults.extend((!is_right).then(|| format!("{text}\n{given}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn each_kind_of_story_gets_its_reply() {
    assert_each_gets_its_reply(include_str!("stories/retold.txt"));
}

/// They are model-written without sight of the rules, and labelled by brute force.
#[test]
fn stories_in_many_styles_get_their_replies() {
    assert_each_gets_its_reply(include_str!("stories/written.txt"));
}

/// Each has a sentence that looks harmless, and changes the reply. They are model-written and model-labelled.
#[test]
fn no_trap_gets_a_wrong_reply() {
    let mut faults = Vec::new();
    for (text, right, result) in results(include_str!("stories/traps.txt")) {
        if result["verdict"] != "unreadable" && reply(&result) != right {
            faults.push(format!("{text}\n{}", reply(&result)));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn a_blank_line_ends_a_speech_in_json_as_it_does_in_text() {
    let story =
        "Knights tell the truth, knaves lie.\nPia: Quin and I are both knaves\n\nwhat is Quin?? thanks in advance";
    let from_json = parlor(&["validate", "--format", "jsonl"], json!({"text": story}).to_string()).json();
    assert_eq!([reply(&from_json), reply(&solve(story))], [json!({"Quin": "knight"}), json!({"Quin": "knight"})]);
}

#[test]
fn wrapping_and_quotation_marks_change_nothing() {
    let wrapped = FETE.replace("four children ate", "four children\nate").replace("the four was", "the four\nwas");
    let curly = regex::Regex::new("\"([^\"]*)\"").unwrap().replace_all(FETE, "“$1”").replace('\'', "’");
    for story in [FETE, &wrapped, &curly, &FETE.replace("\n\n", "\n"), &FETE.replace('\n', "\r\n")] {
        assert_eq!(reply(&solve(story)), "Tam", "{story}");
    }
}

#[test]
fn a_doubtful_sentence_is_set_aside_only_where_the_reply_is_settled_without_it() {
    let story = FETE.replace("As it turned out", "Rafi had muddy boots. As it turned out");
    let settled = solve(&story);
    assert_eq!(reply(&settled), "Tam");
    let aside = settled["set_aside"].as_array().unwrap().last().unwrap();
    assert_eq!((&aside["text"], &aside["reason"]), (&json!("Rafi had muddy boots."), &json!("doubtful")));
    assert!(settled["understood"].to_string().contains("No sentence that is set aside overturns the rest"));

    let open = |story: &str| solve(&story.replace("only one of", "at least one of"));
    assert_eq!(open(FETE)["verdict"], "ambiguous");
    let refused = open(&story);
    assert_eq!((&refused["verdict"], &refused["diagnostics"][0]["line"]), (&json!("unreadable"), &json!(9)));
}

#[test]
fn a_refusal_lists_every_sentence_in_the_words_that_were_written() {
    let story = FETE
        .replace("Nell is lying!", "Nell adores marrows!")
        .replace("The vicar", "They had swapped coats. The vicar");
    let run = parlor(&["solve", "-"], &story);
    assert_eq!((run.status, run.stderr.matches("error:").count()), (2, 2), "{}", run.stderr);
    assert!(
        run.stderr.contains("They had swapped coats.") && run.stderr.contains("Nell adores marrows!"),
        "{}",
        run.stderr
    );
}

#[test]
fn a_proof_quotes_the_story_and_ends_with_the_reply() {
    let story =
        "Owls always tell the truth and bats always lie. Ada hoots, \"Ben's a bat!\" Ben hoots, \"We are both owls.\"
        How many owls are there?";
    let proof = parlor(&["explain", "-"], story).stdout;
    assert!(proof.contains("Ben's a bat") && proof.contains("\"How many owls are there?\" is: 1."), "{proof}");
}

#[test]
fn a_users_rule_retells_a_new_wording_and_a_faulty_one_is_refused_at_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let story = FETE.replace("Nell is lying!", "Nell is talking through her hat!");
    let run = |rule: &str| {
        let file = format!("retelling:\n  steps:\n    - step: statement\n      rules:\n        - {rule}\n");
        fs::write(folder.path().join("mine.yaml"), file).unwrap();
        parlor_in(folder.path(), &["solve", "--phrasebook", "mine.yaml", "--format", "json", "-"], &story)
    };
    assert_eq!(solve(&story)["verdict"], "unreadable");
    assert_eq!(reply(&run("{match: 'talking through (his|her) hat', as: lying}").json()), "Tam");
    let faulty = run("{match: 'talking (through', as: lying}");
    assert!(faulty.status == 2 && faulty.stderr.contains("mine.yaml:5"), "{}", faulty.stderr);
    // A rule that only ever lengthens its text comes to an end.
    assert_eq!(run("{match: '(?<all>.+)', as: $all $all, again: true}").status, 2);
}

#[test]
fn a_story_that_is_too_long_to_retell_is_refused_with_the_limit() {
    let result = solve(&format!("{}\n{FETE}", "The sky was wide.\n".repeat(700)));
    assert!(reply(&result).to_string().contains("more than 12000 bytes"), "{result}");
}

#[test]
fn a_file_whose_speeches_look_like_comments_is_a_story() {
    let story = "One of three boxes holds a ring.\n\n#1: The ring is in box 2.\n#2: The ring is not in box 2.\n\
        #3: The ring is not in box 1.\n\nExactly one of the three is true. Pick your box.";
    assert_eq!(solve(story)["answer"], "1");
}

/// The choices of a puzzle are cached by its shape, and these differ only in how many values they have.
#[test]
fn a_batch_keeps_each_storys_own_values() {
    let record = |second: u32| {
        let text =
            format!("Al says, \"It is more than 1.\" Bo says, \"It is {second}.\" Both are right. What is the number?");
        json!({"text": text}).to_string() + "\n"
    };
    let run = parlor(&["validate", "--format", "jsonl", "-j1"], [2, 40, 3].map(record).concat());
    let replies: Vec<_> = run.stdout.lines().map(|line| reply(&serde_json::from_str(line).unwrap())).collect();
    assert_eq!(replies, ["2", "40", "3"], "{}", run.stderr);
}
