//! A maze in words and as a picture.

use std::collections::BTreeMap;

use rustc_hash::FxBuildHasher;
use serde_json::{Value, json};

use super::{Cell, Maze};
use crate::base::diagnostic::Text;
use crate::base::words::{counted, joined};
use crate::family::Legend;
use crate::logic::program::{Label, World};
use crate::logic::variable::{AtomForm, Variable};
use crate::rules::geometry::{Monster, Seen, Square, Viewer};
use crate::rules::mirrors::Sight;

pub(super) struct MazeLegend {
    pub maze: Maze,
    /// The cell of each choice.
    pub unknowns: Vec<Square>,
}

impl MazeLegend {
    /// The rows, with `?` where the worlds disagree.
    fn rows(&self, worlds: &[World]) -> Vec<String> {
        let mut choices = 0..;
        let mut letter = |cell: &Cell| match cell {
            Cell::Rising => '/',
            Cell::Falling => '\\',
            Cell::Ghost => Monster::Ghost.letter(),
            Cell::Vampire => Monster::Vampire.letter(),
            Cell::Zombie => Monster::Zombie.letter(),
            Cell::Unknown => {
                let choice = choices.next().unwrap_or_default();
                let Some((first, others)) = worlds.split_first() else { return '.' };
                let agreed = others.iter().all(|other| other[choice] == first[choice]);
                if agreed { Monster::ALL[usize::from(first[choice])].letter() } else { '?' }
            }
        };
        self.maze.cells.chunks(self.maze.width).map(|row| row.iter().map(&mut letter).collect()).collect()
    }

    /// What a line of sight passes, directly or after a mirror. A cell that it passes twice counts twice.
    fn passed(&self, squares: &[Square]) -> Option<String> {
        let name = |passes: &[Square]| {
            let Square { row, column } = passes[0];
            let index = usize::from(row).checked_sub(1)? * self.maze.width + usize::from(column).checked_sub(1)?;
            let cell = self.maze.cells.get(index).filter(|_| usize::from(column) <= self.maze.width)?;
            let name = match cell.given() {
                Some(monster) => format!("the {} at {}", monster.name(), cell_name(passes[0])),
                None => (*cell == Cell::Unknown).then(|| cell_name(passes[0]))?,
            };
            Some(if passes.len() > 1 { name + " twice" } else { name })
        };
        Some(joined(squares.chunk_by(Square::eq).filter_map(name), "and")).filter(|names| !names.is_empty())
    }

    fn viewer(&self, clue: usize) -> Option<Viewer> {
        Viewer::around(self.maze.width as u8, self.maze.height() as u8).nth(clue)
    }
}

/// With no comma, so that it can stand in a list.
fn cell_name(Square { row, column }: Square) -> String {
    format!("row {row} column {column}")
}

impl Legend for MazeLegend {
    fn family(&self) -> &str {
        "haunted"
    }

    fn clue_count(&self) -> usize {
        self.maze.counts.len()
    }

    fn label_name(&self, label: Label) -> String {
        match label {
            Label::Clue(clue) => format!("the count {}", self.viewer(clue).map(Viewer::place).unwrap_or_default()),
            Label::Rule(monster) => format!("the total of {}s", Monster::ALL[monster].name()),
        }
    }

    fn label_text(&self, label: Label) -> Text {
        let verb = |count| if count == 1 { "is" } else { "are" };
        let text = match label {
            Label::Clue(clue) => self.maze.counts[clue].zip(self.viewer(clue)).map(|(count, viewer)| {
                format!("{} {} seen from {}", counted(count as usize, "monster"), verb(count), viewer.place())
            }),
            Label::Rule(monster) => self.maze.totals[monster].map(|count| {
                format!("there {} {}", verb(count), counted(count as usize, Monster::ALL[monster].name()))
            }),
        };
        Text { text: text.unwrap_or_default(), place: self.maze.place.clone() }
    }

    fn variable(&self, choice: usize) -> Variable {
        let Square { row, column } = self.unknowns[choice];
        Variable {
            form: AtomForm::ValueAsRelation,
            ..Variable::new("cell", [row, column], Monster::ALL.map(Monster::name))
        }
    }

    fn clause(&self, choice: usize, value: usize, holds: bool) -> String {
        let Square { row, column } = self.unknowns[choice];
        format!("row {row}, column {column} is {}a {}", if holds { "" } else { "not " }, Monster::ALL[value].name())
    }

    fn summary(&self, left: &[(usize, Vec<usize>)]) -> Option<Vec<String>> {
        let mut alike = BTreeMap::<_, Vec<_>>::new();
        for (choice, values) in left {
            let is_known = values.len() == 1;
            let monster = (0..Monster::ALL.len()).find(|value| values.contains(value) == is_known)?;
            alike.entry((!is_known, monster)).or_default().push(cell_name(self.unknowns[*choice]));
        }
        let clause = |((is_denied, monster), cells): ((bool, usize), Vec<String>)| {
            let (not, monster) = (if is_denied { "not " } else { "" }, Monster::ALL[monster].name());
            match &cells[..] {
                [cell] => format!("{cell} is {not}a {monster}"),
                _ => format!("{} are {not}{monster}s", joined(cells, "and")),
            }
        };
        Some(alike.into_iter().map(clause).collect())
    }

    fn introductions(&self) -> BTreeMap<Label, String> {
        let sights = self.maze.facts().map(|rules| rules.run_with_hasher::<FxBuildHasher>().2).unwrap_or_default();
        let mut lines = BTreeMap::<_, Vec<_>>::new();
        for Sight(viewer, square, _, seen) in sights {
            lines.entry((viewer, seen)).or_default().push(square);
        }
        lines.values_mut().for_each(|squares| squares.sort_unstable());
        let count = |clue: usize| {
            let (label, viewer) = (Label::Clue(clue), self.viewer(clue)?);
            let passed = |(seen, how)| Some(format!("{how} {}", self.passed(lines.get(&(viewer, seen))?)?));
            let parts =
                [(Seen::Directly, "straight at"), (Seen::Reflected, "by mirror at")].into_iter().filter_map(passed);
            let parts = Some(parts.collect::<Vec<_>>().join(", then ")).filter(|parts| !parts.is_empty());
            let (seen, parts) =
                (counted(self.maze.counts[clue]? as usize, "monster"), parts.as_deref().unwrap_or("at mirrors alone"));
            Some((label, format!("from {} you see {seen}, looking {parts}", viewer.place())))
        };
        let totals =
            (0..Monster::ALL.len()).map(Label::Rule).map(|total| (total, self.label_text(total).text + " in all"));
        (0..self.clue_count()).filter_map(count).chain(totals).collect()
    }

    fn reminder(&self, label: Label) -> Option<&str> {
        matches!(label, Label::Clue(_))
            .then_some("a ghost shows only in a mirror, a vampire only directly, and a zombie both ways")
    }

    fn landmark(&self, _index: usize, _holds: bool) -> String {
        unreachable!("a maze has no landmarks")
    }

    fn answer(&self, world: &World) -> Value {
        self.rows(std::slice::from_ref(world)).into()
    }

    fn answer_clause(&self, world: &World) -> String {
        format!("the rows are {}", self.rows(std::slice::from_ref(world)).join(" "))
    }

    fn world(&self, world: &World) -> Value {
        json!({ "rows": self.answer(world) })
    }

    fn table(&self, worlds: &[World]) -> (Vec<String>, Vec<Vec<String>>) {
        let headings = (1..=self.maze.height()).map(|row| format!("row {row}")).collect();
        (headings, worlds.chunks(1).map(|world| self.rows(world)).collect())
    }

    fn picture(&self, worlds: &[World]) -> Option<String> {
        let (width, height) = (self.maze.width, self.maze.height());
        let counts: Vec<_> =
            self.maze.counts.iter().map(|count| count.map_or(".".into(), |count| count.to_string())).collect();
        let (top, rest) = counts.split_at(width);
        let (right, rest) = rest.split_at(height);
        let (bottom, left) = rest.split_at(width);
        let pitch = counts.iter().map(String::len).max().unwrap_or(1);
        let line = |first: &str, middle: Vec<String>, last: &str| {
            let middle: String = middle.iter().map(|item| format!(" {item:>pitch$}")).collect();
            format!("{first:>pitch$}{middle} {last}").trim_end().to_owned() + "\n"
        };
        let totals = Monster::ALL.iter().zip(self.maze.totals);
        let totals: Vec<_> =
            totals.filter_map(|(monster, total)| Some(format!("{}s: {}", monster.name(), total?))).collect();
        let mut picture = if totals.is_empty() { String::new() } else { totals.join(", ") + "\n\n" };
        picture += &line("", top.to_vec(), "");
        for ((row, left), right) in self.rows(worlds).iter().zip(left.iter().rev()).zip(right) {
            picture += &line(left, row.chars().map(String::from).collect(), right);
        }
        Some(picture + &line("", bottom.iter().rev().cloned().collect(), ""))
    }
}
