//! `parlor teach`, as a person uses it.

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::{Run, parlor_in};

struct Desk(PathBuf);

impl Desk {
    fn new(name: &str) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("teach").join(name);
        fs::remove_dir_all(&folder).ok();
        fs::create_dir_all(&folder).unwrap();
        Self(folder)
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.join(name), text).unwrap();
    }

    fn file(&self) -> String {
        fs::read_to_string(self.0.join("mine.yaml")).unwrap()
    }

    fn run(&self, args: &[&str]) -> Run {
        parlor_in(&self.0, args, "")
    }

    fn teach(&self, sentence: &str, known: &str) -> Run {
        self.run(&["teach", sentence, "--as", known, "--into", "mine.yaml"])
    }

    /// Teaching finds nothing to add just where two sentences have the same meaning.
    fn reads_as(&self, sentence: &str, known: &str) -> bool {
        self.teach(sentence, known).stdout.contains("nothing to add")
    }
}

/// Each case is a sentence and its meaning to teach by, and another pair that must then mean the same.
fn assert_learns(name: &str, cases: &[[&str; 4]]) {
    for [sentence, known, other, other_known] in cases {
        let desk = Desk::new(name);
        let taught = desk.teach(sentence, known);
        assert!(taught.stdout.contains("Added to mine.yaml"), "{}", taught.transcript());
        assert!(desk.reads_as(other, other_known), "{other}\n{}", desk.file());
    }
}

#[test]
fn a_verb_is_learnt_in_all_its_forms() {
    assert_learns(
        "verbs",
        &[
            [
                "The gems lie entombed in me",
                "The gems are in me",
                "The gems do not lie entombed in me",
                "The gems are not in me",
            ],
            [
                "This box has been picked clean",
                "This box is empty",
                "Blue has not been picked clean",
                "Blue is not empty",
            ],
            [
                "The gems shun this box",
                "The gems are not in this box",
                "The gems shun the blue box",
                "The gems are not in the blue box",
            ],
            [
                "The blue box spins a yarn",
                "The blue box lies",
                "This box does not spin a yarn",
                "This box does not lie",
            ],
            ["This box is telling porkies", "This box lies", "Two boxes are telling porkies", "Two boxes lie"],
            [
                "This box minds its tongue",
                "This box is true",
                "Both other boxes mind their tongues",
                "Both other boxes are true",
            ],
            [
                "The baubles doze beneath the lid of the white box",
                "The gems are in the white box",
                "The baubles doze beneath the lid of a false box",
                "The gems are in a false box",
            ],
            [
                "The gems have dropped anchor in this box",
                "The gems are in this box",
                "The gems have not dropped anchor in the blue box",
                "The gems are not in the blue box",
            ],
        ],
    );
}

#[test]
fn a_small_word_is_learnt_wherever_it_can_stand() {
    assert_learns(
        "words",
        &[
            [
                "Nary a box is true",
                "No box is true",
                "The gems are in nary a false box",
                "The gems are in no false box",
            ],
            [
                "Nary a box is true",
                "No box is true",
                "Nary a box has more words than any other box",
                "No box has more words than any other box",
            ],
            ["The blue sea-locker is true", "The blue box is true", "Two sea-lockers lie", "Two boxes lie"],
            ["The blue urn is true", "The blue box is true", "Two urns are false", "Two boxes are false"],
            [
                "A box to my larboard is true",
                "A box to my left is true",
                "The box to my larboard is false",
                "The box to my left is false",
            ],
            [
                "This box is true and to boot the blue box is empty",
                "This box is true and the blue box is empty",
                "No box is false and to boot the gems are here",
                "No box is false and the gems are here",
            ],
        ],
    );
}

#[test]
fn stories_and_locks_are_taught_too() {
    assert_learns(
        "scenes",
        &[
            ["Yours truly is a knight", "I am a knight", "Yours truly is not a knave", "I am not a knave"],
            ["Ann is a varlet", "Ann is a knave", "Bob and Cy are varlets", "Bob and Cy are knaves"],
            ["Each man jack of us is a knave", "All of us are knaves", "Each man jack of us lies", "All of us lie"],
            [
                "Ann and Bob are cut from one bolt.",
                "Ann and Bob are the same",
                "Ann and Cy are not cut from one bolt",
                "Ann and Cy are not the same",
            ],
            [
                "One rune is correct",
                "One digit is correct",
                "Two runes are correct but wrongly placed",
                "Two digits are correct but wrongly placed",
            ],
        ],
    );
}

#[test]
fn a_lesson_takes_no_other_sense_of_its_words() {
    for (sentence, known, other) in [
        ("The box to my starboard is true", "The box to my right is true", "The blue box is starboard"),
        ("Every blessed box is true", "Every box is true", "The blessed box is true"),
        ("The gems shun the white box", "The gems are not in the white box", "The gems shun every box"),
        ("This box is far from the blue box", "This box is not next to the blue box", "I am far from every false box"),
        ("The blue box betrays this box", "This box is next to the blue box", "No box betrays every box"),
    ] {
        let desk = Desk::new("senses");
        assert_eq!(desk.teach(sentence, known).status, 0);
        assert_eq!(desk.run(&["parse", "--phrasebook", "mine.yaml", other]).status, 2, "{other}");
    }
}

#[test]
fn a_written_phrase_stands_wherever_its_english_can() {
    let desk = Desk::new("written");
    desk.write("mine.yaml", "- {id: larboard, kind: property, match: to my larboard, same_as: to my left}");
    assert!(desk.reads_as("The box to my larboard is false", "The box to my left is false"));
}

#[test]
fn a_file_keeps_its_lines_in_every_layout() {
    let entry = "{id: glum, kind: property, match: glum, same_as: empty, examples: [This box is glum]}";
    for before in [
        format!("# Mine\n- {entry}  # sad\n\n# The end"),
        format!("version: 1\r\nphrases:\r\n    - {entry}\r\n# Nouns\r\nspellings:\r\n    crate: box\r\n"),
        format!("spellings: {{crate: box}}  # [so far]\nphrases: [\n  {entry},\n]\n"),
        "- id: glum\n  match: glum\n  same_as: I am empty\n  examples: [Glum]\n  note: |\n    a\n    # b\n".to_owned(),
        "# Nothing yet\n".to_owned(),
    ] {
        let desk = Desk::new("layouts");
        desk.write("mine.yaml", &before);
        desk.teach("The blue urn is true", "The blue box is true");
        desk.teach("This box spins a yarn", "This box lies");
        let after = desk.file();
        assert_eq!(before.contains("a\n    # b"), after.contains("a\n    # b"), "{after}");
        let mut rest = after.chars();
        assert!(before.chars().all(|kept| rest.any(|next| next == kept)), "{after}");
        assert!(desk.reads_as("No urn spins a yarn", "No box lies"), "{after}");
        assert_eq!(desk.file(), after);
        assert_eq!(desk.run(&["phrasebook", "check", "mine.yaml"]).stderr, "");
    }
}

#[test]
fn a_refusal_leaves_the_file_as_it_was() {
    let desk = Desk::new("refusals");
    desk.teach("This box spins a yarn", "This box lies");
    let before = desk.file();
    for (sentence, known, cause) in [
        ("This box is glum", "This box is zork", "cannot read \"zork\""),
        ("This box spins a yarn", "This box is empty", "\"spins a yarn\" is read as \"lies\""),
        ("Ann is a varlet", "Ann is a knave", "this lesson is for `knights`"),
        ("", "This box is empty", "from 1 to 40 words"),
    ] {
        let refused = desk.teach(sentence, known);
        assert!(refused.status == 2 && refused.stderr.contains(cause), "{}", refused.transcript());
        assert_eq!(desk.file(), before);
    }
}

#[test]
fn a_set_is_gone_through_with_the_most_useful_lesson_first() {
    let desk = Desk::new("set");
    let room = |statement: &str| {
        format!("{{\"blue\": \"{statement}\", \"white\": \"This box is empty\", \"black\": \"No box is true\"}}\n")
    };
    desk.write("set.jsonl", &["This box is glum", "The white urn is true", "No urn is empty"].map(room).concat());
    let answers = "The white box is zork\nThe white box is true\nThis box is empty\n";
    let walked = parlor_in(&desk.0, &["teach", "--from", "set.jsonl", "--into", "mine.yaml"], answers);
    assert!(walked.status == 0 && walked.stdout.ends_with("3 of 3 read in full\n"), "{}", walked.transcript());
    assert_eq!(walked.stdout.matches("What does this mean?").count(), 3);
}

#[test]
fn the_generator_writes_what_was_taught() {
    let desk = Desk::new("generator");
    desk.teach("The baubles doze in this box", "The gems are in this box");
    let written = desk.run(&["generate", "--phrasebook", "mine.yaml", "--count", "30", "--seed", "1"]);
    assert!(written.stdout.contains("baubles doze"), "{}", written.transcript());
}

#[test]
fn a_built_in_id_is_warned_of_unless_the_phrase_means_to_replace_it() {
    let desk = Desk::new("clash");
    for (extra, is_warned) in [("", true), (", replaces: true", false)] {
        desk.write(
            "mine.yaml",
            &format!("- {{id: empty, kind: property, match: bare, same_as: without the gems{extra}}}"),
        );
        let parsed = desk.run(&["parse", "--phrasebook", "mine.yaml", "This box is bare"]);
        assert_eq!(
            (parsed.status, parsed.stderr.contains("warning[replaced]")),
            (0, is_warned),
            "{}",
            parsed.transcript()
        );
        assert!(desk.run(&["phrasebook", "check", "mine.yaml"]).stderr.contains("examples no longer read"));
    }
}
