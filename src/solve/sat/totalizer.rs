//! Counts as clauses. A totalizer is a balanced tree of sums, each a number in unary.

use batsat::Lit;
use rustc_hash::FxHashMap;

use super::Proposer;

/// A totalizer grows with the square of its inputs, so a wider sum is merged by a sorting network instead.
const MAX_TOTALIZER_INPUTS: usize = 256;

/// The nodes of all the trees, which share those that they have in common.
#[derive(Default)]
pub(super) struct Sums {
    nodes: Vec<Sum>,
    index_of: FxHashMap<Shape, usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Shape {
    Input(Lit),
    /// Two other sums, by index.
    Halves(usize, usize),
}

struct Sum {
    shape: Shape,
    /// For each bound from 0 to one past the number of inputs, whether the count reaches it. None until it is needed.
    reaches: Vec<Option<Lit>>,
}

impl Sums {
    fn input_count(&self, sum: usize) -> usize {
        self.nodes[sum].reaches.len() - 2
    }
}

impl Proposer<'_> {
    /// The index of the sum that counts these inputs, of which there is at least one.
    pub(super) fn sum(&mut self, inputs: &[Lit]) -> usize {
        let shape = match inputs.split_at(inputs.len() / 2) {
            ([], only) => Shape::Input(only[0]),
            (left, right) => Shape::Halves(self.sum(left), self.sum(right)),
        };
        if let Some(&sum) = self.sums.index_of.get(&shape) {
            return sum;
        }
        let mut reaches = vec![None; inputs.len() + 2];
        reaches[0] = Some(self.truth);
        reaches[inputs.len() + 1] = Some(!self.truth);
        match shape {
            Shape::Input(input) => reaches[1] = Some(input),
            Shape::Halves(left, right) if inputs.len() > MAX_TOTALIZER_INPUTS => {
                let left = self.digits(left);
                let right = self.digits(right);
                reaches.splice(1..=inputs.len(), self.merge(&left, &right).into_iter().map(Some));
            }
            Shape::Halves(..) => {}
        }
        let sum = self.sums.nodes.len();
        self.sums.nodes.push(Sum { shape, reaches });
        self.sums.index_of.insert(shape, sum);
        sum
    }

    /// The literal that says a sum is `bound` or more.
    pub(super) fn reaches(&mut self, sum: usize, bound: usize) -> Lit {
        let node = &self.sums.nodes[sum];
        if let Some(lit) = node.reaches[bound] {
            return lit;
        }
        let Shape::Halves(left, right) = node.shape else { unreachable!("a single input has all its digits") };
        let (left_size, right_size) = (self.sums.input_count(left), self.sums.input_count(right));
        let reached = self.fresh();
        // It is reached if the left half has some share of the bound, and the right half has the rest.
        for share in bound.saturating_sub(right_size)..=bound.min(left_size) {
            let clause = [!self.reaches(left, share), !self.reaches(right, bound - share), reached];
            self.add(clause);
        }
        // It is not if the left half has no more than some share, and the right half has less than the rest.
        for share in (bound - 1).saturating_sub(right_size)..=(bound - 1).min(left_size) {
            let clause = [self.reaches(left, share + 1), self.reaches(right, bound - share), !reached];
            self.add(clause);
        }
        self.sums.nodes[sum].reaches[bound] = Some(reached);
        reached
    }

    /// A sum in unary.
    fn digits(&mut self, sum: usize) -> Vec<Lit> {
        (1..=self.sums.input_count(sum)).map(|bound| self.reaches(sum, bound)).collect()
    }

    /// Batcher's odd-even merge of two counts in unary.
    fn merge(&mut self, left: &[Lit], right: &[Lit]) -> Vec<Lit> {
        match (left, right) {
            ([], only) | (only, []) => return only.to_vec(),
            (&[left], &[right]) => return self.sorted(left, right).into(),
            _ => {}
        }
        let every_other = |digits: &[Lit], first| digits.iter().copied().skip(first).step_by(2).collect::<Vec<_>>();
        let evens = self.merge(&every_other(left, 0), &every_other(right, 0));
        let odds = self.merge(&every_other(left, 1), &every_other(right, 1));
        let paired = odds.len().min(evens.len() - 1);
        let mut merged = vec![evens[0]];
        for index in 0..paired {
            merged.extend(self.sorted(odds[index], evens[index + 1]));
        }
        merged.extend(&odds[paired..]);
        merged.extend(&evens[paired + 1..]);
        merged
    }

    /// "One of them holds", then "both do".
    fn sorted(&mut self, one: Lit, other: Lit) -> [Lit; 2] {
        [!self.conjunction(&[!one, !other]), self.conjunction(&[one, other])]
    }
}
