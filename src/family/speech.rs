//! What an explanation needs, beyond the legend, where a puzzle's clues are statements that someone makes.

use super::evidence::Evidence;
use crate::logic::program::{Builder, SpeakerId, StatementId};

/// The speakers and the words of one puzzle. A family whose clues are simply true has none.
pub(crate) trait Speech {
    /// A template of an explanation, with the puzzle's own words for "box", "gems" and "statement".
    fn themed(&self, template: &str) -> String;

    /// "the blue box", "Zoey".
    fn speaker_name(&self, speaker: SpeakerId) -> String;

    /// Whether the answer is one of the speakers.
    fn is_answer_a_speaker(&self) -> bool;

    /// Whether it is someone who speaks, and not a thing with words on it or a list.
    fn is_person(&self, speaker: SpeakerId) -> bool;

    /// "blue", "casket 2". None for a person, whose name cannot stand for what they say.
    fn short_name(&self, speaker: SpeakerId) -> Option<String>;

    /// "blue's second statement", "blue's first and third statements", of one speaker who has a short name.
    fn short_statements_name(&self, statements: &[StatementId]) -> Option<String>;

    /// What the story has told of its speakers that its rules turn on, such as the days on which each lies.
    fn particulars(&self) -> Option<String>;

    /// For each statement. The builder has the puzzle's program, and gains the atoms that the evidence needs.
    fn evidence(&self, builder: &mut Builder) -> Vec<Evidence>;

    /// How many of the rules, from the first, belong to the game. The others are this puzzle's premises.
    fn standing_rule_count(&self) -> usize;

    /// Whether the premises are a retelling of the story, and so not its own words.
    fn is_retold(&self) -> bool;

    /// Whether a sentence starts with a name, which keeps its capital letter inside another sentence.
    fn starts_with_name(&self, sentence: &str) -> bool;

    /// How a statement was understood.
    fn gloss(&self, statement: StatementId) -> Option<Gloss>;
}

pub(crate) struct Gloss {
    pub subject: Subject,
    pub notes: Vec<PhraseNote>,
}

/// What a player would look at to check a statement.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subject {
    /// Where the prize is, and no truth.
    Prize,
    /// What is in plain view: nothing unknown.
    Surroundings,
    /// Whether one thing is true and whether it is false, and nothing else unknown.
    BothTruths,
    /// Truths or roles.
    Logic,
}

/// How a phrase that people often get wrong is read.
pub(crate) struct PhraseNote {
    /// The phrase's id.
    pub phrase: String,
    pub is_built_in: bool,
    pub text: String,
}
