//! Finds a short formula for a literal from its truth table, which the rules work out.

use std::rc::Rc;

use super::Formula;
use crate::logic::program::{Atom, Literal, Program, World};
use crate::solve::{Judge, Space};

const MAX_ROWS: usize = 3 << 10;
/// A cover with more terms than this would not be read.
const MAX_TERMS: usize = 24;

/// For each choice that matters, the values allowed, as bits.
type Term = Vec<u64>;

struct Table {
    /// The choices that the literal depends on, and how many values each has.
    support: Vec<(usize, usize)>,
}

/// None when the table or the formula would be too large.
pub(super) fn from_truth_table(program: &Program, literal: Literal) -> Option<Rc<Formula>> {
    let reached = program.atoms.iter().zip(program.reachable([literal])).filter(|(_, reached)| *reached);
    let choice_of = |(atom, _): (&Atom, _)| match *atom {
        Atom::Takes { choice, .. } => Some((choice, program.choices[choice].values.len())),
        _ => None,
    };
    let mut support: Vec<_> = reached.filter_map(choice_of).collect();
    support.dedup();
    let space = Space::new(support.iter().map(|&(_, values)| values))?;
    if space.candidates > MAX_ROWS || support.iter().any(|&(_, values)| values > 64) {
        return None;
    }
    let rows: Vec<_> = (0..space.candidates).map(|index| space.world(index)).collect();
    let widen = |row: &World| {
        let mut world = vec![0; program.choices.len()];
        support.iter().zip(row).for_each(|(&(choice, _), &value)| world[choice] = value);
        world
    };
    let mask = Judge::new(program, &[&[literal]]).check(&rows.iter().map(widen).collect::<Vec<_>>()).swap_remove(0);
    let (mut holds, mut fails) = (Vec::new(), Vec::new());
    for (index, row) in rows.into_iter().enumerate() {
        if mask[index / 64] >> (index % 64) & 1 == 1 { &mut holds } else { &mut fails }.push(row);
    }
    let table = Table { support };
    let plain = table.cover(&holds, &fails).map(|terms| table.factored(terms, true));
    let dual = table.cover(&fails, &holds).map(|terms| table.factored(terms, false));
    plain.into_iter().chain(dual).min_by_key(|formula| formula.size())
}

impl Table {
    /// Terms that together allow every row of `inside` and none of `outside`, each as wide as it can be.
    fn cover(&self, inside: &[World], outside: &[World]) -> Option<Vec<Term>> {
        let mut terms: Vec<Term> = Vec::new();
        for row in inside {
            if terms.iter().any(|term| allows(term, row)) {
                continue;
            } else if terms.len() == MAX_TERMS {
                return None;
            }
            let mut term: Term = row.iter().map(|value| 1 << value).collect();
            let whole_choices = (0..term.len()).map(|at| (at, self.every_value(at)));
            let values = (0..term.len()).flat_map(|at| (0..self.support[at].1).map(move |value| (at, 1 << value)));
            for (at, more) in whole_choices.chain(values) {
                let before = term[at];
                term[at] |= more;
                if term[at] != before && outside.iter().any(|row| allows(&term, row)) {
                    term[at] = before;
                }
            }
            terms.push(term);
        }
        for index in (0..terms.len()).rev() {
            let term = terms.remove(index);
            if inside.iter().any(|row| allows(&term, row) && !terms.iter().any(|other| allows(other, row))) {
                terms.insert(index, term);
            }
        }
        terms.sort_by_key(|term| (0..term.len()).map(|at| self.order(at, term[at])).collect::<Vec<_>>());
        Some(terms)
    }

    /// Says that some term holds or, if not `holds`, that none does. What every term asks is said once.
    fn factored(&self, mut terms: Vec<Term>, holds: bool) -> Rc<Formula> {
        let mut common = Vec::new();
        for at in 0..self.support.len() {
            if let Some(values) = terms.first().map(|first| first[at])
                && terms.iter().all(|term| term[at] == values)
            {
                common.push(self.takes(at, values, holds));
                terms.iter_mut().for_each(|term| term[at] = self.every_value(at));
            }
        }
        let whole = |term: &Term| Formula::join(holds, (0..term.len()).map(|at| self.takes(at, term[at], holds)));
        Formula::join(holds, common.into_iter().chain([Formula::join(!holds, terms.iter().map(whole))]))
    }

    /// Says that a choice takes one of these values or, if not `holds`, none: by naming them or the others.
    fn takes(&self, at: usize, values: u64, holds: bool) -> Rc<Formula> {
        let (choice, count) = self.support[at];
        let values = if holds { values } else { !values & self.every_value(at) };
        let by_name = 2 * values.count_ones() as usize <= count;
        let named = (0..count).filter(|value| (values >> value & 1 == 1) == by_name);
        Formula::join(!by_name, named.map(|value| Rc::new(Formula::Takes { choice, value, holds: by_name })))
    }

    /// Terms that speak of earlier choices come first, and a truth comes before its negation.
    fn order(&self, at: usize, values: u64) -> (bool, u64) {
        (values == self.every_value(at), if self.support[at].1 == 2 { !values } else { values })
    }

    fn every_value(&self, at: usize) -> u64 {
        u64::MAX >> (64 - self.support[at].1)
    }
}

fn allows(term: &Term, row: &World) -> bool {
    term.iter().zip(row).all(|(values, value)| values >> value & 1 == 1)
}
