//! Codes to crack, against an oracle that crosses pegs off one by one.

mod common;

use common::{parlor, shared_data};
use fastrand::Rng;
use parlor::{Body, Clue, Engine, Limits, Lock, Outcome, Place, Puzzle, Setup, Text, Verdict};
use serde_json::json;

/// How many symbols of a guess are placed, and how many misplaced.
fn pegs(code: &str, guess: &str) -> (u32, u32) {
    let (mut spare, guessed): (Vec<_>, Vec<_>) = code.chars().zip(guess.chars()).filter(|(a, b)| a != b).unzip();
    let placed = (code.len() - guessed.len()) as u32;
    let mut misplaced = 0;
    for symbol in guessed {
        if let Some(at) = spare.iter().position(|&other| other == symbol) {
            spare.remove(at);
            misplaced += 1;
        }
    }
    (placed, misplaced)
}

fn random_row(random: &mut Rng, places: usize, symbols: u8) -> String {
    (0..places).map(|_| char::from(b'0' + random.u8(..symbols))).collect()
}

fn every_row(places: usize, symbols: u8) -> Vec<String> {
    let longer = |row: String| (0..symbols).map(move |symbol| format!("{row}{symbol}"));
    (0..places).fold(vec![String::new()], |rows, _| rows.into_iter().flat_map(longer).collect())
}

fn scored(code: &str, guess: &str) -> Clue {
    let (placed, misplaced) = pegs(code, guess);
    Clue { guess: Text::new(guess), placed: Some(placed), misplaced: Some(misplaced), says: None }
}

fn fits(code: &str, guess: &str, clue: &Clue) -> bool {
    let (placed, misplaced) = pegs(code, guess);
    clue.placed.is_none_or(|given| given == placed) && clue.misplaced.is_none_or(|given| given == misplaced)
}

fn lock(symbols: u8, clues: Vec<Clue>) -> Lock {
    let symbols = vec![Text::new(format!("0-{}", symbols - 1))];
    Lock { place: Place::default(), symbols, repeats: true, code: None, clues }
}

fn solve(engine: &Engine, lock: &Lock) -> Outcome {
    engine.solve(&Puzzle::new(Body::Lock(lock.clone())), &Limits::default())
}

fn engine() -> Engine {
    Engine::new(&Setup::default()).unwrap()
}

#[test]
fn random_codes_have_the_answers_of_brute_force() {
    let engine = engine();
    for seed in 0..150 {
        let mut random = Rng::with_seed(seed);
        let (places, symbols) = (random.usize(1..5), random.u8(4..6));
        let code = random_row(&mut random, places, symbols);
        let clues = (0..random.usize(1..5)).map(|_| scored(&code, &random_row(&mut random, places, symbols))).collect();
        let mut lock = Lock { repeats: seed % 3 > 0, ..lock(symbols, clues) };
        match seed % 4 {
            0 => lock.clues[0].placed = None,
            1 => lock.clues[0].misplaced = None,
            _ => {}
        }

        let mut expected = every_row(places, symbols);
        expected.retain(|code| lock.repeats || code.chars().all(|symbol| code.matches(symbol).count() == 1));
        expected.retain(|code| lock.clues.iter().all(|clue| fits(code, &clue.guess.text, clue)));
        assert_eq!(solve(&engine, &lock).candidates(), expected, "seed {seed}");
    }
}

#[test]
fn a_given_code_fills_in_counts_and_guesses() {
    let engine = engine();
    for seed in 0..60 {
        let mut random = Rng::with_seed(seed);
        let [code, open, unscored] = [(); 3].map(|()| random_row(&mut random, 4, 4));
        let clues = vec![
            Clue { guess: Text::new(format!("??{}", &open[2..])), ..scored(&code, &open) },
            Clue { placed: None, misplaced: None, ..scored(&code, &unscored) },
        ];
        let mut expected = every_row(4, 4);
        expected.retain(|guess| guess[2..] == open[2..] && fits(&code, guess, &clues[0]));

        let outcome = solve(&engine, &Lock { code: Some(Text::new(&code)), ..lock(4, clues) });
        assert_eq!(outcome.candidates(), expected, "seed {seed}");
        let (placed, misplaced) = pegs(&code, &unscored);
        let derived = json!({"guess": unscored, "placed": placed, "misplaced": misplaced});
        assert!(outcome.worlds().iter().all(|world| world["clues"][1] == derived), "seed {seed}");
    }
}

#[test]
fn a_code_of_ten_places_gets_a_verdict() {
    let mut random = Rng::with_seed(10);
    let code = random_row(&mut random, 10, 10);
    let lock = lock(10, (0..12).map(|_| scored(&code, &random_row(&mut random, 10, 10))).collect());
    let outcome = solve(&engine(), &lock);
    assert!(outcome.is_complete() && outcome.candidates().contains(&json!(code)));
    for answer in outcome.candidates() {
        assert!(lock.clues.iter().all(|clue| fits(answer.as_str().unwrap(), &clue.guess.text, clue)));
    }
}

#[test]
fn candidates_stop_at_a_thousand() {
    let outcome = solve(&engine(), &lock(10, vec![scored("1111", "0000")]));
    let summary = (outcome.verdict(), outcome.candidates().len(), outcome.world_count(), outcome.is_complete());
    assert_eq!(summary, (Verdict::Ambiguous, 1000, 9 * 9 * 9 * 9, false));
}

#[test]
fn symbols_may_be_written_in_many_ways() {
    let ways = [
        ("A-F", "b-a-d", "BAD"),
        ("xyz", "Z X Y", "zxy"),
        ("1-12", "10, 2, 12", "10 2 12"),
        ("red, green, blue", "RGB", "red green blue"),
        ("[light blue, blue, red]", "blue Light Blue red", "blue light blue red"),
        ("🔴🟢🔵", "🔵🔵🔴", "🔵🔵🔴"),
        ("0-9, A-F", "0F0", "0F0"),
    ];
    for (symbols, guess, answer) in ways {
        let puzzle = format!("symbols: {symbols}\nclues:\n  - {{guess: '{guess}', placed: 3, misplaced: 0}}\n");
        assert_eq!(parlor(&["solve", "--format", "json"], puzzle).json()["answer"], answer);
    }
}

#[test]
fn a_symbol_that_looks_like_a_blank_is_printed_as_it_was_written() {
    let puzzle = "symbols: ['{symbols}', '{nth}']\nclues:\n  - {guess: '{symbols} {nth}', placed: 0, misplaced: 2}\n";
    let run = parlor(&["explain"], puzzle);
    assert!(run.transcript().contains("code is {nth} {symbols}"), "{}", run.transcript());
}

#[test]
fn parts_that_do_not_fit_together_are_refused() {
    let puzzles = [
        "123: 1 0\n4567: 0 1\n",
        "123: 2 2\n",
        "123: ?\n",
        "123: 1 0\n12A: 1 0\n",
        "12345678901234567: 1 0\n",
        "symbols: red, green\nred gren: 1 0\n",
        "symbols: 6\n123: 1 0\n",
        "symbols: AB\nrepeats: no\nABA: 1 0\n",
    ];
    insta::assert_snapshot!(puzzles.map(|puzzle| parlor(&["solve"], puzzle).transcript()).concat());
}

#[test]
fn solve_shows_codes_in_every_direction() {
    let runs = [
        parlor(&["solve", "examples/mastermind.yaml"], ""),
        parlor(&["solve"], "code: 071\n170: ?\n0?7: 1 2\n"),
        parlor(&["solve", "--max-worlds", "2"], "symbols: ABC\nAB: 1 0\n"),
        parlor(&["solve"], "answer: 21\n12: 2 0\n"),
        parlor(&["solve"], r#"{"clues": [{"guess": "12", "placed": 2}, {"guess": "13", "misplaced": 1}]}"#),
    ];
    insta::assert_snapshot!(runs.map(|run| run.transcript()).concat());
}

/// Whether a code earns what a heading of `wordings.txt` says, such as "1 placed, 0 misplaced" or "2 correct".
fn earns(code: &str, heading: &str) -> bool {
    let (placed, misplaced) = pegs(code, "1234");
    let earned =
        [format!("{placed} placed"), format!("{misplaced} misplaced"), format!("{} correct", placed + misplaced)];
    heading.split(", ").all(|count| earned.iter().any(|earned| earned == count))
}

#[test]
fn clues_in_english_give_their_counts() {
    let (engine, mut faults) = (engine(), Vec::new());
    for section in include_str!("codes/wordings.txt").split("= ").skip(1) {
        let (heading, wordings) = section.split_once('\n').unwrap();
        let mut expected = every_row(4, 6);
        expected.retain(|code| earns(code, heading));
        for says in wordings.lines().filter(|line| !line.is_empty()) {
            let clue = Clue { guess: Text::new("1234"), placed: None, misplaced: None, says: Some(Text::new(says)) };
            let outcome = solve(&engine, &lock(6, vec![clue]));
            let is_refused = outcome.verdict() == Verdict::Unreadable;
            if is_refused != (heading == "refused") || outcome.candidates() != expected {
                faults.push(format!("{says}: {}", if is_refused { "refused" } else { "misread" }));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_phrasebook_adds_wording() {
    let text = "for: code\nphrases:\n  - {id: spot-on, kind: quality, match: spot on, same_as: well placed}\n".into();
    let setup = Setup { phrasebooks: vec![parlor::SourceFile { name: "mine.yaml".into(), text }], ..Setup::default() };
    let clue =
        Clue { guess: Text::new("01"), placed: None, misplaced: None, says: Some(Text::new("Both are spot on")) };
    assert_eq!(solve(&Engine::new(&setup).unwrap(), &lock(4, vec![clue])).answer(), Some(json!("01")));
}

#[test]
fn solve_shows_how_each_clue_was_read() {
    insta::assert_snapshot!(parlor(&["solve", "examples/lock.txt"], "").transcript());
}

#[test]
fn an_unclear_clue_is_refused() {
    let clues =
        ["1234: 2 correct, 1 misplaced", "1234: One digit is splendid", "1234: One is right but two are in place"];
    insta::assert_snapshot!(clues.map(|clue| parlor(&["solve"], clue).transcript()).concat());
}

#[test]
fn published_codes_have_their_answers() {
    let Some(path) = shared_data("codes.jsonl") else { return };
    let run = parlor(&["validate", path.to_str().unwrap(), "--format", "jsonl"], "");
    assert_eq!((run.status, run.json_lines().len()), (0, 14));
}

fn said(guess: &str, says: &str) -> Clue {
    Clue { guess: Text::new(guess), placed: None, misplaced: None, says: Some(Text::new(says)) }
}

/// A clue's words, and whether they are true of a code.
type Worded = (String, Box<dyn Fn(&str) -> bool>);

/// A clue that names a symbol, gives a bound or has an exception. The guess has three or four places.
fn random_worded_clue(random: &mut Rng, guess: &str) -> Worded {
    let (guess, places) = (guess.to_owned(), guess.len() as u32);
    let place = random.usize(..guess.len());
    let symbol = guess.as_bytes()[place] as char;
    let is_single = guess.matches(symbol).count() == 1;
    let by_place = format!("The {} digit", ["first", "second", "third", "fourth"][place]);
    let name = if is_single && random.bool() { format!("The {symbol}") } else { by_place };
    let is_placed = move |code: &str| code.as_bytes()[place] as char == symbol;
    let count = random.u32(1..places);
    let number = ["one", "two", "three"][count as usize - 1];
    let counted = |test: fn(u32, u32, u32, u32) -> bool| -> Box<dyn Fn(&str) -> bool> {
        let guess = guess.clone();
        Box::new(move |code| {
            let (placed, misplaced) = pegs(code, &guess);
            test(placed, misplaced, count, places)
        })
    };
    match random.u8(..12) {
        0 if is_single => {
            (format!("{name} is misplaced"), Box::new(move |code| code.contains(symbol) && !is_placed(code)))
        }
        0 | 1 => (format!("{name} is well placed"), Box::new(is_placed)),
        2 => (format!("The {symbol} is in the code"), Box::new(move |code| code.contains(symbol))),
        3 => (format!("The {symbol} is not in the code"), Box::new(move |code| !code.contains(symbol))),
        4 => {
            let one_is_placed = counted(|placed, _, _, _| placed == 1);
            (format!("Only {name} is well placed"), Box::new(move |code| is_placed(code) && one_is_placed(code)))
        }
        5 => (format!("At least {number} are correct"), counted(|placed, moved, count, _| placed + moved >= count)),
        6 => (format!("At most {number} are well placed"), counted(|placed, _, count, _| placed <= count)),
        7 => (format!("More than {number} are misplaced"), counted(|_, moved, count, _| moved > count)),
        8 => (
            format!("Fewer than {number} are wrong"),
            counted(|placed, moved, count, places| places - placed - moved < count),
        ),
        9 => (format!("All are wrong except {number}"), counted(|placed, moved, count, _| placed + moved == count)),
        10 => (format!("{number} are in place, the rest are not"), counted(|placed, _, count, _| placed == count)),
        _ => (
            "All are correct but out of order".into(),
            counted(|placed, moved, _, places| placed + moved == places && placed < places),
        ),
    }
}

#[test]
fn names_bounds_and_exceptions_have_the_answers_of_brute_force() {
    let (engine, mut with_answers) = (engine(), 0);
    for seed in 0..300 {
        let mut random = Rng::with_seed(seed);
        let (places, repeats) = (random.usize(3..5), seed % 4 > 0);
        let mut expected = every_row(places, 5);
        expected.retain(|code| repeats || code.chars().all(|symbol| code.matches(symbol).count() == 1));
        let mut clues = Vec::new();
        for _ in 0..random.usize(1..4) {
            let guess = random_row(&mut random, places, 5);
            let (says, is_true) = random_worded_clue(&mut random, &guess);
            expected.retain(|code| is_true(code));
            clues.push(said(&guess, &says));
        }
        let lock = Lock { repeats, ..lock(5, clues) };
        let outcome = solve(&engine, &lock);
        assert_ne!(outcome.verdict(), Verdict::Unreadable, "seed {seed}: {:?}", lock.clues);
        assert_eq!(outcome.candidates(), expected, "seed {seed}: {:?}", lock.clues);
        with_answers += usize::from(!expected.is_empty());
    }
    assert!(with_answers > 150, "{with_answers}");
}

#[test]
fn a_clue_of_two_senses_is_read_only_where_both_leave_the_same_codes() {
    type Sense = fn(&str) -> bool;
    let (engine, mut answered, mut refused) = (engine(), 0, 0);
    for seed in 0..150 {
        let mut random = Rng::with_seed(seed);
        let code = random_row(&mut random, 3, 4);
        let mut clues: Vec<_> = (0..3).map(|_| scored(&code, &random_row(&mut random, 3, 4))).collect();
        let mut left = every_row(3, 4);
        left.retain(|code| clues.iter().all(|clue| fits(code, &clue.guess.text, clue)));
        let (says, senses): (_, [Sense; 2]) = match seed % 3 {
            0 => ("The first digit is correct", [|code| code.contains('1'), |code| code.starts_with('1')]),
            1 => ("1 is well placed", [|code| pegs(code, "123") == (1, 0), |code| code.starts_with('1')]),
            _ => ("All are in the wrong place", [|code| pegs(code, "123").0 == 0, |code| pegs(code, "123").1 == 3]),
        };
        let [one, other] = senses.map(|sense| left.iter().filter(|code| sense(code)).cloned().collect::<Vec<_>>());
        clues.push(said("123", says));

        let outcome = solve(&engine, &lock(4, clues));
        assert_eq!(outcome.verdict() == Verdict::Unreadable, one != other, "seed {seed}");
        if one == other {
            assert_eq!(outcome.candidates(), one, "seed {seed}");
            answered += usize::from(!one.is_empty());
        } else {
            refused += 1;
        }
    }
    assert!(answered > 5 && refused > 5, "{answered} answered, {refused} refused");
}

/// A puzzle is solved when a clue's senses agree, so a list that lacked the sense meant could give a wrong answer.
#[test]
fn a_doubtful_clue_lists_every_sense_or_none() {
    let senses = |says: &str| {
        let stderr = parlor(&["solve"], format!("123: {says}")).stderr;
        assert!(stderr.starts_with("error"), "{says}");
        let notes = stderr.lines().filter_map(|line| line.split_once("it may mean: ").or(line.split_once(" or: ")));
        notes.map(|(_, sense)| sense.to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(
        senses("The first is correct and the last is wrong"),
        [
            "the code contains 1, the code has no 3",
            "the first digit is 1, the code has no 3",
            "the first digit is 1, the third digit is not 3"
        ]
    );
    for says in [
        "Neither the 1 nor the 2 is in the right place, but they are in the code",
        "Two are right and one is wrong, but they are not in the right places",
        "1 is well placed and two are misplaced",
    ] {
        assert_eq!(senses(says), [""; 0], "{says}");
    }
}

#[test]
fn a_named_place_fills_in_a_guess() {
    let clues = vec![said("?0?", "The first digit is well placed"), said("20?", "Only the last digit is well placed")];
    let outcome = solve(&engine(), &Lock { code: Some(Text::new("112")), ..lock(3, clues) });
    assert_eq!(outcome.candidates(), ["100, 202", "101, 202", "102, 202"]);
}

#[test]
fn words_are_checked_against_the_counts_beside_them() {
    let verdict = |placed| {
        let clue = Clue { placed: Some(placed), misplaced: Some(0), ..said("01", "At least one is well placed") };
        solve(&engine(), &lock(2, vec![clue])).verdict()
    };
    assert_eq!([0, 2].map(verdict), [Verdict::Unreadable, Verdict::Unique]);
}

const NAMED: &str = "symbols: 1-5\n123: The second digit is in the right place\n345: 4 is correct but misplaced\n\
                     154: At most one digit is correct\n413: The first digit is correct\n215: All are wrong except one\n\
                     433: One is well placed, the other two are not\n312: Only the last digit is well placed\n";

#[test]
fn every_command_shows_named_symbols_and_bounds() {
    let commands = ["solve", "explain", "clues"];
    insta::assert_snapshot!(commands.map(|command| parlor(&[command], NAMED).transcript()).concat());

    let why = parlor(&["why", "says_placed(clue_1, 1, 2, true)"], NAMED).stdout;
    assert!(why.contains("reads_as(clue_1, \"the second digit is 2\")"), "{why}");
    let exported = parlor(&["export"], NAMED).stdout;
    assert!(exported.contains("in the right place\n:- not code(2,2)."), "{exported}");
}

#[test]
fn a_refusal_shows_the_senses_or_the_cause() {
    let clues = [
        "123: 1 is correct",
        "123: Only the first digit is correct",
        "1234: Two are correct but in the wrong order",
        "112: The first digit is misplaced",
        "123: The 7 is well placed",
        "1234: The middle digit is wrong",
        "123: Two are correct and the 3 is well placed",
        "123: One is misplaced and the others are not",
    ];
    insta::assert_snapshot!(clues.map(|clue| parlor(&["solve"], clue).transcript()).concat());
}
