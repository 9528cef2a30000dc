//! The templates of `phrasebooks/maze-wording.yaml`, which shows the blanks of each.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::base::yaml;
use crate::language::phrasebook::words::Words;
use crate::rules::geometry::{Monster, Side, Square, Viewer};

/// Loaded on first use, so a maze that is only solved never pays for it.
pub(super) static WORDING: LazyLock<Wording> =
    LazyLock::new(|| yaml::built_in(include_str!("../../../../phrasebooks/maze-wording.yaml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Wording {
    pub and: String,
    monsters: Monsters,
    cell: String,
    viewers: Viewers,
    pub count_name: String,
    pub count: ByCount,
    pub total_name: String,
    pub total: ByCount,
    pub cell_is: ByTruth<String>,
    pub cells_are: ByTruth<ByCount>,
    pub count_introduction: ByCount,
    pub looking: Looking,
    pub given_monster: String,
    pub passed_twice: String,
    pub total_introduction: String,
    pub reminder: String,
    pub answer: String,
    pub row_heading: String,
    pub total_in_picture: String,
    pub marks: Marks,
    pub key: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Marks {
    pub unseen: String,
    pub directly: String,
    pub by_mirror: String,
    pub both_ways: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Monsters {
    ghost: ByCount,
    vampire: ByCount,
    zombie: ByCount,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Viewers {
    top: String,
    right: String,
    bottom: String,
    left: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Looking {
    pub directly: String,
    pub by_mirror: String,
    pub both_ways: String,
    pub at_nothing: String,
}

/// A singular and a plural.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ByCount {
    pub one: String,
    pub many: String,
}

/// A clause and its denial.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ByTruth<T> {
    holds: T,
    fails: T,
}

impl Wording {
    pub fn monster(&self, monster: Monster) -> &ByCount {
        match monster {
            Monster::Ghost => &self.monsters.ghost,
            Monster::Vampire => &self.monsters.vampire,
            Monster::Zombie => &self.monsters.zombie,
        }
    }

    /// "R1C2".
    pub fn cell(&self, Square { row, column }: Square) -> String {
        fill(&self.cell, &[("row", &row.to_string()), ("column", &column.to_string())])
    }

    /// Where a viewer stands: "above column 2".
    pub fn viewer(&self, viewer: Viewer) -> String {
        let template = match viewer.side {
            Side::Top => &self.viewers.top,
            Side::Right => &self.viewers.right,
            Side::Bottom => &self.viewers.bottom,
            Side::Left => &self.viewers.left,
        };
        fill(template, &[("line", &viewer.line.to_string())])
    }
}

impl ByCount {
    pub fn of(&self, count: usize) -> &str {
        if count == 1 { &self.one } else { &self.many }
    }
}

impl<T> ByTruth<T> {
    pub fn of(&self, holds: bool) -> &T {
        if holds { &self.holds } else { &self.fails }
    }
}

/// A template with its blanks filled.
pub(super) fn fill(template: &str, fillers: &[(&str, &str)]) -> String {
    Words::default().fill(template, fillers)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_file_loads() {
        assert_eq!(WORDING.viewer(Viewer { side: Side::Top, line: 2 }), "above column 2");
    }
}
