//! How a maze is written: as a game ID, as a drawing, or as a file of facts.

pub(super) mod asp;
pub(super) mod drawing;
pub(super) mod game_id;

use super::Mazes;
use crate::base::diagnostic::Diagnostic;
use crate::input::Options;
use crate::input::keys::{Holds, Key};
use crate::input::lines::Line;
use crate::input::syntax::{Evidence, FileStart, Gap, OwnFormat, Syntax};

const MAX_SIDE: usize = 64;

pub(super) const GAME_ID: Key = Key { starts_puzzle: true, ..Key::new("undead", Holds::Body) };
pub(super) const GRID: Key = Key { may_be_list: true, ..Key::new("grid", Holds::Drawing) };
/// In the order of [`Maze::totals`](super::Maze::totals).
const TOTALS: [Key; 3] =
    [Key::new("ghosts", Holds::Setting), Key::new("vampires", Holds::Setting), Key::new("zombies", Holds::Setting)];

impl Syntax for Mazes {
    fn keys<'a>(&self, _: &'a Options) -> Vec<(&'a str, Key)> {
        let [ghosts, vampires, zombies] = TOTALS;
        vec![
            ("undead", GAME_ID),
            ("grid", GRID),
            ("maze", GRID),
            ("ghosts", ghosts),
            ("vampires", vampires),
            ("draculas", vampires),
            ("zombies", zombies),
        ]
    }

    fn own_format(&self) -> Option<OwnFormat> {
        Some(OwnFormat { extension: "lp", is_like: asp::has_facts })
    }

    fn evidence_in_file(&self, file: &FileStart, _: &Options) -> Evidence {
        // A line or two of a story may look drawn by chance.
        if file.count(GAME_ID) > 0 || file.count(GRID) > 2 { Evidence::Likely } else { Evidence::None }
    }

    fn unmistakable_line(&self, line: &str) -> Option<Key> {
        if game_id::is_game_id(line) {
            Some(GAME_ID)
        } else if drawing::totals(line).is_some() {
            Some(GRID)
        } else {
            None
        }
    }

    fn unlabelled_line(&self, line: &str) -> Option<(Evidence, Key)> {
        if drawing::is_drawn(line) { Some((Evidence::Likely, GRID)) } else { None }
    }

    fn continues(&self, gap: &Gap, _: &Options) -> bool {
        // A gap may part a drawing from its totals, but a second drawing or a second line of totals is another maze.
        let is_on_both_sides = |part: fn(&[Line]) -> bool| part(gap.before) && part(gap.after);
        let completes_grid = gap.last_body == GRID && !is_on_both_sides(has_drawing) && !is_on_both_sides(has_totals);
        !gap.is_before_title()
            && gap.next_keys().all(|key| if key == GRID { completes_grid } else { gap.is_footer(key) })
    }

    fn evidence_in_lines(&self, lines: &[Line]) -> Evidence {
        // A line of digits alone may as well be a guess at a code.
        let is_number = |line: &str| line.chars().all(|mark| mark.is_ascii_digit() || " ?".contains(mark));
        let has_game_id = lines.iter().any(|line| line.key() == Some(GAME_ID));
        if has_game_id || !grid_lines(lines).all(is_number) { Evidence::Labelled } else { Evidence::None }
    }
}

fn grid_lines(lines: &[Line]) -> impl Iterator<Item = &str> {
    lines.iter().filter(|line| line.key() == Some(GRID)).filter_map(Line::text).map(|text| text.text.as_str())
}

fn has_drawing(lines: &[Line]) -> bool {
    grid_lines(lines).any(|line| drawing::totals(line).is_none())
}

fn has_totals(lines: &[Line]) -> bool {
    grid_lines(lines).any(|line| drawing::totals(line).is_some())
}

/// An error if a maze of this size cannot be solved.
fn check_size(width: usize, height: usize) -> Result<(), Diagnostic> {
    if width > MAX_SIDE || height > MAX_SIDE {
        let message = format!("this maze is {width}×{height}, which is past the limit of {MAX_SIDE}×{MAX_SIDE}");
        Err(Diagnostic::error("limit", message))
    } else if width == 0 || height == 0 {
        Err(Diagnostic::error("maze", "this maze has no cells"))
    } else {
        Ok(())
    }
}
