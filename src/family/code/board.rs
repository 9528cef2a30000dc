//! A lock's rows and counts, checked to fit together and laid out as facts.

use super::sense::Sense;
use super::symbols::{Symbols, Written as Letters};
use super::{Clue, Lock, english};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::base::words::counted;
use crate::language::phrasebook::Phrasebook;
use crate::rules::codes::{
    self, InputFacts, LeftOut, Length, Pegs, Repeats, Row, Says, SaysBetween, SaysPlaced, SaysUsed, Symbol, Unknown,
    Written,
};

/// A lock whose symbols are numbered and whose English is read.
pub(super) struct Board {
    pub symbols: Symbols,
    pub repeats: bool,
    pub code: Letters,
    pub guesses: Vec<Guess>,
    /// What each choice stands for, sorted.
    pub unknowns: Vec<Sought>,
}

pub(super) struct Guess {
    pub row: Letters,
    pub score: Score,
    /// The ways to take the clue's English, unless it comes to exact counts. Those are in the score.
    pub senses: Vec<Sense>,
    /// For a clue of several senses, what to say if the other clues do not make them agree.
    pub refusal: Option<Diagnostic>,
    pub written: Clue,
}

/// The exact counts that a clue gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Score {
    pub placed: Option<u32>,
    pub misplaced: Option<u32>,
    /// The two together, when the clue does not tell them apart.
    pub correct: Option<u32>,
}

impl Score {
    pub fn counts(self) -> [(Pegs, Option<u32>); 3] {
        [(Pegs::Placed, self.placed), (Pegs::Misplaced, self.misplaced), (Pegs::Correct, self.correct)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sought {
    Symbol(Row, u8),
    Count(u32, Pegs),
}

impl Board {
    /// The board with any warnings, or all that is wrong with the lock.
    pub fn lay_out(lock: &Lock, book: &Phrasebook) -> Result<(Self, Vec<Diagnostic>), Vec<Diagnostic>> {
        let symbols = Symbols::read(&lock.symbols).map_err(|error| vec![error])?;
        let Some(first) = lock.code.as_ref().or(lock.clues.first().map(|clue| &clue.guess)) else {
            let help = "add a guess and what was said of it, such as `682: one digit is right and well placed`";
            return Err(vec![Diagnostic::error("code", "the puzzle has no clues").at(&lock.place).help(help)]);
        };
        let first_row = symbols.row(first).map_err(|error| vec![error])?;
        let code = if lock.code.is_some() { first_row } else { vec![None; first_row.len()] };
        let mut board = Self { symbols, repeats: lock.repeats, code, guesses: Vec::new(), unknowns: Vec::new() };
        let (mut errors, mut warnings) = (Vec::new(), Vec::new());
        if !lock.repeats && board.code.len() > board.symbols.names.len() {
            let (places, symbols) = (board.code.len(), board.symbols.names.len());
            let message = format!("{places} places cannot be filled from {symbols} symbols without repeats");
            errors.push(Diagnostic::error("code", message).at(&lock.place).help("allow repeats, or list more symbols"));
        }
        for clue in &lock.clues {
            match board.guess(clue, lock, book, &mut warnings) {
                Ok(guess) => board.guesses.push(guess),
                Err(error) => errors.push(error),
            }
        }
        board.unknowns = board.sought(lock.code.is_some());
        if errors.is_empty() { Ok((board, warnings)) } else { Err(errors) }
    }

    /// The input facts of `rules/codes.rs`.
    pub fn facts(&self, is_traced: bool) -> InputFacts<'static> {
        let mut rules = InputFacts::new(is_traced);
        rules.extend([Length(self.code.len() as u8)]);
        rules.extend([Repeats(self.repeats)]);
        rules.extend((0..=u8::MAX).take(self.symbols.names.len()).map(Symbol));
        for (row, letters) in self.rows() {
            rules.extend(letters.iter().zip(0..).filter_map(|(&symbol, place)| Some(Written(row, place, symbol?))));
        }
        for (guess, clue) in self.guesses.iter().zip(0..) {
            let counts = guess.score.counts().into_iter();
            rules.extend(counts.filter_map(|(pegs, count)| Some(Says(clue, pegs, count? as u8))));
            for (said, sense) in guess.senses.iter().zip(0..) {
                rules.extend([codes::Sense(clue, sense)]);
                for (pegs, bounds) in said.counts.stated() {
                    rules.extend([SaysBetween(clue, sense, pegs, bounds.least as u8, bounds.most as u8)]);
                }
                rules.extend(said.placed.iter().map(|(&place, &holds)| SaysPlaced(clue, sense, place, holds)));
                rules.extend(said.used.iter().map(|(&symbol, &holds)| SaysUsed(clue, sense, symbol, holds)));
            }
        }
        for (&unknown, choice) in self.unknowns.iter().zip(0..) {
            match unknown {
                Sought::Symbol(row, place) => rules.extend([Unknown(row, place, choice)]),
                Sought::Count(clue, pegs) => rules.extend([LeftOut(clue, pegs, choice)]),
            }
        }
        rules
    }

    pub fn value_count(&self, unknown: Sought) -> usize {
        match unknown {
            Sought::Symbol(..) => self.symbols.names.len(),
            Sought::Count(..) => self.code.len() + 1,
        }
    }

    /// The rows that make up the answer: the code, unless it is given in full and some guess is not.
    pub fn answer_rows(&self) -> Vec<Row> {
        let open: Vec<_> = self.rows().filter(|(_, letters)| letters.contains(&None)).map(|(row, _)| row).collect();
        if matches!(open.first(), Some(Row::Guess(_))) { open } else { vec![Row::Code] }
    }

    pub fn shown(&self) -> Vec<usize> {
        let rows = self.answer_rows();
        let is_shown = |choice: &usize| matches!(self.unknowns[*choice], Sought::Symbol(row, _) if rows.contains(&row));
        (0..self.unknowns.len()).filter(is_shown).collect()
    }

    fn rows(&self) -> impl Iterator<Item = (Row, &Letters)> {
        let guesses = self.guesses.iter().zip(0..).map(|(guess, clue)| (Row::Guess(clue), &guess.row));
        std::iter::once((Row::Code, &self.code)).chain(guesses)
    }

    fn sought(&self, code_is_given: bool) -> Vec<Sought> {
        let mut sought = Vec::new();
        for (row, letters) in self.rows() {
            let open = letters.iter().zip(0..).filter(|(symbol, _)| symbol.is_none());
            sought.extend(open.map(|(_, place)| Sought::Symbol(row, place)));
        }
        for (guess, clue) in self.guesses.iter().zip(0..).filter(|_| code_is_given) {
            let left_out = guess.score.counts().into_iter().take(2).filter(|(_, count)| count.is_none());
            sought.extend(left_out.map(|(pegs, _)| Sought::Count(clue, pegs)));
        }
        sought
    }

    fn guess(
        &self,
        clue: &Clue,
        lock: &Lock,
        book: &Phrasebook,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Guess, Diagnostic> {
        let (row, places, number) = (self.symbols.row(&clue.guess)?, self.code.len(), &clue.guess.text);
        let at = |diagnostic: Diagnostic, text: &Text| diagnostic.pointing(text, 0..text.text.len(), "");
        let error = |message: String, text: &Text| at(Diagnostic::error("code", message), text);
        if row.len() != places {
            let first = if lock.code.is_some() { "the code" } else { "the first guess" };
            let message = format!("this guess has {}, but {first} has {places}", counted(row.len(), "place"));
            let help = "give every guess the same length; a spreadsheet drops leading zeros unless the cell is text";
            return Err(error(message, &clue.guess).help(help));
        }
        let mut score = Score { placed: clue.placed, misplaced: clue.misplaced, correct: None };
        let (mut senses, mut refusal) = (Vec::new(), None);
        if let Some(says) = &clue.says {
            (senses, refusal) = english::read(says, &row, &self.symbols, book)?;
            if !senses.iter().any(|sense| sense.counts.allows(score)) {
                let message = format!("the words and the counts given for {number} disagree");
                return Err(error(message, says).help("correct one of them, or leave it out"));
            }
            if let [sense] = &senses[..]
                && let Some(said) = sense.as_score()
            {
                let (placed, misplaced) = (said.placed.or(score.placed), said.misplaced.or(score.misplaced));
                score = Score { placed, misplaced, correct: said.correct };
                senses.clear();
            }
        }
        let pegs = u64::from(score.placed.unwrap_or(0)) + u64::from(score.misplaced.unwrap_or(0));
        let pegs = pegs.max(score.correct.unwrap_or(0).into());
        if pegs > places as u64 {
            let message = format!("{number} is given {pegs} pegs, but has only {}", counted(places, "place"));
            let help = "a symbol counts as placed or as misplaced, never as both";
            return Err(error(message, clue.says.as_ref().unwrap_or(&clue.guess)).help(help));
        }
        if lock.code.is_none() && clue.says.is_none() {
            let left_out = match (score.placed, score.misplaced) {
                (None, None) => {
                    let help = "add `placed` and `misplaced`, or `says`; or give the `code` to have them worked out";
                    return Err(error(format!("nothing is said of the guess {number}"), &clue.guess).help(help));
                }
                (None, _) => Some("placed"),
                (_, None) => Some("misplaced"),
                _ => None,
            };
            warnings.extend(left_out.filter(|_| pegs < places as u64).map(|key| {
                let message = format!("{number} has no `{key}` count, so that may be any number");
                at(Diagnostic::warning("missing-count", message), &clue.guess).help(format!("for none, add `{key}: 0`"))
            }));
        }
        Ok(Guess { row, score, senses, refusal, written: clue.clone() })
    }
}
