//! Counting for the SAT solver: "these weights add up to so much or more", kept as a counter rather than as clauses.
//!
//! Spelling a count out in clauses takes longer than solving most puzzles, and grows with the square of its inputs.

use std::ops::Range;

use batsat::{Lit, Theory, TheoryArg, lbool};

/// Follows the solver's assignments, and tells it what each quota then needs.
///
/// An addend is *lost* when its literal is false. The assignment that made it so is its *cause*.
#[derive(Default)]
pub(super) struct Quotas {
    quotas: Vec<Quota>,
    addends: Vec<Addend>,
    /// For each literal, the last addend that it makes false. [`Addend::earlier`] leads to the others.
    last_addend: Vec<Option<u32>>,
    /// The causes of each quota's lost addends, in order. A quota has the same indices here as in `addends`.
    causes: Vec<Lit>,
    /// For each variable that a quota set, the causes that the quota had then.
    reasons: Vec<Range<u32>>,
    /// The addends that are false, in order.
    lost: Vec<u32>,
    /// How many of the solver's assignments have been followed.
    followed: usize,
    /// How many quotas have been looked at. One may need something before any addend is lost.
    started: usize,
    /// One for each of the solver's decisions.
    levels: Vec<Level>,
}

/// What to go back to when a decision is undone.
struct Level {
    followed: usize,
    lost_count: usize,
}

struct Quota {
    /// Heaviest first.
    addends: Range<u32>,
    causes: Range<u32>,
    /// How much more weight may be lost.
    slack: i64,
}

#[derive(Clone, Copy)]
struct Addend {
    lit: Lit,
    weight: u32,
    quota: u32,
    /// The addend before this one with the same literal.
    earlier: Option<u32>,
}

impl Quotas {
    /// Requires the weights of the literals that hold to reach the bound. They must be able to, and none may be set yet.
    pub fn require(&mut self, bound: usize, addends: impl IntoIterator<Item = (Lit, usize)>) {
        let start = self.addends.len();
        let quota = self.quotas.len() as u32;
        let addend = |(lit, weight)| Addend { lit, weight: weight as u32, quota, earlier: None };
        self.addends.extend(addends.into_iter().map(addend));
        self.addends[start..].sort_by_key(|addend| std::cmp::Reverse(addend.weight));
        let mut slack = -(bound as i64);
        for (addend, index) in self.addends[start..].iter_mut().zip(start as u32..) {
            let variables = self.reasons.len().max(addend.lit.var().idx() as usize + 1);
            self.reasons.resize(variables, 0..0);
            self.last_addend.resize(2 * variables, None);
            addend.earlier = self.last_addend[(!addend.lit).idx() as usize].replace(index);
            slack += i64::from(addend.weight);
        }
        self.causes.resize(self.addends.len(), Lit::UNDEF);
        let (start, end) = (start as u32, self.addends.len() as u32);
        self.quotas.push(Quota { addends: start..end, causes: start..start, slack });
    }

    /// Sets every addend that the quota cannot do without, or reports that it is out of reach.
    fn enforce(&mut self, quota: usize, solver: &mut TheoryArg) {
        let Quota { addends, causes, slack } = &self.quotas[quota];
        if *slack < 0 {
            let clause: Vec<_> = part(&self.causes, causes).iter().map(|&cause| !cause).collect();
            solver.raise_conflict(&clause, false);
            return;
        }
        for addend in part(&self.addends, addends).iter().take_while(|addend| i64::from(addend.weight) > *slack) {
            if solver.value(addend.lit.var()) == lbool::UNDEF {
                self.reasons[addend.lit.var().idx() as usize] = causes.clone();
                solver.propagate(addend.lit);
            }
        }
    }
}

impl Theory for Quotas {
    fn partial_check(&mut self, solver: &mut TheoryArg) {
        while self.started < self.quotas.len() {
            self.enforce(self.started, solver);
            self.started += 1;
        }
        while solver.is_ok()
            && let Some(&cause) = solver.model().get(self.followed)
        {
            self.followed += 1;
            let mut next = self.last_addend.get(cause.idx() as usize).copied().flatten();
            while let Some(index) = next {
                let addend = self.addends[index as usize];
                let quota = &mut self.quotas[addend.quota as usize];
                self.causes[quota.causes.end as usize] = cause;
                quota.causes.end += 1;
                quota.slack -= i64::from(addend.weight);
                self.lost.push(index);
                self.enforce(addend.quota as usize, solver);
                next = addend.earlier;
            }
        }
    }

    fn final_check(&mut self, solver: &mut TheoryArg) {
        self.partial_check(solver);
    }

    fn explain_propagation(&mut self, lit: Lit) -> &[Lit] {
        part(&self.causes, &self.reasons[lit.var().idx() as usize])
    }

    fn create_level(&mut self) {
        self.levels.push(Level { followed: self.followed, lost_count: self.lost.len() });
    }

    fn pop_levels(&mut self, count: usize) {
        let Some(oldest) = self.levels.drain(self.levels.len() - count..).next() else { return };
        self.followed = oldest.followed;
        for index in self.lost.drain(oldest.lost_count..) {
            let addend = self.addends[index as usize];
            let quota = &mut self.quotas[addend.quota as usize];
            quota.causes.end -= 1;
            quota.slack += i64::from(addend.weight);
        }
    }

    fn n_levels(&self) -> usize {
        self.levels.len()
    }
}

fn part<'a, T>(items: &'a [T], range: &Range<u32>) -> &'a [T] {
    &items[range.start as usize..range.end as usize]
}
