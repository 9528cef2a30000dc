//! Lays a maze out as facts, runs `rules/mirrors.rs`, and wires the result into a program.

use super::legend::MazeLegend;
use super::trace::{self, MazeNames};
use super::{Cell, Maze};
use crate::base::diagnostic::Diagnostic;
use crate::base::id::IdVec;
use crate::base::words::counted;
use crate::family::{Grounded, Legend};
use crate::logic::facts::{Trace, Tracer};
use crate::logic::program::{Builder, ChoiceId, Label, Wire, Wiring};
use crate::rules::geometry::{Monster, Square, Tilt, Viewer};
use crate::rules::mirrors::{EdgeCount, Feeds, Gate, Given, InputFacts, Looks, Mirror, Required, Total, Unknown};

/// The most rows or columns.
const MAX_SIDE: usize = 64;

impl Maze {
    pub(crate) fn ground(&self) -> Result<Grounded, Vec<Diagnostic>> {
        self.ground_traced(None)
    }

    pub(crate) fn ground_traced(&self, trace: Option<&mut Trace>) -> Result<Grounded, Vec<Diagnostic>> {
        let facts = self.facts().map_err(|error| vec![error])?;
        let mut builder = Builder::new();
        let unknowns: IdVec<_, _> =
            self.squares().filter(|(_, cell)| *cell == Cell::Unknown).map(|(at, _)| at).collect();
        builder.program.shown = unknowns.iter().map(|_| builder.choice(Monster::ALL.len())).collect();
        let legend = Box::new(MazeLegend::new(self.clone(), unknowns));
        let mut tracer = None;
        if let Some(trace) = trace {
            trace.name_choices(&builder.program, |choice| legend.variable(choice));
            tracer = Some(Tracer { trace, names: MazeNames });
        }
        let (.., gates, feeds, required) = facts.run_traced(tracer.as_mut());
        let mut wiring = Wiring::new(
            gates.iter().map(|&Gate(claim, operator)| (claim, operator)),
            feeds.iter().map(|&Feeds(gate, position, input)| Wire { gate, position, input, weight: 1 }),
        );
        if let Some(tracer) = &mut tracer {
            trace::add_run(tracer, &gates, &feeds, &required);
            tracer.wire(&mut wiring, &mut builder);
        }
        crate::family::require(required.into_iter().map(|Required(label, claim)| (label, claim)), wiring, &mut builder);
        Ok(Grounded::new(builder.program, legend))
    }

    /// The maze as the input facts of `rules/mirrors.rs`, if its parts fit together.
    pub(crate) fn facts(&self) -> Result<InputFacts<'static>, Diagnostic> {
        self.check_shape().and_then(|()| self.check_totals()).map_err(|error| error.at(&self.place))?;
        let (width, height) = (self.width as u8, self.height() as u8);
        let clamped = |count: u32| count.min(i32::MAX as u32) as i32;
        let mut facts = InputFacts::default();
        let mut next_choice = 0;
        for (square, cell) in self.squares() {
            match cell {
                Cell::Unknown => {
                    facts.add(Unknown(square, ChoiceId::new(next_choice)));
                    next_choice += 1;
                }
                Cell::Rising => facts.add(Mirror(square, Tilt::Rising)),
                Cell::Falling => facts.add(Mirror(square, Tilt::Falling)),
                _ => {
                    if let Some(monster) = cell.given() {
                        facts.add(Given(square, monster));
                    }
                }
            }
        }
        for (clue, (viewer, &count)) in Viewer::around(width, height).zip(&self.counts).enumerate() {
            let (square, heading) = viewer.gaze(width, height);
            facts.add(Looks(viewer, square, heading));
            if let Some(count) = count {
                facts.add(EdgeCount(viewer, clamped(count), Label::Clue(clue)));
            }
        }
        for (monster, total) in Monster::ALL.into_iter().zip(self.totals) {
            if let Some(total) = total {
                facts.add(Total(monster, clamped(total), Label::Rule(monster as usize)));
            }
        }
        Ok(facts)
    }

    pub(super) fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    fn squares(&self) -> impl Iterator<Item = (Square, Cell)> {
        let rows = self.cells.chunks(self.width).zip(1..);
        rows.flat_map(|(cells, row)| cells.iter().zip(1..).map(move |(&cell, column)| (Square { row, column }, cell)))
    }

    fn check_shape(&self) -> Result<(), Diagnostic> {
        let width = self.width;
        let cells = self.cells.len();
        if width == 0 || cells == 0 {
            return Err(Diagnostic::error("maze", "the maze has no cells").help("give it a row and a column at least"));
        }
        if !cells.is_multiple_of(width) {
            let message = format!("{} do not make whole rows of {width}", counted(cells, "cell"));
            return Err(Diagnostic::error("maze", message).help("give every row the same number of cells"));
        }
        let height = self.height();
        if width.max(height) > MAX_SIDE {
            let message = format!("the maze is {width}×{height}, and the limit is {MAX_SIDE}×{MAX_SIDE}");
            return Err(Diagnostic::error("limit", message));
        }
        let needed = 2 * (width + height);
        let given = self.counts.len();
        if given != needed {
            let message = format!("a {width}×{height} maze has {needed} edge counts, but this one has {given}");
            let help = "give one for each end of each row and column, clockwise from the top-left corner";
            return Err(Diagnostic::error("maze", message).help(help));
        }
        Ok(())
    }

    fn check_totals(&self) -> Result<(), Diagnostic> {
        let open_cells = self.cells.iter().filter(|cell| !matches!(cell, Cell::Rising | Cell::Falling)).count();
        let sum: u64 = self.totals.iter().flatten().map(|&total| u64::from(total)).sum();
        let has_every_total = !self.totals.contains(&None);
        if sum > open_cells as u64 || (sum < open_cells as u64 && has_every_total) {
            let message =
                format!("the totals add up to {sum}, but the maze has {} with no mirror", counted(open_cells, "cell"));
            let help = "check the totals and the mirrors: every cell without a mirror holds one monster";
            return Err(Diagnostic::error("maze", message).help(help));
        }
        for (monster, total) in Monster::ALL.into_iter().zip(self.totals) {
            let drawn = self.cells.iter().filter(|cell| cell.given() == Some(monster)).count();
            if let Some(total) = total
                && (total as usize) < drawn
            {
                let message = format!("the maze shows {}, but their total is {total}", counted(drawn, monster.name()));
                return Err(Diagnostic::error("maze", message).help("count the given monsters in the totals too"));
            }
        }
        Ok(())
    }
}
