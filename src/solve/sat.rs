//! A program as clauses and quotas, for a SAT solver to propose worlds where candidates are too many to list.

mod totalizer;

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::quotas::Quotas;
use super::{Deadline, OutOfTime};
use crate::base::sorting::CompactSort;
use crate::logic::program::{Atom, ChoiceId, Literal, Program, World};
use totalizer::Sums;

/// The solver keeps learnt clauses in proportion to the clauses that it was given, which leaves out the quotas.
const MIN_LEARNT_CLAUSES: i32 = 2_000;

/// The most conflicts in a search that is only worth making if it is easy.
const EASY_CONFLICTS: u64 = 30;

/// The work of starting a search, and of each thing that the solver counts during one.
const WORK_PER_SEARCH: u64 = 1_000;
const WORK_PER_PROPAGATION: u64 = 60;
const WORK_PER_CONFLICT: u64 = 5_000;

/// How the solver is told of a count that must hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Counting {
    /// Quick to set up, which is most of the work on most puzzles.
    Quotas,
    /// Slow to set up, but a hard search needs their partial sums to learn from its conflicts.
    Totalizers,
}

/// A SAT solver that encodes each atom of a program when it is first asked about.
pub(super) struct Proposer<'p> {
    program: &'p Program,
    solver: Solver<Budget>,
    /// The solver's literal for each atom that has been encoded.
    atoms: Vec<Option<Lit>>,
    /// Holds in every world.
    truth: Lit,
    quotas: Quotas,
    sums: Sums,
    /// A buffer, so that adding a clause does not allocate.
    clause: Vec<Lit>,
}

/// Tells the solver when to give up.
struct Budget {
    deadline: Deadline,
    work_done: u64,
    conflicts_left: u64,
}

impl Callbacks for Budget {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        // Each conflict ends in one such clause.
        if matches!(kind, ClauseKind::Learnt | ClauseKind::Theory) {
            self.conflicts_left = self.conflicts_left.saturating_sub(1);
            self.work_done += WORK_PER_CONFLICT;
        }
    }

    fn stop(&self) -> bool {
        self.conflicts_left == 0 || self.deadline.has_passed(self.work_done)
    }
}

impl<'p> Proposer<'p> {
    /// Knows only that each choice takes exactly one value.
    pub fn new(program: &'p Program, deadline: Deadline) -> Self {
        let options = SolverOpts { min_learnts_lim: MIN_LEARNT_CLAUSES, ..SolverOpts::default() };
        let mut solver = Solver::new(options, Budget { deadline, work_done: 0, conflicts_left: u64::MAX });
        let truth = Lit::new(solver.new_var_default(), true);
        solver.add_clause_reuse(&mut vec![truth]);
        let atoms = vec![None; program.atoms.len()];
        let mut proposer = Self {
            program,
            solver,
            atoms,
            truth,
            quotas: Quotas::default(),
            sums: Sums::default(),
            clause: Vec::new(),
        };
        for choice in &program.choices {
            let values: Vec<_> = choice.values.iter().map(|&value| proposer.encode(value)).collect();
            // Two values are an atom and its negation, which need no clause.
            if values.len() != 2 {
                proposer.add(values.iter().copied());
                for (index, &value) in values.iter().enumerate() {
                    for &earlier in &values[..index] {
                        proposer.add([!value, !earlier]);
                    }
                }
            }
        }
        proposer
    }

    /// Gives up after so many more conflicts, whatever the deadline.
    pub fn limit_conflicts(&mut self, conflicts: u64) {
        self.solver.cb_mut().conflicts_left = conflicts;
    }

    pub fn work(&self) -> u64 {
        self.solver.cb().work_done
    }

    pub fn add_work(&mut self, work: u64) {
        self.solver.cb_mut().work_done += work;
    }

    pub fn is_past_deadline(&self) -> bool {
        self.solver.cb().deadline.has_passed(self.work())
    }

    /// Whether there is a world with these assumptions. Fails at the deadline, or at the limit on conflicts.
    pub fn solve(&mut self, assumptions: &[Lit]) -> Result<bool, OutOfTime> {
        let propagations_before = self.solver.num_propagations();
        let result = self.solver.solve_limited_th(&mut self.quotas, assumptions);
        let propagations = self.solver.num_propagations() - propagations_before;
        self.add_work(WORK_PER_SEARCH + WORK_PER_PROPAGATION * propagations);
        if result == lbool::UNDEF { Err(OutOfTime) } else { Ok(result == lbool::TRUE) }
    }

    /// Whether a short search finds a world with these assumptions. Its conflicts do not count towards the limit.
    pub fn finds_world_easily(&mut self, assumptions: &[Lit]) -> bool {
        let conflicts_left = std::mem::replace(&mut self.solver.cb_mut().conflicts_left, EASY_CONFLICTS);
        let result = self.solve(assumptions);
        self.limit_conflicts(conflicts_left);
        result == Ok(true)
    }

    /// The world that the last search found.
    pub fn world(&self) -> World {
        let taken = |values: &[Literal]| values.iter().position(|&value| self.value(value) == Some(true));
        self.program.choices.iter().map(|choice| taken(&choice.values).unwrap_or(0) as u16).collect()
    }

    /// A literal's value in that world, where it can be told without encoding anything more.
    pub fn value(&self, literal: Literal) -> Option<bool> {
        if let Some(lit) = self.atoms[literal.atom()] {
            return Some(self.solver.value_lit(lit ^ literal.is_negated()) == lbool::TRUE);
        }
        let Atom::All(inputs) = &self.program.atoms[literal.atom()] else { return None };
        let mut all_hold = true;
        for &input in inputs {
            all_hold &= self.value(input)?;
        }
        Some(all_hold != literal.is_negated())
    }

    /// Whether the last search needed this assumption to find that there is no world.
    pub fn blames(&self, assumption: Lit) -> bool {
        self.solver.unsat_core_contains_lit(!assumption)
    }

    /// Rules out the worlds that agree with this one on some choices, for as long as `switch` holds.
    pub fn block(&mut self, world: &World, choices: impl Iterator<Item = ChoiceId>, switch: Option<Lit>) {
        let program = self.program;
        let mut clause: Vec<_> = choices.map(|choice| !self.encode(program.takes_as_in(world, choice))).collect();
        if let Some(switch) = switch {
            clause.push(!switch);
        }
        self.add(clause);
    }

    /// Makes every constraint hold for good. This comes before any search.
    pub fn require_all(&mut self, counting: Counting) {
        let program = self.program;
        let mut constraints = program.required();
        if counting == Counting::Totalizers {
            // The narrow ones come first, since what they prove shrinks the wide ones.
            let inputs = |literal: &Literal| program.atoms[literal.atom()].inputs();
            constraints.compact_sort_by_key(|literal| inputs(literal).iter().flat_map(inputs).count());
        }
        for constraint in constraints {
            self.require(constraint, counting);
            if counting == Counting::Totalizers {
                self.solver.simplify();
            }
        }
    }

    fn require(&mut self, literal: Literal, counting: Counting) {
        let program = self.program;
        match &program.atoms[literal.atom()] {
            Atom::All(inputs) if !literal.is_negated() => {
                for &input in inputs {
                    self.require(input, counting);
                }
            }
            Atom::All(inputs) => {
                let clause: Vec<_> = inputs.iter().map(|&input| !self.encode(input)).collect();
                self.add(clause);
            }
            Atom::AtLeast(bound, inputs) if counting == Counting::Quotas => {
                // "Not at least k hold" is "at least n - k + 1 fail".
                let bound = if literal.is_negated() { inputs.len() + 1 - bound } else { *bound };
                let inputs = inputs.iter().map(|input| input.negated_if(literal.is_negated()));
                let (bound, open) = self.unproved(bound, inputs);
                if bound > open.len() {
                    self.add([]);
                } else if bound > 0 {
                    // Copies of an input stand together, and become its weight.
                    self.quotas.require(bound, open.chunk_by(Lit::eq).map(|copies| (copies[0], copies.len())));
                }
            }
            _ => {
                let lit = self.encode(literal);
                self.add([lit]);
            }
        }
    }

    /// The solver's literal that holds in just the worlds where this one does.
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

    /// How many more inputs of a count must hold, and those that are not yet proved either way.
    fn unproved(&mut self, mut bound: usize, inputs: impl Iterator<Item = Literal>) -> (usize, Vec<Lit>) {
        let mut open: Vec<_> = inputs.map(|input| self.encode(input)).collect();
        open.retain(|&input| {
            let value = self.solver.value_lvl_0(input);
            if value == lbool::TRUE {
                bound = bound.saturating_sub(1);
            }
            value == lbool::UNDEF
        });
        (bound, open)
    }

    fn at_least(&mut self, bound: usize, inputs: &[Literal]) -> Lit {
        let (bound, open) = self.unproved(bound, inputs.iter().copied());
        if bound == 0 {
            return self.truth;
        }
        if bound > open.len() {
            return !self.truth;
        }
        let sum = self.sum(&open);
        self.reaches(sum, bound)
    }

    fn conjunction(&mut self, inputs: &[Lit]) -> Lit {
        let all = self.fresh();
        for &input in inputs {
            self.add([!all, input]);
        }
        self.add(inputs.iter().map(|&input| !input).chain([all]));
        all
    }
}
