//! Wording that has two senses, and wording that has none.

use crate::family::code::legend::wording::{Reason, WORDING};

/// A question that the words leave open. Each is put so that the answer is yes or no.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    /// In "2 correct, 1 misplaced", are the correct ones besides the others?
    Besides,
    /// In "1 is correct", is the figure a symbol?
    FigureIsSymbol,
    /// In "digit 2 is wrong", is the figure a place?
    FigureIsPlace,
    /// In "the first digit is correct", does "correct" mean placed?
    CorrectIsPlaced,
    /// If it does, does "wrong" in the same clue mean only not placed?
    WrongIsUnplaced,
    /// In "all are in the wrong place", are they in the code?
    UnplacedIsCorrect,
    /// In "one is correct and well placed, the others are not", are the others absent?
    OthersAreWrong,
    /// In "two are correct but out of order", is each misplaced?
    EachIsMisplaced,
    /// In "all are not correct", may some be?
    NotAll,
    /// In "none is correct and well placed", is none correct?
    NoneIsCorrect,
}

impl Doubt {
    pub fn in_words(self) -> Reason {
        let doubts = &WORDING.doubts;
        let reason = match self {
            Self::Besides => &doubts.besides,
            Self::FigureIsSymbol => &doubts.figure_is_symbol,
            Self::FigureIsPlace => &doubts.figure_is_place,
            Self::CorrectIsPlaced | Self::WrongIsUnplaced => &doubts.correct_is_placed,
            Self::UnplacedIsCorrect => &doubts.unplaced_is_correct,
            Self::OthersAreWrong => &doubts.others_are_wrong,
            Self::EachIsMisplaced => &doubts.each_is_misplaced,
            Self::NotAll => &doubts.not_all,
            Self::NoneIsCorrect => &doubts.none_is_correct,
        };
        reason.clone()
    }
}

/// Why a clue has no sense, though the phrasebook parsed it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    /// Its numbers contradict each other, or the length of the guess.
    Inconsistent,
    /// The remarks make none of the shapes that are read.
    NoShape,
    /// The clue names some symbols and counts others.
    Mixed,
    /// A doubt whose senses cannot all be listed.
    Doubtful(Doubt),
    /// It is true of every code.
    SaysNothing,
    NoSuchPlace,
    NoSuchSymbol(String),
    NotInGuess(String),
    /// The guess has this symbol more than once, and the clue does not say how the copies count.
    Repeated(String),
    /// The sense depends on a `?` in the guess.
    UnknownSymbol,
}

impl Fault {
    pub fn in_words(&self) -> Reason {
        let faults = &WORDING.faults;
        match self {
            Self::Inconsistent => faults.inconsistent.clone(),
            Self::NoShape => faults.no_shape.clone(),
            Self::Mixed => faults.mixed.clone(),
            Self::Doubtful(doubt) => doubt.in_words(),
            Self::SaysNothing => faults.says_nothing.clone(),
            Self::NoSuchPlace => faults.no_such_place.clone(),
            Self::NoSuchSymbol(name) => faults.no_such_symbol.about(name),
            Self::NotInGuess(name) => faults.not_in_guess.about(name),
            Self::Repeated(name) => faults.repeated.about(name),
            Self::UnknownSymbol => faults.unknown_symbol.clone(),
        }
    }
}

/// The answers that one pass over a parse takes. A doubt has the same answer throughout a clue.
#[derive(Default)]
pub(super) struct Answers {
    /// In the order in which the doubts came up.
    given: Vec<Answer>,
}

struct Answer {
    doubt: Doubt,
    is_yes: bool,
}

impl Answers {
    /// A doubt that has not come up before is answered no. [`every_way`] comes back for yes.
    pub fn yes(&mut self, doubt: Doubt) -> bool {
        if let Some(answer) = self.given.iter().find(|answer| answer.doubt == doubt) {
            return answer.is_yes;
        }
        self.given.push(Answer { doubt, is_yes: false });
        false
    }
}

/// What came of one way to answer the doubts.
pub(super) struct Pass<T> {
    pub result: T,
    /// The last doubt that was answered yes. None for the first pass, which answers no to all.
    pub last_yes: Option<Doubt>,
}

/// Runs `pass` once for each way to answer the doubts that it raises, depth first.
pub(super) fn every_way<T>(mut pass: impl FnMut(&mut Answers) -> T) -> Vec<Pass<T>> {
    let mut passes = Vec::new();
    let mut answers = Answers::default();
    loop {
        let last_yes = answers.given.last().map(|answer| answer.doubt);
        passes.push(Pass { result: pass(&mut answers), last_yes });
        // Turn the last no to yes, and forget the doubts after it, since they may not come up again.
        let Some(last_no) = answers.given.iter().rposition(|answer| !answer.is_yes) else { return passes };
        answers.given.truncate(last_no + 1);
        answers.given[last_no].is_yes = true;
    }
}
