//! Puzzle files as people save and type them.

use parlor::read::{Config, Options, Reader, Record, labelled};
use parlor::{Body, Cell, Engine, Lock, Maze, Setup, SourceFile, Theme};
use serde_json::json;

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Vec<Record> {
    Reader::new(name, bytes.as_ref(), &Options::default()).collect()
}

/// A record on one line: its boxes, or the codes of its errors.
fn outline(record: &Record) -> String {
    let codes = || record.diagnostics.iter().map(|diagnostic| diagnostic.code).collect::<Vec<_>>().join(" ");
    match &record.puzzle.body {
        _ if record.is_broken() => format!("!{}", codes()),
        Body::Boxes(boxes) => {
            let texts = boxes.iter().map(|texts| texts.iter().map(|text| &*text.text).collect::<Vec<_>>().join("+"));
            texts.collect::<Vec<_>>().join("|")
        }
        Body::Story { lines, .. } => lines.iter().map(|line| &*line.text).collect::<Vec<_>>().join("/"),
        Body::Maze(_) => "maze".into(),
        _ => "lock".into(),
    }
}

#[track_caller]
fn check(name: &str, bytes: impl AsRef<[u8]>, expected: &[&str]) {
    let records = read(name, &bytes);
    let text = String::from_utf8_lossy(&bytes.as_ref()[..bytes.as_ref().len().min(500)]);
    assert_eq!(records.iter().map(outline).collect::<Vec<_>>(), expected, "{name}:\n{text}");
}

#[track_caller]
fn only(name: &str, text: &str) -> parlor::Puzzle {
    let mut records = read(name, text);
    assert_eq!(records.len(), 1, "{text}\n{records:#?}");
    records.remove(0).into_puzzle().unwrap()
}

const SAME: &str = "It’s here+It is not|Café|";
const SAMPLES: [(&str, &str); 7] = [
    ("a.txt", "id: 7\nblue: It’s here\nblue: It is not\nwhite: Café\nblack: [nothing]\nanswer: white\n"),
    ("a.yaml", "- id: 7\n  blue: It’s here\n  white: Café\n  blue: 'It is not'\n  black:\n  Solution: WHITE\n"),
    ("a.yml", "id: 7\nblue: |\n  It’s here\n  It is not\nwhite: [Café]\nblack: [nothing]\nexpected: the white box\n"),
    (
        "a.json",
        "[\n {\"id\": 7,\n  \"blue\": [\"It’s here\", \"It is not\"], \"white\": \"Caf\\u00e9\",\n  \"black\": null, \"answer\": \"white\"}\n]\n",
    ),
    (
        "a.jsonl",
        "{\"id\":\"7\",\"Blue\":\"It’s here\\nIt is not\",\"white\":[\"Café\"],\"black\":[],\"answer\":\"white\"}\n",
    ),
    (
        "a.csv",
        "Our puzzles;;\n;;\nID;Blue box;White box;Black box;Answer\n7; \"It’s here\nIt is not\";Café;;White\n;;;;\n",
    ),
    (
        "a.tsv",
        "blue 2\tblue_1\twhite\tblack\tid\tnotes\tanswer\nIt is not\tIt’s here\tCafé\t\t7\t\"so\" it goes\twhite\n",
    ),
];

#[test]
fn every_format_gives_the_same_puzzle_however_it_is_saved() {
    for (name, text) in SAMPLES {
        let crlf = text.replace('\n', "\r\n");
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
        let savings = [
            text.into(),
            text.trim_end().into(),
            text.replace('\n', "\r").into_bytes(),
            format!("\u{feff}{crlf}").into_bytes(),
            format!("```\n{text}```\n").into_bytes(),
            utf16(&format!("\u{feff}{crlf}"), u16::to_le_bytes),
            utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
            utf16(text, u16::to_le_bytes),
            encoding_rs::WINDOWS_1252.encode(&crlf).0.into_owned(),
        ];
        for (bytes, name) in savings.iter().flat_map(|bytes| [(bytes, name), (bytes, "<stdin>")]) {
            check(name, bytes, &[SAME]);
            let record = read(name, bytes).remove(0);
            assert_eq!((record.puzzle.id.as_deref(), record.puzzle.answer), (Some("7"), Some(json!("white"))));
            assert_eq!(record.diagnostics, []);
        }
    }
}

#[test]
fn labels_may_be_typed_in_many_ways() {
    for text in [
        "BLACK BOX: c\nBlue box: a\nThe white box says: b",
        "Blue:\n- a\nWhite:\n  • b\nBlack:\n  1. c",
        "- blue: a\n- white: b\n- black: c",
        "**Blue:** a\n**White**: b\n**Black box:** c",
        "Blue box\na\n\nWhite box\nb\n\nBlack box\nc",
        "blue - a\nwhite – b\nblack\tc",
        "blue: \"a\"\n\nwhite: “b”\n\nblack: 'c'   # the last one",
        "# A comment\nauthor: me\n\nblue: a\nwhite: b\nblack: c\nnotes: too easy",
    ] {
        check("typed.txt", text, &["a|b|c"]);
    }
    check("typed.txt", "Blue: It is here. White: It is not. Black: No.", &["It is here.|It is not.|No."]);
}

#[test]
fn sentences_are_statements_unless_quoted() {
    for (text, expected) in [
        ("It is here. It is not! Is it?", "It is here.+It is not!+Is it?"),
        ("THE BOX THAT SAYS \"NO. GO.\" IS FALSE.", "THE BOX THAT SAYS \"NO. GO.\" IS FALSE."),
        ("It says 'no. go'. It isn't. It's true", "It says 'no. go'.+It isn't.+It's true"),
        ("It says “blue.” It is false.", "It says “blue.”+It is false."),
        ("\"A\" is shorter than \"an\"", "\"A\" is shorter than \"an\""),
        ("\"It is here.\" \"It is not.\"", "It is here.+It is not."),
        ("Box no. 2 is... true", "Box no. 2 is... true"),
    ] {
        let record = labelled(&[("blue", text), ("white", ""), ("black", "")], &Options::default());
        assert_eq!(outline(&record), format!("{expected}||"));
    }
}

#[test]
fn a_text_file_holds_many_puzzles() {
    let text = "Puzzle 1\nblue: a\nwhite: b\nblack: c\n\nanswer: blue\n\nThe second\nblack: d\nwhite: e\nblue: f\n---\n\
                blue: g\nwhite: h\n\nid: x\nblue: i\n\nblue: j\n\nwhite: k\n\nblack: l\nid: y\nblue: m\nwhite: n\nblack: o";
    let text = text.replace("black: l\n", "black: l\n\n");
    check("set.txt", &text, &["a|b|c", "f|e|d", "!missing-box", "i+j|k|l", "m|n|o"]);
    let ids: Vec<_> = read("set.txt", text).into_iter().map(|record| record.puzzle.id.unwrap_or_default()).collect();
    assert_eq!(ids, ["Puzzle 1", "The second", "", "x", "y"]);
}

#[test]
fn no_words_are_dropped_in_silence() {
    let codes = |name, text: &str| -> Vec<_> {
        read(name, text).iter().flat_map(|record| &record.diagnostics).map(|diagnostic| diagnostic.code).collect()
    };
    assert_eq!(codes("a.txt", "blue: a\nwhite: b\nblack: c\n\nThis box is empty"), ["unlabelled"]);
    assert_eq!(codes("a.txt", "blue: a\nbleu: z\nwhite: b\nblack: c"), ["unknown-key"]);
    assert_eq!(codes("a.txt", "blue: a\nwhite: b\nblack: c\nblue: d\nwhite: e\nblack: f"), ["run-together"]);
    assert_eq!(codes("a.txt", "No digit is lucky\n12: 1 0\n34: 0 1"), ["set-aside"]);
    assert_eq!(codes("a.txt", "All boxes lie\nblue: a\nwhite: b\nblack: c"), ["title"]);
    assert_eq!(codes("a.csv", "blue,white,black,anwser\na,b,c,blue\nd,e,f,blue"), ["unknown-key"]);
    assert_eq!(codes("a.yaml", "blue: box #3 is red\nwhite: b\nblack: c"), ["yaml"]);
    assert_eq!(codes("a.yaml", "blue: \"a\\b\"\nwhite: b\nblack: c"), ["yaml"]);
    assert_eq!(codes("a.yaml", "blue:\n- Ann says: Bob lies\nwhite: b\nblack: c"), ["record"]);
    assert_eq!(codes("a.yaml", "blue: a\nwhite: b\nblack: c\nanswer: blue\nanswer: black"), ["record"]);
}

#[test]
fn one_broken_record_costs_no_other() {
    let good = r#"{"blue": "a", "white": "b", "black": "c"}"#;
    let long = format!("{{\"note\": \"{}\"}}", "x".repeat(1 << 20));
    let lines = format!("{good}\n{{\"blue\": \n[1]\n{long}\n{{\"id\": 1}}\n{good}");
    check("a.jsonl", lines, &["a|b|c", "!json", "!no-puzzle", "!limit", "!no-puzzle", "a|b|c"]);
    check("a.json", format!("[{good}, 3, {good}"), &["a|b|c", "!no-puzzle", "a|b|c", "!json"]);
    let rows = "blue,white,black\n\"a,b,c\nd,e,f\n\"g, h\",i,j\nk,l,m,n\no,p\nq,r,s";
    check("a.csv", rows, &["!csv", "d|e|f", "g, h|i|j", "!csv", "!missing-box", "q|r|s"]);
}

#[test]
fn puzzles_may_be_gathered_under_names() {
    check("a.json", r#"{"title": "x", "puzzles": [{"blue": "a", "white": "b", "black": "c"}]}"#, &["a|b|c"]);
    let text = "first: &base {blue: a, white: b, black: c}\nsecond: {<<: *base, black: d}\n---\n- {blue: e, white: f, black: g}";
    check("a.yaml", text, &["a|b|c", "a|b|d", "e|f|g"]);
    assert_eq!(read("a.yaml", text)[1].puzzle.id.as_deref(), Some("second"));
}

#[test]
fn statements_know_their_places() {
    for (name, text, expected) in [
        ("a.txt", "blue: é\nwhite:  Né. Here\nblack: c", "a.txt:2:13"),
        ("a.yaml", "blue: é\nwhite: [é, 'Here']\nblack: c", "a.yaml:2:13"),
        ("a.yaml", "blue: é\r\nwhite: [é, 1.50]\r\nblack: c", "a.yaml:2:12"),
        ("a.yaml", "blue: é\nwhite: |\n   a\n   Here\nblack: c", "a.yaml:4:4"),
        ("a.json", "[\n{\"blue\": \"é\", \"white\": [\"a\", \"Here\"], \"black\": \"c\"}]", "a.json:2:31"),
        ("a.csv", "blue,white,black\n\"a\nb\",c,d\ne,\"f\nHere\",g", "a.csv:5 (cell B3)"),
    ] {
        let Body::Boxes(boxes) = read(name, text).pop().unwrap().puzzle.body else { panic!("{text}") };
        assert_eq!(boxes[1][1].place.to_string(), expected);
        assert!(["Here", "1.50"].contains(&&*boxes[1][1].text));
    }
}

fn maze(name: &str, text: &str) -> Maze {
    let Body::Maze(maze) = only(name, text).body else { panic!("{text}") };
    Maze { place: parlor::Place::default(), ..maze }
}

#[test]
fn a_maze_is_the_same_in_every_notation() {
    let counts = [Some(1), None, Some(3), Some(4), None, Some(6), Some(7), Some(8), Some(9), Some(10)].into();
    let cells = [Cell::Unknown, Cell::Rising, Cell::Unknown, Cell::Falling, Cell::Zombie, Cell::Unknown].into();
    let expected =
        Maze { place: parlor::Place::default(), width: 3, cells, totals: [Some(1), Some(2), Some(1)], counts };
    for (name, text) in [
        ("a.txt", "3x2:1,2,1,aRaLZa,1,?,3,4,?,6,7,8,9,10"),
        ("a.csv", "id,undead\nm,\"3x2dt:1,2,1,aRaLZa,1,?,3,4,?,6,7,8,9,10\""),
        ("a.txt", "ghosts: 1\ndraculas: 2\nzombies: 1\n\n   1 ? 3\n10 . / . 4\n 9 \\ Z .\n   8 7 6"),
        ("a.txt", "   1 . 3\n10 . / . 4\n 9 \\ Z . .\n   8 7 6\n\n1 ghost, 2 vampires and 1 zombie"),
        ("a.txt", "G=1 V=2 Z=1\n    1 - 3\n   +-----+\n10 |_ / _| 4\n 9 |\\ Z _| -\n   +-----+\n    8 7 6"),
        ("a.yaml", "ghosts: 1\nvampires: 2\nzombies: 1\ngrid: |2\n     1 ? 3\n  10 ./. 4\n   9 \\Z. ?\n     8 7 6"),
        (
            "a.lp",
            "#const rows=2. #const columns=3. % a maze\ncount(0,1,1). count(0,3,3). count(1,columns+1,4). count(3,3,6).\n\
             count(3,2,7). count(3,1,8). count(2,0,9). count(1,0,10). %* a.\n b *% mirror(1,2,\"/\").\n\
             mirror(2,1,\"\\\\\"). zombie(2,2). ghost(1). dracula(2). zombie(1).",
        ),
    ] {
        assert_eq!(maze(name, text), expected, "{text}");
    }
}

fn lock(name: &str, text: &str) -> Lock {
    let Body::Lock(lock) = only(name, text).body else { panic!("{text}") };
    lock
}

#[test]
fn a_code_keeps_its_leading_zeros_in_every_format() {
    for (name, text) in [
        ("a.txt", "012: one is right\n340: 0, 1\nanswer: 007"),
        ("a.txt", "1. 012 - one is right\n\n2. 340 = 0/1\n\nanswer: 007"),
        ("a.txt", "Clue 1: 012 one is right\nClue 2: 340: 0 1\nanswer: 007"),
        ("a.yaml", "clues:\n- {guess: 012, says: one is right}\n- {guess: 340, placed: 0, misplaced: 1}\nanswer: 007"),
        ("<stdin>", "clues:\n- 012: one is right\n- 340: 0 1\nanswer: 007"),
        ("a.json", r#"{"clues": ["012: one is right", {"guess": 340, "placed": 0, "misplaced": 1}], "answer": "007"}"#),
        ("a.csv", "clues,answer\n\"012: one is right\n340: 0 1\",007"),
        ("a.csv", "guess 1,says 1,guess 2,placed 2,misplaced 2,answer\n012,one is right,340,0,1.0,007"),
    ] {
        let clues = lock(name, text).clues.into_iter();
        let clues: Vec<_> = clues
            .map(|clue| json!([clue.guess.text, clue.says.map(|says| says.text), clue.placed, clue.misplaced]))
            .collect();
        assert_eq!(clues, [json!(["012", "one is right", null, null]), json!(["340", null, 0, 1])], "{text}");
        assert_eq!(only(name, text).answer, Some(json!("007")));
    }
    let colours = lock("a.txt", "symbols: red, green\nrepeats: no\nnote: easy\n\nred green: 0 2\ngreen ?: 2 0");
    assert_eq!((colours.clues.len(), colours.repeats, &*colours.clues[1].guess.text), (2, false, "green ?"));
}

#[test]
fn a_story_keeps_its_labelled_lines() {
    let story = "One is true.\n\nCasket 1: It is here.\nGold: It is not.\nanswer: 1\n";
    let expected = "One is true./Casket 1: It is here./Gold: It is not.";
    check("a.txt", format!("scene: caskets\n{story}\nscene: caskets\n{story}"), &[expected, expected]);
    let options = Options::for_setup(&Setup { scene: Some("caskets".into()), ..Setup::default() });
    let records: Vec<_> = Reader::new("a.txt", format!("{story}---\n{story}").as_bytes(), &options).collect();
    assert_eq!(records.iter().map(outline).collect::<Vec<_>>(), [expected, expected]);
    let puzzle = only("a.csv", "scene,text,answer\nKnights,Ann says hello.,\"Ann: knight, Bo: knave\"");
    assert_eq!(puzzle.answer, Some(json!({"Ann": "knight", "Bo": "knave"})));
}

#[test]
fn settings_rename_boxes_and_columns() {
    let text = "columns: {answer: Key is in, Level: id}\ntheme: {boxes: [Oak, iron], box: chest, prize: key}";
    let config = Config::read(&SourceFile { name: "parlor.yaml".into(), text: text.into() }).unwrap();
    let theme = Theme { boxes: vec!["oak".into(), "iron".into()], container: "chest".into(), prize: "key".into() };
    assert_eq!(config.theme, Some(theme));
    let options =
        Options { columns: config.columns, ..Options::for_setup(&Setup { theme: config.theme, ..Setup::default() }) };
    let sheet = "LEVEL,Iron chest,Oak chest,Key is in\n3,a,b,the iron chest";
    let record = Reader::new("a.csv", sheet.as_bytes(), &options).next().unwrap();
    assert_eq!(
        (outline(&record), record.puzzle.id, record.puzzle.answer),
        ("b|a".into(), Some("3".into()), Some(json!("iron")))
    );
}

#[test]
fn each_fault_is_named_with_its_place() {
    let aliases = (1..30).map(|level| format!("a{level}: &a{level} [*a{0}, *a{0}, *a{0}]\n", level - 1));
    let files = [
        ("missing.txt", "blue: a\nwhite: b".to_owned()),
        ("quote.yaml", "blue: a\nwhite: \"A\" is a word\nblack: c".into()),
        ("tab.yaml", "blue:\n\t- a".into()),
        ("answer.csv", "blue,white,black,answer\na,b,c,green".into()),
        ("headings.csv", "left,middle,right\na,b,c".into()),
        ("column.csv", "blue,white,blak\na,b,c".into()),
        ("verdict.json", r#"{"blue": "", "white": "", "black": "", "verdict": "ambigous"}"#.into()),
        ("comma.jsonl", r#"{"blue": "a" "white": "b"}"#.into()),
        ("story.yaml", "text: Ann says hello.".into()),
        ("sheet.xlsx", "PK\x03\x04".into()),
        ("ragged.txt", "  1 1\n0 . / 1\n0 . . . 1\n  1 1".into()),
        ("edge.txt", "  1\n0 . / 1\n0 . . 1\n  1 1".into()),
        ("counts.txt", "2x2:1,1,1,aRb,1,2,3".into()),
        ("cells.txt", "2x2:1,1,1,aRz,1,2,3,4,5,6,7,8".into()),
        ("seed.txt", "7x7dt#12345".into()),
        ("rule.lp", "#const n = 2.\nghost(X, Y) :- cell(X, Y).".into()),
        ("outside.lp", "#const n = 2.\nmirror(3, 1, \"/\").".into()),
        ("wide.txt", "65x2:1,1,1,a,1".into()),
        ("words.txt", format!("blue: {}\nwhite: b\nblack: c", "word ".repeat(201))),
        ("statements.txt", format!("{}white: b\nblack: c", "blue: a\n".repeat(17))),
        ("aliases.yaml", format!("a0: &a0 {}\n{}", "x".repeat(1000), aliases.collect::<String>())),
        ("brackets.yaml", "[".repeat(100_000)),
        ("nested.yaml", "- ".repeat(100_000)),
        ("large.yaml", "#".repeat(17 << 20)),
    ];
    let diagnostics = files.iter().flat_map(|(name, text)| read(name, text)).flat_map(|record| record.diagnostics);
    insta::assert_snapshot!(diagnostics.map(|diagnostic| format!("{diagnostic}\n\n")).collect::<String>());
}

fn mangled(text: &str, most_changes: usize, random: &mut fastrand::Rng) -> Vec<u8> {
    const PIECES: [&str; 16] =
        ["\n", "\"", "'", ":", ",", "é", "\u{2003}", "[", "{", "\\", "#", ".", "-", "*", "9999999999", "\n\n"];
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..random.usize(1..most_changes) {
        let start = random.usize(..=bytes.len());
        let end = (start + random.usize(..4)).min(bytes.len());
        let piece = if random.u8(..4) == 0 { vec![random.u8(..)] } else { PIECES[random.usize(..PIECES.len())].into() };
        bytes.splice(start..end, piece);
    }
    bytes
}

#[test]
fn mangled_bytes_never_panic() {
    const SEEDS: [&str; 5] = [
        "Title\nghosts: 1 zombies: 2\n  1 ?\n0 . / 1\n2 | G \\ |\n  1 2\n\n2x2:1,1,1,aRb,1,2,3,4,5,6,7,8",
        "#const n = 2. % é\ncount(0,1,1). count(n+1,1,2). mirror(1,2,\"/\"). ghost(1).",
        "symbols: AB\n1. AB – 1 0\n12: “one” is right. It’s so.\n\nscene: x\ntext: é",
        "a: &a [1, ~, {b: !!str \"é\\n\"}]\nclues: [*a, {guess: 01}]\n? x\n: >\n  y\n---\n<<: {grid: é}",
        "phrases:\n- {id: a, kind: property, match: 'a(?:b|c) {x:subject}', same_as: empty, examples: [a]}",
    ];
    let seeds: Vec<_> = SAMPLES.iter().map(|(_, text)| *text).chain(SEEDS).collect();
    let mut random = fastrand::Rng::with_seed(5);
    let mut refused = 0;
    for round in 0..4000 {
        let bytes = mangled(seeds[round % seeds.len()], 6, &mut random);
        for name in ["-", ["a.yaml", "a.json", "a.jsonl", "a.csv", "a.lp"][random.usize(..5)]] {
            for diagnostic in read(name, &bytes).iter().flat_map(|record| &record.diagnostics) {
                assert!(!diagnostic.to_string().contains(|letter: char| letter.is_control() && letter != '\n'));
                refused += 1;
            }
        }
        let file = SourceFile { name: "a.yaml".into(), text: String::from_utf8_lossy(&bytes).into() };
        refused += usize::from(Config::read(&file).is_err());
    }
    assert!(refused > 4000);
}

#[test]
fn a_mangled_phrasebook_never_panics() {
    const BOOK: &str = "version: 1\nphrases:\n- {id: our-sits, match: 'it sits (?:in|on) {x:subject}', same_as: 'the gems are in {x}'}\n\
                        - {id: our-b, kind: property, match: 'b{2,3}', means: 'not(gems)', examples: [This box is bb]}";
    let load = |bytes: &[u8]| {
        let file = SourceFile { name: "ours.yaml".into(), text: String::from_utf8_lossy(bytes).into() };
        Engine::new(&Setup { phrasebooks: vec![file], ..Setup::default() }).map(drop)
    };
    assert_eq!(load(BOOK.as_bytes()), Ok(()));
    let mut random = fastrand::Rng::with_seed(7);
    assert!((0..60).filter(|_| load(&mangled(BOOK, 2, &mut random)).is_err()).count() > 20);
}

#[test]
fn an_alias_means_the_latest_anchor_of_its_name() {
    let set = "- {blue: &s A, white: *s, black: *s}\n- {blue: &s B, white: &t C, black: *s}\n- {blue: *t, white: &s D, black: *s}";
    check("a.yaml", set, &["A|A|A", "B|C|B", "C|D|D"]);
    // Signs in text and in comments are no anchors.
    let signs = "- blue: &s É &s\n  white: &s B # &s\n  black: &t |\n    &s *s\n- {blue: '&s', white: *s, black: *t}";
    check("a.yaml", signs, &["É &s|B|&s *s", "&s|B|&s *s"]);
    check(
        "a.yaml",
        "- &p {blue: A, white: B, black: C}\n- &p {blue: &q D, white: E, black: F}\n- *p",
        &["A|B|C", "D|E|F", "D|E|F"],
    );
    check("a.yaml", "- {blue: &s A, white: &s B, black: *0}", &["!yaml"]);
    let many: String = (0..200).map(|number| format!("- {{blue: &s A{number}, white: &t B, black: *s}}\n")).collect();
    assert_eq!(outline(&read("a.yaml", many)[199]), "A199|B|A199");
}

#[test]
fn places_are_as_written_where_an_anchor_is_reused() {
    let puzzle = only("a.yaml", "blue: &first É\nwhite: [&first B, &second \"C\\x21\", D]\nblack: *first");
    let Body::Boxes(boxes) = puzzle.body else { panic!("not boxes") };
    let places: Vec<_> = boxes.iter().flatten().map(|text| (&*text.text, text.place.line, text.place.column)).collect();
    assert_eq!(places, [("É", 1, 14), ("B", 2, 16), ("C!", 2, 28), ("D", 2, 36), ("B", 2, 16)]);

    let line = "{blue: &first A, white: &first B, black: *frist}";
    let error = read("a.yaml", line).remove(0).diagnostics.remove(0);
    assert_eq!((error.place.column, &*error.excerpt.unwrap().text), (42, line));
}

#[test]
fn a_key_overrides_a_merged_one_however_it_is_spelled() {
    for (merged, own) in [("Blue", "blue"), ("blue", "The blue box"), ("BLUE_1", "blue 1")] {
        check(
            "a.yaml",
            format!("- &a {{{merged}: A, white: B, black: C}}\n- {{<<: *a, {own}: D}}"),
            &["A|B|C", "D|B|C"],
        );
    }
    let answers = read("a.yaml", "- &a {blue: A, white: B, black: C, answer: blue}\n- {<<: *a, Solution: black}");
    assert_eq!(answers[1].clone().into_puzzle().unwrap().answer, Some(json!("black")));
    check("a.yaml", "- &a {blue: A, blue: B, white: C, black: D}\n- {<<: *a, black: E}", &["A+B|C|D", "A+B|C|E"]);
    check("a.yaml", "{<<: [{Blue: A}, {blue: B, white: C}], black: D}", &["A|C|D"]);
    check("a.yaml", "{<<: defaults, blue: A, white: B, black: C}", &["!yaml"]);
}

#[test]
fn a_spreadsheets_own_word_for_false_skips_nothing() {
    let skips = |word: &str| only("a.csv", &format!("blue;white;black;skip\nA;B;C;{word}\n")).skip;
    for word in
        ["FALSE", "0", "FALSCH", "FAUX", "FALSO", "ONWAAR", "EPÄTOSI", "FAŁSZ", "YANLIŞ", "ΨΕΥΔΗΣ", "ЛОЖЬ", "nein"]
    {
        assert!(!skips(word), "{word}");
    }
    for word in ["TRUE", "WAHR", "x", "needs a rewrite"] {
        assert!(skips(word), "{word}");
    }
}

#[test]
fn no_fact_is_lost_to_a_comment() {
    let zombies = |rest: &str| match only("a.lp", &format!("#const n=1.\ncount(0,1,1).\n{rest}")).body {
        Body::Maze(maze) => maze.totals[2],
        _ => panic!("not a maze"),
    };
    assert_eq!(zombies("%* totals *% zombie(1)."), Some(1));
    assert_eq!(zombies("%* a %* b *% zombie(2). *% zombie(1). % zombie(3)."), Some(1));
    assert_eq!(zombies("% no %* block\n`zombie(1).`"), Some(1));
    assert_eq!(zombies("```prolog\nzombie(1).\n```"), Some(1));
    for open in ["%* totals", "%*%", "%* a %* b *%"] {
        let error =
            read("a.lp", format!("#const n=1.\ncount(0,1,1).\n{open}\nzombie(1).")).remove(0).diagnostics.remove(0);
        assert_eq!((&*error.message, error.place.line, error.place.column), ("this comment is never closed", 3, 1));
    }
}

#[test]
fn a_theme_with_no_boxes_or_one_name_twice_does_not_load() {
    for boxes in [vec![], vec!["oak".to_owned(), "oak".to_owned()]] {
        let theme = Some(Theme { boxes, container: "chest".into(), prize: "key".into() });
        assert!(Engine::load(&Setup { theme, ..Setup::default() }).is_err());
    }
}
