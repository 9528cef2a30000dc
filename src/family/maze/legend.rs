//! A maze in words and as a picture.

mod illustration;
mod wording;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde_json::{Value, json};

use self::wording::{WORDING, fill};
use super::{Cell, Maze};
use crate::base::diagnostic::Text;
use crate::base::id::IdVec;
use crate::base::sorting::CompactSort;
use crate::base::words::joined;
use crate::family::{AnswerForm, Legend};
use crate::logic::program::{ChoiceId, Label, World};
use crate::logic::variable::{AtomForm, Variable};
use crate::rules::geometry::{Monster, Seen, Square, Viewer};
use crate::rules::mirrors::Sight;

pub(super) struct MazeLegend {
    pub maze: Maze,
    /// The cell of each choice, in reading order.
    pub unknowns: IdVec<ChoiceId, Square>,
    /// Traced when a proof first needs them.
    lines: OnceLock<BTreeMap<Viewer, LineOfSight>>,
}

/// The squares that one viewer's line of sight passes, each as often as it is passed.
#[derive(Default)]
struct LineOfSight {
    /// Before the first mirror.
    direct: Vec<Square>,
    reflected: Vec<Square>,
}

/// What is known of a cell. The order of the fields is the order in which a summary gives them.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Finding {
    is_denial: bool,
    monster: Monster,
}

impl MazeLegend {
    pub fn new(maze: Maze, unknowns: IdVec<ChoiceId, Square>) -> Self {
        Self { maze, unknowns, lines: OnceLock::new() }
    }

    /// The grid's rows, with `?` where the worlds disagree.
    fn rows(&self, worlds: &[World]) -> Vec<String> {
        self.rows_with(|choice| agreed_letter(worlds, choice))
    }

    fn rows_with(&self, letter_of: impl Fn(ChoiceId) -> char) -> Vec<String> {
        let mut choices = 0..;
        let mut letter = |cell: &Cell| match cell {
            Cell::Rising => '/',
            Cell::Falling => '\\',
            Cell::Ghost => Monster::Ghost.letter(),
            Cell::Vampire => Monster::Vampire.letter(),
            Cell::Zombie => Monster::Zombie.letter(),
            Cell::Unknown => letter_of(ChoiceId::new(choices.next().unwrap_or_default())),
        };
        self.maze.cells.chunks(self.maze.width).map(|row| row.iter().map(&mut letter).collect()).collect()
    }

    fn viewers(&self) -> impl Iterator<Item = Viewer> {
        Viewer::around(self.maze.width as u8, self.maze.height() as u8)
    }

    /// Where the viewer of an edge count stands.
    fn viewer_name(&self, clue: usize) -> String {
        self.viewers().nth(clue).map(|viewer| WORDING.viewer(viewer)).unwrap_or_default()
    }

    /// None for a square outside the maze, which is where each line of sight ends.
    fn cell_at(&self, square: Square) -> Option<Cell> {
        let (row, column) = (usize::from(square.row), usize::from(square.column));
        if !(1..=self.maze.height()).contains(&row) || !(1..=self.maze.width).contains(&column) {
            return None;
        }
        Some(self.maze.cells[(row - 1) * self.maze.width + column - 1])
    }

    fn line_of_sight(&self, viewer: Viewer) -> Option<&LineOfSight> {
        self.lines.get_or_init(|| self.trace_lines()).get(&viewer)
    }

    fn trace_lines(&self) -> BTreeMap<Viewer, LineOfSight> {
        let mut lines = BTreeMap::<Viewer, LineOfSight>::new();
        let Ok(rules) = self.maze.facts() else { return lines };
        let (_, _, sights, ..) = rules.run();
        for Sight(viewer, square, _, seen) in sights {
            let line = lines.entry(viewer).or_default();
            match seen {
                Seen::Directly => line.direct.push(square),
                Seen::Reflected => line.reflected.push(square),
            }
        }
        lines
    }

    /// Lists those of some squares that hold a monster, in reading order. Empty if none does.
    fn list_monster_cells(&self, mut squares: Vec<Square>) -> String {
        squares.compact_sort();
        let mut names = Vec::new();
        for passes in squares.chunk_by(Square::eq) {
            let Some(cell) = self.cell_at(passes[0]) else { continue };
            let mut name = WORDING.cell(passes[0]);
            if let Some(monster) = cell.given() {
                name = fill(&WORDING.given_monster, &[("monster", &WORDING.monster(monster).one), ("cell", &name)]);
            } else if cell != Cell::Unknown {
                continue;
            }
            if passes.len() > 1 {
                name = fill(&WORDING.passed_twice, &[("cell", &name)]);
            }
            names.push(name);
        }
        joined(names, &WORDING.and)
    }

    /// "from above column 1 you see 2 monsters, looking straight at R1C1, then by mirror at ...".
    fn introduce_count(&self, viewer: Viewer, count: u32, line: &LineOfSight) -> String {
        let direct = self.list_monster_cells(line.direct.clone());
        let reflected = self.list_monster_cells(line.reflected.clone());
        let template = match (direct.is_empty(), reflected.is_empty()) {
            (false, false) => &WORDING.looking.both_ways,
            (false, true) => &WORDING.looking.directly,
            (true, false) => &WORDING.looking.by_mirror,
            (true, true) => &WORDING.looking.at_nothing,
        };
        let looking = fill(template, &[("direct", &direct), ("reflected", &reflected)]);
        fill(
            WORDING.count_introduction.of(count as usize),
            &[("viewer", &WORDING.viewer(viewer)), ("count", &count.to_string()), ("looking", &looking)],
        )
    }

    /// The line above a picture: "ghosts: 2, zombies: 1". Empty if the puzzle gives no totals.
    fn totals_line(&self) -> String {
        let mut totals = Vec::new();
        for (monster, total) in Monster::ALL.into_iter().zip(self.maze.totals) {
            if let Some(total) = total {
                totals.push(fill_for(monster, &WORDING.total_in_picture, &[("count", &total.to_string())]));
            }
        }
        totals.join(", ")
    }
}

/// The monster that all the worlds put in a cell: `?` if they differ, and `.` if there are no worlds.
fn agreed_letter(worlds: &[World], choice: ChoiceId) -> char {
    let Some((first, others)) = worlds.split_first() else { return '.' };
    let is_agreed = others.iter().all(|other| other[choice] == first[choice]);
    if is_agreed { Monster::ALL[usize::from(first[choice])].letter() } else { '?' }
}

/// Fills a template that also has the blank `{monster}` or `{monsters}`.
fn fill_for(monster: Monster, template: &str, fillers: &[(&str, &str)]) -> String {
    let name = WORDING.monster(monster);
    let names = [("monster", name.one.as_str()), ("monsters", name.many.as_str())];
    fill(template, &[fillers, &names].concat())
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
            Label::Clue(clue) => fill(&WORDING.count_name, &[("viewer", &self.viewer_name(clue))]),
            Label::Rule(monster) => fill_for(Monster::ALL[monster], &WORDING.total_name, &[]),
        }
    }

    fn label_text(&self, label: Label) -> Text {
        let text = match label {
            Label::Clue(clue) => self.maze.counts[clue].map(|count| {
                let template = WORDING.count.of(count as usize);
                fill(template, &[("count", &count.to_string()), ("viewer", &self.viewer_name(clue))])
            }),
            Label::Rule(monster) => self.maze.totals[monster].map(|count| {
                fill_for(Monster::ALL[monster], WORDING.total.of(count as usize), &[("count", &count.to_string())])
            }),
        };
        Text { text: text.unwrap_or_default(), place: self.maze.place.clone() }
    }

    fn variable(&self, choice: ChoiceId) -> Variable {
        let Square { row, column } = self.unknowns[choice];
        let values = Monster::ALL.map(|monster| &WORDING.monster(monster).one);
        Variable { form: AtomForm::ValueAsRelation, ..Variable::new("cell", [row, column], values) }
    }

    fn clause(&self, choice: ChoiceId, value: usize, holds: bool) -> String {
        let Square { row, column } = self.unknowns[choice];
        let template = WORDING.cell_is.of(holds);
        fill_for(Monster::ALL[value], template, &[("row", &row.to_string()), ("column", &column.to_string())])
    }

    fn summary(&self, left: &[(ChoiceId, Vec<usize>)]) -> Option<Vec<String>> {
        let mut cells_by_finding = BTreeMap::<Finding, Vec<String>>::new();
        for (choice, values) in left {
            let finding = if let [only] = values[..] {
                Finding { is_denial: false, monster: Monster::ALL[only] }
            } else {
                let ruled_out = (0..Monster::ALL.len()).find(|value| !values.contains(value))?;
                Finding { is_denial: true, monster: Monster::ALL[ruled_out] }
            };
            cells_by_finding.entry(finding).or_default().push(WORDING.cell(self.unknowns[*choice]));
        }
        let mut clauses = Vec::new();
        for (finding, cells) in cells_by_finding {
            let template = WORDING.cells_are.of(!finding.is_denial).of(cells.len());
            clauses.push(fill_for(finding.monster, template, &[("cells", &joined(cells, &WORDING.and))]));
        }
        Some(clauses)
    }

    fn introductions(&self) -> BTreeMap<Label, String> {
        let mut introductions = BTreeMap::new();
        for (clue, (viewer, count)) in self.viewers().zip(&self.maze.counts).enumerate() {
            if let (Some(count), Some(line)) = (*count, self.line_of_sight(viewer)) {
                introductions.insert(Label::Clue(clue), self.introduce_count(viewer, count, line));
            }
        }
        for label in (0..Monster::ALL.len()).map(Label::Rule) {
            let total = self.label_text(label).text;
            introductions.insert(label, fill(&WORDING.total_introduction, &[("total", &total)]));
        }
        introductions
    }

    fn illustration(&self, label: Label, known: &IdVec<ChoiceId, Option<usize>>) -> Option<String> {
        let Label::Clue(clue) = label else { return None };
        self.draw_line_of_sight(clue, known)
    }

    fn reminder(&self, label: Label) -> Option<&str> {
        match label {
            Label::Clue(_) => Some(&WORDING.reminder),
            Label::Rule(_) => None,
        }
    }

    fn answer(&self, world: &World) -> Value {
        self.rows(std::slice::from_ref(world)).into()
    }

    fn answer_form(&self) -> AnswerForm {
        AnswerForm::Grid
    }

    fn answer_clause(&self, world: &World) -> String {
        fill(&WORDING.answer, &[("rows", &self.rows(std::slice::from_ref(world)).join(" "))])
    }

    fn world(&self, world: &World) -> Value {
        json!({ "rows": self.answer(world) })
    }

    fn table(&self, worlds: &[World]) -> (Vec<String>, Vec<Vec<String>>) {
        let heading = |row: usize| fill(&WORDING.row_heading, &[("row", &row.to_string())]);
        let headings = (1..=self.maze.height()).map(heading).collect();
        let rows = worlds.iter().map(|world| self.rows(std::slice::from_ref(world))).collect();
        (headings, rows)
    }

    fn picture(&self, worlds: &[World]) -> Option<String> {
        let (width, height) = (self.maze.width, self.maze.height());
        let counts: Vec<_> =
            self.maze.counts.iter().map(|count| count.map_or(".".into(), |count| count.to_string())).collect();
        // The counts go clockwise, so those of the bottom and the left are drawn in reverse.
        let (top, rest) = counts.split_at(width);
        let (right, rest) = rest.split_at(height);
        let (bottom, left) = rest.split_at(width);
        let column_width = counts.iter().map(String::len).max().unwrap_or(1);
        let line = |first: &str, middle: Vec<String>, last: &str| {
            let middle: String = middle.iter().map(|item| format!(" {item:>column_width$}")).collect();
            format!("{first:>column_width$}{middle} {last}").trim_end().to_owned() + "\n"
        };
        let mut picture = self.totals_line();
        if !picture.is_empty() {
            picture += "\n\n";
        }
        picture += &line("", top.to_vec(), "");
        for ((row, left), right) in self.rows(worlds).iter().zip(left.iter().rev()).zip(right) {
            picture += &line(left, row.chars().map(String::from).collect(), right);
        }
        picture += &line("", bottom.iter().rev().cloned().collect(), "");
        Some(picture)
    }
}
