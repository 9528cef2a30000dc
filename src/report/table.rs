//! The one table printer.

use unicode_width::UnicodeWidthStr;

use crate::base::escape::escape_controls;

/// The spaces between two columns.
const GAP: usize = 2;

/// Lines whose cells stand in columns, each ending in a newline.
pub(crate) fn aligned(rows: &[Vec<String>]) -> Vec<String> {
    aligned_within(rows, usize::MAX)
}

/// The same, but a cell wider than `max_width` pushes the rest of its own row aside, and does not widen its column.
pub(crate) fn aligned_within(rows: &[Vec<String>], max_width: usize) -> Vec<String> {
    aligned_to(rows, &mut Vec::new(), max_width)
}

/// The same for rows that follow others. Each column is at least as wide as `widths` says, and they grow to fit.
pub(crate) fn aligned_to(rows: &[Vec<String>], widths: &mut Vec<usize>, max_width: usize) -> Vec<String> {
    widths.resize(rows.iter().map(Vec::len).fold(widths.len(), usize::max), 0);
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = escape_controls(cell).width().min(max_width).max(*width);
        }
    }
    let mut lines = Vec::new();
    for row in rows {
        let mut line = String::new();
        for (width, cell) in widths.iter().zip(row) {
            let cell = escape_controls(cell);
            line += &cell;
            line += &" ".repeat(width.saturating_sub(cell.width()) + GAP);
        }
        lines.push(format!("{}\n", line.trim_end()));
    }
    lines
}
