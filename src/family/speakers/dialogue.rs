//! A puzzle of some scene: who is present, who says what, and under which rules.

use std::sync::Arc;

use super::narration::Narration;
use crate::base::diagnostic::Text;
use crate::base::id::IdVec;
use crate::language::meaning::Meaning;
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::words::Lexicon;
use crate::language::scene::{Misfit, RuleSet, Scene, Unknown, is_name};
use crate::logic::program::{Label, SpeakerId, StatementId};

/// Its statements are still text.
#[derive(Clone)]
pub(crate) struct Dialogue {
    pub book: Arc<Phrasebook>,
    /// The story's own names and role words; none when the scene's apply.
    pub(super) story_lexicon: Option<Lexicon>,
    /// Each role for which the story has a word of its own, and that word: "knave", "vampire".
    pub(super) role_words: Vec<(String, String)>,
    /// The traits that the story gives, beside the scene's.
    pub(super) story_traits: Vec<(SpeakerId, String)>,
    /// The scene's rules as some house rules have changed them; none when they stand as they are.
    pub(super) house_rules: Option<Arc<RuleSet>>,
    /// Each statement, after its speaker.
    pub statements: IdVec<StatementId, (SpeakerId, Text)>,
    /// The statements that follow "says that", where "he" and "she" can be the speaker.
    pub(super) reported: Vec<StatementId>,
    /// What the story itself says, and so is true.
    pub premises: Vec<Text>,
    /// How many of the premises, at their end, a player has assumed.
    pub(super) assumed: usize,
    pub(super) narration: Narration,
    /// The indices of the scene's unknowns that this puzzle has. Their choices come first, then each statement's truth.
    pub(super) unknowns: Vec<usize>,
    /// See [`Context::is_terse`](crate::family::Context::is_terse).
    pub(super) is_terse: bool,
}

/// Where a statement stands among its speaker's.
pub(super) struct Position {
    /// From 1.
    pub number: usize,
    pub is_only: bool,
}

impl Dialogue {
    pub(super) fn new(book: &Arc<Phrasebook>, story_lexicon: Option<Lexicon>) -> Self {
        Self {
            book: book.clone(),
            story_lexicon,
            role_words: Vec::new(),
            story_traits: Vec::new(),
            house_rules: None,
            statements: IdVec::default(),
            reported: Vec::new(),
            premises: Vec::new(),
            assumed: 0,
            narration: Narration::default(),
            unknowns: Vec::new(),
            is_terse: false,
        }
    }

    pub fn scene(&self) -> &Scene {
        self.book.scene.as_ref().expect("a dialogue's phrasebook has a scene")
    }

    /// The standing rules.
    pub(super) fn rules(&self) -> &RuleSet {
        self.house_rules.as_deref().unwrap_or(&self.scene().rules)
    }

    /// The premises are numbered on from the standing rules.
    pub(super) fn premise_label(&self, premise: usize) -> Label {
        Label::Rule(self.rules().list.len() + premise)
    }

    pub(super) fn assuming(mut self, sentences: &[Text]) -> Self {
        self.premises.extend_from_slice(sentences);
        self.assumed += sentences.len();
        self
    }

    pub(super) fn assumes_premise(&self, premise: usize) -> bool {
        (self.premises.len() - self.assumed..self.premises.len()).contains(&premise)
    }

    pub fn lexicon(&self) -> &Lexicon {
        self.story_lexicon.as_ref().unwrap_or(&self.book.lexicon)
    }

    pub fn cast(&self) -> &IdVec<SpeakerId, String> {
        &self.lexicon().cast
    }

    /// Each trait that the scene or the story gives, after the one who has it.
    pub(super) fn traits(&self) -> impl Iterator<Item = (SpeakerId, &str)> {
        let of_scene =
            self.scene().traits.iter().filter_map(|(who, name)| {
                Some((self.cast().find_id(|member| is_name(who, member))?, name.text.as_str()))
            });
        of_scene.chain(self.story_traits.iter().map(|(who, name)| (*who, name.as_str())))
    }

    pub(super) fn speaker_of(&self, statement: StatementId) -> SpeakerId {
        let (speaker, _) = self.statements[statement];
        speaker
    }

    pub(super) fn text_of(&self, statement: StatementId) -> &Text {
        let (_, text) = &self.statements[statement];
        text
    }

    pub(super) fn statement_texts(&self) -> impl Iterator<Item = &str> {
        self.statements.iter().map(|(_, text)| text.text.as_str())
    }

    pub(super) fn position(&self, statement: StatementId) -> Position {
        let speaker = self.speaker_of(statement);
        let own = self.statements.ids().filter(|&other| self.speaker_of(other) == speaker);
        Position { number: own.clone().filter(|&other| other <= statement).count(), is_only: own.count() == 1 }
    }

    pub(super) fn own_unknowns(&self) -> impl Iterator<Item = &Unknown> {
        self.unknowns.iter().map(|&index| &self.scene().unknowns[index])
    }

    /// Whether every unknown that a meaning asks about is one that this puzzle has.
    pub(super) fn has_unknowns_of(&self, meaning: &Meaning) -> bool {
        let is_asked_about = |unknown: &Unknown| meaning.tests().any(|test| unknown.answers(test));
        let mut unknowns = self.scene().unknowns.iter().enumerate();
        unknowns.all(|(index, unknown)| self.unknowns.contains(&index) || !is_asked_about(unknown))
    }

    pub(super) fn misfit(&self, meaning: &Meaning) -> Option<Misfit> {
        self.scene().misfit(meaning, self.cast().len(), &self.book.words)
    }

    /// The phrasebook's template of some name, in the theme's words and with its blanks filled.
    pub(super) fn say(&self, name: &str, fillers: &[(&str, &str)]) -> String {
        self.book.words.fill(&self.themed(self.book.words.wording(name)), fillers)
    }

    /// Built-in wording, in the story's own words or else the scene's.
    pub(super) fn themed(&self, wording: &str) -> String {
        if self.narration.own_words.is_empty() {
            return self.book.themed(wording);
        }
        self.book.words.reword(wording, &[&self.narration.own_words[..], &self.scene().words].concat())
    }

    /// How many of the cast, from the first, the unknowns are about.
    pub(super) fn entrants(&self) -> usize {
        self.cast().len() - self.narration.onlookers
    }
}
