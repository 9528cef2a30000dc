//! Finds a short formula for a literal from its truth table, which the rules work out.

use std::rc::Rc;

use super::Formula;
use crate::base::sorting::CompactSort;
use crate::logic::program::{Atom, ChoiceId, Literal, Program, World};
use crate::solve::{Judge, Space, contains};

const MAX_ROWS: usize = 3 << 10;
/// A cover with more terms than this would not be read.
const MAX_TERMS: usize = 24;

/// For each column, the values allowed, as bits.
type Term = Vec<u64>;

/// A row of the table has a value for each column.
struct Table {
    columns: Vec<Column>,
}

/// A choice that the literal depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Column {
    choice: ChoiceId,
    value_count: usize,
}

/// None when the table or the formula would be too large.
pub(super) fn from_truth_table(program: &Program, literal: Literal) -> Option<Rc<Formula>> {
    let mut columns = Vec::new();
    for (atom, is_reached) in program.atoms.iter().zip(program.reachable([literal])) {
        if is_reached && let Atom::Takes { choice, .. } = *atom {
            columns.push(Column { choice, value_count: program.choices[choice].values.len() });
        }
    }
    // The atoms of one choice stand together.
    columns.dedup();
    let space = Space::new(columns.iter().map(|column| column.value_count))?;
    if space.candidates > MAX_ROWS || columns.iter().any(|column| column.value_count > u64::BITS as usize) {
        return None;
    }
    let rows: Vec<_> = (0..space.candidates).map(|index| space.world(index)).collect();
    let as_world = |row: &World| {
        let mut world = World::from(vec![0; program.choices.len()]);
        for (column, &value) in columns.iter().zip(row) {
            world[column.choice] = value;
        }
        world
    };
    let worlds: Vec<_> = rows.iter().map(as_world).collect();
    let mask = Judge::new(program, &[&[literal]]).check(&worlds).swap_remove(0);
    let (mut holds, mut fails) = (Vec::new(), Vec::new());
    for (index, row) in rows.into_iter().enumerate() {
        if contains(&mask, index) {
            holds.push(row);
        } else {
            fails.push(row);
        }
    }
    let table = Table { columns };
    let where_it_holds = table.cover(&holds, &fails).map(|terms| table.factored(terms, true));
    let not_where_it_fails = table.cover(&fails, &holds).map(|terms| table.factored(terms, false));
    where_it_holds.into_iter().chain(not_where_it_fails).min_by_key(|formula| formula.size())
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
            terms.push(self.widest_term(row, outside));
        }
        // A later term may have made an earlier one needless.
        for index in (0..terms.len()).rev() {
            let term = terms.remove(index);
            if inside.iter().any(|row| allows(&term, row) && !terms.iter().any(|other| allows(other, row))) {
                terms.insert(index, term);
            }
        }
        terms.compact_sort_by_key(|term| {
            (0..term.len()).map(|column| self.order(column, term[column])).collect::<Vec<_>>()
        });
        Some(terms)
    }

    /// Starts from one row. It frees whole columns, and then single values, for as long as no row of `outside` gets in.
    fn widest_term(&self, row: &World, outside: &[World]) -> Term {
        let mut term: Term = row.iter().map(|value| 1 << value).collect();
        let mut try_allowing = |column: usize, values: u64| {
            let before = term[column];
            term[column] |= values;
            if term[column] != before && outside.iter().any(|row| allows(&term, row)) {
                term[column] = before;
            }
        };
        for column in 0..self.columns.len() {
            try_allowing(column, self.every_value(column));
        }
        for column in 0..self.columns.len() {
            for value in 0..self.columns[column].value_count {
                try_allowing(column, 1 << value);
            }
        }
        term
    }

    /// Says that some term holds or, if not `holds`, that none does. What every term asks is said once.
    fn factored(&self, mut terms: Vec<Term>, holds: bool) -> Rc<Formula> {
        let mut common = Vec::new();
        for column in 0..self.columns.len() {
            if let Some(values) = terms.first().map(|first| first[column])
                && terms.iter().all(|term| term[column] == values)
            {
                common.push(self.takes(column, values, holds));
                for term in &mut terms {
                    term[column] = self.every_value(column);
                }
            }
        }
        let whole =
            |term: &Term| Formula::join(holds, (0..term.len()).map(|column| self.takes(column, term[column], holds)));
        Formula::join(holds, common.into_iter().chain([Formula::join(!holds, terms.iter().map(whole))]))
    }

    /// Says that a choice takes one of these values or, if not `holds`, none: by naming them or the others.
    fn takes(&self, column: usize, values: u64, holds: bool) -> Rc<Formula> {
        let Column { choice, value_count: count } = self.columns[column];
        let values = if holds { values } else { !values & self.every_value(column) };
        let by_name = 2 * values.count_ones() as usize <= count;
        let named = (0..count).filter(|value| (values >> value & 1 == 1) == by_name);
        Formula::join(!by_name, named.map(|value| Rc::new(Formula::Takes { choice, value, holds: by_name })))
    }

    /// Terms that speak of earlier choices come first, and a truth comes before its negation.
    fn order(&self, column: usize, values: u64) -> (bool, u64) {
        (values == self.every_value(column), if self.columns[column].value_count == 2 { !values } else { values })
    }

    fn every_value(&self, column: usize) -> u64 {
        u64::MAX >> (64 - self.columns[column].value_count)
    }
}

fn allows(term: &Term, row: &World) -> bool {
    term.iter().zip(row).all(|(values, value)| values >> value & 1 == 1)
}
