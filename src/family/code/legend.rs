//! A code puzzle in words.

pub(super) mod wording;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use self::wording::{WORDING, fill};
use super::board::{Board, Score, Sought};
use super::sense::Counts;
use crate::base::diagnostic::Text;
use crate::base::sorting::CompactCollect;
use crate::base::words::joined;
use crate::family::{AnswerForm, Legend};
use crate::logic::program::{ChoiceId, Label, World};
use crate::logic::variable::Variable;
use crate::rules::codes::{NO_REPEATS, Pegs, Row};

impl Board {
    /// The value that a world gives to something sought. None if the puzzle does not seek it.
    fn found(&self, unknown: Sought, world: &World) -> Option<u8> {
        self.unknowns.binary_search(&unknown).ok().map(|index| world[ChoiceId::new(index)] as u8)
    }

    /// A row as text, with its open places filled in from a world.
    fn spelled(&self, row: Row, world: &World) -> String {
        let written = match row {
            Row::Code => &self.code,
            Row::Guess(clue) => &self.guesses[clue as usize].row,
        };
        let filled =
            |(symbol, place): (&Option<u8>, u8)| symbol.or_else(|| self.found(Sought::Symbol(row, place), world));
        self.symbols.spell(written.iter().zip(0..).map(filled))
    }

    /// The clues that leave a symbol or a count to be found.
    fn open_clues(&self) -> BTreeSet<u32> {
        self.unknowns.iter().filter_map(|unknown| unknown.clue()).compact_collect()
    }

    /// A clue's placed and misplaced counts, as given or as a world has them.
    fn score_in(&self, world: &World, clue: u32) -> Score {
        let given = self.guesses[clue as usize].score;
        let found = |pegs| self.found(Sought::Count(clue, pegs), world).map(u32::from);
        Score {
            placed: given.placed.or_else(|| found(Pegs::Placed)),
            misplaced: given.misplaced.or_else(|| found(Pegs::Misplaced)),
            correct: None,
        }
    }

    /// "3, 4 or 5".
    fn one_of(&self, symbols: &[usize]) -> String {
        joined(symbols.iter().map(|&symbol| self.symbols.names[symbol].clone()), &WORDING.or)
    }

    /// Says that a place holds one of some symbols, or none of them.
    fn place_is(&self, row: Row, place: u8, symbols: &[usize], holds: bool) -> String {
        WORDING.place_is(row, place, WORDING.noun(&self.symbols), &self.one_of(symbols), holds)
    }

    /// "0 is first", "7 is not first or second": a clause for each symbol, as players go through them.
    fn by_symbol(&self, left: &[(u8, &Vec<usize>)]) -> Vec<String> {
        let mut clauses = Vec::new();
        let mut denials = Vec::new();
        for (symbol, name) in self.symbols.names.iter().enumerate() {
            let places = |is_wanted: &dyn Fn(&[usize]) -> bool| -> Vec<String> {
                left.iter().filter(|(_, values)| is_wanted(values)).map(|&(place, _)| WORDING.nth(place)).collect()
            };
            let held = places(&|values| values == [symbol]);
            let denied = places(&|values| values.len() > 1 && !values.contains(&symbol));
            if !held.is_empty() {
                let places = joined(held, &WORDING.and);
                clauses.push(fill(&WORDING.symbol_is.holds, &[("symbol", name), ("places", &places)]));
            }
            if !denied.is_empty() {
                let places = joined(denied, &WORDING.or);
                denials.push(fill(&WORDING.symbol_is.fails, &[("symbol", name), ("places", &places)]));
            }
        }
        [clauses, denials].concat()
    }

    /// A clause for each place, with what it may hold or what it may not, whichever is shorter.
    fn by_place(&self, left: &[(u8, &Vec<usize>)]) -> Vec<String> {
        let clause = |&(place, possible): &(u8, &Vec<usize>)| {
            let ruled_out: Vec<_> = (0..self.symbols.names.len()).filter(|symbol| !possible.contains(symbol)).collect();
            let holds = possible.len() <= ruled_out.len();
            self.place_is(Row::Code, place, if holds { possible } else { &ruled_out }, holds)
        };
        left.iter().map(clause).collect()
    }
}

/// "1 placed, 0 misplaced". Empty for a score with no counts.
fn score_in_words(score: Score) -> String {
    let counts: Vec<_> = score.stated().map(|(pegs, count)| WORDING.count(&count.to_string(), pegs)).collect();
    counts.join(", ")
}

/// The name of the relation that holds a count. Programs rely on it, so it is no part of the wording.
fn relation(pegs: Pegs) -> &'static str {
    match pegs {
        Pegs::Placed => "placed",
        Pegs::Misplaced => "misplaced",
        Pegs::Correct => "correct",
    }
}

impl Legend for Board {
    fn is_assumed(&self, label: Label) -> bool {
        matches!(label, Label::Clue(index) if index + self.assumed >= self.guesses.len())
    }

    fn family(&self) -> &str {
        "code"
    }

    fn clue_count(&self) -> usize {
        self.guesses.len()
    }

    fn label_name(&self, label: Label) -> String {
        match label {
            Label::Clue(clue) => fill(&WORDING.clue_name, &[("clue", &(clue + 1).to_string())]),
            NO_REPEATS => WORDING.no_repeats_name.clone(),
            Label::Rule(_) => WORDING.counting_name.clone(),
        }
    }

    fn brief_name(&self, label: Label) -> String {
        let name = self.label_name(label);
        match label {
            Label::Clue(clue) if !self.guesses[clue].row.is_empty() => {
                fill(&WORDING.clue_with_guess, &[("name", &name), ("guess", &self.guesses[clue].written.guess.text)])
            }
            _ => name,
        }
    }

    fn label_text(&self, label: Label) -> Text {
        let guess = match label {
            Label::Clue(clue) => &self.guesses[clue],
            NO_REPEATS => return Text::new(fill(&WORDING.no_repeats, &[("noun", WORDING.noun(&self.symbols))])),
            Label::Rule(_) => return Text::new(&WORDING.counting),
        };
        if let Some(condition) = guess.written.condition() {
            return condition.clone();
        }
        let said = match &guess.written.says {
            Some(says) => says.text.clone(),
            None => score_in_words(guess.score),
        };
        let text = format!("{}: {}", guess.written.guess.text, if said.is_empty() { "?" } else { &said });
        Text { text, place: guess.written.guess.place.clone() }
    }

    fn reading(&self, clue: usize) -> Option<String> {
        let guess = &self.guesses[clue];
        // A clue that is given as numbers has no English to account for.
        guess.written.says.as_ref()?;
        if !guess.conditions.is_empty() {
            let formulas: Vec<_> = guess.conditions.iter().map(|condition| condition.formula.as_str()).collect();
            return Some(formulas.join(&WORDING.between_senses));
        }
        if guess.senses.is_empty() {
            return Some(Counts::from(guess.score).in_words(self.code.len() as u32));
        }
        let senses: Vec<_> = guess.senses.iter().map(|sense| sense.in_words(&guess.row, &self.symbols)).collect();
        Some(senses.join(&WORDING.between_senses))
    }

    fn variable(&self, choice: ChoiceId) -> Variable {
        let symbols = &self.symbols.names;
        match self.unknowns[choice] {
            Sought::Symbol(Row::Code, place) => Variable::new("code", [place + 1], symbols),
            Sought::Symbol(Row::Guess(clue), place) => {
                Variable::new("guess", [clue + 1, u32::from(place) + 1], symbols)
            }
            Sought::Count(clue, pegs) => Variable::new(relation(pegs), [clue + 1], 0..=self.code.len()),
        }
    }

    fn clause(&self, choice: ChoiceId, value: usize, holds: bool) -> String {
        match self.unknowns[choice] {
            Sought::Symbol(row, place) => self.place_is(row, place, &[value], holds),
            Sought::Count(clue, pegs) => fill(
                WORDING.count_is.of(holds),
                &[("pegs", WORDING.pegs(pegs)), ("clue", &(clue + 1).to_string()), ("count", &value.to_string())],
            ),
        }
    }

    fn summary(&self, left: &[(ChoiceId, Vec<usize>)]) -> Option<Vec<String>> {
        let mut places = Vec::new();
        for (choice, possible) in left {
            let Sought::Symbol(Row::Code, place) = self.unknowns[*choice] else { return None };
            places.push((place, possible));
        }
        let by_symbol = self.by_symbol(&places);
        // A clue about one place, such as that it is even, rules out many symbols there.
        Some(if by_symbol.len() > places.len() + 1 { self.by_place(&places) } else { by_symbol })
    }

    fn presence(&self, symbols: &[usize], holds: bool) -> Option<String> {
        if self.code.iter().any(Option::is_some) {
            return None;
        }
        let names = symbols.iter().map(|&symbol| self.symbols.names[symbol].clone());
        let listed = joined(names, if holds { &WORDING.and } else { &WORDING.or });
        Some(fill(WORDING.code_contains.of(holds), &[("symbols", &listed)]))
    }

    fn introductions(&self) -> BTreeMap<Label, String> {
        BTreeMap::from([(NO_REPEATS, self.label_text(NO_REPEATS).text)])
    }

    fn answer(&self, world: &World) -> Value {
        let rows: Vec<_> = self.answer_rows().into_iter().map(|row| self.spelled(row, world)).collect();
        rows.join(", ").into()
    }

    fn answer_form(&self) -> AnswerForm {
        AnswerForm::Row
    }

    fn answer_clause(&self, world: &World) -> String {
        let clause = |row| {
            let symbols = self.spelled(row, world);
            match row {
                Row::Code => fill(&WORDING.code_is, &[("symbols", &symbols)]),
                Row::Guess(clue) => {
                    fill(&WORDING.guess_is, &[("clue", &(clue + 1).to_string()), ("symbols", &symbols)])
                }
            }
        };
        joined(self.answer_rows().into_iter().map(clause), &WORDING.and)
    }

    fn world(&self, world: &World) -> Value {
        let mut object = json!({ "code": self.spelled(Row::Code, world) });
        if self.unknowns.iter().any(|unknown| unknown.clue().is_some()) {
            let clue = |clue| {
                let Score { placed, misplaced, .. } = self.score_in(world, clue);
                json!({ "guess": self.spelled(Row::Guess(clue), world), "placed": placed, "misplaced": misplaced })
            };
            let has_guess = |clue: &u32| !self.guesses[*clue as usize].row.is_empty();
            object["clues"] = (0..self.guesses.len() as u32).filter(has_guess).map(clue).collect();
        }
        object
    }

    fn table(&self, worlds: &[World]) -> (Vec<String>, Vec<Vec<String>>) {
        let open_clues = self.open_clues();
        let mut headings = vec![WORDING.code_heading.clone()];
        headings.extend(open_clues.iter().map(|&clue| self.label_name(Label::Clue(clue as usize))));
        let row = |world: &World| {
            let mut cells = vec![self.spelled(Row::Code, world)];
            for &clue in &open_clues {
                let guess = self.spelled(Row::Guess(clue), world);
                let score = score_in_words(self.score_in(world, clue));
                cells.push(format!("{guess}: {score}").trim_end_matches([':', ' ']).to_owned());
            }
            cells
        };
        (headings, worlds.iter().map(row).collect())
    }
}
