//! Puzzles as people post them. Every line is read, set aside or refused.

mod common;

use std::sync::LazyLock;

use common::parlor;
use parlor::records::{Options, Reason, Record};
use parlor::{Body, Engine, Limits, Setup, SourceFile, Verdict};
use serde_json::json;

static ENGINE: LazyLock<Engine> = LazyLock::new(|| Engine::load(&Setup::default()).unwrap());

/// What `$B`, `$W`, `$K` and `$X` stand for. In capitals they are `^B` and so on.
const STATEMENTS: [(&str, &str); 4] = [
    ("B", "No empty box is true"),
    ("W", "The gems are in a box next to the blue box"),
    ("K", "Every box next to the white box is false"),
    ("X", "This box is white"),
];
/// What `$1` and `$2` stand for.
const CLUES: [(&str, &str); 2] =
    [("1", "One digit is right and in its place"), ("2", "Two digits are right but misplaced")];
const BOXES: &str = "Blue: $B\nWhite: $W\nBlack: $K";
const LOCK: &str = "159: $1\n901: $2";

fn spelt_out(template: &str) -> String {
    let mut text = template.replace("$BOXES", BOXES).replace("$LOCK", LOCK);
    for (name, words) in STATEMENTS.iter().chain(&CLUES) {
        text = text.replace(&format!("${name}"), words).replace(&format!("^{name}"), &words.to_uppercase());
    }
    text
}

fn records(template: &str) -> Vec<Record> {
    ENGINE.reader("post.txt", spelt_out(template).as_bytes(), &Options::default()).collect()
}

#[track_caller]
fn only(template: &str) -> Record {
    let [record] =
        records(template).try_into().unwrap_or_else(|all: Vec<_>| panic!("{} puzzles in:\n{template}", all.len()));
    record
}

/// A puzzle in short, such as `B+X|W|K` or `159 1|901 2`; or the code of its error.
fn outline(record: &Record) -> String {
    let short = |text: &str| {
        let text = text.trim_end_matches('.');
        let known = STATEMENTS.iter().chain(&CLUES).find(|(_, words)| words.eq_ignore_ascii_case(text));
        known.map_or(text, |(name, _)| name).to_owned()
    };
    let parts: Vec<_> = match &record.puzzle.body {
        _ if record.is_broken() => return format!("!{}", record.diagnostics.last().unwrap().code),
        Body::Boxes(boxes) => {
            boxes.iter().map(|texts| texts.iter().map(|text| short(&text.text)).collect::<Vec<_>>().join("+")).collect()
        }
        Body::Lock(lock) => {
            let clue = |clue: &parlor::Clue| {
                let guess = clue.guess.text.replace([' ', ',', '-'], "");
                let says = clue.says.as_ref().map_or_else(
                    || format!("{:?}", clue.placed.zip(clue.misplaced).unwrap()),
                    |says| short(&says.text),
                );
                format!("{guess} {says}").trim().to_owned()
            };
            lock.clues.iter().map(clue).collect()
        }
        Body::Maze(maze) => vec![format!("maze {:?}", maze.counts.iter().flatten().collect::<Vec<_>>())],
        _ => vec!["story".into()],
    };
    parts.join("|")
}

#[track_caller]
fn check(expected: &str, templates: &[&str]) {
    let wrong: Vec<_> = templates
        .iter()
        .map(|template| (template, records(template).iter().map(outline).collect::<Vec<_>>().join(" & ")))
        .filter(|(_, found)| found != expected)
        .collect();
    assert!(wrong.is_empty(), "these are not {expected}: {wrong:#?}");
}

#[test]
fn boxes_may_be_labelled_in_many_ways() {
    check(
        "B|W|K",
        &[
            "The blue box says \"$B.\"\nThe white box says \"$W.\"\nThe black box says \"$K.\"",
            "Blue “$B”\nWhite “$W”\nBlack “$K”",
            "Left/Blue: $B\nMiddle/White: $W\nRight/Black: $K",
            "Box 3 (black) - $K\nBox 1 (blue) - $B\nBox 2 (white) - $W",
            "Left: $B\nMiddle: $W\nRight: $K",
            "blue: $B, white: $W, black: $K",
            "Today's one. Blue: $B. White: $W. Black: $K. Thanks!",
            "ok so blue says $B, white says $W and black says $K",
            "On the blue box is written \"$B.\" On the white box is written \"$W.\" On the black box is written \"$K.\" Which is it?",
            "\"$B\" - blue\n\"$W\" - white\n\"$K\" - black",
            "🟦 $B\n⬜ $W\n⬛ $K",
            "## Blue\n\n*$B.*\n\n## White\n\n_$W._\n\n## Black\n\n**$K.**",
            "# Blue\n$B\n# White\n$W\n# Black\n$K",
            "Box: Blue\nText: $B\n\nBox: White\nText: $W\n\nBox: Black\nText: $K",
            "Blue: >!$B!<\nWhite: ||$W||\nBlack: [spoiler]$K[/spoiler]",
            "<ul><li><b>Blue:</b> $B</li><li><b>White:</b> $W</li><li><b>Black:</b>&nbsp;$K</li></ul>",
            "> Blue: $B\n>\n> White: $W\n>\n> Black: $K",
            "[1/2/26, 9:15] Sam: Blue: $B\n[1/2/26, 9:16] Sam: White: $W\n[1/2/26, 9:16] Sam: Black: $K",
            "Blue: $B\n---\nWhite: $W\n---\nBlack: $K",
            "| Box | Statement | True? |\n|---|---|---|\n| Blue | $B | yes |\n| White | $W | no |\n| Black | $K | ? |",
            "Help!\n\n| Blue | White | Black |\n|---|---|---|\n| $B | $W | $K |\n\nThanks",
            "$B\n$W\n$K",
            "Hi all\n\n1. $B\n2. $W\n3. $K\n\nAny ideas?",
            "$B. $W. $K.",
            "Blue: No emp\u{ad}ty box is true\nWhite: ~~This box is empty~~ $W\nBlack: $K #help",
        ],
    );
}

#[test]
fn a_box_may_have_several_statements_or_none() {
    check(
        "B+X|W|K",
        &[
            "Blue:\nTop: $B\nBottom: $X\nWhite: $W\nBlack: $K",
            "Blue:\nBottom: $X\nTop: $B\nWhite: $W\nBlack: $K",
            "Blue:\n#1 $B\n#2 $X\nWhite: $W\nBlack: $K",
            "Blue: $B\nAlso: $X\nWhite: $W\nBlack: $K",
            "Blue: (a) $B (b) $X\nWhite: $W\nBlack: $K",
            "Blue: \"$B\" and \"$X\"\nWhite: $W\nBlack: $K",
            "Blue: $B / $X\nWhite: $W\nBlack: $K",
            "$BOXES\n\nBlue (2nd): $X",
            "Blue box:\n\n$B.\n\n$X.\n\nWhite box:\n\n$W.\n\nBlack box:\n\n$K.\n\nWhat now?",
            "Blue says \"$B.\" It also says \"$X.\"\nWhite says \"$W.\"\nBlack says \"$K.\"",
            "Box | Text\n-|-\nBlue | $B<br>$X\nWhite | $W\nBlack | $K",
            "| | Blue | White | Black |\n|-|-|-|-|\n| Top | $B | $W | $K |\n| Bottom | $X | | |",
            "$B\n$X\n\n$W\n\n$K",
        ],
    );
    check("B||K", &["Blue: $B\nWhite: (no text)\nBlack: $K", "Blue says \"$B\", white is blank and black says \"$K\""]);
}

#[test]
fn wrapped_lines_are_one_statement() {
    check(
        "B|W|K",
        &[
            "Blue: $B\nWhite: The gems are in a box\nnext to the blue box\nBlack: $K",
            "BLUE\nNO EMPTY BOX\nIS TRUE\n\nWHITE\nTHE GEMS ARE IN A\nBOX NEXT TO THE\nBLUE BOX\n\nBLACK\nEVERY BOX NEXT TO\nTHE WHITE BOX\nIS FALSE",
            "Blue says \"No empty box\nis true.\" White says \"$W.\" Black says \"Every box next to\nthe white box is false.\"",
            "+--+--+--+\n| Blue | White | Black |\n+--+--+--+\n| No empty box | $W | Every box next to the |\n| is true | | white box is false |\n+--+--+--+",
        ],
    );
    // Each line could be read alone.
    let expected = "The gems are in a box that is false|W|K";
    check(expected, &["Blue: The gems are in a box\nthat is false.\nWhite: $W\nBlack: $K"]);
    let sheet = spelt_out("blue,white,black\n\"The gems are in a box\nthat is false\",$W,$K");
    assert_eq!(outline(&ENGINE.reader("a.csv", sheet.as_bytes(), &Options::default()).next().unwrap()), expected);
}

#[test]
fn a_statement_may_look_like_a_label() {
    check("B|The blue box says \"empty\"|K", &["Blue: $B\nWhite:\nThe blue box says \"empty\"\nBlack: $K"]);
    check("B|W|K", &["The blue box says something odd.\n\n$BOXES", "# blue: $X\n$BOXES", "old blue: $X\n$BOXES"]);
}

#[test]
fn locks_may_be_laid_out_in_many_ways() {
    check(
        "159 1|901 2",
        &[
            "Can you crack this 3-digit code?\n$LOCK\nWhat is the code?",
            "Clue 1. Code 1 5 9: $1\nClue 2. Code 9 0 1: $2",
            "Hint 1 : (1,5,9) $1\nHint 2 : (9,0,1) $2",
            "#1 1 5 9 - $1\n#2 9 0 1 - $2",
            "[1][5][9] $1\n[9][0][1] $2",
            "1️⃣5️⃣9️⃣ ➡️ $1\n9️⃣0️⃣1️⃣ ➡️ $2",
            "159\n$1\n\n901\n$2",
            "Guess: 159\nResult: $1\nGuess: 901\nResult: $2",
            "$1: 159\n$2: 901",
            "1 5 9\nOne digit is right and\nin its place\n9 0 1\n$2",
            "| # | Code | Clue |\n|-|-|-|\n| 1 | 159 | $1 |\n| 2 | 901 | $2 |",
            "try this: 159 $1; 901 $2. Good luck!",
            "She tries 159 and is told that $1. Then she tries 901, where $2.",
            "$LOCK\n(a) 079 (b) 190 (c) 519\n12 likes",
            "$LOCK\n\nMy reasoning:\n159 rules out a lot.\nAnswer: no idea",
        ],
    );
    check("159 (1, 0)|901 (0, 2)", &["159 1A0B\n901 0A2B", "Guess | Cows | Bulls\n159 | 0 | 1\n901 | 2 | 0"]);
}

#[test]
fn a_side_condition_may_stand_anywhere() {
    check(
        "159 1|901 2|no digit repeats",
        &[
            "$LOCK\nHint: no digit repeats",
            "$LOCK\n#3 no digit repeats",
            "$LOCK\n\nNote: no digit repeats",
            "$LOCK. no digit repeats",
            "$LOCK\n\nEdit: forgot to say, no digit repeats btw",
            "$LOCK\n\nAll he told us is that no digit repeats",
        ],
    );
    check("no digit repeats|159 1|901 2", &["no digit repeats\n$LOCK", "Find the code (no digit repeats)\n\n$LOCK"]);
    check("159 1|901 2", &["$LOCK\nnotes: no digit repeats", "$LOCK\n# no digit repeats"]);
}

#[test]
fn a_game_id_may_be_in_a_link_or_a_saved_game() {
    check(
        "maze [1, 2, 3, 4, 5, 6, 7, 8]",
        &[
            "https://example.org/undead.html#2x2:1,1,1,aRb,1,2,3,4,5,6,7,8",
            "Stuck on [this](https://example.org/undead.html#2x2:1%2C1%2C1%2CaRb%2C1%2C2%2C3%2C4%2C5%2C6%2C7%2C8), help",
            "SAVEFILE:5:Saved\nGAME    :6:Undead\nCPARAMS :5:2x2de\nDESC    :25:1,1,1,aRb,1,2,3,4,5,6,7,8\nNSTATES :1:1",
        ],
    );
    // The game gives each count two characters.
    check("maze [9, 12, 3, 4, 11, 10, 7, 8]", &["G: 1 V: 1 Z: 1\n\n   912  \n 8 . / 3\n 7 . . 4\n  1011  "]);
}

#[test]
fn a_text_may_hold_puzzles_of_several_families() {
    let story = "scene: knights\nAnn says, \"Bo is a knave.\"";
    check(
        "story & B|W|K & 159 1|901 2",
        &[&format!("{story}\n---\n$BOXES\n\n$LOCK"), &format!("{story}\n\n$BOXES\n---\n$LOCK")],
    );
    check("B|W|K & !no-puzzle & B|W|K", &["$BOXES\n---\nbleu: $B\nwhte: $W\nblck: $K\n---\n$BOXES"]);
    check("B|W|K", &["$BOXES\n\nMy guess:\nBlue: $X", "$BOXES\n\nBlue: true\nWhite: false\nBlack: false"]);
}

#[test]
fn what_may_be_a_part_of_the_puzzle_is_never_dropped() {
    check(
        "!unlabelled",
        &[
            "$BOXES\n\n$X.",
            "Exactly one box is true.\n$BOXES",
            "$BOXES\nnotes: none\nAlso: $X",
            "$BOXES\n\nThis box is bereft of jewels",
            "$B\nBlue\n$W\nWhite\n$K\nBlack",
            "$LOCK\n\nOne of the clues is false.",
            "$LOCK\nWhat is the sum of the digits?",
            "Crack the 4-digit code\n$LOCK",
        ],
    );
    check("!unreadable", &["$BOXES\n\nEdit: white actually says \"$X\"", "$LOCK\n\nSorry, typo: the first one is 158"]);
    check("!record", &["$BOXES\nanswer: blakc", "$BOXES\nblue (spare): $X"]);
    check("B|W|K+Bananas are yellow", &["$BOXES\nBananas are yellow"]);
}

#[test]
fn another_order_or_a_correction_is_refused() {
    check("!layout", &["3. $K\n2. $W\n1. $B", "Black, white, blue:\n$K\n$W\n$B"]);
    check(
        "!layout",
        &[
            "From left to right:\nWhite: $W\nBlue: $B\nBlack: $K",
            "$BOXES\n\nPS: in my game the white box is on the left",
        ],
    );
    check(
        "B|W|K",
        &["From left to right:\n$BOXES", "1. $B\n2. $W\n3. $K", "$BOXES\n\nPS: in my game the blue box is on the left"],
    );
    check("!unreadable", &["Right to left:\n$K\n$W\n$B", "$BOXES\n\nEDIT: I got the first and last mixed up"]);
    check("!unlabelled", &["$LOCK\nOne hint is a red herring"]);
}

#[test]
fn the_writers_own_words_are_no_statement_and_no_clue() {
    check(
        "!unlabelled",
        &["Blue: \"$B\"\nWhite: \"$W\"\nBlack: \"$K\"\n$X", "> Blue: $B\n> White: $W\n> Black: $K\n$X"],
    );
    check("?|W|K", &["Blue: ?\nWhite: $W\nBlack: $K", "Blue:\n?\nWhite: $W\nBlack: $K"]);
    check(
        "159 1|901 2",
        &[
            "$LOCK\nRuled out:\nThe first digit is 0\nThe last digit is 4",
            "$LOCK\n\nMaybe:\n\nThe first digit is 0",
            "$LOCK\nHmm. It's odd.",
        ],
    );
    check(
        "159 1|901 2|The first digit is 0",
        &["$LOCK\nThings we know:\nThe first digit is 0", "Here it is:\n$LOCK\nThe first digit is 0"],
    );
    check("159 1|901 2|no twins", &["$LOCK\nHint: no twins"]);
}

#[test]
fn headings_say_what_bare_counts_are() {
    check("159 (1, 0)|901 (0, 2)", &["Guess Cows Bulls\n159 0 1\n901 2 0", "Guess Bulls Cows\n159 1 0\n901 0 2"]);
    check(
        "!layout",
        &["Each line has cows and then bulls.\n159 0 1\n901 2 0", "Guess Correct Placed\n159 1 1\n901 2 0"],
    );
}

#[test]
fn text_that_can_be_laid_out_in_two_ways_is_refused_with_both() {
    let posts = [
        "$B\n$X\n$W\n$K\n$K\n$X",
        "$B\n$W\n$K\n\n$X\n$W\n$K\n\n$B\n$X\n$K",
        "BLUE: THE GEMS ARE IN A BOX\nTHAT IS FALSE\nWHITE: ^W\nBLACK: ^K",
        "blue: this box is empty; this box is true\nwhite: this box is empty; this box is false\nblack: $K",
        "Left (white): $W\nMiddle (blue): $B\nRight (black): $K",
        "Guess 1 6 8 2 $1\nGuess 2 6 1 4 $1\nGuess 3 2 0 6 $2",
        "Guess | Correct | Placed\n159 | 2 | 1\n901 | 1 | 0",
    ];
    check("!layout", &posts);
    insta::assert_snapshot!(posts.map(|post| format!("{}\n\n", only(post).diagnostics[0])).concat());
}

#[test]
fn a_doubtful_sentence_lets_only_a_single_answer_stand() {
    let verdict = |post: &str| ENGINE.solve_record(&only(post), &Limits::default()).verdict();
    let doubtful = "The digits make a prime when turned upside down.";
    assert_eq!(verdict(&format!("{doubtful}\n123: 3 0")), Verdict::Unique);
    assert_eq!(verdict(&format!("{doubtful}\n$LOCK")), Verdict::Unreadable);
    assert_eq!(verdict("$LOCK\nWhich odd number opens it?"), Verdict::Unreadable);
    assert_eq!(verdict(&format!("123: 3 0\nHint: {doubtful}")), Verdict::Unreadable);
    assert_eq!(verdict("Good morning!\n$LOCK\nRead carefully."), Verdict::Ambiguous);
}

#[test]
fn solve_shows_what_was_assumed_and_set_aside() {
    let post = spelt_out("author: me\nHello!\n\n$B\n$W\n$K\n\n# mine\nI think it is white. Where are the gems?");
    insta::assert_snapshot!(
        [parlor(&["solve"], &post), parlor(&["solve", "examples/post.txt"], "")].map(|run| run.transcript()).concat()
    );
    let result = parlor(&["solve", "--format", "json"], &post).json();
    assert_eq!(result["question"], json!({"text": "Where are the gems?", "reply": "blue"}));
    assert_eq!(result["understood"][0]["stated"], false);
    assert_eq!(
        result["set_aside"][0],
        json!({"text": "author: me", "line": 1, "column": 1, "reason": "key", "label": "author"})
    );
    assert_eq!(
        result["set_aside"][3],
        json!({"text": "I think it is white.", "line": 9, "column": 1, "reason": "working"})
    );
}

#[test]
fn places_are_as_written_under_markup() {
    let Body::Boxes(boxes) = only("**Blue:** $B\n<b>White</b>: ||$W||\nBlack: $K").puzzle.body else { panic!() };
    let places: Vec<_> = boxes.iter().flatten().map(|text| (text.place.line, text.place.column)).collect();
    assert_eq!(places, [(1, 11), (2, 17), (3, 8)]);
}

#[test]
fn an_engine_lends_the_reader_its_own_phrases() {
    let text = "- {id: bereft, kind: property, match: bereft of jewels, same_as: empty}".into();
    let engine =
        Engine::load(&Setup { phrasebooks: vec![SourceFile { name: "ours.yaml".into(), text }], ..Setup::default() })
            .unwrap();
    let post = spelt_out("BLUE: THIS BOX IS BEREFT\nOF JEWELS\nWHITE: ^W\nBLACK: ^K");
    let record = engine.reader("post.txt", post.as_bytes(), &Options::default()).next().unwrap();
    assert_eq!(outline(&record), "THIS BOX IS BEREFT OF JEWELS|W|K");
}

/// One statement or clue, under any label and on any line, must make a difference that the user can see.
#[test]
fn an_inserted_line_is_read_refused_or_listed() {
    let boxes = [
        BOXES,
        "Help!\n\n### Blue\n$B.\n\n### White\n$W.\n\n### Black\n$K.\n\nMy guess:\nwhite\nanswer: no idea",
        "id: 7\nThe blue box says \"$B\"\nThe white box says \"$W\"\nThe black box says \"$K\"\nanswer: blue",
        "| Box | Text |\n|-|-|\n| Blue | $B |\n| White | $W |\n| Black | $K |",
        "$B\n$W\n$K",
    ];
    let locks =
        [LOCK, "Crack it!\n\n159\n$1\n\n901\n$2\n\nWhat is the code?", "repeats: no\n1. 159 - $1\n2. 901 - $2\nThanks"];
    let labels = [
        "",
        "",
        "- ",
        "> ",
        "# ",
        "#2 ",
        "## ",
        "// ",
        "3. ",
        "(b) ",
        "Also: ",
        "Top: ",
        "A: ",
        "Hint: ",
        "hint: ",
        "Hint 3: ",
        "Clue: ",
        "Note: ",
        "notes: ",
        "Edit: ",
        "PS ",
        "Rule: ",
        "Blue: ",
        "Blue (2nd): ",
        "blue extra: ",
        "Green: ",
        "Box 4: ",
        "Statement 3: ",
        "old wording: ",
        "text: ",
        "code: ",
        "says: ",
        "symbols: ",
        "grid: ",
        "Answer: ",
        "My guess: ",
        "One more thing: ",
        "And it says ",
        "I think ",
        "Sam: ",
        "10:32 ",
        "| ",
        "🔥 ",
        "Puzzle: ",
    ];
    let mut random = fastrand::Rng::with_seed(16);
    let (mut read, mut refused, mut listed) = (0, 0, 0);
    for _ in 0..1200 {
        let (post, inserted) = if random.bool() {
            (boxes[random.usize(..boxes.len())], "The rightmost box is empty")
        } else {
            (
                locks[random.usize(..locks.len())],
                ["The digits add up to 16", "458: Nothing is right"][random.usize(..2)],
            )
        };
        let made_up: String = (0..random.usize(1..9)).map(|_| random.alphabetic()).chain(": ".chars()).collect();
        let label = if random.u8(..5) == 0 { &made_up } else { labels[random.usize(..labels.len())] };
        let line =
            format!("{}{label}{inserted}{}", ["", "", "\n"][random.usize(..3)], ["", ".", ".\n"][random.usize(..3)]);
        let mut lines: Vec<_> = post.lines().collect();
        lines.insert(random.usize(..=lines.len()), &line);
        let changed = records(&lines.join("\n"));

        let words = inserted.rsplit(": ").next().unwrap();
        let asides = || changed.iter().flat_map(|record| &record.account.set_aside);
        if changed.iter().any(|record| outline(record).contains(words)) {
            read += 1;
        } else if asides().any(|aside| aside.text.text.contains(words)) {
            listed += 1;
        } else {
            let is_refused = |record| ENGINE.solve_record(record, &Limits::default()).verdict() == Verdict::Unreadable;
            assert!(changed.iter().any(is_refused), "the line was lost:\n{}", lines.join("\n"));
            refused += 1;
        }
        let is_unlabelled = label.is_empty() && !post.contains("My guess");
        let is_dropped = asides()
            .any(|aside| aside.text.text.contains(words) && matches!(aside.reason, Reason::Chatter | Reason::Key));
        assert!(!(is_unlabelled && is_dropped), "a readable line was set aside:\n{}", lines.join("\n"));
    }
    assert!(read > 100 && refused > 100 && listed > 100, "{read} read, {refused} refused, {listed} listed");
}

#[test]
fn mangled_posts_never_panic() {
    const PIECES: [&str; 24] = [
        "\n", "\n\n", "\"", "“", ":", "|", "é", "🟦", "\u{20e3}", "*", "#", "(", ")", " - ", "1", "682", " ", "\t",
        "<br>", ".", "Blue", " says ", "---\n", "ﬁ",
    ];
    let posts = [
        BOXES,
        LOCK,
        "Blue says \"$B.\" Also \"$X\" White: (a) $W",
        "| Blue | $B |\n| White | $W |",
        "Clue 1. (1,5,9)\n$1\n$2: 901",
        "$B. $W. $K",
    ];
    let mut random = fastrand::Rng::with_seed(4);
    let mut broken = 0;
    for _ in 0..3000 {
        let mut text = spelt_out(posts[random.usize(..posts.len())]);
        for _ in 0..random.usize(1..8) {
            let start = text.floor_char_boundary(random.usize(..=text.len()));
            let end = text.ceil_char_boundary(start + random.usize(..3) * random.usize(..12));
            text.replace_range(start..end, PIECES[random.usize(..PIECES.len())]);
        }
        broken += ENGINE.reader("post.txt", text.as_bytes(), &Options::default()).filter(Record::is_broken).count();
    }
    assert!(broken > 300);
}

#[test]
fn boxes_under_headings_are_no_story_though_a_scene_is_chosen() {
    let text = "Blue box\nYou are in the parlor\nWhite box\nThis box is empty\nBlack box\nThe blue box is true\n";
    let solved = parlor(&["solve", "--scene", "knights", "--format", "json", "-"], text).json();
    assert_eq!((&solved["family"], &solved["answer"]), (&"parlor".into(), &"white".into()));
}
