//! What a story has beside its speeches and premises: its questions, what it sets aside, and how it was understood.

use super::Dialogue;
use crate::base::diagnostic::{Diagnostic, Fix, Text};
use crate::family::Legend;
use crate::input::account::{Account, Reason, SetAside, Understood};
use crate::language::meaning::Test;
use crate::language::phrasebook::words::capitalised;
use crate::language::scene::{Shape, Source};
use crate::logic::program::Label;

#[derive(Clone, Default)]
pub(super) struct Narration {
    /// Neither the story nor the user named the scene.
    pub is_scene_inferred: bool,
    pub questions: Vec<Asked>,
    pub set_aside: Vec<SetAside>,
    pub is_cast_stated: bool,
    /// The story says which roles there are.
    pub lists_roles: bool,
    /// The roles of which it says how they speak.
    pub described_roles: Vec<String>,
    /// The sentences that give someone traits, such as the days on which they lie.
    pub descriptions: Vec<String>,

    // What only a story that has been retold has.
    /// One for each statement.
    pub retold: Vec<Retold>,
    /// Words of the built-in wording, and what the story calls them.
    pub own_words: Vec<(String, String)>,
    /// The story's own values, which take the places of the scene's from the first. It has no others.
    pub values: Vec<String>,
    /// The last of those stands for any other. This refusal stands if that one may be right.
    pub if_unnamed: Option<Diagnostic>,
    /// Nothing says that they rule each other out. This refusal stands unless the reply is settled.
    pub if_unsettled: Option<Diagnostic>,
    /// How many of the cast, at its end, only speak. No unknown is about them.
    pub onlookers: usize,
    /// The onlookers are the items of a list.
    pub has_list: bool,
    /// It says that there is just one prize or culprit.
    pub states_one: bool,
    pub assumed: Vec<String>,
}

/// A statement as the story has it, and as the scene reads it.
#[derive(Clone)]
pub(super) struct Retold {
    pub written: Text,
    pub plain: String,
}

impl Narration {
    pub fn add_description(&mut self, sentence: &Text) {
        if self.descriptions.last() != Some(&sentence.text) {
            self.descriptions.push(sentence.text.clone());
        }
    }

    /// Has a message about a retold statement point at the story's own words.
    pub fn as_written(&self, mut error: Diagnostic) -> Diagnostic {
        let Some(excerpt) = &error.excerpt else { return error };
        let is_meant = |retold: &&Retold| retold.plain == excerpt.text && retold.written.place.line == error.place.line;
        let Some(Retold { written, plain }) = self.retold.iter().find(is_meant) else { return error };
        let label = excerpt.label.clone();
        // A mend of the plain words would not fit the written ones.
        error.fixes.retain(|fix| matches!(fix, Fix::Advice(_)));
        if error.fixes.is_empty() {
            error = error.help("reword it, or add a rule that retells it");
        }
        error.pointing(written, 0..written.text.len(), label).note(format!("in plain words: {plain}"))
    }

    /// The refusals that stand unless the reply is settled.
    pub fn provisos(&self) -> Vec<Diagnostic> {
        let doubtful = self.set_aside.iter().filter(|aside| aside.reason == Reason::Doubtful);
        doubtful.map(SetAside::refusal).chain(self.if_unsettled.clone()).collect()
    }
}

/// A question, as the first pass found it.
#[derive(Clone)]
pub(super) struct Asked {
    pub text: Text,
    /// It in plain words, if the story has been retold.
    pub retold: Option<String>,
    /// If it asks which of some options holds: each as written, and in plain words.
    pub options: Vec<(String, Text)>,
    /// A `story` phrase knows it. Unless a `query` phrase reads it too, it asks for the scene's answer.
    pub is_usual: bool,
    /// How many speeches and premises come before it.
    pub told_before: usize,
}

impl Dialogue {
    pub(super) fn account_of_story(&self) -> Account {
        let understood = if self.narration.is_scene_inferred { self.understood() } else { Vec::new() };
        Account { question: None, understood, set_aside: self.narration.set_aside.clone() }
    }

    /// The cast, the unknowns, the rules and the premises.
    fn understood(&self) -> Vec<Understood> {
        let (scene, narration) = (self.scene(), &self.narration);
        let mut understood = Vec::new();
        let mut add = |text: &str, stated| {
            understood.push(Understood { text: capitalised(text.trim_end_matches(['.', '!'])), stated });
        };
        if scene.cast.is_empty() {
            add(
                &self.say(
                    "cast_told",
                    &[("cast", &self.listed(self.cast().iter().take(self.entrants()).cloned().collect()))],
                ),
                narration.is_cast_stated,
            );
        }
        for unknown in self.own_unknowns() {
            if unknown.shape == Shape::One {
                add(&self.say("pick_told", &[("name", &self.unknown_name(unknown))]), narration.states_one);
            } else if unknown.shape == Shape::Each && !unknown.is_different {
                let values: Vec<_> = unknown.values.iter().map(|value| self.role_word(value)).collect();
                add(&self.say("values_told", &[("values", &values.join(", "))]), narration.lists_roles);
            }
        }
        for (index, rule) in self.rules().list.iter().enumerate() {
            if rule.source == Source::House || !self.has_unknowns_of(&rule.meaning) {
                continue;
            }
            let is_described = |test: &Test<Box<str>>| matches!(test, Test::Role(role) if narration.described_roles.iter().any(|known| **known == **role));
            add(&self.label_text(Label::Rule(index)).text, rule.meaning.tests().any(is_described));
        }
        for description in &narration.descriptions {
            add(description, true);
        }
        for premise in self.premises() {
            add(&self.label_text(premise).text, true);
        }
        for assumed in &narration.assumed {
            add(assumed, false);
        }
        if narration.set_aside.iter().any(|aside| aside.reason == Reason::Doubtful) {
            add(&self.say("proviso_told", &[]), false);
        }
        understood
    }
}

impl Asked {
    /// The words that the scene is to read.
    pub fn plain(&self) -> Text {
        Text { text: self.retold.as_ref().unwrap_or(&self.text.text).clone(), place: self.text.place.clone() }
    }
}
