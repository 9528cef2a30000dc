//! A lock's rows and counts, checked to fit together and laid out as facts.

use super::condition::{self, Condition, Parts};
use super::sense::Sense;
use super::symbols::{Symbols, WrittenRow};
use super::{Clue, Lock, english};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::base::id::IdVec;
use crate::base::words::counted;
use crate::language::phrasebook::Phrasebook;
use crate::logic::program::ChoiceId;
use crate::rules::codes::{
    self, InputFacts, LeftOut, Length, Pegs, Repeats, Row, Says, SaysBetween, SaysHolds, SaysPlaced, SaysUsed, Symbol,
    Unknown, Written,
};

/// A lock whose symbols are numbered and whose English is read.
pub(super) struct Board {
    pub symbols: Symbols,
    pub repeats: bool,
    /// All its places are open, unless the puzzle gives some.
    pub code: WrittenRow,
    /// One for each clue.
    pub guesses: Vec<Guess>,
    /// How many of the clues, at their end, a player has assumed.
    pub assumed: usize,
    /// The arithmetic of the side conditions.
    pub parts: Parts,
    /// What each choice stands for, sorted.
    pub unknowns: IdVec<ChoiceId, Sought>,
}

/// A guess, and what its clue says of it. A side condition has an empty row.
pub(super) struct Guess {
    pub row: WrittenRow,
    pub score: Score,
    /// The ways to take the clue's English, or none if it comes to exact counts, which are then in `score`.
    pub senses: Vec<Sense>,
    /// The ways to take a side condition.
    pub conditions: Vec<Condition>,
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
    /// The counts that are not left out.
    pub fn stated(self) -> impl Iterator<Item = (Pegs, u32)> {
        let all = [(Pegs::Placed, self.placed), (Pegs::Misplaced, self.misplaced), (Pegs::Correct, self.correct)];
        all.into_iter().filter_map(|(pegs, count)| Some((pegs, count?)))
    }

    /// The fewest pegs that a guess with this score earns in all.
    fn least_total(self) -> u64 {
        let count = |count: Option<u32>| u64::from(count.unwrap_or(0));
        (count(self.placed) + count(self.misplaced)).max(count(self.correct))
    }
}

/// Something that the puzzle leaves to be found. Clues and places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sought {
    /// The symbol at a place of a row.
    Symbol(Row, u8),
    /// One of a clue's counts.
    Count(u32, Pegs),
}

impl Sought {
    /// The clue that it is part of. None for a place of the code.
    pub fn clue(self) -> Option<u32> {
        match self {
            Self::Symbol(Row::Guess(clue), _) | Self::Count(clue, _) => Some(clue),
            Self::Symbol(Row::Code, _) => None,
        }
    }
}

impl Board {
    /// The board with any warnings, or all that is wrong with the lock.
    pub fn lay_out(lock: &Lock, book: &Phrasebook) -> Result<(Self, Vec<Diagnostic>), Vec<Diagnostic>> {
        let symbols = Symbols::read(&lock.symbols).map_err(|error| vec![error])?;
        let first_guess = lock.clues.iter().find(|clue| clue.condition().is_none()).map(|clue| &clue.guess);
        let Some(first) = lock.code.as_ref().or(first_guess) else {
            let help = "add a guess and what was said of it, such as `682: one digit is right and well placed`";
            let message = if lock.clues.is_empty() { "the puzzle has no clues" } else { "the puzzle has no guesses" };
            return Err(vec![Diagnostic::error("code", message).at(&lock.place).help(help)]);
        };
        let first_row = symbols.row(first).map_err(|error| vec![error])?;
        let code = if lock.code.is_some() { first_row } else { vec![None; first_row.len()] };
        let mut board = Self {
            symbols,
            repeats: lock.repeats,
            assumed: 0,
            code,
            guesses: Vec::new(),
            parts: Parts::default(),
            unknowns: IdVec::default(),
        };
        let mut errors = Vec::new();
        let mut warnings = Vec::new();
        if !lock.repeats && board.code.len() > board.symbols.names.len() {
            let (places, symbols) = (board.code.len(), board.symbols.names.len());
            let message = format!("{places} places cannot be filled from {symbols} symbols without repeats");
            errors.push(Diagnostic::error("code", message).at(&lock.place).help("allow repeats, or list more symbols"));
        }
        for clue in &lock.clues {
            let read = match clue.condition() {
                Some(says) => board.read_condition(clue, says, book),
                None => board.read_clue(clue, lock, book, &mut warnings),
            };
            match read {
                Ok(guess) => board.guesses.push(guess),
                Err(error) => errors.push(error),
            }
        }
        board.unknowns = board.sought(lock.code.is_some()).into();
        if errors.is_empty() { Ok((board, warnings)) } else { Err(errors) }
    }

    /// The input facts of `rules/codes.rs`.
    pub fn facts(&self) -> InputFacts<'static> {
        let mut rules = InputFacts::default();
        rules.extend([Length(self.code.len() as u8)]);
        rules.extend([Repeats(self.repeats)]);
        rules.extend((0..=u8::MAX).take(self.symbols.names.len()).map(Symbol));
        for (row, written) in self.rows() {
            for (&symbol, place) in written.iter().zip(0..) {
                if let Some(symbol) = symbol {
                    rules.extend([Written(row, place, symbol)]);
                }
            }
        }
        for (guess, clue) in self.guesses.iter().zip(0..) {
            rules.extend(guess.score.stated().map(|(pegs, count)| Says(clue, pegs, count as u8)));
            for (condition, sense) in guess.conditions.iter().zip(0..) {
                rules.extend([codes::Sense(clue, sense)]);
                rules.extend([SaysHolds(clue, sense, condition.part)]);
            }
            for (said, sense) in guess.senses.iter().zip(0..) {
                rules.extend([codes::Sense(clue, sense)]);
                for (pegs, bounds) in said.counts.stated() {
                    rules.extend([SaysBetween(clue, sense, pegs, bounds.least as u8, bounds.most as u8)]);
                }
                rules.extend(said.placed.iter().map(|(&place, &holds)| SaysPlaced(clue, sense, place, holds)));
                rules.extend(said.used.iter().map(|(&symbol, &holds)| SaysUsed(clue, sense, symbol, holds)));
            }
        }
        for (choice, &unknown) in self.unknowns.with_ids() {
            match unknown {
                Sought::Symbol(row, place) => rules.extend([Unknown(row, place, choice)]),
                Sought::Count(clue, pegs) => rules.extend([LeftOut(clue, pegs, choice)]),
            }
        }
        rules
    }

    /// How many values something sought can take.
    pub fn value_count(&self, unknown: Sought) -> usize {
        match unknown {
            Sought::Symbol(..) => self.symbols.names.len(),
            Sought::Count(..) => self.code.len() + 1,
        }
    }

    /// The rows that make up the answer: the code, unless it is given in full and some guess is not.
    pub fn answer_rows(&self) -> Vec<Row> {
        let open: Vec<_> = self.rows().filter(|(_, written)| written.contains(&None)).map(|(row, _)| row).collect();
        if matches!(open.first(), Some(Row::Guess(_))) { open } else { vec![Row::Code] }
    }

    /// The choices that make up the answer.
    pub fn shown(&self) -> Vec<ChoiceId> {
        let rows = self.answer_rows();
        let is_shown =
            |choice: &ChoiceId| matches!(self.unknowns[*choice], Sought::Symbol(row, _) if rows.contains(&row));
        self.unknowns.ids().filter(is_shown).collect()
    }

    fn rows(&self) -> impl Iterator<Item = (Row, &WrittenRow)> {
        let guesses = self.guesses.iter().zip(0..).map(|(guess, clue)| (Row::Guess(clue), &guess.row));
        std::iter::once((Row::Code, &self.code)).chain(guesses)
    }

    /// Every open place and, if the code is given, every count that is left out.
    fn sought(&self, code_is_given: bool) -> Vec<Sought> {
        let mut sought = Vec::new();
        for (row, written) in self.rows() {
            let open = written.iter().zip(0..).filter(|(symbol, _)| symbol.is_none());
            sought.extend(open.map(|(_, place)| Sought::Symbol(row, place)));
        }
        if code_is_given {
            for (guess, clue) in self.guesses.iter().zip(0..).filter(|(guess, _)| !guess.row.is_empty()) {
                if guess.score.placed.is_none() {
                    sought.push(Sought::Count(clue, Pegs::Placed));
                }
                if guess.score.misplaced.is_none() {
                    sought.push(Sought::Count(clue, Pegs::Misplaced));
                }
            }
        }
        sought
    }

    fn read_condition(&mut self, clue: &Clue, says: &Text, book: &Phrasebook) -> Result<Guess, Diagnostic> {
        let (conditions, refusal) = condition::read(says, self.code.len(), &self.symbols, &mut self.parts, book)?;
        Ok(Guess {
            row: Vec::new(),
            score: Score::default(),
            senses: Vec::new(),
            conditions,
            refusal,
            written: clue.clone(),
        })
    }

    /// Reads a guess and what is said of it, and checks that they fit the board.
    fn read_clue(
        &self,
        clue: &Clue,
        lock: &Lock,
        book: &Phrasebook,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Guess, Diagnostic> {
        let row = self.symbols.row(&clue.guess)?;
        let places = self.code.len();
        if row.len() != places {
            let first = if lock.code.is_some() { "the code" } else { "the first guess" };
            let message = format!("this guess has {}, but {first} has {places}", counted(row.len(), "place"));
            let help = "give every guess the same length; a spreadsheet drops leading zeros unless the cell is text";
            return Err(error(message, &clue.guess).help(help));
        }
        let score = Score { placed: clue.placed, misplaced: clue.misplaced, correct: None };
        let mut guess =
            Guess { row, score, senses: Vec::new(), conditions: Vec::new(), refusal: None, written: clue.clone() };
        if let Some(says) = &clue.says {
            guess.add_english(says, &self.symbols, book)?;
        }
        let pegs = guess.score.least_total();
        if pegs > places as u64 {
            let message =
                format!("{} is given {pegs} pegs, but has only {}", clue.guess.text, counted(places, "place"));
            let help = "a symbol counts as placed or as misplaced, never as both";
            return Err(error(message, clue.says.as_ref().unwrap_or(&clue.guess)).help(help));
        }
        if lock.code.is_none() && clue.says.is_none() {
            guess.check_counts_are_given(warnings)?;
        }
        Ok(guess)
    }
}

impl Guess {
    /// Adds what the clue says in English to the counts that it gives as numbers.
    fn add_english(&mut self, says: &Text, symbols: &Symbols, book: &Phrasebook) -> Result<(), Diagnostic> {
        let english::ParsedClue { senses, refusal } = english::read(says, &self.row, symbols, book)?;
        if !senses.iter().any(|sense| sense.counts.allows(self.score)) {
            let message = format!("the words and the counts given for {} disagree", self.written.guess.text);
            return Err(error(message, says).help("correct one of them, or leave it out"));
        }
        if let [sense] = &senses[..]
            && let Some(said) = sense.as_score()
        {
            self.score = Score {
                placed: said.placed.or(self.score.placed),
                misplaced: said.misplaced.or(self.score.misplaced),
                correct: said.correct,
            };
        } else {
            self.senses = senses;
            self.refusal = refusal;
        }
        Ok(())
    }

    /// Refuses a guess with no counts, and warns of one that lacks a count, since its writer may have meant 0.
    fn check_counts_are_given(&self, warnings: &mut Vec<Diagnostic>) -> Result<(), Diagnostic> {
        let guess = &self.written.guess;
        let key = match (self.score.placed, self.score.misplaced) {
            (None, None) => {
                let help = "add `placed` and `misplaced`, or `says`; or give the `code` to have them worked out";
                return Err(error(format!("nothing is said of the guess {}", guess.text), guess).help(help));
            }
            (None, Some(_)) => "placed",
            (Some(_), None) => "misplaced",
            (Some(_), Some(_)) => return Ok(()),
        };
        // Where the one count takes up every place, the other can only be 0.
        if self.score.least_total() < self.row.len() as u64 {
            let message = format!("{} has no `{key}` count, so that may be any number", guess.text);
            let warning = Diagnostic::warning("missing-count", message).pointing(guess, 0..guess.text.len(), "");
            warnings.push(warning.help(format!("for none, add `{key}: 0`")));
        }
        Ok(())
    }
}

fn error(message: String, text: &Text) -> Diagnostic {
    Diagnostic::error("code", message).pointing(text, 0..text.text.len(), "")
}
