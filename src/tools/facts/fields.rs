//! The facts about a puzzle as a member of a set: its id, its verdict, and its author's own columns.

use super::Rules;
use crate::base::diagnostic::Place;
use crate::engine::outcome::Outcome;
use crate::engine::records::Record;
use crate::logic::facts::Expr;
use crate::logic::facts::rule::Stage;
use crate::logic::facts::table::{BuiltIn, Reason, Step, Table};

const FIELD: &str = "field";

pub(super) fn add(table: &mut Table, record: &Record, number: usize, outcome: &Outcome) {
    let mut add_written = |fact: Expr, place: &Place| {
        table.add(fact, Stage::Text, Reason::Step(Step::built_in(BuiltIn::Written, []).at(place)));
    };
    let puzzle = &record.puzzle;
    if let Some(id) = &puzzle.id {
        add_written(Expr::of("puzzle_id", [value(id)]), &puzzle.place);
    }
    add_written(Expr::of("puzzle_number", [Expr::name(number)]), &puzzle.place);
    for aside in &record.account.set_aside {
        if let Some((label, written)) = aside.note() {
            add_written(Expr::of(FIELD, [name(label), value(written)]), &aside.text.place);
        }
    }
    let verdict = Expr::of("verdict", [Expr::name(outcome.verdict().name())]);
    table.add(verdict, Stage::Worlds, Reason::Step(Step::built_in(BuiltIn::Searched, [])));
}

impl Rules {
    /// Whether some rule reads the column or key with this label.
    pub(crate) fn reads_field(&self, label: &str) -> bool {
        let name = name(label);
        let atoms = self.0.rules.iter().flat_map(|rule| rule.atoms()).map(|(atom, _)| atom);
        let mut of_fields = atoms.filter(|atom| *atom.relation.name == *FIELD && atom.relation.arity == 2);
        of_fields.any(|atom| atom.pattern(&self.0.values, &[]).args[0].matches(&name))
    }
}

/// `Play time` is `play_time`.
fn name(label: &str) -> Expr {
    let words: Vec<_> = label.split(|next: char| !next.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    Expr::constant(&words.join("_"))
}

/// A whole number however a spreadsheet writes it, a name, or else text.
fn value(written: &str) -> Expr {
    let whole = written.split_once('.').filter(|(_, fraction)| fraction.bytes().all(|digit| digit == b'0'));
    match whole.map_or(written, |(whole, _)| whole).parse::<i32>() {
        Ok(number) => Expr::name(number),
        Err(_) => Expr::constant(written),
    }
}
