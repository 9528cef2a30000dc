//! How a maze is written: as a game ID, as a drawing, or as a file of facts.

pub(super) mod asp;
pub(super) mod drawing;
pub(super) mod game_id;
mod terms;
mod text;

use super::Mazes;
use crate::base::diagnostic::Diagnostic;
use crate::input::Options;
use crate::input::keys::{Holds, Key, Keys};
use crate::input::syntax::{OwnFormat, Syntax};
use crate::input::text::{Evidence, Found, Line};

const MAX_SIDE: usize = 64;

pub(super) const GAME_ID: Key = Key { starts_puzzle: true, ..Key::new("undead", Holds::Body) };
pub(super) const GRID: Key = Key { may_be_list: true, ..Key::new("grid", Holds::Body) };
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

    fn find(&self, _: Evidence, lines: &[Line], keys: &Keys) -> Option<Found> {
        text::find(lines, keys)
    }

    fn is_answer(&self, value: &str, _: &Keys) -> bool {
        value.split_whitespace().count() < 3 || value.lines().all(|row| drawing::is_drawn(&row.to_uppercase()))
    }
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
