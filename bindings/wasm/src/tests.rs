use serde_json::{Value, json};

use super::Bridge;

const BEREFT: &str = "phrases:\n  - {id: bereft, kind: property, match: bereft of jewels, same_as: empty}\n";

fn ask(bridge: &mut Bridge, request: &Value) -> Value {
    serde_json::from_str(&bridge.answer(&request.to_string())).unwrap()
}

fn value(bridge: &mut Bridge, request: &Value) -> Value {
    let mut reply = ask(bridge, request);
    assert!(reply["refused"].is_null(), "{reply}");
    reply["value"].take()
}

fn once(request: &Value) -> Value {
    value(&mut Bridge::new(), request)
}

fn boxes(boxes: &[&[&str]]) -> Value {
    json!({ "kind": "boxes", "boxes": boxes })
}

fn parlor() -> Value {
    boxes(&[&["You are in the parlor"], &["", "This box is empty"], &["The blue box is true"]])
}

fn pasted(text: &str) -> Value {
    once(&json!({ "ask": "paste", "text": text }))["puzzle"].take()
}

#[test]
fn an_unread_word_is_underlined_until_a_phrase_teaches_it() {
    let (mut bridge, text) = (Bridge::new(), "• “This box is bereft of jewels”");
    let unread = value(&mut bridge, &json!({ "ask": "statement", "text": text }));
    assert_eq!(unread["underlined"]["before"], "• “This box is ");
    assert_eq!(unread["underlined"]["marked"], "bereft");
    let taught = value(&mut bridge, &json!({ "ask": "statement", "text": text, "phrases": BEREFT }));
    assert_eq!(taught["state"], "read");
    let begun = value(&mut bridge, &json!({ "ask": "statement", "text": "This box is bere", "phrases": BEREFT }));
    assert_eq!(begun["next"], json!([{ "word": "bereft", "text": "This box is bereft " }]));
}

#[test]
fn a_fault_in_a_later_file_of_phrases_keeps_its_line() {
    let phrases =
        format!("{BEREFT}---\nfor: code\nphrases:\n  - {{id: spot-on, match: spot on, kind: qualty, same_as: x}}");
    let faults = once(&json!({ "ask": "phrases", "phrases": phrases }));
    assert_eq!(faults[0]["line"], 6, "{faults}");
}

#[test]
fn two_sentences_in_a_row_are_split_and_not_solved_as_one() {
    let (mut bridge, text) = (Bridge::new(), "This box is empty. The blue box is true.");
    let reading = value(&mut bridge, &json!({ "ask": "statement", "text": text }));
    assert_eq!(reading["statements"], json!(["This box is empty.", "The blue box is true."]));
    let solution = value(&mut bridge, &json!({ "ask": "solve", "puzzle": boxes(&[&[text], &[], &[]]) }));
    assert_eq!(solution["result"]["verdict"], "unreadable");
}

/// How many taps a statement takes. Where the word wanted is not offered, a tap types one letter of it.
fn taps(bridge: &mut Bridge, statement: &str) -> usize {
    let (wanted, mut typed) = (statement.to_lowercase() + " ", String::new());
    for taps in 0.. {
        if typed.trim() == wanted.trim() {
            return taps;
        }
        let offers = value(bridge, &json!({ "ask": "statement", "text": typed }));
        let chips = offers["next"].as_array().unwrap().iter().map(|chip| &chip["text"]);
        let texts = chips.chain(offers["sentences"].as_array().unwrap()).map(|text| text.as_str().unwrap());
        let fitting = texts.map(|text| text.trim().to_lowercase() + " ").filter(|text| wanted.starts_with(text));
        let by_letter = wanted[..wanted.ceil_char_boundary(typed.len() + 1)].to_owned();
        typed = fitting.max_by_key(String::len).unwrap_or(by_letter);
    }
    unreachable!()
}

#[test]
fn a_typical_statement_takes_under_ten_taps() {
    let mut bridge = Bridge::new();
    for statement in [
        "The gems are not in the black box",
        "A box next to this box contains the gems",
        "Only one box is true",
        "The white box is false",
        "Both other boxes are empty",
    ] {
        let taps = taps(&mut bridge, statement);
        assert!(taps < 10, "{statement}: {taps}");
    }
}

#[test]
fn chips_never_lead_to_a_dead_end() {
    let (mut bridge, mut dice) = (Bridge::new(), fastrand::Rng::with_seed(7));
    for _ in 0..4 {
        let mut text = json!("");
        for _ in 0..6 {
            let offers = value(&mut bridge, &json!({ "ask": "statement", "text": text }));
            let Some(chip) = dice.choice(offers["next"].as_array().unwrap()) else {
                assert_eq!(offers["state"], "read", "{text}");
                break;
            };
            text = chip["text"].clone();
        }
    }
    let lost = value(&mut bridge, &json!({ "ask": "statement", "text": "The gems gems are " }));
    assert_eq!(lost["next"], json!([]));
}

#[test]
fn a_puzzle_is_pasted_with_or_without_labels() {
    let expected = boxes(&[&["A is true."], &["B is true."], &["C is true."]]);
    for text in [
        "Black: C is true.\nBlue box: A is true.\nWhite: B is true.",
        "A is true.\r\nB is true.\r\nC is true.\r\n",
        "1. A is true.\n\n2. B is true.\n\n3. C is true.",
        "A is true.\tB is true.\tC is true.",
        "A is true. B is true. C is true.",
    ] {
        assert_eq!(pasted(text), expected, "{text}");
    }
    let short = ["A box is true", "2 boxes are empty", "I am true"];
    assert_eq!(pasted(&short.join("\n")), boxes(&[&short[..1], &short[1..2], &short[2..]]));
    assert_eq!(pasted("A box\nB box\n\n[nothing]\n\nC box"), boxes(&[&["A box", "B box"], &[], &["C box"]]));
    for text in
        ["A box is true\nA box is false\nA box is empty\nThis box is blue", "blue: A a\nblue: B b\nwhite: C c", ""]
    {
        assert!(ask(&mut Bridge::new(), &json!({ "ask": "paste", "text": text }))["refused"].is_array(), "{text}");
    }
}

#[test]
fn a_code_keeps_a_count_that_is_left_open() {
    let puzzle = pasted("code: '12'\nclues:\n  - {guess: '21', placed: 0}\n  - {guess: '13', placed: 1, misplaced: 0}");
    let solution = once(&json!({ "ask": "solve", "puzzle": puzzle }));
    assert_eq!(solution["result"]["answer"], "12", "{solution}");
}

#[test]
fn a_code_shows_what_is_said_of_a_named_symbol() {
    let puzzle = pasted("12: The 2 is misplaced\n34: The last digit is well placed");
    let solution = once(&json!({ "ask": "solve", "puzzle": puzzle }));
    assert_eq!(solution["result"]["answer"], "24", "{solution}");
    assert_eq!(solution["clues"][0]["reading"], "the code contains 2, the second digit is not 2");
}

#[test]
fn a_line_of_sight_turns_at_a_mirror() {
    let lines = once(&json!({ "ask": "sights", "maze": pasted("2x2:1,1,1,aRb,1,?,1,2,2,1,2,0") }));
    let from_above_column_2 = json!([
        { "from": [0, 2], "to": [1, 2], "reflected": false },
        { "from": [1, 1], "to": [1, 0], "reflected": true },
        { "from": [1, 2], "to": [1, 1], "reflected": true },
    ]);
    assert_eq!(lines[1], from_above_column_2);
}

#[test]
fn steps_name_their_statements_and_skip_blank_rows() {
    let proof = once(&json!({ "ask": "explain", "puzzle": parlor() }));
    assert_eq!(proof["hints"][0]["uses"], json!([0]));
    assert_eq!(proof["steps"].as_array().unwrap().last().unwrap()["uses"], json!([1]));
}

#[test]
fn a_wrong_mark_shows_what_it_breaks_and_a_right_one_gives_nothing_away() {
    let mut bridge = Bridge::new();
    let wrong = value(&mut bridge, &json!({ "ask": "assume", "puzzle": parlor(), "marks": [[1, true]] }));
    assert!(wrong["fits"] == false && wrong["steps"][0].is_object(), "{wrong}");
    let right = value(&mut bridge, &json!({ "ask": "assume", "puzzle": parlor(), "marks": [[1, false]] }));
    assert_eq!(right, json!({ "fits": true, "steps": [], "closing": [] }));
}

#[test]
fn each_repair_makes_the_puzzle_valid_where_it_says() {
    let broken = ["This box is white", "The gems are not in the black box", "The blue box is true"];
    let puzzle = |texts: [&str; 3]| boxes(&[&texts[..1], &texts[1..2], &texts[2..]]);
    let mut bridge = Bridge::new();
    let review = value(&mut bridge, &json!({ "ask": "review", "puzzle": puzzle(broken) }));
    assert!(review["repairs"][0].is_object(), "{review}");
    for repair in review["repairs"].as_array().unwrap() {
        let mut mended = broken;
        mended[repair["clue"].as_u64().unwrap() as usize] = repair["text"].as_str().unwrap();
        let solution = value(&mut bridge, &json!({ "ask": "solve", "puzzle": puzzle(mended) }));
        assert_eq!(solution["result"]["verdict"], "unique");
    }
}

#[test]
fn a_file_in_utf_16_is_validated() {
    let text = format!("\u{feff}{}", include_str!("../../../examples/sets/broken.txt"));
    let bytes: String = text.encode_utf16().flat_map(u16::to_le_bytes).map(char::from).collect();
    let report = once(&json!({ "ask": "validate", "name": "broken.txt", "bytes": bytes }));
    assert_eq!((&report["failed"], &report["rows"][4]["ok"]), (&json!(4), &json!(true)), "{report}");
}

#[test]
fn a_request_that_makes_no_sense_is_refused() {
    let maze = |width, cells| json!({ "width": width, "cells": cells, "totals": [null, null, null], "counts": [] });
    let mut bridge = Bridge::new();
    for request in [
        json!({ "ask": "nothing" }),
        json!({ "ask": "sights", "maze": maze(0, "..") }),
        json!({ "ask": "sights", "maze": maze(1, "x") }),
        json!({ "ask": "assume", "puzzle": parlor(), "marks": [[9, true]] }),
        json!({ "ask": "explain", "puzzle": boxes(&[&[]]) }),
    ] {
        assert!(ask(&mut bridge, &request)["refused"][0]["message"].is_string(), "{request}");
    }
}

#[test]
fn a_listed_fact_has_a_derivation() {
    let mut bridge = Bridge::new();
    for filter in ["GEMS(w1", "gems(w1, _)"] {
        let listing =
            value(&mut bridge, &json!({ "ask": "facts", "puzzle": parlor(), "filter": filter, "all": false }));
        assert_eq!(listing["facts"][0]["text"], "gems(w1, white)", "{filter}");
    }
    let derivation = value(&mut bridge, &json!({ "ask": "why", "puzzle": parlor(), "fact": "gems(w1, white)" }));
    assert!(derivation["premises"][0]["rule"].is_string(), "{derivation}");
}

#[test]
fn a_generated_puzzle_of_each_family_has_one_answer_in_the_editors_form() {
    let mut bridge = Bridge::new();
    for (family, size) in [("parlor", 1), ("haunted", 4), ("code", 3), ("knights", 3), ("caskets", 3)] {
        let puzzle = value(&mut bridge, &json!({ "ask": "generate", "family": family, "size": size, "seed": 1 }));
        let result = value(&mut bridge, &json!({ "ask": "solve", "puzzle": puzzle }))["result"].take();
        assert_eq!((&result["family"], &result["verdict"]), (&json!(family), &json!("unique")), "{puzzle}");
    }
}
