//! Side conditions of a lock, each checked against arithmetic over all 1,000 codes.

mod common;

use common::parlor;
use parlor::records::Options;
use parlor::{Engine, Limits, Outcome, Setup, Verdict};
use serde_json::json;

type Test = fn(i32, i32, i32) -> bool;

/// The condition, with a guess that only gives the code its length.
fn solve(engine: &Engine, condition: &str) -> Outcome {
    let record = json!({"clues": [{"guess": "???", "placed": 3, "misplaced": 0}, {"says": condition}]}).to_string();
    let record = engine.reader("lock.json", record.as_bytes(), &Options::default()).next().unwrap();
    engine.solve_record(&record, &Limits { max_worlds: 0, ..Limits::default() })
}

fn is_prime(number: i32) -> bool {
    (1..=number).filter(|factor| number % factor == 0).count() == 2
}

#[test]
fn each_condition_allows_just_the_codes_that_it_should() {
    let cases: &[(&str, Test)] = &[
        ("No digit is used twice", |a, b, c| a != b && b != c && a != c),
        ("The code is a 3-digit number with no repeats", |a, b, c| a != b && b != c && a != c),
        ("Digits can only be used once", |a, b, c| a != b && b != c && a != c),
        ("The code contains a 4 or a 7", |a, b, c| [a, b, c].contains(&4) || [a, b, c].contains(&7)),
        ("The first and last digits are the same", |a, _, c| a == c),
        ("One digit is repeated", |a, b, c| a == b || b == c || a == c),
        ("The digits add up to twenty-one", |a, b, c| a + b + c == 21),
        ("The sum of the first two digits is less than the last", |a, b, c| a + b < c),
        ("The middle digit is the sum of the other two", |a, b, c| b == a + c),
        ("The product of the digits is 12", |a, b, c| a * b * c == 12),
        ("The difference between the first and the last digit is 3", |a, _, c| (a - c).abs() == 3),
        ("The first digit minus the second is 4", |a, b, _| a - b == 4),
        ("The last digit is 3 less than the first", |a, _, c| c == a - 3),
        ("The second digit is half the last", |_, b, c| 2 * b == c),
        ("The last digit is twice the first plus one", |a, _, c| c == 2 * a + 1),
        ("The last digit is even", |_, _, c| c % 2 == 0),
        ("All digits are odd", |a, b, c| a * b * c % 2 == 1),
        ("Exactly two digits are odd", |a, b, c| a % 2 + b % 2 + c % 2 == 2),
        ("The code is not even", |_, _, c| c % 2 == 1),
        ("The sum is prime", |a, b, c| is_prime(a + b + c)),
        ("The code is a multiple of 7", |a, b, c| (100 * a + 10 * b + c) % 7 == 0),
        ("The code is a perfect square", |a, b, c| (0..32).any(|root| root * root == 100 * a + 10 * b + c)),
        ("The code is greater than 512", |a, b, c| 100 * a + 10 * b + c > 512),
        ("The first digit is greater than the last and no digit is 0", |a, b, c| a > c && b * c > 0),
        ("The hundreds digit is at most the units digit", |a, _, c| a <= c),
        ("The first digit is greater than each of the others", |a, b, c| a > b && a > c),
        ("The digits are in strictly descending order", |a, b, c| a > b && b > c),
        ("The largest digit is 5", |a, b, c| a.max(b).max(c) == 5),
        ("The second to last digit is not 3 or 4", |_, b, _| b != 3 && b != 4),
        ("The first digit is odd and greater than 3", |a, _, _| a % 2 == 1 && a > 3),
        ("There is no 7, 8 or 9 in the code", |a, b, c| a.max(b).max(c) < 7),
        ("One of the digits is 7", |a, b, c| [a, b, c].contains(&7)),
        ("The code doesn't start with zero", |a, _, _| a != 0),
        ("Only the digits 1-6 are used", |a, b, c| [a, b, c].iter().all(|digit| (1..=6).contains(digit))),
        ("The code is a palindrome", |a, _, c| a == c),
    ];
    let engine = Engine::load(&Setup::default()).unwrap();
    for &(condition, allows) in cases {
        let outcome = solve(&engine, condition);
        let mut found: Vec<_> =
            outcome.candidates().iter().map(|code| code.as_str().unwrap().parse::<i32>().unwrap()).collect();
        found.sort_unstable();
        let expected: Vec<_> = (0..1000).filter(|code| allows(code / 100, code / 10 % 10, code % 10)).collect();
        assert_eq!(found, expected, "{condition}: {:?}", outcome.full_diagnostics());
    }
}

#[test]
fn a_condition_with_no_one_meaning_is_refused() {
    let engine = Engine::load(&Setup::default()).unwrap();
    for condition in [
        "Two digits are odd",
        "The digits are in ascending order",
        "The first digit is the largest",
        "The sum is between 5 and 9",
        "The last two digits are 42",
        "The code ends with 42",
        "The first two digits are a multiple of 4",
        "The first digit is greater than the second or the third",
        "The first two digits are odd and their sum is 8",
        "The fourth digit is 1",
        "All four digits are different",
    ] {
        assert_eq!(solve(&engine, condition).verdict(), Verdict::Unreadable, "{condition}");
    }
}

#[test]
fn every_command_takes_a_condition() {
    let lock = "repeats: no\n123: 0 3\nHint: the first digit is less than the second\n";
    let commands: [&[&str]; 4] = [&["solve"], &["explain"], &["clues"], &["facts", "--all", "--relation", "combines"]];
    let mut runs: Vec<_> = commands.iter().map(|command| parlor(command, lock).transcript()).collect();
    runs.push(parlor(&["solve"], "123: 1 0\nTwo digits are odd").transcript());
    runs.push(parlor(&["solve"], "symbols: ABC\nAB: 1 0\nHint: the digits add up to 3").transcript());
    runs.push(parlor(&["solve"], "1234567: 1 0\nThe code is prime").transcript());
    insta::assert_snapshot!(runs.concat());
    assert_eq!(parlor(&["why", "-", "may_come_to(part_3, 1)"], lock).status, 0);
}
