//! What parlor says of a sentence agrees with the reading that was chosen.

mod common;

use std::fs;

use common::{parlor, parlor_in};

/// The paraphrase of a sentence's first parse.
fn plainly(options: &[&str], sentence: &str) -> String {
    let run = parlor(&[&["parse", "--format", "json", sentence], options].concat(), "");
    assert_eq!(run.status, 0, "{}", run.transcript());
    run.json()["parses"][0]["paraphrase"].as_str().unwrap().to_owned()
}

#[test]
fn parse_names_the_reading_in_force() {
    let sentence = "A box with a false statement contains the gems";
    let line = |options: &[&str]| {
        let run = parlor(&[&["parse", sentence], options].concat(), "");
        assert_eq!(run.status, 0, "{}", run.transcript());
        run.stdout.lines().last().unwrap().split_once(" follows ").unwrap().1.to_owned()
    };
    assert_eq!(line(&[]), "a-box=some; --reading also takes a-box=every");
    assert_eq!(line(&["--reading", "or=exclusive"]), "a-box=some; --reading also takes a-box=every");
    assert_eq!(line(&["--reading", "a-box=every"]), "a-box=every; --reading also takes a-box=some");
}

#[test]
fn coverage_reads_a_sentence_that_depends_on_a_reading() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("lines.txt"), "The box to my left is false\n").unwrap();
    let run = parlor_in(folder.path(), &["phrasebook", "coverage", "lines.txt"], "");
    assert_eq!((run.status, &*run.stdout), (0, "1 of 1 read in full\n"));
}

#[test]
fn a_paraphrase_follows_the_chosen_reading() {
    for (reading, sentence, default, other) in [
        ("number=at-least", "Two boxes are true", "exactly two boxes are true", "at least two boxes are true"),
        ("a-box=every", "A true box is empty", "at least one true box is empty", "every true box is empty"),
        ("a-box=every", "A blue box is empty", "at least one blue box is empty", "a blue box is empty"),
        (
            "a-box=every",
            "A box with a false statement is empty",
            "at least one box with at least one false statement is empty",
            "every box with at least one false statement is empty",
        ),
        ("plural=some", "True boxes are empty", "all true boxes are empty", "some true boxes are empty"),
        ("plural=some", "A true box is always empty", "every true box is empty", "at least one true box is empty"),
        (
            "one-of=exactly",
            "One of the other boxes is true",
            "at least one of the other boxes is true",
            "exactly one of the other boxes is true",
        ),
        (
            "or=exclusive",
            "This box is true or the white box is empty",
            "(this box is true) or (the white box is empty)",
            "exactly one of (this box is true) and (the white box is empty)",
        ),
        ("the=only", "The true box is empty", "the true box is empty", "the true box is empty"),
    ] {
        assert_eq!(plainly(&[], sentence), default);
        assert_eq!(plainly(&["--reading", reading], sentence), other);
    }
    assert_eq!(plainly(&["--reading", "or=exclusive"], "Two boxes are true"), "exactly two boxes are true");
    let knights = ["--scene", "knights", "--reading", "number=at-least"];
    assert_eq!(plainly(&knights, "Two of us are knaves"), "at least two of us are knaves");
}

#[test]
fn a_refusal_and_a_note_follow_the_chosen_reading() {
    let folder = tempfile::tempdir().unwrap();
    let phrases = "\
- {id: split, match: the room is split, same_as: two boxes are true, plain: just two are true, note: three is too many}
- id: paired
  match: the room is paired
  same_as: two boxes are true
  note: {default: a third would spoil it, number=at-least: a third would do no harm}
- {id: odd-true, match: 'oddly {a:amount}', same_as: '{a} boxes are true'}
- {id: odd-false, match: 'oddly {a:amount}', same_as: '{a} boxes are false'}
";
    fs::write(folder.path().join("mine.yaml"), phrases).unwrap();
    let run = |command: &str, blue: &str, reading: &str| {
        let boxes = ["--blue", blue, "--white", "You are in the parlor", "--black", "The gems are in this box"];
        let args = [&[command, "--phrasebook", "mine.yaml", "--reading", reading], &boxes[..]].concat();
        parlor_in(folder.path(), &args, "").transcript()
    };
    let (default, other) = ("number=exactly", "number=at-least");
    assert!(run("solve", "Oddly two", default).contains("one: oddly exactly two\n"));
    assert!(run("solve", "Oddly two", other).contains("one: oddly at least two\n"));
    assert!(run("explain", "The room is split", default).to_lowercase().contains("three is too many"));
    assert!(!run("explain", "The room is split", other).to_lowercase().contains("three is too many"));
    assert!(run("explain", "The room is paired", default).to_lowercase().contains("a third would spoil it"));
    assert!(run("explain", "The room is paired", other).to_lowercase().contains("a third would do no harm"));

    let mine = folder.path().join("mine.yaml");
    let options = |reading| ["--phrasebook", mine.to_str().unwrap(), "--reading", reading];
    assert_eq!(plainly(&options(default), "The room is split"), "just two are true");
    assert_eq!(plainly(&options(other), "The room is split"), "the room is split");
}

#[test]
fn a_wording_for_an_unknown_reading_is_a_fault() {
    let folder = tempfile::tempdir().unwrap();
    let phrase = "- {id: split, match: split, same_as: two boxes are true, plain: {number=at-lest: two or more}}";
    fs::write(folder.path().join("mine.yaml"), phrase).unwrap();
    let run = parlor_in(folder.path(), &["phrasebook", "check", "mine.yaml"], "");
    assert!(run.status == 2 && run.stderr.contains("did you mean `number=at-least`?"), "{}", run.transcript());
}
