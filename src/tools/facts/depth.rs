//! Derives a puzzle's facts only as far as a question needs them.

use std::time::Duration;

use super::evaluation::Evaluated;
use super::worlds::Worlds;
use super::{Inspection, fields};
use crate::engine::outcome::Outcome;
use crate::family::{Grounded, Verdict};
use crate::logic::facts::rule::Stage;
use crate::logic::facts::{Allowance, Trace};
use crate::rules;
use crate::solve::Deadline;
use crate::tools::datalog::Signature;

/// The most facts of the rules' runs that are traced. Each takes about 1.5 kB, with its reason.
const MAX_TRACED: usize = 300_000;
/// Where an atom holds takes about as much room as one more fact, for each so many candidates.
const CANDIDATES_PER_FACT: usize = 64;
/// A question has at least this long, even if solving took all the time.
const LEAST_TIME: Duration = Duration::from_secs(1);

/// Each has the facts of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Depth {
    /// The puzzle's text and meaning, and its worlds.
    Worlds,
    /// What holds in every world, and what rejects the other candidates.
    Candidates,
    /// All that the rules derive on the way, and the value of each gate.
    Runs,
}

impl Inspection {
    pub(super) fn deadline(&self) -> Deadline {
        Deadline::after(self.time_left.max(LEAST_TIME))
    }

    /// Makes the facts those of a trace and the worlds. A family may have left the trace untouched.
    pub(super) fn start_from(&mut self, mut trace: Trace) {
        let Grounded { program, legend, .. } = grounded(&self.outcome);
        trace.name_choices(program, |choice| legend.variable(choice));
        for constraint in &program.constraints {
            trace.add_text(constraint.label, &legend.label_text(constraint.label));
        }
        trace.table.declare(&rules::worlds::RULE_SET);
        fields::add(&mut trace.table, &self.record, self.options.number, &self.outcome);
        self.worlds = Worlds::name(&mut trace, program, &self.outcome);
        self.trace = trace;
        self.evaluated = Evaluated::default();
        self.depth = Depth::Worlds;
    }

    pub(super) fn depth_of(&self, relation: &Signature) -> Depth {
        let mut declared = self.trace.table.relations();
        match (&*relation.name, relation.arity) {
            ("wired", 2) | ("value", 3) => Depth::Runs,
            ("always" | "never", 1) | ("rejected" | "supposes", 2) => Depth::Candidates,
            (name, arity)
                if declared.any(|own| own.name == name && own.fields.len() == arity && own.stage > Stage::Meaning) =>
            {
                Depth::Runs
            }
            _ => Depth::Worlds,
        }
    }

    /// Goes as far as it can. If that is short of the runs, `untraced` says why.
    ///
    /// Tracing the runs makes the table anew, so no id of a fact lasts through this.
    pub(super) fn deepen(&mut self, wanted: Depth) {
        if wanted == Depth::Runs && self.depth < wanted && self.untraced.is_none() {
            self.untraced = self.trace_runs().err();
        }
        if wanted >= Depth::Candidates && self.depth < Depth::Candidates {
            let deadline = self.deadline();
            self.worlds.add_candidates(&mut self.trace, grounded(&self.outcome), &self.outcome, deadline);
            self.depth = Depth::Candidates;
        }
    }

    /// Grounds the puzzle again, and keeps every fact.
    fn trace_runs(&mut self) -> Result<(), String> {
        let atoms = grounded(&self.outcome).program.atoms.len();
        let size = self.trace.run_size + atoms * (1 + self.worlds.world_count / CANDIDATES_PER_FACT);
        if size > MAX_TRACED {
            return Err(format!("the puzzle has about {size} of them, and the limit is {MAX_TRACED}"));
        }
        let deadline = self.deadline();
        let allowance = Allowance { max_facts: 2 * MAX_TRACED, is_late: Box::new(move || deadline.has_passed(0)) };
        let out_of_time = || "they could not be traced within the limits of time and size".to_owned();
        let mut trace = Trace::of_runs(allowance);
        let traced = self.engine.ground_traced(&self.record.puzzle, Some(&mut trace)).ok();
        let traced = traced.filter(|_| trace.keeps_runs()).ok_or_else(out_of_time)?;
        let earlier = std::mem::take(&mut self.trace);
        let earlier = (earlier, std::mem::take(&mut self.worlds), std::mem::take(&mut self.evaluated), self.depth);
        self.start_from(trace);
        self.worlds.add_candidates(&mut self.trace, &traced, &self.outcome, deadline);
        if !self.trace.keeps_runs() {
            (self.trace, self.worlds, self.evaluated, self.depth) = earlier;
            return Err(out_of_time());
        }
        self.depth = Depth::Runs;
        Ok(())
    }

    /// Whether the time ran out before the verdict was known.
    pub(super) fn is_undecided(&self) -> bool {
        self.verdict() == Verdict::Undecided
    }
}

fn grounded(outcome: &Outcome) -> &Grounded {
    outcome.grounded().expect("only a puzzle that was read is inspected")
}
