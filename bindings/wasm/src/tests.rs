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
    let faults = once(&json!({ "ask": "game", "phrases": phrases }))["phraseFaults"].take();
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
    let report = once(&json!({ "ask": "validate", "name": "broken.txt", "bytes": bytes, "mends": [] }));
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

fn shared(name: &str) -> Vec<Value> {
    let path = format!("{}/../../../shared/data/{name}", env!("CARGO_MANIFEST_DIR"));
    let Ok(text) = std::fs::read_to_string(path) else {
        eprintln!("skipped: {name} is not beside the project");
        return Vec::new();
    };
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Each word must be on offer. With `COUNT_CHIPS=1` it reports how many are among the first chips.
#[test]
fn every_statement_of_the_game_can_be_tapped_in() {
    let puzzles = shared("parlor-game.jsonl");
    let statements = puzzles
        .iter()
        .flat_map(|puzzle| ["blue", "white", "black"].map(|name| puzzle[name].as_array().unwrap()))
        .flatten();
    let statements: std::collections::BTreeSet<_> =
        statements.map(|text| text.as_str().unwrap().to_lowercase()).collect();
    let game = super::Game::new(String::new(), String::new());
    let (mut stuck, mut taps, mut likely) = (Vec::new(), 0, 0);
    let mut offers = std::collections::BTreeMap::new();
    for statement in &statements {
        let wanted = statement.trim_end_matches(['.', '!']).split_whitespace().collect::<Vec<_>>().join(" ");
        let mut typed = String::new();
        while typed.trim().to_lowercase() != wanted {
            let fits = |text: &str| {
                let text = text.trim().to_lowercase();
                let rest = wanted.strip_prefix(&text).or_else(|| wanted.strip_prefix(text.strip_suffix('"')?));
                rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric)) && text.len() > typed.trim().len()
            };
            let all: &Vec<_> = offers.entry(typed.clone()).or_insert_with(|| game.completer().all_next(&typed));
            let Some(next) = all.iter().filter(|next| fits(&next.text)).max_by_key(|next| next.text.len()) else {
                stuck.push(format!("{typed}| in {statement}"));
                break;
            };
            if std::env::var_os("COUNT_CHIPS").is_some() {
                taps += 1;
                likely += usize::from(game.completer().complete(&typed).next.contains(next));
            }
            typed.clone_from(&next.text);
        }
    }
    eprintln!("{} statements; {likely} of {taps} taps are on the first chips", statements.len());
    assert_eq!(stuck, [""; 0]);
}

#[test]
fn the_likely_words_come_first() {
    let mut bridge = Bridge::new();
    let mut offered = |text| {
        let chips = value(&mut bridge, &json!({ "ask": "statement", "text": text }))["next"].take();
        chips.as_array().unwrap().iter().map(|chip| chip["word"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    for (text, word) in [("", "all"), ("", "both"), ("", "you"), ("This box ", "contains"), ("There is ", "only")] {
        assert!(offered(text).contains(&word.into()), "{text}{word}: {:?}", offered(text));
    }
    for (text, word) in [("", "twenty"), ("This box ", "are"), ("This box is true ", "iff")] {
        assert!(!offered(text).contains(&word.into()), "{text}{word}: {:?}", offered(text));
    }
}

#[test]
fn a_slip_is_mended_to_the_likely_word_and_told_from_a_similar_sentence() {
    let mut bridge = Bridge::new();
    let mut read = |text: &str| value(&mut bridge, &json!({ "ask": "statement", "text": text }));
    for (slip, mend) in [("Teh", "The"), ("te", "the")] {
        assert_eq!(
            read(&format!("{slip} black box has a true statement"))["mend"],
            format!("{mend} black box has a true statement")
        );
    }
    assert_eq!(read("Tis box is empty")["mend"], "This box is empty");
    assert_eq!(read("Bth other boxes are true")["mend"], "Both other boxes are true");
    assert_eq!(read("Blue: You are in the parlor")["mend"], "You are in the parlor");
    let unlike = read("This box is bereft of jewels");
    assert!(unlike["mend"].is_null() && unlike["similar"].is_string(), "{unlike}");
}

#[test]
fn a_faulty_entry_is_left_out_alone_and_an_unread_example_is_reported() {
    let phrases = format!("{BEREFT}  - id: unfinished\n    kind: property\n    match: hollow\n    same_as: ...\n");
    let mut bridge = Bridge::new();
    let about = value(&mut bridge, &json!({ "ask": "game", "phrases": phrases }));
    assert!(about["dropsPhrases"] == true && about["phraseFaults"][0]["line"] == 6, "{about}");
    let read =
        value(&mut bridge, &json!({ "ask": "statement", "text": "This box is bereft of jewels", "phrases": phrases }));
    assert_eq!(read["state"], "read");
    let unread_example = BEREFT.replace("empty}", "empty, examples: [This box is bereft of zxqv]}");
    assert_eq!(once(&json!({ "ask": "game", "phrases": unread_example }))["phraseFaults"][0]["severity"], "error");
    for broken in ["- [", "phrases:\n  - {id: a\n  - b: [", "---\n: :\n---", "for: nothing\nphrases:\n- {}"] {
        assert_eq!(once(&json!({ "ask": "game", "phrases": broken }))["dropsPhrases"], true, "{broken}");
    }
}

#[test]
fn a_lesson_goes_to_its_own_scene_and_is_added_once() {
    let teach = |phrases: &Value, sentence, known, scene| {
        once(&json!({ "ask": "teach", "phrases": phrases, "sentence": sentence, "known": known, "scene": scene }))["phrases"].take()
    };
    let first = teach(&json!(BEREFT), "The blue box spins a yarn", "The blue box lies", "parlor");
    assert!(first.as_str().unwrap().starts_with(BEREFT) && !first.as_str().unwrap().contains("---"), "{first}");
    assert_eq!(teach(&first, "The blue box spins a yarn", "The blue box lies", "parlor"), first);
    let second = teach(&first, "Ann is a varlet", "Ann is a knave", "knights");
    let third = teach(&second, "Ann is a paladine", "Ann is a knight", "knights");
    assert_eq!(third.as_str().unwrap().matches("---\nversion: 1\nfor: knights").count(), 1, "{third}");
    let story = json!({ "kind": "story", "scene": "knights", "text": "You meet Ann and Bo.\nAnn says, \"I am a varlet and Bo is a paladine.\"" });
    assert_eq!(once(&json!({ "ask": "solve", "phrases": third, "puzzle": story }))["result"]["verdict"], "unique");
}

#[test]
fn a_theme_house_rules_and_readings_are_in_force_and_faulty_ones_give_no_answer() {
    let settings = "theme: {boxes: [oak, iron], box: chest, prize: key}\nhouse_rules: [Both chests lie]\nreadings: {or: exclusive}";
    let mut puzzle = boxes(&[&["The key is in this chest"], &["The oak chest or the iron chest is true"]]);
    let solve = |settings: &str, puzzle: &Value| {
        ask(&mut Bridge::new(), &json!({ "ask": "solve", "settings": settings, "puzzle": puzzle }))
    };
    assert_eq!(solve(settings, &puzzle)["value"]["result"]["answer"], "iron");
    puzzle["rules"] = "The oak chest is true".into();
    assert_eq!(solve(settings, &puzzle)["value"]["result"]["verdict"], "contradictory");
    for faulty in ["house_rules: [Zxqv]", "readings: {or: maybe}", "phrasebooks: [a.yaml]", "them: 1"] {
        assert_eq!(solve(faulty, &parlor())["refused"][0]["code"], "settings", "{faulty}");
    }
}

#[test]
fn one_bad_clue_is_marked_and_the_others_stay_read() {
    let clues = json!([{ "guess": "12", "says": "Nothing is right" }, { "guess": "34", "says": "One is zxqv" }, { "guess": "", "says": "The code is even" }]);
    let puzzle = json!({ "kind": "code", "symbols": "", "repeats": true, "code": "", "clues": clues });
    let clues = once(&json!({ "ask": "solve", "puzzle": puzzle }))["clues"].take();
    assert!(clues[0]["reading"].is_string() && clues[1]["fault"].is_object() && clues[2]["fault"].is_null(), "{clues}");
}

#[test]
fn a_story_with_no_scene_is_retold_and_its_question_gets_a_reply() {
    let puzzle = pasted(include_str!("../../../examples/fete.txt"));
    let solution = once(&json!({ "ask": "solve", "puzzle": puzzle }));
    assert!(
        puzzle["scene"] == "" && solution["question"][1].is_string() && solution["account"]["assumed"][0].is_string(),
        "{solution}"
    );
}

#[test]
fn a_mend_is_written_into_its_file_and_nothing_else_changes() {
    let [old, new] = ["The blue box is true", "The blue box isn't \"blue\""];
    let files = [
        (
            "a.csv",
            format!("My levels\r\n\r\nId;Blue;White;Black;Note\r\n1;{old};{old};{old};\"a;b\"\r\n2;{old};;{old};é\r\n"),
        ),
        (
            "a.txt",
            format!(
                "# Mine\nblue: {old}\nwhite: {old}\nblack: {old}\n---\nblue: {old}\nwhite: [nothing]\nblack: {old}\n"
            ),
        ),
        (
            "a.yaml",
            format!(
                "# Mine\n- {{blue: {old}, white: {old}, black: {old}}}\n- blue: '{old}'\n  white: ''\n  black: \"{old}\"\n  own: 1\n"
            ),
        ),
        (
            "a.jsonl",
            format!(
                "{0}\n{1}\n",
                json!({ "blue": old, "white": old, "black": old }),
                json!({ "blue": [old], "white": [], "black": old, "own": 1 })
            ),
        ),
    ];
    let as_bytes = |text: &str| text.bytes().map(char::from).collect::<String>();
    let mut bridge = Bridge::new();
    for (name, text) in files {
        let mends = json!([[1, boxes(&[&[new], &[], &["This box is empty.", "This box is black."]])]]);
        let mut set = json!({ "name": name, "bytes": as_bytes(&text), "mends": mends });
        let verify = |bridge: &mut Bridge, set: &Value, saved: &str| {
            value(bridge, &json!({ "ask": "verify", "set": set, "saved": as_bytes(saved) }))
        };
        set["ask"] = "save".into();
        let saved = value(&mut bridge, &set)["text"].as_str().unwrap().to_owned();
        assert_eq!(
            (verify(&mut bridge, &set, &saved), verify(&mut bridge, &set, &text)),
            (json!(true), json!(false)),
            "{saved}"
        );
        assert!(saved.starts_with(&text[..text.rfind(old).unwrap().min(70)]), "{saved}");
        set["ask"] = "report".into();
        assert!(value(&mut bridge, &set).as_str().unwrap().contains("This box is black."), "{name}");
    }
}

/// Each case has the white box before and after, and its new statements by letter.
#[test]
fn statements_are_added_and_removed_in_the_style_of_their_file() {
    let cases: [(&str, &str, &[&str], &str); 19] = [
        ("yaml", "white: <a>", &["a", "b"], r#"white: ["<a>","<b>"]"#),
        ("yaml", "white: <a>", &[], "white: []"),
        ("yaml", "white: [<a>]", &["b", "a"], "white: [<b>, <a>]"),
        ("yaml", "white: [<a>, '<b>', <c>]", &["a", "c"], "white: [<a>, <c>]"),
        ("yaml", "white:\n  - <a>", &["a", "b"], "white:\n  - <a>\n  - <b>"),
        ("yaml", "white:\n  - <a> # one\n  - \"<b>\" # two", &["b"], "white:\n  - \"<b>\" # two"),
        ("yaml", "white:", &["a"], r#"white: ["<a>"]"#),
        ("jsonl", r#""white":["<a>"]"#, &["a", "b"], r#""white":["<a>", "<b>"]"#),
        ("jsonl", r#""white":["<a>","<b>"]"#, &["a"], r#""white":["<a>"]"#),
        ("jsonl", r#""white":["<a>","<b>"]"#, &[], r#""white":[]"#),
        ("jsonl", r#""white":"<a>""#, &["a", "b"], r#""white":["<a>","<b>"]"#),
        ("jsonl", r#""white":[]"#, &["a"], r#""white":["<a>"]"#),
        ("txt", "white: [nothing]", &["a"], "white: <a>"),
        ("txt", "white: <a>", &[], "white: [nothing]"),
        ("txt", "white: <a>", &["a", "b"], "white: <a>\nwhite: <b>"),
        ("txt", "white: <a>\nwhite: <b>", &["b"], "white: <b>"),
        ("txt", "White:\n  - <a>", &["a", "b"], "White:\n  - <a>\n  - <b>"),
        ("csv", "<a>,", &["a", "b"], "<a>,<b>"),
        ("csv", "<a>,<b>", &["b"], "<b>,"),
    ];
    let spelt = |text: &str| {
        text.replace("<a>", "This box is blue").replace("<b>", "This box is black").replace("<c>", "This box is true")
    };
    let mut bridge = Bridge::new();
    for (format, before, statements, after) in cases {
        let file = |white: &str| match format {
            "jsonl" => spelt(&format!("{{\"blue\":\"<a>\",{white},\"black\":\"<b>\"}}\n")),
            "csv" => spelt(&format!("blue,white 1,white 2,black\n<a>,{white},<b>\n")),
            _ => spelt(&format!("blue: <a>\n{white}\nblack: <b>\n")),
        };
        let white: Vec<_> = statements.iter().map(|letter| spelt(&format!("<{letter}>"))).collect();
        let mend = json!({ "kind": "boxes", "boxes": [[spelt("<a>")], white, [spelt("<b>")]] });
        let mut set =
            json!({ "ask": "save", "name": format!("a.{format}"), "bytes": file(before), "mends": [[0, mend]] });
        assert_eq!(value(&mut bridge, &set)["text"], file(after));
        assert_eq!(value(&mut bridge, &json!({ "ask": "verify", "set": set, "saved": file(after) })), true, "{after}");
        set["mends"][0][0] = 1.into();
        assert_eq!(value(&mut bridge, &json!({ "ask": "verify", "set": set, "saved": file(before) })), false);
    }
}

#[test]
fn a_query_has_rows_and_an_unknown_relation_is_refused() {
    let request = |goal| json!({ "ask": "query", "puzzle": parlor(), "goal": goal, "rules": "open(B) :- gems(_, B)." });
    assert_eq!(once(&request("open(B)"))["rows"], json!([["white"]]));
    assert!(ask(&mut Bridge::new(), &request("opn(B)"))["refused"][0]["help"][0].as_str().unwrap().contains("`open`"));
}
