//! Tables in CSV and in workbooks, the files of other tools, and the reports that other tools open.

mod common;

use std::io::{Cursor, Write};
use std::path::Path;

use calamine::{Data, Reader as _, Xlsx};
use common::{parlor, parlor_in};
use parlor::records::{Options, Reader, Record};
use parlor::{Body, Maze, Place};
use rust_xlsxwriter::{Format, Workbook};
use serde_json::json;

const BLUE: &str = "No empty box is true";
const WHITE: &str = "The gems are in a box next to the blue box";
const BLACK: &str = "Every box next to the white box is false";

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Vec<Record> {
    Reader::new(name, bytes.as_ref(), &Options::default()).collect()
}

/// Each record's boxes, or the code of its error; and then what it set aside.
fn outlines(name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let outline = |record: Record| {
        let body = match &record.puzzle.body {
            _ if record.is_broken() => format!("!{}", record.diagnostics[0].code),
            Body::Boxes(boxes) => {
                let texts =
                    boxes.iter().map(|texts| texts.iter().map(|text| &*text.text).collect::<Vec<_>>().join("+"));
                texts.collect::<Vec<_>>().join("|")
            }
            _ => "other".into(),
        };
        record.account.set_aside.iter().fold(body, |line, aside| format!("{line} ({})", aside.text.text))
    };
    read(name, bytes).into_iter().map(outline).collect()
}

#[test]
fn no_column_and_no_table_vanishes() {
    for (sheet, expected) in [
        ("id,Blue,,White,,Black,\n1,p,q,r,,s,t", &["p+q|r|s+t"][..]),
        ("Blue (second),Blue,White 2nd,White,Black\nq,p,s,r,t", &["p+q|r+s|t"]),
        ("Blue,,White,,Black,\ntext,truth,top,bottom,text,truth\np,yes,r,s,t,", &["p|r+s|t (blue truth: yes)"]),
        ("blue,white,black\np,q,r\n\nAct two\nblack,white,blue\ns,t,u", &["p|q|r", "u|t|s (Act two)"]),
        ("blue,white,black,answer\np,q,r,blue,,blue,white,black\ns,t,u,blue,,v,w,x", &["p|q|r", "s|t|u", "v|w|x"]),
        ("Current,,,Old,,\nblue,white,black,blue,white,black\np,q,r,s,,", &["p|q|r (Current) (Old) (Old blue: s)"]),
        ("blue,white,black,,blue,white,black\np,q,r,,s,t,u", &["p|q|r", "s|t|u"]),
        (
            "Our levels\nblue,white,black,old blue\np,q,r,This box is empty",
            &["p|q|r (Our levels) (old blue: This box is empty)"],
        ),
        ("blue,white,black,blue spare\np,q,r,This box is empty", &["!record (blue spare: This box is empty)"]),
    ] {
        assert_eq!(outlines("a.csv", sheet), expected, "{sheet}");
    }
}

#[test]
fn no_puzzle_under_a_name_vanishes() {
    let puzzle = r#"{"blue": "p", "white": "q", "black": "r"}"#;
    let lists = format!(r#"{{"title": "Ours", "puzzles": [{puzzle}], "bonus": [{puzzle}], "last": {puzzle}, "v": 2}}"#);
    assert_eq!(outlines("a.json", lists), ["p|q|r (title: Ours)", "p|q|r", "p|q|r (v: 2)"]);
    assert_eq!(outlines("a.yaml", format!("good: {puzzle}\nbad: |\n  blue: p")), ["p|q|r", "!no-puzzle"]);
    for name in ["defaults", "ours"] {
        let set = format!("{name}: &d {{black: r}}\npuzzles:\n- {{<<: *d, blue: p, white: q}}");
        assert_eq!(outlines("a.yaml", set), [format!("p|q|r ({name}: black: r)")]);
    }
}

#[test]
fn files_of_other_tools_are_read() {
    let boxes = "blue: p\nwhite: q\nblack: r\n";
    assert_eq!(
        outlines("a.yaml", format!("{boxes}answer: black  #2nd try\nauthor: !person Ann")),
        ["p|q|r (author: Ann)"]
    );
    assert_eq!(outlines("a.yaml", "blue: !not true\nwhite: q\nblack: r"), ["!yaml"]);

    let story = r#"{"scene": "knights", "text": "Ann lies.", "answer": {"Ann": "knave", "Bo": null}}"#;
    assert_eq!(read("a.json", story)[0].puzzle.answer, Some(json!({"Ann": "knave"})));

    let error = read("a.yaml", "grid: |\n    1 1\n  0 . / 1\n").remove(0).diagnostics.remove(0);
    assert!(error.to_string().contains("`|2`"), "{error}");

    let maze = |facts: &str| match read("a.lp", facts).remove(0).into_puzzle().unwrap().body {
        Body::Maze(maze) => Maze { place: Place::default(), ..maze },
        _ => panic!("not a maze"),
    };
    assert_eq!(
        maze(
            "#program base. #const n = 2. count(n-1, (0; n+1), 2). count(0, 1..n, 1). mirror(1, 1, \"/\"; 2, 2, \"/\")."
        ),
        maze(
            "#const n = 2. count(1,0,2). count(1,3,2). count(0,1,1). count(0,2,1). mirror(1,1,\"/\"). mirror(2,2,\"/\")."
        ),
    );
    assert_eq!(outlines("a.lp", "count(0, 1..999999999, 1)."), ["!maze"]);
}

/// A workbook as a designer keeps it: a sheet of notes, a title, merged cells, and a lock whose answer is 042.
fn workbook() -> Vec<u8> {
    let mut book = Workbook::new();
    book.add_worksheet().set_name("Read me").unwrap().write(0, 0, "Ask before editing").unwrap();

    let sheet = book.add_worksheet().set_name("Act 1").unwrap();
    sheet.merge_range(0, 0, 0, 6, "Act one", &Format::new()).unwrap();
    sheet.write_row(2, 0, ["id", "", "", "White", "Black", "answer", "notes"]).unwrap();
    sheet.merge_range(2, 1, 2, 2, "Blue", &Format::new()).unwrap();
    sheet.write_row(3, 0, ["a", BLUE, "This box is white", WHITE, BLACK, "white", "=1+1"]).unwrap();
    sheet.write_row(4, 0, ["b", BLUE, "", "This box is bereft", BLACK, "blue"]).unwrap();
    sheet.merge_range(5, 0, 6, 0, "c", &Format::new()).unwrap();
    sheet.write_row(5, 1, [BLUE, "", WHITE, BLACK, "white"]).unwrap().write(6, 1, "This box is white").unwrap();

    let sheet = book.add_worksheet().set_name("Locks").unwrap();
    sheet
        .write_row(0, 0, ["guess 1", "placed 1", "misplaced 1", "guess 2", "placed 2", "misplaced 2", "answer"])
        .unwrap();
    sheet.write_row(1, 0, [42, 3, 0, 135, 0, 0, 42]).unwrap();
    book.save_to_buffer().unwrap()
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(*name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A sheet in `.ods`, whose rows each stand so many times.
fn ods(rows: &[(u32, [&str; 3])]) -> Vec<u8> {
    let cell = |text: &str| {
        format!(r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#)
    };
    let row = |(times, cells): &(u32, [&str; 3])| {
        format!(
            r#"<table:table-row table:number-rows-repeated="{times}">{}</table:table-row>"#,
            cells.map(cell).concat()
        )
    };
    let content = format!(
        r#"<office:spreadsheet><table:table table:name="One">{}</table:table></office:spreadsheet>"#,
        rows.iter().map(row).collect::<String>()
    );
    let kind = "application/vnd.oasis.opendocument.spreadsheet";
    zipped(&[("mimetype", kind), ("META-INF/manifest.xml", "<manifest:manifest/>"), ("content.xml", &content)])
}

#[test]
fn every_sheet_of_a_workbook_is_checked() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("levels.xlsx"), workbook()).unwrap();
    std::fs::write(folder.path().join("more.ods"), ods(&[(1, ["Blue", "White", "Black"]), (2, [BLUE, WHITE, BLACK])]))
        .unwrap();
    std::fs::write(folder.path().join("budget.ods"), ods(&[(1, ["rent", "food", "art"])])).unwrap();
    std::fs::write(folder.path().join("plan.md"), "").unwrap();
    insta::assert_snapshot!(parlor_in(folder.path(), &["validate", "."], "").transcript());

    let results = parlor_in(folder.path(), &["validate", "levels.xlsx", "--format", "jsonl"], "").json_lines();
    let answers: Vec<_> = results.iter().map(|result| result["answer"].clone()).collect();
    assert_eq!(answers, [json!("white"), json!(null), json!("white"), json!("042")]);
    let error = &results[1]["diagnostics"][0];
    assert_eq!([&error["file"], &error["sheet"], &error["cell"]], ["levels.xlsx", "Act 1", "D5"]);
}

#[test]
fn a_report_has_the_users_columns_as_text_with_ours_beside_them() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args: &[&str]| parlor_in(folder.path(), args, "");
    std::fs::write(folder.path().join("levels.xlsx"), workbook()).unwrap();
    // The second run finds the first one's report in the folder, and replaces it.
    for _ in 0..2 {
        let validated = run(&["validate", ".", "--output", "report.xlsx"]);
        assert!(validated.status == 1 && validated.stderr.contains("3 passed, 1 failed"), "{}", validated.transcript());
    }
    let mut report: Xlsx<_> = calamine::open_workbook(folder.path().join("report.xlsx")).unwrap();
    assert_eq!(report.sheet_names(), ["Act 1", "Locks"]);
    let cells = report.worksheet_range("Act 1").unwrap();
    assert_eq!([&cells[(0, 7)], &cells[(1, 6)], &cells[(2, 9)]], ["parlor_verdict", "=1+1", "false"]);
    assert!(report.worksheet_formula("Act 1").unwrap().is_empty());
    assert_eq!(report.worksheet_range("Locks").unwrap()[(1, 6)], Data::String("042".into()));
    let styles = report.worksheet_style("Act 1").unwrap();
    assert!(styles.get((1, 0)) == styles.get((3, 0)) && styles.get((1, 0)) != styles.get((2, 0)));

    assert!(run(&["validate", "report.xlsx", "--quiet"]).stdout.contains("3 passed, 1 failed"));
    assert_eq!(run(&["validate", "levels.xlsx", "--output", "levels.xlsx"]).status, 2);
}

#[test]
fn a_bad_workbook_is_one_finding() {
    let whole = workbook();
    let bad = [
        whole[..whole.len() / 2].to_vec(),
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".to_vec(),
        zipped(&[("readme.txt", "no sheets")]),
        zipped(&[("xl/workbook.xml", &" ".repeat(65 << 20))]),
        ods(&[(1_000_000, ["p", "q", "r"])]),
        ods(&[(1, ["rent", "food", "art"])]),
        Vec::new(),
    ];
    let findings = bad.map(|bytes| {
        let [record] = read("a.xlsx", bytes).try_into().unwrap();
        format!("{}\n\n", record.diagnostics[0])
    });
    insta::assert_snapshot!(findings.concat());
}

#[test]
fn a_csv_report_is_written_as_its_sheet_was() {
    let sheet = format!("\u{feff}blue;white;black\n{BLUE};{WHITE};{BLACK}\n");
    let report = parlor(&["validate", "--format", "csv"], sheet).stdout;
    assert!(report.starts_with("\u{feff}blue;white;black;parlor_verdict;"), "{report}");
}

#[test]
fn annotations_have_paths_from_the_workspace_and_count_those_not_shown() {
    let workspace = tempfile::tempdir().unwrap();
    let folder = workspace.path().join("levels");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("a.txt"), "blue: x\n---\n".repeat(12)).unwrap();
    let annotations = |workspace: &Path| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_parlor"));
        command.args(["validate", ".", "--format", "github"]).current_dir(&folder).env("GITHUB_WORKSPACE", workspace);
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    };
    let report = annotations(workspace.path());
    assert!(
        report.starts_with("::error file=levels/a.txt,line=1,") && report.contains("%0Aat levels/a.txt:23:1"),
        "{report}"
    );
    assert!(report.ends_with("the log has 2 more errors\n"), "{report}");
    assert!(annotations(Path::new("")).starts_with("::error file=a.txt,"));
}
