//! Which facts about the text some meanings can ask for. The others are not laid out.

use crate::language::meaning::{Input, Meaning, Measure, Node, Sort, Test};

#[derive(Clone, Copy, Default)]
pub(super) struct Asks {
    /// The smallest sort of thing that is ranged over.
    pub finest: Sort,
    /// Some quantifier needs to know what stands where.
    pub ranges: bool,
    /// Whether something is true or false, which may be a speaker.
    pub truth: bool,
    pub containment: bool,
    pub order: bool,
    pub spelling: bool,
    pub sameness: bool,
    pub classes: bool,
    pub names: bool,
    pub lengths: bool,
    /// What the statements mean, for `rules/claims.rs` to look into.
    pub meanings: bool,
}

impl Asks {
    pub fn of<'m>(meanings: impl Iterator<Item = &'m Meaning>) -> Self {
        let mut asks = Self::default();
        for node in meanings.flat_map(|meaning| &meaning.nodes) {
            match node {
                Node::Test(test, ..) => asks.add_test(test),
                Node::Combine(_, inputs) => inputs.iter().for_each(|input| asks.add_input(input.0)),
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
            Test::Holds(_) | Test::Role(_) | Test::Same => {}
            Test::Elsewhere | Test::TrueIfReplaced(..) => {}
        }
    }

    fn add_input(&mut self, input: Input) {
        match input {
            Input::Part(_) => {}
            Input::Each(binder, _) => (self.ranges, self.finest) = (true, self.finest.max(binder.sort)),
            Input::Measure(Measure::Place, _) => self.order = true,
            Input::Measure(Measure::Length, _) => self.lengths = true,
        }
    }
}
