//! Every tool on a family that none of them has heard of: `family/coins.rs`, which has only what the trait requires.

use std::time::Duration;

use super::explain::{self, Question};
use super::export::{self, Language};
use super::{clues, facts, validate};
use crate::engine::Engine;
use crate::engine::outcome::{Limits, Outcome};
use crate::engine::records::{Options, Reader, Record};
use crate::family::{Puzzle, Verdict};
use crate::language::setup::Setup;

const TIMEOUT: Duration = Duration::from_secs(60);
/// The first coin is heads, and either of the other clues then makes the second tails.
const BETS: &str = "bets: ['H', 'TT', '?T']";

fn engine() -> Engine {
    Engine::load(&Setup::default()).unwrap()
}

fn record(name: &str, text: &str) -> Record {
    Reader::new(name, text.as_bytes(), &Options::default()).next().unwrap()
}

fn solved(yaml: &str) -> (Puzzle, Outcome) {
    let puzzle = record("coins.yaml", yaml).into_puzzle().unwrap();
    let outcome = engine().solve(&puzzle, &Limits::default());
    (puzzle, outcome)
}

#[test]
fn a_new_family_is_read_in_every_format_and_solved() {
    let files = [
        ("coins.yaml", BETS),
        ("coins.json", r#"{"bets": ["H", "TT", "?T"]}"#),
        ("coins.csv", "id,bets\n1,\"H\nTT\n?T\"\n"),
        ("coins.txt", "bets:\nH\nTT\n?T\n"),
    ];
    for (name, text) in files {
        let outcome = engine().solve_record(&record(name, text), &Limits::default());
        assert_eq!((outcome.family(), outcome.answer()), ("coins", Some("HT".into())), "{name}");
    }
    assert_eq!(solved("bets: ['HT']").1.candidates(), ["HH", "HT", "TT"]);
    assert_eq!(solved("bets: ['H', 'T']").1.verdict(), Verdict::Contradictory);
}

#[test]
fn a_new_family_is_explained() {
    let (puzzle, outcome) = solved(BETS);
    let explain = |question| explain::explain(&engine(), &puzzle, &outcome, &question, TIMEOUT).unwrap();
    let proof = explain(Question::Answer);
    let claims: Vec<_> = proof.steps.iter().flat_map(|step| &step.concludes).map(|claim| &claim.text).collect();
    assert_eq!(claims, ["coin 1 is heads", "coin 2 is tails"]);
    assert_eq!(proof.conclusion, ["So the coins show HT."]);
    assert!(explain(Question::Not("HH".into())).contradiction);
}

#[test]
fn a_new_family_has_minimal_clues() {
    let analysis = |yaml| clues::analyse(&solved(yaml).1, &clues::Options::default());
    assert_eq!(analysis(BETS).minimal.unwrap().sets, [[0, 1], [0, 2]]);
    assert_eq!(analysis("bets: ['H', '?T', 'T']").conflict.unwrap().clues, [0, 2]);
}

#[test]
fn a_new_family_is_exported() {
    let (puzzle, _) = solved(BETS);
    let export = |language| export::export(&engine(), &puzzle, language, TIMEOUT).unwrap().text;
    assert!(export(Language::Formulas).contains("# clue 2: TT\ncoin(1,tails) ∨ coin(2,tails)\n"));
    assert!(export(Language::Asp).contains("% clue 2: TT\n:- coin(1,heads), coin(2,heads).\n"));
}

#[test]
fn a_new_family_is_validated_and_inspected() {
    let validator = validate::Validator::new(&engine(), validate::Options::default().lint(true));
    let codes = |answer| -> Vec<_> {
        let checked = validator.check(record("coins.yaml", &format!("{BETS}\nanswer: {answer}")));
        checked.findings().map(|finding| finding.code).collect()
    };
    assert_eq!((codes("HT"), codes("TT")), (vec!["redundant"], vec!["wrong-answer"]));

    let mut inspection = facts::Inspection::new(&engine(), &solved(BETS).0, TIMEOUT).unwrap();
    assert!(inspection.why("coin(w1, 2, tails)", facts::Detail::Brief).unwrap().holds);
}
