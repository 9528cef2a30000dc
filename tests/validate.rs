//! `parlor validate`: its input, findings and output.

mod common;

use std::fs;

use common::{parlor, parlor_in, shared_data};
use serde_json::{Value, json};

const BROKEN: &str = "examples/sets/broken.txt";
const LEVELS: &str = "examples/sets/levels.csv";

fn sound(id: &str) -> Value {
    json!({"id": id, "blue": "This box is black", "white": "The gems are in the black box", "black": "The blue box is true"})
}

fn column(results: &[Value], key: &str) -> Vec<String> {
    results.iter().map(|result| result[key].as_str().unwrap_or("-").to_owned()).collect()
}

#[test]
fn findings_in_each_format() {
    for format in ["text", "jsonl", "csv", "junit", "github"] {
        insta::assert_snapshot!(format, parlor(&["validate", BROKEN, "--format", format], "").transcript());
    }
    let (list, lines) =
        (parlor(&["validate", BROKEN, "--format", "json"], ""), parlor(&["validate", BROKEN, "--format", "jsonl"], ""));
    assert_eq!(list.json(), Value::from(lines.json_lines()));
}

#[test]
fn quiet_prints_the_summary_alone() {
    let (quiet, full) = (parlor(&["validate", BROKEN, "--quiet"], ""), parlor(&["validate", BROKEN], ""));
    assert_eq!((quiet.status, quiet.stdout.lines().count(), &*quiet.stderr), (1, 2, ""));
    assert!(full.stdout.ends_with(&quiet.stdout));
}

#[test]
fn quiet_refuses_the_same_puzzles() {
    let with =
        |statement: &str| json!({"blue": statement, "white": "This box is empty", "black": "The blue box is true"});
    let puzzles = [
        with("This box is zorbly"),
        with("The box at either end is true"),
        with("They are empty"),
        with("This box is blue"),
        json!({"scene": "knights", "text": "You meet Ann and Bob. Ann says, \"Bob is zorbly.\""}),
    ];
    let set: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    let (quiet, full) = (parlor(&["validate", "--quiet"], &set), parlor(&["validate"], &set));
    assert!(quiet.stdout.contains("4 unreadable") && full.stdout.ends_with(&quiet.stdout), "{}", quiet.stdout);
    assert_eq!(quiet.status, full.status);
}

#[test]
fn only_json_lists_all_the_answers_of_a_maze() {
    // With no clue but its totals, it has far more than 1,000.
    let edge = "  ? ? ? ? ?\n";
    let maze = format!("ghosts: 9  vampires: 8  zombies: 8\n{edge}{}{edge}", "? . . . . . ?\n".repeat(5));
    assert!(parlor(&["validate"], &maze).stdout.contains("at least 10 answers fit"));
    assert_eq!(parlor(&["validate", "--format", "jsonl"], &maze).json()["candidates"].as_array().unwrap().len(), 1000);
    let drawn = parlor(&["solve", "-"], &maze).stdout;
    assert_eq!(drawn.matches(". ? ? ? ? ? .").count(), 5, "{drawn}");
    assert!(drawn.contains("differ between the answers.\n"), "{drawn}");
}

#[test]
fn a_loose_maze_is_drawn_from_far_fewer_answers_than_it_has_cells() {
    let edge = format!("  {}\n", ["?"; 20].join(" "));
    let rows = format!("? {} ?\n", ["."; 20].join(" ")).repeat(20);
    let drawn = parlor(&["solve", "-"], format!("ghosts: 134  vampires: 133  zombies: 133\n{edge}{rows}{edge}")).stdout;
    let listed: usize = drawn.split_whitespace().find_map(|word| word.parse().ok()).unwrap();
    assert!(listed < 40 && drawn.matches(&["?"; 20].join(" ")).count() == 20, "{drawn}");
}

#[test]
fn quiet_stops_searching_at_the_verdict_and_counts_the_same() {
    // Each has too many candidates to list.
    let boxes =
        json!({"blue": vec!["This statement is true"; 12], "white": vec!["This statement is true"; 12], "black": []});
    let story = "You meet A, B, C, D, E, F, G, H, J, K, L, M, N, O, P and Q. A says, \"B is a knight.\"";
    let puzzles = [
        json!({"clues": [{"guess": "123456789", "placed": 1}]}),
        json!({"clues": [{"guess": "123456789", "placed": 9}], "answer": "123456789"}),
        json!({"clues": [{"guess": "123456789", "placed": 9}, {"guess": "111111111", "placed": 0}]}),
        json!({"scene": "knights", "text": story}),
        boxes,
    ];
    let set: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    let quiet = parlor(&["validate", "--quiet"], &set).stdout;
    assert!(quiet.starts_with("5 puzzles: 1 unique, 3 ambiguous, 1 contradictory\n"), "{quiet}");
    assert!(parlor(&["validate", "--max-details", "0"], &set).stdout.ends_with(&quiet));
}

#[test]
fn a_misnamed_answer_column_shows_in_the_summary() {
    let sheet = fs::read_to_string(LEVELS).unwrap();
    assert!(parlor(&["validate", "-q"], &sheet).stdout.contains("; 4 expected answers compared"));
    assert!(
        parlor(&["validate", "-q"], sheet.replace("Answer", "Prize")).stdout.contains("; 0 expected answers compared")
    );
}

#[test]
fn every_repair_hint_gives_the_expected_answer() {
    let mut checked = 0;
    for id in ["two-answers", "no-world"] {
        let result = parlor(&["validate", BROKEN, "--id", id, "--format", "jsonl"], "").json();
        let sheet = parlor(&["validate", BROKEN, "--id", id, "--format", "csv"], "").stdout;
        let row: std::collections::BTreeMap<String, String> =
            csv::Reader::from_reader(sheet.as_bytes()).deserialize().next().unwrap().unwrap();
        let hints = result["diagnostics"][0]["help"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|help| help.as_str()?.split_once(":\n  "));
        for (change, statement) in hints {
            let mut mended = json!(row);
            let name = ["blue", "white", "black"]
                .into_iter()
                .find(|name| change.contains(&format!("in the {name} box's")))
                .unwrap();
            mended[name] = statement.into();
            assert_eq!(parlor(&["validate"], mended.to_string()).status, 0, "{mended}");
            checked += 1;
        }
    }
    assert!(checked >= 3);
}

#[test]
fn results_keep_their_order_and_bytes_whatever_the_jobs() {
    let record = |index: usize| match index % 7 {
        0 => format!(
            "{}\n",
            json!({"id": index.to_string(), "blue": "This box is empty", "white": "This statement is false", "black": ""})
        ),
        3 => format!("{}\n", json!({"id": index.to_string(), "undead": "2x2:1,1,1,aRb,1,?,1,2,2,1,2,0"})),
        _ => format!("{}\n", sound(&index.to_string())),
    };
    let set: String = (0..400).map(record).collect();
    let run = |jobs| parlor(&["validate", "--format", "jsonl", "--max-details", "20", "--lint", "--jobs", jobs], &set);
    let (one, four) = (run("1"), run("4"));
    assert_eq!(one.transcript(), four.transcript());
    let results = four.json_lines();
    assert_eq!(column(&results, "id"), (0..400).map(|index| index.to_string()).collect::<Vec<_>>());
    let has_details = |result: &&Value| result["ok"] == false && result["diagnostics"][0]["notes"].is_array();
    assert_eq!(results.iter().filter(has_details).count(), 20);
}

#[test]
fn a_directory_is_searched_in_order_past_broken_files() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("b/.hidden")).unwrap();
    for (name, text) in [
        ("c.JSON", sound("c").to_string()),
        ("b/z.yaml", sound("z").to_string()),
        ("b/broken.yaml", "blue: [".into()),
        ("b/.hidden/h.json", sound("h").to_string()),
        ("a.jsonl", format!("{}\n{}", sound("a"), json!({"id": "draft", "skip": true, "blue": "to do"}))),
        ("README.md", "Our puzzles".into()),
        ("phrases.yaml", "version: 1\nphrases: []".into()),
        ("parlor.yaml", "allow: [redundant]".into()),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let run = parlor_in(folder.path(), &["validate", ".", "--format", "jsonl"], "");
    assert_eq!(column(&run.json_lines(), "id"), ["a", "draft", "-", "z", "c"]);
    assert_eq!(column(&run.json_lines(), "verdict"), ["unique", "skipped", "unreadable", "unique", "unique"]);
    assert_eq!(run.status, 1);
}

#[cfg(unix)]
#[test]
fn links_are_followed_in_order_and_no_file_is_checked_twice() {
    let folder = tempfile::tempdir().unwrap();
    for directory in ["set", "elsewhere"] {
        fs::create_dir(folder.path().join(directory)).unwrap();
    }
    for (name, id) in [("set/a.json", "a"), ("elsewhere/b.json", "b"), ("set/c.json", "c")] {
        fs::write(folder.path().join(name), sound(id).to_string()).unwrap();
    }
    for (link, target) in [("b", "../elsewhere"), ("circle", "."), ("d.json", "a.json"), ("e.json", "nowhere")] {
        std::os::unix::fs::symlink(target, folder.path().join("set").join(link)).unwrap();
    }
    let run = parlor_in(folder.path(), &["validate", "set", "--format", "jsonl"], "");
    assert_eq!(column(&run.json_lines(), "id"), ["a", "b", "c"]);
    assert!(run.status == 2 && run.stderr.contains("cannot read set/e.json"), "{}", run.transcript());
}

#[test]
fn a_run_that_cannot_do_its_job_exits_with_2() {
    for input in ["", "# only a comment", "[]", "blue,white,black\n", "{\"title\": 1}", "Dear diary"] {
        let run = parlor(&["validate"], input);
        assert!(run.status == 2 && run.stderr.contains("no puzzle was found"), "{input}\n{}", run.transcript());
    }
    let run = parlor(&["validate", "absent.csv", LEVELS], "");
    assert!(run.status == 2 && run.stderr.contains("absent.csv") && run.stdout.contains("4 passed"));
}

#[test]
fn an_output_file_is_replaced_only_by_complete_results() {
    let folder = tempfile::tempdir().unwrap();
    let report = folder.path().join("report.csv");
    fs::write(&report, "old").unwrap();
    let write =
        |input: &str| parlor_in(folder.path(), &["validate", "--format", "csv", "--output", "report.csv"], input);
    assert_eq!((write("").status, fs::read_to_string(&report).unwrap()), (2, "old".into()));

    let sheet = fs::read_to_string(LEVELS).unwrap();
    assert_eq!((write(&sheet).status, fs::read_dir(folder.path()).unwrap().count()), (0, 1));
    let written = fs::read_to_string(&report).unwrap();
    assert!(written.starts_with("Id,Blue box,White box,Black box,Answer,Skip,Notes,parlor_verdict,"));
    // The report is a set in its turn, and gains no second copy of our columns.
    assert_eq!(parlor(&["validate", "--format", "csv"], &written).stdout.lines().next(), written.lines().next());

    let run = parlor_in(folder.path(), &["validate", "report.csv", "--output", "report.csv"], "");
    assert_eq!((run.status, fs::read_to_string(&report).unwrap()), (2, written));
}

#[test]
fn a_statement_stays_text_in_every_format() {
    let mut puzzle = sound("=1+1\n::error::x");
    puzzle["blue"] = "=cmd|<b>&\u{1b}[2J\u{9b}%0A]]>".into();
    for format in ["text", "csv", "junit", "github"] {
        let output = parlor(&["validate", "--format", format], puzzle.to_string()).stdout;
        assert!(!output.contains(['\u{1b}', '\u{9b}']), "{output}");
        match format {
            "csv" => assert!(output.contains("\"'=1+1") && output.contains(",'=cmd"), "{output}"),
            "junit" => assert!(output.contains("&lt;b&gt;&amp;") && !output.contains("<b>"), "{output}"),
            _ => assert!(!output.contains("\n::error::x"), "{output}"),
        }
    }
}

#[test]
fn settings_are_found_above_the_working_directory() {
    let folder = tempfile::tempdir().unwrap();
    let (levels, settings) = (folder.path().join("levels"), folder.path().join("parlor.yaml"));
    fs::create_dir(&levels).unwrap();
    fs::write(folder.path().join("ours.yaml"), "version: 1\nphrases:\n- {id: bereft, kind: property, match: bereft, same_as: empty, examples: [This box is bereft]}").unwrap();
    fs::write(
        &settings,
        "phrasebooks: [ours.yaml]\ncolumns: {answer: Key is in}\ntheme: {boxes: [oak, iron], box: chest, prize: key}",
    )
    .unwrap();
    let sheet =
        "Oak chest,Iron chest,Key is in\nThis chest is bereft,The key is in the oak chest and the iron chest,iron\n";
    let run = parlor_in(&levels, &["validate"], sheet);
    assert!(run.status == 0 && run.stdout.contains("1 expected answer compared"), "{}", run.transcript());

    fs::write(&settings, "alow: [reading]\nallow: [redundent]\ntheme: {boxes: [oak]}\ncolumns: {a: b}").unwrap();
    insta::assert_snapshot!(parlor_in(&levels, &["validate"], sheet).transcript());
}

#[test]
fn the_puzzles_in_the_manual_are_read() {
    let manual = fs::read_to_string("docs/files.md").unwrap();
    let blocks: Vec<_> = manual.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')).collect();
    assert!(blocks.len() > 5);
    for (_, block) in blocks {
        let run = parlor(&["validate", "--format", "jsonl"], block);
        assert_ne!(run.json()["verdict"], "unreadable", "{}", run.transcript());
    }
}

#[test]
fn the_games_puzzles_all_pass() {
    let Some(set) = shared_data("parlor-game.jsonl") else { return };
    let run = parlor(&["validate", set.to_str().unwrap()], "");
    assert_eq!(run.status, 0, "{}", run.transcript());
}

#[test]
fn junit_tests_with_one_id_get_names_of_their_own() {
    let mut failing = sound("intro");
    failing["answer"] = "blue".into();
    let set: String = [sound("intro (2)"), sound("intro"), failing].map(|puzzle| format!("{puzzle}\n")).concat();
    let run = parlor(&["validate", "--format", "junit"], set);
    let cases: Vec<_> = run.stdout.split("<testcase name=\"").skip(1).collect();
    let names: Vec<_> = cases.iter().map(|case| case.split('"').next().unwrap()).collect();
    assert_eq!(names, ["intro (2)", "intro", "intro (3)"]);
    assert!(cases[2].contains(r#"type="wrong-answer""#) && cases[2].contains("warning[duplicate-id]"), "{}", cases[2]);
    assert!(run.status == 1 && run.stderr.contains("2 passed, 1 failed, 1 warning"), "{}", run.transcript());
}

#[test]
fn a_run_that_checks_nothing_says_so() {
    let draft = json!({"skip": true, "blue": "to do"}).to_string();
    for options in [&["--format", "text"][..], &["--format", "junit"], &["--format", "jsonl"], &["--quiet"]] {
        let run = parlor(&[&["validate"], options].concat(), &draft);
        assert!(run.status == 0 && run.stderr.contains("nothing was checked"), "{}", run.transcript());
    }
    assert!(
        parlor(&["validate", "--format", "github"], &draft).stdout.starts_with("::warning title=nothing-checked::")
    );
    assert_eq!(parlor(&["validate", "--deny-warnings"], &draft).status, 1);
    assert_eq!(parlor(&["validate"], format!("{draft}\n{}", sound("a"))).stderr, "");
}

#[test]
fn what_stops_a_run_is_an_error_in_the_reports_for_ci() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("a.json", &*sound("a").to_string()),
        ("empty.txt", ""),
        ("broken.yaml", "- {id: x, match: x, same_as: nonsense}"),
        ("settings.yaml", "alow: []"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    for (args, tests, cause) in [
        (&["a.json", "absent.txt"][..], 2, "cannot read absent.txt"),
        (&["absent.txt"], 1, "cannot read absent.txt"),
        (&["empty.txt"], 1, "no puzzle was found"),
        (&["a.json", "--phrasebook", "broken.yaml"], 1, "cannot read the `same_as` of `x`"),
        (&["a.json", "--config", "settings.yaml"], 1, "there is no setting"),
    ] {
        let validate = |more: &[&str]| parlor_in(folder.path(), &[&["validate"], more, args].concat(), "");
        let github = validate(&["--format", "github"]);
        assert!(github.stdout.starts_with("::error ") && github.stdout.contains(cause), "{}", github.transcript());

        // The report of an earlier run, which passed, must not stay.
        let junit = ["--format", "junit", "--output", "report.xml"];
        assert_eq!(parlor_in(folder.path(), &[&["validate", "a.json"], &junit[..]].concat(), "").status, 0);
        let run = validate(&junit);
        let report = fs::read_to_string(folder.path().join("report.xml")).unwrap();
        assert!(report.contains(&format!(r#"tests="{tests}" failures="0" errors="1""#)), "{report}");
        assert!(
            report.contains(&format!("<error message=\"{cause}")) && report.ends_with("</testsuites>\n"),
            "{report}"
        );
        assert!((run.status, github.status) == (2, 2) && run.stderr.contains(cause), "{}", run.transcript());
    }
}
