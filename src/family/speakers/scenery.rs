//! Tells a story's scenery from sentences that could bear on its logic.
//!
//! The lists of words that are named here stand under `wording` in `phrasebooks/narration.yaml`.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use super::Dialogue;
use super::reference::has_listed_word;
use crate::base::diagnostic::Text;
use crate::input::account::{Reason, SetAside};
use crate::language::phrasebook::reading::Unread;
use crate::language::phrasebook::tokens::{is_quotation_mark, written_words};

/// Two words that start with so many of the same letters count as forms of one word.
const STEM_LENGTH: usize = 4;
const LAST_LATIN_LETTER: char = '\u{24f}';

/// Judges sentences of one story. What it needs to know of the story is worked out once, and only if it is needed.
pub(super) struct Bearing<'a> {
    dialogue: &'a Dialogue,
    /// The statements, and any questions.
    texts: Vec<&'a Text>,
    stems_in_use: OnceCell<FxHashSet<String>>,
    may_lack_someone: OnceCell<bool>,
}

impl Dialogue {
    /// Sets aside each premise that cannot be read, and has no word that could bear on the logic.
    pub(super) fn set_scenery_aside(&mut self, chosen: &[u8]) {
        if self.premises.len() == self.assumed || !self.narration.retold.is_empty() {
            return;
        }
        let bearing = Bearing::new(self, self.narration.questions.iter().map(|asked| &asked.text));
        let is_unread = |text: &str| matches!(self.book.read(text, self.lexicon(), chosen), Err(Unread::NoParse));
        let is_scenery = |premise: &Text| !bearing.may_bear(premise) && is_unread(&premise.text);
        let (told, assumed) = self.premises.split_at(self.premises.len() - self.assumed);
        let (scenery, premises): (Vec<_>, Vec<_>) = told.iter().cloned().partition(is_scenery);
        self.premises = [&premises, assumed].concat();
        self.narration.set_aside.extend(scenery.into_iter().map(|text| SetAside::new(text, Reason::Scenery)));
    }
}

impl<'a> Bearing<'a> {
    pub fn new(dialogue: &'a Dialogue, questions: impl IntoIterator<Item = &'a Text>) -> Self {
        let texts = dialogue.statements.iter().map(|(_, text)| text).chain(questions).collect();
        Self { dialogue, texts, stems_in_use: OnceCell::new(), may_lack_someone: OnceCell::new() }
    }

    /// Whether a sentence has a listed word, a number, a quotation, or a word of the cast, the scene or the texts.
    pub fn may_bear(&self, sentence: &Text) -> bool {
        let book = &self.dialogue.book;
        let has = |list: &str| has_listed_word(book, &sentence.text, list);
        // A scene that lists no such words sets nothing aside.
        if book.words.wording("bearing_words").is_empty() || has("bearing_words") {
            return true;
        }
        let start = |text: &Text| (text.place.line, text.place.column);
        let follows_speech = self.dialogue.statements.first().is_some_and(|(_, first)| start(first) <= start(sentence));
        if follows_speech && has("bearing_after_speech") {
            return true;
        }
        // A colon may follow the name of a speaker whom no phrase has found.
        let is_mark =
            |mark: char| mark.is_numeric() || mark == ':' || (is_quotation_mark(mark) && !"'’".contains(mark));
        // No list has the words of another script.
        let is_foreign = |letter: char| letter.is_alphabetic() && letter > LAST_LATIN_LETTER;
        if sentence.text.contains(is_mark) || sentence.text.contains(is_foreign) {
            return true;
        }
        if *self.may_lack_someone.get_or_init(|| self.may_lack_someone()) {
            return true;
        }
        let in_use = self.stems_in_use.get_or_init(|| self.stems_in_use());
        self.stems(&sentence.text).iter().any(|stem| in_use.contains(stem))
    }

    /// Whether the cast was never given, and one more would matter. Any sentence may then bring one in: "Cy smiles."
    fn may_lack_someone(&self) -> bool {
        let Dialogue { book, narration, premises, .. } = self.dialogue;
        let scene = self.dialogue.scene();
        if narration.is_cast_stated || !scene.cast.is_empty() {
            return false;
        }
        let mut texts = self.texts.iter().copied().chain(&premises[..premises.len() - self.dialogue.assumed]);
        scene.unknowns.iter().any(|unknown| (unknown.picks() && !unknown.optional) || unknown.is_different)
            || texts.any(|text| has_listed_word(book, &text.text, "whole_cast_words"))
    }

    fn stems_in_use(&self) -> FxHashSet<String> {
        let scene_words = self.dialogue.scene().words.iter().map(|(_, word)| word.as_str());
        let names = self.dialogue.lexicon().words().map(|(words, _)| words);
        let texts = self.texts.iter().map(|text| text.text.as_str());
        texts.chain(scene_words).chain(names).flat_map(|text| self.stems(text)).collect()
    }

    /// The first letters of each word that has a sense of its own.
    fn stems(&self, text: &str) -> Vec<String> {
        let book = &self.dialogue.book;
        let words = written_words(text).filter(|word| !book.words.is_listed("empty_words", word));
        let stem = |word: &str| word.trim_end_matches('s').trim_end_matches('\'').chars().take(STEM_LENGTH).collect();
        words.map(|word| stem(&book.spellings.respelled(&word))).collect()
    }
}
