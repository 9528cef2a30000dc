//! What is asked for, and the explanation that comes back.

use serde::Serialize;

use super::Difficulty;

/// What a player wants explained.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Question {
    /// The answer, or why there is not exactly one.
    #[default]
    Answer,
    /// Why this answer fails: `blue`, `043`, or a part of one such as `Ann=knight`.
    Not(String),
    /// What follows from these, or what they break: `blue=false`, `blue.2=true`, `gems!=white`.
    Assuming(Vec<String>),
}

/// A proof in English.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Explanation {
    /// In order.
    pub steps: Vec<Step>,
    /// What the steps come to, where the last one does not say it: a paragraph each.
    pub conclusion: Vec<String>,
    /// Whether the steps end in a contradiction: no world fits the puzzle, or what was assumed.
    pub contradiction: bool,
    /// False when the time ran out, and the steps are only those found so far.
    pub complete: bool,
    /// Only for the whole proof of a puzzle's one answer.
    pub difficulty: Option<Difficulty>,
    /// To be shown one more at a time. None gives the answer.
    pub hints: Vec<Hint>,
}

/// One step of a proof.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Step {
    /// From 1.
    pub number: usize,
    /// The step in English.
    pub text: String,
    /// All that it follows from.
    pub because: Vec<Citation>,
    /// What it shows, wherever all that is being supposed holds. Empty if it only supposes, or ends in a contradiction.
    pub concludes: Vec<Claim>,
    /// What it starts to suppose.
    pub supposes: Vec<Claim>,
    /// The steps whose suppositions are still open after it, outermost first.
    pub supposing: Vec<usize>,
    /// How far to indent it.
    pub depth: usize,
}

/// Something that a step leans on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Citation {
    /// What sort of thing it is.
    pub kind: Cited,
    /// From 1, among those of its kind. Statements are counted through the whole puzzle.
    pub number: usize,
    /// "the blue box's second statement", "step 2".
    pub name: String,
    /// Its own words; for a step, the facts taken from it.
    pub text: String,
}

/// The sorts of thing that a step can lean on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cited {
    /// A statement, which may be true or false.
    Statement,
    /// A clue, which is true.
    Clue,
    /// A rule of the game, or a premise of the story.
    Rule,
    /// An earlier step.
    Step,
}

/// A fact, for people and for programs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Claim {
    /// "the gems are not in the blue box".
    pub text: String,
    /// As `export` writes them: `gems(blue)`.
    pub atoms: Vec<String>,
    /// Whether the atoms all hold, or do not all hold.
    pub holds: bool,
}

/// A nudge that stops short of the answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Hint {
    /// The hint in English.
    pub text: String,
    /// What it points at.
    pub because: Vec<Citation>,
    /// The step that it gives, if it does more than point.
    pub step: Option<usize>,
}
