//! How the cast stands, and which talk of places makes sense there.

use serde::{Deserialize, Serialize};

use crate::base::diagnostic::{Place, Text};
use crate::base::yaml::fields::FieldLoader;
use crate::base::yaml::{Node, Value};
use crate::language::meaning::Meaning;
use crate::language::phrasebook::fields::{Faults, unknown};

const CHOICES: &str = "a layout is `row`, `ring`, `none`, or rows such as `{rows: [[ruby, jade], [onyx, pearl]]}`";

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Layout {
    /// Nobody has a place.
    None,
    /// In the order of the cast, from left to right.
    Row,
    /// In the order of the cast, clockwise.
    Ring,
    /// Rows of one length from the top, each from left to right.
    Grid { rows: Vec<Vec<Text>>, place: Place },
}

impl Layout {
    /// From a name, a list of rows, or such a list under `rows`.
    pub(super) fn load(node: &Node, faults: &mut Faults) -> Option<Self> {
        let rows = match &node.value {
            Value::Scalar(name) if name.eq_ignore_ascii_case("row") => return Some(Self::Row),
            Value::Scalar(name) if name.eq_ignore_ascii_case("ring") => return Some(Self::Ring),
            Value::Scalar(name) if name.eq_ignore_ascii_case("none") => return Some(Self::None),
            Value::Map(entries) if entries.len() == 1 => node.get("rows"),
            Value::List(_) => Some(node),
            _ => None,
        };
        let is_list = |node: &Node| matches!(node.value, Value::List(_));
        let Some(rows) = rows.filter(|rows| is_list(rows) && rows.items().iter().all(is_list)) else {
            faults.add(&node.place, CHOICES);
            return None;
        };
        let rows = rows.items().iter().map(|row| faults.texts(row.items())).collect();
        Some(Self::Grid { rows, place: node.place.clone() })
    }

    /// The built-in file with its English.
    pub(super) fn part(&self) -> Option<&'static str> {
        match self {
            Self::None => None,
            Self::Row => Some("row"),
            Self::Ring => Some("ring"),
            Self::Grid { .. } => Some("grid"),
        }
    }

    /// Checks that a grid is a rectangle with each of the cast in it once.
    pub(super) fn check(&self, cast: &[String], faults: &mut Faults) {
        let Self::Grid { rows, place } = self else { return };
        let mut placed = Vec::new();
        for name in rows.iter().flatten() {
            let Some(member) = check_in_cast(name, cast, faults) else { return };
            if placed.contains(&member) {
                return faults.add(&name.place, format!("`{}` stands in the rows twice", name.text));
            }
            placed.push(member);
        }
        if let Some(missing) = (0..cast.len()).find(|member| !placed.contains(member)) {
            faults.add(place, format!("`{}` is in no row; give each a place", cast[missing]));
        } else if rows.is_empty() || rows.iter().any(|row| row.len() != rows[0].len()) {
            faults.add(place, "the rows need to be of one length, or it is unclear what stands above what");
        }
    }

    /// The row and the column, from 1, of the member of the cast with this name and index. A ring counts as one row.
    pub fn cell(&self, name: &str, index: usize) -> Option<(usize, usize)> {
        match self {
            Self::None => None,
            Self::Row | Self::Ring => Some((1, index + 1)),
            Self::Grid { rows, .. } => rows
                .iter()
                .zip(1..)
                .find_map(|(names, row)| Some((row, names.iter().position(|other| is_name(other, name))? + 1))),
        }
    }

    /// If a meaning makes no sense for so many standing like this, the name of the `wording` that says why.
    pub fn misfit(&self, meaning: &Meaning, cast: usize) -> Option<&'static str> {
        let asks = meaning.of_speakers;
        let fits = match self {
            Self::None => !(asks.row || asks.ring || asks.grid || asks.neighbours),
            Self::Row => !(asks.ring || asks.grid),
            Self::Ring if asks.opposite && cast % 2 == 1 => return Some("odd_ring"),
            Self::Ring => !(asks.row || asks.grid),
            Self::Grid { .. } => !(asks.row || asks.ring),
        };
        match self {
            _ if fits => None,
            Self::None => Some("misfit_without_layout"),
            Self::Row => Some("misfit_in_row"),
            Self::Ring => Some("misfit_in_ring"),
            Self::Grid { .. } => Some("misfit_in_grid"),
        }
    }
}

/// Whether a name in a file's settings is that of this member of the cast.
pub(crate) fn is_name(written: &Text, member: &str) -> bool {
    written.text.trim().to_lowercase() == member.to_lowercase()
}

/// The index of the member with this name.
pub(super) fn check_in_cast(name: &Text, cast: &[String], faults: &mut Faults) -> Option<usize> {
    let member = cast.iter().position(|member| is_name(name, member));
    if cast.is_empty() {
        faults.add(&name.place, format!("`{}` is nobody, since each story of this scene has its own cast", name.text));
    } else if member.is_none() {
        faults.add(&name.place, unknown("name in this game", &name.text, cast.iter().map(String::as_str)));
    }
    member
}
