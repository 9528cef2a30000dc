//! Fills the templates of `phrasebooks/explain.yaml`, and names statements and rules in the puzzle's own words.

mod facts;
mod mood;
mod names;
mod notes;
mod observations;

use std::cell::{Cell, OnceCell};
use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

pub(super) use mood::Mood;
pub(super) use notes::Use;

use super::proof_graph::ProofGraph;
use super::{Citation, Cited};
use crate::base::words::joined;
use crate::base::yaml;
use crate::family::Legend;
use crate::family::evidence::Bound;
use crate::family::speech::Speech;
use crate::language::phrasebook::words::capitalised;
use crate::logic::program::{Label, SpeakerId};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Templates {
    wording: BTreeMap<String, String>,
    /// The templates that differ in [`Mood::Were`], and in [`Mood::Would`].
    were: BTreeMap<String, String>,
    would: BTreeMap<String, String>,
    /// By phrase, the only uses of a statement that the phrase's note bears on.
    notes: BTreeMap<String, Vec<Use>>,
    /// The phrases whose note bears only on a speaker with several statements.
    notes_on_several: Vec<String>,
}

static TEMPLATES: LazyLock<Templates> =
    LazyLock::new(|| yaml::built_in(include_str!("../../../phrasebooks/explain.yaml")));

pub(super) struct Wording<'a> {
    pub graph: &'a ProofGraph<'a>,
    pub legend: &'a dyn Legend,
    speech: Option<&'a dyn Speech>,
    /// Whether some speaker makes more than one statement.
    pub has_several: bool,
    mood: Cell<Mood>,
    introductions: OnceCell<BTreeMap<Label, String>>,
}

impl<'a> Wording<'a> {
    pub fn new(graph: &'a ProofGraph<'a>, legend: &'a dyn Legend, speech: Option<&'a dyn Speech>) -> Self {
        let has_several = graph.has_several;
        Self { graph, legend, speech, has_several, mood: Cell::new(Mood::Plain), introductions: OnceCell::new() }
    }

    /// A template in the puzzle's words, with each `{name}` filled by the first filler of that name.
    ///
    /// `{Name}` gives the filler a capital letter.
    pub fn say(&self, template: &str, fillers: &[(&str, &str)]) -> String {
        let template = self.mood.get().template(template);
        let template = self.speech.map_or_else(|| template.to_owned(), |speech| speech.themed(template));
        let mut pieces = template.split('{');
        let mut said = pieces.next().unwrap_or("").to_owned();
        for piece in pieces {
            let (slot, after) = piece.split_once('}').unwrap_or(("", piece));
            if let Some((_, filler)) = fillers.iter().find(|(name, _)| name.eq_ignore_ascii_case(slot)) {
                if slot.starts_with(char::is_uppercase) {
                    said += &capitalised(filler);
                } else {
                    said += filler;
                }
            }
            said += after;
        }
        said
    }

    /// "a, b and c". Items that are lists themselves get a firmer break between them.
    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        let and = &TEMPLATES.wording["and"];
        let mut items: Vec<_> = items.into_iter().collect();
        // An "and" in brackets, as in "(steps 1 and 2)", confuses nobody.
        let is_list = |item: &String| item.split('(').next().is_some_and(|words| words.contains(&format!(" {and} ")));
        if items.len() < 2 || !items.iter().any(is_list) {
            return joined(items, and);
        }
        let separator = if items.len() > 2 && items.iter().any(|item| item.contains(", ")) { "; " } else { ", " };
        let last = items.pop().unwrap_or_default();
        format!("{}{separator}{and} {last}", items.join(separator))
    }

    /// Whether the answer is one of the speakers.
    pub fn is_answer_a_speaker(&self) -> bool {
        self.speech.is_some_and(Speech::is_answer_a_speaker) && self.graph.program.shown.len() == 1
    }

    /// The same, where those are things with something in them.
    pub fn is_answer_a_box(&self) -> bool {
        self.is_answer_a_speaker() && !self.is_person(SpeakerId::new(0))
    }

    /// "true" or "false".
    pub fn value(&self, truth: bool) -> String {
        self.say(if truth { "value_true" } else { "value_false" }, &[])
    }

    /// The same, or "right" or "wrong" after a quotation that ends in one of those words.
    pub fn value_after(&self, name: &str, truth: bool) -> String {
        let quoted = name.strip_suffix(['"', '”']).unwrap_or_default();
        if [true, false].iter().any(|&value| quoted.ends_with(&self.value(value))) {
            return self.say(if truth { "value_right" } else { "value_wrong" }, &[]);
        }
        self.value(truth)
    }

    /// The truth of a whole speaker: "entirely true", where some have several statements.
    pub fn whole_value(&self, truth: bool) -> String {
        if self.has_several { self.say("entirely", &[("value", &self.value(truth))]) } else { self.value(truth) }
    }

    /// "no", "two", "12".
    pub fn number(&self, number: usize) -> String {
        TEMPLATES.wording["numbers"].split(' ').nth(number).map_or_else(|| number.to_string(), String::from)
    }

    /// "at least two".
    pub fn bounded(&self, bound: Bound, count: &str) -> String {
        let template = match bound {
            Bound::Exactly => "just",
            Bound::AtLeast => "at_least",
            Bound::AtMost => "at_most",
        };
        self.say(template, &[("count", count)])
    }

    /// "step 2", "steps 1 and 3".
    pub fn steps(&self, numbers: &[usize]) -> String {
        let listed = self.list(numbers.iter().map(usize::to_string));
        self.say(if numbers.len() == 1 { "step" } else { "steps" }, &[("numbers", &listed)])
    }

    /// How a step brings in a clue or rule of a family that has its own words for that.
    pub fn introduction(&self, label: Label) -> Option<&str> {
        self.introductions.get_or_init(|| self.legend.introductions()).get(&label).map(String::as_str)
    }

    pub fn citation(&self, label: Label) -> Citation {
        let (kind, index) = match label {
            Label::Clue(index) if index < self.graph.program.statements.len() => (Cited::Statement, index),
            Label::Clue(index) => (Cited::Clue, index),
            Label::Rule(index) => (Cited::Rule, index),
        };
        let text = self.legend.label_text(label).text;
        Citation { kind, number: index + 1, name: self.legend.label_name(label), text }
    }

    pub fn quote(&self, label: Label) -> String {
        self.quoted(&self.softened(&self.legend.label_text(label).text, true))
    }

    /// Whether these are just the statement's own words.
    pub fn is_word_for_word(&self, label: Label, words: &str) -> bool {
        self.quote(label).to_lowercase() == self.quoted(words).to_lowercase()
    }

    /// The game writes in capitals, which shout in a proof. What a person says may have names, and is left as it is.
    pub fn softened(&self, words: &str, starts_sentence: bool) -> String {
        if words.contains(char::is_lowercase) || self.speech.is_none() || self.is_person(SpeakerId::new(0)) {
            return words.to_owned();
        }
        let lower = words.to_lowercase();
        if starts_sentence { capitalised(&lower) } else { lower }
    }

    /// Some of the user's words, in quotation marks that they do not use themselves.
    pub fn quoted(&self, words: &str) -> String {
        let words = words.trim().trim_end_matches(['.', ',']);
        self.say(if words.contains('"') { "quote_with_quotes" } else { "quote" }, &[("words", words)])
    }

    /// The blue box's statement "This box is empty".
    pub fn named_and_quoted(&self, label: Label) -> String {
        self.say("statement", &[("name", &self.legend.label_name(label)), ("quote", &self.quote(label))])
    }

    /// The template of that name, or its `_one` form for a count of 1.
    pub fn say_for(&self, count: usize, template: &str, fillers: &[(&str, &str)]) -> String {
        let template = if count == 1 { format!("{template}_one") } else { template.to_owned() };
        self.say(&template, &[fillers, &[("count", &count.to_string())]].concat())
    }

    pub fn particulars(&self) -> Option<String> {
        self.speech?.particulars()
    }

    /// A rule of the game, as a clause. None for what the puzzle's own text lays down.
    pub fn standing_rule(&self, label: Label) -> Option<String> {
        if !self.is_standing_rule(label) {
            return None;
        }
        if let Some(truth) = self.graph.asks_someone_to_be(label) {
            return Some(self.say("someone_must_be", &[("value", &self.whole_value(truth))]));
        }
        self.as_clause(label)
    }

    /// A premise as a clause, if it is in plainer words than the story's and so must not pass for a quotation.
    pub fn retold_premise(&self, label: Label) -> Option<String> {
        let is_retold = matches!(label, Label::Rule(_)) && self.speech?.is_retold() && !self.legend.is_assumed(label);
        if is_retold { self.as_clause(label) } else { None }
    }

    /// A rule or a premise, to stand inside a sentence.
    pub fn rule_in_words(&self, label: Label) -> String {
        self.standing_rule(label).or_else(|| self.retold_premise(label)).unwrap_or_else(|| self.quote(label))
    }

    fn as_clause(&self, label: Label) -> Option<String> {
        let sentence = self.legend.label_text(label).text;
        let clause = sentence.trim_end_matches('.');
        if self.speech?.starts_with_name(&sentence) {
            return Some(clause.to_owned());
        }
        let mut letters = clause.chars();
        Some(format!("{}{}", letters.next()?.to_lowercase(), letters.as_str()))
    }

    fn is_standing_rule(&self, label: Label) -> bool {
        let count = self.speech.map_or(0, Speech::standing_rule_count);
        matches!(label, Label::Rule(index) if index < count)
    }
}
