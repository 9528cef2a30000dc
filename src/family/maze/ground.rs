//! Lays a maze out as facts, runs `rules/mirrors.rs`, and wires the result into a program.

use super::legend::MazeLegend;
use crate::base::diagnostic::Diagnostic;
use crate::base::words::counted;
use crate::family::Grounded;
use crate::logic::facts::Trace;
use crate::logic::program::{Builder, Label, Wiring};
use crate::rules::geometry::{Monster, Square, Tilt, Viewer};
use crate::rules::mirrors::{Crepe, EdgeCount, Facts, Feeds, Gate, Given, Looks, Mirror, Required, Total, Unknown};

use super::{Cell, Maze};
/// The most rows or columns.
const LONGEST_SIDE: usize = 64;

impl Maze {
    pub(crate) fn ground(&self) -> Result<Grounded, Vec<Diagnostic>> {
        self.ground_traced(None)
    }

    pub(crate) fn ground_traced(&self, mut trace: Option<&mut Trace>) -> Result<Grounded, Vec<Diagnostic>> {
        let rules = self.lay_out(trace.is_some()).map_err(|error| vec![error])?;
        let mut builder = Builder::new();
        let unknowns: Vec<_> = self.squares().filter(|(_, cell)| *cell == Cell::Unknown).map(|(at, _)| at).collect();
        builder.program.shown = unknowns.iter().map(|_| builder.choice(Monster::ALL.len())).collect();
        let legend = Box::new(MazeLegend { maze: self.clone(), unknowns });
        if let Some(trace) = &mut trace {
            trace.choices(&*legend, &builder.program);
        }
        let (.., gates, feeds, required) = rules.run(trace.as_deref_mut());
        let mut wiring = Wiring::new(
            gates.into_iter().map(|Gate(claim, operator)| (claim, operator)),
            feeds.into_iter().map(|Feeds(claim, position, input)| (claim, position, input, 1)),
        );
        if let Some(trace) = trace {
            trace.wire(&mut wiring, &mut builder);
        }
        crate::family::require(required.into_iter().map(|Required(label, claim)| (label, claim)), wiring, &mut builder);
        Ok(Grounded { program: builder.program, legend, rivals: Vec::new(), diagnostics: Vec::new() })
    }

    /// The maze as the input facts of `rules/mirrors.rs`, if its parts fit together.
    pub(crate) fn facts(&self) -> Result<Crepe, Diagnostic> {
        self.lay_out(false).map(Crepe::from)
    }

    fn lay_out(&self, is_traced: bool) -> Result<Facts<'static>, Diagnostic> {
        self.check_shape().and_then(|()| self.check_totals()).map_err(|error| error.at(&self.place))?;
        let (width, height) = (self.width as u8, self.height() as u8);
        let number = |count: u32| count.min(i32::MAX as u32) as i32;
        let mut rules = Facts::new(is_traced);
        let mut choices = 0..;
        for (square, cell) in self.squares() {
            match cell {
                Cell::Unknown => rules.extend(choices.next().map(|choice| Unknown(square, choice))),
                Cell::Rising => rules.extend([Mirror(square, Tilt::Rising)]),
                Cell::Falling => rules.extend([Mirror(square, Tilt::Falling)]),
                _ => rules.extend(cell.given().map(|monster| Given(square, monster))),
            }
        }
        for (clue, (viewer, count)) in Viewer::around(width, height).zip(&self.counts).enumerate() {
            let (square, heading) = viewer.gaze(width, height);
            rules.extend([Looks(viewer, square, heading)]);
            rules.extend(count.map(|count| EdgeCount(viewer, number(count), Label::Clue(clue))));
        }
        for (monster, total) in Monster::ALL.into_iter().zip(self.totals) {
            rules.extend(total.map(|total| Total(monster, number(total), Label::Rule(monster as usize))));
        }
        Ok(rules)
    }

    pub(super) fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    fn squares(&self) -> impl Iterator<Item = (Square, Cell)> {
        let rows = self.cells.chunks(self.width).zip(1..);
        rows.flat_map(|(cells, row)| cells.iter().zip(1..).map(move |(&cell, column)| (Square { row, column }, cell)))
    }

    fn check_shape(&self) -> Result<(), Diagnostic> {
        let (width, cells) = (self.width, self.cells.len());
        if width == 0 || cells == 0 {
            return Err(Diagnostic::error("maze", "the maze has no cells").help("give it a row and a column at least"));
        }
        if cells % width != 0 {
            let message = format!("{} do not make whole rows of {width}", counted(cells, "cell"));
            return Err(Diagnostic::error("maze", message).help("give every row the same number of cells"));
        }
        let height = self.height();
        if width.max(height) > LONGEST_SIDE {
            let message = format!("the maze is {width}×{height}, and the limit is {LONGEST_SIDE}×{LONGEST_SIDE}");
            return Err(Diagnostic::error("limit", message));
        }
        let (needed, given) = (2 * (width + height), self.counts.len());
        if given != needed {
            let message = format!("a {width}×{height} maze has {needed} edge counts, but this one has {given}");
            let help = "give one for each end of each row and column, clockwise from the top-left corner";
            return Err(Diagnostic::error("maze", message).help(help));
        }
        Ok(())
    }

    fn check_totals(&self) -> Result<(), Diagnostic> {
        let room = self.cells.iter().filter(|cell| !matches!(cell, Cell::Rising | Cell::Falling)).count();
        let sum: u64 = self.totals.iter().flatten().map(|&total| u64::from(total)).sum();
        if sum > room as u64 || (sum < room as u64 && !self.totals.contains(&None)) {
            let message =
                format!("the totals add up to {sum}, but the maze has {} with no mirror", counted(room, "cell"));
            let help = "check the totals and the mirrors: every cell without a mirror holds one monster";
            return Err(Diagnostic::error("maze", message).help(help));
        }
        for (monster, total) in Monster::ALL.into_iter().zip(self.totals) {
            let drawn = self.cells.iter().filter(|cell| cell.given() == Some(monster)).count();
            if let Some(total) = total.filter(|&total| (total as usize) < drawn) {
                let message = format!("the maze shows {}, but their total is {total}", counted(drawn, monster.name()));
                return Err(Diagnostic::error("maze", message).help("count the given monsters in the totals too"));
            }
        }
        Ok(())
    }
}
