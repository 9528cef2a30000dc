//! The shape of a proof, and how much it asks of a reader.

use std::rc::Rc;

use crate::logic::program::{Constraint, Literal};

/// What it costs to start supposing something. It is easier to believe a statement, and easiest to try a box.
const SUPPOSING: usize = 6;
const BELIEVING: usize = 3;
const TRYING_AN_ANSWER: usize = 1;
/// What it costs, on top of that, to suppose that a box is false. Players take one at its word first.
const DOUBTING: usize = 8;
/// What it costs, on top of that, to start from the opposite of a statement that says more than plain facts.
const DENYING: usize = 4;
/// What it costs to try a statement both ways when the case has other findings to hold in mind already.
const LATE_PARADOX: usize = 12;
/// What it costs to try two answers and find the same things under each: one supposition would cover both.
const REPEATING: usize = 6;
/// What it costs to suppose one thing while supposing another.
const NESTING: usize = 25;

/// One use of a source. With no facts, it shows that its givens cannot all hold.
#[derive(Clone, Debug)]
pub(super) struct Inference {
    /// None when the givens alone leave nothing else.
    pub source: Option<usize>,
    pub reasoning: Reasoning,
    /// Whether its source is a statement that says more than some plain facts, or a pair among many statements.
    pub is_intricate: bool,
    /// Those of the source's ties that it needs.
    pub ties: Vec<Constraint>,
    /// The earlier facts that it needs.
    pub givens: Vec<Literal>,
    /// What it shows.
    pub facts: Vec<Literal>,
    /// How many different choices those facts are about.
    pub choices_told: usize,
}

/// How an inference gets from its source and givens to its facts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reasoning {
    /// It takes what is left.
    Elimination,
    /// It applies a rule or a clue, or matches two statements.
    Plain,
    /// It applies a rule to two linked statements.
    Paired,
    /// What a statement says has this value in every world.
    Fixed(bool),
    /// The givens settle that what a statement says has this value.
    Evaluated(bool),
    /// A statement is known to have this truth, and so tells something.
    Applied(bool),
    /// A statement bears on its own truth, and only one truth fits.
    SelfReferring,
    /// Something follows, or a contradiction does, whether a statement is true or false.
    EitherWay,
}

/// A supposition, followed to a contradiction or to the goal.
#[derive(Debug)]
pub(super) struct Case {
    pub supposed: Literal,
    /// Whether it supposes a whole answer.
    pub is_an_answer: bool,
    /// Whether it supposes that a speaker is wholly true, where some have several statements.
    pub is_a_true_speaker: bool,
    /// Whether it supposes that a box, or a statement on one, is false, as a first guess or among many statements.
    pub starts_from_doubt: bool,
    /// Whether its first line follows a link, so that it can start from the truths of both statements.
    pub is_linked: bool,
    pub path: Path,
}

/// A fact and its opposite, which both lead to the same facts.
#[derive(Debug)]
pub(super) struct Split {
    pub cases: [Case; 2],
    pub facts: Vec<Literal>,
}

#[derive(Clone, Debug)]
pub(super) enum Line {
    Direct(Inference),
    /// The last line of the case is a contradiction.
    Refuted(Rc<Case>),
    Split(Rc<Split>),
}

/// A part of a proof.
#[derive(Debug, Default)]
pub(super) struct Path {
    pub lines: Vec<Line>,
    /// The facts from before the lines that they use.
    pub needs: Vec<Literal>,
}

impl Inference {
    pub fn is_clash(&self) -> bool {
        self.facts.is_empty()
    }

    /// The weights here and below only rank proofs against each other.
    pub fn effort(&self) -> usize {
        let thought = match self.reasoning {
            Reasoning::Elimination => return 1,
            Reasoning::Plain => 1,
            Reasoning::Fixed(_) => 3,
            Reasoning::Evaluated(_) => 2 + usize::from(self.is_intricate),
            // To see that a statement has the wrong truth is to evaluate it.
            Reasoning::Applied(_) if self.is_clash() && self.ties.is_empty() => 2 + usize::from(self.is_intricate),
            Reasoning::Applied(truth) if self.is_intricate => {
                2 + 3 * usize::from(!truth) + 2 * self.choices_told.max(1)
            }
            Reasoning::Applied(truth) => 2 + usize::from(!truth),
            Reasoning::Paired => 6 + 3 * usize::from(self.is_intricate),
            Reasoning::SelfReferring => 6 + 2 * self.givens.len(),
            Reasoning::EitherWay if self.is_clash() => 20,
            Reasoning::EitherWay if !self.is_intricate => 8,
            // A speaker who could not say it in either role is easier to see than a statement that is a paradox.
            Reasoning::EitherWay if !self.ties.is_empty() => 14 + 3 * self.givens.len(),
            Reasoning::EitherWay => 23 + 3 * self.givens.len(),
        };
        thought + self.givens.len().min(6) + self.facts.len().saturating_sub(1).min(2)
    }
}

impl Case {
    /// Whether a supposed answer, with no other fact, makes the inference's statement true or false.
    pub fn settles_at_once(&self, inference: &Inference) -> bool {
        self.is_an_answer
            && matches!(inference.reasoning, Reasoning::Evaluated(_))
            && inference.givens == [self.supposed]
    }

    fn findings(&self) -> Vec<Literal> {
        self.path.lines.iter().flat_map(Line::facts).collect()
    }

    fn effort(&self) -> usize {
        let lines = &self.path.lines;
        let nested = lines.iter().filter(|line| !line.cases().is_empty()).count();
        // What was found under a supposition cannot be noted down as settled, so it is held in mind until its last use.
        let mut held = 0;
        for (index, line) in lines.iter().enumerate() {
            let last_use = |fact: &Literal| lines[index + 1..].iter().rposition(|later| later.needs().contains(fact));
            held += line.facts().iter().filter_map(last_use).sum::<usize>();
        }
        let is_routine = |line: &Line| match line {
            Line::Direct(inference) => {
                inference.is_clash() || !matches!(inference.reasoning, Reasoning::SelfReferring | Reasoning::EitherWay)
            }
            _ => false,
        };
        if self.is_an_answer && lines.iter().all(is_routine) {
            // To mark each statement true or false, once the answer is supposed, is routine.
            let effort = |line: &Line| match line {
                Line::Direct(inference) if self.settles_at_once(inference) => {
                    1 + 2 * usize::from(inference.is_intricate)
                }
                Line::Direct(inference) => inference.effort(),
                _ => 0,
            };
            return TRYING_AN_ANSWER + lines.iter().map(effort).sum::<usize>();
        }
        let takes_at_its_word = |line: &Line| matches!(line, Line::Direct(first) if first.reasoning == Reasoning::Applied(true) && first.givens.contains(&self.supposed));
        if self.is_a_true_speaker && lines.iter().all(is_routine) {
            // To try a box as the true one is easy while the case is short.
            return TRYING_AN_ANSWER + self.path.effort() * 2 / 3 + 2 * lines.len().saturating_sub(2);
        }
        if self.is_linked {
            return self.path.effort() + held / 2 + NESTING * nested;
        }
        let opening =
            if self.is_an_answer || lines.first().is_some_and(takes_at_its_word) { BELIEVING } else { SUPPOSING };
        let denial = match lines.first() {
            Some(Line::Direct(first)) if first.reasoning == Reasoning::Applied(false) => Some(first),
            _ => None,
        };
        let denies_at_once = denial.is_some_and(|first| first.is_intricate);
        let ends_in_paradox =
            matches!(&lines[..], [_, .., Line::Direct(last)] if last.reasoning == Reasoning::EitherWay);
        // To doubt a plain statement is only to suppose a plain fact.
        let denies_a_fact = denial.is_some_and(|first| !first.is_intricate);
        let extras = DOUBTING * usize::from(self.starts_from_doubt && !denies_a_fact)
            + DENYING * usize::from(denies_at_once)
            + LATE_PARADOX * usize::from(ends_in_paradox);
        opening + extras + self.path.effort() + held / 2 + NESTING * nested
    }
}

impl Line {
    pub fn cases(&self) -> &[Case] {
        match self {
            Self::Direct(_) => &[],
            Self::Refuted(case) => std::slice::from_ref(case),
            Self::Split(split) => &split.cases,
        }
    }

    /// What it shows.
    pub fn facts(&self) -> Vec<Literal> {
        match self {
            Self::Direct(inference) => inference.facts.clone(),
            Self::Refuted(case) => vec![!case.supposed],
            Self::Split(split) => split.facts.clone(),
        }
    }

    /// The earlier facts that it uses.
    pub fn needs(&self) -> Vec<Literal> {
        match self {
            Self::Direct(inference) => inference.givens.clone(),
            _ => self.cases().iter().flat_map(|case| &case.path.needs).copied().collect(),
        }
    }
}

impl Path {
    /// How much there is to follow, and to hold in mind.
    pub fn effort(&self) -> usize {
        let effort = |line: &Line| match line {
            Line::Direct(inference) => inference.effort(),
            _ => line.cases().iter().map(Case::effort).sum(),
        };
        let is_repeated = |pair: &&[Line]| match pair {
            [Line::Refuted(one), Line::Refuted(next)] => one.is_an_answer && one.findings() == next.findings(),
            _ => false,
        };
        self.lines.iter().map(effort).sum::<usize>() + REPEATING * self.lines.windows(2).filter(is_repeated).count()
    }

    /// The same, counting the earlier facts that must be proved for it.
    pub fn effort_with_needs(&self) -> usize {
        self.effort() + self.needs.len()
    }
}
