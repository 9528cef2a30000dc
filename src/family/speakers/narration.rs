//! What a story has beside its speeches and premises: its questions, what it sets aside, and how it was understood.

use super::Dialogue;
use crate::base::diagnostic::Text;
use crate::family::Legend;
use crate::input::account::{Account, SetAside, Understood};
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
}

/// A question, as the first pass found it.
#[derive(Clone)]
pub(super) struct Asked {
    pub text: Text,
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
            add(&self.say("cast_told", &[("cast", &self.listed(self.cast().to_vec()))]), narration.is_cast_stated);
        }
        for unknown in self.own_unknowns() {
            if unknown.shape == Shape::One {
                add(&self.say("pick_told", &[("name", &self.unknown_name(unknown))]), false);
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
        for premise in &self.premises {
            add(&premise.text, true);
        }
        understood
    }
}
