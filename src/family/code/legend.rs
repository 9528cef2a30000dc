//! A code puzzle in words.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::board::{Board, Sought};
use super::sense::{Counts, name};
use crate::base::diagnostic::Text;

use crate::base::words::{joined, ordinal};
use crate::family::Legend;
use crate::logic::program::{Label, World};
use crate::logic::variable::Variable;
use crate::rules::codes::{NO_REPEATS, Pegs, Row};

impl Board {
    fn found(&self, unknown: Sought, world: &World) -> Option<u8> {
        self.unknowns.binary_search(&unknown).ok().map(|choice| world[choice] as u8)
    }

    fn spelled(&self, row: Row, world: &World) -> String {
        let written = match row {
            Row::Code => &self.code,
            Row::Guess(clue) => &self.guesses[clue as usize].row,
        };
        let filled =
            |(symbol, place): (&Option<u8>, u8)| symbol.or_else(|| self.found(Sought::Symbol(row, place), world));
        self.symbols.spell(written.iter().zip(0..).map(filled))
    }

    fn answer_text(&self, world: &World) -> String {
        self.answer_rows().into_iter().map(|row| self.spelled(row, world)).collect::<Vec<_>>().join(", ")
    }

    /// Whether worlds tell more than their code.
    fn has_open_clues(&self) -> bool {
        self.unknowns.last().is_some_and(|last| !matches!(last, Sought::Symbol(Row::Code, _)))
    }

    /// A clue's placed and misplaced counts, as given or as derived.
    fn counts(&self, clue: u32, world: &World) -> [Option<u32>; 2] {
        let [placed, misplaced, _] = self.guesses[clue as usize].score.counts();
        [placed, misplaced]
            .map(|(pegs, count)| count.or_else(|| self.found(Sought::Count(clue, pegs), world).map(u32::from)))
    }
}

fn in_words(counts: impl IntoIterator<Item = (Pegs, Option<u32>)>) -> String {
    let counts = counts.into_iter().filter_map(|(pegs, count)| Some(format!("{} {}", count?, name(pegs))));
    counts.collect::<Vec<_>>().join(", ")
}

impl Legend for Board {
    fn family(&self) -> &str {
        "code"
    }

    fn clue_count(&self) -> usize {
        self.guesses.len()
    }

    fn label_name(&self, label: Label) -> String {
        match label {
            Label::Clue(clue) => format!("clue {}", clue + 1),
            NO_REPEATS => "the rule against repeats".into(),
            Label::Rule(_) => "the rule of counting".into(),
        }
    }

    fn label_text(&self, label: Label) -> Text {
        let guess = match label {
            Label::Clue(clue) => &self.guesses[clue],
            NO_REPEATS => return Text::new(format!("the code uses no {} twice", self.symbols.noun())),
            Label::Rule(_) => return Text::new("a count that is left out is the one that the guess earns"),
        };
        let said = guess.written.says.as_ref().map_or_else(|| in_words(guess.score.counts()), |says| says.text.clone());
        let text = format!("{}: {}", guess.written.guess.text, if said.is_empty() { "?" } else { &said });
        Text { text, place: guess.written.guess.place.clone() }
    }

    fn reading(&self, clue: usize) -> Option<String> {
        let guess = &self.guesses[clue];
        guess.written.says.as_ref()?;
        if guess.senses.is_empty() {
            return Some(Counts::from(guess.score).in_words(self.code.len() as u32));
        }
        let senses: Vec<_> = guess.senses.iter().map(|sense| sense.in_words(&guess.row, &self.symbols)).collect();
        Some(senses.join("; or "))
    }

    fn variable(&self, choice: usize) -> Variable {
        let symbols = &self.symbols.names;
        match self.unknowns[choice] {
            Sought::Symbol(Row::Code, place) => Variable::new("code", [place + 1], symbols),
            Sought::Symbol(Row::Guess(clue), place) => {
                Variable::new("guess", [clue + 1, u32::from(place) + 1], symbols)
            }
            Sought::Count(clue, pegs) => Variable::new(name(pegs), [clue + 1], 0..=self.code.len()),
        }
    }

    fn clause(&self, choice: usize, value: usize, holds: bool) -> String {
        let not = if holds { "" } else { "not " };
        match self.unknowns[choice] {
            Sought::Symbol(row, place) => {
                let of = if let Row::Guess(clue) = row { format!(" of guess {}", clue + 1) } else { String::new() };
                let (place, noun) = (ordinal(usize::from(place) + 1), self.symbols.noun());
                format!("the {place} {noun}{of} is {not}{}", self.symbols.names[value])
            }
            Sought::Count(clue, pegs) => format!("the {} count of guess {} is {not}{value}", name(pegs), clue + 1),
        }
    }

    fn summary(&self, left: &[(usize, Vec<usize>)]) -> Option<Vec<String>> {
        let in_code = |choice: usize| matches!(self.unknowns[choice], Sought::Symbol(Row::Code, _));
        let either = |values: &[usize]| joined(values.iter().map(|&value| self.symbols.names[value].to_string()), "or");
        let open_places: Vec<_> = left.iter().filter(|(choice, values)| in_code(*choice) && values.len() > 1).collect();
        let is_absent = |value: &usize| open_places.iter().all(|(_, values)| !values.contains(value));
        let symbols = 0..self.symbols.names.len();
        let absent: Vec<_> =
            symbols.clone().filter(|value| open_places.len() == self.code.len() && is_absent(value)).collect();
        let mut clauses = Vec::from_iter((!absent.is_empty()).then(|| format!("the code has no {}", either(&absent))));
        for (choice, values) in left {
            if !in_code(*choice) {
                return None;
            }
            let gone: Vec<_> =
                symbols.clone().filter(|value| !values.contains(value) && !absent.contains(value)).collect();
            let (listed, holds) = if values.len() <= gone.len() { (values, true) } else { (&gone, false) };
            if let Some(&first) = listed.first() {
                let clause = self.clause(*choice, first, holds);
                clauses.push(clause.strip_suffix(&*self.symbols.names[first])?.to_owned() + &either(listed));
            }
        }
        Some(clauses)
    }

    fn introductions(&self) -> BTreeMap<Label, String> {
        BTreeMap::from([(NO_REPEATS, self.label_text(NO_REPEATS).text)])
    }

    fn landmark(&self, _index: usize, _holds: bool) -> String {
        unreachable!("a code has no landmarks")
    }

    fn answer(&self, world: &World) -> Value {
        self.answer_text(world).into()
    }

    fn answer_clause(&self, world: &World) -> String {
        let clause = |row| match row {
            Row::Code => format!("the code is {}", self.spelled(row, world)),
            Row::Guess(clue) => format!("guess {} is {}", clue + 1, self.spelled(row, world)),
        };
        joined(self.answer_rows().into_iter().map(clause), "and")
    }

    fn world(&self, world: &World) -> Value {
        let mut object = json!({ "code": self.spelled(Row::Code, world) });
        if self.has_open_clues() {
            let clue = |clue| {
                let [placed, misplaced] = self.counts(clue, world);
                json!({ "guess": self.spelled(Row::Guess(clue), world), "placed": placed, "misplaced": misplaced })
            };
            object["clues"] = (0..self.guesses.len() as u32).map(clue).collect();
        }
        object
    }

    fn table(&self, worlds: &[World]) -> (Vec<String>, Vec<Vec<String>>) {
        let clue_of = |unknown: &Sought| match *unknown {
            Sought::Symbol(Row::Guess(clue), _) | Sought::Count(clue, _) => Some(clue),
            Sought::Symbol(Row::Code, _) => None,
        };
        let open: std::collections::BTreeSet<_> = self.unknowns.iter().filter_map(clue_of).collect();
        let row = |world: &World| {
            let clues = open.iter().map(|&clue| {
                let counts = [Pegs::Placed, Pegs::Misplaced].into_iter().zip(self.counts(clue, world));
                let parts = [self.spelled(Row::Guess(clue), world), in_words(counts)];
                parts.join(": ").trim_end_matches([':', ' ']).to_owned()
            });
            std::iter::once(self.spelled(Row::Code, world)).chain(clues).collect()
        };
        let headings = std::iter::once("code".into()).chain(open.iter().map(|clue| format!("clue {}", clue + 1)));
        (headings.collect(), worlds.iter().map(row).collect())
    }
}
