//! The results of the [`authoring`](crate::authoring) tools as text. Every line ends in a newline.

mod schema;

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::table::aligned_within;
use super::tree::outline;
use crate::base::diagnostic::Severity;
use crate::base::escape::escape_controls;
use crate::base::words::counted;
use crate::tools::authoring::{
    Branch, Checked, Coverage, Lesson, ListedPhrase, Parsed, ReadingUsed, UnreadGroup, UnreadSentence,
};

/// The widest that a column of a parse's tree grows to.
const MAX_COLUMN_WIDTH: usize = 64;
/// How many sentences are shown for each missing word.
const MAX_SENTENCES_SHOWN: usize = 3;

/// The tree, paraphrase and meaning of each parse. It is empty for a sentence that was not read.
pub fn parsed(parsed: &Parsed) -> String {
    let mut text = String::new();
    let count = parsed.parses.len();
    if count > 1 {
        text += &format!("This has {count} readings. A puzzle in which they disagree is refused.\n");
    }
    for (index, parse) in parsed.parses.iter().enumerate() {
        if count > 1 {
            text += &format!("\nReading {}\n", index + 1);
        }
        text += &tree(&parse.tree);
        let mut below =
            vec![String::new(), format!("plainly: {}", parse.paraphrase), format!("meaning: {}", parse.meaning)];
        for ReadingUsed { words, name, value, others } in &parse.readings {
            let others = others.join("|");
            below.push(format!("reading: \"{words}\" follows {name}={value}; --reading also takes {name}={others}"));
        }
        text += &lines(below.iter().map(|line| line.trim_end()));
    }
    text
}

/// What was learnt, and what now reads. It is a phrasebook too, with the rest in comments, unless it has gone `into` one.
pub fn lesson(lesson: &Lesson, into: Option<&str>) -> String {
    if !lesson.is_new {
        let mark = if into.is_some() { "" } else { "# " };
        return format!("{mark}The sentence means that already, so there is nothing to add.\n");
    }
    let mut remarks = vec![format!("Learnt {}.", lesson.summary)];
    if !lesson.samples.is_empty() {
        remarks.push("These now read too:".to_owned());
    }
    remarks.extend(lesson.samples.iter().map(|sample| format!("  {} = {}", sample.sentence, sample.paraphrase)));
    remarks.extend(lesson.others.iter().map(|other| format!("Not taken: {other}.")));
    match into {
        Some(file) => lines(remarks.into_iter().chain([format!("Added to {file}.")])),
        None => lines(remarks.iter().map(|remark| format!("# {remark}"))) + &lines(lesson.yaml.lines()),
    }
}

/// The question about one unread sentence of a set. It ends where the answer is typed, and not in a newline.
pub fn question(sentence: &UnreadSentence) -> String {
    lines([String::new(), format!("{}: {}", sentence.place, sentence.text)]) + "What does this mean? (Enter skips it) "
}

/// One line of counts. The diagnostics are for [`message`](super::message) to show.
pub fn checked(checked: &Checked) -> String {
    let errors = checked.diagnostics.iter().filter(|fault| fault.severity == Severity::Error).count();
    let phrases = counted(checked.phrases, "phrase");
    let examples = counted(checked.examples, "example");
    format!("{phrases}, {examples}, {}\n", counted(errors, "error"))
}

/// A few lines for each phrase, and then how many there are.
pub fn listed(phrases: &[ListedPhrase]) -> String {
    let mut all = Vec::new();
    for phrase in phrases {
        let file = phrase.file.as_deref().unwrap_or("");
        all.push(format!("{} ({})  {file}:{}", phrase.id, phrase.kind, phrase.line));
        all.push(format!("  match:    {}", phrase.pattern));
        if let Some(same_as) = &phrase.same_as {
            all.push(format!("  same_as:  {same_as}"));
        }
        if let Some(example) = phrase.examples.first() {
            all.push(format!("  example:  {example}"));
        }
    }
    all.push(counted(phrases.len(), "phrase"));
    lines(all)
}

/// A line for each sentence.
pub fn sampled(sentences: &[String]) -> String {
    lines(sentences)
}

/// Each missing word with a few of its sentences, and then how much was read.
pub fn coverage(coverage: &Coverage) -> String {
    let mut all = Vec::new();
    for group in coverage.groups() {
        let count = counted(group.count, "sentence");
        all.push(match &group.word {
            Some(word) if group.unblocks == 0 => format!("\"{word}\": {count}"),
            Some(word) => format!("\"{word}\": {count}; teaching it may unblock {}", counted(group.unblocks, "puzzle")),
            None => format!("no one word is missing: {count}"),
        });
        for sentence in group.sentences.iter().take(MAX_SENTENCES_SHOWN) {
            all.push(format!("  {}: {}", sentence.place, sentence.text));
        }
        if group.count > MAX_SENTENCES_SHOWN {
            all.push(format!("  and {} more", group.count - MAX_SENTENCES_SHOWN));
        }
    }
    all.push(format!("{} of {} read in full", coverage.read(), coverage.total()));
    lines(all)
}

/// `total`, `read` and `groups`.
impl Serialize for Coverage {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let groups: Vec<_> = self.groups().into_iter().map(group_json).collect();
        json!({ "total": self.total(), "read": self.read(), "groups": groups }).serialize(serializer)
    }
}

fn group_json(group: &UnreadGroup) -> Value {
    let mut sentences = Vec::new();
    for sentence in &group.sentences {
        sentences.push(json!({
            "text": sentence.text,
            "cause": sentence.cause,
            "file": sentence.place.file,
            "line": sentence.place.line,
            "column": sentence.place.column,
        }));
    }
    json!({ "word": group.word, "count": group.count, "unblocks": group.unblocks, "sentences": sentences })
}

/// A row for each phrase: its words, its kind, its id and where it is defined.
fn tree(root: &Branch) -> String {
    let mut rows = Vec::new();
    for (margin, branch) in outline(root, |branch| &branch.children) {
        let place = match (&branch.file, branch.line) {
            (Some(file), Some(line)) => format!("{file}:{line}"),
            _ => String::new(),
        };
        let id = branch.phrase.clone().unwrap_or_default();
        rows.push(vec![margin + &branch.words, branch.kind.clone(), id, place]);
    }
    aligned_within(&rows, MAX_COLUMN_WIDTH).concat()
}

fn lines(lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut text = String::new();
    for line in lines {
        text += &escape_controls(line.as_ref());
        text.push('\n');
    }
    text
}
