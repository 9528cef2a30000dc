//! `parlor::validate`, as another program uses it.

use parlor::records::{self, Reader, Record};
use parlor::validate::{Checked, Options, Set, Validator, diagnose, mismatch};
use parlor::{Body, Engine, Limits, Setup, Verdict};
use serde_json::{Value, json};

fn engine() -> Engine {
    Engine::load(&Setup::default()).unwrap()
}

fn record(puzzle: &Value) -> Record {
    Reader::new("set.jsonl", puzzle.to_string().as_bytes(), &records::Options::default()).next().unwrap()
}

/// Its answer is black.
fn sound() -> Value {
    json!({"blue": "This box is black", "white": "The gems are in the black box", "black": "The blue box is true"})
}

fn ambiguous() -> Value {
    json!({"blue": "Both other boxes are true", "white": "The gems are in this box", "black": "The white box is empty"})
}

fn check_in_set(options: Options, puzzles: &[Value]) -> Vec<Checked> {
    let validator = Validator::new(&engine(), options);
    let mut set = Set::new(&validator);
    let mut results = Vec::new();
    for puzzle in puzzles {
        let mut checked = validator.check(record(puzzle));
        set.add(&mut checked);
        results.push(checked);
    }
    results
}

#[test]
fn a_repair_gives_the_number_of_the_statement_to_change() {
    let (engine, limits) = (engine(), Limits::default());
    let record = record(&ambiguous());
    let outcome = engine.solve_record(&record, &limits);
    let puzzle = record.puzzle;
    let repairs = diagnose(&engine, &puzzle, &outcome, &limits).unwrap().repairs;
    assert!(repairs.iter().any(|repair| repair.statement > 0), "{repairs:?}");
    for repair in repairs {
        let mut mended = puzzle.clone();
        let Body::Boxes(boxes) = &mut mended.body else { panic!("not a puzzle of boxes") };
        boxes.iter_mut().flatten().nth(repair.statement).unwrap().text = repair.text;
        assert_eq!(engine.solve(&mended, &limits).verdict(), Verdict::Unique);
    }
}

#[test]
fn only_the_first_failures_are_diagnosed() {
    let results = check_in_set(Options::default().max_diagnoses(1), &[sound(), ambiguous(), ambiguous()]);
    let diagnosed: Vec<_> = results.iter().map(|checked| checked.diagnosis().is_some()).collect();
    assert_eq!(diagnosed, [false, true, false]);
    assert_eq!(results[2].findings().next().unwrap().code, "ambiguous");
}

#[test]
fn repairs_can_be_left_out_of_a_diagnosis() {
    for repairs in [true, false] {
        let results = check_in_set(Options::default().repairs(repairs), &[ambiguous()]);
        let diagnosis = results[0].diagnosis().unwrap();
        assert!(!diagnosis.worlds.is_empty());
        assert_eq!(!diagnosis.repairs.is_empty(), repairs);
    }
}

#[test]
fn a_mismatch_says_what_was_expected_and_what_was_found() {
    let engine = engine();
    let message = |mut puzzle: Value, expectations: &[(&str, &str)]| {
        for &(key, value) in expectations {
            puzzle[key] = value.into();
        }
        let record = record(&puzzle);
        let outcome = engine.solve_record(&record, &Limits::default());
        mismatch(&record.puzzle, &outcome).map(|error| error.message)
    };
    assert_eq!(message(sound(), &[("answer", "black")]), None);
    assert_eq!(message(ambiguous(), &[]), None);
    assert_eq!(message(sound(), &[("answer", "blue")]).unwrap(), "expected blue, but the answer is black");
    assert_eq!(message(sound(), &[("verdict", "ambiguous")]).unwrap(), "expected ambiguous, but the puzzle is unique");
    assert_eq!(message(ambiguous(), &[("answer", "blue")]).unwrap(), "expected blue, but the puzzle is ambiguous");
    assert_eq!(
        message(ambiguous(), &[("verdict", "ambiguous"), ("answer", "blue")]).unwrap(),
        "expected blue, but the likely answer is white"
    );
}
