//! Draws the grid for one step of a proof.

use super::MazeLegend;
use super::wording::{WORDING, fill};
use crate::base::id::IdVec;
use crate::logic::program::ChoiceId;
use crate::rules::geometry::{Monster, Side, Square};

impl MazeLegend {
    /// The grid with its row and column numbers, an arrow where a count's viewer stands, and the cells that it passes.
    pub(super) fn draw_line_of_sight(&self, clue: usize, known: &IdVec<ChoiceId, Option<usize>>) -> Option<String> {
        let viewer = self.viewers().nth(clue)?;
        let line = self.line_of_sight(viewer)?;
        let arrow =
            |side: Side, number: u8, arrow| if viewer.side == side && viewer.line == number { arrow } else { ' ' };
        let across = |cell: &dyn Fn(u8) -> String| -> String { (1..=self.maze.width as u8).map(cell).collect() };
        let edge = |side, head| format!("    {}", across(&|column| format!(" {} ", arrow(side, column, head))));

        let mut lines = vec![format!("    {}", across(&|column| format!("{column:>2} "))), edge(Side::Top, 'v')];
        let rows = self.rows_with(|choice| known[choice].map_or('.', |monster| Monster::ALL[monster].letter()));
        for (letters, row) in rows.iter().zip(1..) {
            let cells = across(&|column| {
                let square = Square { row, column };
                let mark = match (line.direct.contains(&square), line.reflected.contains(&square)) {
                    (false, false) => &WORDING.marks.unseen,
                    (true, false) => &WORDING.marks.directly,
                    (false, true) => &WORDING.marks.by_mirror,
                    (true, true) => &WORDING.marks.both_ways,
                };
                fill(mark, &[("cell", &letters[usize::from(column) - 1..usize::from(column)])])
            });
            lines.push(format!("{row:>2} {}{cells}{}", arrow(Side::Left, row, '>'), arrow(Side::Right, row, '<')));
        }
        lines.push(edge(Side::Bottom, '^'));
        lines[0] += &format!("   {}", WORDING.key);
        Some(lines.iter().map(|line| line.trim_end()).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"))
    }
}
