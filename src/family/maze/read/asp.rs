//! A maze as answer-set facts: `count(Row, Column, N)`, `mirror(Row, Column, "/")` and `ghost(Total)`.
//! Row and column 0, and those after the last, are the edge.

use std::ops::Range;

use super::check_size;
use super::terms::{self, Constants};
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::base::locate::Locator;
use crate::family::maze::{Cell, Maze};
use crate::input::sentences::trimmed;
use crate::input::{MAX_RECORD_BYTES, record_too_long};

const FACTS: &str =
    "the facts are count(Row, Column, N), mirror(Row, Column, \"/\"), ghost(N), dracula(N) and zombie(N)";

/// Far more than the largest maze has, even with its intervals spelt out.
const MAX_FACTS: usize = 100_000;

/// Whether a file starts as a file of facts does.
pub(super) fn has_facts(head: &str) -> bool {
    let is_fact =
        |line: &str| ["#const ", "count(", "mirror("].iter().any(|start| line.trim_start().starts_with(start));
    head.lines().any(is_fact)
}

/// The file's maze; none if it holds only comments.
pub(crate) fn read(text: &str, file: &Place) -> Result<Option<Maze>, Diagnostic> {
    if text.len() > MAX_RECORD_BYTES {
        return Err(record_too_long("file of facts").at(file));
    }
    let locator = Locator::new(text, Place { line: 1, column: 1, ..file.clone() });
    let bare = match without_comments(text) {
        Ok(bare) => bare,
        Err(start) => {
            let error = Source { text, bare: text, locator }.error("this comment is never closed", &(start..start + 2));
            return Err(error.help("end it with `*%`; a comment inside it needs a `*%` of its own"));
        }
    };
    if bare.trim().is_empty() {
        return Ok(None);
    }
    Source { text, bare: &bare, locator }.maze().map(Some)
}

/// The text with spaces for its comments and backticks, so that offsets stay the same; or where a comment starts that
/// is never closed.
fn without_comments(text: &str) -> Result<String, usize> {
    let mut bare = String::new();
    while let Some(skipped) = text[bare.len()..].find(['%', '`']) {
        let start = bare.len() + skipped;
        let rest = &text[start..];
        let length = if rest.starts_with("%*") {
            block_comment_length(rest).ok_or(start)?
        } else if rest.starts_with('%') {
            rest.find('\n').unwrap_or(rest.len())
        } else {
            backticks_length(rest)
        };
        bare.push_str(&text[bare.len()..start]);
        bare.extend(std::iter::repeat_n(' ', length));
    }
    bare.push_str(&text[bare.len()..]);
    Ok(bare)
}

/// Block comments nest, as in clingo.
fn block_comment_length(text: &str) -> Option<usize> {
    let (mut depth, mut offset) = (0, 0);
    loop {
        match text.as_bytes().get(offset..offset + 2)? {
            b"%*" => depth += 1,
            b"*%" => depth -= 1,
            _ => {
                offset += 1;
                continue;
            }
        }
        offset += 2;
        if depth == 0 {
            return Some(offset);
        }
    }
}

/// The backticks around code from a chat or a README, with the name of the language after a fence.
fn backticks_length(text: &str) -> usize {
    let after = text.trim_start_matches('`');
    let after_name =
        after.trim_start_matches(' ').trim_start_matches(|next: char| next.is_ascii_alphanumeric() || next == '-');
    let names_language = text.starts_with("```") && after_name.trim_start_matches([' ', '\r']).starts_with('\n');
    text.len() - if names_language { after_name.len() } else { after.len() }
}

struct Source<'a> {
    text: &'a str,
    /// The same, without comments.
    bare: &'a str,
    locator: Locator<'a>,
}

enum Fact {
    Total(usize, u32),
    Count(usize, usize, u32),
    Cell(usize, usize, Cell),
}

impl Source<'_> {
    fn error(&self, message: impl Into<String>, range: &Range<usize>) -> Diagnostic {
        let start = self.text[..range.start].rfind('\n').map_or(0, |newline| newline + 1);
        let line = self.text[start..].lines().next().unwrap_or_default();
        let marked = range.start - start..(range.end - start).min(line.len());
        let line = Text { text: line.to_owned(), place: self.locator.place(start) };
        Diagnostic::error("maze", message).pointing(&line, marked, "")
    }

    fn maze(&self) -> Result<Maze, Diagnostic> {
        let (mut constants, mut statements, mut end) = (Constants::new(), Vec::new(), 0);
        // The two dots of an interval end nothing.
        let masked = self.bare.replace("..", "~~");
        for statement in masked.split_inclusive('.') {
            end += statement.len();
            let range = trimmed(self.bare, end - statement.len()..end);
            let statement = &self.bare[range.clone()];
            if statement.contains(":-") || statement.contains([':', '{']) {
                let help = "keep only the maze's facts in this file: the rules of the game are built in";
                return Err(self.error("this is a rule, and only facts are read", &range).help(help));
            } else if let Some(definition) = statement.strip_prefix("#const") {
                let definition = definition.trim_end_matches('.').split_once('=');
                let definition =
                    definition.and_then(|(name, value)| Some((name.trim(), terms::single(value, &constants)?)));
                let (name, value) = definition.ok_or_else(|| self.error("expected `#const NAME = NUMBER.`", &range))?;
                constants.insert(name, value);
            } else if !statement.is_empty() && !statement.starts_with("#show") && !is_base_program(statement) {
                statements.push(range);
            }
        }
        let mut facts = Vec::new();
        for range in statements {
            let read = facts_in(&self.bare[range.clone()], &constants);
            let read = read.ok_or_else(|| self.error("cannot read this fact", &range).help(FACTS))?;
            facts.extend(read.into_iter().map(|fact| (fact, range.clone())));
            if facts.len() > MAX_FACTS {
                return Err(self.error(format!("the facts are past the limit of {MAX_FACTS}"), &range));
            }
        }
        self.assemble(&facts, &constants)
    }

    fn assemble(&self, facts: &[(Fact, Range<usize>)], constants: &Constants) -> Result<Maze, Diagnostic> {
        let counts = || {
            facts.iter().filter_map(
                |(fact, _)| if let Fact::Count(row, column, _) = fact { Some((*row, *column)) } else { None },
            )
        };
        let side = |names: &[&str], farthest: Option<usize>| {
            let declared = names.iter().find_map(|name| constants.get(name));
            declared.map_or(farthest.unwrap_or(0).saturating_sub(1), |&side| side.max(0) as usize)
        };
        let height = side(&["rows", "height", "h", "n"], counts().map(|(row, _)| row).max());
        let width = side(&["columns", "cols", "width", "w", "m", "n"], counts().map(|(_, column)| column).max());
        let size_help = "give the size as `#const n = 4.`, or as `#const rows = 4. #const columns = 5.`";
        let place = self.locator.place(0);
        check_size(width, height).map_err(|error| error.at(&place).help(size_help))?;
        let (mut totals, mut counts, mut cells) =
            ([None; 3], vec![None; 2 * (width + height)], vec![None; width * height]);
        let (in_rows, in_columns) = (|row| (1..=height).contains(&row), |column| (1..=width).contains(&column));
        for (fact, range) in facts {
            let outside = |what| {
                self.error(format!("this {what} a maze of {height} rows and {width} columns"), range).help(size_help)
            };
            let clashes = match *fact {
                Fact::Total(kind, total) => put(&mut totals[kind], total),
                Fact::Cell(row, column, cell) if in_rows(row) && in_columns(column) => {
                    put(&mut cells[(row - 1) * width + column - 1], cell)
                }
                Fact::Cell(..) => return Err(outside("cell is outside")),
                Fact::Count(row, column, count) => {
                    let index = match (row, column) {
                        (0, _) if in_columns(column) => column - 1,
                        _ if column == width + 1 && in_rows(row) => width + row - 1,
                        _ if row == height + 1 && in_columns(column) => 2 * width + height - column,
                        (_, 0) if in_rows(row) => 2 * (width + height) - row,
                        _ => return Err(outside("count is not on the edge of")),
                    };
                    put(&mut counts[index], count)
                }
            };
            if clashes {
                return Err(self.error("this fact disagrees with an earlier one", range));
            }
        }
        let cells = cells.into_iter().map(|cell| cell.unwrap_or(Cell::Unknown)).collect();
        Ok(Maze { place, width, cells, totals, counts })
    }
}

/// Fills a slot, and says whether it held something else.
fn put<T: Copy + PartialEq>(slot: &mut Option<T>, value: T) -> bool {
    slot.replace(value).is_some_and(|earlier| earlier != value)
}

fn is_base_program(statement: &str) -> bool {
    statement.split_whitespace().collect::<String>() == "#programbase."
}

/// The facts that one statement stands for, once its pools and intervals are spelt out.
fn facts_in(statement: &str, constants: &Constants) -> Option<Vec<Fact>> {
    let (name, arguments) = statement.strip_suffix('.')?.trim_end().strip_suffix(')')?.split_once('(')?;
    let mut facts = Vec::new();
    for tuple in terms::split(arguments, ';') {
        let mut arguments = terms::split(tuple, ',');
        let mirror = match arguments.last()?.trim() {
            "\"/\"" => Some(Cell::Rising),
            r#""\\""# | r#""\""# => Some(Cell::Falling),
            _ => None,
        };
        arguments.truncate(arguments.len() - usize::from(mirror.is_some()));
        for numbers in terms::combinations(&arguments, constants)? {
            facts.push(fact(name.trim(), &numbers, mirror)?);
        }
        if facts.len() > MAX_FACTS {
            break;
        }
    }
    Some(facts)
}

fn fact(name: &str, numbers: &[u32], mirror: Option<Cell>) -> Option<Fact> {
    let kind = match (name, numbers, mirror) {
        ("count", &[row, column, count], None) => return Some(Fact::Count(row as usize, column as usize, count)),
        ("mirror", &[row, column], Some(mirror)) => return Some(Fact::Cell(row as usize, column as usize, mirror)),
        ("ghost" | "ghosts", _, None) => 0,
        ("dracula" | "draculas" | "vampire" | "vampires", _, None) => 1,
        ("zombie" | "zombies", _, None) => 2,
        _ => return None,
    };
    match *numbers {
        [total] => Some(Fact::Total(kind, total)),
        [row, column] => {
            Some(Fact::Cell(row as usize, column as usize, [Cell::Ghost, Cell::Vampire, Cell::Zombie][kind]))
        }
        _ => None,
    }
}
