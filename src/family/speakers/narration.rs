//! What a story has beside its speeches and premises: its questions, its scenery, and how it was understood.

use rustc_hash::FxHashSet;

use super::Dialogue;
use super::reference::has_listed_word;
use crate::base::diagnostic::Text;
use crate::family::Legend;
use crate::input::account::{Account, Reason, SetAside, Understood};
use crate::language::meaning::Test;
use crate::language::phrasebook::reading::Unread;
use crate::language::phrasebook::tokens::{is_quotation_mark, written_words};
use crate::language::phrasebook::words::capitalised;
use crate::language::scene::{Shape, Source};
use crate::logic::program::Label;

/// Two words that start with so many of the same letters count as forms of one word.
const STEM_LENGTH: usize = 4;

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
    /// Sets aside each premise that cannot be read, and has no word that could bear on the logic.
    pub(super) fn set_scenery_aside(&mut self, chosen: &[u8]) {
        for premise in std::mem::take(&mut self.premises) {
            let is_unread = || matches!(self.book.read(&premise.text, self.lexicon(), chosen), Err(Unread::NoParse));
            if !self.may_bear(&premise) && is_unread() {
                self.narration.set_aside.push(SetAside::new(premise, Reason::Scenery));
            } else {
                self.premises.push(premise);
            }
        }
    }

    /// Whether a sentence has a listed word, a number, a quotation, a word of the cast or the scene, or a word that a
    /// statement or another question has.
    pub(super) fn may_bear(&self, sentence: &Text) -> bool {
        let book = &self.book;
        // A scene that lists no such words sets nothing aside.
        if book.words.wording("bearing_words").is_empty() || has_listed_word(book, &sentence.text, "bearing_words") {
            return true;
        }
        // A colon may follow the name of a speaker whom no phrase has found.
        let is_mark =
            |mark: char| mark.is_numeric() || mark == ':' || (is_quotation_mark(mark) && !"'’".contains(mark));
        if sentence.text.contains(is_mark) {
            return true;
        }
        let questions = self.narration.questions.iter().map(|asked| &asked.text).filter(|text| *text != sentence);
        let texts = self.statement_texts().chain(questions.map(|text| text.text.as_str()));
        let scene_words = self.scene().words.iter().map(|(_, word)| word.as_str());
        let names = self.lexicon().words().map(|(words, _)| words);
        let in_use: FxHashSet<_> = texts.chain(scene_words).chain(names).flat_map(|text| self.stems(text)).collect();
        self.stems(&sentence.text).iter().any(|stem| in_use.contains(stem))
    }

    /// The first letters of each word that has a sense of its own.
    fn stems(&self, text: &str) -> Vec<String> {
        let words = written_words(text).filter(|word| !self.book.words.is_listed("empty_words", word));
        let bare = |word: &str| word.trim_end_matches('s').trim_end_matches('\'').chars().take(STEM_LENGTH).collect();
        words.map(|word| bare(&word)).collect()
    }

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
