//! A maze drawn in text, as a newspaper prints it:
//!
//! ```text
//! ghosts: 1  vampires: 1  zombies: 1
//!   1 ?
//! 0 . / 1
//! 2 . . 2
//!   1 2
//! ```

use std::ops::Range;

use super::{GRID, TOTALS, check_size};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::base::sorting::CompactSort;
use crate::base::words::counted;
use crate::base::yaml::Node;
use crate::family::maze::{Cell, Maze};
use crate::input::fields::{Fields, count, scalar};

const MARKS: &str =
    "write `.` for an empty cell, `/` and `\\` for mirrors, G, V or Z for a given monster, and `?` for a missing count";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Number(u32),
    /// `?` or `-`: a count that is not given, or an empty cell.
    Gap,
    Cell(Cell),
}

/// One line of the drawing.
struct Strip<'a> {
    line: &'a Text,
    marks: Vec<(Mark, Range<usize>)>,
}

fn mark(character: char) -> Option<Mark> {
    Some(match character.to_ascii_uppercase() {
        '?' | '-' | '–' => Mark::Gap,
        '.' | '_' | '·' | '*' | 'O' | '□' => Mark::Cell(Cell::Unknown),
        '/' | '╱' => Mark::Cell(Cell::Rising),
        '\\' | '╲' => Mark::Cell(Cell::Falling),
        'G' => Mark::Cell(Cell::Ghost),
        'V' | 'D' => Mark::Cell(Cell::Vampire),
        'Z' => Mark::Cell(Cell::Zombie),
        _ => return None,
    })
}

fn is_frame(character: char) -> bool {
    character.is_whitespace() || matches!(character, '|' | '+' | ',' | '─'..='╰')
}

/// A line such as `+---+---+`.
fn is_border(line: &str) -> bool {
    line.chars().all(|character| is_frame(character) || character == '-') && (line.contains('+') || !line.contains('-'))
}

/// Whether a line is meant as part of a drawing. One stray mark does not stop it being so.
pub(super) fn is_drawn(line: &str) -> bool {
    let is_known = |character: char| is_frame(character) || character.is_ascii_digit() || mark(character).is_some();
    let strays = line.chars().filter(|&character| !is_known(character)).count();
    let is_word =
        |word: &str| word.chars().filter(|letter| letter.is_alphabetic() && !"GVZ".contains(*letter)).count() > 1;
    !line.contains(':')
        && !line.split_whitespace().any(is_word)
        && (strays == 0 || (strays == 1 && line.contains(['.', '/', '\\'])))
}

/// The totals in a line such as `2 ghosts, 4 vampires` or `G=2 V=4 Z=3`, if it holds nothing else.
pub(super) fn totals(line: &str) -> Option<Vec<(usize, u32)>> {
    let (mut kinds, mut numbers, mut has_name) = (Vec::new(), Vec::new(), line.contains([':', '=']));
    let words = line.split(|character: char| character.is_whitespace() || ":=,;.×".contains(character));
    for word in words.filter(|word| !word.is_empty()) {
        has_name |= word.len() > 4 && word.starts_with(char::is_alphabetic);
        match word.to_lowercase().trim_end_matches('s') {
            "g" | "ghost" => kinds.push(0),
            "v" | "d" | "vampire" | "dracula" => kinds.push(1),
            "z" | "zombie" => kinds.push(2),
            "and" | "total" | "monster" | "x" => {}
            _ => numbers.push(word.parse().ok()?),
        }
    }
    (has_name && !kinds.is_empty() && kinds.len() == numbers.len()).then(|| kinds.into_iter().zip(numbers).collect())
}

impl<'a> Strip<'a> {
    fn read(line: &'a Text) -> Result<Self, Diagnostic> {
        let (mut marks, mut end) = (Vec::new(), 0);
        while let Some(character) = line.text[end..].chars().next() {
            let (start, digits) = (end, line.text[end..].bytes().take_while(u8::is_ascii_digit).count());
            end += digits.max(character.len_utf8());
            let found = if digits > 0 { line.text[start..end].parse().ok().map(Mark::Number) } else { mark(character) };
            match found {
                Some(mark) => marks.push((mark, start..end)),
                None if is_frame(character) => {}
                None => {
                    let error =
                        Diagnostic::error("maze", format!("cannot read \"{}\" in a maze", &line.text[start..end]));
                    return Err(error.pointing(line, start..end, "").help(MARKS));
                }
            }
        }
        Ok(Self { line, marks })
    }

    fn error(&self, message: String) -> Diagnostic {
        let start = self.marks.first().map_or(0, |(_, range)| range.start);
        Diagnostic::error("maze", message).pointing(self.line, start..self.line.text.len(), "").help(MARKS)
    }

    /// Whether this outermost line holds counts, given the line next to it.
    fn is_edge(&self, neighbour: &Self) -> bool {
        let is_count = |mark: &Mark| !matches!(mark, Mark::Cell(_));
        let marks = || self.marks.iter().map(|(mark, _)| mark);
        let has_dots_for_gaps = marks().all(|mark| is_count(mark) || *mark == Mark::Cell(Cell::Unknown))
            && self.marks.len() + 2 == neighbour.marks.len()
            && marks().any(is_count);
        marks().all(is_count) || has_dots_for_gaps
    }

    /// The counts along the top or bottom, left to right.
    fn edge(&self, width: usize, side: &str) -> Result<Vec<Option<u32>>, Diagnostic> {
        match &self.marks[..] {
            marks if marks.len() == width => Ok(marks.iter().map(|(mark, _)| number(*mark)).collect()),
            [(Mark::Number(_), digits)] if digits.len() == width => {
                Ok(self.line.text[digits.clone()].chars().map(|digit| digit.to_digit(10)).collect())
            }
            _ if let Some(counts) = self.in_columns_of_two().filter(|counts| counts.len() == width) => Ok(counts),
            marks => Err(self.error(format!(
                "the {side} edge has {}, and the maze has {}",
                counted(marks.len(), "count"),
                counted(width, "column")
            ))),
        }
    }

    /// The counts of an edge as the game prints them, each in two characters, so that 7 and 12 make " 712".
    fn in_columns_of_two(&self) -> Option<Vec<Option<u32>>> {
        let pairs = self.line.text.trim().as_bytes().rchunks(2).rev();
        let count = |pair| {
            str::from_utf8(pair).ok().filter(|pair| !matches!(pair.as_bytes(), [b'0', _]))?.trim_start().parse().ok()
        };
        pairs.map(|pair| count(pair).map(Some)).collect()
    }

    /// How many counts an edge has. They are taken to run together only if the rows are then as wide.
    fn count_of_edge(&self, rows: &[Strip]) -> usize {
        let count = self.in_columns_of_two().map_or(0, |counts| counts.len());
        if rows.iter().all(|row| row.marks.len() == count + 2) { count } else { self.marks.len() }
    }

    /// The marks that lie between the counts at the ends. `is_count` says which marks can be one.
    fn inner(&self, is_count: impl Fn(Mark) -> bool) -> Range<usize> {
        let start = usize::from(self.marks.first().is_some_and(|(mark, _)| is_count(*mark)));
        let end = self.marks.len() - usize::from(self.marks.last().is_some_and(|(mark, _)| is_count(*mark)));
        start..end.max(start)
    }

    /// Which marks are the row's cells.
    fn cells(&self, width: usize, is_framed: bool) -> Result<Range<usize>, Diagnostic> {
        let plain = self.inner(|mark| !matches!(mark, Mark::Cell(_)));
        let gaps_are_cells = self.inner(|mark| number(mark).is_some());
        let dots_are_gaps = self.inner(|mark| is_framed && !matches!(mark, Mark::Cell(cell) if cell != Cell::Unknown));
        let fits = |cells: &Range<usize>| cells.len() == width;
        let found = [plain.clone(), gaps_are_cells].into_iter().find(fits);
        found.or(Some(dots_are_gaps).filter(|cells| fits(cells) && self.marks.len() == width + 2)).ok_or_else(|| {
            self.error(format!(
                "this row has {}, and the maze has {}",
                counted(plain.len(), "cell"),
                counted(width, "column")
            ))
        })
    }
}

fn number(mark: Mark) -> Option<u32> {
    if let Mark::Number(number) = mark { Some(number) } else { None }
}

pub(crate) fn read(fields: &Fields) -> Result<Maze, Diagnostic> {
    let mut maze =
        Maze { place: fields.place.clone(), width: 0, cells: Vec::new(), totals: [None; 3], counts: Vec::new() };
    for (total, key) in maze.totals.iter_mut().zip(TOTALS) {
        if let Some(node) = fields.single(key)? {
            *total = Some(count(node, key.name)?);
        }
    }
    let lines = fields.lines(GRID)?;
    let mut strips = Vec::new();
    for line in lines.iter().filter(|line| !is_border(&line.text)) {
        let Some(totals) = totals(&line.text) else {
            strips.push(Strip::read(line)?);
            continue;
        };
        for (kind, total) in totals {
            if maze.totals[kind].replace(total).is_some_and(|earlier| earlier != total) {
                return Err(Diagnostic::error("maze", "this total differs from an earlier one").at(&line.place));
            }
        }
    }
    fill(&mut maze, &strips)?;
    Ok(maze)
}

fn fill(maze: &mut Maze, strips: &[Strip]) -> Result<(), Diagnostic> {
    let (top, rows) = match strips {
        [top, rest @ ..] if rest.first().is_some_and(|next| top.is_edge(next)) => (Some(top), rest),
        _ => (None, strips),
    };
    let (bottom, rows) = match rows {
        [rest @ .., bottom] if rest.last().is_some_and(|next| bottom.is_edge(next)) => (Some(bottom), rest),
        _ => (None, rows),
    };
    maze.width = width(top.into_iter().chain(bottom), rows);
    check_size(maze.width, rows.len()).map_err(|error| error.at(&maze.place))?;
    // A dot can stand for a missing count only where every row has something at both ends.
    let has_side_count = |row: &Strip| row.inner(|mark| number(mark).is_some()).len() < row.marks.len();
    let is_framed = rows.iter().all(|row| row.marks.len() == maze.width + 2) && rows.iter().any(has_side_count);
    let (mut left, mut right) = (Vec::new(), Vec::new());
    for row in rows {
        let cells = row.cells(maze.width, is_framed)?;
        left.push(row.marks[..cells.start].first().and_then(|(mark, _)| number(*mark)));
        right.push(row.marks.get(cells.end).and_then(|(mark, _)| number(*mark)));
        for (mark, range) in &row.marks[cells] {
            maze.cells.push(match mark {
                Mark::Cell(cell) => *cell,
                Mark::Gap => Cell::Unknown,
                Mark::Number(_) => {
                    let error = Diagnostic::error("maze", "a count stands inside the maze");
                    return Err(error.pointing(row.line, range.clone(), "").help(MARKS));
                }
            });
        }
    }
    let edge =
        |strip: Option<&Strip>, side| strip.map_or(Ok(vec![None; maze.width]), |strip| strip.edge(maze.width, side));
    let (top, bottom) = (edge(top, "top")?, edge(bottom, "bottom")?);
    maze.counts = top.into_iter().chain(right).chain(bottom.into_iter().rev()).chain(left.into_iter().rev()).collect();
    Ok(())
}

/// The width that most lines agree on, so that the error points at the odd one.
fn width<'a>(edges: impl Iterator<Item = &'a Strip<'a>>, rows: &[Strip]) -> usize {
    let edges: Vec<_> = edges.map(|edge| edge.count_of_edge(rows)).collect();
    if let [top, bottom] = edges[..]
        && top == bottom
        && rows.iter().all(|row| row.marks.len() == top + 2)
    {
        return top;
    }
    let mut widths: Vec<_> =
        rows.iter().map(|row| row.inner(|mark| !matches!(mark, Mark::Cell(_))).len()).chain(edges).collect();
    widths.compact_sort();
    widths.chunk_by(|first, second| first == second).max_by_key(|run| run.len()).map_or(0, |run| run[0])
}

/// The rows of an expected answer: a list, lines, or one line with a space between rows.
pub(crate) fn answer(node: &Node) -> Result<Vec<String>, Diagnostic> {
    let mut rows = Vec::new();
    for item in node.items() {
        let text = scalar(item, "answer")?.text.to_uppercase().replace('D', "V");
        if node.as_str().is_some() && !text.contains('\n') {
            rows.extend(text.split([' ', ',']).filter(|row| !row.is_empty()).map(String::from));
        } else {
            rows.extend(text.lines().map(|row| row.split_whitespace().collect()));
        }
    }
    Ok(rows)
}
