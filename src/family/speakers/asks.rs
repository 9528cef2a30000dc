//! Which facts about the text some meanings can ask for. The others are not laid out.

use crate::language::meaning::{Input, Meaning, Measure, Node, Sort, Test};

/// What at least one of the meanings needs to know.
#[derive(Clone, Copy, Default)]
pub(super) struct Asks {
    /// The smallest sort of thing that is ranged over.
    pub finest: Sort,
    /// Some quantifier needs to know what stands where.
    pub ranges: bool,
    /// Whether something is true or false, which may be a speaker.
    pub truth: bool,
    /// Whether one thing is on another.
    pub containment: bool,
    /// The places of things.
    pub order: bool,
    /// Whether given words or letters stand somewhere.
    pub spelling: bool,
    /// Whether two things have one wording.
    pub sameness: bool,
    /// Whether a word is a number, a colour or the like.
    pub classes: bool,
    /// Whether a word is a speaker's name.
    pub names: bool,
    /// The lengths of words.
    pub lengths: bool,
    /// What the statements mean, for `rules/claims.rs` to look into.
    pub meanings: bool,
    /// Where the speakers stand, or their traits, for `rules/setting.rs`.
    pub setting: bool,
    /// How values compare, or which one the whole puzzle has, for `rules/values.rs`.
    pub values: bool,
}

impl Asks {
    pub fn of<'m>(meanings: impl Iterator<Item = &'m Meaning>) -> Self {
        let mut asks = Self::default();
        for node in meanings.flat_map(|meaning| &meaning.nodes) {
            match node {
                Node::Test(test, ..) => asks.add_test(test),
                Node::Combine(_, inputs) => {
                    for &(input, _weight) in inputs {
                        asks.add_input(input);
                    }
                }
                Node::Claims(..) => asks.meanings = true,
            }
        }
        asks
    }

    fn add_test(&mut self, test: &Test<Box<str>>) {
        match test {
            Test::On | Test::Apart => self.containment = true,
            Test::Before | Test::JustBefore | Test::Last => self.order = true,
            Test::Spelled(_) | Test::Ending(_) => self.spelling = true,
            Test::SameText => self.sameness = true,
            Test::InClass(_) => self.classes = true,
            Test::Names => self.names = true,
            Test::Longest | Test::Shortest => self.lengths = true,
            Test::Locates => self.meanings = true,
            Test::True | Test::False => self.truth = true,
            Test::Trait(_) | Test::Adjoins | Test::Clockwise | Test::Opposite => self.setting = true,
            Test::Earlier(_) | Test::Steps(..) | Test::Value(..) => self.values = true,
            Test::Holds(_) | Test::Role(_) | Test::Same => {}
            Test::Elsewhere | Test::TrueIfReplaced(..) => {}
        }
    }

    fn add_input(&mut self, input: Input) {
        match input {
            Input::Part(_) => {}
            Input::Each(binder, _) => {
                self.ranges = true;
                self.finest = self.finest.max(binder.sort);
            }
            Input::Measure(Measure::Place, _) => self.order = true,
            Input::Measure(Measure::Length, _) => self.lengths = true,
            Input::Measure(Measure::Row | Measure::Column, _) => self.setting = true,
        }
    }
}
