//! How the facts of a maze are printed, and which of them make up its gates.

use crate::logic::facts::names::variant;
use crate::logic::facts::{Expr, ToExpr, Tracer};
use crate::rules::geometry::{Heading, Monster, Seen, Square, Tilt, Viewer};
use crate::rules::mirrors::{Claim, Feeds, Gate, Given, Mirror, Required};

/// A maze's facts need no table of names: cells and viewers are named by where they are.
pub(super) struct MazeNames;

/// Tells the tracer what a run of the rules came to.
pub(super) fn add_run(tracer: &mut Tracer<MazeNames>, gates: &[Gate], feeds: &[Feeds], required: &[Required]) {
    // A maze is drawn, not worded, so the default view has its cells too.
    for row in &mut tracer.trace.table.rows {
        if row.fact.head == Mirror::NAME || row.fact.head == Given::NAME {
            row.is_prominent = true;
        }
    }
    if !tracer.trace.keeps_runs() {
        return;
    }
    for &fact @ Gate(claim, operator) in gates {
        tracer.add_gate(fact, claim, operator);
    }
    for &fact @ Feeds(claim, _, input) in feeds {
        tracer.add_input(fact, claim, input);
    }
    for &fact @ Required(label, claim) in required {
        tracer.add_requirement(fact, label, claim);
    }
}

/// Prints each of these enums as the name of its variant.
macro_rules! named_by_variant {
    ($($Enum:ty),+) => {
        $(impl ToExpr<MazeNames> for $Enum {
            fn to_expr(self, _: &Tracer<MazeNames>) -> Expr {
                variant(self, [])
            }
        })+
    };
}

named_by_variant!(Heading, Tilt, Seen, Monster);

impl ToExpr<MazeNames> for Square {
    fn to_expr(self, _: &Tracer<MazeNames>) -> Expr {
        Expr::name(format!("r{}c{}", self.row, self.column))
    }
}

impl ToExpr<MazeNames> for Viewer {
    fn to_expr(self, _: &Tracer<MazeNames>) -> Expr {
        variant(self.side, []).suffixed(&self.line.to_string())
    }
}

impl ToExpr<MazeNames> for Claim {
    fn to_expr(self, tracer: &Tracer<MazeNames>) -> Expr {
        match self {
            Self::Is(cell, monster) => variant(self, [tracer.expr(cell), tracer.expr(monster)]),
            Self::Shows(cell, seen) => variant(self, [tracer.expr(cell), tracer.expr(seen)]),
            Self::CountFits(viewer) => variant(self, [tracer.expr(viewer)]),
            Self::TotalFits(monster) => variant(self, [tracer.expr(monster)]),
        }
    }
}
