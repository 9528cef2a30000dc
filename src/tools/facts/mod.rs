//! The facts of a puzzle, and how each was derived.
//!
//! An [`Inspection`] grounds the puzzle again with a [`Trace`], which keeps the relations of every run of `rules/`
//! under readable [`names`]. The rules are then [`replay`]ed over those relations to find each fact's derivation.

mod failing;
mod listing;
mod query;
pub(crate) mod render;
#[cfg(test)]
mod tests;
mod why;
pub(crate) mod worlds;

use std::time::Duration;

pub(crate) use listing::Filter;

use crate::base::diagnostic::Diagnostic;
use crate::family::Grounded;
use crate::logic::facts::table::{self, Stage, Table};
use crate::logic::facts::{Trace, Value, trace};
use crate::logic::program::Label;
use crate::solve::Deadline;
use crate::{Body, Engine, Limits, Lock, Puzzle, Verdict};
use worlds::Worlds;

/// The facts of one puzzle. Ask it for a [`list`](Self::list) of them, or [`why`](Self::why) one holds.
pub(crate) struct Inspection {
    pub verdict: Verdict,
    /// What solving the puzzle had to say.
    pub diagnostics: Vec<Diagnostic>,
    table: Table,
    worlds: Worlds,
    /// Where the puzzle starts, which is where an input comes from if it comes from no statement or clue.
    place: Option<String>,
}

impl Inspection {
    /// Fails when the puzzle cannot be read. If the time runs out, there are no facts about worlds.
    pub fn new(engine: &Engine, puzzle: &Puzzle, timeout: Duration) -> Result<Self, Vec<Diagnostic>> {
        let deadline = Deadline::after(timeout);
        let outcome = engine.solve(puzzle, &Limits { max_worlds: worlds::MAX_WORLDS, timeout });
        let (verdict, diagnostics) = (outcome.verdict(), outcome.full_diagnostics().to_vec());
        if verdict == Verdict::Unreadable {
            return Err(diagnostics);
        }
        let mut trace = Trace::new();
        let grounded = engine.ground_traced(puzzle, Some(&mut trace))?;
        for constraint in &grounded.program.constraints {
            trace.words(&*grounded.legend, constraint.label);
        }
        match &puzzle.body {
            Body::Maze(_) => show_maze(&mut trace.table),
            Body::Lock(lock) => add_readings(&mut trace, &grounded, lock, engine),
            Body::Boxes(_) | Body::Story { .. } => {}
        }
        let worlds = match verdict {
            Verdict::Undecided => Worlds::default(),
            _ => Worlds::judge(&mut trace, &grounded, &outcome, deadline),
        };
        Ok(Self { verdict, diagnostics, table: trace.table, worlds, place: trace::in_words(&puzzle.place) })
    }
}

/// A maze is drawn, not worded, so the default view has its cells too.
fn show_maze(table: &mut Table) {
    for row in table.rows.iter_mut().filter(|row| ["mirror", "given"].contains(&&*row.fact.head)) {
        row.is_prominent = true;
    }
}

/// Adds what each clue's English was read as, and makes that the source of what the clue says.
fn add_readings(trace: &mut Trace, grounded: &Grounded, lock: &Lock, engine: &Engine) {
    let book = engine.code_phrases();
    for (index, clue) in lock.clues.iter().enumerate() {
        let (label, legend) = (Label::Clue(index), &*grounded.legend);
        let Some((says, reading)) = clue.says.as_ref().zip(legend.reading(index)) else { continue };
        let parses = book.kind("clue").and_then(|kind| book.read_data(&says.text, &book.lexicon, kind).ok());
        let parse = parses.iter().flatten().next().map(|parse| (book, says, &parse.tree));
        let read = trace.reading(legend, label, &reading, parse);
        let name = trace.names.of(label);
        let of_this_clue = |(relation, other_fields): (&str, usize)| {
            let fields = std::iter::once(name.clone()).chain(std::iter::repeat_n(Value::anything(), other_fields));
            trace.table.matching(&Value::of(relation, fields))
        };
        let relations = [("says", 2), ("sense", 1), ("says_between", 4), ("says_placed", 3), ("says_used", 3)];
        let said: Vec<_> = relations.into_iter().flat_map(of_this_clue).collect();
        for id in said {
            let step = table::Step::carried(table::Carried::LaidOut, [table::Premise::Main(read)]);
            (trace.table.rows[id].stage, trace.table.rows[id].reason) = (Stage::Meaning, table::Reason::Step(step));
        }
    }
}
