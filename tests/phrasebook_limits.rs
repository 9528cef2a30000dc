//! Small phrasebooks that stand for huge ones are refused at a named limit.

mod common;

use std::fs;

use common::{Run, parlor_in};

fn run_with(phrasebook: &str, args: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.yaml"), phrasebook).unwrap();
    parlor_in(folder.path(), &[args, &["--phrasebook", "mine.yaml"]].concat(), "")
}

/// The first line of each error that `phrasebook check` finds.
fn errors(phrasebook: &str) -> Vec<String> {
    let run = run_with(phrasebook, &["phrasebook", "check"]);
    let errors: Vec<_> = run.stderr.lines().filter_map(|line| line.strip_prefix("error: ")).map(String::from).collect();
    assert_eq!(run.status, if errors.is_empty() { 0 } else { 2 }, "{}", run.transcript());
    errors
}

/// A line for each link from 1 to `length`, with `NEXT` as its number and `LAST` as the one before.
fn chain(length: usize, line: &str) -> Vec<String> {
    let link = |number: usize| line.replace("NEXT", &number.to_string()).replace("LAST", &(number - 1).to_string());
    (1..=length).map(|number| link(number) + "\n").collect()
}

const FIRST_LINK: &str = "- {id: w0, kind: property, match: w0, same_as: empty}\n";

#[test]
fn a_meaning_that_doubles_is_refused() {
    let doubling = |length| {
        let links = chain(length, "- {id: wNEXT, kind: property, match: wNEXT, same_as: wLAST and wLAST}");
        FIRST_LINK.to_owned() + &links.concat()
    };
    assert_eq!(run_with(&doubling(6), &["parse", "This box is w6"]).status, 0);
    let found = errors(&doubling(40));
    assert!(found.len() == 1 && found[0].ends_with("has a meaning past the limit of 5000 parts"), "{found:?}");

    let first = "- {id: w0, match: 'w0 {s:sentence}', means: 'and(s, s)'}\n";
    let links = chain(20, "- {id: wNEXT, match: 'wNEXT {s:sentence}', same_as: 'wLAST wLAST {s}'}");
    let found = errors(&(first.to_owned() + &links.concat()));
    assert_eq!(found, ["the `same_as` of `w4` has a meaning past the limit of 5000 parts"]);
}

#[test]
fn a_long_chain_is_refused_only_when_it_is_written_backwards() {
    let mut links = chain(300, "- {id: wNEXT, kind: property, match: wNEXT, same_as: wLAST, fallback: true}");
    links.insert(0, FIRST_LINK.to_owned());
    assert_eq!(run_with(&links.concat(), &["parse", "This box is w300"]).status, 0);
    links.reverse();
    assert_eq!(
        errors(&links.concat()),
        ["the `same_as` of `w33` rests on a chain of later phrases past the limit of 32"]
    );
}

#[test]
fn fragments_types_spellings_and_patterns_have_limits() {
    let phrases = |length, pattern: &str| {
        chain(length, &format!("- {{id: wNEXT, match: 'wNEXT {pattern}', same_as: this box is empty}}")).concat()
    };
    let large_fragment = format!("fragments:\n  f0: {}\n", "a".repeat(90_000));
    for (phrasebook, limit) in [
        (format!("fragments:\n  f0: a|b\n{}", chain(60, "  fNEXT: <fLAST><fLAST>").concat()), "100 kB in one regex"),
        (large_fragment + &chain(200, "  fNEXT: <f0>").concat(), "16 MB in one phrasebook"),
        (format!("types:\n  t0: claim\n{}", chain(60, "  tNEXT: tLAST -> tLAST").concat()), "200 parts"),
        (format!("spellings: {{q: {}}}", "r ".repeat(200)), "200 bytes"),
        (phrases(50, &format!("[a-z] [a-z] [ab] {}", "q ".repeat(900))), "2000000 words"),
        (phrases(1, r"\w{9000}"), "4000000 ranges"),
    ] {
        let found = errors(&phrasebook);
        assert!(found[0].contains(&format!("past the limit of {limit}")), "{found:?}");
    }
}

#[test]
fn a_long_fragment_is_kept_whole() {
    let words: Vec<_> = (0..1_900).map(|number| format!("hollow{number}")).collect();
    let phrase = "{id: hollow, kind: property, match: <hollow>, same_as: empty}";
    let phrasebook = format!("fragments: {{hollow: {}}}\nphrases: [{phrase}]", words.join("|"));
    assert_eq!(run_with(&phrasebook, &["parse", "This box is hollow1899"]).status, 0);
}

#[test]
fn a_phrase_that_uses_its_slot_twice_is_shown_at_a_readable_length() {
    let phrase = r#"- {id: surely, match: 'verily {s:sentence}', means: 'reading("or", s, s)', plain: '{s} {s}'}"#;
    let sentence = "verily ".repeat(40) + "this box is empty";
    let parsed = run_with(phrase, &["parse", "--format", "json", &sentence]).json();
    let (meaning, paraphrase) = (&parsed["parses"][0]["meaning"], &parsed["parses"][0]["paraphrase"]);
    assert!(meaning.as_str().unwrap().ends_with('…') && paraphrase.as_str().unwrap().len() <= 10_000);
}
