//! A program as clauses and quotas, for a SAT solver to propose worlds where candidates are too many to list.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};
use rustc_hash::FxHashMap;

use super::Deadline;
use super::quotas::Quotas;
use crate::logic::program::{Atom, Literal, Program, World};

/// The solver sizes its memory of conflicts by the number of clauses, which leaves out the quotas.
const FEWEST_CONFLICTS_KEPT: i32 = 2_000;
/// A totalizer grows with the square of its inputs, so a wider sum is merged by a sorting network instead.
const WIDEST_TOTALIZER: usize = 256;

/// How the solver is told of a count that must hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Counting {
    /// Quick to set up, which is most of the work on most puzzles.
    Quotas,
    /// Slow to set up, but a hard search needs their partial sums to learn from its conflicts.
    Totalizers,
}

/// Encodes each atom when it is first asked about.
pub(super) struct Proposer<'p> {
    program: &'p Program,
    solver: Solver<Patience>,
    atoms: Vec<Option<Lit>>,
    truth: Lit,
    quotas: Quotas,
    sums: Vec<Sum>,
    /// Each sum by its one input, or else by its halves.
    sum_of: FxHashMap<(Option<Lit>, usize, usize), usize>,
    clause: Vec<Lit>,
}

/// A node of a totalizer: a count in unary, each digit defined when it is first needed.
struct Sum {
    halves: (usize, usize),
    /// For each bound from 0 to one past the number of inputs, whether the count reaches it.
    reaches: Vec<Option<Lit>>,
}

struct Patience {
    deadline: Deadline,
    conflicts_left: u64,
}

impl Callbacks for Patience {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        if matches!(kind, ClauseKind::Learnt | ClauseKind::Theory) {
            self.conflicts_left = self.conflicts_left.saturating_sub(1);
        }
    }

    fn stop(&self) -> bool {
        self.conflicts_left == 0 || self.deadline.has_passed()
    }
}

impl<'p> Proposer<'p> {
    pub fn new(program: &'p Program, deadline: Deadline) -> Self {
        let options = SolverOpts { min_learnts_lim: FEWEST_CONFLICTS_KEPT, ..SolverOpts::default() };
        let mut solver = Solver::new(options, Patience { deadline, conflicts_left: u64::MAX });
        let truth = Lit::new(solver.new_var_default(), true);
        solver.add_clause_reuse(&mut vec![truth]);
        let atoms = vec![None; program.atoms.len()];
        let mut proposer = Self {
            program,
            solver,
            atoms,
            truth,
            quotas: Quotas::default(),
            sums: Vec::new(),
            sum_of: FxHashMap::default(),
            clause: Vec::new(),
        };
        for choice in &program.choices {
            let values: Vec<_> = choice.values.iter().map(|&value| proposer.encode(value)).collect();
            if values.len() != 2 {
                proposer.add(values.iter().copied());
                for (index, &value) in values.iter().enumerate() {
                    values[..index].iter().for_each(|&other| proposer.add([!value, !other]));
                }
            }
        }
        proposer
    }

    /// Gives up after so many more conflicts. Unlike a deadline, this stops every run at the same point.
    pub fn limit_effort(&mut self, conflicts: u64) {
        self.solver.cb_mut().conflicts_left = conflicts;
    }

    /// Whether there is a world with these assumptions; none when the time or effort ran out.
    pub fn solve(&mut self, assumptions: &[Lit]) -> Option<bool> {
        let result = self.solver.solve_limited_th(&mut self.quotas, assumptions);
        (result != lbool::UNDEF).then_some(result == lbool::TRUE)
    }

    /// The world that the last search found.
    pub fn world(&self) -> World {
        let holds = |literal: &Literal| {
            self.atoms[literal.atom()]
                .is_some_and(|lit| self.solver.value_lit(lit ^ literal.is_negated()) == lbool::TRUE)
        };
        self.program.choices.iter().map(|choice| choice.values.iter().position(holds).unwrap_or(0) as u16).collect()
    }

    /// Whether the last search needed this assumption to find that there is no world.
    pub fn blames(&self, assumption: Lit) -> bool {
        self.solver.unsat_core_contains_lit(!assumption)
    }

    /// Rules out the worlds that agree with this one on some choices, for as long as `switch` holds.
    pub fn block(&mut self, world: &World, choices: impl Iterator<Item = usize>, switch: Option<Lit>) {
        let program = self.program;
        let other = choices.map(|choice| !self.encode(program.choices[choice].values[usize::from(world[choice])]));
        let clause: Vec<_> = other.chain(switch.map(|switch| !switch)).collect();
        self.add(clause);
    }

    /// Makes every constraint hold for good. This comes before any search.
    pub fn require_all(&mut self, counting: Counting) {
        if counting == Counting::Quotas {
            return self.program.constraints.iter().for_each(|constraint| self.require(constraint.holds, counting));
        }
        // The narrow ones come first, since what they prove shrinks the wide ones.
        let atoms = &self.program.atoms;
        let width = |literal: &Literal| {
            atoms[literal.atom()].inputs().iter().map(|input| atoms[input.atom()].inputs().len()).sum::<usize>()
        };
        let mut constraints: Vec<_> = self.program.constraints.iter().map(|constraint| constraint.holds).collect();
        constraints.sort_by_cached_key(width);
        for constraint in constraints {
            self.require(constraint, counting);
            self.solver.simplify();
        }
    }

    fn require(&mut self, literal: Literal, counting: Counting) {
        let program = self.program;
        match &program.atoms[literal.atom()] {
            Atom::All(inputs) if !literal.is_negated() => {
                inputs.iter().for_each(|&input| self.require(input, counting))
            }
            Atom::All(inputs) => {
                let clause: Vec<_> = inputs.iter().map(|&input| !self.encode(input)).collect();
                self.add(clause);
            }
            Atom::AtLeast(bound, inputs) if counting == Counting::Quotas => {
                // "Not at least k hold" is "at least n - k + 1 fail".
                let bound = if literal.is_negated() { inputs.len() + 1 - bound } else { *bound };
                let (bound, open) =
                    self.unproved(bound, inputs.iter().map(|input| input.negated_if(literal.is_negated())));
                if bound > open.len() {
                    self.add([]);
                } else if bound > 0 {
                    self.quotas.require(bound, open.chunk_by(Lit::eq).map(|run| (run[0], run.len())));
                }
            }
            _ => {
                let lit = self.encode(literal);
                self.add([lit]);
            }
        }
    }

    pub fn encode(&mut self, literal: Literal) -> Lit {
        let program = self.program;
        let lit = match (self.atoms[literal.atom()], &program.atoms[literal.atom()]) {
            (Some(lit), _) => lit,
            (_, Atom::True) => self.truth,
            (_, Atom::Doubt(_)) => !self.truth,
            (_, Atom::Takes { .. }) => self.fresh(),
            (_, Atom::All(inputs)) => self.all(inputs),
            (_, Atom::AtLeast(bound, inputs)) => self.at_least(*bound, inputs),
        };
        self.atoms[literal.atom()] = Some(lit);
        lit ^ literal.is_negated()
    }

    pub fn all(&mut self, inputs: &[Literal]) -> Lit {
        let inputs: Vec<_> = inputs.iter().map(|&input| self.encode(input)).collect();
        self.conjunction(&inputs)
    }

    pub fn fresh(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    pub fn add(&mut self, clause: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        self.clause.extend(clause);
        self.solver.add_clause_reuse(&mut self.clause);
    }

    /// The inputs of a count that are not yet proved either way, and how many of them must hold.
    fn unproved(&mut self, mut bound: usize, inputs: impl Iterator<Item = Literal>) -> (usize, Vec<Lit>) {
        let mut open: Vec<_> = inputs.map(|input| self.encode(input)).collect();
        open.retain(|&input| {
            let value = self.solver.value_lvl_0(input);
            bound = bound.saturating_sub(usize::from(value == lbool::TRUE));
            value == lbool::UNDEF
        });
        (bound, open)
    }

    fn at_least(&mut self, bound: usize, inputs: &[Literal]) -> Lit {
        let (bound, open) = self.unproved(bound, inputs.iter().copied());
        if bound == 0 || bound > open.len() {
            return self.truth ^ (bound != 0);
        }
        let sum = self.sum(&open);
        self.reaches(sum, bound)
    }

    fn sum(&mut self, inputs: &[Lit]) -> usize {
        let (only, left, right) = match inputs.split_at(inputs.len() / 2) {
            ([], only) => (Some(only[0]), 0, 0),
            (left, right) => (None, self.sum(left), self.sum(right)),
        };
        if let Some(&sum) = self.sum_of.get(&(only, left, right)) {
            return sum;
        }
        let mut reaches = vec![only; inputs.len() + 2];
        (reaches[0], reaches[inputs.len() + 1]) = (Some(self.truth), Some(!self.truth));
        if inputs.len() > WIDEST_TOTALIZER {
            let [left, right] = [left, right].map(|half| {
                (1..self.sums[half].reaches.len() - 1).map(|bound| self.reaches(half, bound)).collect::<Vec<_>>()
            });
            reaches.splice(1..=inputs.len(), self.merge(&left, &right).into_iter().map(Some));
        }
        self.sums.push(Sum { halves: (left, right), reaches });
        self.sum_of.insert((only, left, right), self.sums.len() - 1);
        self.sums.len() - 1
    }

    /// Batcher's odd-even merge of two counts in unary.
    fn merge(&mut self, left: &[Lit], right: &[Lit]) -> Vec<Lit> {
        let (evens, odds) = match (left, right) {
            ([], only) | (only, []) => return only.to_vec(),
            (&[left], &[right]) => return self.sorted(left, right).into(),
            _ => {
                let alternate =
                    |digits: &[Lit], first| digits.iter().copied().skip(first).step_by(2).collect::<Vec<_>>();
                [0, 1].map(|first| self.merge(&alternate(left, first), &alternate(right, first))).into()
            }
        };
        let paired = odds.len().min(evens.len() - 1);
        let mut merged = vec![evens[0]];
        (0..paired).for_each(|index| merged.extend(self.sorted(odds[index], evens[index + 1])));
        merged.extend(odds[paired..].iter().chain(&evens[paired + 1..]));
        merged
    }

    fn sorted(&mut self, one: Lit, other: Lit) -> [Lit; 2] {
        [!self.conjunction(&[!one, !other]), self.conjunction(&[one, other])]
    }

    fn conjunction(&mut self, inputs: &[Lit]) -> Lit {
        let all = self.fresh();
        inputs.iter().for_each(|&input| self.add([!all, input]));
        self.add(inputs.iter().map(|&input| !input).chain([all]));
        all
    }

    fn reaches(&mut self, sum: usize, bound: usize) -> Lit {
        if let Some(lit) = self.sums[sum].reaches[bound] {
            return lit;
        }
        let (left, right) = self.sums[sum].halves;
        let (left_size, right_size) = (self.sums[left].reaches.len() - 2, self.sums[right].reaches.len() - 2);
        let reached = self.fresh();
        for share in bound.saturating_sub(right_size)..=bound.min(left_size) {
            let clause = [!self.reaches(left, share), !self.reaches(right, bound - share), reached];
            self.add(clause);
        }
        for share in (bound - 1).saturating_sub(right_size)..=(bound - 1).min(left_size) {
            let clause = [self.reaches(left, share + 1), self.reaches(right, bound - share), !reached];
            self.add(clause);
        }
        self.sums[sum].reaches[bound] = Some(reached);
        reached
    }
}
