//! Wording that has two senses, and wording that has none.

const PLAINLY: &str = "give both counts, as in \"one is well placed and two are misplaced\"";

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
    /// A label and a next step.
    pub fn in_words(self) -> (String, &'static str) {
        let (label, help) = match self {
            Self::Besides => (
                "the placed or misplaced ones may be among the correct ones, or besides them",
                "say \"well placed\" or \"misplaced\" for \"correct\", or \"of them\" after the second count",
            ),
            Self::FigureIsSymbol => (
                "the number may be a count, or a symbol of the guess",
                "write a count with its noun, as in \"1 digit is correct\", and a symbol as \"the 1\"",
            ),
            Self::FigureIsPlace => (
                "the number may be a place, or a symbol",
                "write a place as \"the second digit\", and a symbol as \"the 2\"",
            ),
            Self::CorrectIsPlaced | Self::WrongIsUnplaced => {
                ("\"correct\" may mean in the code, or right where it stands", "say \"in the code\" or \"well placed\"")
            }
            Self::UnplacedIsCorrect => (
                "this may or may not say that what is out of place is in the code",
                "say \"correct but misplaced\", or say how many are well placed and that the others are not",
            ),
            Self::OthersAreWrong => (
                "the others may be absent from the code, or only out of place",
                "add \"the rest are wrong\", or say \"well placed\" without \"correct\"",
            ),
            Self::EachIsMisplaced => (
                "each may be misplaced, or one may be placed though the order is wrong",
                "say \"each is in the wrong place\" or \"not all are in the right place\"",
            ),
            Self::NotAll => ("\"all are not\" may mean none, or not all", "say \"none\" or \"not all\""),
            Self::NoneIsCorrect => (
                "this may mean that none is placed, or that none is in the code",
                "say \"none is well placed\" or \"nothing is correct\"",
            ),
        };
        (label.to_owned(), help)
    }
}

/// Why words that were all read have no sense.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Inconsistent,
    /// The remarks make none of the shapes that are read.
    NoShape,
    /// The clue names some symbols and counts others.
    Mixed,
    /// A doubt whose senses cannot all be listed.
    Doubtful(Doubt),
    SaysNothing,
    NoSuchPlace,
    NoSuchSymbol(String),
    NotInGuess(String),
    Repeated(String),
    UnknownSymbol,
}

impl Fault {
    /// A label and a next step.
    pub fn in_words(&self) -> (String, &'static str) {
        const BY_PLACE: &str = "say which places are well placed and which symbols are in the code, or count pegs, as in \
                                \"one is well placed and one is misplaced\"";
        match self {
            Self::Inconsistent => ("these counts do not fit together".into(), PLAINLY),
            Self::NoShape => (
                "every word is known, but put together like this they have no sure meaning".into(),
                "give both counts, as in \"one is well placed and two are misplaced\", or say one plain thing of each \
                 symbol, as in \"the 3 is misplaced\"; a guess may be repeated with a further clue",
            ),
            Self::Mixed => (
                "this both names symbols and counts them, and a count may or may not include those named".into(),
                "write the guess twice: once with all its counts, and once with what is said of named symbols",
            ),
            Self::Doubtful(doubt) => doubt.in_words(),
            Self::SaysNothing => ("this is true of every code".into(), "check the number, or leave the clue out"),
            Self::NoSuchPlace => ("the guess has no such place".into(), "count the places from the left, from 1"),
            Self::NoSuchSymbol(name) => {
                (format!("\"{name}\" is not one of the symbols"), "name a symbol of the guess, or its place")
            }
            Self::NotInGuess(name) => (
                format!("the guess has no {name}"),
                "check the guess; write a count with its noun, as in \"2 digits are correct\"",
            ),
            Self::Repeated(name) => {
                (format!("the guess has more than one {name}, and players mark a repeat in different ways"), BY_PLACE)
            }
            Self::UnknownSymbol => ("what this says depends on a symbol that the guess leaves open".into(), BY_PLACE),
        }
    }
}

/// The answers that one pass over a parse takes. A doubt has the same answer throughout a clue.
pub(super) struct Choices {
    answers: Vec<(Doubt, bool)>,
}

impl Choices {
    /// A doubt that has not come up before is answered no. [`every_way`] comes back for yes.
    pub fn yes(&mut self, doubt: Doubt) -> bool {
        if let Some(&(_, answer)) = self.answers.iter().find(|(known, _)| *known == doubt) {
            return answer;
        }
        self.answers.push((doubt, false));
        false
    }
}

/// Runs `pass` once for each way to answer the doubts that it raises. Each result has the last doubt answered yes.
pub(super) fn every_way<T>(mut pass: impl FnMut(&mut Choices) -> T) -> Vec<(T, Option<Doubt>)> {
    let mut results = Vec::new();
    let mut choices = Choices { answers: Vec::new() };
    loop {
        let turned = choices.answers.last().map(|&(doubt, _)| doubt);
        results.push((pass(&mut choices), turned));
        let Some(last_no) = choices.answers.iter().rposition(|&(_, answer)| !answer) else { return results };
        choices.answers.truncate(last_no + 1);
        choices.answers[last_no].1 = true;
    }
}
