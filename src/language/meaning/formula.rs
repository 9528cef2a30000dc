//! A statement's meaning, ready to be laid out as facts.

use serde::{Deserialize, Serialize};

use crate::logic::program::{Operator, SpeakerId};

/// How many things a part of a meaning can speak of at once. Slot 0 holds the statement, and slot 1 its speaker.
pub(crate) const SLOTS: usize = 6;

/// What a variable ranges over. Each sort is part of those before it: a letter is on a word, which is on a statement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Sort {
    #[default]
    Speaker,
    Statement,
    Word,
    Letter,
}

/// A thing, as a meaning refers to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Operand {
    /// The whole puzzle; also fills the places that a test does not use.
    Room,
    Slot(u8),
    Member(SpeakerId),
}

/// A question about up to two things, which the rules answer. `S` is a piece of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Test<S> {
    True,
    False,
    /// The unknown with this name picks the speaker.
    Holds(S),
    /// The speaker's own unknown has the value with this name.
    Role(S),
    /// In the unknown with this name, the first speaker's value comes before the second's.
    Earlier(S),
    /// In the unknown with this name, the second speaker's value is so many after the first's. With 0 they are equal.
    Steps(S, i32),
    /// So many after the whole puzzle's value comes the value with this name. Or the yes or no of this name is a yes.
    Value(S, i32),
    /// The speaker is known to have this trait.
    Trait(S),
    /// The speakers stand next to each other.
    Adjoins,
    /// In a ring, the second speaker is the next one clockwise from the first.
    Clockwise,
    /// In a ring, each speaker is halfway round from the other.
    Opposite,
    Same,
    /// They are two things, and neither is on the other.
    Apart,
    On,
    Before,
    JustBefore,
    Last,
    /// The letter is this one, or these words start at the word.
    Spelled(S),
    /// These words start at the word and end its statement.
    Ending(S),
    InClass(S),
    /// The word is the speaker's name.
    Names,
    SameText,
    Longest,
    Shortest,
    /// The prize is somewhere that is no box. It never is, but to say so is to claim where it is.
    Elsewhere,
    /// The statement claims where the prize is.
    Locates,
    TrueIfReplaced(S, S),
}

impl<S> Test<S> {
    pub fn is_about_an_unknown(&self) -> bool {
        matches!(self, Self::Holds(_) | Self::Role(_) | Self::Earlier(_) | Self::Steps(..) | Self::Value(..))
    }

    /// Whether its answer may differ from one world to the next.
    pub fn is_about_worlds(&self) -> bool {
        matches!(self, Self::True | Self::False) || self.is_about_an_unknown()
    }

    pub fn map<'a, U>(&'a self, mut convert: impl FnMut(&'a S) -> U) -> Test<U> {
        match self {
            Self::True => Test::True,
            Self::False => Test::False,
            Self::Holds(text) => Test::Holds(convert(text)),
            Self::Role(text) => Test::Role(convert(text)),
            Self::Earlier(text) => Test::Earlier(convert(text)),
            Self::Steps(text, steps) => Test::Steps(convert(text), *steps),
            Self::Value(text, steps) => Test::Value(convert(text), *steps),
            Self::Trait(text) => Test::Trait(convert(text)),
            Self::Adjoins => Test::Adjoins,
            Self::Clockwise => Test::Clockwise,
            Self::Opposite => Test::Opposite,
            Self::Same => Test::Same,
            Self::Apart => Test::Apart,
            Self::Ending(text) => Test::Ending(convert(text)),
            Self::On => Test::On,
            Self::Before => Test::Before,
            Self::JustBefore => Test::JustBefore,
            Self::Last => Test::Last,
            Self::Spelled(text) => Test::Spelled(convert(text)),
            Self::InClass(text) => Test::InClass(convert(text)),
            Self::Names => Test::Names,
            Self::SameText => Test::SameText,
            Self::Longest => Test::Longest,
            Self::Shortest => Test::Shortest,
            Self::Elsewhere => Test::Elsewhere,
            Self::Locates => Test::Locates,
            Self::TrueIfReplaced(old, new) => Test::TrueIfReplaced(convert(old), convert(new)),
        }
    }
}

/// A number that the puzzle's layout fixes for a thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Measure {
    /// From 1: a speaker's in the row, a statement's on its box, a word's in its statement, a letter's in its word.
    Place,
    /// A word's letters and digits.
    Length,
    /// From 1: a speaker's in a grid, from the top.
    Row,
    /// From 1: a speaker's in a grid, from the left.
    Column,
}

/// A variable: its slot, and the things that it takes in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Binder {
    pub slot: u8,
    pub sort: Sort,
    /// Only things that stand on this one.
    pub within: Operand,
}

/// What an operator combines. Parts are indices of earlier nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Input {
    Part(usize),
    /// The part, once for each value of the variable.
    Each(Binder, usize),
    Measure(Measure, Operand),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Node {
    /// An operator over weighted inputs.
    Combine(Operator, Vec<(Input, i32)>),
    Test(Test<Box<str>>, Operand, Operand),
    /// The statement's own top-level meaning asserts the part.
    Claims(Operand, usize),
}

impl Node {
    /// Whether it asks, of itself and not through its parts, what some statement says.
    ///
    /// The mask cache reuses a statement's worlds beside other statements when this is false for all of its nodes, so a
    /// wrong `false` gives wrong answers. `true` is always safe: the meaning is then grounded afresh for each puzzle,
    /// unless the cache's analysis can account for it. No match here has a wildcard, so that whoever adds a primitive
    /// has to decide.
    pub fn looks_at_statements(&self) -> bool {
        match self {
            Self::Claims(..) => true,
            Self::Test(test, ..) => match test {
                Test::SameText | Test::Locates | Test::TrueIfReplaced(..) => true,
                // These ask about the unknowns and the layout.
                Test::True | Test::False | Test::Holds(_) | Test::Role(_) | Test::Elsewhere => false,
                Test::Earlier(_) | Test::Steps(..) | Test::Value(..) => false,
                Test::Trait(_) | Test::Adjoins | Test::Clockwise | Test::Opposite => false,
                Test::Same | Test::Apart | Test::On | Test::Before | Test::JustBefore | Test::Last => false,
                // These ask about a word or letter. The node that ranges over those is the one that looks.
                Test::Spelled(_) | Test::Ending(_) | Test::InClass(_) | Test::Names => false,
                Test::Longest | Test::Shortest => false,
            },
            Self::Combine(_, inputs) => inputs.iter().any(|(input, _)| match input {
                Input::Each(binder, _) => match binder.sort {
                    Sort::Word | Sort::Letter => true,
                    Sort::Speaker | Sort::Statement => false,
                },
                // Only a word has a length, so again some other node ranges over words.
                Input::Part(_) | Input::Measure(Measure::Place | Measure::Length, _) => false,
                Input::Measure(Measure::Row | Measure::Column, _) => false,
            }),
        }
    }

    /// The indices of the nodes that it is made of.
    pub fn parts(&self) -> impl Iterator<Item = usize> {
        let (claimed, inputs) = match self {
            Self::Combine(_, inputs) => (None, &inputs[..]),
            Self::Test(..) => (None, &[][..]),
            Self::Claims(_, part) => (Some(*part), &[][..]),
        };
        let part = |input: &(Input, i32)| match input.0 {
            Input::Part(part) | Input::Each(_, part) => Some(part),
            Input::Measure(..) => None,
        };
        inputs.iter().filter_map(part).chain(claimed)
    }
}

/// A formula over boxes, statements, words and letters, with equal parts shared.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Meaning {
    /// Parts come before wholes, and the whole meaning is last.
    pub nodes: Vec<Node>,
    /// For each node, a bit for each slot that it looks at.
    pub uses: Vec<u8>,
    /// Some of it may be either true or false.
    pub unknowable: bool,
    pub open: OpenEnds,
    pub of_speakers: OfSpeakers,
}

/// What a meaning asks of speakers, of the things that make sense only in some scenes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct OfSpeakers {
    /// Which comes first, or where in the row one stands.
    pub row: bool,
    pub ring: bool,
    /// The same, and it needs a ring of an even number.
    pub opposite: bool,
    pub grid: bool,
    /// Which stand next to each other, in any layout.
    pub neighbours: bool,
    /// Whether all that one says is true, or false.
    pub truth: bool,
}

impl OfSpeakers {
    /// Notes a test whose first thing is a speaker.
    pub(super) fn add_test<S>(&mut self, test: &Test<S>) {
        match test {
            Test::Before | Test::JustBefore | Test::Last => self.row = true,
            Test::Clockwise => self.ring = true,
            Test::Opposite => (self.ring, self.opposite) = (true, true),
            Test::Adjoins => self.neighbours = true,
            Test::True | Test::False => self.truth = true,
            _ => {}
        }
    }

    /// Notes a measure of a speaker.
    pub(super) fn add_measure(&mut self, measure: Measure) {
        match measure {
            Measure::Place => self.row = true,
            Measure::Row | Measure::Column => self.grid = true,
            Measure::Length => {}
        }
    }
}

/// What a meaning assumed for want of the sentences round it. Where those settle nothing, it stands as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct OpenEnds {
    /// A word such as "it" or "we" found nothing earlier in the sentence to refer to.
    pub pronoun: bool,
    /// Whether it then looks to the sentence before. The phrasebook sets this, from the phrases that were used.
    pub link: Link,
    /// That word means nothing on its own, so this meaning must not be used.
    pub awaited: bool,
    /// It takes the previous statement to be the one above it.
    pub previous: bool,
    /// It takes the next statement to be the one below it.
    pub next: bool,
}

/// How a sentence with an open pronoun depends on the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Link {
    #[default]
    None,
    /// "The others" may take up what was just spoken of, or may start from the speaker.
    MayFollow,
    /// "It", "they" and "we" do take it up.
    Follows,
}

impl Meaning {
    /// A meaning that always holds.
    pub fn idle() -> Self {
        Self { nodes: vec![Node::Combine(Operator::All, Vec::new())], uses: vec![0], ..Self::default() }
    }

    /// Adds a node after its parts, and returns its index.
    pub fn push(&mut self, node: Node) -> usize {
        let bit = |operand| if let Operand::Slot(slot) = operand { 1 << slot } else { 0 };
        let of_input = |input| match input {
            Input::Part(part) => self.uses[part],
            Input::Each(binder, part) => self.uses[part] & !(1 << binder.slot) | bit(binder.within),
            Input::Measure(_, operand) => bit(operand),
        };
        let uses = match &node {
            Node::Combine(_, inputs) => inputs.iter().fold(0, |uses, input| uses | of_input(input.0)),
            Node::Test(_, first, second) => bit(*first) | bit(*second),
            Node::Claims(statement, part) => bit(*statement) | self.uses[*part],
        };
        self.uses.push(uses);
        self.nodes.push(node);
        self.root()
    }

    pub fn root(&self) -> usize {
        self.nodes.len() - 1
    }

    /// Whether it refers to its own statement or speaker.
    pub fn needs_speaker(&self) -> bool {
        self.uses[self.root()] != 0
    }

    /// Whether it refers to its own statement, and not only to its speaker.
    pub fn needs_statement(&self) -> bool {
        self.uses[self.root()] & 1 != 0
    }

    pub fn tests(&self) -> impl Iterator<Item = &Test<Box<str>>> {
        self.nodes.iter().filter_map(|node| if let Node::Test(test, ..) = node { Some(test) } else { None })
    }

    /// The smallest sort of thing that it ranges over.
    pub fn finest_sort(&self) -> Sort {
        let mut finest = Sort::Speaker;
        for node in &self.nodes {
            let Node::Combine(_, inputs) = node else { continue };
            for (input, _) in inputs {
                if let Input::Each(binder, _) = input {
                    finest = finest.max(binder.sort);
                }
            }
        }
        finest
    }

    /// Whether a paraphrase of the puzzle could change what this means.
    pub fn depends_on_wording(&self) -> bool {
        self.finest_sort() >= Sort::Word
            || self.tests().any(|test| matches!(test, Test::SameText | Test::TrueIfReplaced(..)))
    }
}
