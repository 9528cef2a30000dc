//! Proposes codes: scores more guesses than it takes, then drops each one that the answer can do without.

mod writing;

use std::sync::Arc;

use self::writing::{ClueWording, WRITING};
use super::symbols::Symbols;
use super::{Clue, Lock};
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::family::Body;
use crate::family::generate::{Candidate, Candidates, Proposer, ProposerContext, RequestError, Rng, repeated};
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebooks::CODE;
use crate::logic::program::{Label, Program};
use crate::solve::{Deadline, Prover, another_answer};

/// Past these, proving that no clue is spare takes too long.
const MAX_PLACES: usize = 8;
const MAX_SYMBOLS: usize = 26;

/// The codes to make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CodeOptions {
    /// The length of the code, from 2 to 8. The default is 3.
    pub places: usize,
    /// Up to 26 symbols as a puzzle file gives them, such as `ABCDEF` or `red,green,blue`, or else their number. The
    /// default is the digits.
    pub symbols: Option<String>,
    /// Whether the code may use a symbol twice.
    pub repeats: bool,
}

impl Default for CodeOptions {
    fn default() -> Self {
        Self { places: 3, symbols: None, repeats: false }
    }
}

pub(in crate::family) fn proposer(
    options: &CodeOptions,
    context: &ProposerContext,
) -> Result<Box<dyn Proposer>, RequestError> {
    let &CodeOptions { places, repeats, .. } = options;
    let written_symbols = options.symbols.as_deref().map(symbols_as_written).unwrap_or_default();
    let symbols = Symbols::read(&written_symbols)?.names;
    if !(2..=MAX_PLACES).contains(&places) || symbols.len() > MAX_SYMBOLS {
        let message = format!("a generated code has 2 to {MAX_PLACES} places and {MAX_SYMBOLS} symbols at most");
        return Err(Diagnostic::error("limit", message).into());
    }
    if places > symbols.len() && !repeats {
        let problem = format!("{} symbols cannot fill {places} places", symbols.len());
        return Err(RequestError::NeedsOption { option: "repeats", problem });
    }
    let blank = Lock { place: Place::default(), symbols: written_symbols, repeats, code: None, clues: Vec::new() };
    let book = context.engine.phrasebooks.built_in(CODE).clone();
    Ok(Box::new(CodeProposer { book, blank, symbols, places, budget: context.budget }))
}

/// What a puzzle file would say for [`CodeOptions::symbols`]. It says nothing for the ten digits.
fn symbols_as_written(option: &str) -> Vec<Text> {
    let written = match option.parse::<usize>() {
        Ok(10) => return Vec::new(),
        Ok(count @ 2..=9) => format!("1-{count}"),
        Ok(count @ 11..=MAX_SYMBOLS) => format!("A-{}", char::from(b'A' + count as u8 - 1)),
        _ => option.to_owned(),
    };
    vec![Text::new(written)]
}

struct CodeProposer {
    book: Arc<Phrasebook>,
    /// A lock with the symbols, and no clues.
    blank: Lock,
    symbols: Vec<String>,
    places: usize,
    budget: Deadline,
}

impl Proposer for CodeProposer {
    fn candidates(&self, mut rng: Rng) -> Candidates<'_> {
        repeated(move || {
            let lock = self.propose(&mut rng)?;
            let body = self.in_english(&lock, &WRITING.clues)?;
            let twin = move || self.in_english(&lock, &WRITING.twin_clues);
            Some(Candidate { body, answer: None, statements: Vec::new(), twin: Box::new(twin) })
        })
    }

    fn question(&self, puzzle: &str, _readings: u64) -> String {
        let repeats = if self.blank.repeats { &WRITING.with_repeats } else { &WRITING.without_repeats };
        let symbols = self.symbols.join(", ");
        let count = WRITING.number(self.places);
        let fillers = [("count", count), ("symbols", &symbols), ("repeats", repeats), ("puzzle", puzzle)];
        self.book.words.fill(&WRITING.prompt, &fillers)
    }
}

impl CodeProposer {
    /// A lock with one answer and no spare clue. Its clues have counts, and no English yet.
    fn propose(&self, rng: &mut Rng) -> Option<Lock> {
        let secret = self.random_row(rng);
        let mut lock = self.blank.clone();
        for _ in 0..2 * self.places + self.symbols.len() {
            let guess = self.random_row(rng);
            if guess != secret {
                lock.clues.push(self.scored(&guess, &secret));
            }
        }
        let mut program = self.program(&lock)?;
        let differs = another_answer(&mut program, &secret.into());
        let mut prover = Prover::new(&program, self.budget);
        let mut kept: Vec<_> = prover.labels().collect();
        if !prover.refutes(&kept, &[differs]).ok()? {
            return None;
        }
        // From the last, so that removing a clue does not renumber those still to be tried.
        for clue in (0..lock.clues.len()).rev() {
            let others: Vec<_> = kept.iter().copied().filter(|&label| label != Label::Clue(clue)).collect();
            if prover.refutes(&others, &[differs]).ok()? {
                lock.clues.remove(clue);
                kept = others;
            }
        }
        Some(lock)
    }

    /// The lock with each clue in English as well, if the English alone reads back to the same program.
    fn in_english(&self, lock: &Lock, wording: &ClueWording) -> Option<Body> {
        let noun = WRITING.noun_for(&self.symbols);
        let mut with_both = lock.clone();
        let mut english_only = self.blank.clone();
        for clue in &mut with_both.clues {
            clue.says = Some(Text::new(wording.say(clue.placed?, clue.misplaced?, noun, &self.book.words)));
            english_only.clues.push(Clue { placed: None, misplaced: None, ..clue.clone() });
        }
        let reads_back = self.program(&english_only)? == self.program(lock)?;
        reads_back.then_some(Body::Lock(with_both))
    }

    fn program(&self, lock: &Lock) -> Option<Program> {
        Some(lock.ground(&self.book).ok()?.program)
    }

    /// A symbol's index for each place.
    fn random_row(&self, rng: &mut Rng) -> Vec<u16> {
        let count = self.symbols.len();
        if self.blank.repeats {
            return (0..self.places).map(|_| rng.below(count) as u16).collect();
        }
        let mut row: Vec<_> = (0..count as u16).collect();
        rng.shuffle(&mut row);
        row.truncate(self.places);
        row
    }

    fn scored(&self, guess: &[u16], secret: &[u16]) -> Clue {
        let placed = guess.iter().zip(secret).filter(|(guessed, hidden)| guessed == hidden).count() as u32;
        let uses = |row: &[u16], symbol: u16| row.iter().filter(|&&used| used == symbol).count() as u32;
        let correct: u32 =
            (0..self.symbols.len() as u16).map(|symbol| uses(guess, symbol).min(uses(secret, symbol))).sum();
        let names: Vec<_> = guess.iter().map(|&symbol| self.symbols[usize::from(symbol)].as_str()).collect();
        let gap = if self.symbols.iter().all(|name| name.chars().count() == 1) { "" } else { " " };
        Clue { guess: Text::new(names.join(gap)), placed: Some(placed), misplaced: Some(correct - placed), says: None }
    }
}
