//! Walks the subsets of some items from the smallest up, skipping those that have been ruled out.

use super::sat::Proposer;
use super::{Deadline, OutOfTime};
use crate::logic::program::{Builder, ChoiceId, Literal, Program};

/// A program whose worlds are the subsets of `0..count`.
pub(crate) struct Subsets {
    program: Program,
    /// For each size, the literal that says a subset is no larger.
    at_most: Vec<Literal>,
}

impl Subsets {
    pub fn new(count: usize) -> Self {
        let mut builder = Builder::new();
        let choices: Vec<_> = (0..count).map(|_| builder.choice(2)).collect();
        let members: Vec<_> = choices.into_iter().map(|choice| (builder.takes(choice, 1), 1)).collect();
        let at_most = (0..=count).map(|size| !builder.at_least(size as i64 + 1, &members)).collect();
        Self { program: builder.program, at_most }
    }

    pub fn walk(&self, deadline: Deadline) -> Walk<'_> {
        Walk { subsets: self, proposer: Proposer::new(&self.program, deadline), size: 0 }
    }
}

pub(crate) struct Walk<'a> {
    subsets: &'a Subsets,
    proposer: Proposer<'a>,
    /// No smaller subset is left.
    size: usize,
}

impl Walk<'_> {
    /// A smallest subset that is not ruled out, if any is left.
    pub fn smallest(&mut self) -> Result<Option<Vec<usize>>, OutOfTime> {
        while let Some(&at_most) = self.subsets.at_most.get(self.size) {
            let small = self.proposer.encode(at_most);
            if self.proposer.solve(&[small])? {
                let members = self.proposer.world();
                return Ok(Some(members.ids().filter(|&item| members[item] == 1).map(ChoiceId::index).collect()));
            }
            self.size += 1;
        }
        Ok(None)
    }

    /// Rules out the subsets that have all of these items.
    pub fn forbid_all_of(&mut self, items: &[usize]) {
        self.proposer.block(
            &vec![1; self.subsets.program.choices.len()].into(),
            items.iter().copied().map(ChoiceId::new),
            None,
        );
    }

    /// Rules out the subsets that have none of these items.
    pub fn require_one_of(&mut self, items: &[usize]) {
        self.proposer.block(
            &vec![0; self.subsets.program.choices.len()].into(),
            items.iter().copied().map(ChoiceId::new),
            None,
        );
    }
}
